// Field of view by three algorithms, in exact arithmetic, and fog of war.
//
// Sight has a search's life cycle: begin, then an event at a time, a budget at a time, or the whole run. A step is one
// row of one beam, or for Bresenham one line. Shadowcasting is O(radius^2) and Bresenham O(radius^3), whatever
// the size of the map; a huge radius costs no more than the map; a repeated query allocates nothing.
//
// On hexagons the algorithm and the shape must be left at 0, or the query fails with FR_NOT_ON_HEXAGONS. Sight there is
// symmetric, and its radius is an fr_distance.
//
// base.h has the rules on ownership, errors and threads.
#ifndef FRONTIER_SIGHT_H
#define FRONTIER_SIGHT_H

#include "unit.h"
#include "zone.h"

FR_BEGIN_API

#define FR_DEFAULT_SIGHT_RADIUS 8

typedef enum fr_sight_algorithm {
    FR_SIGHT_SYMMETRIC, // Albert Ford's shadowcasting: two clear cells see each other, or neither does
    FR_SIGHT_RECURSIVE, // Björn Bergström's shadowcasting: a cell is seen if any part of it touches the beam
    FR_SIGHT_BRESENHAM, // a line to each cell
} fr_sight_algorithm;

typedef enum fr_shape { FR_SHAPE_CIRCLE, FR_SHAPE_DIAMOND, FR_SHAPE_SQUARE } fr_shape;

typedef struct fr_sight_query {
    fr_point viewer;
    int radius; // inclusive; 0 sees only the viewer's cell
    fr_sight_algorithm algorithm;
    fr_shape shape;
} fr_sight_query;

// Columns across for each row ahead: rise / run, with run above 0.
typedef struct fr_slope {
    int rise, run;
} fr_slope;

typedef enum fr_sight_event_kind {
    FR_SIGHT_ROW,  // a beam crossed the cells from first to last; none, if examined is 0
    FR_SIGHT_LINE, // a line went from first, the viewer, toward last
    FR_SIGHT_DONE,
} fr_sight_event_kind;

typedef struct fr_sight_event {
    fr_sight_event_kind kind;
    fr_point first, last;
    int examined; // cells looked at in this step
    // A row. Its cells are viewer + depth * ahead + column * across, and the beam lies between the two slopes.
    // On hexagons that sum is in axial coordinates, and first and last may be off the map.
    fr_point ahead, across;
    int depth;
    fr_slope low, high;
    int beams; // how many go on to the next row: 0 when it ends here, more than 1 when walls split it
    // A line.
    bool blocked;
    fr_point wall;
} fr_sight_event;

typedef struct fr_sight_counts {
    uint64_t steps, examined;
} fr_sight_counts;

typedef struct fr_sight fr_sight;

// Small at first; a query adds 2 bits for each cell within its radius. FR_OUT_OF_MEMORY.
FR_API fr_status fr_sight_create(const fr_grid *grid, fr_sight **sight);
// Accepts NULL.
FR_API void fr_sight_destroy(fr_sight *sight);

// FR_OFF_MAP, FR_BAD_RADIUS (negative), FR_BAD_ARGUMENT or FR_OUT_OF_MEMORY; nothing is visible after a failure. The
// viewer may stand in an opaque cell, such as smoke.
FR_API fr_status fr_sight_begin(fr_sight *sight, const fr_sight_query *query);
// FR_RUNNING with the next event, FR_SIGHT_DONE being the last; from then on FR_OK. This and the next two can fail
// with FR_NOT_BEGUN or FR_GRID_CHANGED.
FR_API fr_status fr_sight_next(fr_sight *sight, fr_sight_event *event);
// Takes up to that many steps untraced. FR_RUNNING, or FR_OK once done.
FR_API fr_status fr_sight_advance(fr_sight *sight, uint64_t steps);
FR_API fr_status fr_sight_run(fr_sight *sight);
// Begin and run in one call.
FR_API fr_status fr_sight_find(fr_sight *sight, const fr_sight_query *query);
// Whether the query would see one cell, following only the light that heads for it. Fails as fr_sight_begin does.
// The sight keeps its view, finished or not, and the first call adds the memory of a second. About O(distance).
FR_API fr_status fr_sight_test(fr_sight *sight, const fr_sight_query *query, fr_point cell, bool *visible);

// What has been seen so far. O(1).
FR_API bool fr_sight_sees(const fr_sight *sight, fr_point cell);
// The same as a zone, which belongs to the sight until it next changes. O(cells in the radius / 8), once.
FR_API const fr_zone *fr_sight_zone(fr_sight *sight);
FR_API fr_sight_counts fr_sight_progress(const fr_sight *sight);
// Whether a cell lies within the query's radius and shape, on squares. O(1); any thread.
FR_API bool fr_sight_in_radius(const fr_sight_query *query, fr_point cell);
// Which wall hides a cell from a finished query: false if it is visible, out of radius or off the map, and once the
// grid has been edited. O(distance).
FR_API bool fr_sight_blocker(const fr_sight *sight, fr_point cell, fr_point *wall);

// The cells of a shot or a throw: writes the first of them, both ends included, and returns how many there are in all,
// or 0 if an end is off the map. Whenever symmetric sight sees to, nothing between the ends is opaque, which fr_line
// does not promise. Otherwise it is fr_line's. O(distance); any thread.
FR_API size_t fr_shot(const fr_grid *grid, fr_point from, fr_point to, fr_point *cells, size_t capacity);

// One team's fog. Both zones are the caller's, usually the size of the map, so saving or undoing is copying words.
typedef struct fr_fog {
    fr_zone visible; // now: show everything
    fr_zone seen;    // ever: show the terrain only. It lies within visible's rectangle, or is zeroed to keep no memory
} fr_fog;

// A fog whose zones are empty and the size of the map. It may outlive the grid. 2 bits a cell. FR_OUT_OF_MEMORY.
FR_API fr_status fr_fog_create(const fr_grid *grid, fr_fog **fog);
// Only for one that fr_fog_create made. Accepts NULL.
FR_API void fr_fog_destroy(fr_fog *fog);

typedef struct fr_fog_query {
    const fr_unit *units; // those of the team look as far as their vision, from each cell that they cover
    size_t count;
    int team;
    fr_sight_algorithm algorithm;
    fr_shape shape;
    fr_allies allies; // the team's allies look too
} fr_fog_query;

// Replaces visible with what the team sees, and adds that to seen. One field of view a unit, and a pass over the words.
// The sight keeps its own view. Fails as fr_sight_begin does, or with FR_BAD_TEAM; seen is then unchanged and nothing
// is visible. FR_BAD_FOG, as for a zeroed fog, changes neither.
FR_API fr_status fr_fog_update(fr_sight *sight, const fr_fog_query *query, const fr_fog *fog);

FR_END_API

#endif
