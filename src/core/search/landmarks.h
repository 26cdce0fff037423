// Estimates from landmarks. If a landmark is 90 from the goal and 20 from a cell, then that cell is at least 70 from
// the goal, whatever lies between them.
#ifndef CORE_SEARCH_LANDMARKS_H
#define CORE_SEARCH_LANDMARKS_H

#include "core/compiler.h"
#include "frontier/base.h"

enum { LANES = 16 };

// A cell's rounded costs from or to each landmark. Along any path, none of them rises by more than the path costs.
typedef struct Lanes {
    int16_t lane[LANES];
} Lanes;

typedef struct Bearings {
    Lanes goal;
    const Lanes *cells;
    fr_cost unit, rounding;
    bool symmetric; // every way costs the same in both directions, so a lane cannot fall faster than it can rise
} Bearings;

FR_INLINE fr_cost fr_landmark_estimate(const Bearings *bearings, uint32_t cell) {
    const int16_t flip = bearings->symmetric ? -1 : 0;
    int16_t most = 0;
    FR_VECTORISE
    for (int i = 0; i < LANES; i++) {
        const int16_t rise = (int16_t)(bearings->goal.lane[i] - bearings->cells[cell].lane[i]);
        const int16_t fall = (int16_t)(-rise & flip);
        const int16_t gap = (int16_t)(rise > fall ? rise : fall);
        most = (int16_t)(gap > most ? gap : most);
    }
    return most * bearings->unit - bearings->rounding;
}

#endif
