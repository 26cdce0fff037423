#include "app/documents/autosave.h"

#include "document/document.h"
#include "os/file.h"
#include "os/folder.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NOTE_PREFIX "autosave-"
#define NOTE_SIZE (17 + FR_NAME_SIZE + FR_PATH_SIZE)
#define QUIET_SECONDS 1.0
#define LONGEST_WAIT 10.0
#define RETRY_SECONDS 5.0
#define WRITING_SECONDS 0.2

static void copy_path(const Autosave *autosave, CopyKind kind, char path[FR_PATH_SIZE]) {
    snprintf(path, FR_PATH_SIZE, "%.*s%s.frontier", FR_PATH_SIZE - 20, autosave->note.path,
             kind == COPY_OF_SORTING ? ".sorting" : "");
}

bool autosave_find_copy(const Autosave *autosave, CopyKind kind, char path[FR_PATH_SIZE]) {
    copy_path(autosave, kind, path);
    return fr_file_exists(path);
}

static void finish_writing(Autosave *autosave) {
    fr_thread_join(autosave->thread);
    autosave->thread = NULL;
}

static void write_copies(void *context) {
    Autosave *autosave = context;
    char path[FR_PATH_SIZE];
    if (autosave->map) {
        autosave->copies[COPY_OF_MAP] = fr_snapshot_assemble(autosave->map, &autosave->error);
        autosave->failed |= !autosave->copies[COPY_OF_MAP];
        free(autosave->map);
        autosave->map = NULL;
    }
    for (CopyKind kind = COPY_OF_MAP; kind < COPY_KINDS && !autosave->failed; kind++) {
        copy_path(autosave, kind, path);
        autosave->failed =
            autosave->copies[kind] && !fr_document_save_copy(autosave->copies[kind], path, &autosave->error);
    }
    // An outdated copy goes only once the one that has taken its work over is safe.
    for (CopyKind kind = COPY_OF_MAP; kind < COPY_KINDS; kind++) {
        if (!autosave->failed && !autosave->copies[kind] && autosave_find_copy(autosave, kind, path)) {
            fr_file_remove(path);
        }
        fr_document_destroy(autosave->copies[kind]);
        autosave->copies[kind] = NULL;
    }
}

// The stamp, the name and the path, each ended by a zero byte.
static bool write_note(Autosave *autosave, UnsavedWork work, const char *folder) {
    char text[NOTE_SIZE];
    const char *original = work.document ? fr_document_path(work.document) : NULL;
    const int size = 1 + snprintf(text, sizeof text, "%016" PRIx64 "%c%.*s%c%.*s", work.stamp, 0, FR_NAME_SIZE - 1,
                                  work.name, 0, FR_PATH_SIZE - 1, original ? original : "");
    const bool held =
        autosave->note.stream || fr_lock_create(&autosave->note, folder, NOTE_PREFIX, "", &autosave->error);
    return (held && fr_lock_write(&autosave->note, text, (size_t)size, &autosave->error)) ||
           FAIL_AT(&autosave->error, "%s", folder);
}

// Never all zeros.
static WorkVersion version_of(UnsavedWork work) {
    return (WorkVersion){work.document ? fr_document_revision(work.document) + 1 : 0,
                         work.sorting ? work.sorting->revision + 1 : 0, work.stamp};
}

static bool same_version(WorkVersion a, WorkVersion b) {
    return a.document == b.document && a.sorting == b.sorting && a.stamp == b.stamp;
}

static Snapshot *snapshot_of(const fr_document *document, fr_error *error) {
    Snapshot *snapshot = malloc(sizeof *snapshot);
    if (snapshot ? fr_snapshot_take(snapshot, document, error) : FAIL_MEMORY(error)) {
        return snapshot;
    }
    free(snapshot);
    return NULL;
}

static void start_writing(Autosave *autosave, UnsavedWork work, const char *folder) {
    fr_document **copies = autosave->copies;
    fr_error *error = &autosave->error;
    autosave->written = version_of(work);
    autosave->due = autosave->deadline = 0;
    autosave->map = work.document ? snapshot_of(work.document, error) : NULL;
    copies[COPY_OF_SORTING] = work.sorting ? fr_import_draft(work.sorting->import, true, error) : NULL;
    autosave->failed = (work.document && !autosave->map) || (work.sorting && !copies[COPY_OF_SORTING]) ||
                       !write_note(autosave, work, folder);
    autosave->thread = fr_thread_start(write_copies, autosave);
}

double autosave_tend(Autosave *autosave, UnsavedWork work, const char *folder, double now, Notice *notice) {
    if (!fr_thread_is_finished(autosave->thread)) {
        return WRITING_SECONDS;
    }
    finish_writing(autosave);
    if (autosave->failed && !autosave->warned) {
        notice_add(notice, true, TR("The autosave failed, so save often: {1}", translate_error(autosave->error.text)));
    }
    autosave->warned = autosave->failed;
    const WorkVersion version = version_of(work);
    if (!autosave->failed && same_version(version, autosave->written)) {
        return INFINITY;
    }
    if (autosave->deadline == 0 || !same_version(version, autosave->seen)) {
        autosave->seen = version;
        autosave->deadline = autosave->deadline == 0 ? now + LONGEST_WAIT : autosave->deadline;
        autosave->due = fmin(now + (autosave->failed ? RETRY_SECONDS : QUIET_SECONDS), autosave->deadline);
    }
    if (now < autosave->due) {
        return autosave->due - now;
    }
    start_writing(autosave, work, folder);
    return WRITING_SECONDS;
}

bool autosave_now(Autosave *autosave, UnsavedWork work, const char *folder) {
    finish_writing(autosave);
    if (folder && (autosave->failed || !same_version(version_of(work), autosave->written))) {
        start_writing(autosave, work, folder);
        finish_writing(autosave);
    }
    return folder && !autosave->failed;
}

void autosave_outdate(Autosave *autosave) {
    autosave->written = (WorkVersion){0};
}

void autosave_release(Autosave *autosave) {
    finish_writing(autosave);
    fr_lock_release(&autosave->note);
    autosave_outdate(autosave);
    autosave->deadline = 0;
    autosave->failed = false;
}

void autosave_discard(Autosave *autosave) {
    finish_writing(autosave);
    for (CopyKind kind = COPY_OF_MAP; autosave->note.stream && kind < COPY_KINDS; kind++) {
        char path[FR_PATH_SIZE];
        copy_path(autosave, kind, path);
        fr_file_remove(path);
    }
    fr_lock_remove(&autosave->note);
    autosave_release(autosave);
}

static bool read_note(Orphan *orphan) {
    char text[NOTE_SIZE + 3] = "";
    // An empty note is being made by another window at this moment.
    if (fr_lock_read(&orphan->autosave.note, text, NOTE_SIZE) == 0) {
        return false;
    }
    const char *name = text + strlen(text) + 1;
    orphan->stamp = strtoull(text, NULL, 16);
    fr_copy_text(orphan->name, sizeof orphan->name, name);
    snprintf(orphan->original, sizeof orphan->original, "%.*s", FR_PATH_SIZE - 1, name + strlen(name) + 1);
    return true;
}

typedef struct OrphanSearch {
    const char *folder;
    Orphans *orphans;
} OrphanSearch;

static bool claim(void *context, FolderEntry entry) {
    const OrphanSearch *search = context;
    Orphan orphan = {0};
    char path[FR_PATH_SIZE];
    if (strncmp(entry.name, NOTE_PREFIX, strlen(NOTE_PREFIX)) != 0 || strchr(entry.name, '.') ||
        !fr_path_join(path, search->folder, entry.name) || !fr_lock_take(&orphan.autosave.note, path)) {
        return true;
    }
    const bool has_copy = autosave_find_copy(&orphan.autosave, COPY_OF_SORTING, path) ||
                          autosave_find_copy(&orphan.autosave, COPY_OF_MAP, path);
    orphan.written = fr_file_info(path).modified;
    const bool has_note = read_note(&orphan);
    if (has_note && !has_copy) {
        autosave_discard(&orphan.autosave);
    } else if (!has_note || !LIST_PUSH(search->orphans, orphan, NULL)) {
        autosave_release(&orphan.autosave);
    }
    return true;
}

void autosave_claim_orphans(const char *folder, Orphans *orphans) {
    if (folder) {
        fr_folder_list(folder, claim, &(OrphanSearch){folder, orphans}, NULL);
    }
}
