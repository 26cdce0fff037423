// The fields scene's timeline: a field made step by step, and repaired after edits.
#include "scenes/fields_scene.h"
#include "scenes/race/countryside.h"

START_TEST(the_timeline_makes_the_field_step_by_step_and_follows_edits) {
    const Fields *fields = open_map("S.,.\n", "Chase");
    key(KEY_HOME, 0);
    ck_assert_shows("1 source is queued with the value 0.");
    step_on(3);
    ck_assert_shows(
        "Popped (2, 0). Its value, 2, is the lowest in the queue, so it is final. (3, 0) gets the value 7.");
    ck_assert_uint_eq(fields->flocks[0].count, 0);
    drag_cells((fr_point){2, 0}, (fr_point){2, 0}, BUTTON_RIGHT);
    ck_assert_shows("(3, 0) gets the value 3.");
    step_on(1);
    ck_assert_shows("The repair touched 1 cell, against 4 for a new search.");
    ck_assert_uint_eq(fields->flocks[0].count, 5);
    key(KEY_LEFT, 0);
    settle();
    ck_assert_shows("Popped (2, 0).");
}
END_TEST

static void check_field_is_current(const Fields *fields) {
    const fr_grid *grid = fr_document_grid(app_document(app));
    const FieldJob *field = &fields->jobs[0];
    fr_search *whole = NULL;
    ck_assert_int_eq(fr_search_create(grid, &whole), FR_OK);
    ck_assert_int_eq(fr_field_compute(whole, &fields->query), FR_OK);
    int wrong = 0;
    fr_cost highest = 0;
    for (int i = 0; i < fr_grid_width(grid) * fr_grid_height(grid); i++) {
        const fr_point cell = {i % fr_grid_width(grid), i / fr_grid_width(grid)};
        const fr_cost value = fr_field_value(whole, cell);
        wrong += value != fr_field_value(field_shown(field), cell);
        highest = value != FR_BLOCKED && value > highest ? value : highest;
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_eq(field->highest, highest);
    ck_assert_uint_eq(field->reached, fr_search_counts(whole).expanded);
    fr_search_destroy(whole);
}

START_TEST(a_stroke_marks_all_that_it_repaired_until_the_next) {
    const Fields *fields = open_map("S.....\n.#####\n......\n", "Heat");
    ck_assert(!shows("Repaired"));
    click("Wall");
    press_at(cell_centre(4, 0), BUTTON_LEFT, 0);
    ck_assert_shows("The repair touched 2 cells, against 11 for a new search.");
    hover_cell(4, 2);
    release_at(cell_centre(4, 2), BUTTON_LEFT);
    ck_assert_shows("The repair touched 4 cells, against 9 for a new search.");
    ck_assert(shows("Repaired") && is_touched(fields_touched(fields, 0), (fr_point){5, 0}));
    check_field_is_current(fields);
    click_cell(3, 2, 0);
    ck_assert_shows("The repair touched 1 cell,");
    key('z', MOD_CTRL);
    check_field_is_current(fields);
    click("More");
    click("Hide");
    ck_assert(!shows("Repaired"));
    click("Mark");
    click_cell(1, 0, MOD_SHIFT);
    ck_assert(!shows("Repaired") && shows("One search gave a value to 9 cells."));
}
END_TEST

// The wall sends three cells the long way round.
START_TEST(a_repair_is_replayed_from_the_old_values_in_both_directions) {
    const Fields *fields = open_map("S....\n.###.\n.....\n", "Heat");
    click("More");
    click("Replay");
    ck_assert_uint_eq(app_timeline(app)->last, 12);
    click("Wall");
    click_cell(2, 0, 0);
    ck_assert_uint_eq(app_timeline(app)->last, 3);
    key(KEY_HOME, 0);
    ck_assert_shows("these are still the old values");
    ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 0), (fr_point){3, 0}), FR_COST(3));
    step_on(1);
    ck_assert_shows("4 values relied on the old map, and are cleared. Popped (4, 1). Its value, 7,");
    ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 0), (fr_point){3, 0}), FR_BLOCKED);
    step_on(1);
    ck_assert_shows("(3, 0) gets the value 9.");
    key(KEY_LEFT, 0);
    settle();
    ck_assert_shows("Popped (4, 1).");
    key(KEY_HOME, 0);
    click("Line");
    step_on(2);
    ck_assert_shows("No step leads to the value 3 at (3, 0) any more, so it is cleared.");
    ck_assert_int_eq(fields_code_line(fields), 0);
    key(KEY_LEFT, 0);
    settle();
    ck_assert_shows("No step leads to the value 2 at (2, 0)");
    ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 0), (fr_point){3, 0}), FR_COST(3));
    ck_assert(is_touched(fields_touched(fields, 0), (fr_point){2, 0}) &&
              !is_touched(fields_touched(fields, 0), (fr_point){4, 1}));
    key(KEY_END, 0);
    ck_assert_shows("The repair touched 4 cells,");
}
END_TEST

START_TEST(a_large_field_keeps_up_with_the_brush) {
    app = drive("fields", NULL);
    app_adopt(app, countryside_create(300, &(fr_error){0}));
    const Fields *fields = app_scene_state(app);
    frame();
    click(_i == 0 ? "Heat" : "Danger");
    settle();
    click("Wall");
    const uint64_t swaps = fields->jobs[0].swaps;
    press_at(cell_centre(292, 20), BUTTON_LEFT, 0);
    for (int y = 22; y < 280; y += 2) {
        hover_cell(292, y);
    }
    ck_assert_uint_gt(fields->jobs[0].swaps, swaps + 1);
    release_at(cell_centre(292, 280), BUTTON_LEFT);
    settle();
    check_field_is_current(fields);
    click("More");
    click("Replay");
    settle();
    key(KEY_LEFT, 0);
    settle();
    ck_assert(fields_is_building(fields, 0) && app_timeline(app)->last < fields->jobs[0].reached);
    ck_assert_uint_eq(fr_search_counts(fields->replay.shown).expanded, app_timeline(app)->last - 1);
}
END_TEST

START_TEST(the_flee_field_is_replayed_from_its_starting_values_to_the_finished_ones) {
    const Fields *fields = open_preset("flee");
    key(KEY_HOME, 0);
    const fr_point den = fields->markers.goal;
    ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 1), den), FR_COST(-4.8));
    step_on((int)app_timeline(app)->last - 1);
    ck_assert(fields_is_building(fields, 1) && !fields_is_building(fields, 0));
    FOR_VISIBLE_CELLS(app_stage(app)->map, cell) {
        ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 1), cell),
                         fr_field_value(field_shown(&fields->jobs[1]), cell));
    }
    click_cell(0, 9, MOD_SHIFT);
    key(KEY_HOME, 0);
    ck_assert_int_eq(fr_field_value(fields_on_screen(fields, 1), (fr_point){0, 8}), FR_COST(-1.2));
}
END_TEST

START_TEST(each_line_of_the_code_lights_in_turn) {
    const Fields *fields = open_map("S.\n", "Heat");
    key(KEY_HOME, 0);
    click("Line");
    static const int lines[] = {0, 2, 4, 6, 8, 9};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        ck_assert_int_eq(fields_code_line(fields), lines[i]);
        step_on(1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_timeline_makes_the_field_step_by_step_and_follows_edits);
    tcase_add_test(tests, a_stroke_marks_all_that_it_repaired_until_the_next);
    tcase_add_test(tests, a_repair_is_replayed_from_the_old_values_in_both_directions);
    tcase_add_loop_test(tests, a_large_field_keeps_up_with_the_brush, 0, 2);
    tcase_add_test(tests, the_flee_field_is_replayed_from_its_starting_values_to_the_finished_ones);
    tcase_add_test(tests, each_line_of_the_code_lights_in_turn);
}
