// The controls for a map's diagonals, corners and reach.
#ifndef VIEWS_RULES_VIEW_H
#define VIEWS_RULES_VIEW_H

#include "frontier/edit.h"
#include "ui/widgets.h"

// A control and the gap below it.
#define CONTROL_ROW (CONTROL_HEIGHT + 6)

// Cuts the room for one control from the top of area.
static inline Rect control_row(Rect *area) {
    Rect row = cut_top(area, CONTROL_ROW);
    row.h = CONTROL_HEIGHT;
    return row;
}

// One row, and a second for corners while diagonals are on; without the gap after the last.
float rules_view_height(const fr_document *document);
void rules_view(Ui *ui, Rect *area, fr_document *document);
// One row with its gap, and nothing on hexagons.
float reach_view_height(const fr_document *document);
void reach_view(Ui *ui, Rect *area, fr_document *document);

#endif
