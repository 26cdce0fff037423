// Spreading influence. Shares are combined before they are divided by the radius, so that equal sums are exactly equal,
// whatever their parts.
#include "core/tactics/influence.h"

#include "core/flood.h"
#include "core/memory.h"

static fr_status check_influence_query(const fr_influence_query *query) {
    if ((unsigned)query->layer > FR_LAYER_SUPPORT || (unsigned)query->combine > FR_COMBINE_CAPPED ||
        (unsigned)query->queue > FR_QUEUE_SORT) {
        return FR_BAD_ARGUMENT;
    }
    return is_hundredths(query->radius, 1, FR_MAX_INFLUENCE_RADIUS) ? FR_OK : FR_BAD_RADIUS;
}

// In hundredths.
static int64_t amount_of(const fr_influence_query *query, const fr_unit *unit) {
    const fr_cost amounts[] = {unit->type->strength, unit->type->damage, unit->type->healing};
    return amounts[query->layer] / FR_HUNDREDTH;
}

// Rounds up, so that the faintest presence is never 0.
static fr_cost over_radius(const fr_influence_query *query, int64_t undivided) {
    return undivided > 0 ? (undivided - 1) / (query->radius / FR_HUNDREDTH) + 1 : 0;
}

fr_cost fr_influence_share(const fr_influence_query *query, const fr_unit *unit, fr_cost distance) {
    if (check_influence_query(query) != FR_OK || fr_unit_type_check(unit->type) != FR_OK || distance < 0 ||
        distance > query->radius) {
        return 0;
    }
    return over_radius(query, amount_of(query, unit) * (query->radius - distance));
}

fr_status fr_search_begin_spread(fr_search *search, const fr_influence_query *query, const fr_unit *unit) {
    const fr_status status = check_influence_query(query);
    const FloodQuery flood = {
        .mover = {.unit = unit}, .queue = query->queue, .bound = query->radius, .count_steps = query->by_steps};
    return status == FR_OK ? fr_flood_begin(search, &flood) : fr_search_refuse(search, status);
}

fr_status fr_influence_create(const fr_grid *grid, fr_influence **influence) {
    *influence = fr_allocate(&grid->allocator, 1, sizeof **influence);
    if (*influence && fr_tiles_create(&(*influence)->values, &grid->allocator, grid->width, grid->height)) {
        (*influence)->grid = grid;
        (*influence)->loop.state = FR_NOT_BEGUN;
        return FR_OK;
    }
    fr_influence_destroy(*influence);
    *influence = NULL;
    return FR_OUT_OF_MEMORY;
}

void fr_influence_destroy(fr_influence *influence) {
    if (influence) {
        fr_search_destroy(influence->search);
        fr_tiles_destroy(&influence->values);
        fr_release(&influence->values.allocator, influence);
    }
}

void fr_influence_clear(fr_influence *influence) {
    fr_tiles_clear(&influence->values);
    influence->loop.state = FR_NOT_BEGUN;
}

// Checks the units that spread, and that their undivided shares fit a sum.
static fr_status check_team(const fr_grid *grid, const fr_influence_query *query) {
    if (!is_team(query->team)) {
        return FR_BAD_TEAM;
    }
    if (query->count > 0 && !query->units) {
        return FR_BAD_ARGUMENT;
    }
    int64_t room = INT64_C(9000000000000000000) / query->radius;
    for (size_t i = 0; i < query->count && room >= 0; i++) {
        const fr_unit *unit = &query->units[i];
        if (fr_allied(&query->allies, query->team, unit->team) != query->enemies) {
            fr_status status = fr_unit_check(grid, unit);
            if (status != FR_OK) {
                return status;
            }
            room -= amount_of(query, unit);
        }
    }
    return room >= 0 ? FR_OK : FR_BAD_STRENGTH;
}

fr_status fr_influence_begin(fr_influence *influence, const fr_influence_query *query) {
    fr_influence_clear(influence);
    fr_status status = check_influence_query(query);
    status = status == FR_OK ? check_team(influence->grid, query) : status;
    if (status == FR_OK && !influence->search) {
        status = fr_search_create(influence->grid, &influence->search);
    }
    if (status == FR_OK) {
        influence->query = *query;
        influence->loop = (UnitLoop){.state = FR_RUNNING,
                                     .units = query->units,
                                     .count = query->count,
                                     .team = query->team,
                                     .allies = query->allies,
                                     .enemies = query->enemies,
                                     .grid = influence->grid,
                                     .revision = influence->grid->revision};
    }
    return status;
}

FR_INLINE bool add_share(fr_influence *influence, fr_point cell, int64_t share) {
    int64_t *value = tiles_write(&influence->values, cell);
    if (value) {
        *value = influence->query.combine == FR_COMBINE_MAX ? (share > *value ? share : *value) : *value + share;
    }
    return value != NULL;
}

// The cost of the cheapest position that covers a cell, if this is the first of those that were reached; otherwise
// FR_BLOCKED, so that each cell counts once.
static fr_cost cheapest_cover(const fr_search *search, fr_point cell, fr_point position) {
    const int size = search->plan.size;
    fr_cost cheapest = FR_BLOCKED;
    for (int y = cell.y; y > cell.y - size && y >= 0; y--) {
        for (int x = cell.x; x > cell.x - size && x >= 0; x--) {
            const fr_cost cost = fr_flood_cost(search, fr_index_of(search->grid, (fr_point){x, y}));
            if (cost != FR_BLOCKED && cheapest == FR_BLOCKED && !fr_same_cell(position, (fr_point){x, y})) {
                return FR_BLOCKED;
            }
            cheapest = cost < cheapest ? cost : cheapest;
        }
    }
    return cheapest;
}

static bool add_large_shares(fr_influence *influence, fr_point position, int64_t amount) {
    const int size = influence->search->plan.size;
    for (int i = 0; i < size * size; i++) {
        const fr_point cell = fr_covered_cell(position, size, i);
        const fr_cost cost = cheapest_cover(influence->search, cell, position);
        if (cost != FR_BLOCKED && !add_share(influence, cell, amount * (influence->query.radius - cost))) {
            return false;
        }
    }
    return true;
}

static fr_status add_spread(fr_influence *influence, int64_t amount) {
    const fr_cost radius = influence->query.radius;
    const bool large = influence->search->plan.size > 1;
    for (Reached reached = {0}; fr_flood_next(influence->search, &reached);) {
        if (large ? !add_large_shares(influence, reached.cell, amount)
                  : !add_share(influence, reached.cell, amount * (radius - reached.cost))) {
            return FR_OUT_OF_MEMORY;
        }
    }
    return FR_OK;
}

static void divide_by_radius(fr_influence *influence) {
    const fr_influence_query query = influence->query;
    const fr_cost cap = query.combine == FR_COMBINE_CAPPED ? FR_COST_ONE : INT64_MAX;
    for (size_t i = 0; i < influence->values.count; i++) {
        int64_t *values = influence->values.used[i].values;
        for (int j = 0; j < TILE_CELLS; j++) {
            fr_cost value = over_radius(&query, values[j]);
            values[j] = value < cap ? value : cap;
        }
    }
}

static fr_status spread_unit(void *owner, const fr_unit *unit, bool begin, uint64_t *budget) {
    fr_influence *influence = owner;
    const int64_t amount = amount_of(&influence->query, unit);
    if (amount == 0) {
        return FR_OK;
    }
    fr_status status = begin ? fr_search_begin_spread(influence->search, &influence->query, unit) : FR_OK;
    status = status == FR_OK ? fr_search_spend(influence->search, budget) : status;
    return status == FR_OK ? add_spread(influence, amount) : status;
}

fr_status fr_influence_advance(fr_influence *influence, uint64_t expansions) {
    if (influence->loop.state != FR_RUNNING) {
        return influence->loop.state;
    }
    const fr_status status = fr_unit_loop_advance(&influence->loop, expansions, spread_unit, influence);
    if (status == FR_OK) {
        divide_by_radius(influence);
    } else if (status != FR_RUNNING) {
        fr_influence_clear(influence);
    }
    return status;
}

fr_status fr_influence_find(fr_influence *influence, const fr_influence_query *query) {
    fr_status status = fr_influence_begin(influence, query);
    return status == FR_OK ? fr_influence_advance(influence, UINT64_MAX) : status;
}

fr_cost fr_influence_at(const fr_influence *influence, fr_point cell) {
    return influence->loop.state == FR_RUNNING ? 0 : tiles_read(&influence->values, cell);
}
