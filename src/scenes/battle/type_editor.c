#include "scenes/battle/type_editor.h"

#include "views/cost_field.h"
#include "views/terrains.h"
#include "views/words.h"

#include <stdio.h>
#include <string.h>

#define NAME_FIELD "Type name"
#define MORE_SETTING "battle.more"
#define SLIDER_ROW (SLIDER_HEIGHT + 4)
#define NUMBERS_HEIGHT (2 * SLIDER_ROW + TOGGLE_ROW + 4)
#define TABLE_HEADING 22.0F
#define TABLE_ROW 28.0F
#define TYPE_COLUMN 84.0F
#define NARROWEST_COLUMN 64.0F

enum { TABLE_ROWS = 4, MOST_COLUMNS = 6 };

static Rect slider_row(Rect *area) {
    cut_top(area, SLIDER_ROW - SLIDER_HEIGHT);
    return cut_top(area, SLIDER_HEIGHT);
}

static bool points_slider(Ui *ui, Rect rect, const char *name, int usual_top, double *top, double *value) {
    return open_slider(ui, rect, (Slider){.name = name, .high = usual_top, .step = 1}, fr_cost_value(FR_MAX_MOVE), top,
                       value);
}

static bool whole_slider(Ui *ui, Rect rect, const char *name, int usual_top, double *top, int *value) {
    double number = *value;
    const bool changed = points_slider(ui, rect, name, usual_top, top, &number);
    *value = (int)number;
    return changed;
}

static bool amounts(Ui *ui, Rect row, fr_unit_type *type) {
    static const char *const names[] = {MSG("Strength"), MSG("Damage"), MSG("Healing")};
    fr_cost *const numbers[] = {&type->strength, &type->damage, &type->healing};
    bool changed = false;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Rect cell = rect_column(row, i, COUNT_OF(names), 8);
        draw_text(ui, cut_left(&cell, text_width(ui, STYLE_SMALL, translate(names[i])) + 5), STYLE_SMALL,
                  translate(names[i]));
        changed |= amount_field(ui, rect_inset(cell, 0, 2), names[i], ALIGN_CENTRE, numbers[i]);
    }
    return changed;
}

static bool edit_type(Ui *ui, Rect *area, double *tops, fr_unit_type *type) {
    double move = fr_cost_value(type->move);
    const Rect first = slider_row(area);
    bool changed = points_slider(ui, rect_column(first, 0, 2, PADDING), TR("short|Move points"), 16, &tops[0], &move);
    type->move = changed ? cost_of(move) : type->move;
    changed |= whole_slider(ui, rect_column(first, 1, 2, PADDING), TR("Vision radius"), 16, &tops[3], &type->vision);
    const Rect row = slider_row(area);
    changed |= whole_slider(ui, rect_column(row, 0, 2, PADDING), TR("Attack from"), 8, &tops[1], &type->attack_min);
    changed |= whole_slider(ui, rect_column(row, 1, 2, PADDING), TR("Attack to"), 8, &tops[2], &type->attack_max);
    bool moves_and_fires = !type->fires_in_place;
    changed |= ui_toggle(ui, cut_top(area, TOGGLE_ROW), TR("Can fire after moving"), &moves_and_fires);
    type->fires_in_place = !moves_and_fires;
    return changed;
}

static bool edit_body(Ui *ui, Rect row, fr_body *body) {
    static const char *const sizes[FR_MAX_BODY_SIZE] = {"1", "2", "3", "4"};
    const bool flipped =
        ui_toggle(ui, cut_right(&row, text_width(ui, STYLE_VALUE, TR("Flies")) + 42), TR("Flies"), &body->flies);
    cut_right(&row, PADDING);
    int chosen = body->size > 0 ? body->size - 1 : 0;
    if (!ui_choice(ui, row, TR("unit|Size"), sizes, FR_MAX_BODY_SIZE, &chosen)) {
        return flipped;
    }
    body->size = chosen + 1;
    return true;
}

// A standard terrain under the name that the map has given it.
static fr_terrain_def as_named_in(const fr_document *document, const fr_terrain_def *standard) {
    fr_terrain_def named = *standard;
    memcpy(named.name, terrain_in(document, standard)->name, sizeof named.name);
    return named;
}

static bool follows_preset(const fr_document *document, fr_unit_preset preset) {
    int count = 0;
    const fr_unit_def *wanted = fr_preset_unit_types(preset, &count);
    bool same = true;
    for (int i = 0; same && i < count; i++) {
        const int index = fr_document_find_unit_type(document, wanted[i].name);
        const fr_unit_def *own = index < 0 ? NULL : &fr_document_unit_types(document, NULL)[index];
        const fr_unit_type *type = &wanted[i].type;
        same = own && own->type.move == type->move && own->type.attack_min == type->attack_min &&
               own->type.attack_max == type->attack_max && own->type.fires_in_place == type->fires_in_place &&
               own->type.vision == type->vision && own->type.strength == type->strength &&
               own->type.damage == type->damage && own->type.healing == type->healing &&
               own->type.needs_sight == type->needs_sight && own->body.size <= 1;
        for (int j = 0; same && j < FR_STANDARD_TERRAINS; j++) {
            const fr_terrain_def *standard = &fr_standard_terrains()[j];
            const fr_terrain_def named = as_named_in(document, standard);
            same = fr_unit_def_cost(own, &named) == fr_unit_def_cost(&wanted[i], standard);
        }
    }
    return same;
}

// A preset's tables name the standard terrains, so each line moves to what its terrain is now called.
static bool use_preset(fr_document *document, fr_unit_preset preset, fr_error *error) {
    int count = 0;
    const fr_unit_def *types = fr_preset_unit_types(preset, &count);
    bool done = fr_document_use_preset(document, preset, error);
    for (int i = 0; done && i < count; i++) {
        const int type = fr_document_find_unit_type(document, types[i].name);
        for (int j = 0; done && j < types[i].cost_count; j++) {
            const fr_cost_entry *line = &types[i].costs[j];
            for (int k = 0; done && k < FR_STANDARD_TERRAINS; k++) {
                const fr_terrain_def *standard = &fr_standard_terrains()[k];
                const fr_terrain_def named = as_named_in(document, standard);
                if (strcmp(standard->name, line->terrain) == 0 && strcmp(named.name, line->terrain) != 0) {
                    done = fr_document_clear_unit_cost(document, type, line->terrain, error) &&
                           fr_document_set_unit_cost(document, type, named.name, line->cost, error);
                }
            }
        }
    }
    return done;
}

static void preset_row(Stage *stage, Rect row) {
    static const char *const presets[] = {MSG("Default"), MSG("Advance Wars")};
    int preset = COUNT_OF(presets) - 1;
    while (preset >= 0 && !follows_preset(stage->document, (fr_unit_preset)preset)) {
        preset--;
    }
    const bool was_tuned = preset < 0;
    fr_error error;
    if (!ui_choice(stage->ui, row, TR("rules|Preset"), presets, COUNT_OF(presets), &preset)) {
        return;
    }
    if (!use_preset(stage->document, (fr_unit_preset)preset, &error)) {
        fr_document_cancel(stage->document);
        ui_complain(stage->ui, error.text);
    } else if (was_tuned) {
        ui_notify(stage->ui,
                  TR("The preset replaced the numbers and costs of its four types. Undo brings yours back."));
    }
}

// Adds a copy under the first free name of "type 1", "type 2" and so on. Returns its index, or -1.
static int add_copy(Stage *stage, fr_unit_def copy) {
    int number = 0;
    do {
        snprintf(copy.name, sizeof copy.name, "type %d", ++number);
    } while (fr_document_find_unit_type(stage->document, copy.name) >= 0);
    fr_error error;
    const int index = fr_document_add_unit_type(stage->document, &copy, &error);
    if (index < 0) {
        ui_complain(stage->ui, error.text);
    } else {
        ui_focus(stage->ui, NAME_FIELD);
        ui_notify(stage->ui,
                  TR("Added a copy called \"{1}\". Name it, and place one with the Blue or the Red brush.", copy.name));
    }
    return index;
}

static bool name_field(Ui *ui, Rect row, fr_unit_def *def) {
    draw_text(ui, cut_left(&row, text_width(ui, STYLE_LABEL, TR("Name")) + 8), STYLE_LABEL, TR("Name"));
    // A name that we ship is shown translated, and stays as it is unless that text is changed.
    char shown[sizeof def->name];
    char typed[sizeof def->name];
    snprintf(shown, sizeof shown, "%s", translate_name(def->name));
    memcpy(typed, shown, sizeof typed);
    const bool renamed =
        ui_field(ui, row, NAME_FIELD, ALIGN_LEFT, typed, sizeof typed) != FIELD_IDLE && strcmp(typed, shown) != 0;
    if (renamed) {
        memcpy(def->name, typed, sizeof typed);
    }
    return renamed;
}

bool type_editor_shows_more(const Stage *stage) {
    return shows_more(stage, MORE_SETTING);
}

float type_editor_height(const Stage *stage) {
    return NUMBERS_HEIGHT + TOGGLE_ROW + CONTROL_ROW +
           (type_editor_shows_more(stage) ? TOGGLE_ROW + 4 * CONTROL_ROW : 0);
}

static bool add_or_delete(Stage *stage, Rect row, int *type) {
    Ui *ui = stage->ui;
    const bool adds = ui_button(ui, rect_column(row, 0, 2, 6), TR("Add a type"), LOOK_PLAIN);
    const bool deletes = ui_button(ui, rect_column(row, 1, 2, 6), TR("Delete this type"), LOOK_PLAIN);
    fr_error error;
    if (deletes && !fr_document_remove_unit_type(stage->document, *type, &error)) {
        ui_complain(ui, error.text);
        return false;
    }
    const int added = adds ? add_copy(stage, fr_document_unit_types(stage->document, NULL)[*type]) : -1;
    *type = added >= 0 ? added : *type - (deletes && *type > 0);
    return deletes || added >= 0;
}

bool type_editor(TypeEditor *editor, Stage *stage, Rect area, int *type) {
    Ui *ui = stage->ui;
    const bool more = type_editor_shows_more(stage);
    Rect numbers = cut_top(&area, NUMBERS_HEIGHT);
    preset_row(stage, control_row(&area));
    more_toggle(stage, cut_top(&area, TOGGLE_ROW), MORE_SETTING);
    int count = 0;
    const fr_unit_def *types = fr_document_unit_types(stage->document, &count);
    if (*type >= count) {
        return false;
    }
    fr_unit_def edited = types[*type];
    bool changed = edit_type(ui, &numbers, editor->slider_tops, &edited.type);
    if (more) {
        changed |= ui_toggle(ui, cut_top(&area, TOGGLE_ROW), TR("Needs a line of fire"), &edited.type.needs_sight);
        cut_top(&area, CONTROL_ROW - CONTROL_HEIGHT);
        changed |= edit_body(ui, control_row(&area), &edited.body);
        changed |= amounts(ui, control_row(&area), &edited.type);
        changed |= name_field(ui, rect_inset(control_row(&area), 0, 2), &edited);
    }
    fr_error error;
    if (changed && !fr_document_set_unit_type(stage->document, *type, &edited, &error)) {
        ui_complain(ui, error.text);
    }
    return more && add_or_delete(stage, control_row(&area), type);
}

static int table_rows(const Stage *stage) {
    int count = 0;
    fr_document_unit_types(stage->document, &count);
    return clamped_int(count, 0, TABLE_ROWS);
}

float cost_table_height(const Stage *stage) {
    return TABLE_HEADING + TABLE_ROW * (float)table_rows(stage) - 3;
}

typedef struct TerrainPage {
    int terrains[MOST_COLUMNS];
    int count, total;
} TerrainPage;

// Walls are left out: they stop every type.
static TerrainPage page_of(const fr_document *document, int first, int room) {
    int count = 0;
    const fr_terrain_def *terrains = fr_document_terrains(document, &count);
    TerrainPage page = {0};
    for (int i = 0; i < count; i++) {
        if ((terrains[i].cost != FR_BLOCKED || !terrains[i].opaque) && page.total++ >= first && page.count < room) {
            page.terrains[page.count++] = i;
        }
    }
    return page;
}

static void table_cell(Stage *stage, Rect rect, int type, int terrain_index) {
    const fr_unit_def *def = &fr_document_unit_types(stage->document, NULL)[type];
    const fr_terrain_def terrain = fr_document_terrains(stage->document, NULL)[terrain_index];
    char name[2 * FR_NAME_SIZE + 8];
    snprintf(name, sizeof name, "%s on %s", def->name, terrain.name);
    const fr_cost before = fr_unit_def_cost(def, &terrain);
    fr_cost cost = before;
    fr_error error;
    if (cost_field(stage->ui, rect, name, ALIGN_CENTRE, &cost) && cost != before &&
        !fr_document_set_unit_cost(stage->document, type, terrain.name, cost, &error)) {
        ui_complain(stage->ui, error.text);
    }
}

static void pager(Ui *ui, Rect row, int room, int total, int *first) {
    if (ui_button(ui, cut_right(&row, 26), "›", *first + room < total ? LOOK_PLAIN : LOOK_DISABLED)) {
        *first += room;
    }
    cut_right(&row, 4);
    if (ui_button(ui, cut_right(&row, 26), "‹", *first > 0 ? LOOK_PLAIN : LOOK_DISABLED)) {
        *first -= room;
    }
}

void cost_table(TypeEditor *editor, Stage *stage, Rect rect, int type) {
    Ui *ui = stage->ui;
    const int room = clamped_int((int)((rect.w - 2 * PADDING - TYPE_COLUMN) / NARROWEST_COLUMN), 1, MOST_COLUMNS);
    const int total = page_of(stage->document, 0, room).total;
    editor->first_terrain = clamped_int(editor->first_terrain, 0, total - room);
    const TerrainPage page = page_of(stage->document, editor->first_terrain, room);
    Rect area = ui_panel(
        ui, rect, TR("Cost to enter"),
        total > room ? TR("{1}–{2} of {3}; x blocks", editor->first_terrain + 1, editor->first_terrain + room, total)
                     : TR("type x to block"));
    Rect heading = cut_top(&area, TABLE_HEADING);
    const Rect corner = cut_left(&heading, TYPE_COLUMN);
    if (total > room) {
        pager(ui, (Rect){corner.x, corner.y, corner.w - 14, corner.h - 2}, room, total, &editor->first_terrain);
    }
    for (int i = 0; i < page.count; i++) {
        const char *name = fr_document_terrains(stage->document, NULL)[page.terrains[i]].name;
        draw_text(ui, rect_column(heading, i, page.count, 6), aligned(STYLE_SMALL, ALIGN_CENTRE),
                  capitalized(translate_name(name)));
    }
    const int first_type = type < TABLE_ROWS ? 0 : type - TABLE_ROWS + 1;
    for (int i = first_type; i < first_type + table_rows(stage); i++) {
        Rect row = cut_top(&area, TABLE_ROW);
        row.h -= 3;
        draw_text(ui, cut_left(&row, TYPE_COLUMN), colored(STYLE_VALUE, i == type ? COLOR_ACCENT : COLOR_TEXT),
                  capitalized(translate_name(fr_document_unit_types(stage->document, NULL)[i].name)));
        for (int j = 0; j < page.count; j++) {
            table_cell(stage, rect_column(row, j, page.count, 6), i, page.terrains[j]);
        }
    }
}
