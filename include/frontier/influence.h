// Who controls the ground: each unit spreads a share that fades with the cost of walking there.
//
// An fr_influence is one layer of one side. Compare a team's with its enemies' for control; weigh and add them for a
// game's AI. Values are fixed point like costs (FR_COST_ONE is 1). Time and memory are O(cells reached), and a repeated
// query allocates nothing.
//
// base.h has the rules on ownership, errors and threads.
#ifndef FRONTIER_INFLUENCE_H
#define FRONTIER_INFLUENCE_H

#include "search.h"
#include "unit.h"

FR_BEGIN_API

#define FR_DEFAULT_INFLUENCE_RADIUS (8 * FR_COST_ONE)
#define FR_MAX_INFLUENCE_RADIUS (100000 * FR_COST_ONE)
#define FR_DEFAULT_THRESHOLD (15 * FR_COST_ONE / 100)

// What a unit spreads: its strength, its damage or its healing.
typedef enum fr_layer { FR_LAYER_CONTROL, FR_LAYER_THREAT, FR_LAYER_SUPPORT } fr_layer;
// How the shares on a cell combine. Capped is a sum limited to 1.
typedef enum fr_combine { FR_COMBINE_SUM, FR_COMBINE_MAX, FR_COMBINE_CAPPED } fr_combine;

typedef struct fr_influence_query {
    const fr_unit *units; // those that take no part are skipped; units do not block influence
    size_t count;
    int team;
    fr_cost radius; // 0.01 to FR_MAX_INFLUENCE_RADIUS, in hundredths
    bool by_steps;  // distance is 1 a step, instead of the unit's own costs
    fr_layer layer;
    fr_combine combine;
    fr_queue queue;
    fr_allies allies; // the team's allies spread with it
    bool enemies;     // all of its enemies spread instead
} fr_influence_query;

// Begins one unit's spread on a plain search, to step, slice or copy like any other; the query's units and team are not
// read. Fails as fr_unit_check does, or with FR_BAD_RADIUS, FR_BAD_ARGUMENT or FR_OUT_OF_MEMORY.
FR_API fr_status fr_search_begin_spread(fr_search *search, const fr_influence_query *query, const fr_unit *unit);
// What a unit adds at a distance (a cost from its spread): amount * (radius - distance) / radius, and 0 past the
// radius or for a query that would be refused. O(1); any thread.
FR_API fr_cost fr_influence_share(const fr_influence_query *query, const fr_unit *unit, fr_cost distance);

typedef struct fr_influence fr_influence;

// All 0 at first. Takes 4 bytes for every 64 cells; a query adds a search, and 8 bytes for each cell near a unit.
// FR_OUT_OF_MEMORY.
FR_API fr_status fr_influence_create(const fr_grid *grid, fr_influence **influence);
// Accepts NULL.
FR_API void fr_influence_destroy(fr_influence *influence);
// Replaces the values, with one spread a unit. Fails as fr_search_begin_spread does, or with FR_BAD_TEAM, or with
// FR_BAD_STRENGTH where the team's total amount times the radius passes 900 million; every value is then 0.
FR_API fr_status fr_influence_find(fr_influence *influence, const fr_influence_query *query);
// The same in slices: FR_RUNNING until the values are ready, then FR_OK. The units must stay as they are until the
// end. FR_NOT_BEGUN, FR_GRID_CHANGED.
FR_API fr_status fr_influence_begin(fr_influence *influence, const fr_influence_query *query);
FR_API fr_status fr_influence_advance(fr_influence *influence, uint64_t expansions);
// 0 off the map, and while a query is unfinished. O(1).
FR_API fr_cost fr_influence_at(const fr_influence *influence, fr_point cell);

// Combining layers of one grid, in O(cells that either has reached).
// FR_BAD_ARGUMENT (another grid, an unfinished query, the same layer twice, a number
// out of bounds) and FR_OUT_OF_MEMORY change nothing.

// Sets every value to 0, and drops an unfinished query.
FR_API void fr_influence_clear(fr_influence *influence);
// Adds weight times layer. The weight is in hundredths, within FR_MAX_STRENGTH of 0; sums stop at the type's limits.
FR_API fr_status fr_influence_add(fr_influence *total, const fr_influence *layer, fr_cost weight);
// One turn: each cell of memory keeps the larger of its fresh value and its old one times factor (0 to 1, hundredths).
FR_API fr_status fr_influence_decay(fr_influence *memory, const fr_influence *fresh, fr_cost factor);

typedef enum fr_control { FR_NEUTRAL, FR_HELD_BY_A, FR_HELD_BY_B, FR_DISPUTED } fr_control;

// Whose a cell is, from two teams' values on it. Disputed where both are present, and equal or less than the threshold
// apart. O(1); any thread.
FR_API fr_control fr_influence_control(fr_cost a, fr_cost b, fr_cost threshold);

FR_END_API

#endif
