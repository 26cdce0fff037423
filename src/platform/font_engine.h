// Text through SDL2_ttf, with each shaped line cached.
#ifndef PLATFORM_FONT_ENGINE_H
#define PLATFORM_FONT_ENGINE_H

#include "ui/fonts.h"

// NULL on failure, with SDL's error set.
const Fonts *font_engine_open(void);
void font_engine_close(const Fonts *fonts);

#endif
