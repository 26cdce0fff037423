// How a document is shown: its scene, sliders and switches.
#include "document/check.h"
#include "document/document.h"
#include "document/text.h"

#include <math.h>
#include <string.h>

enum { MAX_SETTINGS = 1024 };

static Setting *find_setting(const fr_document *document, const char *name) {
    for (int i = 0; i < document->settings.count; i++) {
        if (strcmp(document->settings.items[i].name, name) == 0) {
            return &document->settings.items[i];
        }
    }
    return NULL;
}

double fr_document_setting(const fr_document *document, const char *name, double fallback) {
    const Setting *setting = find_setting(document, name);
    return setting ? setting->value : fallback;
}

static bool check_setting(const char *name, double value, fr_error *error) {
    return fr_check_name(name, "a setting", error) &&
           (isfinite(value) || FAIL(error, "the setting \"%s\" must be a finite number", name));
}

// Adds it, as 0, if it is new.
static bool ensure_setting(fr_document *document, const char *name, int *index, fr_error *error) {
    const Setting *known = find_setting(document, name);
    *index = known ? (int)(known - document->settings.items) : document->settings.count;
    if (known) {
        return true;
    }
    if (document->settings.count == MAX_SETTINGS) {
        return FAIL(error, "a map has at most %d settings", MAX_SETTINGS);
    }
    Setting setting = {.value = 0};
    fr_copy_text(setting.name, sizeof setting.name, name);
    return LIST_PUSH(&document->settings, setting, error);
}

bool fr_document_set_setting(fr_document *document, const char *name, double value, fr_error *error) {
    int index = 0;
    if (!check_setting(name, value, error) || !ensure_setting(document, name, &index, error)) {
        return false;
    }
    document->settings.items[index].value = value;
    return true;
}

bool fr_document_edit_setting(fr_document *document, const char *name, double value, fr_error *error) {
    int index = 0;
    return check_setting(name, value, error) && ensure_setting(document, name, &index, error) &&
           fr_commit_setting(document, index, value, error);
}

const char *fr_document_scene(const fr_document *document) {
    return document->scene;
}

bool fr_document_set_scene(fr_document *document, const char *name, fr_error *error) {
    if (name[0] != '\0' && !fr_check_name(name, "a scene", error)) {
        return false;
    }
    memmove(document->scene, name, strlen(name) + 1);
    return true;
}
