// Two small charts for the foot of a side column. Each is left out where the column has no room for it.
#ifndef SCENES_TACTICS_PLOTS_H
#define SCENES_TACTICS_PLOTS_H

#include "scenes/tactics/sway.h"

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

// Both teams' influence along the row through a cell.
void sway_section(const Sway *sway, const Stage *stage, Rect column, fr_point cell);

#endif
