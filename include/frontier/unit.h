// Units, as ranges, influence and fog see them.
#ifndef FRONTIER_UNIT_H
#define FRONTIER_UNIT_H

#include "grid.h"

FR_BEGIN_API

typedef struct fr_unit_type {
    const fr_profile *profile; // its cost table; NULL: terrain costs its default
    fr_cost move;
    int attack_min, attack_max;
    bool fires_in_place; // it attacks only from the cell where it starts its turn
    int vision;
    fr_cost strength, damage, healing;
} fr_unit_type;

typedef struct fr_unit {
    const fr_unit_type *type;
    int team;
    fr_point at;
} fr_unit;

FR_END_API

#endif
