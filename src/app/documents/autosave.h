// Spare copies of unsaved work, in the user's data folder: of a map, of a sorting of tiles, or of both.
//
// Beside them lies a note that names the map. Its window keeps the note locked, so a note that can be locked was left
// by a window that is gone, however many are open.
#ifndef APP_DOCUMENTS_AUTOSAVE_H
#define APP_DOCUMENTS_AUTOSAVE_H

#include "app/documents/notice.h"
#include "app/documents/sorting.h"
#include "os/lock.h"
#include "os/thread.h"

// What is copied. One of the first two may be NULL.
typedef struct UnsavedWork {
    const fr_document *document;
    const Sorting *sorting;
    const char *name;
    uint64_t stamp; // of the document's file, when that was last read or saved
} UnsavedWork;

// Tells one state of the work from another.
typedef struct WorkVersion {
    uint64_t document, sorting, stamp;
} WorkVersion;

typedef enum CopyKind { COPY_OF_MAP, COPY_OF_SORTING, COPY_KINDS } CopyKind;

// Zeroed: there is no copy.
typedef struct Autosave {
    LockedFile note;
    WorkVersion written, seen;
    double due, deadline; // for the next copy: when edits have paused, and at the latest; 0 if none waits

    // Writing happens on a thread, since waiting for the disk would drop frames.
    Thread *thread;
    struct Snapshot *map; // which the thread makes its copy of
    fr_document *copies[COPY_KINDS];
    fr_error error;
    bool failed, warned;
} Autosave;

// Keeps the copies in step with the work, a moment after edits stop, and tries again after a failure. Returns the
// seconds until the next call is due.
double autosave_tend(Autosave *autosave, UnsavedWork work, const char *folder, double now, Notice *notice);
// Brings the copies up to date and waits for the disk. False if there are no such copies. folder may be NULL.
bool autosave_now(Autosave *autosave, UnsavedWork work, const char *folder);
// Takes the copies for outdated, whatever the work's version.
void autosave_outdate(Autosave *autosave);
void autosave_discard(Autosave *autosave);
// Lets go of the copies and leaves them for the next start.
void autosave_release(Autosave *autosave);

// Copies that no window held.
typedef struct Orphan {
    Autosave autosave;
    char name[FR_NAME_SIZE], original[FR_PATH_SIZE]; // the second is "" if the map had no file
    uint64_t stamp;
    int64_t written;
} Orphan;

typedef LIST(Orphan) Orphans;

// Takes hold of them all.
void autosave_claim_orphans(const char *folder, Orphans *orphans);
// False if there is no copy of that kind.
bool autosave_find_copy(const Autosave *autosave, CopyKind kind, char path[FR_PATH_SIZE]);

#endif
