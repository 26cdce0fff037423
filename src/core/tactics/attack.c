// Two ways to the same zone. Painting takes time for every row within range of every run of standing cells, which is
// little for a short range or a short move. Counting takes the same time for each cell of the result, whatever the
// range, but knows only the diamond round one square.
#include "core/tactics/attack.h"

#include "core/grid.h"
#include "core/memory.h"

#include <string.h>

// Distances, both included.
typedef struct AttackRange {
    int min, max;
} AttackRange;

static void add_clipped(const fr_zone *zone, int y, int first, int last) {
    zone_add_span(zone, y, greatest(first, zone->left), least(last, zone->left + zone->width - 1));
}

// A run of positions in one row reaches, in each row within range, one span to its left and one to its right.
FR_INLINE void paint_from_run(const fr_zone *attacks, fr_tiling tiling, int size, AttackRange range, fr_point first,
                              fr_point last) {
    int bottom = least(first.y + size - 1 + range.max, attacks->top + attacks->height - 1);
    for (int y = greatest(first.y - range.max, attacks->top); y <= bottom; y++) {
        const int left = fr_span_within(tiling, FR_REACH_DIAMOND, first, size, range.max, y).first;
        const int right = fr_span_within(tiling, FR_REACH_DIAMOND, last, size, range.max, y).last;
        const RowSpan too_near = {fr_span_within(tiling, FR_REACH_DIAMOND, last, size, range.min - 1, y).first,
                                  fr_span_within(tiling, FR_REACH_DIAMOND, first, size, range.min - 1, y).last};
        if (fr_rows_apart(first, size, y) >= range.min || too_near.first > too_near.last) {
            add_clipped(attacks, y, left, right);
        } else {
            add_clipped(attacks, y, left, too_near.first - 1);
            add_clipped(attacks, y, too_near.last + 1, right);
        }
    }
}

FR_INLINE void paint_attacks(fr_zone attacks, fr_tiling tiling, int size, AttackRange range, const fr_zone *stands) {
    const uint64_t *word = stands->words;
    for (int y = stands->top; y < stands->top + stands->height; y++) {
        for (int x = stands->left; x < stands->left + stands->width; x += 64, word++) {
            uint64_t starts = *word & ~(*word << 1);
            uint64_t ends = *word & ~(*word >> 1);
            for (; starts; starts &= starts - 1, ends &= ends - 1) {
                paint_from_run(&attacks, tiling, size, range, (fr_point){x + fr_lowest_bit(starts), y},
                               (fr_point){x + fr_lowest_bit(ends), y});
            }
        }
    }
}

// Each standing cell adds 1 to the diamond of its longest range, and takes 1 from the diamond too near to hit. From one
// row to the next, a column's count changes only where a diamond's edge crosses it, and an edge keeps to one diagonal.
// So a sweep down the rows needs only the sum of the edges on each diagonal. Cells are counted from the result's
// corner.
typedef struct DiamondSweep {
    fr_zone stands;
    int width, height;
    int32_t *counts;  // by column, in the current row
    int32_t *rising;  // by x + y
    int32_t *falling; // by x - y + height
} DiamondSweep;

// Adds weight to tallies[x + offset], where that exists, for each standing cell of a row.
static void tally_row(const DiamondSweep *sweep, int y, int32_t *tallies, int offset, int weight) {
    const fr_zone *stands = &sweep->stands;
    const unsigned size = (unsigned)(sweep->width + sweep->height);
    for (int i = 0; zone_covers(stands, (fr_point){stands->left + 64 * i, y}); i++) {
        const int first = stands->left + 64 * i + offset;
        for (uint64_t bits = zone_row(stands, y)[i]; bits; bits &= bits - 1) {
            const unsigned index = (unsigned)(first + fr_lowest_bit(bits));
            if (index < size) {
                tallies[index] += weight;
            }
        }
    }
}

// Brings the diagonals up to row y. Of the diamonds whose top is in that row the upper edges begin; of those whose
// middle is just above, these give way to the lower edges; and of those whose bottom is passed, those end.
static void move_edges(const DiamondSweep *sweep, int y, int radius, int weight) {
    const int height = sweep->height;
    tally_row(sweep, y + radius, sweep->falling, height - y, weight);
    tally_row(sweep, y + radius - 1, sweep->rising, y - 1, weight);

    tally_row(sweep, y - 1, sweep->falling, height - y + radius + 1, -weight);
    tally_row(sweep, y - 1, sweep->rising, y - radius - 1, -weight);
    tally_row(sweep, y - 1, sweep->rising, y + radius, -weight);
    tally_row(sweep, y - 1, sweep->falling, height - y - radius, -weight);

    tally_row(sweep, y - radius - 2, sweep->rising, y - 1, weight);
    tally_row(sweep, y - radius - 1, sweep->falling, height - y, weight);
}

// Adds what the diamonds do above the result: their spans in its top row, as differences, and their edges so far.
static void start_diamonds(const DiamondSweep *sweep, int radius, int weight) {
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(&sweep->stands, &cursor, &cell) && cell.y <= radius;) {
        sweep->counts[greatest(cell.x - (radius - cell.y), 0)] += weight;
        sweep->counts[least(cell.x + (radius - cell.y) + 1, sweep->width)] -= weight;
    }
    for (int y = -radius; y <= 0; y++) {
        move_edges(sweep, y, radius, weight);
    }
}

static void count_attacks(const DiamondSweep *sweep, AttackRange range, const fr_zone *attacks) {
    int32_t *counts = sweep->counts;
    start_diamonds(sweep, range.max, 1);
    start_diamonds(sweep, range.min - 1, -1);
    for (int x = 1; x < sweep->width; x++) {
        counts[x] += counts[x - 1];
    }
    for (int y = 0; y < sweep->height; y++) {
        move_edges(sweep, y + 1, range.max, 1);
        if (range.min > 0) {
            move_edges(sweep, y + 1, range.min - 1, -1);
        }
        uint64_t *row = zone_row(attacks, attacks->top + y);
        const int32_t *rising = sweep->rising + y + 1;
        const int32_t *falling = sweep->falling + sweep->height - y - 1;
        for (int x = 0; x < sweep->width; x++) {
            row[x >> 6] |= (uint64_t)(counts[x] > 0) << (x & 63);
            counts[x] += rising[x] + falling[x];
        }
    }
}

static bool is_counting_faster(const fr_zone *attacks, AttackRange range, const fr_zone *stands) {
    enum { SHORT_RANGE = 8, SPAN_WORK = 2, CELL_WORK = 2 }; // work is in painted words
    if (range.max <= SHORT_RANGE) {
        return false;
    }
    int64_t runs = 0;
    for (size_t i = fr_zone_words(stands->width, stands->height); i-- > 0;) {
        runs += fr_count_bits(stands->words[i] & ~(stands->words[i] << 1));
    }
    const int64_t spans = runs * least(2 * range.max + 1, attacks->height);
    return spans * (SPAN_WORK + least(range.max, attacks->width) / 64) >
           (int64_t)attacks->width * attacks->height * CELL_WORK;
}

bool fr_attack_zone_find(AttackZone *attacks, const fr_grid *grid, const fr_unit_type *type, const fr_zone *stands) {
    int beyond_map = grid->width + grid->height;
    AttackRange range = {least(type->attack_min, beyond_map), least(type->attack_max, beyond_map)};
    const int body = fr_profile_or_default(grid, type->profile)->body.size;
    fr_point first = {greatest(stands->left - range.max, 0), greatest(stands->top - range.max, 0)};
    fr_point last = {least(stands->left + stands->width + body - 1 + range.max, grid->width) - 1,
                     least(stands->top + stands->height + body - 1 + range.max, grid->height) - 1};
    if (!fr_zone_reset(&attacks->cells, &grid->allocator, first, last)) {
        return false;
    }
    const fr_zone *zone = &attacks->cells.zone;
    if (fr_is_hex(grid->tiling) || body > 1) {
        paint_attacks(*zone, grid->tiling, body, range, stands);
        return true;
    }
    if (!is_counting_faster(zone, range, stands)) {
        paint_attacks(*zone, FR_TILING_SQUARE, 1, range, stands);
        return true;
    }
    const size_t size = (size_t)zone->width + (size_t)zone->height;
    int32_t *tallies =
        fr_reserve(&grid->allocator, attacks->tallies, &attacks->tally_capacity, 3 * size, sizeof *tallies);
    if (!tallies) {
        return false;
    }
    attacks->tallies = memset(tallies, 0, 3 * size * sizeof *tallies);
    const fr_zone from_corner = {stands->left - first.x, stands->top - first.y, stands->width, stands->height,
                                 stands->words};
    count_attacks(&(DiamondSweep){from_corner, zone->width, zone->height, tallies, tallies + size, tallies + 2 * size},
                  range, zone);
    return true;
}

void fr_attack_zone_release(AttackZone *attacks, const fr_allocator *allocator) {
    fr_zone_release(&attacks->cells, allocator);
    fr_release(allocator, attacks->tallies);
}
