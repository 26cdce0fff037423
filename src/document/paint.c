// Painting. A shape is gathered as a zone first and committed after, so that it is painted whole or not at all.
#include "core/tactics/zone.h"
#include "document/document.h"
#include "document/footprint.h"
#include "document/text.h"

#include <stdlib.h>

enum { MAX_BRUSH = 64 };

// Adds the cells of row y from first to last, which lie in the rectangle unless first is past last.
static void add_span(const fr_zone *zone, int y, int first, int last) {
    uint64_t *row = zone_row(zone, y);
    for (; last - first >= 64; first += 64) {
        set_bits(row, first - zone->left, UINT64_MAX);
    }
    if (first <= last) {
        set_bits(row, first - zone->left, low_bits(last - first + 1));
    }
}

// Paints a shape, but for the cells of units that could not stand on the terrain, and frees it.
static bool paint_zone(fr_document *document, fr_zone shape, int terrain, fr_error *error) {
    const State *state = &document->state;
    for (int i = 0; i < count_of(state, PART_UNITS); i++) {
        const Unit *unit = &units_of(state)[i];
        for (int j = 0; j < footprint_area(state, unit); j++) {
            const fr_point cell = footprint_cell(state, unit, j);
            if (zone_covers(&shape, cell) && !fr_state_admits(state, unit->type, terrain)) {
                const int column = cell.x - shape.left;
                zone_row(&shape, cell.y)[column / 64] &= ~(UINT64_C(1) << column % 64);
            }
        }
    }
    Patch patch;
    const bool painted = fr_patch_for_paint(&patch, document->live->grid, shape, (uint16_t)terrain, error) &&
                         fr_commit_patch(document, &patch, error);
    fr_patch_release(&patch);
    return painted;
}

bool fr_document_paint(fr_document *document, fr_point cell, int terrain, fr_error *error) {
    if (!fr_check_terrain_index(document, terrain, error) || !fr_check_cell(document, cell, error)) {
        return false;
    }
    const int unit = fr_document_unit_at(document, cell);
    return (unit < 0 ||
            fr_check_terrain_beneath(&document->state, &units_of(&document->state)[unit], terrain, error)) &&
           fr_document_paint_rect(document, cell, cell, terrain, error);
}

// An empty zone over two cells and a margin around them.
static bool create_shape(const fr_document *document, fr_point a, fr_point b, int margin, fr_zone *shape,
                         fr_error *error) {
    return fr_create_zone_on(document->live->grid, (fr_point){least(a.x, b.x) - margin, least(a.y, b.y) - margin},
                             (fr_point){greatest(a.x, b.x) + margin, greatest(a.y, b.y) + margin}, shape, error);
}

bool fr_document_paint_rect(fr_document *document, fr_point a, fr_point b, int terrain, fr_error *error) {
    fr_zone shape;
    if (!fr_check_terrain_index(document, terrain, error) || !create_shape(document, a, b, 0, &shape, error)) {
        return false;
    }
    for (int y = shape.top; y < shape.top + shape.height; y++) {
        add_span(&shape, y, shape.left, shape.left + shape.width - 1);
    }
    return paint_zone(document, shape, terrain, error);
}

typedef struct RoundBrush {
    int size;
    int insets[MAX_BRUSH]; // how far each row starts from the side of the brush's square
} RoundBrush;

static RoundBrush round_brush(int size) {
    RoundBrush brush = {.size = size};
    for (int row = 0; row < size; row++) {
        // In half cells from the centre. Taking a little off the radius makes a brush of 3 a cross, not a square.
        const int dy = 2 * row + 1 - size;
        for (int dx = size - 1; dx > 1 && dx * dx + dy * dy > size * (size - 1); dx -= 2) {
            brush.insets[row]++;
        }
    }
    return brush;
}

static void stamp_brush(fr_zone *shape, const RoundBrush *brush, fr_point centre) {
    const fr_point corner = {centre.x - (brush->size - 1) / 2, centre.y - (brush->size - 1) / 2};
    const int end = least(corner.y + brush->size, shape->top + shape->height);
    for (int y = greatest(corner.y, shape->top); y < end; y++) {
        const int inset = brush->insets[y - corner.y];
        add_span(shape, y, greatest(corner.x + inset, shape->left),
                 least(corner.x + brush->size - inset, shape->left + shape->width) - 1);
    }
}

// Takes one step across or down at a time, whichever keeps nearer the true line.
static void drag_brush(fr_zone *shape, const RoundBrush *brush, fr_point at, fr_point to) {
    const int64_t across = abs(to.x - at.x);
    const int64_t down = abs(to.y - at.y);
    stamp_brush(shape, brush, at);
    for (int64_t x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            at.x += to.x > at.x ? 1 : -1;
            x++;
        } else {
            at.y += to.y > at.y ? 1 : -1;
            y++;
        }
        stamp_brush(shape, brush, at);
    }
}

static fr_point within_reach(fr_point cell) {
    const int reach = 8 * FR_MAX_SIDE;
    return (fr_point){greatest(-reach, least(cell.x, reach)), greatest(-reach, least(cell.y, reach))};
}

bool fr_document_paint_line(fr_document *document, fr_point from, fr_point to, int size, int terrain, fr_error *error) {
    if (size < 1 || size > MAX_BRUSH) {
        return FAIL(error, "a brush is 1 to %d cells wide, not %d", MAX_BRUSH, size);
    }
    from = within_reach(from);
    to = within_reach(to);
    fr_zone shape;
    if (!fr_check_terrain_index(document, terrain, error) ||
        !create_shape(document, from, to, size / 2, &shape, error)) {
        return false;
    }
    const RoundBrush brush = round_brush(size);
    drag_brush(&shape, &brush, from, to);
    return paint_zone(document, shape, terrain, error);
}

bool fr_document_fill(fr_document *document, fr_point cell, int terrain, fr_error *error) {
    fr_zone region;
    return fr_check_cell(document, cell, error) && fr_check_terrain_index(document, terrain, error) &&
           fr_flood_fill(document->live->grid, cell, &region, error) && paint_zone(document, region, terrain, error);
}
