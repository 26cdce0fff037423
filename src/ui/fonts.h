// What the interface needs from a font engine.
#ifndef UI_FONTS_H
#define UI_FONTS_H

#include "ui/theme.h"

// One line of text as coverage from 0 to 255, valid until the next call of the engine.
typedef struct TextImage {
    int width, height;
    int baseline;
    const uint8_t *coverage;
} TextImage;

// Sizes and widths are in pixels; text is UTF-8.
typedef struct Fonts {
    void *engine;
    int (*measure)(void *engine, Face face, int size, const char *text);
    TextImage (*render)(void *engine, Face face, int size, const char *text);
} Fonts;

#endif
