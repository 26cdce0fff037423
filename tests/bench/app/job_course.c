// Frames of the race and fields scenes in each of their presets, the crowd of 10,000 among them, while they play and
// while walls are painted. Then the fields on a large map.
#include "bench/app/window_rig.h"
#include "frontier/io.h"
#include "scenes/fields/fields.h"

#include <math.h>
#include <stdio.h>

static void time_and_close(Benchmark *bench, Rig *rig, const char *input, int side) {
    const int frames = bench->quick ? 12 : 300;
    rig_finish_work(rig);
    const double play = rig_play(rig, frames);
    const double paint = rig_paint(rig, frames);
    char note[64];
    snprintf(note, sizeof note, "ms: play %.1f, paint %.1f", play / 1000, paint / 1000);
    bench_report(bench, (BenchRow){"course", input, fmax(play, paint), .group = rig_group(side), .note = note});
    rig_close(rig);
}

static void require_crowd(Rig *rig) {
    rig_finish_work(rig);
    const Fields *fields = app_scene_state(rig->app);
    bench_require(fields->crowd.count == 10000 && fields->moving, "10,000 agents are not on the move");
}

static void time_presets(Benchmark *bench, const Scene *scene) {
    for (int i = 0; i < scene->preset_count; i++) {
        Rig rig;
        char input[64];
        rig_open(&rig, bench, scene->name, 0);
        app_show(rig.app, scene->name, scene->presets[i].name);
        snprintf(input, sizeof input, "%s, preset %s", scene->name, scene->presets[i].name);
        if (&scene->presets[i] == scene_preset(scene, "crowd")) {
            require_crowd(&rig);
            snprintf(input, sizeof input, "fields, 10,000 agents");
        }
        time_and_close(bench, &rig, input, 0);
    }
}

static void time_large_field(Benchmark *bench, FieldsMode mode, const char *input) {
    Rig rig;
    fr_error error;
    rig_open(&rig, bench, "fields", RIG_LARGE);
    bench_require(fr_document_set_setting(app_document(rig.app), "fields.mode", mode, &error) &&
                      fr_document_set_setting(app_document(rig.app), "fields.agents", 10000, &error),
                  "%s", error.text);
    if (mode == FIELDS_CROWD) {
        require_crowd(&rig);
    }
    time_and_close(bench, &rig, input, RIG_LARGE);
}

BENCH_JOB(course) {
    time_presets(bench, scene_at(scene_find("fields")));
    if (!bench->quick) {
        time_presets(bench, scene_at(scene_find("race")));
        time_large_field(bench, FIELDS_CROWD, "fields, 10,000 agents");
        time_large_field(bench, FIELDS_FLEE, "fields, flee");
        time_large_field(bench, FIELDS_DANGER, "fields, danger");
    }
}
