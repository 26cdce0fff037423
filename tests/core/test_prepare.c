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

// On a large map the landmarks' steps are rounded coarsely.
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

// Rooms of 40 by 40 in a row, with walls between. Every other cell of every other row may be dear, so that jumps do not
// pay. A stub of wall comes up from the floor in the middle of each.
enum { ROOM = 40, ROOMS = 2, HALL_WIDTH = ROOMS * (ROOM + 1) - 1, STUB = ROOM / 2 };
enum { GROUND, WALL, DEAR };

typedef struct Hall {
    fr_grid *grid;
    fr_search *search;
} Hall;

static Hall build_hall(bool speckled) {
    static const fr_terrain terrains[] = {{FR_COST_ONE, false}, {FR_BLOCKED, true}, {2 * FR_COST_ONE, false}};
    static uint16_t cells[HALL_WIDTH * ROOM];
    for (int i = 0; i < HALL_WIDTH * ROOM; i++) {
        const int x = i % HALL_WIDTH % (ROOM + 1);
        const int y = i / HALL_WIDTH;
        cells[i] = x == ROOM || (x == STUB && y > 2) ? WALL : speckled && x % 2 == 1 && y % 2 == 1 ? DEAR : GROUND;
    }
    Hall hall;
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){HALL_WIDTH, ROOM, terrains, 3, .cells = cells}, &hall.grid));
    EXPECT_OK(fr_search_create(hall.grid, &hall.search));
    return hall;
}

static void destroy_hall(Hall hall) {
    fr_search_destroy(hall.search);
    fr_grid_destroy(hall.grid);
}

static uint64_t expansions(Hall hall, fr_query query, fr_outcome outcome) {
    fr_path path;
    EXPECT_OK(fr_find_path(hall.search, &query, &path));
    EXPECT(path.outcome == outcome);
    return fr_search_counts(hall.search).expanded;
}

// From one bottom corner of a room to the other, round the stub.
static fr_query round_the_stub(int room) {
    const int left = room * (ROOM + 1);
    return (fr_query){.start = {left + 2, ROOM - 2}, .goal = {left + ROOM - 2, ROOM - 2}};
}

static const fr_query next_door = {.start = {0, 0}, .goal = {ROOM + 1, 0}};
// The way round has 109 cells, and an unguided search expands most of the room.
enum { GUIDED = 200, UNGUIDED = 600 };

START_TEST(preparation_refuses_at_once_and_guides_in_every_region) {
    const Hall hall = build_hall(true);
    ck_assert_uint_gt(expansions(hall, round_the_stub(0), FR_FOUND), UNGUIDED);
    const uint64_t until_the_wall_is_walked = expansions(hall, next_door, FR_UNREACHABLE);
    ck_assert(until_the_wall_is_walked > 0 && until_the_wall_is_walked < ROOM * ROOM / 4);
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL));
    ck_assert_uint_eq(expansions(hall, next_door, FR_UNREACHABLE), 0);
    for (int room = 0; room < ROOMS; room++) {
        ck_assert_uint_lt(expansions(hall, round_the_stub(room), FR_FOUND), GUIDED);
    }
    destroy_hall(hall);
}
END_TEST

START_TEST(a_door_closed_and_opened_again_costs_nothing) {
    const Hall hall = build_hall(true);
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL));
    const uint64_t before = expansions(hall, round_the_stub(0), FR_FOUND);
    for (int i = 0; i < 3000; i++) {
        const fr_point door = {STUB, i % 3};
        EXPECT_OK(fr_grid_set(hall.grid, door, i % 2 ? WALL : DEAR));
        EXPECT_OK(fr_grid_set(hall.grid, door, GROUND));
    }
    ck_assert(fr_grid_is_prepared(hall.grid, NULL));
    ck_assert_uint_eq(expansions(hall, round_the_stub(0), FR_FOUND), before);
    ck_assert_uint_eq(expansions(hall, next_door, FR_UNREACHABLE), 0);
    destroy_hall(hall);
}
END_TEST

static int slices_of_one_call(fr_grid *grid) {
    int slices = 0;
    while (fr_grid_prepare_some(grid, NULL, 100) == FR_RUNNING) {
        EXPECT(!fr_grid_is_prepared(grid, NULL));
        slices++;
    }
    return slices;
}

static int slices_to_prepare(fr_grid *grid) {
    const int slices = slices_of_one_call(grid);
    EXPECT(fr_grid_is_prepared(grid, NULL));
    return slices;
}

START_TEST(a_dug_wall_is_mended_in_place) {
    const Hall hall = build_hall(true);
    const int whole = slices_to_prepare(hall.grid);
    EXPECT_OK(fr_grid_set(hall.grid, (fr_point){STUB, ROOM / 2}, GROUND));
    ck_assert(!fr_grid_is_prepared(hall.grid, NULL));
    ck_assert_uint_lt(expansions(hall, round_the_stub(1), FR_FOUND), 2 * UNGUIDED);
    ck_assert_int_lt(slices_to_prepare(hall.grid), whole / 4);
    ck_assert_uint_lt(expansions(hall, round_the_stub(1), FR_FOUND), GUIDED);

    EXPECT_OK(fr_grid_set(hall.grid, (fr_point){ROOM, 0}, GROUND));
    ck_assert_uint_gt(expansions(hall, next_door, FR_FOUND), 0);
    slices_to_prepare(hall.grid);
    EXPECT_OK(fr_grid_set(hall.grid, (fr_point){ROOM, 0}, WALL));
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL));
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL)); // with no edit between, nothing is put off
    ck_assert_uint_eq(expansions(hall, next_door, FR_UNREACHABLE), 0);
    destroy_hall(hall);
}
END_TEST

START_TEST(a_map_that_is_dug_out_of_rock_gains_landmarks) {
    const Hall plan = build_hall(true);
    const Hall mine = build_hall(true);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < HALL_WIDTH * ROOM; i++) {
            const fr_point cell = {i % HALL_WIDTH, i / HALL_WIDTH};
            EXPECT_OK(fr_grid_set(mine.grid, cell, pass == 0 ? WALL : fr_grid_get(plan.grid, cell)));
            EXPECT(pass == 0 || fr_grid_prepare(mine.grid, NULL) == FR_OK);
        }
    }
    ck_assert_uint_lt(expansions(mine, round_the_stub(0), FR_FOUND), UNGUIDED);
    destroy_hall(mine);
    destroy_hall(plan);
}
END_TEST

START_TEST(slices_finish_while_a_cell_changes_between_them) {
    const Hall hall = build_hall(true);
    int slices = 0;
    while (fr_grid_prepare_some(hall.grid, NULL, 20) == FR_RUNNING) {
        EXPECT_OK(fr_grid_set(hall.grid, (fr_point){HALL_WIDTH - 2, 4}, ++slices % 2 ? WALL : GROUND));
        EXPECT(slices < 10000);
    }
    ck_assert_uint_eq(expansions(hall, next_door, FR_UNREACHABLE), 0);
    ck_assert_int_lt(slices_to_prepare(hall.grid), 20);
    ck_assert_uint_lt(expansions(hall, round_the_stub(0), FR_FOUND), GUIDED);
    destroy_hall(hall);
}
END_TEST

START_TEST(upkeep_is_put_off_while_batches_of_edits_keep_coming) {
    const Hall hall = build_hall(false);
    const int whole = slices_to_prepare(hall.grid);
    int slices = 0;
    for (int batch = 0; batch < 64; batch++) {
        for (int y = 3; y < ROOM; y++) {
            EXPECT_OK(fr_grid_set(hall.grid, (fr_point){STUB, y}, batch % 2 ? WALL : GROUND));
        }
        slices += slices_of_one_call(hall.grid);
    }
    ck_assert_int_lt(slices, 4 * whole);
    destroy_hall(hall);
}
END_TEST

START_TEST(work_that_was_put_off_is_owned_up_to) {
    const fr_terrain ground = {FR_COST_ONE, false};
    fr_grid *grid;
    EXPECT_OK(
        fr_grid_create(&(fr_grid_desc){.width = 70, .height = 70, .terrains = &ground, .terrain_count = 1}, &grid));
    const int whole = slices_to_prepare(grid);
    int slices = 0;
    for (int i = 1; i <= 16; i++) {
        EXPECT_OK(fr_grid_set_rules(grid, (fr_rules){.diagonal = i % 2 ? FR_DIAGONAL_SQRT2 : FR_DIAGONAL_NONE}));
        slices += slices_of_one_call(grid);
    }
    ck_assert_int_lt(slices, 3 * whole);
    ck_assert(!fr_grid_is_prepared(grid, NULL));
    ck_assert_int_gt(slices_to_prepare(grid), whole / 2);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(landmarks_do_not_aim_at_a_goal_with_no_end) {
    const Hall hall = build_hall(false);
    for (int i = 0; i < (HALL_WIDTH - ROOM) * ROOM; i++) {
        EXPECT_OK(fr_grid_set(hall.grid, (fr_point){ROOM + i / ROOM, i % ROOM}, WALL));
    }
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL));
    const fr_query query = {.goal = {HALL_WIDTH - 1, 0}, .nearest = true};
    expansions(hall, query, FR_GOAL_BLOCKED);
    ck_assert_int_eq(fr_search_estimate(hall.search, query.start), FR_COST(HALL_WIDTH - 1));
    destroy_hall(hall);
}
END_TEST

START_TEST(a_few_irregular_cells_leave_the_jumps_long) {
    const Hall hall = build_hall(false);
    const uint64_t even = expansions(hall, round_the_stub(0), FR_FOUND);
    EXPECT_OK(fr_grid_set(hall.grid, (fr_point){8, 20}, DEAR));
    EXPECT_OK(fr_grid_add_barrier(hall.grid, (fr_barrier){{30, 9}, {30, 10}, true}));
    EXPECT_OK(fr_grid_add_link(hall.grid, (fr_link){{3, 3}, {9, 3}, FR_COST(9), false}));
    fr_query query = round_the_stub(0);
    query.avoid = &(fr_point){25, 30};
    query.avoid_count = 1;
    query.within_max = 1;
    ck_assert_uint_lt(even, 10);
    ck_assert_uint_lt(expansions(hall, query, FR_FOUND), 80);
    destroy_hall(hall);
}
END_TEST

START_TEST(preparation_can_be_sliced_measured_and_dropped) {
    const Hall hall = build_hall(true);
    const fr_query query = round_the_stub(0);
    ck_assert_uint_eq(fr_grid_prepared_bytes(hall.grid, NULL), 0);
    EXPECT_OK(fr_grid_prepare(hall.grid, NULL));
    const uint64_t whole = expansions(hall, query, FR_FOUND);
    ck_assert_uint_ge(fr_grid_prepared_bytes(hall.grid, NULL), (size_t)HALL_WIDTH * ROOM * 36);

    EXPECT_OK(fr_search_begin(hall.search, &query));
    fr_grid_unprepare(hall.grid, NULL);
    ck_assert_int_eq(fr_search_run(hall.search), FR_GRID_CHANGED);
    ck_assert_int_eq(fr_search_estimate(hall.search, query.start), FR_COST(ROOM - 4));
    ck_assert_uint_eq(fr_grid_prepared_bytes(hall.grid, NULL), 0);

    // A search that does not use the landmarks is not ended by their upkeep.
    EXPECT_OK(fr_field_begin(hall.search, &(fr_field_query){&(fr_source){.cell = query.start}, .source_count = 1}));
    ck_assert_int_gt(slices_to_prepare(hall.grid), 500);
    EXPECT_OK(fr_search_run(hall.search));
    ck_assert_uint_eq(expansions(hall, query, FR_FOUND), whole);
    destroy_hall(hall);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, auto_costs_what_dijkstra_does_through_edits_and_preparation);
    tcase_add_loop_test(tests, rounded_estimates_still_give_the_least_cost, 0, 6);
    tcase_add_test(tests, preparation_refuses_at_once_and_guides_in_every_region);
    tcase_add_test(tests, a_door_closed_and_opened_again_costs_nothing);
    tcase_add_test(tests, a_dug_wall_is_mended_in_place);
    tcase_add_test(tests, a_map_that_is_dug_out_of_rock_gains_landmarks);
    tcase_add_test(tests, slices_finish_while_a_cell_changes_between_them);
    tcase_add_test(tests, upkeep_is_put_off_while_batches_of_edits_keep_coming);
    tcase_add_test(tests, work_that_was_put_off_is_owned_up_to);
    tcase_add_test(tests, landmarks_do_not_aim_at_a_goal_with_no_end);
    tcase_add_test(tests, a_few_irregular_cells_leave_the_jumps_long);
    tcase_add_test(tests, preparation_can_be_sliced_measured_and_dropped);
}
