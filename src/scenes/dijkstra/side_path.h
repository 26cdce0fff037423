// A path that is found beside the search on show, and not watched.
#ifndef SCENES_DIJKSTRA_SIDE_PATH_H
#define SCENES_DIJKSTRA_SIDE_PATH_H

#include "views/job.h"

// Zeroed at first.
typedef struct SidePath {
    Job job;
    fr_search *search;
    fr_path path;
} SidePath;

// The same question for plain A*, whose path is a cheapest one.
fr_query cheapest_query(fr_query query);
// Once a frame, with NULL while none is wanted.
void side_path_update(SidePath *side, Ui *ui, const fr_grid *grid, const fr_query *query);
// NULL until the latest query has found one.
const fr_path *side_path(const SidePath *side);
void side_path_free(SidePath *side);

#endif
