// Lockstep games need the same answers from every compiler, at every level of optimisation, on every machine.
#include "core/survey.h"

// A change to this number means that some path, tie or event has changed for users too, and belongs in the changelog.
#define PINNED_HASH UINT64_C(7405654916709801058)

START_TEST(seeded_queries_give_the_pinned_hash) {
    uint64_t hash = 0;
    for (int seed = 0; seed < 480; seed++) {
        PathWorld *world = world_create(seed, seed % 5 < 2);
        if (seed % 11 == 0) {
            world_add_extra(world);
        }
        if (seed % 7 < 3) {
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        hash = mix(hash, (int64_t)survey(world, world->search, hash));
        world_destroy(world);
    }
    ck_assert_uint_eq(hash, PINNED_HASH);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, seeded_queries_give_the_pinned_hash);
}
