// The cells that a unit can hit from the cells where it can stand.
#ifndef CORE_TACTICS_ATTACK_H
#define CORE_TACTICS_ATTACK_H

#include "core/tactics/zone.h"

#include <frontier/unit.h>

// False when memory runs out.
bool fr_attack_zone(const fr_grid *grid, const fr_unit_type *type, const fr_zone *stands, OwnedZone *attacks);

#endif
