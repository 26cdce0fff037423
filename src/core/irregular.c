// The cells that jumps cannot pass over, since a path may have to turn there: they have a link, or a barrier or a
// cheaper cell lies within one cell, or a dearer cell lies on a detour that pruning.h counts on. Those detours lead
// through the four cells at a cell's sides or, without diagonals, the four at its corners.
#include "core/grid.h"

enum { STRIP = 64 };

// The ranks of the costs in a strip's row, and of one more cell at each end.
typedef struct RowRanks {
    int16_t ranks[STRIP + 2];
} RowRanks;

FR_INLINE void read_ranks(const fr_profile *profile, fr_point first, int count, RowRanks *row) {
    const fr_grid *grid = profile->grid;
    const uint16_t *cells = profile->cells + fr_index_of(grid, first);
    if (first.y < 0 || first.y >= grid->height) {
        *row = (RowRanks){0};
        return;
    }
    FR_UNROLL
    for (int i = 0; i < count; i++) {
        row->ranks[i + 1] = profile->rank[cells[i]];
    }
    row->ranks[0] = (int16_t)(first.x > 0 ? profile->rank[cells[-1]] : 0);
    row->ranks[count + 1] = (int16_t)(first.x + count < grid->width ? profile->rank[cells[count]] : 0);
}

// A rank in which a wall comes last, and not first.
FR_INLINE int16_t with_walls_last(int16_t rank) {
    return (int16_t)((rank - 1) & INT16_MAX);
}

// rows are the one above, the cells' own and the one below.
FR_INLINE uint64_t beside_another_cost(const RowRanks *const rows[3], int count, bool diagonals) {
    uint8_t differs[STRIP] = {0};
    FR_VECTORISE
    for (int i = 0; i < count; i++) {
        int16_t cheapest = INT16_MAX;
        int16_t dearest = 0;
        FR_UNROLL
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int16_t rank = rows[1 + fr_dy[direction]]->ranks[i + 1 + fr_dx[direction]];
            const int16_t on_detour = (int16_t)(rank & -((direction < UP_RIGHT) == diagonals));
            cheapest = (int16_t)(with_walls_last(rank) < cheapest ? with_walls_last(rank) : cheapest);
            dearest = (int16_t)(on_detour > dearest ? on_detour : dearest);
        }
        const int16_t own = rows[1]->ranks[i + 1];
        differs[i] = (uint8_t)((cheapest < with_walls_last(own)) | (dearest > own));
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

// The strip lies within one word of each row. A few cells that change are set in the columns one by one.
FR_INLINE void find_irregular_in_strip(fr_profile *profile, fr_point first, int count, int end_y) {
    enum { FEW_CELLS = 256 };
    const bool mixed = !fr_is_even(profile);
    RowRanks rows[3];
    for (int y = first.y - 1; mixed && y <= first.y; y++) {
        read_ranks(profile, (fr_point){first.x, y}, count, &rows[(y + 1) % 3]);
    }
    int changes = 0;
    for (fr_point at = first; at.y < end_y; at.y++) {
        uint64_t cells = fr_meets_barriers(profile) ? beside_a_barrier(profile, at) : 0;
        cells |= fr_uses_links(profile) ? fr_plane_read(&profile->grid->links.cells, at.y, at.x) : 0;
        if (mixed) {
            read_ranks(profile, (fr_point){at.x, at.y + 1}, count, &rows[(at.y + 2) % 3]);
            const RowRanks *const around[] = {&rows[at.y % 3], &rows[(at.y + 1) % 3], &rows[(at.y + 2) % 3]};
            cells |= beside_another_cost(around, count, profile->grid->rules.diagonal != FR_DIAGONAL_NONE);
        }
        cells = (cells & fr_plane_read(&profile->passable.rows, at.y, at.x)) << at.x % STRIP;
        uint64_t *word = fr_plane_word(&profile->irregular.rows, at.y, at.x);
        uint64_t changed = (*word ^ cells) & UINT64_MAX >> (-count & 63) << (at.x & 63);
        if (changed == 0) {
            continue;
        }
        *word ^= changed;
        profile->irregular_cells += fr_count_bits(changed & cells) - fr_count_bits(changed & ~cells);
        for (changes += fr_count_bits(changed); changes <= FEW_CELLS && changed != 0; changed &= changed - 1) {
            const int bit = fr_lowest_bit(changed);
            fr_plane_set(&profile->irregular.columns, at.x / STRIP * STRIP + bit, at.y, cells >> bit & 1);
        }
    }
    if (changes > FEW_CELLS) {
        const fr_point corner = {first.x / STRIP * STRIP, first.y / STRIP * STRIP};
        fr_bitmap_mirror_block(&profile->irregular, corner, (fr_point){profile->grid->width, profile->grid->height});
    }
}

void fr_profile_find_irregular(fr_profile *profile, fr_point first, fr_point end) {
    if (fr_is_hex(profile->grid->tiling) ||
        (profile->irregular_cells == 0 && fr_is_even(profile) && fr_is_plain(profile))) {
        return;
    }
    for (int y = first.y; y < end.y; y += STRIP - y % STRIP) {
        for (int x = first.x; x < end.x; x += STRIP - x % STRIP) {
            const int count = least(end.x - x, STRIP - x % STRIP);
            const int end_y = least(end.y, y + STRIP - y % STRIP);
            if (count == STRIP) { // with a constant count, its loops are vectorised
                find_irregular_in_strip(profile, (fr_point){x, y}, STRIP, end_y);
            } else {
                find_irregular_in_strip(profile, (fr_point){x, y}, count, end_y);
            }
        }
    }
}
