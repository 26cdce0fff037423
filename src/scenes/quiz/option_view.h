// One answer to choose, as a wide button with a letter.
#ifndef SCENES_QUIZ_OPTION_VIEW_H
#define SCENES_QUIZ_OPTION_VIEW_H

#include "ui/widgets.h"

typedef enum Verdict { VERDICT_OPEN, VERDICT_RIGHT, VERDICT_WRONG, VERDICT_PASSED } Verdict;

// Once the question is answered, the right option is marked whether or not it was chosen.
Verdict verdict_of(bool answered, bool right, bool chosen);
Color verdict_color(Verdict verdict);
// A tick, a cross, or else the letter.
void draw_verdict(Ui *ui, Vec at, Verdict verdict, const char *letter);
// The letter is the action's key. True when it is chosen, which only an open one can be.
bool option_view(Ui *ui, Rect rect, const Action *action, Style style, const char *text, Verdict verdict);

#endif
