// What a search knows of each cell: its best cost so far, its parent, and whether it is settled.
// Making, clearing and copying the records take time in line with the cells that were seen, not with the map.
#ifndef CORE_SEARCH_RECORDS_H
#define CORE_SEARCH_RECORDS_H

#include "core/compiler.h"
#include "frontier/base.h"

#define FR_SETTLED_BIT (UINT32_C(1) << 31)

typedef struct Records {
    fr_cost *costs;  // each XOR FR_BLOCKED, so that fresh, zeroed memory means unseen
    uint32_t *links; // the parent's index, with FR_SETTLED_BIT; meaningless while unseen
    size_t size;
    // The cells seen, in order. Past a good share of the map the list wraps, and the map itself is walked instead.
    uint32_t *seen;
    size_t seen_count, seen_mask;
} Records;

bool fr_records_create(Records *records, const fr_allocator *allocator, size_t size);
void fr_records_destroy(Records *records, const fr_allocator *allocator);
void fr_records_clear(Records *records);
void fr_records_copy(Records *copy, const Records *original);

FR_INLINE fr_cost fr_best_cost(const Records *records, size_t cell) {
    return records->costs[cell] ^ FR_BLOCKED;
}

FR_INLINE uint32_t fr_parent(const Records *records, uint32_t cell) {
    return records->links[cell] & ~FR_SETTLED_BIT;
}

FR_INLINE void fr_records_set(Records *records, uint32_t cell, fr_cost cost, uint32_t parent) {
    records->seen[records->seen_count & records->seen_mask] = cell;
    records->seen_count += records->costs[cell] == 0;
    records->costs[cell] = cost ^ FR_BLOCKED;
    records->links[cell] = parent;
}

FR_INLINE bool fr_records_listed(const Records *records) {
    return records->seen_count <= records->seen_mask;
}

// Gives each cell that was seen in turn; false after the last. *cursor starts at 0.
FR_INLINE bool fr_records_next(const Records *records, size_t *cursor, uint32_t *cell) {
    if (fr_records_listed(records)) {
        if (*cursor == records->seen_count) {
            return false;
        }
        *cell = records->seen[(*cursor)++];
        return true;
    }
    while (*cursor < records->size) {
        *cell = (uint32_t)(*cursor)++;
        if (records->costs[*cell] != 0) {
            return true;
        }
    }
    return false;
}

#endif
