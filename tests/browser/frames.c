// Prints each scene and preset with its median frame in milliseconds: playing at 1440×900, painted into memory.
#include "os/clock.h"
#include "platform/host.h"
#include "scenes/scene.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 1440, HEIGHT = 900, WARM_FRAMES = 20, FRAMES = 61 };

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_frame(App *app, const Fonts *fonts, Canvas canvas) {
    double times[WARM_FRAMES + FRAMES];
    // Sliced work fills a frame's share on any machine, so it would only time the clock.
    do {
        app_frame(app);
    } while (app_ui(app)->working);
    for (int i = 0; i < COUNT_OF(times); i++) {
        if (app_timeline(app) && !app_timeline(app)->playing) {
            timeline_play_from_start(app_timeline(app));
        }
        app_set_time(app, app_ui(app)->now + 1.0 / 60);
        const double start = fr_steady_seconds();
        raster_paint(canvas, app_frame(app), fonts);
        times[i] = fr_steady_seconds() - start;
    }
    qsort(times + WARM_FRAMES, FRAMES, sizeof *times, compare);
    return 1000 * times[WARM_FRAMES + FRAMES / 2];
}

int main(void) {
    static Color pixels[WIDTH * HEIGHT];
    Host host;
    App *app = host_open(&host, false, NULL) ? app_create(host) : NULL;
    if (!app) {
        return EXIT_FAILURE;
    }
    app_resize(app, WIDTH, HEIGHT);
    for (int i = 0; scene_at(i); i++) {
        const Scene *scene = scene_at(i);
        for (int j = 0; j == 0 || j < scene->preset_count; j++) {
            const char *preset = scene->presets ? scene->presets[j].name : NULL;
            app_show(app, scene->name, preset);
            printf("%s%s%s %.3f\n", scene->name, preset ? "/" : "", preset ? preset : "",
                   median_frame(app, host.fonts, (Canvas){pixels, WIDTH, HEIGHT, WIDTH}));
        }
    }
    app_destroy(app);
    host_close(&host);
    return EXIT_SUCCESS;
}
