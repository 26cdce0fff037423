// Paths and fields on every kind of board, against the plain rules.
#include "support/suite.h"
#include "tactics/plain_board.h"

static void run_search(PlainBoard *board, bool traced) {
    for (fr_event event; traced && fr_search_next(board->search, &event) == FR_RUNNING;) {
        CHECK(event.kind != FR_EVENT_REJECTED || event.reason != FR_REJECTED_BARRIER || board->barrier_kinds > 0);
    }
    CHECK(fr_search_run(board->search) == FR_OK);
}

static uint64_t fingerprint(const PlainBoard *board, const fr_path *path) {
    uint64_t hash = fr_search_counts(board->search).expanded;
    for (size_t i = 0; i < path->length; i++) {
        hash = hash * 1009 + (uint64_t)plain_index(board, path->cells[i]);
    }
    return hash;
}

// What the positions that were reached say of a goal.
typedef struct BestEnds {
    fr_outcome outcome;
    int gap;
    fr_cost cost;
} BestEnds;

static BestEnds best_ends(const PlainBoard *board, const PlainMover *mover, const fr_query *query,
                          const fr_cost *costs) {
    BestEnds best = {FR_GOAL_BLOCKED, INT32_MAX, FR_BLOCKED};
    for (int i = 0; i < board->count; i++) {
        const int gap = plain_body_gap(board, plain_cell(board, i), mover->body.size, query->goal);
        if (gap == 0 && plain_entry(board, mover, plain_cell(board, i)) != FR_BLOCKED) {
            best.outcome = FR_UNREACHABLE;
        }
        if (costs[i] != FR_BLOCKED && (gap < best.gap || (gap == best.gap && costs[i] < best.cost))) {
            best.gap = gap;
            best.cost = costs[i];
        }
    }
    best.outcome = best.cost == FR_BLOCKED ? FR_START_BLOCKED : best.gap == 0 ? FR_FOUND : best.outcome;
    return best;
}

static void expect_best_path(PlainBoard *board, const PlainMover *mover, const fr_query *query, const fr_cost *costs) {
    fr_path path;
    const fr_status status = fr_find_path(board->search, query, &path);
    if (query->algorithm == FR_JPS && status != FR_OK) {
        CHECK(status == FR_MIXED_COSTS ? !board->even : status == FR_CANNOT_JUMP && board->tiling != FR_TILING_SQUARE);
        return;
    }
    const BestEnds best = best_ends(board, mover, query, costs);
    CHECK(status == FR_OK && path.outcome == best.outcome);
    CHECK((path.length > 0) == (best.outcome == FR_FOUND || (query->nearest && best.outcome != FR_START_BLOCKED)));
    if (path.length > 0) {
        plain_expect_walk(board, mover, &path, query->start);
        CHECK(plain_body_gap(board, path.cells[path.length - 1], mover->body.size, query->goal) == best.gap);
        if (query->algorithm == FR_BFS) {
            CHECK(best.gap > 0 || (fr_cost)(path.length - 1) * FR_COST_ONE == best.cost);
        } else {
            CHECK(query->weight > FR_COST_ONE ? path.cost <= 2 * best.cost : path.cost == best.cost);
        }
    }
    const uint64_t untraced = fingerprint(board, &path);
    CHECK(fr_search_begin(board->search, query) == FR_OK);
    run_search(board, true);
    CHECK(fr_search_path(board->search, &path) == FR_OK && fingerprint(board, &path) == untraced);
}

static fr_point likely_open(PlainBoard *board, const PlainMover *mover) {
    fr_point cell = plain_any_cell(board);
    for (int i = 0; i < 6 && plain_entry(board, mover, cell) == FR_BLOCKED; i++) {
        cell = plain_any_cell(board);
    }
    return cell;
}

static void expect_paths(PlainBoard *board, const PlainMover *mover, bool every_queue) {
    fr_query query = {.start = likely_open(board, mover), .profile = mover->profile};
    fr_cost costs[2][BOARD_CELLS];
    plain_flood(board, mover, (PlainFlood){.source = query.start}, costs[0]);
    plain_flood(board, mover, (PlainFlood){.source = query.start, .by_steps = true}, costs[1]);
    for (int choice = 0; choice < (every_queue ? 30 : 12); choice++) {
        query.goal = plain_any_cell(board);
        query.weighted = choice % 6 == 5;
        query.weight = query.weighted ? (board->seed % 2 ? FR_COST(2) : FR_COST(0.5)) : 0;
        query.algorithm = choice >= 6 && !every_queue ? FR_AUTO : (fr_algorithm)(choice % 6 % 5);
        query.queue = every_queue ? (fr_queue)(choice / 6) : FR_QUEUE_DEFAULT;
        query.nearest = roll(&board->random, 2);
        expect_best_path(board, mover, &query, costs[query.algorithm == FR_BFS]);
    }
}

START_TEST(paths_are_best_prepared_or_not_and_after_edits) {
    for (int seed = 0; seed < BOARD_MIXES; seed++) {
        PlainBoard *board = plain_board_create(seed);
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < board->mover_count; i++) {
                CHECK(round != 1 || fr_grid_prepare(board->grid, board->movers[i].profile) == FR_OK);
                expect_paths(board, &board->movers[i], round == (seed + i) % 3);
            }
            for (int edits = round == 0 ? 8 : 2; edits > 0; edits--) {
                plain_board_edit(board);
            }
        }
        plain_board_destroy(board);
    }
}
END_TEST

START_TEST(paths_are_best_between_edits_and_slices_of_preparation) {
    for (int seed = 0; seed < BOARD_MIXES; seed++) {
        PlainBoard *board = plain_board_create(seed);
        const PlainMover *mover = &board->movers[seed % board->mover_count];
        for (int round = 0; round < 12; round++) {
            const uint64_t visits = (uint64_t)roll(&board->random, 30 * board->count);
            CHECK(fr_grid_prepare_some(board->grid, mover->profile, visits) <= FR_RUNNING);
            plain_board_edit(board);
            expect_paths(board, mover, false);
        }
        plain_board_destroy(board);
    }
}
END_TEST

// Each step of the flow costs what the value falls by, and it stops only on the source.
static void expect_flow_home(const PlainBoard *board, const PlainMover *mover, fr_point source, const fr_cost *values) {
    for (int i = 0; i < board->count; i++) {
        const fr_point cell = plain_cell(board, i);
        const fr_point next = fr_field_flow(board->search, cell);
        CHECK(same_cell(next, cell) == (values[i] == FR_BLOCKED || same_cell(cell, source)));
        CHECK(same_cell(next, cell) ||
              plain_step_cost(board, mover, cell, next) == values[i] - values[plain_index(board, next)]);
    }
}

// A flee value is the least of its start and each step plus the value there, among the cells that the threat reaches.
static void expect_flight(PlainBoard *board, const PlainMover *mover, const fr_cost *threat) {
    for (int i = 0; i < board->count; i++) {
        const fr_point cell = plain_cell(board, i);
        const fr_point higher = fr_field_climb(board->search, cell);
        CHECK(same_cell(higher, cell) || (plain_step_cost(board, mover, cell, higher) != FR_BLOCKED &&
                                          threat[plain_index(board, higher)] > threat[i]));
    }
    CHECK(fr_field_begin_flee(board->search, board->search) == FR_OK && fr_search_run(board->search) == FR_OK);
    for (int i = 0; i < board->count; i++) {
        fr_cost lowest = threat[i] == FR_BLOCKED ? FR_BLOCKED : -threat[i] - threat[i] / 5;
        for (int j = 0; j < board->count && threat[i] != FR_BLOCKED; j++) {
            const fr_cost step = plain_step_cost(board, mover, plain_cell(board, i), plain_cell(board, j));
            const fr_cost total =
                step == FR_BLOCKED ? step : step + fr_field_value(board->search, plain_cell(board, j));
            lowest = total < lowest ? total : lowest;
        }
        CHECK(fr_field_value(board->search, plain_cell(board, i)) == lowest);
    }
}

static void expect_fields(PlainBoard *board, const PlainMover *mover, bool backward) {
    const fr_source source = {.cell = likely_open(board, mover)};
    fr_field_query query = {.sources = &source,
                            .source_count = 1,
                            .direction = backward ? FR_FIELD_TO : FR_FIELD_FROM,
                            .profile = mover->profile};
    if (plain_entry(board, mover, source.cell) == FR_BLOCKED) {
        CHECK(fr_field_begin(board->search, &query) == FR_ON_BLOCKED_CELL);
        return;
    }
    fr_cost values[BOARD_CELLS];
    plain_flood(board, mover, (PlainFlood){.source = source.cell, .backward = backward}, values);
    for (int choice = 11; choice >= 0; choice--) {
        query.queue = (fr_queue)(choice / 2 % 5);
        query.bounded = choice >= 10;
        query.bound = query.bounded ? FR_COST(5) : 0;
        CHECK(fr_field_begin(board->search, &query) == FR_OK);
        run_search(board, choice % 2);
        for (int i = 0; i < board->count; i++) {
            const bool too_far = query.bounded && values[i] > query.bound;
            CHECK(fr_field_value(board->search, plain_cell(board, i)) == (too_far ? FR_BLOCKED : values[i]));
        }
    }
    if (backward) {
        expect_flow_home(board, mover, source.cell, values);
    } else {
        expect_flight(board, mover, values);
    }
}

START_TEST(fields_are_right_both_ways_and_lead_home) {
    for (int seed = BOARD_MIXES; seed < 2 * BOARD_MIXES; seed++) {
        PlainBoard *board = plain_board_create(seed);
        for (int i = 0; i < 2 * board->mover_count; i++) {
            expect_fields(board, &board->movers[i / 2], i % 2);
            plain_board_edit(board);
            plain_board_edit(board);
        }
        plain_board_destroy(board);
    }
}
END_TEST

// The grid lists just the barriers and links that it has, each once.
static void expect_listed(const PlainBoard *board) {
    int steps = 0;
    fr_barrier barrier;
    for (size_t cursor = 0; fr_grid_next_barrier(board->grid, &cursor, &barrier); steps += 2 - barrier.one_way) {
        CHECK(fr_grid_is_barred(board->grid, barrier.to, barrier.from));
        CHECK(fr_grid_is_barred(board->grid, barrier.from, barrier.to) == !barrier.one_way);
    }
    fr_link link;
    for (size_t cursor = 0; fr_grid_next_link(board->grid, &cursor, &link); steps += 2 - link.one_way) {
        CHECK(fr_grid_link_cost(board->grid, link.from, link.to) == link.cost);
        CHECK((fr_grid_link_cost(board->grid, link.to, link.from) == link.cost) == !link.one_way);
    }
    for (int i = 0; i < board->count * board->count; i++) {
        const int a = i / board->count;
        const int b = i % board->count;
        const fr_cost cost = fr_grid_link_cost(board->grid, plain_cell(board, a), plain_cell(board, b));
        CHECK(fr_grid_is_barred(board->grid, plain_cell(board, a), plain_cell(board, b)) == board->barred[a][b]);
        CHECK(cost == (board->links[a][b] > 0 ? board->links[a][b] : FR_BLOCKED));
        steps -= board->barred[a][b] + (cost != FR_BLOCKED);
    }
    CHECK(steps == 0);
}

START_TEST(the_grid_says_what_it_holds_after_edits) {
    for (int seed = 0; seed < BOARD_MIXES; seed += 2) {
        PlainBoard *board = plain_board_create(seed);
        for (int edit = 0; edit < 20; edit++) {
            plain_board_edit(board);
            for (int i = 0; i < board->count; i++) {
                const PlainMover *mover = &board->movers[edit % board->mover_count];
                const fr_point cell = plain_cell(board, i);
                CHECK(fr_grid_cost(board->grid, mover->profile, cell) == plain_entry(board, mover, cell));
            }
        }
        expect_listed(board);
        plain_board_destroy(board);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, paths_are_best_between_edits_and_slices_of_preparation);
    tcase_add_test(tests, paths_are_best_prepared_or_not_and_after_edits);
    tcase_add_test(tests, fields_are_right_both_ways_and_lead_home);
    tcase_add_test(tests, the_grid_says_what_it_holds_after_edits);
}
