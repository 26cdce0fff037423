#include "ui/marks.h"

#include "ui/draw.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void marks_seek(Ui *ui, const char *const *names, int count) {
    ui->marks.names = names;
    ui->marks.count = count;
    ui->marks.spot_count = 0;
}

static bool is_ringed(const Ui *ui, int mark, Rect rect) {
    bool ringed = false;
    for (int i = 0; i < ui->marks.spot_count; i++) {
        ringed |= ui->marks.spots[i].mark == mark && rect_holds(ui->marks.spots[i].rect, rect_centre(rect));
    }
    return ringed;
}

void ui_spot(Ui *ui, Rect rect, const char *format, ...) {
    if (ui->marks.count == 0 || !ui->drawing) {
        return;
    }
    char name[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    rect = rect_overlap(rect, ui->clips[ui->clip_depth]);
    for (int i = 0; i < ui->marks.count && ui->marks.spot_count < MAX_SPOTS && rect.w > 0 && rect.h > 0; i++) {
        if (strcmp(ui->marks.names[i], name) == 0 && !is_ringed(ui, i, rect)) {
            ui->marks.spots[ui->marks.spot_count++] = (Spot){i, rect};
        }
    }
}

bool mark_is_shown(const Ui *ui, int index) {
    bool shown = false;
    for (int i = 0; i < ui->marks.spot_count; i++) {
        shown |= ui->marks.spots[i].mark == index;
    }
    return shown;
}

void marks_draw(Ui *ui) {
    for (int i = 0; i < ui->marks.spot_count; i++) {
        const Rect rect = ui->marks.spots[i].rect;
        // A ring round one line of text must stay clear of the lines beside it.
        if (rect.h < ROW_HEIGHT) {
            draw_outline(ui, rect_inset(rect, -2, -0.5F), 5, 1.25F, COLOR_MARK);
        } else {
            draw_outline(ui, rect_inset(rect, -4, -4), 9, 2, faded(COLOR_BACKGROUND, 0.7F));
            draw_outline(ui, rect_inset(rect, -2, -2), 7, 2.5F, COLOR_MARK);
        }
    }
}
