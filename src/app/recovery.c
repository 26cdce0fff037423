// Keeps autosaves going, and offers those that a crash left behind.
#include "app/dialogs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOOK_SECONDS 0.4

typedef struct Offer {
    Autosave autosave;
    Orphan orphan;
} Offer;

static void recover(App *app, Offer *offer) {
    fr_error error;
    Sheet *sheet = documents_load(app, offer->orphan.copy, NULL, &error);
    if (!sheet ||
        !fr_document_set_path(sheet->document, offer->orphan.original[0] ? offer->orphan.original : NULL, &error)) {
        ui_complain(&app->ui, "%s", error.text);
        sheet_destroy(sheet);
        autosave_release(&offer->autosave);
        return;
    }
    fr_document_mark_unsaved(sheet->document);
    sheet->stamp = offer->orphan.stamp;
    // The copy stays on the disk until these edits are saved or given up.
    memcpy(sheet->autosave.note_path, offer->autosave.note_path, sizeof sheet->autosave.note_path);
    sheet->autosave.note = offer->autosave.note;
    documents_receive(app, sheet);
    app_offer_recovery(app);
}

static void answer_offer(App *app, void *subject, int answer) {
    Offer *offer = subject;
    if (answer == 0) {
        recover(app, offer);
    } else if (answer == 1) {
        autosave_discard(&offer->autosave);
        app_offer_recovery(app);
    } else {
        autosave_release(&offer->autosave);
    }
    free(offer);
}

void app_offer_recovery(App *app) {
    Offer *offer = app->dialog.kind ? NULL : calloc(1, sizeof *offer);
    if (!offer || !autosave_claim_orphan(&offer->autosave, app->host.data_folder, &offer->orphan)) {
        free(offer);
        return;
    }
    char when[64] = "";
    strftime(when, sizeof when, "%Y-%m-%d at %H:%M", localtime_r(&offer->orphan.written, &(struct tm){0}));
    Question question = {"Recover unsaved edits?", .answers = {"Recover", "Delete them", "Later"}, answer_offer,
                         .subject = offer};
    snprintf(question.text, sizeof question.text,
             "Frontier stopped before your edits to %s were saved. They were last kept on %s.", offer->orphan.name,
             when);
    question_open(app, &question);
}

bool app_set_edits_aside(App *app) {
    bool kept = true;
    app_leave_field(app);
    for (Sheet *sheet = app->workspace.first; sheet; sheet = sheet->next) {
        if (sheet_unsaved(sheet)) {
            kept &= autosave_now(&sheet->autosave, sheet_edits(sheet), app->host.data_folder);
            autosave_release(&sheet->autosave);
        }
    }
    return kept;
}

double app_do_chores(App *app) {
    const double now = app->ui.now;
    double wait = INFINITY;
    // Copying a huge map takes several frames, which must not fall in the middle of a drag.
    for (Sheet *sheet = app->workspace.first; sheet && app->host.data_folder && !app->ui.active; sheet = sheet->next) {
        const char *failure = NULL;
        wait = fmin(wait, autosave_tend(&sheet->autosave, sheet_edits(sheet), app->host.data_folder, now, &failure));
        if (failure) {
            ui_complain(&app->ui, "The autosave failed, so save often: %s", failure);
            wait = 0;
        }
    }
    Sheet *own = app->workspace.own;
    if (!own || !own->watch.count || !fr_document_source(own->document) || app->dialog.kind || app->grouping) {
        return wait;
    }
    if (now >= app->next_look) {
        app->next_look = now + LOOK_SECONDS;
        if (watch_changed(&own->watch)) {
            app_leave_field(app);
            source_reload(app, own, false);
            return 0;
        }
    }
    return fmin(wait, app->next_look - now);
}
