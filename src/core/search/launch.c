// Which queue and which copy of the kernel carry out a plan.
#include "core/search/estimate.h"
#include "core/search/method.h"

// Past these, buckets would be mostly empty or too crowded, and the heap is used in their place.
enum { MOST_BUCKETS_A_STEP = 4096, MOST_BUCKETS_FOR_SOURCES = 60000, MOST_COST_RATIO = 64 };
enum { FIRST_QUEUE_REVIEW = 1024 };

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

// A step over terrain raises f by at most its own cost, the cost of the step back, and the slack of the estimate. The
// rarer links and extra costs may put it off by some years. With a weight f may fall.
static bool fits_calendar(const fr_search *search, Priorities *priorities) {
    enum { MOST_YEARS = 64 };
    const Plan *plan = &search->plan;
    const fr_cost terrain = fr_dearest_terrain_step(plan->profile);
    const fr_cost rare = planned_costs(plan).most / MOST_YEARS;
    const fr_cost step = terrain > rare ? terrain : rare;
    priorities->first = fr_estimate(search, plan->method, fr_index_of(search->grid, plan->start), plan->start);
    priorities->span = 2 * (plan->method.jumps ? fr_dearest_successor(search) : step) + plan->heuristic.slack;
    return plan->weight == FR_COST_ONE && step <= plan->straight * MOST_COST_RATIO;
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
        if (plan->method.labelled && !(plan->turns && plan->method.guided)) {
            return QUEUE_HEAP; // buckets know no bends, and the ring cannot wait out a lost turn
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

fr_status fr_search_launch(fr_search *search) {
    CostSpan values = {0};
    for (size_t i = 0; i < search->source_count; i++) {
        fr_widen_span(&values, search->sources[i].value, i == 0);
    }
    const fr_status status = fr_search_launch_within(search, values);
    search->plan.first_way_is_best = search->grid->rules.diagonal == FR_DIAGONAL_NONE && !search->plan.method.linked &&
                                     values.lowest == values.highest;
    return status;
}

fr_status fr_search_launch_within(fr_search *search, CostSpan first) {
    Plan *plan = &search->plan;
    Priorities priorities = {0};
    plan->first_way_is_best = false;
    plan->method.bounded = plan->bound != FR_BLOCKED;
    plan->method.special = plan->count_steps || plan->extra || plan->sources_only || plan->overestimates;
    plan->method.queue = choose_queue(search, first, &priorities);
    // On the heap A* stays as the textbooks have it. Elsewhere pruning spares it most of its stale entries.
    plan->method.prunes = plan->method.jumps || (plan->method.queue == QUEUE_CALENDAR && plan->method.diagonals &&
                                                 plan->diagonal > plan->straight && fr_meets_only_walls(plan));
    plan->kernel = fr_kernel_for(plan->method);
    if (plan->method.queue == QUEUE_CALENDAR && plan->review == NO_REVIEW) {
        plan->review = REVIEW_QUEUE;
        plan->review_at = search->progress.expanded + FIRST_QUEUE_REVIEW;
    }
    const bool ready = fr_queue_open(&search->queue, &search->allocator, plan->method.queue, priorities);
    search->progress.status = ready ? FR_RUNNING : FR_OUT_OF_MEMORY;
    return ready ? FR_OK : FR_OUT_OF_MEMORY;
}

// Costs that differ very little, or by many years, crowd the buckets. Then entries are in each other's way or, if
// priorities are rounded to the buckets, cells are expanded again and again.
void fr_review_queue(fr_search *search) {
    enum { MOST_PASSED_A_PUSH = 8, MOST_EXPANSIONS_A_CELL = 2 };
    Plan *plan = &search->plan;
    const bool crowded = plan->method.queue == QUEUE_CALENDAR &&
                         (search->queue.calendar.passed > MOST_PASSED_A_PUSH * (uint64_t)search->queue.pushed ||
                          search->progress.expanded > MOST_EXPANSIONS_A_CELL * (uint64_t)search->records.seen_count);
    if (crowded && !fr_queue_move_to_heap(&search->queue, &search->allocator)) {
        search->progress.status = FR_OUT_OF_MEMORY;
    } else if (crowded) {
        plan->method.queue = QUEUE_HEAP;
        plan->kernel = fr_kernel_for(plan->method);
    }
}
