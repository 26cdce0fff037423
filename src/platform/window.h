// The real window and its loop.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "app/app.h"

// Runs until the app quits. With fit_screen, the size given grows or shrinks to suit the display.
bool window_run(App *app, const Fonts *fonts, int width, int height, bool fit_screen, fr_error *error);

#endif
