// Where a unit can stand to hit a target. The caller's array is a heap of the cheapest positions so far, with the
// dearest of them at its root, so that sorting needs no memory.
#include "core/tactics/board.h"
#include "core/tactics/range.h"

static bool comes_later(const fr_range *range, fr_point position, fr_point other) {
    const fr_cost gap = fr_range_cost(range, position) - fr_range_cost(range, other);
    return gap != 0 ? gap > 0 : fr_index_of(range->grid, position) > fr_index_of(range->grid, other);
}

static void add_leaf(const fr_range *range, fr_point *heap, size_t slot, fr_point position) {
    for (; slot > 0 && comes_later(range, position, heap[(slot - 1) / 2]); slot = (slot - 1) / 2) {
        heap[slot] = heap[(slot - 1) / 2];
    }
    heap[slot] = position;
}

// Drops the root, by moving the later child up all the way down, and fills the leaf that this frees.
static void replace_root(const fr_range *range, fr_point *heap, size_t count, fr_point position) {
    size_t slot = 0;
    for (size_t child = 1; child < count; slot = child, child = 2 * child + 1) {
        child += child + 1 < count && comes_later(range, heap[child + 1], heap[child]);
        heap[slot] = heap[child];
    }
    add_leaf(range, heap, slot, position);
}

static bool hits_target(const fr_range *range, fr_point from, fr_point target, int size) {
    for (int i = 0; i < size * size; i++) {
        if (fr_hits_from(range->grid, &range->query.unit, range->size, from, fr_covered_cell(target, size, i))) {
            return true;
        }
    }
    return false;
}

size_t fr_range_firing_positions(const fr_range *range, fr_point target, int size, fr_point *positions,
                                 size_t capacity) {
    if (!fr_on_grid(range->grid, target) || size < 0 || size > FR_MAX_BODY_SIZE) {
        return 0;
    }
    size_t count = 0;
    fr_point position;
    for (size_t cursor = 0; fr_zone_next(fr_range_moves(range), &cursor, &position);) {
        if (!hits_target(range, position, target, greatest(size, 1))) {
            continue;
        }
        if (count < capacity) {
            add_leaf(range, positions, count, position);
        } else if (capacity > 0 && comes_later(range, positions[0], position)) {
            replace_root(range, positions, capacity, position);
        }
        count++;
    }
    for (size_t left = count < capacity ? count : capacity; left-- > 1;) {
        const fr_point latest = positions[0];
        replace_root(range, positions, left, positions[left]);
        positions[left] = latest;
    }
    return count;
}
