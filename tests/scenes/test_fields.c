// The fields scene, as a user drives it.
#include "scenes/fields_scene.h"
#include "scenes/race/countryside.h"
#include "views/words.h"

#include <math.h>
#include <string.h>

static fr_cost value_at(const Fields *fields, int x, int y) {
    return fr_field_value(field_shown(&fields->jobs[0]), (fr_point){x, y});
}

static int monsters_on(const Flock *flock, fr_point cell) {
    int count = 0;
    for (size_t i = 0; i < flock->count; i++) {
        const Agent *agent = &flock->agents[i];
        count += agent->placed && (same_cell(agent->cell, cell) || same_cell(agent->next, cell));
    }
    return count;
}

// Each is beside the player, or waits behind another.
static void check_monsters_surround_the_player(const Fields *fields) {
    settle();
    const Flock *flock = &fields->flocks[0];
    ck_assert_uint_eq(flock_count_placed(flock), 5);
    for (size_t i = 0; i < flock->count; i++) {
        const fr_point next = fields_next_cell(fields, 0, flock->agents[i].cell);
        ck_assert(same_cell(next, fields->markers.start) || monsters_on(flock, next) == 1);
    }
    ck_assert(isinf(app_next_frame(app)));
}

START_TEST(monsters_chase_the_player_wherever_it_goes) {
    const Fields *fields = open_preset("chase");
    check_monsters_surround_the_player(fields);
    key(KEY_UP, MOD_SHIFT);
    ck_assert_int_eq(value_at(fields, 6, 3), 0);
    click_cell(0, 0, MOD_SHIFT);
    ck_assert_int_eq(value_at(fields, 0, 0), 0);
    check_monsters_surround_the_player(fields);
}
END_TEST

START_TEST(the_flee_field_leaves_the_dead_end_in_which_naive_fleeing_stays) {
    const Fields *fields = open_preset("flee");
    settle();
    ck_assert_int_eq(monsters_on(&fields->flocks[0], fields->markers.goal), 2);
    const Agent *runners = fields->flocks[1].agents;
    ck_assert_int_eq(fr_field_value(field_shown(&fields->jobs[0]), runners[0].cell), fields->jobs[0].highest);
    ck_assert(same_cell(fields_next_cell(fields, 1, runners[1].cell), runners[0].cell));
    ck_assert_shows("Climbing ends at a cost of 4 from the player. The flee field leads to a cost of 33.");
}
END_TEST

START_TEST(monsters_share_no_cell_but_their_den) {
    static const char *const presets[] = {"chase", "flee", "danger"};
    const Fields *fields = open_preset(presets[_i]);
    if (fields->settings.mode != FIELDS_DANGER) {
        slide("Monsters", 0.4F);
    }
    const Flock *flock = &fields->flocks[fields->settings.flee_field];
    int faults = 0;
    for (int frames = 0; frames < 5000 && fields->moving; frames++) {
        frame();
        for (size_t i = 0; i < flock->count; i++) {
            const fr_point cell = flock->agents[i].cell;
            const bool is_den = fields_has_den(fields->settings.mode) && same_cell(cell, fields->markers.goal);
            faults += !is_den && monsters_on(flock, cell) != 1;
        }
    }
    ck_assert_int_eq(faults, 0);
    ck_assert(!fields->moving && flock_count_placed(flock) > 2);
}
END_TEST

static void check_crowd_is_apart_and_on_open_cells(const Crowd *crowd) {
    static bool taken[256][256];
    memset(taken, 0, sizeof taken);
    int faults = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const fr_point cell = crowd->cells[i];
        faults += taken[cell.y][cell.x] || fr_grid_cost(fr_document_grid(app_document(app)), NULL, cell) == FR_BLOCKED;
        taken[cell.y][cell.x] = true;
    }
    ck_assert_int_eq(faults, 0);
}

START_TEST(ten_thousand_agents_keep_apart_and_out_of_new_walls) {
    const Fields *fields = open_preset("crowd");
    while (app_ui(app)->working) {
        frame();
    }
    click("Wall");
    press_at(cell_centre(88, 0), BUTTON_LEFT, 0);
    for (int y = 0; y < 120; y += 4) {
        hover_cell(88, y);
        ck_assert_uint_eq(fields->crowd.count, 10000);
        check_crowd_is_apart_and_on_open_cells(&fields->crowd);
    }
    release_at(cell_centre(88, 119), BUTTON_LEFT);
    ck_assert_uint_gt(fields->crowd.steps, 3);
    key('g', 0);
    settle();
    const uint64_t picture = picture_hash();
    frame();
    ck_assert_uint_eq(picture_hash(), picture);
}
END_TEST

START_TEST(agents_behind_a_closed_door_are_not_said_to_be_near) {
    open_map("S......\n", "Crowd");
    settle();
    click("Wall");
    click_cell(6, 0, MOD_SHIFT);
    click("Stop");
    click_cell(5, 0, 0);
    click("Go");
    settle();
    ck_assert_shows("The crowd is at rest, with 3 agents cut off.");
}
END_TEST

START_TEST(the_crowd_rests_and_lets_the_window_sleep_until_the_player_moves) {
    const Fields *fields = open_map("S.......\n........\n........\n", "Crowd");
    ck_assert_shows("There is room for 12 agents.");
    settle();
    ck_assert_shows("12 agents are at rest, up to 4 from a source.");
    ck_assert(isinf(app_next_frame(app)));
    click_cell(7, 1, MOD_SHIFT);
    ck_assert_uint_gt(fields->crowd.moved, 0);
    settle();
    ck_assert_shows("12 agents are at rest, up to 4 from a source.");
    check_crowd_is_apart_and_on_open_cells(&fields->crowd);
}
END_TEST

START_TEST(a_large_unit_makes_no_crowd_and_is_told_why) {
    const Fields *fields = open_map("S...\n....\n....\n", "Crowd");
    fr_unit_def giant = fr_document_unit_types(app_document(app), NULL)[0];
    giant.body.size = 2;
    ck_assert(fr_document_set_unit_type(app_document(app), 0, &giant, &(fr_error){0}));
    app_use_unit_type(app, "infantry");
    settle();
    ck_assert_shows("This unit is too large for a crowd");
    ck_assert_uint_eq(fields->crowd.count, 0);
}
END_TEST

START_TEST(routes_bend_around_danger_until_it_is_free) {
    open_preset("danger");
    ck_assert_shows("Detour: 22 to walk + 0 for danger = 22. Short way: 12 + 58 = 70.");
    slide("Extra cost at a tower", 0);
    ck_assert_int_eq(value_at(app_scene_state(app), 1, 6), FR_COST(12));
    ck_assert_shows("The short way is the cheapest: 12 to walk + 0 for danger = 12.");
    slide("Extra cost at a tower", 1);
    click("Tower");
    click_cell(1, 1, 0);
    drag_cells((fr_point){7, 6}, (fr_point){7, 6}, BUTTON_RIGHT);
    ck_assert_int_eq(danger_layer_at(&((const Fields *)app_scene_state(app))->danger, (fr_point){7, 6}), 0);
    ck_assert_int_eq(danger_layer_at(&((const Fields *)app_scene_state(app))->danger, (fr_point){1, 1}), FR_COST(20));
}
END_TEST

START_TEST(sources_are_added_dragged_removed_and_undone) {
    const Fields *fields = open_map("S.......\n", "Heat");
    ck_assert_int_eq(value_at(fields, 6, 0), FR_COST(6));
    click("Source");
    click_cell(7, 0, 0);
    ck_assert_int_eq(value_at(fields, 6, 0), FR_COST(1));
    ck_assert_uint_eq(fields->source_count, 2);
    drag_cells((fr_point){7, 0}, (fr_point){4, 0}, BUTTON_LEFT);
    ck_assert_int_eq(value_at(fields, 6, 0), FR_COST(2));
    drag_cells((fr_point){4, 0}, (fr_point){4, 0}, BUTTON_RIGHT);
    ck_assert_int_eq(value_at(fields, 6, 0), FR_COST(6));
    key('z', MOD_CTRL);
    ck_assert_int_eq(value_at(fields, 6, 0), FR_COST(2));
}
END_TEST

START_TEST(from_and_to_differ_and_a_bound_ends_the_field) {
    const Fields *fields = open_map("S.,\n", "Heat");
    hover_cell(2, 0);
    ck_assert_shows("1 at (1, 0) + 1 = 2");
    click("From sources");
    hover_cell(2, 0);
    ck_assert_shows("1 at (1, 0) + 5 = 6");
    slide("Highest value", 0);
    ck_assert_int_eq(value_at(fields, 1, 0), FR_COST(1));
    ck_assert_int_eq(value_at(fields, 2, 0), FR_BLOCKED);
}
END_TEST

START_TEST(a_source_on_a_wall_or_off_the_map_is_refused_with_the_cause) {
    const Fields *fields = open_map("S#.\n", "Heat");
    click("Source");
    click_cell(1, 0, 0);
    ck_assert_shows("Nothing can go to (1, 0): it is blocked (wall).");
    click_cell(1, 1, 0);
    ck_assert_shows("Nothing can go to (1, 1): that is off the map.");
    click_cell(1, 0, MOD_SHIFT);
    ck_assert_shows("Nothing can go to (1, 0): it is blocked (wall).");
    key(KEY_LEFT, MOD_SHIFT);
    ck_assert_shows("Nothing can go to (-1, 0): that is off the map.");
    ck_assert_uint_eq(fields->source_count, 1);
    ck_assert(!fr_document_can_undo(app_document(app)));
    click("Wall");
    drag_cells((fr_point){2, 0}, (fr_point){0, 0}, BUTTON_LEFT);
    ck_assert_shows("The player is on a blocked cell");
}
END_TEST

START_TEST(a_large_map_gets_the_field_that_a_whole_run_gives) {
    app = drive("fields", NULL);
    app_adopt(app, countryside_create(300, &(fr_error){0}));
    const Fields *fields = app_scene_state(app);
    frame();
    click("Heat");
    settle();
    fr_search *whole = NULL;
    ck_assert_int_eq(fr_search_create(fr_document_grid(app_document(app)), &whole), FR_OK);
    ck_assert_int_eq(
        fr_field_compute(whole, &(fr_field_query){&(fr_source){fields->markers.start, 0}, 1, .direction = FR_FIELD_TO}),
        FR_OK);
    for (int i = 0; i < 300; i++) {
        ck_assert_int_eq(value_at(fields, i, i), fr_field_value(whole, (fr_point){i, i}));
    }
    fr_search_destroy(whole);
    click("Flee");
    click("Stop");
    settle();
    ck_assert_shows("The flee field leads to");
    ck_assert(fields->flocks[1].agents[0].placed);
    key(KEY_LEFT, 0);
    settle();
    ck_assert_uint_eq(fields->replay.moment.step, app_timeline(app)->last - 1);
    ck_assert(!fr_document_unsaved(app_document(app)));
}
END_TEST

START_TEST(hexagons_are_a_step_apart_for_values_danger_and_monsters) {
    const Fields *fields = open_map(".......\n.......\n.......\n...S...\n.......\n.......\n......G\n", "Danger");
    const fr_tiling tiling = (fr_tiling)_i;
    click("Tower");
    click_cell(2, 2, 0);
    set_tiling(tiling);
    static const int danger_by_distance[] = {12, 10, 7, 4, 2, 0, 0, 0};
    for (int i = 0; i < 49; i++) {
        const fr_point cell = {i % 7, i / 7};
        // The peak of 12 falls to 0 at 4.5 steps, and is rounded up.
        ck_assert_int_eq(danger_layer_at(&fields->danger, cell),
                         danger_by_distance[fr_distance(tiling, cell, (fr_point){2, 2})] * FR_COST_ONE);
    }
    click("Chase");
    for (int i = 0; i < 49; i++) {
        ck_assert_int_eq(value_at(fields, i % 7, i / 7),
                         fr_distance(tiling, (fr_point){i % 7, i / 7}, (fr_point){3, 3}) * FR_COST_ONE);
    }
    check_monsters_surround_the_player(fields);
}
END_TEST

START_TEST(the_player_takes_one_way_steps_and_links_only_their_way) {
    const Fields *fields = open_map("S..#..\n", "Heat");
    set_barrier((fr_barrier){{0, 0}, {1, 0}, true});
    set_link((fr_link){{1, 0}, {5, 0}, FR_COST(3), true});
    key(KEY_RIGHT, MOD_SHIFT);
    key(KEY_LEFT, MOD_SHIFT);
    ck_assert_shows("A barrier is in the way from (1, 0) to (0, 0).");
    key('x', MOD_SHIFT);
    key('x', MOD_SHIFT);
    ck_assert_shows("No link leads out of (5, 0).");
    ck_assert_int_eq(value_at(fields, 0, 0), FR_COST(4));
    click("From sources");
    ck_assert_int_eq(value_at(fields, 0, 0), FR_BLOCKED);
}
END_TEST

START_TEST(a_cell_below_a_ledge_is_not_called_the_bottom) {
    open_map("S.\n", "Heat");
    set_barrier((fr_barrier){{0, 0}, {1, 0}, true});
    key(KEY_HOME, 0);
    click("Line");
    step_on(3);
    ck_assert_shows("A barrier is in the way from (1, 0) to (0, 0).");
    key(KEY_END, 0);
    click("From sources");
    hover_cell(1, 0);
    ck_assert_shows("none: no way back");
}
END_TEST

START_TEST(the_crowd_takes_links_and_stops_at_barriers) {
    const Fields *fields = open_map("S...#....\n", "Crowd");
    settle();
    set_link((fr_link){{8, 0}, {3, 0}, FR_COST(2), true});
    click("Start over");
    ck_assert_int_gt(fields_crowd_extent(fields), FR_COST(5));
    set_barrier((fr_barrier){{0, 0}, {1, 0}, true});
    settle();
    for (size_t i = 0; i < fields->crowd.count; i++) {
        ck_assert_int_ne(fields->crowd.cells[i].x, 0);
    }
    ck_assert(fr_document_undo(app_document(app)));
    settle();
    ck_assert_shows("4 agents are at rest, up to 3 from a source.");
}
END_TEST

START_TEST(danger_is_counted_at_the_far_end_of_a_link) {
    const Fields *fields = open_map("S.#G\n", "Danger");
    set_link((fr_link){{3, 0}, {1, 0}, FR_COST(5), true});
    click("Tower");
    click_cell(1, 0, 0);
    ck_assert_int_eq(fields_den_route(fields, 0).walk, FR_COST(6));
    ck_assert_int_eq(fields_den_route(fields, 0).danger, FR_COST(12 + 10));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hexagons_are_a_step_apart_for_values_danger_and_monsters, FR_TILING_HEX_ODD_R,
                        FR_TILING_HEX_EVEN_Q + 1);
    tcase_add_test(tests, the_player_takes_one_way_steps_and_links_only_their_way);
    tcase_add_test(tests, a_cell_below_a_ledge_is_not_called_the_bottom);
    tcase_add_test(tests, the_crowd_takes_links_and_stops_at_barriers);
    tcase_add_test(tests, danger_is_counted_at_the_far_end_of_a_link);
    tcase_add_loop_test(tests, monsters_share_no_cell_but_their_den, 0, 3);
    tcase_add_test(tests, monsters_chase_the_player_wherever_it_goes);
    tcase_add_test(tests, the_flee_field_leaves_the_dead_end_in_which_naive_fleeing_stays);
    tcase_add_test(tests, ten_thousand_agents_keep_apart_and_out_of_new_walls);
    tcase_add_test(tests, agents_behind_a_closed_door_are_not_said_to_be_near);
    tcase_add_test(tests, the_crowd_rests_and_lets_the_window_sleep_until_the_player_moves);
    tcase_add_test(tests, a_large_unit_makes_no_crowd_and_is_told_why);
    tcase_add_test(tests, routes_bend_around_danger_until_it_is_free);
    tcase_add_test(tests, sources_are_added_dragged_removed_and_undone);
    tcase_add_test(tests, from_and_to_differ_and_a_bound_ends_the_field);
    tcase_add_test(tests, a_source_on_a_wall_or_off_the_map_is_refused_with_the_cause);
    tcase_add_test(tests, a_large_map_gets_the_field_that_a_whole_run_gives);
}
