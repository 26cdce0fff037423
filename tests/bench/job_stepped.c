// Every event through the generator, beside the same search untraced. Both are on the heap.
#include "bench/trials.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct SteppedRun {
    PathTrial trial;
    fr_algorithm algorithm;
    fr_search *search;
    bool stepped;
} SteppedRun;

static void search_all(void *context) {
    const SteppedRun *run = context;
    for (const KnownQuery *query = run->trial.queries; query < run->trial.queries + run->trial.query_count; query++) {
        bench_ok(fr_search_begin(
            run->search, &(fr_query){query->start, query->goal, .algorithm = run->algorithm, .queue = FR_QUEUE_HEAP}));
        if (run->stepped) {
            for (fr_event event; fr_search_next(run->search, &event) == FR_RUNNING;) {
            }
        } else {
            bench_ok(fr_search_run(run->search));
        }
        fr_path path;
        bench_ok(fr_search_path(run->search, &path));
        check_path(&path, query, 0, 0, run->trial.map.name);
    }
}

static double time_searches(SteppedRun *run, bool stepped) {
    fr_grid *grid = bench_grid(&run->trial.map, run->trial.rules, NULL);
    run->search = bench_search(grid);
    run->stepped = stepped;
    const double us = bench_time(search_all, run) / run->trial.query_count;
    fr_search_destroy(run->search);
    fr_grid_destroy(grid);
    return us;
}

static void compare(Benchmark *bench, SteppedRun *run) {
    char input[160];
    snprintf(input, sizeof input, "%s, %s, %d neighbours", run->algorithm == FR_ASTAR ? "A\\*" : "Dijkstra",
             run->trial.map.name, run->trial.rules.diagonal ? 8 : 4);
    BenchRow row = {"stepped", input, .peer = "our untraced run"};
    row.peer_us = time_searches(run, false);
    row.ours_us = time_searches(run, true);
    bench_report(bench, row);
}

BENCH_JOB(stepped) {
    const Benchmark few = {.quick = true, .seed = bench->seed};
    for (int choice = 0; choice < 4; choice++) {
        SteppedRun run;
        trial_generate(&run.trial, &few, choice / 2 ? BENCH_LANDSCAPE : BENCH_CAVES, bench->quick ? 128 : 512,
                       choice % 2 ? FR_DIAGONAL_SQRT2 : FR_DIAGONAL_NONE);
        for (run.algorithm = FR_DIJKSTRA; run.algorithm <= FR_ASTAR; run.algorithm++) {
            compare(bench, &run);
        }
        free(run.trial.map.cells);
    }
}
