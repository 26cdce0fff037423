// The start and the goal on a map.
#ifndef VIEWS_MARKERS_H
#define VIEWS_MARKERS_H

#include "views/brush.h"

typedef struct Markers {
    fr_point start, goal;
} Markers;

// The map's own. Where it has none, passable cells toward opposite corners stand in, without editing the map.
Markers markers_of(const fr_document *document);
// Makes a marker's stand-in the map's own.
bool marker_keep(fr_document *document, fr_marker marker, fr_error *error);
// Claims Shift+click, Alt+click, drags of a marker, and the two marker brushes.
void markers_edit(const Brush *brush, Ui *ui, MapView *view, fr_document *document);
void goal_draw(fr_point goal, Ui *ui, const MapView *view);
void markers_draw(Markers markers, Ui *ui, const MapView *view);

#endif
