// Influence in controls, numbers and words.
#include "scenes/tactics/influence.h"
#include "scenes/tactics/plots.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <stdio.h>

#define UNIT_HEIGHT (CONTROL_ROW + ROW_HEIGHT)
#define INSPECTOR_HEIGHT ((MOST_WITNESSES + 2) * ROW_HEIGHT)

static const Action next_turn = {"Next turn", 'n', 0};

static int64_t reach(const void *state, const fr_unit *unit, fr_cost cheapest) {
    (void)unit;
    return ((const Front *)state)->spread.query.radius / cheapest;
}

static fr_status ask(void *state, const fr_unit *unit, fr_point cell, bool is_first, Witness *answer) {
    Front *front = state;
    fr_status status = is_first ? fr_search_begin_spread(front->probe, &front->spread.query, unit) : FR_OK;
    status = status == FR_OK ? fr_search_advance(front->probe, SLICE) : status;
    answer->distance = fr_search_cell(front->probe, cell).cost;
    answer->weight = weighted_share(&front->sway.rules, unit, answer->distance);
    return status;
}

static void inspector(Front *front, Stage *stage, Rect *column) {
    static const char *const controls[] = {"Neutral", "Held by blue", "Held by red", "Disputed"};
    Rect area;
    if (!cell_panel(stage, column, INSPECTOR_HEIGHT,
                    "Point at a cell to see who holds it, and what each unit adds there.", NOTE_TERRAIN, &area) ||
        !front->probe) {
        return;
    }
    const fr_point cell = stage->map->inspected;
    const fr_influence_query *query = &front->spread.query;
    const Inquiry *inquiry = &front->inquiry;
    inquiry_update(&front->inquiry, stage,
                   &(Question){front->sway.key, cell, query->units, query->count, reach, ask, front});
    ui_fact(stage->ui, &area, controls[sway_control(&front->sway, cell)], "blue %s, red %s",
            cost_words(sway_at(&front->sway, 0, cell)).text, cost_words(sway_at(&front->sway, 1, cell)).text);
    for (int i = 0; i < inquiry->kept; i++) {
        const Witness *witness = &inquiry->witnesses[i];
        const fr_unit *unit = &query->units[witness->unit];
        ui_fact(stage->ui, &area, capitalised(unit_title(stage->document, unit).text).text, "%s × (1 − %s/%s) = %s",
                cost_words(weighted_share(&front->sway.rules, unit, 0)).text, cost_words(witness->distance).text,
                cost_words(query->radius).text, cost_words(witness->weight).text);
    }
    if (inquiry->total > inquiry->kept) {
        draw_textf(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, "And %d more", inquiry->total - inquiry->kept);
    } else if (sway_lingers(&front->sway, cell)) {
        draw_text(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, "More lingers from earlier turns.");
    } else if (inquiry->finished && inquiry->total == 0) {
        draw_text(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, "No unit adds anything here.");
    }
}

static void unit_panel(Front *front, Stage *stage, Rect *column) {
    const Piece piece = hand_piece(&front->hand, stage);
    const fr_unit *unit = &piece.unit;
    const Title title = capitalised(unit->type ? unit_title(stage->document, unit).text : "new units");
    Rect area = ui_panel_from(stage->ui, column, UNIT_HEIGHT, title.text, unit->type ? "right-click removes" : NULL);
    if (unit->type) {
        draw_textf(stage->ui, cut_bottom(&area, ROW_HEIGHT), STYLE_LABEL, "Strength %s, damage %s, healing %s",
                   cost_words(unit->type->strength).text, cost_words(unit->type->damage).text,
                   cost_words(unit->type->healing).text);
    }
    hand_type_picker(&front->hand, stage, control_row(&area));
}

static void decay_panel(Front *front, Stage *stage, Rect *column) {
    Ui *ui = stage->ui;
    char note[32];
    snprintf(note, sizeof note, "turn %d", front->turns + 1);
    Rect area = ui_panel_from(ui, column, SLIDER_HEIGHT, "Decay", note);
    if (ui_action_button(ui, rect_inset(cut_right(&area, 80), 0, 6), NULL, &next_turn, LOOK_PLAIN)) {
        front_end_turn(front, stage);
    }
    cut_right(&area, 4);
    if (ui_button(ui, rect_inset(cut_right(&area, 56), 0, 6), "Forget", front->turns ? LOOK_PLAIN : LOOK_DISABLED)) {
        front_forget(front);
    }
    cut_right(&area, GAP);
    decay_slider(stage, area);
}

void front_side(Front *front, Stage *stage, Rect side) {
    Ui *ui = stage->ui;
    const float height = ui_panel_height(influence_controls_height(stage), false) +
                         ui_panel_height(SLIDER_HEIGHT, true) + ui_panel_height(UNIT_HEIGHT, true) +
                         ui_panel_height(INSPECTOR_HEIGHT, true) - GAP;
    Rect column = ui_scroll_begin(ui, &front->side, side, height);
    if (influence_controls(stage, ui_panel_from(ui, &column, influence_controls_height(stage), NULL, NULL))) {
        front_forget(front);
    }
    decay_panel(front, stage, &column);
    unit_panel(front, stage, &column);
    inspector(front, stage, &column);
    if (front->spread.unit.type) {
        sway_section(&front->sway, stage, column,
                     stage->map->inspecting ? stage->map->inspected : front->spread.unit.at);
    }
    ui_scroll_end(ui, &front->side);
}

static void narrate_step(const Front *front, const Stage *stage, char *text, size_t size) {
    const fr_point cell = fr_search_counts(front->replay.shown).current;
    const fr_cost distance = fr_search_cell(front->replay.shown, cell).cost;
    const fr_unit *unit = &front->spread.unit;
    snprintf(text, size, "%s is %s from the %s, which adds %s × (1 − %s/%s) = %s there.", cell_words(cell).text,
             cost_words(distance).text, unit_title(stage->document, unit).text,
             cost_words(weighted_share(&front->sway.rules, unit, 0)).text, cost_words(distance).text,
             cost_words(front->spread.query.radius).text,
             cost_words(weighted_share(&front->sway.rules, unit, distance)).text);
}

// It gives the two values and not the lead, which once rounded need not be their difference.
static void narrate_cell(const Front *front, fr_point cell, char *text, size_t size) {
    const Words values[] = {cost_words(sway_at(&front->sway, 0, cell)), cost_words(sway_at(&front->sway, 1, cell))};
    const fr_control control = sway_control(&front->sway, cell);
    if (control == FR_NEUTRAL) {
        snprintf(text, size, "%s is neutral: neither team has any influence there.", cell_words(cell).text);
    } else if (control == FR_DISPUTED) {
        snprintf(text, size, "%s is disputed: blue's %s and red's %s are within the threshold of %s.",
                 cell_words(cell).text, values[0].text, values[1].text, cost_words(front->sway.rules.threshold).text);
    } else {
        const int team = control == FR_HELD_BY_B;
        snprintf(text, size, "%s is held by %s, with %s against %s.", cell_words(cell).text, team_name(team),
                 values[team].text, values[!team].text);
    }
}

void front_narrate(const Front *front, const Stage *stage, const SearchView *search, char *text, size_t size) {
    static const char *const meanings[] = {"Control spreads each unit's strength", "Threat spreads each unit's damage",
                                           "Support spreads each unit's healing",
                                           "The mix is a weighted sum of the three layers"};
    if (!front->spread.unit.type) {
        snprintf(text, size, "This map has no units. Choose the Blue or the Red brush, and click to add some.");
    } else if (front_is_stepping(front) &&
               (front->timeline.by_line || front->replay.moment.step == 0 || front->replay.outdated)) {
        search_narrate(search, text, size);
    } else if (front_is_stepping(front)) {
        narrate_step(front, stage, text, size);
    } else if (stage->map->hovering) {
        narrate_cell(front, stage->map->hover, text, size);
    } else {
        snprintf(text, size, "%s. Press Space to watch the %s's share spread.", meanings[chosen_layer(stage)],
                 unit_title(stage->document, &front->spread.unit).text);
    }
}
