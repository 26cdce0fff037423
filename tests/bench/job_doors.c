// FR_AUTO on an even map with a few things added, beside the same queries on the map without them.
#include "bench/furniture.h"

#include <stdio.h>
#include <string.h>

typedef struct Addition {
    const char *name;
    void (*furnish)(fr_grid *grid, const PathTrial *trial);
    bool avoided, units, diagonals_of_one;
} Addition;

static void compare(Benchmark *bench, const PathTrial *plain, const Addition *addition) {
    const bool headline = strstr("den520d brc202d Aftershock Boston_0_512", plain->map.name) != NULL;
    PathTrial trial = *plain;
    trial.furnish = addition->furnish;
    trial.links = addition->furnish == add_links ? LINKS : 0;
    static const fr_unit_type walker = {.move = FR_COST(5)};
    fr_point cells[PIECES];
    fr_unit units[PIECES];
    free_cells(plain, cells, PIECES);
    for (int i = 0; i < PIECES; i++) {
        units[i] = (fr_unit){&walker, i % 2, cells[i]};
    }
    trial.avoid = addition->avoided ? cells : NULL;
    trial.avoid_count = addition->avoided ? PIECES : 0;
    trial.units = addition->units ? units : NULL;
    trial.unit_count = PIECES;
    bool solved = false;
    for (int prepared = 0; prepared < 2; prepared++) {
        char group[96];
        snprintf(group, sizeof group, "%s, %s, %s", addition->name, prepared ? "prepared" : "unprepared",
                 headline ? "the four maps" : "other maps");
        BenchRow row = {"doors", plain->map.name, .peer = "the map without them", .group = group};
        if (bench_wants(bench, &row)) {
            if (!solved) {
                trial_solve(&trial);
                solved = true;
            }
            row.peer_us = trial_time(plain, FR_AUTO, prepared, NULL);
            row.ours_us = trial_time(&trial, FR_AUTO, prepared, NULL);
            bench_report(bench, row);
        }
    }
}

BENCH_JOB(doors) {
    static const Addition additions[] = {
        {"20 cells of cost 2", .furnish = add_doors},
        {"20 cells of cost 2, diagonals of 1", .furnish = add_doors, .diagonals_of_one = true},
        {"20 barriers", .furnish = add_barriers},
        {"20 avoided cells", .avoided = true},
        {"20 units", .units = true},
        {"4 links", .furnish = add_links},
        {"1% forest", .furnish = add_forest},
    };
    for (size_t i = 0; i < sizeof additions / sizeof *additions; i++) {
        PathTrial trial;
        for (int cursor = 0; next_large_trial(bench, &cursor, &trial);) {
            if (additions[i].diagonals_of_one) {
                trial.rules.diagonal = FR_DIAGONAL_1;
                trial_solve(&trial);
            }
            compare(bench, &trial, &additions[i]);
        }
    }
}
