// Judges the text of a frame by its painted pixels.
#ifndef TESTS_DRIVER_LEGIBILITY_H
#define TESTS_DRIVER_LEGIBILITY_H

#include "ui/ui.h"

typedef void (*FaultReport)(void *context, const char *text, const char *fault);

// Reports each line that is shortened, clipped, across the edge of its box, on other text, partly painted over, or too
// faint for what lies under it. Text behind a dialog is left out, and a scrolling area may cut its own.
void judge_text(const Ui *ui, FaultReport report, void *context);

#endif
