// Long attacks and shots, on maps wider than a word. test_board_units.c holds fr_unit_can_hit against the plain rules.
#include "support/suite.h"
#include "tactics/world.h"

#include <string.h>

enum { LONGEST_SHOT = 200 };

// Walls, smoke that can be stood in, and glass that can be seen through.
static fr_grid *cluttered_grid(uint64_t *seed, fr_tiling tiling, int width, int height) {
    static const fr_terrain terrains[] = {
        {FR_COST(1), false}, {FR_BLOCKED, true}, {FR_COST(1), true}, {FR_BLOCKED, false}};
    static const int per_thousand[] = {0, 8, 40, 150, 350};
    const fr_reach reach = (fr_reach)(tiling == FR_TILING_SQUARE ? roll(seed, 3) : 0);
    const fr_grid_desc desc = {width, height, terrains, 4, .rules.reach = reach, .tiling = tiling};
    fr_grid *grid;
    ck_assert_int_eq(fr_grid_create(&desc, &grid), FR_OK);
    const int clutter = per_thousand[roll(seed, 5)];
    for (int i = 0; i < width * height; i++) {
        fr_grid_set(grid, (fr_point){i % width, i / width}, roll(seed, 1000) < clutter ? 1 + roll(seed, 5) % 3 : 0);
    }
    return grid;
}

static fr_tiling tiling_of(int round) {
    return (fr_tiling)(round % 8 > FR_TILING_HEX_EVEN_Q ? FR_TILING_SQUARE : round % 8);
}

static fr_point any_cell(uint64_t *seed, const fr_grid *grid) {
    return roll_cell(seed, fr_grid_width(grid), fr_grid_height(grid));
}

static void expect_attacks(int round, const fr_grid *grid, const fr_unit *unit) {
    fr_board *board = NULL;
    fr_range *range = NULL;
    fr_danger *danger = NULL;
    ck_assert(!fr_board_create(grid, &board) && !fr_board_set(board, unit, 1, NULL));
    ck_assert(!fr_range_create(grid, &range) && !fr_danger_create(grid, &danger));
    ck_assert_int_eq(fr_range_begin(range, &(fr_range_query){.unit = *unit}), FR_OK);
    while (fr_range_advance(range, 50) == FR_RUNNING) {
        REQUIRE(fr_zone_count(fr_range_attacks(range)) + fr_zone_count(fr_range_moves(range)) == 0, "round %d", round);
    }
    ck_assert_int_eq(fr_danger_find(danger, &(fr_danger_query){.board = board, .team = 1}), FR_OK);
    size_t hits = 0;
    for (int i = 0; i < fr_grid_width(grid) * fr_grid_height(grid); i++) {
        const fr_point cell = {i % fr_grid_width(grid), i / fr_grid_width(grid)};
        bool hit = false;
        fr_point from;
        for (size_t cursor = 0; !hit && fr_zone_next(fr_range_moves(range), &cursor, &from);) {
            hit = fr_unit_can_hit(grid, unit, from, cell);
        }
        hits += hit;
        REQUIRE(fr_zone_has(fr_range_attacks(range), cell) == hit, "round %d: attack on %d, %d", round, cell.x, cell.y);
        REQUIRE(fr_danger_at(danger, cell) == hit, "round %d: danger on %d, %d", round, cell.x, cell.y);
    }
    ck_assert_uint_eq(fr_zone_count(fr_range_attacks(range)), hits);
    fr_danger_destroy(danger);
    fr_range_destroy(range);
    fr_board_destroy(board);
}

START_TEST(long_ranges_from_ragged_move_zones) {
    for (int round = 0; round < 600; round++) {
        uint64_t seed = (uint64_t)round;
        const int size = tiling_of(round) == FR_TILING_SQUARE ? 1 + roll(&seed, 6) % 4 : 1;
        const bool wide = roll(&seed, 3);
        const int width = size + roll(&seed, wide ? 200 : 24);
        const int height = size + roll(&seed, wide ? 14 : 90);
        fr_grid *grid = cluttered_grid(&seed, tiling_of(round), width, height);
        fr_profile *profile;
        ck_assert_int_eq(fr_profile_create_for(grid, (fr_body){.size = size}, NULL, 0, &profile), FR_OK);
        fr_unit_type type = {.profile = profile, .needs_sight = round % 3 == 0};
        type.move = roll(&seed, round % 7 ? 12 : 70) * FR_COST_ONE;
        type.attack_min = roll(&seed, round % 5 < 2 ? 4 : width + height);
        type.attack_max = type.attack_min + roll(&seed, (int[]){2, 30, 250}[roll(&seed, 3)]);
        fr_unit unit = {.type = &type, .at.x = roll(&seed, width - size + 1)};
        unit.at.y = roll(&seed, height - size + 1);
        for (int i = 0; i < size * size; i++) {
            fr_grid_set(grid, (fr_point){unit.at.x + i % size, unit.at.y + i / size}, 0);
        }
        expect_attacks(round, grid, &unit);
        fr_profile_destroy(profile);
        fr_grid_destroy(grid);
    }
}
END_TEST

static bool is_clear_shot(const fr_grid *grid, const fr_point *cells, size_t count) {
    bool clear = true;
    for (size_t i = 1; i < count; i++) {
        REQUIRE(fr_grid_contains(grid, cells[i]) &&
                    fr_step_length(fr_grid_tiling(grid), FR_DIAGONAL_1, cells[i - 1], cells[i]) == FR_COST_ONE,
                "a shot jumps to %d, %d", cells[i].x, cells[i].y);
        clear &= i + 1 == count || !fr_grid_terrains(grid, NULL)[fr_grid_get(grid, cells[i])].opaque;
    }
    return clear;
}

// Returns whether the cell is seen although the plain line to it is blocked.
static bool expect_shot(const fr_grid *grid, const fr_sight *sight, fr_point from, fr_point to) {
    static const fr_unit_type sniper = {.attack_max = INT32_MAX, .needs_sight = true};
    fr_point shot[LONGEST_SHOT];
    fr_point line[LONGEST_SHOT];
    const size_t count = fr_shot(grid, from, to, shot, LONGEST_SHOT);
    const bool seen = fr_sight_sees(sight, to);
    REQUIRE(count == fr_line(fr_grid_tiling(grid), from, to, line, LONGEST_SHOT) && same_cell(shot[0], from) &&
                same_cell(shot[count - 1], to) &&
                (seen ? is_clear_shot(grid, shot, count) : memcmp(shot, line, count * sizeof *shot) == 0) &&
                fr_unit_can_hit(grid, &(fr_unit){&sniper, 0, from}, from, to) == seen,
            "from %d, %d to %d, %d", from.x, from.y, to.x, to.y);
    return seen && !is_clear_shot(grid, line, count);
}

START_TEST(a_shot_is_clear_whenever_sight_sees_its_end) {
    int saved[2] = {0};
    for (int round = 0; round < 400; round++) {
        uint64_t seed = (uint64_t)round;
        const int width = 1 + roll(&seed, round % 3 ? 20 : 120);
        const int height = 1 + roll(&seed, 30);
        fr_grid *grid = cluttered_grid(&seed, tiling_of(round), width, height);
        fr_sight *sight;
        ck_assert_int_eq(fr_sight_create(grid, &sight), FR_OK);
        for (int view = 0; view < 3; view++) {
            const fr_point from = any_cell(&seed, grid);
            ck_assert_int_eq(fr_sight_find(sight, &(fr_sight_query){.viewer = from, .radius = INT32_MAX}), FR_OK);
            for (int i = 0; i < width * height; i++) {
                saved[tiling_of(round) == FR_TILING_SQUARE] +=
                    expect_shot(grid, sight, from, (fr_point){i % width, i / width});
            }
        }
        fr_sight_destroy(sight);
        fr_grid_destroy(grid);
    }
    ck_assert(saved[0] > 100 && saved[1] > 100);
}
END_TEST

START_TEST(a_shot_keeps_to_the_map_and_the_array) {
    fr_grid *grid = grid_from_text("...\n.#.\n");
    fr_point cells[3] = {[2] = {9, 9}};
    ck_assert_uint_eq(fr_shot(grid, (fr_point){0, 0}, (fr_point){2, 1}, cells, 2), 3);
    ck_assert(same_cell(cells[1], (fr_point){1, 0}) && same_cell(cells[2], (fr_point){9, 9}));
    ck_assert_uint_eq(fr_shot(grid, (fr_point){0, 0}, (fr_point){2, 0}, NULL, 0), 3);
    ck_assert_uint_eq(fr_shot(grid, (fr_point){0, 0}, (fr_point){3, 0}, cells, 3), 0);
    ck_assert_uint_eq(fr_shot(grid, (fr_point){INT32_MIN, 0}, (fr_point){0, 0}, cells, 3), 0);
    fr_grid_destroy(grid);
}
END_TEST

// Every slice of the query in turn is the last before the change, those of the line of fire among them.
START_TEST(a_change_ends_a_range_that_is_taking_aim) {
    fr_grid *grid = grid_from_text("....#.\n......\n..#...\n");
    const fr_unit_type archer = {.move = FR_COST(2), .attack_max = 9, .needs_sight = true};
    fr_board *board = NULL;
    fr_range *range = NULL;
    ck_assert(!fr_board_create(grid, &board) && !fr_range_create(grid, &range));
    const fr_range_query query = {.unit = {&archer, 0, {0, 0}}, .board = board};
    int slices = 0;
    for (fr_status status = FR_RUNNING; status == FR_RUNNING; slices++) {
        status = fr_range_begin(range, &query);
        for (int i = 0; i <= slices; i++) {
            status = fr_range_advance(range, 1);
        }
        if (_i == 0) {
            fr_grid_set_rules(grid, (fr_rules){.reach = slices % 2 ? FR_REACH_DIAMOND : FR_REACH_SQUARE});
        } else {
            fr_board_set_allies(board, slices % 2 ? NULL : &(fr_allies){{2, 1}});
        }
        ck_assert_int_eq(fr_range_advance(range, 1), status == FR_OK ? FR_OK
                                                     : _i == 0       ? FR_GRID_CHANGED
                                                                     : FR_BOARD_CHANGED);
    }
    ck_assert_int_gt(slices, (int)fr_zone_count(fr_range_moves(range)) + 2);
    fr_range_destroy(range);
    fr_board_destroy(board);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, long_ranges_from_ragged_move_zones);
    tcase_add_test(tests, a_shot_is_clear_whenever_sight_sees_its_end);
    tcase_add_test(tests, a_shot_keeps_to_the_map_and_the_array);
    tcase_add_loop_test(tests, a_change_ends_a_range_that_is_taking_aim, 0, 2);
}
