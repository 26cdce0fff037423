// Seeking to a moment must give the state that stepping to it gives, heap included.
#include "support/random.h"
#include "support/suite.h"
#include "ui/hash.h"
#include "views/replay.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ENTRIES = 8192, TARGETS = 40 };

static uint64_t seed;

static fr_grid *random_grid(int side, fr_diagonal diagonal, bool even) {
    const fr_terrain terrains[] = {{FR_COST(1), false}, {FR_BLOCKED, true}, {FR_COST(2.5), false}, {FR_COST(7), false}};
    fr_grid *grid = NULL;
    ck_assert_int_eq(fr_grid_create(&(fr_grid_desc){side, side, terrains, 4, .rules = {.diagonal = diagonal}}, &grid),
                     FR_OK);
    for (int i = 0; i < side * side / 2; i++) {
        const fr_point cell = roll_cell(&seed, side, side);
        const int terrain = roll(&seed, 4);
        fr_grid_set(grid, cell, cell.x == cell.y ? 0 : (even ? terrain == 1 : terrain));
    }
    return grid;
}

static uint64_t state_of(const fr_search *search, int side) {
    static fr_entry entries[MOST_ENTRIES];
    const size_t count = fr_search_entries(search, entries, MOST_ENTRIES);
    const fr_counts counts = fr_search_counts(search);
    const uint64_t totals[] = {count, counts.expanded, counts.pushed, counts.stale, counts.comparisons};
    uint64_t hash = hash_bytes(HASH_SEED, totals, sizeof totals);
    for (size_t i = 0; i < count && i < MOST_ENTRIES; i++) {
        const int64_t parts[] = {entries[i].priority, entries[i].order, entries[i].cell.x, entries[i].cell.y,
                                 entries[i].stale};
        hash = hash_bytes(hash, parts, sizeof parts);
    }
    for (int i = 0; i < side * side; i++) {
        const fr_cell cell = fr_search_cell(search, (fr_point){i % side, i / side});
        hash = hash * 31 + (uint64_t)cell.cost + cell.state +
               (cell.state == FR_UNSEEN ? 0 : (uint64_t)(cell.parent.x * 8192 + cell.parent.y) * 4);
    }
    return hash;
}

typedef struct Target {
    uint64_t step, state;
    size_t read;
} Target;

// Steps a plain search through every event, and keeps the state at a random sample of them.
static void sample_by_stepping(const fr_grid *grid, const fr_query *query, Target *targets) {
    fr_search *search = NULL;
    ck_assert_int_eq(fr_search_create(grid, &search), FR_OK);
    ck_assert_int_eq(fr_search_begin(search, query), FR_OK);
    uint64_t step = 0;
    size_t read = 0;
    int seen = 0;
    bool settled = true;
    for (fr_event event; fr_search_next(search, &event) == FR_RUNNING;) {
        if (event.kind == FR_EVENT_POPPED && settled) {
            step++;
            read = 0;
            settled = false;
        }
        settled |= event.kind == FR_EVENT_SETTLED;
        read++;
        // Stale pops and ends are rare, and where seeking is hardest.
        const bool rare =
            event.kind == FR_EVENT_DONE || (event.kind == FR_EVENT_STALE && roll(&seed, seen / 20 + 1) == 0);
        const int slot = seen < TARGETS ? seen : roll(&seed, rare ? TARGETS : seen + 1);
        seen += step > 0;
        if (step > 0 && slot < TARGETS) {
            targets[slot] = (Target){step, state_of(search, fr_grid_width(grid)), read};
        }
    }
    ck_assert_int_ge(seen, TARGETS);
    fr_search_destroy(search);
}

// Returns the frames that it took.
static int seek(Replay *replay, Ui *ui, Timeline *timeline, uint64_t step, size_t read) {
    int frames = 0;
    timeline_jump(timeline, step);
    timeline->read = read;
    do {
        ui_begin_frame(ui, 0); // no time to spare, so whatever can be sliced is
        replay_update(replay, timeline, ui);
        frames++;
    } while (ui->working);
    ck_assert_int_eq(replay->status, FR_OK);
    return frames;
}

static void check_seeks(int side, fr_algorithm algorithm, fr_diagonal diagonal, bool sliced) {
    static Ui ui;
    fr_grid *grid = random_grid(side, diagonal, algorithm == FR_JPS);
    fr_grid_set_rules(grid, (fr_rules){.diagonal = diagonal, .corners = FR_CORNERS_STRICT});
    for (int i = 1; i < side; i++) {
        fr_grid_set(grid, (fr_point){i, i - 1}, 0); // a staircase joins the corners
    }
    const fr_query query = {{0, 0}, {side - 1, side - 1}, algorithm, .queue = FR_QUEUE_HEAP};
    Target targets[TARGETS] = {{0}};
    sample_by_stepping(grid, &query, targets);

    Replay replay = {0};
    Timeline timeline = timeline_make(150, NULL);
    replay_attach(&replay, grid);
    replay_request_path(&replay, &query);
    ck_assert_int_eq(seek(&replay, &ui, &timeline, UINT64_MAX, WHOLE_STEP) > 1, sliced);
    ck_assert(replay_at_end(&replay));
    ck_assert_int_eq(replay.checkpoint_count > 0, sliced);
    for (int i = 0; i < 2 * TARGETS; i++) {
        const Target target = targets[roll(&seed, TARGETS)];
        seek(&replay, &ui, &timeline, target.step, target.read);
        ck_assert_uint_eq(state_of(replay.shown, side), target.state);
    }
    replay_attach(&replay, NULL);
    fr_grid_destroy(grid);
}

START_TEST(seeking_equals_stepping) {
    seed = (uint64_t)_i;
    const fr_algorithm algorithm = (fr_algorithm)(FR_BFS + _i % 4);
    check_seeks(24, algorithm, algorithm == FR_JPS ? FR_DIAGONAL_SQRT2 : (fr_diagonal)(_i / 4 % 4), false);
}
END_TEST

START_TEST(also_in_slices_from_checkpoints) {
    seed = 7;
    check_seeks(260, FR_DIJKSTRA, FR_DIAGONAL_SQRT2, true);
}
END_TEST

START_TEST(the_last_result_stays_while_an_edit_is_worked_in) {
    static Ui ui;
    fr_grid *grid = NULL;
    ck_assert_int_eq(fr_grid_create(&(fr_grid_desc){.width = 200, .height = 200}, &grid), FR_OK);
    const fr_query query = {{0, 0}, {199, 199}, FR_DIJKSTRA, .queue = FR_QUEUE_HEAP};
    Replay replay = {0};
    Timeline timeline = timeline_make(150, NULL);
    replay_attach(&replay, grid);
    replay_request_path(&replay, &query);
    seek(&replay, &ui, &timeline, UINT64_MAX, WHOLE_STEP);
    const uint64_t before = state_of(replay.shown, 200);

    fr_grid_set(grid, (fr_point){5, 0}, 1);
    replay_request_path(&replay, &query);
    ui_begin_frame(&ui, 0);
    replay_update(&replay, &timeline, &ui);
    ck_assert(replay.outdated);
    ck_assert_uint_eq(state_of(replay.shown, 200), before);
    seek(&replay, &ui, &timeline, UINT64_MAX, WHOLE_STEP);
    ck_assert_int_eq(fr_search_cell(replay.shown, (fr_point){6, 0}).cost, FR_COST(8));
    ck_assert_uint_eq(replay_settled_at(&replay, (fr_point){5, 0}), 0);
    ck_assert_uint_eq(replay_settled_at(&replay, (fr_point){1, 0}), 2);
    replay_attach(&replay, NULL);
    fr_grid_destroy(grid);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, seeking_equals_stepping, 0, 32);
    tcase_add_test(tests, also_in_slices_from_checkpoints);
    tcase_add_test(tests, the_last_result_stays_while_an_edit_is_worked_in);
}
