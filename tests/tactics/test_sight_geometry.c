// What each kind of sight sees: against plain references, and by the properties that players notice.
#include "plain_sight.h"
#include "support/suite.h"
#include "world.h"

#include <limits.h>
#include <stdlib.h>

static fr_sight *sight_of(const fr_grid *grid) {
    fr_sight *sight = NULL;
    ck_assert_int_eq(fr_sight_create(grid, &sight), FR_OK);
    return sight;
}

static void look(fr_sight *sight, fr_sight_query query) {
    REQUIRE(fr_sight_find(sight, &query) == FR_OK, "the query was refused");
}

static void expect_reference(const fr_grid *grid, fr_sight *sight, fr_sight_query query) {
    int width = fr_grid_width(grid);
    int cells = width * fr_grid_height(grid);
    bool *expected = malloc((size_t)cells * sizeof *expected);
    plain_sight(grid, &query, expected);
    look(sight, query);
    for (int i = 0; i < cells; i++) {
        fr_point cell = {i % width, i / width};
        REQUIRE(fr_sight_sees(sight, cell) == expected[i], "cell %d, %d", cell.x, cell.y);
        fr_point wall = {-1, -1};
        bool is_hidden = !expected[i] && fr_sight_in_radius(&query, cell);
        REQUIRE(fr_sight_blocker(sight, cell, &wall) == is_hidden, "blocker of %d, %d", cell.x, cell.y);
        REQUIRE(!is_hidden || fr_grid_get(grid, wall) == WALL, "the blocker is no wall");
    }
    const fr_zone *zone = fr_sight_zone(sight);
    for (int i = 0; i < cells; i++) {
        REQUIRE(fr_zone_has(zone, (fr_point){i % width, i / width}) == expected[i], "the zone differs");
    }
    for (int i = 0; i < cells; i += 1 + cells / 1000) {
        bool visible = !expected[i];
        REQUIRE(fr_sight_test(sight, &query, (fr_point){i % width, i / width}, &visible) == FR_OK, "refused");
        REQUIRE(visible == expected[i], "cell %d alone", i);
    }
    free(expected);
}

// A 4 by 4 map, or a set of its cells, is 16 bits in row order.
static unsigned flip_tiny(unsigned bits) {
    return (bits & 0x1111) << 3 | (bits & 0x2222) << 1 | (bits & 0x4444) >> 1 | (bits & 0x8888) >> 3;
}

static unsigned transpose_tiny(unsigned bits) {
    return (bits & 0x8421) | (bits & 0x0842) << 3 | (bits & 0x4210) >> 3 | (bits & 0x0084) << 6 | (bits & 0x2100) >> 6 |
           (bits & 0x0008) << 9 | (bits & 0x1000) >> 9;
}

typedef uint16_t TinyViews[16];

// What every viewer sees on every 4 by 4 map.
static TinyViews *view_tiny_maps(fr_sight_algorithm algorithm) {
    TinyViews *views = calloc(1 << 16, sizeof *views);
    fr_grid *grid = grid_of_size(4, 4, (fr_allocator){0});
    fr_sight *sight = sight_of(grid);
    for (unsigned map = 0; map < 1 << 16; map++) {
        for (int i = 0; i < 16; i++) {
            fr_grid_set(grid, (fr_point){i % 4, i / 4}, map >> i & 1 ? WALL : GROUND);
        }
        for (int viewer = 0; viewer < 16; viewer++) {
            look(sight, (fr_sight_query){{viewer % 4, viewer / 4}, 8, algorithm, FR_SHAPE_CIRCLE});
            uint64_t rows[4] = {0};
            fr_zone_merge(&(fr_zone){0, 0, 4, 4, rows}, fr_sight_zone(sight));
            views[map][viewer] = (uint16_t)(rows[0] | rows[1] << 4 | rows[2] << 8 | rows[3] << 12);
        }
    }
    fr_sight_destroy(sight);
    fr_grid_destroy(grid);
    return views;
}

// A flip and a transposition generate all eight symmetries of the square.
START_TEST(every_tiny_map_mirrors_and_symmetric_sight_is_mutual) {
    TinyViews *views = view_tiny_maps((fr_sight_algorithm)_i);
    long one_way = 0;
    for (unsigned map = 0; map < 1 << 16; map++) {
        for (int a = 0; a < 16; a++) {
            REQUIRE(views[flip_tiny(map)][a ^ 3] == flip_tiny(views[map][a]), "map %x flipped", map);
            REQUIRE(views[transpose_tiny(map)][a % 4 * 4 + a / 4] == transpose_tiny(views[map][a]), "map %x turned",
                    map);
            for (int b = 0; b < a; b++) {
                one_way += (int)((~map >> a & ~map >> b & (unsigned)(views[map][a] >> b ^ views[map][b] >> a)) & 1);
            }
        }
    }
    ck_assert((one_way == 0) == (_i == FR_SIGHT_SYMMETRIC));
    free(views);
}
END_TEST

static fr_grid *seeded_grid(uint64_t *seed, int longest) {
    static const int densities[] = {2, 10, 40, 150, 400};
    int width = 1 + roll(seed, longest);
    int height = 1 + roll(seed, longest);
    return grid_with_walls(seed, width, height, densities[roll(seed, 5)]);
}

static fr_point any_cell(uint64_t *seed, const fr_grid *grid) {
    return roll_cell(seed, fr_grid_width(grid), fr_grid_height(grid));
}

START_TEST(seeded_maps_match_the_reference) {
    uint64_t seed = 1;
    for (int round = 0; round < 400; round++) {
        fr_grid *grid = seeded_grid(&seed, round % 10 == 0 && _i != FR_SIGHT_BRESENHAM ? 260 : 30);
        fr_sight *sight = sight_of(grid);
        for (int i = 0; i < 6; i++) {
            fr_sight_query query = {any_cell(&seed, grid), INT_MAX, (fr_sight_algorithm)_i, (fr_shape)(i % 3)};
            query.radius = i == 0 ? INT_MAX : roll(&seed, fr_grid_width(grid) + 2);
            expect_reference(grid, sight, query);
        }
        fr_sight_destroy(sight);
        fr_grid_destroy(grid);
    }
}
END_TEST

// Far from the viewer, a row of posts splits one beam into as many as there can be.
START_TEST(the_longest_rows_and_the_most_beams) {
    fr_grid *grid = grid_of_size(FR_MAX_SIDE, 40, (fr_allocator){0});
    for (int y = 0; y < 40; y += 2) {
        fr_grid_set(grid, (fr_point){8000, y}, WALL);
    }
    fr_sight *sight = sight_of(grid);
    expect_reference(grid, sight, (fr_sight_query){{0, 11}, INT_MAX, (fr_sight_algorithm)_i, FR_SHAPE_CIRCLE});
    fr_sight_destroy(sight);
    fr_grid_destroy(grid);

    grid = grid_of_size(301, 301, (fr_allocator){0});
    for (int x = 1; x < 301; x += 2) {
        fr_grid_set(grid, (fr_point){x, 2}, WALL);
    }
    sight = sight_of(grid);
    expect_reference(grid, sight, (fr_sight_query){{150, 150}, 150, (fr_sight_algorithm)_i, FR_SHAPE_SQUARE});
    fr_sight_destroy(sight);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(long_lines_are_mutual) {
    uint64_t seed = 2;
    fr_grid *grid = grid_with_walls(&seed, 300, 200, 8);
    fr_sight *there = sight_of(grid);
    fr_sight *back = sight_of(grid);
    int seen = 0;
    for (int i = 0; i < 2000; i++) {
        fr_point a = any_cell(&seed, grid);
        fr_point b = any_cell(&seed, grid);
        if (fr_grid_get(grid, a) == GROUND && fr_grid_get(grid, b) == GROUND) {
            look(there, (fr_sight_query){.viewer = a, .radius = 400});
            look(back, (fr_sight_query){.viewer = b, .radius = 400});
            REQUIRE(fr_sight_sees(there, b) == fr_sight_sees(back, a), "pair %d", i);
            seen += fr_sight_sees(there, b);
        }
    }
    ck_assert(seen > 200 && seen < 1800);
    fr_sight_destroy(there);
    fr_sight_destroy(back);
    fr_grid_destroy(grid);
}
END_TEST

static fr_point reflect(fr_point cell, int mirror, int side) {
    fr_point images[] = {{side - 1 - cell.x, cell.y}, {cell.x, side - 1 - cell.y}, {cell.y, cell.x}};
    return images[mirror];
}

START_TEST(large_maps_mirror) {
    enum { SIDE = 150 };
    uint64_t seed = 3;
    for (int round = 0; round < 12; round++) {
        fr_grid *grid = grid_with_walls(&seed, SIDE, SIDE, 15);
        fr_grid *image = grid_of_size(SIDE, SIDE, (fr_allocator){0});
        for (int i = 0; i < SIDE * SIDE; i++) {
            fr_point cell = {i % SIDE, i / SIDE};
            fr_grid_set(image, reflect(cell, round % 3, SIDE), fr_grid_get(grid, cell));
        }
        fr_sight *sight = sight_of(grid);
        fr_sight *mirrored = sight_of(image);
        fr_sight_query query = {any_cell(&seed, grid), 140, (fr_sight_algorithm)_i, FR_SHAPE_CIRCLE};
        look(sight, query);
        query.viewer = reflect(query.viewer, round % 3, SIDE);
        look(mirrored, query);
        for (int i = 0; i < SIDE * SIDE; i++) {
            fr_point cell = {i % SIDE, i / SIDE};
            REQUIRE(fr_sight_sees(sight, cell) == fr_sight_sees(mirrored, reflect(cell, round % 3, SIDE)), "cell %d",
                    i);
        }
        fr_sight_destroy(sight);
        fr_sight_destroy(mirrored);
        fr_grid_destroy(grid);
        fr_grid_destroy(image);
    }
}
END_TEST

// From every cell before it, all of the wall is seen and nothing behind it.
static void expect_whole_wall(fr_sight_algorithm algorithm, int length, int depth, int wall) {
    fr_grid *grid = grid_of_size(length, depth, (fr_allocator){0});
    for (int x = 0; x < length; x++) {
        fr_grid_set(grid, (fr_point){x, wall}, WALL);
    }
    fr_sight *sight = sight_of(grid);
    for (int i = 0; i < length * wall; i++) {
        look(sight, (fr_sight_query){{i % length, i / length}, 1000, algorithm, FR_SHAPE_CIRCLE});
        REQUIRE(fr_zone_count(fr_sight_zone(sight)) == (size_t)(length * (wall + 1)), "viewer %d", i);
        for (int x = 0; x < length; x++) {
            REQUIRE(fr_sight_sees(sight, (fr_point){x, wall}), "hole at %d from viewer %d", x, i);
        }
    }
    fr_sight_destroy(sight);
    fr_grid_destroy(grid);
}

START_TEST(a_straight_wall_has_no_holes) {
    for (int wall = 1; wall < 4; wall++) {
        expect_whole_wall((fr_sight_algorithm)_i, 4, 4, wall);
    }
    expect_whole_wall((fr_sight_algorithm)_i, 200, 9, 6);
}
END_TEST

START_TEST(sight_passes_between_walls_that_touch_at_a_corner) {
    fr_grid *grid = grid_from_text(".#.\n"
                                   "#..\n"
                                   "...\n");
    fr_sight *sight = NULL;
    ck_assert_int_eq(fr_sight_create(grid, &sight), FR_OK);
    ck_assert(!fr_sight_find(sight, &(fr_sight_query){.radius = 8, .algorithm = (fr_sight_algorithm)_i}));
    ck_assert(fr_sight_sees(sight, (fr_point){2, 2}));
    fr_grid_set(grid, (fr_point){1, 1}, WALL);
    ck_assert(!fr_sight_find(sight, &(fr_sight_query){.radius = 8, .algorithm = (fr_sight_algorithm)_i}));
    ck_assert(!fr_sight_sees(sight, (fr_point){2, 2}));
    fr_sight_destroy(sight);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, sight_passes_between_walls_that_touch_at_a_corner, 0, 3);
    tcase_add_loop_test(tests, every_tiny_map_mirrors_and_symmetric_sight_is_mutual, 0, 2);
    tcase_add_loop_test(tests, seeded_maps_match_the_reference, 0, 3);
    tcase_add_loop_test(tests, the_longest_rows_and_the_most_beams, 0, 2);
    tcase_add_test(tests, long_lines_are_mutual);
    tcase_add_loop_test(tests, large_maps_mirror, 0, 2);
    tcase_add_loop_test(tests, a_straight_wall_has_no_holes, 0, 2);
}
