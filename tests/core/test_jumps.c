// Jumps pass some of the cells beside another cost or an avoided cell, and must stop at the rest. Each map is open but
// for one knot of such cells, and paths go from afar to every cell in and round it. The judge is a field.
#include "core/search/state.h"
#include "core/world.h"

#include <stdlib.h>

enum { SIDE = 40, KNOT = 5, CORNER = 18, AROUND = 3, TERRAINS = 7, MOST_AVOIDED = 3 };

static fr_point in_the_knot(uint64_t *random) {
    const fr_point cell = roll_cell(random, KNOT, KNOT);
    return (fr_point){CORNER + cell.x, CORNER + cell.y};
}

static fr_point on_the_rim(uint64_t *random) {
    const int along = roll(random, SIDE - 1);
    const int edge = roll(random, 2) * (SIDE - 2);
    return roll(random, 2) ? (fr_point){along, edge} : (fr_point){edge, along};
}

// Returns how many of the searches jumped.
static int expect_costs_of_field(fr_search *search, fr_search *judge, fr_query query) {
    const fr_field_query field = {&(fr_source){.cell = query.start}, 1, .profile = query.profile, .avoid = query.avoid,
                                  .avoid_count = query.avoid_count};
    EXPECT_OK(fr_field_compute(judge, &field));
    const int size = fr_profile_body(query.profile).size;
    int jumped = 0;
    for (query.goal.y = CORNER - AROUND; query.goal.y < CORNER + KNOT + AROUND; query.goal.y++) {
        for (query.goal.x = CORNER - AROUND; query.goal.x < CORNER + KNOT + AROUND; query.goal.x++) {
            fr_cost least_cost = FR_BLOCKED;
            for (int i = 0; i < size * size; i++) {
                const fr_cost value =
                    fr_field_value(judge, (fr_point){query.goal.x - i % size, query.goal.y - i / size});
                least_cost = value < least_cost ? value : least_cost;
            }
            fr_path path;
            EXPECT_OK(fr_find_path(search, &query, &path));
            EXPECT(path.cost == least_cost);
            jumped += search->plan.method.jumps;
        }
    }
    return jumped;
}

START_TEST(jumps_stop_wherever_a_path_must_turn) {
    const char *more = getenv("SEEDS");
    for (int seed = 0; seed < (more ? strtol(more, NULL, 10) : 108); seed++) {
        uint64_t random = (uint64_t)seed;
        fr_terrain terrains[TERRAINS] = {{.cost = FR_COST(2)},    {.cost = FR_COST(0.5)}, {.cost = FR_COST(1.99)},
                                         {.cost = FR_COST(2.01)}, {.cost = FR_COST(4)},   {.cost = FR_COST(40)},
                                         {.cost = FR_BLOCKED}};
        const fr_rules rules = {.diagonal = (fr_diagonal)(seed % 4), .corners = (fr_corners)(seed % 3)};
        fr_grid *grid;
        fr_profile *profile;
        fr_search *search;
        fr_search *judge;
        EXPECT_OK(fr_grid_create(&(fr_grid_desc){SIDE, SIDE, terrains, TERRAINS, .rules = rules}, &grid));
        EXPECT_OK(fr_profile_create_for(grid, (fr_body){.size = seed % 7 ? 1 : 2}, NULL, 0, &profile));
        EXPECT(fr_search_create(grid, &search) == FR_OK && fr_search_create(grid, &judge) == FR_OK);
        for (int specks = 1 + roll(&random, 10); specks > 0; specks--) {
            const fr_point cell = in_the_knot(&random);
            EXPECT_OK(fr_grid_set(grid, cell, 1 + roll(&random, TERRAINS - 1)));
        }
        fr_point avoid[MOST_AVOIDED];
        for (int i = 0; i < MOST_AVOIDED; i++) {
            avoid[i] = in_the_knot(&random);
        }
        for (int round = 0; round < 4; round++) {
            const fr_query query = {.start = on_the_rim(&random),
                                    .profile = profile,
                                    .avoid = avoid,
                                    .avoid_count = (size_t)(round % 2) * MOST_AVOIDED};
            EXPECT(expect_costs_of_field(search, judge, query) > 0);
            // New costs leave the terrains as unlike as they were, but change which is the dearer.
            terrains[0].cost = round % 2 ? FR_COST(5) : FR_COST(1);
            EXPECT_OK(fr_grid_set_terrains(grid, terrains, TERRAINS));
        }
        fr_search_destroy(search);
        fr_search_destroy(judge);
        fr_profile_destroy(profile);
        fr_grid_destroy(grid);
    }
}
END_TEST

// Zigzags by the specks on either side tie with the run.
START_TEST(a_long_run_between_specks_stays_straight_where_diagonals_cost_one) {
    static const fr_terrain terrains[] = {{.cost = FR_COST(1)}, {.cost = FR_COST(2)}};
    const fr_grid_desc desc = {SIDE, SIDE, terrains, 2, .rules.diagonal = FR_DIAGONAL_1};
    uint64_t random = (uint64_t)_i;
    fr_grid *grid;
    fr_search *search;
    EXPECT(fr_grid_create(&desc, &grid) == FR_OK && fr_search_create(grid, &search) == FR_OK);
    for (int specks = 0; specks < 30; specks++) {
        const fr_point cell = roll_cell(&random, SIDE, 7);
        EXPECT_OK(fr_grid_set(grid, (fr_point){cell.x, CORNER - 3 + cell.y}, cell.y != 3));
    }
    EXPECT(_i % 2 || fr_grid_prepare(grid, NULL) == FR_OK);
    fr_path path;
    EXPECT_OK(fr_find_path(search, &(fr_query){.start = {0, CORNER}, .goal = {SIDE - 1, CORNER}}, &path));
    EXPECT(path.length == SIDE);
    for (size_t i = 0; i < path.length; i++) {
        EXPECT(path.cells[i].y == CORNER);
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}
END_TEST

// Links and further goals draw the estimate to one side, and jumps on buckets take the newest of equals.
START_TEST(a_run_stays_straight_whatever_guides_the_search) {
    static const fr_algorithm algorithms[] = {FR_AUTO, FR_ASTAR, FR_JPS};
    const fr_grid_desc desc = {SIDE, SIDE, .rules = {.diagonal = FR_DIAGONAL_1, .corners = (fr_corners)(_i % 3)}};
    const fr_unit_type walker = {.move = FR_COST(4.5)};
    uint64_t random = (uint64_t)_i;
    fr_grid *grid;
    fr_search *search;
    EXPECT(fr_grid_create(&desc, &grid) == FR_OK && fr_search_create(grid, &search) == FR_OK);
    for (int walls = 0; walls < 60; walls++) {
        const fr_point cell = roll_cell(&random, SIDE, SIDE);
        EXPECT_OK(fr_grid_set(grid, cell, cell.y != CORNER));
    }
    for (int links = 0; links < _i % 4; links++) {
        const fr_point entrance = in_the_knot(&random);
        EXPECT_OK(fr_grid_add_link(grid, (fr_link){entrance, on_the_rim(&random), FR_COST(1), false}));
    }
    for (int round = 0; round < 400; round++) {
        const fr_unit unit = {&walker, 0, {roll(&random, SIDE), CORNER}};
        const fr_point goals[] = {{roll(&random, SIDE), CORNER}, on_the_rim(&random)};
        fr_query query = {.unit = &unit, .goals = goals, .goal_count = 1 + (size_t)roll(&random, 2)};
        query.algorithm = algorithms[roll(&random, 3)];
        query.queue = (fr_queue)roll(&random, 3);
        query.turns = query.algorithm != FR_JPS && roll(&random, 2);
        fr_path path;
        EXPECT_OK(fr_find_path(search, &query, &path));
        const int steps = abs(goals[0].x - unit.at.x);
        if (!same_cell(path.cells[path.length - 1], goals[0]) || path.cost != steps * FR_COST_ONE) {
            continue;
        }
        EXPECT(path.length == (size_t)steps + 1 && path.turns == (query.turns ? (size_t)(steps + 3) / 4 : 0));
        for (size_t i = 0; i < path.length; i++) {
            EXPECT(path.cells[i].y == CORNER && abs(path.cells[i].x - unit.at.x) == (int)i);
        }
        for (size_t turn = 1; turn <= path.turns; turn++) {
            EXPECT(same_cell(path.stops[turn - 1], path.cells[turn < path.turns ? 4 * turn : (size_t)steps]));
        }
    }
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_run_stays_straight_whatever_guides_the_search, 0, 24);
    tcase_add_loop_test(tests, a_long_run_between_specks_stays_straight_where_diagonals_cost_one, 0, 12);
    tcase_add_test(tests, jumps_stop_wherever_a_path_must_turn);
}
