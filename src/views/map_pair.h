// One map shown twice, side by side, with one camera. The view that takes input moves to the side under the mouse, and
// the other side mirrors it.
#ifndef VIEWS_MAP_PAIR_H
#define VIEWS_MAP_PAIR_H

#include "views/map_view.h"

// Zeroed at first.
typedef struct MapPair {
    MapView *sides[2]; // for this pass
    int leading;       // the side that takes input
    MapView mirror;
} MapPair;

// The left or right half of an area.
Rect map_pair_half(const Ui *ui, Rect area, int side);
// In place of map_view_place.
void map_pair_place(MapPair *pair, MapView *view, Ui *ui, Rect area, const fr_grid *grid);
void map_pair_free(MapPair *pair);

#endif
