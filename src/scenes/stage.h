// The layout that scenes share, and what they can ask of the window.
#ifndef SCENES_STAGE_H
#define SCENES_STAGE_H

#include "scenes/scene.h"

typedef struct StageOptions {
    const char *title, *hint;
    float footer_height;   // under the map: TIMELINE_HEIGHT, STATUS_HEIGHT or 0
    const char *main_name; // of what a scene without a map shows in its place, for an export
} StageOptions;

#define STATUS_HEIGHT 40.0F

// In a scene without a map, main takes the room of the palette and the legend.
typedef struct StageLayout {
    Rect palette, main, legend, footer, side;
} StageLayout;

// Draws the title and the hint. Call it first in every pass. A part that is not wanted is laid out off the screen.
StageLayout stage_layout(Stage *stage, StageOptions options);
float stage_side_width(const Stage *stage);
// Whether the last pass had a part of that name, which could be exported alone.
bool stage_has_part(const Stage *stage, const char *name);

// A card of the side column.
typedef struct Panel {
    const char *name; // "controls", "heap", "code" and "cell" where they fit
    float height;     // the least, by card_height()
    bool grows;       // into any room that is left
    void (*show)(void *context, Stage *stage, Rect rect);
} Panel;

// Stacks the panels that are wanted just now, scrolling if it must. Presenting starts on the first after "controls".
void stage_panels(Stage *stage, Rect side, void *context, const Panel *panels, int count);
// One sentence on a card, for a footer of STATUS_HEIGHT.
void stage_status(Stage *stage, Rect footer, const char *text);

// Shows a scene after this pass, set up by a preset unless that is NULL. The names must outlive the pass.
void stage_open(Stage *stage, const char *scene, const char *preset);
// Shows what a question of the quiz is about, with a way back. The step must last as long as the scene's state.
void stage_show_step(Stage *stage, const LessonStep *step);

// A value that is saved with the document, kept within bounds.
double stage_setting(const Stage *stage, const char *name, double fallback, double low, double high);
int stage_choice(const Stage *stage, const char *name, int fallback, int count);
void stage_set(Stage *stage, const char *name, double value);

// For a result's key.
static inline int64_t stage_revision(const Stage *stage) {
    return (int64_t)fr_document_revision(stage->document);
}

// The cost table of the unit type named on the command line; NULL for default costs.
const fr_profile *stage_profile(const Stage *stage);

#endif
