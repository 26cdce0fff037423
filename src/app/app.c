// The passes of the interface, and what the platform asks of the window between them.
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
    app->density = 1;
    app->brush = brush_default();
    app->stage = (Stage){.ui = &app->ui, .brush = &app->brush};
    app->stage.quiz = app->lessons.saved_quiz = quiz_place_load(host.data_folder);
    preferences_load(&app->preferences, host.data_folder);
    if (app->preferences.language) {
        language_use(app->preferences.language);
    }
    if (app->preferences.theme != THEME_DARK) {
        theme_choose(app->preferences.theme);
    }
    app_resize(app, 1440, 900);
    app->documents = documents_create(files_host(app));
    for (int i = 0; scene_at(i); i++) {
        const Scene *scene = scene_at(i);
        app->slots[i] = (SceneSlot){calloc(1, scene->state_size), scene->demo, 0};
        if (!app->slots[i].state || !app->documents) {
            app_destroy(app);
            return NULL;
        }
        if (scene->start) {
            scene->start(app->slots[i].state);
        }
    }
    return app;
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    dialogs_close_all(app);
    director_free(app);
    artwork_destroy(app->artwork);
    documents_destroy(app->documents);
    course_destroy(app->lessons.course);
    ui_free(&app->ui);
    free(app);
}

void app_set_density(App *app, float density) {
    app->density = density;
}

void app_set_time(App *app, double now) {
    app->clock = now;
    app->ui.now = app->exporting ? app->ui.now : now + app->clock_lead;
}

static void run_pass(App *app) {
    if (app->exporting) {
        draw_box(&app->ui, app->ui.screen, 0, COLOR_BACKGROUND);
    }
    const Command command = app->exporting ? COMMAND_NONE : chrome_show(app);
    dialogs_show(app);
    // Last, so that a new dialog does not take the input that opened it.
    menu_run(app, command);
    director_obey(app);
    ui_end(&app->ui);
}

void app_input(App *app, const Input *input) {
    ui_begin_input(&app->ui, input);
    run_pass(app);
}

static double work_seconds(const App *app) {
    const fr_grid *grid = app->map ? fr_document_grid(app->map->document) : NULL;
    return grid && fr_grid_width(grid) * fr_grid_height(grid) > LARGE_MAP_CELLS ? 0.004 : 0.003;
}

const DrawList *app_frame(App *app) {
    exporting_work(app);
    ui_begin_frame(&app->ui, work_seconds(app));
    run_pass(app);
    return &app->ui.list;
}

// Makes a field hand over what was typed in it, as a click elsewhere would.
static void leave_field(App *app) {
    if (app->ui.edit.id) {
        // A shortcut that nothing is bound to.
        app_input(app, &(Input){INPUT_KEY, .mods = MOD_CTRL});
    }
}

void app_drop(App *app, const char *path) {
    fr_error error;
    leave_field(app);
    if (!app_open(app, path, NULL, &error)) {
        ui_complain(&app->ui, error.text);
    }
}

void app_request_quit(App *app) {
    leave_field(app);
    menu_run(app, COMMAND_QUIT);
}

bool app_set_edits_aside(App *app) {
    leave_field(app);
    return documents_autosave_now(app->documents);
}

bool app_reload_source(App *app) {
    const fr_document *own = app_own_document(app);
    if (!own || !fr_document_source(own) || app->dialogs.count > 0) {
        return false;
    }
    leave_field(app);
    documents_reload(app->documents, false);
    files_sync(app);
    return true;
}

double app_do_chores(App *app) {
    const double now = app->ui.now;
    // Copying a huge map takes several frames, which must not fall in the middle of a drag.
    const double copy_wait = app->ui.active ? INFINITY : documents_autosave(app->documents, now);
    // Files that were picked are copies, which never change.
    const bool watches = !app->host.pick_files && app->dialogs.count == 0 && !app->grouping;
    const double look_wait = watches ? documents_watch(app->documents, now) : INFINITY;
    if (look_wait <= 0) {
        app_reload_source(app);
    }
    return files_tell(app) ? 0 : fmin(copy_wait, look_wait);
}

double app_next_frame(const App *app) {
    return app->ui.wake_in;
}

bool app_has_quit(const App *app) {
    return documents_have_quit(app->documents);
}

void app_title(const App *app, char *title, size_t size) {
    const OpenMap *map = app->map;
    const bool is_named = map && !open_map_is_demo(map);
    snprintf(title, size, "%s%s%s%s - Frontier", map && open_map_unsaved(map) ? "*" : "",
             is_named ? open_map_title(map) : "", is_named ? " - " : "", translate(scene_at(app->scene)->label));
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

const Stage *app_stage(const App *app) {
    return &app->stage;
}

void *app_scene_state(const App *app) {
    return app->slots[app->scene].state;
}
