// The sidebar, and the buttons around every scene.
#include "app/dialogs.h"
#include "scenes/stage.h"

#include <stdio.h>

static const Action new_map = {"New map…", 'n', MOD_CTRL};
static const Action open_map = {"Open…", 'o', MOD_CTRL};
static const Action save = {"Save", 's', MOD_CTRL};
static const Action save_as = {"Save as…", 's', MOD_CTRL | MOD_SHIFT};
static const Action map_settings = {"Edit map…", 'm', MOD_CTRL};
static const Action export_scene = {"Export…", 'e', MOD_CTRL};
static const Action help = {"Help", KEY_F1, 0};
static const Action lesson = {"Lesson", 'l', 0};
static const Action quit = {"Quit", 'q', MOD_CTRL};
static const Action undo = {"Undo", 'z', MOD_CTRL};
static const Action redo = {"Redo", 'y', MOD_CTRL};
static const Action fit = {"Fit the map", 'f', 0};
static const Action own_or_demo = {"My map or the demo", 'd', MOD_CTRL};
static const Action artwork = {"Artwork on or off", 't', MOD_CTRL};
static const Action next_scene = {"Next scene", KEY_PAGE_DOWN, 0};
static const Action previous_scene = {"Previous scene", KEY_PAGE_UP, 0};
static const Action go_back = {"Back", KEY_LEFT, MOD_ALT};
static const Action larger = {"Larger interface", '=', MOD_CTRL};
static const Action smaller = {"Smaller interface", '-', MOD_CTRL};

static void scene_list(App *app, Rect *area, float row_height) {
    Ui *ui = &app->ui;
    int index = 0;
    int wanted = app->scene;
    for (int i = 0; scene_group(i); i++) {
        const SceneGroup *group = scene_group(i);
        cut_top(area, row_height - 22);
        draw_text(ui, rect_inset(cut_top(area, 20), 12, 0), (Style){FACE_BOLD, 11, COLOR_MUTED, ALIGN_LEFT},
                  group->count ? group->title : "");
        for (int j = 0; j < group->count; j++, index++) {
            const char key[] = {(char)('0' + (index + 1) % 10), '\0'};
            const bool typed = !ui->active && !(ui->focus_flags & TOUCH_TEXT) && ui_key(ui, key[0], 0);
            if (ui_list_row(ui, rect_inset(cut_top(area, row_height), 0, 1), group->scenes[j]->label, key,
                            index == app->scene) ||
                typed) {
                wanted = index;
            }
        }
    }
    wanted += ui_action(ui, &next_scene) - ui_action(ui, &previous_scene);
    if (wanted != app->scene && index > 0) {
        stage_open(&app->stage, scene_at((wanted + index) % index)->name, NULL);
    }
}

static bool link_button(Ui *ui, Rect *area, float height, const Action *action, bool enabled) {
    const Rect rect = cut_top(area, height);
    const Touch touch = ui_touch(ui, action->name, rect, enabled ? 0 : TOUCH_NO_TAB);
    char key[32];
    action_key_name(action, key, sizeof key);
    draw_box(ui, rect, 6, faded(COLOR_RAISED, touch.hovered && enabled ? 0.55F : 0));
    draw_text(ui, rect_inset(rect, 12, 0), colored(STYLE_LABEL, enabled ? COLOR_SOFT : COLOR_FAINT), action->name);
    ui_focus_ring(ui, touch, rect_inset(rect, 2, 2), 4);
    ui_tip(ui, touch, rect, key);
    return (ui_action(ui, action) || touch.clicked) && enabled;
}

static bool open_chosen(App *app, Sheet *sheet, const char *path, fr_error *error) {
    (void)sheet;
    return app_open(app, path, NULL, error);
}

static void file_links(App *app, Rect area, float height) {
    Ui *ui = &app->ui;
    Sheet *sheet = documents_current(app);
    area = cut_bottom(&area, 7 * height);
    if (link_button(ui, &area, height, &new_map, true)) {
        new_map_open(app);
    }
    if (link_button(ui, &area, height, &open_map, true)) {
        browser_open(app, (BrowserPlan){"Open a map", NULL, app->workspace.own, open_chosen});
    }
    if (link_button(ui, &area, height, &save, sheet)) {
        documents_save(app, sheet);
    }
    if (link_button(ui, &area, height, &save_as, sheet)) {
        documents_save_as(app, sheet);
    }
    if (link_button(ui, &area, height, &map_settings, app->sheet) || (app->brush.wants_terrain_list && app->sheet)) {
        map_settings_open(app);
    }
    app->brush.wants_terrain_list = false;
    if (link_button(ui, &area, height, &export_scene, true)) {
        export_open(app);
    }
    if (link_button(ui, &area, height, &help, true)) {
        help_open(app);
    }
}

float chrome_sidebar_width(const App *app) {
    return app->ui.screen.w >= 1280 ? 168 : 144;
}

static void sidebar(App *app) {
    Ui *ui = &app->ui;
    const bool roomy = ui->screen.h >= 760;
    Rect area = {0, 0, chrome_sidebar_width(app), ui->screen.h};
    draw_box(ui, area, 0, COLOR_PANEL);
    area = rect_inset(area, 8, roomy ? 18 : 10);
    draw_text(ui, rect_inset(cut_top(&area, CONTROL_HEIGHT), 12, 0), STYLE_TITLE, "Frontier");
    const Rect name = rect_inset(cut_top(&area, 20), 12, 0);
    if (app->sheet) {
        const bool named = !app->sheet->demo || fr_document_path(app->sheet->document);
        draw_textf(ui, name, STYLE_SMALL, "%s%s", sheet_unsaved(app->sheet) ? "● " : "",
                   named ? sheet_name(app->sheet) : "Demo map");
    }
    scene_list(app, &area, roomy ? 33 : 28);
    file_links(app, area, roomy ? 27 : 24);
}

static bool offers_own(const App *app) {
    return app->sheet && app->workspace.own;
}

static bool offers_artwork(const App *app) {
    return app->sheet && app->sheet->artwork && fr_document_source(app->sheet->document);
}

enum { LESSON_WIDTH = 66, OWN_WIDTH = 128, ARTWORK_WIDTH = 44, BACK_WIDTH = 112, TOOL_GAP = 6 };

float chrome_header_width(const App *app) {
    return (float)(LESSON_WIDTH + TOOL_GAP + offers_own(app) * (OWN_WIDTH + TOOL_GAP) +
                   offers_artwork(app) * (ARTWORK_WIDTH + TOOL_GAP) +
                   (app->scene_behind >= 0) * (BACK_WIDTH + TOOL_GAP));
}

static Rect header_slot(Rect *row, int width) {
    const Rect slot = cut_right(row, (float)width);
    cut_right(row, TOOL_GAP);
    return slot;
}

static void header_tools(App *app) {
    static const char *const sources[] = {"My map", "Demo"};
    Ui *ui = &app->ui;
    Rect row = app->stage.header_tools;
    if (ui_action_button(ui, header_slot(&row, LESSON_WIDTH), NULL, &lesson, LOOK_PLAIN)) {
        lesson_open(app);
    }
    if (offers_own(app)) {
        int demo = !app->shows_own;
        ui_segments(ui, header_slot(&row, OWN_WIDTH), "Map shown", sources, 2, &demo);
        app->shows_own = !demo ^ ui_action(ui, &own_or_demo);
    }
    if (offers_artwork(app)) {
        const bool on = app->sheet->view.artwork != NULL;
        if (ui_action_button(ui, header_slot(&row, ARTWORK_WIDTH), "Art", &artwork, on ? LOOK_PLAIN : LOOK_QUIET)) {
            stage_set(&app->stage, ARTWORK_SETTING, !on);
        }
    }
    if (app->scene_behind >= 0) {
        char label[64];
        snprintf(label, sizeof label, "Back to %s", scene_at(app->scene_behind)->label);
        if (ui_action_button(ui, header_slot(&row, BACK_WIDTH), label, &go_back, LOOK_PRIMARY)) {
            app->shows_own = app->own_behind;
            stage_open(&app->stage, scene_at(app->scene_behind)->name, NULL);
        }
    }
}

static void map_tools(App *app) {
    Ui *ui = &app->ui;
    fr_document *document = app->sheet->document;
    const Rect row = rect_inset(app->stage.map_tools, 0, 1);
    const Look undo_look = fr_document_can_undo(document) ? LOOK_PLAIN : LOOK_DISABLED;
    const Look redo_look = fr_document_can_redo(document) ? LOOK_PLAIN : LOOK_DISABLED;
    bool done = true;
    if (ui_action_button(ui, rect_column(row, 0, 3, 3), NULL, &undo, undo_look)) {
        done = fr_document_undo(document);
    }
    if (ui_action_button(ui, rect_column(row, 1, 3, 3), NULL, &redo, redo_look) ||
        (redo_look != LOOK_DISABLED && !ui->active && ui_key(ui, 'z', MOD_CTRL | MOD_SHIFT))) {
        done = fr_document_redo(document);
    }
    if (!done) {
        ui_complain(ui, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    }
    if (ui_action_button(ui, rect_column(row, 2, 3, 3), "Fit", &fit, LOOK_PLAIN)) {
        map_view_fit(&app->sheet->view);
    }
}

void chrome_show(App *app) {
    Ui *ui = &app->ui;
    if (app->attached) {
        header_tools(app);
    }
    if (app->sheet && app->stage.map_tools.w > 0) {
        map_tools(app);
    }
    sidebar(app);
    const int zoom = (ui_action(ui, &larger) || ui_key(ui, '=', MOD_CTRL | MOD_SHIFT)) - ui_action(ui, &smaller);
    if (zoom) {
        app_set_scale(app, app->preferences.scale + 0.125F * (float)zoom);
    }
    if (ui_action(ui, &quit)) {
        documents_quit(app);
    }
}
