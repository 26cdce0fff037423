// A run of standing cells in one row reaches, in each row within range, one span to its left and one to its right. So
// the zone is filled a span at a time, not a cell at a time.
#include "core/tactics/attack.h"

#include "core/grid.h"

#include <stdlib.h>

typedef struct Reach {
    int near, far;
} Reach;

static void add_clipped(const fr_zone *zone, int y, int first, int last) {
    zone_add_span(zone, y, greatest(first, zone->left), least(last, zone->left + zone->width - 1));
}

static void attack_from_run(const fr_zone *attacks, Reach reach, int row, int first, int last) {
    int bottom = least(row + reach.far, attacks->top + attacks->height - 1);
    for (int y = greatest(row - reach.far, attacks->top); y <= bottom; y++) {
        int far = reach.far - abs(y - row);
        int near = reach.near - abs(y - row);
        if (last - near + 1 >= first + near) {
            add_clipped(attacks, y, first - far, last + far);
        } else {
            add_clipped(attacks, y, first - far, last - near);
            add_clipped(attacks, y, first + near, last + far);
        }
    }
}

bool fr_attack_zone(const fr_grid *grid, const fr_unit_type *type, const fr_zone *stands, OwnedZone *attacks) {
    int beyond_map = grid->width + grid->height;
    Reach reach = {least(type->attack_min, beyond_map), least(type->attack_max, beyond_map)};
    fr_point first = {greatest(stands->left - reach.far, 0), greatest(stands->top - reach.far, 0)};
    fr_point last = {least(stands->left + stands->width + reach.far, grid->width) - 1,
                     least(stands->top + stands->height + reach.far, grid->height) - 1};
    if (!fr_zone_reset(attacks, &grid->allocator, first, last)) {
        return false;
    }
    const fr_zone zone = attacks->zone;
    const uint64_t *word = stands->words;
    for (int y = stands->top; y < stands->top + stands->height; y++) {
        for (int x = stands->left; x < stands->left + stands->width; x += 64, word++) {
            uint64_t starts = *word & ~(*word << 1);
            uint64_t ends = *word & ~(*word >> 1);
            for (; starts; starts &= starts - 1, ends &= ends - 1) {
                attack_from_run(&zone, reach, y, x + fr_lowest_bit(starts), x + fr_lowest_bit(ends));
            }
        }
    }
    return true;
}
