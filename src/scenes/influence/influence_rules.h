// The influence scene's settings, and the controls that change them.
#ifndef SCENES_INFLUENCE_INFLUENCE_RULES_H
#define SCENES_INFLUENCE_INFLUENCE_RULES_H

#include "scenes/tactics/territory.h"

#define TEAM_SETTING "influence.team"
#define LAYER_SETTING "influence.layer"
#define COMBINE_SETTING "influence.combine"
#define STEPS_SETTING "influence.by_steps"
#define RADIUS_SETTING "influence.radius"
#define THRESHOLD_SETTING "influence.threshold"
#define NUMBERS_SETTING "influence.numbers"
#define MORE_SETTING "influence.more"

// The choice after the single layers: their weighted sum.
enum { LAYER_MIX = LAYERS };

int chosen_layer(const Stage *stage);
TerritoryRules influence_rules(const Stage *stage);
// What one unit adds at a distance, over all the layers in use.
fr_cost weighted_share(const TerritoryRules *rules, const fr_unit *unit, fr_cost distance);

float influence_controls_height(const Stage *stage);
// True if a change makes the past turns' values meaningless.
bool influence_controls(Stage *stage, Rect area);
void distance_row(Stage *stage, Rect row);
void decay_slider(Stage *stage, Rect rect);

#endif
