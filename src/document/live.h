// A state as the core library wants it: a grid, a profile for each unit type, and an array of units.
#ifndef DOCUMENT_LIVE_H
#define DOCUMENT_LIVE_H

#include "document/state.h"

typedef struct Live {
    fr_grid *grid;
    // Made when a type first pays other than default costs, and kept, since a search may point to it.
    fr_profile *profiles[FR_MAX_UNIT_TYPES];
    fr_unit_def types[FR_MAX_UNIT_TYPES];
    fr_unit units[FR_MAX_UNITS];
} Live;

Live *fr_live_create(const State *state, const Cells *cells, fr_error *error);
void fr_live_destroy(Live *live);
// Takes the memory for going from one state to another, so that the update cannot fail.
bool fr_live_reserve(Live *live, const State *from, const State *to, fr_error *error);
void fr_live_update(Live *live, const State *from, const State *to);

#endif
