// Repairing a whole map's field after one cell changes, and reading the values that were touched, beside computing the
// field again.
#include "bench/maps.h"

#include <math.h>
#include <string.h>

enum { BATCH = 40, CLOSE_CHANGES = 20 };

typedef struct RepairRun {
    fr_grid *grid;
    fr_search *repaired, *fresh;
    fr_source source;
    int terrains; // that the map uses
    size_t cells;
    fr_point *touched;
    fr_cost *values, *fresh_values; // the first is kept up to date from the touched cells alone
    uint64_t state;
    BenchRow worst;
} RepairRun;

static void compute(const RepairRun *run, fr_search *search) {
    bench_ok(fr_field_compute(search, &(fr_field_query){&run->source, 1, .direction = FR_FIELD_TO}));
}

static double compute_and_check(const RepairRun *run) {
    double clock = bench_now_us();
    compute(run, run->fresh);
    fr_field_values(run->fresh, run->fresh_values);
    const double us = bench_lap(&clock);
    bench_require(memcmp(run->values, run->fresh_values, run->cells * sizeof(fr_cost)) == 0,
                  "a repaired field is wrong on %s", run->worst.input);
    return us;
}

// Gives another terrain to a random cell near a centre.
static double change_and_repair(RepairRun *run, fr_point centre, int radius) {
    fr_point cell = run->source.cell;
    while (!fr_grid_contains(run->grid, cell) || bench_same_cell(cell, run->source.cell)) {
        cell = bench_near(centre, radius, &run->state);
    }
    const int terrain =
        (fr_grid_get(run->grid, cell) + 1 + bench_random(&run->state, run->terrains - 1)) % run->terrains;
    const int width = fr_grid_width(run->grid);
    double clock = bench_now_us();
    bench_ok(fr_grid_set(run->grid, cell, terrain));
    bench_ok(fr_field_repair(run->repaired));
    for (size_t i = fr_field_touched(run->repaired, run->touched, run->cells); i-- > 0;) {
        run->values[run->touched[i].y * width + run->touched[i].x] = fr_field_value(run->repaired, run->touched[i]);
    }
    return bench_lap(&clock);
}

// A few changes take most of the time, so a mean needs more of them than could each be computed again.
static void time_changes(RepairRun *run, int batches, BenchRow *mean) {
    const int half = fr_grid_width(run->grid) / 2;
    for (int batch = 0; batch < batches; batch++) {
        double slowest_us = 0;
        for (int i = 0; i < BATCH; i++) {
            const double us = change_and_repair(run, (fr_point){half, half}, half);
            mean->ours_us += us / BATCH / batches;
            slowest_us = fmax(slowest_us, us);
        }
        const double peer_us = compute_and_check(run);
        mean->peer_us += peer_us / batches;
        bench_keep_worse(&run->worst, slowest_us, peer_us);
    }
    // Most values hang on the cells beside the source. These count only for the worst.
    for (int i = 0; i < CLOSE_CHANGES; i++) {
        const double us = change_and_repair(run, run->source.cell, 2);
        bench_keep_worse(&run->worst, us, compute_and_check(run));
    }
}

static void measure(Benchmark *bench, BenchMapKind kind, fr_diagonal diagonal) {
    const int side = bench->quick ? 128 : 512;
    const BenchMap map = bench_generate(bench, kind, side);
    char input[128];
    snprintf(input, sizeof input, "%s, %d neighbours", map.name, diagonal ? 8 : 4);
    BenchRow mean = {"repair", input, .peer = "computing it again", .group = "mean"};
    RepairRun run = {.grid = bench_grid(&map, (fr_rules){.diagonal = diagonal}, NULL),
                     .terrains = kind >= BENCH_LANDSCAPE ? BENCH_TERRAINS : BENCH_WALL + 1,
                     .cells = (size_t)side * (size_t)side,
                     .worst = mean};
    run.worst.group = "worst";
    run.repaired = bench_search(run.grid);
    run.fresh = bench_search(run.grid);
    run.touched = bench_allocate(run.cells, sizeof *run.touched);
    run.values = bench_allocate(run.cells, sizeof *run.values);
    run.fresh_values = bench_allocate(run.cells, sizeof *run.fresh_values);
    run.state = bench->seed << 32;
    run.source.cell = bench_mainland(run.fresh, &run.state);
    compute(&run, run.repaired);
    fr_field_values(run.repaired, run.values);
    time_changes(&run, bench->quick ? 5 : 50, &mean);
    bench_report(bench, mean);
    bench_report(bench, run.worst);
    fr_search_destroy(run.repaired);
    fr_search_destroy(run.fresh);
    fr_grid_destroy(run.grid);
    free(run.touched);
    free(run.values);
    free(run.fresh_values);
    free(map.cells);
}

BENCH_JOB(repair) {
    for (BenchMapKind kind = BENCH_SCATTER; kind <= BENCH_NOISE; kind++) {
        if (bench_wants_map(bench, bench_map_kinds[kind])) {
            measure(bench, kind, FR_DIAGONAL_NONE);
            measure(bench, kind, FR_DIAGONAL_SQRT2);
        }
    }
}
