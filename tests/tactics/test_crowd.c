// Crowds: through a gap, and on seeded boards of every kind against the plain rules.
#include "support/ledger.h"
#include "support/suite.h"
#include "tactics/plain_board.h"

#include <stdlib.h>
#include <string.h>

enum { GAP_WIDTH = 160, GAP_HEIGHT = 80, GAP_CELLS = GAP_WIDTH * GAP_HEIGHT, MOST_AGENTS = 2000 };

// A field to one goal, and a crowd that follows it.
typedef struct Herd {
    fr_grid *grid;
    fr_search *field;
    fr_crowd *crowd;
} Herd;

static Herd herd_on(fr_grid *grid) {
    Herd herd = {.grid = grid};
    ck_assert_int_eq(fr_search_create(grid, &herd.field), FR_OK);
    ck_assert_int_eq(fr_crowd_create(grid, &herd.crowd), FR_OK);
    return herd;
}

static void herd_send(const Herd *herd, fr_point goal, fr_field_query query) {
    const fr_source source = {goal, 0};
    query.sources = &source;
    query.source_count = 1;
    query.direction = FR_FIELD_TO;
    ck_assert_int_eq(fr_field_compute(herd->field, &query), FR_OK);
}

static size_t herd_step(const Herd *herd, fr_point *agents, size_t count) {
    size_t moved = 0;
    REQUIRE(fr_crowd_step(herd->crowd, herd->field, agents, count, &moved) == FR_OK, "the step failed");
    return moved;
}

static void herd_rest(const Herd *herd, fr_point *agents, size_t count) {
    while (herd_step(herd, agents, count) > 0) {
    }
}

static void herd_destroy(Herd *herd) {
    fr_crowd_destroy(herd->crowd);
    fr_search_destroy(herd->field);
    fr_grid_destroy(herd->grid);
}

// Fails if two agents share a cell or have swapped. Returns how many have moved.
static size_t expect_apart(const fr_point *before, const fr_point *after, size_t count, int width) {
    static size_t standing[GAP_CELLS]; // 1 more than the agent
    size_t moved = 0;
    for (size_t i = 0; i < count; i++) {
        size_t *cell = &standing[after[i].y * width + after[i].x];
        REQUIRE(*cell == 0, "two agents share %d,%d", after[i].x, after[i].y);
        *cell = i + 1;
    }
    for (size_t i = 0; i < count; i++) {
        const size_t heir = standing[before[i].y * width + before[i].x];
        REQUIRE(heir == 0 || heir == i + 1 || !same_cell(before[heir - 1], after[i]), "two agents swapped");
        moved += !same_cell(before[i], after[i]);
    }
    for (size_t i = 0; i < count; i++) {
        standing[after[i].y * width + after[i].x] = 0;
    }
    return moved;
}

static int by_cost(const void *a, const void *b) {
    return (*(const fr_cost *)a > *(const fr_cost *)b) - (*(const fr_cost *)a < *(const fr_cost *)b);
}

static fr_cost nth_cheapest(const fr_search *field, size_t n) {
    static fr_cost values[GAP_CELLS];
    for (int i = 0; i < GAP_CELLS; i++) {
        values[i] = fr_field_value(field, (fr_point){i % GAP_WIDTH, i / GAP_WIDTH});
    }
    qsort(values, GAP_CELLS, sizeof *values, by_cost);
    return values[n - 1];
}

static fr_grid *grid_with_gap(int shape) {
    fr_grid *grid = NULL;
    const fr_grid_desc desc = {.width = GAP_WIDTH,
                               .height = GAP_HEIGHT,
                               .rules = {.diagonal = shape == 1 ? FR_DIAGONAL_SQRT2 : FR_DIAGONAL_NONE},
                               .tiling = shape == 2 ? FR_TILING_HEX_ODD_R : FR_TILING_SQUARE};
    ck_assert_int_eq(fr_grid_create(&desc, &grid), FR_OK);
    for (int y = 0; y < GAP_HEIGHT; y++) {
        fr_grid_set(grid, (fr_point){GAP_WIDTH / 2, y}, y / 2 == GAP_HEIGHT / 4 ? GROUND : WALL);
    }
    return grid;
}

// On four neighbours, eight and six. The goal is far from the gap, or so near that the crowd soon stands in it.
START_TEST(a_crowd_passes_a_gap_of_two_cells_and_gathers) {
    static fr_point agents[MOST_AGENTS];
    static fr_point before[MOST_AGENTS];
    const size_t count = _i % 2 ? MOST_AGENTS : 200;
    Herd herd = herd_on(grid_with_gap(_i / 2 % 3));
    herd_send(&herd, (fr_point){GAP_WIDTH / 2 + (_i / 6 ? 3 : 45), GAP_HEIGHT / 2}, (fr_field_query){0});
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        fr_path path;
        agents[i] = (fr_point){(int)i / 50, 15 + (int)i % 50};
        REQUIRE(fr_search_route(herd.field, agents[i], &path) == FR_OK && path.length > 0, "no way");
        longest = path.length - 1 > longest ? path.length - 1 : longest;
    }
    size_t steps = 0;
    for (size_t moved = count; moved > 0; steps++) {
        REQUIRE(steps < 2 * count + 4 * longest, "not at rest after %d steps", (int)steps);
        memcpy(before, agents, count * sizeof *agents);
        moved = herd_step(&herd, agents, count);
        REQUIRE(expect_apart(before, agents, count, GAP_WIDTH) == moved, "it miscounted");
    }
    // A game needs no better than 1.5 times this, plus 1.
    const fr_cost limit = nth_cheapest(herd.field, count);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(fr_field_value(herd.field, agents[i]) <= limit, "one rests at %d,%d", agents[i].x, agents[i].y);
    }
    herd_destroy(&herd);
}
END_TEST

// A crowd on a plain board, and its field.
typedef struct PlainCrowd {
    PlainBoard *board;
    const PlainMover *mover;
    fr_crowd *crowd;
    fr_point agents[BOARD_CELLS];
    size_t count;
    fr_point goal;
    fr_cost values[BOARD_CELLS];
    bool avoided[BOARD_CELLS];
} PlainCrowd;

static bool holds_agent(const PlainCrowd *crowd, fr_point cell) {
    for (size_t i = 0; i < crowd->count; i++) {
        if (same_cell(crowd->agents[i], cell)) {
            return true;
        }
    }
    return false;
}

static bool can_step(const PlainCrowd *crowd, fr_point from, fr_point to) {
    const PlainBoard *board = crowd->board;
    return crowd->values[plain_index(board, from)] != FR_BLOCKED &&
           crowd->values[plain_index(board, to)] != FR_BLOCKED && !crowd->avoided[plain_index(board, to)] &&
           plain_step_cost(board, crowd->mover, from, to) != FR_BLOCKED;
}

// Half of the fields have cells to avoid. False if the goal fell on a wall.
static bool choose_goal(PlainCrowd *crowd) {
    PlainBoard *board = crowd->board;
    crowd->goal = plain_any_cell(board);
    if (plain_entry(board, crowd->mover, crowd->goal) == FR_BLOCKED) {
        return false;
    }
    fr_point avoid[BOARD_CELLS];
    fr_field_query query = {.sources = &(fr_source){crowd->goal, 0}, .source_count = 1, .direction = FR_FIELD_TO};
    query.profile = crowd->mover->profile;
    query.avoid = avoid;
    const bool avoids = roll(&board->random, 2);
    for (int i = 0; i < board->count; i++) {
        crowd->avoided[i] = avoids && !roll(&board->random, 12);
        avoid[query.avoid_count] = plain_cell(board, i);
        query.avoid_count += crowd->avoided[i];
    }
    CHECK(fr_field_compute(board->search, &query) == FR_OK);
    for (int i = 0; i < board->count; i++) {
        crowd->values[i] = fr_field_value(board->search, plain_cell(board, i));
    }
    return true;
}

// Whether some agent could push others along so that a lower cell is filled in place of its own.
static bool could_do_better(const PlainCrowd *crowd) {
    const PlainBoard *board = crowd->board;
    fr_cost pressure[BOARD_CELLS] = {0};
    for (size_t i = 0; i < crowd->count; i++) {
        pressure[plain_index(board, crowd->agents[i])] = crowd->values[plain_index(board, crowd->agents[i])];
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < crowd->count; i++) {
            const fr_cost push = pressure[plain_index(board, crowd->agents[i])];
            for (int to = 0; to < board->count; to++) {
                if (push <= pressure[to] || !can_step(crowd, crowd->agents[i], plain_cell(board, to))) {
                    continue;
                }
                if (!holds_agent(crowd, plain_cell(board, to)) && crowd->values[to] < push) {
                    return true;
                }
                pressure[to] = push;
                changed = true;
            }
        }
    }
    return false;
}

static fr_cost total_value(const PlainCrowd *crowd) {
    fr_cost total = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const fr_cost value = crowd->values[plain_index(crowd->board, crowd->agents[i])];
        total += value == FR_BLOCKED ? 0 : value;
    }
    return total;
}

// Every step lowers the crowd, so this ends.
static void expect_legal_steps_to_rest(PlainCrowd *crowd) {
    const PlainBoard *board = crowd->board;
    for (size_t moved = 1; moved > 0;) {
        const PlainCrowd before = *crowd;
        CHECK(fr_crowd_step(crowd->crowd, board->search, crowd->agents, crowd->count, &moved) == FR_OK);
        CHECK(expect_apart(before.agents, crowd->agents, crowd->count, board->width) == moved);
        for (size_t i = 0; i < crowd->count; i++) {
            CHECK(same_cell(before.agents[i], crowd->agents[i]) || can_step(crowd, before.agents[i], crowd->agents[i]));
        }
        CHECK(moved == 0 || total_value(crowd) < total_value(&before));
    }
    CHECK(!could_do_better(crowd));
}

// Agents stand anywhere, walls included. Between rests the map is edited and the goal moves.
START_TEST(on_every_board_a_crowd_steps_legally_until_it_can_do_no_better) {
    PlainBoard *board = plain_board_create(_i);
    PlainCrowd crowd = {.board = board, .mover = &board->movers[_i % 2]};
    CHECK(fr_crowd_create(board->grid, &crowd.crowd) == FR_OK);
    for (int tries = 1 + roll(&board->random, board->count); tries > 0; tries--) {
        const fr_point cell = plain_any_cell(board);
        if (!holds_agent(&crowd, cell)) {
            crowd.agents[crowd.count++] = cell;
        }
    }
    for (int round = 0; round < 4; round++) {
        if (choose_goal(&crowd)) {
            expect_legal_steps_to_rest(&crowd);
        }
        plain_board_edit(board);
    }
    fr_crowd_destroy(crowd.crowd);
    plain_board_destroy(board);
}
END_TEST

static void expect_lone_agents_to_flow(const PlainBoard *board, fr_crowd *crowd) {
    for (int i = 0; i < board->count; i++) {
        fr_point agent = plain_cell(board, i);
        const fr_point next = fr_field_flow(board->search, agent);
        size_t moved = 0;
        CHECK(fr_crowd_step(crowd, board->search, &agent, 1, &moved) == FR_OK && same_cell(agent, next));
    }
}

// To sources with values of their own and with extra costs, from them, and away from them.
START_TEST(an_agent_with_room_follows_the_flow) {
    PlainBoard *board = plain_board_create(_i);
    fr_crowd *crowd = NULL;
    fr_cost extra[BOARD_CELLS];
    fr_source sources[BOARD_CELLS];
    fr_field_query query = {.sources = sources, .direction = FR_FIELD_TO, .extra = extra};
    query.profile = board->movers[0].profile;
    for (int i = 0; i < board->count; i++) {
        extra[i] = roll(&board->random, 4) ? 0 : roll(&board->random, 9) * FR_COST_ONE;
        if (!roll(&board->random, 20) && plain_entry(board, &board->movers[0], plain_cell(board, i)) != FR_BLOCKED) {
            sources[query.source_count++] = (fr_source){plain_cell(board, i), roll(&board->random, 6) * FR_COST_ONE};
        }
    }
    CHECK(fr_crowd_create(board->grid, &crowd) == FR_OK && fr_field_compute(board->search, &query) == FR_OK);
    expect_lone_agents_to_flow(board, crowd);
    query.direction = FR_FIELD_FROM;
    CHECK(fr_field_compute(board->search, &query) == FR_OK);
    expect_lone_agents_to_flow(board, crowd);
    CHECK(fr_field_begin_flee(board->search, board->search) == FR_OK && fr_search_run(board->search) == FR_OK);
    expect_lone_agents_to_flow(board, crowd);
    fr_crowd_destroy(crowd);
    plain_board_destroy(board);
}
END_TEST

START_TEST(a_crowd_waits_outside_danger) {
    const fr_cost extra[] = {FR_COST(9), 0, 0, 0, 0};
    Herd herd = herd_on(grid_from_text(".....\n"));
    fr_point agents[] = {{2, 0}, {3, 0}, {4, 0}};
    herd_send(&herd, (fr_point){1, 0}, (fr_field_query){.extra = extra});
    herd_rest(&herd, agents, 3);
    ck_assert(agents[0].x == 1 && agents[1].x == 2 && agents[2].x == 3);
    herd_destroy(&herd);
}
END_TEST

// Three of the board's units are the agents. An enemy and a large ally stand by the goal.
START_TEST(agents_may_be_units_and_keep_off_all_the_others) {
    Herd herd = herd_on(grid_from_text("........\n........\n........\n"));
    fr_profile *wide = NULL;
    fr_board *board = NULL;
    ck_assert_int_eq(fr_profile_create_for(herd.grid, (fr_body){.size = 2}, NULL, 0, &wide), FR_OK);
    ck_assert_int_eq(fr_board_create(herd.grid, &board), FR_OK);
    const fr_unit_type small = {0};
    const fr_unit_type large = {.profile = wide};
    fr_point agents[] = {{5, 0}, {6, 0}, {7, 0}};
    fr_unit units[5] = {[3] = {.type = &large, .at = {1, 1}}, [4] = {.type = &small, .team = 1, .at = {0, 1}}};
    for (int step = 0; step <= 5; step++) {
        for (int i = 0; i < 3; i++) {
            units[i] = (fr_unit){.type = &small, .at = agents[i]};
        }
        ck_assert_int_eq(fr_board_set(board, units, 5, NULL), FR_OK);
        herd_send(&herd, (fr_point){0, 0}, (fr_field_query){.unit = units, .board = board});
        ck_assert_uint_eq(herd_step(&herd, agents, 3), step < 5 ? 3 : 0);
    }
    ck_assert(agents[0].x == 0 && agents[1].x == 1 && agents[2].x == 2);
    herd_send(&herd, (fr_point){2, 1}, (fr_field_query){.unit = units, .board = board});
    ck_assert_uint_eq(herd_step(&herd, &agents[2], 1), 0);
    fr_board_destroy(board);
    fr_profile_destroy(wide);
    herd_destroy(&herd);
}
END_TEST

START_TEST(an_old_field_leads_nobody_into_a_new_wall) {
    Herd herd = herd_on(grid_from_text("....\n"));
    fr_point agents[] = {{2, 0}, {3, 0}};
    herd_send(&herd, (fr_point){0, 0}, (fr_field_query){0});
    fr_grid_set(herd.grid, (fr_point){1, 0}, WALL);
    ck_assert_uint_eq(herd_step(&herd, agents, 2), 0);
    fr_grid_set(herd.grid, (fr_point){1, 0}, GROUND);
    ck_assert_uint_eq(herd_step(&herd, agents, 2), 2);
    herd_destroy(&herd);
}
END_TEST

// A corridor winds over the whole map, full but for its first cell. The goal lies just before its middle, so only the
// last agents are higher than that cell, and all between must make way.
START_TEST(a_queue_of_any_length_is_pushed_in_one_step) {
    enum { WIDTH = 1000, HEIGHT = 399 };
    Herd herd = herd_on(grid_of_size(WIDTH, HEIGHT, (fr_allocator){0}));
    fr_point *agents = calloc((size_t)WIDTH * HEIGHT, sizeof *agents);
    size_t count = 0;
    for (int i = 1; i < WIDTH * HEIGHT; i++) {
        const fr_point cell = {i % WIDTH, i / WIDTH};
        if (cell.y % 2 == 0 || cell.x == (cell.y % 4 == 1 ? WIDTH - 1 : 0)) {
            agents[count++] = cell;
        } else {
            fr_grid_set(herd.grid, cell, WALL);
        }
    }
    herd_send(&herd, (fr_point){WIDTH / 2, HEIGHT / 2 - 1}, (fr_field_query){0});
    ck_assert_uint_eq(herd_step(&herd, agents, count), count);
    ck_assert_uint_eq(herd_step(&herd, agents, count), 0);
    free(agents);
    herd_destroy(&herd);
}
END_TEST

static void expect_refusal(const Herd *herd, const fr_search *field, fr_point other, fr_status cause) {
    fr_point agents[] = {{2, 0}, other};
    size_t moved = 1;
    ck_assert_int_eq(fr_crowd_step(herd->crowd, field, agents, 2, &moved), cause);
    ck_assert(moved == 0 && agents[0].x == 2 && same_cell(agents[1], other));
}

START_TEST(a_refusal_names_its_cause_and_moves_nobody) {
    Herd herd = herd_on(grid_from_text("....\n....\n"));
    Herd other = herd_on(grid_from_text("....\n....\n"));
    const fr_point goal = {0, 0};
    const fr_point beside = {3, 0};
    fr_profile *profile = NULL;
    fr_path path;
    expect_refusal(&herd, herd.field, beside, FR_NOT_BEGUN);
    fr_find_path(herd.field, &(fr_query){.goal = beside}, &path);
    expect_refusal(&herd, herd.field, beside, FR_BAD_ARGUMENT);
    fr_field_begin(herd.field, &(fr_field_query){.sources = &(fr_source){goal, 0}, .source_count = 1});
    expect_refusal(&herd, herd.field, beside, FR_BAD_ARGUMENT);
    herd_send(&other, goal, (fr_field_query){0});
    expect_refusal(&herd, other.field, beside, FR_BAD_ARGUMENT);
    fr_profile_create_for(herd.grid, (fr_body){.size = 2}, NULL, 0, &profile);
    herd_send(&herd, goal, (fr_field_query){.profile = profile});
    expect_refusal(&herd, herd.field, beside, FR_LARGE_CROWD);
    fr_profile_destroy(profile);
    expect_refusal(&herd, herd.field, beside, FR_GRID_CHANGED);
    herd_send(&herd, goal, (fr_field_query){0});
    expect_refusal(&herd, herd.field, (fr_point){4, 0}, FR_OFF_MAP);
    expect_refusal(&herd, herd.field, (fr_point){2, 0}, FR_ON_OTHER_UNIT);
    ck_assert_uint_eq(herd_step(&herd, (fr_point[]){{2, 0}, beside}, 2), 2);
    ck_assert_uint_eq(herd_step(&herd, NULL, 0), 0);
    herd_destroy(&herd);
    herd_destroy(&other);
}
END_TEST

START_TEST(any_allocation_may_fail_and_a_repeat_needs_none) {
    Ledger ledger = {0};
    Herd herd = {.grid = grid_of_size(9, 9, (fr_allocator){ledger_resize, &ledger})};
    fr_point agents[] = {{8, 8}, {8, 7}, {7, 8}};
    size_t moved = 0;
    ck_assert_int_eq(fr_search_create(herd.grid, &herd.field), FR_OK);
    herd_send(&herd, (fr_point){0, 0}, (fr_field_query){0});
    for (int failing = 1; failing <= 3; failing++) {
        ledger.failing_request = ledger.requests + failing;
        ck_assert(fr_crowd_create(herd.grid, &herd.crowd) == FR_OUT_OF_MEMORY && !herd.crowd);
    }
    ck_assert_int_eq(fr_crowd_create(herd.grid, &herd.crowd), FR_OK);
    ledger.failing_request = ledger.requests + 1;
    ck_assert_int_eq(fr_crowd_step(herd.crowd, herd.field, agents, 3, &moved), FR_OUT_OF_MEMORY);
    ck_assert_uint_eq(herd_step(&herd, agents, 3), 3);
    const long requests = ledger.requests;
    herd_rest(&herd, agents, 3);
    ck_assert_int_eq(ledger.requests, requests);
    herd_destroy(&herd);
    ck_assert_uint_eq(ledger.live_bytes, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_crowd_passes_a_gap_of_two_cells_and_gathers, 0, 12);
    tcase_add_loop_test(tests, on_every_board_a_crowd_steps_legally_until_it_can_do_no_better, 0, BOARD_MIXES);
    tcase_add_loop_test(tests, an_agent_with_room_follows_the_flow, 0, BOARD_MIXES);
    tcase_add_test(tests, a_crowd_waits_outside_danger);
    tcase_add_test(tests, agents_may_be_units_and_keep_off_all_the_others);
    tcase_add_test(tests, an_old_field_leads_nobody_into_a_new_wall);
    tcase_add_test(tests, a_queue_of_any_length_is_pushed_in_one_step);
    tcase_add_test(tests, a_refusal_names_its_cause_and_moves_nobody);
    tcase_add_test(tests, any_allocation_may_fail_and_a_repeat_needs_none);
}
