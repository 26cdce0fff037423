// The passes of the interface, and the dialog above them.
#include "app/state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define LARGE_MAP_CELLS (256 * 256)

App *app_create(Host host) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        return NULL;
    }
    ui_init(&app->ui, host.fonts);
    app->host = host;
    app->brush = brush_default();
    app->scene_behind = -1;
    app->stage = (Stage){.ui = &app->ui, .brush = &app->brush};
    preferences_load(&app->preferences, host.data_folder);
    app_resize(app, 1440, 900);
    for (int i = 0; scene_at(i); i++) {
        const Scene *scene = scene_at(i);
        app->slots[i] = (SceneSlot){calloc(1, scene->state_size), scene->demo, NULL};
        if (!app->slots[i].state) {
            app_destroy(app);
            return NULL;
        }
        if (scene->start) {
            scene->start(app->slots[i].state);
        }
    }
    return app;
}

static void release_closed_dialog(App *app) {
    const Dialog closed = app->closed_dialog;
    app->closed_dialog = (Dialog){0};
    if (closed.kind && closed.kind->release) {
        closed.kind->release(app, closed.state);
    }
    free(closed.state);
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    dialog_dismiss(app);
    director_free(app);
    documents_call_off(app);
    workspace_free(&app->workspace);
    ui_free(&app->ui);
    free(app);
}

void dialog_close(App *app) {
    if (app->dialog.kind) {
        release_closed_dialog(app);
        app->closed_dialog = app->dialog;
        app->dialog = (Dialog){0};
    }
    app->ui.focus = 0;
}

void dialog_dismiss(App *app) {
    dialog_close(app);
    release_closed_dialog(app);
}

void *dialog_open(App *app, const DialogKind *kind) {
    void *state = calloc(1, kind->state_size + 1);
    dialog_close(app);
    if (state) {
        app->dialog = (Dialog){kind, .state = state};
    } else {
        ui_complain(&app->ui, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    }
    return state;
}

bool dialog_may_close(App *app) {
    Dialog *dialog = &app->dialog;
    if (dialog->warned || !dialog->kind || !dialog->kind->holds_work || !dialog->kind->holds_work(dialog->state)) {
        return true;
    }
    dialog->warned = true;
    ui_complain(&app->ui, "That would drop what you did in this dialog. Do it again if you mean it.");
    return false;
}

bool dialog_cancelled(App *app, Rect *row, const char *label) {
    const bool cancelled = ui_dialog_button(&app->ui, row, label, LOOK_PLAIN) ||
                           (ui_key(&app->ui, KEY_ESCAPE, 0) && dialog_may_close(app));
    if (cancelled) {
        dialog_close(app);
    }
    return cancelled;
}

void app_resize(App *app, int width, int height) {
    app->width = width;
    app->height = height;
    // Large screens scale up by themselves, in quarters; the user's own scale stops where the layout would break.
    const float natural = greater(1, floorf(4 * lesser((float)width / 1440, (float)height / 900)) / 4);
    const float largest = lesser((float)width / SMALLEST_WIDTH, (float)height / SMALLEST_HEIGHT);
    ui_resize(&app->ui, width, height, greater(0.05F, lesser(natural * app->preferences.scale, largest)));
}

void app_set_scale(App *app, float scale) {
    const float kept = app->preferences.scale;
    const float before = app->ui.scale;
    app->preferences.scale = clamped(scale, 0.75F, 4);
    app_resize(app, app->width, app->height);
    if (app->ui.scale == before && scale > kept) {
        app->preferences.scale = kept;
        ui_notify(&app->ui, "The interface is as large as this window allows.");
        return;
    }
    preferences_set_scale(&app->preferences, app->host.data_folder, app->preferences.scale);
    ui_notify(&app->ui, "Interface scale %.0f%%", 100 * (double)app->ui.scale);
}

void app_set_time(App *app, double now) {
    app->ui.now = now;
}

// Whatever a scene edits between a press and its release is one step of undo.
static void run_scene(App *app) {
    const Scene *scene = scene_at(app->scene);
    void *state = app->slots[app->scene].state;
    Stage *stage = &app->stage;
    if (stage->document && !app->grouping) {
        app->grouping = stage->document;
        fr_document_begin(app->grouping);
    }
    if (app->ui.drawing && scene->update) {
        scene->update(state, stage);
    }
    scene->frame(state, stage);
    const bool dragging = (app->ui.active && app->ui.input.kind != INPUT_RELEASE) ||
                          (stage->map && stage->map->gesture.held && !stage->map->gesture.released);
    if (app->grouping && (!dragging || app->ui.blocked)) {
        fr_document_end(app->grouping);
        app->grouping = NULL;
    }
}

static void run_pass(App *app, bool with_dialog) {
    Ui *ui = &app->ui;
    const Dialog dialog = with_dialog ? app->dialog : (Dialog){0};
    director_sync(app);
    ui->blocked = app->dialog.kind != NULL;
    draw_box(ui, ui->screen, 0, COLOR_BACKGROUND);
    app->stage.area = ui->screen;
    cut_left(&app->stage.area, chrome_sidebar_width(app));
    if (app->attached) {
        app->stage.header_tools_width = chrome_header_width(app);
        run_scene(app);
    }
    chrome_show(app);
    if (dialog.kind && dialog.state == app->dialog.state) {
        dialog.kind->show(app, dialog.state);
    }
    director_obey(app);
    ui_end(ui);
}

void app_input(App *app, const Input *input) {
    ui_begin_input(&app->ui, input);
    run_pass(app, true);
    release_closed_dialog(app);
}

void app_leave_field(App *app) {
    if (app->ui.edit.id) {
        // A shortcut that nothing is bound to.
        app_input(app, &(Input){INPUT_KEY, .mods = MOD_CTRL});
    }
}

static double work_seconds(const App *app) {
    const fr_grid *grid = app->sheet ? fr_document_grid(app->sheet->document) : NULL;
    return grid && fr_grid_width(grid) * fr_grid_height(grid) > LARGE_MAP_CELLS ? 0.005 : 0.003;
}

const DrawList *app_still(App *app) {
    Ui *ui = &app->ui;
    const Vec mouse = ui->mouse;
    ui->mouse = (Vec){-1, -1};
    ui->instant = true;
    ui_begin_frame(ui, 0.02);
    run_pass(app, false);
    ui->instant = false;
    ui->mouse = mouse;
    return &ui->list;
}

const DrawList *app_frame(App *app) {
    if (app->dialog.kind && app->dialog.kind->work) {
        app->dialog.kind->work(app, app->dialog.state);
    }
    ui_begin_frame(&app->ui, work_seconds(app));
    run_pass(app, true);
    release_closed_dialog(app);
    return &app->ui.list;
}

double app_next_frame(const App *app) {
    return app->ui.wake_in;
}

bool app_has_quit(const App *app) {
    return app->has_quit;
}

void app_title(const App *app, char *title, size_t size) {
    const Sheet *sheet = app->sheet;
    if (sheet && (!sheet->demo || fr_document_path(sheet->document))) {
        snprintf(title, size, "%s%s - %s - Frontier", sheet_unsaved(sheet) ? "*" : "", sheet_name(sheet),
                 scene_at(app->scene)->label);
    } else {
        snprintf(title, size, "%s%s - Frontier", sheet && sheet_unsaved(sheet) ? "*" : "", scene_at(app->scene)->label);
    }
}

void app_use_unit_type(App *app, const char *name) {
    app->stage.unit_type = name;
}

Ui *app_ui(App *app) {
    return &app->ui;
}

const char *app_scene_name(const App *app) {
    return scene_at(app->scene)->name;
}

fr_document *app_document(const App *app) {
    return app->stage.document;
}

const MapView *app_map(const App *app) {
    return app->stage.map;
}

Timeline *app_timeline(const App *app) {
    const Scene *scene = scene_at(app->scene);
    return scene->timeline ? scene->timeline(app_scene_state(app)) : NULL;
}

void *app_scene_state(const App *app) {
    return app->slots[app->scene].state;
}
