// Plans over turns, straight paths and waypoints, on maps small enough to work out by eye.
#include "support/suite.h"
#include "tactics/world.h"

#include <stdio.h>
#include <string.h>

typedef struct Tabletop {
    fr_grid *grid;
    fr_search *search;
    fr_board *board;
    fr_unit_type type;
    fr_unit units[16]; // the first one moves
    fr_path path;
} Tabletop;

static Tabletop table;

// In the picture of the units, '@' moves, 'a' is its ally and 'e' an enemy.
static void lay_table(const char *terrain, const char *units, double move) {
    table = (Tabletop){.grid = grid_from_text(terrain), .type.move = FR_COST(move)};
    ck_assert(fr_search_create(table.grid, &table.search) == FR_OK);
    ck_assert(fr_board_create(table.grid, &table.board) == FR_OK);
    const int stride = fr_grid_width(table.grid) + 1;
    size_t count = 1;
    for (int i = 0; units[i] != '\0'; i++) {
        if (strchr("@ae", units[i])) {
            table.units[units[i] == '@' ? 0 : count++] =
                (fr_unit){.type = &table.type, .team = units[i] == 'e', .at = {i % stride, i / stride}};
        }
    }
    ck_assert(fr_board_set(table.board, table.units, count, NULL) == FR_OK);
}

static void clear_table(void) {
    fr_board_destroy(table.board);
    fr_search_destroy(table.search);
    fr_grid_destroy(table.grid);
}

static const fr_path *ask(fr_query query) {
    query.unit = &table.units[0];
    query.board = table.board;
    ck_assert_int_eq(fr_find_path(table.search, &query, &table.path), FR_OK);
    return &table.path;
}

static const char *words_for(const fr_point *cells, size_t count) {
    static char words[200];
    int length = 0;
    words[0] = '\0';
    for (size_t i = 0; i < count; i++) {
        length +=
            snprintf(words + length, sizeof words - (size_t)length, "%s%d,%d", i ? " " : "", cells[i].x, cells[i].y);
    }
    return words;
}

static void expect_plan(fr_query query, const char *stops, double left, double cost) {
    query.turns = true;
    const fr_path *path = ask(query);
    ck_assert_int_eq(path->outcome, FR_FOUND);
    ck_assert_str_eq(words_for(path->stops, path->turns), stops);
    ck_assert_int_eq(path->left, FR_COST(left));
    ck_assert_int_eq(path->cost, FR_COST(cost));
}

static void expect_waypoints(fr_query query, const char *waypoints) {
    query.smooth = true;
    const fr_path *path = ask(query);
    ck_assert_str_eq(words_for(path->waypoints, path->waypoint_count), waypoints);
}

START_TEST(points_left_over_are_lost_so_the_dearer_way_can_be_sooner) {
    lay_table(".fff.\n.###.\n.....\n", "@", 3);
    expect_plan((fr_query){.goal = {4, 0}}, "1,2 4,2 4,0", 1, 8);
    expect_plan((fr_query){.goal = {4, 0}, .avoid = &(fr_point){2, 2}, .avoid_count = 1}, "1,0 2,0 4,0", 0, 7);
}
END_TEST

START_TEST(a_turn_ends_early_to_have_the_points_for_crossing_allies) {
    lay_table(".......\n", "@..aa..", 3);
    expect_plan((fr_query){.goal = {6, 0}}, "2,0 5,0 6,0", 2, 6);
    table.type.move = FR_COST(2);
    ck_assert_int_eq(ask((fr_query){.goal = {6, 0}, .turns = true})->outcome, FR_UNREACHABLE);
}
END_TEST

START_TEST(a_plan_may_pass_one_ally_twice_to_rest_in_a_niche) {
    lay_table(".....\n##.##\n", "@aaa.", 3);
    expect_plan((fr_query){.goal = {4, 0}}, "2,1 4,0", 0, 6);
    ck_assert_str_eq(words_for(table.path.cells, table.path.length), "0,0 1,0 2,0 2,1 2,0 3,0 4,0");
}
END_TEST

START_TEST(a_zone_of_control_ends_a_turn_and_the_points_still_count_as_left) {
    lay_table(".....\n.....\n", "@....\n..e..\n", 9);
    expect_plan((fr_query){.goal = {2, 0}, .zone_of_control = true}, "2,0", 7, 2);
    expect_plan((fr_query){.goal = {4, 0}, .zone_of_control = true}, "2,0 4,0", 7, 4);
    expect_plan((fr_query){.goal = {4, 0}}, "4,0", 5, 4);
}
END_TEST

START_TEST(a_step_dearer_than_a_turn_cannot_be_taken) {
    lay_table(".^.\n", "@", 2);
    ck_assert_int_eq(ask((fr_query){.goal = {2, 0}, .turns = true})->outcome, FR_UNREACHABLE);
    expect_plan((fr_query){.goal = {2, 0}, .within_max = 2}, "", 2, 0);
    table.type.move = 0;
    expect_plan((fr_query){.goal = {0, 0}}, "", 0, 0);
    ck_assert_int_eq(ask((fr_query){.goal = {1, 0}, .turns = true})->outcome, FR_UNREACHABLE);
}
END_TEST

START_TEST(a_link_has_a_direction_of_its_own) {
    lay_table("..#.#..\n", "@", 0);
    ck_assert(fr_grid_add_link(table.grid, (fr_link){{1, 0}, {3, 0}, FR_COST(1), false}) == FR_OK);
    ck_assert(fr_grid_add_link(table.grid, (fr_link){{3, 0}, {5, 0}, FR_COST(1), false}) == FR_OK);
    expect_waypoints((fr_query){.goal = {6, 0}, .straight = true}, "0,0 1,0 3,0 5,0 6,0");
    ck_assert_uint_eq(table.path.bends, 3);
}
END_TEST

START_TEST(a_leg_touches_no_corner_of_a_wall_a_barrier_or_dearer_ground) {
    lay_table("...\n...\n...\n", "@", 0);
    const fr_query query = {.goal = {1, 1}};
    expect_waypoints(query, "0,0 1,1");
    ck_assert(fr_grid_set(table.grid, (fr_point){0, 1}, FOREST) == FR_OK);
    expect_waypoints(query, "0,0 1,0 1,1");
    ck_assert(fr_grid_set(table.grid, (fr_point){0, 1}, GROUND) == FR_OK);
    expect_waypoints((fr_query){.goal = {1, 1}, .avoid = &(fr_point){0, 1}, .avoid_count = 1}, "0,0 1,0 1,1");
    ck_assert(fr_grid_add_barrier(table.grid, (fr_barrier){{1, 1}, {0, 1}, true}) == FR_OK);
    expect_waypoints(query, "0,0 1,0 1,1");
    expect_waypoints((fr_query){.goal = {0, 0}}, "0,0");
}
END_TEST

START_TEST(a_clear_line_replaces_several_legs_that_were_needed_on_the_way) {
    const fr_query query = {.goal = {13, 7}, .algorithm = FR_ASTAR, .queue = FR_QUEUE_HEAP};
    lay_table(".#............\n..........#...\n.......#......\n..............\n"
              "..............\n..............\n..............\n..............\n",
              "@", 0);
    expect_waypoints(query, "0,0 0,1 13,7");
}
END_TEST

START_TEST(later_edits_leave_waypoints_and_stops_alone) {
    lay_table("....\n....\n", "@", 2);
    expect_waypoints((fr_query){.goal = {3, 1}}, "0,0 3,1");
    ck_assert(fr_grid_set(table.grid, (fr_point){1, 1}, WALL) == FR_OK);
    ck_assert(fr_search_path(table.search, &table.path) == FR_OK && table.path.waypoint_count == 2);
    expect_plan((fr_query){.goal = {3, 0}}, "2,0 3,0", 1, 3);
    ck_assert(fr_grid_set(table.grid, (fr_point){2, 0}, WALL) == FR_OK);
    fr_board_destroy(table.board);
    table.board = NULL;
    table.type.move = 0;
    ck_assert(fr_search_path(table.search, &table.path) == FR_OK && table.path.cost == FR_COST(3));
    ck_assert_str_eq(words_for(table.path.stops, table.path.turns), "2,0 3,0");
}
END_TEST

static void lay_open_table(int side) {
    table = (Tabletop){.grid = grid_of_size(side, side, (fr_allocator){0}), .type.move = FR_COST(5)};
    table.units[0].type = &table.type;
    ck_assert(fr_search_create(table.grid, &table.search) == FR_OK);
}

START_TEST(across_open_ground_the_search_keeps_near_its_path) {
    enum { SIDE = 1000 };
    lay_open_table(SIDE);
    const fr_point corner = {SIDE - 1, SIDE - 1};
    ck_assert_uint_eq(ask((fr_query){.goal = corner, .straight = true})->bends, 1);
    ck_assert_uint_lt(fr_search_counts(table.search).expanded, (uint64_t)4 * SIDE);
    ck_assert_uint_eq(ask((fr_query){.goal = corner, .turns = true})->turns, 400);
    ck_assert_uint_lt(fr_search_counts(table.search).expanded, (uint64_t)4 * SIDE);
}
END_TEST

START_TEST(a_goal_on_or_behind_ground_too_dear_for_a_turn_is_soon_given_up) {
    lay_open_table(500);
    table.type.move = FR_COST(2);
    for (int i = 0; i < 9; i++) {
        fr_grid_set(table.grid, (fr_point){4 + i % 3, 4 + i / 3}, i == 4 ? GROUND : MOUNTAIN);
    }
    for (int x = 4; x <= 5; x++) {
        ck_assert_int_eq(ask((fr_query){.goal = {x, 5}, .turns = true})->outcome, FR_UNREACHABLE);
        ck_assert_uint_lt(fr_search_counts(table.search).expanded, 1000);
    }
}
END_TEST

START_TEST(preparing_does_not_make_a_straight_path_take_more_expansions) {
    enum { SIDE = 200, CORRIDOR = 25 };
    lay_open_table(SIDE);
    ck_assert(fr_grid_set_rules(table.grid, (fr_rules){.diagonal = FR_DIAGONAL_SQRT2}) == FR_OK);
    for (int y = CORRIDOR; y < SIDE; y += CORRIDOR) {
        for (int x = CORRIDOR; x < SIDE; x++) {
            fr_grid_set(table.grid, (fr_point){y / CORRIDOR % 2 ? SIDE - 1 - x : x, y}, WALL);
        }
    }
    const fr_query query = {.goal = {0, SIDE - 1}, .straight = true};
    const size_t bends = ask(query)->bends;
    const uint64_t unprepared = fr_search_counts(table.search).expanded;
    ck_assert(fr_grid_prepare(table.grid, NULL) == FR_OK);
    ck_assert_uint_eq(ask(query)->bends, bends);
    ck_assert_uint_le(fr_search_counts(table.search).expanded, unprepared);
}
END_TEST

// The way winds along both sides of three ranks of enemies, and each step is a turn of a million points.
START_TEST(a_plan_too_long_for_its_clock_fails) {
    enum { BODY = 4, RANK = 2000, RANKS = 3, BAND = BODY + 3, WIDTH = RANK * BODY + 1 };
    static fr_unit enemies[RANKS * RANK];
    table = (Tabletop){.grid = grid_of_size(WIDTH, RANKS * BAND, (fr_allocator){0}), .type.move = FR_MAX_MOVE};
    table.units[0].type = &table.type;
    fr_profile *large;
    ck_assert(fr_profile_create_for(table.grid, (fr_body){.size = BODY}, NULL, 0, &large) == FR_OK);
    const fr_unit_type giant = {.profile = large};
    for (int i = 0; i < RANKS * RANK; i++) {
        enemies[i] = (fr_unit){.type = &giant, .team = 1, .at = {i % RANK * BODY, i / RANK * BAND + 1}};
    }
    for (int i = 0; i < RANKS * WIDTH; i++) {
        fr_grid_set(table.grid, (fr_point){i % WIDTH, i / WIDTH * BAND + BAND - 1}, i % WIDTH > 0 ? WALL : GROUND);
    }
    ck_assert(fr_search_create(table.grid, &table.search) == FR_OK);
    ck_assert(fr_board_create(table.grid, &table.board) == FR_OK);
    ck_assert(fr_board_set(table.board, enemies, (size_t)RANKS * RANK, NULL) == FR_OK);
    fr_query query = {.goal = {0, BAND - 2}, .turns = true, .zone_of_control = true};
    ck_assert_uint_eq(ask(query)->turns, 2 * RANK * BODY + BODY - 1);
    query.goal.y = RANKS * BAND - 1;
    query.unit = &table.units[0];
    query.board = table.board;
    ck_assert_int_eq(fr_find_path(table.search, &query, &table.path), FR_BAD_MOVE);
    fr_profile_destroy(large);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, clear_table);
    tcase_add_test(tests, points_left_over_are_lost_so_the_dearer_way_can_be_sooner);
    tcase_add_test(tests, a_turn_ends_early_to_have_the_points_for_crossing_allies);
    tcase_add_test(tests, a_plan_may_pass_one_ally_twice_to_rest_in_a_niche);
    tcase_add_test(tests, a_zone_of_control_ends_a_turn_and_the_points_still_count_as_left);
    tcase_add_test(tests, a_step_dearer_than_a_turn_cannot_be_taken);
    tcase_add_test(tests, a_link_has_a_direction_of_its_own);
    tcase_add_test(tests, a_leg_touches_no_corner_of_a_wall_a_barrier_or_dearer_ground);
    tcase_add_test(tests, a_clear_line_replaces_several_legs_that_were_needed_on_the_way);
    tcase_add_test(tests, later_edits_leave_waypoints_and_stops_alone);
    tcase_add_test(tests, across_open_ground_the_search_keeps_near_its_path);
    tcase_add_test(tests, a_goal_on_or_behind_ground_too_dear_for_a_turn_is_soon_given_up);
    tcase_add_test(tests, preparing_does_not_make_a_straight_path_take_more_expansions);
    tcase_add_test(tests, a_plan_too_long_for_its_clock_fails);
}
