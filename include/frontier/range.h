// Where a unit can go, what it can hit, and where a team is in danger.
//
// A range is Dijkstra's search stopped at the unit's move points. Enemies block; allies can be passed but not stopped
// on. Time is O(cells reached + the rectangle round the attack zone), and a repeated query allocates nothing.
// A long attack adds O(rows of the move zone * range * width / 64), and needs_sight up to a field of view a position.
//
// base.h has the rules on ownership, errors and threads. A query's board and profile are kept, not copied: they must
// stay alive until the query has finished, and a change of either ends it. Any number of queries may share them.
#ifndef FRONTIER_RANGE_H
#define FRONTIER_RANGE_H

#include "search.h"
#include "unit.h"
#include "zone.h"

FR_BEGIN_API

typedef struct fr_range_query {
    fr_unit unit;          // it need not be on the board
    const fr_board *board; // NULL: the unit is alone
    bool zone_of_control;  // entering a cell at distance 1 from an enemy ends the move
    fr_queue queue;
} fr_range_query;

// Begins a range on a plain search, to step, slice or copy like any other. The cells that it settles are the move zone
// and the allies on the way. Fails as fr_unit_check does, or with FR_ON_OTHER_UNIT (an enemy holds the unit's cell),
// FR_BAD_ARGUMENT (a board or profile of another grid) or FR_OUT_OF_MEMORY.
FR_API fr_status fr_search_begin_range(fr_search *search, const fr_range_query *query);

typedef struct fr_range fr_range;

// Holds a search, and costs what fr_search_create does. FR_OUT_OF_MEMORY.
FR_API fr_status fr_range_create(const fr_grid *grid, fr_range **range);
// Accepts NULL.
FR_API void fr_range_destroy(fr_range *range);
// Finds both zones. Fails as fr_search_begin_range does, and then leaves them empty.
FR_API fr_status fr_range_find(fr_range *range, const fr_range_query *query);
// The same in slices: FR_RUNNING until the zones are ready, then FR_OK. Line of fire uses the budget too. FR_NOT_BEGUN,
// FR_GRID_CHANGED, FR_BOARD_CHANGED.
FR_API fr_status fr_range_begin(fr_range *range, const fr_range_query *query);
FR_API fr_status fr_range_advance(fr_range *range, uint64_t expansions);

// The results belong to the range, until its next query. They are O(1) unless they say otherwise.

// The positions where the unit can stop, its own included.
FR_API const fr_zone *fr_range_moves(const fr_range *range);
// The cells that it can hit this turn. They overlap the move zone.
FR_API const fr_zone *fr_range_attacks(const fr_range *range);
// The cost of a cell of the move zone; FR_BLOCKED elsewhere.
FR_API fr_cost fr_range_cost(const fr_range *range, fr_point cell);
// The way to a cell, valid until the next call; FR_UNREACHABLE as the outcome outside the move zone. O(length).
// FR_OUT_OF_MEMORY.
FR_API fr_status fr_range_route(fr_range *range, fr_point cell, fr_path *path);

// The positions of the move zone from which it can hit a target, which is a cell (size 0 or 1), or any cell of a large
// unit at that position. Writes the cheapest first, equals in row order, and returns how many there are in all: 0 for a
// target that a danger query would refuse. Takes an fr_unit_can_hit for each position in a row within range, on the
// grid as it is now, and O(log capacity) for each that hits.
FR_API size_t fr_range_firing_positions(const fr_range *range, fr_point target, int size, fr_point *positions,
                                        size_t capacity);

// The range's own search, for looking inside (search.h): it also knows the cells where allies stand. It stays
// the range's: beginning it or copying into it fails with FR_BAD_ARGUMENT, and destroying it does nothing.
FR_API fr_search *fr_range_search(fr_range *range);

// Under fog a route is planned on a board of the known units, and walked on the board of all. Returns the index of the
// route's cell where the unit ends up: before a hidden enemy or in its zone of control, and never on an ally.
// O(length); any thread.
FR_API size_t fr_range_walk(const fr_range_query *query, const fr_path *route);

// For each cell, how many of a team's enemies could hit it on their turn.
typedef struct fr_danger fr_danger;

typedef struct fr_danger_query {
    const fr_board *board;
    int team; // the one in danger
    bool zone_of_control;
    // NULL, or a unit of the team that is about to move. It is lifted off the board, since it will not be there to
    // block, so no count is below what the unit meets on that cell. fr_board_copy_moved gives one move's exact counts.
    const fr_unit *lifted;
    // NULL, or a cell: only the enemies that can hit it are counted, and those too far away are not searched. With a
    // size above 1 it is the position of a large unit, any of whose cells may be hit.
    const fr_point *target;
    int target_size;
} fr_danger_query;

// Holds a range and 1 byte for every 64 cells. A query adds 2 bytes for each cell near an enemy, 8 a unit, and a board
// if it lifts a unit. FR_OUT_OF_MEMORY.
FR_API fr_status fr_danger_create(const fr_grid *grid, fr_danger **danger);
// Accepts NULL.
FR_API void fr_danger_destroy(fr_danger *danger);
// One range an enemy. Fails as fr_range_find does, with FR_BAD_TEAM, with FR_NO_UNIT if the lifted unit is not on the
// board in that team, or for the target with FR_OFF_MAP, FR_BAD_BODY or FR_NOT_ON_HEXAGONS; every count is then 0.
FR_API fr_status fr_danger_find(fr_danger *danger, const fr_danger_query *query);
// The same in slices, as for a range.
FR_API fr_status fr_danger_begin(fr_danger *danger, const fr_danger_query *query);
FR_API fr_status fr_danger_advance(fr_danger *danger, uint64_t expansions);
// 0 off the map, and while a query is unfinished. O(1).
FR_API int fr_danger_at(const fr_danger *danger, fr_point cell);
// The enemies that were counted, as indices into the board's units, in order: with a target, those that threaten it.
// None while a query is unfinished. Valid until the next query. O(1).
FR_API const size_t *fr_danger_threats(const fr_danger *danger, size_t *count);

FR_END_API

#endif
