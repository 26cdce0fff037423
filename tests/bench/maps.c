#include "bench/maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const fr_terrain bench_terrains[BENCH_TERRAINS] = {{FR_COST_ONE, false},     {FR_BLOCKED, true},
                                                   {2 * FR_COST_ONE, false}, {3 * FR_COST_ONE, false},
                                                   {5 * FR_COST_ONE, false}, {10 * FR_COST_ONE, false}};

const char *const bench_map_kinds[BENCH_MAP_KINDS] = {"scatter", "caves",   "rooms",  "landscape",
                                                      "noise",   "dungeon", "halves", "maze and forest"};

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 29) * UINT64_C(0xd6e8feb86659fd93);
    return bits ^ bits >> 32;
}

int bench_random(uint64_t *state, int limit) {
    return (int)(scramble(scramble(++*state)) % (uint64_t)limit);
}

fr_point bench_near(fr_point centre, int radius, uint64_t *state) {
    const int side = 2 * radius + 1;
    const int index = bench_random(state, side * side);
    return (fr_point){centre.x - radius + index % side, centre.y - radius + index / side};
}

// From 0 to 1, and always the same for a seed and a place.
static double chance(uint64_t seed, int x, int y) {
    return (double)(scramble(scramble(seed) + (uint64_t)y * 65536 + (uint64_t)x) >> 40) / (1 << 24);
}

static double smooth_chance(uint64_t seed, int x, int y, int scale) {
    const double right = (double)(x % scale) / scale;
    const double down = (double)(y % scale) / scale;
    x /= scale;
    y /= scale;
    return (chance(seed, x, y) * (1 - right) + chance(seed, x + 1, y) * right) * (1 - down) +
           (chance(seed, x, y + 1) * (1 - right) + chance(seed, x + 1, y + 1) * right) * down;
}

static double relief(uint64_t seed, int x, int y) {
    return 0.6 * smooth_chance(seed, x, y, 16) + 0.3 * smooth_chance(seed + 1, x, y, 6) + 0.1 * chance(seed + 2, x, y);
}

static bool is_room_wall(uint64_t seed, int x, int y) {
    const bool vertical = x % BENCH_ROOM == 0;
    // One wall in five has its door past its end, and so none.
    const int door = 1 + (int)(chance(seed + vertical, x / BENCH_ROOM, y / BENCH_ROOM) * (BENCH_ROOM + 2));
    return vertical ? y % BENCH_ROOM != door : y % BENCH_ROOM == 0 && x % BENCH_ROOM != door;
}

static uint16_t dungeon_at(uint64_t seed, int x, int y) {
    if (x % BENCH_ROOM == 0 || y % BENCH_ROOM == 0) {
        return is_room_wall(seed, x, y) ? BENCH_WALL : BENCH_FOREST;
    }
    const double height = relief(seed + 3, x, y);
    if (height > 0.62) {
        return height > 0.7 ? BENCH_MOUNTAIN : BENCH_FOREST;
    }
    return BENCH_GROUND;
}

static uint16_t terrain_at(BenchMapKind kind, int side, uint64_t seed, int x, int y) {
    static const uint16_t by_height[] = {BENCH_WATER,  BENCH_WATER,    BENCH_WATER,  BENCH_WATER,  BENCH_WATER,
                                         BENCH_MUD,    BENCH_GROUND,   BENCH_GROUND, BENCH_GROUND, BENCH_FOREST,
                                         BENCH_FOREST, BENCH_MOUNTAIN, BENCH_WALL};
    static const uint16_t by_chance[] = {BENCH_GROUND, BENCH_GROUND,   BENCH_GROUND, BENCH_GROUND, BENCH_FOREST,
                                         BENCH_FOREST, BENCH_MOUNTAIN, BENCH_MUD,    BENCH_WATER,  BENCH_WALL};
    switch (kind) {
    case BENCH_SCATTER:
        return chance(seed, x, y) < 0.1;
    case BENCH_CAVES:
        return relief(seed, x, y) > 0.55;
    case BENCH_ROOMS:
        return is_room_wall(seed, x, y);
    case BENCH_LANDSCAPE: {
        const int height = (int)(relief(seed, x, y) * 17);
        return by_height[height < 12 ? height : 12];
    }
    case BENCH_DUNGEON:
        return dungeon_at(seed, x, y);
    case BENCH_HALVES:
        return x < side / 2 ? BENCH_FOREST : BENCH_GROUND;
    case BENCH_MAZE_AND_FOREST:
        return chance(seed, x, y) < 0.2 ? BENCH_FOREST : BENCH_GROUND;
    default:
        return by_chance[(int)(chance(seed, x, y) * 10)];
    }
}

// A depth-first walk over the cells of the left half whose x and y are odd. One gap leads to the right half.
static void carve_maze(const BenchMap *map, uint64_t state) {
    static const fr_point steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int side = map->width;
    const int half = side / 4 * 2;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x <= half; x++) {
            map->cells[y * side + x] = BENCH_WALL;
        }
    }
    fr_point *trail = bench_allocate((size_t)side * (size_t)side / 4, sizeof *trail);
    trail[0] = (fr_point){half - 1, side / 2 | 1};
    map->cells[trail[0].y * side + half - 1] = map->cells[trail[0].y * side + half] = BENCH_GROUND;
    for (int depth = 0; depth >= 0;) {
        const fr_point at = trail[depth--];
        const int first = bench_random(&state, 4);
        for (int i = 0; i < 4; i++) {
            const fr_point step = steps[(first + i) % 4];
            const fr_point to = {at.x + 2 * step.x, at.y + 2 * step.y};
            if (to.x > 0 && to.x < half && to.y > 0 && to.y < side && map->cells[to.y * side + to.x] == BENCH_WALL) {
                map->cells[to.y * side + to.x] = map->cells[(at.y + step.y) * side + at.x + step.x] = BENCH_GROUND;
                depth += 2;
                trail[depth] = to;
                break;
            }
        }
    }
    free(trail);
}

BenchMap bench_generate(const Benchmark *bench, BenchMapKind kind, int side) {
    BenchMap map = {.width = side, .height = side, .cells = bench_allocate((size_t)side * (size_t)side, 2)};
    snprintf(map.name, sizeof map.name, "%s %d²", bench_map_kinds[kind], side);
    for (int i = 0; i < side * side; i++) {
        map.cells[i] = terrain_at(kind, side, bench->seed * 100 + (uint64_t)kind * 10, i % side, i / side);
    }
    if (kind == BENCH_MAZE_AND_FOREST) {
        carve_maze(&map, bench->seed << 32);
    }
    return map;
}

BenchMap bench_read_cells(FILE *file, const char *name) {
    BenchMap map = {0};
    bench_require(fscanf(file, " height %4d width %4d map", &map.height, &map.width) == 2 && map.width > 0 &&
                      map.height > 0,
                  "%s gives no height and width", name);
    map.cells = bench_allocate((size_t)map.width * (size_t)map.height, sizeof *map.cells);
    for (int i = 0; i < map.width * map.height; i++) {
        char symbol = 0;
        bench_require(fscanf(file, " %c", &symbol) == 1, "%s is cut short", name);
        map.cells[i] = strchr(".GS", symbol) ? BENCH_GROUND : BENCH_WALL;
    }
    return map;
}

void bench_name_after(BenchMap *map, const char *path) {
    const char *name = strrchr(path, '/') + 1;
    snprintf(map->name, sizeof map->name, "%.*s", (int)(strrchr(name, '.') - name), name);
}

BenchMap bench_read_map(const char *path) {
    FILE *file = bench_open(path);
    char type[16];
    bench_require(fscanf(file, " type %15s", type) == 1, "%s is not a Moving AI map", path);
    BenchMap map = bench_read_cells(file, path);
    fclose(file);
    bench_name_after(&map, path);
    return map;
}

fr_zone bench_zone(const BenchMap *map) {
    return (fr_zone){0, 0, map->width, map->height,
                     bench_allocate(fr_zone_words(map->width, map->height), sizeof(uint64_t))};
}

fr_grid_desc bench_describe(const BenchMap *map, fr_rules rules, BenchMeter *meter) {
    return (fr_grid_desc){map->width,
                          map->height,
                          bench_terrains,
                          BENCH_TERRAINS,
                          map->cells,
                          rules,
                          .allocator = meter ? bench_metered(meter) : (fr_allocator){NULL, NULL}};
}

fr_grid *bench_grid(const BenchMap *map, fr_rules rules, BenchMeter *meter) {
    const fr_grid_desc desc = bench_describe(map, rules, meter);
    fr_grid *grid;
    bench_ok(fr_grid_create(&desc, &grid));
    return grid;
}

fr_search *bench_search(const fr_grid *grid) {
    fr_search *search;
    bench_ok(fr_search_create(grid, &search));
    return search;
}

fr_board *bench_board(const fr_grid *grid, const fr_unit *units, size_t count) {
    fr_board *board;
    bench_ok(fr_board_create(grid, &board));
    bench_ok(fr_board_set(board, units, count, NULL));
    return board;
}

fr_point bench_cell_of(const fr_grid *grid, int terrain, uint64_t *state) {
    const int width = fr_grid_width(grid);
    for (int tries = 0;; tries++) {
        bench_require(tries < 1000000, "a map has too few cells of terrain %d", terrain);
        const int index = bench_random(state, width * fr_grid_height(grid));
        const fr_point cell = {index % width, index / width};
        if (fr_grid_get(grid, cell) == terrain) {
            return cell;
        }
    }
}

fr_point bench_mainland(fr_search *search, uint64_t *state) {
    const int width = fr_grid_width(fr_search_grid(search));
    const int height = fr_grid_height(fr_search_grid(search));
    for (int tries = 0;; tries++) {
        bench_require(tries < 1000, "this seed gives a map with no large region");
        const int cell = bench_random(state, width * height);
        const fr_source source = {.cell = {cell % width, cell / width}};
        if (fr_field_compute(search, &(fr_field_query){.sources = &source, .source_count = 1}) == FR_OK &&
            fr_search_counts(search).expanded * 10 >= (uint64_t)width * (uint64_t)height) {
            return source.cell;
        }
    }
}
