#include "app/documents/open_map.h"

#include <string.h>

#define UNTITLED "untitled"

#include "os/file.h"

#include <stdlib.h>

OpenMap *open_map_create(fr_document *document, Sorting *sorting, fr_error *error) {
    OpenMap *map = document || sorting ? calloc(1, sizeof *map) : NULL;
    if (map) {
        map->document = document;
        map->sorting = sorting;
    } else if (document || sorting) {
        fr_document_destroy(document);
        sorting_destroy(sorting);
        fr_error_set(error, "out of memory");
    }
    return map;
}

OpenMap *open_map_load(const char *path, const fr_open_options *options, Notice *notice, fr_error *error) {
    const uint64_t stamp = fr_files_stamp(&path, 1);
    OpenMap *map = open_map_create(fr_document_open(path, options, error), NULL, error);
    if (map) {
        map->stamp = stamp;
    }
    if (map && fr_document_source(map->document)) {
        source_open(&map->source, map->document, notice);
    }
    return map;
}

void open_map_destroy(OpenMap *map) {
    if (!map) {
        return;
    }
    if ((open_map_unsaved(map) && !map->edits_given_up) ||
        (sorting_holds_work(map->sorting) && !map->sorting_given_up)) {
        autosave_release(&map->autosave);
    } else {
        autosave_discard(&map->autosave);
    }
    sorting_destroy(map->sorting);
    source_free(&map->source);
    fr_document_destroy(map->pristine);
    fr_document_destroy(map->document);
    free(map);
}

const char *open_map_file(const OpenMap *map) {
    if (!map->document) {
        return fr_import_describe(map->sorting->import)->files[0];
    }
    const fr_map_source *source = fr_document_source(map->document);
    return fr_document_path(map->document) || !source ? fr_document_path(map->document) : source->path;
}

const char *open_map_name(const OpenMap *map) {
    if (open_map_file(map)) {
        return fr_path_name(open_map_file(map));
    }
    return map->demo[0] ? map->demo : UNTITLED;
}

const char *open_map_title(const OpenMap *map) {
    return strcmp(open_map_name(map), UNTITLED) == 0 ? TR("name|untitled") : open_map_name(map);
}

bool open_map_is_demo(const OpenMap *map) {
    return map->demo[0] && !open_map_file(map);
}

static bool is_only_tried_out(const OpenMap *demo) {
    const unsigned trials = FR_DIFFERENT_RULES | FR_DIFFERENT_SETTINGS;
    return (fr_document_differences(demo->document, demo->pristine) & ~trials) == 0 &&
           !(demo->settings_hold_work && demo->settings_hold_work(demo->document));
}

bool open_map_unsaved(const OpenMap *map) {
    return map->document && !map->is_practice && fr_document_unsaved(map->document) &&
           !(open_map_is_demo(map) && is_only_tried_out(map));
}

bool open_map_would_overwrite(const OpenMap *map, const char *path) {
    return fr_file_exists(path) && map->stamp != fr_files_stamp(&path, 1);
}

bool open_map_work(const OpenMap *map, UnsavedWork *work) {
    const Sorting *sorting = sorting_holds_work(map->sorting) ? map->sorting : NULL;
    *work = (UnsavedWork){map->document, sorting, open_map_name(map), map->stamp};
    return sorting || open_map_unsaved(map);
}

void open_map_end_sorting(OpenMap *map) {
    sorting_destroy(map->sorting);
    map->sorting = NULL;
    // The next sorting counts its revisions from the start.
    autosave_outdate(&map->autosave);
}
