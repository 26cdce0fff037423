// Waypoints: cells of a path that straight legs can join, as one pulls a string tight.
#include "core/search/mover.h"

// A straight line to the centre of a cell.
typedef struct Leg {
    const fr_search *search;
    fr_point end;
    fr_cost dearest; // that it may touch
} Leg;

static bool can_cross(const Leg *leg, fr_point from, fr_point to) {
    const fr_grid *grid = leg->search->grid;
    if (fr_meets_barriers(leg->search->plan.profile) &&
        (fr_grid_is_barred(grid, from, to) || fr_grid_is_barred(grid, to, from))) {
        return false;
    }
    return fr_same_cell(to, leg->end) || fr_search_entry_cost(leg->search, to, false, 0) <= leg->dearest;
}

// Visits every cell that the line touches. Through a corner it touches all four cells, and the sides between them.
static bool is_leg_clear(const Leg *leg, fr_point at) {
    const SquareLine line = fr_square_line(at, leg->end);
    // Below 0 the line leaves the cell to the left or right, and above 0 at the top or bottom.
    for (int lean = line.height - line.width; !fr_same_cell(at, leg->end);) {
        const fr_point across = {at.x + line.step.x, at.y};
        const fr_point along = {at.x, at.y + line.step.y};
        const fr_point next = {lean <= 0 ? across.x : at.x, lean >= 0 ? along.y : at.y};
        const bool clear = lean != 0 ? can_cross(leg, at, next)
                                     : can_cross(leg, at, across) && can_cross(leg, across, next) &&
                                           can_cross(leg, at, along) && can_cross(leg, along, next);
        if (!clear) {
            return false;
        }
        lean += (lean <= 0 ? 2 * line.height : 0) - (lean >= 0 ? 2 * line.width : 0);
        at = next;
    }
    return true;
}

// Whether one leg can replace the steps between an earlier cell of the path and the one that `to` points at.
static bool can_join(const fr_search *search, fr_point from, const fr_point *to) {
    Leg leg = {search, *to, FR_BLOCKED};
    bool leaves_path = false;
    for (const fr_point *cell = to; !fr_same_cell(*cell, from); cell--) {
        if (fr_search_takes_link(search, cell[-1], *cell)) {
            return false;
        }
        const fr_cost cost = fr_search_entry_cost(search, *cell, false, 0);
        leg.dearest = cost < leg.dearest ? cost : leg.dearest;
        leaves_path |= cell->x - cell[-1].x != to->x - to[-1].x || cell->y - cell[-1].y != to->y - to[-1].y;
    }
    return !leaves_path || is_leg_clear(&leg, from);
}

// A far cell that a leg from the first can reach, by doubling the stride and then halving the gap. That may
// miss a farther one, so the whole path is tried as one leg before anything else.
static size_t stretch_leg(const fr_search *search, const fr_path *path, size_t first) {
    if (first == 0 && can_join(search, path->cells[0], path->cells + path->length - 1)) {
        return path->length - 1;
    }
    size_t reached = first + 1;
    size_t missed = path->length;
    while (reached + 1 < missed) {
        const size_t doubled = 2 * reached - first < path->length ? 2 * reached - first : path->length - 1;
        const size_t tried = missed < path->length ? (reached + missed) / 2 : doubled;
        if (can_join(search, path->cells[first], path->cells + tried)) {
            reached = tried;
        } else {
            missed = tried;
        }
    }
    return reached;
}

fr_status fr_search_smooth(fr_search *search) {
    Points *waypoints = &search->waypoints;
    fr_path path;
    if (fr_search_route(search, fr_point_of(search->grid, search->progress.end), &path) != FR_OK ||
        !fr_points_reserve(waypoints, &search->allocator, path.length)) {
        return FR_OUT_OF_MEMORY;
    }
    size_t count = 0;
    waypoints->items[count++] = path.cells[0];
    for (size_t at = 0; at + 1 < path.length;) {
        at = stretch_leg(search, &path, at);
        // A line may be clear where a shorter one was not.
        while (count >= 2 && can_join(search, waypoints->items[count - 2], path.cells + at)) {
            count--;
        }
        waypoints->items[count++] = path.cells[at];
    }
    waypoints->count = count;
    return FR_OK;
}
