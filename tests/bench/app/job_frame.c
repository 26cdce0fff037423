// The 99th percentile of each scene's frames, while playing, dragging each slider and painting.
#include "bench/app/window_rig.h"
#include "scenes/scene.h"

#include <math.h>
#include <stdio.h>

static void time_scene(Benchmark *bench, const Scene *scene, int side) {
    if (!bench_wants(bench, &(BenchRow){.input = scene->name, .group = rig_group(side)})) {
        return;
    }
    const int frames = bench->quick ? 12 : 200;
    Rig rig;
    rig_open(&rig, bench, scene->name, side);
    const double first = rig_frame(&rig);
    rig_finish_work(&rig);
    const double play = rig_play(&rig, frames);
    const double slide = rig_slide(&rig, frames);
    const double paint = rig_paint(&rig, frames);
    rig_close(&rig);
    char note[128];
    snprintf(note, sizeof note, "ms: play %.1f, sliders %.1f, paint %.1f, first frame %.0f", play / 1000, slide / 1000,
             paint / 1000, first / 1000);
    bench_report(bench, (BenchRow){"frame", scene->name, fmax(play, fmax(slide, paint)), .group = rig_group(side),
                                   .note = note});
}

BENCH_JOB(frame) {
    for (int i = 0; scene_at(i); i++) {
        time_scene(bench, scene_at(i), 0);
        if (scene_at(i)->demo && (!bench->quick || i == 0)) {
            time_scene(bench, scene_at(i), RIG_LARGE);
        }
    }
}
