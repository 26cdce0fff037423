// The maps that jobs run on: generated from a seed, or read from Moving AI files.
#ifndef TESTS_BENCH_MAPS_H
#define TESTS_BENCH_MAPS_H

#include "bench/bench.h"

enum { BENCH_GROUND, BENCH_WALL, BENCH_FOREST, BENCH_MOUNTAIN, BENCH_MUD, BENCH_WATER, BENCH_TERRAINS };
// They cost 1, blocked (and opaque), 2, 3, 5 and 10.
extern const fr_terrain bench_terrains[BENCH_TERRAINS];

enum { BENCH_ROOM = 12 }; // from one wall to the next

typedef enum BenchMapKind {
    BENCH_SCATTER, // ground, with a wall on one cell in ten
    BENCH_CAVES,
    BENCH_ROOMS,
    BENCH_LANDSCAPE,       // every terrain, in patches
    BENCH_NOISE,           // every terrain, drawn anew for each cell
    BENCH_DUNGEON,         // rooms, with doors of cost 2 and patches of forest and mountain
    BENCH_HALVES,          // forest on the left, and ground on the right
    BENCH_MAZE_AND_FOREST, // a perfect maze on the left, and forest on a fifth of the right
    BENCH_MAP_KINDS,
} BenchMapKind;
extern const char *const bench_map_kinds[BENCH_MAP_KINDS];

typedef struct BenchMap {
    char name[96];
    int width, height;
    uint16_t *cells; // the caller frees it
} BenchMap;

// From 0 to one less than limit.
int bench_random(uint64_t *state, int limit);
// A random cell of the square round another, which may be off the map.
fr_point bench_near(fr_point centre, int radius, uint64_t *state);

BenchMap bench_generate(const Benchmark *bench, BenchMapKind kind, int side);
BenchMap bench_read_map(const char *path);
// Reads a height, a width and the rows. The name is for messages.
BenchMap bench_read_cells(FILE *file, const char *name);
// Gives a map the name of a file, without its folder or its last extension.
void bench_name_after(BenchMap *map, const char *path);
// An empty zone of the map's size. The caller frees its words.
fr_zone bench_zone(const BenchMap *map);

// meter may be NULL.
fr_grid_desc bench_describe(const BenchMap *map, fr_rules rules, BenchMeter *meter);
fr_grid *bench_grid(const BenchMap *map, fr_rules rules, BenchMeter *meter);
fr_search *bench_search(const fr_grid *grid);
fr_board *bench_board(const fr_grid *grid, const fr_unit *units, size_t count);
// A random cell of that terrain.
fr_point bench_cell_of(const fr_grid *grid, int terrain, uint64_t *state);
// A random cell from which at least a tenth of the map can be reached. Leaves its field in search.
fr_point bench_mainland(fr_search *search, uint64_t *state);

#endif
