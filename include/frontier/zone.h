// A zone is a set of cells, held as a rectangle of bits. Move zones, attack zones, fields of view and fog are all
// zones.
//
// A zone is a plain view: it owns nothing, and no function here allocates or fails. Any number of threads may read one.
#ifndef FRONTIER_ZONE_H
#define FRONTIER_ZONE_H

#include "base.h"

FR_BEGIN_API

// Each row starts a new word. The cell (left + i, top + j) is bit i % 64 of words[j * ((width + 63) / 64) + i / 64],
// and the spare bits of a row are 0. A zeroed fr_zone is empty.
typedef struct fr_zone {
    int left, top, width, height;
    uint64_t *words;
} fr_zone;

// How many words a rectangle needs.
FR_API size_t fr_zone_words(int width, int height);
// False for any cell outside the rectangle. O(1).
FR_API bool fr_zone_has(const fr_zone *zone, fr_point cell);
// O(words).
FR_API size_t fr_zone_count(const fr_zone *zone);
// Visits the cells in row order: start *cursor at 0, and call until it returns false. O(words + cells) in all.
FR_API bool fr_zone_next(const fr_zone *zone, size_t *cursor, fr_point *cell);
// Writes the first cells in that order, and returns how many there are in all. O(words + cells written).
FR_API size_t fr_zone_cells(const fr_zone *zone, fr_point *cells, size_t capacity);

// These write to the zone's words, and ignore what lies outside its rectangle. They are for zones of your own: the
// result of a query is const.

// O(words).
FR_API void fr_zone_clear(fr_zone *zone);
#if !defined(__cplusplus) && __STDC_VERSION__ >= 201112L
// C only warns of a lost const. Wiping a result is made an error.
#define fr_zone_clear(...) fr_zone_clear(_Generic((__VA_ARGS__), fr_zone * : (__VA_ARGS__)))
#endif
// O(1).
FR_API void fr_zone_add(fr_zone *zone, fr_point cell);
// Adds every cell of other. O(words of other).
FR_API void fr_zone_merge(fr_zone *zone, const fr_zone *other);

FR_END_API

#endif
