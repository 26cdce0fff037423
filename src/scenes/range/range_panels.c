// A range in controls, code and words.
#include "scenes/range/range.h"
#include "scenes/tactics/team_panel.h"
#include "views/code_view.h"
#include "views/rules_view.h"
#include "views/words.h"

#define CHART_SETTING "range.chart"
#define MORE_SETTING "range.more"
#define INSPECTOR_HEIGHT (MOVE_REPORT_HEIGHT + ROW_HEIGHT)

static const Action jump = {MSG("Go to the step that settles the cell"), 'j', 0};
static const Action next_refusal = {MSG("Next step over the limit"), 'n', 0};

static const char *refusal_sentence(const RangeScene *scene, const fr_event *event) {
    const fr_cost spent = fr_search_cell(scene->replay.shown, event->from).cost;
    return TR("{1} would cost {2} + {3} = {4}, over the limit of {5}. It is not queued.", event->cell,
              cost_words(spent), cost_words(event->after - spent), cost_words(event->after),
              cost_words(scene->type.move));
}

const char *range_narration(const RangeScene *scene, const Stage *stage, const SearchView *search) {
    if (scene->replay.status == FR_ON_BLOCKED_CELL) {
        return TR("The unit is on a cell that it cannot enter. Drag it somewhere else.");
    }
    if (!scene->query.unit.type) {
        return TR("This map has no unit types. You can add some in the Battle scene.");
    }
    if (!range_is_finished(scene)) {
        return range_refusal(scene) ? refusal_sentence(scene, range_refusal(scene)) : search_narration(search);
    }
    if (stage->map->hovering && scene->report.outcome == MOVE_ENEMY && scene->preview.kind != PREVIEW_NONE) {
        const fr_unit unit = selected_unit(&scene->selection, stage).unit;
        return enemy_sentences(&scene->preview, unit_phrase(stage->document, &unit),
                               unit_phrase(stage->document, scene->report.standing), false);
    }
    if (stage->map->hovering && scene->report.outcome != MOVE_NONE) {
        return cell_sentences(&scene->preview, &scene->report);
    }
    const uint64_t positions = count_free_positions(scene->replay.shown, &scene->query);
    if (unit_size(&scene->query.unit) > 1) {
        return TRN(positions, "A budget of {2} reaches {1} position. The blue cells are those that the unit can cover.",
                   "A budget of {2} reaches {1} positions. The blue cells are those that the unit can cover.",
                   cost_words(scene->type.move));
    }
    return TRN(positions, "A budget of {2} reaches {1} cell. The queue is empty, so the search is over.",
               "A budget of {2} reaches {1} cells. The queue is empty, so the search is over.",
               cost_words(scene->type.move));
}

static bool shows_chart(const Stage *stage) {
    return stage_choice(stage, CHART_SETTING, false, 2);
}

static void more_panel(void *state, Stage *stage, Rect rect) {
    (void)state;
    Rect area = ui_panel(stage->ui, rect, NULL, NULL);
    reach_view(stage->ui, &area, stage->document);
    preview_toggle(stage, cut_top(&area, TOGGLE_ROW));
    setting_toggle(stage, cut_top(&area, TOGGLE_ROW), TR("Chart of the zone's size"), NULL, CHART_SETTING,
                   shows_chart(stage));
}

static void teams_panel(void *state, Stage *stage, Rect rect) {
    team_panel(&((RangeScene *)state)->selection, stage, rect);
}

static void controls(void *state, Stage *stage, Rect rect) {
    RangeScene *scene = state;
    Rect area = selection_panel(&scene->selection, stage, rect);
    if (selection_type_picker(&scene->selection, stage, control_row(&area))) {
        override_set(&range_move, stage, range_own_move(scene, stage), range_own_move(scene, stage));
    }
    override_slider(&range_move, stage, cut_top(&area, SLIDER_HEIGHT), &scene->selection, range_own_move(scene, stage),
                    &scene->slider_top);
    cut_top(&area, 6);
    if (!panels_are_picked(stage)) {
        more_toggle(stage, cut_bottom(&area, TOGGLE_ROW), MORE_SETTING);
    }
    area.h += CONTROL_ROW - CONTROL_HEIGHT;
    rules_view(stage->ui, &area, stage->document);
}

static void inspector(void *state, Stage *stage, Rect rect) {
    RangeScene *scene = state;
    Rect area = {0};
    rect.h += GAP;
    const bool shown = cell_panel(
        stage, &rect, INSPECTOR_HEIGHT,
        TR("Point at a cell to see what its path costs, or how many move points are missing."), NOTE_TERRAIN, &area);
    const fr_point at = scene->report.outcome == MOVE_REACHED ? scene->report.position : stage->map->inspected;
    const uint64_t step = stage->map->inspecting ? replay_settled_at(&scene->replay, at) : 0;
    const char *label = TR("Settled at step {1}", step);
    Rect row = cut_bottom(&area, ROW_HEIGHT);
    if (step == 0) {
        ui_action(stage->ui, &jump);
    } else if (ui_action_button(stage->ui, cut_right(&row, ui_button_width(stage->ui, label)), label, &jump,
                                LOOK_PLAIN)) {
        timeline_jump(&scene->timeline, step);
    }
    const fr_cell seen =
        shown && scene->replay.shown ? fr_search_cell(scene->replay.shown, at) : (fr_cell){.state = FR_UNSEEN};
    if (seen.state != FR_UNSEEN && !same_cell(seen.parent, at)) {
        draw_text(stage->ui, row, STYLE_LABEL, TR("From {1}", seen.parent));
    }
    if (shown && range_is_finished(scene)) {
        preview_facts(&scene->preview, &scene->report, stage, &area, NULL, NULL);
    } else if (shown && scene->replay.shown) {
        ui_fact(stage->ui, &area, TR("Cost so far"), "%s",
                seen.state == FR_UNSEEN ? TR("not reached") : cost_words(seen.cost).text);
    }
}

static const char *const code[] = {
    MSG("cost[start] = 0; push(start, 0)"),
    MSG("while heap is not empty:"),
    MSG("  cell = pop_least()"),
    MSG("  zone.add(cell)"),
    MSG("  for next in neighbours(cell):"),
    MSG("    new = cost[cell] + enter(next)"),
    MSG("    if new > move_points: continue"),
    MSG("    if new < cost[next]:  # ∞ at first"),
    MSG("      cost[next]=new; came_from[next]=cell"),
    MSG("      push(next, new)"),
};

static int code_line(const Moment *moment) {
    const fr_event *event = moment_event(moment);
    if (moment->step == 0) {
        return 0;
    }
    switch (event ? event->kind : FR_EVENT_DONE) {
    case FR_EVENT_POPPED:
    case FR_EVENT_STALE:
        return 2;
    case FR_EVENT_SETTLED:
        return 3;
    case FR_EVENT_EXAMINED:
        return 5;
    case FR_EVENT_REJECTED:
        if (event->reason == FR_REJECTED_TOO_FAR) {
            return 6;
        }
        return event->reason == FR_REJECTED_DEARER || event->reason == FR_REJECTED_TIE ? 7 : 4;
    case FR_EVENT_IMPROVED:
        return 8;
    case FR_EVENT_DONE:
        return 1;
    default:
        return 9;
    }
}

static void code_panel(void *state, Stage *stage, Rect rect) {
    RangeScene *scene = state;
    Ui *ui = stage->ui;
    Rect area = ui_panel(ui, rect, TR("Code"), TR("Dijkstra with a limit"));
    if (ui_action_button(ui, cut_bottom(&area, CONTROL_HEIGHT), NULL, &next_refusal, LOOK_PLAIN)) {
        range_skip_to_refusal(scene, scene->timeline.at_end);
    }
    cut_bottom(&area, CONTROL_ROW - CONTROL_HEIGHT);
    code_view(ui, area, code, COUNT_OF(code), code_line(&scene->replay.moment));
}

static void chart_panel(void *state, Stage *stage, Rect rect) {
    RangeScene *scene = state;
    if (scene->replay.shown && stage->ui->drawing) {
        range_chart_draw(&scene->chart, stage, rect, &scene->query, scene->key);
    }
}

void range_side(RangeScene *scene, Stage *stage, Rect side) {
    const float controls_height = CONTROL_ROW + SLIDER_HEIGHT + 6 + rules_view_height(stage->document) +
                                  (panels_are_picked(stage) ? 0 : TOGGLE_ROW + 4);
    const bool picked = panels_are_picked(stage);
    Panel panels[6] = {{"controls", card_height(controls_height, true), false, controls}};
    int count = 1;
    if (picked || !shows_more(stage, MORE_SETTING)) {
        panels[count++] =
            (Panel){"code", card_height(COUNT_OF(code) * CODE_LINE_HEIGHT + CONTROL_ROW, true), true, code_panel};
    } else if (ui_action(stage->ui, &next_refusal)) {
        range_skip_to_refusal(scene, scene->timeline.at_end);
    }
    if (picked || shows_more(stage, MORE_SETTING)) {
        panels[count++] =
            (Panel){"more", card_height(reach_view_height(stage->document) + 2 * TOGGLE_ROW, false), false, more_panel};
        panels[count++] = (Panel){"teams", card_height(TEAM_PANEL_HEIGHT, true), false, teams_panel};
    }
    panels[count++] = (Panel){"cell", card_height(INSPECTOR_HEIGHT, true), false, inspector};
    if (picked || shows_chart(stage)) {
        panels[count++] = (Panel){"chart", card_height(CHART_HEIGHT, true), true, chart_panel};
    }
    stage_panels(stage, side, scene, panels, count);
}
