#include "core/geometry.h"

int fr_direction_between(fr_point from, fr_point to) {
    int direction = 0;
    while (direction < DIRECTIONS && !fr_same_cell(fr_neighbour(from, direction), to)) {
        direction++;
    }
    return direction;
}

fr_cost fr_diagonal_cost(fr_tiling tiling, fr_diagonal diagonal, fr_cost cost) {
    static const fr_cost millionths[] = {2000000, 1000000, 1500000, 1414214};
    return fr_is_hex(tiling) ? cost : cost / FR_HUNDREDTH * millionths[diagonal];
}

static bool has_diagonals(fr_diagonal diagonal) {
    return diagonal >= FR_DIAGONAL_1 && diagonal <= FR_DIAGONAL_SQRT2;
}

int fr_neighbours(fr_tiling tiling, fr_diagonal diagonal, fr_point cell, fr_point neighbours[FR_MAX_NEIGHBOURS]) {
    int count = 0;
    for (unsigned left = fr_directions(tiling, has_diagonals(diagonal), cell); left != 0; left &= left - 1) {
        neighbours[count++] = fr_neighbour(cell, fr_lowest_bit(left));
    }
    return count;
}

fr_cost fr_step_length(fr_tiling tiling, fr_diagonal diagonal, fr_point from, fr_point to) {
    const int direction = fr_direction_between(from, to);
    if (!(fr_directions(tiling, has_diagonals(diagonal), from) >> direction & 1)) {
        return FR_BLOCKED;
    }
    return direction < UP_RIGHT ? FR_COST_ONE : fr_diagonal_cost(tiling, diagonal, FR_COST_ONE);
}

int fr_distance(fr_tiling tiling, fr_point from, fr_point to) {
    return fr_is_hex(tiling) ? fr_hex_distance(tiling, from, to) : abs(to.x - from.x) + abs(to.y - from.y);
}

int fr_reach_distance(fr_tiling tiling, fr_reach reach, fr_point from, fr_point to) {
    const int width = abs(to.x - from.x);
    const int height = abs(to.y - from.y);
    if (fr_is_hex(tiling) || reach == FR_REACH_DIAMOND || width + height == 0) {
        return fr_distance(tiling, from, to);
    }
    return reach == FR_REACH_SQUARE ? greatest(width, height)
                                    : (int)fr_square_root((int64_t)width * width + (int64_t)height * height - 1) + 1;
}

int fr_squared_distance(fr_tiling tiling, fr_point from, fr_point to) {
    const bool hex = fr_is_hex(tiling);
    const fr_point gap = hex ? fr_axial_offset(tiling, from, to) : (fr_point){to.x - from.x, to.y - from.y};
    return gap.x * gap.x + gap.y * gap.y + (hex ? gap.x * gap.y : 0);
}

fr_point fr_to_axial(fr_tiling tiling, fr_point cell) {
    return fr_is_hex(tiling) ? fr_axial_offset(tiling, (fr_point){0, 0}, cell) : cell;
}

fr_point fr_from_axial(fr_tiling tiling, fr_point axial) {
    return fr_unsheared(tiling, axial);
}

fr_point fr_cell_of_sextant(fr_tiling hex, fr_point centre, SextantCell place) {
    const fr_point axis = fr_stepped(fr_to_axial(hex, centre), fr_sextant_ahead(place.sextant), place.depth);
    return fr_from_axial(hex, fr_stepped(axis, fr_sextant_across(place.sextant), place.column));
}

// Ahead and across span an area of 1, so Cramer's rule needs no division.
SextantCell fr_place_in_sextant(fr_tiling hex, fr_point centre, int sextant, fr_point cell) {
    const fr_point offset = fr_axial_offset(hex, centre, cell);
    const fr_point ahead = fr_sextant_ahead(sextant);
    const fr_point across = fr_sextant_across(sextant);
    return (SextantCell){sextant, offset.x * across.y - offset.y * across.x, ahead.x * offset.y - ahead.y * offset.x};
}

SextantCell fr_sextant_of(fr_tiling hex, fr_point centre, fr_point cell) {
    SextantCell place = fr_place_in_sextant(hex, centre, 0, cell);
    while (place.column < 0 || place.column > place.depth) {
        place = fr_place_in_sextant(hex, centre, place.sextant + 1, cell);
    }
    return place;
}

int fr_hexes_on_line(fr_tiling hex, fr_point from, fr_point to, int steps, fr_point cells[2]) {
    const SextantCell end = fr_sextant_of(hex, from, to);
    const int64_t run = 2 * (int64_t)end.depth;
    const int64_t rise = 2 * (int64_t)steps * end.column + end.depth;
    const int column = (int)(rise / run);
    cells[0] = fr_cell_of_sextant(hex, from, (SextantCell){end.sextant, steps, column});
    cells[1] = fr_cell_of_sextant(hex, from, (SextantCell){end.sextant, steps, column - 1});
    return rise % run == 0 ? 2 : 1;
}

// Between two hexagons it takes one that is within the rectangle of its ends, and so on any map that holds those.
static fr_point hex_on_line(fr_tiling hex, fr_point from, fr_point to, int steps) {
    fr_point cells[2];
    const int count = fr_hexes_on_line(hex, from, to, steps, cells);
    const bool strays = (cells[0].x < from.x && cells[0].x < to.x) || (cells[0].x > from.x && cells[0].x > to.x) ||
                        (cells[0].y < from.y && cells[0].y < to.y) || (cells[0].y > from.y && cells[0].y > to.y);
    return cells[count == 2 && strays];
}

size_t fr_line(fr_tiling tiling, fr_point from, fr_point to, fr_point *cells, size_t capacity) {
    SquareLine line = fr_square_line(from, to);
    const int steps = fr_is_hex(tiling) ? fr_hex_distance(tiling, from, to) : greatest(line.width, line.height);
    for (int i = 0; i <= steps && (size_t)i < capacity; i++) {
        cells[i] = i == 0 ? from : fr_is_hex(tiling) ? hex_on_line(tiling, from, to, i) : fr_square_line_next(&line);
    }
    return (size_t)steps + 1;
}
