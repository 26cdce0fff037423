// Agents that follow a field and never share a cell. They all step together, and are drawn between two steps.
#ifndef SCENES_FIELDS_CROWD_H
#define SCENES_FIELDS_CROWD_H

#include "frontier/crowd.h"
#include "scenes/common/dice.h"

// Zeroed at first.
typedef struct Crowd {
    fr_point *cells, *before; // after the step under way, and before it
    size_t count;
    float stride;   // the share of that step that is made
    size_t moved;   // how many take part in it; 0 at rest
    uint64_t steps; // since the crowd last set out
    fr_status status;

    fr_crowd *stepper;
    size_t capacity, before_capacity;
    bool *taken; // by cell; all false between calls
    uint64_t key;
    Dice dice;
} Crowd;

typedef struct CrowdOrders {
    const fr_search *field;
    const fr_profile *profile;
    uint64_t version; // of the field
    size_t wanted;
    size_t room;     // no more are added than this
    bool makes_room; // or else an agent only ever goes downhill, and waits while that cell is taken
    float pace;      // steps a second
} CrowdOrders;

// Starts over, with the same dice each time.
void crowd_scatter(Crowd *crowd);
// Adds agents far from the sources, replaces those that were walled in, and lets time pass. False once it is at rest.
bool crowd_move(Crowd *crowd, const CrowdOrders *orders, float seconds);
void crowd_free(Crowd *crowd);

#endif
