// Alliances, turns, the reach as a rule, and targets that cannot be aimed at.
#include "support/suite.h"
#include "tactics/world.h"

START_TEST(an_allys_ally_is_an_enemy) {
    fr_allies allies = {0};
    ck_assert(!fr_allies_add(&allies, (int[]){0, 2, 7}, 3) && !fr_allies_add(&allies, (int[]){2, 3}, 2));
    ck_assert(fr_allied(&allies, 7, 0) && fr_allied(&allies, 3, 2) && fr_allied(&allies, 5, 5) &&
              fr_allied(NULL, 1, 1));
    ck_assert(!fr_allied(&allies, 0, 3) && !fr_allied(NULL, 0, 2) && !fr_allied(&allies, 0, 34) &&
              !fr_allied(&allies, -1, 0));
    const fr_allies before = allies;
    ck_assert_int_eq(fr_allies_add(&allies, (int[]){0, 1, FR_MAX_TEAMS}, 3), FR_BAD_TEAM);
    ck_assert_int_eq(fr_allies_add(&allies, NULL, 1), FR_BAD_ARGUMENT);
    ck_assert_int_eq(fr_allies_add(&allies, (int[]){4, 4}, 2), FR_OK);
    ck_assert_mem_eq(&allies, &before, sizeof allies);
}
END_TEST

START_TEST(turns_go_round_the_teams_that_have_units) {
    const fr_unit units[] = {{.team = 7}, {.team = 1}, {.team = 4}, {.team = 1}};
    const int after[] = {1, 1, 4, 4, 4, 7, 7, 7, 1};
    for (int team = -1; team < FR_MAX_TEAMS; team++) {
        ck_assert_int_eq(fr_next_team(units, 4, team), after[team + 1]);
    }
    ck_assert_int_eq(fr_next_team(units, 1, 7), 7);
    ck_assert_int_eq(fr_next_team(NULL, 0, 0), -1);
}
END_TEST

// A lifted unit is looked at on a copy of the board, which must know the alliances too.
START_TEST(enemies_pass_their_allies_on_the_way_to_a_lifted_unit) {
    fr_grid *grid = grid_from_text("........\n");
    const fr_unit_type runner = {.move = FR_COST(4), .attack_min = 1, .attack_max = 1};
    const fr_unit units[] = {{&runner, 1, {0, 0}}, {&(fr_unit_type){0}, 2, {1, 0}}, {&runner, 0, {3, 0}}};
    fr_board *board = NULL;
    fr_danger *danger = NULL;
    fr_allies allies = {0};
    ck_assert(!fr_board_create(grid, &board) && !fr_danger_create(grid, &danger) &&
              !fr_allies_add(&allies, (int[]){1, 2}, 2));
    fr_board_set_allies(board, _i ? &allies : NULL);
    ck_assert_int_eq(fr_board_set(board, units, 3, NULL), FR_OK);
    ck_assert(fr_allied(fr_board_allies(board), 1, 2) == _i);
    ck_assert_int_eq(fr_danger_find(danger, &(fr_danger_query){.board = board, .lifted = &units[2]}), FR_OK);
    ck_assert_int_eq(fr_danger_at(danger, (fr_point){5, 0}), _i);
    fr_danger_destroy(danger);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(a_new_reach_is_an_edit_that_keeps_the_preparation) {
    fr_grid *grid = grid_from_text("..#.\n....\n");
    ck_assert_int_eq(fr_grid_prepare(grid, NULL), FR_OK);
    const uint64_t revision = fr_grid_revision(grid);
    ck_assert_int_eq(fr_grid_set_rules(grid, (fr_rules){.reach = FR_REACH_CIRCLE + 1}), FR_BAD_ARGUMENT);
    ck_assert(fr_grid_set_rules(grid, (fr_rules){0}) == FR_OK && fr_grid_revision(grid) == revision);
    ck_assert(fr_grid_set_rules(grid, (fr_rules){.reach = FR_REACH_CIRCLE}) == FR_OK &&
              fr_grid_revision(grid) > revision);
    ck_assert(fr_grid_rules(grid).reach == FR_REACH_CIRCLE && fr_grid_is_prepared(grid, NULL));
    fr_grid_destroy(grid);
    const fr_grid_desc hexagons = {2, 2, .rules.reach = FR_REACH_SQUARE, .tiling = FR_TILING_HEX_ODD_Q};
    ck_assert_int_eq(fr_grid_create(&hexagons, &grid), FR_NOT_ON_HEXAGONS);
}
END_TEST

START_TEST(a_circle_is_exact_far_away) {
    const fr_point from = {-600000, -800000};
    ck_assert_int_eq(fr_reach_distance(FR_TILING_SQUARE, FR_REACH_CIRCLE, from, (fr_point){600000, 800000}), 2000000);
    ck_assert_int_eq(fr_reach_distance(FR_TILING_SQUARE, FR_REACH_CIRCLE, from, (fr_point){1000000, -799999}), 1600001);
}
END_TEST

START_TEST(a_target_must_be_on_the_map_and_fit_the_board) {
    static const struct {
        fr_point at;
        int size;
        fr_status status;
    } targets[] = {{{1, 0}, 0, FR_OK},        {{4, 0}, 1, FR_OFF_MAP},  {{INT32_MIN, 0}, 1, FR_OFF_MAP},
                   {{1, 0}, -1, FR_BAD_BODY}, {{1, 0}, 5, FR_BAD_BODY}, {{1, 0}, 2, FR_NOT_ON_HEXAGONS}};
    const fr_unit enemy = {&(fr_unit_type){.attack_max = INT32_MAX}, 1, {0, 0}};
    fr_grid *grid = NULL;
    fr_board *board = NULL;
    fr_range *range = NULL;
    fr_danger *danger = NULL;
    ck_assert(!fr_grid_create(&(fr_grid_desc){4, 4, .tiling = FR_TILING_HEX_ODD_R}, &grid) &&
              !fr_board_create(grid, &board));
    ck_assert(!fr_board_set(board, &enemy, 1, NULL) && !fr_range_create(grid, &range) &&
              !fr_danger_create(grid, &danger));
    ck_assert_uint_eq(fr_range_firing_positions(range, targets[_i].at, targets[_i].size, NULL, 0), 0);
    ck_assert_int_eq(fr_range_find(range, &(fr_range_query){.unit = enemy}), FR_OK);
    fr_danger_query query = {.board = board, .target_size = 1};
    ck_assert_int_eq(fr_danger_find(danger, &query), FR_BAD_ARGUMENT);
    query.target = &targets[_i].at;
    query.target_size = targets[_i].size;
    ck_assert_int_eq(fr_danger_find(danger, &query), targets[_i].status);
    size_t count;
    fr_danger_threats(danger, &count);
    ck_assert_uint_eq(count, targets[_i].status == FR_OK);
    ck_assert_uint_eq(fr_range_firing_positions(range, targets[_i].at, targets[_i].size, NULL, 0), count);
    fr_danger_destroy(danger);
    fr_range_destroy(range);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_allys_ally_is_an_enemy);
    tcase_add_test(tests, turns_go_round_the_teams_that_have_units);
    tcase_add_loop_test(tests, enemies_pass_their_allies_on_the_way_to_a_lifted_unit, 0, 2);
    tcase_add_test(tests, a_new_reach_is_an_edit_that_keeps_the_preparation);
    tcase_add_test(tests, a_circle_is_exact_far_away);
    tcase_add_loop_test(tests, a_target_must_be_on_the_map_and_fit_the_board, 0, 6);
}
