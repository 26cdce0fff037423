// Finding a map among those that are open.
#include "app/documents/state.h"

#include <string.h>

OpenMap *documents_own(const Documents *documents) {
    return documents->maps && !documents->maps->demo[0] ? documents->maps : NULL;
}

OpenMap *documents_find(const Documents *documents, uint64_t id) {
    OpenMap *map = documents->maps;
    while (map && map->id != id) {
        map = map->next;
    }
    return !map && documents->practice && documents->practice->id == id ? documents->practice : map;
}

static OpenMap *load_demo(Documents *documents, const char *name, fr_error *error) {
    fr_document *pristine = documents->host.load_demo(documents->host.context, name, error);
    OpenMap *map = pristine ? open_map_create(fr_document_clone(pristine, error), NULL, error) : NULL;
    if (!map) {
        fr_document_destroy(pristine);
        return NULL;
    }
    map->id = ++documents->last_id;
    map->pristine = pristine;
    map->settings_hold_work = documents->host.settings_hold_work;
    fr_copy_text(map->demo, sizeof map->demo, name);
    return map;
}

OpenMap *documents_demo(Documents *documents, const char *name, fr_error *error) {
    OpenMap **link = &documents->maps;
    while (*link && (!(*link)->demo[0] || strcmp((*link)->demo, name) != 0)) {
        link = &(*link)->next;
    }
    *link = *link ? *link : load_demo(documents, name, error);
    return *link;
}

void documents_end_practice(Documents *documents) {
    open_map_destroy(documents->practice);
    documents->practice = NULL;
}

OpenMap *documents_practice(Documents *documents, const char *name, fr_error *error) {
    if (!documents->practice || strcmp(documents->practice->demo, name) != 0) {
        documents_end_practice(documents);
        documents->practice = load_demo(documents, name, error);
    }
    if (documents->practice) {
        documents->practice->is_practice = true;
    }
    return documents->practice;
}
