// The cells that jumps cannot pass over, since the ground round them is not all alike: another cost or a barrier lies
// within one cell, or they have a link.
#include "core/grid.h"

enum { STRIP = 64 };

// For each cell of a row, the bits that any and that all of the costs of it and the two beside it have. Where those
// are the same for three rows, so are the costs.
typedef struct CostBits {
    uint32_t any[STRIP], all[STRIP];
} CostBits;

// A cost's low bits are enough to tell it from any other, and are 0 only for a wall, which is like every cost.
FR_INLINE void find_cost_bits(const fr_profile *profile, fr_point first, int count, CostBits *bits) {
    const fr_grid *grid = profile->grid;
    const uint16_t *cells = profile->cells + fr_index_of(grid, first) - 1;
    const bool on_map = first.y >= 0 && first.y < grid->height;
    uint32_t costs[STRIP + 2] = {0};
    const int end = on_map ? count + 1 + (first.x + count < grid->width) : 0;
    for (int i = first.x == 0; i < end; i++) {
        costs[i] = (uint32_t)profile->step[0][cells[i]];
    }
    for (int i = 0; i < count; i++) {
        bits->any[i] = costs[i] | costs[i + 1] | costs[i + 2];
        bits->all[i] = (costs[i] - !costs[i]) & (costs[i + 1] - !costs[i + 1]) & (costs[i + 2] - !costs[i + 2]);
    }
}

FR_INLINE uint64_t beside_another_cost(const CostBits rows[3], int count) {
    uint8_t differs[STRIP] = {0};
    for (int i = 0; i < count; i++) {
        differs[i] =
            (rows[0].any[i] | rows[1].any[i] | rows[2].any[i]) != (rows[0].all[i] & rows[1].all[i] & rows[2].all[i]);
    }
    uint64_t cells = 0;
    for (int i = 0; i < count; i += 8) {
        uint64_t bytes = 0;
        for (int j = 0; j < 8; j++) {
            bytes |= (uint64_t)differs[i + j] << 8 * j;
        }
        cells |= bytes * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    return cells;
}

static uint64_t beside_a_barrier(const fr_profile *profile, fr_point first) {
    const fr_grid *grid = profile->grid;
    uint64_t cells = 0;
    for (int direction = UP; direction <= LEFT; direction++) {
        for (int y = first.y - 1; y <= least(first.y + profile->body.size, grid->height); y++) {
            for (int x = first.x - 1; x <= least(first.x + profile->body.size, grid->width); x++) {
                cells |= fr_plane_read(&grid->barriers.barred[direction], y, x);
            }
        }
    }
    return cells;
}

static void write_irregular(fr_profile *profile, fr_point first, int count, uint64_t cells) {
    const uint64_t before = fr_plane_read(&profile->irregular.rows, first.y, first.x);
    for (uint64_t changed = (before ^ cells) & UINT64_MAX >> (STRIP - count); changed != 0; changed &= changed - 1) {
        const int i = fr_lowest_bit(changed);
        fr_bitmap_set(&profile->irregular, (fr_point){first.x + i, first.y}, cells >> i & 1);
        profile->irregular_cells += cells >> i & 1 ? 1 : -1;
    }
}

static void find_irregular_in_strip(fr_profile *profile, fr_point first, int count, int end_y) {
    const bool mixed = !fr_is_even(profile);
    CostBits rows[3];
    for (int y = first.y - 1; mixed && y <= first.y; y++) {
        find_cost_bits(profile, (fr_point){first.x, y}, count, &rows[(y + 1) % 3]);
    }
    for (fr_point at = first; at.y < end_y; at.y++) {
        uint64_t cells = fr_meets_barriers(profile) ? beside_a_barrier(profile, at) : 0;
        cells |= fr_uses_links(profile) ? fr_plane_read(&profile->grid->links.cells, at.y, at.x) : 0;
        if (mixed) {
            find_cost_bits(profile, (fr_point){at.x, at.y + 1}, count, &rows[(at.y + 2) % 3]);
            cells |= beside_another_cost(rows, count);
        }
        write_irregular(profile, at, count, cells & fr_plane_read(&profile->passable.rows, at.y, at.x));
    }
}

void fr_profile_find_irregular(fr_profile *profile, fr_point first, fr_point end) {
    if (fr_is_hex(profile->grid->tiling) ||
        (profile->irregular_cells == 0 && fr_is_even(profile) && fr_is_plain(profile))) {
        return;
    }
    for (int y = first.y; y < end.y; y += STRIP) {
        for (int x = first.x; x < end.x; x += STRIP) {
            find_irregular_in_strip(profile, (fr_point){x, y}, least(end.x - x, STRIP), least(y + STRIP, end.y));
        }
    }
}
