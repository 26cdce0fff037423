// The ordinary successor rule: a settled cell offers a step to each of its neighbours.
#ifndef CORE_SEARCH_NEIGHBOURS_H
#define CORE_SEARCH_NEIGHBOURS_H

#include "core/search/mover.h"
#include "core/search/relax.h"

FR_INLINE Place beside(const fr_search *search, Place place, int direction) {
    return (Place){place.cell + (uint32_t)search->offsets[direction], fr_neighbour(place.at, direction)};
}

// The terrain's part of a step's cost. Searching backward, it is the settled cell that the walker enters.
FR_INLINE fr_cost terrain_cost(const fr_search *search, Method method, size_t from, size_t to, int direction) {
    if (method.special && search->plan.count_steps) {
        return FR_COST_ONE;
    }
    const bool diagonal = method.diagonals && direction >= UP_RIGHT;
    if (method.prunes && !method.uneven) {
        return diagonal ? search->plan.diagonal : search->plan.straight;
    }
    const fr_profile *profile = search->plan.profile;
    return (diagonal ? profile->step[1] : profile->step[0])[profile->cells[method.backward ? from : to]];
}

FR_INLINE unsigned legal_directions(const fr_search *search, Method method, size_t cell) {
    return (method.backward ? search->plan.profile->moves_in : search->plan.profile->moves)[cell];
}

// Searching backward, a cell that may not be entered is reached, since it may be left, but leads no further.
FR_INLINE bool ends_move(const fr_search *search, Method method, uint32_t cell) {
    if (method.backward) {
        return fr_is_shut(search, method, (Place){cell, fr_point_of(search->grid, cell)});
    }
    return method.marked && !method.labelled && fr_is_marked(search, cell, search->plan.halting_bits) &&
           fr_parent(&search->records, cell) != cell;
}

// A batch counts on this to keep to the bound.
FR_INLINE bool is_promising(const fr_search *search, Method method, size_t next, fr_cost cost, fr_cost step) {
    if (method.looks_for_unseen) {
        return fr_best_cost(&search->records, next) == FR_BLOCKED;
    }
    return method.bounded && method.batched
               ? fr_records_beaten_within(&search->records, next, cost, step, search->plan.bound)
               : fr_records_beaten(&search->records, next, cost, step);
}

// The directions in which a step may beat the neighbour's best. Finding them takes no branch to be guessed wrong.
FR_INLINE unsigned promising_directions(const fr_search *search, Method method, size_t cell, fr_cost cost) {
    const ptrdiff_t row = search->offsets[DOWN];
    uint32_t directions = 0;
    FR_UNROLL
    for (int direction = method.diagonals ? UP_LEFT : LEFT; direction >= 0; direction--) {
        const size_t next = cell + (size_t)(fr_dy[direction] * row) + (size_t)fr_dx[direction];
        const fr_cost step = terrain_cost(search, method, cell, next, direction);
        // A rotation, since after one compilers add the comparison's carry in a single instruction.
        directions = (directions << 1 | directions >> 31) + is_promising(search, method, next, cost, step);
    }
    return directions & legal_directions(search, method, cell);
}

// The directions that pruning.h leaves to a path that has come this far.
FR_INLINE unsigned onward_directions(const fr_search *search, uint32_t cell) {
    return fr_onward(&search->grid->pruning, fr_arrival_of(search->records.links[cell]),
                     &search->plan.profile->moves[cell]);
}

// The directions to look in, as bits. A trace tells of every one; untraced, those that would be rejected are left out.
FR_INLINE unsigned directions_from(const fr_search *search, Method method, uint32_t cell, fr_cost cost) {
    if (method.prunes) {
        return onward_directions(search, cell);
    }
    if (!method.traced && method.bounded && !method.special &&
        cost + search->plan.profile->costs.least > search->plan.bound) {
        return 0;
    }
    if (ends_move(search, method, cell)) {
        return 0;
    }
    if (method.traced) {
        return fr_directions(search->plan.tiling, method.diagonals, fr_point_of(search->grid, cell));
    }
    if (!method.labelled) {
        return promising_directions(search, method, cell, cost);
    }
    // A way that ties may have fewer bends, and on an ally even a dearer one may have more points left.
    return method.marked && fr_is_marked(search, cell, (Marks)-1)
               ? legal_directions(search, method, cell)
               : promising_directions(search, method, cell, cost - !search->plan.turns);
}

// Extra costs are checked as the search comes to them, since checking them all would take a pass over the map.
FR_INLINE bool has_bad_extra_cost(const fr_search *search, Method method, fr_point cell) {
    return method.special && FR_RARELY((uint64_t)fr_extra_cost(search, cell) > FR_MAX_COST);
}

// Offers a legal step or a link, for a total that has no extra cost in it yet.
FR_INLINE void offer_step(fr_search *search, Method method, Place from, Place to, int direction, fr_cost total) {
    const Plan *plan = &search->plan;
    if (has_bad_extra_cost(search, method, to.at)) {
        search->progress.status = FR_BAD_VALUE;
    } else if (!method.backward && fr_is_shut(search, method, to)) {
        refuse(search, method, from, to, FR_REJECTED_OCCUPIED);
    } else if (method.special && plan->sources_only && fr_best_cost(&search->records, to.cell) == FR_BLOCKED) {
        refuse(search, method, from, to, FR_REJECTED_TOO_FAR);
    } else if (method.special && plan->overestimates && fr_is_settled(&search->records, to.cell)) {
        refuse(search, method, from, to, FR_REJECTED_SEEN);
    } else {
        const bool adds_extra = method.special && !plan->count_steps;
        const fr_cost extra = adds_extra ? fr_extra_cost(search, method.backward ? from.at : to.at) : 0;
        if (method.labelled) {
            fr_labels_offer(search, method.traced, to.cell, direction, total + extra);
        } else {
            relax(search, method, from, to, direction, total + extra);
        }
    }
}

FR_INLINE fr_rejection why_illegal(const fr_profile *profile, Place from, Place to, int direction) {
    if (!fr_passable(profile, to.at)) {
        return FR_REJECTED_BLOCKED;
    }
    return fr_meets_barriers(profile) && fr_walls_allow(profile, from.at, direction) ? FR_REJECTED_BARRIER
                                                                                     : FR_REJECTED_CORNER;
}

FR_INLINE void step(fr_search *search, Method method, Place from, fr_cost cost, int direction) {
    const Place to = beside(search, from, direction);
    if (!method.traced || legal_directions(search, method, from.cell) >> direction & 1) {
        offer_step(search, method, from, to, direction,
                   cost + terrain_cost(search, method, from.cell, to.cell, direction));
    } else if (fr_on_grid(search->grid, to.at)) {
        refuse(search, method, from, to, why_illegal(search->plan.profile, from, to, direction));
    }
}

// The other two successor rules. They are taken seldom, or take long, so they are not compiled into each kernel.
void fr_visit_links(fr_search *search, bool traced, Place from, fr_cost cost);
void fr_visit_jump_points(fr_search *search, bool traced, Place from, fr_cost cost);

#endif
