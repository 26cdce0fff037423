// Cells that one query has marked. Emptying and copying the set is O(its cells), whatever the size of the map.
#ifndef CORE_SEARCH_CELL_SET_H
#define CORE_SEARCH_CELL_SET_H

#include "core/grid.h"

// Positions from first to just before end.
typedef struct CellPatch {
    fr_point first, end;
} CellPatch;

typedef struct CellSet {
    BitMap bits;
    CellPatch *patches;
    size_t count, capacity;
} CellSet;

// These three return false when memory runs out.
bool fr_cell_set_create(CellSet *set, const fr_grid *grid);
// Adds the part of a small patch that lies on the map.
bool fr_cell_set_add(CellSet *set, const fr_grid *grid, CellPatch patch);
bool fr_cell_set_copy(CellSet *copy, const CellSet *original, const fr_grid *grid);
void fr_cell_set_clear(CellSet *set);
void fr_cell_set_destroy(CellSet *set, const fr_allocator *allocator);

FR_INLINE bool fr_cell_set_has(const CellSet *set, fr_point cell) {
    return fr_plane_get(&set->bits.rows, cell.y, cell.x);
}

#endif
