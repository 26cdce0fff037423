// Selecting, moving and ending the turn.
#include "scenes/battle/battle.h"

#include "ui/grow.h"
#include "views/words.h"

#include <string.h>

const Stamp command_stamp = {"Command", MARK_ARROW, COLOR_WHITE};

void battle_select(Battle *battle, const Stage *stage, int type) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    int best = -1;
    int best_merit = -1;
    for (int i = 0; i < count; i++) {
        const int merit =
            2 * (fr_document_type_of_unit(stage->document, i) == type) + !fr_document_unit_moved(stage->document, i);
        if (units[i].team == battle->known.team && merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    hand_select(&battle->hand, stage, best);
}

static void remember(const Battle *battle, const Stage *stage, const fr_zone *zone) {
    fr_error error;
    if (battle->known.foggy && !fr_document_reveal(stage->document, battle->known.team, zone, &error)) {
        ui_complain(stage->ui, "%s", error.text);
    }
}

// The team remembers what it saw before the move, and what the unit sees from each cell on the way.
static void remember_march(Battle *battle, const Stage *stage, int vision) {
    const Knowledge *known = &battle->known;
    for (size_t i = 0; known->foggy && i < battle->march.length; i++) {
        fr_sight_find(known->sight, &(fr_sight_query){.viewer = battle->march.cells[i], .radius = vision});
        fr_zone_merge(&known->visible.zone, fr_sight_zone(known->sight));
    }
    remember(battle, stage, &known->visible.zone);
}

// How far the unit gets, now that the hidden enemies count too. False if memory ran out.
static bool plan_march(Battle *battle, const Stage *stage, const fr_path *route) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    March *march = &battle->march;
    battle->known.key = 0; // its board is borrowed here
    if (!GROW(march->cells, march->capacity, route->length) ||
        fr_board_set(battle->known.board, units, (size_t)count, NULL) != FR_OK) {
        return succeeded(stage->ui, FR_OUT_OF_MEMORY);
    }
    march->length = fr_range_walk(&battle->reach.query, route) + 1;
    march->share = 0;
    memcpy(march->cells, route->cells, march->length * sizeof *march->cells);
    return true;
}

static bool may_move(const Battle *battle, const Stage *stage, Piece piece) {
    Ui *ui = stage->ui;
    char reason[160];
    if (!piece.unit.type) {
        ui_complain(ui, "No unit is selected. The Blue and Red brushes add units.");
    } else if (piece.unit.team != battle->known.team) {
        ui_complain(ui, "It is %s's turn, so the %s cannot move.", team_name(battle->known.team),
                    unit_title(stage->document, &piece.unit).text);
    } else if (fr_document_unit_moved(stage->document, piece.index)) {
        ui_complain(ui, "The %s has moved this turn. Pick another unit, or end the turn.",
                    unit_title(stage->document, &piece.unit).text);
    } else if (battle->report.finding == FINDING_REACHED) {
        return true;
    } else {
        ui_complain(ui, "%s",
                    move_report_words(&battle->report, reason, sizeof reason) ? reason
                                                                              : "The range is still being worked out.");
    }
    return false;
}

static void order_move(Battle *battle, Stage *stage) {
    battle_update_reach(battle, stage);
    battle_inspect(battle, stage);
    const Piece piece = hand_piece(&battle->hand, stage);
    const fr_path *route = &battle->report.route;
    March *march = &battle->march;
    if (!may_move(battle, stage, piece) || !plan_march(battle, stage, route)) {
        return;
    }
    const fr_point end = march->cells[march->length - 1];
    fr_error error;
    if (!fr_document_move_unit(stage->document, piece.index, end, &error) ||
        !fr_document_set_unit_moved(stage->document, piece.index, true, &error)) {
        ui_complain(stage->ui, "%s", error.text);
        fr_document_cancel(stage->document);
        return;
    }
    remember_march(battle, stage, battle->reach.type.vision);
    if (march->length < route->length) {
        ui_notify(stage->ui, "A hidden enemy ended the move at %s.", cell_words(end).text);
    }
    march->unit = piece.index;
    march->revision = fr_document_revision(stage->document);
}

void battle_command(Battle *battle, Stage *stage) {
    MapView *map = stage->map;
    if (hand_edit(&battle->hand, stage)) {
        remember(battle, stage, &battle->known.visible.zone);
        battle_update_knowledge(battle, stage);
        remember(battle, stage, &battle->known.visible.zone);
    }
    const bool wanted = stage->brush->stamp == &command_stamp && !map->gesture.erasing && !map->gesture.mods;
    if (map_claim(map, &command_stamp, wanted) && map->gesture.pressed && map->hovering) {
        order_move(battle, stage);
    }
}

void battle_end_turn(Battle *battle, Stage *stage) {
    fr_error error;
    if (!fr_document_set_turn(stage->document, fr_document_turn(stage->document) + 1, &error)) {
        ui_complain(stage->ui, "%s", error.text);
        return;
    }
    remember(battle, stage, &battle->known.visible.zone);
    battle_update_knowledge(battle, stage);
    battle_select(battle, stage, -1);
}

bool battle_march(Battle *battle, const Stage *stage, Vec *at) {
    March *march = &battle->march;
    const float seconds = lesser(0.15F + 0.06F * (float)march->length, 0.9F);
    march->share += (float)stage->ui->elapsed / seconds;
    if (march->length < 2 || march->share >= 1 || stage->ui->instant || march->unit != battle->hand.selected ||
        march->revision != fr_document_revision(stage->document)) {
        march->length = 0;
        return false;
    }
    const float steps = (float)(march->length - 1) * march->share * march->share * (3 - 2 * march->share);
    const size_t step = (size_t)lesser(steps, (float)(march->length - 2));
    const fr_point *cell = &march->cells[step];
    *at = vec_between((Vec){(float)cell[0].x, (float)cell[0].y}, (Vec){(float)cell[1].x, (float)cell[1].y},
                      steps - (float)step);
    ui_wake_in(stage->ui, 0);
    return true;
}
