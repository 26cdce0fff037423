// Rows of bits, and zones that own their words, for the code that fills zones.
#ifndef CORE_TACTICS_ZONE_H
#define CORE_TACTICS_ZONE_H

#include "core/arithmetic.h"

#include <frontier/zone.h>

// Its words are kept between queries, and only grow.
typedef struct OwnedZone {
    fr_zone zone;
    size_t capacity;
} OwnedZone;

// Makes the zone an empty one from corner to corner, both included. False if memory is short: it is then 0 by 0.
bool fr_zone_reset(OwnedZone *owned, const fr_allocator *allocator, fr_point first, fr_point last);
void fr_zone_release(OwnedZone *owned, const fr_allocator *allocator);

static inline void empty_zone(OwnedZone *owned) {
    owned->zone.width = owned->zone.height = 0;
}

// The lowest count bits, for a count from 1 to 64.
static inline uint64_t low_bits(int count) {
    return UINT64_MAX >> (64 - count);
}

// The 64 bits of a row that start at any bit, even one before the word given. The word after that bit's must exist.
static inline uint64_t read_bits(const uint64_t *row, int first) {
    const uint64_t *word = row + (first >> 6);
    int shift = first & 63;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

// Sets bits in a row, likewise.
static inline void set_bits(uint64_t *row, int first, uint64_t bits) {
    uint64_t *word = row + (first >> 6);
    int shift = first & 63;
    uint64_t spill = bits >> 1 >> (63 - shift);
    word[0] |= bits << shift;
    if (spill) {
        word[1] |= spill;
    }
}

static inline int zone_stride(const fr_zone *zone) {
    return (zone->width + 63) >> 6;
}

static inline uint64_t *zone_row(const fr_zone *zone, int y) {
    return zone->words + (ptrdiff_t)(y - zone->top) * zone_stride(zone);
}

static inline bool zone_covers(const fr_zone *zone, fr_point cell) {
    return (unsigned)cell.x - (unsigned)zone->left < (unsigned)zone->width &&
           (unsigned)cell.y - (unsigned)zone->top < (unsigned)zone->height;
}

// The cell must lie in the zone's rectangle.
static inline bool zone_get(const fr_zone *zone, fr_point cell) {
    int column = cell.x - zone->left;
    return zone_row(zone, cell.y)[column >> 6] >> (column & 63) & 1;
}

// Likewise.
static inline void zone_set(const fr_zone *zone, fr_point cell) {
    int column = cell.x - zone->left;
    zone_row(zone, cell.y)[column >> 6] |= UINT64_C(1) << (column & 63);
}

// Likewise.
static inline void zone_unset(const fr_zone *zone, fr_point cell) {
    int column = cell.x - zone->left;
    zone_row(zone, cell.y)[column >> 6] &= ~(UINT64_C(1) << (column & 63));
}

// The 64 cells that start at one in a row of the rectangle. They overlap the rectangle, and are 0 outside it.
static inline uint64_t zone_bits(const fr_zone *zone, fr_point first) {
    const uint64_t *row = zone_row(zone, first.y);
    const int word = (first.x - zone->left) >> 6;
    const uint64_t pair[] = {word >= 0 ? row[word] : 0, word + 1 < zone_stride(zone) ? row[word + 1] : 0};
    return read_bits(pair, (first.x - zone->left) & 63);
}

#endif
