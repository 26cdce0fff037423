// Where a profile lets a body stand and step. Hexagons, barriers and a body's size change these tables, so that a
// search need not know of them.
#include "core/grid.h"

#include <string.h>

// A diagonal step has two ways round, each through a side cell. A way is free if neither of its steps is barred.
FR_INLINE uint64_t corner_allows(fr_rules rules, uint64_t one_side, uint64_t one_free, uint64_t other_side,
                                 uint64_t other_free) {
    if (rules.diagonal == FR_DIAGONAL_NONE) {
        return 0;
    }
    if (rules.corners == FR_CORNERS_SQUEEZE) {
        return one_free | other_free;
    }
    const uint64_t one_open = one_side & one_free;
    const uint64_t other_open = other_side & other_free;
    return rules.corners == FR_CORNERS_STRICT ? one_open & other_open : one_open | other_open;
}

bool fr_walls_allow(const fr_profile *profile, fr_point from, int direction) {
    return fr_sides(profile->grid->tiling, from) >> direction & 1 ||
           corner_allows(profile->grid->rules, fr_passable(profile, fr_neighbour(from, fr_turned(direction, -1))), 1,
                         fr_passable(profile, fr_neighbour(from, fr_turned(direction, 1))), 1);
}

// Which of 64 positions in a row have no covered cell whose step is barred: the step in a direction or, inward, the one
// back from there.
static uint64_t unbarred(const fr_profile *profile, fr_point first, int direction, bool inward) {
    const fr_grid *grid = profile->grid;
    const BitPlane *plane = &grid->barriers.barred[inward ? fr_opposite(direction) : direction];
    first = inward ? fr_neighbour(first, direction) : first;
    uint64_t barred = 0;
    for (int y = first.y; y < least(first.y + profile->body.size, grid->height); y++) {
        for (int x = first.x; x < least(first.x + profile->body.size, grid->width); x++) {
            barred |= fr_plane_read(plane, y, x);
        }
    }
    return ~barred;
}

// The same for the way round that goes in one direction and then in another.
static uint64_t way_is_free(const fr_profile *profile, fr_point first, int one, int then, bool inward) {
    return unbarred(profile, first, one, inward) & unbarred(profile, fr_neighbour(first, one), then, inward);
}

// Which of 64 hexagons in a row have a side in a direction.
static uint64_t having_side(fr_tiling hex, fr_point first, int direction) {
    const uint64_t every_other = UINT64_C(0x5555555555555555);
    return (fr_sides(hex, first) >> direction & 1 ? every_other : 0) |
           (fr_sides(hex, fr_neighbour(first, RIGHT)) >> direction & 1 ? ~every_other : 0);
}

// legal says, by direction, where a position and its neighbour are both passable. On hexagons or among barriers, this
// keeps the steps that are allowed.
static void keep_allowed(const fr_profile *profile, fr_point first, bool inward, uint64_t legal[DIRECTIONS]) {
    const fr_grid *grid = profile->grid;
    const bool hex = fr_is_hex(grid->tiling);
    const bool barriers = fr_meets_barriers(profile);
    for (int d = 0; d < 4; d++) {
        const int e = (d + 1) % 4;
        if (hex) {
            legal[4 + d] &= having_side(grid->tiling, first, 4 + d);
        } else {
            legal[4 + d] &= corner_allows(grid->rules, legal[d], way_is_free(profile, first, d, e, inward), legal[e],
                                          way_is_free(profile, first, e, d, inward));
        }
    }
    for (int d = 0; barriers && d < (hex ? DIRECTIONS : UP_RIGHT); d++) {
        legal[d] &= unbarred(profile, first, d, inward);
    }
}

// Eight bits, as the lowest bits of eight bytes.
static uint64_t spread(uint64_t bits) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    return (((bits & 0xff) * ones & UINT64_C(0x8040201008040201)) + 0x7f * ones) >> 7 & ones;
}

// Works out the moves of up to 64 cells of a row, a direction at a time.
FR_INLINE void find_moves(fr_profile *profile, fr_point first, int count, bool walls_only, bool inward) {
    const BitPlane *rows = &profile->passable.rows;
    const uint64_t here = fr_plane_read(rows, first.y, first.x);
    uint64_t legal[DIRECTIONS];
    for (int d = 0; d < DIRECTIONS; d++) {
        legal[d] = here & fr_plane_read(rows, first.y + fr_dy[d], first.x + fr_dx[d]);
    }
    if (!walls_only) {
        keep_allowed(profile, first, inward, legal);
    } else {
        for (int d = 0; d < 4; d++) {
            legal[4 + d] &= corner_allows(profile->grid->rules, legal[d], UINT64_MAX, legal[(d + 1) % 4], UINT64_MAX);
        }
    }
    uint8_t moves[64];
    for (int x = 0; x < count; x += 8) {
        uint64_t bytes = 0;
        for (int d = 0; d < DIRECTIONS; d++) {
            bytes |= spread(legal[d] >> x) << d;
        }
        for (int i = 0; i < 8; i++) {
            moves[x + i] = (uint8_t)(bytes >> 8 * i);
        }
    }
    memcpy((inward ? profile->moves_in : profile->moves) + fr_index_of(profile->grid, first), moves, (size_t)count);
}

// A scan stops where a wall beside it has just ended or, if paths may cut corners, is about to. beside points at a word
// of the next line's open cells.
FR_INLINE uint64_t clear_beside(const uint64_t *beside, bool cuts, bool forward) {
    const uint64_t behind = beside[0] << 1 | beside[-1] >> 63;
    const uint64_t ahead = beside[0] >> 1 | beside[1] << 63;
    return cuts ? beside[0] | ~(forward ? ahead : behind) : (forward ? behind : ahead) | ~beside[0];
}

// Positions or lines, from first to just before end.
typedef struct Interval {
    int first, end;
} Interval;

// All of a map's planes by rows have one shape, as do those by columns.
FR_INLINE void find_clear_within(fr_profile *profile, bool by_rows, Interval lines, Interval positions) {
    const BitPlane open = *fr_plane_of(&profile->passable, by_rows);
    const uint64_t *irregular = fr_plane_of(&profile->irregular, by_rows)->words;
    const bool cuts = fr_cuts_corners(profile->grid->rules);
    for (int line = lines.first; line < lines.end; line++) {
        const uint64_t *last = fr_plane_word(&open, line, positions.end - 1);
        for (const uint64_t *word = fr_plane_word(&open, line, positions.first); word <= last; word++) {
            const ptrdiff_t index = word - open.words;
            const uint64_t regular = *word & ~irregular[index];
            FR_UNROLL
            for (int forward = 0; forward < 2; forward++) {
                fr_plane_of(&profile->clear[forward], by_rows)->words[index] =
                    regular & clear_beside(word - open.stride, cuts, forward) &
                    clear_beside(word + open.stride, cuts, forward);
            }
        }
    }
}

static bool has_only_walls(const fr_profile *profile) {
    return !fr_is_hex(profile->grid->tiling) && !fr_meets_barriers(profile);
}

FR_INLINE void find_moves_within(fr_profile *profile, Interval across, Interval down, bool walls_only, bool inward) {
    for (int y = down.first; y < down.end; y++) {
        for (int x = across.first; x < across.end; x += 64) {
            find_moves(profile, (fr_point){x, y}, least(across.end - x, 64), walls_only, inward);
        }
    }
}

static FR_APART void find_any_moves_within(fr_profile *profile, Interval across, Interval down, bool inward) {
    find_moves_within(profile, across, down, has_only_walls(profile), inward);
}

// Works out all that follows from the walls, the barriers and the rules, for a rectangle of the map.
static void find_ways_within(fr_profile *profile, Interval across, Interval down) {
    if (has_only_walls(profile)) {
        find_moves_within(profile, across, down, true, false);
    } else {
        find_any_moves_within(profile, across, down, false);
    }
    if (profile->moves_in != profile->moves) {
        find_any_moves_within(profile, across, down, true);
    }
    fr_profile_find_irregular(profile, (fr_point){across.first, down.first}, (fr_point){across.end, down.end});
    find_clear_within(profile, true, down, across);
    find_clear_within(profile, false, across, down);
}

// The same for a rectangle whose walls have changed, and so for the cells around it too.
static void find_ways_around(fr_profile *profile, fr_point first, fr_point end) {
    const fr_grid *grid = profile->grid;
    find_ways_within(profile, (Interval){first.x - (first.x > 0), end.x + (end.x < grid->width)},
                     (Interval){first.y - (first.y > 0), end.y + (end.y < grid->height)});
}

// The corners among the squares whose top left cells are first and the count - 1 to its right; count is below 64.
static int count_corners(const fr_profile *profile, fr_point first, int count) {
    const uint64_t top = fr_plane_read(&profile->passable.rows, first.y, first.x);
    const uint64_t bottom = fr_plane_read(&profile->passable.rows, first.y + 1, first.x);
    const uint64_t both = top & bottom;
    const uint64_t one = top ^ bottom;
    return fr_count_bits(((both & one >> 1) | (one & both >> 1)) & ((UINT64_C(1) << count) - 1));
}

// Those that a cell of the rectangle has a part in.
static int64_t count_corners_within(const fr_profile *profile, fr_point first, fr_point end) {
    int64_t corners = 0;
    for (int y = first.y - 1; y < end.y; y++) {
        for (int x = first.x - 1; x < end.x; x += 63) {
            corners += count_corners(profile, (fr_point){x, y}, end.x - x < 63 ? end.x - x : 63);
        }
    }
    return corners;
}

void fr_profile_update_walls(fr_profile *profile, fr_point first, fr_point end) {
    const fr_grid *grid = profile->grid;
    profile->corners -= count_corners_within(profile, first, end);
    fr_grid_fill_bits(grid, &profile->passable, profile->open, first, end);
    profile->corners += count_corners_within(profile, first, end);
    profile->open_cells = 0;
    for (int i = 0; i < grid->terrain_count; i++) {
        profile->open_cells += profile->open[i] ? grid->terrain_cells[i] : 0;
    }
    find_ways_around(profile, first, end);
}

void fr_profile_update_wall(fr_profile *profile, fr_point cell, bool open) {
    const fr_point end = {cell.x + 1, cell.y + 1};
    profile->corners -= count_corners_within(profile, cell, end);
    fr_bitmap_set(&profile->passable, cell, open);
    profile->corners += count_corners_within(profile, cell, end);
    profile->open_cells += open ? 1 : -1;
    find_ways_around(profile, cell, end);
}

// Whether a barrier of either kind lies between two of the cells under a position.
static bool straddles_barrier(const fr_profile *profile, fr_point position) {
    const BitPlane *barred = profile->grid->barriers.barred;
    const int size = profile->body.size;
    const uint64_t row = (UINT64_C(1) << size) - 1;
    uint64_t inside = 0;
    for (int y = position.y; y < position.y + size; y++) {
        inside |= fr_plane_read(&barred[RIGHT], y, position.x) | fr_plane_read(&barred[LEFT], y, position.x + 1);
    }
    inside &= row >> 1;
    for (int y = position.y + 1; y < position.y + size; y++) {
        inside |= fr_plane_read(&barred[DOWN], y - 1, position.x) | fr_plane_read(&barred[UP], y, position.x);
    }
    return (inside & row) != 0;
}

static uint16_t dearest_under(const fr_profile *profile, fr_point position) {
    const fr_grid *grid = profile->grid;
    const int size = profile->body.size;
    if (position.x + size > grid->width || position.y + size > grid->height ||
        (fr_meets_barriers(profile) && straddles_barrier(profile, position))) {
        return NO_ROOM;
    }
    uint16_t dearest = NO_ROOM;
    for (int y = position.y; y < position.y + size; y++) {
        const uint16_t *cells = grid->cells + fr_index_of(grid, (fr_point){position.x, y});
        for (int i = 0; i < size; i++) {
            if (!profile->open[cells[i]]) {
                return NO_ROOM;
            }
            dearest = profile->step[0][cells[i]] > profile->step[0][dearest] ? cells[i] : dearest;
        }
    }
    return dearest;
}

static void place_large_body(fr_profile *profile, fr_point first, fr_point end) {
    profile->corners -= count_corners_within(profile, first, end);
    for (fr_point at = first; at.y < end.y; at.y++) {
        for (at.x = first.x; at.x < end.x; at.x++) {
            const uint16_t terrain = dearest_under(profile, at);
            profile->cells[fr_index_of(profile->grid, at)] = terrain;
            if (profile->open[terrain] != fr_passable(profile, at)) {
                fr_bitmap_set(&profile->passable, at, profile->open[terrain]);
                profile->open_cells += profile->open[terrain] ? 1 : -1;
            }
        }
    }
    profile->corners += count_corners_within(profile, first, end);
}

void fr_profile_update_around(fr_profile *profile, fr_point first, fr_point end) {
    const int overhang = profile->body.size - 1;
    first = (fr_point){greatest(first.x - overhang, 0), greatest(first.y - overhang, 0)};
    if (fr_is_large(profile)) {
        place_large_body(profile, first, end);
    }
    find_ways_around(profile, first, end);
}
