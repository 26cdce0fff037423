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

// The cursor counts the bits of the words.
FR_INLINE bool next_cell(const fr_zone *zone, size_t stride, size_t words, size_t *cursor, fr_point *cell) {
    for (size_t bit = *cursor; bit / 64 < words; bit = (bit | 63) + 1) {
        const size_t word = bit / 64;
        const uint64_t bits = zone->words[word] >> bit % 64;
        if (bits) {
            bit += (size_t)fr_lowest_bit(bits);
            *cursor = bit + 1;
            *cell = (fr_point){zone->left + (int)(word % stride * 64 + bit % 64), zone->top + (int)(word / stride)};
            return true;
        }
    }
    return false;
}

// Most zones are one word wide, and need no division.
bool fr_zone_next(const fr_zone *zone, size_t *cursor, fr_point *cell) {
    if (zone->width > 0 && zone->width <= 64 && zone->height > 0) {
        return next_cell(zone, 1, (size_t)zone->height, cursor, cell);
    }
    return next_cell(zone, ((size_t)zone->width + 63) / 64, fr_zone_words(zone->width, zone->height), cursor, cell);
}

size_t fr_zone_cells(const fr_zone *zone, fr_point *cells, size_t capacity) {
    const fr_zone copy = *zone; // which the compiler need not read again after each store
    const uint64_t *word = copy.words;
    size_t count = 0;
    for (int row = 0; row < copy.height; row++) {
        for (int column = 0; column < copy.width; column += 64, word++) {
            uint64_t bits = *word;
            for (; bits && count < capacity; bits &= bits - 1) {
                cells[count++] = (fr_point){copy.left + column + fr_lowest_bit(bits), copy.top + row};
            }
            count += bits ? (size_t)fr_count_bits(bits) : 0;
        }
    }
    return count;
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
