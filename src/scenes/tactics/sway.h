// Both teams' influence, kept up to date in slices, and its picture.
#ifndef SCENES_TACTICS_SWAY_H
#define SCENES_TACTICS_SWAY_H

#include "scenes/tactics/overlay.h"

#define COLOR_DISPUTED 0xffa9adb8U

enum { LAYERS = FR_LAYER_SUPPORT + 1 };

typedef struct SwayRules {
    fr_influence_query query; // its team and its layer are ignored
    fr_cost weights[LAYERS];  // none is negative
    fr_cost threshold;
    fr_cost kept; // the share of the last turn's values that lingers
} SwayRules;

// Zeroed at first.
typedef struct Sway {
    SwayRules rules;
    fr_influence *shown[TEAMS]; // the last result; NULL before the first query
    bool busy;

    fr_influence *next[TEAMS], *past[TEAMS], *part;
    uint64_t key;
    int parts_done; // of one for each team and layer
    bool in_part, has_past;
} Sway;

// Frees all but the past.
void sway_rest(Sway *sway);
void sway_free(Sway *sway);
// Once a frame. key changes whenever the units do, and they must last until then.
void sway_update(Sway *sway, const Stage *stage, const SwayRules *rules, uint64_t key);
// Makes what is shown the past, which fades from now on.
void sway_end_turn(Sway *sway, Ui *ui);
void sway_forget(Sway *sway);

fr_cost sway_at(const Sway *sway, int team, fr_point cell);
// Whether the past gives a cell more than the units do now.
bool sway_lingers(const Sway *sway, fr_point cell);
fr_control sway_control(const Sway *sway, fr_point cell);
// One team's colour at the strength of a value.
Color sway_shade(int team, fr_cost value);
Color sway_tint(const Sway *sway, fr_point cell);
// The teams' shapes, the disputed cells' hatching and the front line. shown, unless NULL, limits them to some cells.
void sway_draw(const Sway *sway, const Stage *stage, MapTest shown, const void *context);

#endif
