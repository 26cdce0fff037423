// The battle scene, as a user drives it.
#include "driver/driver.h"
#include "scenes/battle/battle.h"
#include "views/words.h"

#include <stdio.h>

#define UNIT(type, team, x, y) "{\"type\": \"" type "\", \"team\": \"" team "\", \"at\": [" #x ", " #y "]}"

enum { WIDTH = 14, HEIGHT = 3 };

static App *open_with(const char *scene, const char *units) {
    char map[1024];
    snprintf(map, sizeof map,
             "{\"frontier\": 1, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
             "{\"name\": \"forest\", \"symbol\": \"f\", \"cost\": 2},"
             "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
             "\"rows\": [\"..............\", \"..##..........\", \".f............\"], \"units\": [%s]}",
             units);
    return drive(scene, map);
}

static App *fight(const char *units) {
    App *app = open_with("battle", units);
    click("Unit types");
    return app;
}

static const fr_unit_type *tank_of(const App *app) {
    const fr_document *document = app_document(app);
    return &fr_document_unit_types(document, NULL)[fr_document_find_unit_type(document, "tank")].type;
}

static void enter(const char *field, const char *text) {
    click(field);
    type_text(text);
    key(KEY_ENTER, 0);
    key(KEY_ESCAPE, 0);
}

START_TEST(a_turn_is_select_preview_move_and_end) {
    App *app = fight(UNIT("infantry", "a", 0, 2) "," UNIT("tank", "a", 0, 0) "," UNIT("infantry", "b", 8, 0));
    click_cell(0, 0, 0);
    hover_cell(7, 0);
    ck_assert_shows("(7, 0) costs 7 of 7 move points. From there it can hit the red infantry.");
    ck_assert(shows("7 × ground") && shows("Threatened by"));
    click_cell(7, 1, 0);
    ck_assert(shows("1 more than the unit has") && !fr_document_unsaved(app_document(app)));
    click_cell(7, 0, 0);
    ck_assert(stands_at(1, 7, 0));
    click_cell(6, 0, 0);
    ck_assert(shows("has moved this turn") && stands_at(1, 7, 0));
    click_cell(8, 0, 0);
    click_cell(9, 0, 0);
    ck_assert(shows("It is blue's turn") && stands_at(2, 8, 0));
    click("End turn");
    ck_assert_shows("Turn 2: red to move");
    click_cell(9, 0, 0);
    ck_assert(stands_at(2, 9, 0));
    for (int i = 0; i < 3; i++) {
        key('z', MOD_CTRL);
    }
    ck_assert(shows("Turn 1") && !fr_document_unsaved(app_document(app)));
}
END_TEST

START_TEST(a_turn_can_be_played_from_the_keyboard) {
    fight(UNIT("infantry", "a", 0, 2) "," UNIT("tank", "a", 5, 1));
    key('u', 0);
    hover_cell(6, 1);
    key('m', 0);
    key(KEY_RIGHT, 0);
    key(KEY_ENTER, 0);
    key('e', 0);
    ck_assert(stands_at(1, 7, 1) && shows("Turn 2"));
}
END_TEST

START_TEST(a_changed_rule_marks_what_is_gained_and_lost) {
    App *app = fight(UNIT("tank", "a", 0, 0));
    const Rect track = rect_inset(widget_rect("Move points"), 7, 0);
    press_at((Vec){track.x + track.w * 8 / 16, rect_centre(track).y}, BUTTON_LEFT, 0);
    ck_assert_shows("gained 3 cells and lost 0");
    move_to((Vec){track.x + track.w * 9 / 16, track.y});
    ck_assert_shows("gained 6 cells and lost 0");
    release_at(app_ui(app)->mouse, BUTTON_LEFT);
    key('z', MOD_CTRL);
    ck_assert(!shows("gained") && tank_of(app)->move == FR_COST(7));
    click("Costs");
    enter("tank on forest", "x");
    ck_assert_shows("move zone gained 0 cells and lost 2");
    click("Unit types");
    slide("Attack to", 2.0F / 8);
    ck_assert_shows("attack zone gained");
    key('g', 0);
    ck_assert(!shows("gained"));
    slide("Attack to", 3.0F / 8);
    ck_assert_shows("attack zone gained");
    click_cell(0, 1, MOD_SHIFT);
    ck_assert(!shows("gained"));
}
END_TEST

START_TEST(bad_rules_are_declined_with_their_reason) {
    App *app = fight(UNIT("tank", "a", 1, 2));
    slide("Attack from", 1);
    ck_assert_shows("minimum");
    click("Costs");
    enter("tank on forest", "0");
    ck_assert_shows("0.01 to 1000");
    enter("tank on forest", "lots");
    ck_assert_shows("\"lots\"");
    enter("tank on forest", "x");
    ck_assert_shows("(1, 2)");
    click("Unit types");
    click("More");
    enter("Damage", "-1");
    ck_assert_shows("damage");
    ck_assert(!fr_document_can_undo(app_document(app)));
}
END_TEST

START_TEST(the_second_preset_stops_artillery_firing_on_the_move) {
    fight(UNIT("artillery", "a", 0, 0) "," UNIT("tank", "b", 6, 0));
    hover_cell(6, 0);
    ck_assert_shows("artillery can hit the red tank");
    click("Advance Wars");
    hover_cell(6, 0);
    ck_assert_shows("cannot hit the red tank");
    click_cell(4, 0, 0);
    ck_assert_shows("cannot fire this turn");
}
END_TEST

START_TEST(a_zone_of_control_ends_the_move) {
    fight(UNIT("tank", "a", 4, 0) "," UNIT("tank", "b", 6, 1));
    hover_cell(8, 0);
    ck_assert_shows("costs 4 of 7");
    key('z', 0);
    ck_assert_shows("A zone of control ends the move before (8, 0). It takes 2 turns.");
}
END_TEST

START_TEST(a_hidden_enemy_ends_the_move_and_undo_forgets_the_view) {
    App *app = fight(UNIT("heli", "a", 0, 1) "," UNIT("tank", "b", 6, 1));
    click("Fog");
    hover_cell(7, 1);
    ck_assert(shows("costs 9 of 9") && shows("unexplored"));
    hover_cell(6, 1);
    ck_assert_shows("costs 8 of 9");
    click_cell(6, 1, 0);
    ck_assert(shows("A hidden enemy ended the move") && !stands_at(0, 0, 1) && !stands_at(0, 6, 1));
    ck_assert(fr_document_seen(app_document(app), 0, (fr_point){12, 1}));
    key('z', MOD_CTRL);
    ck_assert(stands_at(0, 0, 1) && !fr_document_seen(app_document(app), 0, (fr_point){12, 1}));
}
END_TEST

// Every picture that looking can bring up: each cell hovered and each step, for each unit that can be selected, with
// all layers on.
static uint64_t survey(const char *scene, const char *units, bool foggy) {
    open_with(scene, units);
    for (const char *keys = scene[0] == 'f' ? "oo" : "giz"; *keys; keys++) {
        key(*keys, 0);
    }
    if (foggy) {
        key('o', 0);
    }
    uint64_t hash = 0;
    for (int unit = 0; unit < (scene[0] == 'f' ? 1 : 4); unit++) {
        settle();
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            hover_cell(i % WIDTH, i / WIDTH);
            hash = hash * 31 + picture_hash();
        }
        key(KEY_HOME, 0);
        for (int step = 0; step < 70 && scene[0] == 'b'; step++) {
            hash = hash * 31 + picture_hash();
            key(KEY_RIGHT, 0);
        }
        key(KEY_END, 0);
        key('u', 0);
    }
    return hash;
}

#define KNOWN UNIT("heli", "a", 0, 1) "," UNIT("artillery", "a", 0, 0) "," UNIT("tank", "b", 1, 2)

START_TEST(fog_leaks_nothing) {
    static const char *const states[] = {
        KNOWN "," UNIT("tank", "b", 4, 1),
        KNOWN "," UNIT("heli", "b", 6, 1) "," UNIT("artillery", "b", 13, 0),
        UNIT("heli", "a", 0, 1) "," UNIT("infantry", "b", 5, 1) "," UNIT("artillery", "a", 0, 0) "," UNIT("tank", "b",
                                                                                                          1, 2),
    };
    const char *scene = _i ? "fov" : "battle";
    const uint64_t alone = survey(scene, KNOWN, true);
    for (int i = 0; i < COUNT_OF(states); i++) {
        ck_assert_uint_eq(survey(scene, states[i], true), alone);
    }
    ck_assert_uint_ne(survey(scene, states[0], false), survey(scene, KNOWN, false));
}
END_TEST

START_TEST(the_timeline_builds_the_move_zone_and_then_the_attack_zone) {
    App *app = fight(UNIT("infantry", "a", 0, 0) "," UNIT("tank", "a", 1, 0) "," UNIT("tank", "b", 6, 0));
    const Battle *battle = app_scene_state(app);
    const size_t stops = fr_zone_count(fr_range_moves(battle_zones(battle)));
    key(KEY_HOME, 0);
    key(KEY_RIGHT, 0);
    ck_assert_shows("(0, 0) costs 0, and joins the move zone.");
    ck_assert(!battle_can_stop(battle, (fr_point){0, 1}));
    bool passed_ally = false;
    for (size_t i = 0; i < stops; i++) {
        key(KEY_RIGHT, 0);
        passed_ally |= shows("(1, 0) holds an ally");
        ck_assert(!battle_can_hit(battle, (fr_point){1, 0}));
    }
    ck_assert(passed_ally && battle_can_stop(battle, (fr_point){5, 0}));
    key(KEY_RIGHT, 0);
    ck_assert_shows("From (0, 0), the cells at distance 1 join the attack zone.");
    ck_assert(battle_can_hit(battle, (fr_point){1, 0}) && !battle_can_hit(battle, (fr_point){6, 0}));
    key(KEY_END, 0);
    key(KEY_LEFT, 0);
    ck_assert_int_eq(battle->steps.phase, PHASE_ATTACKS);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const fr_point cell = {i % WIDTH, i / WIDTH};
        ck_assert(battle_can_hit(battle, cell) == fr_zone_has(fr_range_attacks(battle_zones(battle)), cell));
    }
    click_cell(5, 0, 0);
    ck_assert(stands_at(0, 5, 0) && battle->steps.phase == PHASE_DONE);
}
END_TEST

static int labels_on(App *app, fr_point cell) {
    const DrawList *list = &app_ui(app)->list;
    int labels = 0;
    for (const Shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        labels += shape->kind == SHAPE_TEXT && same_cell(map_cell_at(app_map(app), rect_centre(shape->bounds)), cell);
    }
    return labels;
}

START_TEST(danger_is_counted_on_a_large_map_but_not_on_walls) {
    App *app = fight(UNIT("infantry", "a", 13, 2) "," UNIT("tank", "b", 0, 0));
    ck_assert(fr_document_resize(app_document(app), 45, 31, 0, &(fr_error){0}));
    app_resize(app, 1024, 640);
    key('g', 0);
    settle();
    ck_assert_int_eq(battle_danger_at(app_scene_state(app), (fr_point){2, 1}), 1);
    ck_assert_int_eq(labels_on(app, (fr_point){2, 1}), 0);
    ck_assert_int_eq(labels_on(app, (fr_point){2, 0}), 1);
}
END_TEST

START_TEST(a_small_window_reaches_every_panel) {
    App *app = drive("battle", NULL);
    app_resize(app, 1024, 640);
    key('g', 0);
    key('i', 0);
    key('o', 0);
    static const char *const tabs[][2] = {
        {"Costs", "Cost to enter"}, {"Code", "for stop in moves"}, {"Unit types", "Vision radius"}};
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        click(tabs[i][0]);
        hover_cell(9, 8);
        settle();
        ck_assert(shows(tabs[i][1]) && shows("Enemies that can hit it") && shows("Unknown"));
        ck_assert_pstr_eq(layout_fault(), NULL);
    }
}
END_TEST

START_TEST(lost_attacks_are_marked_only_outside_the_move_zone) {
    App *app = fight(UNIT("artillery", "a", 13, 1));
    ck_assert(!shows("In range without moving"));
    click("Can fire after moving");
    ck_assert(shows("In range without moving") && shows("Attack lost"));
    const DrawList *list = &app_ui(app)->list;
    const Rect map = map_rect(app_map(app));
    int signs = 0;
    for (const Shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const Vec at = rect_centre(shape->bounds);
        if (shape->kind == SHAPE_BOX && shape->color == COLOR_LOST && rect_holds(map, at)) {
            signs++;
            ck_assert_float_lt(at.x, map_cell_rect(app_map(app), (fr_point){9, 0}).x);
        }
    }
    ck_assert_int_eq(signs, 9);
}
END_TEST

START_TEST(the_other_scenes_start_from_a_tuned_unit) {
    fight(UNIT("tank", "a", 0, 0));
    slide("Move points", 10.0F / 16);
    slide("Vision radius", 2.0F / 16);
    click("Field of view");
    hover_cell(3, 0);
    ck_assert_shows("is beyond the radius");
    click("Range");
    ck_assert_shows("A budget of 10 reaches");
    slide("Move points", 0.2F);
    ck_assert_shows("4 (its own: 10)");
    click("Battle");
    slide("Move points", 12.0F / 16);
    click("Range");
    ck_assert_shows("A budget of 12 reaches");
}
END_TEST

START_TEST(the_editor_follows_a_unit_whose_type_changes_elsewhere) {
    App *app = fight(UNIT("tank", "a", 0, 0));
    click("Range");
    click("Heli");
    click("Battle");
    slide("Move points", 1);
    ck_assert_int_eq(tank_of(app)->move, FR_COST(7));
    ck_assert_shows("move zone gained");
    click_at(rect_centre(rect_column(widget_rect("Unit type"), 1, 4, 0)), 0);
    ck_assert_shows("has no unit of this type");
}
END_TEST

START_TEST(a_type_is_added_named_and_placed) {
    App *app = fight(UNIT("tank", "a", 0, 0));
    click("More");
    click("Add a type");
    type_text("heli");
    key(KEY_ENTER, 0);
    key(KEY_ESCAPE, 0);
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "type 1"), 4);
    enter("Type name", "recon");
    click("Blue");
    click_cell(9, 1, 0);
    hover_cell(8, 1);
    ck_assert_shows("costs 1 of 7");
    ck_assert_int_eq(fr_document_type_of_unit(app_document(app), 1),
                     fr_document_find_unit_type(app_document(app), "recon"));
    ck_assert_pstr_eq(layout_fault(), NULL);
}
END_TEST

START_TEST(a_new_type_takes_what_is_typed_as_its_name) {
    App *app = fight(UNIT("tank", "a", 0, 0) "," UNIT("infantry", "b", 8, 0));
    click("More");
    click("Add a type");
    for (const char *letter = "archer"; *letter; letter++) {
        key(*letter, 0);
        type_text((char[]){*letter, '\0'});
    }
    key(KEY_ENTER, 0);
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "archer"), 4);
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "tank"), 1);
    ck_assert_int_eq(fr_document_turn(app_document(app)), 0);
}
END_TEST

START_TEST(a_preset_says_when_it_replaces_tuned_types) {
    App *app = fight(UNIT("tank", "a", 0, 0));
    click("Advance Wars");
    ck_assert(!shows("The preset replaced"));
    slide("Move points", 1);
    click("Default");
    ck_assert_shows("The preset replaced");
    key('z', MOD_CTRL);
    ck_assert_int_eq(tank_of(app)->move, FR_COST(16));
}
END_TEST

START_TEST(a_unit_put_into_fog_is_reported_and_no_other_moves) {
    fight(UNIT("tank", "a", 0, 0) "," UNIT("tank", "b", 4, 0));
    key('o', 0);
    press_at(cell_centre(4, 0), BUTTON_LEFT, 0);
    hover_cell(11, 0);
    hover_cell(12, 0);
    release_at(cell_centre(12, 0), BUTTON_LEFT);
    ck_assert(stands_at(0, 0, 0) && stands_at(1, 12, 0));
    ck_assert_shows("(12, 0), hidden by the fog");
    click("Red");
    click_cell(13, 2, 0);
    ck_assert_shows("(13, 2), hidden by the fog");
}
END_TEST

START_TEST(a_resize_keeps_the_brush) {
    App *app = fight(UNIT("tank", "a", 0, 0));
    click("Forest");
    ck_assert(fr_document_resize(app_document(app), WIDTH + 1, HEIGHT, 0, &(fr_error){0}));
    frame();
    click_cell(1, 0, 0);
    ck_assert_str_eq(terrain_at(1, 0), "forest");
}
END_TEST

START_TEST(an_enemy_is_not_threatened_by_its_own_side) {
    fight(UNIT("tank", "a", 0, 0) "," UNIT("tank", "b", 6, 0));
    hover_cell(5, 0);
    ck_assert(shows("Threatened by") && !shows("no enemy"));
    hover_cell(6, 0);
    ck_assert(!shows("Threatened by"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_turn_is_select_preview_move_and_end);
    tcase_add_test(tests, a_turn_can_be_played_from_the_keyboard);
    tcase_add_test(tests, a_changed_rule_marks_what_is_gained_and_lost);
    tcase_add_test(tests, bad_rules_are_declined_with_their_reason);
    tcase_add_test(tests, the_second_preset_stops_artillery_firing_on_the_move);
    tcase_add_test(tests, a_zone_of_control_ends_the_move);
    tcase_add_test(tests, a_hidden_enemy_ends_the_move_and_undo_forgets_the_view);
    tcase_add_loop_test(tests, fog_leaks_nothing, 0, 2);
    tcase_add_test(tests, the_timeline_builds_the_move_zone_and_then_the_attack_zone);
    tcase_add_test(tests, danger_is_counted_on_a_large_map_but_not_on_walls);
    tcase_add_test(tests, a_small_window_reaches_every_panel);
    tcase_add_test(tests, lost_attacks_are_marked_only_outside_the_move_zone);
    tcase_add_test(tests, the_other_scenes_start_from_a_tuned_unit);
    tcase_add_test(tests, the_editor_follows_a_unit_whose_type_changes_elsewhere);
    tcase_add_test(tests, a_type_is_added_named_and_placed);
    tcase_add_test(tests, a_new_type_takes_what_is_typed_as_its_name);
    tcase_add_test(tests, a_preset_says_when_it_replaces_tuned_types);
    tcase_add_test(tests, a_unit_put_into_fog_is_reported_and_no_other_moves);
    tcase_add_test(tests, a_resize_keeps_the_brush);
    tcase_add_test(tests, an_enemy_is_not_threatened_by_its_own_side);
}
