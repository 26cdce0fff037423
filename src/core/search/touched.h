// Lists of cells by their indices, and the set of those that a repair has touched.
// The calls that return a bool return false when memory runs out.
#ifndef CORE_SEARCH_TOUCHED_H
#define CORE_SEARCH_TOUCHED_H

#include "core/grid.h"

typedef struct IndexList {
    uint32_t *cells;
    size_t count, capacity;
} IndexList;

bool fr_indices_reserve(IndexList *list, const fr_allocator *allocator, size_t more);
bool fr_indices_copy(IndexList *copy, const IndexList *original, const fr_allocator *allocator);

FR_INLINE bool fr_indices_add(IndexList *list, const fr_allocator *allocator, uint32_t cell) {
    if (list->count == list->capacity && !fr_indices_reserve(list, allocator, 1)) {
        return false;
    }
    list->cells[list->count++] = cell;
    return true;
}

typedef enum TouchedKind { TOUCHED_UNKEPT, TOUCHED_LISTED, TOUCHED_EVERYWHERE } TouchedKind;

// Emptying and copying it is O(cells listed).
typedef struct Touched {
    TouchedKind kind;
    IndexList list;
    size_t count_before; // the last cells were added
    uint64_t *bits;      // by index; made for the first cell
} Touched;

void fr_touched_reset(Touched *touched, TouchedKind kind);
void fr_touched_destroy(Touched *touched, const fr_allocator *allocator);
bool fr_touched_add(Touched *touched, const fr_grid *grid, const uint32_t *cells, size_t count);
bool fr_touched_copy(Touched *copy, const Touched *original, const fr_grid *grid);

#endif
