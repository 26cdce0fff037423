// Every event through the generator, beside the same search untraced. Both are on the heap.
#include "bench/trials.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUERIES = 12 };

typedef struct Run {
    Trial trial;
    fr_algorithm algorithm;
    fr_search *search;
    bool stepped;
} Run;

static void search_all(void *context) {
    const Run *run = context;
    for (const TrialQuery *query = run->trial.queries; query < run->trial.queries + QUERIES; query++) {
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
        bench_require(fr_cost_value(path.cost) == query->cost, "a wrong cost on %s", run->trial.map.name);
    }
}

static void compare(Bench *bench, Run *run) {
    char input[160];
    char note[32];
    BenchRow row = {"stepped", input, .peer = "our untraced run", .note = note};
    run->stepped = false;
    row.peer_us = bench_time(bench, search_all, run) / QUERIES;
    run->stepped = true;
    row.ours_us = bench_time(bench, search_all, run) / QUERIES;
    snprintf(input, sizeof input, "%s, %s, %d neighbours", run->algorithm == FR_ASTAR ? "A*" : "Dijkstra",
             run->trial.map.name, run->trial.rules.diagonal ? 8 : 4);
    snprintf(note, sizeof note, "%.2f× slower", row.ours_us / row.peer_us);
    bench_report(bench, row);
}

BENCH_JOB(stepped) {
    const Bench few = {.quick = true, .seed = bench->seed};
    for (int choice = 0; choice < 4; choice++) {
        Run run;
        trial_generate(&run.trial, &few, choice / 2 ? BENCH_LANDSCAPE : BENCH_CAVES, bench->quick ? 128 : 512,
                       choice % 2 ? FR_DIAGONAL_SQRT2 : FR_DIAGONAL_NONE);
        fr_grid *grid = bench_grid(&run.trial.map, run.trial.rules, NULL);
        bench_ok(fr_search_create(grid, &run.search));
        for (run.algorithm = FR_DIJKSTRA; run.algorithm <= FR_ASTAR; run.algorithm++) {
            compare(bench, &run);
        }
        fr_search_destroy(run.search);
        fr_grid_destroy(grid);
        free(run.trial.map.cells);
    }
}
