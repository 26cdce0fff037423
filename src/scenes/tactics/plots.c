#include "scenes/tactics/plots.h"

#include "views/words.h"

#include <stdio.h>

#define SMALLEST_PLOT 70.0F
#define LARGEST_PLOT 220.0F
#define AXIS_HEIGHT 18.0F

enum { MOST_COUNTED = 10000, SECTION_CELLS = 41 };

static float plot_height(const Stage *stage, Rect column) {
    const float height = lesser(column.h - ui_panel_height(0, true) + GAP, LARGEST_PLOT);
    return height >= SMALLEST_PLOT && stage->ui->drawing ? height : 0;
}

void census_free(Census *census) {
    fr_search_destroy(census->search);
    *census = (Census){0};
}

// Cells are settled cheapest first, so one search gives every count.
static void count_cells(Census *census, const fr_grid *grid, const fr_range_query *query) {
    fr_unit_type type = *query->unit.type;
    fr_range_query longest = *query;
    type.move = CENSUS_POINTS * FR_COST_ONE;
    longest.unit.type = &type;
    census->known = 0;
    if ((!census->search && fr_search_create(grid, &census->search) != FR_OK) ||
        fr_search_begin_range(census->search, &longest) != FR_OK) {
        return;
    }
    uint64_t cells = 0;
    for (uint64_t settled = 1; settled <= MOST_COUNTED && census->known <= CENSUS_POINTS; settled++) {
        const fr_status status = fr_search_advance(census->search, 1);
        if (status != FR_OK && status != FR_RUNNING) {
            return;
        }
        const fr_counts counts = fr_search_counts(census->search);
        const fr_cost cost =
            counts.expanded == settled ? fr_search_cell(census->search, counts.current).cost : FR_BLOCKED;
        while (census->known <= CENSUS_POINTS && census->known * FR_COST_ONE < cost) {
            census->cells[census->known++] = cells;
        }
        cells += settled == 1 || fr_board_team_at(query->board, counts.current) < 0;
    }
}

void census_plot(Census *census, const Stage *stage, Rect column, const fr_range_query *query, uint64_t key) {
    Ui *ui = stage->ui;
    const float height = plot_height(stage, column);
    if (height == 0 || !query->unit.type) {
        return;
    }
    if (key != census->key) {
        census->key = key;
        count_cells(census, stage->grid, query);
    }
    Rect area = ui_panel_from(ui, &column, height, "Cells in reach", "by move points");
    const Rect axis = cut_bottom(&area, AXIS_HEIGHT);
    cut_top(&area, AXIS_HEIGHT);
    for (int points = 0; points < census->known; points++) {
        const bool chosen = points == query->unit.type->move / FR_COST_ONE;
        Rect bar = rect_column(area, points, CENSUS_POINTS + 1, 3);
        bar = cut_bottom(&bar,
                         greater(1, bar.h * (float)census->cells[points] / (float)census->cells[census->known - 1]));
        draw_box(ui, bar, 2,
                 points * FR_COST_ONE <= query->unit.type->move ? faded(COLOR_MOVE, chosen ? 1 : 0.55F) : COLOR_RAISED);
        if (chosen) {
            draw_text(ui, (Rect){bar.x - 20, bar.y - AXIS_HEIGHT, bar.w + 40, AXIS_HEIGHT},
                      aligned(STYLE_VALUE, ALIGN_CENTRE), count_words(census->cells[points]).text);
        }
        if (points % 5 == 0) {
            draw_textf(ui, (Rect){bar.x - 10, axis.y + 3, bar.w + 20, axis.h}, aligned(STYLE_SMALL, ALIGN_CENTRE), "%d",
                       points);
        }
    }
}

static void draw_curve(const Sway *sway, Ui *ui, Rect area, int team, fr_point first, int count, float top) {
    Vec previous = {0};
    for (int i = 0; i < count; i++) {
        const float value = (float)sway_at(sway, team, (fr_point){first.x + i, first.y});
        const Vec at = {rect_centre(rect_column(area, i, count, 0)).x, area.y + area.h * (1 - value / top)};
        draw_line(ui, i ? previous : at, at, 1.8F, team_stamps[team].color);
        if (value > 0) {
            draw_legend_mark(ui, rect_around(at, 6, 6), team ? MARK_FILL : MARK_DISC, team_stamps[team].color);
        }
        previous = at;
    }
}

void sway_section(const Sway *sway, const Stage *stage, Rect column, fr_point cell) {
    Ui *ui = stage->ui;
    const float height = plot_height(stage, column);
    if (height == 0) {
        return;
    }
    const int count = clamped_int(stage->map->width, 1, SECTION_CELLS);
    const fr_point first = {clamped_int(cell.x - count / 2, 0, stage->map->width - count), cell.y};
    fr_cost top = FR_COST_ONE;
    for (int i = 0; i < count * TEAMS; i++) {
        const fr_cost value = sway_at(sway, i % TEAMS, (fr_point){first.x + i / TEAMS, first.y});
        top = value > top ? value : top;
    }
    char title[32];
    char note[sizeof(Words) + 16];
    snprintf(title, sizeof title, "Along row %d", cell.y);
    snprintf(note, sizeof note, "from 0 to %s", cost_words(top).text);
    const Rect area = rect_inset(ui_panel_from(ui, &column, height, title, note), 0, 4);
    for (int i = 0; i < count; i++) {
        if (sway_control(sway, (fr_point){first.x + i, first.y}) == FR_DISPUTED) {
            draw_box(ui, rect_column(area, i, count, 0), 0, faded(COLOR_DISPUTED, 0.25F));
        }
    }
    draw_box(ui, rect_around(rect_centre(rect_column(area, cell.x - first.x, count, 0)), 1, area.h), 0, COLOR_MUTED);
    for (int team = 0; team < TEAMS; team++) {
        draw_curve(sway, ui, area, team, first, count, (float)top);
    }
}
