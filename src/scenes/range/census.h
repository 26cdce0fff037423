// How a range grows with its move points, as a chart at the foot of a side column. It is left out where there is no
// room.
#ifndef SCENES_RANGE_CENSUS_H
#define SCENES_RANGE_CENSUS_H

#include "scenes/tactics/overlay.h"

enum { CENSUS_POINTS = 20 };

// How many cells each whole number of move points reaches. Zeroed at first.
typedef struct Census {
    uint64_t key;
    uint64_t cells[CENSUS_POINTS + 1];
    int known; // the counts after this many took too long to find
    fr_search *search;
} Census;

void census_free(Census *census);
// key changes with the query.
void census_plot(Census *census, const Stage *stage, Rect column, const fr_range_query *query, uint64_t key);

#endif
