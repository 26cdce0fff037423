#include "scenes/tactics/teams.h"

_Static_assert(TEAM_COLORS == FR_MAX_TEAMS, "each team needs a colour");

const Stamp team_stamps[FR_MAX_TEAMS] = {
    {MSG("team|Blue"), MARK_DISC, &COLOR_TEAM(0)},           {MSG("team|Red"), MARK_SQUARE, &COLOR_TEAM(1)},
    {MSG("team|Green"), MARK_DIAMOND, &COLOR_TEAM(2)},       {MSG("team|Orange"), MARK_HEXAGON, &COLOR_TEAM(3)},
    {MSG("team|Purple"), MARK_HOLLOW_DISC, &COLOR_TEAM(4)},  {MSG("team|Cyan"), MARK_HOLLOW_SQUARE, &COLOR_TEAM(5)},
    {MSG("team|Pink"), MARK_HOLLOW_DIAMOND, &COLOR_TEAM(6)}, {MSG("team|Grey"), MARK_HOLLOW_HEXAGON, &COLOR_TEAM(7)},
};

const char *team_word(int team) {
    static const char *const words[FR_MAX_TEAMS] = {MSG("team|blue"),   MSG("team|red"),    MSG("team|green"),
                                                    MSG("team|orange"), MSG("team|purple"), MSG("team|cyan"),
                                                    MSG("team|pink"),   MSG("team|grey")};
    return translate(words[team]);
}

int brush_team(const Brush *brush) {
    int team = FR_MAX_TEAMS - 1;
    while (team >= 0 && brush->stamp != &team_stamps[team]) {
        team--;
    }
    return team;
}
