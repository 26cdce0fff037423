// What a query may ask beyond one goal: where to end, what to keep out of, and the shape of the path.
#ifndef SCENES_DIJKSTRA_OPTIONS_H
#define SCENES_DIJKSTRA_OPTIONS_H

#include "frontier/search.h"
#include "scenes/dijkstra/cell_list.h"

typedef struct PathOptions {
    CellList goals; // the map's own comes last
    CellList avoided;
    int within_min, within_max;
    bool limited;
    fr_cost limit;
    bool straight, smooth;
} PathOptions;

PathOptions options_read(const Stage *stage);
// Adds all but the shape to a query, which then points into the options.
void options_apply(const PathOptions *options, fr_query *query);
// Whether they change what the search does; the shape does not.
bool options_steer(const PathOptions *options);
// Whether there are more goals, or cells to avoid.
bool options_list_cells(const fr_document *document);
// The one that is in hand, for the palette; or NULL.
const Stamp *options_stamp(const Brush *brush);
void options_put_down(Brush *brush);
void options_edit(Stage *stage);

// Whether a position is at the asked distance from a goal, and can be stood on.
bool options_allow_end(const PathOptions *options, const Stage *stage, fr_point position);
// Between map_begin and map_end: under the search, and over it.
void options_draw_ends(const PathOptions *options, const Stage *stage);
void options_draw_tokens(const PathOptions *options, const Stage *stage);
void options_legend(const PathOptions *options, MapLegend *legend);

typedef enum OptionGroup { OPTIONS_GOALS, OPTIONS_LIMITS, OPTIONS_SHAPE, OPTION_GROUPS } OptionGroup;

float options_height(const PathOptions *options, const Stage *stage, OptionGroup group);
void options_controls(const PathOptions *options, Stage *stage, Rect area, OptionGroup group);

#endif
