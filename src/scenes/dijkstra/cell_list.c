#include "scenes/dijkstra/cell_list.h"

#include "frontier/geometry.h"
#include "views/words.h"

#include <stdio.h>

enum { ROW_FACTOR = 10000 };

static Words name_of_item(const CellListSetting *setting, int index) {
    Words name;
    snprintf(name.text, sizeof name.text, "%s.%d", setting->name, index + 1);
    return name;
}

CellList cell_list_read(const Stage *stage, const CellListSetting *setting) {
    CellList list = {.count = 0};
    for (int i = 0, count = stage_choice(stage, setting->name, 0, setting->most + 1); i < count; i++) {
        const int value = (int)stage_setting(stage, name_of_item(setting, i).text, -1, -1, ROW_FACTOR * ROW_FACTOR);
        const fr_point cell = {value % ROW_FACTOR, value / ROW_FACTOR};
        if (fr_grid_contains(fr_document_grid(stage->document), cell)) {
            list.cells[list.count++] = cell;
        }
    }
    return list;
}

static void write_list(Stage *stage, const CellListSetting *setting, const CellList *list) {
    fr_error error;
    bool done = true;
    for (int i = 0; done && i < list->count; i++) {
        done = fr_document_edit_setting(stage->document, name_of_item(setting, i).text,
                                        list->cells[i].y * ROW_FACTOR + list->cells[i].x, &error);
    }
    if (!done || !fr_document_edit_setting(stage->document, setting->name, list->count, &error)) {
        ui_complain(stage->ui, error.text);
    }
}

int cell_list_find(const CellList *list, fr_point cell) {
    int index = list->count - 1;
    while (index >= 0 && !same_cell(list->cells[index], cell)) {
        index--;
    }
    return index;
}

static void add_cell(Stage *stage, const CellListSetting *setting, CellList *list, fr_point cell) {
    if (!map_has_cell(stage->map, cell) || cell_list_find(list, cell) >= 0) {
        return;
    }
    if (list->count == setting->most) {
        ui_complain(stage->ui, TR("The window takes up to {1} of those.", setting->most));
        return;
    }
    list->cells[list->count++] = cell;
}

static void remove_cell(CellList *list, fr_point cell) {
    const int index = cell_list_find(list, cell);
    if (index >= 0) {
        list->cells[index] = list->cells[--list->count];
    }
}

// Acts on each cell since the last pass, however far the pointer has jumped.
static void stroke(Stage *stage, const CellListSetting *setting, CellList *list, bool removes) {
    const Gesture *gesture = &stage->map->gesture;
    fr_point cells[MOST_LISTED_CELLS];
    const size_t count = fr_line(stage->map->tiling, map_nearest_cell(stage->map, gesture->previous),
                                 map_nearest_cell(stage->map, gesture->cell), cells, MOST_LISTED_CELLS);
    for (size_t i = 0; i < count && i < MOST_LISTED_CELLS; i++) {
        if (removes) {
            remove_cell(list, cells[i]);
        } else {
            add_cell(stage, setting, list, cells[i]);
        }
    }
}

// The one in hand becomes the last of the list once it leaves its cell, so a mere click changes nothing.
static void drag(const MapView *view, CellList *list) {
    const fr_point cell = map_nearest_cell(view, view->gesture.cell);
    if (list->count == 0 || cell_list_find(list, cell) >= 0) {
        return;
    }
    const int unmoved = cell_list_find(list, view->gesture.anchor);
    if (unmoved >= 0) {
        list->cells[unmoved] = list->cells[list->count - 1];
    }
    list->cells[list->count - 1] = cell;
}

void cell_list_edit(Stage *stage, const CellListSetting *setting) {
    MapView *view = stage->map;
    const Gesture *gesture = &view->gesture;
    if (!gesture->acting) {
        return;
    }
    CellList list = cell_list_read(stage, setting);
    const bool plain = !gesture->mods && view->hovering && !view->tool;
    const bool on_one = plain && cell_list_find(&list, gesture->cell) >= 0;
    const bool stamps = stage->brush->stamp == &setting->stamp;
    // Each of the three gestures is known by an address in the setting.
    if (map_claim(view, &setting->name, on_one && (stamps || gesture->erasing))) {
        stroke(stage, setting, &list, true);
    } else if (map_claim(view, &setting->most, on_one)) {
        drag(view, &list);
    } else if (!map_claim(view, &setting->stamp, plain && stamps && !gesture->erasing)) {
        return;
    } else if (setting->is_painted || gesture->pressed) {
        stroke(stage, setting, &list, false);
    }
    write_list(stage, setting, &list);
}

void cell_list_row(Stage *stage, Rect row, const CellListSetting *setting, const char *label, int count) {
    Ui *ui = stage->ui;
    const char *clear = TR("cells|Clear");
    const char *add = TR("cells|Add");
    const bool stamps = stage->brush->stamp == &setting->stamp;
    const bool has_any = stage_choice(stage, setting->name, 0, 2);
    const Rect clear_rect = cut_right(&row, ui_button_width(ui, clear) - 8);
    cut_right(&row, 4);
    if (ui_button(ui, cut_right(&row, ui_button_width(ui, add)), add, stamps ? LOOK_PRIMARY : LOOK_PLAIN)) {
        stage->brush->stamp = stamps ? NULL : &setting->stamp;
    }
    if (ui_button(ui, clear_rect, clear, has_any ? LOOK_PLAIN : LOOK_DISABLED)) {
        write_list(stage, setting, &(CellList){.count = 0});
    }
    cut_right(&row, 10);
    draw_textf(ui, cut_right(&row, 28), (Style){FACE_BOLD, 13, COLOR_TEXT, ALIGN_RIGHT}, "%d", count);
    draw_text(ui, row, STYLE_LABEL, label);
}
