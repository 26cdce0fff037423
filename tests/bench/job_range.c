// A range of 9 move points on mixed costs, beside libtcod's Dijkstra on the 19 by 19 cells that it could reach.
// Ours includes the attack zone, which libtcod has no counterpart of. Diagonals squeeze, as libtcod's do.
#include "bench/viewpoints.h"

#include <libtcod/path.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOVE = 9, SIDE = 2 * MOVE + 1 };

typedef struct Run {
    int width;
    fr_point starts[VIEWPOINTS];
    fr_range *range;
    TCOD_Dijkstra *libtcod;
    float *costs;
    const float *crop; // the cost of its top left cell
} Run;

static void find_ours(const Run *run, fr_point start) {
    static const fr_unit_type type = {.move = MOVE * FR_COST_ONE, .attack_min = 1, .attack_max = 1};
    bench_ok(fr_range_find(run->range, &(fr_range_query){.unit = {&type, 0, start}}));
}

static void find_libtcod(Run *run, fr_point start) {
    run->crop = &run->costs[(start.y - MOVE) * run->width + start.x - MOVE];
    TCOD_dijkstra_compute(run->libtcod, MOVE, MOVE);
}

static float libtcod_cost(int from_x, int from_y, int x, int y, void *context) {
    const Run *run = context;
    (void)from_x;
    (void)from_y;
    return run->crop[y * run->width + x];
}

static void run_ours(void *context) {
    const Run *run = context;
    for (int i = 0; i < VIEWPOINTS; i++) {
        find_ours(run, run->starts[i]);
    }
}

static void run_libtcod(void *context) {
    Run *run = context;
    for (int i = 0; i < VIEWPOINTS; i++) {
        find_libtcod(run, run->starts[i]);
    }
}

// Both count in exact hundredths here, so they must agree on every cell.
static void check(Run *run, fr_point start) {
    find_ours(run, start);
    find_libtcod(run, start);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const double theirs = TCOD_dijkstra_get_distance(run->libtcod, i % SIDE, i / SIDE);
        const fr_cost ours =
            fr_range_cost(run->range, (fr_point){start.x - MOVE + i % SIDE, start.y - MOVE + i / SIDE});
        bench_require(ours == (theirs < 0 || theirs > MOVE + 0.005 ? FR_BLOCKED : FR_COST(theirs)),
                      "libtcod disagrees on the range from %d,%d", start.x, start.y);
    }
}

static void compare(Bench *bench, Run *run, const BenchMap *map, fr_diagonal diagonal) {
    fr_grid *grid = bench_grid(map, (fr_rules){diagonal, FR_CORNERS_SQUEEZE}, NULL);
    bench_ok(fr_range_create(grid, &run->range));
    run->libtcod = TCOD_dijkstra_new_using_function(SIDE, SIDE, libtcod_cost, run, diagonal ? 1.5F : 0);
    for (int i = 0; i < VIEWPOINTS; i += 5) {
        check(run, run->starts[i]);
    }
    char input[128];
    BenchRow row = {"range", input, .peer = "libtcod", .group = diagonal ? "8 neighbours" : "4 neighbours"};
    snprintf(input, sizeof input, "%s, %s", map->name, row.group);
    row.ours_us = bench_time(bench, run_ours, run) / VIEWPOINTS;
    row.peer_us = bench_time(bench, run_libtcod, run) / VIEWPOINTS;
    bench_report(bench, row);
    TCOD_dijkstra_delete(run->libtcod);
    fr_range_destroy(run->range);
    fr_grid_destroy(grid);
}

BENCH_JOB(range) {
    for (BenchMapKind kind = BENCH_LANDSCAPE; kind <= BENCH_NOISE; kind++) {
        const BenchMap map = bench_generate(bench, kind, 256);
        Run run = {.width = map.width, .costs = bench_allocate((size_t)map.width * (size_t)map.height, sizeof(float))};
        for (int i = 0; i < map.width * map.height; i++) {
            const fr_cost cost = bench_terrains[map.cells[i]].cost;
            run.costs[i] = cost == FR_BLOCKED ? 0 : (float)fr_cost_value(cost);
        }
        bench_viewpoints(bench, &map, MOVE, run.starts);
        compare(bench, &run, &map, FR_DIAGONAL_NONE);
        compare(bench, &run, &map, FR_DIAGONAL_1_5);
        free(run.costs);
        free(map.cells);
    }
}
