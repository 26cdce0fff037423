// On maps wide enough for long jumps and landmarks, edits of every kind come between queries and slices of
// preparation. The judge is Dijkstra's search on the heap, which tests/tactics holds to a plain reference.
#include "core/search/ends.h"
#include "core/world.h"

#include <stdlib.h>

enum { WIDTH = 72, HEIGHT = 34, TERRAINS = 5, WALL = 1, MOST_AVOIDED = 6, UNITS = 5 };

typedef struct ChangingWorld {
    uint64_t random;
    fr_terrain terrains[TERRAINS];
    fr_grid *grid;
    fr_profile *profile;
    fr_board *board;
    fr_search *search, *judge;
    fr_link last_link;
} ChangingWorld;

static fr_point somewhere(ChangingWorld *world) {
    return roll_cell(&world->random, WIDTH, HEIGHT);
}

static fr_cost some_cost(ChangingWorld *world) {
    static const fr_cost costs[] = {FR_COST(1), FR_COST(1), FR_COST(2), FR_COST(0.5), FR_COST(2.37), FR_COST(40)};
    return costs[roll(&world->random, sizeof costs / sizeof *costs)];
}

static void paint_box(ChangingWorld *world, int width, int height, uint16_t terrain) {
    uint64_t words[HEIGHT];
    for (int y = 0; y < height; y++) {
        words[y] = (UINT64_C(1) << width) - 1;
    }
    const int left = roll(&world->random, WIDTH - width + 1);
    const fr_zone box = {left, roll(&world->random, HEIGHT - height + 1), width, height, words};
    EXPECT_OK(fr_grid_set_zone(world->grid, &box, &terrain, 1));
}

static void edit_barrier(ChangingWorld *world) {
    const fr_point cell = somewhere(world);
    fr_barrier barrier = {cell, {cell.x, cell.y > 0 ? cell.y - 1 : 1}, roll(&world->random, 3) == 0};
    size_t cursor = 0;
    if (roll(&world->random, 3) == 0 && fr_grid_next_barrier(world->grid, &cursor, &barrier)) {
        EXPECT_OK(fr_grid_remove_barrier(world->grid, barrier.from, barrier.to));
        return;
    }
    for (int left = roll(&world->random, 12); left >= 0 && barrier.from.x < WIDTH; left--) {
        EXPECT_OK(fr_grid_add_barrier(world->grid, barrier));
        barrier.to.x = ++barrier.from.x;
    }
}

static void edit_link(ChangingWorld *world) {
    fr_link *link = &world->last_link;
    if (roll(&world->random, 2) == 0) {
        EXPECT_OK(fr_grid_remove_link(world->grid, link->from, link->to));
        return;
    }
    link->from = somewhere(world);
    link->to = somewhere(world);
    link->cost = some_cost(world);
    link->one_way = roll(&world->random, 2);
    EXPECT(same_cell(link->from, link->to) || fr_grid_add_link(world->grid, *link) == FR_OK);
}

static void edit_rules(ChangingWorld *world) {
    fr_rules rules = {.corners = (fr_corners)roll(&world->random, 3)};
    rules.diagonal = fr_grid_tiling(world->grid) == FR_TILING_SQUARE ? (fr_diagonal)roll(&world->random, 4) : 0;
    EXPECT_OK(fr_grid_set_rules(world->grid, rules));
}

// kinds says how many kinds of edit this world has, so that some stay plain.
static void edit(ChangingWorld *world, int kinds) {
    uint64_t *random = &world->random;
    const int kind = roll(random, 2) == 0 ? roll(random, 2) : roll(random, kinds);
    if (kind < 3) {
        EXPECT_OK(fr_grid_set(world->grid, somewhere(world), kind < 2 ? kind : roll(random, TERRAINS)));
    } else if (kind == 3) {
        const int width = 1 + roll(random, 20);
        const int height = 1 + roll(random, 12);
        paint_box(world, width, height, (uint16_t)roll(random, TERRAINS));
    } else if (kind == 4) {
        edit_barrier(world);
    } else if (kind == 5) {
        edit_link(world);
    } else if (kind == 6) {
        world->terrains[2 + roll(random, TERRAINS - 2)].cost = some_cost(world);
        EXPECT_OK(fr_grid_set_terrains(world->grid, world->terrains, TERRAINS));
    } else if (kind == 7) {
        EXPECT_OK(fr_profile_set_costs(world->profile, &(fr_cost){some_cost(world)}, 1));
    } else {
        edit_rules(world);
    }
}

static ChangingWorld create_world(int seed) {
    ChangingWorld world = {.random = (uint64_t)seed};
    for (int i = 0; i < TERRAINS; i++) {
        world.terrains[i].cost = i == 0 ? FR_COST_ONE : i == WALL ? FR_BLOCKED : some_cost(&world);
    }
    const fr_tiling tiling = seed % 11 == 10 ? FR_TILING_HEX_ODD_Q : FR_TILING_SQUARE;
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){WIDTH, HEIGHT, world.terrains, TERRAINS, .tiling = tiling}, &world.grid));
    edit_rules(&world);
    const fr_body body = {.size = tiling == FR_TILING_SQUARE && seed % 7 == 6 ? 2 : 1};
    EXPECT_OK(fr_profile_create_for(world.grid, body, NULL, 0, &world.profile));
    for (int i = 0; i < 14; i++) {
        const int length = 4 + roll(&world.random, HEIGHT - 4);
        paint_box(&world, i % 2 ? 1 : length, i % 2 ? length : 1, WALL);
    }
    EXPECT_OK(fr_board_create(world.grid, &world.board));
    EXPECT_OK(fr_search_create(world.grid, &world.search));
    EXPECT_OK(fr_search_create(world.grid, &world.judge));
    return world;
}

static void destroy_world(ChangingWorld *world) {
    fr_search_destroy(world->search);
    fr_search_destroy(world->judge);
    fr_board_destroy(world->board);
    fr_profile_destroy(world->profile);
    fr_grid_destroy(world->grid);
}

// The cheapest way from one cell of a path to the next.
static fr_cost cost_of_step(const ChangingWorld *world, fr_query query, fr_point from, fr_point to) {
    const bool beside = abs(from.x - to.x) <= 1 && abs(from.y - to.y) <= 1;
    if (!beside) {
        return fr_grid_link_cost(world->grid, from, to);
    }
    fr_path path;
    EXPECT_OK(fr_find_path(world->judge,
                           &(fr_query){from, to, FR_DIJKSTRA, FR_QUEUE_HEAP, world->profile, .avoid = query.avoid,
                                       .avoid_count = query.avoid_count},
                           &path));
    return path.length == 2 ? path.cost : FR_BLOCKED;
}

static void expect_same_cost(ChangingWorld *world, fr_query query) {
    fr_path fast;
    fr_path plain;
    const fr_status status = fr_find_path(world->search, &query, &fast);
    query.algorithm = FR_DIJKSTRA;
    query.queue = FR_QUEUE_HEAP;
    EXPECT(fr_find_path(world->judge, &query, &plain) == status);
    EXPECT(fast.cost == plain.cost && (fast.outcome == plain.outcome || query.limited));
    if (fast.length > 0 && fr_profile_body(world->profile).size == 1 && !query.board) {
        fr_cost total = 0;
        for (size_t i = 1; i < fast.length; i++) {
            const fr_cost step = cost_of_step(world, query, fast.cells[i - 1], fast.cells[i]);
            EXPECT(step != FR_BLOCKED);
            total += step;
        }
        EXPECT(total == fast.cost);
    }
}

// An estimate that is too high anywhere is a fault, though few paths would show it.
static void expect_no_overestimate(ChangingWorld *world, fr_point goal) {
    const fr_field_query field = {&(fr_source){.cell = goal}, 1, FR_FIELD_TO, .profile = world->profile};
    const bool has_field = fr_field_compute(world->judge, &field) == FR_OK;
    for (int i = 0; has_field && i < WIDTH * HEIGHT; i++) {
        const fr_point cell = {i % WIDTH, i / WIDTH};
        EXPECT(fr_search_estimate(world->search, cell) <= fr_field_value(world->judge, cell));
    }
}

static void ask(ChangingWorld *world) {
    uint64_t *random = &world->random;
    fr_point cells[MOST_AVOIDED];
    for (int i = 0; i < MOST_AVOIDED; i++) {
        cells[i] = somewhere(world);
    }
    fr_query query = {.start = cells[0], .goal = cells[1], .profile = world->profile};
    query.queue = (fr_queue)roll(random, 3);
    expect_same_cost(world, query);
    expect_no_overestimate(world, query.goal);

    const fr_unit_type type = {.profile = world->profile};
    fr_unit units[UNITS];
    for (int i = 0; i < UNITS; i++) {
        units[i] = (fr_unit){&type, i % 3, i == 0 ? query.start : somewhere(world)};
    }
    if (roll(random, 2) == 0 && fr_board_set(world->board, units, UNITS, NULL) == FR_OK) {
        query.unit = units;
        query.board = world->board;
    }
    query.avoid = cells;
    query.avoid_count = (size_t)roll(random, 2) * MOST_AVOIDED;
    query.within_max = roll(random, 4);
    query.within_min = roll(random, query.within_max + 1);
    query.nearest = roll(random, 3) == 0;
    query.limited = roll(random, 4) == 0;
    query.limit = query.limited ? FR_COST(45) : 0;
    expect_same_cost(world, query);
}

START_TEST(auto_stays_exact_through_edits_and_slices_of_preparation) {
    const char *more = getenv("SEEDS");
    for (int seed = 0; seed < (more ? strtol(more, NULL, 10) : 63); seed++) {
        ChangingWorld world = create_world(seed);
        for (int round = 0; round < 40; round++) {
            const int upkeep = round == 0 ? seed % 2 : roll(&world.random, 5);
            const uint64_t visits = upkeep == 0 ? UINT64_MAX : (uint64_t)roll(&world.random, upkeep == 1 ? 30000 : 300);
            EXPECT(upkeep > 2 || fr_grid_prepare_some(world.grid, world.profile, visits) <= FR_RUNNING);
            for (int edits = roll(&world.random, 4); edits > 0; edits--) {
                edit(&world, 1 + seed % 9);
            }
            ask(&world);
        }
        destroy_world(&world);
    }
}
END_TEST

// A search walks outlines only once it has gone on for long, so here they are asked directly.
START_TEST(a_walk_along_the_walls_tells_just_which_goals_are_apart) {
    int apart = 0;
    for (int seed = 0; seed < 300; seed++) {
        PathWorld *world = world_create(seed, true);
        fr_query query = {.start = any_cell(world)};
        fr_cost costs[WORLD_CELLS];
        reference_costs(world, COST_FROM, query.start, costs);
        const bool squeezes = world->rules.diagonal != FR_DIAGONAL_NONE && world->rules.corners == FR_CORNERS_SQUEEZE;
        for (int i = 0; i < world->width * world->height && is_open(world, query.start); i += 3) {
            query.goal = cell_at(world, i);
            EXPECT_OK(fr_search_begin(world->search, &query));
            const bool found_apart = fr_survey_outlines(world->search, UINT64_MAX) == APART;
            EXPECT(found_apart == (costs[i] == FR_BLOCKED && !squeezes));
            apart += found_apart && is_open(world, query.goal);
        }
        world_destroy(world);
    }
    ck_assert_int_gt(apart, 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, auto_stays_exact_through_edits_and_slices_of_preparation);
    tcase_add_test(tests, a_walk_along_the_walls_tells_just_which_goals_are_apart);
}
