#include "frontier/io.h"
#include "support/suite.h"

#include <limits.h>
#include <string.h>

static fr_document *document;

static void set_up(void) {
    document = fr_document_create(8, 2, NULL);
}

static void tear_down(void) {
    fr_document_destroy(document);
}

// A unit for each letter, from the left.
static void place(const char *teams) {
    for (int x = 0; teams[x]; x++) {
        ck_assert_int_ge(fr_document_add_unit(document, 0, teams[x] - 'a', (fr_point){x, 0}, NULL), 0);
    }
}

static void assert_turns(const char *teams) {
    for (; *teams; teams++) {
        ck_assert_int_eq('a' + fr_document_team_to_move(document), *teams);
        ck_assert(fr_document_end_turn(document, NULL));
    }
}

START_TEST(turns_go_round_the_teams_that_have_units) {
    static const char *const cases[][2] = {{"", "abab"},   {"b", "bbb"},       {"ba", "abab"},
                                           {"hc", "chch"}, {"dhad", "adhadh"}, {"hgfedcba", "abcdefgha"}};
    place(cases[_i][0]);
    assert_turns(cases[_i][1]);
    ck_assert_int_eq(fr_document_turn(document), (int)strlen(cases[_i][1]));
    ck_assert(fr_document_set_turn(document, 1, NULL));
    assert_turns(cases[_i][1] + 1);
}
END_TEST

START_TEST(a_team_keeps_its_turn_when_others_come_and_go) {
    place("abcd");
    assert_turns("abcdab");
    ck_assert(fr_document_remove_unit(document, 0, NULL) && !fr_document_team_has_units(document, 0));
    assert_turns("cdb");
    ck_assert_int_ge(fr_document_add_unit(document, 0, 7, (fr_point){0, 1}, NULL), 0);
    assert_turns("cdhb");
    ck_assert(fr_document_remove_unit(document, 1, NULL) && fr_document_team_to_move(document) == 3);
    ck_assert(fr_document_undo(document) && fr_document_team_to_move(document) == 2);
    ck_assert(fr_document_undo(document) && fr_document_team_to_move(document) == 1);
}
END_TEST

START_TEST(ending_a_turn_frees_the_units_until_the_count_runs_out) {
    fr_error error;
    place("ac");
    ck_assert(fr_document_set_unit_moved(document, 0, true, NULL) && fr_document_end_turn(document, NULL));
    ck_assert(!fr_document_unit_moved(document, 0) && fr_document_undo(document) &&
              fr_document_unit_moved(document, 0));
    ck_assert(fr_document_set_turn(document, INT_MAX, NULL) && !fr_document_end_turn(document, &error));
    ck_assert_int_eq(error.code, FR_ERROR_LIMIT);
}
END_TEST

START_TEST(an_alliance_joins_one_pair_and_reaches_the_board) {
    fr_board *board = NULL;
    place("abc");
    ck_assert(fr_document_set_allied(document, 0, 2, true, NULL) && fr_document_set_allied(document, 1, 2, true, NULL));
    ck_assert(fr_board_create(fr_document_grid(document), &board) == FR_OK);
    ck_assert(fr_document_fill_board(document, board) == FR_OK && fr_board_team_at(board, (fr_point){2, 0}) == 2);
    const fr_allies *allies = fr_board_allies(board);
    ck_assert(fr_allied(allies, 2, 0) && fr_allied(allies, 2, 1) && !fr_allied(allies, 0, 1));
    ck_assert(fr_document_set_allied(document, 2, 0, false, NULL));
    ck_assert(!fr_allied(fr_document_allies(document), 0, 2) && fr_allied(fr_document_allies(document), 1, 2));
    ck_assert(fr_document_undo(document) && fr_allied(fr_document_allies(document), 0, 2));
    ck_assert(!fr_document_set_allied(document, 3, 3, true, NULL) &&
              !fr_document_set_allied(document, 0, FR_MAX_TEAMS, true, NULL));
    fr_board_destroy(board);
}
END_TEST

START_TEST(hexagons_have_no_reach) {
    const fr_rules rules = {.corners = FR_CORNERS_CUT, .reach = FR_REACH_SQUARE};
    ck_assert(fr_document_set_rules(document, rules, NULL));
    ck_assert(fr_document_set_tiling(document, FR_TILING_HEX_ODD_R, NULL));
    ck_assert(fr_grid_rules(fr_document_grid(document)).reach == FR_REACH_DIAMOND);
    ck_assert(!fr_document_set_rules(document, rules, NULL));
    ck_assert(fr_document_undo(document) && fr_grid_rules(fr_document_grid(document)).reach == FR_REACH_SQUARE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, turns_go_round_the_teams_that_have_units, 0, 6);
    tcase_add_test(tests, a_team_keeps_its_turn_when_others_come_and_go);
    tcase_add_test(tests, ending_a_turn_frees_the_units_until_the_count_runs_out);
    tcase_add_test(tests, an_alliance_joins_one_pair_and_reaches_the_board);
    tcase_add_test(tests, hexagons_have_no_reach);
}
