// Danger for a team, for a unit that is about to move, and after one move.
#include "plain_reach.h"
#include "support/suite.h"

static CellTable plain_danger(const TacticsWorld *world, int team) {
    CellTable counts = {0};
    for (size_t i = 0; i < world->count; i++) {
        const CellTable attacks =
            world->units[i].team != team ? plain_attacks(world, &world->units[i]) : (CellTable){0};
        for (int j = 0; j < WORLD_SIDE * WORLD_SIDE; j++) {
            counts.at[j / WORLD_SIDE][j % WORLD_SIDE] += attacks.at[j / WORLD_SIDE][j % WORLD_SIDE];
        }
    }
    return counts;
}

// Asks in slices of that size.
static void expect_danger(fr_danger *danger, const fr_danger_query *query, uint64_t slice, const CellTable *counts) {
    fr_status status = fr_danger_begin(danger, query);
    ck_assert_int_eq(status, FR_OK);
    do {
        status = fr_danger_advance(danger, slice);
    } while (status == FR_RUNNING);
    ck_assert_int_eq(status, FR_OK);
    for (int i = 0; i < WORLD_SIDE * WORLD_SIDE; i++) {
        const fr_point cell = {i % WORLD_SIDE, i / WORLD_SIDE};
        REQUIRE(fr_danger_at(danger, cell) == counts->at[cell.y][cell.x], "cell %d, %d", cell.x, cell.y);
    }
}

static void check_teams(const TacticsWorld *world, fr_danger *danger, uint64_t seed) {
    for (int team = 0; team < 2; team++) {
        const fr_danger_query query = {world->board, team, world->zone_of_control, .lifted = NULL};
        const CellTable counts = plain_danger(world, team);
        expect_danger(danger, &query, UINT64_MAX, &counts);
        expect_danger(danger, &query, 1 + seed % 9, &counts);
    }
}

// Each of a few destinations has its exact danger on the moved board, and no more than the lifted board said.
static void check_moves(const TacticsWorld *world, fr_danger *danger, size_t mover, const CellTable *lifted) {
    const fr_unit *unit = &world->units[mover];
    const CellTable moves = plain_moves(world, unit);
    fr_board *after = NULL;
    ck_assert_int_eq(fr_board_create(world->grid, &after), FR_OK);
    for (int i = 0, found = 0; i < world->width * world->height; i++) {
        const fr_point to = {i % world->width, i / world->width};
        if (moves.at[to.y][to.x] != FR_BLOCKED && found++ % 16 == 0) {
            TacticsWorld moved = *world;
            moved.units[mover].at = to;
            const CellTable counts = plain_danger(&moved, unit->team);
            ck_assert_int_eq(fr_board_copy_moved(after, world->board, unit->at, &to), FR_OK);
            expect_danger(danger, &(fr_danger_query){after, unit->team, world->zone_of_control, .lifted = NULL}, 50,
                          &counts);
            REQUIRE(counts.at[to.y][to.x] <= lifted->at[to.y][to.x], "danger for the unit understates");
        }
    }
    fr_board_destroy(after);
}

static void check_a_unit(const TacticsWorld *world, fr_danger *danger, uint64_t seed) {
    if (world->count == 0) {
        return;
    }
    const size_t mover = (size_t)(seed % world->count);
    const fr_unit *unit = &world->units[mover];
    TacticsWorld without = *world;
    without.units[mover] = without.units[--without.count];
    const CellTable counts = plain_danger(&without, unit->team);
    const fr_danger_query query = {world->board, unit->team, world->zone_of_control, .lifted = unit};
    expect_danger(danger, &query, seed % 2 ? UINT64_MAX : 3, &counts);
    check_moves(world, danger, mover, &counts);
}

START_TEST(danger_matches_the_reference) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        TacticsWorld world;
        fr_danger *danger = NULL;
        world_create(&world, seed, (fr_allocator){0});
        ck_assert_int_eq(fr_danger_create(world.grid, &danger), FR_OK);
        check_a_unit(&world, danger, seed);
        check_teams(&world, danger, seed);
        fr_danger_destroy(danger);
        world_destroy(&world);
    }
}
END_TEST

START_TEST(a_unit_does_not_shield_the_corridor_behind_it) {
    fr_grid *grid = grid_from_text(".........\n");
    const fr_unit_type infantry = {.move = FR_COST(5), .attack_min = 1, .attack_max = 1};
    const fr_unit units[] = {{&infantry, 0, {3, 0}}, {&infantry, 1, {1, 0}}};
    fr_board *board = NULL;
    fr_danger *danger = NULL;
    ck_assert(!fr_board_create(grid, &board) && !fr_board_set(board, units, 2, NULL));
    ck_assert_int_eq(fr_danger_create(grid, &danger), FR_OK);
    expect_danger(danger, &(fr_danger_query){.board = board}, 9, &(CellTable){{{1, 1, 1, 1}}});
    expect_danger(danger, &(fr_danger_query){.board = board, .lifted = units}, 9,
                  &(CellTable){{{1, 1, 1, 1, 1, 1, 1, 1}}});
    ck_assert_int_eq(fr_board_copy_moved(board, board, units[0].at, &(fr_point){5, 0}), FR_OK);
    expect_danger(danger, &(fr_danger_query){.board = board}, 9, &(CellTable){{{1, 1, 1, 1, 1, 1}}});
    fr_danger_destroy(danger);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(the_largest_army_is_counted_in_full) {
    static fr_unit army[FR_MAX_UNITS];
    const fr_unit_type gun = {.attack_min = 1, .attack_max = 200};
    for (int i = 0; i < FR_MAX_UNITS; i++) {
        army[i] = (fr_unit){&gun, 1, {i % 100, i / 100}};
    }
    fr_grid *grid = grid_of_size(100, 101, (fr_allocator){0});
    fr_board *board = NULL;
    fr_danger *danger = NULL;
    ck_assert(!fr_board_create(grid, &board) && !fr_board_set(board, army, FR_MAX_UNITS, NULL));
    ck_assert(!fr_danger_create(grid, &danger) && !fr_danger_find(danger, &(fr_danger_query){.board = board}));
    for (int i = 0; i < 100 * 101; i++) {
        REQUIRE(fr_danger_at(danger, (fr_point){i % 100, i / 100}) == FR_MAX_UNITS - (i < FR_MAX_UNITS), "cell %d", i);
    }
    fr_danger_destroy(danger);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, danger_matches_the_reference);
    tcase_add_test(tests, a_unit_does_not_shield_the_corridor_behind_it);
    tcase_add_test(tests, the_largest_army_is_counted_in_full);
}
