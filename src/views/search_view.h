// A search's moment on the map, in a sentence, and for one cell.
#ifndef VIEWS_SEARCH_VIEW_H
#define VIEWS_SEARCH_VIEW_H

#include "views/legend.h"
#include "views/map_draw.h"
#include "views/replay.h"

#define SEARCH_INSPECTOR_HEIGHT (3 * ROW_HEIGHT)

typedef struct SearchView {
    Replay *replay;
    const fr_document *document;
    const fr_profile *profile; // the query's
    fr_algorithm algorithm;
    bool by_line;
} SearchView;

static inline uint64_t path_steps(size_t length) {
    return length - (length > 0);
}

// Whether other cells than the one goal may end the search.
static inline bool has_many_ends(const fr_query *query) {
    return query->goal_count > 1 || query->within_max > 0;
}

// A MapTint whose context is a SearchView: settled cells by cost, and the queue.
Color search_tint(const void *search_view, fr_point cell);
// Between map_begin and map_end: the queue's outlines, the numbers, the path so far and the step being tried.
void search_draw(const SearchView *search, Ui *ui, const MapView *view);
// The outlines and the numbers alone.
void search_draw_cells(const SearchView *search, Ui *ui, const MapView *view);
// Dims the map while the replay is catching up. Call it last, before map_end.
void search_draw_busy(const Replay *replay, Ui *ui, const MapView *view);
void search_legend(const SearchView *search, MapLegend *legend);

// One sentence on the moment: its last event in line mode, or else its whole step.
const char *search_narration(const SearchView *search);
// The narration of a search that has found its goal, with a sentence that judges the path.
const char *search_success(const Replay *replay, const char *verdict);
// How a total comes about, as in "2 + 1.5 × 5 = 9.5".
const char *search_sum(const SearchView *search, fr_point from, fr_point to, fr_cost total);
// The cell that it speaks of; false if there is none.
bool search_narrated_cell(const SearchView *search, fr_point *cell);

// "forest, 2 to enter".
const char *cell_cost_note(const fr_document *document, const fr_profile *profile, fr_point cell);
// A titled panel cut from the column, on the cell that the map inspects, with a jump to the step that settles it.
void search_inspector(const SearchView *search, Ui *ui, Rect *column, const MapView *view, Timeline *timeline);

#endif
