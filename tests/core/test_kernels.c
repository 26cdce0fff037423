// Whichever copy of the kernel the table picks for a method does just what the general one does. Some of these methods
// no public query asks for yet, so the plans are changed by hand.
#include "core/search/state.h"
#include "core/world.h"

enum { WITH_BOUND = 1, WITH_MARKS = 2, WITH_BACKWARD = 4, WITH_EXTRA = 8, WITH_LINK = 16, WITH_ALL = 32 };

// False if the query is refused or needs no search.
static bool begin_changed(PathWorld *world, fr_query query, int changes, const fr_board *board) {
    fr_search *search = world->search;
    query.extra = changes & WITH_EXTRA ? world->extra_costs : NULL;
    if (fr_search_begin(search, &query) != FR_OK || search->progress.status != FR_RUNNING) {
        return false;
    }
    Plan *plan = &search->plan;
    plan->bound = changes & WITH_BOUND ? FR_COST(9) : FR_BLOCKED;
    plan->method.backward = changes & WITH_BACKWARD && !plan->method.landmarks;
    plan->method.marked = changes & WITH_MARKS;
    plan->marks = board->marks;
    plan->occupied_bits = enemy_here(board, 0);
    plan->halting_bits = enemy_beside(board, 0);
    fr_queue_clear(&search->queue);
    EXPECT_OK(fr_search_launch(search));
    return true;
}

static uint64_t hash_run(const PathWorld *world, fr_search *search) {
    EXPECT_OK(fr_search_run(search));
    return hash_moment(world, search);
}

static void compare_all(PathWorld *world, const fr_board *board, int *uses) {
    fr_search *general;
    EXPECT_OK(fr_search_create(world->grid, &general));
    for (int changes = 0; changes < WITH_ALL; changes++) {
        if (changes == WITH_LINK) {
            const fr_point last = {world->width - 1, world->height - 1};
            EXPECT_OK(fr_grid_add_link(world->grid, (fr_link){{0, 0}, last, FR_COST(1), false}));
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        for (int choice = 0; choice < 25; choice++) {
            fr_query query = {
                .start = any_cell(world), .algorithm = (fr_algorithm)(choice % 5), .queue = (fr_queue)(choice / 5)};
            query.goal = any_cell(world);
            if (begin_changed(world, query, changes, board)) {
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
        const char *even =
            "..........\n...#......\n...#..##..\n......#...\n..........\n.#........\n.....#....\n..........\n";
        const char *mixed =
            "..2.......\n...#.55...\n.9.#..##..\n......#.2.\n..22......\n.#....9...\n.....#..5.\n..........\n";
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
