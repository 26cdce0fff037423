// The unexplored cells that one step from explored ground could enter. A search that avoids them learns no others.
#ifndef SCENES_TACTICS_FOG_EDGE_H
#define SCENES_TACTICS_FOG_EDGE_H

#include "scenes/tactics/overlay.h"

// Zeroed at first.
typedef struct FogEdge {
    fr_point *cells;
    size_t count, capacity;
} FogEdge;

// Each zone is the size of the map, or empty. False when memory runs out. O(cells / 64 + links + cells found).
bool fog_edge_find(FogEdge *edge, const fr_grid *grid, const fr_zone *visible, const fr_zone *remembered);
void fog_edge_free(FogEdge *edge);

#endif
