#include "app/dialogs/tile_panel.h"

#include "os/path.h"
#include "views/cost_field.h"
#include "views/glyphs.h"
#include "views/rules_view.h"
#include "views/terrains.h"
#include "views/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Action undo = {MSG("Undo"), 'z', MOD_CTRL};

// The next sheet with an image, going round; -1 if there is none.
static int next_picture(const TilePanel *panel, int from, int direction) {
    const int count = picker_info(&panel->picker)->sheet_count;
    for (int i = 1; i <= count; i++) {
        const int index = ((from + direction * i) % count + count) % count;
        if (panel->picker.artwork->sheets[index].pixels && picker_info(&panel->picker)->sheets[index].tile_width > 0 &&
            picker_info(&panel->picker)->sheets[index].tile_height > 0) {
            return index;
        }
    }
    return -1;
}

TilePanel tile_panel_empty(void) {
    return (TilePanel){.brush = {FR_KIND_MAPPED, fr_standard_terrains()[FR_WALL]}, .cost = 4 * FR_COST_ONE};
}

static void unload(TilePanel *panel) {
    artwork_destroy(panel->picker.artwork);
    free(panel->picker.picked);
    free(panel->kinds);
    fr_document_destroy(panel->canvas);
}

void tile_panel_free(TilePanel *panel) {
    unload(panel);
    map_view_free(&panel->map);
    map_view_free(&panel->tiles);
}

// Sorting a box of a tileset adds kinds.
static bool make_room(TilePanel *panel) {
    const int count = picker_info(&panel->picker)->kind_count;
    if (count != panel->kind_count) {
        free(panel->picker.picked);
        free(panel->kinds);
        panel->picker.picked = calloc((size_t)count, sizeof(bool));
        panel->kinds = calloc((size_t)count, sizeof *panel->kinds);
        panel->kind_count = panel->picker.picked && panel->kinds ? count : 0;
    }
    return panel->kind_count > 0;
}

bool tile_panel_load(TilePanel *panel, const fr_import *import, ImageLoader load_image) {
    const fr_import_info *info = fr_import_describe(import);
    unload(panel);
    panel->picker = (TilePicker){.artwork = artwork_create(import, load_image)};
    panel->kinds = NULL;
    panel->kind_count = 0;
    panel->canvas = fr_document_create(info->width, info->height, NULL);
    if (!panel->picker.artwork || !make_room(panel) || !panel->canvas ||
        !fr_document_set_tiling(panel->canvas, info->tiling, NULL)) {
        return false;
    }
    bool tiles_have_pictures = false;
    for (int i = 0; i < info->tile_count; i++) {
        tiles_have_pictures |= artwork_tile(panel->picker.artwork, info->tiles[i].picture).pixels != NULL;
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

// A standard terrain as the map has it, so that sorting undoes no renaming and no change of cost.
static Assignment as_in(const fr_document *document, Assignment assignment) {
    assignment.terrain = document ? *terrain_in(document, &assignment.terrain) : assignment.terrain;
    return assignment;
}

static Assignment standard(const fr_document *document, int terrain) {
    return as_in(document, (Assignment){FR_KIND_MAPPED, fr_standard_terrains()[terrain]});
}

static bool is_standard(const fr_document *document, const fr_terrain_def *terrain) {
    bool found = false;
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        found |= terrain_in(document, &fr_standard_terrains()[i]) == terrain;
    }
    return found;
}

static void brush_row(TilePanel *panel, Ui *ui, Rect row, const fr_document *document) {
    Assignment *brush = &panel->brush;
    *brush = brush->state == FR_KIND_MAPPED ? as_in(document, *brush) : *brush;
    for (int i = 0; i < FR_STANDARD_TERRAINS; i++) {
        const Assignment own = standard(document, i);
        const bool is_renamed = strcmp(own.terrain.name, fr_standard_terrains()[i].name) != 0;
        brush_button(ui, &row, is_renamed ? own.terrain.name : capitalized(translate_name(own.terrain.name)), brush,
                     own);
    }
    brush_button(ui, &row, TR("Decoration"), brush, (Assignment){.state = FR_KIND_IGNORED});
    brush_button(ui, &row, TR("Cost:"), brush, plain_cost(panel->cost));
    if (cost_field(ui, cut_left(&row, 72), TR("Other cost"), ALIGN_LEFT, &panel->cost)) {
        *brush = plain_cost(panel->cost);
    }
    cut_left(&row, 5);
    // Then the map's other terrains, as far as they fit.
    int count = 0;
    const fr_terrain_def *terrains = document ? fr_document_terrains(document, &count) : NULL;
    for (int i = 0; terrains && i < count && row.w > 42; i++) {
        const char *name = translate_name(terrains[i].name);
        if (text_width(ui, STYLE_VALUE, name) + 42 < row.w && !is_standard(document, &terrains[i])) {
            brush_button(ui, &row, name, brush, (Assignment){FR_KIND_MAPPED, terrains[i]});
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

// True if it moved the choice on to another name.
static bool step_through(Ui *ui, Rect row, const char *const *names, int count, const char *usual,
                         const char **chosen) {
    const char *shown = *chosen ? *chosen : usual;
    int index = 0;
    for (int i = 0; shown && i < count; i++) {
        index = strcmp(names[i], shown) == 0 ? i : index;
    }
    const int step = count > 1 ? stepper(ui, row, names[index]) : 0;
    *chosen = step ? names[(index + step + count) % count] : *chosen;
    return step != 0;
}

// Only LDtk files have levels, and of their IntGrid layers exactly one is imported.
static void level_row(const fr_import_info *info, Ui *ui, Rect row, TileAnswer *answer) {
    if (info->level_count == 0) {
        draw_text(ui, row, STYLE_LABEL, TR("The map. Tiles under the pointer light up wherever they stand."));
        return;
    }
    answer->level = info->level;
    answer->layer = info->layer;
    const bool other_level =
        step_through(ui, rect_column(row, 0, 2, 12), info->levels, info->level_count, NULL, &answer->level);
    const int layers = info->layer || info->default_layer ? info->layer_count : 0;
    if (step_through(ui, rect_column(row, 1, 2, 12), info->layers, layers, info->default_layer, &answer->layer) ||
        other_level) {
        answer->request = TILES_CHOOSE;
    }
}

static void kinds_column(TilePanel *panel, Ui *ui, Rect area) {
    static const char *const modes[] = {MSG("Tileset"), MSG("tiles|List")};
    Rect row = control_row(&area);
    if (panel->picture < 0) {
        draw_text(ui, row, STYLE_LABEL, TR("Kinds of tile, and how many cells hold each"));
    } else {
        ui_segments(ui, cut_left(&row, 170), "Tiles shown as", modes, 2, &panel->shows_list);
    }
    draw_box(ui, area, 8, COLOR_BACKGROUND);
    if (panel->shows_list) {
        pick_in_list(&panel->picker, ui, rect_inset(area, 4, 4), &panel->list);
        return;
    }
    cut_left(&row, 12);
    const int step = next_picture(panel, panel->picture, 1) == panel->picture
                         ? 0
                         : stepper(ui, row, picker_info(&panel->picker)->sheets[panel->picture].name);
    if (step) {
        panel->picture = next_picture(panel, panel->picture, step);
        map_view_fit(&panel->tiles);
    }
    draw_text(ui, cut_bottom(&area, 24), aligned(STYLE_SMALL, ALIGN_CENTRE),
              TR("Faint tiles are unused here. A box sorts them too."));
    pick_on_tileset(&panel->picker, ui, rect_inset(area, 4, 4), panel->picture, &panel->tiles);
}

static void take_stroke(TilePanel *panel, TileAnswer *answer) {
    TilePicker *picker = &panel->picker;
    if (picker->stroke == STROKE_NONE) {
        return;
    }
    *answer = (TileAnswer){TILES_ASSIGN, panel->kinds, .assignment = panel->brush};
    answer->assignment.state = picker->stroke == STROKE_TAKE_BACK ? FR_KIND_UNKNOWN : panel->brush.state;
    answer->request = picker->block.columns > 0 ? TILES_ASSIGN_BOX : TILES_ASSIGN;
    answer->block = picker->block;
    picker->block = (TileBlock){0};
    for (int kind = 0; kind < picker_info(picker)->kind_count; kind++) {
        if (picker->picked[kind]) {
            panel->kinds[answer->kind_count++] = kind;
        }
    }
    picker->stroke = STROKE_NONE;
}

static void ask_about_numbers(Ui *ui, Rect *row, TileAnswer *answer) {
    if (ui_dialog_button(ui, row, TR("Tile IDs"), LOOK_PRIMARY)) {
        *answer = (TileAnswer){TILES_NUMBERS, .numbers = FR_NUMBERS_IDS};
    }
    if (ui_dialog_button(ui, row, TR("numbers|Costs"), LOOK_PRIMARY)) {
        *answer = (TileAnswer){TILES_NUMBERS, .numbers = FR_NUMBERS_COSTS};
    }
}

// The first layer or kind of object that is a wall or that may be one, or NULL.
static const fr_kind *find_walls(const fr_import_info *info, bool in_doubt) {
    for (int i = 0; i < info->kind_count; i++) {
        const fr_kind *kind = &info->kinds[i];
        const bool is_walled = (kind->role == FR_KIND_LAYER || kind->role == FR_KIND_OBJECT) &&
                               kind->terrain.cost == FR_BLOCKED && kind->terrain.opaque;
        if (in_doubt ? kind->is_suspect : is_walled) {
            return kind;
        }
    }
    return NULL;
}

static const char *plain_name(const fr_kind *kind) {
    const char *colon = strchr(kind->name, ':');
    return colon ? colon + 1 : kind->name;
}

static const char *instructions(const Ui *ui, const fr_import_info *info, SortingStage stage) {
    const fr_kind *walls = stage == SORTING_PROPOSED ? find_walls(info, false) : NULL;
    if (walls && walls->fills_map) {
        return TR("\"{1}\" looks like walls, but has a tile in every cell. Click its floor on the map to free it.",
                  plain_name(walls));
    }
    if (walls) {
        return TR("\"{1}\" looks like walls, and the rest like ground. Click a wall on the map to free its kind.",
                  plain_name(walls));
    }
    if (stage == SORTING_PROPOSED) {
        return TR("The file declares its walls, and the rest looks like ground.");
    }
    if (ui->by_finger) {
        return TR("Choose a terrain, then tap or drag a box over its tiles, here or on the map. Two fingers zoom.");
    }
    return TR("Choose a terrain, then click or drag a box over its tiles, here or on the map. Right-drag takes it "
              "back. The wheel zooms.");
}

static void bottom_row(Ui *ui, Rect row, const fr_import_info *info, const fr_document *document, bool can_undo,
                       TileAnswer *answer) {
    const size_t undecided = info->undecided;
    static const int the_rest = FR_REST_KIND;
    const bool finished = ui_dialog_button(ui, &row, document ? TR("Apply") : TR("Open"),
                                           info->is_settled ? LOOK_PRIMARY : LOOK_DISABLED);
    if (info->asks_numbers) {
        ask_about_numbers(ui, &row, answer);
    } else if (ui_dialog_button(ui, &row, TR("The rest is ground"), undecided ? LOOK_PRIMARY : LOOK_DISABLED)) {
        *answer = (TileAnswer){TILES_ASSIGN, &the_rest, 1, .assignment = standard(document, FR_GROUND)};
    }
    if (ui_dialog_button(ui, &row, TR("Undo"), can_undo ? LOOK_PLAIN : LOOK_DISABLED) || ui_action(ui, &undo)) {
        answer->request = TILES_UNDO;
    }
    if (cancel_button(ui, &row, TR("Cancel"))) {
        answer->request = TILES_CANCEL;
    } else if (info->is_settled && (finished || ui_key(ui, KEY_ENTER, 0))) {
        answer->request = TILES_FINISH;
    }
    const fr_kind *suspect = find_walls(info, true);
    if (info->asks_numbers) {
        draw_text(ui, row, STYLE_VALUE, TR("Are the numbers costs or tile IDs?"));
    } else if (suspect && !undecided) {
        draw_text(ui, row, STYLE_VALUE, TR("Sort \"{1}\": it may be walls.", plain_name(suspect)));
    } else if (undecided) {
        draw_text(ui, row, STYLE_VALUE,
                  TRN(undecided, "{1} cell has no terrain yet.", "{1} cells have no terrain yet."));
    } else {
        draw_text(ui, row, colored(STYLE_VALUE, COLOR_GOOD), TR("Every cell has a terrain."));
    }
}

TileAnswer tile_panel_show(TilePanel *panel, Ui *ui, const fr_document *document, SortingStage stage) {
    const fr_import_info *info = picker_info(&panel->picker);
    TileAnswer answer = {.request = TILES_NONE};
    if (!make_room(panel)) {
        return (TileAnswer){.request = TILES_CANCEL};
    }
    // What a proposal most often needs is to have a tile freed.
    if (!panel->is_shown && stage == SORTING_PROPOSED && find_walls(info, false)) {
        panel->brush = (Assignment){.state = FR_KIND_IGNORED};
        panel->shows_list = true;
    }
    panel->is_shown = true;
    Rect area = ui_dialog(ui, 1500, 960, TR("Which tiles are what in {1}?", fr_path_name(info->files[0])));
    const Rect buttons = cut_bottom(&area, 32);
    cut_bottom(&area, 12);
    area.y -= 10;
    area.h += 10;
    draw_text(ui, cut_top(&area, 24), STYLE_LABEL, instructions(ui, info, stage));
    cut_top(&area, 4);
    brush_row(panel, ui, cut_top(&area, 30), document);
    cut_top(&area, 12);

    Rect map = rect_column(area, 1, 2, 16);
    level_row(info, ui, control_row(&map), &answer);
    if (!ui_hovers(ui, area) && !ui->active && !ui->focus_visible) {
        picker_clear(&panel->picker);
    }
    kinds_column(panel, ui, rect_column(area, 0, 2, 16));
    take_stroke(panel, &answer);
    draw_box(ui, map, 8, COLOR_BACKGROUND);
    pick_on_map(&panel->picker, ui, rect_inset(map, 4, 4), panel->canvas, &panel->map);
    take_stroke(panel, &answer);
    bottom_row(ui, buttons, info, document, stage == SORTING_BEGUN, &answer);
    return answer;
}
