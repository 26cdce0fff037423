// Barriers, as a plane of bits for each direction in which a step can be barred.
#include "core/grid.h"
#include "core/memory.h"

static fr_status find_side(const fr_grid *grid, fr_point from, fr_point to, int *direction) {
    if (!fr_on_grid(grid, from) || !fr_on_grid(grid, to)) {
        return FR_OFF_MAP;
    }
    *direction = fr_direction_between(from, to);
    return fr_sides(grid->tiling, from) >> *direction & 1 ? FR_OK : FR_BAD_BARRIER;
}

static bool bars(const fr_grid *grid, fr_point from, int direction) {
    return grid->barriers.count > 0 && fr_plane_get(&grid->barriers.barred[direction], from.y, from.x);
}

bool fr_grid_is_barred(const fr_grid *grid, fr_point from, fr_point to) {
    int direction;
    return find_side(grid, from, to, &direction) == FR_OK && bars(grid, from, direction);
}

static int plane_count(const fr_grid *grid) {
    return fr_is_hex(grid->tiling) ? DIRECTIONS : UP_RIGHT;
}

static bool make_room_for_barrier(fr_grid *grid, bool one_way) {
    for (int direction = 0; direction < plane_count(grid); direction++) {
        BitPlane *plane = &grid->barriers.barred[direction];
        if (!plane->words && !fr_plane_create(plane, &grid->allocator, grid->height, grid->width)) {
            return false;
        }
    }
    for (fr_profile *profile = grid->defaults; profile && one_way; profile = profile->next) {
        if (!fr_profile_split_moves(profile)) {
            return false;
        }
    }
    return true;
}

// Says which of the two steps across a side are barred from now on.
static void set_side(fr_grid *grid, fr_point from, int direction, bool there, bool back) {
    Barriers *barriers = &grid->barriers;
    const fr_point to = fr_neighbour(from, direction);
    const bool was_there = bars(grid, from, direction);
    const bool was_back = bars(grid, to, fr_opposite(direction));
    if (there == was_there && back == was_back) {
        return;
    }
    fr_plane_set(&barriers->barred[direction], from.y, from.x, there);
    fr_plane_set(&barriers->barred[fr_opposite(direction)], to.y, to.x, back);
    barriers->count += (there || back) - (was_there || was_back);
    barriers->one_way += (there != back) - (was_there != was_back);
    fr_note_map_edit(grid);
    const fr_point first = {least(from.x, to.x), least(from.y, to.y)};
    const fr_point end = {greatest(from.x, to.x) + 1, greatest(from.y, to.y) + 1};
    for (fr_profile *profile = grid->defaults; profile; profile = profile->next) {
        if (!profile->body.flies) {
            fr_profile_update_around(profile, first, end);
            fr_profile_note_change(profile, first, end, !there && !back);
        }
    }
}

fr_status fr_grid_add_barrier(fr_grid *grid, fr_barrier barrier) {
    int direction;
    const fr_status status = find_side(grid, barrier.from, barrier.to, &direction);
    if (status != FR_OK) {
        return status;
    }
    if (!make_room_for_barrier(grid, barrier.one_way)) {
        return FR_OUT_OF_MEMORY;
    }
    set_side(grid, barrier.from, direction, !barrier.one_way || bars(grid, barrier.from, direction), true);
    return FR_OK;
}

fr_status fr_grid_remove_barrier(fr_grid *grid, fr_point a, fr_point b) {
    int direction;
    const fr_status status = find_side(grid, a, b, &direction);
    if (status == FR_OK) {
        set_side(grid, a, direction, false, false);
    }
    return status;
}

// How many cells of a row, from this one on, have no barred step; it looks at up to 64.
static int cells_without_barriers(const fr_grid *grid, fr_point cell) {
    uint64_t barred = 0;
    for (int direction = 0; direction < plane_count(grid); direction++) {
        barred |= fr_plane_read(&grid->barriers.barred[direction], cell.y, cell.x);
    }
    return barred ? fr_lowest_bit(barred) : least(64, grid->width - cell.x);
}

// The cursor counts the directions of the cells in row order. A two-way barrier is given at the first of its cells.
bool fr_grid_next_barrier(const fr_grid *grid, size_t *cursor, fr_barrier *barrier) {
    const size_t width = (size_t)grid->width;
    while (grid->barriers.count > 0 && *cursor / DIRECTIONS < width * (size_t)grid->height) {
        const size_t number = *cursor / DIRECTIONS;
        const fr_point cell = {(int)(number % width), (int)(number / width)};
        const int direction = (int)(*cursor % DIRECTIONS);
        const int skipped = direction == 0 ? cells_without_barriers(grid, cell) : 0;
        *cursor += skipped > 0 ? (size_t)skipped * DIRECTIONS : 1;
        if (direction < plane_count(grid) && bars(grid, cell, direction)) {
            const fr_point other = fr_neighbour(cell, direction);
            const bool one_way = !bars(grid, other, fr_opposite(direction));
            if (one_way || grid->offsets[direction] > 0) {
                *barrier = one_way ? (fr_barrier){other, cell, true} : (fr_barrier){cell, other, false};
                return true;
            }
        }
    }
    return false;
}
