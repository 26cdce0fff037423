// Shapes and random maps.
#include "formats/maps.h"
#include "frontier/search.h"

#include <stdlib.h>

enum { SIDE = 24 };

static int count_cells(const fr_document *document, int terrain) {
    const fr_grid *grid = fr_document_grid(document);
    int count = 0;
    for (int y = 0; y < fr_grid_height(grid); y++) {
        for (int x = 0; x < fr_grid_width(grid); x++) {
            count += fr_grid_get(grid, (fr_point){x, y}) == terrain;
        }
    }
    return count;
}

static bool joined(const fr_document *document, fr_point start, fr_point goal) {
    fr_search *search = NULL;
    fr_path path = {.outcome = FR_UNREACHABLE};
    ck_assert(fr_search_create(fr_document_grid(document), &search) == FR_OK &&
              fr_find_path(search, &(fr_query){.start = start, .goal = goal}, &path) == FR_OK);
    fr_search_destroy(search);
    return path.outcome == FR_FOUND;
}

START_TEST(a_line_has_no_gaps_and_no_spare_cells) {
    fr_document *document = fr_document_create(SIDE, SIDE, NULL);
    ck_assert(fr_document_fill(document, (fr_point){0, 0}, FR_WALL, NULL));
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint8_t ends[4];
        fill_randomly(ends, sizeof ends, seed);
        const fr_point a = {ends[0] % SIDE, ends[1] % SIDE};
        const fr_point b = {ends[2] % SIDE, ends[3] % SIDE};
        ck_assert(fr_document_paint_line(document, a, b, 1, FR_GROUND, NULL) && joined(document, a, b));
        ck_assert_int_eq(count_cells(document, FR_GROUND), abs(a.x - b.x) + abs(a.y - b.y) + 1);
        ck_assert(fr_document_undo(document));
    }
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_brush_is_round) {
    static const int cells[] = {1, 4, 5, 12, 21};
    fr_document *document = fr_document_create(SIDE, SIDE, NULL);
    ck_assert(fr_document_paint_line(document, (fr_point){9, 9}, (fr_point){9, 9}, _i + 1, FR_MUD, NULL));
    ck_assert_int_eq(count_cells(document, FR_MUD), cells[_i]);
    fr_document_destroy(document);
}
END_TEST

START_TEST(shapes_are_clipped_and_go_around_units) {
    fr_document *document = fr_document_create(4, 2, NULL);
    ck_assert(fr_document_add_unit(document, 1, 0, (fr_point){1, 0}, NULL) == 0);
    ck_assert(fr_document_add_unit(document, 2, 0, (fr_point){2, 0}, NULL) == 1);
    ck_assert(fr_document_paint_rect(document, (fr_point){99, 0}, (fr_point){-99, -99}, FR_MOUNTAIN, NULL));
    ck_assert(fr_document_paint_line(document, (fr_point){-50, 1}, (fr_point){1, 1}, 1, FR_WALL, NULL));
    ck_assert_str_eq(costs_of(document), "3 1 3 3/# # 1 1");
    fr_document_destroy(document);
}
END_TEST

START_TEST(fill_covers_what_a_walk_can_reach) {
    uint8_t noise[SIDE * SIDE];
    fill_randomly(noise, sizeof noise, (uint64_t)_i);
    fr_document *document = fr_document_create(SIDE, SIDE, NULL);
    const fr_point seed = {SIDE / 2, SIDE / 2};
    for (int i = 0; i < SIDE * SIDE; i++) {
        fr_document_paint(document, (fr_point){i % SIDE, i / SIDE}, noise[i] < 90 ? FR_WALL : FR_GROUND, NULL);
    }
    ck_assert(fr_document_paint(document, seed, FR_GROUND, NULL) && fr_document_fill(document, seed, FR_MUD, NULL));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const fr_point cell = {i % SIDE, i / SIDE};
        ck_assert((fr_grid_get(fr_document_grid(document), cell) == FR_MUD) == joined(document, seed, cell));
    }
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_random_map_of_any_size_joins_its_start_and_goal) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        uint8_t size[2];
        fill_randomly(size, sizeof size, seed);
        const int most = seed < 40 ? 4 : 60;
        fr_document *document = fr_document_create(1 + size[0] % most, 1 + size[1] % most, NULL);
        fr_point start;
        fr_point goal;
        ck_assert(fr_document_generate(document, (fr_map_style)_i, seed, NULL));
        ck_assert(fr_document_marker(document, FR_START, &start) && fr_document_marker(document, FR_GOAL, &goal) &&
                  joined(document, start, goal));
        fr_document_destroy(document);
    }
}
END_TEST

START_TEST(a_seed_gives_the_same_map_everywhere) {
    static const int ground[] = {935, 804, 767, 569};
    fr_document *document = fr_document_create(48, 32, NULL);
    ck_assert(fr_document_generate(document, (fr_map_style)_i, 0, NULL));
    ck_assert_int_eq(count_cells(document, FR_GROUND), ground[_i]);
    const uint64_t revision = fr_document_revision(document);
    ck_assert(fr_document_generate(document, (fr_map_style)_i, 0, NULL) && fr_document_revision(document) == revision);
    ck_assert(fr_document_generate(document, (fr_map_style)_i, 1, NULL) && fr_document_revision(document) > revision);
    fr_document_destroy(document);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_line_has_no_gaps_and_no_spare_cells);
    tcase_add_loop_test(tests, a_brush_is_round, 0, 5);
    tcase_add_test(tests, shapes_are_clipped_and_go_around_units);
    tcase_add_loop_test(tests, fill_covers_what_a_walk_can_reach, 0, 6);
    tcase_add_loop_test(tests, a_random_map_of_any_size_joins_its_start_and_goal, FR_MAP_CAVES, FR_MAP_OPEN + 1);
    tcase_add_loop_test(tests, a_seed_gives_the_same_map_everywhere, FR_MAP_CAVES, FR_MAP_OPEN + 1);
}
