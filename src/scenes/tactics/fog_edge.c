#include "scenes/tactics/fog_edge.h"

#include "ui/grow.h"

#include <stdlib.h>

// A row's words, with an empty one at each end.
typedef struct Row {
    uint64_t words[FR_MAX_SIDE / 64 + 2];
} Row;

static void merge_row(Row *row, const fr_zone *zone, int y) {
    const size_t count = y >= 0 && y < zone->height ? fr_zone_words(zone->width, 1) : 0;
    for (size_t i = 0; i < count; i++) {
        row->words[i + 1] |= zone->words[(size_t)y * count + i];
    }
}

static Row explored_in_rows(const fr_zone *visible, const fr_zone *remembered, int top, int bottom) {
    Row row = {{0}};
    for (int y = top; y <= bottom; y++) {
        merge_row(&row, visible, y);
        merge_row(&row, remembered, y);
    }
    return row;
}

static bool add(FogEdge *edge, fr_point cell) {
    if (!GROW(edge->cells, edge->capacity, edge->count + 1)) {
        return false;
    }
    edge->cells[edge->count++] = cell;
    return true;
}

bool fog_edge_find(FogEdge *edge, const fr_grid *grid, const fr_zone *visible, const fr_zone *remembered) {
    const int width = fr_grid_width(grid);
    bool fits = true;
    edge->count = 0;
    for (int y = 0; y < fr_grid_height(grid); y++) {
        // A hexagon's neighbours are among the eight of a square.
        const Row around = explored_in_rows(visible, remembered, y - 1, y + 1);
        const Row own = explored_in_rows(visible, remembered, y, y);
        for (int left = 0; left < width; left += 64) {
            const uint64_t *at = &around.words[left / 64 + 1];
            uint64_t word = (at[-1] >> 63 | at[0] << 1 | at[0] | at[0] >> 1 | at[1] << 63) & ~own.words[left / 64 + 1];
            for (int x = left; word && x < width; x++, word >>= 1) {
                fits = fits && (!(word & 1) || add(edge, (fr_point){x, y}));
            }
        }
    }
    fr_link link;
    for (size_t cursor = 0; fr_grid_next_link(grid, &cursor, &link);) {
        const bool knows_from = fr_zone_has(visible, link.from) || fr_zone_has(remembered, link.from);
        const bool knows_to = fr_zone_has(visible, link.to) || fr_zone_has(remembered, link.to);
        fits = fits && (knows_from == knows_to || add(edge, knows_from ? link.to : link.from));
    }
    return fits;
}

void fog_edge_free(FogEdge *edge) {
    free(edge->cells);
    *edge = (FogEdge){0};
}
