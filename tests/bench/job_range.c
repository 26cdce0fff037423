// A range of 9 move points on mixed costs, beside libtcod's Dijkstra on the 19 by 19 cells that it could reach.
// libtcod has no bound, so it is timed twice: flooding all of those, and held to our cells by its cost function.
// Both sides read each cell in range with its cost. Diagonals squeeze, as libtcod's do.
#include "bench/viewpoints.h"

#include <libtcod/path.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOVE = 9, SIDE = 2 * MOVE + 1 };
#define DIAGONAL 1.5F

typedef struct RangeRun {
    int width;
    fr_point starts[VIEWPOINTS];
    fr_range *range;
    TCOD_Dijkstra *libtcod;
    float *costs;
    const float *crop; // the cost of its top left cell
    // Of the last pass.
    fr_cost sum;
    size_t flooded;
} RangeRun;

static void find_ours(const RangeRun *run, fr_point start) {
    static const fr_unit_type type = {.move = MOVE * FR_COST_ONE, .attack_min = 1, .attack_max = 1};
    bench_ok(fr_range_find(run->range, &(fr_range_query){.unit = {&type, 0, start}}));
}

static void find_libtcod(RangeRun *run, fr_point start) {
    run->crop = &run->costs[(start.y - MOVE) * run->width + start.x - MOVE];
    TCOD_dijkstra_compute(run->libtcod, MOVE, MOVE);
}

static float cropped_cost(int from_x, int from_y, int x, int y, void *context) {
    const RangeRun *run = context;
    (void)from_x;
    (void)from_y;
    return run->crop[y * run->width + x];
}

static float bounded_cost(int from_x, int from_y, int x, int y, void *context) {
    const RangeRun *run = context;
    const float cost = cropped_cost(from_x, from_y, x, y, context);
    const float step = from_x != x && from_y != y ? cost * DIAGONAL : cost;
    return (float)run->libtcod->distances[from_y * SIDE + from_x] + step * 100 <= MOVE * 100 ? cost : 0;
}

// libtcod counts in hundredths, and has a huge value where it did not reach.
static fr_cost libtcod_range_cost(const RangeRun *run, int cell) {
    const unsigned hundredths = run->libtcod->distances[cell];
    return hundredths <= MOVE * 100 ? hundredths * (FR_COST_ONE / 100) : FR_BLOCKED;
}

static void run_ours(void *context) {
    RangeRun *run = context;
    run->sum = 0;
    run->flooded = 0;
    for (int i = 0; i < VIEWPOINTS; i++) {
        find_ours(run, run->starts[i]);
        fr_point cells[SIDE * SIDE];
        const size_t count = fr_zone_cells(fr_range_moves(run->range), cells, SIDE * SIDE);
        for (size_t cell = 0; cell < count; cell++) {
            run->sum += fr_range_cost(run->range, cells[cell]);
        }
        run->flooded += count;
    }
}

static void run_libtcod(void *context) {
    RangeRun *run = context;
    fr_cost sum = 0;
    size_t flooded = 0;
    for (int i = 0; i < VIEWPOINTS; i++) {
        find_libtcod(run, run->starts[i]);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            const fr_cost cost = libtcod_range_cost(run, cell);
            sum += cost == FR_BLOCKED ? 0 : cost;
            flooded += run->libtcod->distances[cell] != UINT_MAX;
        }
    }
    run->sum = sum;
    run->flooded = flooded;
}

// Both count in exact hundredths here, so they must agree on every cell.
static void check(RangeRun *run, fr_point start) {
    find_ours(run, start);
    find_libtcod(run, start);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const fr_point cell = {start.x - MOVE + i % SIDE, start.y - MOVE + i / SIDE};
        bench_require(fr_range_cost(run->range, cell) == libtcod_range_cost(run, i),
                      "libtcod disagrees on the range from %d,%d", start.x, start.y);
    }
}

static void compare(Benchmark *bench, RangeRun *run, const BenchMap *map, fr_diagonal diagonal) {
    fr_grid *grid = bench_grid(map, (fr_rules){.diagonal = diagonal, .corners = FR_CORNERS_SQUEEZE}, NULL);
    bench_ok(fr_range_create(grid, &run->range));
    const double ours_us = bench_time(run_ours, run) / VIEWPOINTS;
    const fr_cost our_sum = run->sum;
    const size_t our_cells = run->flooded;
    for (int bounded = 0; bounded < 2; bounded++) {
        // libtcod 1.18 reads past its queue when nearly every cell is reached, so the queue gets a spare row.
        run->libtcod = TCOD_dijkstra_new_using_function(SIDE, SIDE + 1, bounded ? bounded_cost : cropped_cost, run,
                                                        diagonal ? DIAGONAL : 0);
        run->libtcod->height = SIDE;
        const double peer_us = bench_time(run_libtcod, run) / VIEWPOINTS;
        bench_require(run->sum == our_sum && (!bounded || run->flooded == our_cells),
                      "libtcod disagrees on the ranges of %s", map->name);
        for (int i = 0; i < VIEWPOINTS; i += 5) {
            check(run, run->starts[i]);
        }
        TCOD_dijkstra_delete(run->libtcod);
        char input[128];
        char note[80];
        snprintf(input, sizeof input, "%s, %d neighbours", map->name, diagonal ? 8 : 4);
        snprintf(note, sizeof note, "the peer floods %zu cells to our %zu", run->flooded / VIEWPOINTS,
                 our_cells / VIEWPOINTS);
        bench_report(bench, (BenchRow){"range", input, ours_us, "libtcod's Dijkstra", peer_us,
                                       bounded ? "the peer bounded" : "the peer cropped", .note = note,
                                       bounded ? "We also find the attack zone"
                                               : "The peer floods more cells: all of its 19 × 19"});
    }
    fr_range_destroy(run->range);
    fr_grid_destroy(grid);
}

BENCH_JOB(range) {
    for (BenchMapKind kind = BENCH_LANDSCAPE; kind <= BENCH_NOISE; kind++) {
        const BenchMap map = bench_generate(bench, kind, 256);
        RangeRun run = {.width = map.width,
                        .costs = bench_allocate((size_t)map.width * (size_t)map.height, sizeof(float))};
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
