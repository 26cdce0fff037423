// FR_AUTO on a prepared grid beside the same grid unprepared, above all on maps that landmarks find hard.
#include "bench/furniture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR = 8 };

// Gives each query a goal a few steps from its start. The page faults of a new search would take longer than these.
static void shorten(PathTrial *trial) {
    fr_grid *grid = trial_grid(trial, NULL);
    fr_search *search = bench_search(grid);
    uint64_t state = trial->seed << 32;
    for (KnownQuery *query = trial->queries; query < trial->queries + trial->query_count; query++) {
        bench_ok(fr_field_compute(search, &(fr_field_query){&(fr_source){.cell = query->start}, 1, .bounded = true,
                                                            .bound = FR_COST(2 * NEAR)}));
        do {
            query->goal = bench_near(query->start, NEAR, &state);
        } while (fr_field_value(search, query->goal) == FR_BLOCKED);
    }
    trial->mapped = true;
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}

// No more than most of the long queries are asked.
static void compare(Benchmark *bench, const PathTrial *whole, const char *variant, int most) {
    char input[160];
    snprintf(input, sizeof input, "%s%s", whole->map.name, variant);
    for (int near = 0; near < 2; near++) {
        BenchRow row = {"prepared", input, .peer = "unprepared", .group = near ? "short queries" : "long queries"};
        if (!bench_wants(bench, &row)) {
            continue;
        }
        PathTrial trial = *whole;
        if (near) {
            shorten(&trial);
        } else if (trial.query_count > most) {
            trial.query_count = most;
        }
        trial_solve(&trial);
        row.peer_us = trial_time(&trial, FR_AUTO, false, NULL);
        row.ours_us = trial_time(&trial, FR_AUTO, true, NULL);
        bench_report(bench, row);
    }
}

static void compare_variants(Benchmark *bench, const PathTrial *plain) {
    PathTrial trial = *plain;
    trial.furnish = add_forest;
    compare(bench, &trial, ", 1% forest", MOST_QUERIES);
    trial.furnish = add_one_way_steps;
    compare(bench, &trial, ", one-way steps", MOST_QUERIES);
    trial.furnish = NULL;
    trial.rules.diagonal = FR_DIAGONAL_NONE;
    compare(bench, &trial, ", 4 neighbours", MOST_QUERIES);
    trial.tiling = FR_TILING_HEX_ODD_R;
    compare(bench, &trial, ", hexagons", MOST_QUERIES);
}

static void make_forest_cost_most(fr_grid *grid, const PathTrial *trial) {
    (void)trial;
    const fr_terrain terrains[] = {bench_terrains[BENCH_GROUND], bench_terrains[BENCH_WALL], {FR_MAX_COST, false}};
    bench_ok(fr_grid_set_terrains(grid, terrains, BENCH_FOREST + 1));
}

// Its queries go from the right half to the left.
static void compare_generated(Benchmark *bench, BenchMapKind kind, int side, int queries) {
    if (!bench_wants_map(bench, bench_map_kinds[kind])) {
        return;
    }
    PathTrial trial = {.map = bench_generate(bench, kind, bench->quick ? 128 : side),
                       .rules = {.diagonal = FR_DIAGONAL_SQRT2},
                       .seed = bench->seed,
                       .furnish = kind == BENCH_THICKET ? make_forest_cost_most : NULL};
    fr_grid *grid = trial_grid(&trial, NULL);
    uint64_t state = bench->seed << 32;
    while (trial.query_count < MOST_QUERIES) {
        const fr_point start = bench_cell_of(grid, BENCH_GROUND, &state);
        const fr_point goal = bench_cell_of(grid, BENCH_GROUND, &state);
        if (start.x >= trial.map.width / 2 && goal.x < trial.map.width / 2) {
            trial.queries[trial.query_count++] = (KnownQuery){start, goal, 0};
        }
    }
    fr_grid_destroy(grid);
    compare(bench, &trial, kind == BENCH_THICKET ? ", costs of 1 and 1000" : "", queries);
    free(trial.map.cells);
}

BENCH_JOB(prepared) {
    for (const PathTrial *trial = NULL; next_large_trial(bench, &trial);) {
        compare(bench, trial, "", MOST_QUERIES);
        if (strstr("Aftershock den520d rooms 512²", trial->map.name)) {
            compare_variants(bench, trial);
        }
    }
    compare_generated(bench, BENCH_LANDSCAPE, 512, 50);
    compare_generated(bench, BENCH_NOISE, 512, 50);
    compare_generated(bench, BENCH_MAZE_AND_FOREST, 1024, 20);
    compare_generated(bench, BENCH_THICKET, 2048, 10);
}
