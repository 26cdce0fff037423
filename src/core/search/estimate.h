// A*'s estimate: a cost that no path from a cell to the goal can beat, and that no step lowers by more than it costs.
#ifndef CORE_SEARCH_ESTIMATE_H
#define CORE_SEARCH_ESTIMATE_H

#include "core/search/state.h"

// Makes the estimate that many times the least that the rest of a path could cost.
void fr_apply_weight(fr_search *search, fr_cost weight);

// The cost of walking between two cells if all were the cheapest terrain. A pruned search is always on squares.
FR_INLINE fr_cost open_ground_cost(const Plan *plan, Method method, fr_point from, fr_point to) {
    if (method.diagonals && !method.prunes && FR_RARELY(fr_is_hex(plan->tiling))) {
        return fr_hex_distance(plan->tiling, from, to) * plan->straight;
    }
    const int across = from.x > to.x ? from.x - to.x : to.x - from.x;
    const int down = from.y > to.y ? from.y - to.y : to.y - from.y;
    const int shorter = across < down ? across : down;
    const int longer = across < down ? down : across;
    return longer * plan->straight + shorter * (plan->diagonal - plan->straight);
}

FR_INLINE fr_cost open_ground_to_goal(const fr_search *search, Method method, fr_point from) {
    const Plan *plan = &search->plan;
    return method.wide ? fr_goal_estimate(&search->goals[plan->aim], from, plan->straight, plan->diagonal)
                       : open_ground_cost(plan, method, from, plan->goal);
}

// The same for a path that may also walk to an entrance and go on from there.
FR_INLINE fr_cost open_ground_with_links(const fr_search *search, Method method, fr_point from) {
    const Shortcuts *shortcuts = &search->shortcuts;
    fr_cost least_cost = open_ground_to_goal(search, method, from);
    for (size_t i = 0; i < shortcuts->count; i++) {
        const Entrance *entrance = &shortcuts->entrances[i];
        const fr_cost cost = open_ground_cost(&search->plan, method, from, entrance->cell) + entrance->onward;
        least_cost = cost < least_cost ? cost : least_cost;
    }
    return shortcuts->rest < least_cost ? shortcuts->rest : least_cost;
}

FR_INLINE fr_cost fr_estimate(const fr_search *search, Method method, uint32_t cell, fr_point at) {
    if (!method.guided) {
        return 0;
    }
    const Plan *plan = &search->plan;
    const fr_cost estimate =
        method.linked ? open_ground_with_links(search, method, at) : open_ground_to_goal(search, method, at);
    if (!method.landmarks) {
        return estimate;
    }
    const fr_cost by_landmarks = fr_landmark_estimate(&plan->heuristic, plan->profile, cell);
    return by_landmarks > estimate ? by_landmarks : estimate;
}

#endif
