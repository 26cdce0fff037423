// PNGs and GIFs of the scene, drawn by the window's own passes, a frame at a time.
#include "app/dialogs.h"
#include "app/gif_writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_FRAMES = 90, FRAME_HUNDREDTHS = 6, LAST_FRAME_HUNDREDTHS = 250, SHORTEST_RUN_HUNDREDTHS = 500 };

typedef struct Export {
    char path[PATH_SIZE], partial[PATH_SIZE + 32]; // the file takes its name only when it is whole
    bool animated, started;
    uint64_t last_step; // UINT64_MAX: the whole run
    Timeline kept;
    Canvas canvas;
    GifWriter *gif;
    int frame, frame_count;
    double next_capture;
} Export;

typedef enum Progress { EXPORT_RUNNING, EXPORT_DONE, EXPORT_FAILED } Progress;

static void export_begin(App *app, Export *export, const char *path, const uint64_t *step) {
    *export = (Export){
        .animated = path_has_extension(path, ".gif"), .last_step = step ? *step : UINT64_MAX, .frame_count = 1};
    snprintf(export->path, sizeof export->path, "%s", path);
    snprintf(export->partial, sizeof export->partial, "%s.%ld.part", export->path, (long)getpid());
    director_sync(app);
    if (app->sheet) {
        app->sheet->view.hovering = app->sheet->view.has_rested = false;
    }
    Timeline *timeline = app_timeline(app);
    if (timeline) {
        export->kept = *timeline;
        timeline->playing = false;
    }
    if (timeline && (step || export->animated)) {
        timeline_jump(timeline, export->last_step);
    }
    app->ui.notice.text[0] = '\0';
}

static void export_end(App *app, void *state) {
    Export *export = state;
    gif_close(export->gif, &(fr_error){0});
    free(export->canvas.pixels);
    unlink(export->partial);
    Timeline *timeline = app_timeline(app);
    if (timeline) {
        const uint64_t last = timeline->last;
        *timeline = export->kept;
        timeline_set_last(timeline, last);
    }
}

// Once the run's length is known. A scene with no steps is filmed as time passes.
static bool start(App *app, Export *export, fr_error *error) {
    const Timeline *timeline = app_timeline(app);
    export->started = true;
    export->canvas =
        (Canvas){calloc((size_t)app->width * (size_t)app->height, sizeof(Color)), app->width, app->height, app->width};
    if (!export->canvas.pixels) {
        return fail(error, "%s", fr_status_text(FR_OUT_OF_MEMORY));
    }
    if (!export->animated) {
        return true;
    }
    export->last_step = timeline ? timeline->step : 0;
    export->frame_count =
        export->last_step > 0 && export->last_step < MOST_FRAMES ? (int)export->last_step + 1 : MOST_FRAMES;
    export->gif = gif_open(export->partial, app->width, app->height, error);
    return export->gif != NULL;
}

static bool write_frame(App *app, Export *export, const DrawList *list, fr_error *error) {
    raster_paint(export->canvas, list, app->host.fonts);
    const bool last = ++export->frame == export->frame_count;
    if (!export->animated) {
        return app->host.save_png(export->partial, export->canvas, error);
    }
    const int delay = clamped_int(SHORTEST_RUN_HUNDREDTHS / export->frame_count, FRAME_HUNDREDTHS, 60);
    if (!gif_add(export->gif, export->canvas, last ? LAST_FRAME_HUNDREDTHS : delay, error)) {
        return false;
    }
    GifWriter *finished = last ? export->gif : NULL;
    export->gif = last ? NULL : export->gif;
    return gif_close(finished, error);
}

static Progress export_step(App *app, Export *export, fr_error *error) {
    const bool stepped = export->started && export->animated && export->last_step > 0;
    if (stepped) {
        timeline_jump(app_timeline(app),
                      export->last_step * (uint64_t) export->frame / (uint64_t)(export->frame_count - 1));
    }
    const DrawList *list = app_still(app);
    if (app->ui.working || (!stepped && app->ui.now < export->next_capture)) {
        return EXPORT_RUNNING;
    }
    fr_error cause;
    bool fine = true;
    if (export->started) {
        export->next_capture = app->ui.now + FRAME_HUNDREDTHS / 100.0 - 0.005;
        fine = write_frame(app, export, list, &cause);
    } else {
        fine = start(app, export, &cause);
    }
    if (fine && export->frame < export->frame_count) {
        return EXPORT_RUNNING;
    }
    if (fine && (rename(export->partial, export->path) == 0 || fail(&cause, "%s", strerror(errno)))) {
        return EXPORT_DONE;
    }
    fail(error, "%s: %s", export->path, cause.text);
    return EXPORT_FAILED;
}

bool app_export(App *app, const char *path, const uint64_t *step, fr_error *error) {
    Export export;
    export_begin(app, &export, path, step);
    Progress progress = EXPORT_RUNNING;
    while (progress == EXPORT_RUNNING) {
        app->ui.now += FRAME_HUNDREDTHS / 100.0;
        progress = export_step(app, &export, error);
    }
    export_end(app, &export);
    return progress == EXPORT_DONE;
}

static void work(App *app, void *state) {
    Export *export = state;
    fr_error error;
    const Progress progress = export_step(app, export, &error);
    if (progress == EXPORT_DONE) {
        ui_notify(&app->ui, "Exported %s", export->path);
    } else if (progress == EXPORT_FAILED) {
        ui_complain(&app->ui, "Not exported: %s", error.text);
    }
    if (progress != EXPORT_RUNNING) {
        dialog_dismiss(app);
    }
}

static void show_progress(App *app, void *state) {
    const Export *export = state;
    Ui *ui = &app->ui;
    Rect area = ui_dialog(ui, 440, 170, "Exporting");
    Rect buttons = cut_bottom(&area, 32);
    draw_textf(ui, cut_top(&area, ROW_HEIGHT), STYLE_LABEL, "Frame %d of %d", export->frame + 1, export->frame_count);
    ui_progress(ui, cut_top(&area, 20), (float)export->frame / (float)export->frame_count);
    dialog_cancelled(app, &buttons, "Cancel");
    ui_wake_in(ui, 0);
}

static bool export_to(App *app, Sheet *sheet, const char *path, fr_error *error) {
    static const DialogKind kind = {sizeof(Export), show_progress, export_end, .work = work};
    (void)sheet;
    (void)error;
    Export *export = dialog_open(app, &kind);
    if (export) {
        export_begin(app, export, path, NULL);
    }
    return true;
}

static void answer_format(App *app, void *subject, int answer) {
    (void)subject;
    if (answer < 2) {
        browser_open(app, (BrowserPlan){answer ? "Export a GIF" : "Export a PNG", answer ? ".gif" : ".png", app->sheet,
                                        export_to});
    }
}

void export_open(App *app) {
    question_open(app, &(Question){"Export this scene",
                                   "A PNG shows this moment. A GIF plays the whole run, or films a few seconds of a "
                                   "scene that has no steps. Both have the size of the window.",
                                   {"PNG picture", "GIF animation", "Cancel"},
                                   .answer = answer_format});
}
