// A field over a whole map of mixed costs, beside the fastest of libtcod's Dijkstra and Boost's two.
// Diagonals may squeeze between walls, which is libtcod's rule, so that it has nothing more to check.
#include "bench/boost_field.h"
#include "bench/maps.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_SOURCES = 64 };

// Each side reads every cell of every field, and adds up the values. The sums of costs may wrap.
typedef struct FieldRun {
    const BenchMap *map;
    fr_point sources[MOST_SOURCES];
    int source_count;
    fr_search *search;
    fr_cost *our_values;
    uint64_t our_sum;
    BoostField *boost;
    bool colour_map;
    const fr_cost *boost_values;
    uint64_t boost_sum;
    TCOD_Dijkstra *libtcod;
    float *libtcod_costs;
    int64_t libtcod_sum;
} FieldRun;

static void run_ours(void *context) {
    FieldRun *run = context;
    uint64_t sum = 0;
    for (int i = 0; i < run->source_count; i++) {
        const fr_source source = {.cell = run->sources[i]};
        bench_ok(fr_field_compute(run->search, &(fr_field_query){.sources = &source, .source_count = 1}));
        fr_field_values(run->search, run->our_values);
        for (int cell = 0; cell < run->map->width * run->map->height; cell++) {
            sum += (uint64_t)run->our_values[cell];
        }
    }
    run->our_sum = sum;
}

static void run_boost(void *context) {
    FieldRun *run = context;
    uint64_t sum = 0;
    for (int i = 0; i < run->source_count; i++) {
        const int source = run->sources[i].y * run->map->width + run->sources[i].x;
        run->boost_values = boost_field_compute(run->boost, source, run->colour_map);
        for (int cell = 0; cell < run->map->width * run->map->height; cell++) {
            sum += (uint64_t)run->boost_values[cell];
        }
    }
    run->boost_sum = sum;
}

static void run_libtcod(void *context) {
    FieldRun *run = context;
    for (int i = 0; i < run->source_count; i++) {
        TCOD_dijkstra_compute(run->libtcod, run->sources[i].x, run->sources[i].y);
        for (int y = 0; y < run->map->height; y++) {
            for (int x = 0; x < run->map->width; x++) {
                run->libtcod_sum += (int64_t)TCOD_dijkstra_get_distance(run->libtcod, x, y);
            }
        }
    }
}

static float libtcod_cost(int from_x, int from_y, int x, int y, void *context) {
    const FieldRun *run = context;
    (void)from_x;
    (void)from_y;
    return run->libtcod_costs[y * run->map->width + x];
}

static void make_peers(FieldRun *run, bool diagonals) {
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

// Boost must agree exactly. libtcod keeps hundredths, so its diagonal is 1.41. Each still holds its last field.
static void check_values(const FieldRun *run) {
    bench_require(run->our_sum == run->boost_sum, "Boost's sum disagrees on %s", run->map->name);
    for (int i = 0; i < run->map->width * run->map->height; i++) {
        const fr_point cell = {i % run->map->width, i / run->map->width};
        const fr_cost value = fr_field_value(run->search, cell);
        const double rounded = TCOD_dijkstra_get_distance(run->libtcod, cell.x, cell.y);
        bench_require(value == run->boost_values[i], "Boost disagrees on %s", run->map->name);
        bench_require(value == FR_BLOCKED ? rounded < 0 : fabs(rounded - fr_cost_value(value)) <= 0.004 * rounded,
                      "libtcod disagrees on %s", run->map->name);
    }
}

static void time_peers(FieldRun *run, BenchRow *row) {
    row->note = "libtcod";
    row->peer_us = bench_time(run_libtcod, run) / run->source_count;
    for (int version = 0; version < 2; version++) {
        run->colour_map = version;
        const double us = bench_time(run_boost, run) / run->source_count;
        check_values(run);
        if (us < row->peer_us) {
            row->note = "Boost";
            row->peer_us = us;
        }
    }
}

// On a grid and a search of its own, so that the timed ones have not seen these fields. Returns the search's memory.
static size_t choose_sources(const Benchmark *bench, FieldRun *run, fr_rules rules) {
    BenchMeter meter = {0};
    fr_grid *grid = bench_grid(run->map, rules, &meter);
    const size_t grid_bytes = meter.bytes;
    fr_search *search = bench_search(grid);
    uint64_t state = bench->seed << 32;
    run->source_count = bench->quick || run->map->width > 256 ? 4 : run->map->width > 64 ? 16 : MOST_SOURCES;
    for (int i = 0; i < run->source_count; i++) {
        run->sources[i] = bench_mainland(search, &state);
    }
    const size_t bytes = meter.bytes - grid_bytes;
    fr_search_destroy(search);
    fr_grid_destroy(grid);
    return bytes;
}

static void compare(Benchmark *bench, const BenchMap *map, fr_diagonal diagonal) {
    const fr_rules rules = {.diagonal = diagonal, .corners = FR_CORNERS_SQUEEZE};
    FieldRun run = {.map = map};
    const size_t bytes = choose_sources(bench, &run, rules);
    fr_grid *grid = bench_grid(map, rules, NULL);
    run.search = bench_search(grid);
    // Copied to once, so that it is mapped, as Boost's array is.
    run.our_values = bench_allocate((size_t)map->width * (size_t)map->height, sizeof *run.our_values);
    fr_field_values(run.search, run.our_values);
    make_peers(&run, diagonal != FR_DIAGONAL_NONE);

    BenchRow row = {"field", map->name, .peer = "the faster of Boost and libtcod",
                    .group = diagonal ? "8 neighbours" : "4 neighbours", .bytes = bytes};
    row.ours_us = bench_time(run_ours, &run) / run.source_count;
    time_peers(&run, &row);
    bench_report(bench, row);

    TCOD_dijkstra_delete(run.libtcod);
    free(run.libtcod_costs);
    free(run.our_values);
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
