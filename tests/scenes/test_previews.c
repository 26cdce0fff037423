// Plans, places to fire from and threats: they hold when they are played out, and tell nothing of what fog hides.
#include "driver/driver.h"
#include "scenes/battle/battle.h"
#include "support/random.h"
#include "views/words.h"

#include <string.h>

enum { WIDTH = 10, HEIGHT = 6, CELLS = WIDTH * HEIGHT, TYPES = 4, UNITS = 6 };

static fr_point cell_at(int index) {
    return (fr_point){index % WIDTH, index / WIDTH};
}

static const Battle *battle_of(const App *app) {
    return app_scene_state(app);
}

static void random_types(fr_document *document, bool hexagons, uint64_t *seed) {
    for (int i = 0; i < TYPES; i++) {
        fr_unit_def def = fr_document_unit_types(document, NULL)[i];
        def.type.move = FR_COST_ONE * (2 + roll(seed, 2));
        def.type.attack_min = 1 + roll(seed, 2);
        def.type.attack_max = def.type.attack_min + roll(seed, 2);
        def.type.needs_sight = roll(seed, 2);
        def.type.fires_in_place = roll(seed, 6) == 0;
        def.type.vision = 3;
        def.body.size = !hexagons && i == 1 ? 2 : 1;
        ck_assert(fr_document_set_unit_type(document, i, &def, &(fr_error){0}));
    }
}

// Unit 0 is blue and unit 1 green, its ally. The rest are red and orange, and green is allied with orange too.
static fr_document *random_battle(uint64_t *seed) {
    fr_error error;
    fr_document *document = fr_document_create(WIDTH, HEIGHT, &error);
    const bool hexagons = roll(seed, 4) == 0;
    for (int i = 0; i < 12; i++) {
        ck_assert(fr_document_paint(document, cell_at(roll(seed, CELLS)), i % 2 ? FR_WALL : FR_FOREST, &error));
    }
    ck_assert(hexagons ? fr_document_set_tiling(document, FR_TILING_HEX_ODD_R, &error)
                       : fr_document_set_rules(document, (fr_rules){.reach = (fr_reach)roll(seed, 3)}, &error));
    ck_assert(fr_document_set_zone_of_control(document, roll(seed, 2), &error));
    ck_assert(fr_document_set_allied(document, 0, 2, true, &error) &&
              fr_document_set_allied(document, 2, 3, true, &error));
    random_types(document, hexagons, seed);
    static const int teams[UNITS] = {0, 2, 1, 3, 1, 3};
    for (int placed = 0; placed < UNITS;) {
        const int type = roll(seed, TYPES);
        placed += fr_document_add_unit(document, type, teams[placed], cell_at(roll(seed, CELLS)), &error) >= 0;
    }
    return document;
}

static App *open_small(void) {
    App *app = drive("battle", NULL);
    app_resize(app, 1024, 640);
    app_ui(app)->instant = true;
    return app;
}

static void adopt(App *app, fr_document *document) {
    fr_document_forget_history(document);
    app_adopt(app, document);
    frame();
}

typedef struct Referee {
    fr_board *board;
    fr_range *range;
    fr_range_query query;
} Referee;

// The zones of one of the document's units, once unit 0 stands at a position.
static const fr_range *zones_after(Referee *referee, const fr_document *document, fr_point position, int unit) {
    const fr_point start = fr_document_units(document, NULL)[0].at;
    ck_assert(!fr_document_fill_board(document, referee->board) &&
              !fr_board_copy_moved(referee->board, referee->board, start, &position));
    referee->query = (fr_range_query){.unit = fr_board_units(referee->board, NULL)[unit],
                                      .board = referee->board,
                                      .zone_of_control = fr_document_zone_of_control(document)};
    ck_assert_int_eq(fr_range_find(referee->range, &referee->query), FR_OK);
    return referee->range;
}

static bool touches(const fr_zone *zone, fr_point position, int size) {
    bool found = false;
    FOR_COVERED_CELLS(position, size, cell) {
        found |= fr_zone_has(zone, cell);
    }
    return found;
}

static void check_plan(Referee *referee, const fr_document *document, const Battle *battle) {
    const fr_path *plan = &battle->preview.plan.path;
    fr_unit unit = fr_document_units(document, NULL)[0];
    for (size_t turn = 0; turn < plan->turns; turn++) {
        ck_assert(fr_zone_has(fr_range_moves(zones_after(referee, document, unit.at, 0)), plan->stops[turn]));
        unit.at = plan->stops[turn];
    }
    const fr_unit *enemy = battle->report.standing;
    ck_assert(enemy ? touches(fr_range_attacks(zones_after(referee, document, unit.at, 0)), enemy->at, unit_size(enemy))
                    : unit_covers(&unit, battle->report.cell));
    ck_assert_shows(enemy ? "to get into position" : "It takes");
}

static void check_aim(Referee *referee, const fr_document *document, const Battle *battle) {
    const fr_unit *unit = &fr_document_units(document, NULL)[0];
    const fr_unit *enemy = battle->report.standing;
    const fr_zone *moves = fr_range_moves(zones_after(referee, document, unit->at, 0));
    bool marked[CELLS] = {false};
    fr_point position;
    for (size_t cursor = 0; fr_zone_next(moves, &cursor, &position);) {
        FOR_COVERED_CELLS(enemy->at, unit_size(enemy), target) {
            FOR_COVERED_CELLS(position, unit_size(unit), cell) {
                marked[cell.y * WIDTH + cell.x] |= fr_unit_can_hit(fr_document_grid(document), unit, position, target);
            }
        }
    }
    for (int i = 0; i < CELLS; i++) {
        ck_assert(preview_fires_from(&battle->preview, cell_at(i)) == marked[i]);
    }
}

static int check_threats(Referee *referee, const fr_document *document, const Battle *battle) {
    size_t count = 0;
    size_t found = 0;
    const size_t *named = fr_danger_threats(battle->threats.danger, &count);
    for (int enemy = 2; enemy < UNITS; enemy++) {
        const fr_zone *attacks = fr_range_attacks(zones_after(referee, document, battle->report.position, enemy));
        if (touches(attacks, battle->report.position, battle->report.size)) {
            ck_assert(found < count && named[found++] == (size_t)enemy);
        }
    }
    ck_assert_uint_eq(found, count);
    return count > 0;
}

START_TEST(what_pointing_promises_holds) {
    App *app = open_small();
    int kinds[PREVIEW_FAILED + 1] = {0};
    int threatened = 0;
    for (uint64_t seed = 1, round = 0; round < 24; round++) {
        adopt(app, random_battle(&seed));
        const fr_document *document = app_document(app);
        Referee referee = {0};
        ck_assert(!fr_board_create(fr_document_grid(document), &referee.board) &&
                  !fr_range_create(fr_document_grid(document), &referee.range));
        for (int i = 0; i < CELLS; i++) {
            hover_cell(cell_at(i).x, cell_at(i).y);
            const Battle *battle = battle_of(app);
            kinds[battle->preview.kind]++;
            if (preview_turns(&battle->preview) > 0) {
                check_plan(&referee, document, battle);
            }
            if (battle->report.outcome == MOVE_ENEMY) {
                check_aim(&referee, document, battle);
            } else if (battle->report.outcome == MOVE_REACHED) {
                threatened += check_threats(&referee, document, battle);
            }
        }
        fr_range_destroy(referee.range);
        fr_board_destroy(referee.board);
    }
    ck_assert(kinds[PREVIEW_PLAN] > 200 && kinds[PREVIEW_AIM] > 20 && kinds[PREVIEW_APPROACH] > 20 && threatened > 50);
    ck_assert_int_eq(kinds[PREVIEW_FAILED], 0);
}
END_TEST

// Blue remembers all the ground, so that plans are shown.
static fr_document *foggy_battle(uint64_t seed, bool keeps_unseen, int *unseen) {
    fr_document *document = random_battle(&seed);
    const fr_grid *grid = fr_document_grid(document);
    fr_error error;
    fr_sight *sight = NULL;
    fr_fog *fog = NULL;
    ck_assert(!fr_sight_create(grid, &sight) && !fr_fog_create(grid, &fog));
    ck_assert(fr_document_set_unit(document, UNITS - 1, fr_document_type_of_unit(document, UNITS - 1), 6, &error));
    ck_assert(!fr_fog_update(sight,
                             &(fr_fog_query){.units = fr_document_units(document, NULL),
                                             .count = UNITS,
                                             .allies = *fr_document_allies(document)},
                             fog));
    for (int i = UNITS - 1; i >= 0; i--) {
        const fr_unit *unit = &fr_document_units(document, NULL)[i];
        if (!keeps_unseen && !touches(&fog->visible, unit->at, unit_size(unit))) {
            ++*unseen;
            ck_assert(fr_document_remove_unit(document, i, &error));
        }
    }
    for (int i = 0; i < CELLS; i++) {
        fr_zone_add(&fog->seen, cell_at(i));
    }
    ck_assert(fr_document_reveal(document, 0, &fog->seen, &error));
    fr_fog_destroy(fog);
    fr_sight_destroy(sight);
    return document;
}

START_TEST(where_all_is_explored_fog_changes_no_plan) {
    App *app = open_small();
    size_t planned = 0;
    for (uint64_t round = 0; round < 12; round++) {
        uint64_t seed = round + 1;
        fr_document *document = foggy_battle(seed, false, &(int){0});
        // Some are refused, for a large unit in the way or the map's edge.
        for (int i = 0; i < 8; i++) {
            const fr_point cell = cell_at(roll(&seed, CELLS));
            fr_document_set_barrier(document, (fr_barrier){cell, {cell.x + 1, cell.y}, i % 2}, &(fr_error){0});
        }
        fr_document_set_link(document, (fr_link){cell_at(0), cell_at(CELLS - 1), FR_COST_ONE, true}, &(fr_error){0});
        adopt(app, document);
        for (int i = 0; i < CELLS; i++) {
            hover_cell(cell_at(i).x, cell_at(i).y);
            const size_t turns = preview_turns(&battle_of(app)->preview);
            const fr_cost left = battle_of(app)->preview.plan.path.left;
            key('o', 0);
            ck_assert_uint_eq(preview_turns(&battle_of(app)->preview), turns);
            ck_assert(turns == 0 || battle_of(app)->preview.plan.path.left == left);
            planned += turns > 0;
        }
    }
    ck_assert_uint_gt(planned, 100);
}
END_TEST

// Every cell pointed at, for blue's unit, its ally's and the next one known, with the layers of these keys.
static uint64_t survey(App *app, fr_document *document, const char *keys, int *kinds) {
    adopt(app, document);
    for (; *keys; keys++) {
        key(*keys, 0);
    }
    click("Rules");
    uint64_t hash = 0;
    for (int i = 0; i < 3 * CELLS; i++) {
        hover_cell(cell_at(i % CELLS).x, cell_at(i % CELLS).y);
        hash = hash * 31 + picture_hash();
        kinds[battle_of(app)->preview.kind]++;
        if (i % CELLS == CELLS - 1) {
            key('u', 0);
        }
    }
    return hash;
}

START_TEST(unseen_enemies_change_no_frame) {
    App *app = open_small();
    int kinds[PREVIEW_FAILED + 1] = {0};
    int unseen = 0;
    const uint64_t first = 100 + 3 * (uint64_t)_i;
    for (uint64_t seed = first; seed < first + 3; seed++) {
        const char *keys = seed % 2 ? "ogi" : "o";
        const uint64_t with_them = survey(app, foggy_battle(seed, true, &unseen), keys, kinds);
        ck_assert_uint_eq(survey(app, foggy_battle(seed, false, &unseen), keys, kinds), with_them);
    }
    ck_assert(unseen >= 3 && kinds[PREVIEW_PLAN] > 0 && kinds[PREVIEW_AIM] > 0 && kinds[PREVIEW_APPROACH] > 0);
}
END_TEST

static const char bend[] = "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
                           "{\"name\": \"mountain\", \"symbol\": \"^\", \"cost\": 3},"
                           "{\"name\": \"water\", \"symbol\": \"~\", \"cost\": \"blocked\"}],"
                           "\"rows\": [\".......\", \"~~~~~~.\", \".......\", \"^~~~~~~\"],"
                           "\"unit_types\": [{\"name\": \"infantry\", \"move\": 2, \"vision\": 3}],"
                           "\"units\": [{\"type\": \"infantry\", \"team\": \"a\", \"at\": [0, 0]}]}";

START_TEST(a_plan_does_not_give_away_unexplored_ground) {
    drive("battle", bend);
    hover_cell(0, 2);
    ck_assert_shows("It takes 7 turns.");
    key('o', 0);
    ck_assert_shows("No number of turns would reach (0, 2) over explored ground.");
    hover_cell(3, 0);
    ck_assert_shows("It takes 2 turns.");
}
END_TEST

// Blue remembers a block of walls and the long way round it. The short way, below it or by a link, is unexplored.
static fr_document *half_explored(int left, int hidden_terrain) {
    fr_error error;
    fr_document *document = fr_document_create(left + 7, 5, &error);
    fr_unit_def def = fr_document_unit_types(document, NULL)[0];
    def.type.move = FR_COST_ONE;
    def.type.vision = 0;
    const fr_point start = {left, 3};
    const fr_point hidden = {left + 6, 3};
    ck_assert(fr_document_set_unit_type(document, 0, &def, &error) &&
              fr_document_add_unit(document, 0, 0, start, &error) == 0);
    ck_assert(fr_document_reveal(document, 0, &(fr_zone){left, 0, 5, 4, (uint64_t[]){31, 31, 31, 31}}, &error));
    ck_assert(fr_document_paint_rect(document, (fr_point){left + 1, 1}, (fr_point){left + 3, 3}, FR_WALL, &error));
    ck_assert(fr_document_set_link(document, (fr_link){{left, 2}, hidden, FR_COST_ONE, false}, &error) &&
              fr_document_set_link(document, (fr_link){hidden, {left + 4, 2}, FR_COST_ONE, false}, &error));
    ck_assert(fr_document_paint(document, (fr_point){left + 2, 4}, hidden_terrain, &error) &&
              fr_document_paint(document, hidden, hidden_terrain, &error));
    return document;
}

// At the map's edge, and on each side of the seam between two words of a zone.
START_TEST(unexplored_ground_changes_no_plan_and_no_figure) {
    const int left = (const int[]){0, 59, 62, 64}[_i];
    App *app = open_small();
    uint64_t pictures[2];
    for (int i = 0; i < 2; i++) {
        adopt(app, half_explored(left, i ? FR_WALL : FR_GROUND));
        key('o', 0);
        hover_cell(left + 4, 3);
        ck_assert_shows("is out of reach this turn. It takes 10 turns.");
        pictures[i] = picture_hash();
    }
    ck_assert_uint_eq(pictures[0], pictures[1]);
}
END_TEST

// Blue sees an enemy through its ally, and remembers all but (4, 0) and (4, 1). Only a shot or a diagonal passes those.
static fr_document *with_a_gap(fr_point corner, int hidden_terrain) {
    fr_error error;
    fr_document *document = fr_document_create(corner.x + 7, corner.y + 3, &error);
    fr_unit_def def = fr_document_unit_types(document, NULL)[0];
    def.type = (fr_unit_type){.move = FR_COST_ONE, .attack_min = 3, .attack_max = 3, .needs_sight = true};
    ck_assert(fr_document_set_unit_type(document, 0, &def, &error));
    def = fr_document_unit_types(document, NULL)[1];
    def.type.vision = 1;
    ck_assert(fr_document_set_unit_type(document, 1, &def, &error) &&
              fr_document_set_rules(document, (fr_rules){.diagonal = FR_DIAGONAL_1}, &error));
    ck_assert(fr_document_add_unit(document, 0, 0, corner, &error) == 0 &&
              fr_document_add_unit(document, 1, 0, (fr_point){corner.x + 6, corner.y + 1}, &error) == 1 &&
              fr_document_add_unit(document, 0, 1, (fr_point){corner.x + 6, corner.y}, &error) == 2);
    ck_assert(
        fr_document_reveal(document, 0, &(fr_zone){corner.x, corner.y, 7, 3, (uint64_t[]){111, 111, 127}}, &error));
    ck_assert(fr_document_paint_rect(document, (fr_point){corner.x + 4, corner.y},
                                     (fr_point){corner.x + 4, corner.y + 1}, hidden_terrain, &error));
    return document;
}

// Round the gap to a cell, and to a line of fire; with explored ground at the map's corner, and away from it.
START_TEST(unexplored_ground_allows_no_diagonal_and_no_shot_of_a_plan) {
    const fr_point corner = _i < 2 ? (fr_point){0, 0} : (fr_point){66, 5};
    const fr_point pointed = {corner.x + 5 + _i % 2, corner.y + 1 - _i % 2};
    App *app = open_small();
    uint64_t pictures[2];
    for (int i = 0; i < 2; i++) {
        adopt(app, with_a_gap(corner, i ? FR_WALL : FR_GROUND));
        key('o', 0);
        hover_cell(pointed.x, pointed.y);
        const fr_path *plan = &battle_of(app)->preview.plan.path;
        ck_assert_shows(_i % 2 ? "It needs 5 turns" : "It takes 6 turns.");
        ck_assert(same_cell(plan->cells[0], corner) &&
                  same_cell(plan->stops[3], (fr_point){corner.x + 4, corner.y + 2}));
        pictures[i] = picture_hash();
    }
    ck_assert_uint_eq(pictures[0], pictures[1]);
}
END_TEST

START_TEST(under_fog_a_large_map_is_not_copied_during_a_stroke) {
    App *app = open_small();
    fr_error error;
    fr_document *document = fr_document_create(200, 100, &error);
    ck_assert(fr_document_add_unit(document, 0, 0, (fr_point){50, 50}, &error) == 0);
    adopt(app, document);
    key('o', 0);
    click("Forest");
    press_at(cell_centre(56, 50), BUTTON_LEFT, 0);
    settle();
    ck_assert_ptr_null(battle_of(app)->preview.explored.grid);
    release_at(cell_centre(56, 50), BUTTON_LEFT);
    settle();
    ck_assert_shows("It takes 2 turns.");
}
END_TEST

START_TEST(a_plan_that_is_not_the_cheapest_path_says_so) {
    ck_assert(app_show(drive("range", NULL), "range", "journey"));
    frame();
    hover_cell(7, 3);
    ck_assert_shows("The cheapest way to (7, 3) costs 11, but the quickest costs 12. It takes 4 turns.");
}
END_TEST

START_TEST(range_numbers_the_turns_until_that_is_switched_off) {
    drive("range", bend);
    hover_cell(1, 2);
    ck_assert(shows("It takes 7 turns.") && shows("Points left in the last turn"));
    hover_cell(0, 3);
    ck_assert_shows("No number of turns would reach (0, 3): every way has a stretch");
    click("More");
    click("Plans and where to stand");
    hover_cell(1, 2);
    ck_assert(shows("(1, 2) would cost 13") && !shows("It takes"));
}
END_TEST

START_TEST(reach_is_a_rule_of_squares_alone) {
    App *app = drive("battle", bend);
    click("Rules");
    click("Square");
    click("1.5");
    ck_assert_int_eq(fr_grid_rules(fr_document_grid(app_document(app))).reach, FR_REACH_SQUARE);
    ck_assert(battle_can_hit(battle_of(app), (fr_point){3, 1}) && shows("Reach"));
    set_tiling(FR_TILING_HEX_ODD_R);
    frame();
    ck_assert(!shows("Reach"));
}
END_TEST

START_TEST(a_plan_to_an_enemy_goes_on_until_it_has_a_line_of_fire) {
    App *app = drive(
        "battle",
        "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
        "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
        "\"rows\": [\"..#..\", \"..#..\", \"..#..\", \".....\", \".....\"],"
        "\"unit_types\": [{\"name\": \"ogre\", \"move\": 1, \"size\": 2, \"attack\": [1, 3], \"needs_sight\": true},"
        "{\"name\": \"infantry\", \"move\": 1, \"attack\": [1, 3], \"needs_sight\": true}],"
        "\"units\": [{\"type\": \"ogre\", \"team\": \"a\", \"at\": [0, 0]}, {\"type\": \"infantry\", \"team\": \"b\", "
        "\"at\": [3, 0]}]}");
    ck_assert(fr_document_set_unit(app_document(app), 0, _i, 0, &(fr_error){0}));
    hover_cell(3, 0);
    ck_assert_shows(_i ? "It needs 6 turns" : "It needs 5 turns");
}
END_TEST

static void finish_work(App *app) {
    while (app_ui(app)->working) {
        frame();
    }
}

START_TEST(a_long_plan_is_spread_over_frames_and_a_hopeless_one_is_given_up) {
    App *app = drive("battle", bend);
    fr_error error;
    ck_assert(fr_document_resize(app_document(app), 1600, 1600, 0, &error));
    for (int y = 0; y < 1600; y++) {
        ck_assert(fr_document_paint(app_document(app), (fr_point){300, y % 600}, 2, &error));
        ck_assert(fr_document_paint(app_document(app), (fr_point){1500, y}, 2, &error));
    }
    settle();
    hover_cell(400, 20);
    ck_assert_shows("is far out of reach. Planning the turns…");
    finish_work(app);
    ck_assert_uint_gt(preview_turns(&battle_of(app)->preview), 700);
    hover_cell(1560, 20);
    finish_work(app);
    ck_assert_shows("No number of turns would reach it.");
    // With a link on the map, a walk along the wall no longer proves that.
    ck_assert(fr_document_set_link(app_document(app), (fr_link){{20, 20}, {22, 20}, FR_COST(9), false}, &error));
    settle();
    hover_cell(1560, 40);
    finish_work(app);
    ck_assert_shows("The search for a plan stopped after 2,000,000 steps.");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, what_pointing_promises_holds);
    tcase_add_test(tests, where_all_is_explored_fog_changes_no_plan);
    tcase_add_loop_test(tests, unseen_enemies_change_no_frame, 0, 2);
    tcase_add_test(tests, a_plan_does_not_give_away_unexplored_ground);
    tcase_add_loop_test(tests, unexplored_ground_changes_no_plan_and_no_figure, 0, 4);
    tcase_add_loop_test(tests, unexplored_ground_allows_no_diagonal_and_no_shot_of_a_plan, 0, 4);
    tcase_add_test(tests, under_fog_a_large_map_is_not_copied_during_a_stroke);
    tcase_add_test(tests, a_plan_that_is_not_the_cheapest_path_says_so);
    tcase_add_test(tests, range_numbers_the_turns_until_that_is_switched_off);
    tcase_add_loop_test(tests, a_plan_to_an_enemy_goes_on_until_it_has_a_line_of_fire, 0, 2);
    tcase_add_test(tests, reach_is_a_rule_of_squares_alone);
    tcase_add_test(tests, a_long_plan_is_spread_over_frames_and_a_hopeless_one_is_given_up);
}
