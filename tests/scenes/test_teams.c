// Teams and alliances in the window.
#include "driver/driver.h"
#include "scenes/battle/battle.h"
#include "scenes/influence/influence.h"

#include <stdio.h>

#define UNIT(team, x) "{\"type\": \"infantry\", \"team\": \"" team "\", \"at\": [" #x ", 0]}"

static App *open_road(const char *scene, const char *allies, const char *units) {
    char map[1024];
    snprintf(map, sizeof map,
             "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1}],"
             "\"rows\": [\"..............................\"], \"rules\": {\"allies\": [%s]}, \"units\": [%s]}",
             allies, units);
    return drive(scene, map);
}

static int team_of(const App *app, int unit) {
    return fr_document_units(app_document(app), NULL)[unit].team;
}

START_TEST(every_team_is_placed_named_and_takes_its_turn) {
    static const char *const words[FR_MAX_TEAMS] = {"blue", "red", "green", "orange", "purple", "cyan", "pink", "grey"};
    App *app = open_road("battle", "", "");
    char text[64];
    app_resize(app, 1024, 640);
    settle();
    click("Rules");
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        snprintf(text, sizeof text, "Add units to the %s team", words[team]);
        click(text);
        click_cell(3 * team, 0, 0);
        ck_assert_int_eq(team_of(app, team), team);
        ck_assert_pstr_eq(layout_fault(), NULL);
    }
    click_cell(9, 0, 0);
    click("Put this unit in the red team");
    ck_assert_int_eq(team_of(app, 3), 1);
    static const int order[] = {0, 1, 2, 4, 5, 6, 7, 0};
    for (int i = 0; i < COUNT_OF(order); i++) {
        snprintf(text, sizeof text, "Turn %d: %s to move", i + 1, words[order[i]]);
        ck_assert_shows(text);
        click("End turn");
    }
}
END_TEST

// With every team in one colour, each still gives a picture of its own.
START_TEST(teams_differ_by_more_than_colour) {
    App *app = open_road("fov", "", UNIT("a", 0) "," UNIT("a", 2));
    uint64_t pictures[FR_MAX_TEAMS];
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        COLOR_TEAM(team) = COLOR_TEAM(0);
    }
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        ck_assert(fr_document_set_unit(app_document(app), 1, 0, team, &(fr_error){0}));
        settle();
        pictures[team] = picture_hash();
        for (int other = 0; other < team; other++) {
            ck_assert_uint_ne(pictures[team], pictures[other]);
        }
    }
}
END_TEST

START_TEST(an_alliance_is_made_and_undone_and_is_not_transitive) {
    App *app = open_road(_i ? "range" : "battle", "[\"c\", \"d\"]", UNIT("a", 0) "," UNIT("c", 1) "," UNIT("d", 3));
    click(_i ? "More" : "Rules");
    hover_cell(2, 0);
    ck_assert_shows("is cut off");
    click("Ally blue with green");
    hover_cell(2, 0);
    ck_assert_shows("(2, 0) costs 2 of 5");
    hover_cell(1, 0);
    ck_assert_shows("(1, 0) holds an ally");
    hover_cell(3, 0);
    ck_assert_shows("The blue infantry can hit the orange infantry this turn, from 1 green cell.");
    key('z', MOD_CTRL);
    ck_assert(!fr_allied(fr_document_allies(app_document(app)), 0, 2));
}
END_TEST

START_TEST(threats_are_named_by_team_and_allies_are_none) {
    App *app = open_road("battle", "[\"a\", \"d\"]", UNIT("b", 2) "," UNIT("a", 5) "," UNIT("d", 12) "," UNIT("c", 11));
    hover_cell(6, 0);
    ck_assert(shows("Red infantry, Green infantry") && !shows("Orange infantry"));
    key('g', 0);
    unsigned ringed = 0;
    const DrawList *list = &app_ui(app)->list;
    for (const Shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const Vec at = rect_centre(shape->bounds);
        if (shape->color == COLOR_DANGER && rect_holds(map_rect(app_map(app)), at)) {
            ringed |= 1U << map_cell_at(app_map(app), at).x;
        }
    }
    ck_assert_uint_eq(ringed, 1U << 2 | 1U << 11);
}
END_TEST

START_TEST(allies_share_sight_and_remember_each_others_walks) {
    App *app = open_road("battle", "[\"a\", \"c\"], [\"a\", \"d\"]",
                         UNIT("a", 10) "," UNIT("c", 0) "," UNIT("d", 29) "," UNIT("b", 25));
    const fr_document *document = app_document(app);
    key('o', 0);
    ck_assert_int_eq(fr_board_team_at(((const Battle *)app_scene_state(app))->known.board, (fr_point){25, 0}), 1);
    click_cell(13, 0, 0);
    ck_assert(fr_document_seen(document, 2, (fr_point){19, 0}) && !fr_document_seen(document, 1, (fr_point){19, 0}));
    // What orange shows to blue, blue does not pass on to green.
    ck_assert(fr_document_seen(document, 0, (fr_point){25, 0}) && !fr_document_seen(document, 2, (fr_point){25, 0}));
    key('e', 0);
    key('e', 0);
    ck_assert_shows("green to move");
    ck_assert_int_eq(fr_board_team_at(((const Battle *)app_scene_state(app))->known.board, (fr_point){25, 0}), -1);
}
END_TEST

START_TEST(influence_sets_a_team_and_its_allies_against_the_rest) {
    open_road("influence", "[\"a\", \"c\"]", UNIT("a", 0) "," UNIT("c", 2) "," UNIT("b", 8) "," UNIT("d", 10));
    hover_cell(4, 0);
    ck_assert_shows("(4, 0) is held by blue's side, with 1.25 against 0.75.");
    click("Set red and its allies against the rest");
    hover_cell(4, 0);
    ck_assert_shows("(4, 0) is held by the enemy, with 1.5 against 0.5.");
    ck_assert_pstr_eq(layout_fault(), NULL);
}
END_TEST

START_TEST(two_teams_of_any_colours_face_each_other) {
    open_road("influence", "", UNIT("h", 0) "," UNIT("e", 8));
    hover_cell(2, 0);
    ck_assert_shows("(2, 0) is held by grey, with 0.75 against 0.25.");
    ck_assert_shows("purple 0.25, grey 0.75");
}
END_TEST

START_TEST(the_hint_says_what_a_click_will_do) {
    drive("battle", NULL);
    click("Red");
    ck_assert_shows("A click adds a unit.");
    click("Wall");
    ck_assert_shows("Drag to paint.");
    click("Command");
    ck_assert_shows("Click a unit, then a blue cell");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_hint_says_what_a_click_will_do);
    tcase_add_test(tests, every_team_is_placed_named_and_takes_its_turn);
    tcase_add_test(tests, teams_differ_by_more_than_colour);
    tcase_add_loop_test(tests, an_alliance_is_made_and_undone_and_is_not_transitive, 0, 2);
    tcase_add_test(tests, threats_are_named_by_team_and_allies_are_none);
    tcase_add_test(tests, allies_share_sight_and_remember_each_others_walks);
    tcase_add_test(tests, influence_sets_a_team_and_its_allies_against_the_rest);
    tcase_add_test(tests, two_teams_of_any_colours_face_each_other);
}
