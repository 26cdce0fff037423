// Takes from an attack zone the cells that no position in range of them can see.
#ifndef CORE_TACTICS_LINE_OF_FIRE_H
#define CORE_TACTICS_LINE_OF_FIRE_H

#include "core/tactics/attack.h"

#include <frontier/sight.h>

// Zeroed at first. Its memory is kept between queries.
typedef struct LineOfFire {
    const fr_grid *grid;
    AttackRing ring;
    OwnedZone hidden; // the cells of the attack zone that no position so far can hit
    size_t hidden_count;
    size_t cursor; // among the positions
    fr_sight *sight;
    int radius; // as far as any view so far has needed
} LineOfFire;

// False when memory runs out.
bool fr_line_of_fire_begin(LineOfFire *fire, const fr_grid *grid, const AttackRing *ring, const fr_zone *attacks);
// Goes through the positions, each of which takes at least 1 from the budget. FR_RUNNING, FR_OUT_OF_MEMORY, or FR_OK
// once the hidden cells are gone from attacks.
fr_status fr_line_of_fire_spend(LineOfFire *fire, const fr_zone *stands, const fr_zone *attacks, uint64_t *budget);
void fr_line_of_fire_release(LineOfFire *fire, const fr_allocator *allocator);

#endif
