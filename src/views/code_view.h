// Pseudocode with the running line marked.
#ifndef VIEWS_CODE_VIEW_H
#define VIEWS_CODE_VIEW_H

#include "frontier/search.h"
#include "ui/draw.h"
#include "views/timeline.h"

enum { SEARCH_CODE_LINES = 10 };

// The lines share rect's height. current may be -1.
void code_view(Ui *ui, Rect rect, const char *const *lines, int count, int current);
// An algorithm's own pseudocode, at the line that made the moment's last event. Without a moment, no line is marked.
void search_code_view(Ui *ui, Rect rect, fr_algorithm algorithm, const Moment *moment);

#endif
