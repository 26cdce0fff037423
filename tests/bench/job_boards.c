// Fields and ranges on hexagons, among barriers and for a unit of size 2, beside plain squares with four neighbours
// whose cells cost the same to enter. The boards differ in how many cells a query reaches, so times are for each
// thousand.
#include "bench/viewpoints.h"

#include <stdio.h>
#include <stdlib.h>

enum { BOARD_MOVE = 9, BOARD_SOURCES = 8, CELLS_A_BARRIER = 10 };

typedef enum BoardKind { PLAIN_SQUARES, HEXAGONS, BARRIERS, SIZE_TWO, BOARD_KINDS } BoardKind;

typedef struct BoardRun {
    const BenchMap *map;
    fr_grid *grid;
    fr_profile *profile;
    fr_search *search;
    fr_range *range;
    fr_board *units;
    fr_point starts[VIEWPOINTS];
    int start_count;
    size_t reached;
    fr_cost sum;
} BoardRun;

static void compute_field(const BoardRun *run, fr_point source, fr_queue queue) {
    const fr_field_query query = {&(fr_source){.cell = source}, 1, FR_FIELD_TO, .queue = queue,
                                  .profile = run->profile};
    bench_ok(fr_field_compute(run->search, &query));
}

static void read_fields(BoardRun *run, fr_queue queue) {
    run->reached = 0;
    run->sum = 0;
    for (int i = 0; i < BOARD_SOURCES; i++) {
        compute_field(run, run->starts[i], queue);
        run->reached += (size_t)fr_search_counts(run->search).expanded;
        for (fr_point cell = {0, 0}; cell.y < run->map->height; cell.y++) {
            for (cell.x = 0; cell.x < run->map->width; cell.x++) {
                const fr_cost value = fr_field_value(run->search, cell);
                run->sum += value == FR_BLOCKED ? 0 : value;
            }
        }
    }
}

static void read_ranges(BoardRun *run, fr_queue queue) {
    const fr_unit_type type = {.profile = run->profile, .move = FR_COST(BOARD_MOVE), .attack_min = 1, .attack_max = 1};
    run->reached = 0;
    run->sum = 0;
    for (int i = 0; i < run->start_count; i++) {
        bench_ok(fr_range_find(run->range, &(fr_range_query){{&type, 0, run->starts[i]}, run->units, true, queue}));
        fr_point cell;
        for (size_t cursor = 0; fr_zone_next(fr_range_moves(run->range), &cursor, &cell); run->reached++) {
            run->sum += fr_range_cost(run->range, cell);
        }
    }
}

static void run_fields(void *context) {
    read_fields(context, FR_QUEUE_DEFAULT);
}

static void run_ranges(void *context) {
    read_ranges(context, FR_QUEUE_DEFAULT);
}

// One in four is one-way.
static void scatter_barriers(const Benchmark *bench, const BoardRun *run) {
    uint64_t state = bench->seed;
    for (int i = 0; i < run->map->width * run->map->height / CELLS_A_BARRIER; i++) {
        fr_point from = {.x = bench_random(&state, run->map->width - 1)};
        from.y = bench_random(&state, run->map->height - 1);
        bench_ok(fr_grid_add_barrier(run->grid, (fr_barrier){from, {from.x + i % 2, from.y + 1 - i % 2}, i % 8 < 2}));
    }
}

static void set_up(const Benchmark *bench, BoardRun *run, BoardKind kind) {
    const BenchMap *map = run->map;
    const fr_tiling tiling = kind == HEXAGONS ? FR_TILING_HEX_ODD_R : FR_TILING_SQUARE;
    bench_ok(fr_grid_create(
        &(fr_grid_desc){map->width, map->height, bench_terrains, BENCH_TERRAINS, map->cells, .tiling = tiling},
        &run->grid));
    bench_ok(fr_profile_create_for(run->grid, (fr_body){.size = kind == SIZE_TWO ? 2 : 1}, NULL, 0, &run->profile));
    run->search = bench_search(run->grid);
    bench_ok(fr_range_create(run->grid, &run->range));
    bench_ok(fr_board_create(run->grid, &run->units));
    if (kind == BARRIERS) {
        scatter_barriers(bench, run);
    }
    bench_viewpoints(bench, map, BOARD_MOVE, run->starts);
    for (int i = 0; i < VIEWPOINTS; i++) {
        run->starts[run->start_count] = run->starts[i];
        run->start_count += fr_grid_cost(run->grid, run->profile, run->starts[i]) != FR_BLOCKED;
    }
    bench_require(run->start_count >= BOARD_SOURCES, "no room for a unit on %s", map->name);
}

// Microseconds for a thousand cells of a field, and of a range. The heap must give the same values.
static void time_board(const Benchmark *bench, const BenchMap *map, BoardKind kind, double us[2]) {
    BoardRun run = {.map = map};
    set_up(bench, &run, kind);
    for (int ranges = 0; ranges < 2; ranges++) {
        const double whole = bench_time(ranges ? run_ranges : run_fields, &run);
        us[ranges] = whole * 1000 / (double)run.reached;
        const fr_cost sum = run.sum;
        (ranges ? read_ranges : read_fields)(&run, FR_QUEUE_HEAP);
        bench_require(run.sum == sum, "the heap disagrees on %s", map->name);
    }
    fr_board_destroy(run.units);
    fr_range_destroy(run.range);
    fr_search_destroy(run.search);
    fr_profile_destroy(run.profile);
    fr_grid_destroy(run.grid);
}

// Gives each cell the dearest terrain that a unit of size 2 would cover there.
static void grow_dear_ground(const BenchMap *map) {
    for (int i = 0; i < map->width * map->height; i++) {
        for (int other = 1; other < 4; other++) {
            const fr_point cell = {i % map->width + other % 2, i / map->width + other / 2};
            const uint16_t terrain =
                cell.x < map->width && cell.y < map->height ? map->cells[cell.y * map->width + cell.x] : BENCH_WALL;
            map->cells[i] = bench_terrains[terrain].cost > bench_terrains[map->cells[i]].cost ? terrain : map->cells[i];
        }
    }
}

BENCH_JOB(boards) {
    static const char *const names[] = {[HEXAGONS] = "hexagons", [BARRIERS] = "barriers", [SIZE_TWO] = "size 2"};
    for (BenchMapKind terrain = BENCH_LANDSCAPE; terrain <= BENCH_NOISE; terrain++) {
        const BenchMap map = bench_generate(bench, terrain, 256);
        for (BoardKind kind = HEXAGONS; kind < BOARD_KINDS; kind++) {
            double us[2];
            double plain[2];
            time_board(bench, &map, kind, us);
            if (kind == SIZE_TWO) {
                grow_dear_ground(&map);
            }
            time_board(bench, &map, PLAIN_SQUARES, plain);
            for (int ranges = 0; ranges < 2; ranges++) {
                char group[32];
                snprintf(group, sizeof group, "%s, %s", ranges ? "range" : "field", names[kind]);
                bench_report(bench, (BenchRow){"boards", map.name, us[ranges], "plain squares", plain[ranges], group,
                                               .unlike = "For each thousand cells reached"});
            }
        }
        free(map.cells);
    }
}
