// Controls whose values are saved with the document. Keep their descriptions static.
#ifndef SCENES_COMMON_SETTINGS_H
#define SCENES_COMMON_SETTINGS_H

#include "scenes/stage.h"

#define TOGGLE_ROW 26.0F

// A slider. The value is kept within its bounds.
typedef struct Dial {
    const char *setting;
    double fallback;
    Slider slider;
} Dial;

double dial_value(const Stage *stage, const Dial *dial);
// text is shown for the value, unless it is NULL.
void dial_slider(Stage *stage, Rect rect, const Dial *dial, const char *text);

// A row of segments.
typedef struct Choice {
    const char *setting, *name;
    const char *const *labels;
    int count, fallback;
    Action next;     // goes to the next segment, unless it has no name
    bool shows_name; // at the left of the row
} Choice;

int choice_value(const Stage *stage, const Choice *choice);
// True if it changed.
bool choice_row(Stage *stage, Rect row, const Choice *choice);

// A switch that is now on or off. action flips it too, unless it is NULL.
void setting_toggle(Stage *stage, Rect row, const char *label, const Action *action, const char *setting, bool on);

#endif
