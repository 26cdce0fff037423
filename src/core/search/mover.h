// Who moves, in a path, a field or a range: by which costs, among which units, and round which cells.
#ifndef CORE_SEARCH_MOVER_H
#define CORE_SEARCH_MOVER_H

#include "core/search/state.h"

typedef struct Mover {
    const fr_profile *profile; // NULL: the unit's, or else the default
    const fr_unit *unit;
    const fr_board *board; // its enemies there bar its way
    bool zone_of_control;  // and end its move when it comes beside them
    const fr_point *avoid;
    size_t avoid_count;
} Mover;

// fr_search_reset for a mover. Also fails as fr_unit_check does, but for a blocked position, and with FR_BAD_MOVER,
// FR_ON_OTHER_UNIT, FR_OFF_MAP or FR_OUT_OF_MEMORY.
fr_status fr_search_reset_for(fr_search *search, const Mover *mover, fr_queue queue);

// Notes the revision of the plan's board, and who is an enemy there.
void fr_plan_follow_board(Plan *plan);

// Whether a cell that the body covers at a passable position has one of these marks. The first test is all that a small
// body needs.
FR_INLINE bool fr_is_marked(const fr_search *search, uint32_t cell, Marks bits) {
    const Plan *plan = &search->plan;
    return FR_RARELY((plan->marks[cell] | plan->maybe_covered) & bits) &&
           (plan->size == 1 || fr_marks_of_square(plan->marks + cell, search->offsets[DOWN], plan->size) & bits);
}

// Whether an enemy or an avoided cell keeps the mover out of a passable position.
FR_INLINE bool fr_is_shut(const fr_search *search, Method method, Place place) {
    return (method.marked && fr_is_marked(search, place.cell, search->plan.occupied_bits)) ||
           (method.avoids && fr_cell_set_has(&search->avoided, place.at));
}

// What it costs a walker to step into a cell, by a link of that cost or (0) from beside it; FR_BLOCKED if it cannot.
FR_INLINE fr_cost fr_search_entry_cost(const fr_search *search, fr_point cell, bool diagonal, fr_cost link) {
    const fr_profile *profile = search->plan.profile;
    const Place place = {fr_index_of(search->grid, cell), cell};
    const uint16_t terrain = profile->cells[place.cell];
    const fr_cost extra = fr_extra_cost(search, cell);
    if (!profile->open[terrain] || (uint64_t)extra > FR_MAX_COST || link == FR_BLOCKED ||
        fr_is_shut(search, search->plan.method, place)) {
        return FR_BLOCKED;
    }
    return (link > 0 ? link : profile->step[diagonal][terrain]) + extra;
}

// Whether a path may end on a position of the map. It may always stay at its start.
bool fr_can_stop_on(const fr_search *search, fr_point position);

#endif
