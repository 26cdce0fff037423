// A search's moment on the map, in a sentence, and for one cell.
#ifndef VIEWS_SEARCH_VIEW_H
#define VIEWS_SEARCH_VIEW_H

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

// A MapTint whose context is a SearchView: settled cells by cost, and the queue.
Color search_tint(const void *search_view, fr_point cell);
// Between map_begin and map_end: the queue's outlines, the numbers, the path so far and the step being tried.
void search_draw(const SearchView *search, Ui *ui, const MapView *view);
// Dims the map while the replay is catching up. Call it last, before map_end.
void search_draw_busy(const Replay *replay, Ui *ui, const MapView *view);
void search_legend(const SearchView *search, Ui *ui, Rect *row);

// One sentence on the moment: its last event in line mode, or else its whole step.
void search_narrate(const SearchView *search, char *text, size_t size);

// A titled panel cut from the column, on the cell that the map inspects, with a jump to the step that settles it.
void search_inspector(const SearchView *search, Ui *ui, Rect *column, const MapView *view, Timeline *timeline);

#endif
