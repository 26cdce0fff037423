// The danger zone of 1,000 enemies of the default types, on 256 by 256 cells of mixed terrain.
#include "bench/maps.h"
#include "frontier/io.h"

#include <stdlib.h>

enum { SIDE = 256, ENEMIES = 1000 };

typedef struct DangerRun {
    fr_danger *danger;
    fr_danger_query query;
    size_t total; // of the counts of all cells
} DangerRun;

static void run_danger(void *context) {
    DangerRun *run = context;
    bench_ok(fr_danger_find(run->danger, &run->query));
    for (int i = 0; i < SIDE * SIDE; i++) {
        run->total += (size_t)fr_danger_at(run->danger, (fr_point){i % SIDE, i / SIDE});
    }
}

static fr_document *make_battle(const Benchmark *bench, const BenchMap *map) {
    static const fr_standard_terrain standard[BENCH_TERRAINS] = {
        [BENCH_GROUND] = FR_GROUND,     [BENCH_WALL] = FR_WALL, [BENCH_FOREST] = FR_FOREST,
        [BENCH_MOUNTAIN] = FR_MOUNTAIN, [BENCH_MUD] = FR_MUD,   [BENCH_WATER] = FR_WATER};
    fr_error error;
    fr_document *document = fr_document_create(SIDE, SIDE, &error);
    bench_require(document != NULL, "%s", error.text);
    fr_document_begin(document);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bench_require(fr_document_paint(document, (fr_point){i % SIDE, i / SIDE}, (int)standard[map->cells[i]], &error),
                      "%s", error.text);
    }
    int types = 0;
    fr_document_unit_types(document, &types);
    uint64_t state = bench->seed << 32;
    for (int placed = 0; placed < ENEMIES;) {
        const int cell = bench_random(&state, SIDE * SIDE);
        placed += fr_document_add_unit(document, placed % types, 1, (fr_point){cell % SIDE, cell / SIDE}, &error) >= 0;
    }
    fr_document_end(document);
    return document;
}

// The counts must add up to the sizes of the enemies' attack zones.
static void check(const DangerRun *run, const fr_grid *grid, const fr_unit *units) {
    fr_range *range = NULL;
    bench_ok(fr_range_create(grid, &range));
    size_t total = 0;
    for (int i = 0; i < ENEMIES; i++) {
        bench_ok(fr_range_find(range, &(fr_range_query){.unit = units[i], .board = run->query.board}));
        total += fr_zone_count(fr_range_attacks(range));
    }
    bench_require(total == run->total, "the danger zone miscounts");
    fr_range_destroy(range);
}

BENCH_JOB(danger) {
    for (BenchMapKind kind = BENCH_LANDSCAPE; kind <= BENCH_NOISE; kind++) {
        const BenchMap map = bench_generate(bench, kind, SIDE);
        fr_document *document = make_battle(bench, &map);
        const fr_grid *grid = fr_document_grid(document);
        const fr_unit *units = fr_document_units(document, NULL);
        fr_board *board = bench_board(grid, units, ENEMIES);
        DangerRun run = {.query = {.board = board, .team = 0}};
        bench_ok(fr_danger_create(grid, &run.danger));

        const double us = bench_time(run_danger, &run);
        check(&run, grid, units);
        bench_report(bench, (BenchRow){"danger", map.name, us, .group = "1,000 enemies"});
        fr_danger_destroy(run.danger);
        fr_board_destroy(board);
        fr_document_destroy(document);
        free(map.cells);
    }
}
