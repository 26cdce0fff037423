#include "app/dialogs.h"

#include <stdlib.h>
#include <string.h>

void director_detach(App *app) {
    const Scene *scene = scene_at(app->scene);
    if (app->grouping) {
        fr_document_end(app->grouping);
        app->grouping = NULL;
    }
    if (app->attached && scene->detach) {
        scene->detach(app->slots[app->scene].state);
    }
    if (app->sheet) {
        app->sheet->view.gesture = (Gesture){0};
        app->sheet->view.hovering = app->sheet->view.inspecting = false;
    }
    app->attached = false;
    app->sheet = NULL;
    app->stage.document = NULL;
    app->stage.grid = NULL;
    app->stage.map = NULL;
    app->stage.demo = NULL;
}

static void attach(App *app, Sheet *sheet) {
    const Scene *scene = scene_at(app->scene);
    SceneSlot *slot = &app->slots[app->scene];
    director_detach(app);
    app->attached = true;
    app->sheet = sheet;
    if (sheet) {
        app->grid_generation = fr_document_grid_generation(sheet->document);
        app->stage.document = sheet->document;
        app->stage.grid = fr_document_grid(sheet->document);
        app->stage.map = &sheet->view;
        app->stage.demo = sheet->demo;
        fr_document_set_scene(sheet->document, scene->name, &(fr_error){0});
    }
    if (scene->attach) {
        scene->attach(slot->state, &app->stage, sheet != slot->last_sheet);
    }
    slot->last_sheet = sheet;
}

void director_sync(App *app) {
    const Demo *demo = app->slots[app->scene].demo;
    Sheet *sheet = NULL;
    if (demo) {
        fr_error error;
        sheet = app->shows_own ? app->workspace.own : workspace_demo(&app->workspace, demo, &error);
        if (!sheet) {
            director_detach(app);
            ui_complain(&app->ui, "%s", error.text);
            return;
        }
        const bool pictured =
            fr_document_source(sheet->document) && fr_document_setting(sheet->document, ARTWORK_SETTING, 1) != 0;
        sheet->view.artwork = pictured ? sheet->artwork : NULL;
    }
    if (!app->attached || sheet != app->sheet ||
        (sheet && fr_document_grid_generation(sheet->document) != app->grid_generation)) {
        attach(app, sheet);
    }
}

void director_switch(App *app, int scene) {
    if (scene != app->scene) {
        director_detach(app);
        app->scene = scene;
        app->scene_behind = -1;
        app->stage.task[0] = '\0';
    }
}

bool app_show(App *app, const char *scene_name, const char *preset_name) {
    const int index = scene_find(scene_name);
    const Preset *preset = index >= 0 && preset_name ? scene_preset(scene_at(index), preset_name) : NULL;
    if (index < 0 || (preset_name && !preset)) {
        return false;
    }
    director_switch(app, index);
    if (preset) {
        app->stage.task[0] = '\0';
    }
    if (preset && scene_at(index)->demo) {
        app->slots[index].demo = preset->demo ? preset->demo : scene_at(index)->demo;
        app->shows_own = false;
    }
    director_sync(app);
    if (preset && app->sheet) {
        map_view_fit(&app->sheet->view);
    }
    if (preset && preset->apply && app->attached) {
        preset->apply(app->slots[index].state, &app->stage);
    }
    return true;
}

static void answer_fresh_demo(App *app, void *subject, int answer) {
    const Preset *preset = subject;
    if (answer != 0 || !app->sheet || !app->sheet->demo) {
        return;
    }
    while (fr_document_undo(app->sheet->document)) {
    }
    director_sync(app);
    if (preset && preset->apply) {
        preset->apply(app->slots[app->scene].state, &app->stage);
    }
}

static void set_task(App *app, const Preset *preset) {
    memcpy(app->stage.task, app->stage.next_task, sizeof app->stage.task);
    if (app->sheet && app->sheet->demo && fr_document_can_undo(app->sheet->document)) {
        question_open(app, &(Question){"Start from a fresh demo?",
                                       "You have edited this demo, so it may no longer show what the text describes. "
                                       "Redo can bring your edits back, until you make new ones.",
                                       {"Undo my edits", "Keep them"},
                                       answer_fresh_demo,
                                       .subject = (void *)preset});
    }
}

void director_obey(App *app) {
    Stage *stage = &app->stage;
    const char *scene = stage->next_scene;
    const int from = app->scene;
    const bool was_own = app->shows_own;
    stage->next_scene = NULL;
    if (!scene) {
        return;
    }
    if (scene_find(scene) != from) {
        app->ui.notice.text[0] = '\0';
    }
    if (!app_show(app, scene, stage->next_preset)) {
        ui_complain(&app->ui, "There is no scene \"%s\" with that preset.", scene);
    } else if (stage->way_back && from != app->scene) {
        app->scene_behind = from;
        app->own_behind = was_own;
    }
    if (stage->next_task[0]) {
        set_task(app, stage->next_preset ? scene_preset(scene_at(app->scene), stage->next_preset) : NULL);
    }
    ui_wake_in(&app->ui, 0);
}

void director_set_own(App *app, Sheet *sheet) {
    const int saved_scene = scene_find(fr_document_scene(sheet->document));
    director_detach(app);
    for (int i = 0; scene_at(i); i++) {
        app->slots[i].last_sheet = app->slots[i].last_sheet == app->workspace.own ? NULL : app->slots[i].last_sheet;
    }
    workspace_set_own(&app->workspace, sheet);
    app->shows_own = true;
    director_switch(app, saved_scene >= 0 ? saved_scene : app->scene);
    director_switch(app, scene_at(app->scene)->demo ? app->scene : 0);
    director_sync(app);
}

void director_free(App *app) {
    director_detach(app);
    for (int i = 0; scene_at(i) && app->slots[i].state; i++) {
        if (scene_at(i)->stop) {
            scene_at(i)->stop(app->slots[i].state);
        }
        free(app->slots[i].state);
    }
}
