// Removing a wall and preparing again, beside preparing from nothing. Then the queries on the grid that was mended so,
// beside those on a new one: mending that is quick but blunts the preparation shows there.
#include "bench/trials.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGS = 41 };

// A wall deep in the rock would change no path.
static fr_point wall_beside_ground(const fr_grid *grid, uint64_t *state) {
    for (;;) {
        const fr_point wall = bench_cell_of(grid, BENCH_WALL, state);
        fr_point around[FR_MAX_NEIGHBOURS];
        for (int i = fr_neighbours(FR_TILING_SQUARE, FR_DIAGONAL_NONE, wall, around); i-- > 0;) {
            if (fr_grid_get(grid, around[i]) == BENCH_GROUND) {
                return wall;
            }
        }
    }
}

static void measure(Benchmark *bench, const PathTrial *before) {
    const int digs = bench->quick ? 3 : MOST_DIGS;
    const size_t cells = (size_t)before->map.width * (size_t)before->map.height;
    PathTrial after = *before;
    after.map.cells = memcpy(bench_allocate(cells, sizeof(uint16_t)), before->map.cells, cells * sizeof(uint16_t));
    fr_grid *grid = trial_grid(before, NULL);
    double clock = bench_now_us();
    bench_ok(fr_grid_prepare(grid, NULL));
    double whole_us = bench_lap(&clock);

    double times[MOST_DIGS];
    uint64_t state = bench->seed << 32;
    for (int i = 0; i < digs; i++) {
        const fr_point wall = wall_beside_ground(grid, &state);
        after.map.cells[wall.y * after.map.width + wall.x] = BENCH_GROUND;
        clock = bench_now_us();
        bench_ok(fr_grid_set(grid, wall, BENCH_GROUND));
        bench_ok(fr_grid_prepare(grid, NULL));
        times[i] = bench_lap(&clock);
    }
    // The faster of the two counts, since the first may have been slowed by new memory.
    fr_grid *fresh = trial_grid(&after, NULL);
    clock = bench_now_us();
    bench_ok(fr_grid_prepare(fresh, NULL));
    whole_us = fmin(whole_us, bench_lap(&clock));
    bench_sort(times, digs);
    const char *name = before->map.name;
    bench_report(bench,
                 (BenchRow){"dug", name, times[digs / 2], "preparing from nothing", whole_us, .group = "median"});
    bench_report(bench, (BenchRow){"dug", name, times[digs - 1], "preparing from nothing", whole_us, .group = "worst"});

    // Solving comes between, so that neither preparation is still in the cache.
    trial_solve(&after);
    BenchRow row = {"dug", name, .peer = "prepared from nothing", .group = "queries afterwards"};
    row.ours_us = trial_run(&after, grid, FR_AUTO);
    row.peer_us = trial_run(&after, fresh, FR_AUTO);
    bench_report(bench, row);
    fr_grid_destroy(grid);
    fr_grid_destroy(fresh);
    free(after.map.cells);
}

BENCH_JOB(dug) {
    PathTrial trial;
    for (int cursor = 0; next_large_trial(bench, &cursor, &trial);) {
        measure(bench, &trial);
    }
}
