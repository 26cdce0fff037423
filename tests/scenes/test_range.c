// The range scene, and the handling of units that all four tactics scenes share.
#include "driver/driver.h"
#include "views/words.h"

static const char *const lane = "S.f^.....\n"
                                "..#......\n";

static const char *const pair =
    "{\"frontier\": 1, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
    "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
    "\"rows\": [\"......\", \"...#..\"], \"units\": ["
    "{\"type\": \"infantry\", \"team\": \"a\", \"at\": [0, 0]},"
    "{\"type\": \"tank\", \"team\": \"a\", \"at\": [2, 0]}]}";

static const char *const scenes[] = {"range", "influence", "fov", "battle"};

START_TEST(the_slider_updates_while_dragged_and_takes_keys_and_the_wheel) {
    drive("range", lane);
    ck_assert_shows("A budget of 6 reaches 6 cells");
    const Rect track = widget_rect("Move points");
    press_at((Vec){track.x + 1, rect_centre(track).y}, BUTTON_LEFT, 0);
    ck_assert_shows("A budget of 0 reaches 1 cell.");
    move_to((Vec){track.x + track.w, track.y});
    ck_assert_shows("A budget of 20 reaches 17 cells");
    release_at((Vec){track.x, track.y}, BUTTON_LEFT);
    key(KEY_RIGHT, 0);
    ck_assert_shows("reaches 3 cells");
    wheel_at(rect_centre(track), 1);
    ck_assert_shows("A budget of 2 reaches 4 cells");
}
END_TEST

START_TEST(the_chart_counts_an_open_diamond) {
    enum { SIDE = 41 };
    char open[SIDE * (SIDE + 1) + 1] = "";
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        open[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    }
    open[SIDE / 2 * (SIDE + 2)] = 'S';
    drive("range", open);
    click("More");
    click("Chart of the zone's size");
    slide("Move points", 0.5F);
    ck_assert_shows("reaches 221 cells");
    click("221"); // fails unless a label is just this number, as only the bar's is
}
END_TEST

START_TEST(hovering_says_why) {
    drive("range", lane);
    hover_cell(3, 0);
    ck_assert_shows("(3, 0) costs 6 of 6 move points");
    ck_assert(shows("1 × ground") && shows("1 × forest") && shows("1 × mountain") && shows("6 − 6 = 0"));
    hover_cell(5, 0);
    ck_assert_shows("would cost 8, which is 2 more");
    hover_cell(2, 1);
    ck_assert_shows("cannot enter");
    click("Wall");
    click_cell(3, 0, 0);
    hover_cell(5, 0);
    ck_assert_shows("is cut off");
    drive("range", pair);
    hover_cell(2, 0);
    ck_assert_shows("holds an ally");
}
END_TEST

START_TEST(a_type_brings_its_costs_and_diagonals_apply) {
    App *app = drive("range", lane);
    click("Heli");
    ck_assert_shows("A budget of 9 reaches 17 cells");
    ck_assert(!fr_document_unsaved(app_document(app)));
    click("1.5");
    hover_cell(1, 1);
    ck_assert_shows("costs 1.5 of 9");
}
END_TEST

START_TEST(it_steps_forward_and_back) {
    App *app = drive(scenes[_i], NULL);
    key(KEY_HOME, 0);
    uint64_t pictures[6];
    for (int step = 0; step < COUNT_OF(pictures); step++) {
        settle();
        pictures[step] = picture_hash();
        ck_assert(step == 0 || pictures[step] != pictures[step - 1]);
        key(KEY_RIGHT, 0);
    }
    for (int step = COUNT_OF(pictures) - 1; step >= 0; step--) {
        key(KEY_LEFT, 0);
        settle();
        ck_assert_uint_eq(app_timeline(app)->step, (uint64_t)step);
        ck_assert_uint_eq(picture_hash(), pictures[step]);
    }
}
END_TEST

START_TEST(a_cell_jumps_to_its_step_and_a_line_names_the_limit) {
    App *app = drive("range", lane);
    hover_cell(3, 0);
    key('j', 0);
    ck_assert_uint_eq(app_timeline(app)->step, 6);
    click("Line");
    for (int lines = 0; lines < 12 && !shows("over the limit of"); lines++) {
        key(KEY_LEFT, 0);
        settle();
    }
    ck_assert_shows("over the limit of");
}
END_TEST

START_TEST(units_are_dragged_added_and_removed) {
    App *app = drive(scenes[_i], pair);
    drag_cells((fr_point){2, 0}, (fr_point){5, 1}, BUTTON_LEFT);
    ck_assert(stands_at(1, 5, 1));
    click_cell(4, 0, MOD_SHIFT);
    ck_assert(stands_at(1, 4, 0));
    click("Red");
    click_cell(1, 1, 0);
    int count = 0;
    ck_assert(fr_document_units(app_document(app), &count)[2].team == 1 && count == 3);
    drag_cells((fr_point){0, 0}, (fr_point){0, 0}, BUTTON_RIGHT);
    ck_assert(stands_at(0, 4, 0));
    click(_i == 0 ? "Forest 2" : "Forest");
    click_cell(3, 0, 0);
    ck_assert_str_eq(terrain_at(3, 0), "forest");
    for (int edits = 0; edits < 5; edits++) {
        ck_assert(fr_document_unsaved(app_document(app)));
        key('z', MOD_CTRL);
    }
    ck_assert(!fr_document_unsaved(app_document(app)));
}
END_TEST

static void expect_declined(const App *app, const char *reason) {
    ck_assert_shows(reason);
    ck_assert(stands_at(0, 0, 0) && stands_at(1, 2, 0));
    ck_assert(!fr_document_can_undo(app_document(app)) && !fr_document_can_redo(app_document(app)));
}

START_TEST(nonsense_is_declined_with_its_reason) {
    App *app = drive(scenes[_i], pair);
    click_cell(3, 1, MOD_SHIFT);
    expect_declined(app, "cannot stand on wall");
    press_at(cell_centre(0, 0), BUTTON_LEFT, 0);
    move_to(cell_centre(1, 0));
    ck_assert(stands_at(0, 1, 0));
    release_at(cell_centre(2, 0), BUTTON_LEFT);
    expect_declined(app, "unit already stands");
    drag_cells((fr_point){0, 0}, (fr_point){0, -1}, BUTTON_LEFT);
    expect_declined(app, "off the");
    click("Wall");
    click_cell(2, 0, 0);
    ck_assert_str_eq(terrain_at(2, 0), "ground");
    click("Blue");
    click_cell(3, 1, 0);
    expect_declined(app, "cannot stand on wall");
}
END_TEST

START_TEST(the_stand_in_becomes_a_unit_when_moved) {
    drive("range", lane);
    drag_cells((fr_point){0, 0}, (fr_point){8, 1}, BUTTON_LEFT);
    ck_assert(stands_at(0, 8, 1));
    key('z', MOD_CTRL);
    hover_cell(1, 0);
    ck_assert_shows("costs 1 of 6");
}
END_TEST

START_TEST(an_added_enemy_blocks_the_unit_on_show) {
    drive("range", lane);
    click("Red");
    click_cell(2, 0, 0);
    ck_assert_shows("can hit the red infantry this turn, from 1 green cell.");
    hover_cell(3, 0);
    ck_assert_shows("is cut off");
}
END_TEST

START_TEST(keys_push_the_slider_past_its_end_and_a_drag_keeps_its_scale) {
    drive("range", lane);
    slide("Move points", 1);
    for (int i = 0; i < 19; i++) {
        key(KEY_RIGHT, 0);
    }
    ck_assert_shows("A budget of 39 ");
    slide("Move points", 0.75F);
    ck_assert_shows("A budget of 30 ");
}
END_TEST

START_TEST(each_refusal_is_found_in_turn_and_shown_as_a_sum) {
    drive("range", "S.f^^\n#####\n");
    key('n', 0);
    ck_assert_shows("(4, 0) would cost 6 + 3 = 9, over the limit of 6.");
    key('n', 0);
    ck_assert(shows("No later step goes over") && shows("reaches 4 cells"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_slider_updates_while_dragged_and_takes_keys_and_the_wheel);
    tcase_add_test(tests, the_chart_counts_an_open_diamond);
    tcase_add_test(tests, hovering_says_why);
    tcase_add_test(tests, a_type_brings_its_costs_and_diagonals_apply);
    tcase_add_loop_test(tests, it_steps_forward_and_back, 0, COUNT_OF(scenes));
    tcase_add_test(tests, a_cell_jumps_to_its_step_and_a_line_names_the_limit);
    tcase_add_loop_test(tests, units_are_dragged_added_and_removed, 0, COUNT_OF(scenes));
    tcase_add_loop_test(tests, nonsense_is_declined_with_its_reason, 0, COUNT_OF(scenes));
    tcase_add_test(tests, an_added_enemy_blocks_the_unit_on_show);
    tcase_add_test(tests, keys_push_the_slider_past_its_end_and_a_drag_keeps_its_scale);
    tcase_add_test(tests, the_stand_in_becomes_a_unit_when_moved);
    tcase_add_test(tests, each_refusal_is_found_in_turn_and_shown_as_a_sum);
}
