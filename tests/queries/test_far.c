// The plain rules are too slow for maps on which auto takes up jumps and landmarks partway. There the judge is
// Dijkstra's search on the heap, which test_options.c holds to those rules.
#include "queries/driving.h"
#include "support/suite.h"
#include "tactics/world.h"

#include <stdlib.h>

enum { WIDTH = 70, HEIGHT = 40, CROWD = 16, LISTED = 10, QUERIES_A_MAP = 16 };

#define HOLDS(condition) REQUIRE(condition, "seed %d: %s", map->seed, #condition)

typedef struct WideMap {
    int seed;
    uint64_t random;
    fr_grid *grid;
    fr_profile *profile;
    fr_board *board;
    fr_search *searches[3];
    fr_unit_type type;
    fr_unit units[CROWD];
    size_t unit_count;
    fr_point goals[LISTED], avoid[LISTED];
} WideMap;

static fr_point anywhere(WideMap *map) {
    return roll_cell(&map->random, WIDTH, HEIGHT);
}

// Each map has only some kinds of thing, and few of each.
static void scatter(WideMap *map) {
    const int kinds = roll(&map->random, 16);
    for (int i = 0; i < 12; i++) {
        const fr_point corner = anywhere(map);
        for (int along = roll(&map->random, 25); along >= 0; along--) {
            fr_grid_set(map->grid, (fr_point){corner.x + i % 2 * along, corner.y + !(i % 2) * along}, WALL);
        }
        fr_grid_set(map->grid, anywhere(map), kinds & 1 ? FOREST : WALL);
        fr_grid_set(map->grid, anywhere(map), kinds & 2 && i < 3 ? ICE : WALL);
        const fr_point cell = anywhere(map);
        if (kinds & 4) {
            fr_grid_add_barrier(map->grid, (fr_barrier){cell, {cell.x + 1, cell.y}, i % 2});
        }
        if (kinds & 8 && i < 3) {
            fr_grid_add_link(map->grid, (fr_link){cell, anywhere(map), (1 + 4 * i) * FR_COST_ONE, i % 2});
        }
    }
}

static void lay_out(WideMap *map, int seed) {
    *map = (WideMap){.seed = seed, .random = (uint64_t)seed * 7919};
    map->grid = grid_of_size(WIDTH, HEIGHT, (fr_allocator){0});
    const fr_rules rules = {(fr_diagonal)(seed % 4), (fr_corners)(seed % 3), (fr_reach)(seed / 3 % 3)};
    HOLDS(fr_grid_set_rules(map->grid, rules) == FR_OK);
    scatter(map);
    HOLDS(fr_profile_create_for(map->grid, (fr_body){.size = seed % 7 ? 1 : 2}, NULL, 0, &map->profile) == FR_OK);
    HOLDS(seed % 5 < 2 || fr_grid_prepare(map->grid, map->profile) == FR_OK);
    HOLDS(fr_board_create(map->grid, &map->board) == FR_OK);
    map->type = (fr_unit_type){.profile = map->profile, .move = FR_COST(4.5)};
    for (int i = 0; i < CROWD; i++) {
        map->units[map->unit_count] = (fr_unit){.type = &map->type, .team = i % 2, .at = anywhere(map)};
        map->unit_count += fr_board_set(map->board, map->units, map->unit_count + 1, NULL) == FR_OK;
    }
    for (int i = 0; i < 3; i++) {
        HOLDS(fr_search_create(map->grid, &map->searches[i]) == FR_OK);
    }
}

static void clear_away(WideMap *map) {
    for (int i = 0; i < 3; i++) {
        fr_search_destroy(map->searches[i]);
    }
    fr_board_destroy(map->board);
    fr_profile_destroy(map->profile);
    fr_grid_destroy(map->grid);
}

static fr_query draw_far_query(WideMap *map) {
    uint64_t *random = &map->random;
    for (int i = 0; i < LISTED; i++) {
        map->goals[i] = anywhere(map);
        map->avoid[i] = anywhere(map);
    }
    fr_query query = {.goals = map->goals, .avoid = map->avoid};
    query.unit = &map->units[roll(random, (int)map->unit_count)];
    query.board = roll(random, 2) ? map->board : NULL;
    query.goal_count = roll(random, 3) ? 1 : 1 + (size_t)roll(random, LISTED);
    query.avoid_count = roll(random, 2) ? 0 : LISTED;
    query.within_max = roll(random, 2) ? 0 : roll(random, 6);
    query.within_min = roll(random, query.within_max + 1);
    query.queue = (fr_queue)roll(random, 3);
    query.turns = roll(random, 5) == 0;
    if (query.turns) {
        query.zone_of_control = roll(random, 2);
        return query;
    }
    query.straight = roll(random, 4) == 0;
    query.smooth = fr_profile_body(map->profile).size == 1 && roll(random, 2);
    query.nearest = roll(random, 3) == 0;
    query.limited = roll(random, 4) == 0;
    query.limit = query.limited ? roll(random, 60) * FR_COST_ONE : 0;
    return query;
}

static void compare_with_dijkstra(WideMap *map, fr_query query) {
    fr_search *whole = map->searches[2];
    fr_path fast;
    fr_path best;
    HOLDS(fr_find_path(whole, &query, &fast) == FR_OK && fr_search_begin(map->searches[0], &query) == FR_OK);
    HOLDS(drive_by_copies(map->searches, &map->random) == FR_OK && ends_alike(map->searches[0], whole));
    query.algorithm = FR_DIJKSTRA;
    query.queue = FR_QUEUE_HEAP;
    HOLDS(fr_find_path(map->searches[0], &query, &best) == FR_OK);
    HOLDS(fast.outcome == best.outcome ||
          (query.limited && fast.outcome >= FR_UNREACHABLE && best.outcome >= FR_UNREACHABLE));
    HOLDS(query.turns ? fast.turns == best.turns && fast.left == best.left : fast.cost == best.cost);
    HOLDS(fast.outcome != FR_FOUND || fast.bends == best.bends);
}

START_TEST(far_goals_get_what_dijkstra_finds_however_they_are_driven) {
    for (int seed = 0; seed < seed_count(140); seed++) {
        WideMap map;
        lay_out(&map, seed);
        for (int i = 0; i < QUERIES_A_MAP; i++) {
            compare_with_dijkstra(&map, draw_far_query(&map));
        }
        clear_away(&map);
    }
}
END_TEST

// The lowest value of a field from the start, among the cells that are within the span of some goal.
static fr_cost cheapest_end(const fr_search *field, const fr_query *query) {
    fr_cost cheapest = FR_BLOCKED;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const fr_point cell = {i % WIDTH, i / WIDTH};
        const fr_cost value = fr_field_value(field, cell);
        for (size_t j = 0; j < query->goal_count && value < cheapest; j++) {
            const int distance = abs(cell.x - query->goals[j].x) + abs(cell.y - query->goals[j].y);
            cheapest = distance >= query->within_min && distance <= query->within_max ? value : cheapest;
        }
    }
    return cheapest;
}

START_TEST(hundreds_of_goals_whose_surroundings_overlap_lead_to_the_cheapest_end) {
    enum { SIDE = 18 };
    fr_point goals[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        goals[i] = (fr_point){WIDTH - 1 - i % SIDE, i / SIDE};
    }
    fr_grid *grid = grid_of_size(WIDTH, HEIGHT, (fr_allocator){0});
    fr_search *search;
    ck_assert_int_eq(fr_search_create(grid, &search), FR_OK);
    uint64_t random = (uint64_t)_i + 1;
    const fr_source start = {.cell = {_i % 2 ? WIDTH - 1 : 0, _i % 2 ? 0 : HEIGHT - 1}};
    for (int i = 0; i < 200; i++) {
        const int x = 2 + roll(&random, WIDTH - 4);
        fr_grid_set(grid, (fr_point){x, roll(&random, HEIGHT)}, WALL);
    }
    fr_query query = {.start = start.cell, .goals = goals, .goal_count = sizeof goals / sizeof *goals};
    query.within_min = _i % 2 ? 40 + _i : 0;
    query.within_max = query.within_min + 20;
    ck_assert_int_eq(fr_field_compute(search, &(fr_field_query){&start, .source_count = 1}), FR_OK);
    const fr_cost cheapest = cheapest_end(search, &query);
    ck_assert(cheapest > 0 && cheapest != FR_BLOCKED);
    for (query.algorithm = FR_AUTO; query.algorithm <= FR_JPS; query.algorithm++) {
        fr_path path;
        ck_assert_int_eq(fr_find_path(search, &query, &path), FR_OK);
        ck_assert_int_eq(path.cost, cheapest);
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hundreds_of_goals_whose_surroundings_overlap_lead_to_the_cheapest_end, 0, 6);
    tcase_add_test(tests, far_goals_get_what_dijkstra_finds_however_they_are_driven);
}
