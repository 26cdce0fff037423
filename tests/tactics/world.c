#include "world.h"

#include <string.h>

bool same_cell(fr_point a, fr_point b) {
    return a.x == b.x && a.y == b.y;
}

fr_grid *grid_of_size(int width, int height, fr_allocator allocator) {
    static const fr_terrain terrains[TERRAINS] = {
        [GROUND] = {FR_COST_ONE, false},       [WALL] = {FR_BLOCKED, true},
        [FOREST] = {2 * FR_COST_ONE, false},   [MOUNTAIN] = {3 * FR_COST_ONE, false},
        [ICE] = {FR_COST_ONE * 3 / 10, false}, [SMOKE] = {FR_COST_ONE, true},
        [GLASS] = {FR_BLOCKED, false},
    };
    fr_grid_desc desc = {
        .width = width, .height = height, .terrains = terrains, .terrain_count = TERRAINS, .allocator = allocator};
    fr_grid *grid = NULL;
    ck_assert_int_eq(fr_grid_create(&desc, &grid), FR_OK);
    return grid;
}

fr_grid *grid_from_text(const char *text) {
    static const char symbols[] = ".#f^isg";
    int width = (int)strcspn(text, "\n");
    int height = (int)strlen(text) / (width + 1);
    fr_grid *grid = grid_of_size(width, height, (fr_allocator){0});
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            fr_grid_set(grid, (fr_point){x, y}, (int)(strchr(symbols, text[y * (width + 1) + x]) - symbols));
        }
    }
    return grid;
}

fr_grid *grid_with_walls(uint64_t *seed, int width, int height, int per_thousand) {
    fr_grid *grid = grid_of_size(width, height, (fr_allocator){0});
    for (int i = 0; i < width * height; i++) {
        fr_grid_set(grid, (fr_point){i % width, i / width}, roll(seed, 1000) < per_thousand ? WALL : GROUND);
    }
    return grid;
}

static void make_type(TacticsWorld *world, int index, uint64_t *seed) {
    fr_cost costs[] = {FR_COST_ONE, FR_BLOCKED, 0, index == 1 ? FR_BLOCKED : FR_COST_ONE};
    costs[FOREST] = (1 + roll(seed, 8)) * FR_COST_ONE / 2;
    if (index > 0) {
        ck_assert_int_eq(fr_profile_create(world->grid, costs, 4, &world->profiles[index]), FR_OK);
    }
    fr_unit_type *type = &world->types[index];
    type->profile = world->profiles[index];
    type->move = roll(seed, 20) * FR_COST_ONE / 2;
    type->attack_min = roll(seed, 5);
    type->attack_max = type->attack_min + roll(seed, 3);
    type->fires_in_place = roll(seed, 4) == 0;
    type->vision = roll(seed, 7);
    type->strength = roll(seed, 300) * FR_COST_ONE / 100;
    type->damage = roll(seed, 4) * FR_COST_ONE;
    type->healing = roll(seed, 2) * FR_COST_ONE;
}

static void place_unit(TacticsWorld *world, uint64_t *seed) {
    fr_unit *unit = &world->units[world->count];
    unit->type = &world->types[roll(seed, WORLD_TYPES)];
    unit->team = roll(seed, 3);
    unit->at.x = roll(seed, world->width);
    unit->at.y = roll(seed, world->height);
    if (fr_board_set(world->board, world->units, world->count + 1, NULL) == FR_OK) {
        world->count++;
    }
}

void world_create(TacticsWorld *world, uint64_t seed, fr_allocator allocator) {
    *world = (TacticsWorld){0};
    seed = seed * 7919 + 1;
    world->width = 1 + roll(&seed, WORLD_SIDE);
    world->height = 1 + roll(&seed, WORLD_SIDE);
    world->grid = grid_of_size(world->width, world->height, allocator);
    for (int i = 0; i < world->width * world->height; i++) {
        int terrain = roll(&seed, 2 * TERRAINS);
        fr_grid_set(world->grid, (fr_point){i % world->width, i / world->width}, terrain < TERRAINS ? terrain : GROUND);
    }
    fr_rules rules = {0};
    rules.diagonal = (fr_diagonal)roll(&seed, 4);
    rules.corners = (fr_corners)roll(&seed, 3);
    fr_grid_set_rules(world->grid, rules);
    world->zone_of_control = roll(&seed, 2);
    for (int i = 0; i < WORLD_TYPES; i++) {
        make_type(world, i, &seed);
    }
    ck_assert_int_eq(fr_board_create(world->grid, &world->board), FR_OK);
    for (int i = 0; i < WORLD_UNITS; i++) {
        place_unit(world, &seed);
    }
}

void world_destroy(TacticsWorld *world) {
    fr_board_destroy(world->board);
    for (int i = 0; i < WORLD_TYPES; i++) {
        fr_profile_destroy(world->profiles[i]);
    }
    fr_grid_destroy(world->grid);
}
