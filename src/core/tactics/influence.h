// Inside a layer of influence.
#ifndef CORE_TACTICS_INFLUENCE_H
#define CORE_TACTICS_INFLUENCE_H

#include "core/tactics/tiles.h"

#include <frontier/influence.h>

struct fr_influence {
    const fr_grid *grid;
    fr_search *search; // made by the first query, since a layer that only sums others needs none
    Tiles values;
    fr_influence_query query;
    fr_status state; // FR_NOT_BEGUN, FR_RUNNING, or FR_OK once a query is done
    uint64_t revision;
    size_t next_unit;
    bool in_spread; // the spread of next_unit is under way
};

#endif
