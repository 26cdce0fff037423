#include "core/search/records.h"

#include "core/memory.h"

#include <string.h>

bool fr_records_create(Records *records, const fr_allocator *allocator, size_t size) {
    records->size = size;
    records->seen_mask = ((size_t)1 << fr_highest_bit(size / 2)) - 1;
    records->costs = fr_allocate(allocator, size, sizeof *records->costs);
    records->links = fr_allocate(allocator, size, sizeof *records->links);
    records->seen = fr_allocate(allocator, records->seen_mask + 1, sizeof *records->seen);
    return records->costs && records->links && records->seen;
}

void fr_records_destroy(Records *records, const fr_allocator *allocator) {
    fr_release(allocator, records->costs);
    fr_release(allocator, records->links);
    fr_release(allocator, records->seen);
}

void fr_records_clear(Records *records) {
    if (records->seen_count < records->size / 8) {
        for (size_t i = 0, count = records->seen_count; i < count; i++) {
            records->costs[records->seen[i]] = 0;
        }
    } else {
        memset(records->costs, 0, records->size * sizeof *records->costs);
    }
    records->seen_count = records->forgotten = 0;
}

void fr_records_tidy(Records *records) {
    // A field's links all have the direction NOWHERE, so the lowest bit of that can mark the cells that are kept.
    const uint32_t kept_bit = UINT32_C(1) << PARENT_BITS;
    if (!fr_records_listed(records) || records->forgotten <= records->seen_count / 2) {
        return;
    }
    size_t kept = 0;
    uint32_t cell;
    for (size_t cursor = 0; fr_records_next(records, &cursor, &cell);) {
        records->seen[kept] = cell;
        kept += !(records->links[cell] & kept_bit);
        records->links[cell] |= kept_bit;
    }
    for (size_t i = 0; i < kept; i++) {
        records->links[records->seen[i]] &= ~kept_bit;
    }
    records->seen_count = kept;
    records->forgotten = 0;
}

void fr_records_copy(Records *copy, const Records *original) {
    if (fr_records_listed(original)) {
        fr_records_clear(copy);
        for (size_t i = 0; i < original->seen_count; i++) {
            const uint32_t cell = original->seen[i];
            copy->seen[i] = cell;
            copy->costs[cell] = original->costs[cell];
            copy->links[cell] = original->links[cell];
        }
    } else {
        memcpy(copy->costs, original->costs, copy->size * sizeof *copy->costs);
        memcpy(copy->links, original->links, copy->size * sizeof *copy->links);
    }
    copy->seen_count = original->seen_count;
    copy->forgotten = original->forgotten;
}
