// Writes a looping GIF in which each frame holds only the pixels that changed.
#ifndef APP_GIF_WRITER_H
#define APP_GIF_WRITER_H

#include "frontier/document.h"
#include "ui/raster.h"

typedef struct GifWriter GifWriter;

GifWriter *gif_open(const char *path, int width, int height, fr_error *error);
// The canvas has the size given to gif_open.
bool gif_add(GifWriter *writer, Canvas canvas, int hundredths, fr_error *error);
// Frees the writer, whether or not it succeeds. NULL is allowed.
bool gif_close(GifWriter *writer, fr_error *error);

#endif
