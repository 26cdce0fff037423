// Running out of memory is a status, and a repeated query needs none.
#include "support/suite.h"
#include "survey.h"

#include <stdlib.h>

typedef struct Ledger {
    long requests, failing_request;
    size_t live_bytes;
} Ledger;

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    Ledger *ledger = context;
    if (new_size > 0 && ++ledger->requests == ledger->failing_request) {
        return NULL;
    }
    ledger->live_bytes += new_size - old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

START_TEST(every_allocation_can_fail) {
    Ledger ledger = {0};
    World world;
    world_create(&world, (uint64_t)_i, (fr_allocator){resize, &ledger});
    Survey clean = {0};
    ledger.requests = 0;
    ck_assert_int_eq(survey_run(&clean, &world), FR_OK);
    long needed = ledger.requests;
    ck_assert_int_eq(survey_run(&clean, &world), FR_OK);
    ck_assert_int_eq(ledger.requests, needed);

    for (ledger.failing_request = 1; ledger.failing_request <= needed; ledger.failing_request++) {
        Survey survey = {0};
        ledger.requests = 0;
        ck_assert_int_eq(survey_run(&survey, &world), FR_OUT_OF_MEMORY);
        ck_assert_int_eq(survey_run(&survey, &world), FR_OK);
        ck_assert_uint_eq(survey.hash, clean.hash);
        survey_destroy(&survey);
    }
    survey_destroy(&clean);
    world_destroy(&world);
    ck_assert_uint_eq(ledger.live_bytes, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_allocation_can_fail, 0, 8);
}
