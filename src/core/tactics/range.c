#include "core/tactics/range.h"

#include "core/flood.h"
#include "core/memory.h"
#include "core/tactics/board.h"
#include "core/tactics/unit_loop.h"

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
        fr_line_of_fire_release(&range->fire, &range->allocator);
        fr_zone_release(&range->stops, &range->allocator);
        fr_attack_zone_release(&range->in_range, &range->allocator);
        fr_release(&range->allocator, range);
    }
}

static void forget_zones(fr_range *range) {
    range->state = FR_NOT_BEGUN;
    range->aiming = false;
    range->moves = range->attacks = (fr_zone){0};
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
        range->size = size_of_unit(&query->unit);
        range->board_revision = query->board ? query->board->revision : 0;
        range->state = FR_RUNNING;
    }
    return status;
}

static bool has_link_within(const fr_grid *grid, fr_point cell, int steps) {
    uint64_t ends = 0;
    for (int y = greatest(cell.y - steps, 0); y <= least(cell.y + steps, grid->height - 1); y++) {
        ends |= fr_plane_read(&grid->links.cells, y, cell.x - steps);
    }
    return ends & low_bits(2 * steps + 1);
}

int fr_most_steps(const fr_grid *grid, const fr_unit *unit) {
    const fr_cost cheapest = fr_profile_or_default(grid, unit->type->profile)->costs.least;
    const fr_cost steps = cheapest > 0 && unit->type->move > 0 ? unit->type->move / cheapest : 0;
    const bool may_link = grid->links.count > 0 && (steps >= SHORT_MOVE || has_link_within(grid, unit->at, (int)steps));
    return may_link || steps > FR_MAX_SIDE ? FR_MAX_SIDE : (int)steps;
}

// The corners of a rectangle that holds every cell reached. A short move bounds it without a look at the cells.
static void bound_moves(const fr_range *range, fr_point *first, fr_point *last) {
    const fr_grid *grid = range->grid;
    const fr_unit *unit = &range->query.unit;
    const int steps = fr_most_steps(grid, unit);
    if (steps < SHORT_MOVE) {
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
    const int size = range->size;
    for (Reached reached = {0}; fr_flood_next(range->search, &reached);) {
        if (!(fr_marks_of_square(board->marks + reached.index, range->grid->offsets[DOWN], size) & ANYONE_HERE) ||
            !(fr_marks_if_moved(board, range->query.unit.at, size, reached.cell) & ANYONE_HERE)) {
            zone_set(&range->stops.zone, reached.cell);
        }
    }
}

// The cells reached, less those where an ally stands.
static bool gather_moves(fr_range *range) {
    fr_point first;
    fr_point last;
    bound_moves(range, &first, &last);
    if (!fr_zone_reset(&range->stops, &range->allocator, first, last)) {
        return false;
    }
    const fr_zone moves = range->stops.zone;
    const Marks *marks = range->query.board ? range->query.board->marks : NULL;
    if (marks && range->size > 1) {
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

// The positions that it fires from. The word is for one that fires in place.
static fr_zone firing_stands(const fr_range *range, uint64_t *word) {
    const fr_point at = range->query.unit.at;
    *word = 1;
    return range->type.fires_in_place ? (fr_zone){at.x, at.y, 1, 1, word} : range->stops.zone;
}

static fr_status find_zones(fr_range *range, uint64_t *budget) {
    const fr_status status = fr_search_spend(range->search, budget);
    if (status != FR_OK || !gather_moves(range)) {
        return status != FR_OK ? status : FR_OUT_OF_MEMORY;
    }
    const AttackRing ring = fr_attack_ring(range->grid, &range->type, range->size);
    uint64_t word;
    const fr_zone stands = firing_stands(range, &word);
    range->aiming = range->type.needs_sight && ring.max > 1; // nothing lies between neighbours
    return fr_attack_zone_find(&range->in_range, range->grid, &ring, &stands) &&
                   (!range->aiming ||
                    fr_line_of_fire_begin(&range->fire, range->grid, &ring, &range->in_range.cells.zone))
               ? FR_OK
               : FR_OUT_OF_MEMORY;
}

static fr_status aim_fire(fr_range *range, uint64_t *budget) {
    if (fr_search_is_outdated(range->search)) {
        return FR_GRID_CHANGED;
    }
    if (range->query.board && range->query.board->revision != range->board_revision) {
        return FR_BOARD_CHANGED;
    }
    uint64_t word;
    const fr_zone stands = firing_stands(range, &word);
    return fr_line_of_fire_spend(&range->fire, &stands, &range->in_range.cells.zone, budget);
}

fr_status fr_range_spend(fr_range *range, uint64_t *budget) {
    if (range->state != FR_RUNNING) {
        return range->state;
    }
    fr_status status = range->aiming ? FR_OK : find_zones(range, budget);
    status = status == FR_OK && range->aiming ? aim_fire(range, budget) : status;
    range->state = status;
    if (status == FR_OK) {
        range->moves = range->stops.zone;
        range->attacks = range->in_range.cells.zone;
    } else if (status != FR_RUNNING) {
        forget_zones(range);
    }
    return status;
}

fr_status fr_range_advance(fr_range *range, uint64_t expansions) {
    return fr_range_spend(range, &expansions);
}

fr_status fr_range_find(fr_range *range, const fr_range_query *query) {
    fr_status status = fr_range_begin(range, query);
    return status == FR_OK ? fr_range_advance(range, UINT64_MAX) : status;
}

const fr_zone *fr_range_moves(const fr_range *range) {
    return &range->moves;
}

const fr_zone *fr_range_attacks(const fr_range *range) {
    return &range->attacks;
}

fr_cost fr_range_cost(const fr_range *range, fr_point cell) {
    return zone_covers(&range->moves, cell) && zone_get(&range->moves, cell)
               ? fr_flood_cost(range->search, fr_index_of(range->grid, cell))
               : FR_BLOCKED;
}

fr_status fr_range_route(fr_range *range, fr_point cell, fr_path *path) {
    if (!fr_zone_has(&range->moves, cell)) {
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
        if (marks & enemy_here(board, team)) {
            break;
        }
        if (!(marks & ANYONE_HERE)) {
            end = i;
        }
        if (query->zone_of_control && marks & enemy_beside(board, team)) {
            break;
        }
    }
    return end;
}
