// Options that make no sense, alone or together, are refused by name, and leave no answer behind.
#include "support/suite.h"
#include "tactics/world.h"

typedef struct Refusal {
    fr_status status;
    fr_query query;
} Refusal;

static void expect_refusals(const fr_grid *grid, const Refusal *refusals, size_t count) {
    fr_search *search;
    fr_path path;
    ck_assert(fr_search_create(grid, &search) == FR_OK);
    for (size_t i = 0; i < count; i++) {
        ck_assert(fr_find_path(search, &(fr_query){.goal = {3, 3}, .straight = true}, &path) == FR_OK);
        const fr_status status = fr_search_begin(search, &refusals[i].query);
        ck_assert_msg(status == refusals[i].status, "query %d: %s", (int)i, fr_status_text(status));
        ck_assert(fr_search_run(search) == FR_NOT_BEGUN && fr_search_path(search, &path) == FR_NOT_BEGUN);
        ck_assert(path.length == 0 && path.bends == 0);
    }
    fr_search_destroy(search);
}

START_TEST(senseless_options_are_refused_by_name) {
    fr_grid *grid = grid_of_size(6, 6, (fr_allocator){0});
    fr_grid *other = grid_of_size(6, 6, (fr_allocator){0});
    fr_profile *large;
    fr_board *board;
    fr_board *foreign;
    ck_assert(fr_grid_set(grid, (fr_point){5, 0}, FOREST) == FR_OK);
    ck_assert(fr_profile_create_for(grid, (fr_body){.size = 2}, NULL, 0, &large) == FR_OK);
    ck_assert(fr_board_create(grid, &board) == FR_OK && fr_board_create(other, &foreign) == FR_OK);
    const fr_unit_type type = {.move = FR_COST(3)};
    const fr_unit unit = {.type = &type, .at = {1, 1}};
    ck_assert(fr_board_set(board, &(fr_unit){.type = &type, .team = 1, .at = {1, 1}}, 1, NULL) == FR_OK);
    const fr_point cells[] = {{2, 2}, {6, 2}};
    const Refusal refusals[] = {
        {FR_BAD_GOALS, {.goal = {1, 0}, .goals = cells, .goal_count = 1}},
        {FR_BAD_GOALS, {.goals = cells}},
        {FR_BAD_GOALS, {.goal_count = 1}},
        {FR_OFF_MAP, {.goals = cells, .goal_count = 2}},
        {FR_OFF_MAP, {.avoid = cells, .avoid_count = 2}},
        {FR_BAD_ARGUMENT, {.avoid_count = 1}},
        {FR_BAD_WITHIN, {.within_min = 2, .within_max = 1}},
        {FR_BAD_WITHIN, {.within_min = -1}},
        {FR_BAD_LIMIT, {.limit = FR_COST(3)}},
        {FR_BAD_LIMIT, {.limited = true, .limit = 3}},
        {FR_BAD_LIMIT, {.limited = true, .limit = FR_COST(-1)}},
        {FR_BAD_LIMIT, {.limited = true, .limit = FR_COST(3), .algorithm = FR_BFS}},
        {FR_BAD_MOVER, {.board = board}},
        {FR_BAD_MOVER, {.unit = &unit, .start = {2, 2}}},
        {FR_BAD_MOVER, {.unit = &unit, .profile = large}},
        {FR_BAD_ARGUMENT, {.unit = &unit, .board = foreign}},
        {FR_ON_OTHER_UNIT, {.unit = &unit, .board = board}},
        {FR_BAD_MOVE, {.unit = &(fr_unit){.type = &(fr_unit_type){.move = 3}}, .turns = true}},
        {FR_BAD_TURNS, {.turns = true}},
        {FR_BAD_TURNS, {.unit = &unit, .turns = true, .limited = true, .limit = FR_COST(9)}},
        {FR_BAD_TURNS, {.unit = &unit, .turns = true, .nearest = true}},
        {FR_BAD_TURNS, {.unit = &unit, .turns = true, .straight = true}},
        {FR_BAD_TURNS, {.unit = &unit, .turns = true, .smooth = true}},
        {FR_BAD_CONTROL, {.unit = &unit, .zone_of_control = true}},
        {FR_BAD_ALGORITHM, {.unit = &unit, .turns = true, .algorithm = FR_BFS}},
        {FR_BAD_ALGORITHM, {.straight = true, .algorithm = FR_JPS}},
        {FR_BAD_ALGORITHM, {.straight = true, .weighted = true, .weight = FR_COST(1.01)}},
        {FR_CANNOT_SMOOTH, {.smooth = true, .profile = large}},
    };
    expect_refusals(grid, refusals, sizeof refusals / sizeof *refusals);
    fr_board_destroy(board);
    fr_board_destroy(foreign);
    fr_profile_destroy(large);
    fr_grid_destroy(other);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(hexagons_are_not_smoothed) {
    fr_grid *grid;
    ck_assert(fr_grid_create(&(fr_grid_desc){.width = 6, .height = 6, .tiling = FR_TILING_HEX_ODD_R}, &grid) == FR_OK);
    expect_refusals(grid, &(Refusal){FR_CANNOT_SMOOTH, {.smooth = true}}, 1);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, senseless_options_are_refused_by_name);
    tcase_add_test(tests, hexagons_are_not_smoothed);
}
