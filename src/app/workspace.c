#include "app/workspace.h"

#include "app/paths.h"
#include "assets/assets.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

Sheet *sheet_create(fr_document *document, fr_error *error) {
    Sheet *sheet = document ? calloc(1, sizeof *sheet) : NULL;
    if (sheet) {
        sheet->document = document;
    } else if (document) {
        fr_document_destroy(document);
        fail(error, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    }
    return sheet;
}

void sheet_destroy(Sheet *sheet) {
    if (sheet) {
        autosave_discard(&sheet->autosave);
        watch_clear(&sheet->watch);
        artwork_destroy(sheet->artwork);
        json_decref(sheet->unsorted);
        map_view_free(&sheet->view);
        fr_document_destroy(sheet->document);
        free(sheet);
    }
}

bool kind_is_unsorted(const fr_kind *kind) {
    return kind->role == FR_KIND_TILE && kind->state == FR_KIND_UNKNOWN && kind->cells > 0;
}

void sheet_set_source(Sheet *sheet, Artwork *source, uint64_t stamp) {
    artwork_destroy(sheet->artwork);
    sheet->artwork = NULL;
    sheet->view.artwork = NULL;
    if (!source) {
        return;
    }
    const fr_import_info *info = fr_import_describe(source->import);
    watch_files(&sheet->watch, info->files, info->file_count, stamp);
    sheet->unsorted = sheet->unsorted ? sheet->unsorted : json_object();
    for (int i = 0; i < info->kind_count; i++) {
        if (kind_is_unsorted(&info->kinds[i])) {
            json_object_set_new_nocheck(sheet->unsorted, info->kinds[i].name, json_true());
        }
    }
    if (source->has_pictures && info->has_artwork && artwork_bind(source, sheet->document)) {
        sheet->artwork = source;
    } else {
        artwork_destroy(source);
    }
}

const char *sheet_name(const Sheet *sheet) {
    if (fr_document_path(sheet->document)) {
        return path_name(fr_document_path(sheet->document));
    }
    if (fr_document_source(sheet->document)) {
        return path_name(fr_document_source(sheet->document)->path);
    }
    return sheet->demo ? sheet->demo->name : "untitled";
}

bool sheet_unsaved(const Sheet *sheet) {
    return fr_document_unsaved(sheet->document);
}

Edits sheet_edits(const Sheet *sheet) {
    return (Edits){sheet->document, sheet_name(sheet), sheet->stamp};
}

bool sheet_would_overwrite(const Sheet *sheet, const char *path) {
    return access(path, F_OK) == 0 && !(sheet && sheet->stamp == files_stamp(&path, 1));
}

static fr_document *load_demo(const Demo *demo, fr_error *error) {
    if (demo->make) {
        return demo->make(error);
    }
    char name[128];
    snprintf(name, sizeof name, "maps/%s", demo->name);
    const Asset *asset = asset_find(name);
    if (!asset) {
        fail(error, "there is no demo named %s", demo->name);
        return NULL;
    }
    return fr_document_parse(demo->name, asset->bytes, asset->size, NULL, error);
}

Sheet *workspace_demo(Workspace *workspace, const Demo *demo, fr_error *error) {
    Sheet **link = &workspace->first;
    while (*link && (*link)->demo != demo) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = sheet_create(load_demo(demo, error), error);
        if (*link) {
            (*link)->demo = demo;
            fr_document_forget_history((*link)->document);
        }
    }
    return *link;
}

void workspace_set_own(Workspace *workspace, Sheet *sheet) {
    // The user's map leads the list, so that it is the first to be asked about.
    sheet->next = workspace->own ? workspace->own->next : workspace->first;
    sheet_destroy(workspace->own);
    workspace->first = workspace->own = sheet;
}

void workspace_free(Workspace *workspace) {
    while (workspace->first) {
        Sheet *sheet = workspace->first;
        workspace->first = sheet->next;
        sheet_destroy(sheet);
    }
    workspace->own = NULL;
}
