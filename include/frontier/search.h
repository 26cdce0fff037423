// One search kernel at three speeds: an event at a time, a budget at a time, or the whole run. All three give the same
// path. A search only reads its grid, so any number of them may run on one grid at once, each in one thread.
// Its memory grows as it runs and is kept for the next query, so a query that is repeated allocates nothing.
#ifndef FRONTIER_SEARCH_H
#define FRONTIER_SEARCH_H

#include "grid.h"
#include "heap.h"
#include "unit.h"

FR_BEGIN_API

// BFS finds the fewest steps, and the others the least cost. JPS needs squares whose passable cells all cost the same.
// FR_AUTO picks the fastest exact method: it jumps over the even parts of any map, and is faster still after prepare.h.
// It may change its method on the way, and then queues its cells again without events.
typedef enum fr_algorithm { FR_AUTO, FR_BFS, FR_DIJKSTRA, FR_ASTAR, FR_JPS } fr_algorithm;
// Every queue gives the same cost. The default is the fastest; the heap stands in for buckets where costs are spread
// too widely for them, with a weight, and for straight paths. Scan and sort are slow on purpose, for teaching. BFS is
// always first in, first out.
typedef enum fr_queue { FR_QUEUE_DEFAULT, FR_QUEUE_HEAP, FR_QUEUE_BUCKETS, FR_QUEUE_SCAN, FR_QUEUE_SORT } fr_queue;

#define FR_MAX_WEIGHT (10 * FR_COST_ONE)

// profile, extra and board are not copied, and must last for as long as the search is driven or looked into.
typedef struct fr_query { // NOLINT(clang-analyzer-optin.performance.Padding): new fields go at the end
    fr_point start, goal; // a large body starts at a position, and ends on the cheapest that covers the goal
    fr_algorithm algorithm;
    fr_queue queue;
    const fr_profile *profile; // NULL: terrain costs its default
    const fr_cost *extra;      // NULL, or 0 to FR_MAX_COST for each cell in row order, added on entering it
    bool nearest;              // a failed search leads to the reachable cell nearest the goal
    bool weighted;             // makes FR_AUTO mean FR_ASTAR; no other algorithm takes it
    // Multiplies the estimate: 0 to FR_MAX_WEIGHT in hundredths, as in FR_COST(1.5), and 0 unless weighted. At 0 the
    // search is Dijkstra's. Above 1 it expands fewer cells, and its path costs at most that many times the least.
    fr_cost weight;

    // The path ends on the cheapest position whose distance to a goal, by the grid's reach, is within the span.
    // The goals themselves may then be blocked, and the start may already qualify.
    const fr_point *goals; // in place of goal, which is left at 0
    size_t goal_count;
    int within_min, within_max;

    bool limited;  // BFS takes it only where every step costs the same
    fr_cost limit; // a path that costs more does not count, and the search goes no further; 0 unless limited

    const fr_point *avoid; // cells that may be left but not entered. They do not count for the corner rule
    size_t avoid_count;
    const fr_unit *unit;   // gives the start and the profile, which are left at 0
    const fr_board *board; // needs a unit, whose enemies block and whose allies can be passed but not ended on

    // Plans the unit's fewest turns, and among those the most move points left. Each turn is a move that range.h
    // allows, extra costs are paid from its points, and points left over are lost.
    bool turns;
    bool zone_of_control; // in such a plan, coming beside an enemy ends a turn
    bool straight;        // of the cheapest paths, one with the fewest bends
    bool smooth;          // also gives waypoints; for small bodies on squares
} fr_query;

typedef enum fr_outcome {
    FR_FOUND,
    FR_START_BLOCKED,
    FR_GOAL_BLOCKED, // no position that could be ended on qualifies
    FR_UNREACHABLE,
    FR_TOO_FAR, // no path is within the limit; a dearer one may exist
} fr_outcome;

// The arrays belong to the search, until the next call that changes it or asks it for a path.
typedef struct fr_path {
    fr_outcome outcome;
    fr_cost cost;          // FR_BLOCKED if there is no path
    const fr_point *cells; // every cell from the start to the end; of a link, only its two ends
    size_t length;         // 0 if there is no path

    // The rest are 0 unless the query asked for them, and there is a path.
    size_t turns;          // 0 for a unit that is there already
    fr_cost left;          // of the move points, after the last turn
    const fr_point *stops; // where each turn ends. Each is in cells just once
    size_t bends;          // changes of direction; a link has a direction of its own
    // Cells of the path, its ends among them, that straight legs can join. A leg that leaves the path touches no
    // barrier, nothing that could not be entered, and no cell dearer than the cheapest that it replaces.
    const fr_point *waypoints;
    size_t waypoint_count;
} fr_path;

typedef struct fr_search fr_search;

// Reserves about 15 bytes a cell. With libc's allocator, those that no query reaches are never touched.
FR_API fr_status fr_search_create(const fr_grid *grid, fr_search **search);
FR_API void fr_search_destroy(fr_search *search);
FR_API const fr_grid *fr_search_grid(const fr_search *search);
// Makes copy continue exactly as original would. O(cells that the two have seen). Fails with FR_BAD_ARGUMENT for
// searches of different grids. After any failure, copy is left not begun.
FR_API fr_status fr_search_copy(fr_search *copy, const fr_search *original);

// Like every call that begins a search, it forgets the last query, in O(cells that it saw), even if this one is
// refused. O(goals + avoided cells + links). Fails with FR_OFF_MAP, FR_MIXED_COSTS, FR_CANNOT_JUMP, FR_BAD_WEIGHT,
// FR_BAD_GOALS, FR_BAD_WITHIN, FR_BAD_LIMIT, FR_BAD_MOVER, FR_BAD_TURNS, FR_BAD_CONTROL, FR_BAD_ALGORITHM,
// FR_CANNOT_SMOOTH, FR_ON_OTHER_UNIT (an enemy is on the start), as fr_unit_check does, or with FR_BAD_ARGUMENT for an
// unknown algorithm or queue or another grid's profile or board. A blocked start or goal is an outcome, not a failure.
FR_API fr_status fr_search_begin(fr_search *search, const fr_query *query);

// The next three drive a search, in any mixture: O(1) an expansion on buckets, O(log queued) on the heap. They fail
// with FR_NOT_BEGUN, with FR_GRID_CHANGED after an edit of the grid or of the search's profile, with FR_BOARD_CHANGED
// for a board, with FR_BAD_VALUE on coming to an extra cost out of range, or with FR_BAD_MOVE for a plan whose turns
// hold more move points than a cost can. The search must then be begun again.

// FR_RUNNING with the next event; once FR_EVENT_DONE has been given, FR_OK. The first events push the sources.
FR_API fr_status fr_search_next(fr_search *search, fr_event *event);
// Drops unread events, pushes any sources that remain, and expands up to that many cells untraced, stopping just after
// the last one's pushes. FR_RUNNING, or FR_OK once finished.
FR_API fr_status fr_search_advance(fr_search *search, uint64_t expansions);
FR_API fr_status fr_search_run(fr_search *search);

// The result of a finished search, which later edits do not change. O(length). Returns FR_RUNNING or the search's
// failure if it has not finished, and FR_BAD_ARGUMENT for a field.
FR_API fr_status fr_search_path(fr_search *search, fr_path *path);
// Begin, run and path in one call.
FR_API fr_status fr_find_path(fr_search *search, const fr_query *query, fr_path *path);

// Looking inside. All of these show the moment after the events read so far, and still answer after the grid is edited.
// Events are recorded a pop at a time; the push of a source, and FR_EVENT_DONE, each count as a pop.

// How many events of the current pop are still unread.
FR_API size_t fr_search_unread(const fr_search *search);
// Takes back the last event read; false at the start of the current pop.
FR_API bool fr_search_back(fr_search *search);

typedef enum fr_cell_state { FR_UNSEEN, FR_QUEUED, FR_SETTLED } fr_cell_state;

typedef struct fr_cell {
    fr_cell_state state;
    fr_cost cost;    // best so far (FR_COST_ONE a step in BFS; with the points lost, in a plan); FR_BLOCKED when unseen
    fr_point parent; // the cell itself for a source; in JPS, the jump point before
} fr_cell;

typedef struct fr_counts {
    uint64_t expanded, pushed, stale;
    uint64_t comparisons; // of entries, by the heap, scan and sort queues
    uint64_t queued;
    fr_point current; // the cell expanded last; (-1, -1) before the first
} fr_counts;

// A cell off the map is unseen.
FR_API fr_cell fr_search_cell(const fr_search *search, fr_point cell);
// O(unread events).
FR_API fr_counts fr_search_counts(const fr_search *search);
// The h of A* (times its weight) and JPS; 0 in other searches.
FR_API fr_cost fr_search_estimate(const fr_search *search, fr_point cell);
// Copies the queue's first entries: by slot for the heap, scan and sort queues, and in the order in which they will
// leave for buckets and BFS. Returns the queue's size. O(entries copied).
FR_API size_t fr_search_entries(const fr_search *search, fr_entry *entries, size_t capacity);
// The best way known between a source and a cell, in the order in which it is walked, with its true cost. O(length).
// Its outcome is FR_UNREACHABLE for an unseen cell. Fails with FR_OFF_MAP.
FR_API fr_status fr_search_route(fr_search *search, fr_point cell, fr_path *path);
// Where the way from a cell's parent to the cell turns: a jump runs diagonally (without diagonals, along the row) and
// then straight. For a way with no turn it is one of the two ends.
FR_API fr_point fr_search_bend(const fr_search *search, fr_point cell);

FR_END_API

#endif
