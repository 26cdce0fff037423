// The pop drill's map and its panel.
#include "scenes/quiz/pop_drill.h"

#include "scenes/quiz/option_view.h"
#include "views/map_draw.h"
#include "views/markers.h"
#include "views/words.h"

static const Action letters[MOST_CANDIDATES] = {
    {MSG("Answer W"), 'w', 0}, {MSG("Answer X"), 'x', 0}, {MSG("Answer Y"), 'y', 0}, {MSG("Answer Z"), 'z', 0}};
static const Action next = {MSG("Next question"), 'n', 0};

void drill_aim_camera(const PopDrill *drill, MapView *view) {
    Vec sum = {0};
    bool in_sight = view->cell >= LABEL_CELL;
    for (int i = 0; i < drill->candidate_count; i++) {
        const fr_point cell = drill->candidates[i].entry.cell;
        sum = (Vec){sum.x + (float)cell.x + 0.5F, sum.y + (float)cell.y + 0.5F};
        in_sight &= rect_holds(view->area, map_cell_centre(view, cell));
    }
    if (drill->candidate_count > 0 && !in_sight) {
        view->zoomed = true;
        view->cell = view->wanted_cell =
            greater(view->cell, greater(LABEL_CELL + 2, lesser(view->area.w, view->area.h) / 22));
        view->centre = (Vec){sum.x / (float)drill->candidate_count, sum.y / (float)drill->candidate_count};
    }
}

static Color tint(const void *context, fr_point cell) {
    const PopDrill *drill = context;
    const fr_cell_state state = fr_search_cell(drill->search, cell).state;
    if (state == FR_UNSEEN) {
        return COLOR_NONE;
    }
    return state == FR_SETTLED ? faded(color_heat(0.5F), 0.7F) : faded(COLOR_QUEUED, 0.16F);
}

static Verdict verdict_at(const PopDrill *drill, int index) {
    return verdict_of(drill->answered, index == drill->right,
                      same_cell(drill->candidates[index].entry.cell, drill->guess.entry.cell));
}

static void draw_cells(const PopDrill *drill, Ui *ui, const MapView *view) {
    FOR_VISIBLE_CELLS(view, cell) {
        const fr_cell seen = fr_search_cell(drill->search, cell);
        if (seen.state == FR_QUEUED) {
            map_frame(view, ui, cell, 1.5F, COLOR_QUEUED);
        }
        if (seen.state != FR_UNSEEN && !same_cell(seen.parent, cell)) {
            map_label(view, ui, cell, seen.state == FR_QUEUED ? COLOR_QUEUED : COLOR_SOFT, cost_label(seen.cost).text);
        }
    }
}

// On the cell's corner, clear of its number.
static void draw_badge(Ui *ui, const MapView *view, fr_point cell, Verdict verdict, const Action *action) {
    char letter[32];
    action_key_name(action, letter, sizeof letter);
    const Rect rect = map_cell_rect(view, cell);
    const Vec at = {rect.x + rect.w * 0.3F - 3, rect.y + rect.h * 0.3F - 3};
    const Color color = verdict == VERDICT_OPEN ? COLOR_STRONG : verdict_color(verdict);
    if (verdict == VERDICT_PASSED) {
        return;
    }
    map_frame(view, ui, cell, 2.5F, color);
    if (verdict == VERDICT_OPEN) {
        draw_disc(ui, at, clamped(view->cell * 0.3F, 7, 10), color);
        draw_text(ui, rect_around(at, 20, 20),
                  (Style){FACE_BOLD, view->cell < 28 ? 9 : 11, COLOR_ON_TOKEN, ALIGN_CENTRE}, letter);
    } else {
        draw_verdict(ui, at, verdict, letter);
    }
}

void drill_draw_map(const PopDrill *drill, Stage *stage) {
    Ui *ui = stage->ui;
    MapView *view = stage->map;
    const bool asking = drill->candidate_count > 0;
    if (!map_begin(view, ui, stage->document, asking ? tint : NULL, drill)) {
        return;
    }
    if (asking && view->cell >= DETAIL_CELL) {
        draw_cells(drill, ui, view);
    }
    markers_draw((Markers){drill->query.start, drill->query.goal}, ui, view);
    for (int i = 0; i < drill->candidate_count; i++) {
        draw_badge(ui, view, drill->candidates[i].entry.cell, verdict_at(drill, i), &letters[i]);
    }
    if (drill->answered && !drill_was_right(drill)) {
        draw_badge(ui, view, drill->guess.entry.cell, VERDICT_WRONG, &letters[0]);
    }
    brush_preview(stage->brush, ui, view);
    map_end(view, ui);
}

static const char *why_no_question(const PopDrill *drill) {
    return drill->status != FR_OK && drill->status != FR_RUNNING
               ? failure_text(drill->status)
               : TR("On this map the search never has two cells to choose between. Clear the ground around the start, "
                    "or drag it somewhere else.");
}

bool drill_panel(PopDrill *drill, Ui *ui, Rect rect) {
    Rect area = ui_panel(ui, rect, TR("Which cell is popped next?"), NULL);
    if (drill->candidate_count == 0) {
        draw_paragraph(ui, area, colored(STYLE_BODY, COLOR_SOFT), why_no_question(drill));
        return false;
    }
    const Rect buttons = cut_bottom(&area, 34);
    const char *hint = drill->query.algorithm == FR_ASTAR
                           ? TR("Add g and h. In a tie the lower h wins, and only then the earlier push.")
                           : TR("A lower push number was queued earlier.");
    cut_top(&area, draw_paragraph(ui, area, STYLE_LABEL, hint) + 6);
    for (int i = 0; i < drill->candidate_count; i++) {
        if (option_view(ui, cut_top(&area, 34), &letters[i], STYLE_VALUE, drill_numbers(drill, &drill->candidates[i]),
                        verdict_at(drill, i))) {
            drill_answer(drill, drill->candidates[i].entry.cell);
            ui_focus(ui, "Next");
        }
        cut_top(&area, 6);
    }
    if (drill->answered) {
        const bool right = drill_was_right(drill);
        draw_text(ui, cut_top(&area, ROW_HEIGHT + 6), colored(STYLE_HEADING, right ? COLOR_GOOD : COLOR_BAD),
                  right ? TR("Right.") : TR("Not quite."));
        draw_paragraph(ui, area, colored(STYLE_BODY, COLOR_SOFT), drill_explanation(drill));
    }
    return ui_action_button(ui, buttons, drill->answered ? TR("Next") : TR("Skip"), &next,
                            drill->answered ? LOOK_PRIMARY : LOOK_PLAIN) ||
           (drill->answered && ui_key(ui, KEY_ENTER, 0));
}
