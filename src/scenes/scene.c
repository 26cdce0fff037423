#include "scenes/scene.h"

#include "scenes/groups.h"

#include <string.h>

const SceneGroup *scene_group(int index) {
    static const SceneGroup *const groups[] = {&search_scenes, &tactics_scenes, &practice_scenes};
    return index < COUNT_OF(groups) ? groups[index] : NULL;
}

const Scene *scene_at(int index) {
    for (int i = 0; scene_group(i); i++) {
        if (index < scene_group(i)->count) {
            return scene_group(i)->scenes[index];
        }
        index -= scene_group(i)->count;
    }
    return NULL;
}

int scene_find(const char *name) {
    for (int i = 0; scene_at(i); i++) {
        if (strcmp(scene_at(i)->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

const Preset *scene_preset(const Scene *scene, const char *name) {
    for (int i = 0; i < scene->preset_count; i++) {
        if (strcmp(scene->presets[i].name, name) == 0) {
            return &scene->presets[i];
        }
    }
    return NULL;
}

bool scenes_have_placed_cells(const fr_document *document) {
    bool found = false;
    for (int i = 0; scene_at(i); i++) {
        found |= scene_at(i)->has_placed_cells && scene_at(i)->has_placed_cells(document);
    }
    return found;
}

bool scene_keep_stand_ins(const Scene *scene, const void *state, const Stage *stage, fr_document *document,
                          fr_error *error) {
    Stage saved = *stage;
    saved.document = document;
    saved.grid = fr_document_grid(document);
    fr_document_begin(document);
    const bool kept = !scene->keep_stand_ins || scene->keep_stand_ins(state, &saved, error);
    fr_document_end(document);
    return kept;
}
