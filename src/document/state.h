// All that undo restores but the cells, as a small value whose large parts are shared and never change.
// An edit copies the state, replaces a part, and commits the copy; history keeps the old one.
#ifndef DOCUMENT_STATE_H
#define DOCUMENT_STATE_H

#include "frontier/document.h"

#include <stdatomic.h>

// An array with a count of its users. NULL is an empty one.
typedef struct Block {
    atomic_int users;
    int count;
    size_t bytes;
    max_align_t items[];
} Block;

typedef enum Part {
    PART_TERRAINS, // fr_terrain_def
    PART_TYPES,    // fr_unit_def, followed by their cost tables
    PART_UNITS,    // Unit
    PART_SOURCE,   // one Source, followed by its mapping and text
    PART_BARRIERS, // Passage, in the order that passages.h gives
    PART_LINKS,    // likewise
    PART_CAPTION,  // one Caption, unless both its texts are empty
    PART_FOG,      // the words of a zone, one part a team
    PART_COUNT = PART_FOG + FR_MAX_TEAMS
} Part;

typedef struct Unit {
    int type, team;
    fr_point at;
    bool moved;
} Unit;

typedef struct Source {
    fr_map_source described;
    fr_point origin;   // the source's own coordinates of the top left cell; not 0 in an infinite map
    uint64_t checksum; // of the cells as imported
    bool revised;      // it was imported by rules that version 1 of the format did not have
} Source;

typedef struct Caption {
    char title[FR_NAME_SIZE], note[FR_NOTE_SIZE];
} Caption;

typedef struct Marker {
    bool placed;
    fr_point at;
} Marker;

typedef struct State {
    Block *parts[PART_COUNT];
    fr_tiling tiling;
    fr_rules rules;
    bool zone_of_control;
    fr_allies allies;
    Marker markers[2];
    int turn;
    int to_move; // the team whose turn it is, or if that has no units, the next that has
} State;

// Terrain indices in row order, outside any grid.
typedef struct Cells {
    int width, height;
    uint16_t *terrains;
} Cells;

State fr_state_copy(const State *state);
void fr_state_release(State *state);
bool fr_state_equal(const State *a, const State *b);
// The bytes of the parts that it does not share with the other.
size_t fr_state_bytes_beyond(const State *state, const State *other);

// These replace a part, and leave it alone when memory runs out.

// Makes room for count items, of which as many as fit are the old ones and the rest zeroed. Returns them, or NULL.
void *fr_state_rewrite(State *state, Part part, int count, size_t item_size, fr_error *error);
bool fr_state_set_types(State *state, const fr_unit_def *types, int count, fr_error *error);
bool fr_state_set_source(State *state, const Source *source, fr_error *error);
bool fr_state_set_caption(State *state, const char *title, const char *note, fr_error *error);
void fr_state_clear(State *state, Part part);

// A zone that can be written, holding what the team has seen.
bool fr_state_rewrite_fog(State *state, int team, int width, int height, fr_zone *zone, fr_error *error);
fr_zone fr_state_fog(const State *state, int team, int width, int height);

static inline Part fog_part(int team) {
    return (Part)(PART_FOG + team);
}

static inline int count_of(const State *state, Part part) {
    return state->parts[part] ? state->parts[part]->count : 0;
}

static inline const void *items_of(const State *state, Part part) {
    static const max_align_t nothing;
    return state->parts[part] ? state->parts[part]->items : &nothing;
}

static inline const fr_terrain_def *terrains_of(const State *state) {
    return items_of(state, PART_TERRAINS);
}

static inline const fr_unit_def *types_of(const State *state) {
    return items_of(state, PART_TYPES);
}

static inline const Unit *units_of(const State *state) {
    return items_of(state, PART_UNITS);
}

static inline const Source *source_of(const State *state) {
    return state->parts[PART_SOURCE] ? items_of(state, PART_SOURCE) : NULL;
}

int fr_state_find_terrain(const State *state, const char *name);
int fr_state_find_type(const State *state, const char *name);
// Whether a unit of a type can stand on a terrain.
bool fr_state_admits(const State *state, int type, int terrain);

// A bit for each team that has units. O(units), as are the next three.
unsigned fr_state_teams(const State *state);
// Whose turn it would be, had those teams taken turns from the start.
int fr_state_team_by_turn(const State *state);
void fr_state_give_turn(State *state, int team);
// Whose turn it is, if teams have come or gone so that it is not that one's; else -1.
int fr_state_team_out_of_turn(const State *state);
// A bit for each pair of allied teams.
uint32_t fr_allied_pairs(const fr_allies *allies);

// Drops the rules that hexagons do not have.
void fr_state_set_tiling(State *state, fr_tiling tiling);

// Checks the size against the limit before it takes any memory. The cells start as terrain 0.
bool fr_cells_create(Cells *cells, int64_t width, int64_t height, fr_error *error);
bool fr_cells_from_grid(Cells *cells, const fr_grid *grid, fr_error *error);
void fr_cells_release(Cells *cells);
bool fr_cells_equal(const Cells *cells, const fr_grid *grid);

static inline uint16_t *cells_row(const Cells *cells, int y) {
    return cells->terrains + (size_t)y * (size_t)cells->width;
}

static inline bool cells_contain(const Cells *cells, fr_point cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < cells->width && cell.y < cells->height;
}

// Folds a row into a checksum, which starts at 0.
uint64_t fr_checksum_row(uint64_t checksum, const uint16_t *row, int width);

#endif
