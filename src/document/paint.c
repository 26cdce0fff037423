// Painting. A shape is gathered as runs first and committed after, so that it is painted whole or not at all.
#include "document/check.h"
#include "document/document.h"
#include "document/text.h"

#include <stdlib.h>

enum { MAX_BRUSH = 64 };

typedef struct Painter {
    fr_document *document;
    const fr_grid *grid;
    uint16_t terrain;
    LIST(int) spared; // the cells of units that could not stand on the terrain, sorted
    Runs runs;
    bool failed;
    fr_error *error;
} Painter;

static int cell_key(int x, int y) {
    return y * FR_MAX_SIDE + x;
}

static int compare_keys(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static Painter start_painting(fr_document *document, int terrain, fr_error *error) {
    Painter painter = {.document = document,
                       .grid = document->live->grid,
                       .terrain = (uint16_t)terrain,
                       .failed = !fr_check_terrain_index(document, terrain, error),
                       .error = error};
    const State *state = &document->state;
    for (int i = 0; !painter.failed && i < count_of(state, PART_UNITS); i++) {
        const Unit *unit = &units_of(state)[i];
        if (!fr_state_admits(state, unit->type, terrain)) {
            painter.failed = !LIST_PUSH(&painter.spared, cell_key(unit->at.x, unit->at.y), error);
        }
    }
    if (painter.spared.items) {
        qsort(painter.spared.items, (size_t)painter.spared.count, sizeof(int), compare_keys);
    }
    return painter;
}

static bool is_spared(const Painter *painter, int x, int y) {
    const int key = cell_key(x, y);
    return painter->spared.items &&
           bsearch(&key, painter->spared.items, (size_t)painter->spared.count, sizeof key, compare_keys);
}

// Spans of one shape must not overlap.
static void paint_span(Painter *painter, int y, int left, int right) {
    const uint16_t *row = fr_grid_row(painter->grid, y);
    const int end = clamp(right, -1, fr_grid_width(painter->grid) - 1);
    for (int x = left > 0 ? left : 0; row && x <= end && !painter->failed; x++) {
        if (row[x] == painter->terrain || is_spared(painter, x, y)) {
            continue;
        }
        Run *last = painter->runs.count > 0 ? &painter->runs.items[painter->runs.count - 1] : NULL;
        if (last && last->y == y && last->x + last->length == x && last->before == row[x]) {
            last->length++;
        } else {
            const Run run = {(uint16_t)x, (uint16_t)y, 1, row[x], painter->terrain};
            painter->failed = !LIST_PUSH(&painter->runs, run, painter->error);
        }
    }
}

static bool finish_painting(Painter *painter) {
    free(painter->spared.items);
    if (painter->failed) {
        free(painter->runs.items);
        return false;
    }
    return fr_commit_runs(painter->document, &painter->runs, painter->error);
}

bool fr_document_paint(fr_document *document, fr_point cell, int terrain, fr_error *error) {
    if (!fr_check_terrain_index(document, terrain, error) || !fr_check_cell(document, cell, error)) {
        return false;
    }
    const int unit = fr_document_unit_at(document, cell);
    return (unit < 0 || fr_check_footing(&document->state, &units_of(&document->state)[unit], terrain, error)) &&
           fr_document_paint_rect(document, cell, cell, terrain, error);
}

bool fr_document_paint_rect(fr_document *document, fr_point a, fr_point b, int terrain, fr_error *error) {
    Painter painter = start_painting(document, terrain, error);
    const int bottom = clamp(a.y > b.y ? a.y : b.y, -1, FR_MAX_SIDE);
    for (int y = clamp(a.y < b.y ? a.y : b.y, 0, FR_MAX_SIDE); y <= bottom; y++) {
        paint_span(&painter, y, a.x < b.x ? a.x : b.x, a.x > b.x ? a.x : b.x);
    }
    return finish_painting(&painter);
}

// What a brush has covered of a row. Along a straight line that is always one stretch.
typedef struct Span {
    bool touched;
    int left, right;
} Span;

typedef struct Stroke {
    int size, height;
    int insets[MAX_BRUSH]; // how far each row of the round brush starts from the side of its square
    Span *rows;
} Stroke;

static void shape_brush(Stroke *stroke) {
    const int size = stroke->size;
    for (int row = 0; row < size; row++) {
        // In half cells from the centre. Taking a little off the radius makes a brush of 3 a cross, not a square.
        const int dy = 2 * row + 1 - size;
        int dx = size - 1;
        for (; dx > 1 && dx * dx + dy * dy > size * (size - 1); dx -= 2) {
            stroke->insets[row]++;
        }
    }
}

static void stamp_brush(const Stroke *stroke, fr_point centre) {
    const int corner = (stroke->size - 1) / 2;
    for (int row = 0; row < stroke->size; row++) {
        const int y = centre.y - corner + row;
        if (y >= 0 && y < stroke->height) {
            const int left = centre.x - corner + stroke->insets[row];
            const int right = centre.x - corner + stroke->size - 1 - stroke->insets[row];
            Span *span = &stroke->rows[y];
            span->left = span->touched && span->left < left ? span->left : left;
            span->right = span->touched && span->right > right ? span->right : right;
            span->touched = true;
        }
    }
}

// Takes one step across or down at a time, whichever keeps nearer the true line.
static void drag_brush(const Stroke *stroke, fr_point at, fr_point to) {
    const int64_t across = abs(to.x - at.x);
    const int64_t down = abs(to.y - at.y);
    stamp_brush(stroke, at);
    for (int64_t x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            at.x += to.x > at.x ? 1 : -1;
            x++;
        } else {
            at.y += to.y > at.y ? 1 : -1;
            y++;
        }
        stamp_brush(stroke, at);
    }
}

static fr_point within_reach(fr_point cell) {
    const int reach = 8 * FR_MAX_SIDE;
    return (fr_point){clamp(cell.x, -reach, reach), clamp(cell.y, -reach, reach)};
}

bool fr_document_paint_line(fr_document *document, fr_point from, fr_point to, int size, int terrain, fr_error *error) {
    if (size < 1 || size > MAX_BRUSH) {
        return FAIL(error, "a brush is 1 to %d cells wide, not %d", MAX_BRUSH, size);
    }
    Stroke stroke = {.size = size, .height = fr_grid_height(document->live->grid)};
    stroke.rows = calloc((size_t)stroke.height, sizeof *stroke.rows);
    if (!stroke.rows) {
        return FAIL_MEMORY(error);
    }
    shape_brush(&stroke);
    drag_brush(&stroke, within_reach(from), within_reach(to));
    Painter painter = start_painting(document, terrain, error);
    for (int y = 0; y < stroke.height; y++) {
        if (stroke.rows[y].touched) {
            paint_span(&painter, y, stroke.rows[y].left, stroke.rows[y].right);
        }
    }
    free(stroke.rows);
    return finish_painting(&painter);
}

typedef struct Flood {
    Painter painter;
    int old_terrain;
    fr_zone filled;
    LIST(fr_point) seeds;
} Flood;

static bool can_flood(const Flood *flood, fr_point cell) {
    return fr_grid_get(flood->painter.grid, cell) == flood->old_terrain && !fr_zone_has(&flood->filled, cell);
}

// One seed for each stretch of a row that the flood can enter.
static void seed_row(Flood *flood, int y, int left, int right) {
    bool inside = false;
    for (int x = left; x <= right && !flood->painter.failed; x++) {
        const fr_point cell = {x, y};
        const bool open = can_flood(flood, cell);
        if (open && !inside) {
            flood->painter.failed = !LIST_PUSH(&flood->seeds, cell, flood->painter.error);
        }
        inside = open;
    }
}

static void flood_row(Flood *flood, fr_point seed) {
    int left = seed.x;
    while (can_flood(flood, (fr_point){left - 1, seed.y})) {
        left--;
    }
    fr_point end = {left, seed.y};
    for (; can_flood(flood, end); end.x++) {
        fr_zone_add(&flood->filled, end);
    }
    paint_span(&flood->painter, seed.y, left, end.x - 1);
    seed_row(flood, seed.y - 1, left, end.x - 1);
    seed_row(flood, seed.y + 1, left, end.x - 1);
}

bool fr_document_fill(fr_document *document, fr_point cell, int terrain, fr_error *error) {
    if (!fr_check_cell(document, cell, error)) {
        return false;
    }
    const fr_grid *grid = document->live->grid;
    Flood flood = {.old_terrain = fr_grid_get(grid, cell),
                   .filled = {0, 0, fr_grid_width(grid), fr_grid_height(grid), NULL}};
    flood.filled.words = calloc(fr_zone_words(flood.filled.width, flood.filled.height), sizeof(uint64_t));
    if (!flood.filled.words) {
        return FAIL_MEMORY(error);
    }
    flood.painter = start_painting(document, terrain, error);
    seed_row(&flood, cell.y, cell.x, cell.x);
    while (flood.seeds.count > 0 && !flood.painter.failed) {
        flood_row(&flood, flood.seeds.items[--flood.seeds.count]);
    }
    free(flood.seeds.items);
    free(flood.filled.words);
    return finish_painting(&flood.painter);
}
