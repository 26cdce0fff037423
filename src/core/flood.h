// The kernel with no goal: costs spread from sources, up to a bound. Fields, ranges and influence are floods.
#ifndef CORE_FLOOD_H
#define CORE_FLOOD_H

#include "core/search/mover.h"

typedef struct FloodQuery {
    Mover mover;
    fr_queue queue;
    fr_cost bound;    // inclusive; FR_BLOCKED for none
    bool count_steps; // every step costs 1
} FloodQuery;

// Floods from the cell of the mover's unit. Drive it as any search.
// Fails as fr_unit_check and fr_search_reset_for do.
fr_status fr_flood_begin(fr_search *search, const FloodQuery *flood);

typedef struct Reached {
    fr_point cell;
    uint32_t index;
    fr_cost cost;
    size_t cursor;
} Reached;

// Gives each cell that was reached in turn, unread events included; false after the last. *reached starts zeroed.
// Once the flood has finished, all of them are settled.
FR_INLINE bool fr_flood_next(const fr_search *search, Reached *reached) {
    if (!fr_records_next(&search->records, &reached->cursor, &reached->index)) {
        return false;
    }
    reached->cell = fr_point_of(search->grid, reached->index);
    reached->cost = fr_best_cost(&search->records, reached->index);
    return true;
}

FR_INLINE size_t fr_flood_count(const fr_search *search) {
    return search->records.seen_count;
}

// FR_BLOCKED where it did not reach.
FR_INLINE fr_cost fr_flood_cost(const fr_search *search, uint32_t index) {
    return fr_best_cost(&search->records, index);
}

#endif
