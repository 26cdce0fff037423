// Controls whose values are saved with the document. Keep their descriptions static, with names and labels as messages.
#ifndef SCENES_COMMON_SETTINGS_H
#define SCENES_COMMON_SETTINGS_H

#include "scenes/stage.h"

#define TOGGLE_ROW 26.0F

// A slider. The value is kept within its bounds.
typedef struct SliderSetting {
    const char *name;
    double fallback;
    Slider slider;
} SliderSetting;

double setting_value(const Stage *stage, const SliderSetting *setting);
// text is shown for the value, unless it is NULL.
void setting_slider(Stage *stage, Rect rect, const SliderSetting *setting, const char *text);

// A row of segments.
typedef struct ChoiceSetting {
    const char *setting, *name;
    const char *const *labels;
    int count, fallback;
    Action next;     // goes to the next segment, unless it has no name
    bool shows_name; // at the left of the row
} ChoiceSetting;

int choice_value(const Stage *stage, const ChoiceSetting *choice);
// True if it changed.
bool choice_row(Stage *stage, Rect row, const ChoiceSetting *choice);

// A switch that is now on or off. action flips it too, unless it is NULL.
void setting_toggle(Stage *stage, Rect row, const char *label, const Action *action, const char *setting, bool on);

// A panel's "More" switch, which starts off.
bool shows_more(const Stage *stage, const char *setting);
void more_toggle(Stage *stage, Rect row, const char *setting);

#endif
