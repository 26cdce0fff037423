// Follows an imported map's file, and asks before that would drop anything.
#include "app/dialogs.h"
#include "ui/hash.h"
#include "views/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

Artwork *source_take(App *app, fr_import *import) {
    if (!import) {
        return NULL;
    }
    const fr_import_info *info = fr_import_describe(import);
    app->source_stamp = files_stamp(info->files, info->file_count);
    return artwork_create(import, app->host.load_image);
}

static void add_news(Sheet *sheet, bool bad, const char *opening, const char *rest) {
    const size_t length = strlen(sheet->news);
    snprintf(sheet->news + length, sizeof sheet->news - length, "%s%c%s%s.", length ? "\n" : "",
             toupper((unsigned char)opening[0]), opening + 1, rest);
    sheet->bad_news |= bad;
}

void source_tell(App *app, Sheet *sheet) {
    if (sheet->bad_news) {
        ui_complain(&app->ui, "%s", sheet->news);
    } else if (sheet->news[0]) {
        ui_notify(&app->ui, "%s", sheet->news);
    }
    sheet->news[0] = '\0';
    sheet->bad_news = false;
}

static uint64_t hash_notes(const fr_import_info *info) {
    uint64_t hash = HASH_SEED;
    for (int i = 0; i < info->note_count; i++) {
        hash = hash_bytes(hash, info->notes[i], strlen(info->notes[i]));
    }
    return hash;
}

void source_attach(App *app, Sheet *sheet, Artwork *source) {
    const fr_import_info *info = fr_import_describe(source->import);
    if (source->problem.text[0]) {
        add_news(sheet, true, "Artwork is missing: ", source->problem.text);
    }
    const uint64_t notes = hash_notes(info);
    for (int i = 0; i < info->note_count && notes != sheet->notes; i++) {
        add_news(sheet, false, info->notes[i], "");
    }
    sheet->notes = notes;
    sheet_set_source(sheet, source, app->source_stamp);
}

static bool is_newer(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_mtime > second.st_mtime;
}

// On a painted map, a difference says nothing about the source.
static bool has_diverged(const fr_import *import, const fr_document *document) {
    const fr_import_info *info = fr_import_describe(import);
    const fr_grid *grid = fr_document_grid(document);
    if (fr_document_painted(document)) {
        return false;
    }
    bool same = info->undecided == 0 && info->width == fr_grid_width(grid) && info->height == fr_grid_height(grid);
    // It starts from the document's terrains, so their indices agree.
    fr_document *fresh = same ? fr_import_build(import, &(fr_error){0}) : NULL;
    for (int y = 0; fresh && same && y < info->height; y++) {
        same = memcmp(fr_grid_row(fr_document_grid(fresh), y), fr_grid_row(grid, y),
                      (size_t)info->width * sizeof(uint16_t)) == 0;
    }
    fr_document_destroy(fresh);
    return !same;
}

// A saved map is whole without its source, which only adds the artwork and live reloading.
void source_load(App *app, Sheet *sheet) {
    const char *path = fr_document_source(sheet->document)->path;
    fr_error cause;
    fail(&cause, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    watch_files(&sheet->watch, &path, 1, files_stamp(&path, 1));
    Artwork *source = source_take(app, fr_import_read_source(sheet->document, &cause));
    if (!source) {
        add_news(sheet, true, "The map is whole, but its source cannot be read: ", cause.text);
        return;
    }
    const bool changed =
        is_newer(path, fr_document_path(sheet->document)) || has_diverged(source->import, sheet->document);
    if (changed) {
        add_news(sheet, true, "This map may be behind its source. Edit map → Import again follows ", path_name(path));
    }
    sheet->notes = hash_notes(fr_import_describe(source->import));
    source_attach(app, sheet, source);
    // Any of them may be new.
    if (changed) {
        json_object_clear(sheet->unsorted);
    }
}

static void replace_map(App *app, Sheet *sheet, Artwork *source) {
    fr_error error;
    if (!fr_document_reimport(sheet->document, source->import, &error)) {
        ui_complain(&app->ui, "The map is unchanged: %s", error.text);
        artwork_destroy(source);
        return;
    }
    add_news(sheet, false, "The map follows its source. Undo takes that back", "");
    source_attach(app, sheet, source);
    source_tell(app, sheet);
}

static void answer_losses(App *app, void *subject, int answer) {
    if (answer == 1) {
        replace_map(app, app->workspace.own, subject);
    } else {
        artwork_destroy(subject);
    }
}

void source_apply(App *app, Sheet *sheet, Artwork *source) {
    const bool painted = fr_document_painted(sheet->document);
    const int dropped = fr_import_dropped_units(source->import, sheet->document);
    if (!painted && dropped == 0) {
        dialog_close(app);
        replace_map(app, sheet, source);
        return;
    }
    // Enter and Esc both keep the user's work: this question can arrive in the middle of their typing.
    Question question = {"Import the map again?", .answers = {"Keep my map", "Import again"}, answer_losses, source,
                         .cautious = true};
    char units[96] = "";
    if (dropped) {
        snprintf(units, sizeof units, "%s%d %s that could no longer stand where placed", painted ? ", and " : "",
                 dropped, plural((uint64_t)dropped, "unit", "units"));
    }
    snprintf(question.text, sizeof question.text,
             "Following %.200s would drop %s%s. Undo can bring that back, and Edit map can import it later.",
             path_name(fr_document_source(sheet->document)->path), painted ? "what you painted here" : "", units);
    question_open(app, &question);
}

static const char *new_unsorted_kind(const Sheet *sheet, const fr_import_info *info) {
    for (int i = 0; i < info->kind_count; i++) {
        if (kind_is_unsorted(&info->kinds[i]) && !json_object_get(sheet->unsorted, info->kinds[i].name)) {
            return info->kinds[i].name;
        }
    }
    return NULL;
}

void source_reload(App *app, Sheet *sheet, bool sort_tiles) {
    fr_error error;
    fr_import *import = fr_import_read_source(sheet->document, &error);
    Artwork *source = source_take(app, import);
    if (!source) {
        ui_complain(&app->ui, "The map is unchanged, since its source cannot be read: %s",
                    import ? fr_status_text(FR_OUT_OF_MEMORY) : error.text);
    } else if (sort_tiles || fr_import_describe(import)->undecided > 0) {
        tile_panel_open(app, source, sheet, NULL);
    } else if (new_unsorted_kind(sheet, fr_import_describe(import))) {
        ui_notify(&app->ui, "New tiles, such as \"%s\", count as the rest unless you sort them before you apply.",
                  new_unsorted_kind(sheet, fr_import_describe(import)));
        tile_panel_open(app, source, sheet, NULL);
    } else {
        source_apply(app, sheet, source);
    }
}
