// Inside a search. Every kind of query is turned into a Plan, which the kernel carries out.
#ifndef CORE_SEARCH_STATE_H
#define CORE_SEARCH_STATE_H

#include "core/grid.h"
#include "core/prepare/landmarks.h"
#include "core/queue/queue.h"
#include "core/search/cell_set.h"
#include "core/search/goal.h"
#include "core/search/kernels.h"
#include "core/search/labels.h"
#include "core/search/records.h"
#include "core/search/repair.h"
#include "core/tactics/board.h"
#include "frontier/field.h"

// What makes one algorithm of the kernel, and not another.
typedef struct Method {
    QueueKind queue;
    bool guided;    // priorities include an estimate of the cost that remains: A*
    bool landmarks; // and that estimate draws on the profile's preparation
    bool prunes;    // of the paths that tie, only those of pruning.h are followed
    bool jumps;     // successors are jump points, not neighbours
    bool uneven;    // and jumps must also stop at irregular cells, and at those that the query marks
    bool backward;  // costs are of walking to the sources, not from them
    bool diagonals; // steps may go in diagonal directions, as two of a hexagon's do
    bool bounded;
    bool marked;   // some cells are occupied, or end a move
    bool avoids;   // the query has cells to avoid
    bool linked;   // some cells have links
    bool wide;     // the goal is more than one position
    bool special;  // the plan has one of: count_steps, extra, sources_only, overestimates
    bool labelled; // a cell may keep several ways in: see labels.h
    bool traced;
    bool batched;          // cells that cannot improve each other are settled together
    bool looks_for_unseen; // a step into a cell that has a cost is not worth a look
} Method;

// A cell by both of its names.
typedef struct Place {
    uint32_t cell;
    fr_point at;
} Place;

// A search for the nearest cell heads for a substitute, once it is known that the goal cannot be reached.
typedef enum GoalName { ASKED_GOAL, SUBSTITUTE_GOAL, GOAL_NAMES } GoalName;

enum { MOST_ENTRANCES = 8 };

// Where a path may take a link, and the least that it can cost from there to the goal.
typedef struct Entrance {
    fr_point cell;
    fr_cost onward;
} Entrance;

// What the estimate knows of links: the entrances that save most.
typedef struct Shortcuts {
    size_t count;
    Entrance entrances[MOST_ENTRANCES];
    fr_cost rest; // the least onward cost of any other that may save something, or FR_BLOCKED
} Shortcuts;

// What is done once a search has gone on for long enough to be worth it. The first two are FR_AUTO's alone.
typedef enum Review { NO_REVIEW, REVIEW_METHOD, REVIEW_GOAL, REVIEW_QUEUE } Review;

typedef struct Plan {
    Method method;
    KernelName kernel;
    fr_tiling tiling;
    int size; // of the body
    const fr_profile *profile;
    uint64_t revision;           // of the grid, when the search began or last took edits in
    uint64_t unchecked_revision; // the same, at which it needs no check for edits; with a board there is no such one
    fr_cost bound;               // the highest cost that is kept
    fr_queue asked_queue;
    bool first_way_is_best; // cells leave the queue in order, and each step into a cell costs the same

    bool count_steps; // every step costs 1
    const fr_cost *extra;
    bool sources_only; // no other cell may be entered
    const Marks *marks;
    Marks occupied_bits, halting_bits;
    Marks maybe_covered;   // what may lie under the rest of the body: any mark, if it is large
    const fr_board *board; // whose marks they are
    uint64_t board_revision;
    int team;
    bool flees, survives_edits; // of a field

    fr_cost weight;     // straight and diagonal are scaled by it, and then serve only the estimate
    bool overestimates; // so a settled cell may be offered a cheaper way, which it refuses
    bool is_field, wants_path, automatic, breadth_first, nearest;
    fr_point start;
    GoalName aim;
    uint32_t goal_cell; // NO_CELL if there is no goal, or if it is wide
    fr_point goal;
    Review review;
    uint64_t review_at;         // in expansions
    fr_cost straight, diagonal; // the cheapest steps on the map
    LandmarkHeuristic heuristic;

    const LabelRule *label_rule;
    fr_cost move; // the points of one turn
    bool turns, smooth;
} Plan;

typedef struct SearchProgress {
    fr_status status; // FR_RUNNING, FR_OK when finished, or why it cannot go on
    bool announced;   // FR_EVENT_DONE was given
    size_t seeded;    // how many sources were pushed
    uint64_t expanded;
    uint32_t current;
    fr_outcome outcome;
    uint32_t end;                // of the path; NO_CELL if there is none
    fr_cost breadth_first_cost;  // of the path, added up when it was found, so that edits leave it alone
    int run_stride;              // 0 unless the path is a straight run; then its steps a turn, or in all
    fr_cost cheapest_substitute; // that BFS has settled
    // As they stood before the traced pop.
    uint32_t previous;
    uint64_t previous_comparisons;
} SearchProgress;

// A cell's record as it stood before one event of the traced pop.
typedef struct RecordChange {
    fr_cost cost;
    uint32_t link, cell;
    size_t event;
} RecordChange;

typedef struct RecordChanges {
    RecordChange *items;
    size_t count, capacity;
    uint32_t lowest, highest; // of their cells
} RecordChanges;

typedef struct Points {
    fr_point *items;
    size_t count, capacity;
} Points;

struct fr_search {
    const fr_grid *grid;
    Trace trace;
    SearchProgress progress;
    Records records;
    Queue queue;
    Plan plan;
    ptrdiff_t offsets[DIRECTIONS]; // the grid's, a load nearer
    RecordChanges changes;
    fr_source *sources;
    size_t source_count, source_capacity;
    Points path;
    fr_allocator allocator;
    bool borrowed; // it is a range's, and only the range may begin or destroy it
    // Each of these means something only if the plan says so.
    Repair repair;
    CellSet avoided; // the positions that cover an avoided cell
    Goal goals[GOAL_NAMES];
    Shortcuts shortcuts;
    CellSet landings; // where the jumps of this query must stop
    Labels labels;
    Points stops, waypoints;
};

typedef struct CostSpan {
    fr_cost lowest, highest;
} CostSpan;

FR_INLINE void fr_widen_span(CostSpan *span, fr_cost cost, bool is_first) {
    span->lowest = is_first || cost < span->lowest ? cost : span->lowest;
    span->highest = is_first || cost > span->highest ? cost : span->highest;
}

// Beginning a query: reset, fill in the plan and the sources, launch.

// Forgets the last query, and leaves a plan for Dijkstra with no bound and no sources. Fails as fr_check_profile
// does, for an unknown queue, or for a borrowed search, which it leaves alone.
fr_status fr_search_reset(fr_search *search, const fr_profile *profile, fr_queue queue);
// Forgets the last query for one that is refused, and returns the cause.
fr_status fr_search_refuse(fr_search *search, fr_status cause);
bool fr_search_reserve_sources(fr_search *search, size_t count);
// Chooses the queue, and readies it for the sources and for any cells that are queued already.
fr_status fr_search_launch(fr_search *search);
// The same, for first entries within a span.
fr_status fr_search_launch_within(fr_search *search, CostSpan first);
// Notes the grid's revision, and the kinds of step that the profile has there.
void fr_plan_follow_grid(Plan *plan);
void fr_search_drop_events(fr_search *search);
// Decides the outcome when the goal was settled (FR_FOUND), was shown to be past the limit, or the queue ran out. It
// may instead begin the search again by another method.
void fr_search_finish(fr_search *search, fr_outcome ending);

// The first copy of the kernel that supports a method.
KernelName fr_kernel_for(Method method);
// The kernel. Pushes the remaining sources, then expands up to that many cells.
void fr_kernel_advance(fr_search *search, uint64_t expansions);
// Pushes each cell that is seen and not settled, with no events.
void fr_kernel_requeue(fr_search *search);
// Pushes one source or pops one entry, and records the events.
void fr_kernel_trace(fr_search *search);
// Makes room to record one more pop or push.
bool fr_search_reserve_trace(fr_search *search, size_t sifts);

// What the best way known to a cell costs a walker, though BFS only counted its steps.
fr_cost fr_search_true_cost(const fr_search *search, fr_point cell);
// Whether the way from a cell's parent is a jump, and not one step or a link.
bool fr_search_jumped_to(const fr_search *search, fr_point cell);
// What the step between two neighbours costs the mover, or FR_BLOCKED.
fr_cost fr_search_walking_cost(const fr_search *search, fr_point from, fr_point to);
// Whether a step of a path is by a link. Where one joins two neighbours, a walker takes it only if it is cheaper.
bool fr_search_takes_link(const fr_search *search, fr_point from, fr_point to);
// Makes the finished path a straight run, if one over even ground is as good. O(length).
void fr_search_prefer_run(fr_search *search);
// Puts that run in place of the route that it ties with. Returns false when memory runs out.
bool fr_search_take_run(fr_search *search, fr_point end, fr_path *route);
// Finds the waypoints of the finished path, in about O(length * log length). FR_OK or FR_OUT_OF_MEMORY.
fr_status fr_search_smooth(fr_search *search);
bool fr_points_reserve(Points *points, const fr_allocator *allocator, size_t count);

FR_INLINE bool fr_is_failure(fr_status status) {
    return status != FR_OK && status != FR_RUNNING;
}

// Whether an edit of the map, of its own profile or of landmarks that it uses has come since the search began.
FR_INLINE bool fr_search_is_outdated(const fr_search *search) {
    const Plan *plan = &search->plan;
    return plan->revision != search->grid->revision &&
           (fr_edited_since(search->grid, plan->profile, plan->revision) ||
            (plan->method.landmarks && plan->profile->landmark_revision > plan->revision));
}

FR_INLINE bool fr_board_has_changed(const Plan *plan) {
    return plan->board && plan->board->revision != plan->board_revision;
}

// A finished search may outlive its profile.
FR_INLINE bool fr_search_has_profile(const fr_search *search) {
    const Plan *plan = &search->plan;
    return plan->revision == search->grid->revision || fr_has_profile(search->grid, plan->profile, plan->revision);
}

// FR_GRID_CHANGED or FR_BOARD_CHANGED if that has cut the search short, or else FR_OK. A finished one keeps its result.
FR_INLINE fr_status fr_search_interruption(const fr_search *search) {
    const Plan *plan = &search->plan;
    if (plan->unchecked_revision == search->grid->revision || search->progress.status != FR_RUNNING) {
        return FR_OK;
    }
    if (fr_search_is_outdated(search)) {
        return FR_GRID_CHANGED;
    }
    return fr_board_has_changed(plan) ? FR_BOARD_CHANGED : FR_OK;
}

// A cell's record as it stood before the unread events; NULL if they did not change it.
FR_INLINE const RecordChange *first_unread_change(const fr_search *search, uint32_t cell) {
    const RecordChanges *changes = &search->changes;
    if (cell < changes->lowest || cell > changes->highest) {
        return NULL;
    }
    for (size_t i = 0; i < changes->count; i++) {
        if (changes->items[i].cell == cell && search->trace.events + changes->items[i].event >= search->trace.unread) {
            return &changes->items[i];
        }
    }
    return NULL;
}

// The extra cost of a cell, as the caller gave it.
FR_INLINE fr_cost fr_extra_cost(const fr_search *search, fr_point cell) {
    return search->plan.extra ? search->plan.extra[(size_t)cell.y * (size_t)search->grid->width + (size_t)cell.x] : 0;
}

#endif
