// Plans over several turns. A label's cost is a time: all the move points of the turns that have ended, and those spent
// in the present one. So the least is the fewest turns with the most points left, and since a step takes no less time
// than it costs, A*'s estimate holds.
//
// Where the unit can stop, the earliest arrival is the best, since it can wait there for the next turn. On an ally it
// cannot, and a later arrival with more points left may be the only one that gets across.
#include "core/search/mover.h"

// How many turns have begun by a time.
static fr_cost turns_by(const Plan *plan, fr_cost time) {
    return time == 0 ? 0 : (time - 1) / plan->move + 1;
}

static fr_cost points_left(const Plan *plan, fr_cost time) {
    return turns_by(plan, time) * plan->move - time;
}

static size_t extend_plan(fr_search *search, const Label *from, LabelStep step, Label ways[MOST_EXTENSIONS]) {
    const Plan *plan = &search->plan;
    if (from->cost > FR_BLOCKED / 2) {
        search->progress.status = FR_BAD_MOVE; // some 46,000 turns of the most move points, and time would overflow
        return 0;
    }
    const fr_cost left = points_left(plan, from->cost);
    const bool halted = plan->method.marked && fr_is_marked(search, from->cell, plan->halting_bits);
    const bool passing = !fr_can_stop_on(search, fr_point_of(search->grid, step.cell));
    size_t count = 0;
    if (step.cost <= left && !halted) {
        ways[count++] = (Label){.cost = from->cost + step.cost, .passing = passing};
    }
    if (step.cost <= plan->move && !from->passing && (count == 0 || passing)) {
        ways[count++] = (Label){.cost = from->cost + left + step.cost, .passing = passing};
    }
    return count;
}

static bool is_as_early(const fr_search *search, const Label *better, const Label *worse) {
    const Plan *plan = &search->plan;
    return better->cost <= worse->cost &&
           (!worse->passing || points_left(plan, better->cost) >= points_left(plan, worse->cost));
}

// The path's cost is that of its steps, without the points that were lost.
static fr_status give_stops(fr_search *search, const Label *end, fr_path *path) {
    const Plan *plan = &search->plan;
    const size_t turns = (size_t)turns_by(plan, end->cost);
    if (!fr_points_reserve(&search->stops, &search->allocator, turns)) {
        return FR_OUT_OF_MEMORY;
    }
    path->cost = 0;
    size_t turn = turns;
    for (const Label *label = end; turn > 0; label = &search->labels.items[label->parent]) {
        if ((size_t)turns_by(plan, label->cost) == turn) {
            search->stops.items[--turn] = fr_point_of(search->grid, label->cell);
            path->cost += plan->move - points_left(plan, label->cost);
        }
    }
    path->turns = turns;
    path->left = turns > 0 ? points_left(plan, end->cost) : plan->move;
    path->stops = search->stops.items;
    return FR_OK;
}

const LabelRule *fr_turns_rule(void) {
    static const LabelRule rule = {extend_plan, is_as_early, give_stops};
    return &rule;
}
