// The state that the scene's files share.
#ifndef SCENES_DIJKSTRA_DIJKSTRA_H
#define SCENES_DIJKSTRA_DIJKSTRA_H

#include "scenes/dijkstra/negative.h"
#include "scenes/dijkstra/options.h"
#include "scenes/dijkstra/overlays.h"
#include "scenes/dijkstra/side_path.h"
#include "views/heap_view.h"

typedef enum Extra { EXTRA_EDGES, EXTRA_ARROWS, EXTRA_WALK, EXTRA_TIES, EXTRA_HASTY, EXTRA_COUNT } Extra;

typedef struct DijkstraScene {
    PathOptions options;
    fr_query query;
    Replay replay;
    SidePath cheapest; // to judge the path of an inflated estimate
    SidePath shaped;
    Timeline timeline;
    bool walking; // the timeline's steps are those of the walk back
    MapGraph map;
    Diagram diagram;

    HeapView heap;
    fr_entry *entries;
    size_t entry_capacity;
    bool has_link; // the cell of the heap node under the mouse
    fr_point link;
    bool shows_more;
    int more_tab; // an OptionGroup, or OPTION_GROUPS for the extras
} DijkstraScene;

enum { DIJKSTRA_FACTS = 32 };

extern const Demo pond_demo, lake_demo, marsh_demo, rooms_demo, negative_demo;
extern const ChoiceSetting algorithm_choice;
extern const SliderSetting weight_slider;
extern const Fact dijkstra_facts[DIJKSTRA_FACTS];

bool extra_is_on(const Stage *stage, Extra extra);
void extra_set(Stage *stage, Extra extra, bool on);
SearchView dijkstra_view(DijkstraScene *scene, const Stage *stage);
// What the path costs beyond the cheapest; FR_BLOCKED until both are known.
fr_cost dijkstra_overpaid(const DijkstraScene *scene);
void dijkstra_panels(DijkstraScene *scene, Stage *stage, Rect side);

#endif
