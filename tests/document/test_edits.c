// History, terrains, unit types and units.
#include "formats/maps.h"
#include "fuzz/targets/targets.h"

enum { INFANTRY, TANK, HELI, ARTILLERY };

static fr_document *document;
static fr_error error;

// A tank stands on the forest at 1,0.
static void set_up(void) {
    const char map[] = ".f^#\n~...\n";
    document = fr_document_parse("m.txt", map, sizeof map - 1, NULL, NULL);
    ck_assert_int_eq(fr_document_add_unit(document, TANK, 0, (fr_point){1, 0}, NULL), 0);
    fr_document_forget_history(document);
}

static void tear_down(void) {
    fr_document_destroy(document);
}

static void assert_declined(bool accepted, const char *reason) {
    ck_assert(!accepted && !fr_document_can_undo(document) && !fr_document_unsaved(document));
    assert_mentions(error.text, reason);
}

static int terrain(const char *name) {
    return fr_document_find_terrain(document, name);
}

static fr_cost paid(int type, int x, int y) {
    return fr_grid_cost(fr_document_grid(document), fr_document_unit_types(document, NULL)[type].type.profile,
                        (fr_point){x, y});
}

START_TEST(undo_and_redo_follow_a_plain_model) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        uint8_t bytes[900];
        fill_randomly(bytes, sizeof bytes, seed);
        fuzz_edits(bytes, sizeof bytes);
    }
}
END_TEST

START_TEST(nonsense_is_declined_with_its_cause) {
    assert_declined(fr_document_add_unit(document, TANK, 0, (fr_point){4, 0}, &error) >= 0, "off the map");
    assert_declined(fr_document_add_unit(document, HELI, 0, (fr_point){3, 0}, &error) >= 0, "cannot stand on wall");
    assert_declined(fr_document_add_unit(document, HELI, 1, (fr_point){1, 0}, &error) >= 0, "another unit");
    assert_declined(fr_document_add_unit(document, 4, 0, (fr_point){0, 0}, &error) >= 0, "no unit type 4");
    assert_declined(fr_document_add_unit(document, TANK, 8, (fr_point){0, 0}, &error) >= 0, "no team 8");
    assert_declined(fr_document_move_unit(document, 0, (fr_point){2, 0}, &error), "cannot stand on mountain");
    assert_declined(fr_document_paint(document, (fr_point){1, 0}, terrain("wall"), &error), "the tank at (1, 0)");
    assert_declined(fr_document_set_unit_cost(document, TANK, "forest", FR_BLOCKED, &error), "cannot stand on forest");
    assert_declined(fr_document_set_unit_cost(document, TANK, "forest", 0, &error), "must be above 0");
    assert_declined(fr_document_resize(document, 8193, 1, 0, &error), "8192");
    assert_declined(fr_document_add_terrain(document, fr_standard_terrains(), &error) >= 0, "already a terrain");
    fr_unit_def type = fr_document_unit_types(document, NULL)[TANK];
    type.type.attack_min = 2;
    assert_declined(fr_document_set_unit_type(document, TANK, &type, &error), "is above the maximum");
    type.type.attack_min = 1;
    type.type.vision = -1;
    assert_declined(fr_document_set_unit_type(document, TANK, &type, &error), "cannot be negative");
}
END_TEST

START_TEST(a_group_is_one_step_and_can_be_cancelled) {
    fr_document_begin(document);
    const int mud = fr_document_use_terrain(document, &fr_standard_terrains()[FR_MUD], NULL);
    ck_assert(fr_document_paint_line(document, (fr_point){0, 1}, (fr_point){3, 1}, 1, mud, NULL));
    ck_assert(fr_document_resize(document, 2, 3, mud, NULL) &&
              fr_document_paint(document, (fr_point){0, 0}, mud, NULL));
    fr_document_end(document);
    ck_assert_str_eq(costs_of(document), "5 2/5 5/5 5");
    fr_document_begin(document);
    ck_assert(fr_document_remove_unit(document, 0, NULL));
    fr_document_cancel(document);
    ck_assert(fr_document_unit_at(document, (fr_point){1, 0}) == 0 && !fr_document_can_redo(document));
    ck_assert(fr_document_undo(document) && !fr_document_unsaved(document) && terrain("mud") < 0);
    ck_assert_str_eq(costs_of(document), "1 2 3 #/10 1 1 1");
    fr_document_mark_unsaved(document);
    ck_assert(fr_document_unsaved(document));
}
END_TEST

START_TEST(only_a_new_map_replaces_the_grid) {
    const fr_grid *grid = fr_document_grid(document);
    const fr_profile *profile = fr_document_unit_types(document, NULL)[TANK].type.profile;
    ck_assert(fr_document_set_unit_cost(document, TANK, "forest", FR_COST(2), NULL) && fr_document_undo(document));
    ck_assert(fr_document_grid_generation(document) == 0 && fr_document_grid(document) == grid);
    ck_assert(fr_document_unit_types(document, NULL)[TANK].type.profile == profile);
    ck_assert(fr_document_prepare(document, profile, UINT64_MAX) == FR_OK);
    ck_assert(fr_document_resize(document, 1, 1, 0, NULL) && fr_document_grid_generation(document) == 1);
    ck_assert_int_eq(fr_document_unit_at(document, (fr_point){1, 0}), -1);
    ck_assert(fr_document_undo(document) && fr_document_grid_generation(document) == 2);
}
END_TEST

START_TEST(cost_tables_follow_terrains) {
    ck_assert(paid(TANK, 1, 0) == FR_COST(3) && paid(TANK, 2, 0) == FR_BLOCKED && paid(TANK, 0, 1) == FR_COST(10));
    ck_assert(paid(HELI, 0, 1) == FR_COST(1) && paid(HELI, 3, 0) == FR_BLOCKED);
    const fr_terrain_def woods = fr_terrain_make("woods", FR_COST(9), false);
    ck_assert(fr_document_set_terrain(document, terrain("forest"), &woods, NULL) && paid(TANK, 1, 0) == FR_COST(3));
    ck_assert(fr_document_clear_unit_cost(document, TANK, "woods", NULL) && paid(TANK, 1, 0) == FR_COST(9));
    ck_assert(fr_document_set_unit_cost(document, HELI, "wall", FR_COST(2), NULL) && paid(HELI, 3, 0) == FR_COST(2));
}
END_TEST

START_TEST(the_presets_are_as_published) {
    const fr_unit_def *types = fr_document_unit_types(document, NULL);
    const int moves[2][4] = {{5, 7, 9, 5}, {3, 7, 6, 5}};
    const int vision[] = {6, 6, 8, 4};
    ck_assert(fr_document_use_preset(document, (fr_unit_preset)_i, NULL) &&
              fr_document_can_undo(document) == (_i == 1));
    for (int i = 0; i < 4; i++) {
        ck_assert(types[i].type.move == moves[_i][i] * FR_COST_ONE && types[i].type.vision == vision[i]);
    }
    const fr_unit_type artillery = types[ARTILLERY].type;
    ck_assert(artillery.attack_min == 1 + _i && artillery.attack_max == 3 && artillery.fires_in_place == (_i == 1));
    ck_assert(paid(ARTILLERY, 1, 0) == FR_COST(4) && paid(INFANTRY, 2, 0) == FR_COST(3));
}
END_TEST

START_TEST(fog_is_undone_with_the_move_that_made_it) {
    fr_document_begin(document);
    ck_assert(fr_document_move_unit(document, 0, (fr_point){3, 1}, NULL) &&
              fr_document_set_unit_moved(document, 0, true, NULL));
    ck_assert(fr_document_reveal(document, 0, &(fr_zone){3, 1, 8, 1, &(uint64_t){0xff}}, NULL));
    fr_document_end(document);
    const fr_zone fog = fr_document_fog(document, 0);
    ck_assert(fr_zone_count(&fog) == 1 && !fr_document_seen(document, 1, (fr_point){3, 1}));
    ck_assert(fr_document_set_turn(document, 1, NULL) && !fr_document_unit_moved(document, 0));
    ck_assert(fr_document_undo(document) && fr_document_unit_moved(document, 0));
    ck_assert(fr_document_undo(document) && !fr_document_seen(document, 0, (fr_point){3, 1}));
}
END_TEST

START_TEST(settings_are_not_edits) {
    ck_assert(fr_document_set_setting(document, "move", 4, NULL) && fr_document_set_setting(document, "move", 5, NULL));
    ck_assert(fr_document_set_scene(document, "range", NULL) && !fr_document_unsaved(document));
    ck_assert(fr_document_setting(document, "move", 0) == 5 && fr_document_setting(document, "other", 7) == 7);
}
END_TEST

START_TEST(an_edited_setting_is_undone_and_leaves_the_others_alone) {
    ck_assert(fr_document_edit_setting(document, "goals", 0, NULL) && !fr_document_unsaved(document));
    fr_document_begin(document);
    ck_assert(fr_document_edit_setting(document, "goals", 1, NULL));
    ck_assert(fr_document_set_setting(document, "move", 4, NULL));
    ck_assert(fr_document_edit_setting(document, "goals", 2, NULL));
    fr_document_end(document);
    ck_assert(fr_document_unsaved(document) && fr_document_undo(document) && !fr_document_unsaved(document));
    ck_assert(fr_document_setting(document, "goals", 0) == 0 && fr_document_setting(document, "move", 0) == 4);
    ck_assert(fr_document_redo(document) && fr_document_setting(document, "goals", 0) == 2);
}
END_TEST

START_TEST(each_kind_of_edit_is_its_own_difference) {
    fr_document *before = fr_document_clone(document, NULL);
#define ASSERT_DIFFERS(edit, difference)                                                                 \
    ck_assert((edit) && fr_document_differences(document, before) == (difference) &&                     \
              fr_document_differences(before, document) == (difference) && fr_document_undo(document) && \
              fr_document_differences(document, before) == 0)
    const fr_point corner = {3, 1};
    ASSERT_DIFFERS(fr_document_paint(document, corner, terrain("wall"), NULL), FR_DIFFERENT_CELLS);
    ASSERT_DIFFERS(fr_document_resize(document, 4, 3, 0, NULL), FR_DIFFERENT_CELLS);
    ASSERT_DIFFERS(fr_document_add_terrain(document, &fr_standard_terrains()[FR_MUD], NULL) >= 0,
                   FR_DIFFERENT_TERRAINS);
    ASSERT_DIFFERS(fr_document_set_marker(document, FR_GOAL, (fr_point){0, 0}, NULL), FR_DIFFERENT_MARKERS);
    ASSERT_DIFFERS(fr_document_set_rules(document, (fr_rules){.diagonal = FR_DIAGONAL_1}, NULL), FR_DIFFERENT_RULES);
    ASSERT_DIFFERS(fr_document_set_zone_of_control(document, true, NULL), FR_DIFFERENT_RULES);
    ASSERT_DIFFERS(fr_document_set_unit_cost(document, HELI, "*", FR_COST(2), NULL), FR_DIFFERENT_UNIT_TYPES);
    ASSERT_DIFFERS(fr_document_move_unit(document, 0, corner, NULL), FR_DIFFERENT_UNITS);
    ASSERT_DIFFERS(fr_document_set_turn(document, 1, NULL), FR_DIFFERENT_TURN);
    ASSERT_DIFFERS(fr_document_reveal(document, 1, &(fr_zone){0, 0, 1, 1, &(uint64_t){1}}, NULL), FR_DIFFERENT_FOG);
    ck_assert(fr_document_set_setting(document, "move", 4, NULL) && fr_document_set_setting(before, "other", 4, NULL));
    ck_assert_uint_eq(fr_document_differences(document, before), FR_DIFFERENT_SETTINGS);
    fr_document_destroy(before);
}
END_TEST

START_TEST(costs_read_and_print_exactly) {
    static const char *const same[] = {"0", "0.01", "0.1", "7", "10", "999.99", "-2.5", "1000000000", "blocked"};
    static const char *const wrong[] = {"", ".", "1.005", "1,5", "1e", "1e99", "nan", "2 ", "0x10", "0.001"};
    fr_cost cost;
    for (int i = 0; i < COUNT(same); i++) {
        ck_assert(fr_cost_parse(same[i], &cost));
        const fr_cost_text printed = fr_cost_format(cost);
        ck_assert_str_eq(printed.text, same[i]);
    }
    for (int i = 0; i < COUNT(wrong); i++) {
        ck_assert_msg(!fr_cost_parse(wrong[i], &cost), "%s", wrong[i]);
    }
    ck_assert(fr_cost_parse("+.5e1", &cost) && cost == FR_COST(5));
    ck_assert(strcmp(fr_cost_format(141421400).text, "1.414214") == 0);
    ck_assert(strcmp(fr_cost_format(INT64_MIN).text, "-92233720368.547758") == 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, undo_and_redo_follow_a_plain_model);
    tcase_add_test(tests, nonsense_is_declined_with_its_cause);
    tcase_add_test(tests, a_group_is_one_step_and_can_be_cancelled);
    tcase_add_test(tests, only_a_new_map_replaces_the_grid);
    tcase_add_test(tests, cost_tables_follow_terrains);
    tcase_add_loop_test(tests, the_presets_are_as_published, 0, 2);
    tcase_add_test(tests, fog_is_undone_with_the_move_that_made_it);
    tcase_add_test(tests, settings_are_not_edits);
    tcase_add_test(tests, an_edited_setting_is_undone_and_leaves_the_others_alone);
    tcase_add_test(tests, each_kind_of_edit_is_its_own_difference);
    tcase_add_test(tests, costs_read_and_print_exactly);
}
