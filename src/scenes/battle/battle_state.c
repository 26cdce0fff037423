// Keeps the battle's results in step with its document.
#include "scenes/battle/battle.h"

#include "ui/grow.h"

#include <stdlib.h>
#include <string.h>

static const char *const layer_settings[LAYER_COUNT] = {"battle.zones", "battle.danger", "battle.influence",
                                                        "battle.fog"};

void battle_set_layer(Stage *stage, Layer layer, bool on) {
    stage_set(stage, layer_settings[layer], on);
}

void battle_equip(Battle *battle, const Stage *stage) {
    const fr_grid *grid = stage->grid;
    const bool failed =
        fr_board_create(grid, &battle->known.board) || fr_sight_create(grid, &battle->known.sight) ||
        fr_range_create(grid, &battle->reach.shown) || fr_range_create(grid, &battle->reach.next) ||
        fr_danger_create(grid, &battle->danger.shown) || fr_danger_create(grid, &battle->danger.next) ||
        fr_range_create(grid, &battle->probe) ||
        !zone_blank(&battle->known.visible, (fr_zone){.width = fr_grid_width(grid), .height = fr_grid_height(grid)});
    battle->equipped = succeeded(stage->ui, failed ? FR_OUT_OF_MEMORY : FR_OK);
}

void battle_unequip(Battle *battle) {
    fr_board_destroy(battle->known.board);
    fr_sight_destroy(battle->known.sight);
    zone_drop(&battle->known.visible);
    free(battle->known.units);
    fr_range_destroy(battle->reach.shown);
    fr_range_destroy(battle->reach.next);
    zone_drop(&battle->reach.old_moves);
    zone_drop(&battle->reach.old_attacks);
    fr_danger_destroy(battle->danger.shown);
    fr_danger_destroy(battle->danger.next);
    territory_free(&battle->territory);
    move_report_free(&battle->report);
    fr_range_destroy(battle->probe);
    free(battle->march.cells);
    *battle = (Battle){.hand = battle->hand,
                       .side = battle->side,
                       .tab = battle->tab,
                       .selected_type = battle->selected_type,
                       .commands = battle->commands};
}

bool battle_sees(const Battle *battle, fr_point cell) {
    return !battle->known.foggy || fr_zone_has(&battle->known.visible.zone, cell);
}

bool battle_explored(const void *battle, fr_point cell) {
    return battle_sees(battle, cell) || fr_zone_has(&((const Battle *)battle)->known.memory, cell);
}

// A unit always sees its own cell, but a drag can move it before the fog has caught up.
bool battle_knows(const void *battle, const fr_unit *unit) {
    return unit->team == ((const Battle *)battle)->known.team || battle_sees(battle, unit->at);
}

static void list_known_units(Battle *battle, const Stage *stage, const fr_unit *units, size_t count) {
    Knowledge *known = &battle->known;
    const bool fits = GROW(known->units, known->capacity, count + 1);
    known->count = 0;
    for (size_t i = 0; fits && i < count; i++) {
        if (battle_knows(battle, &units[i])) {
            known->units[known->count++] = units[i];
        }
    }
    if (!succeeded(stage->ui, fits ? fr_board_set(known->board, known->units, known->count, NULL) : FR_OUT_OF_MEMORY)) {
        fr_board_set(known->board, NULL, 0, NULL);
    }
}

void battle_update_knowledge(Battle *battle, const Stage *stage) {
    Knowledge *known = &battle->known;
    for (int i = 0; i < LAYER_COUNT; i++) {
        const bool at_first = i == LAYER_ZONES || (i == LAYER_FOG && stage->demo);
        battle->layers[i] = stage_choice(stage, layer_settings[i], at_first, 2);
    }
    const uint64_t key = KEY(REVISION(stage), battle->layers[LAYER_FOG]);
    if (key != known->key && battle->equipped) {
        int count = 0;
        const fr_unit *units = fr_document_units(stage->document, &count);
        known->key = key;
        known->team = fr_document_turn(stage->document) % TEAMS;
        known->foggy = battle->layers[LAYER_FOG];
        known->memory = fr_document_fog(stage->document, known->team);
        known->zone_of_control = fr_document_zone_of_control(stage->document);
        // The document's memory is added to by moves, not by looking.
        const fr_fog_query query = {.units = units, .count = known->foggy ? (size_t)count : 0, .team = known->team};
        succeeded(stage->ui, fr_fog_update(known->sight, &query, &(fr_fog){.visible = known->visible.zone}));
        list_known_units(battle, stage, units, (size_t)count);
    }
    const Piece piece = hand_piece(&battle->hand, stage);
    // A unit that is being dragged through fog stays in hand, or the drag would go on with another.
    const bool is_held = stage->map->gesture.held && stage->map->gesture.owner == &battle->hand;
    if (!piece.unit.type || (!is_held && !battle_knows(battle, &piece.unit))) {
        battle_select(battle, stage, -1);
    }
    // Another scene, or an undo, may have changed the selected unit's type.
    const int type = fr_document_type_of_unit(stage->document, battle->hand.selected);
    battle->hand.type = type >= 0 && type != battle->selected_type ? type : battle->hand.type;
    battle->selected_type = type;
}

static uint64_t rules_key(const Stage *stage, int type) {
    const fr_unit_def *def = &fr_document_unit_types(stage->document, NULL)[type];
    const fr_rules rules = fr_grid_rules(stage->grid);
    uint64_t key = KEY(def->type.move, def->type.attack_min, def->type.attack_max, def->type.fires_in_place,
                       rules.diagonal, rules.corners, fr_document_zone_of_control(stage->document));
    for (int i = 0; i < def->cost_count; i++) {
        key = hash_bytes(KEY((int64_t)key, def->costs[i].cost), def->costs[i].terrain, strlen(def->costs[i].terrain));
    }
    return key;
}

// Keeps the old zones if only a rule has changed, and drops them if the unit or the terrain has, or after an undo.
static void note_change(Reach *reach, const Stage *stage, Piece piece) {
    const uint64_t subject =
        KEY(piece.index, piece.type, piece.unit.at.x, piece.unit.at.y, fr_document_turn(stage->document),
            fr_document_unit_moved(stage->document, piece.index));
    const uint64_t rules = rules_key(stage, piece.type);
    const bool rule_changed = reach->ready && subject == reach->subject_key && rules != reach->rules_key &&
                              !fr_document_can_redo(stage->document);
    if (rule_changed && !(reach->compares && reach->changed_by)) {
        zone_keep(&reach->old_moves, fr_range_moves(reach->shown));
        zone_keep(&reach->old_attacks, fr_range_attacks(reach->shown));
        reach->changed_by = stage->ui->active;
    }
    reach->compares = rule_changed;
    reach->subject_key = subject;
    reach->rules_key = rules;
}

static size_t count_missing(const fr_zone *zone, const fr_zone *from) {
    size_t count = 0;
    fr_point cell;
    for (size_t cursor = 0; fr_zone_next(zone, &cursor, &cell);) {
        count += !fr_zone_has(from, cell);
    }
    return count;
}

static Change compare(const fr_zone *now, const fr_zone *before, bool of_attacks) {
    return (Change){now, before, count_missing(now, before), count_missing(before, now), of_attacks};
}

static Change find_change(const Reach *reach) {
    if (!reach->compares) {
        return (Change){0};
    }
    const Change moves = compare(fr_range_moves(reach->shown), &reach->old_moves.zone, false);
    const Change change =
        moves.gained || moves.lost ? moves : compare(fr_range_attacks(reach->shown), &reach->old_attacks.zone, true);
    return change.gained || change.lost ? change : (Change){0};
}

static fr_status begin_reach(Battle *battle, const Stage *stage, Piece piece) {
    Reach *reach = &battle->reach;
    const bool moved = fr_document_unit_moved(stage->document, piece.index);
    note_change(reach, stage, piece);
    reach->type = *piece.unit.type;
    reach->type.move = moved ? 0 : reach->type.move;
    reach->can_fire = !moved || !reach->type.fires_in_place;
    reach->query = (fr_range_query){.unit = {&reach->type, piece.unit.team, piece.unit.at},
                                    .board = battle->known.board,
                                    .zone_of_control = battle->known.zone_of_control};
    return fr_range_begin(reach->next, &reach->query);
}

void battle_update_reach(Battle *battle, const Stage *stage) {
    Reach *reach = &battle->reach;
    const Piece piece = hand_piece(&battle->hand, stage);
    const uint64_t key = KEY((int64_t)battle->known.key, piece.index);
    if (key != reach->key) {
        reach->key = key;
        battle->change = (Change){0};
        reach->busy = battle->equipped && piece.unit.type && succeeded(stage->ui, begin_reach(battle, stage, piece));
        reach->ready &= reach->busy;
    }
    reach->changed_by = reach->changed_by == stage->ui->active ? reach->changed_by : 0;
    for (int slices = 0; reach->busy && may_continue(stage->ui, &slices);) {
        const fr_status status = fr_range_advance(reach->next, SLICE);
        reach->busy = status == FR_RUNNING;
        if (!reach->busy) {
            fr_range *finished = reach->next;
            reach->next = reach->shown;
            reach->shown = finished;
            reach->ready = succeeded(stage->ui, status);
            battle->change = find_change(reach);
        }
    }
}

static void update_danger(Battle *battle, const Stage *stage) {
    DangerJob *danger = &battle->danger;
    const Knowledge *known = &battle->known;
    if (danger->key != known->key) {
        const fr_danger_query query = {known->board, known->team, known->zone_of_control};
        danger->key = known->key;
        danger->busy = succeeded(stage->ui, fr_danger_begin(danger->next, &query));
    }
    for (int slices = 0; danger->busy && may_continue(stage->ui, &slices);) {
        danger->busy = fr_danger_advance(danger->next, SLICE) == FR_RUNNING;
        if (!danger->busy) {
            fr_danger *finished = danger->next;
            danger->next = danger->shown;
            danger->shown = finished;
        }
    }
}

void battle_update(Battle *battle, const Stage *stage) {
    battle_update_knowledge(battle, stage);
    battle_update_reach(battle, stage);
    if (battle->equipped && battle->layers[LAYER_DANGER]) {
        update_danger(battle, stage);
    }
    if (battle->layers[LAYER_INFLUENCE]) {
        const TerritoryRules rules = {
            .query = {.units = battle->known.units,
                      .count = battle->known.count,
                      .radius = FR_DEFAULT_INFLUENCE_RADIUS},
            .weights = {[FR_LAYER_CONTROL] = FR_COST_ONE},
            .threshold = FR_DEFAULT_THRESHOLD,
        };
        territory_update(&battle->territory, stage, &rules, battle->known.key);
    }
}

static int64_t threat_reach(const void *state, const fr_unit *unit, fr_cost cheapest) {
    return unit->team == ((const Battle *)state)->known.team ? -1
                                                             : unit->type->move / cheapest + unit->type->attack_max;
}

static fr_status ask_threat(void *state, const fr_unit *unit, fr_point cell, bool is_first, Witness *answer) {
    Battle *battle = state;
    const fr_range_query query = {*unit, battle->known.board, battle->known.zone_of_control, FR_QUEUE_DEFAULT};
    fr_status status = is_first ? fr_range_begin(battle->probe, &query) : FR_OK;
    status = status == FR_OK ? fr_range_advance(battle->probe, SLICE) : status;
    answer->weight = fr_zone_has(fr_range_attacks(battle->probe), cell);
    return status;
}

void battle_inspect(Battle *battle, const Stage *stage) {
    const Reach *reach = &battle->reach;
    const Knowledge *known = &battle->known;
    move_report_update(&battle->report, stage, &reach->query,
                       reach->ready && !reach->busy ? fr_range_search(reach->shown) : NULL, reach->key);
    // Why an unexplored cell is out of reach would tell what lies there.
    const Finding finding = battle->report.finding;
    if (finding >= FINDING_BLOCKED && !battle_explored(battle, battle->report.cell)) {
        battle->report.finding = FINDING_UNEXPLORED;
    }
    if (battle->equipped && stage->map->inspecting) {
        inquiry_update(&battle->threats, stage,
                       &(Question){known->key, stage->map->inspected, known->units, known->count, threat_reach,
                                   ask_threat, battle});
    }
}
