#include "core/search/touched.h"

#include "core/memory.h"

bool fr_indices_reserve(IndexList *list, const fr_allocator *allocator, size_t more) {
    if (list->count + more <= list->capacity) {
        return true;
    }
    uint32_t *moved = fr_reserve(allocator, list->cells, &list->capacity, list->count + more, sizeof *moved);
    list->cells = moved ? moved : list->cells;
    return moved != NULL;
}

bool fr_indices_copy(IndexList *copy, const IndexList *original, const fr_allocator *allocator) {
    copy->count = 0;
    const bool roomy = fr_indices_reserve(copy, allocator, original->count);
    for (; roomy && copy->count < original->count; copy->count++) {
        copy->cells[copy->count] = original->cells[copy->count];
    }
    return roomy;
}

void fr_touched_reset(Touched *touched, TouchedKind kind) {
    for (size_t i = 0; i < touched->list.count; i++) {
        touched->bits[touched->list.cells[i] / 64] = 0;
    }
    touched->list.count = touched->count_before = 0;
    touched->kind = kind;
}

void fr_touched_destroy(Touched *touched, const fr_allocator *allocator) {
    fr_release(allocator, touched->list.cells);
    fr_release(allocator, touched->bits);
}

bool fr_touched_add(Touched *touched, const fr_grid *grid, const uint32_t *cells, size_t count) {
    if (!touched->bits) {
        touched->bits = fr_allocate(&grid->allocator, grid->size / 64 + 1, sizeof *touched->bits);
    }
    if (!touched->bits || !fr_indices_reserve(&touched->list, &grid->allocator, count)) {
        return false;
    }
    size_t listed = touched->count_before = touched->list.count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cell = cells[i];
        const uint64_t word = touched->bits[cell / 64];
        touched->bits[cell / 64] = word | UINT64_C(1) << cell % 64;
        touched->list.cells[listed] = cell;
        listed += ~word >> cell % 64 & 1;
    }
    touched->list.count = listed;
    return true;
}

bool fr_touched_copy(Touched *copy, const Touched *original, const fr_grid *grid) {
    fr_touched_reset(copy, original->kind);
    if (original->list.count > 0 && !fr_touched_add(copy, grid, original->list.cells, original->list.count)) {
        return false;
    }
    copy->count_before = original->count_before;
    return true;
}
