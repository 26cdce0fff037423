// The app's insides, shared by the files of this folder.
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/app.h"
#include "app/preferences.h"
#include "app/workspace.h"

#define SMALLEST_WIDTH 1024.0F
#define SMALLEST_HEIGHT 640.0F
#define ARTWORK_SETTING "artwork"

typedef struct DialogKind {
    size_t state_size;
    void (*show)(App *app, void *state);
    void (*release)(App *app, void *state); // may be NULL
    void (*work)(App *app, void *state);    // before each frame, outside any pass; may be NULL
    bool (*holds_work)(const void *state);  // that closing it would drop; may be NULL
    bool yields;                            // it holds nothing worth keeping, so a dropped file may replace it
} DialogKind;

typedef struct Dialog {
    const DialogKind *kind;
    void *state;
    bool warned; // that its work would be dropped
} Dialog;

typedef struct SceneSlot {
    void *state;
    const Demo *demo;
    const Sheet *last_sheet;
} SceneSlot;

struct App {
    Ui ui;
    Host host;
    Preferences preferences;
    int width, height;

    Workspace workspace;
    bool shows_own;
    Sheet *sheet; // the one that the scene is attached to, or NULL
    uint64_t grid_generation;
    bool attached;
    fr_document *grouping; // holds an open undo group for the drag under way

    int scene, scene_behind; // the second is where "Back" leads, or -1
    bool own_behind;
    SceneSlot slots[MAX_SCENES];
    Stage stage;
    Brush brush;

    Dialog dialog, closed_dialog;
    bool quitting, has_quit;
    Sheet *incoming;       // opened, and waiting for a word on the unsaved map that it replaces
    double next_look;      // at the source's files
    uint64_t source_stamp; // of the import last read, which a dialog may hold for long
};

// director.c: which scene is shown, on which document.

// Attaches the scene to the right document, if it is not yet.
void director_sync(App *app);
void director_detach(App *app);
void director_switch(App *app, int scene);
// Carries out what the scene asked for during a pass.
void director_obey(App *app);
void director_set_own(App *app, Sheet *sheet);
void director_free(App *app);

// chrome.c: what surrounds every scene.

float chrome_sidebar_width(const App *app);
float chrome_header_width(const App *app);
// After the scene, so that a field being left has handed its text over before a save.
void chrome_show(App *app);

// app.c

// Replaces any open dialog. Returns its zeroed state, or NULL after a message.
void *dialog_open(App *app, const DialogKind *kind);
// The state lives until the end of the pass.
void dialog_close(App *app);
// Closes it at once, as if cancelled. Not for its own use.
void dialog_dismiss(App *app);
// False, with a warning, the first time that a dialog with work in it is to be left.
bool dialog_may_close(App *app);
// The Cancel button at the right of a row, or Esc. Closes the dialog.
bool dialog_cancelled(App *app, Rect *row, const char *label);
// Makes a field hand over what was typed in it, as a click elsewhere would. Runs a pass, so not for use within one.
void app_leave_field(App *app);
// A frame of the scene alone, with nothing hovered, for an export.
const DrawList *app_still(App *app);
void app_set_scale(App *app, float scale);

// documents.c: saving, and what must wait for it.

// The sheet that Save acts on, or NULL.
Sheet *documents_current(const App *app);
void documents_save(App *app, Sheet *sheet);
void documents_save_as(App *app, Sheet *sheet);
// Makes it the user's map, once the one before is saved or given up.
void documents_receive(App *app, Sheet *sheet);
// The same for a document, or NULL, built from an import. It takes the source over unless it fails.
bool documents_receive_import(App *app, fr_document *document, Artwork *source, fr_error *error);
// A .frontier file, with its source's artwork.
Sheet *documents_load(App *app, const char *path, const fr_open_options *options, fr_error *error);
void documents_quit(App *app);
// Forgets a quit or an opening that was waiting.
void documents_call_off(App *app);

// source.c: following an imported file.

// Takes an import that was just read over, and decodes its images. NULL if it is NULL, or when memory runs out.
Artwork *source_take(App *app, fr_import *import);
// Reads the source again. With sort_tiles, the tile panel opens even if nothing is unknown.
void source_reload(App *app, Sheet *sheet, bool sort_tiles);
// Takes the artwork over, and replaces the sheet's map with its import.
void source_apply(App *app, Sheet *sheet, Artwork *source);
// Gives a sheet the source that it was just built from, and makes news of what that left out. Takes the source over.
void source_attach(App *app, Sheet *sheet, Artwork *source);
// Gives a sheet that was just read its source's artwork. Its news says if the source is missing or has changed.
void source_load(App *app, Sheet *sheet);
// Shows the sheet's news, once.
void source_tell(App *app, Sheet *sheet);

#endif
