#include "scenes/influence/influence_plot.h"

#include "views/words.h"

enum { SECTION_CELLS = 41 };

static void draw_curve(const Territory *territory, Ui *ui, Rect area, int side, fr_point first, int count, float top) {
    const Stamp *stamp = &team_stamps[territory->leaders[side]];
    Vec previous = {0};
    for (int i = 0; i < count; i++) {
        const float value = (float)territory_at(territory, side, (fr_point){first.x + i, first.y});
        const Vec at = {rect_centre(rect_column(area, i, count, 0)).x, area.y + area.h * (1 - value / top)};
        draw_line(ui, i ? previous : at, at, 1.8F, *stamp->color);
        if (value > 0) {
            draw_token_mark(ui, at, 3.2F, stamp->mark, *stamp->color);
        }
        previous = at;
    }
}

void influence_plot(const Territory *territory, const Stage *stage, Rect rect, fr_point cell) {
    Ui *ui = stage->ui;
    const int count = clamped_int(stage->map->width, 1, SECTION_CELLS);
    const fr_point first = {clamped_int(cell.x - count / 2, 0, stage->map->width - count), cell.y};
    fr_cost top = FR_COST_ONE;
    for (int i = 0; i < count * SIDES; i++) {
        const fr_cost value = territory_at(territory, i % SIDES, (fr_point){first.x + i / SIDES, first.y});
        top = value > top ? value : top;
    }
    const Rect area =
        rect_inset(ui_panel(ui, rect, TR("Along row {1}", cell.y), TR("from 0 to {1}", cost_words(top))), 0, 4);
    for (int i = 0; i < count; i++) {
        if (territory_control(territory, (fr_point){first.x + i, first.y}) == FR_DISPUTED) {
            draw_box(ui, rect_column(area, i, count, 0), 0, faded(COLOR_DISPUTED, 0.25F));
        }
    }
    draw_box(ui, rect_around(rect_centre(rect_column(area, cell.x - first.x, count, 0)), 1, area.h), 0, COLOR_MUTED);
    for (int side = 0; side < SIDES; side++) {
        draw_curve(territory, ui, area, side, first, count, (float)top);
    }
}
