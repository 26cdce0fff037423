// Whichever copy of the kernel the table picks for a query does just what the general one does.
#include "core/search/state.h"
#include "core/world.h"

enum { WITH_BOUND = 1, WITH_UNITS = 2, WITH_AVOID = 4, WITH_EXTRA = 8, WITH_WIDTH = 16, WITH_LINK = 32, WITH_ALL = 64 };
enum { PATH_CHOICES = 25, FIELD_CHOICES = 4 };

// False if the query is refused or needs no search.
static bool begin_with(PathWorld *world, int choice, int options, const fr_board *board) {
    const fr_unit unit = {&(fr_unit_type){0}, 0, any_cell(world)};
    const fr_point avoided = any_cell(world);
    fr_query query = {.start = unit.at,
                      .algorithm = (fr_algorithm)(choice % 5),
                      .queue = (fr_queue)(choice / 5),
                      .extra = options & WITH_EXTRA ? world->extra_costs : NULL,
                      .within_max = options & WITH_WIDTH ? 1 : 0,
                      .limited = options & WITH_BOUND,
                      .limit = options & WITH_BOUND ? FR_COST(9) : 0,
                      .avoid = &avoided,
                      .avoid_count = options & WITH_AVOID ? 1 : 0,
                      .unit = &unit,
                      .board = options & WITH_UNITS ? board : NULL};
    query.goal = any_cell(world);
    const fr_field_query field = {.sources = &(fr_source){.cell = query.goal},
                                  .source_count = 1,
                                  .direction = (fr_field_direction)(choice % 2),
                                  .bounded = query.limited,
                                  .bound = query.limit,
                                  .extra = query.extra,
                                  .avoid = query.avoid,
                                  .avoid_count = query.avoid_count,
                                  .unit = query.unit,
                                  .board = query.board};
    const fr_status status =
        choice < PATH_CHOICES ? fr_search_begin(world->search, &query) : fr_field_begin(world->search, &field);
    return status == FR_OK && world->search->progress.status == FR_RUNNING;
}

static uint64_t hash_run(const PathWorld *world, fr_search *search) {
    EXPECT_OK(fr_search_run(search));
    return hash_moment(world, search);
}

static void compare_all(PathWorld *world, const fr_board *board, int *uses) {
    fr_search *general;
    EXPECT_OK(fr_search_create(world->grid, &general));
    for (int options = 0; options < WITH_ALL; options++) {
        if (options == WITH_LINK) {
            const fr_point last = {world->width - 1, world->height - 1};
            EXPECT_OK(fr_grid_add_link(world->grid, (fr_link){{0, 0}, last, FR_COST(1), false}));
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        for (int choice = 0; choice < PATH_CHOICES + FIELD_CHOICES; choice++) {
            if (begin_with(world, choice, options, board)) {
                uses[world->search->plan.kernel]++;
                EXPECT_OK(fr_search_copy(general, world->search));
                general->plan.kernel = KERNEL_general;
                EXPECT(hash_run(world, world->search) == hash_run(world, general));
            }
        }
    }
    fr_search_destroy(general);
}

START_TEST(every_copy_matches_the_general_kernel) {
    int uses[KERNEL_COUNT] = {0};
    for (int seed = 0; seed < 16; seed++) {
        const char *even = "............................\n...#..............#.........\n...#..##.........##.........\n"
                           "......#.....................\n............................\n.#...................#......\n";
        const char *mixed =
            "..2........5..2....2..9...2.\n...#.55......5....#...2.....\n.9.#..##..2....9.##.....5...\n"
            "......#.2...2.......5.....2.\n..22.......9...2.......2....\n.#....9...2....5..2..#...9..\n";
        PathWorld *world = world_draw(seed / 4 % 2 ? even : mixed, (fr_rules){.diagonal = (fr_diagonal)(seed % 4)});
        world->random = (uint64_t)seed;
        world_add_extra(world);
        if (seed >= 8) {
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        fr_board *board;
        EXPECT_OK(fr_board_create(world->grid, &board));
        EXPECT_OK(fr_board_set(board, &(fr_unit){&(fr_unit_type){0}, 1, {4, 4}}, 1, NULL));
        compare_all(world, board, uses);
        fr_board_destroy(board);
        world_destroy(world);
    }
    for (int name = 0; name < KERNEL_COUNT; name++) {
        ck_assert_msg(uses[name] > 0, "copy %d of the kernel was never chosen", name);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_copy_matches_the_general_kernel);
}
