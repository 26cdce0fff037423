// Measures how many comparisons each queue makes for Dijkstra on ever larger maps, and plots them.
#ifndef SCENES_RACE_GROWTH_H
#define SCENES_RACE_GROWTH_H

#include "frontier/io.h"
#include "frontier/search.h"
#include "ui/widgets.h"

enum { GROWTH_HEAP, GROWTH_SCAN, GROWTH_SORT, GROWTH_QUEUES };
enum { GROWTH_SIZES = 8, GROWTH_SIDE_STEP = 16 };

// Zeroed at first.
typedef struct Growth {
    int runs; // finished so far: every queue on one size, then on the next
    uint64_t comparisons[GROWTH_SIZES][GROWTH_QUEUES];
    fr_document *map;
    fr_search *search;
    bool begun;
} Growth;

bool growth_is_complete(const Growth *growth);
// Works until the frame's time is spent. False, after saying why, if it cannot go on.
bool growth_measure(Growth *growth, Ui *ui);
// Frees the run under way, and keeps the results.
void growth_rest(Growth *growth);
void growth_plot(const Growth *growth, Ui *ui, Rect area);

#endif
