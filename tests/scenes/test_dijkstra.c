// The dijkstra scene, as a user drives it.
#include "driver/driver.h"
#include "frontier/edit.h"

#include <math.h>

static const char *const field = "........\n"
                                 "S......G\n"
                                 "........\n";

START_TEST(the_demo_plays_to_a_path_and_rests) {
    App *app = drive("dijkstra", NULL);
    wait_seconds(1);
    ck_assert_uint_ge(app_timeline(app)->step, 4);
    ck_assert_uint_le(app_timeline(app)->step, 6);
    wait_seconds(13);
    settle();
    ck_assert_shows("Reached the goal");
    frame();
    ck_assert(isinf(app_next_frame(app)));
}
END_TEST

START_TEST(a_painted_river_bends_the_path_in_the_same_frame) {
    drive("dijkstra", field);
    ck_assert_shows("cost 7 in 7 steps");
    click("Water 10");
    press_at(cell_centre(3, 1), BUTTON_LEFT, 0);
    ck_assert_shows("cost 9 in 9 steps");
    release_at(cell_centre(3, 0), BUTTON_LEFT);
    click_cell(3, 2, 0);
    ck_assert_shows("cost 16 in 7 steps");
    drag_cells((fr_point){3, 2}, (fr_point){3, 1}, BUTTON_RIGHT);
    ck_assert_str_eq(terrain_at(3, 0), "water");
    ck_assert_shows("cost 7 in 7 steps");
}
END_TEST

START_TEST(a_fast_stroke_has_no_gaps_and_is_one_undo) {
    App *app = drive("dijkstra", field);
    click("Wall");
    press_at(cell_centre(2, 0), BUTTON_LEFT, 0);
    move_to(cell_centre(4, 1));
    release_at((Vec){cell_centre(5, 2).x, 5000}, BUTTON_LEFT);
    ck_assert_shows("walled off");
    key('z', MOD_CTRL);
    ck_assert_shows("cost 7 in 7 steps");
    ck_assert(!fr_document_unsaved(app_document(app)));
    key('y', MOD_CTRL);
    ck_assert_shows("walled off");
}
END_TEST

START_TEST(markers_move_by_modifier_drag_and_brush) {
    drive("dijkstra", field);
    click_cell(2, 1, MOD_SHIFT);
    ck_assert_shows("cost 5 in");
    click_cell(6, 1, MOD_ALT);
    ck_assert_shows("cost 4 in");
    drag_cells((fr_point){6, 1}, (fr_point){5, 1}, BUTTON_LEFT);
    ck_assert_shows("cost 3 in");
    click("Start");
    click_cell(0, 0, 0);
    ck_assert_shows("cost 6 in");
    ck_assert_str_eq(terrain_at(6, 1), "ground");
}
END_TEST

START_TEST(the_three_failures_are_told_apart) {
    drive("dijkstra", "S.#\n##G\n");
    ck_assert_shows("walled off");
    click_cell(2, 0, MOD_ALT);
    ck_assert_shows("the goal is on a blocked cell");
    click_cell(0, 1, MOD_SHIFT);
    ck_assert_shows("the start is on a blocked cell");
}
END_TEST

START_TEST(stepping_back_retraces_stepping_forward) {
    enum { STEPS = 150 };
    App *app = drive("dijkstra", NULL);
    ck_assert(app_show(app, "dijkstra", "stale"));
    key(KEY_HOME, 0);
    if (_i) {
        click("Line");
    }
    move_to((Vec){1, 1});
    app_ui(app)->instant = true;
    frame();
    uint64_t pictures[STEPS];
    int taken = 0;
    for (; taken < STEPS && !app_timeline(app)->at_end; taken++) {
        pictures[taken] = picture_hash();
        key(KEY_RIGHT, 0);
        ck_assert_uint_ne(picture_hash(), pictures[taken]);
    }
    ck_assert_int_gt(taken, 50);
    while (taken-- > 0) {
        key(KEY_LEFT, 0);
        ck_assert_uint_eq(picture_hash(), pictures[taken]);
    }
}
END_TEST

START_TEST(the_stale_preset_stops_at_the_first_improvement) {
    App *app = drive("dijkstra", NULL);
    ck_assert(app_show(app, "dijkstra", "stale"));
    settle();
    ck_assert_shows("stale.");
    key(KEY_LEFT, 0);
    settle();
    ck_assert(!shows("stale."));
}
END_TEST

START_TEST(an_unfolding_step_is_not_called_final_before_it_is) {
    const App *app = drive("dijkstra", NULL);
    key(KEY_HOME, 0);
    timeline_jump(app_timeline(app), 20);
    settle();
    key(KEY_RIGHT, 0);
    ck_assert_shows("20 expanded");
    while (app_timeline(app)->gliding) {
        ck_assert_int_eq(shows("is final"), shows("21 expanded"));
        frame();
    }
    ck_assert_shows("is final");
}
END_TEST

START_TEST(lines_narrate_the_code) {
    drive("dijkstra", "SfG\n");
    key(KEY_HOME, 0);
    click("Line");
    const char *const lines[] = {"Took (0, 0) from the top", "0 is final", "would be 0 + 2 = 2",
                                 "The first way to (1, 0)", "Pushed (1, 0) with priority 2"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        key(KEY_RIGHT, 0);
        settle();
        ck_assert_shows(lines[i]);
    }
}
END_TEST

START_TEST(an_edit_keeps_the_step_or_the_end) {
    App *app = drive("dijkstra", field);
    slide("Timeline", 0.5F);
    const uint64_t step = app_timeline(app)->step;
    ck_assert_uint_gt(step, 3);
    click_cell(5, 1, 0);
    ck_assert_uint_eq(app_timeline(app)->step, step);
    key(KEY_END, 0);
    click_cell(5, 0, 0);
    ck_assert_shows("Reached the goal");
}
END_TEST

START_TEST(the_inspector_explains_a_cell_and_jumps_to_it) {
    App *app = drive("dijkstra", "S.f.G\n");
    hover_cell(2, 0);
    ck_assert_shows("forest, 2 to enter");
    ck_assert_shows("1 + 2 = 3");
    ck_assert_shows("(1, 0), queued at step 2");
    wait_seconds(0.5);
    hover_cell(3, 0);
    hover_cell(4, 0);
    move_to((Vec){1, 1});
    ck_assert_shows("at step 3");
    click("Go");
    ck_assert_uint_eq(app_timeline(app)->step, 3);
    ck_assert_shows("Popped (2, 0) at cost 3");
}
END_TEST

START_TEST(algorithms_and_rules_change_the_answer) {
    drive("dijkstra", "S8G\n...\n");
    ck_assert_shows("cost 4 in 4 steps");
    click("BFS");
    ck_assert_shows("cost 9 in 2 steps");
    click("A*");
    click("√2");
    ck_assert_shows("cost 2.83 in 2 steps");
    click("JPS");
    ck_assert_shows("this map mixes costs");
    click("Ground 1");
    click_cell(1, 0, 0);
    ck_assert_shows("cost 2 in 2 steps");
}
END_TEST

START_TEST(the_keyboard_alone_can_paint_and_move_markers) {
    drive("dijkstra", field);
    key('m', 0);
    key(KEY_UP, MOD_SHIFT);
    key(KEY_ENTER, MOD_CTRL);
    key(KEY_DOWN, 0);
    key(KEY_DOWN, 0);
    key(KEY_ENTER, 0);
    ck_assert_shows("cost 16 in");
    key(KEY_DELETE, 0);
    ck_assert_shows("cost 9 in");
    key(KEY_LEFT, 0);
    key(KEY_ENTER, MOD_ALT);
    key(KEY_ESCAPE, 0);
    key('z', MOD_CTRL);
    key('z', MOD_CTRL);
    key('z', MOD_CTRL);
    ck_assert_shows("cost 7 in");
}
END_TEST

START_TEST(zoom_keeps_the_cell_under_the_pointer) {
    App *app = drive("dijkstra", NULL);
    click("Lake");
    const float fitted = app_map(app)->cell;
    const Vec pointer = cell_centre(20, 3);
    wheel_at(pointer, 4);
    settle();
    ck_assert_float_gt(app_map(app)->cell, 2 * fitted);
    ck_assert_float_eq_tol(cell_centre(20, 3).x, pointer.x, 2);
    press_at(pointer, BUTTON_MIDDLE, 0);
    release_at((Vec){pointer.x - 100, pointer.y + 50}, BUTTON_MIDDLE);
    ck_assert_float_eq_tol(cell_centre(20, 3).y, pointer.y + 50, 2);
    ck_assert(!fr_document_unsaved(app_document(app)));
    key('f', 0);
    ck_assert_float_eq(app_map(app)->cell, fitted);
}
END_TEST

static void turn_on(const char *extra) {
    click("More");
    click("Explain");
    click(extra);
}

START_TEST(a_diagonal_is_told_as_its_length_times_the_cell) {
    drive("dijkstra", "S.\n.,\n.G\n");
    click(_i ? "√2" : "1.5");
    key(KEY_HOME, 0);
    click("Line");
    for (int i = 0; i < 12 && !shows("to (1, 1)"); i++) {
        key(KEY_RIGHT, 0);
    }
    ck_assert_shows(_i ? "0 + √2 × 5 = 7.07" : "0 + 1.5 × 5 = 7.5");
    ck_assert_shows("length × enter(next)");
}
END_TEST

START_TEST(a_heavy_weight_says_what_it_overpays) {
    drive("dijkstra", "S5G\n...\n");
    click("A*");
    ck_assert_shows("cost 4 in 4 steps. No path is cheaper.");
    slide("Weight of h", 1);
    ck_assert_shows("cost 6 in 2 steps. That is 2 more than the cheapest.");
    click("BFS");
    ck_assert_shows("No path has fewer steps.");
}
END_TEST

START_TEST(the_walk_back_follows_edits_and_gives_the_timeline_back) {
    App *app = drive("dijkstra", field);
    const uint64_t expansions = app_timeline(app)->last;
    turn_on("Walk back from the goal");
    key(KEY_HOME, 0);
    key(KEY_RIGHT, 0);
    ck_assert_shows("(7, 1) came from (6, 1)");
    ck_assert_uint_eq(app_timeline(app)->last, 8);
    click("Wall");
    drag_cells((fr_point){3, 0}, (fr_point){3, 2}, BUTTON_LEFT);
    ck_assert_shows("walled off");
    key('z', MOD_CTRL);
    click("Walk back from the goal");
    ck_assert_uint_eq(app_timeline(app)->last, expansions);
    ck_assert_shows("cost 7 in 7 steps");
}
END_TEST

// With entry costs and straight steps, the first way to a cell is its cheapest.
START_TEST(marking_on_push_goes_wrong_only_with_diagonals) {
    App *app = drive("dijkstra", NULL);
    ck_assert(app_show(app, "dijkstra", "mud"));
    turn_on("Compare with marking on push");
    ck_assert_shows("cost 9.5. Marking on push finds one of cost 11.");
    click("Off");
    ck_assert_shows("cost 10. Marking on push finds one of cost 10.");
}
END_TEST

START_TEST(the_diagram_is_computed_for_any_cost) {
    App *app = drive("dijkstra", NULL);
    ck_assert(app_show(app, "dijkstra", "negative"));
    key(KEY_END, 0);
    ck_assert_shows("Dijkstra settles G at 4 and stops. That is wrong: there is a path that costs 3.");
    slide("Cost from B to A", 0);
    ck_assert_shows("a path that costs 2.");
    slide("Cost from B to A", 1);
    ck_assert_shows("No path is cheaper.");
    click("Bellman-Ford");
    ck_assert_shows("stops after round 2, with G at 4.");
    click("Pond");
    key(KEY_END, 0);
    ck_assert_shows("Reached the goal");
}
END_TEST

static void step_until(const char *words) {
    key(KEY_HOME, 0);
    for (int i = 0; i < 40 && !shows(words); i++) {
        key(KEY_RIGHT, 0);
    }
    ck_assert_shows(words);
}

START_TEST(barriers_and_links_are_narrated_and_only_hexagons_rule_out_jumping) {
    App *app = drive("dijkstra", "S...G\n");
    fr_document *map = app_document(app);
    ck_assert(fr_document_set_barrier(map, (fr_barrier){{0, 0}, {1, 0}, false}, &(fr_error){0}));
    ck_assert(fr_document_set_link(map, (fr_link){{0, 0}, {3, 0}, FR_COST(2.5), true}, &(fr_error){0}));
    frame();
    ck_assert_shows("cost 3.5 in 2 steps");
    click("Line");
    step_until("A barrier blocks the step to (1, 0)");
    step_until("By the link from (0, 0) to (3, 0)");
    ck_assert_shows("step(cell, next)");
    click("JPS");
    key(KEY_END, 0);
    ck_assert_shows("cost 3.5 in 2 steps");
    set_tiling(FR_TILING_HEX_ODD_R);
    frame();
    ck_assert_shows("Jump point search");
    ck_assert(!shows("Reached"));
}
END_TEST

START_TEST(edit_map_changes_the_grid_and_undo_brings_the_diagonals_back) {
    App *app = drive("dijkstra", "S..\n...\n.G.\n");
    click("1.5");
    ck_assert_shows("cost 2.5 in 2 steps");
    click("Edit map…");
    click("Pointy hexagons");
    click("Even");
    click("Done");
    ck_assert_int_eq(fr_grid_tiling(fr_document_grid(app_document(app))), FR_TILING_HEX_EVEN_R);
    ck_assert_shows("cost 2 in 2 steps");
    ck_assert_shows("Hexagons have no diagonals.");
    key('z', MOD_CTRL);
    key('z', MOD_CTRL);
    ck_assert_shows("cost 2.5 in 2 steps");
}
END_TEST

START_TEST(a_new_map_can_be_of_hexagons) {
    App *app = drive("dijkstra", NULL);
    click("New map…");
    click("Flat hexagons");
    click("Maze");
    click("Create");
    settle();
    ck_assert_int_eq(fr_grid_tiling(fr_document_grid(app_document(app))), FR_TILING_HEX_ODD_Q);
    ck_assert_shows("Reached the goal");
}
END_TEST

START_TEST(presenting_hides_the_controls_but_keeps_their_keys) {
    App *app = drive("dijkstra", field);
    const double algorithm = fr_document_setting(app_document(app), "dijkstra.algorithm", -1);
    key(KEY_F2, 0);
    ck_assert(!shows("Diagonals"));
    key('a', 0);
    ck_assert(fr_document_setting(app_document(app), "dijkstra.algorithm", -1) != algorithm);
    key(KEY_ESCAPE, 0);
    ck_assert_shows("Diagonals");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, presenting_hides_the_controls_but_keeps_their_keys);
    tcase_add_test(tests, barriers_and_links_are_narrated_and_only_hexagons_rule_out_jumping);
    tcase_add_test(tests, edit_map_changes_the_grid_and_undo_brings_the_diagonals_back);
    tcase_add_test(tests, a_new_map_can_be_of_hexagons);
    tcase_add_loop_test(tests, a_diagonal_is_told_as_its_length_times_the_cell, 0, 2);
    tcase_add_test(tests, a_heavy_weight_says_what_it_overpays);
    tcase_add_test(tests, the_walk_back_follows_edits_and_gives_the_timeline_back);
    tcase_add_test(tests, marking_on_push_goes_wrong_only_with_diagonals);
    tcase_add_test(tests, the_diagram_is_computed_for_any_cost);
    tcase_add_test(tests, the_demo_plays_to_a_path_and_rests);
    tcase_add_test(tests, a_painted_river_bends_the_path_in_the_same_frame);
    tcase_add_test(tests, a_fast_stroke_has_no_gaps_and_is_one_undo);
    tcase_add_test(tests, markers_move_by_modifier_drag_and_brush);
    tcase_add_test(tests, the_three_failures_are_told_apart);
    tcase_add_loop_test(tests, stepping_back_retraces_stepping_forward, 0, 2);
    tcase_add_test(tests, the_stale_preset_stops_at_the_first_improvement);
    tcase_add_test(tests, an_unfolding_step_is_not_called_final_before_it_is);
    tcase_add_test(tests, lines_narrate_the_code);
    tcase_add_test(tests, an_edit_keeps_the_step_or_the_end);
    tcase_add_test(tests, the_inspector_explains_a_cell_and_jumps_to_it);
    tcase_add_test(tests, algorithms_and_rules_change_the_answer);
    tcase_add_test(tests, the_keyboard_alone_can_paint_and_move_markers);
    tcase_add_test(tests, zoom_keeps_the_cell_under_the_pointer);
}
