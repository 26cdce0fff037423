// The influence of a team with its allies against that of its enemies, kept up to date in slices, and its picture.
#ifndef SCENES_TACTICS_TERRITORY_H
#define SCENES_TACTICS_TERRITORY_H

#include "scenes/tactics/overlay.h"

enum { LAYERS = FR_LAYER_SUPPORT + 1 };
enum { OWN_SIDE, ENEMY_SIDE, SIDES };

typedef struct TerritoryRules {
    fr_influence_query query; // its layer and its choice of enemies are ignored
    fr_cost weights[LAYERS];  // none is negative
    fr_cost threshold;
    fr_cost kept; // the share of the last turn's values that lingers
} TerritoryRules;

// Zeroed at first.
typedef struct Territory {
    TerritoryRules rules;
    int leaders[SIDES];      // the team whose colour each side has
    bool has_several[SIDES]; // teams with units
    Job job;
    // The spare sums are what the units give now. Where the past is mixed in, they stay so after the swap.
    fr_influence *sums[2][SIDES];

    fr_influence *past[SIDES], *part;
    int parts_done; // of one for each side and layer
    bool in_part, has_past;
} Territory;

// Frees all but the past.
void territory_pause(Territory *territory);
void territory_free(Territory *territory);
// Once a frame. key changes whenever the units do, and they must last until then.
void territory_update(Territory *territory, const Stage *stage, const TerritoryRules *rules, uint64_t key);
// Makes what is shown the past, which fades from now on.
fr_status territory_end_turn(Territory *territory);
void territory_forget(Territory *territory);

fr_cost territory_at(const Territory *territory, int side, fr_point cell);
// "blue", or for several teams "blue's side" or "the enemy".
const char *territory_side_word(const Territory *territory, int side);
// Cuts a row from area with both sides' values on a cell, and their names where those fit.
void territory_fact(const Territory *territory, Ui *ui, Rect *area, const char *label, fr_point cell);
// Whether the past gives a cell more than the units do now.
bool territory_lingers(const Territory *territory, fr_point cell);
fr_control territory_control(const Territory *territory, fr_point cell);
// One team's colour at the strength of a value.
Color territory_shade(int team, fr_cost value);
Color territory_tint(const Territory *territory, fr_point cell);
// The front line. shown, unless NULL, limits it to some cells.
void territory_draw(const Territory *territory, const Stage *stage, MapTest shown, const void *context);

#endif
