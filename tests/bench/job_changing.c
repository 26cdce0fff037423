// Paths on a map that is edited between them, with the edits and the preparing timed too.
// This job and the files that it uses also build against the first release, as docs/speed.md shows.
#include "bench/dynamic.h"

#include <string.h>

typedef enum Upkeep { NEVER, ONCE, EVERY_BATCH } Upkeep;

typedef struct ChangingTimes {
    double edits, preparing, queries;
} ChangingTimes;

static void stamp(fr_grid *grid, const BenchMap *patch, fr_point at) {
    for (int y = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++) {
            bench_ok(fr_grid_set(grid, (fr_point){at.x + x, at.y + y}, patch->cells[y * patch->width + x]));
        }
    }
}

static ChangingTimes play(const DynamicScenario *scenario, fr_algorithm algorithm, Upkeep upkeep) {
    fr_grid *grid = bench_grid(&scenario->map, (fr_rules){.diagonal = FR_DIAGONAL_SQRT2}, NULL);
    fr_search *search = bench_search(grid);
    const DynamicCommand *command = scenario->commands;
    const DynamicCommand *end = command + scenario->command_count;
    ChangingTimes times = {0};
    double clock = bench_now_us();
    for (int batch = 0; command < end; batch++) {
        for (; command < end && command->patch; command++) {
            stamp(grid, command->patch, command->at);
        }
        times.edits += bench_lap(&clock);
        if (upkeep == EVERY_BATCH || (upkeep == ONCE && batch == 0)) {
            bench_ok(fr_grid_prepare(grid, NULL));
        }
        times.preparing += bench_lap(&clock);
        for (; command < end && !command->patch; command++) {
            const KnownQuery *query = &command->query;
            fr_path path;
            bench_ok(fr_find_path(search, &(fr_query){query->start, query->goal, .algorithm = algorithm}, &path));
            check_path(&path, query, PUBLISHED_TOLERANCE, 0, scenario->map.name);
        }
        times.queries += bench_lap(&clock);
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
    return times;
}

static double total(ChangingTimes times) {
    return times.edits + times.preparing + times.queries;
}

static void measure(Benchmark *bench, DynamicScenario scenario, const char *source) {
    static const char *const upkeeps[] = {"never prepared", "prepared once", "prepared after every batch"};
    const ChangingTimes never = play(&scenario, FR_AUTO, NEVER);
    for (Upkeep upkeep = NEVER; upkeep <= EVERY_BATCH; upkeep++) {
        char group[64];
        char note[128];
        snprintf(group, sizeof group, "%s, %s", source, upkeeps[upkeep]);
        BenchRow row = {"changing", scenario.map.name, .peer = upkeep == NEVER ? "our `astar`" : "never prepared",
                        .group = group, .note = note};
        if (bench_wants(bench, &row)) {
            const ChangingTimes times = upkeep == NEVER ? never : play(&scenario, FR_AUTO, upkeep);
            row.ours_us = total(times) / scenario.query_count;
            row.peer_us = total(upkeep == NEVER ? play(&scenario, FR_ASTAR, NEVER) : never) / scenario.query_count;
            snprintf(note, sizeof note, "%d lengths match; ms: edits %.1f, preparing %.1f, queries %.1f",
                     scenario.query_count, times.edits / 1000, times.preparing / 1000, times.queries / 1000);
            bench_report(bench, row);
        }
    }
    dynamic_free(&scenario);
}

BENCH_JOB(changing) {
    glob_t found = bench_find_files(bench->dynamic, ".scen");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (bench_wants_map(bench, strrchr(found.gl_pathv[i], '/'))) {
            measure(bench, dynamic_read(found.gl_pathv[i]), "published");
        }
    }
    globfree(&found);
    if (bench_wants_map(bench, bench_map_kinds[BENCH_CAVES])) {
        measure(bench, dynamic_generate(bench, bench->quick ? 64 : 512), "generated");
    }
}
