// Where a diagonal costs no more than a straight step, zigzags tie with a straight run. Which of them a guided search
// meets first depends on its estimate, its jumps and its queue, so the run is looked for afterwards.
#include "core/search/mover.h"

static fr_point along_run(fr_point start, fr_point end, int steps) {
    return (fr_point){start.x + steps * sign_of(end.x - start.x), start.y + steps * sign_of(end.y - start.y)};
}

static int steps_of_run(fr_point start, fr_point end) {
    return abs(end.x - start.x) + abs(end.y - start.y);
}

void fr_search_prefer_run(fr_search *search) {
    const Plan *plan = &search->plan;
    const fr_point end = fr_point_of(search->grid, search->progress.end);
    const fr_cost step = fr_search_entry_cost(search, end, false, 0);
    const bool in_line = (end.x == plan->start.x) != (end.y == plan->start.y);
    if (!in_line || step == FR_BLOCKED || (plan->turns ? step > plan->move : plan->method.labelled)) {
        return;
    }
    const int steps = steps_of_run(plan->start, end);
    const int stride = plan->turns && plan->move / step < steps ? (int)(plan->move / step) : steps;
    const fr_cost lost = plan->turns ? (steps - 1) / stride * (plan->move - stride * step) : 0;
    if (steps * step + lost != fr_best_cost(&search->records, search->progress.end)) {
        return;
    }
    for (int i = 1; i <= steps; i++) {
        const fr_point before = along_run(plan->start, end, i - 1);
        const fr_point at = along_run(plan->start, end, i);
        const bool stops = i % stride == 0 || i == steps;
        const bool halts =
            plan->method.marked && fr_is_marked(search, fr_index_of(search->grid, at), plan->halting_bits);
        if (fr_search_walking_cost(search, before, at) != step || fr_search_takes_link(search, before, at) ||
            (stops ? !fr_can_stop_on(search, at) : halts)) {
            return;
        }
    }
    search->progress.run_stride = stride;
}

bool fr_search_take_run(fr_search *search, fr_point end, fr_path *route) {
    const Plan *plan = &search->plan;
    const int steps = steps_of_run(plan->start, end);
    const int stride = search->progress.run_stride;
    if (!fr_points_reserve(&search->path, &search->allocator, (size_t)steps + 1)) {
        return false;
    }
    for (int i = 0; i <= steps; i++) {
        search->path.items[i] = along_run(plan->start, end, i);
    }
    route->cells = search->path.items;
    route->length = search->path.count = (size_t)steps + 1;
    for (int turn = 0; turn < (int)route->turns; turn++) {
        search->stops.items[turn] = along_run(plan->start, end, least((turn + 1) * stride, steps));
    }
    if (plan->turns) {
        route->cost = (plan->move - route->left) / ((steps - 1) % stride + 1) * steps;
    }
    return true;
}
