// Paths, made by walking the parents back.
#include "core/search/mover.h"

#include <stdlib.h>

// The cost of one step of a path. Where a link joins two neighbours, a walker takes the cheaper way.
static fr_cost cost_between(const fr_search *search, fr_point from, fr_point to) {
    const fr_cost walked = fr_search_entry_cost(search, to, from.x != to.x && from.y != to.y, 0);
    if (!search->plan.method.linked) {
        return walked;
    }
    const fr_cost linked = fr_search_entry_cost(search, to, false, fr_grid_link_cost(search->grid, from, to));
    const unsigned moves = search->plan.profile->moves[fr_index_of(search->grid, from)];
    return moves >> fr_direction_between(from, to) & 1 && walked < linked ? walked : linked;
}

static fr_point parent_of(const fr_search *search, fr_point cell) {
    if (search->trace.unread != search->trace.end) {
        return fr_search_cell(search, cell).parent;
    }
    return fr_point_of(search->grid, fr_parent(&search->records, fr_index_of(search->grid, cell)));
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

static int sign(int number) {
    return (number > 0) - (number < 0);
}

// A jump sweeps from the parent to its bend, and scans straight on from there.
static fr_point bend_between(const fr_search *search, fr_point parent, fr_point cell) {
    if (!search->plan.method.diagonals) {
        return (fr_point){cell.x, parent.y};
    }
    const int swept = least(abs(cell.x - parent.x), abs(cell.y - parent.y));
    return (fr_point){parent.x + swept * sign(cell.x - parent.x), parent.y + swept * sign(cell.y - parent.y)};
}

fr_point fr_search_bend(const fr_search *search, fr_point cell) {
    return search->plan.method.jumps ? bend_between(search, fr_search_cell(search, cell).parent, cell) : cell;
}

// Writes the cells of a straight or diagonal line after from, up to and including to. Returns the end of them.
static fr_point *write_line(fr_point *cells, fr_point from, fr_point to) {
    const fr_point step = {sign(to.x - from.x), sign(to.y - from.y)};
    while (!fr_same_cell(from, to)) {
        from = (fr_point){from.x + step.x, from.y + step.y};
        *cells++ = from;
    }
    return cells;
}

// Adds the cells after cell, back to and including its parent: one step away, or the start of a jump.
static bool retrace(fr_search *search, size_t *length, fr_point cell, fr_point parent) {
    const size_t most =
        *length + (size_t)(search->plan.method.jumps ? abs(cell.x - parent.x) + abs(cell.y - parent.y) : 1);
    if (most > search->path_capacity) {
        fr_point *moved = fr_reserve(&search->allocator, search->path, &search->path_capacity, most, sizeof *moved);
        if (!moved) {
            return false;
        }
        search->path = moved;
    }
    fr_point *end = search->path + *length;
    if (search->plan.method.jumps) {
        const fr_point bend = bend_between(search, parent, cell);
        end = write_line(write_line(end, cell, bend), bend, parent);
    } else {
        *end++ = parent;
    }
    *length = (size_t)(end - search->path);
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
    fr_point *first = fr_reserve(&search->allocator, search->path, &search->path_capacity, 1, sizeof *first);
    if (!first) {
        return FR_OUT_OF_MEMORY;
    }
    search->path = first;
    *first = cell;
    size_t length = 1;
    for (fr_point at = cell, parent = parent_of(search, at); !fr_same_cell(parent, at);
         parent = parent_of(search, at)) {
        if (!retrace(search, &length, at, parent)) {
            return FR_OUT_OF_MEMORY;
        }
        at = parent;
    }
    if (!search->plan.method.backward) {
        reverse(search->path, length);
    }
    *path = (fr_path){FR_FOUND, fr_search_true_cost(search, cell), search->path, length};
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
    return status;
}
