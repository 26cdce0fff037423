// The regions of a map. A cell holds the index of another of its region, unless it names the region: then it holds
// NAMES_REGION and how many others there are. Zeroed memory makes each cell a region of its own.
#include "core/prepare/state.h"

#define NAMES_REGION (UINT32_C(1) << 31)

static bool names_region(uint32_t label) {
    return label == 0 || label & NAMES_REGION;
}

uint32_t fr_region_of(const Preparation *preparation, uint32_t cell) {
    while (!names_region(preparation->regions[cell])) {
        cell = preparation->regions[cell];
    }
    return cell;
}

uint32_t fr_flatten_region(Preparation *preparation, uint32_t cell) {
    const uint32_t label = preparation->regions[cell];
    if (names_region(label)) {
        return (label & ~NAMES_REGION) + 1;
    }
    preparation->regions[cell] = fr_region_of(preparation, label);
    return 0;
}

// The smaller goes under the larger, so that no chain is longer than the logarithm of the size. Returns the larger.
static uint32_t join_region(Preparation *preparation, uint32_t region, uint32_t cell) {
    uint32_t *regions = preparation->regions;
    const uint32_t other = fr_region_of(preparation, cell);
    if (other == region) {
        return region;
    }
    const uint32_t larger = regions[region] > regions[other] ? region : other;
    const uint32_t smaller = region + other - larger;
    preparation->merged |=
        preparation->pass > JOINING && (regions[smaller] & ~NAMES_REGION) + 1 >= SMALLEST_LARGE_REGION;
    regions[larger] = (regions[larger] | NAMES_REGION) + (regions[smaller] & ~NAMES_REGION) + 1;
    regions[smaller] = larger;
    return larger;
}

void fr_join_regions(fr_profile *profile, uint32_t cell, bool only_earlier) {
    enum { EARLIER = 1 << UP | 1 << LEFT | 1 << UP_RIGHT | 1 << UP_LEFT };
    const fr_grid *grid = profile->grid;
    Preparation *preparation = profile->preparation;
    unsigned moves = (profile->moves[cell] | profile->moves_in[cell]) & (only_earlier ? EARLIER : ALL_DIRECTIONS);
    if (moves == 0 && !fr_uses_links(profile)) {
        return;
    }
    uint32_t region = fr_region_of(preparation, cell);
    for (; moves != 0; moves &= moves - 1) {
        region = join_region(preparation, region, cell + (uint32_t)grid->offsets[fr_lowest_bit(moves)]);
    }
    const fr_point at = fr_point_of(grid, cell);
    const LinkEnd *ends = NULL;
    const size_t count = fr_on_grid(grid, at) && fr_passable(profile, at) ? fr_usable_links(profile, at, &ends) : 0;
    for (size_t i = 0; i < count; i++) {
        if (fr_passable(profile, fr_point_of(grid, ends[i].other))) {
            region = join_region(preparation, region, ends[i].other);
        }
    }
}

bool fr_known_apart(const fr_profile *profile, uint32_t start, uint32_t goal) {
    const Preparation *preparation = profile->preparation;
    return preparation && preparation->pass > JOINING && !preparation->abandoned &&
           fr_region_of(preparation, start) != fr_region_of(preparation, goal);
}
