// The shape of cells: neighbours, step lengths, distances and lines, on a board with no edges and nothing on it.
// Coordinates are within a million of 0. These need no grid, and are O(1) unless they say otherwise.
#ifndef FRONTIER_GEOMETRY_H
#define FRONTIER_GEOMETRY_H

#include "base.h"

FR_BEGIN_API

// Hexagons have pointy tops with every other row shifted right (R), or flat tops with every other column shifted down
// (Q). Cells are (x, y) on all of them, as in Tiled.
typedef enum fr_tiling {
    FR_TILING_SQUARE,
    FR_TILING_HEX_ODD_R,
    FR_TILING_HEX_EVEN_R,
    FR_TILING_HEX_ODD_Q,
    FR_TILING_HEX_EVEN_Q,
} fr_tiling;

// The length of a diagonal step between squares, if there are any. The square root of 2 is 1.414214.
typedef enum fr_diagonal { FR_DIAGONAL_NONE, FR_DIAGONAL_1, FR_DIAGONAL_1_5, FR_DIAGONAL_SQRT2 } fr_diagonal;

// How distance is measured between squares, for attacks, goals and zones of control: as |dx| + |dy|, as the larger of
// the two, or as the straight line rounded up.
typedef enum fr_reach { FR_REACH_DIAMOND, FR_REACH_SQUARE, FR_REACH_CIRCLE } fr_reach;

#define FR_MAX_NEIGHBOURS 8

// Writes a cell's 4, 6 or 8 neighbours in the order in which searches try them, and returns how many they are.
FR_API int fr_neighbours(fr_tiling tiling, fr_diagonal diagonal, fr_point cell, fr_point neighbours[FR_MAX_NEIGHBOURS]);
// FR_COST_ONE across a side, the diagonal's length across a corner, and FR_BLOCKED unless the cells are neighbours.
FR_API fr_cost fr_step_length(fr_tiling tiling, fr_diagonal diagonal, fr_point from, fr_point to);
// How many sides must be crossed between two cells.
FR_API int fr_distance(fr_tiling tiling, fr_point from, fr_point to);
// The distance of attacks, goals and zones of control. It is fr_distance for a diamond, and on hexagons.
FR_API int fr_reach_distance(fr_tiling tiling, fr_reach reach, fr_point from, fr_point to);
// Writes the first cells of the straight line between two cells, both included, and returns how many it has in all.
// On squares it is Bresenham's. A line between two cells of a map stays on that map. O(cells written).
FR_API size_t fr_line(fr_tiling tiling, fr_point from, fr_point to, fr_point *cells, size_t capacity);

// In axial coordinates a direction is the same offset from every hexagon. A square is its own axial coordinates.
FR_API fr_point fr_to_axial(fr_tiling tiling, fr_point cell);
FR_API fr_point fr_from_axial(fr_tiling tiling, fr_point axial);

FR_END_API

#endif
