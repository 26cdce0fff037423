// The same near queries on a small map, and on that map set inside a huge one. The peer is the small map's time.
#include "bench/questions.h"

enum { SMALL = 64, VAST = 4096, ERRANDS = 1000 };

static const Feature features[] = {
    {"plain", ask_path, 0},
    {"goals, within, avoid and turns", ask_path, WITH_GOALS | WITH_WITHIN | WITH_AVOID | WITH_UNIT | WITH_TURNS},
    {"nearest, avoid, unit, straight and smooth", ask_path,
     WITH_BOULDER | WITH_AVOID | WITH_UNIT | WITH_STRAIGHT | WITH_SMOOTH},
    {"bounded field", ask_field, WITH_LIMIT},
    {"bounded field, avoid and unit", ask_field, WITH_LIMIT | WITH_AVOID | WITH_UNIT},
    {"range", ask_range, 0},
    {"range, line of fire", ask_range, WITH_SIGHT},
    {"firing positions, line of fire", ask_firing_positions, WITH_ONE_CALL | WITH_SIGHT},
    {"threats, line of fire", ask_threats, WITH_ONE_CALL | WITH_SIGHT},
    {"influence of a squad", ask_influence, 0},
    {"sight", ask_sight, 0},
    {"shot", ask_shot, WITH_ONE_CALL},
};

static void require_no_allocation(Arena *arena, Feature feature) {
    const size_t allocations = arena->meter.allocations;
    uint64_t digest;
    feature_time(arena, feature, ERRANDS, &digest);
    bench_require(arena->meter.allocations == allocations, "a repeated query allocated memory: %s", feature.name);
}

static void compare(Benchmark *bench, Arena *small, Arena *huge, Feature feature) {
    BenchRow row = {"locality", feature.name, .peer = "the 64² map alone",
                    .group = feature.ask == ask_path ? "paths, 64² inside 4096²" : "the rest, 64² inside 4096²",
                    .note = "no allocation when repeated"};
    if (!bench_wants(bench, &row)) {
        return;
    }
    uint64_t ours;
    uint64_t peers;
    row.ours_us = feature_time(huge, feature, ERRANDS, &ours);
    row.peer_us = feature_time(small, feature, ERRANDS, &peers);
    bench_require(ours == peers, "the answers differ: %s", feature.name);
    require_no_allocation(huge, feature);
    require_no_allocation(small, feature);
    bench_report(bench, row);
}

BENCH_JOB(locality) {
    const BenchMap map = bench_generate(bench, BENCH_DUNGEON, SMALL);
    Arena *small = arena_create(bench, &map, SMALL, true, ERRANDS);
    Arena *huge = arena_create(bench, &map, VAST, true, ERRANDS);
    for (int i = 0; i < PATH_OPTIONS; i++) {
        compare(bench, small, huge, path_options[i]);
    }
    for (const Feature *feature = features; feature < features + sizeof features / sizeof *features; feature++) {
        compare(bench, small, huge, *feature);
    }
    arena_destroy(small);
    arena_destroy(huge);
    free(map.cells);
}
