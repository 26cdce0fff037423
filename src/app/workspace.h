// The open documents: the user's map, and each demo that has been shown.
#ifndef APP_WORKSPACE_H
#define APP_WORKSPACE_H

#include "app/autosave.h"
#include "app/watch.h"
#include "scenes/scene.h"
#include "views/artwork.h"

#include <jansson.h>

// A document with all that the window keeps about it.
typedef struct Sheet {
    struct Sheet *next;
    fr_document *document;
    const Demo *demo; // NULL for the user's
    uint64_t stamp;   // of its file, when that was last read or saved
    MapView view;
    Artwork *artwork;
    Watch watch;
    json_t *unsorted;                          // the set of kinds that the user has seen left to "the rest"
    uint64_t notes;                            // a hash of what its import last left out
    char news[sizeof(((Ui *)0)->notice.text)]; // to be told once it is on screen
    bool bad_news;
    Autosave autosave;
    bool given_up; // the user chose not to save it, for the quit or the opening under way
} Sheet;

typedef struct Workspace {
    Sheet *first; // all of them
    Sheet *own;
} Workspace;

// Takes the document over. NULL, with the document destroyed, when memory runs out; also if document is NULL.
Sheet *sheet_create(fr_document *document, fr_error *error);
// Also deletes its autosave. NULL is allowed.
void sheet_destroy(Sheet *sheet);
// Takes the import that the document came from, for its artwork and its files, which had that stamp.
void sheet_set_source(Sheet *sheet, Artwork *source, uint64_t stamp);
// Whether the map holds tiles of this kind, and nothing but "the rest" says what they are.
bool kind_is_unsorted(const fr_kind *kind);
// Its file's name, or else its source's or its demo's.
const char *sheet_name(const Sheet *sheet);
bool sheet_unsaved(const Sheet *sheet);
Edits sheet_edits(const Sheet *sheet);
// Whether saving it there would replace a file that it was not read from or saved to, or that has changed since.
// sheet may be NULL.
bool sheet_would_overwrite(const Sheet *sheet, const char *path);

// Loads it the first time.
Sheet *workspace_demo(Workspace *workspace, const Demo *demo, fr_error *error);
// Destroys the one before.
void workspace_set_own(Workspace *workspace, Sheet *sheet);
void workspace_free(Workspace *workspace);

#endif
