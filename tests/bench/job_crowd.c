// One step of 10,000 agents that follow a field to one goal and cannot overlap, over their first 1,000 steps or
// until they rest. The mean and the worst are given.
#include "bench/maps.h"

#include <math.h>
#include <string.h>

enum { AGENTS = 10000 };

typedef struct CrowdRun {
    fr_search *field;
    fr_zone held;
    fr_point agents[AGENTS], before[AGENTS];
} CrowdRun;

static void scatter_agents(CrowdRun *run, uint64_t *state) {
    const int side = run->held.width;
    for (int placed = 0; placed < AGENTS;) {
        const int index = bench_random(state, side * side);
        const fr_point cell = {index % side, index / side};
        if (fr_field_value(run->field, cell) != FR_BLOCKED && !fr_zone_has(&run->held, cell)) {
            fr_zone_add(&run->held, cell);
            run->agents[placed++] = cell;
        }
    }
}

static void check_step(CrowdRun *run, size_t moved) {
    fr_zone_clear(&run->held);
    for (int i = 0; i < AGENTS; i++) {
        const fr_point cell = run->agents[i];
        bench_require(bench_adjacent(run->before[i], cell) && fr_field_value(run->field, cell) != FR_BLOCKED,
                      "an agent left the ground");
        fr_zone_add(&run->held, cell);
        moved -= !bench_same_cell(run->before[i], cell);
    }
    bench_require(moved == 0 && fr_zone_count(&run->held) == AGENTS, "agents overlap, or are miscounted");
}

static void measure(Benchmark *bench, BenchMapKind kind, int side, fr_diagonal diagonal) {
    const BenchMap map = bench_generate(bench, kind, side);
    fr_grid *grid = bench_grid(&map, (fr_rules){.diagonal = diagonal}, NULL);
    CrowdRun *run = bench_allocate(1, sizeof *run);
    run->field = bench_search(grid);
    run->held = bench_zone(&map);
    uint64_t state = bench->seed << 32;
    const fr_source goal = {.cell = bench_mainland(run->field, &state)};
    bench_require(fr_search_counts(run->field).expanded > AGENTS, "this seed leaves a crowd no room");
    bench_ok(fr_field_compute(run->field, &(fr_field_query){&goal, 1, .direction = FR_FIELD_TO}));
    scatter_agents(run, &state);
    fr_crowd *crowd;
    bench_ok(fr_crowd_create(grid, &crowd));

    double total_us = 0;
    double worst_us = 0;
    int steps = 0;
    for (size_t moved = 1; moved > 0 && steps < (bench->quick ? 20 : 1000); steps++) {
        memcpy(run->before, run->agents, sizeof run->before);
        double clock = bench_now_us();
        bench_ok(fr_crowd_step(crowd, run->field, run->agents, AGENTS, &moved));
        const double us = bench_lap(&clock);
        total_us += us;
        worst_us = fmax(worst_us, us);
        check_step(run, moved);
    }
    char input[128];
    char note[32];
    snprintf(input, sizeof input, "%s, %d neighbours", map.name, diagonal ? 8 : 4);
    snprintf(note, sizeof note, "%d steps", steps);
    bench_report(bench,
                 (BenchRow){"crowd", input, total_us / steps, .group = "10,000 agents, mean step", .note = note});
    bench_report(bench, (BenchRow){"crowd", input, worst_us, .group = "10,000 agents, worst step"});
    fr_crowd_destroy(crowd);
    fr_search_destroy(run->field);
    fr_grid_destroy(grid);
    free(run->held.words);
    free(run);
    free(map.cells);
}

BENCH_JOB(crowd) {
    measure(bench, BENCH_SCATTER, 256, FR_DIAGONAL_NONE);
    measure(bench, BENCH_ROOMS, 256, FR_DIAGONAL_SQRT2);
    measure(bench, BENCH_LANDSCAPE, 256, FR_DIAGONAL_SQRT2);
    measure(bench, BENCH_LANDSCAPE, bench->quick ? 512 : 1024, FR_DIAGONAL_NONE);
}
