// How a path is searched: by which algorithm and with which estimate. FR_AUTO begins with what costs nothing to set up,
// and takes up landmarks and jumps once the search has gone on for about as long as setting them up will take.
#include "core/search/method.h"

#include "core/prepare/prepare.h"
#include "core/search/ends.h"
#include "core/search/estimate.h"

static bool is_uniform(const Plan *plan) {
    return fr_is_even(plan->profile) && !plan->extra;
}

bool fr_meets_only_walls(const Plan *plan) {
    const Method *method = &plan->method;
    return is_uniform(plan) && fr_is_plain(plan->profile) && !method->wide && !method->marked && !method->avoids &&
           !method->labelled;
}

fr_status fr_check_jumps(const Plan *plan) {
    if (!is_uniform(plan)) {
        return FR_MIXED_COSTS;
    }
    return fr_is_hex(plan->tiling) ? FR_CANNOT_JUMP : FR_OK;
}

typedef struct EndTaker {
    fr_search *search;
    bool out_of_memory;
} EndTaker;

static bool take_landmark_end(void *context, fr_point end) {
    fr_search *search = context;
    const uint32_t cell = fr_index_of(search->grid, end);
    if (fr_can_stop_on(search, end)) {
        fr_heuristic_add_end(&search->plan.heuristic, search->plan.profile, cell);
    }
    return true;
}

static bool take_up_landmarks(fr_search *search) {
    Plan *plan = &search->plan;
    if (!fr_heuristic_begin(&plan->heuristic, plan->profile)) {
        return false;
    }
    fr_visit_ends(search, take_landmark_end, search);
    plan->revision = search->grid->revision; // they may have been mended since the search began
    return fr_heuristic_complete(&plan->heuristic, plan->profile);
}

// Jumps must stop beside each of these positions, as they do beside a dearer cell in irregular.c.
static bool land_around(fr_search *search, fr_point first, fr_point end) {
    const int corners = !search->plan.method.diagonals;
    const CellPatch wider = {{first.x - 1, first.y - corners}, {end.x + 1, end.y + corners}};
    const CellPatch taller = {{first.x, first.y - 1}, {end.x, end.y + 1}};
    return fr_cell_set_add(&search->landings, search->grid, wider) &&
           (corners || fr_cell_set_add(&search->landings, search->grid, taller));
}

static bool land_on_end(void *context, fr_point end) {
    EndTaker *taker = context;
    fr_search *search = taker->search;
    taker->out_of_memory = !fr_cell_set_has(&search->landings, end) &&
                           !fr_cell_set_add(&search->landings, search->grid, (CellPatch){end, {end.x + 1, end.y + 1}});
    return !taker->out_of_memory;
}

static bool take_up_jumps(fr_search *search) {
    Plan *plan = &search->plan;
    plan->method.jumps = true;
    plan->method.uneven = !fr_meets_only_walls(plan);
    fr_cell_set_clear(&search->landings);
    EndTaker taker = {search, false};
    if (plan->method.wide || plan->method.marked || plan->method.avoids) {
        fr_visit_ends(search, land_on_end, &taker);
    }
    bool marked = !taker.out_of_memory;
    for (size_t i = 0; marked && plan->method.avoids && i < search->avoided.count; i++) {
        marked = land_around(search, search->avoided.patches[i].first, search->avoided.patches[i].end);
    }
    for (size_t i = 0; marked && plan->board && i < plan->board->count; i++) {
        const fr_point at = plan->board->units[i].at;
        const int size = plan->board->sizes[i];
        if (plan->marks[fr_index_of(search->grid, at)] & plan->occupied_bits) {
            marked = land_around(search, (fr_point){at.x + 1 - plan->size, at.y + 1 - plan->size},
                                 (fr_point){at.x + size, at.y + size});
        }
    }
    return marked;
}

static uint64_t steps_to_goal(const fr_search *search) {
    const Plan *plan = &search->plan;
    return (uint64_t)(plan->method.wide
                          ? fr_goal_estimate(&search->goals[plan->aim], plan->start, 1, 1)
                          : greatest(abs(plan->goal.x - plan->start.x), abs(plan->goal.y - plan->start.y)));
}

// Step by step, landmarks take longer to read than they save unless they know of some detour.
static bool do_landmarks_pay(const fr_search *search) {
    enum { LEAST_GAIN_IN = 256 };
    const Plan *plan = &search->plan;
    const uint32_t start = fr_index_of(search->grid, plan->start);
    Method without = plan->method;
    without.landmarks = false;
    const fr_cost plain = fr_estimate(search, without, start, plan->start);
    return fr_landmark_estimate(&plan->heuristic, plan->profile, start) > plain + plain / LEAST_GAIN_IN;
}

// Among many corners or irregular cells, jumps are too short to repay what they cost. Landmarks make each push dearer,
// which favours jumps, and without diagonals a plain step is cheaper.
static bool do_jumps_pay(const fr_search *search) {
    enum { CELLS_A_CORNER = 6, CELLS_AROUND = 5, FAR = 128 };
    const Plan *plan = &search->plan;
    const fr_profile *profile = plan->profile;
    const size_t obstacles = (plan->method.avoids ? search->avoided.count : 0) + (plan->board ? plan->board->count : 0);
    const int64_t irregular = profile->irregular_cells + CELLS_AROUND * (int64_t)obstacles;
    static const int most_percent[2][2] = {{12, 20}, {25, 40}}; // by diagonals, then by landmarks
    if (plan->extra || plan->method.labelled || fr_is_hex(plan->tiling) ||
        100 * irregular > most_percent[plan->method.diagonals][plan->method.landmarks] * profile->open_cells) {
        return false;
    }
    const bool cluttered = profile->corners * CELLS_A_CORNER > profile->open_cells;
    return !cluttered || (plan->method.landmarks && plan->method.diagonals &&
                          (steps_to_goal(search) > FAR || do_landmarks_pay(search)));
}

static bool speed_up(fr_search *search) {
    enum { EXPANSIONS_BEFORE_DOUBT = 256 };
    Plan *plan = &search->plan;
    plan->review = REVIEW_GOAL;
    plan->review_at = search->progress.expanded + EXPANSIONS_BEFORE_DOUBT;
    plan->method.landmarks = take_up_landmarks(search);
    if (do_jumps_pay(search)) {
        return take_up_jumps(search);
    }
    plan->method.landmarks = plan->method.landmarks && do_landmarks_pay(search);
    return true;
}

bool fr_is_near(const fr_search *search) {
    enum { NEAR = 8 };
    return steps_to_goal(search) <= NEAR;
}

// About how many expansions take as long as setting up landmarks and jumps.
static uint64_t cost_of_setting_up(const fr_search *search) {
    enum { FOR_A_NEAR_GOAL = 48, ENDS_AN_EXPANSION = 2 };
    const Plan *plan = &search->plan;
    uint64_t expansions = 1 + (fr_is_near(search) ? FOR_A_NEAR_GOAL : 0);
    if (plan->method.wide) {
        const Goal *goal = &search->goals[plan->aim];
        const uint64_t side = 2 * (uint64_t)goal->shape.most + (uint64_t)goal->shape.size;
        expansions += goal->count * side * side / ENDS_AN_EXPANSION;
    }
    return expansions + (plan->method.avoids ? search->avoided.count : 0) + (plan->board ? plan->board->count : 0);
}

bool fr_choose_method(fr_search *search, const fr_query *query, bool searches) {
    Plan *plan = &search->plan;
    const fr_cost weight = query->weighted ? query->weight : FR_COST_ONE;
    plan->method.guided = query->algorithm != FR_BFS && query->algorithm != FR_DIJKSTRA && weight > 0;
    fr_apply_weight(search, weight);
    if (!searches || query->weighted || (query->algorithm != FR_JPS && !plan->automatic)) {
        return true;
    }
    if (query->algorithm == FR_JPS) {
        return take_up_jumps(search);
    }
    // Labels cannot be queued again, so their search keeps the estimate that it begins with.
    plan->review = plan->method.labelled ? REVIEW_GOAL : REVIEW_METHOD;
    plan->review_at = cost_of_setting_up(search);
    const uint64_t distance = steps_to_goal(search);
    const bool at_once = !fr_is_near(search) && plan->review_at <= distance * (plan->method.labelled ? distance : 1);
    return !at_once || speed_up(search);
}

static void change_queue(fr_search *search) {
    fr_queue_drop_entries(&search->queue);
    if (fr_search_launch(search) == FR_OK) {
        fr_kernel_requeue(search);
    }
}

// A goal that cannot be reached would have the whole map searched. Each look for proof of that may take a small share
// of the time spent so far.
static void review_goal(fr_search *search) {
    enum { STEPS_A_JUMP_POINT = 2, GROWTH = 4 };
    Plan *plan = &search->plan;
    const uint64_t steps = plan->review_at * (plan->method.jumps ? STEPS_A_JUMP_POINT : 1);
    const Joined joined = plan->nearest                                    ? PERHAPS_JOINED
                          : fr_survey_ends(search, BY_WALKING) != FR_FOUND ? APART
                          : plan->method.landmarks                         ? PERHAPS_JOINED
                                                                           : fr_survey_outlines(search, steps);
    plan->review = joined == NOT_YET_KNOWN ? REVIEW_GOAL : REVIEW_QUEUE;
    plan->review_at *= GROWTH;
    if (joined == APART) {
        search->progress.outcome = FR_UNREACHABLE;
        fr_search_finish(search, FR_UNREACHABLE);
    }
}

void fr_review_method(fr_search *search) {
    Plan *plan = &search->plan;
    fr_review_queue(search);
    if (plan->review == REVIEW_QUEUE) {
        plan->review_at += plan->review_at / 2;
    } else if (plan->review == REVIEW_GOAL) {
        review_goal(search);
    } else if (!speed_up(search)) {
        search->progress.status = FR_OUT_OF_MEMORY;
    } else if (plan->method.landmarks || plan->method.jumps) {
        change_queue(search);
    }
}
