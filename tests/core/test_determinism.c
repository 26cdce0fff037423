// Lockstep games need the same answers from every compiler, at every level of optimisation, on every machine.
#include "core/survey.h"

// A change to these numbers means that some path, tie or event has changed for users too, and belongs in the changelog.
#define PINNED_HASH UINT64_C(8417617053902385038)

#define PINNED_HASH_OF_OPTIONS UINT64_C(5044229612248614550)

static uint64_t hash_worlds(int count, uint64_t (*survey_one)(const PathWorld *, fr_search *, uint64_t)) {
    uint64_t hash = 0;
    for (int seed = 0; seed < count; seed++) {
        PathWorld *world = world_create(seed, seed % 5 < 2);
        if (seed % 11 == 0) {
            world_add_extra(world);
        }
        if (seed % 7 < 3) {
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        hash = mix(hash, (int64_t)survey_one(world, world->search, hash));
        world_destroy(world);
    }
    return hash;
}

START_TEST(seeded_queries_give_the_pinned_hash) {
    ck_assert_uint_eq(hash_worlds(480, survey), PINNED_HASH);
}
END_TEST

START_TEST(seeded_queries_with_options_give_the_pinned_hash) {
    ck_assert_uint_eq(hash_worlds(240, survey_options), PINNED_HASH_OF_OPTIONS);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, seeded_queries_give_the_pinned_hash);
    tcase_add_test(tests, seeded_queries_with_options_give_the_pinned_hash);
}
