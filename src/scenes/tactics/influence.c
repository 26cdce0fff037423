// Who controls the ground: both teams' influence, and one unit's spread step by step.
#include "scenes/tactics/influence_rules.h"
#include "scenes/tactics/inquiry.h"
#include "views/rules_view.h"
#include "views/search_view.h"
#include "views/words.h"

#include <stdio.h>
#include <stdlib.h>

#define UNIT_HEIGHT (CONTROL_ROW + ROW_HEIGHT)
#define INSPECTOR_HEIGHT ((MOST_WITNESSES + 2) * ROW_HEIGHT)

typedef struct Spread {
    fr_influence_query query;
    fr_unit unit;
} Spread;

typedef struct Front {
    Hand hand;
    Sway sway;
    int turns;
    Spread spread; // the selected unit's
    Replay replay;
    Timeline timeline;
    Inquiry inquiry;
    fr_search *probe;
    Scroll side;
} Front;

static const Demo front_line = {"front.frontier", NULL};
static const char *const step_modes[] = {"Line", "Cell"};
static const Action next_turn = {"Next turn", 'n', 0};

static void start(void *state) {
    ((Front *)state)->timeline = timeline_make(40, step_modes);
}

static void attach(void *state, Stage *stage, bool fresh) {
    Front *front = state;
    replay_attach(&front->replay, stage->grid);
    succeeded(stage->ui, fr_search_create(stage->grid, &front->probe));
    if (fresh) {
        hand_reset(&front->hand, stage);
        timeline_jump(&front->timeline, UINT64_MAX);
    }
}

static void detach(void *state) {
    Front *front = state;
    replay_attach(&front->replay, NULL);
    sway_free(&front->sway);
    fr_search_destroy(front->probe);
    front->probe = NULL;
    front->inquiry = (Inquiry){0};
    front->turns = 0;
}

static fr_status begin(fr_search *search, const void *query) {
    const Spread *spread = query;
    return fr_search_begin_spread(search, &spread->query, &spread->unit);
}

static void update(void *state, Stage *stage) {
    Front *front = state;
    const SwayRules rules = influence_rules(stage);
    const Piece piece = hand_piece(&front->hand, stage);
    sway_update(&front->sway, stage, &rules, (uint64_t)REVISION(stage));
    front->spread = (Spread){rules.query, piece.unit};
    const uint64_t key = KEY(REVISION(stage), piece.index, rules.query.radius, rules.query.by_steps);
    replay_request(&front->replay, (ReplayRequest){key, begin, &front->spread, sizeof front->spread, false});
    replay_update(&front->replay, &front->timeline, stage->ui);
}

// Before the timeline's end, the map shows the selected unit's spread alone.
static bool is_stepping(const Front *front) {
    return front->replay.shown && !replay_at_end(&front->replay);
}

static Color tint(const void *state, fr_point cell) {
    const Front *front = state;
    if (!is_stepping(front)) {
        return sway_tint(&front->sway, cell);
    }
    const fr_cell seen = fr_search_cell(front->replay.shown, cell);
    const fr_unit *unit = &front->spread.unit;
    return seen.state == FR_SETTLED ? sway_shade(unit->team, weighted_share(&front->sway.rules, unit, seen.cost))
                                    : COLOR_NONE;
}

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
                    "Point at a cell to see who holds it, and what each unit adds there.", true, &area) ||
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

static void forget(Front *front) {
    sway_forget(&front->sway);
    front->turns = 0;
}

static void end_turn(Front *front, Stage *stage) {
    sway_end_turn(&front->sway, stage->ui);
    front->turns++;
}

static void decay_panel(Front *front, Stage *stage, Rect *column) {
    Ui *ui = stage->ui;
    char note[32];
    snprintf(note, sizeof note, "turn %d", front->turns + 1);
    Rect area = ui_panel_from(ui, column, SLIDER_HEIGHT, "Decay", note);
    if (ui_action_button(ui, rect_inset(cut_right(&area, 80), 0, 6), NULL, &next_turn, LOOK_PLAIN)) {
        end_turn(front, stage);
    }
    cut_right(&area, 4);
    if (ui_button(ui, rect_inset(cut_right(&area, 56), 0, 6), "Forget", front->turns ? LOOK_PLAIN : LOOK_DISABLED)) {
        forget(front);
    }
    cut_right(&area, GAP);
    decay_slider(stage, area);
}

static void side_column(Front *front, Stage *stage, Rect side) {
    Ui *ui = stage->ui;
    const float height = ui_panel_height(influence_controls_height(stage), false) +
                         ui_panel_height(SLIDER_HEIGHT, true) + ui_panel_height(UNIT_HEIGHT, true) +
                         ui_panel_height(INSPECTOR_HEIGHT, true) - GAP;
    Rect column = ui_scroll_begin(ui, &front->side, side, height);
    if (influence_controls(stage, ui_panel_from(ui, &column, influence_controls_height(stage), NULL, NULL))) {
        forget(front);
    }
    decay_panel(front, stage, &column);
    unit_panel(front, stage, &column);
    inspector(front, stage, &column);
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

static void narrate_cell(const Front *front, fr_point cell, char *text, size_t size) {
    const fr_cost lead = sway_at(&front->sway, 0, cell) - sway_at(&front->sway, 1, cell);
    const fr_control control = sway_control(&front->sway, cell);
    if (control == FR_NEUTRAL) {
        snprintf(text, size, "%s is neutral: neither team has any influence there.", cell_words(cell).text);
    } else if (control == FR_DISPUTED) {
        snprintf(text, size,
                 "%s is disputed: both teams are present, and the lead of %s is within the threshold of %s.",
                 cell_words(cell).text, cost_words(llabs(lead)).text, cost_words(front->sway.rules.threshold).text);
    } else {
        snprintf(text, size, "%s is held by %s, who leads there by %s.", cell_words(cell).text, team_name(lead < 0),
                 cost_words(llabs(lead)).text);
    }
}

static void narrate(const Front *front, const Stage *stage, const SearchView *search, char *text, size_t size) {
    static const char *const meanings[] = {"Control spreads each unit's strength", "Threat spreads each unit's damage",
                                           "Support spreads each unit's healing",
                                           "The mix is a weighted sum of the three layers"};
    if (!front->spread.unit.type) {
        snprintf(text, size, "This map has no units. Choose the Blue or the Red brush, and click to add some.");
    } else if (is_stepping(front) &&
               (front->timeline.by_line || front->replay.moment.step == 0 || front->replay.outdated)) {
        search_narrate(search, text, size);
    } else if (is_stepping(front)) {
        narrate_step(front, stage, text, size);
    } else if (stage->map->hovering) {
        narrate_cell(front, stage->map->hover, text, size);
    } else {
        snprintf(text, size, "%s. Press Space to watch the %s's share spread.", meanings[chosen_layer(stage)],
                 unit_title(stage->document, &front->spread.unit).text);
    }
}

static void draw_map(const Front *front, Stage *stage, const SearchView *search) {
    Ui *ui = stage->ui;
    if (!map_begin(stage->map, ui, stage->document, tint, front)) {
        return;
    }
    if (is_stepping(front)) {
        search_draw(search, ui, stage->map);
    } else {
        sway_draw(&front->sway, stage, NULL, NULL);
    }
    units_draw(&front->hand, stage, NULL);
    if (front->sway.busy) {
        map_busy(stage->map, ui, "Spreading influence…", -1);
    }
    brush_preview(stage->brush, ui, stage->map);
    map_end(stage->map, ui);
}

static void legend(const Front *front, Ui *ui, Rect row) {
    legend_entry(ui, &row, MARK_DISC, COLOR_BLUE, "Blue");
    legend_entry(ui, &row, MARK_SQUARE, COLOR_RED, "Red");
    if (is_stepping(front)) {
        legend_entry(ui, &row, MARK_OUTLINE, COLOR_ACCENT, "Queued");
        legend_entry(ui, &row, MARK_FILL, COLOR_NONE, "Numbers: distance");
        return;
    }
    legend_entry(ui, &row, MARK_HATCH, COLOR_DISPUTED, "Disputed");
    legend_entry(ui, &row, MARK_FILL, COLOR_NONE, "Neutral");
    legend_entry(ui, &row, MARK_LINE, COLOR_ACCENT, "Front line");
}

static void frame(void *state, Stage *stage) {
    static const Stamp *const stamps[] = {&team_stamps[0], &team_stamps[1]};
    Front *front = state;
    Ui *ui = stage->ui;
    const StageLayout layout =
        stage_layout(stage, (StagePlan){"Influence: who holds the ground?",
                                        "Drag the units. The Blue and Red brushes add more; a right click removes one.",
                                        .footer_height = TIMELINE_HEIGHT});
    brush_palette(stage->brush, ui, layout.palette, stage->document,
                  (Palette){TACTICS_TERRAINS, true, stamps, COUNT_OF(stamps)});
    map_view_place(stage->map, ui, layout.main, stage->grid);
    hand_edit(&front->hand, stage);
    brush_paint(stage->brush, ui, stage->map, stage->document);

    const SearchView search = {&front->replay, stage->document, NULL, FR_DIJKSTRA, front->timeline.by_line};
    char narration[512] = "";
    if (ui->drawing) {
        narrate(front, stage, &search, narration, sizeof narration);
    }
    timeline_panel(&front->timeline, ui, layout.footer, narration);
    side_column(front, stage, layout.side);
    draw_map(front, stage, &search);
    legend(front, ui, layout.legend);
}

static Timeline *timeline(void *state) {
    return &((Front *)state)->timeline;
}

static void show(Front *front, Stage *stage, int layer, fr_combine combine, double threshold) {
    stage_set(stage, LAYER_SETTING, layer);
    stage_set(stage, COMBINE_SETTING, combine);
    stage_set(stage, RADIUS_SETTING, 8);
    stage_set(stage, THRESHOLD_SETTING, threshold);
    forget(front);
    front->timeline.by_line = false;
    timeline_jump(&front->timeline, UINT64_MAX);
}

static void show_control(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_SUM, 0.15);
}

static void show_disputed(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_SUM, 0.45);
}

static void show_max(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_CONTROL, FR_COMBINE_MAX, 0.15);
}

static void show_threat(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_THREAT, FR_COMBINE_SUM, 0.15);
}

static void show_support(void *state, Stage *stage) {
    show(state, stage, FR_LAYER_SUPPORT, FR_COMBINE_SUM, 0.15);
}

static void show_mix(void *state, Stage *stage) {
    show(state, stage, LAYER_MIX, FR_COMBINE_SUM, 0.15);
}

static void show_decay(void *state, Stage *stage) {
    show_control(state, stage);
    update(state, stage);
    end_turn(state, stage);
    ui_notify(stage->ui, "Drag a unit away: its influence lingers, and fades with each turn (N).");
}

static void show_spread(void *state, Stage *stage) {
    Front *front = state;
    show_control(front, stage);
    front->timeline.speed = 20;
    timeline_play_from_start(&front->timeline);
}

static const Preset presets[] = {
    {"control", NULL, show_control}, {"disputed", NULL, show_disputed}, {"max", NULL, show_max},
    {"threat", NULL, show_threat},   {"support", NULL, show_support},   {"mix", NULL, show_mix},
    {"decay", NULL, show_decay},     {"spread", NULL, show_spread},
};

const Scene influence_scene = {
    .name = "influence",
    .label = "Influence",
    .demo = &front_line,
    .state_size = sizeof(Front),
    .presets = presets,
    .preset_count = COUNT_OF(presets),
    .start = start,
    .attach = attach,
    .detach = detach,
    .update = update,
    .frame = frame,
    .timeline = timeline,
};
