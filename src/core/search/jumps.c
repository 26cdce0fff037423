// The successor rule of jump point search. The paths of pruning.h leave a straight line only at the corner of a wall, a
// jump point, so the search jumps from one of those to the next and queues nothing between.
//
// From a cell it sweeps along a diagonal, and from each cell of the sweep it scans along both of the straight lines
// that the diagonal lies between. Without diagonals it sweeps along the row, and scans up and down.
//
// On uneven ground a jump also stops at any cell whose surroundings are not all alike. There each way on is weighed by
// what it really costs. Between such cells the ground is even, whatever its cost.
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

// Where the jumps from one cell have ended. They are listed first and offered afterwards, so that what the offers will
// read can be on its way from memory meanwhile.
enum { MOST_JUMPS = 32 };

typedef struct Jump {
    fr_cost cost;
    uint32_t cell;
    int direction;
} Jump;

typedef struct Jumps {
    Place origin;
    size_t count;
    Jump items[MOST_JUMPS];
} Jumps;

FR_INLINE void offer_jumps(fr_search *search, Method method, Jumps *jumps) {
    for (size_t i = 0; i < jumps->count; i++) {
        const Jump *jump = &jumps->items[i];
        const Place to = {jump->cell, fr_point_of(search->grid, jump->cell)};
        offer_step(search, method, jumps->origin, to, jump->direction, jump->cost);
    }
    jumps->count = 0;
}

static FR_APART void offer_jumps_early(fr_search *search, bool traced, Jumps *jumps) {
    Method method = search->plan.method;
    method.traced = traced;
    offer_jumps(search, method, jumps);
}

// A trace tells of each jump at once.
FR_INLINE void list_jump(fr_search *search, Method method, Jumps *jumps, Jump jump) {
    jumps->items[jumps->count++] = jump;
    FR_PREFETCH(&search->records.costs[jump.cell]);
    FR_PREFETCH(&search->records.links[jump.cell]);
    FR_PREFETCH(&search->plan.profile->moves[jump.cell]);
    if (method.landmarks) {
        FR_PREFETCH(&search->plan.heuristic.cells[jump.cell]);
    }
    if (method.traced || FR_RARELY(jumps->count == MOST_JUMPS)) {
        offer_jumps_early(search, method.traced, jumps);
    }
}

// What scans in one direction read: planes of one shape, by the lines that they run along.
typedef struct ScanPlanes {
    BitPlane clear;
    const uint64_t *passable, *landings;
    int direction;
    int goal_line;
} ScanPlanes;

FR_INLINE bool is_vertical(int direction) {
    return direction == UP || direction == DOWN;
}

FR_INLINE bool is_forward(int direction) {
    return direction == RIGHT || direction == DOWN;
}

FR_INLINE ScanPlanes planes_toward(const fr_search *search, int direction) {
    const fr_profile *profile = search->plan.profile;
    const bool by_rows = !is_vertical(direction);
    return (ScanPlanes){*fr_plane_of(&profile->clear[is_forward(direction)], by_rows),
                        fr_plane_of(&profile->passable, by_rows)->words,
                        fr_plane_of(&search->landings.bits, by_rows)->words, direction,
                        by_rows ? search->plan.goal.y : search->plan.goal.x};
}

// A place, what it costs to reach, and what each step on from it costs.
typedef struct JumpRay {
    Place from;
    fr_cost cost, step;
} JumpRay;

// Finds the first cell of a line that is not clear, looking at 64 cells at once. That is a wall or a jump point.
FR_INLINE void scan(fr_search *search, Method method, Jumps *jumps, const ScanPlanes *planes, JumpRay ray) {
    const bool vertical = is_vertical(planes->direction);
    const bool forward = is_forward(planes->direction);
    const int line = vertical ? ray.from.at.x : ray.from.at.y;
    const int start = vertical ? ray.from.at.y : ray.from.at.x;
    const size_t first = fr_plane_index(&planes->clear, line, start);
    size_t word = first;
    uint64_t stops = forward ? ~UINT64_C(1) << (start & 63) : ~(UINT64_MAX << (start & 63));
    while ((stops &= ~planes->clear.words[word] | (has_landings(method) ? planes->landings[word] : 0)) == 0) {
        word = forward ? word + 1 : word - 1;
        stops = UINT64_MAX;
    }
    const int bit = forward ? fr_lowest_bit(stops) : fr_highest_bit(stops);
    bool found = planes->passable[word] >> bit & 1;
    if (!found && !method.traced && !FR_RARELY(line == planes->goal_line)) {
        return;
    }
    const int sign = forward ? 1 : -1;
    int steps = sign * (64 * (int)((ptrdiff_t)word - (ptrdiff_t)first) + bit - (start & 63));
    const int to_goal = sign * ((vertical ? search->plan.goal.y : search->plan.goal.x) - start);
    if (!has_landings(method) && line == planes->goal_line && to_goal > 0 && to_goal < steps) {
        steps = to_goal;
        found = true;
    }
    const Place to = along(search, ray.from, planes->direction, steps - !found);
    if (report_scan(search, method, ray.from, to) && found) {
        const fr_cost last = terrain_cost(search, method, NO_CELL, to.cell, planes->direction);
        list_jump(search, method, jumps, (Jump){ray.cost + (steps - 1) * ray.step + last, to.cell, planes->direction});
    }
}

FR_INLINE bool is_forced_to_turn(const fr_search *search, Place place, int arrival) {
    const Pruning *pruning = &search->grid->pruning;
    return fr_onward(pruning, arrival, &search->plan.profile->moves[place.cell]) & ~(unsigned)pruning->natural[arrival];
}

// FR_AUTO queues the rest of a long sweep, which in open country is seldom needed.
enum { LONGEST_SWEEP = 64 };

FR_INLINE void sweep(fr_search *search, Method method, Jumps *jumps, int direction, JumpRay ray) {
    const uint8_t *moves = search->plan.profile->moves;
    const uint32_t offset = (uint32_t)search->offsets[direction];
    const bool cuts = method.diagonals && fr_cuts_corners(search->grid->rules);
    const fr_cost straight = terrain_cost(search, method, ray.from.cell, ray.from.cell + offset, UP);
    const ScanPlanes one_side = planes_toward(search, flank(method, direction, -1));
    const ScanPlanes other_side = planes_toward(search, flank(method, direction, 1));
    int left = search->plan.automatic ? LONGEST_SWEEP : FR_MAX_SIDE;
    do {
        const Place next = {ray.from.cell + offset, fr_neighbour(ray.from.at, direction)};
        if (!report_scan(search, method, ray.from, next)) {
            return;
        }
        ray.from = next;
        if (next.cell == search->plan.goal_cell || --left == 0 || is_irregular(search, method, next.at) ||
            (cuts && is_forced_to_turn(search, next, direction))) {
            const fr_cost last = terrain_cost(search, method, NO_CELL, next.cell, direction);
            list_jump(search, method, jumps, (Jump){ray.cost + last, next.cell, direction});
            return;
        }
        ray.cost += ray.step;
        scan(search, method, jumps, &one_side, (JumpRay){next, ray.cost, straight});
        scan(search, method, jumps, &other_side, (JumpRay){next, ray.cost, straight});
    } while (moves[ray.from.cell] >> direction & 1);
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

FR_INLINE void jump_toward(fr_search *search, Method method, Jumps *jumps, fr_cost cost, int direction) {
    const Place from = jumps->origin;
    const JumpRay ray = {from, cost,
                         terrain_cost(search, method, from.cell, beside(search, from, direction).cell, direction)};
    if (is_swept(method, direction)) {
        sweep(search, method, jumps, direction, ray);
    } else {
        const ScanPlanes planes = planes_toward(search, direction);
        scan(search, method, jumps, &planes, ray);
    }
}

// Unrolled, each direction has code of its own in which its offsets are constants.
FR_INLINE void visit_jump_points(fr_search *search, Method method, Place from, fr_cost cost, bool unrolled) {
    const bool irregular = is_irregular(search, method, from.at);
    const unsigned directions =
        irregular ? ways_from_irregular(search, method, from, cost) : onward_directions(search, from.cell);
    if (irregular && method.linked) {
        fr_visit_links(search, method.traced, from, cost);
    }
    Jumps jumps;
    jumps.origin = from;
    jumps.count = 0;
    if (unrolled) {
        FR_UNROLL
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if ((method.diagonals || direction < UP_RIGHT) && directions >> direction & 1) {
                jump_toward(search, method, &jumps, cost, direction);
            }
        }
    } else {
        for (unsigned left = directions; left != 0; left &= left - 1) {
            jump_toward(search, method, &jumps, cost, fr_lowest_bit(left));
        }
    }
    offer_jumps(search, method, &jumps);
}

// A method that jumps, untraced and on the heap. On even ground it can have none of the parts that make it uneven.
FR_INLINE Method jumping_on_heap(const Method *planned, bool diagonals, bool uneven) {
    return (Method){.queue = QUEUE_HEAP,
                    .guided = true,
                    .landmarks = planned->landmarks,
                    .prunes = true,
                    .jumps = true,
                    .uneven = uneven,
                    .diagonals = diagonals,
                    .bounded = planned->bounded,
                    .marked = uneven && planned->marked,
                    .avoids = uneven && planned->avoids,
                    .linked = uneven && planned->linked,
                    .wide = uneven && planned->wide};
}

void fr_visit_jump_points(fr_search *restrict search, bool traced, Place from, fr_cost cost) {
    const Method *planned = &search->plan.method;
    if (traced || search->plan.kernel != KERNEL_jps) {
        Method method = *planned;
        method.traced = traced;
        visit_jump_points(search, method, from, cost, false);
    } else if (planned->diagonals && !planned->uneven) {
        visit_jump_points(search, jumping_on_heap(planned, true, false), from, cost, true);
    } else if (planned->diagonals) {
        visit_jump_points(search, jumping_on_heap(planned, true, true), from, cost, true);
    } else if (!planned->uneven) {
        visit_jump_points(search, jumping_on_heap(planned, false, false), from, cost, true);
    } else {
        visit_jump_points(search, jumping_on_heap(planned, false, true), from, cost, true);
    }
}
