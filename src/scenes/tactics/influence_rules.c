#include "scenes/tactics/influence_rules.h"

#include "views/rules_view.h"

#include <stdio.h>

typedef struct Dial {
    const char *setting;
    double fallback;
    Slider slider;
} Dial;

static const Dial radius = {RADIUS_SETTING, 8, {.name = "Radius", .low = 1, .high = 30, .step = 1}};
static const Dial threshold = {THRESHOLD_SETTING, 0.15, {.name = "Threshold", .high = 1, .step = 0.01}};
static const Dial kept = {"influence.kept", 0.7, {.name = "Kept each turn", .high = 1, .step = 0.05}};
static const Dial weights[LAYERS] = {
    {"influence.control", 1, {.name = "Control", .high = 2, .step = 0.1}},
    {"influence.threat", 0.5, {.name = "Threat", .high = 2, .step = 0.1}},
    {"influence.support", 0.5, {.name = "Support", .high = 2, .step = 0.1}},
};

#define STEPS_SETTING "influence.by_steps"

static double dial_value(const Stage *stage, const Dial *dial) {
    return stage_setting(stage, dial->setting, dial->fallback, dial->slider.low, dial->slider.high);
}

static bool dial_slider(Stage *stage, Rect rect, const Dial *dial) {
    double value = dial_value(stage, dial);
    const bool changed = ui_slider(stage->ui, rect, dial->slider, &value);
    if (changed) {
        stage_set(stage, dial->setting, value);
    }
    return changed;
}

int chosen_layer(const Stage *stage) {
    return stage_choice(stage, LAYER_SETTING, 0, LAYER_MIX + 1);
}

SwayRules influence_rules(const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    SwayRules rules = {
        .query = {.units = units,
                  .count = (size_t)count,
                  .radius = cost_of(dial_value(stage, &radius)),
                  .by_steps = stage_choice(stage, STEPS_SETTING, 0, 2),
                  .combine = (fr_combine)stage_choice(stage, COMBINE_SETTING, 0, FR_COMBINE_CAPPED + 1)},
        .threshold = cost_of(dial_value(stage, &threshold)),
        .kept = cost_of(dial_value(stage, &kept)),
    };
    const int chosen = chosen_layer(stage);
    for (int layer = 0; layer < LAYERS; layer++) {
        rules.weights[layer] = cost_of(chosen == LAYER_MIX ? dial_value(stage, &weights[layer]) : chosen == layer);
    }
    return rules;
}

fr_cost weighted_share(const SwayRules *rules, const fr_unit *unit, fr_cost distance) {
    fr_influence_query query = rules->query;
    fr_cost share = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        query.layer = (fr_layer)layer;
        if (rules->weights[layer] != 0) {
            share += fr_influence_share(&query, unit, distance) * (rules->weights[layer] / cost_of(0.01)) / 100;
        }
    }
    return share;
}

float influence_controls_height(const Stage *stage) {
    return 3 * CONTROL_ROW + SLIDER_HEIGHT * (chosen_layer(stage) == LAYER_MIX ? 2.0F : 1.0F);
}

bool influence_controls(Stage *stage, Rect area) {
    static const char *const layers[] = {"Control", "Threat", "Support", "Mix"};
    static const char *const combines[] = {"Sum", "Max", "Capped"};
    static const char *const distances[] = {"Path cost", "Steps"};
    static const Action next_layer = {"Next layer", 'a', 0};
    static const Action next_combine = {"Next way to combine", 'c', 0};
    const int before = chosen_layer(stage);
    int layer = (before + ui_action(stage->ui, &next_layer)) % COUNT_OF(layers);
    ui_segments(stage->ui, control_row(&area), "Layer", layers, COUNT_OF(layers), &layer);
    if (layer != before) {
        stage_set(stage, LAYER_SETTING, layer);
    }
    if (before == LAYER_MIX) {
        const Rect row = cut_top(&area, SLIDER_HEIGHT);
        for (int i = 0; i < LAYERS; i++) {
            dial_slider(stage, rect_column(row, i, LAYERS, PADDING), &weights[i]);
        }
    }
    const int combine = setting_choice(stage, &area, "Combine", COMBINE_SETTING, combines, COUNT_OF(combines));
    if (ui_action(stage->ui, &next_combine)) {
        stage_set(stage, COMBINE_SETTING, (combine + 1) % COUNT_OF(combines));
    }
    setting_choice(stage, &area, "Distance", STEPS_SETTING, distances, COUNT_OF(distances));
    const Rect row = cut_top(&area, SLIDER_HEIGHT);
    dial_slider(stage, rect_column(row, 0, 2, PADDING), &radius);
    dial_slider(stage, rect_column(row, 1, 2, PADDING), &threshold);
    return layer != before;
}

void decay_slider(Stage *stage, Rect rect) {
    char percent[16];
    snprintf(percent, sizeof percent, "%.0f%%", 100 * dial_value(stage, &kept));
    Dial dial = kept;
    dial.slider.text = percent;
    dial_slider(stage, rect, &dial);
}
