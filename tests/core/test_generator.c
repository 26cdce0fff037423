// The three speeds agree, and every moment shows what the events so far have said.
#include "core/world.h"

static fr_query any_query(PathWorld *world, int seed) {
    fr_query query = {.start = any_cell(world), .algorithm = (fr_algorithm)(seed % 5), .extra = world->extra};
    query.goal = any_cell(world);
    query.queue = (fr_queue)roll(&world->random, 5);
    query.nearest = roll(&world->random, 2);
    if (query.algorithm == FR_JPS && !world_is_uniform(world)) {
        query.algorithm = FR_ASTAR;
    }
    return query;
}

static uint64_t hash_result(const PathWorld *world, fr_search *search) {
    fr_path path;
    EXPECT_OK(fr_search_path(search, &path));
    return hash_path(&path) ^ hash_moment(world, search);
}

static uint64_t drain(fr_search *search) {
    uint64_t hash = 0;
    fr_event event = {0};
    while (fr_search_next(search, &event) == FR_RUNNING) {
        hash = mix(hash, (int64_t)hash_event(&event));
    }
    EXPECT(event.kind == FR_EVENT_DONE);
    return hash;
}

START_TEST(stepped_sliced_and_whole_runs_agree) {
    for (int seed = 0; seed < 900; seed++) {
        PathWorld *world = world_create(seed, seed % 7 < 3);
        if (seed % 11 == 0) {
            world_add_extra(world);
        }
        if (seed % 13 < 6) {
            EXPECT_OK(fr_grid_prepare(world->grid, NULL));
        }
        const fr_query query = any_query(world, seed);
        EXPECT_OK(fr_search_begin(world->search, &query));
        EXPECT_OK(fr_search_run(world->search));
        const uint64_t whole = hash_result(world, world->search);

        EXPECT_OK(fr_search_begin(world->search, &query));
        drain(world->search);
        EXPECT(hash_result(world, world->search) == whole);

        EXPECT_OK(fr_search_begin(world->search, &query));
        while (fr_search_advance(world->search, (uint64_t)roll(&world->random, 6)) == FR_RUNNING) {
            fr_event event;
            for (int events = roll(&world->random, 4); events > 0; events--) {
                fr_search_next(world->search, &event);
            }
        }
        EXPECT(hash_result(world, world->search) == whole);
        world_destroy(world);
    }
}
END_TEST

// Reaches the position after that many expansions and events, as a timeline does.
static void seek(fr_search *search, const fr_query *query, uint64_t expansions, size_t events) {
    fr_event event;
    EXPECT_OK(fr_search_begin(search, query));
    if (expansions > 0) {
        fr_search_advance(search, expansions);
    }
    for (size_t i = 0; i < events; i++) {
        EXPECT(fr_search_next(search, &event) == FR_RUNNING);
    }
}

START_TEST(seeking_copying_and_stepping_back_give_the_stepped_moment) {
    for (int seed = 0; seed < 240; seed++) {
        PathWorld *world = world_create(seed, seed % 7 < 3);
        const fr_query query = any_query(world, seed);
        fr_search *stepped = world->search;
        fr_search *sought;
        fr_search *copy;
        EXPECT_OK(fr_search_create(world->grid, &sought));
        EXPECT_OK(fr_search_create(world->grid, &copy));
        EXPECT_OK(fr_search_begin(stepped, &query));
        uint64_t expansions = 0;
        size_t events = 0;
        fr_event event;
        while (fr_search_next(stepped, &event) == FR_RUNNING) {
            events++;
            if (fr_search_unread(stepped) == 0 && fr_search_counts(stepped).expanded > expansions) {
                expansions++;
                events = 0;
            }
            if (roll(&world->random, 2 + (int)expansions * 8) != 0) {
                continue;
            }
            const uint64_t moment = hash_moment(world, stepped);
            seek(sought, &query, expansions, events);
            EXPECT(hash_moment(world, sought) == moment);
            EXPECT_OK(fr_search_copy(copy, stepped));
            EXPECT(hash_moment(world, copy) == moment);
            if (event.kind != FR_EVENT_DONE) {
                const bool same_pop = fr_search_unread(copy) > 0;
                EXPECT(fr_search_next(copy, &event) == FR_RUNNING && fr_search_back(copy));
                const bool reordered = !same_pop && (query.queue == FR_QUEUE_SORT || query.nearest);
                EXPECT(reordered || hash_moment(world, copy) == moment);
                EXPECT(drain(copy) == drain(sought));
            }
        }
        fr_search_destroy(copy);
        fr_search_destroy(sought);
        world_destroy(world);
    }
}
END_TEST

// A search rebuilt from nothing but its events.
typedef struct ReplayedSearch {
    fr_cell cells[WORLD_CELLS];
    fr_entry heap[WORLD_CELLS];
    fr_counts counts;
} ReplayedSearch;

static void apply(ReplayedSearch *replay, const PathWorld *world, const fr_event *event) {
    fr_cell *cell = &replay->cells[index_at(world, event->cell)];
    fr_counts *counts = &replay->counts;
    const fr_entry moved = replay->heap[event->slot];
    switch (event->kind) {
    case FR_EVENT_POPPED:
        EXPECT(same_cell(moved.cell, event->cell) && moved.priority == event->priority);
        for (size_t i = 0; i < counts->queued; i++) {
            EXPECT(replay->heap[i].priority >= event->priority);
        }
        replay->heap[0] = replay->heap[--counts->queued];
        break;
    case FR_EVENT_STALE:
        EXPECT(cell->state == FR_SETTLED);
        counts->stale++;
        break;
    case FR_EVENT_SETTLED:
        EXPECT(cell->state == FR_QUEUED && cell->cost == event->after);
        cell->state = FR_SETTLED;
        counts->expanded++;
        break;
    case FR_EVENT_IMPROVED:
        EXPECT(cell->state != FR_SETTLED && cell->cost == event->before && event->after < event->before);
        *cell = (fr_cell){FR_QUEUED, event->after, event->from};
        break;
    case FR_EVENT_PUSHED:
        EXPECT(event->slot == counts->queued);
        *cell = counts->pushed == 0 ? (fr_cell){FR_QUEUED, 0, event->cell} : *cell;
        replay->heap[counts->queued++] = (fr_entry){event->priority, (uint32_t)counts->pushed++, event->cell, false};
        break;
    case FR_EVENT_COMPARED:
        counts->comparisons++;
        break;
    case FR_EVENT_SWAPPED:
        replay->heap[event->slot] = replay->heap[event->other_slot];
        replay->heap[event->other_slot] = moved;
        break;
    default:
        break;
    }
}

static void expect_shown(const ReplayedSearch *replay, const PathWorld *world, fr_point near) {
    const fr_counts counts = fr_search_counts(world->search);
    EXPECT(counts.expanded == replay->counts.expanded && counts.pushed == replay->counts.pushed);
    EXPECT(counts.stale == replay->counts.stale && counts.comparisons == replay->counts.comparisons);
    fr_entry entries[15];
    EXPECT(fr_search_entries(world->search, entries, 15) == replay->counts.queued);
    for (size_t i = 0; i < 15 && i < counts.queued; i++) {
        const fr_entry *expected = &replay->heap[i];
        const fr_cost cost = replay->cells[index_at(world, expected->cell)].cost;
        EXPECT(entries[i].order == expected->order && entries[i].priority == expected->priority);
        EXPECT(entries[i].stale == (expected->priority != cost + fr_search_estimate(world->search, expected->cell)));
    }
    for (int n = 0; n < 9; n++) {
        const fr_point at = {near.x + n % 3 - 1, near.y + n / 3 - 1};
        const fr_cell cell = fr_search_cell(world->search, at);
        const fr_cell *expected = is_open(world, at) ? &replay->cells[index_at(world, at)] : NULL;
        EXPECT(expected ? cell.state == expected->state && cell.cost == expected->cost : cell.state == FR_UNSEEN);
        EXPECT(cell.state == FR_UNSEEN || (expected && same_cell(cell.parent, expected->parent)));
    }
}

START_TEST(each_moment_is_what_the_events_have_said) {
    static ReplayedSearch replay;
    for (int seed = 0; seed < 120; seed++) {
        PathWorld *world = world_create(seed, seed % 5 == 0);
        fr_query query = any_query(world, seed);
        query.algorithm = seed % 5 == 0 ? FR_JPS : seed % 5 < 3 ? FR_DIJKSTRA : FR_ASTAR;
        query.queue = FR_QUEUE_HEAP;
        query.nearest = false;
        replay.counts = (fr_counts){0};
        for (int i = 0; i < WORLD_CELLS; i++) {
            replay.cells[i] = (fr_cell){.cost = FR_BLOCKED};
        }
        EXPECT_OK(fr_search_begin(world->search, &query));
        fr_point popped = query.start;
        for (fr_event event; fr_search_next(world->search, &event) == FR_RUNNING;) {
            popped = event.kind == FR_EVENT_POPPED ? event.cell : popped;
            apply(&replay, world, &event);
            expect_shown(&replay, world, popped);
            if (event.kind == FR_EVENT_IMPROVED) {
                fr_path route;
                EXPECT_OK(fr_search_route(world->search, event.cell, &route));
                expect_walk(world, &route, query.start, event.cell);
            }
        }
        world_destroy(world);
    }
}
END_TEST

// The reasons for the rejections of a whole search, a letter each.
static void expect_reasons(const char *picture, fr_diagonal diagonal, fr_algorithm algorithm, const char *expected) {
    PathWorld *world = world_draw(picture, (fr_rules){.diagonal = diagonal, .corners = FR_CORNERS_STRICT});
    char reasons[32] = "";
    size_t count = 0;
    EXPECT_OK(fr_search_begin(world->search, &(fr_query){.goal = {1, 1}, .algorithm = algorithm}));
    for (fr_event event; fr_search_next(world->search, &event) == FR_RUNNING;) {
        if (event.kind == FR_EVENT_REJECTED) {
            reasons[count++] = "bcdts"[event.reason];
        }
    }
    ck_assert_str_eq(reasons, expected);
    world_destroy(world);
}

START_TEST(rejections_say_why) {
    expect_reasons(".#\n..\n", FR_DIAGONAL_SQRT2, FR_DIJKSTRA, "bcdb");
    expect_reasons("..\n..\n", FR_DIAGONAL_NONE, FR_DIJKSTRA, "ddt");
    expect_reasons("..\n..\n", FR_DIAGONAL_NONE, FR_BFS, "sss");
}
END_TEST

START_TEST(bfs_shows_its_queue_oldest_first) {
    PathWorld *world = world_draw("9.5..\n.2...\n..9..\n.....\n", (fr_rules){0});
    const fr_query query = {{2, 1}, {0, 3}, .algorithm = FR_BFS, .queue = FR_QUEUE_HEAP};
    EXPECT_OK(fr_search_begin(world->search, &query));
    for (fr_event event; fr_search_next(world->search, &event) == FR_RUNNING;) {
        fr_entry entries[20];
        const fr_counts counts = fr_search_counts(world->search);
        const size_t size = fr_search_entries(world->search, entries, 20);
        for (size_t i = 0; i < size; i++) {
            EXPECT(entries[i].order == counts.pushed - size + i && !entries[i].stale);
        }
        EXPECT(counts.comparisons == 0);
    }
    world_destroy(world);
}
END_TEST

// Extra costs of up to 1000 put entries far beyond the buckets' span.
START_TEST(buckets_show_and_pop_their_entries_in_order_however_far_apart) {
    static fr_entry entries[WORLD_CELLS * 8];
    PathWorld *world = world_draw("........\n..2.....\n....#...\n.2......\n......2.\n........\n",
                                  (fr_rules){.diagonal = (fr_diagonal)(_i % 4)});
    world->random = (uint64_t)_i;
    for (int i = 0; i < world->width * world->height; i++) {
        world->extra_costs[i] = roll(&world->random, 3) ? roll(&world->random, 100001) * (FR_COST_ONE / 100) : 0;
    }
    world->extra = world->extra_costs;
    const fr_query query = {{0, 0}, {7, 5}, FR_ASTAR, FR_QUEUE_BUCKETS, .extra = world->extra};
    EXPECT_OK(fr_search_begin(world->search, &query));
    for (fr_event event; fr_search_next(world->search, &event) == FR_RUNNING;) {
        EXPECT(event.kind != FR_EVENT_POPPED ||
               (same_cell(event.cell, entries[0].cell) && event.priority == entries[0].priority));
        const size_t size = fr_search_entries(world->search, entries, sizeof entries / sizeof *entries);
        for (size_t i = 1; i < size; i++) {
            EXPECT(entries[i - 1].priority <= entries[i].priority && entries[i - 1].order != entries[i].order);
        }
    }
    fr_cost costs[WORLD_CELLS];
    reference_costs(world, COST_FROM, query.start, costs);
    EXPECT(fr_search_cell(world->search, query.goal).cost == costs[index_at(world, query.goal)]);
    EXPECT(fr_search_counts(world->search).comparisons == 0);
    world_destroy(world);
}
END_TEST

// Extra costs that are all but equal would make each bucket a long list, and with landmarks have its cells expanded
// many times over.
START_TEST(crowded_buckets_give_way_to_the_heap_however_the_search_is_driven) {
    enum { SIDE = 120 };
    static fr_cost extra[SIDE * SIDE];
    uint64_t random = 1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        extra[i] = roll(&random, 100);
    }
    fr_grid *grid;
    fr_search *whole;
    fr_search *stepped;
    EXPECT_OK(
        fr_grid_create(&(fr_grid_desc){.width = SIDE, .height = SIDE, .rules.diagonal = FR_DIAGONAL_SQRT2}, &grid));
    for (int x = 0; x < SIDE - 4; x++) {
        EXPECT_OK(fr_grid_set(grid, (fr_point){x, SIDE - 4}, 1));
    }
    EXPECT(_i == 0 || fr_grid_prepare(grid, NULL) == FR_OK);
    EXPECT(fr_search_create(grid, &whole) == FR_OK && fr_search_create(grid, &stepped) == FR_OK);
    fr_query query = {{SIDE / 2, 0}, {0, SIDE - 1}, _i == 0 ? FR_ASTAR : FR_AUTO, .extra = extra};
    fr_path path;
    fr_path other;
    EXPECT(fr_find_path(whole, &query, &path) == FR_OK && fr_search_begin(stepped, &query) == FR_OK);
    for (fr_event event; fr_search_next(stepped, &event) == FR_RUNNING;) {
    }
    EXPECT(fr_search_path(stepped, &other) == FR_OK && hash_path(&path) == hash_path(&other));
    const fr_counts counts = fr_search_counts(whole);
    EXPECT(counts.comparisons > 0 && counts.comparisons == fr_search_counts(stepped).comparisons);
    EXPECT(counts.expanded < (uint64_t)2 * SIDE * SIDE);
    query.algorithm = FR_DIJKSTRA;
    EXPECT(fr_find_path(stepped, &query, &other) == FR_OK && other.cost == path.cost);
    fr_search_destroy(whole);
    fr_search_destroy(stepped);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(an_edit_stops_a_live_search_and_leaves_it_readable) {
    PathWorld *world = world_draw("....\n....\n", (fr_rules){0});
    fr_event event;
    fr_path path;
    EXPECT_OK(fr_search_begin(world->search, &(fr_query){.goal = {3, 1}, .algorithm = FR_BFS}));
    ck_assert_int_eq(fr_search_advance(world->search, 2), FR_RUNNING);
    ck_assert_int_eq(fr_search_path(world->search, &path), FR_RUNNING);
    ck_assert_int_eq(fr_search_next(world->search, &event), FR_RUNNING);
    const uint64_t moment = hash_moment(world, world->search);
    world_paint(world, (fr_point){1, 0}, WORLD_WALL);
    ck_assert_int_eq(fr_search_next(world->search, &event), FR_GRID_CHANGED);
    ck_assert_int_eq(fr_search_run(world->search), FR_GRID_CHANGED);
    ck_assert_int_eq(fr_search_path(world->search, &path), FR_GRID_CHANGED);
    ck_assert_uint_eq(hash_moment(world, world->search), moment);
    EXPECT_OK(fr_search_route(world->search, (fr_point){2, 0}, &path));
    ck_assert(path.length == 3 && path.cost == FR_BLOCKED);
    world_destroy(world);
}
END_TEST

START_TEST(a_reused_search_answers_as_a_new_one) {
    for (int seed = 0; seed < 60; seed++) {
        PathWorld *world = world_create(seed, seed % 5 < 2);
        for (int round = 0; round < 20; round++) {
            fr_query query = any_query(world, roll(&world->random, 5));
            query.goal.x += round % 4 == 0 ? world->width : 0;
            fr_event event;
            fr_search_begin(world->search, &query);
            fr_search_advance(world->search, (uint64_t)roll(&world->random, 200));
            fr_search_next(world->search, &event);
            world_paint(world, any_cell(world), roll(&world->random, 2) * WORLD_WALL);

            fr_search *fresh;
            query = any_query(world, roll(&world->random, 5));
            EXPECT_OK(fr_search_create(world->grid, &fresh));
            EXPECT_OK(fr_search_begin(fresh, &query));
            EXPECT_OK(fr_search_begin(world->search, &query));
            EXPECT(drain(fresh) == drain(world->search));
            EXPECT(hash_result(world, fresh) == hash_result(world, world->search));
            fr_search_destroy(fresh);
        }
        world_destroy(world);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, stepped_sliced_and_whole_runs_agree);
    tcase_add_test(tests, seeking_copying_and_stepping_back_give_the_stepped_moment);
    tcase_add_test(tests, each_moment_is_what_the_events_have_said);
    tcase_add_test(tests, rejections_say_why);
    tcase_add_test(tests, bfs_shows_its_queue_oldest_first);
    tcase_add_loop_test(tests, buckets_show_and_pop_their_entries_in_order_however_far_apart, 0, 24);
    tcase_add_loop_test(tests, crowded_buckets_give_way_to_the_heap_however_the_search_is_driven, 0, 2);
    tcase_add_test(tests, an_edit_stops_a_live_search_and_leaves_it_readable);
    tcase_add_test(tests, a_reused_search_answers_as_a_new_one);
}
