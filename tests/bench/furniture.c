#include "bench/furniture.h"

#include <stdlib.h>

void free_cells(const PathTrial *trial, fr_point *cells, int count) {
    const BenchMap *map = &trial->map;
    fr_zone taken = bench_zone(map);
    for (int i = 0; i < trial->query_count; i++) {
        fr_zone_add(&taken, trial->queries[i].start);
        fr_zone_add(&taken, trial->queries[i].goal);
    }
    uint64_t state = trial->seed << 40;
    for (int found = 0, tries = 0; found < count; tries++) {
        bench_require(tries < 1000 * count, "%s has too little ground", map->name);
        const int index = bench_random(&state, map->width * map->height);
        const fr_point cell = {index % map->width, index / map->width};
        if (map->cells[index] == BENCH_GROUND && !fr_zone_has(&taken, cell)) {
            fr_zone_add(&taken, cell);
            cells[found++] = cell;
        }
    }
    free(taken.words);
}

static void plant(fr_grid *grid, const PathTrial *trial, int count) {
    fr_point *cells = bench_allocate((size_t)count, sizeof *cells);
    free_cells(trial, cells, count);
    for (int i = 0; i < count; i++) {
        bench_ok(fr_grid_set(grid, cells[i], BENCH_FOREST));
    }
    free(cells);
}

void add_doors(fr_grid *grid, const PathTrial *trial) {
    plant(grid, trial, PIECES);
}

void add_forest(fr_grid *grid, const PathTrial *trial) {
    int ground = 0;
    for (int i = 0; i < trial->map.width * trial->map.height; i++) {
        ground += trial->map.cells[i] == BENCH_GROUND;
    }
    plant(grid, trial, ground / 100 + 1);
}

static void fence(fr_grid *grid, const PathTrial *trial, bool one_way) {
    fr_point cells[PIECES];
    free_cells(trial, cells, PIECES);
    for (int i = 0; i < PIECES; i++) {
        const fr_point from = cells[i];
        const fr_point to = i % 2 ? (fr_point){abs(from.x - 1), from.y} : (fr_point){from.x, abs(from.y - 1)};
        bench_ok(fr_grid_add_barrier(grid, (fr_barrier){from, to, one_way}));
    }
}

void add_barriers(fr_grid *grid, const PathTrial *trial) {
    fence(grid, trial, false);
}

void add_one_way_steps(fr_grid *grid, const PathTrial *trial) {
    fence(grid, trial, true);
}

void add_links(fr_grid *grid, const PathTrial *trial) {
    fr_point cells[2 * LINKS];
    free_cells(trial, cells, 2 * LINKS);
    for (int i = 0; i < LINKS; i++) {
        bench_ok(fr_grid_add_link(grid, (fr_link){cells[i], cells[LINKS + i], FR_COST_ONE, false}));
    }
}
