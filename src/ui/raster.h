// Paints a draw list into memory. SDL2 has no anti-aliased shapes, and this way the window, PNGs and GIFs match
// exactly.
#ifndef UI_RASTER_H
#define UI_RASTER_H

#include "ui/draw_list.h"
#include "ui/fonts.h"

typedef struct Canvas {
    Color *pixels;
    int width, height, stride;
} Canvas;

void raster_paint(Canvas canvas, const DrawList *list, const Fonts *fonts);

#endif
