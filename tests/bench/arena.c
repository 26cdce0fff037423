#include "bench/arena.h"

// Goals stand at the middles of the squares of a lattice, each in a clearing between a boulder and a tree.
enum { LATTICE = BENCH_ROOM, RIM = 2, NEAR = 7, ATTACK = 4, CELLS_A_UNIT = 150 };

static uint16_t terrain_at(const BenchMap *map, int x, int y) {
    const int right = x % LATTICE - LATTICE / 2;
    const int down = y % LATTICE - LATTICE / 2;
    if (x < RIM || y < RIM || x >= map->width - RIM || y >= map->height - RIM) {
        return BENCH_GROUND; // so that no way gains by leaving the map
    }
    if (abs(right) > 4 || abs(down) > 2) {
        return map->cells[y * map->width + x];
    }
    const bool boulder = abs(right + 2) <= 1 && abs(down) <= 1;
    return boulder || (right == 2 && down == 0) ? BENCH_WALL : BENCH_GROUND;
}

static fr_grid *lay_out(const BenchMap *map, int side, BenchMeter *meter) {
    const int offset = (side - map->width) / 2;
    const BenchMap whole = {"", side, side, bench_allocate((size_t)side * (size_t)side, sizeof *whole.cells)};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            whole.cells[(y + offset) * side + x + offset] = terrain_at(map, x, y);
        }
    }
    fr_grid *grid = bench_grid(&whole, (fr_rules){.diagonal = FR_DIAGONAL_SQRT2}, meter);
    free(whole.cells);
    return grid;
}

// Their rows are odd, and the goals' are even.
static void place_units(Arena *arena, const BenchMap *map, int offset, uint64_t *state) {
    const size_t count = (size_t)(map->width * map->height / CELLS_A_UNIT);
    fr_unit *units = bench_allocate(count, sizeof *units);
    fr_zone taken = bench_zone(map);
    for (size_t placed = 0; placed < count;) {
        const fr_point cell = bench_near((fr_point){map->width / 2, map->height / 2}, map->width / 2 - RIM - 2, state);
        if (cell.y % 2 && terrain_at(map, cell.x, cell.y) != BENCH_WALL && !fr_zone_has(&taken, cell)) {
            fr_zone_add(&taken, cell);
            units[placed] = (fr_unit){NULL, (int)placed % ARENA_TEAMS, {cell.x + offset, cell.y + offset}};
            placed++;
        }
    }
    bench_ok(fr_allies_add(&arena->allies, (int[]){0, 2}, 2));
    bench_ok(fr_allies_add(&arena->allies, (int[]){1, 3}, 2));
    for (int sight = 0; sight < 2; sight++) {
        arena->types[sight] = (fr_unit_type){.move = FR_COST(ARENA_MOVE),
                                             .attack_min = 1,
                                             .attack_max = ATTACK,
                                             .vision = ARENA_VISION,
                                             .strength = FR_COST_ONE,
                                             .needs_sight = sight};
        for (size_t i = 0; i < count; i++) {
            units[i].type = &arena->types[sight];
        }
        arena->boards[sight][false] = bench_board(arena->grid, units, count);
        arena->boards[sight][true] = bench_board(arena->grid, units, count);
        fr_board_set_allies(arena->boards[sight][true], &arena->allies);
    }
    free(taken.words);
    free(units);
}

static fr_point near_on_grid(const Arena *arena, fr_point centre, int radius, uint64_t *state) {
    for (;;) {
        const fr_point cell = bench_near(centre, radius, state);
        if (fr_grid_contains(arena->grid, cell)) {
            return cell;
        }
    }
}

static bool draw_errand(const Arena *arena, int map_side, bool near, uint64_t *state, Errand *errand) {
    const int offset = (fr_grid_width(arena->grid) - map_side) / 2;
    const int sites = map_side / LATTICE - 2;
    const int site = bench_random(state, sites * sites);
    const fr_point goal = {offset + (1 + site % sites) * LATTICE + LATTICE / 2,
                           offset + (1 + site / sites) * LATTICE + LATTICE / 2};
    *errand = (Errand){.start = near_on_grid(arena, goal, near ? NEAR : map_side, state),
                       .goals = {goal},
                       .tree = {goal.x + 2, goal.y},
                       .boulder = {goal.x - 2, goal.y}};
    for (int i = 1; i < ERRAND_GOALS; i++) {
        errand->goals[i] = near_on_grid(arena, goal, near ? NEAR : map_side, state);
    }
    for (int i = 0; i < ERRAND_AVOIDED; i++) {
        errand->avoid[i] = near_on_grid(arena, errand->start, NEAR, state);
    }
    const int middle = offset + map_side / 2;
    const int room = map_side / 2 - ARENA_MOVE - ATTACK;
    if (near && (abs(errand->start.x - middle) >= room || abs(errand->start.y - middle) >= room)) {
        return false;
    }
    const fr_board *board = arena->boards[false][false];
    if (fr_grid_get(arena->grid, errand->start) == BENCH_WALL || fr_board_team_at(board, errand->start) >= 0) {
        return false;
    }
    const fr_query query = {.goal = goal,
                            .limited = near,
                            .limit = near ? FR_COST(3 * NEAR) : 0,
                            .avoid = errand->avoid,
                            .avoid_count = ERRAND_AVOIDED,
                            .unit = &(fr_unit){arena->types, 0, errand->start},
                            .board = board};
    fr_path path;
    bench_ok(fr_find_path(arena->search, &query, &path));
    errand->cost = path.cost;
    return path.outcome == FR_FOUND && path.cost > 0;
}

Arena *arena_create(const Benchmark *bench, const BenchMap *map, int side, bool near, int errands) {
    Arena *arena = bench_allocate(1, sizeof *arena);
    arena->grid = lay_out(map, side, &arena->meter);
    uint64_t state = bench->seed << 32;
    place_units(arena, map, (side - map->width) / 2, &state);
    arena->search = bench_search(arena->grid);
    bench_ok(fr_range_create(arena->grid, &arena->range));
    bench_ok(fr_danger_create(arena->grid, &arena->danger));
    bench_ok(fr_influence_create(arena->grid, &arena->influence));
    bench_ok(fr_sight_create(arena->grid, &arena->sight));
    bench_ok(fr_fog_create(arena->grid, &arena->fog));
    arena->values = bench_allocate((size_t)side * (size_t)side, sizeof *arena->values);
    arena->errands = bench_allocate((size_t)errands + 1, sizeof *arena->errands);
    arena->errand_count = errands;
    for (int drawn = 0; drawn <= errands;) {
        drawn += draw_errand(arena, map->width, near, &state, &arena->errands[drawn]);
    }
    return arena;
}

void arena_destroy(Arena *arena) {
    fr_search_destroy(arena->search);
    fr_range_destroy(arena->range);
    fr_danger_destroy(arena->danger);
    fr_influence_destroy(arena->influence);
    fr_sight_destroy(arena->sight);
    fr_fog_destroy(arena->fog);
    for (int i = 0; i < 4; i++) {
        fr_board_destroy(arena->boards[i / 2][i % 2]);
    }
    fr_grid_destroy(arena->grid);
    free(arena->values);
    free(arena->errands);
    free(arena);
}
