// The ordinary successor rule: a settled cell offers a step to each of its neighbours.
#ifndef CORE_SEARCH_NEIGHBOURS_H
#define CORE_SEARCH_NEIGHBOURS_H

#include "core/search/relax.h"

FR_INLINE Place beside(const fr_search *search, Place place, int direction) {
    return (Place){(uint32_t)(place.cell + search->offsets[direction]), fr_neighbour(place.at, direction)};
}

// The terrain's part of a step's cost. Searching backward, it is the settled cell that the walker enters.
FR_INLINE fr_cost terrain_cost(const fr_search *search, Method method, uint32_t cell, int direction) {
    if (method.special && search->plan.count_steps) {
        return FR_COST_ONE;
    }
    const uint16_t *terrain = search->grid->cells + cell;
    return search->plan.profile->step[direction / 4][terrain[method.backward ? 0 : search->offsets[direction]]];
}

// The directions, as bits, in which a step may beat the neighbour's best. An untraced search need look at no others,
// and finding them takes no branch for the processor to guess wrong.
FR_INLINE unsigned promising_directions(const fr_search *search, Method method, uint32_t cell, fr_cost cost) {
    unsigned directions = 0;
    FR_UNROLL
    for (int direction = method.diagonals ? DIRECTIONS - 1 : LEFT; direction >= 0; direction--) {
        const fr_cost best = fr_best_cost(&search->records, (size_t)(cell + search->offsets[direction]));
        directions = 2 * directions + (cost + terrain_cost(search, method, cell, direction) < best);
    }
    return directions & search->plan.profile->moves[cell];
}

FR_INLINE void step_to(fr_search *search, Method method, Place from, Place to, fr_cost total) {
    const Plan *plan = &search->plan;
    const bool adds_extra = method.special && !plan->count_steps;
    const fr_cost extra = adds_extra ? fr_extra_cost(search, method.backward ? from.at : to.at) : 0;
    if (method.marked && plan->marks[to.cell] & plan->occupied_bits) {
        refuse(search, method, from, to, FR_REJECTED_OCCUPIED);
    } else if (method.special && plan->closed && fr_best_cost(&search->records, to.cell) == FR_BLOCKED) {
        refuse(search, method, from, to, FR_REJECTED_TOO_FAR);
    } else {
        relax(search, method, from, to, total + extra);
    }
}

FR_INLINE void visit_neighbours(fr_search *search, Method method, Place from, fr_cost cost) {
    const fr_profile *profile = search->plan.profile;
    const unsigned every_direction = method.diagonals ? 0xff : 0x0f;
    unsigned directions = method.traced ? every_direction : promising_directions(search, method, from.cell, cost);
    for (; directions != 0; directions &= directions - 1) {
        const int direction = fr_lowest_bit(directions);
        const Place to = beside(search, from, direction);
        if (!method.traced || profile->moves[from.cell] >> direction & 1) {
            step_to(search, method, from, to, cost + terrain_cost(search, method, from.cell, direction));
        } else if (fr_on_grid(search->grid, to.at)) {
            refuse(search, method, from, to, fr_passable(profile, to.at) ? FR_REJECTED_CORNER : FR_REJECTED_BLOCKED);
        }
    }
}

// Extra costs are checked as the search comes to them, since checking them all would take a pass over the map.
FR_INLINE bool extra_costs_are_valid(const fr_search *search, Place place) {
    bool valid = (uint64_t)fr_extra_cost(search, place.at) <= FR_MAX_COST;
    for (unsigned moves = search->plan.profile->moves[place.cell]; moves != 0; moves &= moves - 1) {
        valid &= (uint64_t)fr_extra_cost(search, fr_neighbour(place.at, fr_lowest_bit(moves))) <= FR_MAX_COST;
    }
    return valid;
}

#endif
