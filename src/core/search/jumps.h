// The successor rule of jump point search. Where every cell costs the same, many paths tie, and it is enough to follow
// those that take their diagonal steps as early as they can. Such a path leaves a straight line only just past the
// corner of a wall, at a jump point, and only those are queued.
//
// From a cell the search sweeps along a diagonal, and from each cell of the sweep it scans along both of the straight
// lines that the diagonal lies between. Without diagonals it sweeps along the row, and scans up and down.
#ifndef CORE_SEARCH_JUMPS_H
#define CORE_SEARCH_JUMPS_H

#include "core/search/neighbours.h"

FR_INLINE bool cuts_corners(const fr_search *search, Method method) {
    return method.diagonals && search->grid->rules.corners != FR_CORNERS_STRICT;
}

// Turns a direction clockwise by eighths of a circle.
FR_INLINE int turned(int direction, int eighths) {
    static const int clockwise[] = {UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT};
    return clockwise[(2 * (direction % 4) + direction / 4 + eighths + DIRECTIONS) % DIRECTIONS];
}

// The directions, as bits, that a wall forces a path to consider after it arrives going one way.
FR_INLINE unsigned forced_directions(const fr_search *search, Method method, Place place, int arrival) {
    const bool cuts = cuts_corners(search, method);
    const bool diagonal = arrival >= UP_RIGHT;
    unsigned forced = 0;
    for (int side = -1; side <= 1 && (cuts || !diagonal); side += 2) {
        const int wall = turned(arrival, cuts && !diagonal ? 2 * side : 3 * side);
        if (!fr_passable(search->plan.profile, fr_neighbour(place.at, wall))) {
            forced |= diagonal ? 0 : 1U << turned(arrival, side);
            forced |= cuts && !diagonal ? 0 : 1U << turned(arrival, 2 * side);
        }
    }
    return forced & search->plan.profile->moves[place.cell];
}

FR_INLINE bool is_swept(Method method, int direction) {
    return method.diagonals ? direction >= UP_RIGHT : direction == LEFT || direction == RIGHT;
}

// The straight direction on one side (-1 or 1) of a sweep.
FR_INLINE int flank(Method method, int sweep, int side) {
    return turned(sweep, method.diagonals ? side : 2 * side);
}

// The last step of the way from a jump point's parent, which is a sweep and then a scan.
FR_INLINE int arrival_direction(Method method, fr_point from, fr_point to) {
    const int across = to.x > from.x ? to.x - from.x : from.x - to.x;
    const int down = to.y > from.y ? to.y - from.y : from.y - to.y;
    if (method.diagonals && across == down) {
        return to.x > from.x ? (to.y > from.y ? DOWN_RIGHT : UP_RIGHT) : (to.y > from.y ? DOWN_LEFT : UP_LEFT);
    }
    if (method.diagonals ? down > across : down > 0) {
        return to.y > from.y ? DOWN : UP;
    }
    return to.x > from.x ? RIGHT : LEFT;
}

FR_INLINE unsigned onward_directions(const fr_search *search, Method method, Place place) {
    const unsigned moves = search->plan.profile->moves[place.cell];
    const uint32_t parent = fr_parent(&search->records, place.cell);
    if (parent == place.cell) {
        return moves;
    }
    const int arrival = arrival_direction(method, fr_point_of(search->grid, parent), place.at);
    unsigned directions = 1U << arrival | forced_directions(search, method, place, arrival);
    if (is_swept(method, arrival)) {
        directions |= 1U << flank(method, arrival, -1) | 1U << flank(method, arrival, 1);
    }
    return directions & moves;
}

// How far a straight line runs, and whether it ends on a jump point and not before a wall.
typedef struct Scan {
    int length;
    bool found;
} Scan;

// The corners along a line beside the scan. Those that count are where a wall has just ended, or, for a path that may
// cut them, is about to. The bit at the scan's own end of the word is not meaningful.
FR_INLINE uint64_t corners_in(uint64_t open, bool forward, bool cuts) {
    if (cuts) {
        return ~open & (forward ? open >> 1 : open << 1);
    }
    return open & ~(forward ? open << 1 : open >> 1);
}

// Looks at 62 cells of a line at once: a word holds them, the cell before them and the cell after.
FR_INLINE Scan scan_line(const BitPlane *plane, int line, int start, bool forward, bool cuts) {
    const uint64_t inner = UINT64_MAX >> 2 << 1;
    for (int passed = 0;; passed += 62) {
        const int first = forward ? start + passed : start - passed - 63;
        const uint64_t open = fr_plane_read(plane, line, first);
        const uint64_t stops = inner & (~open | corners_in(fr_plane_read(plane, line - 1, first), forward, cuts) |
                                        corners_in(fr_plane_read(plane, line + 1, first), forward, cuts));
        if (stops != 0) {
            const int bit = forward ? fr_lowest_bit(stops) : fr_highest_bit(stops);
            const bool found = open >> bit & 1;
            return (Scan){passed + (forward ? bit : 63 - bit) - !found, found};
        }
    }
}

FR_INLINE Place along(const fr_search *search, Place place, int direction, int steps) {
    return (Place){(uint32_t)(place.cell + steps * search->offsets[direction]),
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
    const BitMap *passable = &plan->profile->passable;
    Scan run =
        scan_line(vertical ? &passable->columns : &passable->rows, line, start, forward, cuts_corners(search, method));
    if (line == (vertical ? plan->goal.x : plan->goal.y)) {
        const int to_goal = ((vertical ? plan->goal.y : plan->goal.x) - start) * (forward ? 1 : -1);
        run = to_goal > 0 && to_goal <= run.length ? (Scan){to_goal, true} : run;
    }
    const Place to = along(search, from, direction, run.length);
    if (report_scan(search, method, from, to) && run.found) {
        relax(search, method, origin, to, cost + run.length * plan->straight);
    }
}

FR_INLINE void sweep(fr_search *search, Method method, Place origin, fr_cost cost, int direction) {
    const Plan *plan = &search->plan;
    Place place = origin;
    while (plan->profile->moves[place.cell] >> direction & 1) {
        const Place next = beside(search, place, direction);
        if (!report_scan(search, method, place, next)) {
            return;
        }
        place = next;
        cost += method.diagonals ? plan->diagonal : plan->straight;
        if (place.cell == plan->goal_cell ||
            (cuts_corners(search, method) && forced_directions(search, method, place, direction) != 0)) {
            relax(search, method, origin, place, cost);
            return;
        }
        scan(search, method, origin, place, cost, flank(method, direction, -1));
        scan(search, method, origin, place, cost, flank(method, direction, 1));
    }
}

FR_INLINE void visit_jump_points(fr_search *search, Method method, Place from, fr_cost cost) {
    const unsigned directions = onward_directions(search, method, from);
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
