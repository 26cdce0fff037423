// A*'s estimate: a cost that no path from a cell to the goal can beat, and that no step lowers by more than it costs.
#ifndef CORE_SEARCH_ESTIMATE_H
#define CORE_SEARCH_ESTIMATE_H

#include "core/search/state.h"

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

// The same for a path that takes any links: it walks to an entrance, and pays at least what follows the best of them.
FR_INLINE fr_cost cost_through_links(const Plan *plan, Method method, fr_point from) {
    const Shortcuts *shortcuts = &plan->shortcuts;
    fr_cost approach = 0;
    for (size_t i = 0; i < shortcuts->count && shortcuts->count <= MOST_ENTRANCES; i++) {
        const fr_cost walk = open_ground_cost(plan, method, from, shortcuts->entrances[i]);
        approach = i == 0 || walk < approach ? walk : approach;
    }
    return approach + shortcuts->onward;
}

FR_INLINE fr_cost fr_estimate(const fr_search *search, Method method, uint32_t cell, fr_point at) {
    if (!method.guided) {
        return 0;
    }
    const Plan *plan = &search->plan;
    fr_cost estimate = open_ground_to_goal(search, method, at);
    if (method.linked) {
        const fr_cost through_links = cost_through_links(plan, method, at);
        estimate = through_links < estimate ? through_links : estimate;
    }
    if (!method.landmarks) {
        return estimate;
    }
    const fr_cost by_landmarks = fr_landmark_estimate(&plan->heuristic, cell);
    return by_landmarks > estimate ? by_landmarks : estimate;
}

#endif
