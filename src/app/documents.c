// Opening, saving and quitting, in such an order that no edit is dropped without a word.
#include "app/dialogs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void proceed(App *app);

Sheet *documents_current(const App *app) {
    return app->sheet ? app->sheet : app->workspace.own;
}

static bool same_file(const fr_document *a, const fr_document *b) {
    return fr_document_path(a) && fr_document_path(b) && strcmp(fr_document_path(a), fr_document_path(b)) == 0;
}

static bool save_to(App *app, Sheet *sheet, const char *path, fr_error *error) {
    // The spare copy goes first, so that the edits survive whatever happens to this save.
    const bool spare =
        sheet_unsaved(sheet) && autosave_now(&sheet->autosave, sheet_edits(sheet), app->host.data_folder);
    fr_error cause;
    if (!fr_document_save(sheet->document, path, &cause)) {
        return fail(error, "Not saved: %s. Your edits are still here%s.", cause.text,
                    spare ? ", and in the autosave" : "");
    }
    sheet->stamp = files_stamp(&path, 1);
    autosave_discard(&sheet->autosave);
    preferences_add_recent(&app->preferences, app->host.data_folder, fr_document_path(sheet->document));
    ui_notify(&app->ui, "Saved %s", sheet_name(sheet));
    // The file that waits to be opened has just been rewritten with what is on screen.
    if (app->incoming && !sheet_unsaved(app->incoming) && same_file(app->incoming->document, sheet->document)) {
        documents_call_off(app);
    }
    if (app->dialog.kind) {
        dialog_close(app);
    }
    proceed(app);
    return true;
}

void documents_save_as(App *app, Sheet *sheet) {
    browser_open(app, (BrowserPlan){"Save the map", ".frontier", sheet, save_to});
}

static void save_in_place(App *app, Sheet *sheet) {
    char path[PATH_SIZE];
    fr_error error;
    snprintf(path, sizeof path, "%s", fr_document_path(sheet->document));
    if (!save_to(app, sheet, path, &error)) {
        documents_call_off(app);
        ui_complain(&app->ui, "%s", error.text);
    }
}

static void answer_changed(App *app, void *subject, int answer) {
    if (answer == 0) {
        documents_save_as(app, subject);
    } else if (answer == 1) {
        save_in_place(app, subject);
    } else {
        documents_call_off(app);
    }
}

void documents_save(App *app, Sheet *sheet) {
    if (!fr_document_path(sheet->document)) {
        documents_save_as(app, sheet);
    } else if (sheet_would_overwrite(sheet, fr_document_path(sheet->document))) {
        Question question = {"The file has changed", .answers = {"Save as…", "Replace it", "Cancel"}, answer_changed,
                             .subject = sheet};
        snprintf(question.text, sizeof question.text,
                 "%s was changed by another window or program. Replacing it drops those changes.", sheet_name(sheet));
        question_open(app, &question);
    } else {
        save_in_place(app, sheet);
    }
}

void documents_call_off(App *app) {
    // A recovered map that is not opened after all stays on offer.
    if (app->incoming) {
        autosave_release(&app->incoming->autosave);
    }
    sheet_destroy(app->incoming);
    app->incoming = NULL;
    app->quitting = false;
    for (Sheet *sheet = app->workspace.first; sheet; sheet = sheet->next) {
        sheet->given_up = false;
    }
}

static void answer_unsaved(App *app, void *subject, int answer) {
    Sheet *sheet = subject;
    if (answer == 0) {
        documents_save(app, sheet);
    } else if (answer == 1) {
        sheet->given_up = true;
        proceed(app);
    } else {
        documents_call_off(app);
    }
}

static void ask_to_save(App *app, Sheet *sheet) {
    Question question = {"Save your edits?", .answers = {"Save", "Don't save", "Cancel"}, answer_unsaved,
                         .subject = sheet};
    const char *name = sheet_name(sheet);
    if (sheet->demo && !fr_document_path(sheet->document)) {
        snprintf(question.text, sizeof question.text,
                 "You changed the %.*s demo. The changes are lost unless you save them as a map.",
                 (int)strcspn(name, "."), name);
    } else {
        snprintf(question.text, sizeof question.text, "%s has edits that are lost unless you save them.", name);
    }
    question_open(app, &question);
}

static void proceed(App *app) {
    for (Sheet *sheet = app->workspace.first; sheet; sheet = sheet->next) {
        const bool at_stake = app->quitting || (app->incoming && sheet == app->workspace.own);
        if (at_stake && sheet_unsaved(sheet) && !sheet->given_up) {
            ask_to_save(app, sheet);
            return;
        }
    }
    app->has_quit = app->quitting;
    if (app->incoming) {
        director_set_own(app, app->incoming);
        source_tell(app, app->incoming);
        app->incoming = NULL;
    }
}

void documents_quit(App *app) {
    if (!app->quitting && dialog_may_close(app)) {
        dialog_dismiss(app);
        documents_call_off(app);
        app->quitting = true;
        proceed(app);
    }
}

void app_request_quit(App *app) {
    app_leave_field(app);
    documents_quit(app);
}

void documents_receive(App *app, Sheet *sheet) {
    dialog_close(app);
    documents_call_off(app);
    app->incoming = sheet;
    proceed(app);
}

void app_adopt(App *app, fr_document *document) {
    fr_error error;
    Sheet *sheet = sheet_create(document, &error);
    if (sheet) {
        documents_receive(app, sheet);
    }
}

Sheet *documents_load(App *app, const char *path, const fr_open_options *options, fr_error *error) {
    const uint64_t stamp = files_stamp(&path, 1);
    Sheet *sheet = sheet_create(fr_document_open(path, options, error), error);
    if (!sheet) {
        return NULL;
    }
    sheet->stamp = stamp;
    if (fr_document_source(sheet->document)) {
        source_load(app, sheet);
    }
    return sheet;
}

bool documents_receive_import(App *app, fr_document *document, Artwork *source, fr_error *error) {
    Sheet *sheet = sheet_create(document, error);
    if (!sheet) {
        return false;
    }
    source_attach(app, sheet, source);
    documents_receive(app, sheet);
    return true;
}

static int count_unsorted(const fr_import *import) {
    const fr_import_info *info = fr_import_describe(import);
    int count = 0;
    for (int i = 0; i < info->kind_count; i++) {
        count += kind_is_unsorted(&info->kinds[i]);
    }
    return count;
}

// Reads it again with the sorting of a saved map that knows some of its tiles: its namesake, or else the user's.
static fr_import *reuse_sorting(App *app, fr_import *plain, const char *path, const fr_open_options *options) {
    char namesake[PATH_SIZE];
    snprintf(namesake, sizeof namesake, "%.*s.frontier", (int)(strrchr(path, '.') - path), path);
    const char *const models[] = {namesake, app->workspace.own ? fr_document_path(app->workspace.own->document) : NULL};
    fr_open_options reusing = options ? *options : (fr_open_options){0};
    for (int i = 0; i < COUNT_OF(models) && !(options && options->rules); i++) {
        reusing.rules = models[i];
        fr_import *import = models[i] ? fr_import_read(path, &reusing, &(fr_error){0}) : NULL;
        if (import && count_unsorted(import) < count_unsorted(plain)) {
            ui_notify(&app->ui, "The sorting, rules and unit types of %s are filled in.", path_name(models[i]));
            fr_import_destroy(plain);
            return import;
        }
        fr_import_destroy(import);
    }
    return plain;
}

static bool open_import(App *app, const char *path, const fr_open_options *options, fr_error *error) {
    fr_import *import = fr_import_read(path, options, error);
    if (!import) {
        return false;
    }
    const bool must_ask = fr_import_describe(import)->undecided > 0;
    Artwork *source = source_take(app, must_ask ? reuse_sorting(app, import, path, options) : import);
    if (!source) {
        return fail(error, "%s: %s", path, fr_status_text(FR_OUT_OF_MEMORY));
    }
    if (must_ask) {
        tile_panel_open(app, source, NULL, options);
    } else if (!documents_receive_import(app, fr_import_build(import, error), source, error)) {
        artwork_destroy(source);
        return false;
    }
    return true;
}

bool app_open(App *app, const char *path, const fr_open_options *options, fr_error *error) {
    if (fr_is_import_path(path)) {
        if (!open_import(app, path, options, error)) {
            return false;
        }
    } else {
        Sheet *sheet = documents_load(app, path, options, error);
        if (!sheet) {
            return false;
        }
        documents_receive(app, sheet);
    }
    char *absolute = realpath(path, NULL);
    if (absolute) {
        preferences_add_recent(&app->preferences, app->host.data_folder, absolute);
    }
    free(absolute);
    return true;
}

void app_drop(App *app, const char *path) {
    fr_error error;
    app_leave_field(app);
    if (app->dialog.kind && !app->dialog.kind->yields) {
        ui_complain(&app->ui, "Finish or cancel this dialog, then drop the file again.");
    } else if (!app_open(app, path, NULL, &error)) {
        ui_complain(&app->ui, "%s", error.text);
    }
}
