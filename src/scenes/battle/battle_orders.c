// Selecting, moving and ending the turn.
#include "scenes/battle/battle.h"

#include "ui/grow.h"

#include <string.h>

const Stamp command_stamp = {MSG("Command"), MARK_ARROW, &COLOR_STRONG};

void battle_select(Battle *battle, const Stage *stage, int type) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    int best = -1;
    int best_score = -1;
    for (int i = 0; i < count; i++) {
        const int score =
            2 * (fr_document_type_of_unit(stage->document, i) == type) + !fr_document_unit_moved(stage->document, i);
        if (units[i].team == battle->known.team && score > best_score) {
            best = i;
            best_score = score;
        }
    }
    selection_set(&battle->selection, stage, best);
}

static void remember_for(const Battle *battle, const Stage *stage, int team) {
    fr_error error;
    if (battle->known.foggy && !fr_document_reveal(stage->document, team, &battle->known.visible.zone, &error)) {
        ui_complain(stage->ui, error.text);
    }
}

static void remember(const Battle *battle, const Stage *stage) {
    remember_for(battle, stage, battle->known.team);
}

// The team remembers what it saw before the move. What the unit sees on the way, its allies remember too.
static void remember_route(Battle *battle, const Stage *stage, int vision) {
    TeamKnowledge *known = &battle->known;
    remember(battle, stage);
    fr_zone_clear(&known->visible.zone);
    for (size_t i = 0; known->foggy && i < battle->animation.length; i++) {
        const fr_point position = battle->animation.cells[i];
        FOR_COVERED_CELLS(position, battle->report.size, cell) {
            fr_sight_find(known->sight, &(fr_sight_query){.viewer = cell, .radius = vision});
            fr_zone_merge(&known->visible.zone, fr_sight_zone(known->sight));
        }
    }
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (fr_allied(&known->allies, known->team, team) && fr_document_team_has_units(stage->document, team)) {
            remember_for(battle, stage, team);
        }
    }
    battle_update_knowledge(battle, stage);
}

// How far the unit gets, now that the hidden enemies count too. False if memory ran out.
static bool plan_move(Battle *battle, const Stage *stage, const fr_path *route) {
    MoveAnimation *animation = &battle->animation;
    fr_range_query query = battle->range.query;
    query.board = battle->threats.moved;
    battle->threats.job = (Job){0}; // their board is borrowed here
    if (!GROW(animation->cells, animation->capacity, route->length) ||
        fr_document_fill_board(stage->document, battle->threats.moved) != FR_OK) {
        ui_complain(stage->ui, TR("The unit cannot move: out of memory."));
        return false;
    }
    animation->length = fr_range_walk(&query, route) + 1;
    animation->share = 0;
    memcpy(animation->cells, route->cells, animation->length * sizeof *animation->cells);
    return true;
}

// NULL if it may.
static const char *why_not_move(const Battle *battle, const Stage *stage, SelectedUnit selected) {
    if (!selected.unit.type) {
        return TR("No unit is selected. The Blue and Red brushes add units.");
    }
    const char *unit = unit_phrase(stage->document, &selected.unit);
    if (selected.unit.team != battle->known.team) {
        return TR("It is {1}'s turn, so {2} cannot move.", team_word(battle->known.team), unit);
    }
    if (fr_document_unit_moved(stage->document, selected.index)) {
        return capitalized(TR("{1} has moved this turn. Pick another unit, or end the turn.", unit));
    }
    if (battle->report.outcome == MOVE_NONE) {
        return battle_narration(battle, stage);
    }
    return battle->report.outcome == MOVE_REACHED ? NULL : move_report_sentence(&battle->report);
}

static void order_move(Battle *battle, Stage *stage) {
    timeline_jump(&battle->timeline, UINT64_MAX);
    battle_update_range(battle, stage);
    battle_update_steps(battle, stage);
    battle_inspect(battle, stage);
    const SelectedUnit selected = selected_unit(&battle->selection, stage);
    const fr_path *route = &battle->report.route;
    MoveAnimation *animation = &battle->animation;
    const char *refusal = why_not_move(battle, stage, selected);
    if (refusal) {
        ui_complain(stage->ui, refusal);
    }
    if (refusal || !plan_move(battle, stage, route)) {
        return;
    }
    const fr_point end = animation->cells[animation->length - 1];
    fr_error error;
    if (!fr_document_move_unit(stage->document, selected.index, end, &error) ||
        !fr_document_set_unit_moved(stage->document, selected.index, true, &error)) {
        ui_complain(stage->ui, error.text);
        fr_document_cancel(stage->document);
        return;
    }
    remember_route(battle, stage, battle->range.type.vision);
    if (animation->length < route->length) {
        ui_notify(stage->ui, TR("A hidden enemy ended the move at {1}.", end));
    }
    animation->unit = selected.index;
    animation->revision = fr_document_revision(stage->document);
}

void battle_command(Battle *battle, Stage *stage) {
    MapView *map = stage->map;
    if (selection_edit(&battle->selection, stage)) {
        remember(battle, stage);
        battle_update_knowledge(battle, stage);
        remember(battle, stage);
    }
    const bool wanted = stage->brush->stamp == &command_stamp && !map->gesture.erasing && !map->gesture.mods;
    if (map_claim(map, &command_stamp, wanted) && map->gesture.pressed && map->hovering) {
        order_move(battle, stage);
    }
}

void battle_end_turn(Battle *battle, Stage *stage) {
    fr_error error;
    if (!fr_document_end_turn(stage->document, &error)) {
        ui_complain(stage->ui, error.text);
        return;
    }
    remember(battle, stage);
    battle_update_knowledge(battle, stage);
    battle_select(battle, stage, -1);
}

bool battle_animate_move(Battle *battle, const Stage *stage, Vec *at) {
    MoveAnimation *animation = &battle->animation;
    const float seconds = lesser(0.15F + 0.06F * (float)animation->length, 0.9F);
    animation->share += (float)stage->ui->elapsed / seconds;
    if (animation->length < 2 || animation->share >= 1 || stage->ui->instant ||
        animation->unit != battle->selection.index || animation->revision != fr_document_revision(stage->document)) {
        animation->length = 0;
        return false;
    }
    const float steps =
        (float)(animation->length - 1) * animation->share * animation->share * (3 - 2 * animation->share);
    const size_t step = (size_t)lesser(steps, (float)(animation->length - 2));
    const fr_point *cell = &animation->cells[step];
    *at = vec_between((Vec){(float)cell[0].x, (float)cell[0].y}, (Vec){(float)cell[1].x, (float)cell[1].y},
                      steps - (float)step);
    ui_wake_in(stage->ui, 0);
    return true;
}
