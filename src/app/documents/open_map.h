// A map that the window holds, with all the work on it that is not yet in a file.
#ifndef APP_DOCUMENTS_OPEN_MAP_H
#define APP_DOCUMENTS_OPEN_MAP_H

#include "app/documents/autosave.h"
#include "app/documents/source.h"
#include "frontier/io.h"

// Whether a document's settings hold what the user placed by hand, and not only sliders and switches.
typedef bool SettingsTest(const fr_document *document);

typedef struct OpenMap {
    struct OpenMap *next;
    uint64_t id;           // no other map of this window has had it
    fr_document *document; // NULL while a new import is being sorted
    uint64_t stamp;        // of its file, when that was last read or saved
    FollowedSource source;
    Sorting *sorting; // of its source's tiles, while that is under way; else NULL
    Autosave autosave;

    char demo[FR_NAME_SIZE];          // "" for the user's
    fr_document *pristine;            // the demo as it ships
    SettingsTest *settings_hold_work; // of a demo; may be NULL
    bool is_practice;                 // a lesson's copy of the demo, whose edits are not kept

    // The user chose to drop these, for the quit or the opening under way.
    bool edits_given_up, sorting_given_up;
} OpenMap;

// Takes over the document or the sorting, one of which is given. NULL if both are NULL, or when memory runs out.
OpenMap *open_map_create(fr_document *document, Sorting *sorting, fr_error *error);
// A .frontier file, with its source.
OpenMap *open_map_load(const char *path, const fr_open_options *options, Notice *notice, fr_error *error);
// Its autosave stays on the disk if it holds work that was not given up. NULL is allowed.
void open_map_destroy(OpenMap *map);

// Its file's name, or else its source's or its demo's.
const char *open_map_name(const OpenMap *map);
// The same, with "untitled" in the user's language.
const char *open_map_title(const OpenMap *map);
// Its file, or else its source; NULL if it has neither.
const char *open_map_file(const OpenMap *map);
// A demo that the user has not saved as a map of their own.
bool open_map_is_demo(const OpenMap *map);
// Trying other rules on a demo does not count, nor does practice.
bool open_map_unsaved(const OpenMap *map);
// Whether saving there would replace a file that it was not read from or saved to, or that has changed since.
bool open_map_would_overwrite(const OpenMap *map, const char *path);

// False if all of it is in a file.
bool open_map_work(const OpenMap *map, UnsavedWork *work);
void open_map_end_sorting(OpenMap *map);

#endif
