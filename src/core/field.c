// Floods, and the fields that are made of them.
#include "core/exits.h"
#include "core/flood.h"

_Static_assert(FR_FLEE_FACTOR == -FR_COST_ONE - FR_COST_ONE / 5, "fr_field_flee_start multiplies by it");

// The highest value from which the flee field's arithmetic cannot overflow.
#define MOST_TO_FLEE (FR_BLOCKED / 2)

static fr_status take_sources(fr_search *search, const fr_source *sources, size_t count) {
    if (count > 0 && !sources) {
        return FR_BAD_ARGUMENT;
    }
    if (!fr_search_reserve_sources(search, count)) {
        return FR_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        if (!fr_on_grid(search->grid, sources[i].cell)) {
            return FR_OFF_MAP;
        }
        if (!fr_passable(search->plan.profile, sources[i].cell)) {
            return FR_ON_BLOCKED_CELL;
        }
        if (sources[i].value < -FR_MAX_VALUE || sources[i].value > FR_MAX_VALUE) {
            return FR_BAD_VALUE;
        }
        search->sources[i] = sources[i];
    }
    search->source_count = count;
    return FR_OK;
}

static fr_status plan_flood(fr_search *search, const FloodQuery *flood, const fr_source *sources, size_t count) {
    const fr_status status = fr_search_reset_for(search, &flood->mover, flood->queue);
    if (status != FR_OK) {
        return status;
    }
    search->plan.bound = flood->bound;
    search->plan.count_steps = flood->count_steps;
    return take_sources(search, sources, count);
}

fr_status fr_flood_begin(fr_search *search, const FloodQuery *flood) {
    const fr_status status = plan_flood(search, flood, &(fr_source){.cell = flood->mover.unit->at}, 1);
    return status == FR_OK ? fr_search_launch(search) : fr_search_refuse(search, status);
}

fr_status fr_field_begin(fr_search *search, const fr_field_query *query) {
    const FloodQuery flood = {.mover = {.profile = query->profile,
                                        .unit = query->unit,
                                        .board = query->board,
                                        .avoid = query->avoid,
                                        .avoid_count = query->avoid_count},
                              .queue = query->queue,
                              .bound = query->bounded ? query->bound : FR_BLOCKED};
    const fr_status status = plan_flood(search, &flood, query->sources, query->source_count);
    if (status != FR_OK) {
        return status;
    }
    if ((unsigned)query->direction > FR_FIELD_TO) {
        return FR_BAD_ARGUMENT;
    }
    if (query->bounded ? is_unscaled(query->bound) : query->bound != 0) {
        return FR_BAD_BOUND;
    }
    search->plan.is_field = true;
    search->plan.survives_edits = query->survives_edits;
    search->plan.extra = query->extra;
    search->plan.method.backward = query->direction == FR_FIELD_TO;
    return fr_search_launch(search);
}

fr_status fr_field_compute(fr_search *search, const fr_field_query *query) {
    const fr_status status = fr_field_begin(search, query);
    return status == FR_OK ? fr_search_run(search) : status;
}

static fr_status check_threat(const fr_search *search, const fr_search *threat) {
    if (threat->progress.status == FR_NOT_BEGUN) {
        return FR_NOT_BEGUN;
    }
    const Plan *plan = &threat->plan;
    const bool is_from_field = plan->is_field && !plan->method.backward;
    if (threat->grid != search->grid || threat->progress.status != FR_OK || !is_from_field || search->borrowed) {
        return FR_BAD_ARGUMENT;
    }
    if (fr_search_is_outdated(threat)) {
        return FR_GRID_CHANGED;
    }
    return fr_board_has_changed(plan) ? FR_BOARD_CHANGED : FR_OK;
}

fr_cost fr_field_flee_start(fr_cost threat) {
    return threat > MOST_TO_FLEE || threat < -FR_MAX_VALUE ? FR_BLOCKED : -threat - threat / 5;
}

static fr_status list_flee_sources(fr_search *search, const fr_search *threat, size_t *count) {
    if (!fr_search_reserve_sources(search, fr_flood_count(threat))) {
        return FR_OUT_OF_MEMORY;
    }
    for (Reached reached = {0}; fr_flood_next(threat, &reached);) {
        const fr_cost start = fr_field_flee_start(reached.cost);
        if (start == FR_BLOCKED) {
            return FR_BAD_VALUE;
        }
        search->sources[(*count)++] = (fr_source){reached.cell, start};
    }
    return FR_OK;
}

fr_status fr_field_begin_flee(fr_search *search, const fr_search *threat) {
    // The two may be one search, so the threat is read in full before anything is forgotten.
    const Plan fled = threat->plan;
    size_t count = 0;
    fr_status status = check_threat(search, threat);
    status = status == FR_OK ? list_flee_sources(search, threat, &count) : status;
    if (status == FR_OK && fled.method.avoids && search != threat &&
        !fr_cell_set_copy(&search->avoided, &threat->avoided, search->grid)) {
        status = FR_OUT_OF_MEMORY;
    }
    if (status != FR_OK) {
        return fr_search_refuse(search, status);
    }
    fr_search_reset(search, fled.profile, fled.asked_queue);
    search->source_count = count;
    search->plan = fled;
    search->plan.flees = true;
    search->plan.survives_edits = false;
    search->plan.bound = FR_BLOCKED;
    search->plan.sources_only = fled.bound != FR_BLOCKED || !fr_is_reversible(fled.profile);
    search->plan.method.backward = true;
    return fr_search_launch(search);
}

// The cell is on the map.
FR_INLINE fr_cost value_at(const fr_search *search, fr_point cell) {
    const uint32_t index = fr_index_of(search->grid, cell);
    const RecordChange *change = first_unread_change(search, index);
    return change ? change->cost : fr_best_cost(&search->records, index);
}

fr_cost fr_field_value(const fr_search *search, fr_point cell) {
    return fr_on_grid(search->grid, cell) && !search->plan.wants_path ? value_at(search, cell) : FR_BLOCKED;
}

void fr_field_values(const fr_search *search, fr_cost *values) {
    const fr_grid *grid = search->grid;
    const Records records = search->records;
    const size_t width = (size_t)grid->width;
    const bool is_path = search->plan.wants_path;
    for (int y = 0; y < grid->height; y++) {
        const size_t first = fr_index_of(grid, (fr_point){0, y});
        fr_cost *restrict row = values + (size_t)y * width;
        for (size_t x = 0; x < width; x++) {
            row[x] = is_path ? FR_BLOCKED : fr_best_cost(&records, first + x);
        }
    }
    for (size_t i = 0; i < search->changes.count; i++) {
        const fr_point cell = fr_point_of(grid, search->changes.items[i].cell);
        values[(size_t)cell.y * width + (size_t)cell.x] = fr_field_value(search, cell);
    }
}

// A cell that has no value has no exits.
FR_INLINE Exits exits_of(const fr_search *search, fr_point cell, fr_cost value) {
    const bool any = value != FR_BLOCKED && !search->plan.wants_path && fr_search_has_profile(search);
    return any ? fr_exits(search->plan.profile, cell, false) : (Exits){0};
}

fr_point fr_field_flow(const fr_search *search, fr_point cell) {
    const fr_cell here = fr_search_cell(search, cell);
    const bool is_source = fr_same_cell(here.parent, cell);
    fr_point best = cell;
    fr_cost lowest = FR_BLOCKED;
    for (Exits exits = exits_of(search, cell, is_source ? FR_BLOCKED : here.cost);
         fr_next_exit(search->plan.profile, &exits);) {
        const fr_cost value = value_at(search, exits.to);
        const fr_cost step =
            value < here.cost ? fr_search_entry_cost(search, exits.to, exits.diagonal, exits.link) : FR_BLOCKED;
        if (step != FR_BLOCKED && step + value < lowest) {
            lowest = step + value;
            best = exits.to;
        }
    }
    return best;
}

fr_point fr_field_climb(const fr_search *search, fr_point cell) {
    fr_point best = cell;
    fr_cost most = fr_field_value(search, cell);
    for (Exits exits = exits_of(search, cell, most); fr_next_exit(search->plan.profile, &exits);) {
        const fr_cost value = value_at(search, exits.to);
        if (value != FR_BLOCKED && value > most &&
            !fr_is_shut(search, search->plan.method, (Place){fr_index_of(search->grid, exits.to), exits.to})) {
            most = value;
            best = exits.to;
        }
    }
    return best;
}
