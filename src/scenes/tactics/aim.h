// Where a unit can stand to hit an enemy this turn, and the shot itself.
#ifndef SCENES_TACTICS_AIM_H
#define SCENES_TACTICS_AIM_H

#include "scenes/tactics/overlay.h"

// Whether a unit that has moved to from can hit any cell of another.
bool hits_unit(const fr_grid *grid, const fr_unit *unit, fr_point from, const fr_unit *target);

// Zeroed at first.
typedef struct Aim {
    Job job;
    fr_range *range;
    fr_unit unit, target;

    // Once the job is done.
    size_t count;   // of positions to fire from
    ZoneCopy cells; // that the unit covers at any of them
    fr_path route;  // to the cheapest, if there is one

    fr_point *positions;
    size_t capacity;
} Aim;

void aim_free(Aim *aim);
void aim_begin(Aim *aim, const Stage *stage, const fr_range_query *mover, const fr_unit *target);
// Once a frame.
void aim_run(Aim *aim, Ui *ui);
void aim_draw(const Aim *aim, const Stage *stage);

// The rest of a longer shot is drawn as one line.
enum { MOST_SHOT_CELLS = 256 };

typedef struct Shot {
    fr_point cells[MOST_SHOT_CELLS];
    size_t count; // 0 if the unit would not hit from there
} Shot;

Shot shot_find(const fr_grid *grid, const fr_unit *unit, fr_point from, const fr_unit *target);
// A dot on each cell that it crosses.
void shot_draw(const Stage *stage, Shot shot);

#endif
