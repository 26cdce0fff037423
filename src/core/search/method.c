// How a plan is carried out: by which algorithm, with which estimate, and on which queue.
#include "core/search/method.h"

#include "core/search/estimate.h"
#include "core/search/prepare.h"

// Past these, buckets would be mostly empty or too crowded, and the heap is used in their place.
enum { MOST_BUCKETS_A_STEP = 4096, MOST_BUCKETS_FOR_SOURCES = 60000, MOST_COST_RATIO = 64 };

static CostBounds planned_costs(const Plan *plan) {
    if (plan->count_steps) {
        return (CostBounds){FR_COST_ONE, FR_COST_ONE, FR_COST_ONE};
    }
    CostBounds costs = fr_step_costs(plan->profile);
    costs.most += plan->extra ? FR_MAX_COST : 0;
    return costs;
}

fr_cost fr_dearest_successor(const fr_search *search) {
    return planned_costs(&search->plan).most *
           (search->plan.method.jumps ? search->grid->width + search->grid->height : 1);
}

static bool fits_ring(const fr_search *search, CostSpan first, Priorities *priorities) {
    const Plan *plan = &search->plan;
    // Without diagonals a bucket holds one cost only, so that ties fall as they do on the heap.
    const bool diagonals = search->grid->rules.diagonal != FR_DIAGONAL_NONE;
    const CostBounds costs = planned_costs(plan);
    const fr_cost width = diagonals ? costs.least : costs.divisor;
    // A bucket of mixed costs is in no order, so it would not give the cheapest of several ends first either.
    const bool mixes_costs = !plan->count_steps && (diagonals || plan->extra);
    const bool needs_order = plan->wants_path && (!diagonals || plan->method.wide);
    const fr_cost spread = first.highest - first.lowest;
    const fr_cost step = costs.most;
    *priorities = (Priorities){first.lowest, spread > step ? spread : step, width};
    return !(mixes_costs && needs_order) && step <= width * MOST_BUCKETS_A_STEP &&
           spread <= width * MOST_BUCKETS_FOR_SOURCES;
}

// A step raises f by at most its own cost, the cost of the step back, and the rounding of the estimate.
// A link has no such step back, and with a weight f may fall.
static bool fits_calendar(const fr_search *search, Priorities *priorities) {
    const Plan *plan = &search->plan;
    const fr_grid *grid = search->grid;
    const fr_point start = search->sources[0].cell;
    priorities->first = fr_estimate(search, plan->method, fr_index_of(grid, start), start);
    const fr_cost dearest = planned_costs(plan).most;
    priorities->span = 2 * fr_dearest_successor(search) + 2 * plan->heuristic.unit;
    return plan->weight == FR_COST_ONE && !plan->method.linked && dearest <= plan->straight * MOST_COST_RATIO;
}

static QueueKind choose_queue(const fr_search *search, CostSpan first, Priorities *priorities) {
    const Plan *plan = &search->plan;
    switch (plan->breadth_first ? FR_QUEUE_BUCKETS : plan->asked_queue) {
    case FR_QUEUE_HEAP:
        return QUEUE_HEAP;
    case FR_QUEUE_SCAN:
        return QUEUE_SCAN;
    case FR_QUEUE_SORT:
        return QUEUE_SORT;
    default:
        if (plan->method.labelled) {
            return QUEUE_HEAP; // buckets know no bends, and a lost point may raise a priority by a whole turn
        }
        if (plan->method.jumps && plan->asked_queue == FR_QUEUE_DEFAULT) {
            return QUEUE_HEAP; // jump points are few, and their priorities far apart
        }
        if (plan->method.guided) {
            return fits_calendar(search, priorities) ? QUEUE_CALENDAR : QUEUE_HEAP;
        }
        return fits_ring(search, first, priorities) ? QUEUE_RING : QUEUE_HEAP;
    }
}

static bool is_uniform(const Plan *plan) {
    return fr_is_even(plan->profile) && !plan->extra;
}

// The rules of pruning.h know of nothing but walls, and of one goal.
static bool can_prune(const Plan *plan) {
    return fr_is_plain(plan->profile) && plan->size == 1 && !plan->method.wide && !plan->method.marked &&
           !plan->method.avoids && !plan->method.labelled;
}

fr_status fr_search_launch(fr_search *search) {
    CostSpan values = {0};
    for (size_t i = 0; i < search->source_count; i++) {
        fr_widen_span(&values, search->sources[i].value, i == 0);
    }
    return fr_search_launch_within(search, values);
}

fr_status fr_search_launch_within(fr_search *search, CostSpan first) {
    Plan *plan = &search->plan;
    Priorities priorities = {0};
    plan->method.bounded = plan->bound != FR_BLOCKED;
    plan->method.special = plan->count_steps || plan->extra || plan->sources_only || plan->overestimates;
    plan->method.queue = choose_queue(search, first, &priorities);
    // On the heap A* stays as the textbooks have it. Elsewhere pruning spares it most of its stale entries.
    plan->method.prunes =
        plan->method.jumps || (plan->method.queue == QUEUE_CALENDAR && is_uniform(plan) && plan->method.diagonals &&
                               plan->diagonal > plan->straight && can_prune(plan));
    plan->kernel = fr_kernel_for(plan->method);
    const bool ready = fr_queue_open(&search->queue, &search->allocator, plan->method.queue, priorities);
    search->progress.status = ready ? FR_RUNNING : FR_OUT_OF_MEMORY;
    return ready ? FR_OK : FR_OUT_OF_MEMORY;
}

// Among this many corners, jumps are too short to repay what they cost, unless landmarks aim them.
static bool is_cluttered(const fr_profile *profile) {
    enum { CELLS_A_CORNER = 6 };
    return profile->corners * CELLS_A_CORNER > profile->open_cells;
}

static fr_cost times_weight(fr_cost cost, fr_cost weight) {
    return cost * (weight / FR_HUNDREDTH) / 100;
}

// O(links).
static void find_shortcuts(fr_search *search) {
    const fr_grid *grid = search->grid;
    Plan *plan = &search->plan;
    Shortcuts *shortcuts = &plan->shortcuts;
    shortcuts->count = 0;
    for (size_t i = 0; i < grid->links.count; i++) {
        const LinkEnd *end = &grid->links.ends[i];
        if (end->out == FR_BLOCKED) {
            continue;
        }
        const fr_cost onward = times_weight(end->out, plan->weight) +
                               open_ground_to_goal(search, plan->method, fr_point_of(grid, end->other));
        shortcuts->onward = shortcuts->count == 0 || onward < shortcuts->onward ? onward : shortcuts->onward;
        shortcuts->entrances[shortcuts->count++ % MOST_ENTRANCES] = fr_point_of(grid, end->cell);
    }
}

void fr_apply_weight(fr_search *search, fr_cost weight) {
    Plan *plan = &search->plan;
    const fr_cost cheapest = plan->profile->costs.least;
    plan->weight = weight;
    plan->overestimates = weight > FR_COST_ONE;
    plan->straight = times_weight(cheapest, weight);
    plan->diagonal = times_weight(fr_diagonal_cost(plan->tiling, search->grid->rules.diagonal, cheapest), weight);
    if (plan->method.linked && plan->method.guided) {
        find_shortcuts(search);
    }
}

fr_status fr_check_jumps(const Plan *plan) {
    if (!is_uniform(plan)) {
        return FR_MIXED_COSTS;
    }
    return can_prune(plan) ? FR_OK : FR_CANNOT_JUMP;
}

void fr_choose_method(fr_search *search, const fr_query *query) {
    Plan *plan = &search->plan;
    const fr_cost weight = query->weighted ? query->weight : FR_COST_ONE;
    plan->method.guided = query->algorithm != FR_BFS && query->algorithm != FR_DIJKSTRA && weight > 0;
    plan->method.jumps = query->algorithm == FR_JPS && can_prune(plan);
    fr_apply_weight(search, weight);
    if (!plan->automatic || query->weighted) {
        return;
    }
    // Where a diagonal costs no more than a straight step, only an even-handed estimate keeps A* from zigzags.
    const bool may_zigzag = search->grid->rules.diagonal == FR_DIAGONAL_1 && !is_uniform(plan);
    if (!may_zigzag && !plan->method.wide && plan->size == 1) {
        plan->method.landmarks = fr_landmark_heuristic(plan->profile, plan->goal_cell, &plan->heuristic);
    }
    plan->method.jumps = fr_check_jumps(plan) == FR_OK && (plan->method.landmarks || !is_cluttered(plan->profile));
}
