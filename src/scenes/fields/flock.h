// A few monsters that steer by a field, each at its own pace. One waits while another is in its way.
#ifndef SCENES_FIELDS_FLOCK_H
#define SCENES_FIELDS_FLOCK_H

#include "frontier/field.h"
#include "scenes/common/dice.h"
#include "ui/geometry.h"

typedef struct Agent {
    fr_point cell, next;
    float stride; // the share of the step to next that is made
    float pace;   // beside the others'
    Vec offset;   // up to half a cell, for drawing the agents of one cell apart
    bool placed;
} Agent;

// Zeroed at first.
typedef struct Flock {
    Agent *agents;
    size_t count, capacity;
    Dice dice;
} Flock;

typedef enum Behaviour {
    BEHAVIOUR_CHASE,   // downhill, stopping beside the source
    BEHAVIOUR_DESCEND, // downhill to the bottom
    BEHAVIOUR_CLIMB,   // to the highest neighbour
} Behaviour;

typedef struct Steering {
    const fr_search *field;
    const fr_profile *profile;
    Behaviour behaviour;
    float pace;     // cells of cost 1 a second
    fr_point spawn; // agents appear up to spread cells from here, where the field has a value
    int spread;     // 0 makes that cell a den, the only one that holds several
} Steering;

// Starts over, with the same dice each time.
void flock_scatter(Flock *flock);
// False when memory runs out.
bool flock_resize(Flock *flock, size_t count);
// Returns whether any agent is still on its way. O(count²).
bool flock_move(Flock *flock, const Steering *steering, float seconds);
size_t flock_count_placed(const Flock *flock);
void flock_free(Flock *flock);

#endif
