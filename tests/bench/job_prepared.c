// FR_AUTO on a prepared grid beside the same grid unprepared, above all on maps that landmarks find hard.
#include "bench/furniture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR = 8 };

// Makes each query start at its goal, and end a few steps away.
static void shorten(PathTrial *trial) {
    fr_grid *grid = trial_grid(trial, NULL);
    fr_search *search = bench_search(grid);
    uint64_t state = trial->seed << 32;
    for (KnownQuery *query = trial->queries; query < trial->queries + trial->query_count; query++) {
        query->start = query->goal;
        bench_ok(
            fr_field_compute(search, &(fr_field_query){&(fr_source){.cell = query->start}, 1, .bounded = true,
                                                       .bound = fr_grid_cost(grid, NULL, query->start) * 2 * NEAR}));
        do {
            query->goal = bench_near(query->start, NEAR, &state);
        } while (fr_field_value(search, query->goal) == FR_BLOCKED);
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}

static void compare_whole(Benchmark *bench, PathTrial trial, const char *input, bool near) {
    BenchRow row = {"prepared", input, .peer = "unprepared", .group = near ? "short queries" : "long queries"};
    if (!bench_wants(bench, &row)) {
        return;
    }
    if (near) {
        shorten(&trial);
    }
    trial_solve(&trial);
    row.peer_us = trial_time(&trial, FR_AUTO, false, NULL);
    row.ours_us = trial_time(&trial, FR_AUTO, true, NULL);
    bench_report(bench, row);
}

static void compare(Benchmark *bench, const PathTrial *trial, const char *variant) {
    char input[160];
    snprintf(input, sizeof input, "%s%s", trial->map.name, variant);
    compare_whole(bench, *trial, input, false);
    compare_whole(bench, *trial, input, true);
}

static void compare_variants(Benchmark *bench, const PathTrial *plain) {
    PathTrial trial = *plain;
    trial.furnish = add_forest;
    compare(bench, &trial, ", 1% forest");
    trial.furnish = add_one_way_steps;
    compare(bench, &trial, ", one-way steps");
    trial.furnish = NULL;
    trial.rules.diagonal = FR_DIAGONAL_NONE;
    compare(bench, &trial, ", 4 neighbours");
    trial.tiling = FR_TILING_HEX_ODD_R;
    compare(bench, &trial, ", hexagons");
}

static void make_forest_cost_most(fr_grid *grid, const PathTrial *trial) {
    (void)trial;
    const fr_terrain terrains[] = {bench_terrains[BENCH_GROUND], bench_terrains[BENCH_WALL], {FR_MAX_COST, false}};
    bench_ok(fr_grid_set_terrains(grid, terrains, BENCH_FOREST + 1));
}

// A map whose queries go from its right edge to any open cell between two columns, which are given in sixteenths.
typedef struct Crossing {
    BenchMapKind kind;
    int side, left, right, long_queries;
    const char *variant;
} Crossing;

static fr_point open_cell(const BenchMap *map, int left, int right, uint64_t *state) {
    for (;;) {
        const int x = map->width * left / 16 + bench_random(state, map->width * (right - left) / 16);
        const int y = bench_random(state, map->height);
        if (map->cells[y * map->width + x] != BENCH_WALL) {
            return (fr_point){x, y};
        }
    }
}

// A mean would hide the one query that is much slower. These are long enough to be timed one by one.
static void compare_each(Benchmark *bench, PathTrial *trial, BenchRow row) {
    fr_grid *plain = trial_grid(trial, NULL);
    fr_grid *prepared = trial_grid(trial, NULL);
    bench_ok(fr_grid_prepare(prepared, NULL));
    trial_solve(trial);
    PathTrial one = *trial;
    one.query_count = 1;
    BenchRow worst = row;
    worst.group = "the worst single query";
    for (int i = 0; i < trial->query_count; i++) {
        one.queries[0] = trial->queries[i];
        const double peer_us = trial_run(&one, plain, FR_AUTO);
        const double ours_us = trial_run(&one, prepared, FR_AUTO);
        row.peer_us += peer_us / trial->query_count;
        row.ours_us += ours_us / trial->query_count;
        bench_keep_worse(&worst, ours_us, peer_us);
    }
    bench_report(bench, row);
    bench_report(bench, worst);
    fr_grid_destroy(plain);
    fr_grid_destroy(prepared);
}

static void compare_crossing(Benchmark *bench, const Crossing *crossing) {
    PathTrial trial = {.map = bench_generate(bench, crossing->kind, bench->quick ? 128 : crossing->side),
                       .rules = {.diagonal = FR_DIAGONAL_SQRT2},
                       .seed = bench->seed,
                       .mapped = true,
                       .furnish = crossing->kind == BENCH_HALVES ? make_forest_cost_most : NULL};
    uint64_t state = bench->seed << 32;
    for (; trial.query_count < MOST_QUERIES; trial.query_count++) {
        trial.queries[trial.query_count].start = open_cell(&trial.map, 15, 16, &state);
        trial.queries[trial.query_count].goal = open_cell(&trial.map, crossing->left, crossing->right, &state);
    }
    char input[160];
    snprintf(input, sizeof input, "%s%s", trial.map.name, crossing->variant);
    compare_whole(bench, trial, input, true);
    trial.query_count = crossing->long_queries;
    compare_each(bench, &trial, (BenchRow){"prepared", input, .peer = "unprepared", .group = "long queries"});
    free(trial.map.cells);
}

BENCH_JOB(prepared) {
    static const Crossing crossings[] = {
        {BENCH_LANDSCAPE, 512, 0, 8, 30, ""},
        {BENCH_NOISE, 512, 0, 8, 30, ""},
        {BENCH_MAZE_AND_FOREST, 1024, 0, 8, 20, ", into the maze"},
        {BENCH_MAZE_AND_FOREST, 1024, 8, 9, 60, ", across the forest"},
        {BENCH_HALVES, 2048, 0, 8, 4, ", costs of 1 and 1000"},
    };
    PathTrial trial;
    for (int cursor = 0; next_large_trial(bench, &cursor, &trial);) {
        compare(bench, &trial, "");
        if (strstr("Aftershock den520d rooms 512²", trial.map.name)) {
            compare_variants(bench, &trial);
        }
    }
    for (size_t i = 0; i < sizeof crossings / sizeof *crossings; i++) {
        if (bench_wants_map(bench, bench_map_kinds[crossings[i].kind])) {
            compare_crossing(bench, &crossings[i]);
        }
    }
}
