// With any option, every allocation may fail, nothing leaks, and a repeated query needs none.
#include "support/ledger.h"
#include "support/suite.h"
#include "tactics/world.h"

enum { SIDE = 24, MIXES = 6, MANY_GOALS = 30 };

typedef struct Errand {
    Ledger ledger;
    fr_grid *grid;
    fr_board *board;
    fr_search *search, *copy;
    fr_unit_type type;
    fr_unit units[3];
    fr_point goals[MANY_GOALS], avoid[2];
} Errand;

// The map is the same near the top left corner, whatever its side.
static void begin_errand(Errand *errand, int side) {
    *errand = (Errand){.type.move = FR_COST(4), .avoid = {{3, 1}, {9, 9}}};
    errand->grid = grid_of_size(side, side, (fr_allocator){ledger_resize, &errand->ledger});
    for (int i = 0; i < MANY_GOALS; i++) {
        errand->goals[i] = (fr_point){15 + i % 5, 14 + i / 5};
        ck_assert(fr_grid_set(errand->grid, (fr_point){4 + i * 7 % 15, 2 + i % 13}, i % 3 ? WALL : FOREST) == FR_OK);
    }
    ck_assert(fr_grid_set(errand->grid, (fr_point){12, 17}, WALL) == FR_OK);
    for (int i = 0; i < 3; i++) {
        errand->units[i] = (fr_unit){.type = &errand->type, .team = i / 2, .at = {1 + i / 2, 1 + 2 * i}};
    }
    ck_assert(fr_board_create(errand->grid, &errand->board) == FR_OK);
    ck_assert(fr_board_set(errand->board, errand->units, 3, NULL) == FR_OK);
    ck_assert(fr_search_create(errand->grid, &errand->search) == FR_OK);
    ck_assert(fr_search_create(errand->grid, &errand->copy) == FR_OK);
}

static void end_errand(Errand *errand) {
    fr_search_destroy(errand->search);
    fr_search_destroy(errand->copy);
    fr_board_destroy(errand->board);
    fr_grid_destroy(errand->grid);
    ck_assert_uint_eq(errand->ledger.live_bytes, 0);
}

static fr_query query_of(const Errand *errand, int mix) {
    const fr_point *goals = errand->goals;
    const fr_query queries[MIXES] = {
        {.goals = goals, .goal_count = MANY_GOALS, .within_min = 1, .within_max = 2},
        {.goal = {12, 17}, .nearest = true, .smooth = true},
        {.goal = goals[0], .nearest = true, .limited = true, .limit = FR_COST(9), .straight = true},
        {.goals = goals, .goal_count = 2, .straight = true, .smooth = true},
        {.goal = goals[0], .turns = true},
        {.goal = goals[0], .within_max = 3, .turns = true, .zone_of_control = true},
    };
    fr_query query = queries[mix];
    query.unit = &errand->units[0];
    query.board = errand->board;
    query.avoid = errand->avoid;
    query.avoid_count = 2;
    return query;
}

// Steps into the query, finishes a copy of it, and copies that back. The answer is a digest of the result.
static fr_status run_errand(Errand *errand, int mix, uint64_t *answer) {
    const fr_query query = query_of(errand, mix);
    fr_event event;
    fr_path path = {0};
    fr_status status = fr_search_begin(errand->search, &query);
    status = status == FR_OK ? FR_RUNNING : status;
    for (int i = 0; i < 200 && status == FR_RUNNING; i++) {
        status = fr_search_next(errand->search, &event);
    }
    status = status == FR_RUNNING ? fr_search_copy(errand->copy, errand->search) : status;
    status = status == FR_OK ? fr_search_run(errand->copy) : status;
    status = status == FR_OK ? fr_search_copy(errand->search, errand->copy) : status;
    status = status == FR_OK ? fr_search_path(errand->search, &path) : status;
    ck_assert((status == FR_OK) == (path.length > 0));
    *answer = (uint64_t)path.cost + (uint64_t)path.left + 1000 * (path.turns + path.bends) + path.waypoint_count;
    return status;
}

START_TEST(each_allocation_may_fail_and_a_repeated_query_needs_none) {
    uint64_t expected = 0;
    long allocations = 1;
    for (long failing = 0; failing <= allocations; failing++) {
        Errand errand;
        begin_errand(&errand, SIDE);
        errand.ledger.requests = 0;
        errand.ledger.failing_request = failing;
        uint64_t answer;
        ck_assert_int_eq(run_errand(&errand, _i, &answer), failing > 0 ? FR_OUT_OF_MEMORY : FR_OK);
        if (failing == 0) {
            expected = answer;
            allocations = errand.ledger.requests;
        }
        ck_assert(run_errand(&errand, _i, &answer) == FR_OK && answer == expected);
        ck_assert(failing > 0 || errand.ledger.requests == allocations);
        end_errand(&errand);
    }
    ck_assert_int_gt(allocations, 5);
}
END_TEST

START_TEST(a_near_goal_takes_as_many_expansions_on_a_large_map) {
    uint64_t expanded[2];
    for (int i = 0; i < 2; i++) {
        Errand errand;
        begin_errand(&errand, i == 0 ? 64 : 512);
        uint64_t answer;
        ck_assert_int_eq(run_errand(&errand, _i, &answer), FR_OK);
        expanded[i] = fr_search_counts(errand.search).expanded;
        end_errand(&errand);
    }
    ck_assert_uint_eq(expanded[0], expanded[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_allocation_may_fail_and_a_repeated_query_needs_none, 0, MIXES);
    tcase_add_loop_test(tests, a_near_goal_takes_as_many_expansions_on_a_large_map, 0, MIXES);
}
