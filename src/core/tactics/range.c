#include "core/tactics/range.h"

#include "core/flood.h"
#include "core/memory.h"
#include "core/tactics/board.h"

enum { SHORT_MOVE = 16 };

fr_status fr_search_begin_range(fr_search *search, const fr_range_query *query) {
    const Mover mover = {.unit = &query->unit, .board = query->board, .zone_of_control = query->zone_of_control};
    const fr_cost move = query->unit.type ? query->unit.type->move : 0;
    return fr_flood_begin(search, &(FloodQuery){.mover = mover, .queue = query->queue, .bound = move});
}

fr_status fr_range_create(const fr_grid *grid, fr_range **range) {
    fr_search *search = NULL;
    *range = fr_search_create(grid, &search) == FR_OK ? fr_allocate(&grid->allocator, 1, sizeof **range) : NULL;
    if (!*range) {
        fr_search_destroy(search);
        return FR_OUT_OF_MEMORY;
    }
    search->borrowed = true;
    **range = (fr_range){.grid = grid, .allocator = grid->allocator, .search = search, .state = FR_NOT_BEGUN};
    return FR_OK;
}

void fr_range_destroy(fr_range *range) {
    if (range) {
        range->search->borrowed = false;
        fr_search_destroy(range->search);
        fr_zone_release(&range->moves, &range->allocator);
        fr_attack_zone_release(&range->attacks, &range->allocator);
        fr_release(&range->allocator, range);
    }
}

static void forget_zones(fr_range *range) {
    range->state = FR_NOT_BEGUN;
    empty_zone(&range->moves);
    empty_zone(&range->attacks.cells);
}

fr_status fr_range_begin(fr_range *range, const fr_range_query *query) {
    forget_zones(range);
    range->search->borrowed = false;
    fr_status status = fr_search_begin_range(range->search, query);
    range->search->borrowed = true;
    if (status == FR_OK) {
        range->query = *query;
        range->type = *query->unit.type;
        range->query.unit.type = &range->type;
        range->state = FR_RUNNING;
    }
    return status;
}

// The corners of a rectangle that holds every cell reached. A short move bounds it without a look at the cells.
static void bound_moves(const fr_range *range, fr_point *first, fr_point *last) {
    const fr_grid *grid = range->grid;
    const fr_unit *unit = &range->query.unit;
    const Plan *plan = &range->search->plan;
    fr_cost most_steps = unit->type->move / plan->profile->costs.least;
    if (most_steps < SHORT_MOVE && !plan->method.linked) {
        int steps = (int)most_steps;
        *first = (fr_point){greatest(unit->at.x - steps, 0), greatest(unit->at.y - steps, 0)};
        *last = (fr_point){least(unit->at.x + steps, grid->width - 1), least(unit->at.y + steps, grid->height - 1)};
        return;
    }
    *first = *last = unit->at;
    for (Reached reached = {0}; fr_flood_next(range->search, &reached);) {
        *first = (fr_point){least(first->x, reached.cell.x), least(first->y, reached.cell.y)};
        *last = (fr_point){greatest(last->x, reached.cell.x), greatest(last->y, reached.cell.y)};
    }
}

// A large unit may stop partly on the cells that it leaves.
static void gather_large_moves(fr_range *range) {
    const fr_board *board = range->query.board;
    const int size = range->search->plan.size;
    for (Reached reached = {0}; fr_flood_next(range->search, &reached);) {
        if (!(fr_marks_of_square(board->marks + reached.index, range->grid->offsets[DOWN], size) & ANYONE_HERE) ||
            !(fr_marks_if_moved(board, range->query.unit.at, size, reached.cell) & ANYONE_HERE)) {
            zone_set(&range->moves.zone, reached.cell);
        }
    }
}

// The cells reached, less those where an ally stands.
static bool gather_moves(fr_range *range) {
    fr_point first;
    fr_point last;
    bound_moves(range, &first, &last);
    if (!fr_zone_reset(&range->moves, &range->allocator, first, last)) {
        return false;
    }
    const fr_zone moves = range->moves.zone;
    const Marks *marks = range->query.board ? range->query.board->marks : NULL;
    if (marks && range->search->plan.size > 1) {
        gather_large_moves(range);
    } else {
        for (Reached reached = {0}; fr_flood_next(range->search, &reached);) {
            if (!marks || !(marks[reached.index] & ANYONE_HERE)) {
                zone_set(&moves, reached.cell);
            }
        }
    }
    zone_set(&moves, range->query.unit.at);
    return true;
}

static bool gather_attacks(fr_range *range) {
    const fr_unit *unit = &range->query.unit;
    uint64_t one_cell = 1;
    const fr_zone in_place = {unit->at.x, unit->at.y, 1, 1, &one_cell};
    const fr_zone *stands = unit->type->fires_in_place ? &in_place : &range->moves.zone;
    return fr_attack_zone_find(&range->attacks, range->grid, unit->type, stands);
}

fr_status fr_range_advance(fr_range *range, uint64_t expansions) {
    if (range->state != FR_RUNNING) {
        return range->state;
    }
    fr_status status = fr_search_advance(range->search, expansions);
    if (status == FR_OK && !(gather_moves(range) && gather_attacks(range))) {
        status = FR_OUT_OF_MEMORY;
    }
    range->state = status;
    if (fr_is_failure(status)) {
        forget_zones(range);
    }
    return status;
}

fr_status fr_range_find(fr_range *range, const fr_range_query *query) {
    fr_status status = fr_range_begin(range, query);
    return status == FR_OK ? fr_range_advance(range, UINT64_MAX) : status;
}

const fr_zone *fr_range_moves(const fr_range *range) {
    return &range->moves.zone;
}

const fr_zone *fr_range_attacks(const fr_range *range) {
    return &range->attacks.cells.zone;
}

fr_cost fr_range_cost(const fr_range *range, fr_point cell) {
    return fr_zone_has(&range->moves.zone, cell) ? fr_flood_cost(range->search, fr_index_of(range->grid, cell))
                                                 : FR_BLOCKED;
}

fr_status fr_range_route(fr_range *range, fr_point cell, fr_path *path) {
    if (!fr_zone_has(&range->moves.zone, cell)) {
        *path = (fr_path){.outcome = FR_UNREACHABLE, .cost = FR_BLOCKED};
        return FR_OK;
    }
    return fr_search_route(range->search, cell, path);
}

fr_search *fr_range_search(fr_range *range) {
    return range->search;
}

size_t fr_range_walk(const fr_range_query *query, const fr_path *route) {
    const fr_board *board = query->board;
    int team = query->unit.team;
    if (!board || route->length == 0) {
        return route->length > 0 ? route->length - 1 : 0;
    }
    const int size = query->unit.type ? size_of_unit(&query->unit) : 1;
    size_t end = 0;
    for (size_t i = 1; i < route->length && is_team(team); i++) {
        const Marks marks = fr_marks_if_moved(board, route->cells[0], size, route->cells[i]);
        if (marks & enemy_here(team)) {
            break;
        }
        if (!(marks & ANYONE_HERE)) {
            end = i;
        }
        if (query->zone_of_control && marks & enemy_beside(team)) {
            break;
        }
    }
    return end;
}
