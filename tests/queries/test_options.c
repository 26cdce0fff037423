// Random mixes of every option of a path query, on every kind of board, against the plain rules.
#include "queries/driving.h"
#include "queries/plain_query.h"
#include "support/suite.h"

enum { QUERIES_A_BOARD = 12, ALGORITHMS = FR_JPS + 1, QUEUES = FR_QUEUE_SORT + 1 };

// What the references make of a query.
typedef struct Expected {
    fr_cost costs[BOARD_CELLS], steps[BOARD_CELLS], bends[BOARD_CELLS];
    fr_cost limit, cost, turns, left;
    fr_outcome outcome;
} Expected;

static void work_out(const PlainQuery *plain, Expected *expected) {
    const fr_query *query = &plain->query;
    const fr_cost anywhere[BOARD_CELLS] = {0};
    plain_costs(plain, false, expected->costs);
    plain_costs(plain, true, expected->steps);
    if (query->straight) {
        plain_bends(plain, expected->costs, expected->bends);
    }
    expected->limit = query->limited ? query->limit : FR_BLOCKED - 1;
    expected->cost = plain_best_end(plain, expected->costs);
    expected->turns = query->turns ? plain_turns(plain, &expected->left) : 0;
    if (plain_entry(plain->board, plain->mover, plain->start) == FR_BLOCKED) {
        expected->outcome = FR_START_BLOCKED;
    } else if (plain_best_end(plain, anywhere) == FR_BLOCKED) {
        expected->outcome = FR_GOAL_BLOCKED;
    } else if ((query->turns ? expected->turns : expected->cost) == FR_BLOCKED) {
        expected->outcome = FR_UNREACHABLE;
    } else {
        expected->outcome = query->turns || expected->cost <= expected->limit ? FR_FOUND : FR_TOO_FAR;
    }
}

static int end_of(const PlainQuery *plain, const fr_path *path) {
    return plain_index(plain->board, path->cells[path->length - 1]);
}

static void expect_walk(const PlainQuery *plain, const fr_path *path) {
    VERIFY(path->length > 0 && same_cell(path->cells[0], plain->start) && !plain->crowded[end_of(plain, path)]);
    fr_cost cost = 0;
    size_t bends = 0;
    for (size_t i = 1; i < path->length; i++) {
        const PlainStep step = plain_step(plain, path->cells[i - 1], path->cells[i]);
        cost += step.cost;
        bends += i > 1 && (step.heading == PLAIN_LINK ||
                           step.heading != plain_step(plain, path->cells[i - 2], path->cells[i - 1]).heading);
    }
    VERIFY(path->cost == cost && path->bends == (plain->query.straight ? bends : 0));
}

static int gap_to_goals(const PlainQuery *plain, int index) {
    int nearest = INT32_MAX;
    for (size_t i = 0; i < plain->goal_count; i++) {
        const int gap =
            plain_body_gap(plain->board, plain_cell(plain->board, index), plain->mover->body.size, plain->goals[i]);
        nearest = gap < nearest ? gap : nearest;
    }
    return nearest;
}

static void expect_cost(const PlainQuery *plain, const fr_path *path, fr_cost least) {
    const fr_cost weight = plain->query.weight > FR_COST_ONE ? plain->query.weight : FR_COST_ONE;
    VERIFY(plain->query.algorithm == FR_BFS || path->cost * 100 <= least * (weight / FR_COST(0.01)));
}

static void expect_nearest(const PlainQuery *plain, const Expected *expected, const fr_path *path) {
    const int gap = gap_to_goals(plain, end_of(plain, path));
    for (int i = 0; i < plain->board->count; i++) {
        if (expected->costs[i] <= expected->limit && !plain->crowded[i]) {
            VERIFY(gap_to_goals(plain, i) >= gap);
            expect_cost(plain, path, gap_to_goals(plain, i) == gap ? expected->costs[i] : path->cost);
        }
    }
    VERIFY(!plain->query.straight || (fr_cost)path->bends == expected->bends[end_of(plain, path)]);
}

static void expect_best(const PlainQuery *plain, const Expected *expected, const fr_path *path) {
    expect_cost(plain, path, expected->cost);
    VERIFY(plain->query.algorithm != FR_BFS || (fr_cost)path->length - 1 == plain_best_end(plain, expected->steps));
    for (int i = 0; i < plain->board->count && plain->query.straight; i++) {
        VERIFY(!plain->qualifies[i] || expected->costs[i] > path->cost || (fr_cost)path->bends <= expected->bends[i]);
    }
}

// Plays the plan. Each turn is checked by the plain rules, and then by a range from where the unit stands.
static void expect_plan(const PlainQuery *plain, const Expected *expected, const fr_path *path, fr_range *range) {
    const fr_cost move = plain->unit.type->move;
    VERIFY((fr_cost)path->turns == expected->turns && path->left == expected->left);
    fr_range_query query = {
        .unit = plain->unit, .board = plain->query.board, .zone_of_control = plain->query.zone_of_control};
    size_t at = 0;
    fr_cost spent = 0;
    for (size_t turn = 0; turn < path->turns; turn++) {
        const fr_point stop = path->stops[turn];
        for (spent = 0; !same_cell(path->cells[at], stop); at++) {
            VERIFY(at + 1 < path->length);
            const PlainStep step = plain_step(plain, path->cells[at], path->cells[at + 1]);
            VERIFY(spent == 0 || !plain->halting[step.from]);
            spent += step.cost;
        }
        VERIFY(spent > 0 && spent <= move);
        plain_query_place(plain, &query.unit.at);
        VERIFY(fr_range_find(range, &query) == FR_OK && fr_range_cost(range, stop) <= spent);
        query.unit.at = stop;
    }
    plain_query_place(plain, &plain->start);
    VERIFY(at + 1 == path->length && path->left == move - spent);
}

static void expect_waypoints(const PlainQuery *plain, const fr_path *path) {
    const fr_point *last = path->cells + path->length - 1;
    const fr_point *cells[BOARD_CELLS] = {path->cells};
    VERIFY(path->waypoint_count > 0 && same_cell(path->waypoints[0], plain->start));
    for (size_t i = 1; i < path->waypoint_count; i++) {
        cells[i] = cells[i - 1];
        do {
            VERIFY(cells[i]++ < last);
        } while (!same_cell(*cells[i], path->waypoints[i]));
        VERIFY(plain_leg_is_allowed(plain, cells[i - 1], cells[i]));
        VERIFY(i < 2 || !plain_leg_is_allowed(plain, cells[i - 2], cells[i]));
    }
    VERIFY(cells[path->waypoint_count - 1] == last);
    VERIFY(path->waypoint_count <= 2 || !plain_leg_is_allowed(plain, path->cells, last));
}

static void expect_answer(const PlainQuery *plain, const Expected *expected, const fr_path *path, fr_range *range) {
    const fr_query *query = &plain->query;
    VERIFY(path->outcome == expected->outcome ||
           (path->outcome == FR_TOO_FAR && expected->outcome == FR_UNREACHABLE && query->limited));
    const bool leads = path->outcome == FR_FOUND || (query->nearest && path->outcome != FR_START_BLOCKED);
    VERIFY((leads && query->turns) || (path->turns == 0 && path->left == 0));
    VERIFY((leads && query->smooth) || path->waypoint_count == 0);
    if (!leads) {
        VERIFY(path->length == 0 && path->cost == FR_BLOCKED && path->bends == 0);
        return;
    }
    expect_walk(plain, path);
    VERIFY(path->cost <= expected->limit && (path->outcome != FR_FOUND || plain->qualifies[end_of(plain, path)]));
    if (query->turns) {
        expect_plan(plain, expected, path, range);
    } else if (path->outcome == FR_FOUND) {
        expect_best(plain, expected, path);
    } else {
        expect_nearest(plain, expected, path);
    }
    if (query->smooth) {
        expect_waypoints(plain, path);
    }
}

// What the calls for looking inside show agrees with the event just read.
static void expect_moment(const PlainQuery *plain, fr_search *search, const fr_event *event, const fr_entry *first) {
    const bool labelled = plain->query.turns || plain->query.straight;
    if (event->kind == FR_EVENT_IMPROVED) {
        fr_path route;
        VERIFY(fr_search_cell(search, event->cell).cost == event->after);
        VERIFY(fr_search_route(search, event->cell, &route) == FR_OK && route.length >= 2);
        VERIFY(same_cell(route.cells[0], plain->start) && same_cell(route.cells[route.length - 1], event->cell));
        VERIFY(!labelled || same_cell(route.cells[route.length - 2], event->from));
    } else if ((event->kind == FR_EVENT_STALE || event->kind == FR_EVENT_SETTLED) && labelled &&
               plain->query.queue == FR_QUEUE_HEAP) {
        VERIFY(same_cell(first->cell, event->cell) && first->stale == (event->kind == FR_EVENT_STALE));
    }
}

static void step_through(const PlainQuery *plain, fr_search *search) {
    fr_entry first = {0};
    fr_event event;
    while (fr_search_next(search, &event) == FR_RUNNING) {
        expect_moment(plain, search, &event, &first);
        if (fr_search_unread(search) == 0) {
            fr_search_entries(search, &first, 1);
        }
    }
}

// Whether the refusal is one that this algorithm may give.
static bool is_fairly_refused(const PlainQuery *plain, fr_status status) {
    const fr_query *query = &plain->query;
    const PlainBoard *board = plain->board;
    if ((query->turns || query->straight) &&
        (query->algorithm == FR_BFS || query->algorithm == FR_JPS || query->weight > FR_COST_ONE)) {
        VERIFY(status == FR_BAD_ALGORITHM);
        return true;
    }
    const bool even = board->even && !query->extra;
    if (query->algorithm == FR_BFS && query->limited && status == FR_BAD_LIMIT) {
        return !even || board->link_kinds > 0 || board->rules.diagonal > FR_DIAGONAL_1;
    }
    return query->algorithm == FR_JPS &&
           (status == FR_CANNOT_JUMP ? board->tiling != FR_TILING_SQUARE : status == FR_MIXED_COSTS && !even);
}

static void choose_method(PlainQuery *plain, int algorithm, uint64_t *random) {
    static const fr_cost weights[] = {0, FR_COST(0.5), FR_COST(1), FR_COST(1.3), FR_COST(4)};
    fr_query *query = &plain->query;
    query->weighted = algorithm == ALGORITHMS;
    query->weight = query->weighted ? weights[roll(random, 5)] : 0;
    query->algorithm = query->weighted ? FR_AUTO : (fr_algorithm)algorithm;
    query->queue = (fr_queue)(roll(random, 3) ? roll(random, QUEUES) : FR_QUEUE_DEFAULT);
}

static void ask_every_way(PlainQuery *plain, fr_search *spares[2], fr_range *range) {
    uint64_t random = plain->board->random;
    Expected expected;
    work_out(plain, &expected);
    for (int algorithm = 0; algorithm <= ALGORITHMS; algorithm++) {
        choose_method(plain, algorithm, &random);
        fr_path path;
        const fr_status status = fr_find_path(plain->board->search, &plain->query, &path);
        if (is_fairly_refused(plain, status)) {
            continue;
        }
        VERIFY(status == FR_OK && fr_search_begin(spares[0], &plain->query) == FR_OK);
        if (roll(&random, 2)) {
            step_through(plain, spares[0]);
        } else {
            VERIFY(drive_by_copies(spares, &random) == FR_OK);
        }
        VERIFY(ends_alike(spares[0], plain->board->search) && fr_search_path(spares[0], &path) == FR_OK);
        expect_answer(plain, &expected, &path, range);
    }
}

START_TEST(every_mix_of_options_follows_the_plain_rules) {
    for (int seed = 0; seed < seed_count(2 * BOARD_MIXES); seed++) {
        PlainQuery *plain = plain_query_create(seed);
        const fr_grid *grid = plain->board->grid;
        fr_search *spares[2];
        fr_range *range;
        VERIFY(fr_search_create(grid, &spares[0]) == FR_OK && fr_search_create(grid, &spares[1]) == FR_OK);
        VERIFY(fr_range_create(grid, &range) == FR_OK);
        for (int i = 0; i < QUERIES_A_BOARD; i++) {
            plain_query_draw(plain);
            ask_every_way(plain, spares, range);
        }
        fr_range_destroy(range);
        fr_search_destroy(spares[0]);
        fr_search_destroy(spares[1]);
        plain_query_destroy(plain);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_mix_of_options_follows_the_plain_rules);
}
