// One bit for each cell of a map, kept by rows and by columns, so that 64 cells in a line are read at once.
#ifndef CORE_PLANE_H
#define CORE_PLANE_H

#include "core/compiler.h"
#include "frontier/base.h"

// Lines -1 and one past the last exist, as do 64 positions before each line and 128 after it. All of these hold 0.
typedef struct BitPlane {
    uint64_t *words;
    size_t stride; // words from one line to the next
} BitPlane;

typedef struct BitMap {
    BitPlane rows;    // line y, position x
    BitPlane columns; // line x, position y
} BitMap;

bool fr_plane_create(BitPlane *plane, const fr_allocator *allocator, int lines, int length);
void fr_plane_set(BitPlane *plane, int line, int position, bool value);

bool fr_bitmap_create(BitMap *map, const fr_allocator *allocator, int width, int height);
void fr_bitmap_destroy(BitMap *map, const fr_allocator *allocator);
// Sets each cell's bit to flags[its terrain], from first to just before end, which lie on multiples of 64 or on the
// map's edge. cells has stride entries from one row to the next.
void fr_bitmap_fill(BitMap *map, fr_point first, fr_point end, const uint16_t *cells, size_t stride, const bool *flags);
// Copies 64 by 64 cells, or those of them before end, from the rows to the columns. The corner is on multiples of 64.
void fr_bitmap_mirror_block(BitMap *map, fr_point corner, fr_point end);
void fr_bitmap_set(BitMap *map, fr_point cell, bool value);

FR_INLINE const BitPlane *fr_plane_of(const BitMap *map, bool by_rows) {
    return by_rows ? &map->rows : &map->columns;
}

// Of the word that holds a position (from -64), in its bit position & 63.
FR_INLINE size_t fr_plane_index(const BitPlane *plane, int line, int position) {
    return (size_t)(line + 1) * plane->stride + ((unsigned)(position + 64) >> 6);
}

FR_INLINE uint64_t *fr_plane_word(const BitPlane *plane, int line, int position) {
    return plane->words + fr_plane_index(plane, line, position);
}

// 64 cells of a line; the lowest bit is the one at position, which is from -64 to the line's length.
FR_INLINE uint64_t fr_plane_read(const BitPlane *plane, int line, int position) {
    const uint64_t *word = fr_plane_word(plane, line, position);
    const unsigned shift = (unsigned)position & 63;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

FR_INLINE bool fr_plane_get(const BitPlane *plane, int line, int position) {
    return *fr_plane_word(plane, line, position) >> ((unsigned)position & 63) & 1;
}

#endif
