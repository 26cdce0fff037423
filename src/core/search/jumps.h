// The successor rule of jump point search. The paths of pruning.h leave a straight line only at the corner of a wall, a
// jump point, so the search jumps from one of those to the next and queues nothing between.
//
// From a cell it sweeps along a diagonal, and from each cell of the sweep it scans along both of the straight lines
// that the diagonal lies between. Without diagonals it sweeps along the row, and scans up and down.
//
// On uneven ground a jump also stops at any cell whose surroundings are not all alike. There each way on is weighed by
// what it really costs. Between such cells the ground is even, whatever its cost.
#ifndef CORE_SEARCH_JUMPS_H
#define CORE_SEARCH_JUMPS_H

#include "core/search/neighbours.h"

FR_INLINE bool is_swept(Method method, int direction) {
    return method.diagonals ? direction >= UP_RIGHT : direction == LEFT || direction == RIGHT;
}

// The straight direction on one side (-1 or 1) of a sweep.
FR_INLINE int flank(Method method, int sweep, int side) {
    return fr_turned(sweep, method.diagonals ? side : 2 * side);
}

FR_INLINE bool has_landings(Method method) {
    return method.uneven && (method.wide || method.marked || method.avoids);
}

FR_INLINE bool is_irregular(const fr_search *search, Method method, fr_point cell) {
    return method.uneven && (fr_plane_get(&search->plan.profile->irregular.rows, cell.y, cell.x) ||
                             (has_landings(method) && fr_cell_set_has(&search->landings, cell)));
}

// How many steps lead to the first cell of a line that is not clear or is a landing, looking at 64 cells at once.
FR_INLINE int steps_to_stop(const BitPlane *clear, const BitPlane *landings, int line, int start, bool forward) {
    for (int passed = 0;; passed += 64) {
        const int position = forward ? start + passed + 1 : start - passed - 64;
        const uint64_t stops =
            ~fr_plane_read(clear, line, position) | (landings ? fr_plane_read(landings, line, position) : 0);
        if (stops != 0) {
            return passed + (forward ? fr_lowest_bit(stops) + 1 : 64 - fr_highest_bit(stops));
        }
    }
}

FR_INLINE Place along(const fr_search *search, Place place, int direction, int steps) {
    return (Place){place.cell + (uint32_t)(steps * search->offsets[direction]),
                   {place.at.x + steps * fr_dx[direction], place.at.y + steps * fr_dy[direction]}};
}

// Returns false if there is no room for the events that may follow.
FR_INLINE bool report_scan(fr_search *search, Method method, Place from, Place to) {
    if (method.traced && !fr_search_reserve_trace(search, 2)) {
        return false;
    }
    if (from.cell != to.cell) {
        fr_record(trace_of(search, method), (fr_event){.kind = FR_EVENT_SCANNED, .cell = to.at, .from = from.at});
    }
    return true;
}

// Scans from a place that origin reaches for cost, and offers origin as the parent of what it finds.
FR_INLINE void scan(fr_search *search, Method method, Place origin, Place from, fr_cost cost, int direction) {
    const Plan *plan = &search->plan;
    const bool vertical = direction == UP || direction == DOWN;
    const bool forward = direction == RIGHT || direction == DOWN;
    const int line = vertical ? from.at.x : from.at.y;
    const int start = vertical ? from.at.y : from.at.x;
    const BitMap *clear = &plan->profile->clear[forward];
    const BitPlane *landings = vertical ? &search->landings.bits.columns : &search->landings.bits.rows;
    int steps = steps_to_stop(vertical ? &clear->columns : &clear->rows, has_landings(method) ? landings : NULL, line,
                              start, forward);
    if (!has_landings(method) && line == (vertical ? plan->goal.x : plan->goal.y)) {
        const int to_goal = ((vertical ? plan->goal.y : plan->goal.x) - start) * (forward ? 1 : -1);
        steps = to_goal > 0 && to_goal < steps ? to_goal : steps;
    }
    const BitMap *passable = &plan->profile->passable;
    const bool found =
        fr_plane_get(vertical ? &passable->columns : &passable->rows, line, forward ? start + steps : start - steps);
    const Place to = along(search, from, direction, found ? steps : steps - 1);
    if (report_scan(search, method, from, to) && found) {
        const fr_cost step = terrain_cost(search, method, from.cell, to.cell, direction);
        offer_step(search, method, origin, to, direction, cost + steps * step);
    }
}

FR_INLINE bool is_forced_to_turn(const fr_search *search, Place place, int arrival) {
    const Pruning *pruning = &search->grid->pruning;
    return fr_onward(pruning, arrival, &search->plan.profile->moves[place.cell]) & ~(unsigned)pruning->natural[arrival];
}

FR_INLINE void sweep(fr_search *search, Method method, Place origin, fr_cost cost, int direction) {
    const Plan *plan = &search->plan;
    const fr_cost step = terrain_cost(search, method, origin.cell, beside(search, origin, direction).cell, direction);
    Place place = origin;
    while (plan->profile->moves[place.cell] >> direction & 1) {
        const Place next = beside(search, place, direction);
        if (!report_scan(search, method, place, next)) {
            return;
        }
        place = next;
        cost += step;
        if (place.cell == plan->goal_cell || is_irregular(search, method, place.at) ||
            (fr_cuts_corners(search->grid->rules) && is_forced_to_turn(search, place, direction))) {
            offer_step(search, method, origin, place, direction, cost);
            return;
        }
        scan(search, method, origin, place, cost, flank(method, direction, -1));
        scan(search, method, origin, place, cost, flank(method, direction, 1));
    }
}

// Whether the cell before this one has a way to the next that does not pass it and is cheaper, or is as cheap and takes
// its steps in the order that pruning.h prefers.
FR_INLINE bool has_better_way(const fr_search *search, Method method, Place place, int arrival, int direction) {
    const Bypass bypass = search->grid->pruning.bypasses[arrival][direction];
    const uint8_t *moves = search->plan.profile->moves;
    const Place before = beside(search, place, fr_opposite(arrival));
    if (!(moves[before.cell] >> bypass.first & 1)) {
        return false;
    }
    const Place between = beside(search, before, bypass.first);
    const uint32_t next = beside(search, place, direction).cell;
    fr_cost cost = terrain_cost(search, method, before.cell, between.cell, bypass.first);
    if (bypass.then != NOWHERE) {
        if (!(moves[between.cell] >> bypass.then & 1) || fr_is_shut(search, method, between)) {
            return false;
        }
        cost += terrain_cost(search, method, between.cell, next, bypass.then);
    }
    return cost + !is_swept(method, direction) <= terrain_cost(search, method, before.cell, place.cell, arrival) +
                                                      terrain_cost(search, method, place.cell, next, direction);
}

FR_INLINE unsigned ways_from_irregular(const fr_search *search, Method method, Place place, fr_cost cost) {
    const int arrival = fr_arrival_of(search->records.links[place.cell]);
    unsigned directions = promising_directions(search, method, place.cell, cost);
    if (arrival == NOWHERE) {
        return directions;
    }
    directions &= ~(1U << fr_opposite(arrival));
    for (unsigned left = directions & ~(unsigned)search->grid->pruning.natural[arrival]; left != 0; left &= left - 1) {
        directions ^= (unsigned)has_better_way(search, method, place, arrival, fr_lowest_bit(left))
                      << fr_lowest_bit(left);
    }
    return directions;
}

FR_INLINE void visit_jump_points(fr_search *search, Method method, Place from, fr_cost cost) {
    const bool irregular = is_irregular(search, method, from.at);
    const unsigned directions =
        irregular ? ways_from_irregular(search, method, from, cost) : onward_directions(search, from.cell);
    if (irregular && method.linked) {
        visit_links(search, method.traced, from, cost);
    }
    FR_UNROLL
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!(directions >> direction & 1)) {
            continue;
        }
        if (is_swept(method, direction)) {
            sweep(search, method, from, cost, direction);
        } else {
            scan(search, method, from, from, cost, direction);
        }
    }
}

#endif
