// The dialog on the map being shown: its size, its source and its terrains. Each change is an edit at once.
#include "app/dialogs.h"
#include "app/form.h"
#include "views/glyphs.h"
#include "views/rules_view.h"
#include "views/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Settings {
    int width, height;
    Scroll scroll;
} Settings;

typedef struct Columns {
    Rect swatch, name, cost, color, opaque;
} Columns;

static Columns columns_of(Rect row) {
    Columns columns = {.swatch = cut_left(&row, 70), .opaque = cut_right(&row, 88)};
    columns.color = rect_inset(cut_right(&row, 104), 4, 0);
    columns.cost = rect_inset(cut_right(&row, 96), 4, 0);
    columns.name = rect_inset(row, 4, 0);
    return columns;
}

static bool cost_field(Ui *ui, Rect rect, fr_cost *cost) {
    char text[sizeof(Words)];
    snprintf(text, sizeof text, "%s", *cost == FR_BLOCKED ? "blocked" : cost_words(*cost).text);
    if (ui_field(ui, rect, "Cost", ALIGN_LEFT, text, sizeof text) == FIELD_IDLE) {
        return false;
    }
    const bool parsed = fr_cost_parse(text, cost);
    if (!parsed) {
        ui_complain(ui, "A cost is a number from 0.01 to 1000 with at most two decimals, or \"blocked\"; not \"%s\".",
                    text);
    }
    return parsed;
}

static bool color_field(Ui *ui, Rect rect, uint32_t *color) {
    char text[16];
    snprintf(text, sizeof text, "#%06x", (unsigned)*color);
    if (ui_field(ui, rect, "Colour", ALIGN_LEFT, text, sizeof text) == FIELD_IDLE) {
        return false;
    }
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        ui_complain(ui, "A colour is six hex digits, such as #1f4a35; not \"%s\".", text);
        return false;
    }
    *color = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

static void terrain_row(App *app, Rect row, int index) {
    Ui *ui = &app->ui;
    fr_document *document = app->sheet->document;
    fr_terrain_def terrain = fr_document_terrains(document, NULL)[index];
    const bool is_brush = !app->brush.stamp && strcmp(terrain.name, app->brush.terrain.name) == 0;
    Columns columns = columns_of(row);
    draw_swatch(ui, rect_around(rect_centre(cut_left(&columns.swatch, 26)), 22, 22), &terrain);
    const bool picked = ui_button(ui, columns.swatch, "Use", is_brush ? LOOK_PRIMARY : LOOK_PLAIN);
    bool changed = ui_field(ui, columns.name, "Name", ALIGN_LEFT, terrain.name, sizeof terrain.name) != FIELD_IDLE;
    changed |= cost_field(ui, columns.cost, &terrain.cost);
    changed |= color_field(ui, columns.color, &terrain.color);
    changed |= ui_toggle(ui, rect_around(rect_centre(columns.opaque), 34, row.h), "", &terrain.opaque);
    fr_error error;
    if (changed && !fr_document_set_terrain(document, index, &terrain, &error)) {
        ui_complain(ui, "%s", error.text);
    } else if (picked || (changed && is_brush)) {
        app->brush.stamp = NULL;
        app->brush.terrain = terrain;
    }
    if (picked) {
        dialog_close(app);
    }
}

static void terrain_table(App *app, Settings *settings, Rect area) {
    Ui *ui = &app->ui;
    area.w -= 12;
    const Columns heading = columns_of(cut_top(&area, ROW_HEIGHT));
    draw_text(ui, heading.swatch, STYLE_SMALL, "Brush");
    draw_text(ui, heading.name, STYLE_SMALL, "Terrain");
    draw_text(ui, heading.cost, STYLE_SMALL, "Cost to enter");
    draw_text(ui, heading.color, STYLE_SMALL, "Colour");
    draw_text(ui, heading.opaque, aligned(STYLE_SMALL, ALIGN_CENTRE), "Blocks sight");
    int count = 0;
    fr_document_terrains(app->sheet->document, &count);
    const Rect content = ui_scroll_begin(ui, &settings->scroll, area, CONTROL_ROW * (float)count);
    for (int i = (int)(settings->scroll.offset / CONTROL_ROW);
         i < count && content.y + CONTROL_ROW * (float)i < area.y + area.h; i++) {
        terrain_row(app, (Rect){content.x, content.y + CONTROL_ROW * (float)i + 2, content.w, CONTROL_HEIGHT}, i);
    }
    ui_scroll_end(ui, &settings->scroll);
}

static void add_terrain(App *app, Settings *settings) {
    static const uint32_t colors[] = {0x6b5b2e, 0x4a3566, 0x2e6466, 0x70393c, 0x4f6030, 0x44506e};
    fr_document *document = app->sheet->document;
    char name[32];
    int number = 0;
    do {
        snprintf(name, sizeof name, "terrain %d", ++number);
    } while (fr_document_find_terrain(document, name) >= 0);
    fr_terrain_def terrain = fr_terrain_make(name, 4 * FR_COST_ONE, false);
    terrain.color = colors[(number - 1) % COUNT_OF(colors)];
    fr_error error;
    if (fr_document_add_terrain(document, &terrain, &error) < 0) {
        ui_complain(&app->ui, "%s", error.text);
    }
    settings->scroll.offset = CONTROL_ROW * FR_MAX_TERRAINS;
}

static void size_row(App *app, Settings *settings, Rect row) {
    Ui *ui = &app->ui;
    fr_document *document = app->sheet->document;
    const fr_grid *grid = fr_document_grid(document);
    const bool entered = size_fields(ui, &row, &settings->width, &settings->height);
    const bool differs = settings->width != fr_grid_width(grid) || settings->height != fr_grid_height(grid);
    if ((ui_button(ui, cut_left(&row, 84), "Resize", LOOK_PLAIN) || entered) && differs) {
        fr_error error;
        fr_document_begin(document);
        const int ground = fr_document_use_terrain(document, &fr_standard_terrains()[FR_GROUND], &error);
        if (ground >= 0 && fr_document_resize(document, settings->width, settings->height, ground, &error)) {
            fr_document_end(document);
            map_view_fit(&app->sheet->view);
        } else {
            fr_document_cancel(document);
            ui_complain(ui, "%s", error.text);
        }
    }
    draw_text(ui, rect_inset(row, 10, 0), STYLE_SMALL, "Keeps the top left corner.");
}

static void show(App *app, void *state) {
    Settings *settings = state;
    Ui *ui = &app->ui;
    Sheet *sheet = app->sheet;
    if (!sheet) {
        dialog_close(app);
        return;
    }
    Rect area = ui_dialog(ui, 660, 540, "Edit map");
    Rect buttons = cut_bottom(&area, 32);
    size_row(app, settings, control_row(&area));
    bool sort_tiles = false;
    bool reload = false;
    if (fr_document_source(sheet->document)) {
        Rect row = control_row(&area);
        draw_text(ui, cut_left(&row, 74), STYLE_LABEL, "Source");
        sort_tiles = ui_dialog_button(ui, &row, "Sort tiles…", LOOK_PLAIN);
        reload = ui_dialog_button(ui, &row, "Import again", LOOK_PLAIN);
        draw_text(ui, row, STYLE_VALUE, path_name(fr_document_source(sheet->document)->path));
    }
    terrain_table(app, settings, rect_inset(area, 0, 8));
    if (ui_button(ui, cut_left(&buttons, 110), "Add terrain", LOOK_PLAIN)) {
        add_terrain(app, settings);
    }
    const bool done = dialog_cancelled(app, &buttons, "Done");
    draw_text(ui, rect_inset(buttons, 10, 0), STYLE_SMALL,
              "A unit type's own costs, set in Battle, come before these.");
    if (!done && (sort_tiles || reload)) {
        source_reload(app, sheet, sort_tiles);
    }
}

void map_settings_open(App *app) {
    static const DialogKind kind = {sizeof(Settings), show, .yields = true};
    Settings *settings = dialog_open(app, &kind);
    if (settings) {
        settings->width = fr_grid_width(fr_document_grid(app->sheet->document));
        settings->height = fr_grid_height(fr_document_grid(app->sheet->document));
    }
}
