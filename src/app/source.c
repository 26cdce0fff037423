// Follows an imported map's file, and asks before that would drop anything.
#include "app/dialogs.h"
#include "views/words.h"

#include <stdio.h>

Artwork *source_take(App *app, fr_import *import) {
    if (!import) {
        return NULL;
    }
    const fr_import_info *info = fr_import_describe(import);
    app->source_stamp = files_stamp(info->files, info->file_count);
    return artwork_create(import, app->host.load_image);
}

void source_report(App *app, const Artwork *source, const char *opening) {
    const fr_import_info *info = fr_import_describe(source->import);
    char text[sizeof app->ui.notice.text];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", opening);
    for (int i = 0; i < info->note_count && length < sizeof text; i++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", length ? "\n" : "", info->notes[i]);
    }
    if (source->problem.text[0] && length < sizeof text) {
        snprintf(text + length, sizeof text - length, "%sArtwork is missing: %.400s", length ? "\n" : "",
                 source->problem.text);
    }
    if (text[0]) {
        ui_notify(&app->ui, "%s", text);
    }
}

static void replace_map(App *app, Sheet *sheet, Artwork *source) {
    fr_error error;
    if (!fr_document_reimport(sheet->document, source->import, &error)) {
        ui_complain(&app->ui, "The map is unchanged: %s", error.text);
        artwork_destroy(source);
        return;
    }
    source_report(app, source, "The map follows its source. Undo takes that back.");
    sheet_set_source(sheet, source, app->source_stamp);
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
    Question question = {"Import the map again?", .answers = {"Keep my map", "Import again", "Cancel"}, answer_losses,
                         source};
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

void source_reload(App *app, Sheet *sheet, bool sort_tiles) {
    fr_error error;
    fr_import *import = fr_import_read_source(sheet->document, &error);
    Artwork *source = source_take(app, import);
    if (!source) {
        ui_complain(&app->ui, "The map is unchanged, since its source cannot be read: %s",
                    import ? fr_status_text(FR_OUT_OF_MEMORY) : error.text);
    } else if (sort_tiles || fr_import_describe(import)->undecided > 0) {
        tile_panel_open(app, source, sheet, NULL);
    } else {
        source_apply(app, sheet, source);
    }
}
