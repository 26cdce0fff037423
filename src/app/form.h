// Fields that the dialogs on maps share.
#ifndef APP_FORM_H
#define APP_FORM_H

#include "ui/widgets.h"

// A whole number within bounds. Anything else is declined with a message, and the value stays.
FieldResult number_field(Ui *ui, Rect rect, const char *name, int low, int high, int *value);
// "Size  [width] × [height]", cut from the left of a row. True when Enter was pressed on a good value.
bool size_fields(Ui *ui, Rect *row, int *width, int *height);

#endif
