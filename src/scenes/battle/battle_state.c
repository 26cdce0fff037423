// Keeps the battle's results in step with its document.
#include "scenes/battle/battle.h"

#include "ui/grow.h"

#include <stdlib.h>
#include <string.h>

static const char *const layer_settings[LAYER_COUNT] = {"battle.zones", "battle.danger", "battle.influence",
                                                        "battle.fog"};

void battle_set_layer(Stage *stage, BattleLayer layer, bool on) {
    stage_set(stage, layer_settings[layer], on);
}

void battle_allocate(Battle *battle, const Stage *stage) {
    const fr_grid *grid = stage->grid;
    bool failed =
        fr_board_create(grid, &battle->known.board) || fr_sight_create(grid, &battle->known.sight) ||
        fr_danger_create(grid, &battle->threats.danger) || fr_board_create(grid, &battle->threats.moved) ||
        !zone_blank(&battle->known.visible, (fr_zone){.width = fr_grid_width(grid), .height = fr_grid_height(grid)});
    for (int i = 0; i < 2; i++) {
        failed = failed || fr_range_create(grid, &battle->range.buffers[i]) ||
                 fr_danger_create(grid, &battle->danger.buffers[i]);
    }
    battle->allocated = !failed;
    battle->known.status = failed ? FR_OUT_OF_MEMORY : FR_OK;
}

void battle_free(Battle *battle) {
    fr_board_destroy(battle->known.board);
    fr_sight_destroy(battle->known.sight);
    zone_free(&battle->known.visible);
    free(battle->known.units);
    for (int i = 0; i < 2; i++) {
        fr_range_destroy(battle->range.buffers[i]);
        fr_danger_destroy(battle->danger.buffers[i]);
    }
    zone_free(&battle->range.old_moves);
    zone_free(&battle->range.old_attacks);
    fr_search_destroy(battle->steps.search);
    zone_free(&battle->steps.attacks);
    territory_free(&battle->territory);
    move_report_free(&battle->report);
    preview_free(&battle->preview);
    fr_danger_destroy(battle->threats.danger);
    fr_board_destroy(battle->threats.moved);
    free(battle->animation.cells);
    *battle = (Battle){.selection = battle->selection,
                       .timeline = battle->timeline,
                       .selected_type = battle->selected_type,
                       .commands = battle->commands};
}

bool battle_sees(const Battle *battle, fr_point cell) {
    return !battle->known.foggy || fr_zone_has(&battle->known.visible.zone, cell);
}

bool battle_explored(const void *battle, fr_point cell) {
    return battle_sees(battle, cell) || fr_zone_has(&((const Battle *)battle)->known.memory, cell);
}

bool battle_knows_wall(const Battle *battle, const Stage *stage, fr_point cell) {
    const fr_terrain_def *terrain = &fr_document_terrains(stage->document, NULL)[fr_grid_get(stage->grid, cell)];
    return terrain->cost == FR_BLOCKED && terrain->opaque && battle_explored(battle, cell);
}

// A unit always sees its own cell, but a drag can move it before the fog has caught up.
bool battle_knows(const void *battle, const fr_unit *unit) {
    const int size = unit_size(unit);
    const TeamKnowledge *knowledge = &((const Battle *)battle)->known;
    bool known = fr_allied(&knowledge->allies, knowledge->team, unit->team);
    FOR_COVERED_CELLS(unit->at, size, cell) {
        known |= battle_sees(battle, cell);
    }
    return known;
}

static fr_status look_around(Battle *battle, const fr_unit *units, size_t count) {
    TeamKnowledge *known = &battle->known;
    // The document's memory is added to by moves, not by looking.
    const fr_fog_query query = {
        .units = units, .count = known->foggy ? count : 0, .team = known->team, .allies = known->allies};
    fr_status status = fr_fog_update(known->sight, &query, &(fr_fog){.visible = known->visible.zone});
    status = GROW(known->units, known->capacity, count + 1) ? status : FR_OUT_OF_MEMORY;
    known->count = 0;
    fr_board_set_allies(known->board, &known->allies);
    for (size_t i = 0; status == FR_OK && i < count; i++) {
        if (battle_knows(battle, &units[i])) {
            known->units[known->count++] = units[i];
        }
    }
    return status == FR_OK ? fr_board_set(known->board, known->units, known->count, NULL) : status;
}

void battle_update_knowledge(Battle *battle, const Stage *stage) {
    TeamKnowledge *known = &battle->known;
    for (int i = 0; i < LAYER_COUNT; i++) {
        battle->layers[i] = stage_choice(stage, layer_settings[i], i == LAYER_ZONES, 2);
    }
    const uint64_t key = HASH_OF(stage_revision(stage), battle->layers[LAYER_FOG]);
    if (key != known->key && battle->allocated) {
        int count = 0;
        const fr_unit *units = fr_document_units(stage->document, &count);
        const int team = fr_document_team_to_move(stage->document);
        const fr_allies *allies = fr_document_allies(stage->document);
        // What the other side saw, or what showed without fog, must not stay on screen while the layers catch up.
        if (battle->layers[LAYER_FOG] &&
            (!known->foggy || known->team != team || memcmp(&known->allies, allies, sizeof *allies) != 0)) {
            battle->range.job = battle->danger.job = battle->territory.job = (Job){0};
        }
        known->key = key;
        known->team = team;
        known->allies = *allies;
        known->foggy = battle->layers[LAYER_FOG];
        known->memory = fr_document_fog(stage->document, known->team);
        known->zone_of_control = fr_document_zone_of_control(stage->document);
        known->status = look_around(battle, units, (size_t)count);
    }
    const SelectedUnit selected = selected_unit(&battle->selection, stage);
    // A unit that is being dragged through fog stays selected, or the drag would go on with another.
    const bool is_held = stage->map->gesture.held && stage->map->gesture.owner == &battle->selection;
    if (!selected.unit.type || (!is_held && !battle_knows(battle, &selected.unit))) {
        battle_select(battle, stage, -1);
    }
    // Another scene, or an undo, may have changed the selected unit's type.
    const int type = fr_document_type_of_unit(stage->document, battle->selection.index);
    battle->selection.type = type >= 0 && type != battle->selected_type ? type : battle->selection.type;
    battle->selected_type = type;
}

void battle_update(Battle *battle, const Stage *stage) {
    battle_update_knowledge(battle, stage);
    battle_update_range(battle, stage);
    battle_update_steps(battle, stage);
    if (battle->known.status != FR_OK) {
        return;
    }
    if (battle->layers[LAYER_DANGER]) {
        battle_update_danger(battle, stage);
    }
    if (battle->layers[LAYER_INFLUENCE]) {
        const TerritoryRules rules = {
            .query = {.units = battle->known.units,
                      .count = battle->known.count,
                      .team = battle->known.team,
                      .allies = battle->known.allies,
                      .radius = FR_DEFAULT_INFLUENCE_RADIUS},
            .weights = {[FR_LAYER_CONTROL] = FR_COST_ONE},
            .threshold = FR_DEFAULT_THRESHOLD,
        };
        territory_update(&battle->territory, stage, &rules, battle->known.key);
    }
}

void battle_inspect(Battle *battle, const Stage *stage) {
    const UnitRange *range = &battle->range;
    move_report_update(&battle->report, stage, &range->query,
                       job_is_done(&range->job) ? fr_range_search(battle_zones(battle)) : NULL, range->job.key);
    // Why an unexplored cell is out of reach would tell what lies there, and the cost of any other what lies between.
    if (battle->report.outcome >= MOVE_BLOCKED && !battle_explored(battle, battle->report.cell)) {
        battle->report.outcome = MOVE_UNEXPLORED;
    } else if (battle->report.outcome >= MOVE_SHORT && battle->known.foggy) {
        battle->report.outcome = MOVE_LATER;
    }
    if (battle->known.status == FR_OK && stage->map->inspecting && !job_is_running(&range->job)) {
        battle_update_threats(battle, stage);
    } else {
        battle->threats.job = (Job){0};
    }
}

void battle_update_preview(Battle *battle, const Stage *stage) {
    const UnitRange *range = &battle->range;
    preview_update(&battle->preview, stage,
                   &(PreviewQuery){battle->steps.phase == PHASE_DONE ? &battle->report : NULL, &range->query,
                                   range->job.key, range->can_fire,
                                   battle->known.foggy ? &battle->known.visible.zone : NULL, &battle->known.memory});
}

fr_status battle_failure(const Battle *battle) {
    const fr_status statuses[] = {
        battle->known.status,
        job_failure(&battle->range.job),
        battle->steps.status,
        battle->layers[LAYER_DANGER] ? job_failure(&battle->danger.job) : FR_OK,
        battle->layers[LAYER_INFLUENCE] ? job_failure(&battle->territory.job) : FR_OK,
        job_failure(&battle->threats.job),
    };
    fr_status failure = FR_OK;
    for (int i = 0; failure == FR_OK && i < COUNT_OF(statuses); i++) {
        failure = statuses[i];
    }
    return failure;
}
