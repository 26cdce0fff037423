// Inside a range.
#ifndef CORE_TACTICS_RANGE_H
#define CORE_TACTICS_RANGE_H

#include "core/tactics/line_of_fire.h"

#include <frontier/range.h>

struct fr_range {
    const fr_grid *grid;
    fr_allocator allocator;
    fr_search *search;
    fr_range_query query;
    fr_unit_type type; // a copy, so that the caller's may change between slices
    int size;
    uint64_t board_revision;
    fr_status state;        // FR_NOT_BEGUN, FR_RUNNING, or FR_OK once the zones are ready
    fr_zone moves, attacks; // what the caller sees: empty until then
    OwnedZone stops;
    AttackZone in_range;
    bool aiming; // the search is over, and the line of fire under way
    LineOfFire fire;
};

// fr_range_advance, which takes what it used from a budget of expansions.
fr_status fr_range_spend(fr_range *range, uint64_t *budget);
// No move of a unit on the map takes it more rows or columns away.
int fr_most_steps(const fr_grid *grid, const fr_unit *unit);
// FR_OFF_MAP, FR_BAD_BODY or FR_NOT_ON_HEXAGONS for what cannot be aimed at. A size of 0 is 1.
fr_status fr_check_target(const fr_grid *grid, fr_point target, int size);

#endif
