// The dungeon scene: its route, its records and its hero.
#include "driver/driver.h"
#include "scenes/dungeon/dungeon.h"
#include "views/words.h"

#include <string.h>

static int count_on(const fr_point *cells, size_t length, const char *terrain) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += strcmp(terrain_at(cells[i].x, cells[i].y), terrain) == 0;
    }
    return count;
}

static int count_on_route(const Replay *replay, const char *terrain) {
    fr_path path;
    ck_assert_int_eq(fr_search_path(replay->shown, &path), FR_OK);
    ck_assert_int_eq(path.outcome, FR_FOUND);
    return count_on(path.cells, path.length, terrain);
}

static App *open_cellars(void) {
    App *app = drive("dungeon", NULL);
    ck_assert(app_show(app, "dungeon", "walk"));
    frame();
    return app;
}

static void wait_until(const bool *flag) {
    for (int frames = 0; frames < 3000 && !*flag; frames++) {
        frame();
    }
    ck_assert(*flag);
}

START_TEST(the_route_avoids_the_dark_zones_and_traps_that_bfs_walks_through) {
    const Dungeon *dungeon = app_scene_state(open_cellars());
    click("BFS path");
    key(KEY_END, 0);
    ck_assert(same_cell(dungeon->markers.start, (fr_point){3, 5}));
    ck_assert(same_cell(dungeon->markers.goal, (fr_point){10, 10}));
    ck_assert_int_eq(count_on_route(&dungeon->plan, "dark zone") + count_on_route(&dungeon->plan, "trap"), 0);
    ck_assert_int_eq(count_on_route(&dungeon->bfs, "dark zone"), 6);
    ck_assert_int_eq(count_on_route(&dungeon->bfs, "trap"), 1);
    ck_assert_int_eq(dungeon->plan.result.cost, FR_COST(14));
    ck_assert_shows("12 steps, cost 115");
}
END_TEST

START_TEST(the_hero_walks_unasked_and_plans_again_at_the_hidden_trap) {
    App *app = open_cellars();
    const Dungeon *dungeon = app_scene_state(app);
    const Hero *hero = &dungeon->hero;
    settle();
    ck_assert_int_eq(count_on_route(&dungeon->plan, HIDDEN_TRAP), 1);
    wait_until(&dungeon->found_trap);
    ck_assert_shows("A hidden trap at (6, 10)");
    ck_assert(same_cell(hero_cell(hero), (fr_point){5, 10}));
    ck_assert_int_eq(count_on_route(&dungeon->plan, HIDDEN_TRAP), 0);
    ck_assert_int_eq(fr_search_cell(dungeon->plan.shown, (fr_point){6, 10}).cost, TRAP_COST);
    wait_until(&dungeon->arrived);
    ck_assert_shows("arrived in 26 steps. Hidden traps found: 1.");
    ck_assert_int_eq(count_on(hero->walked.cells, hero->walked.count, "corridor"), (int)hero->walked.count);
    ck_assert(!fr_document_unsaved(app_document(app)));
    click("Start over");
    ck_assert_uint_eq(hero->traps.count, 0);
    ck_assert_uint_le(app_timeline(app)->step, 1);
}
END_TEST

START_TEST(a_trap_with_no_way_around_is_crossed) {
    const Dungeon *dungeon = app_scene_state(drive("dungeon", "S....G\n"));
    click("Hidden trap");
    click_cell(3, 0, 0);
    ck_assert_str_eq(terrain_at(3, 0), HIDDEN_TRAP);
    ck_assert_shows("cost 5 in 5 steps");
    key('w', 0);
    wait_until(&dungeon->found_trap);
    ck_assert_shows("The new path costs 52");
    wait_until(&dungeon->arrived);
    ck_assert_shows("arrived in 5 steps");
}
END_TEST

START_TEST(an_edit_on_the_way_replans_from_the_hero) {
    App *app = drive("dungeon", NULL);
    const Dungeon *dungeon = app_scene_state(app);
    ck_assert(app_show(app, "dungeon", "found"));
    frame();
    drag_cells((fr_point){6, 10}, (fr_point){6, 10}, BUTTON_RIGHT);
    ck_assert(same_cell(dungeon->origin, (fr_point){5, 10}));
    ck_assert_uint_eq(dungeon->hero.traps.count, 0);
    ck_assert_int_eq(dungeon->plan.result.cost, FR_COST(5));
    click("Wall");
    click_cell(5, 10, 0);
    ck_assert(same_cell(hero_cell(&dungeon->hero), dungeon->markers.start));
}
END_TEST

START_TEST(a_tie_keeps_the_first_arrival) {
    App *app = drive("dungeon", "S..\n...\n..G\n");
    const Dungeon *dungeon = app_scene_state(app);
    click("Next tie");
    ck_assert_shows("A tie at 2: (1, 1) keeps the way that arrived first.");
    ck_assert(same_cell(moment_event(&dungeon->plan.moment)->from, (fr_point){0, 1}));
    ck_assert(same_cell(fr_search_cell(dungeon->plan.shown, (fr_point){1, 1}).parent, (fr_point){1, 0}));
    for (int i = 0; i < 3; i++) {
        key('n', 0);
    }
    ck_assert_shows("A tie at 4: (2, 2)");
    key('n', 0);
    ck_assert_shows("no more ties");
}
END_TEST

START_TEST(the_tables_follow_the_search_and_link_to_the_map) {
    App *app = drive("dungeon", "S,.\nf..\n..G\n");
    const Dungeon *dungeon = app_scene_state(app);
    key(KEY_HOME, 0);
    key(KEY_RIGHT, 0);
    settle();
    ck_assert_shows("2 queued, 1 settled");
    ck_assert_uint_eq(dungeon->records.record_count, 3);
    ck_assert(same_cell(dungeon->records.entries[0].cell, (fr_point){0, 1}));
    ck_assert(!shows("1,1"));
    key(KEY_RIGHT, 0);
    settle();
    ck_assert_shows("1,1");
    click("0,2");
    ck_assert(dungeon->records.is_pointed_at && same_cell(dungeon->records.pointed, (fr_point){0, 2}));
}
END_TEST

static int count_stale(const RecordsView *records) {
    int count = 0;
    for (size_t i = 0; i < records->entry_count; i++) {
        count += records->entries[i].stale;
    }
    return count;
}

START_TEST(weighted_diagonals_leave_stale_entries) {
    const Dungeon *dungeon = app_scene_state(open_cellars());
    key(KEY_END, 0);
    ck_assert_int_eq(count_stale(&dungeon->records), 0);
    click("1.5");
    ck_assert_int_gt(count_stale(&dungeon->records), 0);
}
END_TEST

START_TEST(cells_behind_the_start_count_as_away) {
    drive("dungeon", "...S...G\n");
    click("Away from the goal");
    ck_assert_shows("3 cells");
}
END_TEST

START_TEST(the_hidden_trap_is_signed_until_it_is_found) {
    const Dungeon *dungeon = app_scene_state(drive("dungeon", NULL));
    key(KEY_END, 0);
    ck_assert(shows("Hidden trap") && !shows("Trap found"));
    wait_until(&dungeon->found_trap);
    ck_assert_shows("Trap found");
    click("Large");
    frame();
    ck_assert(same_cell(dungeon->markers.goal, (fr_point){10, 10}));
}
END_TEST

START_TEST(the_hero_drops_a_floor_without_passing_through_the_wall) {
    App *app = drive("dungeon", NULL);
    click("Floors");
    const Dungeon *dungeon = app_scene_state(app);
    const Hero *hero = &dungeon->hero;
    key('w', 0);
    int frames_on_link = 0;
    for (int frames = 0; frames < 3000 && !dungeon->arrived; frames++) {
        frame();
        if (same_cell(hero_cell(hero), (fr_point){4, 4})) {
            frames_on_link++;
            ck_assert_shows("The hero takes the link from (4, 4) to (6, 4).");
            const Vec at =
                step_point(app_map(app), dungeon->plan.grid, hero_cell(hero), hero_next_cell(hero), hero->stride);
            ck_assert_int_eq(map_cell_at(app_map(app), at).x, hero->stride < 0.5F ? 4 : 6);
        }
    }
    ck_assert_int_gt(frames_on_link, 2);
    ck_assert_shows("arrived in 15 steps");
}
END_TEST

START_TEST(a_barrier_drawn_before_the_hero_turns_it_back) {
    const Dungeon *dungeon = app_scene_state(drive("dungeon", "S....G\n.####.\n......\n"));
    key('w', 0);
    wait_seconds(0.8);
    set_barrier((fr_barrier){{5, 0}, {4, 0}, true});
    wait_until(&dungeon->arrived);
    ck_assert_shows("arrived in 13 steps");
}
END_TEST

START_TEST(on_hexagons_the_hero_steps_to_neighbours_and_away_is_counted_in_steps) {
    const Dungeon *dungeon = app_scene_state(drive("dungeon", ".......\n.......\n...S...\n.......\n......G\n"));
    const fr_tiling tiling = (fr_tiling)_i;
    set_tiling(tiling);
    const int steps = fr_distance(tiling, (fr_point){3, 2}, (fr_point){6, 4});
    uint64_t away = 0;
    for (int i = 0; i < 35; i++) {
        const fr_point cell = {i % 7, i / 7};
        away += fr_search_cell(dungeon->plan.shown, cell).state == FR_SETTLED &&
                fr_distance(tiling, cell, (fr_point){6, 4}) > steps;
    }
    ck_assert(away > 0 && dungeon_count_away(dungeon) == away);
    key('w', 0);
    wait_until(&dungeon->arrived);
    const Trail *walked = &dungeon->hero.walked;
    ck_assert_int_eq((int)walked->count, steps + 1);
    for (size_t i = 1; i < walked->count; i++) {
        ck_assert_int_eq(fr_distance(tiling, walked->cells[i - 1], walked->cells[i]), 1);
    }
}
END_TEST

START_TEST(a_walk_that_meets_no_trap_speaks_of_none) {
    drive("dungeon", "S.G\n");
    click("Walk");
    wait_seconds(3);
    ck_assert(shows("The hero arrived in 2 steps.") && !shows("traps found"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_walk_that_meets_no_trap_speaks_of_none);
    tcase_add_test(tests, the_hero_drops_a_floor_without_passing_through_the_wall);
    tcase_add_test(tests, a_barrier_drawn_before_the_hero_turns_it_back);
    tcase_add_loop_test(tests, on_hexagons_the_hero_steps_to_neighbours_and_away_is_counted_in_steps,
                        FR_TILING_HEX_ODD_R, FR_TILING_HEX_EVEN_Q + 1);
    tcase_add_test(tests, the_route_avoids_the_dark_zones_and_traps_that_bfs_walks_through);
    tcase_add_test(tests, the_hero_walks_unasked_and_plans_again_at_the_hidden_trap);
    tcase_add_test(tests, a_trap_with_no_way_around_is_crossed);
    tcase_add_test(tests, an_edit_on_the_way_replans_from_the_hero);
    tcase_add_test(tests, a_tie_keeps_the_first_arrival);
    tcase_add_test(tests, the_tables_follow_the_search_and_link_to_the_map);
    tcase_add_test(tests, weighted_diagonals_leave_stale_entries);
    tcase_add_test(tests, cells_behind_the_start_count_as_away);
    tcase_add_test(tests, the_hidden_trap_is_signed_until_it_is_found);
}
