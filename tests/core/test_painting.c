// Painting a zone at once leaves a grid as painting its cells one by one does.
#include "core/grid.h"
#include "core/world.h"

#include <string.h>

enum { TERRAINS = 5, PROFILES = 3, LONGEST = 200 };

typedef struct ProfiledGrid {
    fr_grid *grid;
    fr_profile *profiles[PROFILES]; // the first is NULL, for the defaults
} ProfiledGrid;

static ProfiledGrid create_profiled(int width, int height, fr_rules rules) {
    const fr_terrain terrains[TERRAINS] = {
        {FR_COST(1), false}, {FR_COST(2), true}, {FR_COST(3), false}, {FR_BLOCKED, false}, {FR_BLOCKED, true}};
    const fr_cost costs[PROFILES][4] = {
        {0}, {FR_COST(1), FR_COST(4), FR_BLOCKED, FR_BLOCKED}, {FR_COST(1), FR_COST(1), FR_COST(1), FR_COST(1)}};
    ProfiledGrid made = {0};
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){width, height, terrains, TERRAINS, .rules = rules}, &made.grid));
    for (int i = 1; i < PROFILES; i++) {
        EXPECT_OK(fr_profile_create(made.grid, costs[i], 4, &made.profiles[i]));
    }
    return made;
}

static void destroy_profiled(const ProfiledGrid *profiled) {
    for (int i = 0; i < PROFILES; i++) {
        fr_profile_destroy(profiled->profiles[i]);
    }
    fr_grid_destroy(profiled->grid);
}

static void expect_same_bits(const fr_grid *grid, const BitMap *a, const BitMap *b) {
    EXPECT(memcmp(a->rows.words, b->rows.words, (size_t)(grid->height + 2) * a->rows.stride * 8) == 0);
    EXPECT(memcmp(a->columns.words, b->columns.words, (size_t)(grid->width + 2) * a->columns.stride * 8) == 0);
}

static void expect_same(const ProfiledGrid *one, const ProfiledGrid *other) {
    const fr_grid *grid = one->grid;
    EXPECT(memcmp(grid->cells, other->grid->cells, grid->size * sizeof *grid->cells) == 0);
    EXPECT(memcmp(grid->terrain_cells, other->grid->terrain_cells, sizeof grid->terrain_cells) == 0);
    expect_same_bits(grid, &grid->opaque, &other->grid->opaque);
    for (int i = 0; i < PROFILES; i++) {
        const fr_profile *a = fr_profile_or_default(grid, one->profiles[i]);
        const fr_profile *b = fr_profile_or_default(other->grid, other->profiles[i]);
        EXPECT(memcmp(a->moves, b->moves, grid->size) == 0 && a->open_cells == b->open_cells);
        EXPECT(a->corners == b->corners && a->costs.least == b->costs.least && a->costs.most == b->costs.most &&
               a->costs.divisor == b->costs.divisor);
        expect_same_bits(grid, &a->passable, &b->passable);
        expect_same_bits(grid, &a->irregular, &b->irregular);
        EXPECT(a->irregular_cells == b->irregular_cells);
        expect_same_bits(grid, &a->clear[0], &b->clear[0]);
        expect_same_bits(grid, &a->clear[1], &b->clear[1]);
    }
}

static void paint_both(fr_grid *at_once, fr_grid *singly, uint64_t *random) {
    static uint16_t terrains[LONGEST * LONGEST];
    uint64_t words[4 * LONGEST] = {0};
    fr_zone zone = {.left = roll(random, 2) * roll(random, singly->width), .words = words};
    zone.top = roll(random, 2) * roll(random, singly->height);
    zone.width = singly->width - zone.left - roll(random, 2) * roll(random, singly->width - zone.left);
    zone.height = singly->height - zone.top - roll(random, 2) * roll(random, singly->height - zone.top);
    const int sparseness = 1 << roll(random, 4) * 2;
    const int first = roll(random, TERRAINS);
    const int kinds = 1 + roll(random, 3);
    const uint64_t revisions[] = {fr_grid_revision(at_once), fr_grid_revision(singly)};
    size_t count = 0;
    for (int i = 0; i < zone.width * zone.height; i++) {
        const fr_point cell = {zone.left + i % zone.width, zone.top + i / zone.width};
        if (roll(random, sparseness) == 0) {
            fr_zone_add(&zone, cell);
            terrains[count] = (uint16_t)((first + roll(random, kinds)) % TERRAINS);
            EXPECT_OK(fr_grid_set(singly, cell, terrains[count++]));
        }
    }
    EXPECT_OK(fr_grid_set_zone(at_once, &zone, terrains, kinds == 1 ? 1 : count));
    EXPECT((fr_grid_revision(at_once) > revisions[0]) == (fr_grid_revision(singly) > revisions[1]));
}

START_TEST(a_zone_is_painted_as_its_cells_are) {
    static const int sides[] = {1, 63, 64, 65, 128, 129, LONGEST};
    uint64_t random = (uint64_t)_i;
    const fr_rules rules = {.diagonal = (fr_diagonal)(_i % 4), .corners = (fr_corners)(_i % 3)};
    const int width = sides[roll(&random, 7)];
    const int height = sides[roll(&random, 7)];
    const ProfiledGrid at_once = create_profiled(width, height, rules);
    const ProfiledGrid singly = create_profiled(width, height, rules);
    for (int round = 0; round < 12; round++) {
        paint_both(at_once.grid, singly.grid, &random);
        expect_same(&at_once, &singly);
    }
    destroy_profiled(&at_once);
    destroy_profiled(&singly);
}
END_TEST

static fr_cost cost_across(fr_grid *grid) {
    fr_search *search;
    fr_path path;
    EXPECT_OK(fr_search_create(grid, &search));
    EXPECT_OK(fr_find_path(search, &(fr_query){.goal = {63, 0}}, &path));
    fr_search_destroy(search);
    return path.outcome == FR_FOUND ? path.cost : FR_BLOCKED;
}

START_TEST(a_preparation_does_not_outlive_a_cheaper_zone) {
    const ProfiledGrid profiled = create_profiled(64, 64, (fr_rules){0});
    uint64_t words[64];
    const fr_zone band = {.width = 64, .height = 64, .words = words};
    for (int i = 0; i < 64; i++) {
        words[i] = UINT64_C(0xffffffff) << 16;
    }
    static const uint16_t terrains[] = {4, 2, 0};
    const fr_cost costs[] = {FR_BLOCKED, FR_COST(127), FR_COST(63)};
    for (int i = 0; i < 3; i++) {
        EXPECT_OK(fr_grid_set_zone(profiled.grid, &band, &terrains[i], 1));
        ck_assert_int_eq(cost_across(profiled.grid), costs[i]);
        EXPECT_OK(fr_grid_prepare(profiled.grid, NULL));
    }
    destroy_profiled(&profiled);
}
END_TEST

START_TEST(a_refused_zone_changes_nothing) {
    const ProfiledGrid profiled = create_profiled(4, 1, (fr_rules){0});
    fr_grid *grid = profiled.grid;
    const uint64_t revision = fr_grid_revision(grid);
    const uint16_t terrains[] = {1, 2, TERRAINS};
    uint64_t three = 7;
    ck_assert_int_eq(fr_grid_set_zone(grid, &(fr_zone){0, 0, 3, 1, &three}, terrains, 3), FR_BAD_TERRAIN);
    ck_assert_int_eq(fr_grid_set_zone(grid, &(fr_zone){0, 0, 3, 1, &three}, terrains, 2), FR_BAD_ARGUMENT);
    ck_assert_int_eq(fr_grid_set_zone(grid, &(fr_zone){0, 0, 3, 1, &three}, NULL, 1), FR_BAD_ARGUMENT);
    ck_assert_int_eq(fr_grid_set_zone(grid, &(fr_zone){2, 0, 3, 1, &three}, terrains, 1), FR_OFF_MAP);
    ck_assert_int_eq(fr_grid_set_zone(grid, &(fr_zone){0, -1, 3, 1, &three}, terrains, 1), FR_OFF_MAP);
    EXPECT_OK(fr_grid_set_zone(grid, &(fr_zone){0}, terrains, 1));
    ck_assert_uint_eq(fr_grid_revision(grid), revision);
    destroy_profiled(&profiled);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_zone_is_painted_as_its_cells_are, 0, 48);
    tcase_add_test(tests, a_preparation_does_not_outlive_a_cheaper_zone);
    tcase_add_test(tests, a_refused_zone_changes_nothing);
}
