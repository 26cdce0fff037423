#include "core/search/ends.h"

#include "core/prepare/prepare.h"

#include <limits.h>

enum { POCKET_SIDE = 64 };

// The positions of a square that lead to its middle. It is sealed if no way leads into them from the start, as in a
// closed room or the middle of a crowd.
typedef struct Pocket {
    bool walked, sealed;
    fr_point corner;
    uint64_t rows[POCKET_SIDE];
} Pocket;

static bool pocket_has(const Pocket *pocket, fr_point cell) {
    return fr_covers(pocket->corner, POCKET_SIDE, cell) &&
           pocket->rows[cell.y - pocket->corner.y] >> (cell.x - pocket->corner.x) & 1;
}

// Returns the cell's number within the square.
static uint16_t add_to_pocket(Pocket *pocket, fr_point cell) {
    pocket->rows[cell.y - pocket->corner.y] |= UINT64_C(1) << (cell.x - pocket->corner.x);
    return (uint16_t)((cell.y - pocket->corner.y) * POCKET_SIDE + cell.x - pocket->corner.x);
}

// Walks back from a position, depth first and toward the start, so that it soon meets that or leaves the square.
static bool is_sealed(const fr_search *search, Pocket *pocket, fr_point end) {
    const Plan *plan = &search->plan;
    if (pocket->walked && pocket_has(pocket, end)) {
        return pocket->sealed;
    }
    *pocket = (Pocket){.walked = true, .corner = {end.x - POCKET_SIDE / 2, end.y - POCKET_SIDE / 2}};
    uint16_t stack[POCKET_SIDE * POCKET_SIDE];
    stack[0] = add_to_pocket(pocket, end);
    for (size_t stacked = 1; stacked > 0;) {
        const int number = stack[--stacked];
        const fr_point at = {pocket->corner.x + number % POCKET_SIDE, pocket->corner.y + number / POCKET_SIDE};
        const Place place = {fr_index_of(search->grid, at), at};
        const LinkEnd *links;
        if (fr_same_cell(at, plan->start) || fr_usable_links(plan->profile, at, &links) > 0) {
            return false;
        }
        const bool too_dear = plan->turns && fr_search_entry_cost(search, at, false, 0) > plan->move;
        unsigned moves = too_dear || fr_is_shut(search, plan->method, place) ? 0 : plan->profile->moves_in[place.cell];
        const int toward = abs(plan->start.x - at.x) > abs(plan->start.y - at.y) ? (plan->start.x > at.x ? RIGHT : LEFT)
                                                                                 : (plan->start.y > at.y ? DOWN : UP);
        // The direction toward the start is moved up to a ninth bit, so that it is stacked last.
        for (moves = (moves & ~(1U << toward)) | (moves >> toward & 1) << DIRECTIONS; moves != 0; moves &= moves - 1) {
            const fr_point before = fr_neighbour(at, moves == 1U << DIRECTIONS ? toward : fr_lowest_bit(moves));
            if (fr_same_cell(before, plan->start) || !fr_covers(pocket->corner, POCKET_SIDE, before)) {
                return false;
            }
            if (!pocket_has(pocket, before)) {
                stack[stacked++] = add_to_pocket(pocket, before);
            }
        }
    }
    pocket->sealed = true;
    return true;
}

typedef struct EndSurvey {
    fr_search *search;
    SurveyEffort effort;
    fr_outcome outcome;
    Pocket pocket;
} EndSurvey;

static bool is_out_of_reach(EndSurvey *survey, fr_point end) {
    const fr_search *search = survey->search;
    const Plan *plan = &search->plan;
    const fr_grid *grid = search->grid;
    return (survey->effort >= BY_LABELS && plan->automatic &&
            fr_known_apart(plan->profile, fr_index_of(grid, plan->start), fr_index_of(grid, end))) ||
           (survey->effort == BY_WALKING && is_sealed(search, &survey->pocket, end));
}

static bool survey_end(void *context, fr_point end) {
    EndSurvey *survey = context;
    if (fr_can_stop_on(survey->search, end)) {
        survey->outcome = is_out_of_reach(survey, end) ? FR_UNREACHABLE : FR_FOUND;
    }
    return survey->outcome != FR_FOUND;
}

void fr_visit_ends(fr_search *search, PositionVisitor *visit, void *context) {
    if (search->plan.method.wide) {
        fr_goal_visit(&search->goals[search->plan.aim], search->grid, visit, context);
    } else {
        visit(context, search->plan.goal);
    }
}

fr_outcome fr_survey_ends(fr_search *search, SurveyEffort effort) {
    EndSurvey survey; // its pocket is too large to clear for every query
    survey.search = search;
    survey.effort = effort;
    survey.outcome = FR_GOAL_BLOCKED;
    survey.pocket.walked = false;
    fr_visit_ends(search, survey_end, &survey);
    return survey.outcome;
}

// Looks at the positions within a square round one of the goal's cells, and keeps those that are no farther than *best.
// It is enough that one of them may be reachable.
static bool look_for_substitute(EndSurvey *survey, fr_point cell, int radius, int *best) {
    fr_search *search = survey->search;
    const fr_grid *grid = search->grid;
    const int size = search->plan.size;
    Goal *substitute = &search->goals[SUBSTITUTE_GOAL];
    fr_point at;
    for (at.y = greatest(cell.y + 1 - size - radius, 0); at.y <= least(cell.y + radius, grid->height - 1); at.y++) {
        for (at.x = greatest(cell.x + 1 - size - radius, 0); at.x <= least(cell.x + radius, grid->width - 1); at.x++) {
            const int squared = fr_squared_distance(grid->tiling, fr_nearest_covered(at, size, cell), cell);
            if (squared > *best || !fr_can_stop_on(search, at) || (squared < *best && is_out_of_reach(survey, at))) {
                continue;
            }
            substitute->count = squared < *best ? 0 : substitute->count;
            *best = squared;
            if (!fr_goal_add(substitute, &search->allocator, &at, 1)) {
                return false;
            }
        }
    }
    return true;
}

bool fr_find_substitute(fr_search *search) {
    enum { FEW_CELLS = 4096 };
    const Goal *goal = &search->goals[ASKED_GOAL];
    Goal *substitute = &search->goals[SUBSTITUTE_GOAL];
    substitute->shape = (GoalShape){.tiling = search->grid->tiling, .size = 1};
    EndSurvey survey = {.search = search, .effort = BY_WALKING};
    int best = INT_MAX;
    for (int radius = 1;; radius += (radius + 1) / 2) {
        const uint64_t side = 2 * (uint64_t)radius + 1;
        substitute->count = 0;
        if (side * side * goal->count > search->grid->size + FEW_CELLS) {
            return true;
        }
        for (size_t i = 0; i < goal->count; i++) {
            if (!look_for_substitute(&survey, goal->cells[i], radius, &best)) {
                return false;
            }
        }
        // Among hexagons, a cell that many rows away is nearer than that by a factor whose square is 3/4.
        if (best < (3 * (radius + 1) * (radius + 1) + 3) / 4) {
            return fr_goal_complete(substitute, &search->allocator);
        }
    }
}

uint32_t fr_nearest_seen(fr_search *search) {
    uint32_t nearest = NO_CELL;
    int least_distance = INT_MAX;
    uint32_t cell;
    for (size_t cursor = 0; fr_records_next(&search->records, &cursor, &cell);) {
        const fr_point at = fr_point_of(search->grid, cell);
        const int distance = fr_goal_squared_distance(&search->goals[ASKED_GOAL], at, least_distance);
        if (distance > least_distance || !fr_can_stop_on(search, at)) {
            continue;
        }
        if (distance == least_distance) {
            const fr_cost cost = fr_search_true_cost(search, at);
            const fr_cost rival = fr_search_true_cost(search, fr_point_of(search->grid, nearest));
            if (cost > rival || (cost == rival && cell > nearest)) {
                continue;
            }
        }
        nearest = cell;
        least_distance = distance;
    }
    return nearest;
}

bool fr_has_arrived(fr_search *search, Place place) {
    const Plan *plan = &search->plan;
    const bool is_end = fr_goal_includes(&search->goals[plan->aim], place.at) && fr_can_stop_on(search, place.at);
    if (plan->aim == ASKED_GOAL || !plan->breadth_first) {
        return is_end;
    }
    // BFS comes first to the substitute with the fewest steps. It goes on until no other can be cheaper.
    fr_cost *cheapest = &search->progress.cheapest_substitute;
    if (is_end) {
        const fr_cost cost = fr_search_true_cost(search, place.at);
        *cheapest = cost < *cheapest ? cost : *cheapest;
    }
    const fr_cost steps = fr_best_cost(&search->records, place.cell) / FR_COST_ONE;
    return steps * fr_step_costs(plan->profile).least >= *cheapest;
}
