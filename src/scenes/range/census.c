#include "scenes/range/census.h"

#include "views/words.h"

#define AXIS_HEIGHT 18.0F

enum { MOST_COUNTED = 10000 };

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
