// What searches and edits ask of a profile's preparation, which it may not have.
#ifndef CORE_PREPARE_PREPARE_H
#define CORE_PREPARE_PREPARE_H

#include "core/grid.h"
#include "core/prepare/landmarks.h"

// Whether labels show that no path joins two passable cells.
bool fr_known_apart(const fr_profile *profile, uint32_t start, uint32_t goal);

// A heuristic is begun, given each cell that may end the path, and completed. Those two return false if there are no
// landmarks that could serve.
bool fr_heuristic_begin(LandmarkHeuristic *heuristic, const fr_profile *profile);
void fr_heuristic_add_end(LandmarkHeuristic *heuristic, const fr_profile *profile, uint32_t cell);
bool fr_heuristic_complete(LandmarkHeuristic *heuristic, const fr_profile *profile);

// Keeps the preparation sound after an edit of the positions from first to just before end. Neither allocates.
void fr_preparation_follow_edit(fr_profile *profile, fr_point first, fr_point end, bool cheaper);
void fr_preparation_follow_terrains(fr_profile *profile);
void fr_preparation_destroy(Preparation *preparation, const fr_allocator *allocator);

#endif
