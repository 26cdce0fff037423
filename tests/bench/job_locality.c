// The same tactical queries on a small map, and on that map set inside a huge one. The peer is the small map's time.
#include "bench/viewpoints.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL = 64, VAST = 4096, MARGIN = 10, SQUAD = 4 };

typedef struct Run {
    BenchMeter meter;
    fr_grid *grid;
    fr_unit units[VIEWPOINTS];
    fr_range *range;
    fr_influence *influence;
    fr_sight *sight;
    int64_t digest; // of the last call's answers
} Run;

static void run_range(void *context) {
    Run *run = context;
    run->digest = 0;
    for (const fr_unit *unit = run->units; unit < run->units + VIEWPOINTS; unit++) {
        bench_ok(fr_range_find(run->range, &(fr_range_query){.unit = *unit}));
        run->digest += (int64_t)fr_search_counts(fr_range_search(run->range)).expanded;
    }
}

static void run_influence(void *context) {
    Run *run = context;
    run->digest = 0;
    for (const fr_unit *unit = run->units; unit < run->units + VIEWPOINTS; unit += SQUAD) {
        bench_ok(fr_influence_find(
            run->influence,
            &(fr_influence_query){.units = unit, .count = SQUAD, .radius = FR_DEFAULT_INFLUENCE_RADIUS}));
        run->digest += fr_influence_at(run->influence, unit->at);
    }
}

static void run_sight(void *context) {
    Run *run = context;
    run->digest = 0;
    for (const fr_unit *unit = run->units; unit < run->units + VIEWPOINTS; unit++) {
        bench_ok(fr_sight_find(run->sight, &(fr_sight_query){.viewer = unit->at, .radius = FR_DEFAULT_SIGHT_RADIUS}));
        run->digest += (int64_t)fr_sight_progress(run->sight).examined;
    }
}

// The small map lies in the middle of a map of that side, and ground fills the rest.
static Run *run_inside(const Bench *bench, const BenchMap *small, int side) {
    static const fr_unit_type type = {
        .move = 9 * FR_COST_ONE, .attack_min = 1, .attack_max = 1, .strength = FR_COST_ONE};
    const int offset = (side - SMALL) / 2;
    const BenchMap map = {"", side, side, bench_allocate((size_t)side * (size_t)side, sizeof *map.cells)};
    for (int y = 0; y < SMALL; y++) {
        memcpy(&map.cells[(y + offset) * side + offset], &small->cells[y * SMALL], SMALL * sizeof *map.cells);
    }
    Run *run = bench_allocate(1, sizeof *run);
    run->grid = bench_grid(&map, (fr_rules){0}, &run->meter);
    free(map.cells);
    fr_point cells[VIEWPOINTS];
    bench_viewpoints(bench, small, MARGIN, cells);
    for (int i = 0; i < VIEWPOINTS; i++) {
        run->units[i] = (fr_unit){&type, 0, {cells[i].x + offset, cells[i].y + offset}};
    }
    bench_ok(fr_range_create(run->grid, &run->range));
    bench_ok(fr_influence_create(run->grid, &run->influence));
    bench_ok(fr_sight_create(run->grid, &run->sight));
    return run;
}

static void run_destroy(Run *run) {
    fr_range_destroy(run->range);
    fr_influence_destroy(run->influence);
    fr_sight_destroy(run->sight);
    fr_grid_destroy(run->grid);
    free(run);
}

static double time_repeated(const Bench *bench, void (*queries)(void *), Run *run) {
    queries(run);
    const size_t allocations = run->meter.allocations;
    const double us = bench_time(bench, queries, run);
    bench_require(run->meter.allocations == allocations, "a repeated query allocated memory");
    return us;
}

BENCH_JOB(locality) {
    static const struct {
        const char *input;
        void (*queries)(void *);
        int count;
    } kinds[] = {
        {"range, 64 inside 4096", run_range, VIEWPOINTS},
        {"influence of 4 units, 64 inside 4096", run_influence, VIEWPOINTS / SQUAD},
        {"sight, 64 inside 4096", run_sight, VIEWPOINTS},
    };
    const BenchMap map = bench_generate(bench, BENCH_LANDSCAPE, SMALL);
    Run *small = run_inside(bench, &map, SMALL);
    Run *huge = run_inside(bench, &map, VAST);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        BenchRow row = {"locality", kinds[i].input, .peer = "the small map", .note = "no allocation when repeated"};
        row.ours_us = time_repeated(bench, kinds[i].queries, huge) / kinds[i].count;
        row.peer_us = time_repeated(bench, kinds[i].queries, small) / kinds[i].count;
        bench_require(huge->digest == small->digest, "the answers differ: %s", kinds[i].input);
        bench_report(bench, row);
    }
    run_destroy(small);
    run_destroy(huge);
    free(map.cells);
}
