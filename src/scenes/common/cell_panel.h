// The frame of a scene's inspector.
#ifndef SCENES_COMMON_CELL_PANEL_H
#define SCENES_COMMON_CELL_PANEL_H

#include "scenes/scene.h"

// What the panel says of the cell's terrain.
typedef enum CellNote { NOTE_UNEXPLORED, NOTE_TERRAIN, NOTE_COST } CellNote;

// Cuts the panel from a column, titled with the inspected cell. Without such a cell it shows the hint. True if the
// caller should draw inside it.
bool cell_panel(const Stage *stage, Rect *column, float height, const char *hint, CellNote note, Rect *inside);

#endif
