// A unit's way over several turns, found in slices, and its picture.
#ifndef SCENES_TACTICS_TURN_PLAN_H
#define SCENES_TACTICS_TURN_PLAN_H

#include "scenes/tactics/fog_edge.h"

// Pointing at a sealed room of a huge map would otherwise take a gigabyte.
enum { MOST_PLAN_EXPANSIONS = 2000000 };

// Zeroed at first.
typedef struct TurnPlan {
    Job job;
    fr_search *search;
    fr_unit unit, enemy; // the enemy has no type in a plan to a cell
    fr_query query;
    bool by_sight;
    fr_point *goals;
    size_t goal_capacity;
    fr_path path; // once the job is done; FR_TOO_FAR if it gave up
} TurnPlan;

void turn_plan_free(TurnPlan *plan);
// Begins the plan to a cell, or, unless enemy is NULL, to where it can hit that enemy. avoided must outlast it.
void turn_plan_begin(TurnPlan *plan, const Stage *stage, const fr_range_query *mover, fr_point cell,
                     const fr_unit *enemy, const FogEdge *avoided);
// The unit at the end of a plan that was found.
fr_unit turn_plan_arrival(const TurnPlan *plan);
// Once a frame.
void turn_plan_run(TurnPlan *plan, Ui *ui);
// The route, with the number of each turn where it ends.
void turn_plan_draw(const TurnPlan *plan, const Stage *stage);

#endif
