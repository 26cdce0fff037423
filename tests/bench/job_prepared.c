// FR_AUTO on a prepared grid beside the same grid unprepared, above all on maps that landmarks find hard.
#include "bench/furniture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NEAR = 8, SHORT_SETS = 10 };

// Any open cell between two columns, which are given in sixteenths of the width.
static fr_point open_cell(const BenchMap *map, int left, int right, uint64_t *state) {
    for (;;) {
        const int x = map->width * left / 16 + bench_random(state, map->width * (right - left) / 16);
        const int y = bench_random(state, map->height);
        if (map->cells[y * map->width + x] != BENCH_WALL) {
            return (fr_point){x, y};
        }
    }
}

static KnownQuery draw_short_query(const BenchMap *map, fr_search *search, uint64_t *state) {
    const fr_source start = {.cell = open_cell(map, 0, 16, state)};
    const fr_cost bound = fr_grid_cost(fr_search_grid(search), NULL, start.cell) * 2 * NEAR;
    bench_ok(fr_field_compute(search, &(fr_field_query){&start, 1, .bounded = true, .bound = bound}));
    for (;;) {
        const fr_point goal = bench_near(start.cell, NEAR, state);
        if (fr_field_value(search, goal) != FR_BLOCKED) {
            return (KnownQuery){start.cell, goal, fr_cost_value(fr_field_value(search, goal))};
        }
    }
}

// One trial's worth would be too brief to time. They are drawn on a third grid, to warm neither of the two.
static void compare_short(Benchmark *bench, PathTrial trial, const char *input) {
    BenchRow row = {"prepared", input, .peer = "unprepared", .group = "short queries"};
    if (!bench_wants(bench, &row)) {
        return;
    }
    fr_grid *plain = trial_grid(&trial, NULL);
    fr_grid *prepared = trial_grid(&trial, NULL);
    bench_ok(fr_grid_prepare(prepared, NULL));
    fr_grid *third = trial_grid(&trial, NULL);
    fr_search *search = bench_search(third);
    const int sets = bench->quick ? 2 : SHORT_SETS;
    uint64_t state = bench->seed << 32;
    for (int set = 0; set < sets; set++) {
        for (trial.query_count = 0; trial.query_count < MOST_QUERIES; trial.query_count++) {
            trial.queries[trial.query_count] = draw_short_query(&trial.map, search, &state);
        }
        // They take turns to go first, since the second finds the branches learnt.
        for (int turn = set; turn < set + 2; turn++) {
            *(turn % 2 ? &row.ours_us : &row.peer_us) += trial_run(&trial, turn % 2 ? prepared : plain, FR_AUTO) / sets;
        }
    }
    bench_report(bench, row);
    fr_search_destroy(search);
    fr_grid_destroy(third);
    fr_grid_destroy(prepared);
    fr_grid_destroy(plain);
}

static void compare(Benchmark *bench, PathTrial *trial, const char *variant) {
    char input[160];
    snprintf(input, sizeof input, "%s%s", trial->map.name, variant);
    BenchRow row = {"prepared", input, .peer = "unprepared", .group = "long queries"};
    if (bench_wants(bench, &row)) {
        trial_solve(trial);
        row.peer_us = trial_time(trial, FR_AUTO, false, NULL);
        row.ours_us = trial_time(trial, FR_AUTO, true, NULL);
        bench_report(bench, row);
    }
    compare_short(bench, *trial, input);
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

// A map whose queries go from its right edge to an open_cell between left and right.
typedef struct Crossing {
    BenchMapKind kind;
    int side, left, right, long_queries;
    const char *variant;
} Crossing;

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
    for (; trial.query_count < crossing->long_queries; trial.query_count++) {
        trial.queries[trial.query_count].start = open_cell(&trial.map, 15, 16, &state);
        trial.queries[trial.query_count].goal = open_cell(&trial.map, crossing->left, crossing->right, &state);
    }
    char input[160];
    snprintf(input, sizeof input, "%s%s", trial.map.name, crossing->variant);
    if (crossing->left == 0) { // once for each map
        compare_short(bench, trial, trial.map.name);
    }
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
