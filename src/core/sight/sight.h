// The state that the kinds of sight share.
#ifndef CORE_SIGHT_SIGHT_H
#define CORE_SIGHT_SIGHT_H

#include "core/grid.h"
#include "core/tactics/zone.h"

#include <frontier/sight.h>

#define QUADRANTS 4
// The results are laid out with the viewer's column at this bit of a word, so each row up to this depth is one word.
#define AXIS 31

// Slopes are fractions in fixed point, so that a row needs no division. They still compare exactly: two fractions that
// differ do so by at least 2^-29, and rounding moves one by at most 2^-34. Likewise, where a slope crosses a row is a
// whole number of 2^-15ths of a column or more from any cell's edge, or on it, and rounding moves it by at most 2^-21.
typedef int64_t Fixed;
#define FIXED_BITS 48
#define FIXED_ONE (INT64_C(1) << FIXED_BITS)
#define SLOPE_SLACK (FIXED_ONE >> 31)
#define COLUMN_SLACK (FIXED_ONE >> 18)

FR_INLINE int round_down(Fixed columns) {
    return (int)((columns + COLUMN_SLACK) >> FIXED_BITS);
}

FR_INLINE int round_up(Fixed columns) {
    return (int)((columns + FIXED_ONE - COLUMN_SLACK) >> FIXED_BITS);
}

// A quarter of the view, turned so that its rows are rows of bits: north and south read the map, east and west its
// transpose. Columns count from the viewer's.
typedef struct Quadrant {
    ptrdiff_t wall_step, lit_step; // in words, to the next row out
    int near_shift;                // the bit of column -AXIS
    int first_on_map, mirrored_last_on_map, last_depth;

    // The row at the sweep's depth.
    const uint64_t *walls;          // the word that holds column -AXIS
    uint64_t *lit;                  // the word that holds column 0
    int first, mirrored_last;       // the columns that are on the map and inside the shape
    uint64_t near_walls, near_gaps; // the word around the axis: what is opaque, and what a beam goes on through
} Quadrant;

// A wedge of light. Its high slope is kept mirrored (negated), so that one function serves both edges.
typedef struct Beam {
    Fixed low, mirrored_high;
    const Quadrant *quadrant;
} Beam;

// The beams at one depth, in all four quadrants, and those that have got through to the next.
typedef struct Sweep {
    Quadrant quadrants[QUADRANTS];
    int depth;
    const Beam *next, *end; // still to cross their row
    Beam *onward, *top;     // waiting for the next
} Sweep;

// On hexagons: a wedge of light that has yet to cross its row, and a ring of those.
typedef struct SextantBeam {
    int sextant, depth;
    fr_slope low, high;
} SextantBeam;

typedef struct Sextants {
    SextantBeam *beams;
    size_t first, count, capacity;
    fr_point centre;       // axial
    int depth, last_depth; // of the latest row, and of the radius
} Sextants;

struct fr_sight {
    const fr_grid *grid;
    fr_allocator allocator;
    uint64_t map_revision;
    fr_sight_query query;
    fr_status state; // FR_NOT_BEGUN, FR_RUNNING, or FR_OK once done
    fr_sight_counts counts;
    fr_point first, last; // the corners of the part of the map that is in reach

    // A cell is visible if either holds it. Columns is transposed, so that every quadrant lights whole words at once.
    OwnedZone rows, columns;
    uint64_t steps_in_rows; // how many had been taken when the columns were last added to the rows

    // For each depth, the farthest column inside the shape. Kept while the radius and the shape stay the same.
    int *extents;
    size_t extent_capacity;
    int extent_count, extent_radius;
    fr_shape extent_shape;

    // Shadowcasting. The two halves of beams take turns as the sweep's two lists.
    Sweep sweep;
    Fixed *reciprocals; // of each run that a slope can have
    size_t reciprocal_count;
    Beam *beams;
    size_t beam_capacity;

    Sextants sextants;

    // Bresenham: where the last line was aimed.
    fr_point target;

    fr_sight *spare; // NULL until it is needed
};

// A second sight, for the calls that must leave this one's view alone. FR_OUT_OF_MEMORY.
fr_status fr_sight_spare(fr_sight *sight, fr_sight **spare);

// Each takes up to that many steps, and is false once there is none left. With an event, it takes one and describes it.
bool fr_sight_symmetric(fr_sight *sight, uint64_t steps, fr_sight_event *event);
bool fr_sight_recursive(fr_sight *sight, uint64_t steps, fr_sight_event *event);
bool fr_sight_bresenham(fr_sight *sight, uint64_t steps, fr_sight_event *event);
bool fr_sight_sextants(fr_sight *sight, uint64_t steps, fr_sight_event *event);

// Aims one beam down each quadrant.
void fr_sight_begin_sweep(fr_sight *sight);
// Narrows a sweep that has just begun to the light that could reach a cell in its radius.
void fr_sight_aim_sweep(fr_sight *sight, fr_point cell);
// The same two on hexagons. The first is false if memory is short.
bool fr_sight_begin_sextants(fr_sight *sight);
void fr_sight_aim_sextants(fr_sight *sight, fr_point cell);
// Whether a cell of the map is within the radius of a query that has begun.
bool fr_sight_reaches(const fr_sight *sight, fr_point cell);
// Completes the event for a beam that crossed these columns.
void fr_sight_describe_row(const fr_sight *sight, const Beam *beam, int first, int last, fr_sight_event *event);
// The first wall strictly between the ends of a line. Adds the cells looked at to examined.
bool fr_sight_line_wall(const fr_grid *grid, fr_point from, fr_point to, fr_point *wall, int *examined);

// Whether symmetric sight, of any radius, sees one cell of the map from another. O(distance), and needs no memory.
bool fr_in_line_of_sight(const fr_grid *grid, fr_point from, fr_point to);

// How many rows out a shadowcaster's light has got.
static inline int fr_sight_depth(const fr_sight *sight) {
    return fr_is_hex(sight->grid->tiling) ? sight->sextants.depth : sight->sweep.depth;
}

static inline fr_point transposed(fr_point cell) {
    return (fr_point){cell.y, cell.x};
}

// The cell must be on the map, or next to it.
static inline bool is_opaque(const fr_grid *grid, fr_point cell) {
    return fr_plane_get(&grid->opaque.rows, cell.y, cell.x);
}

#endif
