// The whole window without SDL: input and time go in, a draw list comes out. Tests and `render` drive it too.
#ifndef APP_APP_H
#define APP_APP_H

#include "ui/raster.h"
#include "views/artwork.h"
#include "views/timeline.h"

// What only the platform can do.
typedef struct Host {
    const Fonts *fonts;
    ImageLoader load_image;
    PngEncoder encode_png;
    const char *data_folder; // for autosaves and preferences, ending in a slash; NULL keeps neither

    // Where the user's folders are out of reach, as in a browser. NULL elsewhere.
    void (*pick_files)(void);          // asks for files, and later passes the map among them to app_drop()
    void (*deliver)(const char *path); // hands the user a file that was just saved or exported
    const char *output_folder;         // where those are written
    void (*copy_link)(void);           // gives the user a link to what is on screen
    bool embedded;                     // one scene, with no sidebar and no files
} Host;

typedef struct App App;

// NULL when memory runs out. The host's pointers must outlive the app.
App *app_create(Host host);
void app_destroy(App *app);

// Opening. A map that fails to open leaves everything as it was.

// Opens a file as the user's map, asking about unknown tiles and unsaved edits if need be. options may be NULL.
bool app_open(App *app, const char *path, const fr_open_options *options, fr_error *error);
// The same for a dropped file: a failure is shown in the window.
void app_drop(App *app, const char *path);
// Reads the source of the user's map again. False if it has none, or a dialog is open.
bool app_reload_source(App *app);
// Takes a document over as the user's map.
void app_adopt(App *app, fr_document *document);
// The user's map, or NULL while there is none, as when its tiles are being asked about.
fr_document *app_own_document(const App *app);
// False if there is no such scene, or no such preset in it. preset may be NULL.
bool app_show(App *app, const char *scene, const char *preset);
// A step of a lesson, by their indices from 0. False if there is no such step.
bool app_show_lesson(App *app, int lesson, int step);
// For a start that names no map or scene: opens the lesson that was open last, or at the first start the first.
void app_resume_course(App *app);
// Paths pay this unit type's costs. The name must outlive the app.
void app_use_unit_type(App *app, const char *name);
// For the map whose tiles are being asked about: an fr_tiling and the members of fr_rules, or -1 for its own.
void app_override_rules(App *app, int tiling, int diagonal, int corners, int reach);
// Offers what a crashed window left unsaved, if anything.
void app_offer_recovery(App *app);

// Links. A view is what is on screen, as JSON.

struct json_t;
// The caller owns the view. document is set to the map that must go with it, or to NULL.
struct json_t *app_describe_view(App *app, const fr_document **document);
// For an app that has just been created. It takes the document, which may be NULL, over even if it fails.
bool app_restore_view(App *app, const struct json_t *view, fr_document *document, fr_error *error);

// Running.

// Pixels a point, by the display's own scale. It counts from the next resize.
void app_set_density(App *app, float density);
void app_resize(App *app, int width, int height);
// Seconds from any fixed moment. Set it before inputs and frames.
void app_set_time(App *app, double now);
void app_input(App *app, const Input *input);
const DrawList *app_frame(App *app);
// Seconds until the next frame is due without input; INFINITY when idle.
double app_next_frame(const App *app);
// Autosaves and watches the source. Returns the seconds until it should be called again; 0 also asks for a frame.
double app_do_chores(App *app);
// Asks about unsaved edits first.
void app_request_quit(App *app);
// For when an end may come at which nobody can be asked: brings the autosaves up to date. False if it cannot.
bool app_set_edits_aside(App *app);
bool app_has_quit(const App *app);
void app_title(const App *app, char *title, size_t size);

typedef struct ExportOptions {
    const uint64_t *step; // NULL: the present moment, or for a .gif or a .csv the whole run
    const char *only;     // "map", "heap", "code" or "worksheet"; NULL for the whole window
} ExportOptions;

// Writes the scene as a .png or an .svg, its run as a .gif, or the table of its steps as a .csv.
bool app_export(App *app, const char *path, ExportOptions options, fr_error *error);

// For tests and the benchmark.

Ui *app_ui(App *app);
const char *app_scene_name(const App *app);
// These three are NULL in a scene that has none.
fr_document *app_document(const App *app);
const MapView *app_map(const App *app);
Timeline *app_timeline(const App *app);
// NULL unless a lesson is open.
const struct LessonCard *app_lesson(const App *app);
const struct Stage *app_stage(const App *app);
void *app_scene_state(const App *app);

#endif
