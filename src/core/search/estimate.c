// What the estimate needs before a search: the cheapest steps, and the links that may shorten a way.
#include "core/search/estimate.h"

static fr_cost times_weight(fr_cost cost, fr_cost weight) {
    return cost * (weight / FR_HUNDREDTH) / 100;
}

// The entrance that would lower the estimate and has the least onward cost; that is FR_BLOCKED if there is none.
static Entrance next_entrance(const fr_search *search) {
    const fr_grid *grid = search->grid;
    const Plan *plan = &search->plan;
    Entrance best = {.onward = FR_BLOCKED};
    for (size_t i = 0; i < grid->links.count; i++) {
        const LinkEnd *end = &grid->links.ends[i];
        if (end->out == FR_BLOCKED) {
            continue;
        }
        const fr_point cell = fr_point_of(grid, end->cell);
        const fr_cost onward = times_weight(end->out, plan->weight) +
                               open_ground_with_links(search, plan->method, fr_point_of(grid, end->other));
        if (onward < best.onward && onward < open_ground_with_links(search, plan->method, cell)) {
            best = (Entrance){cell, onward};
        }
    }
    return best;
}

// Dijkstra's search over the links alone, back from the goal. O(links), since many are not worth listing.
static void find_shortcuts(fr_search *search) {
    enum { MOST_ENDS_TO_LIST = 128 };
    Shortcuts *shortcuts = &search->shortcuts;
    const size_t most = search->grid->links.count <= MOST_ENDS_TO_LIST ? MOST_ENTRANCES : 0;
    shortcuts->count = 0;
    shortcuts->rest = FR_BLOCKED;
    Entrance entrance = next_entrance(search);
    for (; entrance.onward != FR_BLOCKED && shortcuts->count < most; entrance = next_entrance(search)) {
        shortcuts->entrances[shortcuts->count++] = entrance;
    }
    shortcuts->rest = entrance.onward;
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
