// Paths, made by walking the parents back.
#include "core/search/mover.h"

#include <stdlib.h>

fr_cost fr_search_walking_cost(const fr_search *search, fr_point from, fr_point to) {
    const unsigned moves = search->plan.profile->moves[fr_index_of(search->grid, from)];
    const int direction = fr_direction_between(from, to);
    return moves >> direction & 1 ? fr_search_entry_cost(search, to, direction >= UP_RIGHT, 0) : FR_BLOCKED;
}

static fr_cost cost_by_link(const fr_search *search, fr_point from, fr_point to) {
    return fr_search_entry_cost(search, to, false, fr_grid_link_cost(search->grid, from, to));
}

bool fr_search_takes_link(const fr_search *search, fr_point from, fr_point to) {
    return search->plan.method.linked && cost_by_link(search, from, to) < fr_search_walking_cost(search, from, to);
}

static fr_cost cost_between(const fr_search *search, fr_point from, fr_point to) {
    if (!search->plan.method.linked) {
        return fr_search_entry_cost(search, to, from.x != to.x && from.y != to.y, 0);
    }
    return fr_search_takes_link(search, from, to) ? cost_by_link(search, from, to)
                                                  : fr_search_walking_cost(search, from, to);
}

// As it stood before the unread events. The cell is seen.
FR_INLINE uint32_t shown_parent(const fr_search *search, uint32_t cell) {
    const RecordChange *change = first_unread_change(search, cell);
    return change ? change->link & FR_PARENT_MASK : fr_parent(&search->records, cell);
}

static fr_point parent_of(const fr_search *search, fr_point cell) {
    return fr_point_of(search->grid, shown_parent(search, fr_index_of(search->grid, cell)));
}

fr_cost fr_search_true_cost(const fr_search *search, fr_point cell) {
    if (!search->plan.breadth_first) {
        return fr_search_cell(search, cell).cost;
    }
    if (search->progress.breadth_first_cost > 0 && fr_index_of(search->grid, cell) == search->progress.end) {
        return search->progress.breadth_first_cost;
    }
    if (!fr_search_has_profile(search)) {
        return FR_BLOCKED;
    }
    fr_cost total = 0;
    for (fr_point parent = parent_of(search, cell); !fr_same_cell(parent, cell); parent = parent_of(search, cell)) {
        const fr_cost step = cost_between(search, parent, cell);
        if (step >= FR_BLOCKED - total) {
            return FR_BLOCKED;
        }
        total += step;
        cell = parent;
    }
    return total;
}

// A jump sweeps from the parent to its bend, and scans straight on from there.
static fr_point bend_between(const fr_search *search, fr_point parent, fr_point cell) {
    if (!search->plan.method.diagonals) {
        return (fr_point){cell.x, parent.y};
    }
    const int swept = least(abs(cell.x - parent.x), abs(cell.y - parent.y));
    return (fr_point){parent.x + swept * sign_of(cell.x - parent.x), parent.y + swept * sign_of(cell.y - parent.y)};
}

fr_point fr_search_bend(const fr_search *search, fr_point cell) {
    return fr_search_jumped_to(search, cell) ? bend_between(search, fr_search_cell(search, cell).parent, cell) : cell;
}

// Writes the cells of a straight or diagonal line after from, up to and including to. Returns the end of them.
static fr_point *write_line(fr_point *cells, fr_point from, fr_point to) {
    const fr_point step = {sign_of(to.x - from.x), sign_of(to.y - from.y)};
    for (int left = greatest(abs(to.x - from.x), abs(to.y - from.y)); left > 0; left--) {
        from = (fr_point){from.x + step.x, from.y + step.y};
        *cells++ = from;
    }
    return cells;
}

static bool retrace_jump(fr_search *search, fr_point parent) {
    Points *path = &search->path;
    const fr_point cell = path->items[path->count - 1];
    const size_t most = path->count + (size_t)(abs(cell.x - parent.x) + abs(cell.y - parent.y));
    if (most > path->capacity && !fr_points_reserve(path, &search->allocator, most)) {
        return false;
    }
    const fr_point bend = bend_between(search, parent, cell);
    path->count = (size_t)(write_line(write_line(path->items + path->count, cell, bend), bend, parent) - path->items);
    return true;
}

// Adds the cells after the path's last, back to and including its parent: one step away, or the start of a jump.
FR_INLINE bool retrace(fr_search *search, fr_point parent) {
    Points *path = &search->path;
    const Method *method = &search->plan.method;
    if (method->jumps && (!method->linked || fr_search_jumped_to(search, path->items[path->count - 1]))) {
        return retrace_jump(search, parent);
    }
    if (path->count == path->capacity && !fr_points_reserve(path, &search->allocator, path->count + 1)) {
        return false;
    }
    path->items[path->count++] = parent;
    return true;
}

static bool retrace_parents(fr_search *search, uint32_t cell) {
    for (uint32_t parent = shown_parent(search, cell); parent != cell; parent = shown_parent(search, cell)) {
        if (!retrace(search, fr_point_of(search->grid, parent))) {
            return false;
        }
        cell = parent;
    }
    return true;
}

static bool retrace_labels(fr_search *search, const Label *label) {
    const Label *labels = search->labels.items;
    while (label != &labels[SOURCE_LABEL]) {
        label = &labels[label->parent];
        if (!retrace(search, fr_point_of(search->grid, label->cell))) {
            return false;
        }
    }
    return true;
}

static void reverse(fr_point *cells, size_t length) {
    for (size_t i = 0; i < length / 2; i++) {
        const fr_point first = cells[i];
        cells[i] = cells[length - 1 - i];
        cells[length - 1 - i] = first;
    }
}

fr_status fr_search_route(fr_search *search, fr_point cell, fr_path *path) {
    *path = (fr_path){.outcome = FR_UNREACHABLE, .cost = FR_BLOCKED};
    if (!fr_on_grid(search->grid, cell)) {
        return FR_OFF_MAP;
    }
    if (fr_search_cell(search, cell).state == FR_UNSEEN) {
        return FR_OK;
    }
    Points *cells = &search->path;
    if (!fr_points_reserve(cells, &search->allocator, 1)) {
        return FR_OUT_OF_MEMORY;
    }
    cells->items[0] = cell;
    cells->count = 1;
    const Label *label = search->plan.method.labelled ? fr_best_label(search, cell) : NULL;
    if (!(label ? retrace_labels(search, label) : retrace_parents(search, fr_index_of(search->grid, cell)))) {
        return FR_OUT_OF_MEMORY;
    }
    if (!search->plan.method.backward) {
        reverse(cells->items, cells->count);
    }
    fr_path route = {
        .outcome = FR_FOUND, .cost = fr_search_true_cost(search, cell), .cells = cells->items, .length = cells->count};
    if (label && search->plan.label_rule->describe(search, label, &route) != FR_OK) {
        return FR_OUT_OF_MEMORY;
    }
    if (search->progress.run_stride > 0 && fr_index_of(search->grid, cell) == search->progress.end &&
        !fr_search_take_run(search, cell, &route)) {
        return FR_OUT_OF_MEMORY;
    }
    *path = route;
    return FR_OK;
}

fr_status fr_search_path(fr_search *search, fr_path *path) {
    const SearchProgress *progress = &search->progress;
    *path = (fr_path){.outcome = FR_UNREACHABLE, .cost = FR_BLOCKED};
    if (progress->status != FR_OK) {
        const fr_status interruption = fr_search_interruption(search);
        return interruption != FR_OK ? interruption : progress->status;
    }
    if (!search->plan.wants_path) {
        return FR_BAD_ARGUMENT;
    }
    const fr_status status =
        progress->end == NO_CELL ? FR_OK : fr_search_route(search, fr_point_of(search->grid, progress->end), path);
    path->outcome = progress->outcome;
    if (status == FR_OK && search->waypoints.count > 0) {
        path->waypoints = search->waypoints.items;
        path->waypoint_count = search->waypoints.count;
    }
    return status;
}
