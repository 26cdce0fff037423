// The straightest of the cheapest paths, and a path smoothed into legs, laid over the one that the search found.
#ifndef SCENES_DIJKSTRA_SHAPE_H
#define SCENES_DIJKSTRA_SHAPE_H

#include "scenes/dijkstra/options.h"

// From the query on show. Smoothing alone keeps its path.
fr_query shape_query(const PathOptions *options, fr_query query);
void shape_draw(const PathOptions *options, const fr_path *path, Ui *ui, const MapView *view);
void shape_legend(const PathOptions *options, MapLegend *legend);
// found is the cost of the search's own path.
const char *shape_narration(const PathOptions *options, const fr_path *path, fr_cost found);

#endif
