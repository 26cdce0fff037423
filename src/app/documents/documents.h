// The window's maps, and all that can happen to them: open, import, sort, save, reload, autosave and recover.
//
// Nothing here draws. The window calls in with what the user did, then reads back what waits for them: a sorting of
// tiles, a name to save under, a question, or several of these, in that order from the bottom up. Work is held here and
// never in a dialog, and it is dropped only by ANSWER_DROP to a question that names it.
#ifndef APP_DOCUMENTS_DOCUMENTS_H
#define APP_DOCUMENTS_DOCUMENTS_H

#include "app/documents/open_map.h"
#include "app/documents/questions.h"

typedef struct Documents Documents;

typedef struct DocumentsHost {
    const char *data_folder; // for autosaves; NULL keeps none
    void *context;
    // NULL, with the cause, if there is no demo of that name.
    fr_document *(*load_demo)(void *context, const char *name, fr_error *error);
    // These may be NULL.
    void (*before_save)(void *context, OpenMap *map);
    void (*after_save)(void *context, OpenMap *map);
    SettingsTest *settings_hold_work;
} DocumentsHost;

// NULL when memory runs out.
Documents *documents_create(DocumentsHost host);
// Autosaves of work that was not given up stay on the disk. NULL is allowed.
void documents_destroy(Documents *documents);

// The maps. Any later call that is not const may destroy them.

// The user's, or NULL.
OpenMap *documents_own(const Documents *documents);
// NULL if that map is gone.
OpenMap *documents_find(const Documents *documents, uint64_t id);
// Loads it the first time.
OpenMap *documents_demo(Documents *documents, const char *name, fr_error *error);
// A copy of a demo for one step of a lesson. It lasts until another is asked for, or the practice ends.
OpenMap *documents_practice(Documents *documents, const char *name, fr_error *error);
void documents_end_practice(Documents *documents);
// Refuses a path that is, under any name, a file from which an open map is built.
bool documents_check_output(const Documents *documents, const char *path, fr_error *error);

// What waits for the user. Each is NULL if nothing does.

OpenMap *documents_being_sorted(const Documents *documents);
OpenMap *documents_being_named(const Documents *documents);
const Question *documents_question(const Documents *documents);
bool documents_are_waiting(const Documents *documents);
bool documents_have_quit(const Documents *documents);
// These two report each thing once: a map that has just been opened or recovered, and what there is to tell.
OpenMap *documents_take_arrival(Documents *documents);
Notice documents_take_notice(Documents *documents);

// Commands, for when nothing waits.

// Makes a file the user's map, once its tiles are sorted and the map before is saved or given up. A file that fails to
// open leaves everything as it was. options may be NULL.
bool documents_open(Documents *documents, const char *path, const fr_open_options *options, fr_error *error);
// The same for a document, which it takes over.
void documents_adopt(Documents *documents, fr_document *document);
void documents_save(Documents *documents, OpenMap *map);
void documents_save_as(Documents *documents, OpenMap *map);
// Reads the source of the user's map again. Its tiles are sorted first if some are new, or if that is asked for.
void documents_reload(Documents *documents, bool sort_tiles);

// Commands for any time.

void documents_quit(Documents *documents);
// Asks about each copy that a window left unsaved: the user's maps first, then the demos.
void documents_offer_recovery(Documents *documents);

// Replies to what waits. Tiles are sorted through sorting.h.

void documents_answer(Documents *documents, Answer answer);
// False if the map was not saved there, and still needs a name.
bool documents_give_name(Documents *documents, const char *path, fr_error *error);
void documents_cancel_naming(Documents *documents);
// An fr_tiling and the members of fr_rules for the new import being sorted, or -1 to keep its own.
void documents_override_rules(Documents *documents, int tiling, int diagonal, int corners, int reach);
void documents_choose_part(Documents *documents, const char *level, const char *layer);
// Once every cell has a terrain.
void documents_finish_sorting(Documents *documents);
void documents_cancel_sorting(Documents *documents);

// Chores.

// Keeps the autosaves in step. Returns the seconds until the next call is due.
double documents_autosave(Documents *documents, double now);
// Brings them up to date at once, for an end at which nobody can be asked. False if some work has no copy.
bool documents_autosave_now(Documents *documents);
// Looks at the source of the user's map a few times a second. Returns the seconds until the next look, or 0 if it has
// been saved, and documents_reload() should follow.
double documents_watch(Documents *documents, double now);

#endif
