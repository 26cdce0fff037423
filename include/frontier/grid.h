// A grid of terrains, the rules for moving over it, and cost profiles for unit types.
// A step costs the entered cell's cost times the step's length. base.h has the rules that all functions share.
#ifndef FRONTIER_GRID_H
#define FRONTIER_GRID_H

#include "geometry.h"
#include "zone.h"

FR_BEGIN_API

// A diagonal step needs both of the cells beside it passable, at least one, or neither.
typedef enum fr_corners { FR_CORNERS_STRICT, FR_CORNERS_CUT, FR_CORNERS_SQUEEZE } fr_corners;

typedef struct fr_rules {
    fr_diagonal diagonal;
    fr_corners corners;
    fr_reach reach;
} fr_rules;

typedef struct fr_terrain {
    fr_cost cost; // to enter: 0.01 to 1000 in hundredths, or FR_BLOCKED
    bool opaque;
} fr_terrain;

typedef struct fr_grid_desc {
    int width, height;
    const fr_terrain *terrains; // NULL: terrain 0 is ground of cost 1, terrain 1 a wall
    int terrain_count;          // 0 if terrains is NULL
    const uint16_t *cells;      // width * height terrain indices in row order; NULL: all 0
    fr_rules rules;
    fr_allocator allocator; // also serves everything made from this grid
    fr_tiling tiling;       // like its size, it lasts as long as the grid
} fr_grid_desc;

typedef struct fr_grid fr_grid;

// O(cells), and 4.5 bytes for each. Fails with FR_BAD_SIZE, FR_BAD_COST, FR_BAD_TERRAIN, FR_NOT_ON_HEXAGONS for
// diagonals or a reach, or FR_BAD_ARGUMENT for unknown rules or an unknown tiling.
FR_API fr_status fr_grid_create(const fr_grid_desc *desc, fr_grid **grid);
FR_API void fr_grid_destroy(fr_grid *grid);

FR_API int fr_grid_width(const fr_grid *grid);
FR_API int fr_grid_height(const fr_grid *grid);
FR_API bool fr_grid_contains(const fr_grid *grid, fr_point cell);
// The terrain index of a cell, or -1 off the map.
FR_API int fr_grid_get(const fr_grid *grid, fr_point cell);
// The terrain indices of one row, valid while the grid lives; NULL off the map.
FR_API const uint16_t *fr_grid_row(const fr_grid *grid, int y);
// The table of terrains, valid while the grid lives. count may be NULL.
FR_API const fr_terrain *fr_grid_terrains(const fr_grid *grid, int *count);
FR_API fr_rules fr_grid_rules(const fr_grid *grid);
FR_API fr_tiling fr_grid_tiling(const fr_grid *grid);
// Grows with every edit that changes something, in the grid or in any of its profiles.
FR_API uint64_t fr_grid_revision(const fr_grid *grid);

// These edits never allocate, and a refused one changes nothing. A search that was under way answers FR_GRID_CHANGED.

// Paints one cell. O(profiles). Fails with FR_OFF_MAP or FR_BAD_TERRAIN.
FR_API fr_status fr_grid_set(fr_grid *grid, fr_point cell, int terrain);
// Paints a zone's cells, far faster than one by one: all with terrains[0] if count is 1, and otherwise each with its
// own, in row order. O(cells of the zone's rectangle) a profile at most. Fails with FR_OFF_MAP unless that rectangle
// lies on the map, FR_BAD_TERRAIN, or FR_BAD_ARGUMENT for any other count.
FR_API fr_status fr_grid_set_zone(fr_grid *grid, const fr_zone *zone, const uint16_t *terrains, size_t count);
// Replaces the table of terrains. O(terrains) a profile, or O(cells) if that changes which cells block movement or
// sight, or which terrains cost the same. Fails with FR_BAD_COST, or FR_BAD_TERRAIN if a cell's terrain would be gone.
FR_API fr_status fr_grid_set_terrains(fr_grid *grid, const fr_terrain *terrains, int count);
// O(cells) a profile, if diagonals or corners change. Fails with FR_BAD_ARGUMENT or FR_NOT_ON_HEXAGONS.
FR_API fr_status fr_grid_set_rules(fr_grid *grid, fr_rules rules);

// A cost table of its own over a grid, with what is precomputed for it. Edits of the grid keep it up to date.
typedef struct fr_profile fr_profile;

#define FR_MAX_BODY_SIZE 4

// What else a profile knows of those who move by it. A large one covers size by size cells. Its position is the top
// left one, and its paths, fields and move zones are made of positions. Entering a position costs its dearest cell.
typedef struct fr_body {
    int size;   // 1 to FR_MAX_BODY_SIZE; 0 means 1
    bool flies; // it ignores barriers
} fr_body;

// costs[i] is the cost of terrain i; terrains past count cost their default. O(cells), and 2 bytes for each.
// Fails with FR_BAD_COST, or FR_BAD_TERRAIN for a count out of range.
FR_API fr_status fr_profile_create(fr_grid *grid, const fr_cost *costs, int count, fr_profile **profile);
// The same for a body, which it keeps for life. A large one takes 2 more bytes a cell, and on hexagons every query
// refuses it with FR_NOT_ON_HEXAGONS. Also fails with FR_BAD_BODY.
FR_API fr_status fr_profile_create_for(fr_grid *grid, fr_body body, const fr_cost *costs, int count,
                                       fr_profile **profile);
// Its size is at least 1. Accepts NULL, for the default profile.
FR_API fr_body fr_profile_body(const fr_profile *profile);
// An edit that ends only the searches under way on this profile, so it needs the grid alone. It has the cost of
// fr_grid_set_terrains and the errors of fr_profile_create.
FR_API fr_status fr_profile_set_costs(fr_profile *profile, const fr_cost *costs, int count);
// Needs the grid alone. A search under way on the profile answers FR_GRID_CHANGED.
FR_API void fr_profile_destroy(fr_profile *profile);

// The cost of entering a cell (for a large body, that position), by a profile or (NULL) by default. FR_BLOCKED off the
// map, and for another grid's profile.
FR_API fr_cost fr_grid_cost(const fr_grid *grid, const fr_profile *profile, fr_point cell);

FR_END_API

#endif
