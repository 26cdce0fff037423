#include "app/autosave.h"

#include "frontier/io.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOTE_PREFIX "autosave-"
#define NOTE_SIZE (17 + FR_NAME_SIZE + PATH_SIZE)
#define QUIET_SECONDS 1.0
#define LONGEST_WAIT 10.0

static void copy_path(const Autosave *autosave, char path[PATH_SIZE + 16]) {
    snprintf(path, PATH_SIZE + 16, "%s.frontier", autosave->note_path);
}

static void finish_writing(Autosave *autosave) {
    if (autosave->writing) {
        pthread_join(autosave->thread, NULL);
        autosave->writing = false;
    }
}

static void *write_clone(void *context) {
    Autosave *autosave = context;
    char path[PATH_SIZE + 16];
    copy_path(autosave, path);
    autosave->failed = !fr_document_save_copy(autosave->clone, path, &autosave->error);
    fr_document_destroy(autosave->clone);
    autosave->finished = true;
    return NULL;
}

static bool write_note(Autosave *autosave, Edits edits, const char *folder) {
    if (!autosave->note_path[0]) {
        autosave->note =
            path_join(autosave->note_path, folder, NOTE_PREFIX "XXXXXX") ? mkstemp(autosave->note_path) : -1;
        if (autosave->note < 0) {
            autosave->note_path[0] = '\0';
            return fail(&autosave->error, "%s: %s", folder, strerror(errno));
        }
        flock(autosave->note, LOCK_EX);
    }
    // The stamp, the name and the path, each ended by a zero byte.
    char text[NOTE_SIZE];
    const char *original = fr_document_path(edits.document);
    const int size = 1 + snprintf(text, sizeof text, "%016" PRIx64 "%c%.*s%c%.*s", edits.stamp, 0, FR_NAME_SIZE - 1,
                                  edits.name, 0, PATH_SIZE - 1, original ? original : "");
    return pwrite(autosave->note, text, (size_t)size, 0) == size ||
           fail(&autosave->error, "%s: %s", folder, strerror(errno));
}

static void start_writing(Autosave *autosave, Edits edits, const char *folder) {
    autosave->current = true;
    autosave->saved_revision = fr_document_revision(edits.document);
    autosave->finished = false;
    autosave->clone = write_note(autosave, edits, folder) ? fr_document_clone(edits.document, &autosave->error) : NULL;
    autosave->failed = !autosave->clone;
    autosave->writing = autosave->clone && pthread_create(&autosave->thread, NULL, write_clone, autosave) == 0;
    if (autosave->clone && !autosave->writing) {
        write_clone(autosave);
    }
}

static bool is_current(const Autosave *autosave, const fr_document *document) {
    return autosave->current && autosave->saved_revision == fr_document_revision(document);
}

double autosave_tend(Autosave *autosave, Edits edits, const char *folder, double now, const char **failure) {
    if (autosave->writing && !autosave->finished) {
        return 0.2;
    }
    finish_writing(autosave);
    if (autosave->failed && !autosave->warned) {
        autosave->warned = true;
        *failure = autosave->error.text;
    }
    if (!fr_document_unsaved(edits.document)) {
        autosave_discard(autosave);
        return INFINITY;
    }
    if (is_current(autosave, edits.document)) {
        return INFINITY;
    }
    if (autosave->seen_revision != fr_document_revision(edits.document) || autosave->waiting_since == 0) {
        autosave->seen_revision = fr_document_revision(edits.document);
        autosave->quiet_since = now;
        autosave->waiting_since = autosave->waiting_since == 0 ? now : autosave->waiting_since;
    }
    const double wait = fmin(autosave->quiet_since + QUIET_SECONDS, autosave->waiting_since + LONGEST_WAIT) - now;
    if (wait > 0) {
        return wait;
    }
    autosave->waiting_since = 0;
    start_writing(autosave, edits, folder);
    return 0.2;
}

bool autosave_now(Autosave *autosave, Edits edits, const char *folder) {
    finish_writing(autosave);
    if (folder && (!is_current(autosave, edits.document) || autosave->failed)) {
        start_writing(autosave, edits, folder);
        finish_writing(autosave);
    }
    return folder && !autosave->failed;
}

void autosave_release(Autosave *autosave) {
    finish_writing(autosave);
    if (autosave->note_path[0]) {
        close(autosave->note);
    }
    autosave->note_path[0] = '\0';
    autosave->current = false;
    autosave->waiting_since = 0;
}

void autosave_discard(Autosave *autosave) {
    finish_writing(autosave);
    if (autosave->note_path[0]) {
        char path[PATH_SIZE + 16];
        copy_path(autosave, path);
        unlink(path);
        unlink(autosave->note_path);
    }
    autosave_release(autosave);
}

static bool claim(Autosave *autosave, const char *folder, const char *note, Orphan *orphan) {
    struct stat status;
    char text[NOTE_SIZE + 3] = "";
    autosave->note = path_join(autosave->note_path, folder, note) ? open(autosave->note_path, O_RDWR) : -1;
    if (autosave->note < 0) {
        autosave->note_path[0] = '\0';
        return false;
    }
    copy_path(autosave, orphan->copy);
    // An empty note is being made by another window at this moment.
    if (flock(autosave->note, LOCK_EX | LOCK_NB) != 0 || read(autosave->note, text, NOTE_SIZE) <= 0) {
        autosave_release(autosave);
        return false;
    }
    if (stat(orphan->copy, &status) != 0) {
        autosave_discard(autosave);
        return false;
    }
    const char *name = text + strlen(text) + 1;
    orphan->stamp = strtoull(text, NULL, 16);
    snprintf(orphan->name, sizeof orphan->name, "%.*s", FR_NAME_SIZE - 1, name);
    snprintf(orphan->original, sizeof orphan->original, "%.*s", PATH_SIZE - 1, name + strlen(name) + 1);
    orphan->written = status.st_mtime;
    return true;
}

bool autosave_claim_orphan(Autosave *autosave, const char *folder, Orphan *orphan) {
    DIR *listing = folder ? opendir(folder) : NULL;
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));) {
        found = strncmp(entry->d_name, NOTE_PREFIX, strlen(NOTE_PREFIX)) == 0 && !strchr(entry->d_name, '.') &&
                claim(autosave, folder, entry->d_name, orphan);
    }
    if (listing) {
        closedir(listing);
    }
    return found;
}
