#include "sketch.h"

#include "driver/legibility.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAULTS_SIZE = 400 };

App *sketch(const char *map) {
    App *app = drive("dijkstra", map);
    Ui *ui = app_ui(app);
    ui_begin_frame(ui, 1);
    draw_box(ui, ui->screen, 0, COLOR_BACKGROUND);
    return app;
}

static void append(void *context, const char *text, const char *fault) {
    char *faults = context;
    snprintf(faults + strlen(faults), FAULTS_SIZE - strlen(faults), "%s %s. ", text, fault);
}

const char *faults_in(const Ui *ui) {
    static char faults[FAULTS_SIZE];
    faults[0] = '\0';
    judge_text(ui, append, faults);
    return faults;
}

Color painted_at(const Ui *ui, Vec at) {
    const int width = (int)at.x + 1;
    const int height = (int)at.y + 1;
    const Canvas canvas = {calloc((size_t)width * (size_t)height, sizeof(Color)), width, height, width};
    ck_assert_ptr_nonnull(canvas.pixels);
    raster_paint(canvas, &ui->list, ui->fonts);
    const Color color = canvas.pixels[width * height - 1] | COLOR_OPAQUE;
    free(canvas.pixels);
    return color;
}
