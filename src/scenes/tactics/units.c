#include "scenes/tactics/units.h"

#include "views/markers.h"
#include "views/words.h"

#include <math.h>

const Stamp team_stamps[TEAMS] = {{"Blue", MARK_DISC, COLOR_BLUE}, {"Red", MARK_SQUARE, COLOR_RED}};

static const Action next_unit = {"Next unit", 'u', 0};

static bool is_known(const Hand *hand, const fr_unit *unit) {
    return !hand->knows || hand->knows(hand->context, unit);
}

void hand_select(Hand *hand, const Stage *stage, int unit) {
    const int type = fr_document_type_of_unit(stage->document, unit);
    hand->selected = unit;
    hand->type = type < 0 ? hand->type : type;
}

void hand_reset(Hand *hand, const Stage *stage) {
    int count = 0;
    fr_document_units(stage->document, &count);
    const int named = stage->unit_type ? fr_document_find_unit_type(stage->document, stage->unit_type) : -1;
    int first = 0;
    while (first < count && fr_document_type_of_unit(stage->document, first) != named) {
        first++;
    }
    hand->type = named < 0 ? 0 : named;
    hand_select(hand, stage, first < count ? first : 0);
}

void hand_attach(Hand *hand, Timeline *timeline, const Stage *stage, bool fresh) {
    int count = 0;
    fr_document_units(stage->document, &count);
    hand->has_own_values = stage->unit_type || (!stage->demo && count > 0);
    if (fresh) {
        hand_reset(hand, stage);
        timeline_jump(timeline, UINT64_MAX);
    }
}

Piece hand_piece(const Hand *hand, const Stage *stage) {
    int count = 0;
    int type_count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    const fr_unit_def *types = fr_document_unit_types(stage->document, &type_count);
    if (count > 0 && hand->selected >= 0) {
        const int index = clamped_int(hand->selected, 0, count - 1);
        return (Piece){index, fr_document_type_of_unit(stage->document, index), units[index]};
    }
    const int type = clamped_int(hand->type, 0, type_count - 1);
    if (!hand->stands_in || type_count == 0) {
        return (Piece){.index = -1, .type = type};
    }
    return (Piece){-1, type, {&types[type].type, 0, markers_of(stage->document).start}};
}

int hand_unit_at(const Hand *hand, const Stage *stage, fr_point cell) {
    const int index = fr_document_unit_at(stage->document, cell);
    return index >= 0 && is_known(hand, &fr_document_units(stage->document, NULL)[index]) ? index : -1;
}

static bool add(Hand *hand, Stage *stage, int team, fr_point cell, fr_error *error) {
    int type_count = 0;
    fr_document_unit_types(stage->document, &type_count);
    const int index =
        fr_document_add_unit(stage->document, clamped_int(hand->type, 0, type_count - 1), team, cell, error);
    hand->selected = index < 0 ? hand->selected : index;
    return index >= 0;
}

static bool put(Hand *hand, Stage *stage, fr_point cell, fr_error *error) {
    const Piece piece = hand_piece(hand, stage);
    return piece.index < 0 ? add(hand, stage, 0, cell, error)
                           : fr_document_move_unit(stage->document, piece.index, cell, error);
}

static bool done_or_complain(bool done, Ui *ui, const fr_error *error) {
    if (!done) {
        ui_complain(ui, "%s", error->text);
    }
    return done;
}

bool hand_move(Hand *hand, Stage *stage, fr_point cell) {
    fr_error error;
    return done_or_complain(put(hand, stage, cell, &error), stage->ui, &error);
}

// On small cells a token is larger than its cell.
static bool is_under_pointer(const Stage *stage, fr_point cell) {
    const Gesture *gesture = &stage->map->gesture;
    const Vec centre = map_cell_centre(stage->map, cell);
    const float distance = hypotf(stage->ui->mouse.x - centre.x, stage->ui->mouse.y - centre.y);
    return same_cell(gesture->cell, cell) || (!gesture->by_keyboard && distance <= map_token_radius(stage->map));
}

static int unit_under_pointer(const Hand *hand, const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    int found = hand_unit_at(hand, stage, stage->map->gesture.cell);
    for (int i = 0; found < 0 && i < count; i++) {
        found = is_known(hand, &units[i]) && is_under_pointer(stage, units[i].at) ? i : -1;
    }
    return found;
}

static void say_if_hidden(const Hand *hand, const Stage *stage, fr_point cell) {
    const int index = fr_document_unit_at(stage->document, cell);
    if (index >= 0 && hand_unit_at(hand, stage, cell) < 0) {
        ui_notify(stage->ui, "The %s is now at %s, hidden by the fog.",
                  unit_title(stage->document, &fr_document_units(stage->document, NULL)[index]).text,
                  cell_words(cell).text);
    }
}

// A drag passes over walls and units in silence. Dropped on one, it is declined whole.
static bool drag(Hand *hand, Stage *stage) {
    const Gesture *gesture = &stage->map->gesture;
    hand->dragging |= !same_cell(gesture->cell, gesture->anchor);
    if (!hand->dragging) {
        return false;
    }
    fr_error error;
    hand->refused = !put(hand, stage, gesture->cell, &error);
    if (hand->refused && (gesture->pressed || gesture->released)) {
        ui_complain(stage->ui, "%s", error.text);
        if (gesture->released) {
            fr_document_cancel(stage->document);
        }
    }
    if (!hand->refused && gesture->released && !hand->stands_in) {
        say_if_hidden(hand, stage, gesture->cell);
    }
    return !hand->refused;
}

static void remove_unit(Hand *hand, Stage *stage, int unit) {
    fr_error error;
    if (done_or_complain(fr_document_remove_unit(stage->document, unit, &error), stage->ui, &error)) {
        hand_select(hand, stage, hand->selected - (unit <= hand->selected && hand->selected > 0));
    }
}

// Where the scene is about one unit, others are added to see what they do to it, so it stays selected.
static bool stamp_unit(Hand *hand, Stage *stage, int team, fr_point cell) {
    const Piece subject = hand_piece(hand, stage);
    const bool keeps_subject = hand->stands_in && subject.unit.type;
    fr_error error;
    const bool done =
        (!keeps_subject || put(hand, stage, subject.unit.at, &error)) && add(hand, stage, team, cell, &error);
    if (done) {
        say_if_hidden(hand, stage, cell);
    } else {
        fr_document_cancel(stage->document);
    }
    if (keeps_subject) {
        hand->selected = subject.index < 0 ? 0 : subject.index;
    }
    return done_or_complain(done, stage->ui, &error);
}

// Decides what a press is for. True if it added a unit.
static bool press(Hand *hand, Stage *stage) {
    MapView *map = stage->map;
    const Gesture *gesture = &map->gesture;
    const int under = unit_under_pointer(hand, stage);
    const Piece piece = hand_piece(hand, stage);
    const bool on_stand_in = piece.index < 0 && piece.unit.type && is_under_pointer(stage, piece.unit.at);
    hand->dragging = gesture->mods == MOD_SHIFT;
    hand->refused = false;
    if (gesture->erasing) {
        if (map_claim(map, &next_unit, under >= 0)) {
            remove_unit(hand, stage, under);
        }
    } else if (map_claim(map, hand, hand->dragging || (!gesture->mods && (under >= 0 || on_stand_in)))) {
        hand_select(hand, stage, hand->dragging || under < 0 ? hand->selected : under);
    }
    for (int team = 0; team < TEAMS; team++) {
        const Stamp *stamp = &team_stamps[team];
        if (map_claim(map, stamp, stage->brush->stamp == stamp && !gesture->erasing && !gesture->mods)) {
            return stamp_unit(hand, stage, team, gesture->cell);
        }
    }
    return false;
}

static void select_next(Hand *hand, const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    const int from = hand_piece(hand, stage).index;
    for (int i = 1; i <= count; i++) {
        if (is_known(hand, &units[(from + i) % count])) {
            hand_select(hand, stage, (from + i) % count);
            return;
        }
    }
}

bool hand_edit(Hand *hand, Stage *stage) {
    if (ui_action(stage->ui, &next_unit)) {
        select_next(hand, stage);
    }
    const bool added = stage->map->gesture.pressed && press(hand, stage);
    return added || (map_claim(stage->map, hand, false) && drag(hand, stage));
}

bool hand_edit_map(Hand *hand, Stage *stage, const StageLayout *layout, bool hide_costs) {
    static const Stamp *const stamps[] = {&team_stamps[0], &team_stamps[1]};
    brush_palette(stage->brush, stage->ui, layout->palette, stage->document,
                  (Palette){TACTICS_TERRAINS, hide_costs, stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, stage->ui, layout->main, stage->grid);
    const bool placed = hand_edit(hand, stage);
    brush_paint(stage->brush, stage->ui, stage->map, stage->document);
    return placed;
}

Rect hand_panel(const Hand *hand, const Stage *stage, Rect *column, float height) {
    const fr_unit unit = hand_piece(hand, stage).unit;
    const Title title = capitalised(unit.type ? unit_title(stage->document, &unit).text : "new units");
    return ui_panel_from(stage->ui, column, height, title.text, unit.type ? "change its type" : NULL);
}

bool hand_type_picker(Hand *hand, Stage *stage, Rect row) {
    Piece piece = hand_piece(hand, stage);
    if (!type_picker(stage->ui, row, stage->document, &piece.type)) {
        return false;
    }
    fr_error error;
    const bool done =
        piece.index < 0 || fr_document_set_unit(stage->document, piece.index, piece.type, piece.unit.team, &error);
    hand->type = done ? piece.type : hand->type;
    return done_or_complain(done, stage->ui, &error);
}
