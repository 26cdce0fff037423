// The card on which teams are placed, changed and allied.
#ifndef SCENES_TACTICS_TEAM_PANEL_H
#define SCENES_TACTICS_TEAM_PANEL_H

#include "scenes/tactics/units.h"

#define TEAM_ROW 28.0F
#define TEAM_PANEL_HEIGHT (3 * TEAM_ROW)

// Its rows choose a team's brush, the selected unit's team, and that team's allies.
void team_panel(Selection *selection, Stage *stage, Rect rect);
// A row that chooses the team kept in a setting.
void team_choice(Stage *stage, Rect row, const char *setting, int chosen);

#endif
