// What a search knows of each cell: its best cost so far, its parent, and whether it is settled.
// Making, clearing and copying the records is O(cells seen), whatever the size of the map.
#ifndef CORE_SEARCH_RECORDS_H
#define CORE_SEARCH_RECORDS_H

#include "core/compiler.h"
#include "frontier/base.h"

// An index in the margin, which no search reaches.
enum { NO_CELL = 0 };

// A link holds the parent's index, then the direction of the last step (where a method needs it), then one flag.
enum { PARENT_BITS = 27 };
#define FR_PARENT_MASK ((UINT32_C(1) << PARENT_BITS) - 1)
#define FR_SETTLED_BIT (UINT32_C(1) << 31)

typedef struct Records {
    uint64_t *costs; // each as how far it is below FR_BLOCKED, so that fresh, zeroed memory means unseen
    uint32_t *links; // meaningless while unseen
    size_t size;
    // The cells seen, in order. Past a good share of the map the list wraps, and the map itself is walked instead.
    uint32_t *seen;
    size_t seen_count, seen_mask;
    size_t forgotten; // how many of those entries are dead: a cell that is seen again is listed again
} Records;

bool fr_records_create(Records *records, const fr_allocator *allocator, size_t size);
void fr_records_destroy(Records *records, const fr_allocator *allocator);
void fr_records_clear(Records *records);
void fr_records_copy(Records *copy, const Records *original);
// Drops the list's dead entries once they are half of it. Amortised O(1) for each.
void fr_records_tidy(Records *records);

FR_INLINE uint64_t fr_below_blocked(fr_cost cost) {
    return (uint64_t)FR_BLOCKED - (uint64_t)cost;
}

FR_INLINE fr_cost fr_best_cost(const Records *records, size_t cell) {
    return (fr_cost)((uint64_t)FR_BLOCKED - records->costs[cell]);
}

// Whether a cost plus a step is less than the cell's best.
FR_INLINE bool fr_records_beaten(const Records *records, size_t cell, fr_cost cost, fr_cost step) {
    return records->costs[cell] + (uint64_t)step < fr_below_blocked(cost);
}

// The same, and no more than a bound.
FR_INLINE bool fr_records_beaten_within(const Records *records, size_t cell, fr_cost cost, fr_cost step,
                                        fr_cost bound) {
    const uint64_t past_bound = fr_below_blocked(bound) - 1;
    const uint64_t best = records->costs[cell];
    return (best > past_bound ? best : past_bound) + (uint64_t)step < fr_below_blocked(cost);
}

FR_INLINE uint32_t fr_parent_link(uint32_t parent, int arrival) {
    return parent | (uint32_t)arrival << PARENT_BITS;
}

FR_INLINE uint32_t fr_parent(const Records *records, uint32_t cell) {
    return records->links[cell] & FR_PARENT_MASK;
}

FR_INLINE bool fr_is_settled(const Records *records, uint32_t cell) {
    return records->costs[cell] != 0 && records->links[cell] & FR_SETTLED_BIT;
}

FR_INLINE int fr_arrival_of(uint32_t link) {
    return (int)(link >> PARENT_BITS & 15);
}

FR_INLINE void fr_records_store(Records *records, uint32_t cell, uint64_t below_blocked) {
    const bool was_unseen = records->costs[cell] == 0;
    records->costs[cell] = below_blocked;
    records->seen[records->seen_count & records->seen_mask] = cell;
    records->seen_count += was_unseen;
}

// Gives a cell a cost if that beats its best, and says whether. It takes no branch, and leaves the link to the caller.
FR_INLINE bool fr_records_lower(Records *records, uint32_t cell, fr_cost cost) {
    const uint64_t old = records->costs[cell];
    const uint64_t offered = fr_below_blocked(cost);
    fr_records_store(records, cell, old < offered ? offered : old);
    return old < offered;
}

// The cost is no more than the cell's best.
FR_INLINE void fr_records_improve(Records *records, uint32_t cell, fr_cost cost, uint32_t link) {
    fr_records_store(records, cell, fr_below_blocked(cost));
    records->links[cell] = link;
}

// False if it was settled already.
FR_INLINE bool fr_records_settle(Records *records, uint32_t cell) {
    const uint32_t link = records->links[cell];
    records->links[cell] = link | FR_SETTLED_BIT;
    return !(link & FR_SETTLED_BIT);
}

// Makes a seen cell unseen. A walk along parents ends there.
FR_INLINE void fr_records_forget(Records *records, uint32_t cell) {
    records->costs[cell] = 0;
    records->links[cell] = cell;
    records->forgotten++;
}

// How many cells have a cost.
FR_INLINE size_t fr_records_count(const Records *records) {
    return records->seen_count - records->forgotten;
}

FR_INLINE bool fr_records_listed(const Records *records) {
    return records->seen_count <= records->seen_mask;
}

// Gives each cell that has a cost in turn; false after the last. *cursor starts at 0. One that was forgotten and seen
// again may come more than once.
FR_INLINE bool fr_records_next(const Records *records, size_t *cursor, uint32_t *cell) {
    const bool listed = fr_records_listed(records);
    while (*cursor < (listed ? records->seen_count : records->size)) {
        *cell = listed ? records->seen[*cursor] : (uint32_t)*cursor;
        ++*cursor;
        if (records->costs[*cell] != 0) {
            return true;
        }
    }
    return false;
}

#endif
