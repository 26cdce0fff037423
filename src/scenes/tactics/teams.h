// How the teams look and what they are called.
#ifndef SCENES_TACTICS_TEAMS_H
#define SCENES_TACTICS_TEAMS_H

#include "scenes/stage.h"

// The brushes that add a unit. Each team has a shape of its own as well as a colour.
extern const Stamp team_stamps[FR_MAX_TEAMS];

// "blue", for a sentence.
const char *team_word(int team);
// The team whose units the brush adds, or -1.
int brush_team(const Brush *brush);

#endif
