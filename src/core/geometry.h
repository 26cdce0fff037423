// All that depends on the shape of a cell: its neighbours, the length of a step, distances and lines.
//
// A hexagon's six neighbours are among the eight of the square at the same (x, y): the four straight ones, and two
// diagonals that depend on whether its row or column is shifted. So to a search, hexagons are a table of moves in which
// a diagonal has length 1, and every neighbour stays a fixed offset from an index.
#ifndef CORE_GEOMETRY_H
#define CORE_GEOMETRY_H

#include "core/arithmetic.h"
#include "core/compiler.h"
#include "frontier/geometry.h"

// In the order in which searches try them. Diagonal 4 + d lies between d and d + 1. A set of directions is bits.
enum { UP, RIGHT, DOWN, LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT, DIRECTIONS, NOWHERE = DIRECTIONS };
enum { STRAIGHT_DIRECTIONS = 0x0f, ALL_DIRECTIONS = 0xff };
static const int fr_dx[DIRECTIONS] = {0, 1, 0, -1, 1, 1, -1, -1};
static const int fr_dy[DIRECTIONS] = {-1, 0, 1, 0, -1, 1, 1, -1};

// For each set of directions, its members in order and their count.
typedef struct DirectionSets {
    uint8_t members[256][DIRECTIONS];
    uint8_t count[256];
} DirectionSets;

FR_INLINE fr_point fr_neighbour(fr_point cell, int direction) {
    return (fr_point){cell.x + fr_dx[direction], cell.y + fr_dy[direction]};
}

FR_INLINE fr_point fr_stepped(fr_point from, fr_point step, int count) {
    return (fr_point){from.x + count * step.x, from.y + count * step.y};
}

FR_INLINE int fr_opposite(int direction) {
    return direction ^ 2;
}

// Turns a direction clockwise by eighths of a circle.
FR_INLINE int fr_turned(int direction, int eighths) {
    static const int clockwise[] = {UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT};
    return clockwise[(2 * (direction % 4) + direction / 4 + eighths + DIRECTIONS) % DIRECTIONS];
}

// NOWHERE unless the second cell is one of the eight around the first.
int fr_direction_between(fr_point from, fr_point to);

FR_INLINE bool fr_is_hex(fr_tiling tiling) {
    return tiling != FR_TILING_SQUARE;
}

FR_INLINE bool fr_shifts_rows(fr_tiling hex) {
    return hex <= FR_TILING_HEX_EVEN_R;
}

// 1 if it is the even rows or columns that are shifted, and 0 if the odd ones.
FR_INLINE int fr_shifts_even(fr_tiling hex) {
    return hex == FR_TILING_HEX_EVEN_R || hex == FR_TILING_HEX_EVEN_Q;
}

FR_INLINE bool fr_is_shifted(fr_tiling hex, fr_point cell) {
    return ((fr_shifts_rows(hex) ? cell.y : cell.x) + fr_shifts_even(hex)) & 1;
}

// The directions in which a cell shares a side with another.
FR_INLINE unsigned fr_sides(fr_tiling tiling, fr_point cell) {
    if (!fr_is_hex(tiling)) {
        return STRAIGHT_DIRECTIONS;
    }
    const unsigned across = fr_shifts_rows(tiling) == fr_is_shifted(tiling, cell) ? 1U << UP_RIGHT : 1U << DOWN_LEFT;
    return STRAIGHT_DIRECTIONS | across | (fr_is_shifted(tiling, cell) ? 1U << DOWN_RIGHT : 1U << UP_LEFT);
}

// The directions of its neighbours.
FR_INLINE unsigned fr_directions(fr_tiling tiling, bool diagonals, fr_point cell) {
    return diagonals && !fr_is_hex(tiling) ? ALL_DIRECTIONS : fr_sides(tiling, cell);
}

// The cost of a step in a diagonal direction into a cell of that cost. Without diagonals, that of two straight steps.
fr_cost fr_diagonal_cost(fr_tiling tiling, fr_diagonal diagonal, fr_cost cost);

_Static_assert(-3 >> 1 == -2, "shifting right must round down");

// What a hexagon's axial coordinates fall short of its (x, y). It is the same whichever of the two is given.
FR_INLINE fr_point fr_shear(fr_tiling hex, fr_point cell) {
    const int even = fr_shifts_even(hex);
    return fr_shifts_rows(hex) ? (fr_point){(cell.y + even) >> 1, 0} : (fr_point){0, (cell.x + even) >> 1};
}

// fr_from_axial, for inner loops.
FR_INLINE fr_point fr_unsheared(fr_tiling tiling, fr_point axial) {
    const fr_point shear = fr_is_hex(tiling) ? fr_shear(tiling, axial) : (fr_point){0, 0};
    return (fr_point){axial.x + shear.x, axial.y + shear.y};
}

FR_INLINE fr_point fr_axial_offset(fr_tiling hex, fr_point from, fr_point to) {
    const fr_point before = fr_shear(hex, from);
    const fr_point after = fr_shear(hex, to);
    return (fr_point){to.x - after.x - (from.x - before.x), to.y - after.y - (from.y - before.y)};
}

FR_INLINE int fr_hex_distance(fr_tiling hex, fr_point from, fr_point to) {
    const fr_point offset = fr_axial_offset(hex, from, to);
    return (abs(offset.x) + abs(offset.y) + abs(offset.x + offset.y)) / 2;
}

// Of the square of cells that a unit covers at a position, the one nearest another cell.
FR_INLINE fr_point fr_nearest_covered(fr_point position, int size, fr_point cell) {
    return (fr_point){least(greatest(cell.x, position.x), position.x + size - 1),
                      least(greatest(cell.y, position.y), position.y + size - 1)};
}

// They are numbered in row order, from 0 to just before size * size.
FR_INLINE fr_point fr_covered_cell(fr_point position, int size, int number) {
    return (fr_point){position.x + number % size, position.y + number / size};
}

FR_INLINE bool fr_covers(fr_point position, int size, fr_point cell) {
    return (unsigned)cell.x - (unsigned)position.x < (unsigned)size &&
           (unsigned)cell.y - (unsigned)position.y < (unsigned)size;
}

// The square of the straight line between the centres of two cells of a map, where neighbours are 1 apart.
int fr_squared_distance(fr_tiling tiling, fr_point from, fr_point to);

// Cells of a row, both ends included.
typedef struct RowSpan {
    int first, last;
} RowSpan;

// How many rows lie between a unit at a position and row y, that row included.
FR_INLINE int fr_rows_apart(fr_point position, int size, int y) {
    return size == 1 ? abs(y - position.y) : abs(y - fr_nearest_covered(position, size, (fr_point){0, y}).y);
}

// The cells of row y within a distance, no less than fr_rows_apart, of a unit at a position. On hexagons its size is 1.
FR_INLINE RowSpan fr_span_within(fr_tiling tiling, fr_reach reach, fr_point position, int size, int distance, int y) {
    const int rows = fr_rows_apart(position, size, y);
    if (!fr_is_hex(tiling)) {
        const int columns = reach == FR_REACH_DIAMOND ? distance - rows
                            : reach == FR_REACH_SQUARE
                                ? distance
                                : (int)fr_square_root((int64_t)(distance - rows) * (distance + rows));
        return (RowSpan){position.x - columns, position.x + size - 1 + columns};
    }
    const bool shifted = fr_is_shifted(tiling, position);
    if (fr_shifts_rows(tiling)) {
        const int first = position.x - distance + (rows + shifted) / 2;
        return (RowSpan){first, first + 2 * distance - rows};
    }
    const int columns = least(distance, 2 * (distance - rows) + (shifted == (y > position.y)));
    return (RowSpan){position.x - columns, position.x + columns};
}

// Around a hexagon lie six sextants. A cell of one is depth steps ahead, and then column (0 to depth) steps across.
enum { SEXTANTS = 6 };

typedef struct SextantCell {
    int sextant, depth, column;
} SextantCell;

// These two are axial offsets.
FR_INLINE fr_point fr_sextant_ahead(int sextant) {
    static const fr_point clockwise[SEXTANTS] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    return clockwise[sextant % SEXTANTS];
}

FR_INLINE fr_point fr_sextant_across(int sextant) {
    return fr_sextant_ahead(sextant + 2);
}

fr_point fr_cell_of_sextant(fr_tiling hex, fr_point centre, SextantCell place);
// Where a cell lies as one sextant counts. It is outside that sextant unless its column is from 0 to its depth.
SextantCell fr_place_in_sextant(fr_tiling hex, fr_point centre, int sextant, fr_point cell);
// The same in the first sextant that holds it.
SextantCell fr_sextant_of(fr_tiling hex, fr_point centre, fr_point cell);
// The one or two hexagons that the line between two others crosses after that many steps: two where it runs between
// them.
int fr_hexes_on_line(fr_tiling hex, fr_point from, fr_point to, int steps, fr_point cells[2]);

// A walk along Bresenham's line.
typedef struct SquareLine {
    fr_point cell, step;
    int width, height, error;
} SquareLine;

FR_INLINE SquareLine fr_square_line(fr_point from, fr_point to) {
    const int width = abs(to.x - from.x);
    const int height = abs(to.y - from.y);
    return (SquareLine){from, {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1}, width, height, width - height};
}

FR_INLINE fr_point fr_square_line_next(SquareLine *line) {
    const int doubled = 2 * line->error;
    if (doubled > -line->height) {
        line->error -= line->height;
        line->cell.x += line->step.x;
    }
    if (doubled < line->width) {
        line->error += line->width;
        line->cell.y += line->step.y;
    }
    return line->cell;
}

#endif
