// Move and attack zones.
#include "plain_reach.h"
#include "support/suite.h"

#include <limits.h>
#include <stdlib.h>

static fr_range_query query_for(const TacticsWorld *world, size_t unit) {
    return (fr_range_query){world->units[unit], world->board, world->zone_of_control, FR_QUEUE_DEFAULT};
}

// Walks the route by the rules, to see that it is legal and costs what its cell shows.
static void expect_route(const TacticsWorld *world, fr_range *range, const fr_unit *unit, fr_point cell) {
    fr_path route;
    fr_cost shown = fr_range_cost(range, cell);
    REQUIRE(fr_range_route(range, cell, &route) == FR_OK, "no route");
    REQUIRE(route.outcome == (shown == FR_BLOCKED ? FR_UNREACHABLE : FR_FOUND), "wrong outcome");
    if (shown == FR_BLOCKED) {
        return;
    }
    REQUIRE(same_cell(route.cells[0], unit->at) && same_cell(route.cells[route.length - 1], cell), "wrong ends");
    fr_cost total = 0;
    for (size_t i = 1; i < route.length; i++) {
        const fr_unit *other = plain_unit_at(world, route.cells[i]);
        fr_cost step = plain_step(world, unit, route.cells[i - 1], route.cells[i]);
        REQUIRE(step != FR_BLOCKED && !plain_halts(world, unit, route.cells[i - 1]), "illegal step");
        REQUIRE(!other || other->team == unit->team, "through an enemy");
        total += step;
    }
    REQUIRE(total == shown && route.cost == shown, "the route costs something else");
    fr_range_query query = {*unit, world->board, world->zone_of_control, FR_QUEUE_DEFAULT};
    REQUIRE(fr_range_walk(&query, &route) == route.length - 1, "a route planned in full knowledge was cut short");
}

static void expect_zones(const TacticsWorld *world, fr_range *range, const fr_unit *unit) {
    CellTable moves = plain_moves(world, unit);
    CellTable attacks = plain_attacks(world, unit);
    for (int i = 0; i < WORLD_SIDE * WORLD_SIDE; i++) {
        fr_point cell = {i % WORLD_SIDE, i / WORLD_SIDE};
        fr_cost cost = moves.at[cell.y][cell.x];
        REQUIRE(fr_range_cost(range, cell) == cost, "cost of %d, %d", cell.x, cell.y);
        REQUIRE(fr_zone_has(fr_range_moves(range), cell) == (cost != FR_BLOCKED), "move to %d, %d", cell.x, cell.y);
        REQUIRE(fr_zone_has(fr_range_attacks(range), cell) == attacks.at[cell.y][cell.x], "hit %d, %d", cell.x, cell.y);
        bool can_hit = false;
        fr_point from;
        for (size_t cursor = 0; !can_hit && fr_zone_next(fr_range_moves(range), &cursor, &from);) {
            can_hit = fr_unit_can_hit(world->grid, unit, from, cell);
        }
        REQUIRE(can_hit == attacks.at[cell.y][cell.x], "can hit %d, %d", cell.x, cell.y);
        expect_route(world, range, unit, cell);
    }
}

START_TEST(zones_and_routes_match_the_reference) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        TacticsWorld world;
        world_create(&world, seed, (fr_allocator){0});
        fr_range *range = NULL;
        ck_assert_int_eq(fr_range_create(world.grid, &range), FR_OK);
        for (size_t i = 0; i < world.count; i++) {
            fr_range_query query = query_for(&world, i);
            query.queue = (fr_queue)(i % 3);
            ck_assert_int_eq(fr_range_find(range, &query), FR_OK);
            expect_zones(&world, range, &world.units[i]);
        }
        fr_range_destroy(range);
        world_destroy(&world);
    }
}
END_TEST

static void expect_same_routes(const TacticsWorld *world, fr_range *whole, fr_range *sliced, fr_search *stepped) {
    for (int i = 0; i < world->width * world->height; i++) {
        fr_point cell = {i % world->width, i / world->width};
        fr_cost cost = fr_range_cost(whole, cell);
        REQUIRE(fr_range_cost(sliced, cell) == cost, "sliced cost");
        REQUIRE(fr_zone_has(fr_range_attacks(whole), cell) == fr_zone_has(fr_range_attacks(sliced), cell), "attack");
        REQUIRE(fr_search_cell(stepped, cell).cost == cost || plain_unit_at(world, cell), "stepped cost");
        fr_path routes[3];
        if (cost != FR_BLOCKED) {
            fr_range_route(whole, cell, &routes[0]);
            fr_range_route(sliced, cell, &routes[1]);
            fr_search_route(stepped, cell, &routes[2]);
            REQUIRE(routes[0].length == routes[1].length && routes[0].length == routes[2].length, "lengths");
            for (size_t j = 0; j < routes[0].length; j++) {
                REQUIRE(same_cell(routes[0].cells[j], routes[1].cells[j]), "sliced route");
                REQUIRE(same_cell(routes[0].cells[j], routes[2].cells[j]), "stepped route");
            }
        }
    }
}

START_TEST(stepped_sliced_and_whole_runs_agree) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        TacticsWorld world;
        world_create(&world, seed, (fr_allocator){0});
        fr_range *whole = NULL;
        fr_range *sliced = NULL;
        fr_search *stepped = NULL;
        ck_assert(!fr_range_create(world.grid, &whole) && !fr_range_create(world.grid, &sliced));
        ck_assert(!fr_search_create(world.grid, &stepped));
        for (size_t i = 0; i < world.count; i++) {
            fr_range_query query = query_for(&world, i);
            ck_assert(!fr_range_find(whole, &query) && !fr_range_begin(sliced, &query));
            ck_assert(!fr_search_begin_range(stepped, &query));
            while (fr_range_advance(sliced, 3) == FR_RUNNING) {
                REQUIRE(fr_zone_count(fr_range_moves(sliced)) == 0, "an unfinished zone shows");
            }
            for (fr_event event; fr_search_next(stepped, &event) == FR_RUNNING;) {
                REQUIRE(event.kind != FR_EVENT_SETTLED || event.after <= query.unit.type->move, "past the bound");
            }
            expect_same_routes(&world, whole, sliced, stepped);
        }
        fr_range_destroy(whole);
        fr_range_destroy(sliced);
        fr_search_destroy(stepped);
        world_destroy(&world);
    }
}
END_TEST

START_TEST(zones_wider_than_a_word_and_ranges_past_the_map) {
    fr_grid *grid = grid_of_size(400, 3, (fr_allocator){0});
    fr_range *range = NULL;
    ck_assert_int_eq(fr_range_create(grid, &range), FR_OK);
    fr_unit_type type = {.move = FR_COST(70), .attack_min = 100, .attack_max = 101};
    fr_range_query query = {.unit = {&type, 0, {200, 1}}};
    ck_assert_int_eq(fr_range_find(range, &query), FR_OK);
    ck_assert_uint_eq(fr_zone_count(fr_range_moves(range)), 141 + 2 * 139);
    const fr_zone *attacks = fr_range_attacks(range);
    for (int x = 0; x < 400; x++) {
        int distance = x < 200 ? 200 - x : x - 200;
        REQUIRE(fr_zone_has(attacks, (fr_point){x, 1}) == (distance >= 30 && distance <= 171), "x %d", x);
    }
    type.attack_min = 0;
    type.attack_max = INT_MAX;
    ck_assert_int_eq(fr_range_find(range, &query), FR_OK);
    ck_assert_uint_eq(fr_zone_count(attacks), 1200);
    type.attack_min = INT_MAX;
    ck_assert_int_eq(fr_range_find(range, &query), FR_OK);
    ck_assert_uint_eq(fr_zone_count(attacks), 0);
    fr_range_destroy(range);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(a_hidden_enemy_cuts_a_walk_short) {
    fr_grid *grid = grid_of_size(6, 2, (fr_allocator){0});
    fr_board *board = NULL;
    ck_assert_int_eq(fr_board_create(grid, &board), FR_OK);
    const fr_unit_type type = {.move = FR_COST(5)};
    const fr_point cells[] = {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}};
    const fr_path route = {.cells = cells, .length = 6};
    fr_unit units[] = {{&type, 0, {0, 0}}, {&type, 1, {4, 0}}, {&type, 0, {3, 0}}, {&type, 1, {1, 1}}};
    fr_range_query query = {.unit = units[0]};
    ck_assert_uint_eq(fr_range_walk(&query, &route), 5);
    query.board = board;
    fr_board_set(board, units, 2, NULL);
    ck_assert_uint_eq(fr_range_walk(&query, &route), 3);
    fr_board_set(board, units, 4, NULL);
    ck_assert_uint_eq(fr_range_walk(&query, &route), 2);
    query.zone_of_control = true;
    ck_assert_uint_eq(fr_range_walk(&query, &route), 1);
    ck_assert_uint_eq(fr_range_walk(&query, &(fr_path){0}), 0);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, zones_and_routes_match_the_reference);
    tcase_add_test(tests, stepped_sliced_and_whole_runs_agree);
    tcase_add_test(tests, zones_wider_than_a_word_and_ranges_past_the_map);
    tcase_add_test(tests, a_hidden_enemy_cuts_a_walk_short);
}
