#include "core/search/cell_set.h"

#include "core/memory.h"

static void write_patch(CellSet *set, CellPatch patch, bool value) {
    for (fr_point cell = patch.first; cell.y < patch.end.y; cell.y++) {
        for (cell.x = patch.first.x; cell.x < patch.end.x; cell.x++) {
            fr_bitmap_set(&set->bits, cell, value);
        }
    }
}

bool fr_cell_set_create(CellSet *set, const fr_grid *grid) {
    return fr_bitmap_create(&set->bits, &grid->allocator, grid->width, grid->height);
}

bool fr_cell_set_add(CellSet *set, const fr_grid *grid, CellPatch patch) {
    if (set->count == set->capacity) {
        CellPatch *moved = fr_reserve(&grid->allocator, set->patches, &set->capacity, set->count + 1, sizeof *moved);
        if (!moved) {
            return false;
        }
        set->patches = moved;
    }
    patch = (CellPatch){{greatest(patch.first.x, 0), greatest(patch.first.y, 0)},
                        {least(patch.end.x, grid->width), least(patch.end.y, grid->height)}};
    set->patches[set->count++] = patch;
    write_patch(set, patch, true);
    return true;
}

bool fr_cell_set_copy(CellSet *copy, const CellSet *original, const fr_grid *grid) {
    bool copied = true;
    fr_cell_set_clear(copy);
    for (size_t i = 0; copied && i < original->count; i++) {
        copied = fr_cell_set_add(copy, grid, original->patches[i]);
    }
    return copied;
}

void fr_cell_set_clear(CellSet *set) {
    while (set->count > 0) {
        write_patch(set, set->patches[--set->count], false);
    }
}

void fr_cell_set_destroy(CellSet *set, const fr_allocator *allocator) {
    fr_bitmap_destroy(&set->bits, allocator);
    fr_release(allocator, set->patches);
}
