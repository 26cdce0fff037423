// The dialog that turns an import's many kinds of tile into a few terrains.
#include "app/dialogs.h"
#include "app/tile_sorter.h"
#include "views/glyphs.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct TilePanel {
    TileSorter sorter;
    Sheet *sheet; // whose map it replaces, or NULL
    fr_document *canvas;
    MapView map, tiles;
    Scroll list;
    int shows_list, picture;
    fr_cost cost;
    int diagonal, corners; // from the command line, or -1
    char level[FR_NAME_SIZE], layer[FR_NAME_SIZE];
} TilePanel;

static const Action undo = {"Undo", 'z', MOD_CTRL};

// The next sheet with an image, going round; -1 if there is none.
static int next_picture(const TilePanel *panel, int from, int direction) {
    const int count = sorter_info(&panel->sorter)->sheet_count;
    for (int i = 1; i <= count; i++) {
        const int index = ((from + direction * i) % count + count) % count;
        if (panel->sorter.source->sheets[index].pixels) {
            return index;
        }
    }
    return -1;
}

static bool load(App *app, TilePanel *panel, Artwork *source, bool same_kinds) {
    fr_error error;
    fail(&error, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    fr_document_destroy(panel->canvas);
    panel->canvas = NULL;
    if (source && sorter_start(&panel->sorter, source, same_kinds)) {
        panel->canvas =
            fr_document_create(sorter_info(&panel->sorter)->width, sorter_info(&panel->sorter)->height, &error);
    }
    if (!panel->canvas) {
        ui_complain(&app->ui, "%s", error.text);
        dialog_close(app);
        return false;
    }
    bool tiles_have_pictures = false;
    for (int i = 0; i < sorter_info(&panel->sorter)->tile_count; i++) {
        tiles_have_pictures |= artwork_tile(source, sorter_info(&panel->sorter)->tiles[i].picture).pixels != NULL;
    }
    panel->picture = tiles_have_pictures ? next_picture(panel, -1, 1) : -1;
    panel->shows_list = panel->picture < 0;
    map_view_fit(&panel->map);
    return true;
}

static void brush_button(Ui *ui, Rect *row, const char *label, Assignment *brush, Assignment assignment) {
    const bool mapped = assignment.state == FR_KIND_MAPPED;
    const bool chosen =
        brush->state == assignment.state && (!mapped || strcmp(brush->terrain.name, assignment.terrain.name) == 0);
    Rect rect = cut_left(row, text_width(ui, STYLE_VALUE, label) + (mapped ? 42.0F : 22.0F));
    cut_left(row, 5);
    const Touch touch = ui_touch(ui, label, rect, 0);
    *brush = touch.clicked ? assignment : *brush;
    draw_box(ui, rect, 8, touch.hovered ? COLOR_HOVER : COLOR_RAISED);
    draw_outline(ui, rect, 8, 1.5F, chosen ? COLOR_ACCENT : COLOR_NONE);
    ui_focus_ring(ui, touch, rect, 8);
    const Rect swatch = cut_left(&rect, mapped ? 31 : 11);
    if (mapped) {
        draw_swatch(ui, rect_around(rect_centre(swatch), 18, 18), &assignment.terrain);
    }
    draw_text(ui, rect, STYLE_VALUE, label);
}

static Assignment plain_cost(fr_cost cost) {
    char name[sizeof(Words) + 8];
    snprintf(name, sizeof name, cost == FR_BLOCKED ? "blocked" : "cost %s", cost_words(cost).text);
    return (Assignment){FR_KIND_MAPPED, fr_terrain_make(name, cost, false)};
}

static void cost_brush(TilePanel *panel, Ui *ui, Rect *row) {
    brush_button(ui, row, "Cost:", &panel->sorter.brush, plain_cost(panel->cost));
    char typed[sizeof(Words)];
    snprintf(typed, sizeof typed, "%s", panel->cost == FR_BLOCKED ? "blocked" : cost_words(panel->cost).text);
    if (ui_field(ui, cut_left(row, 72), "Other cost", ALIGN_LEFT, typed, sizeof typed) == FIELD_IDLE) {
        return;
    }
    fr_cost cost = 0;
    if (!fr_cost_parse(typed, &cost) || cost <= 0 || (cost > 1000 * FR_COST_ONE && cost != FR_BLOCKED)) {
        ui_complain(ui, "A cost is a number from 0.01 to 1000, or \"blocked\"; not \"%s\".", typed);
        return;
    }
    panel->cost = cost;
    panel->sorter.brush = plain_cost(cost);
}

static void brush_row(TilePanel *panel, Ui *ui, Rect row) {
    static const char *const labels[FR_STANDARD_TERRAINS] = {"Ground", "Forest", "Mountain", "Mud", "Water", "Wall"};
    Assignment *brush = &panel->sorter.brush;
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        brush_button(ui, &row, labels[i], brush, (Assignment){FR_KIND_MAPPED, fr_standard_terrains()[i]});
    }
    brush_button(ui, &row, "Decoration", brush, (Assignment){.state = FR_KIND_IGNORED});
    cost_brush(panel, ui, &row);
    cut_left(&row, 5);
    // Then the map's own terrains, as far as they fit.
    int count = 0;
    const fr_terrain_def *terrains = panel->sheet ? fr_document_terrains(panel->sheet->document, &count) : NULL;
    for (int i = 0; terrains && i < count; i++) {
        if (!terrain_is_standard(&terrains[i], ~0U) && text_width(ui, STYLE_VALUE, terrains[i].name) + 42 < row.w) {
            brush_button(ui, &row, terrains[i].name, brush, (Assignment){FR_KIND_MAPPED, terrains[i]});
        }
    }
}

// "◀ name ▶". Returns the direction asked for.
static int stepper(Ui *ui, Rect row, const char *label) {
    const int back = ui_button(ui, cut_left(&row, 28), "‹", LOOK_PLAIN);
    const int forward = ui_button(ui, cut_right(&row, 28), "›", LOOK_PLAIN);
    draw_text(ui, rect_inset(row, 4, 0), aligned(STYLE_VALUE, ALIGN_CENTRE), label);
    return forward - back;
}

static bool step_through(Ui *ui, Rect row, const char *const *names, int count, char name[FR_NAME_SIZE]) {
    int index = 0;
    for (int i = 0; i < count; i++) {
        index = strcmp(names[i], name) == 0 ? i : index;
    }
    const int step = count > 1 ? stepper(ui, row, names[index]) : 0;
    if (step) {
        snprintf(name, FR_NAME_SIZE, "%s", names[(index + step + count) % count]);
    }
    return step != 0;
}

// Only LDtk files have levels, and of their layers exactly one is imported. False if the dialog has closed.
static bool level_row(App *app, TilePanel *panel, Rect row) {
    const fr_import_info *info = sorter_info(&panel->sorter);
    if (info->level_count == 0) {
        return true;
    }
    const bool other_level =
        step_through(&app->ui, rect_column(row, 0, 2, 12), info->levels, info->level_count, panel->level);
    if (!step_through(&app->ui, rect_column(row, 1, 2, 12), info->layers, info->layer_count, panel->layer) &&
        !other_level) {
        return true;
    }
    const fr_open_options options = {.level = panel->level[0] ? panel->level : NULL,
                                     .layer = panel->layer[0] ? panel->layer : NULL};
    fr_error error;
    fr_import *import = fr_import_read(info->files[0], &options, &error);
    if (!import) {
        ui_complain(&app->ui, "%s", error.text);
        return true;
    }
    return load(app, panel, source_take(app, import), other_level);
}

static void kinds_column(TilePanel *panel, Ui *ui, Rect area) {
    static const char *const modes[] = {"Tileset", "List"};
    Rect row = control_row(&area);
    if (panel->picture < 0) {
        draw_text(ui, row, STYLE_LABEL, "Kinds of tile, and how many cells hold each");
    } else {
        ui_segments(ui, cut_left(&row, 130), "Tiles shown as", modes, 2, &panel->shows_list);
    }
    draw_box(ui, area, 8, COLOR_BACKGROUND);
    if (panel->shows_list) {
        sorter_list(&panel->sorter, ui, rect_inset(area, 4, 4), &panel->list);
        return;
    }
    cut_left(&row, 12);
    const int step = next_picture(panel, panel->picture, 1) == panel->picture
                         ? 0
                         : stepper(ui, row, sorter_info(&panel->sorter)->sheets[panel->picture].name);
    if (step) {
        panel->picture = next_picture(panel, panel->picture, step);
        map_view_fit(&panel->tiles);
    }
    draw_text(ui, cut_bottom(&area, 24), aligned(STYLE_SMALL, ALIGN_CENTRE),
              "Faint tiles are unused. Tiles placed as objects decide no cell.");
    sorter_sheet(&panel->sorter, ui, rect_inset(area, 4, 4), panel->picture, &panel->tiles);
}

static void finish(App *app, TilePanel *panel) {
    Artwork *source = panel->sorter.source;
    fr_error error;
    panel->sorter.source = NULL;
    if (panel->sheet) {
        source_apply(app, panel->sheet, source);
        return;
    }
    fr_document *document = fr_import_build(source->import, &error);
    if (document) {
        const fr_rules own = fr_grid_rules(fr_document_grid(document));
        fr_document_set_rules(document,
                              (fr_rules){panel->diagonal < 0 ? own.diagonal : (fr_diagonal)panel->diagonal,
                                         panel->corners < 0 ? own.corners : (fr_corners)panel->corners},
                              &error);
        // The sorting is work that only a save keeps.
        fr_document_forget_history(document);
        fr_document_mark_unsaved(document);
    }
    if (!documents_receive_import(app, document, source, &error)) {
        panel->sorter.source = source;
        ui_complain(&app->ui, "%s", error.text);
    }
}

static void bottom_row(App *app, TilePanel *panel, Rect row) {
    Ui *ui = &app->ui;
    TileSorter *sorter = &panel->sorter;
    const size_t undecided = sorter_info(sorter)->undecided;
    const bool finished =
        ui_dialog_button(ui, &row, panel->sheet ? "Apply" : "Open", undecided ? LOOK_DISABLED : LOOK_PRIMARY);
    if (ui_dialog_button(ui, &row, "The rest is ground", undecided ? LOOK_PRIMARY : LOOK_DISABLED)) {
        sorter_unpick(sorter);
        sorter->picked[FR_REST_KIND] = true;
        sorter_assign(sorter, ui, &(Assignment){FR_KIND_MAPPED, fr_standard_terrains()[FR_GROUND]});
    }
    if (ui_dialog_button(ui, &row, "Undo", sorter->strokes ? LOOK_PLAIN : LOOK_DISABLED) || ui_action(ui, &undo)) {
        sorter_undo(sorter, ui);
    }
    const bool cancelled = dialog_cancelled(app, &row, "Cancel");
    if (undecided) {
        draw_textf(ui, row, STYLE_VALUE, "%s %s no terrain yet.", count_words(undecided).text,
                   plural(undecided, "cell has", "cells have"));
    } else {
        draw_text(ui, row, colored(STYLE_VALUE, COLOR_GREEN), "Every cell has a terrain.");
    }
    if (!cancelled && !undecided && (finished || ui_key(ui, KEY_ENTER, 0))) {
        finish(app, panel);
    }
}

static void show(App *app, void *state) {
    TilePanel *panel = state;
    Ui *ui = &app->ui;
    char title[300];
    snprintf(title, sizeof title, "Which tiles are what in %.255s?", path_name(sorter_info(&panel->sorter)->files[0]));
    Rect area = ui_dialog(ui, 1500, 960, title);
    const Rect buttons = cut_bottom(&area, 32);
    cut_bottom(&area, 12);
    area.y -= 10;
    area.h += 10;
    draw_text(ui, cut_top(&area, 24), STYLE_LABEL,
              "Choose a terrain, then click or drag a box over its tiles, here or on the map. Right-drag takes it "
              "back. The wheel zooms.");
    cut_top(&area, 4);
    brush_row(panel, ui, cut_top(&area, 30));
    cut_top(&area, 12);

    Rect map = rect_column(area, 1, 2, 16);
    const Rect levels = control_row(&map);
    if (!level_row(app, panel, levels)) {
        return;
    }
    if (sorter_info(&panel->sorter)->level_count == 0) {
        draw_text(ui, levels, STYLE_LABEL, "The map. Tiles under the pointer light up wherever they stand.");
    }
    if (!ui_hovers(ui, area) && !ui->active && !ui->focus_visible) {
        sorter_unpick(&panel->sorter);
    }
    kinds_column(panel, ui, rect_column(area, 0, 2, 16));
    draw_box(ui, map, 8, COLOR_BACKGROUND);
    sorter_map(&panel->sorter, ui, rect_inset(map, 4, 4), panel->canvas, &panel->map);
    bottom_row(app, panel, buttons);
}

static void release(App *app, void *state) {
    TilePanel *panel = state;
    (void)app;
    sorter_free(&panel->sorter);
    fr_document_destroy(panel->canvas);
    map_view_free(&panel->map);
    map_view_free(&panel->tiles);
}

static bool holds_work(const void *state) {
    const TilePanel *panel = state;
    return panel->sorter.strokes > 0;
}

static const DialogKind panel_kind = {sizeof(TilePanel), show, release, .holds_work = holds_work};

void app_override_rules(App *app, int diagonal, int corners) {
    if (app->dialog.kind == &panel_kind) {
        TilePanel *panel = app->dialog.state;
        panel->diagonal = diagonal;
        panel->corners = corners;
    }
}

void tile_panel_open(App *app, Artwork *source, Sheet *sheet, const fr_open_options *options) {
    TilePanel *panel = dialog_open(app, &panel_kind);
    if (!panel) {
        artwork_destroy(source);
        return;
    }
    *panel = (TilePanel){.sorter.brush = {FR_KIND_MAPPED, fr_standard_terrains()[FR_WALL]},
                         .sheet = sheet,
                         .cost = 4 * FR_COST_ONE,
                         .diagonal = -1,
                         .corners = -1};
    const fr_map_source *own = sheet ? fr_document_source(sheet->document) : NULL;
    fr_open_options chosen = options ? *options : (fr_open_options){0};
    chosen = own ? (fr_open_options){.level = own->level, .layer = own->layer} : chosen;
    snprintf(panel->level, sizeof panel->level, "%s", chosen.level ? chosen.level : "");
    snprintf(panel->layer, sizeof panel->layer, "%s", chosen.layer ? chosen.layer : "");
    load(app, panel, source, false);
}
