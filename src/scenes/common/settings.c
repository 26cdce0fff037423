#include "scenes/common/settings.h"

double setting_value(const Stage *stage, const SliderSetting *setting) {
    return stage_setting(stage, setting->name, setting->fallback, setting->slider.low, setting->slider.high);
}

void setting_slider(Stage *stage, Rect rect, const SliderSetting *setting, const char *text) {
    double value = setting_value(stage, setting);
    Slider slider = setting->slider;
    slider.name = translate(slider.name);
    slider.text = text;
    if (ui_slider(stage->ui, rect, slider, &value)) {
        stage_set(stage, setting->name, value);
    }
}

int choice_value(const Stage *stage, const ChoiceSetting *choice) {
    return stage_choice(stage, choice->setting, choice->fallback, choice->count);
}

bool choice_row(Stage *stage, Rect row, const ChoiceSetting *choice) {
    const int before = choice_value(stage, choice);
    int chosen = (before + (choice->next.name && ui_action(stage->ui, &choice->next))) % choice->count;
    (choice->shows_name ? ui_choice : ui_segments)(stage->ui, row, translate(choice->name), choice->labels,
                                                   choice->count, &chosen);
    if (chosen != before) {
        stage_set(stage, choice->setting, chosen);
    }
    return chosen != before;
}

void setting_toggle(Stage *stage, Rect row, const char *label, const Action *action, const char *setting, bool on) {
    const bool flipped = !on;
    if (ui_toggle(stage->ui, row, label, &on) || (action && ui_action(stage->ui, action))) {
        stage_set(stage, setting, flipped);
    }
}

bool shows_more(const Stage *stage, const char *setting) {
    return stage_choice(stage, setting, false, 2);
}

void more_toggle(Stage *stage, Rect row, const char *setting) {
    setting_toggle(stage, row, TR("More"), NULL, setting, shows_more(stage, setting));
}
