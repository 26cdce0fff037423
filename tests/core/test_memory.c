// The allocator: every allocation may fail, nothing leaks, and a repeated query needs none.
#include "core/world.h"

#include <stdlib.h>

typedef struct Ledger {
    long calls, failing_call;
    size_t bytes;
} Ledger;

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    Ledger *ledger = context;
    if (new_size > 0 && ++ledger->calls == ledger->failing_call) {
        return NULL;
    }
    ledger->bytes += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

// Everything that the library can make, and a hash of the answers that it has given.
typedef struct Workshop {
    Ledger ledger;
    const World *world;
    fr_grid *grid;
    fr_profile *profile;
    fr_search *search, *copy;
    fr_heap *heap;
    uint64_t hash;
} Workshop;

static fr_status make_grid(Workshop *shop) {
    const World *world = shop->world;
    return fr_grid_create(&(fr_grid_desc){world->width, world->height, world->terrains, WORLD_TERRAINS, world->cells,
                                          world->rules, (fr_allocator){resize, &shop->ledger}},
                          &shop->grid);
}

static fr_status finish(Workshop *shop, fr_search *search, bool stepped) {
    fr_event event;
    fr_status status = FR_RUNNING;
    while (status == FR_RUNNING) {
        status = stepped ? fr_search_next(search, &event) : fr_search_run(search);
    }
    shop->hash = status == FR_OK ? mix(shop->hash, (int64_t)hash_moment(shop->world, search)) : shop->hash;
    return status;
}

// Begins a query, goes into its fourth pop, and finishes a copy of it.
static fr_status find_path(Workshop *shop, int choice) {
    const fr_query query = {
        {1, 1}, {17, 6}, (fr_algorithm)(choice % 5), (fr_queue)(choice / 5), .profile = shop->profile};
    fr_event event;
    fr_path path;
    fr_status status = fr_search_begin(shop->search, &query);
    status = status == FR_OK ? fr_search_advance(shop->search, 3) : status;
    status = status == FR_RUNNING ? fr_search_next(shop->search, &event) : status;
    status = status == FR_RUNNING ? fr_search_copy(shop->copy, shop->search) : status;
    status = status == FR_OK ? finish(shop, shop->copy, choice % 2 == 0) : status;
    return status == FR_OK ? fr_search_path(shop->copy, &path) : status;
}

static fr_status flee(Workshop *shop) {
    const fr_source sources[] = {{{1, 1}, 0}, {{17, 6}, FR_COST(40)}};
    fr_status status = fr_field_compute(shop->search, &(fr_field_query){.sources = sources, .source_count = 2});
    status = status == FR_OK ? fr_field_begin_flee(shop->copy, shop->search) : status;
    return status == FR_OK ? finish(shop, shop->copy, false) : status;
}

enum { FIRST_QUERY = 6, FIRST_PUSH = FIRST_QUERY + 26, TASKS = FIRST_PUSH + 20 };

static fr_status perform(Workshop *shop, int task) {
    static const fr_cost even[] = {FR_COST_ONE, FR_COST_ONE, FR_COST_ONE, FR_COST_ONE};
    switch (task) {
    case 0:
        return make_grid(shop);
    case 1:
        return fr_profile_create(shop->grid, even, 4, &shop->profile);
    case 2:
        return fr_search_create(shop->grid, &shop->search);
    case 3:
        return fr_search_create(shop->grid, &shop->copy);
    case 4:
        return fr_grid_prepare(shop->grid, shop->profile);
    case 5:
        return fr_heap_create(&(fr_allocator){resize, &shop->ledger}, &shop->heap);
    case FIRST_PUSH - 1:
        return flee(shop);
    default:
        return task < FIRST_PUSH ? find_path(shop, task - FIRST_QUERY) : fr_heap_push(shop->heap, -task, (fr_point){0});
    }
}

static void close_workshop(Workshop *shop) {
    fr_grid_destroy(shop->grid);
    fr_profile_destroy(shop->profile);
    fr_search_destroy(shop->search);
    fr_search_destroy(shop->copy);
    fr_heap_destroy(shop->heap);
    EXPECT(shop->ledger.bytes == 0);
}

static World *make_world(void) {
    return world_draw("....2....#..........\n"
                      "....2....#...55#....\n"
                      "..#.2....#...55#....\n"
                      "..#......#.....#..#.\n"
                      "..#...9..#..#..#....\n"
                      "..#...9..#.....#....\n"
                      "......9........#....\n",
                      (fr_rules){.diagonal = FR_DIAGONAL_SQRT2});
}

START_TEST(each_allocation_may_fail_and_the_same_call_then_works) {
    World *world = make_world();
    uint64_t expected = 0;
    long allocations = 1;
    for (long failing = 0; failing <= allocations; failing++) {
        Workshop shop = {.ledger.failing_call = failing, .world = world};
        int failures = 0;
        for (int task = 0; task < TASKS; task++) {
            const uint64_t hash = shop.hash;
            const fr_status status = perform(&shop, task);
            if (status != FR_OK) {
                EXPECT(status == FR_OUT_OF_MEMORY);
                failures++;
                shop.hash = hash;
                EXPECT_OK(perform(&shop, task));
            }
        }
        if (failing == 0) {
            expected = shop.hash;
            allocations = shop.ledger.calls;
        }
        EXPECT(shop.hash == expected && failures == (failing > 0));
        close_workshop(&shop);
    }
    ck_assert_int_gt(allocations, 100);
    world_destroy(world);
}
END_TEST

START_TEST(repeated_queries_and_edits_allocate_nothing) {
    World *world = make_world();
    Workshop shop = {.world = world};
    for (int task = 0; task < FIRST_QUERY; task++) {
        EXPECT_OK(perform(&shop, task));
    }
    for (int task = FIRST_QUERY; task < FIRST_PUSH; task++) {
        EXPECT_OK(perform(&shop, task));
        const long calls = shop.ledger.calls;
        EXPECT_OK(perform(&shop, task));
        ck_assert_int_eq(shop.ledger.calls, calls);
    }
    const long calls = shop.ledger.calls;
    EXPECT_OK(fr_grid_set(shop.grid, (fr_point){0, 0}, WORLD_WALL));
    EXPECT_OK(fr_grid_set_rules(shop.grid, (fr_rules){0}));
    ck_assert_int_eq(shop.ledger.calls, calls);
    close_workshop(&shop);
    world_destroy(world);
}
END_TEST

START_TEST(a_search_of_a_whole_map_takes_at_most_16_bytes_a_cell) {
    enum { SIDE = 512 };
    Ledger ledger = {0};
    fr_grid *grid;
    fr_search *search;
    fr_path path;
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){SIDE, SIDE, .allocator = {resize, &ledger}}, &grid));
    const size_t before = ledger.bytes;
    EXPECT_OK(fr_search_create(grid, &search));
    EXPECT_OK(fr_find_path(search, &(fr_query){.goal = {SIDE - 1, SIDE - 1}, .algorithm = FR_DIJKSTRA}, &path));
    ck_assert_uint_le(ledger.bytes - before, (size_t)16 * SIDE * SIDE);
    fr_search_destroy(search);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_allocation_may_fail_and_the_same_call_then_works);
    tcase_add_test(tests, repeated_queries_and_edits_allocate_nothing);
    tcase_add_test(tests, a_search_of_a_whole_map_takes_at_most_16_bytes_a_cell);
}
