#include "scenes/influence/influence_rules.h"

#include "views/rules_view.h"

static const SliderSetting radius = {RADIUS_SETTING, 8, {.name = MSG("Radius"), .low = 1, .high = 30, .step = 1}};
static const SliderSetting threshold = {THRESHOLD_SETTING, 0.15, {.name = MSG("Threshold"), .high = 1, .step = 0.01}};
static const SliderSetting kept = {"influence.kept", 0.7, {.name = MSG("Kept each turn"), .high = 1, .step = 0.05}};
static const SliderSetting weights[LAYERS] = {
    {"influence.control", 1, {.name = MSG("layer|Control"), .high = 2, .step = 0.1}},
    {"influence.threat", 0.5, {.name = MSG("Threat"), .high = 2, .step = 0.1}},
    {"influence.support", 0.5, {.name = MSG("Support"), .high = 2, .step = 0.1}},
};

static const char *const layers[] = {MSG("layer|Control"), MSG("Threat"), MSG("Support"), MSG("Mix")};
static const char *const combines[] = {MSG("Sum"), MSG("Max"), MSG("Capped")};
static const char *const distances[] = {MSG("Path cost"), MSG("distance|Steps")};
static const ChoiceSetting layer_choice = {LAYER_SETTING, MSG("Layer"), layers, COUNT_OF(layers),
                                           .next = {MSG("Next layer"), 'a', 0}};
static const ChoiceSetting combine_choice = {
    COMBINE_SETTING,   MSG("Combine"), combines, COUNT_OF(combines), .next = {MSG("Next way to combine"), 'c', 0},
    .shows_name = true};
static const ChoiceSetting distance_choice = {STEPS_SETTING, MSG("Distance"), distances, COUNT_OF(distances),
                                              .shows_name = true};

int chosen_layer(const Stage *stage) {
    return choice_value(stage, &layer_choice);
}

TerritoryRules influence_rules(const Stage *stage) {
    int count = 0;
    const fr_unit *units = fr_document_units(stage->document, &count);
    TerritoryRules rules = {
        .query = {.units = units,
                  .count = (size_t)count,
                  .team = stage_choice(stage, TEAM_SETTING, count > 0 ? fr_next_team(units, (size_t)count, -1) : 0,
                                       FR_MAX_TEAMS),
                  .allies = *fr_document_allies(stage->document),
                  .radius = cost_of(setting_value(stage, &radius)),
                  .by_steps = choice_value(stage, &distance_choice),
                  .combine = (fr_combine)choice_value(stage, &combine_choice)},
        .threshold = cost_of(setting_value(stage, &threshold)),
        .kept = cost_of(setting_value(stage, &kept)),
    };
    const int chosen = chosen_layer(stage);
    for (int layer = 0; layer < LAYERS; layer++) {
        rules.weights[layer] = cost_of(chosen == LAYER_MIX ? setting_value(stage, &weights[layer]) : chosen == layer);
    }
    return rules;
}

fr_cost weighted_share(const TerritoryRules *rules, const fr_unit *unit, fr_cost distance) {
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
    return 2 * CONTROL_ROW + SLIDER_HEIGHT * (chosen_layer(stage) == LAYER_MIX ? 2.0F : 1.0F);
}

bool influence_controls(Stage *stage, Rect area) {
    const bool mixes = chosen_layer(stage) == LAYER_MIX;
    const bool changed = choice_row(stage, control_row(&area), &layer_choice);
    if (mixes) {
        const Rect row = cut_top(&area, SLIDER_HEIGHT);
        for (int i = 0; i < LAYERS; i++) {
            setting_slider(stage, rect_column(row, i, LAYERS, PADDING), &weights[i], NULL);
        }
    }
    choice_row(stage, control_row(&area), &combine_choice);
    const Rect row = cut_top(&area, SLIDER_HEIGHT);
    setting_slider(stage, rect_column(row, 0, 2, PADDING), &radius, NULL);
    setting_slider(stage, rect_column(row, 1, 2, PADDING), &threshold, NULL);
    return changed;
}

void distance_row(Stage *stage, Rect row) {
    choice_row(stage, row, &distance_choice);
}

void decay_slider(Stage *stage, Rect rect) {
    setting_slider(stage, rect, &kept, TR("{1}%", 100 * setting_value(stage, &kept)));
}
