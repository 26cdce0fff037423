// Where a unit can stand to hit a target. The caller's array is a heap of the cheapest positions so far, with the
// dearest of them at its root, so that sorting needs no memory.
#include "core/flood.h"
#include "core/tactics/board.h"
#include "core/tactics/range.h"

static bool comes_later(const fr_range *range, fr_point position, fr_point other) {
    const uint32_t index = fr_index_of(range->grid, position);
    const uint32_t other_index = fr_index_of(range->grid, other);
    const fr_cost gap = fr_flood_cost(range->search, index) - fr_flood_cost(range->search, other_index);
    return gap != 0 ? gap > 0 : index > other_index;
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

fr_status fr_check_target(const fr_grid *grid, fr_point target, int size) {
    if (size < 0 || size > FR_MAX_BODY_SIZE) {
        return FR_BAD_BODY;
    }
    return size > 1 && fr_is_hex(grid->tiling) ? FR_NOT_ON_HEXAGONS : fr_on_grid(grid, target) ? FR_OK : FR_OFF_MAP;
}

// The rows of the move zone that are within range of a target.
static fr_zone rows_in_range(const fr_range *range, fr_point target, int size) {
    const fr_zone *moves = &range->moves;
    const int rows = least(range->type.attack_max, FR_MAX_SIDE);
    const int top = greatest(target.y - rows - (range->size - 1), moves->top);
    const int end = least(target.y + size + rows, moves->top + moves->height);
    return top < end ? (fr_zone){moves->left, top, moves->width, end - top, zone_row(moves, top)} : (fr_zone){0};
}

size_t fr_range_firing_positions(const fr_range *range, fr_point target, int size, fr_point *positions,
                                 size_t capacity) {
    if (fr_check_target(range->grid, target, size) != FR_OK) {
        return 0;
    }
    size = greatest(size, 1);
    const fr_zone rows = rows_in_range(range, target, size);
    size_t count = 0;
    fr_point position;
    for (size_t cursor = 0; fr_zone_next(&rows, &cursor, &position);) {
        if (!hits_target(range, position, target, size)) {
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
