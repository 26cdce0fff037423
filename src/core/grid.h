// Inside a grid. Per-cell arrays are flat, with a margin all round, so a neighbour is a fixed offset from an index.
#ifndef CORE_GRID_H
#define CORE_GRID_H

#include "core/arithmetic.h"
#include "core/journal.h"
#include "core/plane.h"
#include "core/pruning.h"
#include "frontier/passages.h"

typedef struct Preparation Preparation;

// The terrain of a position where a large body would lie over a wall, a barrier or the map's edge. It is never open.
enum { NO_ROOM = FR_MAX_TERRAINS };

struct fr_profile {
    fr_grid *grid; // NULL once the grid is gone
    fr_profile *next;
    fr_allocator allocator;
    fr_body body;
    uint16_t *cells; // the grid's own; for a large body, the dearest terrain under each position
    // By cell: a bit for each direction in which a step out of it is legal, and for each from which a step into it is.
    // They are one table until a barrier is one-way.
    uint8_t *moves, *moves_in;
    BitMap passable;
    BitMap irregular; // see irregular.c
    BitMap clear[2];  // the cells that a straight scan passes, backward and forward: regular, with no corner beside
    CostBounds costs; // of the passable terrains that are on the map
    int64_t open_cells;
    int64_t corners; // squares of four cells, of which just one is blocked
    int64_t irregular_cells;
    Preparation *preparation;
    uint64_t landmark_revision; // the grid's, when landmarks that a search may be using last changed
    uint64_t revision;          // the grid's, when this profile was made or last edited
    uint64_t first_revision;    // and when it was made, which tells it from an earlier one at the same address
    int own_count;
    fr_cost own[FR_MAX_TERRAINS]; // the costs that it was given
    fr_cost step[2][NO_ROOM + 1]; // by terrain: a straight step into it, and a diagonal one; 0 if blocked
    bool open[NO_ROOM + 1];
    int16_t rank[NO_ROOM + 1]; // by terrain: a small number that orders it as its cost does; 0 if blocked
    Journal journal;
};

typedef struct Barriers {
    BitPlane barred[DIRECTIONS]; // by rows: the cells whose step in that direction is barred. Made for the first one
    int count, one_way;
} Barriers;

// Two linked cells have an end each. The costs are of going to the other and of coming from it, or FR_BLOCKED.
typedef struct LinkEnd {
    uint32_t cell, other;
    fr_cost out, in;
} LinkEnd;

typedef struct Links {
    LinkEnd *ends; // in order of cell, and then of other
    size_t count, capacity;
    BitPlane cells; // by rows: those that have an end
    CostBounds costs;
    bool one_way; // some pair's two ways differ
} Links;

struct fr_grid {
    fr_allocator allocator;
    int width, height;
    uint32_t stride;     // indices from one row to the next
    uint64_t reciprocal; // of stride, in fixed point
    size_t size;         // how many indices there are, margin included
    ptrdiff_t offsets[DIRECTIONS];
    uint16_t *cells;
    BitMap opaque;
    fr_rules rules;
    fr_tiling tiling;
    Barriers barriers;
    Links links;
    Pruning pruning;
    DirectionSets direction_sets;
    uint64_t revision;     // grows with every edit, of the map or of a profile
    uint64_t map_revision; // what that was after the last edit of the cells, terrains, rules, barriers or links
    fr_profile *defaults;  // the first of the list of profiles
    int terrain_count;
    fr_terrain terrains[FR_MAX_TERRAINS];
    uint32_t terrain_cells[FR_MAX_TERRAINS]; // how many cells have each terrain
};

enum { RECIPROCAL_BITS = 41 };

FR_INLINE bool fr_on_grid(const fr_grid *grid, fr_point cell) {
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.y < (unsigned)grid->height;
}

FR_INLINE uint32_t fr_index_of(const fr_grid *grid, fr_point cell) {
    return (uint32_t)(cell.y + 1) * grid->stride + (uint32_t)(cell.x + 1);
}

FR_INLINE fr_point fr_point_of(const fr_grid *grid, uint32_t index) {
    const uint32_t row = (uint32_t)(index * grid->reciprocal >> RECIPROCAL_BITS);
    return (fr_point){(int)(index - row * grid->stride) - 1, (int)row - 1};
}

FR_INLINE const fr_profile *fr_profile_or_default(const fr_grid *grid, const fr_profile *profile) {
    return profile ? profile : grid->defaults;
}

// Whether a cell of the map, or of its margin, can be entered.
FR_INLINE bool fr_passable(const fr_profile *profile, fr_point cell) {
    return fr_plane_get(&profile->passable.rows, cell.y, cell.x);
}

// What a profile is.

FR_INLINE bool fr_is_even(const fr_profile *profile) {
    return profile->costs.least == profile->costs.most;
}

FR_INLINE bool fr_is_large(const fr_profile *profile) {
    return profile->body.size > 1;
}

FR_INLINE bool fr_meets_barriers(const fr_profile *profile) {
    return profile->grid->barriers.count > 0 && !profile->body.flies;
}

FR_INLINE bool fr_uses_links(const fr_profile *profile) {
    return profile->grid->links.count > 0 && !fr_is_large(profile);
}

// Every step can be taken back, and a link for the same cost.
FR_INLINE bool fr_is_reversible(const fr_profile *profile) {
    return !(fr_meets_barriers(profile) && profile->grid->barriers.one_way > 0) &&
           !(fr_uses_links(profile) && profile->grid->links.one_way);
}

// Its moves are those between squares, and follow from the walls alone.
FR_INLINE bool fr_is_plain(const fr_profile *profile) {
    return !fr_is_hex(profile->grid->tiling) && !fr_meets_barriers(profile) && !fr_uses_links(profile);
}

// Whether queries take it.
FR_INLINE fr_status fr_check_profile(const fr_grid *grid, const fr_profile *profile) {
    if (profile->grid != grid) {
        return FR_BAD_ARGUMENT;
    }
    return fr_is_large(profile) && fr_is_hex(grid->tiling) ? FR_NOT_ON_HEXAGONS : FR_OK;
}

// Diagonals count, and links do not.
fr_cost fr_dearest_terrain_step(const fr_profile *profile);
// The costs of all of its steps, links included. The divisor leaves out the length of a diagonal.
CostBounds fr_step_costs(const fr_profile *profile);

// The ends of the links on a cell, and how many they are. The grid has links. O(log links).
size_t fr_links_at(const Links *links, uint32_t cell, const LinkEnd **ends);

// The same for those that a profile uses, on any grid. O(1) where there are none.
FR_INLINE size_t fr_usable_links(const fr_profile *profile, fr_point cell, const LinkEnd **ends) {
    const fr_grid *grid = profile->grid;
    *ends = NULL;
    return fr_uses_links(profile) && fr_plane_get(&grid->links.cells, cell.y, cell.x)
               ? fr_links_at(&grid->links, fr_index_of(grid, cell), ends)
               : 0;
}

FR_INLINE void fr_note_map_edit(fr_grid *grid) {
    grid->map_revision = ++grid->revision;
}

FR_INLINE void fr_note_profile_edit(fr_profile *profile) {
    profile->revision = ++profile->grid->revision;
}

// Whether a profile that the grid had at that revision is still there. Neither this nor the next reads one that has
// been destroyed. O(profiles).
bool fr_has_profile(const fr_grid *grid, const fr_profile *profile, uint64_t revision);
// Whether the map, or a profile (NULL: the default), was edited after the grid had that revision, or is gone.
bool fr_edited_since(const fr_grid *grid, const fr_profile *profile, uint64_t revision);

bool fr_is_terrain_cost(fr_cost cost);

// Tells a profile that the cells from first to just before end have been edited, once its tables are up to date.
void fr_profile_note_change(fr_profile *profile, fr_point first, fr_point end, bool cheaper);
// A profile follows its grid through these. The first is for new terrains or rules, the second for one new cell.
void fr_profile_refresh(fr_profile *profile, bool rules_changed);
void fr_profile_repaint(fr_profile *profile, fr_point cell, int old_terrain, int new_terrain);
// Gives the moves into each cell a table of their own, unless they have one or need none. False if memory is short.
bool fr_profile_split_moves(fr_profile *profile);

// Each brings a profile's moves up to date after a change within a rectangle, from first to just before end: of the
// barriers, links, costs or rules, or a large body's terrain; of the walls of a small body; and of one such wall.
void fr_profile_update_around(fr_profile *profile, fr_point first, fr_point end);
void fr_profile_update_walls(fr_profile *profile, fr_point first, fr_point end);
void fr_profile_update_wall(fr_profile *profile, fr_point cell, bool open);
void fr_profile_find_irregular(fr_profile *profile, fr_point first, fr_point end);
// Whether the walls alone would let a step be taken between two passable cells.
bool fr_walls_allow(const fr_profile *profile, fr_point from, int direction);

// What painting many cells has changed: a rectangle, and how many of its cells lost and gained each terrain.
typedef struct Repaint {
    fr_point first, end;
    uint32_t removed[FR_MAX_TERRAINS], added[FR_MAX_TERRAINS];
} Repaint;

void fr_profile_repaint_many(fr_profile *profile, const Repaint *repaint);
// False if the terrains on both sides of it all have the same flag.
bool fr_repaint_may_change(const fr_grid *grid, const Repaint *repaint, const bool *flags);
// Sets the bit of each cell from first to just before end to flags[its terrain].
void fr_grid_fill_bits(const fr_grid *grid, BitMap *map, const bool *flags, fr_point first, fr_point end);

#endif
