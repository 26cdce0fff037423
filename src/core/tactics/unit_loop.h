// One search for each of many units, in slices: what danger and influence share.
#ifndef CORE_TACTICS_UNIT_LOOP_H
#define CORE_TACTICS_UNIT_LOOP_H

#include "core/search/state.h"

// Begins a unit's search if asked to, and advances it, taking from the budget. FR_OK once the unit is done with.
typedef fr_status UnitSlice(void *owner, const fr_unit *unit, bool begin, uint64_t *budget);

typedef struct UnitLoop {
    fr_status state; // FR_NOT_BEGUN, FR_RUNNING, or FR_OK once every unit is done
    const fr_unit *units;
    size_t count;
    int team;
    fr_allies allies;
    bool enemies; // it takes the team's enemies, and not its own units and its allies'
    const fr_grid *grid;
    uint64_t revision; // of the grid
    size_t next;
    bool under_way; // the search of the next unit has begun
} UnitLoop;

// fr_search_advance, which takes what it used from a budget of expansions.
FR_INLINE fr_status fr_search_spend(fr_search *search, uint64_t *budget) {
    const uint64_t before = search->progress.expanded;
    const fr_status status = fr_search_advance(search, *budget);
    fr_spend(budget, search->progress.expanded - before);
    return status;
}

// The loop is running. After a failure it is not begun.
fr_status fr_unit_loop_advance(UnitLoop *loop, uint64_t expansions, UnitSlice *slice, void *owner);

#endif
