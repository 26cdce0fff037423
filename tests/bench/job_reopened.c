// FR_AUTO on a prepared grid after one cell is closed and opened again, beside the same queries before that.
#include "bench/furniture.h"

BENCH_JOB(reopened) {
    PathTrial trial;
    for (int cursor = 0; next_large_trial(bench, &cursor, &trial);) {
        BenchRow row = {"reopened", trial.map.name, .peer = "the map before",
                        .peer_us = trial_time(&trial, FR_AUTO, true, NULL)};
        fr_point door;
        free_cells(&trial, &door, 1);
        fr_grid *grid = trial_grid(&trial, NULL);
        bench_ok(fr_grid_prepare(grid, NULL));
        bench_ok(fr_grid_set(grid, door, BENCH_WALL));
        bench_ok(fr_grid_set(grid, door, BENCH_GROUND));
        row.ours_us = trial_run(&trial, grid, FR_AUTO);
        bench_report(bench, row);
        fr_grid_destroy(grid);
    }
}
