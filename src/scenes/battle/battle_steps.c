// The selected unit's zones, built step by step. Each moment is computed afresh, from the known units alone.
#include "scenes/battle/battle.h"

// So that no moment takes long to reach, a huge zone shows only its first steps before the result.
enum { MOST_SETTLED = 20000, MOST_TARGETS = 500000 };

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t search_steps(const Battle *battle) {
    return smaller(fr_search_counts(fr_range_search(battle_zones(battle))).expanded, MOST_SETTLED);
}

static uint64_t attack_steps(const Battle *battle) {
    const fr_unit_type *type = &battle->range.type;
    const uint64_t side = 2 * smaller((uint64_t)type->attack_max, FR_MAX_SIDE) + (uint64_t)battle->range.size;
    const uint64_t stops = type->fires_in_place ? 1 : fr_zone_count(fr_range_moves(battle_zones(battle)));
    const uint64_t work = side * side * (type->needs_sight ? side : 1);
    return battle->range.can_fire ? smaller(stops, MOST_TARGETS / work) : 0;
}

static fr_status search_to(Battle *battle, const Stage *stage, uint64_t step) {
    ZoneSteps *steps = &battle->steps;
    fr_status status = steps->search ? FR_OK : fr_search_create(stage->grid, &steps->search);
    status = status == FR_OK ? fr_search_begin_range(steps->search, &battle->range.query) : status;
    status = status == FR_OK && step > 0 ? fr_search_advance(steps->search, step) : status;
    if (status != FR_OK && status != FR_RUNNING) {
        return status;
    }
    steps->phase = step > 0 ? PHASE_MOVES : PHASE_START;
    steps->cell = step > 0 ? fr_search_counts(steps->search).current : battle->range.query.unit.at;
    return FR_OK;
}

static void add_targets(fr_zone *attacks, const fr_grid *grid, const fr_unit *unit, fr_point from) {
    const int reach = unit->type->attack_max;
    const int beyond = reach + unit_size(unit);
    for (fr_point cell = {0, from.y - reach}; cell.y < from.y + beyond; cell.y++) {
        for (cell.x = from.x - reach; cell.x < from.x + beyond; cell.x++) {
            if (fr_unit_can_hit(grid, unit, from, cell)) {
                fr_zone_add(attacks, cell);
            }
        }
    }
}

static fr_status attack_from(Battle *battle, const Stage *stage, uint64_t stops) {
    ZoneSteps *steps = &battle->steps;
    const fr_unit *unit = &battle->range.query.unit;
    if (!zone_blank(&steps->attacks, *fr_range_attacks(battle_zones(battle)))) {
        return FR_OUT_OF_MEMORY;
    }
    steps->phase = PHASE_ATTACKS;
    steps->cell = unit->at;
    for (size_t cursor = 0; stops > 0; stops--) {
        if (!unit->type->fires_in_place) {
            fr_zone_next(fr_range_moves(battle_zones(battle)), &cursor, &steps->cell);
        }
        add_targets(&steps->attacks.zone, stage->grid, unit, steps->cell);
    }
    return FR_OK;
}

void battle_update_steps(Battle *battle, const Stage *stage) {
    ZoneSteps *steps = &battle->steps;
    Timeline *timeline = &battle->timeline;
    const bool ready = job_is_done(&battle->range.job) && battle->layers[LAYER_ZONES];
    if (steps->key == 0 || steps->range_key != (ready ? battle->range.job.key : 0)) {
        steps->range_key = ready ? battle->range.job.key : 0;
        timeline_set_last(timeline, ready ? search_steps(battle) + attack_steps(battle) + 1 : 0);
    }
    timeline_update(timeline, stage->ui);
    const uint64_t key = HASH_OF((int64_t)steps->range_key, (int64_t)timeline->step);
    if (key == steps->key) {
        return;
    }
    steps->key = key;
    steps->phase = PHASE_DONE;
    steps->status = FR_OK;
    if (timeline->step < timeline->last) {
        const uint64_t searched = search_steps(battle);
        steps->status = timeline->step <= searched ? search_to(battle, stage, timeline->step)
                                                   : attack_from(battle, stage, timeline->step - searched);
    }
}

fr_cost battle_cost_at(const Battle *battle, fr_point cell) {
    // Every frame asks about every cell on screen, and most are outside the zone.
    if (battle->range.size == 1 && !fr_zone_has(fr_range_moves(battle_zones(battle)), cell)) {
        return FR_BLOCKED;
    }
    return cheapest_cover(battle_search(battle), battle->range.size, &battle->range.query, cell, NULL);
}

bool battle_can_stop(const Battle *battle, fr_point cell) {
    return battle_cost_at(battle, cell) != FR_BLOCKED;
}

bool battle_can_hit(const Battle *battle, fr_point cell) {
    if (battle->steps.phase == PHASE_DONE) {
        return battle->range.can_fire && fr_zone_has(fr_range_attacks(battle_zones(battle)), cell);
    }
    return battle->steps.phase == PHASE_ATTACKS && fr_zone_has(&battle->steps.attacks.zone, cell);
}
