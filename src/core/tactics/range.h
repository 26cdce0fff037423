// Inside a range.
#ifndef CORE_TACTICS_RANGE_H
#define CORE_TACTICS_RANGE_H

#include "core/tactics/zone.h"

#include <frontier/range.h>

struct fr_range {
    const fr_grid *grid;
    fr_allocator allocator;
    fr_search *search;
    fr_range_query query;
    fr_unit_type type; // a copy, so that the caller's may change between slices
    fr_status state;   // FR_NOT_BEGUN, FR_RUNNING, or FR_OK once the zones are ready
    OwnedZone moves, attacks;
};

// Takes from a budget the expansions that a finished search used.
static inline uint64_t budget_after(uint64_t budget, const fr_search *search) {
    uint64_t used = fr_search_counts(search).expanded;
    return used < budget ? budget - used : 0;
}

#endif
