// Drawing and erasing barriers and links, for brush.h.
#ifndef VIEWS_PASSAGE_TOOLS_H
#define VIEWS_PASSAGE_TOOLS_H

#include "views/brush.h"

// These take the place of the scene's hint, and of the terrains' chips.
const char *passage_hint(const Brush *brush);
void passage_palette(Brush *brush, Ui *ui, Rect row);
void passage_paint(const Brush *brush, Ui *ui, MapView *view, fr_document *document);
void passage_preview(const Brush *brush, Ui *ui, const MapView *view);

#endif
