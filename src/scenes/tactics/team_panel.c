#include "scenes/tactics/team_panel.h"

#define BUTTON_WIDTH 25.0F

typedef enum TeamRow { ROW_BRUSH, ROW_UNIT, ROW_ALLIES, ROW_CHOICE } TeamRow;

static const char *button_name(TeamRow row, int subject, int team) {
    switch (row) {
    case ROW_BRUSH:
        return TR("Add units to the {1} team", team_word(team));
    case ROW_UNIT:
        return TR("Put this unit in the {1} team", team_word(team));
    case ROW_ALLIES:
        return TR("Ally {1} with {2}", team_word(subject), team_word(team));
    default:
        return TR("Set {1} and its allies against the rest", team_word(team));
    }
}

// lit has a bit for each team. Returns the team that was clicked, or -1.
static int team_buttons(Ui *ui, Rect rect, TeamRow row, int subject, unsigned lit) {
    static const char *const labels[] = {MSG("teams|Add"), MSG("teams|This unit"), MSG("teams|Its allies"),
                                         MSG("teams|Side of")};
    const Rect buttons = rect_inset(cut_right(&rect, FR_MAX_TEAMS * BUTTON_WIDTH), 0, 1);
    draw_text(ui, rect, STYLE_LABEL, translate(labels[row]));
    int clicked = -1;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        if (row == ROW_ALLIES && team == subject) {
            continue;
        }
        const Rect button = rect_column(buttons, team, FR_MAX_TEAMS, 1);
        const char *name = button_name(row, subject, team);
        const Touch touch = ui_touch(ui, name, button, 0);
        const bool on = lit >> team & 1;
        draw_box(ui, button, 6, on || touch.hovered ? COLOR_RAISED : COLOR_NONE);
        draw_outline(ui, button, 6, 1.5F, on ? COLOR_ACCENT : COLOR_NONE);
        draw_token_mark(ui, rect_centre(button), 6.5F, team_stamps[team].mark, COLOR_TEAM(team));
        ui_focus_ring(ui, touch, button, 6);
        ui_tip(ui, touch, button, name);
        clicked = touch.clicked ? team : clicked;
    }
    return clicked;
}

void team_choice(Stage *stage, Rect row, const char *setting, int chosen) {
    const int clicked = team_buttons(stage->ui, row, ROW_CHOICE, chosen, 1U << chosen);
    if (clicked >= 0) {
        stage_set(stage, setting, clicked);
    }
}

void team_panel(Selection *selection, Stage *stage, Rect rect) {
    Ui *ui = stage->ui;
    const SelectedUnit selected = selected_unit(selection, stage);
    Rect area =
        ui_panel(ui, rect, TR("Teams"), selected.unit.type ? unit_title(stage->document, &selected.unit) : NULL);
    const int held = brush_team(stage->brush);
    const int brush = team_buttons(ui, cut_top(&area, TEAM_ROW), ROW_BRUSH, held, held < 0 ? 0 : 1U << held);
    stage->brush->stamp = brush < 0 ? stage->brush->stamp : &team_stamps[brush];
    if (selected.index < 0) {
        draw_paragraph(ui, rect_inset(area, 0, 4), STYLE_LABEL, TR("Add a unit to choose its team and its allies."));
        return;
    }
    const int own = selected.unit.team;
    const fr_allies *allies = fr_document_allies(stage->document);
    const int team = team_buttons(ui, cut_top(&area, TEAM_ROW), ROW_UNIT, own, 1U << own);
    const int ally = team_buttons(ui, cut_top(&area, TEAM_ROW), ROW_ALLIES, own, allies->of[own]);
    fr_error error;
    if ((team >= 0 && !fr_document_set_unit(stage->document, selected.index, selected.type, team, &error)) ||
        (ally >= 0 && !fr_document_set_allied(stage->document, own, ally, !fr_allied(allies, own, ally), &error))) {
        ui_complain(ui, error.text);
    }
}
