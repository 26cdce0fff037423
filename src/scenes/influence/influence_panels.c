// Influence in controls, code and numbers.
#include "scenes/influence/influence.h"
#include "scenes/influence/influence_plot.h"
#include "scenes/tactics/team_panel.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#define UNIT_HEIGHT (CONTROL_ROW + ROW_HEIGHT)
#define DECAY_HEIGHT (SLIDER_HEIGHT + CONTROL_ROW)
#define TOGGLES_HEIGHT (TOGGLE_ROW + 2)
#define INSPECTOR_HEIGHT ((MOST_CONTRIBUTORS + 2) * ROW_HEIGHT)

static const Action next_turn = {MSG("Next turn"), 'n', 0};

static void control_fact(const Territory *territory, Ui *ui, Rect *area, fr_point cell) {
    const fr_control control = territory_control(territory, cell);
    const char *label = control == FR_NEUTRAL ? TR("Neutral") : TR("Disputed");
    if (control == FR_HELD_BY_A || control == FR_HELD_BY_B) {
        label = TR("Held by {1}", territory_side_word(territory, control == FR_HELD_BY_B));
    }
    territory_fact(territory, ui, area, label, cell);
}

static void inspector(void *state, Stage *stage, Rect rect) {
    InfluenceScene *scene = state;
    Rect area;
    rect.h += GAP;
    if (!cell_panel(stage, &rect, INSPECTOR_HEIGHT,
                    TR("Point at a cell to see who holds it, and what each unit adds there."), NOTE_TERRAIN, &area) ||
        !scene->territory.job.has_result) {
        return;
    }
    const fr_point cell = stage->map->inspected;
    const fr_influence_query *query = &scene->spread.query;
    const Contributors *contributors = &scene->contributors;
    contributors_update(&scene->contributors, stage, &scene->territory, cell);
    control_fact(&scene->territory, stage->ui, &area, cell);
    for (int i = 0; i < contributors->kept; i++) {
        const Contribution *contribution = &contributors->largest[i];
        const fr_unit *unit = &query->units[contribution->unit];
        ui_fact(stage->ui, &area, unit_title(stage->document, unit), "%s × (1 − %s/%s) = %s",
                cost_words(weighted_share(&scene->territory.rules, unit, 0)).text,
                cost_words(contribution->distance).text, cost_words(query->radius).text,
                cost_words(contribution->weight).text);
    }
    if (job_failure(&contributors->job) != FR_OK) {
        ui_fact(stage->ui, &area, TR("Units"), "%s", translate_error(fr_status_text(contributors->job.status)));
    } else if (contributors->total > contributors->kept) {
        draw_text(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL,
                  TR("And {1} more", contributors->total - contributors->kept));
    } else if (territory_lingers(&scene->territory, cell)) {
        draw_text(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, TR("The rest remains from earlier turns."));
    } else if (job_is_done(&contributors->job) && contributors->total == 0) {
        draw_text(stage->ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, TR("No unit adds anything here."));
    }
}

static void unit_panel(void *state, Stage *stage, Rect rect) {
    InfluenceScene *scene = state;
    const fr_unit_type *type = selected_unit(&scene->selection, stage).unit.type;
    Rect area = selection_panel(&scene->selection, stage, rect);
    if (type) {
        draw_text(stage->ui, cut_bottom(&area, ROW_HEIGHT), STYLE_LABEL,
                  TR("Strength {1}, damage {2}, healing {3}", cost_words(type->strength), cost_words(type->damage),
                     cost_words(type->healing)));
    }
    selection_type_picker(&scene->selection, stage, control_row(&area));
}

static void decay_panel(void *state, Stage *stage, Rect rect) {
    InfluenceScene *scene = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, TR("Decay"), TR("turn {1}", scene->turns + 1));
    const Rect row = cut_bottom(&area, CONTROL_HEIGHT);
    decay_slider(stage, cut_top(&area, SLIDER_HEIGHT));
    if (ui_button(ui, rect_column(row, 0, 2, 6), TR("Forget"), scene->turns ? LOOK_PLAIN : LOOK_DISABLED)) {
        influence_forget(scene);
    }
    if (ui_action_button(ui, rect_column(row, 1, 2, 6), NULL, &next_turn, LOOK_PLAIN)) {
        influence_end_turn(scene, stage);
    }
}

static void plot_panel(void *state, Stage *stage, Rect rect) {
    const InfluenceScene *scene = state;
    if (stage->ui->drawing && scene->spread.unit.type && scene->territory.job.has_result) {
        influence_plot(&scene->territory, stage, rect,
                       stage->map->inspecting ? stage->map->inspected : scene->spread.unit.at);
    }
}

// With two teams and no allies, either choice gives the same picture.
static bool offers_sides(const InfluenceScene *scene) {
    const Territory *territory = &scene->territory;
    return territory->has_several[OWN_SIDE] || territory->has_several[ENEMY_SIDE] || scene->spread.query.team != 0;
}

static void teams_panel(void *state, Stage *stage, Rect rect) {
    team_panel(&((InfluenceScene *)state)->selection, stage, rect);
}

static void controls(void *state, Stage *stage, Rect rect) {
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    if (influence_controls(stage, cut_top(&area, influence_controls_height(stage)))) {
        influence_forget(state);
    }
    if (shows_more(stage, MORE_SETTING)) {
        distance_row(stage, control_row(&area));
    }
    if (offers_sides(state)) {
        team_choice(stage, control_row(&area), TEAM_SETTING, ((const InfluenceScene *)state)->spread.query.team);
    }
    const Rect row = cut_bottom(&area, TOGGLE_ROW);
    setting_toggle(stage, rect_column(row, 0, 2, PADDING), TR("Numbers"), NULL, NUMBERS_SETTING,
                   stage_choice(stage, NUMBERS_SETTING, false, 2));
    more_toggle(stage, rect_column(row, 1, 2, PADDING), MORE_SETTING);
}

typedef enum InfluenceLine {
    AT_UNITS,
    AT_SEED,
    AT_LOOP,
    AT_POP,
    AT_SHARE,
    AT_COMBINE,
    AT_NEIGHBOURS,
    AT_RELAX,
    AT_CELLS,
    AT_COMPARE,
    INFLUENCE_LINES
} InfluenceLine;

static int running_line(const InfluenceScene *scene) {
    const fr_event *event = moment_event(&scene->replay.moment);
    if (!influence_is_stepping(scene)) {
        return scene->replay.shown ? AT_COMPARE : -1;
    }
    if (scene->replay.moment.step == 0 || !event) {
        return AT_SEED;
    }
    if (!scene->timeline.by_line || event->kind == FR_EVENT_SETTLED) {
        return AT_SHARE;
    }
    if (event->kind == FR_EVENT_POPPED || event->kind == FR_EVENT_STALE) {
        return AT_POP;
    }
    return event->kind == FR_EVENT_EXAMINED ? AT_NEIGHBOURS : AT_RELAX;
}

static void code_panel(void *state, Stage *stage, Rect rect) {
    static const char *const combines[] = {
        [FR_COMBINE_SUM] = MSG("    team[cell] += share"),
        [FR_COMBINE_MAX] = MSG("    team[cell] = max(team[cell], share)"),
        [FR_COMBINE_CAPPED] = MSG("    team[cell] = min(team[cell] + share, 1)"),
    };
    static const char *const shares[] = {
        [FR_LAYER_CONTROL] = MSG("    share = strength × (1 − d / radius)"),
        [FR_LAYER_THREAT] = MSG("    share = damage × (1 − d / radius)"),
        [FR_LAYER_SUPPORT] = MSG("    share = healing × (1 − d / radius)"),
        [LAYER_MIX] = MSG("    share = mix × (1 − d / radius)"),
    };
    const InfluenceScene *scene = state;
    const char *const lines[INFLUENCE_LINES] = {
        MSG("for unit in units:"),
        MSG("  push(unit.cell, 0)"),
        MSG("  while heap is not empty:"),
        MSG("    cell, d = pop_least()"),
        shares[chosen_layer(stage)],
        combines[scene->spread.query.combine],
        MSG("    for next in neighbours(cell):"),
        MSG("      relax(next)  # up to the radius"),
        MSG("for cell in grid:"),
        offers_sides(scene) || scene->territory.leaders[ENEMY_SIDE] != 1 ? MSG("  compare(own[cell], enemy[cell])")
                                                                         : MSG("  compare(blue[cell], red[cell])"),
    };
    code_view(stage->ui, ui_panel(stage->ui, rect, TR("Code"), NULL), lines, INFLUENCE_LINES, running_line(scene));
}

void influence_side(InfluenceScene *scene, Stage *stage, Rect side) {
    const bool more = shows_more(stage, MORE_SETTING);
    const float controls_height =
        influence_controls_height(stage) + (float)(more + offers_sides(scene)) * CONTROL_ROW + TOGGLES_HEIGHT;
    Panel panels[7] = {{"controls", card_height(controls_height, false), false, controls}};
    int count = 1;
    if (!more || panels_are_picked(stage)) {
        panels[count++] = (Panel){"code", card_height(INFLUENCE_LINES * CODE_LINE_HEIGHT, true), true, code_panel};
    }
    panels[count++] = (Panel){"cell", card_height(INSPECTOR_HEIGHT, true), false, inspector};
    if (more || panels_are_picked(stage)) {
        panels[count++] = (Panel){"decay", card_height(DECAY_HEIGHT, true), false, decay_panel};
        panels[count++] = (Panel){"unit", card_height(UNIT_HEIGHT, true), false, unit_panel};
        panels[count++] = (Panel){"teams", card_height(TEAM_PANEL_HEIGHT, true), false, teams_panel};
        panels[count++] = (Panel){"plot", card_height(PLOT_HEIGHT, true), true, plot_panel};
    } else if (ui_action(stage->ui, &next_turn)) {
        stage_set(stage, MORE_SETTING, true);
        influence_end_turn(scene, stage);
    }
    stage_panels(stage, side, scene, panels, count);
}
