#include "scenes/common/cell_panel.h"

#include "scenes/stage.h"
#include "views/words.h"

#include <stdio.h>

bool cell_panel(const Stage *stage, Rect *column, float height, const char *hint, CellNote note, Rect *inside) {
    const fr_point cell = stage->map->inspected;
    if (!stage->map->inspecting) {
        draw_paragraph(stage->ui, ui_panel_from(stage->ui, column, height, "Cell", NULL), STYLE_LABEL, hint);
        return false;
    }
    const char *terrain = fr_document_terrains(stage->document, NULL)[fr_grid_get(stage->grid, cell)].name;
    const fr_cost cost = fr_grid_cost(stage->grid, stage_profile(stage), cell);
    char title[sizeof(Words) + 8];
    char priced[FR_NAME_SIZE + sizeof(Words) + 16];
    snprintf(title, sizeof title, "Cell %s", cell_words(cell).text);
    snprintf(priced, sizeof priced, cost == FR_BLOCKED ? "%s, blocked" : "%s, %s to enter", terrain,
             cost_words(cost).text);
    const char *const notes[] = {[NOTE_UNEXPLORED] = "unexplored", [NOTE_TERRAIN] = terrain, [NOTE_COST] = priced};
    *inside = ui_panel_from(stage->ui, column, height, title, notes[note]);
    return stage->ui->drawing;
}
