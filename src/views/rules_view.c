#include "views/rules_view.h"

static const Action next_diagonal = {MSG("Next diagonal rule"), 'd', 0};

static void set_rules(Ui *ui, fr_document *document, fr_rules rules) {
    fr_error error;
    if (!fr_document_set_rules(document, rules, &error)) {
        ui_complain(ui, error.text);
    }
}

float rules_view_height(const fr_document *document) {
    return CONTROL_HEIGHT + (fr_grid_rules(fr_document_grid(document)).diagonal == FR_DIAGONAL_NONE ? 0 : CONTROL_ROW);
}

void rules_view(Ui *ui, Rect *area, fr_document *document) {
    static const char *const diagonals[] = {MSG("diagonals|Off"), "1", "1.5", "√2"};
    static const char *const corners[] = {MSG("corners|Strict"), MSG("corners|Cut"), MSG("corners|Squeeze")};
    if (fr_grid_tiling(fr_document_grid(document)) != FR_TILING_SQUARE) {
        draw_text(ui, control_row(area), STYLE_LABEL, TR("Hexagons have no diagonals."));
        return;
    }
    const fr_rules rules = fr_grid_rules(fr_document_grid(document));
    int diagonal = (int)rules.diagonal;
    int corner = (int)rules.corners;
    bool changed = ui_choice(ui, control_row(area), TR("Diagonals"), diagonals, COUNT_OF(diagonals), &diagonal);
    if (rules.diagonal != FR_DIAGONAL_NONE) {
        changed |= ui_choice(ui, control_row(area), TR("Corners"), corners, COUNT_OF(corners), &corner);
    }
    if (ui_action(ui, &next_diagonal)) {
        diagonal = (diagonal + 1) % COUNT_OF(diagonals);
        changed = true;
    }
    if (changed) {
        set_rules(ui, document, (fr_rules){(fr_diagonal)diagonal, (fr_corners)corner, rules.reach});
    }
}

float reach_view_height(const fr_document *document) {
    return fr_grid_tiling(fr_document_grid(document)) == FR_TILING_SQUARE ? CONTROL_ROW : 0;
}

void reach_view(Ui *ui, Rect *area, fr_document *document) {
    static const char *const reaches[] = {MSG("Diamond"), MSG("Square"), MSG("Circle")};
    fr_rules rules = fr_grid_rules(fr_document_grid(document));
    int reach = (int)rules.reach;
    if (reach_view_height(document) > 0 &&
        ui_choice(ui, control_row(area), TR("Reach"), reaches, COUNT_OF(reaches), &reach)) {
        rules.reach = (fr_reach)reach;
        set_rules(ui, document, rules);
    }
}
