#include "bench/app/window_rig.h"

#include "bench/maps.h"
#include "frontier/io.h"
#include "platform/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1440, HEIGHT = 900, UNITS = 24, MOST_FRAMES = 2000 };

static fr_document *landscape(const Benchmark *bench, int side) {
    static const fr_standard_terrain standard[BENCH_TERRAINS] = {FR_GROUND,   FR_WALL, FR_FOREST,
                                                                 FR_MOUNTAIN, FR_MUD,  FR_WATER};
    fr_error error = {.text = ""};
    fr_document *document = fr_document_create(side, side, &error);
    bench_require(document, "%s", error.text);
    const BenchMap map = bench_generate(bench, BENCH_LANDSCAPE, side);
    fr_document_begin(document);
    for (int i = 0; i < side * side; i++) {
        fr_document_paint(document, (fr_point){i % side, i / side}, (int)standard[map.cells[i]], &error);
    }
    free(map.cells);
    // Corner to corner, so that searches cover the map.
    const fr_point ends[] = {{2, 2}, {side - 3, side - 3}};
    for (int i = 0; i < 2; i++) {
        fr_document_paint_line(document, ends[i], ends[i], 33, FR_GROUND, &error);
        fr_document_set_marker(document, (fr_marker)i, ends[i], &error);
    }
    uint64_t state = bench->seed;
    for (int placed = 0; placed < UNITS;) {
        const fr_point cell = {bench_random(&state, side), bench_random(&state, side)};
        placed += fr_document_add_unit(document, placed / 2 % 4, placed % 2, cell, &error) >= 0;
    }
    fr_document_end(document);
    fr_document_forget_history(document);
    return document;
}

void rig_open(Rig *rig, const Benchmark *bench, const char *scene, int side) {
    fr_error error = {.text = ""};
    *rig = (Rig){.pixels = bench_allocate((size_t)WIDTH * HEIGHT, sizeof(Color)),
                 .screen = bench_allocate((size_t)WIDTH * HEIGHT, sizeof(Color))};
    fr_document *document = side ? landscape(bench, side) : NULL;
    rig->frame_start = bench_now_us();
    bench_require(host_open(&rig->host, false, &error), "%s", error.text);
    rig->app = app_create(rig->host);
    bench_require(rig->app, "out of memory");
    if (document) {
        app_adopt(rig->app, document);
    }
    bench_require(app_show(rig->app, scene, NULL), "there is no scene %s", scene);
}

void rig_close(Rig *rig) {
    app_destroy(rig->app);
    host_close(&rig->host);
    free(rig->pixels);
    free(rig->screen);
}

void rig_input(Rig *rig, Input input) {
    app_input(rig->app, &input);
}

double rig_frame(Rig *rig) {
    rig->now += 1.0 / 60;
    app_set_time(rig->app, rig->now);
    raster_paint((Canvas){rig->pixels, WIDTH, HEIGHT, WIDTH}, app_frame(rig->app), rig->host.fonts);
    memcpy(rig->screen, rig->pixels, (size_t)WIDTH * HEIGHT * sizeof(Color));
    const double start = rig->frame_start;
    rig->frame_start = bench_now_us();
    return rig->frame_start - start;
}

double rig_finish_work(Rig *rig) {
    double total = 0;
    do {
        total += rig_frame(rig);
    } while (app_ui(rig->app)->working);
    return total;
}

const Widget *rig_widget(const Rig *rig, const char *name) {
    const Ui *ui = app_ui(rig->app);
    for (int i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].name, name) == 0) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

void rig_click(Rig *rig, const char *name) {
    const Widget *widget = rig_widget(rig, name);
    bench_require(widget, "there is no widget %s", name);
    const Vec at = rect_centre(widget->rect);
    rig_input(rig, (Input){INPUT_PRESS, at, .button = BUTTON_LEFT});
    rig_input(rig, (Input){INPUT_RELEASE, at, .button = BUTTON_LEFT});
}

// The pointer wanders over area, with the button down if it drags.
static double time_frames(Rig *rig, int frames, Rect area, bool drags) {
    double times[MOST_FRAMES];
    frames = clamped_int(frames, 1, MOST_FRAMES);
    Vec at = {0};
    for (int i = 0; i < frames; i++) {
        // A short run covers the same ground in longer strides.
        const float time = 200 * (float)i / (float)frames;
        at = (Vec){area.x + area.w * (0.5F + 0.49F * sinf(time * 0.11F + 1)),
                   area.y + area.h * (0.5F + 0.45F * sinf(time * 0.037F + 1))};
        rig_input(rig, (Input){drags && i == 0 ? INPUT_PRESS : INPUT_MOVE, at, .button = BUTTON_LEFT});
        times[i] = rig_frame(rig);
    }
    rig_input(rig, (Input){INPUT_RELEASE, at, .button = BUTTON_LEFT});
    bench_sort(times, frames);
    return times[(frames * 99 - 1) / 100];
}

double rig_play(Rig *rig, int frames) {
    Timeline *timeline = app_timeline(rig->app);
    if (timeline) {
        // The whole run passes in the frames timed.
        timeline->speed = fmax(2, (double)timeline->last * 60 / frames);
        timeline_play_from_start(timeline);
    }
    return time_frames(rig, frames, app_ui(rig->app)->screen, false);
}

double rig_paint(Rig *rig, int frames) {
    if (!rig_widget(rig, "Wall") || !app_map(rig->app)) {
        return 0;
    }
    if (app_timeline(rig->app)) {
        timeline_jump(app_timeline(rig->app), UINT64_MAX);
    }
    rig_click(rig, "Wall");
    const uint64_t revision = fr_document_revision(app_document(rig->app));
    const double time =
        time_frames(rig, frames, rect_overlap(map_rect(app_map(rig->app)), app_map(rig->app)->area), true);
    bench_require(fr_document_revision(app_document(rig->app)) != revision, "the drag in %s changed nothing",
                  app_scene_name(rig->app));
    return time;
}

double rig_slide(Rig *rig, int frames) {
    const Ui *ui = app_ui(rig->app);
    Rect tracks[16];
    int count = 0;
    for (int i = 0; i < ui->widget_count && count < COUNT_OF(tracks); i++) {
        if (ui->widgets[i].flags == (TOUCH_ARROWS | TOUCH_CLICK_FOCUS) ||
            strcmp(ui->widgets[i].name, "Timeline") == 0) {
            tracks[count++] = ui->widgets[i].rect;
        }
    }
    double worst = 0;
    for (int i = 0; i < count; i++) {
        worst = fmax(worst, time_frames(rig, frames / (frames < 100 ? count : 1), tracks[i], true));
    }
    return worst;
}
