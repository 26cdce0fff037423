// Preparation changes how fast FR_AUTO answers, and never what.
#include "core/world.h"

static void change_something(PathWorld *world, fr_profile *profile, bool uniform) {
    uint64_t *random = &world->random;
    const int terrain = uniform ? roll(random, 2) * WORLD_WALL : roll(random, WORLD_TERRAINS);
    const int hundredths = roll(random, 400);
    const fr_cost cost = hundredths < 40 ? FR_BLOCKED : hundredths * (FR_COST_ONE / 100);
    switch (roll(random, 10)) {
    case 0:
        world->rules.diagonal = (fr_diagonal)roll(random, 4);
        world->rules.corners = (fr_corners)roll(random, 3);
        EXPECT_OK(fr_grid_set_rules(world->grid, world->rules));
        break;
    case 1:
        world->terrains[terrain].cost = cost;
        EXPECT_OK(fr_grid_set_terrains(world->grid, world->terrains, WORLD_TERRAINS));
        break;
    case 2:
        EXPECT_OK(fr_profile_set_costs(profile, &cost, 1));
        break;
    case 3:
        fr_grid_prepare_some(world->grid, roll(random, 2) ? profile : NULL, (uint64_t)hundredths * 20);
        break;
    case 4:
    case 5:
        EXPECT_OK(fr_grid_prepare(world->grid, roll(random, 2) ? profile : NULL));
        break;
    case 6:
        world_paint(world, any_cell(world), terrain);
        break;
    default:
        world_paint(world, any_cell(world), WORLD_WALL);
    }
}

START_TEST(auto_costs_what_dijkstra_does_through_edits_and_preparation) {
    for (int seed = 0; seed < 180; seed++) {
        const bool uniform = seed % 5 < 2;
        PathWorld *world = world_create(seed, uniform);
        fr_profile *profile;
        EXPECT_OK(fr_profile_create(world->grid, NULL, 0, &profile));
        for (int round = 0; round < 240; round++) {
            if (round % 4 == 0) {
                change_something(world, profile, uniform);
            }
            fr_query query = {.start = any_cell(world), .profile = round % 2 ? profile : NULL, .nearest = round % 3};
            query.goal = any_cell(world);
            fr_path fast;
            fr_path plain;
            EXPECT_OK(fr_find_path(world->search, &query, &fast));
            if (!query.profile && fast.outcome == FR_FOUND) {
                expect_walk(world, &fast, query.start, query.goal);
            }
            query.algorithm = FR_DIJKSTRA;
            query.queue = FR_QUEUE_HEAP;
            EXPECT_OK(fr_find_path(world->search, &query, &plain));
            EXPECT(fast.outcome == plain.outcome && fast.cost == plain.cost);
        }
        fr_profile_destroy(profile);
        world_destroy(world);
    }
}
END_TEST

// On a large map the landmarks' distances are rounded coarsely, so that cells are settled out of order.
START_TEST(rounded_estimates_still_give_the_least_cost) {
    enum { WIDTH = 1500, HEIGHT = 80 };
    static const fr_terrain terrains[] = {{FR_BLOCKED, true}, {FR_COST_ONE, false}, {237 * (FR_COST_ONE / 100), false}};
    static uint16_t cells[WIDTH * HEIGHT];
    uint64_t random = (uint64_t)_i;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cells[i] = (uint16_t)(roll(&random, 7) == 0 ? 0 : 1 + roll(&random, 1 + _i % 2));
    }
    const fr_source start = {.cell = {roll(&random, WIDTH), 0}};
    cells[start.cell.x] = cells[start.cell.x + WIDTH] = 1;
    const fr_rules rules = {.diagonal = _i % 6 == 5 ? FR_DIAGONAL_NONE : FR_DIAGONAL_SQRT2,
                            .corners = (fr_corners)(_i % 3)};
    fr_grid *grid;
    fr_search *field;
    fr_search *search;
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){WIDTH, HEIGHT, terrains, 3, cells, .rules = rules}, &grid));
    EXPECT_OK(fr_search_create(grid, &field));
    EXPECT_OK(fr_search_create(grid, &search));
    EXPECT_OK(fr_grid_prepare(grid, NULL));
    EXPECT_OK(fr_field_compute(field, &(fr_field_query){&start, 1, .queue = FR_QUEUE_HEAP}));
    ck_assert_uint_gt(fr_search_counts(field).expanded, WIDTH * HEIGHT / 2);
    for (int i = 0; i < 45; i++) {
        const int goal = roll(&random, WIDTH * HEIGHT);
        const fr_query query = {start.cell, {goal % WIDTH, goal / WIDTH}, .queue = (fr_queue)(i % 3)};
        fr_path path;
        EXPECT_OK(fr_find_path(search, &query, &path));
        EXPECT(path.cost == fr_field_value(field, query.goal));
    }
    fr_search_destroy(search);
    fr_search_destroy(field);
    fr_grid_destroy(grid);
}
END_TEST

static uint64_t expansions(PathWorld *world, fr_point start, fr_point goal, fr_outcome outcome) {
    fr_path path;
    EXPECT_OK(fr_find_path(world->search, &(fr_query){.start = start, .goal = goal}, &path));
    EXPECT(path.outcome == outcome);
    return fr_search_counts(world->search).expanded;
}

static const char two_rooms[] = "2..........#..........2\n"
                                "...........#...........\n"
                                "...........#...........\n"
                                "...........#...........\n"
                                ".......#...#...#.......\n"
                                ".......#...#...#.......\n"
                                ".......#...#...#.......\n"
                                ".......#...#...#.......\n";

START_TEST(preparation_refuses_at_once_and_guides_in_every_region) {
    PathWorld *world = world_draw(two_rooms, (fr_rules){0});
    ck_assert_uint_gt(expansions(world, (fr_point){6, 7}, (fr_point){8, 7}, FR_FOUND), 11);
    ck_assert_uint_gt(expansions(world, (fr_point){16, 7}, (fr_point){14, 7}, FR_FOUND), 11);
    ck_assert_uint_gt(expansions(world, (fr_point){0, 0}, (fr_point){22, 0}, FR_UNREACHABLE), 80);
    EXPECT_OK(fr_grid_prepare(world->grid, NULL));
    ck_assert_uint_eq(expansions(world, (fr_point){0, 0}, (fr_point){22, 0}, FR_UNREACHABLE), 0);
    // The way round each wall has 11 cells, and nothing else is expanded.
    ck_assert_uint_eq(expansions(world, (fr_point){6, 7}, (fr_point){8, 7}, FR_FOUND), 11);
    ck_assert_uint_eq(expansions(world, (fr_point){16, 7}, (fr_point){14, 7}, FR_FOUND), 11);

    world_paint(world, (fr_point){3, 3}, WORLD_WALL);
    ck_assert(!fr_grid_is_prepared(world->grid, NULL));
    ck_assert_uint_eq(expansions(world, (fr_point){0, 0}, (fr_point){22, 0}, FR_UNREACHABLE), 0);
    world_paint(world, (fr_point){11, 3}, 0);
    ck_assert_uint_gt(expansions(world, (fr_point){0, 0}, (fr_point){22, 0}, FR_FOUND), 0);
    world_destroy(world);
}
END_TEST

START_TEST(preparation_can_be_sliced_measured_and_dropped) {
    PathWorld *world = world_draw(two_rooms, (fr_rules){0});
    fr_grid *grid = world->grid;
    ck_assert_uint_eq(fr_grid_prepared_bytes(grid, NULL), 0);
    EXPECT_OK(fr_grid_prepare(grid, NULL));
    expansions(world, (fr_point){0, 7}, (fr_point){8, 7}, FR_FOUND);
    const uint64_t whole = hash_moment(world, world->search);
    ck_assert_uint_ge(fr_grid_prepared_bytes(grid, NULL), (size_t)23 * 8 * 36);

    EXPECT_OK(fr_search_begin(world->search, &(fr_query){.goal = {8, 7}}));
    fr_grid_unprepare(grid, NULL);
    ck_assert_int_eq(fr_search_run(world->search), FR_GRID_CHANGED);
    ck_assert_int_eq(fr_search_estimate(world->search, (fr_point){6, 7}), FR_COST(2));
    ck_assert_uint_eq(fr_grid_prepared_bytes(grid, NULL), 0);

    int slices = 0;
    while (fr_grid_prepare_some(grid, NULL, 10) == FR_RUNNING) {
        EXPECT(!fr_grid_is_prepared(grid, NULL));
        slices++;
    }
    ck_assert_int_gt(slices, 500);
    ck_assert(fr_grid_is_prepared(grid, NULL));
    expansions(world, (fr_point){0, 7}, (fr_point){8, 7}, FR_FOUND);
    ck_assert_uint_eq(hash_moment(world, world->search), whole);
    world_destroy(world);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, auto_costs_what_dijkstra_does_through_edits_and_preparation);
    tcase_add_loop_test(tests, rounded_estimates_still_give_the_least_cost, 0, 6);
    tcase_add_test(tests, preparation_refuses_at_once_and_guides_in_every_region);
    tcase_add_test(tests, preparation_can_be_sliced_measured_and_dropped);
}
