// The dialogs, one file each. These calls open them.
#ifndef APP_DIALOGS_H
#define APP_DIALOGS_H

#include "app/state.h"

void help_open(App *app);
void lesson_open(App *app);
void new_map_open(App *app);
void map_settings_open(App *app);
void export_open(App *app);

typedef struct BrowserPlan {
    const char *title;
    const char *extension; // of the file to write; NULL to open a map
    Sheet *sheet;          // whose folder and name to start from; may be NULL
    // Called with the dialog still open. On false, it stays and shows the error.
    bool (*choose)(App *app, Sheet *sheet, const char *path, fr_error *error);
} BrowserPlan;

void browser_open(App *app, BrowserPlan plan);

// Asks which terrain each unknown tile is. Takes the source over. The result replaces sheet's map, or is a new map if
// sheet is NULL. options may be NULL.
void tile_panel_open(App *app, Artwork *source, Sheet *sheet, const fr_open_options *options);

// A question with up to three answers, of which the first is the default and the last is also Esc's.
typedef struct Question {
    const char *title;
    char text[1400];
    const char *answers[3];
    void (*answer)(App *app, void *subject, int answer);
    void *subject;
    bool cautious; // Esc gives the first answer too
} Question;

// If the dialog is replaced before an answer, it counts as Esc.
void question_open(App *app, const Question *question);

#endif
