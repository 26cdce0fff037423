// From a path query to a plan, and from the end of its search to an outcome.
#include "core/search/ends.h"
#include "core/search/estimate.h"
#include "core/search/method.h"

static bool is_weight_valid(const fr_query *query) {
    if (!query->weighted) {
        return query->weight == 0;
    }
    return is_hundredths(query->weight, 0, FR_MAX_WEIGHT) &&
           (query->algorithm == FR_AUTO || query->algorithm == FR_ASTAR);
}

static bool is_unset(fr_point cell) {
    return cell.x == 0 && cell.y == 0;
}

static fr_status check_query(const fr_query *query) {
    if ((unsigned)query->algorithm > FR_JPS) {
        return FR_BAD_ARGUMENT;
    }
    if (query->goals ? query->goal_count == 0 || query->goal_count > INT32_MAX || !is_unset(query->goal)
                     : query->goal_count > 0) {
        return FR_BAD_GOALS;
    }
    if (query->within_min < 0 || query->within_min > query->within_max) {
        return FR_BAD_WITHIN;
    }
    if (query->limited ? query->limit < 0 || is_unscaled(query->limit) : query->limit != 0) {
        return FR_BAD_LIMIT;
    }
    if (query->unit && !is_unset(query->start) && !fr_same_cell(query->start, query->unit->at)) {
        return FR_BAD_MOVER;
    }
    return is_weight_valid(query) ? FR_OK : FR_BAD_WEIGHT;
}

// Turns, straight and smooth.
static fr_status take_manner(fr_search *search, const fr_query *query) {
    Plan *plan = &search->plan;
    if (query->turns && (!query->unit || query->limited || query->nearest || query->straight || query->smooth)) {
        return FR_BAD_TURNS;
    }
    if (query->zone_of_control && !query->turns) {
        return FR_BAD_CONTROL;
    }
    if (query->smooth && (fr_is_hex(plan->tiling) || plan->size > 1)) {
        return FR_CANNOT_SMOOTH;
    }
    plan->turns = query->turns;
    plan->smooth = query->smooth;
    if (!query->turns && !query->straight) {
        return FR_OK;
    }
    if (query->algorithm == FR_BFS || query->algorithm == FR_JPS || query->weight > FR_COST_ONE) {
        return FR_BAD_ALGORITHM;
    }
    plan->method.labelled = true;
    plan->label_rule = query->turns ? fr_turns_rule() : fr_straight_rule();
    plan->move = query->turns ? query->unit->type->move : 0;
    return fr_labels_begin(search, plan->start) ? FR_OK : FR_OUT_OF_MEMORY;
}

// The fewest steps within a cost are another problem than BFS solves, unless steps tell the cost.
static fr_status take_limit(Plan *plan, fr_cost limit) {
    plan->bound = limit;
    if (!plan->breadth_first) {
        return FR_OK;
    }
    const CostBounds costs = fr_step_costs(plan->profile);
    const fr_cost steps = limit / costs.least;
    plan->bound = steps < INT32_MAX ? steps * FR_COST_ONE : FR_BLOCKED;
    return costs.least == costs.most && !plan->extra ? FR_OK : FR_BAD_LIMIT;
}

static void aim_at(fr_search *search, GoalName name, fr_point first, bool wide) {
    Plan *plan = &search->plan;
    plan->aim = name;
    plan->method.wide = wide;
    plan->goal = first;
    plan->goal_cell = wide ? NO_CELL : fr_index_of(search->grid, first);
}

static fr_status take_goals(fr_search *search, const fr_query *query) {
    enum { PAST_ANY_MAP = 2 * FR_MAX_SIDE };
    const fr_grid *grid = search->grid;
    const fr_point *cells = query->goals ? query->goals : &query->goal;
    const size_t count = query->goals ? query->goal_count : 1;
    for (size_t i = 0; i < count; i++) {
        if (!fr_on_grid(grid, cells[i])) {
            return FR_OFF_MAP;
        }
    }
    const int size = search->plan.size;
    aim_at(search, ASKED_GOAL, cells[0], count > 1 || query->within_max > 0 || size > 1);
    if (!search->plan.method.wide && !query->nearest) {
        return FR_OK;
    }
    Goal *goal = &search->goals[ASKED_GOAL];
    goal->shape = (GoalShape){grid->tiling, grid->rules.reach, size, least(query->within_min, PAST_ANY_MAP),
                              least(query->within_max, PAST_ANY_MAP)};
    const bool taken =
        fr_goal_add(goal, &search->allocator, cells, count) && fr_goal_complete(goal, &search->allocator);
    return taken ? FR_OK : FR_OUT_OF_MEMORY;
}

static fr_status take_query(fr_search *search, const fr_query *query) {
    Plan *plan = &search->plan;
    plan->wants_path = true;
    plan->start = query->unit ? query->unit->at : query->start;
    plan->automatic = query->algorithm == FR_AUTO;
    plan->breadth_first = plan->count_steps = query->algorithm == FR_BFS;
    plan->nearest = query->nearest;
    plan->extra = query->extra;
    fr_status status = fr_on_grid(search->grid, plan->start) ? check_query(query) : FR_OFF_MAP;
    status = status == FR_OK ? take_manner(search, query) : status;
    status = status == FR_OK ? take_goals(search, query) : status;
    status = status == FR_OK && query->limited ? take_limit(plan, query->limit) : status;
    return status == FR_OK && query->algorithm == FR_JPS ? fr_check_jumps(plan) : status;
}

// Returns false when memory runs out.
static bool aim_at_substitute(fr_search *search) {
    const Goal *substitute = &search->goals[SUBSTITUTE_GOAL];
    if (!fr_find_substitute(search)) {
        return false;
    }
    if (substitute->count > 0) {
        aim_at(search, SUBSTITUTE_GOAL, substitute->cells[0], substitute->count > 1);
        search->progress.cheapest_substitute = FR_BLOCKED;
    }
    return true;
}

fr_status fr_search_begin(fr_search *search, const fr_query *query) {
    Plan *plan = &search->plan;
    const Mover mover = {.profile = query->profile,
                         .unit = query->unit,
                         .board = query->board,
                         .zone_of_control = query->zone_of_control,
                         .avoid = query->avoid,
                         .avoid_count = query->avoid_count};
    fr_status status = fr_search_reset_for(search, &mover, query->queue);
    status = status == FR_OK ? take_query(search, query) : status;
    if (status != FR_OK) {
        return fr_search_refuse(search, status);
    }
    const SurveyEffort effort = query->nearest ? BY_WALKING : fr_is_near(search) ? AT_A_GLANCE : BY_LABELS;
    const fr_outcome foreseen =
        fr_passable(plan->profile, plan->start) ? fr_survey_ends(search, effort) : FR_START_BLOCKED;
    search->progress.outcome = foreseen;
    const bool searches = foreseen == FR_FOUND || (foreseen != FR_START_BLOCKED && query->nearest);
    if (searches && ((foreseen != FR_FOUND && !aim_at_substitute(search)) || !fr_search_reserve_sources(search, 1))) {
        return fr_search_refuse(search, FR_OUT_OF_MEMORY);
    }
    if (!fr_choose_method(search, query, searches)) {
        return fr_search_refuse(search, FR_OUT_OF_MEMORY);
    }
    if (!searches) {
        search->progress.status = FR_OK;
        return FR_OK;
    }
    search->sources[search->source_count++] = (fr_source){.cell = plan->start};
    return fr_search_launch(search);
}

// Whether the limit may have refused a step.
static bool came_near_limit(const fr_search *search) {
    const Plan *plan = &search->plan;
    if (plan->bound == FR_BLOCKED) {
        return false;
    }
    const fr_cost step = fr_dearest_successor(search);
    uint32_t cell;
    for (size_t cursor = 0; fr_records_next(&search->records, &cursor, &cell);) {
        if (fr_best_cost(&search->records, cell) + step > plan->bound) {
            return true;
        }
    }
    return false;
}

// The nearest cell is seldom a jump point, and an estimate that is too high may miss a path within the limit. Then the
// search starts again, cell by cell and exactly.
static bool start_again(fr_search *search) {
    Plan *plan = &search->plan;
    if (!(plan->nearest && plan->method.jumps) && !(plan->overestimates && plan->bound != FR_BLOCKED)) {
        return false;
    }
    plan->method.jumps = plan->method.uneven = false;
    plan->review = NO_REVIEW;
    fr_apply_weight(search, FR_COST_ONE);
    search->progress.seeded = 0;
    fr_records_clear(&search->records);
    fr_search_launch(search);
    return true;
}

void fr_search_finish(fr_search *search, fr_outcome ending) {
    const Plan *plan = &search->plan;
    SearchProgress *progress = &search->progress;
    if (ending != FR_FOUND && start_again(search)) {
        return;
    }
    progress->status = FR_OK;
    if (!plan->wants_path) {
        return;
    }
    if (progress->outcome == FR_FOUND) {
        progress->outcome = ending == FR_UNREACHABLE && came_near_limit(search) ? FR_TOO_FAR : ending;
    }
    if (ending == FR_FOUND && !(plan->breadth_first && plan->aim == SUBSTITUTE_GOAL)) {
        progress->end = progress->current;
    } else if (plan->nearest) {
        progress->end = fr_nearest_seen(search);
    }
    if (plan->breadth_first && progress->end != NO_CELL) {
        progress->breadth_first_cost = fr_search_true_cost(search, fr_point_of(search->grid, progress->end));
    }
    if (plan->method.guided && progress->end != NO_CELL && search->grid->rules.diagonal == FR_DIAGONAL_1) {
        fr_search_prefer_run(search);
    }
    if (plan->smooth && progress->end != NO_CELL) {
        progress->status = fr_search_smooth(search);
    }
}
