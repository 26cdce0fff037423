// A spare copy of a document's unsaved edits, in the user's data folder.
//
// Beside each copy lies a note that names the document. Its window keeps the note locked, so a note that can be locked
// was left by a crash, however many windows are open.
#ifndef APP_AUTOSAVE_H
#define APP_AUTOSAVE_H

#include "app/paths.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

// Zeroed: there is no copy.
typedef struct Autosave {
    char note_path[PATH_SIZE];
    int note;
    bool current; // the copy holds saved_revision
    uint64_t saved_revision, seen_revision;
    double quiet_since, waiting_since;

    // Writing happens on a thread, since waiting for the disk would drop frames.
    bool writing;
    pthread_t thread;
    atomic_bool finished;
    fr_document *clone;
    fr_error error;
    bool failed, warned;
} Autosave;

// What is copied. stamp is that of the document's file when it was last read or saved.
typedef struct Edits {
    const fr_document *document;
    const char *name;
    uint64_t stamp;
} Edits;

// Keeps the copy in step with the document, a moment after edits stop. Returns the seconds until the next call is due.
// failure is set, once, if a copy could not be written.
double autosave_tend(Autosave *autosave, Edits edits, const char *folder, double now, const char **failure);
// Brings the copy up to date and waits for the disk. False if there is no such copy.
bool autosave_now(Autosave *autosave, Edits edits, const char *folder);
void autosave_discard(Autosave *autosave);
// Lets go of the copy and leaves it for the next start.
void autosave_release(Autosave *autosave);

typedef struct Orphan {
    char name[FR_NAME_SIZE], original[PATH_SIZE], copy[PATH_SIZE + 16];
    uint64_t stamp;
    time_t written;
} Orphan;

// Takes over a copy that no window holds. False if there is none.
bool autosave_claim_orphan(Autosave *autosave, const char *folder, Orphan *orphan);

#endif
