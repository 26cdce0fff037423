// What can be told of a path's end without a search: whether there is one to reach, and if not, what comes nearest.
#ifndef CORE_SEARCH_ENDS_H
#define CORE_SEARCH_ENDS_H

#include "core/search/mover.h"

// How hard to look for proof that an end cannot be reached: not at all, in a preparation, or by a short walk from it
// too.
typedef enum SurveyEffort { AT_A_GLANCE, BY_LABELS, BY_WALKING } SurveyEffort;

// FR_FOUND means that only a search can tell the outcome.
fr_outcome fr_survey_ends(fr_search *search, SurveyEffort effort);
typedef enum Joined { APART, PERHAPS_JOINED, NOT_YET_KNOWN } Joined;

// Whether walls part every end from the start, if a walk of so many steps along them can tell. It takes no memory.
Joined fr_survey_outlines(fr_search *search, uint64_t steps);
// fr_goal_visit for the goal that the search heads for, wide or not.
void fr_visit_ends(fr_search *search, PositionVisitor *visit, void *context);
// For a goal that cannot be reached: makes the substitute of the nearest positions that perhaps can be. It is left
// empty if finding them would take as long as searching everywhere. Returns false when memory runs out.
bool fr_find_substitute(fr_search *search);
// Of the cells seen that can be stopped on, the one nearest the goal, and among equals the cheapest.
uint32_t fr_nearest_seen(fr_search *search);
// Whether settling a position ends a search whose goal is more than one cell.
bool fr_has_arrived(fr_search *search, Place place);

#endif
