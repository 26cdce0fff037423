#include "core/plane.h"

#include "core/memory.h"

bool fr_plane_create(BitPlane *plane, const fr_allocator *allocator, int lines, int length) {
    plane->stride = (size_t)(length + 63) / 64 + 3;
    plane->words = fr_allocate(allocator, (size_t)(lines + 2) * plane->stride, sizeof *plane->words);
    return plane->words != NULL;
}

bool fr_bitmap_create(BitMap *map, const fr_allocator *allocator, int width, int height) {
    return fr_plane_create(&map->rows, allocator, height, width) &&
           fr_plane_create(&map->columns, allocator, width, height);
}

void fr_bitmap_destroy(BitMap *map, const fr_allocator *allocator) {
    fr_release(allocator, map->rows.words);
    fr_release(allocator, map->columns.words);
}

// Mirrors 64 by 64 bits in the diagonal, by exchanging ever smaller squares.
static void transpose(uint64_t block[64]) {
    uint64_t mask = UINT32_MAX;
    for (int size = 32; size > 0; size /= 2, mask ^= mask << size) {
        for (int line = 0; line < 64; line = (line + size + 1) & ~size) {
            const uint64_t difference = (block[line] >> size ^ block[line + size]) & mask;
            block[line] ^= difference << size;
            block[line + size] ^= difference;
        }
    }
}

static int block_length(int start, int end) {
    return end - start < 64 ? end - start : 64;
}

static uint64_t pack(const uint16_t *cells, int count, const bool *flags) {
    uint64_t bits = 0;
    FR_UNROLL
    for (int i = count - 1; i >= 0; i--) {
        bits = 2 * bits + flags[cells[i]];
    }
    return bits;
}

void fr_bitmap_mirror_block(BitMap *map, fr_point corner, fr_point end) {
    uint64_t block[64] = {0};
    for (int i = 0; i < block_length(corner.y, end.y); i++) {
        block[i] = *fr_plane_word(&map->rows, corner.y + i, corner.x);
    }
    transpose(block);
    for (int i = 0; i < block_length(corner.x, end.x); i++) {
        *fr_plane_word(&map->columns, corner.x + i, corner.y) = block[i];
    }
}

void fr_bitmap_fill(BitMap *map, fr_point first, fr_point end, const uint16_t *cells, size_t stride,
                    const bool *flags) {
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x += 64) {
            *fr_plane_word(&map->rows, y, x) = pack(cells + (size_t)y * stride + x, block_length(x, end.x), flags);
        }
    }
    for (int y = first.y; y < end.y; y += 64) {
        for (int x = first.x; x < end.x; x += 64) {
            fr_bitmap_mirror_block(map, (fr_point){x, y}, end);
        }
    }
}

void fr_plane_set(BitPlane *plane, int line, int position, bool value) {
    uint64_t *word = fr_plane_word(plane, line, position);
    const uint64_t bit = UINT64_C(1) << (position & 63);
    *word = value ? *word | bit : *word & ~bit;
}

void fr_bitmap_set(BitMap *map, fr_point cell, bool value) {
    fr_plane_set(&map->rows, cell.y, cell.x, value);
    fr_plane_set(&map->columns, cell.x, cell.y, value);
}
