// Units, as ranges, influence and fog see them, and the board that knows who stands where.
//
// base.h has the rules on ownership, errors and threads.
#ifndef FRONTIER_UNIT_H
#define FRONTIER_UNIT_H

#include "grid.h"

FR_BEGIN_API

#define FR_MAX_TEAMS 8
#define FR_MAX_MOVE (1000000 * FR_COST_ONE)
// The most strength, damage or healing, and the largest weight of a layer.
#define FR_MAX_STRENGTH (1000 * FR_COST_ONE)

typedef struct fr_unit_type {
    const fr_profile *profile;  // its cost table and body; NULL: one cell, and terrain costs its default
    fr_cost move;               // 0, or 0.01 to FR_MAX_MOVE: write FR_COST(5), not 5
    int attack_min, attack_max; // as fr_unit_distance counts, both included
    bool fires_in_place;        // it attacks only from the cell where it starts its turn
    int vision;
    fr_cost strength, damage, healing; // 0 to FR_MAX_STRENGTH, in hundredths
    bool needs_sight; // it hits only what symmetric sight, of any radius, sees from a cell that it covers
} fr_unit_type;

typedef struct fr_unit {
    const fr_unit_type *type;
    int team;    // 0 to FR_MAX_TEAMS - 1
    fr_point at; // the top left cell of a large one
} fr_unit;

// Who is allied with whom. Two teams that share a group treat each other as their own, and all others are enemies, so
// an ally's ally may be an enemy. A plain value; zeroed, it has no groups.
typedef struct fr_allies {
    uint8_t of[FR_MAX_TEAMS]; // bit u of of[t] is set if teams t and u differ, and share a group
} fr_allies;

// Adds a group. FR_BAD_TEAM, or FR_BAD_ARGUMENT for NULL, changes nothing. O(count).
FR_API fr_status fr_allies_add(fr_allies *allies, const int *teams, size_t count);
// Whether two teams are one, or share a group. allies may be NULL. O(1).
FR_API bool fr_allied(const fr_allies *allies, int team, int other);
// Whose turn follows a team's, going round the teams that have units; after -1, the first of them. -1 if there are no
// units. O(count).
FR_API int fr_next_team(const fr_unit *units, size_t count, int team);

// FR_BAD_ATTACK_RANGE (negative, or the minimum above the maximum), FR_BAD_RADIUS (negative vision), FR_BAD_MOVE,
// FR_BAD_STRENGTH, or FR_BAD_ARGUMENT for NULL. O(1), from any thread.
FR_API fr_status fr_unit_type_check(const fr_unit_type *type);
// The same, then FR_BAD_TEAM, FR_OFF_MAP, FR_NOT_ON_HEXAGONS for a large unit, or FR_ON_BLOCKED_CELL where its own
// profile blocks its position.
FR_API fr_status fr_unit_check(const fr_grid *grid, const fr_unit *unit);
// By the grid's reach, from the nearest cell that a unit covers, so 0 under it. -1 off the map, or with no type. O(1).
FR_API int fr_unit_distance(const fr_grid *grid, const fr_unit *unit, fr_point cell);
// Whether a unit that has moved to from (or stayed, if that is its own cell) can hit target. False off the map, and
// for a type that would be refused. O(1), or O(distance) if it needs sight, from any thread.
FR_API bool fr_unit_can_hit(const fr_grid *grid, const fr_unit *unit, fr_point from, fr_point target);

typedef struct fr_board fr_board;

// An empty board. Takes 4 bytes a cell. FR_OUT_OF_MEMORY.
FR_API fr_status fr_board_create(const fr_grid *grid, fr_board **board);
// Accepts NULL.
FR_API void fr_board_destroy(fr_board *board);
// Replaces the units with a copy of these; their types are not copied, and must stay alive. If the units differ, a
// query under way on the board answers FR_BOARD_CHANGED. O(units). Fails as fr_unit_check does, or with
// FR_ON_OTHER_UNIT, FR_BAD_SIZE (past FR_MAX_UNITS) or FR_OUT_OF_MEMORY; the board is then unchanged, and culprit, if
// not NULL, has the unit's index.
FR_API fr_status fr_board_set(fr_board *board, const fr_unit *units, size_t count, size_t *culprit);
// Replaces the alliances with a copy of these, or for NULL with none. They outlast fr_board_set. If they differ, a
// query under way answers FR_BOARD_CHANGED. O(1).
FR_API void fr_board_set_allies(fr_board *board, const fr_allies *allies);
FR_API const fr_allies *fr_board_allies(const fr_board *board);
// Makes copy the board as it would be with the unit at position from moved to another, or for NULL lifted off. The
// units keep their order and alliances, and copy may be the board itself. O(units). Fails for the destination as
// fr_board_set does, or with FR_NO_UNIT, or FR_BAD_ARGUMENT for boards of different grids; copy is then unchanged.
FR_API fr_status fr_board_copy_moved(fr_board *copy, const fr_board *board, fr_point from, const fr_point *to);
// The board's own copy, in the order given, valid until the board next changes. count may be NULL. O(1).
FR_API const fr_unit *fr_board_units(const fr_board *board, size_t *count);
// The team of the unit that covers a cell, or -1. O(1).
FR_API int fr_board_team_at(const fr_board *board, fr_point cell);
// Whether a cell is at distance 1 from an enemy of the team, by the grid's reach: in its zone of control. O(1).
FR_API bool fr_board_controlled(const fr_board *board, int team, fr_point cell);

FR_END_API

#endif
