// A field over a whole map of mixed costs, beside the fastest of libtcod's Dijkstra and Boost's two.
// Diagonals may squeeze between walls, which is libtcod's rule, so that it has nothing more to check.
#include "bench/boost_field.h"
#include "bench/maps.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// Several, since a processor learns the branches of one small field that is repeated.
enum { MOST_SOURCES = 16 };

typedef struct Run {
    const BenchMap *map;
    fr_point sources[MOST_SOURCES];
    int source_count;
    fr_search *search;
    BoostField *boost;
    bool colour_map;
    const fr_cost *boost_values;
    TCOD_Dijkstra *libtcod;
    float *libtcod_costs;
} Run;

static void run_ours(void *context) {
    const Run *run = context;
    for (int i = 0; i < run->source_count; i++) {
        const fr_source source = {.cell = run->sources[i]};
        bench_ok(fr_field_compute(run->search, &(fr_field_query){.sources = &source, .source_count = 1}));
    }
}

static void run_boost(void *context) {
    Run *run = context;
    for (int i = 0; i < run->source_count; i++) {
        const int source = run->sources[i].y * run->map->width + run->sources[i].x;
        run->boost_values = boost_field_compute(run->boost, source, run->colour_map);
    }
}

static void run_libtcod(void *context) {
    const Run *run = context;
    for (int i = 0; i < run->source_count; i++) {
        TCOD_dijkstra_compute(run->libtcod, run->sources[i].x, run->sources[i].y);
    }
}

static float libtcod_cost(int from_x, int from_y, int x, int y, void *context) {
    const Run *run = context;
    (void)from_x;
    (void)from_y;
    return run->libtcod_costs[y * run->map->width + x];
}

static void make_peers(Run *run, bool diagonals) {
    const BenchMap *map = run->map;
    const size_t count = (size_t)map->width * (size_t)map->height;
    fr_cost *costs = bench_allocate(count, sizeof *costs);
    run->libtcod_costs = bench_allocate(count, sizeof *run->libtcod_costs);
    for (size_t i = 0; i < count; i++) {
        costs[i] = bench_terrains[map->cells[i]].cost;
        run->libtcod_costs[i] = costs[i] == FR_BLOCKED ? 0 : (float)fr_cost_value(costs[i]);
    }
    run->boost = boost_field_create(costs, map->width, map->height, diagonals);
    run->libtcod = TCOD_dijkstra_new_using_function(map->width, map->height, libtcod_cost, run, diagonals ? 1.41F : 0);
    free(costs);
}

// Boost must agree exactly. libtcod keeps hundredths, so its diagonal is 1.41.
static void check_values(const Run *run) {
    for (int i = 0; i < run->map->width * run->map->height; i++) {
        const fr_point cell = {i % run->map->width, i / run->map->width};
        const fr_cost value = fr_field_value(run->search, cell);
        const double rounded = TCOD_dijkstra_get_distance(run->libtcod, cell.x, cell.y);
        bench_require(value == run->boost_values[i], "Boost disagrees on %s", run->map->name);
        bench_require(value == FR_BLOCKED ? rounded < 0 : fabs(rounded - fr_cost_value(value)) <= 0.004 * rounded,
                      "libtcod disagrees on %s", run->map->name);
    }
}

static void time_peers(const Bench *bench, Run *run, BenchRow *row) {
    row->peer = "libtcod";
    row->peer_us = bench_time(bench, run_libtcod, run) / run->source_count;
    for (int version = 0; version < 2; version++) {
        run->colour_map = version;
        const double us = bench_time(bench, run_boost, run) / run->source_count;
        check_values(run);
        if (us < row->peer_us) {
            row->peer = "Boost";
            row->peer_us = us;
        }
    }
}

static void compare(Bench *bench, const BenchMap *map, fr_diagonal diagonal) {
    BenchMeter meter = {0};
    fr_grid *grid = bench_grid(map, (fr_rules){diagonal, FR_CORNERS_SQUEEZE}, &meter);
    const size_t grid_bytes = meter.bytes;
    Run run = {.map = map, .source_count = map->width <= 64 ? MOST_SOURCES : map->width <= 256 ? 4 : 1};
    uint64_t state = bench->seed << 32;
    bench_ok(fr_search_create(grid, &run.search));
    for (int i = 0; i < run.source_count; i++) {
        run.sources[i] = bench_mainland(run.search, &state);
    }
    make_peers(&run, diagonal != FR_DIAGONAL_NONE);

    char input[128];
    BenchRow row = {"field", input, .group = diagonal ? "8 neighbours" : "4 neighbours"};
    snprintf(input, sizeof input, "%s, %s", map->name, row.group);
    row.ours_us = bench_time(bench, run_ours, &run) / run.source_count;
    row.bytes = meter.bytes - grid_bytes;
    time_peers(bench, &run, &row);
    bench_report(bench, row);

    TCOD_dijkstra_delete(run.libtcod);
    free(run.libtcod_costs);
    boost_field_destroy(run.boost);
    fr_search_destroy(run.search);
    fr_grid_destroy(grid);
}

BENCH_JOB(field) {
    for (BenchMapKind kind = BENCH_LANDSCAPE; kind <= BENCH_NOISE; kind++) {
        for (int side = 64; side <= (bench->quick ? 256 : 1024); side *= 4) {
            const BenchMap map = bench_generate(bench, kind, side);
            compare(bench, &map, FR_DIAGONAL_NONE);
            compare(bench, &map, FR_DIAGONAL_SQRT2);
            free(map.cells);
        }
    }
}
