#include "scenes/common/slices.h"

enum { SURE_SLICES = 16 };

bool may_continue(Ui *ui, int *slices) {
    return ++*slices <= SURE_SLICES || !ui_out_of_time(ui);
}

bool succeeded(Ui *ui, fr_status status) {
    const bool fine = status == FR_OK || status == FR_RUNNING;
    if (!fine) {
        ui_complain(ui, "The overlay cannot be drawn: %s.", fr_status_text(status));
    }
    return fine;
}
