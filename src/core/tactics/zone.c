#include "core/tactics/zone.h"

#include "core/compiler.h"
#include "core/memory.h"

#include <string.h>

size_t fr_zone_words(int width, int height) {
    return width > 0 && height > 0 ? (((size_t)width + 63) / 64) * (size_t)height : 0;
}

bool fr_zone_has(const fr_zone *zone, fr_point cell) {
    return zone_covers(zone, cell) && zone_get(zone, cell);
}

size_t fr_zone_count(const fr_zone *zone) {
    size_t words = fr_zone_words(zone->width, zone->height);
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += (size_t)fr_count_bits(zone->words[i]);
    }
    return count;
}

bool fr_zone_next(const fr_zone *zone, size_t *cursor, fr_point *cell) {
    size_t words = fr_zone_words(zone->width, zone->height);
    uint64_t unread = UINT64_MAX << (*cursor % 64);
    for (size_t i = *cursor / 64; i < words; i++, unread = UINT64_MAX) {
        uint64_t bits = zone->words[i] & unread;
        if (bits) {
            size_t stride = (size_t)zone_stride(zone);
            int bit = fr_lowest_bit(bits);
            *cell = (fr_point){zone->left + (int)(i % stride) * 64 + bit, zone->top + (int)(i / stride)};
            *cursor = i * 64 + (size_t)bit + 1;
            return true;
        }
    }
    return false;
}

size_t fr_zone_cells(const fr_zone *zone, fr_point *cells, size_t capacity) {
    size_t cursor = 0;
    size_t written = 0;
    while (written < capacity && fr_zone_next(zone, &cursor, &cells[written])) {
        written++;
    }
    return written < capacity ? written : fr_zone_count(zone);
}

void(fr_zone_clear)(fr_zone *zone) {
    size_t words = fr_zone_words(zone->width, zone->height);
    if (words > 0) {
        memset(zone->words, 0, words * sizeof *zone->words);
    }
}

void fr_zone_add(fr_zone *zone, fr_point cell) {
    if (zone_covers(zone, cell)) {
        zone_set(zone, cell);
    }
}

void fr_zone_merge(fr_zone *zone, const fr_zone *other) {
    int left = greatest(zone->left, other->left);
    int right = least(zone->left + zone->width, other->left + other->width);
    int bottom = least(zone->top + zone->height, other->top + other->height);
    for (int y = greatest(zone->top, other->top); y < bottom; y++) {
        for (int x = left; x < right;) {
            int column = x - other->left;
            int count = least(64 - (column & 63), right - x);
            uint64_t bits = zone_row(other, y)[column >> 6] >> (column & 63) & low_bits(count);
            set_bits(zone_row(zone, y), x - zone->left, bits);
            x += count;
        }
    }
}

bool fr_zone_reset(OwnedZone *owned, const fr_allocator *allocator, fr_point first, fr_point last) {
    int width = last.x - first.x + 1;
    int height = last.y - first.y + 1;
    size_t needed = fr_zone_words(width, height);
    uint64_t *words = fr_reserve(allocator, owned->zone.words, &owned->capacity, needed, sizeof *words);
    if (!words) {
        empty_zone(owned);
        return false;
    }
    owned->zone = (fr_zone){first.x, first.y, width, height, words};
    fr_zone_clear(&owned->zone);
    return true;
}

void fr_zone_release(OwnedZone *owned, const fr_allocator *allocator) {
    fr_release(allocator, owned->zone.words);
}
