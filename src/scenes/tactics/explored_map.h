// What a team knows of the map, as a grid of its own on which all else is wall. Nothing found there gives fog away.
#ifndef SCENES_TACTICS_EXPLORED_MAP_H
#define SCENES_TACTICS_EXPLORED_MAP_H

#include "scenes/tactics/overlay.h"

// Zeroed at first. It must not be moved.
typedef struct ExploredMap {
    fr_grid *grid;   // cropped to what is explored
    fr_point origin; // of that grid on the whole map
    fr_range_query mover;

    fr_board *board;
    fr_profile *profiles[FR_MAX_BODY_SIZE + 1]; // the mover's, then one for the other units of each size
    fr_unit_type types[FR_MAX_BODY_SIZE + 1];
} ExploredMap;

// Each zone is the size of the map, or empty. The ground under the units of the mover's board counts as explored.
// O(cells / 64 + barriers + links + cells of the crop). Free it even if that fails.
fr_status explored_map_make(ExploredMap *map, const Stage *stage, const fr_range_query *mover, const fr_zone *visible,
                            const fr_zone *remembered);
void explored_map_free(ExploredMap *map);

static inline fr_point cell_within(fr_point cell, fr_point origin) {
    return (fr_point){cell.x - origin.x, cell.y - origin.y};
}

#endif
