// The dijkstra scene's goals, distance, limit, cells to avoid and shapes, as a user drives them.
#include "driver/driver.h"
#include "frontier/edit.h"
#include "frontier/search.h"
#include "scenes/lessons/facts.h"

#include <stdio.h>

static const char *const field = "........\n"
                                 "S......G\n"
                                 "........\n";

static App *open_tab(const char *map, const char *tab) {
    App *app = drive("dijkstra", map);
    click("More");
    click(tab);
    return app;
}

static void set(App *app, const char *name, double value) {
    ck_assert(fr_document_set_setting(app_document(app), name, value, NULL));
    frame();
}

// Whether the words come up on the way through every line of the run.
static bool narrates(App *app, const char *words) {
    bool found = false;
    click("Line");
    key(KEY_HOME, 0);
    for (int i = 0; i < 600 && !found && !app_timeline(app)->at_end; i++) {
        key(KEY_RIGHT, 0);
        settle();
        found = shows(words);
    }
    return found;
}

START_TEST(goals_are_added_dragged_and_taken_away) {
    App *app = open_tab(field, "Goals");
    click("Add");
    click_cell(4, 0, 0);
    ck_assert_shows("Reached the goal at (4, 0): cost 5");
    ck_assert_shows("if cell in goals");
    click_cell(4, 0, 0);
    ck_assert_shows("Reached the goal: cost 7");
    click_cell(4, 0, 0);
    click_cell(5, 2, 0);
    click("Wall");
    drag_cells((fr_point){4, 0}, (fr_point){2, 0}, BUTTON_LEFT);
    ck_assert_shows("at (2, 0): cost 3");
    drag_cells((fr_point){2, 0}, (fr_point){2, 0}, BUTTON_RIGHT);
    ck_assert_shows("at (5, 2): cost 6");
    click("Clear");
    ck_assert_shows("Reached the goal: cost 7");
    key('z', MOD_CTRL);
    ck_assert_shows("at (5, 2): cost 6");
    key('z', MOD_CTRL);
    ck_assert_shows("at (2, 0): cost 3");
    key('z', MOD_CTRL);
    ck_assert_shows("at (4, 0): cost 5");
    ck_assert(fr_document_unsaved(app_document(app)));
}
END_TEST

START_TEST(a_stroke_of_avoided_cells_is_one_edit_and_a_click_on_one_is_none) {
    App *app = open_tab(field, "Limits");
    click("Add");
    drag_cells((fr_point){3, 0}, (fr_point){3, 2}, BUTTON_LEFT);
    click("Wall");
    click_cell(3, 0, 0);
    key('z', MOD_CTRL);
    ck_assert_shows("cost 7 in 7 steps");
    ck_assert(!fr_document_unsaved(app_document(app)));
    key('y', MOD_CTRL);
    ck_assert_shows("is cut off");
}
END_TEST

START_TEST(quitting_asks_about_cells_placed_on_a_demo_until_they_are_cleared) {
    App *app = open_tab(NULL, _i ? "Limits" : "Goals");
    click("Add");
    click_cell(0, 0, 0);
    app_request_quit(app);
    frame();
    ck_assert(!app_has_quit(app));
    click("Cancel");
    click("Clear");
    app_request_quit(app);
    ck_assert(app_has_quit(app));
}
END_TEST

START_TEST(the_two_distances_never_cross) {
    open_tab(field, "Goals");
    slide("No nearer than", 0.5F);
    ck_assert_shows("Stopped in range at (1, 1): cost 1");
    slide("No nearer than", 1);
    ck_assert_shows("every cell that it could end on is blocked");
    slide("Stop within", 0.08F);
    ck_assert_shows("Stopped in range at (6, 1)");
}
END_TEST

START_TEST(avoided_cells_are_painted_and_told_of) {
    App *app = open_tab(field, "Limits");
    click("Add");
    drag_cells((fr_point){3, 0}, (fr_point){3, 2}, BUTTON_LEFT);
    ck_assert_shows("is cut off");
    click_cell(3, 0, 0);
    ck_assert_shows("cost 9 in 9 steps");
    hover_cell(3, 1);
    ck_assert_shows("it is avoided");
    ck_assert(narrates(app, "(3, 1) is avoided"));
}
END_TEST

START_TEST(a_limit_is_too_far_until_it_is_lifted) {
    App *app = open_tab(field, "Limits");
    slide("Cost limit", 0.26F);
    ck_assert_shows("Too far: no path costs 6 or less");
    ck_assert_shows("new <= limit");
    ck_assert(narrates(app, "would cost 7, which is past the limit"));
    key(KEY_END, 0);
    slide("Cost limit", 1);
    settle();
    ck_assert_shows("cost 7 in 7 steps");
}
END_TEST

START_TEST(bfs_takes_a_limit_only_on_even_ground) {
    App *app = drive("dijkstra", field);
    click("BFS");
    set(app, "dijkstra.limit", 2);
    ck_assert(narrates(app, "would go past the limit"));
    click_cell(5, 0, 0);
    ck_assert_shows("BFS counts steps");
}
END_TEST

START_TEST(every_algorithm_obeys_the_options) {
    App *app = drive("dijkstra", field);
    set(app, "dijkstra.algorithm", _i);
    set(app, "dijkstra.avoid", 1);
    set(app, "dijkstra.avoid.1", 10003);
    set(app, "dijkstra.within_max", 1);
    ck_assert_shows("cost 8 in 8 steps");
    set(app, "dijkstra.limit", 7);
    ck_assert_shows("Too far");
}
END_TEST

// Greed comes to the gap through the water, and then has too little left.
START_TEST(a_weighted_search_says_when_it_starts_again) {
    App *app = drive("dijkstra", "...###\n"
                                 "S,...G\n");
    click("A*");
    set(app, "dijkstra.weight", 10);
    set(app, "dijkstra.limit", 7);
    ck_assert_shows("cost 7 in 7 steps");
    ck_assert(narrates(app, "starts again as plain A*"));
}
END_TEST

START_TEST(shapes_are_shown_and_hexagons_are_not_smoothed) {
    open_tab("S....\n"
             ".....\n"
             "....G\n",
             "Shape");
    click("Show the straightest path");
    click("Show the smoothed path");
    ck_assert_shows("with 1 bend.");
    ck_assert_shows("1 straight leg.");
    set_tiling(FR_TILING_HEX_ODD_R);
    frame();
    ck_assert_shows("Paths on hexagons are not smoothed.");
    ck_assert_shows("with 1 bend.");
    ck_assert(!shows("straight leg"));
}
END_TEST

static bool has_solid_line(App *app, Vec from, Vec to) {
    const DrawList *list = &app_ui(app)->list;
    bool found = false;
    for (const Shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        found |= shape->kind == SHAPE_LINE && shape->line.from.x == from.x && shape->line.to.x == to.x;
    }
    return found;
}

START_TEST(a_smoothed_path_does_not_draw_a_link_as_a_walk) {
    App *app = open_tab("S..#...\n"
                        "...#..G\n",
                        "Shape");
    set_link((fr_link){{2, 1}, {4, 0}, FR_COST_ONE, false});
    click("Show the smoothed path");
    ck_assert(has_solid_line(app, cell_centre(0, 0), cell_centre(2, 1)));
    ck_assert(!has_solid_line(app, cell_centre(2, 1), cell_centre(4, 0)));
}
END_TEST

// The library's answer is a path of no steps from there.
START_TEST(the_cells_shown_as_ends_are_those_that_the_library_ends_on) {
    App *app = drive("dijkstra", "S........\n"
                                 "...#.....\n"
                                 "....G....\n"
                                 ".........\n"
                                 ".........\n");
    if (_i < 3) {
        ck_assert(fr_document_set_rules(app_document(app), (fr_rules){.reach = (fr_reach)_i}, NULL));
    } else {
        set_tiling((fr_tiling)(_i - 2));
    }
    set(app, "dijkstra.goals", 1);
    set(app, "dijkstra.goals.1", 40008);
    set(app, "dijkstra.within_min", 2);
    set(app, "dijkstra.within_max", 3);
    const ShownScene shown = {scene_at(scene_find("dijkstra")), app_scene_state(app), app_stage(app)};
    fr_search *search;
    ck_assert_int_eq(fr_search_create(app_stage(app)->grid, &search), FR_OK);
    for (int i = 0; i < 9 * 5; i++) {
        const fr_query query = {.start = {i % 9, i / 9},
                                .goals = (const fr_point[]){{4, 2}, {8, 4}},
                                .goal_count = 2,
                                .within_min = 2,
                                .within_max = 3};
        fr_path path;
        char term[32];
        ck_assert_int_eq(fr_find_path(search, &query, &path), FR_OK);
        snprintf(term, sizeof term, "may_end@%d,%d", i % 9, i / 9);
        ck_assert_msg((fact_value(shown, term) == 1) == (path.length == 1), "%s", term);
    }
    fr_search_destroy(search);
}
END_TEST

START_TEST(any_numbers_in_a_files_settings_are_safe) {
    static const double values[] = {-1e300, -1, 0.004, 9999, 1e8, 1e300};
    static const char *const names[] = {"dijkstra.goals",   "dijkstra.goals.1",    "dijkstra.avoid",
                                        "dijkstra.avoid.1", "dijkstra.within_min", "dijkstra.within_max",
                                        "dijkstra.limit"};
    App *app = open_tab(field, "Limits");
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(values); i++) {
        set(app, names[i % COUNT_OF(names)], values[i % COUNT_OF(values)]);
        ck_assert(!shows("cannot run"));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_algorithm_obeys_the_options, 0, 4);
    tcase_add_test(tests, goals_are_added_dragged_and_taken_away);
    tcase_add_test(tests, a_stroke_of_avoided_cells_is_one_edit_and_a_click_on_one_is_none);
    tcase_add_loop_test(tests, quitting_asks_about_cells_placed_on_a_demo_until_they_are_cleared, 0, 2);
    tcase_add_test(tests, the_two_distances_never_cross);
    tcase_add_test(tests, avoided_cells_are_painted_and_told_of);
    tcase_add_test(tests, a_limit_is_too_far_until_it_is_lifted);
    tcase_add_test(tests, bfs_takes_a_limit_only_on_even_ground);
    tcase_add_test(tests, a_weighted_search_says_when_it_starts_again);
    tcase_add_test(tests, shapes_are_shown_and_hexagons_are_not_smoothed);
    tcase_add_loop_test(tests, the_cells_shown_as_ends_are_those_that_the_library_ends_on, 0, 7);
    tcase_add_test(tests, a_smoothed_path_does_not_draw_a_link_as_a_walk);
    tcase_add_test(tests, any_numbers_in_a_files_settings_are_safe);
}
