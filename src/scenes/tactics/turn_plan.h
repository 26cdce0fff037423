// A unit's way over several turns, found in slices, and its picture.
#ifndef SCENES_TACTICS_TURN_PLAN_H
#define SCENES_TACTICS_TURN_PLAN_H

#include "scenes/tactics/aim.h"
#include "scenes/tactics/explored_map.h"

// Pointing at a sealed room of a huge map would otherwise take a gigabyte.
enum { MOST_PLAN_EXPANSIONS = 2000000 };

// Zeroed at first.
typedef struct TurnPlan {
    Job job;
    fr_search *search;
    fr_point origin;     // of the search's grid on the map
    fr_unit unit, enemy; // on that grid. The enemy has no type in a plan to a cell
    fr_query query;
    bool by_sight;
    fr_point *goals;
    fr_point *cells;
    size_t goal_capacity, cell_capacity;

    // On the map, once the job is done.
    fr_path path; // FR_TOO_FAR if it gave up
    Shot shot;    // at the enemy, from the path's end
} TurnPlan;

void turn_plan_free(TurnPlan *plan);
// Begins the plan to a cell, or, unless enemy is NULL, to where it can hit that enemy. It keeps to explored,
// unless that is NULL. Free the plan before changing explored.
void turn_plan_begin(TurnPlan *plan, const Stage *stage, const fr_range_query *mover, fr_point cell,
                     const fr_unit *enemy, const ExploredMap *explored);
// Once a frame.
void turn_plan_run(TurnPlan *plan, Ui *ui);
// The route, with the number of each turn where it ends, and the shot.
void turn_plan_draw(const TurnPlan *plan, const Stage *stage);

#endif
