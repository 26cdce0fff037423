// Frames of every scene in each of its presets, the crowd of 10,000 among them, while it plays and while walls are
// painted. Then its costliest settings on a large map.
#include "bench/app/window_rig.h"
#include "frontier/io.h"
#include "scenes/fields/fields.h"

#include <math.h>
#include <stdio.h>

enum { AGENTS = 10000 };

static void time_and_close(Benchmark *bench, Rig *rig, const char *input, int side) {
    const int frames = bench->quick ? 12 : 200;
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
    bench_require(fields->crowd.count == AGENTS && fields->moving, "10,000 agents are not on the move");
}

static void time_presets(Benchmark *bench, const Scene *scene) {
    for (const Preset *preset = scene->presets; preset < scene->presets + scene->preset_count; preset++) {
        char input[64];
        snprintf(input, sizeof input, "%s, preset %s", scene->name, preset->name);
        if (bench_wants(bench, &(BenchRow){.input = input, .group = rig_group(0)})) {
            Rig rig;
            rig_open(&rig, bench, scene->name, 0);
            app_show(rig.app, scene->name, preset->name);
            if (preset == scene_preset(scene, "crowd")) {
                require_crowd(&rig);
            }
            time_and_close(bench, &rig, input, 0);
        }
    }
}

typedef struct LargeCase {
    const char *input, *scene;
    struct {
        const char *name;
        double value;
    } settings[2];
    bool crowd; // is on the move
} LargeCase;

static void time_large(Benchmark *bench, const LargeCase *large) {
    Rig rig;
    fr_error error;
    rig_open(&rig, bench, large->scene, RIG_LARGE);
    for (int i = 0; i < COUNT_OF(large->settings) && large->settings[i].name; i++) {
        bench_require(
            fr_document_set_setting(app_document(rig.app), large->settings[i].name, large->settings[i].value, &error),
            "%s", error.text);
    }
    if (large->crowd) {
        require_crowd(&rig);
    }
    time_and_close(bench, &rig, large->input, RIG_LARGE);
}

BENCH_JOB(course) {
    static const LargeCase cases[] = {
        {"fields, 10,000 agents", "fields", {{"fields.agents", AGENTS}, {"fields.mode", FIELDS_CROWD}}, true},
        {"fields, flee", "fields", {{"fields.agents", AGENTS}, {"fields.mode", FIELDS_FLEE}}, false},
        {"fields, danger", "fields", {{"fields.agents", AGENTS}, {"fields.mode", FIELDS_DANGER}}, false},
        {"dijkstra, straight and smooth", "dijkstra", {{"dijkstra.straight", true}, {"dijkstra.smooth", true}}, false},
        {"dijkstra, within and limit", "dijkstra", {{"dijkstra.within_max", 3}, {"dijkstra.limit", 1000}}, false},
        {"battle, danger and fog", "battle", {{"battle.danger", true}, {"battle.fog", true}}, false},
    };
    if (bench->quick) {
        time_presets(bench, scene_at(scene_find("fields")));
        return;
    }
    for (int i = 0; scene_at(i); i++) {
        time_presets(bench, scene_at(i));
    }
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (bench_wants(bench, &(BenchRow){.input = cases[i].input, .group = rig_group(RIG_LARGE)})) {
            time_large(bench, &cases[i]);
        }
    }
}
