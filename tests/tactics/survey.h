// Every kind of tactical query over one world, boiled down to a hash.
#ifndef TESTS_TACTICS_SURVEY_H
#define TESTS_TACTICS_SURVEY_H

#include "world.h"

// Start it zeroed. Its objects are made when first needed, and kept.
typedef struct TacticsSurvey {
    fr_board *board;
    fr_range *range;
    fr_danger *danger;
    fr_influence *fresh, *memory;
    fr_sight *sight;
    fr_fog *fog;
    uint64_t hash;
} TacticsSurvey;

// Stops at the first failure.
fr_status survey_run(TacticsSurvey *survey, const TacticsWorld *world);
void survey_destroy(TacticsSurvey *survey);

#endif
