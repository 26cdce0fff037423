// Choosing how a path query is searched.
#ifndef CORE_SEARCH_METHOD_H
#define CORE_SEARCH_METHOD_H

#include "core/search/state.h"

// Whether the rules of pruning.h hold everywhere: they know of nothing but walls, and of one goal.
bool fr_meets_only_walls(const Plan *plan);
// FR_OK where FR_JPS may be asked for, and otherwise the reason.
fr_status fr_check_jumps(const Plan *plan);
// Whether the search may well end sooner than a preparation could be fetched from memory.
bool fr_is_near(const fr_search *search);
// The plan has its mover and its goal. Returns false when memory runs out.
bool fr_choose_method(fr_search *search, const fr_query *query, bool searches);
// Carries out the review that is due, between two expansions.
void fr_review_method(fr_search *search);
// Leaves the calendar for the heap, if that would be faster.
void fr_review_queue(fr_search *search);
// The most that one step, link or jump can cost.
fr_cost fr_dearest_successor(const fr_search *search);

#endif
