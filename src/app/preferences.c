#include "app/preferences.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#define FILE_NAME "preferences.json"

void preferences_load(Preferences *preferences, const char *folder) {
    char path[PATH_SIZE];
    json_t *root = folder && path_join(path, folder, FILE_NAME) ? json_load_file(path, 0, NULL) : NULL;
    const json_t *scale = json_object_get(root, "scale");
    if (root || preferences->scale == 0) {
        preferences->scale = json_is_number(scale) ? clamped((float)json_number_value(scale), 0.5F, 4) : 1;
        preferences->recent_count = 0;
    }
    const json_t *recent = json_object_get(root, "recent");
    for (size_t i = 0; i < json_array_size(recent) && preferences->recent_count < MAX_RECENT; i++) {
        const char *file = json_string_value(json_array_get(recent, i));
        if (file) {
            snprintf(preferences->recent[preferences->recent_count++], PATH_SIZE, "%s", file);
        }
    }
    json_decref(root);
}

static void save(const Preferences *preferences, const char *folder) {
    json_t *recent = json_array();
    for (int i = 0; i < preferences->recent_count; i++) {
        json_array_append_new(recent, json_string(preferences->recent[i]));
    }
    json_t *root = json_pack("{s:f, s:o}", "scale", (double)preferences->scale, "recent", recent);
    char path[PATH_SIZE];
    if (folder && path_join(path, folder, FILE_NAME)) {
        json_dump_file(root, path, JSON_INDENT(2));
    }
    json_decref(root);
}

void preferences_add_recent(Preferences *preferences, const char *folder, const char *path) {
    preferences_load(preferences, folder);
    int older = 0;
    while (older < preferences->recent_count && older < MAX_RECENT - 1 &&
           strcmp(preferences->recent[older], path) != 0) {
        older++;
    }
    preferences->recent_count += older == preferences->recent_count;
    memmove(preferences->recent[1], preferences->recent[0], (size_t)older * PATH_SIZE);
    snprintf(preferences->recent[0], PATH_SIZE, "%s", path);
    save(preferences, folder);
}

void preferences_set_scale(Preferences *preferences, const char *folder, float scale) {
    preferences_load(preferences, folder);
    preferences->scale = scale;
    save(preferences, folder);
}
