#include "scenes/tactics/units.h"

#include "views/markers.h"
#include "views/words.h"

enum { MOST_TEAM_CHIPS = 4 };

static const Action next_unit = {MSG("Next unit"), 'u', 0};

static bool is_known(const Selection *selection, const fr_unit *unit) {
    return !selection->knows || selection->knows(selection->context, unit);
}

// selected_unit() keeps both within the document's lists.
void selection_link(Selection *selection, LinkValues *values) {
    selection->index = (int)link_value(values, selection->index, -1, INT32_MAX);
    selection->type = (int)link_value(values, selection->type, 0, INT32_MAX);
}

void selection_set(Selection *selection, const Stage *stage, int unit) {
    const int type = fr_document_type_of_unit(stage->document, unit);
    selection->index = unit;
    selection->type = type < 0 ? selection->type : type;
}

void selection_reset(Selection *selection, const Stage *stage) {
    int count = 0;
    fr_document_units(stage->document, &count);
    const int named = stage->unit_type ? fr_document_find_unit_type(stage->document, stage->unit_type) : -1;
    int first = 0;
    while (first < count && fr_document_type_of_unit(stage->document, first) != named) {
        first++;
    }
    selection->type = named < 0 ? 0 : named;
    selection_set(selection, stage, first < count ? first : 0);
}

void selection_attach(Selection *selection, Timeline *timeline, const Stage *stage, bool fresh) {
    int count = 0;
    fr_document_units(stage->document, &count);
    selection->has_own_values = stage->unit_type || (!stage->demo && count > 0);
    if (fresh) {
        selection_reset(selection, stage);
        timeline_jump(timeline, UINT64_MAX);
    }
}

SelectedUnit selected_unit(const Selection *selection, const Stage *stage) {
    int count = 0;
    int type_count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    const fr_unit_def *types = fr_document_unit_types(stage->document, &type_count);
    if (count > 0 && selection->index >= 0) {
        const int index = clamped_int(selection->index, 0, count - 1);
        return (SelectedUnit){index, fr_document_type_of_unit(stage->document, index), units[index]};
    }
    const int type = clamped_int(selection->type, 0, type_count - 1);
    if (!selection->stands_in || type_count == 0) {
        return (SelectedUnit){.index = -1, .type = type};
    }
    return (SelectedUnit){-1, type, {&types[type].type, 0, markers_of(stage->document).start}};
}

// The index of the known unit on a cell, or -1.
static int known_unit_at(const Selection *selection, const Stage *stage, fr_point cell) {
    const int index = fr_document_unit_at(stage->document, cell);
    return index >= 0 && is_known(selection, &fr_document_units(stage->document, NULL)[index]) ? index : -1;
}

static bool add(Selection *selection, Stage *stage, int team, fr_point cell, fr_error *error) {
    int type_count = 0;
    fr_document_unit_types(stage->document, &type_count);
    const int index =
        fr_document_add_unit(stage->document, clamped_int(selection->type, 0, type_count - 1), team, cell, error);
    selection->index = index < 0 ? selection->index : index;
    return index >= 0;
}

static bool put(Selection *selection, Stage *stage, fr_point cell, fr_error *error) {
    const SelectedUnit selected = selected_unit(selection, stage);
    return selected.index < 0 ? add(selection, stage, 0, cell, error)
                              : fr_document_move_unit(stage->document, selected.index, cell, error);
}

static bool done_or_complain(bool done, Ui *ui, const fr_error *error) {
    if (!done) {
        ui_complain(ui, error->text);
    }
    return done;
}

bool selection_move(Selection *selection, Stage *stage, fr_point cell) {
    fr_error error;
    return done_or_complain(put(selection, stage, cell, &error), stage->ui, &error);
}

static int unit_under_pointer(const Selection *selection, const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    int found = known_unit_at(selection, stage, stage->map->gesture.cell);
    for (int i = 0; found < 0 && i < count; i++) {
        found = is_known(selection, &units[i]) && map_token_is_grabbed(stage->map, stage->ui, units[i].at) ? i : -1;
    }
    return found;
}

static void say_if_hidden(const Selection *selection, const Stage *stage, fr_point cell) {
    const int index = fr_document_unit_at(stage->document, cell);
    if (index >= 0 && known_unit_at(selection, stage, cell) < 0) {
        const char *unit = unit_phrase(stage->document, &fr_document_units(stage->document, NULL)[index]);
        ui_notify(stage->ui, capitalized(TR("{1} is now at {2}, hidden by the fog.", unit, cell)));
    }
}

// A drag passes over walls and units in silence. Dropped on one, it is declined whole.
static bool drag(Selection *selection, Stage *stage) {
    const Gesture *gesture = &stage->map->gesture;
    selection->dragging |= !same_cell(gesture->cell, gesture->anchor);
    if (!selection->dragging) {
        return false;
    }
    fr_error error;
    const fr_point position = {gesture->cell.x - selection->grip.x, gesture->cell.y - selection->grip.y};
    selection->refused = !put(selection, stage, position, &error);
    if (selection->refused && (gesture->pressed || gesture->released)) {
        ui_complain(stage->ui, error.text);
        if (gesture->released) {
            fr_document_cancel(stage->document);
        }
    }
    if (!selection->refused && gesture->released && !selection->stands_in) {
        say_if_hidden(selection, stage, gesture->cell);
    }
    return !selection->refused;
}

static void remove_unit(Selection *selection, Stage *stage, int unit) {
    fr_error error;
    if (done_or_complain(fr_document_remove_unit(stage->document, unit, &error), stage->ui, &error)) {
        selection_set(selection, stage, selection->index - (unit <= selection->index && selection->index > 0));
    }
}

// Where the scene is about one unit, others are added to see what they do to it, so it stays selected.
static bool stamp_unit(Selection *selection, Stage *stage, int team, fr_point cell) {
    const SelectedUnit subject = selected_unit(selection, stage);
    const bool keeps_subject = selection->stands_in && subject.unit.type;
    fr_error error;
    const bool done =
        (!keeps_subject || put(selection, stage, subject.unit.at, &error)) && add(selection, stage, team, cell, &error);
    if (done) {
        say_if_hidden(selection, stage, cell);
    } else {
        fr_document_cancel(stage->document);
    }
    if (keeps_subject) {
        selection->index = subject.index < 0 ? 0 : subject.index;
    }
    return done_or_complain(done, stage->ui, &error);
}

// Decides what a press is for. True if it added a unit.
static bool press(Selection *selection, Stage *stage) {
    MapView *map = stage->map;
    const Gesture *gesture = &map->gesture;
    const int under = unit_under_pointer(selection, stage);
    const SelectedUnit selected = selected_unit(selection, stage);
    const bool on_stand_in =
        selected.index < 0 && selected.unit.type &&
        (unit_covers(&selected.unit, gesture->cell) || map_token_is_grabbed(stage->map, stage->ui, selected.unit.at));
    selection->dragging = gesture->mods == MOD_SHIFT;
    selection->refused = false;
    if (gesture->erasing) {
        if (map_claim(map, &next_unit, under >= 0)) {
            remove_unit(selection, stage, under);
        }
    } else if (map_claim(map, selection, selection->dragging || (!gesture->mods && (under >= 0 || on_stand_in)))) {
        selection_set(selection, stage, selection->dragging || under < 0 ? selection->index : under);
        const fr_unit held = selected_unit(selection, stage).unit;
        selection->grip = !selection->dragging && unit_covers(&held, gesture->cell)
                              ? (fr_point){gesture->cell.x - held.at.x, gesture->cell.y - held.at.y}
                              : (fr_point){0, 0};
    }
    const int team = brush_team(stage->brush);
    return team >= 0 && map_claim(map, &team_stamps[team], !gesture->erasing && !gesture->mods) &&
           stamp_unit(selection, stage, team, gesture->cell);
}

static void select_next(Selection *selection, const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    const int from = selected_unit(selection, stage).index;
    for (int i = 1; i <= count; i++) {
        if (is_known(selection, &units[(from + i) % count])) {
            selection_set(selection, stage, (from + i) % count);
            return;
        }
    }
}

bool selection_edit(Selection *selection, Stage *stage) {
    if (ui_action(stage->ui, &next_unit)) {
        select_next(selection, stage);
    }
    const bool added = stage->map->gesture.pressed && press(selection, stage);
    return added || (map_claim(stage->map, selection, false) && drag(selection, stage));
}

void selection_palette(const Selection *selection, Stage *stage, Rect row, bool hide_costs, const Stamp *own) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    bool present[FR_MAX_TEAMS] = {true, true};
    for (int i = 0; i < count; i++) {
        present[units[i].team] = present[units[i].team] || is_known(selection, &units[i]);
    }
    const Stamp *stamps[1 + MOST_TEAM_CHIPS] = {own};
    const int held = brush_team(stage->brush);
    int chips = own != NULL;
    for (int team = 0, room = MOST_TEAM_CHIPS; team < FR_MAX_TEAMS; team++) {
        if (team == held || (present[team] && room > (held > team))) {
            stamps[chips++] = &team_stamps[team];
            room--;
        }
    }
    brush_palette(stage->brush, stage->ui, row, stage->document,
                  (Palette){TACTICS_TERRAINS, hide_costs, stamps, chips});
}

bool selection_edit_map(Selection *selection, Stage *stage, const StageLayout *layout, bool hide_costs) {
    // Another scene's brush gives way to the terrain, lest a click add a unit unasked.
    if (brush_team(stage->brush) < 0) {
        stage->brush->stamp = NULL;
    }
    selection_palette(selection, stage, layout->palette, hide_costs, NULL);
    map_view_place(stage->map, stage->ui, layout->main, stage->grid);
    const bool placed = selection_edit(selection, stage);
    brush_paint(stage->brush, stage->ui, stage->map, stage->document);
    return placed;
}

Rect selection_panel(const Selection *selection, const Stage *stage, Rect rect) {
    const fr_unit unit = selected_unit(selection, stage).unit;
    return ui_panel(stage->ui, rect, unit.type ? unit_title(stage->document, &unit) : TR("New units"), NULL);
}

bool selection_type_picker(Selection *selection, Stage *stage, Rect row) {
    SelectedUnit selected = selected_unit(selection, stage);
    if (!type_picker(stage->ui, row, stage->document, &selected.type)) {
        return false;
    }
    fr_error error;
    const bool done = selected.index < 0 ||
                      fr_document_set_unit(stage->document, selected.index, selected.type, selected.unit.team, &error);
    selection->type = done ? selected.type : selection->type;
    return done_or_complain(done, stage->ui, &error);
}
