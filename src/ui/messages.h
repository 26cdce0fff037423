#ifndef UI_MESSAGES_H
#define UI_MESSAGES_H

#include "ui/ui.h"

// Draws the tooltip and the notice, last in a frame.
void messages_draw(Ui *ui);

#endif
