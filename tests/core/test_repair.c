// Repairs on a larger map: how far they reach, that sliced fields finish, their refusals and their memory.
// tests/tactics/test_board_repair.c checks their values against the plain rules.
#include "core/world.h"
#include "support/ledger.h"

#include <string.h>

enum { SIDE = 96, CELLS = SIDE * SIDE, GROUND = 0, WALL = 1, FOREST = 2 };

typedef struct RepairedMap {
    Ledger ledger;
    fr_grid *grid;
    fr_search *field, *other;
    fr_source source;
    fr_field_query query;
} RepairedMap;

// All ground, with a source near the top left corner.
static RepairedMap *map_create(fr_diagonal diagonal) {
    static const fr_terrain terrains[] = {{FR_COST(1), false}, {FR_BLOCKED, true}, {FR_COST(3), false}};
    RepairedMap *map = calloc(1, sizeof *map);
    ck_assert_ptr_nonnull(map);
    const fr_grid_desc desc = {.width = SIDE,
                               .height = SIDE,
                               .terrains = terrains,
                               .terrain_count = 3,
                               .rules.diagonal = diagonal,
                               .allocator = {ledger_resize, &map->ledger}};
    EXPECT_OK(fr_grid_create(&desc, &map->grid));
    EXPECT_OK(fr_search_create(map->grid, &map->field));
    EXPECT_OK(fr_search_create(map->grid, &map->other));
    map->source.cell = (fr_point){2, 2};
    map->query = (fr_field_query){.sources = &map->source, .source_count = 1};
    return map;
}

static void map_destroy(RepairedMap *map) {
    fr_search_destroy(map->field);
    fr_search_destroy(map->other);
    fr_grid_destroy(map->grid);
    ck_assert_uint_eq(map->ledger.live_bytes, 0);
    free(map);
}

static void paint(const RepairedMap *map, int x, int y, int terrain) {
    EXPECT_OK(fr_grid_set(map->grid, (fr_point){x, y}, terrain));
}

// Walls off the map's left side, but for a door at (5, 2).
static void build_wall(const RepairedMap *map) {
    for (int y = 0; y < SIDE; y++) {
        paint(map, 5, y, y == 2 ? GROUND : WALL);
    }
}

static void expect_same_values(const fr_search *one, const fr_search *another) {
    static fr_cost values[2][CELLS];
    fr_field_values(one, values[0]);
    fr_field_values(another, values[1]);
    EXPECT(memcmp(values[0], values[1], sizeof values[0]) == 0);
}

static void expect_up_to_date(const RepairedMap *map) {
    EXPECT_OK(fr_field_compute(map->other, &map->query));
    expect_same_values(map->field, map->other);
}

static size_t repair(const RepairedMap *map) {
    EXPECT_OK(fr_field_repair(map->field));
    expect_up_to_date(map);
    return fr_field_touched(map->field, NULL, 0);
}

START_TEST(a_repair_touches_only_the_cells_that_change) {
    RepairedMap *map = map_create(FR_DIAGONAL_NONE);
    fr_point touched;
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    ck_assert_uint_eq(repair(map), 0);
    for (int i = 3; i < SIDE; i += 4) {
        paint(map, i, i, WALL); // many cells came by it, but all have other ways that tie
        ck_assert_uint_eq(repair(map), 1);
        ck_assert(fr_field_touched(map->field, &touched, 1) == 1 && same_cell(touched, (fr_point){i, i}));
        ck_assert_uint_eq(fr_search_counts(map->field).expanded, 0);
    }
    paint(map, 90, 2, FOREST); // the rest of the source's row now goes round
    ck_assert_uint_eq(repair(map), 6);
    paint(map, 90, 2, GROUND);
    ck_assert_uint_eq(repair(map), 6);
    ck_assert_uint_eq(fr_search_counts(map->field).expanded, 6);
    map_destroy(map);
}
END_TEST

START_TEST(a_stepped_repair_has_touched_what_its_events_have_told) {
    RepairedMap *map = map_create(FR_DIAGONAL_NONE);
    size_t cleared = 0;
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    paint(map, 90, 2, FOREST);
    EXPECT_OK(fr_field_begin_repair(map->field));
    for (fr_event event; fr_search_next(map->field, &event) == FR_RUNNING;) {
        ck_assert(fr_search_back(map->field));
        ck_assert_uint_eq(fr_field_touched(map->field, NULL, 0), cleared);
        ck_assert_int_eq(fr_search_next(map->field, &event), FR_RUNNING);
        cleared += event.kind == FR_EVENT_CLEARED;
        ck_assert_uint_eq(fr_field_touched(map->field, NULL, 0), cleared);
    }
    ck_assert_uint_eq(cleared, 6);
    map_destroy(map);
}
END_TEST

START_TEST(large_and_many_edits_are_taken_in_too) {
    RepairedMap *map = map_create(FR_DIAGONAL_SQRT2);
    uint64_t random = 1;
    fr_point touched[SIDE + 2];
    build_wall(map);
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    paint(map, 5, 2, WALL);
    ck_assert_uint_eq(repair(map), CELLS);
    ck_assert(fr_field_touched(map->field, touched, SIDE + 2) == CELLS &&
              same_cell(touched[SIDE + 1], (fr_point){1, 1}));
    paint(map, 5, 2, FOREST);
    ck_assert_uint_eq(repair(map), CELLS - 6 * SIDE + 1);
    for (int edits = 1; edits < 2000; edits += edits / 2 + 1) {
        for (int i = 0; i < edits; i++) {
            const int x = 8 + roll(&random, SIDE - 8);
            const int y = roll(&random, SIDE);
            paint(map, x, y, roll(&random, 3));
        }
        repair(map);
    }
    map_destroy(map);
}
END_TEST

// The map is so large that the edits which the grid still remembers would be few enough to mend.
START_TEST(an_edit_that_the_grid_has_forgotten_is_taken_in) {
    fr_grid *grid;
    fr_search *field;
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){.width = 400, .height = 400}, &grid));
    EXPECT_OK(fr_search_create(grid, &field));
    EXPECT_OK(fr_field_compute(field, &(fr_field_query){.sources = &(fr_source){.value = 0}, .source_count = 1}));
    EXPECT_OK(fr_grid_set(grid, (fr_point){1, 0}, WALL));
    for (int i = 0; i < 1500; i++) {
        EXPECT_OK(fr_grid_set(grid, (fr_point){399, 399}, i % 2 ? GROUND : WALL));
    }
    EXPECT_OK(fr_field_repair(field));
    ck_assert_int_eq(fr_field_value(field, (fr_point){2, 0}), FR_COST(4));
    fr_search_destroy(field);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(a_small_field_that_is_repaired_for_long_can_be_fled_from) {
    RepairedMap *map = map_create(FR_DIAGONAL_1_5);
    fr_search *flight;
    uint64_t random = 2;
    map->query.bounded = true;
    map->query.bound = FR_COST(9);
    EXPECT_OK(fr_search_create(map->grid, &flight));
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    for (int i = 0; i < 600; i++) {
        const int x = 3 + roll(&random, 6);
        const int y = roll(&random, 8);
        paint(map, x, y, roll(&random, 3));
        repair(map);
        EXPECT(fr_field_begin_flee(flight, map->field) == FR_OK && fr_search_run(flight) == FR_OK);
        EXPECT(fr_field_begin_flee(map->other, map->other) == FR_OK && fr_search_run(map->other) == FR_OK);
        expect_same_values(flight, map->other);
    }
    fr_search_destroy(flight);
    map_destroy(map);
}
END_TEST

// Returns how many slices it took.
static int slice_while_toggling(RepairedMap *map, fr_point cell, uint64_t slice) {
    int slices = 0;
    map->query.survives_edits = true;
    EXPECT_OK(fr_field_begin(map->field, &map->query));
    for (fr_status status = FR_RUNNING; status != FR_OK; slices++) {
        paint(map, cell.x, cell.y, slices % 2 ? GROUND : FOREST);
        status = fr_search_advance(map->field, slice);
        EXPECT(status <= FR_RUNNING && slices < CELLS);
    }
    expect_up_to_date(map);
    return slices;
}

START_TEST(a_field_that_survives_edits_finishes_though_a_cell_changes_every_frame) {
    enum { SLICE = 100, CALM_SLICES = CELLS / SLICE };
    for (int diagonal = 0; diagonal < 4; diagonal++) {
        RepairedMap *map = map_create((fr_diagonal)diagonal);
        build_wall(map);
        EXPECT_OK(fr_field_begin(map->field, &map->query));
        paint(map, 94, 94, FOREST);
        ck_assert_int_eq(fr_search_advance(map->field, SLICE), FR_GRID_CHANGED);
        const int slices = slice_while_toggling(map, (fr_point){94, 94}, SLICE);
        ck_assert(slices >= CALM_SLICES && slices < CALM_SLICES * 3 / 2);
        // Nearly every value hangs on the door.
        ck_assert_int_lt(slice_while_toggling(map, (fr_point){5, 2}, SLICE), 8 * CALM_SLICES);
        paint(map, 50, 50, WALL);
        EXPECT_OK(fr_search_run(map->field));
        expect_up_to_date(map);
        map_destroy(map);
    }
}
END_TEST

START_TEST(what_cannot_be_repaired_is_refused_with_its_cause) {
    static fr_cost extra[CELLS];
    RepairedMap *map = map_create(FR_DIAGONAL_NONE);
    fr_profile *profile;
    ck_assert_int_eq(fr_field_repair(map->field), FR_NOT_BEGUN);
    EXPECT_OK(fr_search_begin(map->field, &(fr_query){.goal = {1, 1}}));
    ck_assert_int_eq(fr_field_repair(map->field), FR_CANNOT_REPAIR);
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    EXPECT_OK(fr_field_begin_flee(map->other, map->field));
    ck_assert_int_eq(fr_field_repair(map->other), FR_CANNOT_REPAIR);
    ck_assert_int_eq(fr_field_note_extra(map->field, (fr_point){0, 0}), FR_BAD_ARGUMENT);

    paint(map, 2, 2, WALL);
    paint(map, 3, 2, WALL);
    ck_assert_int_eq(fr_field_repair(map->field), FR_ON_BLOCKED_CELL);
    ck_assert_int_eq(fr_field_value(map->field, (fr_point){4, 2}), FR_COST(2));
    paint(map, 2, 2, GROUND);
    repair(map);

    map->query.extra = extra;
    extra[2 * SIDE + 3] = -1; // under the wall, where no field looks
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    ck_assert_int_eq(fr_field_note_extra(map->field, (fr_point){SIDE, 0}), FR_OFF_MAP);
    paint(map, 3, 2, GROUND);
    ck_assert_int_eq(fr_field_repair(map->field), FR_BAD_VALUE);

    extra[2 * SIDE + 3] = 0;
    EXPECT_OK(fr_field_compute(map->field, &map->query));
    extra[2 * SIDE + 2] = -1; // on the source, which no step enters
    EXPECT_OK(fr_field_note_extra(map->field, map->source.cell));
    ck_assert_int_eq(fr_field_repair(map->field), FR_BAD_VALUE);
    ck_assert_int_eq(fr_field_compute(map->field, &map->query), FR_BAD_VALUE);

    EXPECT_OK(fr_profile_create(map->grid, NULL, 0, &profile));
    EXPECT_OK(fr_field_compute(map->field, &(fr_field_query){&map->source, 1, .profile = profile}));
    fr_profile_destroy(profile);
    ck_assert_int_eq(fr_field_repair(map->field), FR_GRID_CHANGED);
    map_destroy(map);
}
END_TEST

// Hands out memory in order and takes none back, so that winding it back repeats its addresses.
typedef struct Spool {
    long double memory[1 << 16];
    size_t used;
} Spool;

static void *unwind(void *context, void *block, size_t old_size, size_t new_size) {
    Spool *spool = context;
    if (new_size == 0) {
        return NULL;
    }
    void *moved = spool->memory + spool->used;
    spool->used += new_size / sizeof *spool->memory + 1;
    EXPECT(spool->used * sizeof *spool->memory <= sizeof spool->memory);
    return block ? memcpy(moved, block, old_size < new_size ? old_size : new_size) : moved;
}

START_TEST(a_new_profile_at_the_address_of_a_destroyed_one_is_not_taken_for_it) {
    static Spool spool;
    const fr_terrain ground = {FR_COST_ONE, false};
    fr_grid *grid;
    fr_search *field;
    fr_profile *first;
    fr_profile *second;
    const fr_source source = {.cell = {1, 1}};
    EXPECT_OK(fr_grid_create(&(fr_grid_desc){8, 8, &ground, 1, .allocator = {unwind, &spool}}, &grid));
    EXPECT_OK(fr_search_create(grid, &field));
    EXPECT_OK(fr_field_compute(field, &(fr_field_query){&source, .source_count = 1})); // it takes its memory now
    const size_t mark = spool.used;
    EXPECT_OK(fr_profile_create(grid, NULL, 0, &first));
    EXPECT_OK(fr_field_compute(field, &(fr_field_query){&source, 1, .profile = first}));
    fr_profile_destroy(first);
    spool.used = mark;
    EXPECT_OK(fr_profile_create(grid, &(fr_cost){FR_COST(7)}, 1, &second));
    ck_assert_ptr_eq(first, second);
    ck_assert_int_eq(fr_field_repair(field), FR_GRID_CHANGED);
    ck_assert_int_eq(fr_field_value(field, (fr_point){2, 1}), FR_COST_ONE);
}
END_TEST

// Edits that end where they began, with a stepped repair, one that is copied and interrupted, and one of everything.
static fr_status edit_and_repair(const RepairedMap *map) {
    fr_event event;
    fr_status status = fr_field_compute(map->other, &map->query);
    paint(map, 3, 40, WALL);
    status = status == FR_OK ? fr_field_note_extra(map->other, (fr_point){9, 9}) : status;
    status = status == FR_OK ? fr_field_begin_repair(map->other) : status;
    for (int i = 0; i < 12 && status <= FR_RUNNING; i++) {
        status = fr_search_next(map->other, &event);
    }
    status = status <= FR_RUNNING ? fr_search_copy(map->field, map->other) : status;
    paint(map, 3, 40, GROUND);
    status = status == FR_OK ? fr_field_repair(map->field) : status;
    for (int i = 0; i < 2; i++) {
        paint(map, 5, 2, i == 0 ? WALL : GROUND);
        status = status == FR_OK ? fr_field_repair(map->field) : status;
    }
    return status;
}

// Returns whether it made that many requests.
static bool fail_request(fr_queue queue, long request) {
    static const fr_cost extra[CELLS];
    RepairedMap *map = map_create(FR_DIAGONAL_1_5);
    map->query.extra = extra;
    map->query.queue = queue;
    build_wall(map);
    map->ledger.failing_request = map->ledger.requests + request;
    const fr_status status = edit_and_repair(map);
    const bool failed = map->ledger.requests >= map->ledger.failing_request;
    ck_assert_int_eq(status, failed ? FR_OUT_OF_MEMORY : FR_OK);
    map->ledger.failing_request = 0;
    EXPECT_OK(edit_and_repair(map));
    const long requests = map->ledger.requests;
    EXPECT_OK(edit_and_repair(map));
    ck_assert_int_eq(map->ledger.requests, requests);
    expect_up_to_date(map);
    map_destroy(map);
    return failed;
}

START_TEST(any_allocation_may_fail_and_a_repeat_needs_none) {
    for (long request = 1; fail_request(FR_QUEUE_HEAP, request); request++) {
    }
    // Nearly all of these are for a bucket.
    for (long request = 1; fail_request(FR_QUEUE_BUCKETS, request); request += 1 + request / 4) {
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_new_profile_at_the_address_of_a_destroyed_one_is_not_taken_for_it);
    tcase_add_test(tests, a_repair_touches_only_the_cells_that_change);
    tcase_add_test(tests, a_stepped_repair_has_touched_what_its_events_have_told);
    tcase_add_test(tests, large_and_many_edits_are_taken_in_too);
    tcase_add_test(tests, an_edit_that_the_grid_has_forgotten_is_taken_in);
    tcase_add_test(tests, a_small_field_that_is_repaired_for_long_can_be_fled_from);
    tcase_add_test(tests, a_field_that_survives_edits_finishes_though_a_cell_changes_every_frame);
    tcase_add_test(tests, what_cannot_be_repaired_is_refused_with_its_cause);
    tcase_add_test(tests, any_allocation_may_fail_and_a_repeat_needs_none);
}
