// Each option of a query beside the same query without it, and each call that spares a game a loop beside that loop.
#include "bench/questions.h"

static const Feature features[] = {
    {"field, avoid", ask_field, WITH_AVOID},
    {"field, unit", ask_field, WITH_UNIT},
    {"field, copied", ask_field, WITH_ONE_CALL},
    {"range, line of fire", ask_range, WITH_SIGHT},
    {"range, allies", ask_range, WITH_ALLIES},
    {"range, copied", ask_range, WITH_ONE_CALL},
    {"danger, line of fire", ask_danger, WITH_SIGHT},
    {"danger, allies", ask_danger, WITH_ALLIES},
    {"influence, allies", ask_influence, WITH_ALLIES},
    {"fog, allies", ask_fog, WITH_ALLIES},
    {"firing positions", ask_firing_positions, WITH_ONE_CALL},
    {"firing positions, line of fire", ask_firing_positions, WITH_ONE_CALL | WITH_SIGHT},
    {"threats", ask_threats, WITH_ONE_CALL},
    {"threats, line of fire", ask_threats, WITH_ONE_CALL | WITH_SIGHT},
    {"shot", ask_shot, WITH_ONE_CALL},
};

static void compare(Benchmark *bench, Arena *arena, const BenchMap *map, Feature feature) {
    const bool one_call = feature.options & WITH_ONE_CALL;
    const char *family = feature.ask == ask_path ? "options of paths" : "other options";
    char group[64];
    char input[160];
    snprintf(group, sizeof group, "%s, %d²", one_call ? "one call" : family, map->width);
    snprintf(input, sizeof input, "%s, %s", feature.name, map->name);
    BenchRow row = {"features", input, .peer = one_call ? "a game's own loop" : "the plain query", .group = group,
                    .unlike = one_call ? NULL : "The options change the answer"};
    if (!bench_wants(bench, &row)) {
        return;
    }
    // Danger is the same for every errand, and a field covers the map whatever its goal.
    int errands = feature.ask == ask_field ? arena->errand_count / 8 : arena->errand_count;
    errands = feature.ask == ask_danger ? 1 : errands;
    Feature plain = feature;
    Feature reference = feature;
    plain.options = one_call ? feature.options - WITH_ONE_CALL : 0;
    reference.options |= AS_REFERENCE;
    uint64_t right;
    uint64_t answer;
    // The reference goes first, so that neither side finds the caches colder than the other does.
    feature_time(arena, reference, errands, &right);
    row.peer_us = feature_time(arena, plain, errands, &answer);
    row.ours_us = feature_time(arena, feature, errands, &answer);
    bench_require(answer == right, "a wrong answer: %s", input);
    bench_report(bench, row);
}

static void compare_all(Benchmark *bench, BenchMapKind kind, int side, int far_errands) {
    const BenchMap map = bench_generate(bench, kind, side);
    Arena *far = arena_create(bench, &map, side, false, far_errands);
    Arena *near = arena_create(bench, &map, side, true, bench->quick ? 100 : 1000);
    for (int i = 0; i < PATH_OPTIONS; i++) {
        compare(bench, far, &map, path_options[i]);
    }
    for (const Feature *feature = features; feature < features + sizeof features / sizeof *features; feature++) {
        compare(bench, feature->ask == ask_field ? far : near, &map, *feature);
    }
    arena_destroy(far);
    arena_destroy(near);
    free(map.cells);
}

BENCH_JOB(features) {
    static const BenchMapKind kinds[] = {BENCH_DUNGEON, BENCH_LANDSCAPE};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (bench_wants_map(bench, bench_map_kinds[kinds[i]])) {
            compare_all(bench, kinds[i], 64, bench->quick ? 40 : 400);
            compare_all(bench, kinds[i], bench->quick ? 128 : 1024, 16);
        }
    }
}
