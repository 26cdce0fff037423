// Extra cost around towers, highest at each tower and fading with distance, in the form that a search takes.
#ifndef SCENES_FIELDS_DANGER_LAYER_H
#define SCENES_FIELDS_DANGER_LAYER_H

#include "frontier/document.h"

// Towers are the units of this team, and the other team's units are sources.
enum { SOURCE_TEAM, TOWER_TEAM };

// Zeroed at first.
typedef struct DangerLayer {
    fr_cost *extra; // allocated once, since searches keep it
    fr_point *towers;
    size_t tower_count, tower_capacity;
    int width, height, radius;
    uint64_t key;
} DangerLayer;

// Does nothing unless the towers or the numbers have changed. False when memory runs out.
bool danger_layer_update(DangerLayer *layer, const fr_document *document, int radius, int peak);
fr_cost danger_layer_at(const DangerLayer *layer, fr_point cell);
void danger_layer_free(DangerLayer *layer);

#endif
