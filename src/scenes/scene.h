// What a scene is, and what the window gives it.
//
// The window keeps one state for each scene and shows one scene at a time. All edits made during one drag or one key
// press become one step of undo, so a scene simply calls the document's edits.
#ifndef SCENES_SCENE_H
#define SCENES_SCENE_H

#include "frontier/io.h"
#include "scenes/lessons/lesson.h"
#include "scenes/link_values.h"
#include "scenes/quiz/quiz_place.h"
#include "ui/widgets.h"
#include "views/brush.h"
#include "views/timeline.h"

// A built-in map. Scenes that name the same static Demo share its edits.
typedef struct Demo {
    const char *name;                      // a file in assets/maps, unless make is set
    fr_document *(*make)(fr_error *error); // for generated ones
} Demo;

typedef struct Stage {
    Ui *ui;
    Rect area; // everything but the sidebar

    // NULL in a scene without a demo.
    fr_document *document;
    const fr_grid *grid;
    MapView *map;
    const Demo *demo; // NULL on the user's own map
    Brush *brush;
    const char *unit_type; // named on the command line, or NULL

    QuizPlace quiz; // the window saves it when it changes

    // What the window asks of the layout.
    float header_tools_width;
    float card_height;     // kept free for a lesson at the top of the side column
    const Phrases *panels; // the only ones to show; NULL for all
    bool presenting;       // the map, one panel and the timeline
    int presented;         // counts on through the panels
    const char *only;      // for an export: "map", or a panel's name, alone; NULL for everything
    Scroll side;

    // stage.h fills these in, and the window reads them after the pass.
    Rect header_tools, map_tools, card;
    Phrases parts; // the names of the map and of all panels, shown or not
    const char *next_scene, *next_preset;
    const LessonStep *next_step;
} Stage;

// A state that one click sets up, for a scene's own buttons, lessons, the quiz and `frontier render --preset`.
typedef struct Preset {
    const char *name;
    const Demo *demo;                         // NULL: the scene's first
    void (*apply)(void *state, Stage *stage); // after attach; it should not edit the document
} Preset;

// Something on screen that a lesson may speak of, perhaps about one cell. NAN while it has no value.
typedef struct Fact {
    const char *name;
    double (*value)(const void *state, const Stage *stage, fr_point at);
} Fact;

// Only frame is required.
typedef struct Scene {
    const char *name, *label;
    const Demo *demo;  // NULL: it shows no map
    size_t state_size; // allocated zeroed
    const Preset *presets;
    int preset_count;
    const Fact *facts;
    int fact_count;

    void (*start)(void *state);
    // stage->grid is ready for searches. fresh: this is another document than the scene last showed.
    void (*attach)(void *state, Stage *stage, bool fresh);
    // Frees what attach and later calls made, when the scene is left or its grid goes. The grid may be gone already.
    void (*detach)(void *state);
    // Frees what outlives detach.
    void (*stop)(void *state);
    // Once a frame, before the drawing pass: recomputes what edits have outdated, in slices (ui_out_of_time).
    void (*update)(void *state, Stage *stage);
    // Every pass: layout, input and drawing. In an input pass, results may be older than the document.
    void (*frame)(void *state, Stage *stage);
    // For `render --step` and for GIFs.
    Timeline *(*timeline)(void *state);
    void (*link)(void *state, const Stage *stage, LinkValues *values);
    // Sets into stage->document what the scene shows in place of a missing start, goal or unit.
    bool (*keep_stand_ins)(const void *state, Stage *stage, fr_error *error);
    // Whether it keeps cells that the user placed in the document's settings, so that losing them would lose work.
    bool (*has_placed_cells)(const fr_document *document);
} Scene;

typedef struct SceneGroup {
    const char *title;
    const Scene *const *scenes;
    int count;
} SceneGroup;

enum { MAX_SCENES = 16 };

// In the sidebar's order. NULL past the end.
const SceneGroup *scene_group(int index);
const Scene *scene_at(int index);
// The index, or -1.
int scene_find(const char *name);
const Preset *scene_preset(const Scene *scene, const char *name);
bool scenes_have_placed_cells(const fr_document *document);

// Call it before saving, so that the file holds what is on screen. document is the stage's, or a copy of it. It gains
// one step of undo at most, and none if the scene shows no stand-in. False only when memory runs out.
bool scene_keep_stand_ins(const Scene *scene, const void *state, const Stage *stage, fr_document *document,
                          fr_error *error);

#endif
