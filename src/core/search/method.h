// Choosing how a path query is searched.
#ifndef CORE_SEARCH_METHOD_H
#define CORE_SEARCH_METHOD_H

#include "core/search/state.h"

// FR_OK where FR_JPS may be asked for, and otherwise the reason.
fr_status fr_check_jumps(const Plan *plan);
// The plan has its mover and its goal.
void fr_choose_method(fr_search *search, const fr_query *query);
// The most that one step, link or jump can cost.
fr_cost fr_dearest_successor(const fr_search *search);
// Makes the estimate that many times the least that the rest of a path could cost.
void fr_apply_weight(fr_search *search, fr_cost weight);

#endif
