// The field of view scene, as a user drives it.
#include "driver/driver.h"
#include "scenes/fov/fov.h"
#include "views/words.h"

static const char *const pillar = "S.#.........\n"
                                  "............\n";

START_TEST(the_demo_tells_every_two_algorithms_apart) {
    App *app = drive("fov", NULL);
    ck_assert(!shows("disagree") && app_show(app, "fov", "compare"));
    frame();
    const fr_document *document = app_document(app);
    ck_assert_shows("The three algorithms disagree");
    ck_assert(shows("SR") && shows("SB"));
    fr_sight *sights[ALGORITHMS];
    fr_sight_query query = {.viewer = fr_document_units(document, NULL)[0].at, .radius = FR_DEFAULT_SIGHT_RADIUS};
    for (int i = 0; i < ALGORITHMS; i++) {
        query.algorithm = (fr_sight_algorithm)i;
        ck_assert(!fr_sight_create(fr_document_grid(document), &sights[i]) && !fr_sight_find(sights[i], &query));
    }
    for (int i = 0; i < ALGORITHMS; i++) {
        int differences = 0;
        for (int j = 0; j < 17 * 17; j++) {
            const fr_point cell = {query.viewer.x - 8 + j % 17, query.viewer.y - 8 + j / 17};
            differences += fr_sight_sees(sights[i], cell) != fr_sight_sees(sights[(i + 1) % ALGORITHMS], cell);
        }
        ck_assert_int_ge(differences, 6);
    }
    for (int i = 0; i < ALGORITHMS; i++) {
        fr_sight_destroy(sights[i]);
    }
}
END_TEST

START_TEST(only_symmetric_sight_is_never_one_way) {
    drive("fov", NULL);
    click("One-way");
    ck_assert_shows("one-way for 0 cells");
    key('n', 0);
    ck_assert(shows("Sight is one-way for") && !shows("for 0 cells"));
    key('n', 0);
    ck_assert(shows("Sight is one-way for") && !shows("for 0 cells"));
}
END_TEST

START_TEST(the_slider_updates_while_dragged_and_takes_keys_and_the_wheel) {
    drive("fov", "S...........\n");
    ck_assert_shows("9 cells are visible");
    const Rect track = widget_rect("Vision radius");
    press_at((Vec){track.x + 1, rect_centre(track).y}, BUTTON_LEFT, 0);
    ck_assert_shows("1 cell is visible");
    move_to((Vec){track.x + track.w, track.y});
    ck_assert_shows("12 cells are visible");
    release_at((Vec){track.x, track.y}, BUTTON_LEFT);
    key(KEY_RIGHT, 0);
    wheel_at(rect_centre(track), 1);
    ck_assert_shows("3 cells are visible");
}
END_TEST

START_TEST(hovering_names_the_wall) {
    drive("fov", pillar);
    hover_cell(5, 0);
    ck_assert_shows("(5, 0) is hidden by the wall at (2, 0)");
    hover_cell(11, 1);
    ck_assert_shows("is beyond the radius");
    hover_cell(2, 0);
    ck_assert_shows("is visible");
}
END_TEST

START_TEST(steps_show_their_slopes) {
    drive("fov", pillar);
    key(KEY_HOME, 0);
    for (int i = 0; i < 3; i++) {
        key(KEY_RIGHT, 0);
    }
    ck_assert_shows("Row 2 east");
    ck_assert_shows("A wall narrows it");
    key(KEY_RIGHT, 0);
    ck_assert_shows("between slopes 1/4 and");
}
END_TEST

START_TEST(fog_is_remembered_and_undone_with_the_walk) {
    App *app = drive("fov", "S...........\n");
    click("Fog");
    hover_cell(9, 0);
    ck_assert_shows("unexplored");
    key('d', 0);
    key('a', 0);
    ck_assert(!shows("unexplored") && shows("(9, 0) is remembered"));
    key('a', 0);
    ck_assert_shows("off the");
    key('z', MOD_CTRL);
    key('z', MOD_CTRL);
    ck_assert_shows("unexplored");
    ck_assert(!fr_document_unsaved(app_document(app)));
}
END_TEST

START_TEST(the_work_table_compares_whole_runs_while_one_plays) {
    ck_assert(app_show(drive("fov", NULL), "fov", "lines"));
    frame();
    ck_assert_shows("800");
    key(KEY_HOME, 0);
    key(KEY_RIGHT, 0);
    ck_assert_shows("800");
}
END_TEST

START_TEST(the_plot_holds_what_the_library_counts_at_each_radius) {
    App *app = drive("fov", NULL);
    click("Count the work");
    key('w', 0);
    const FovScene *scene = app_scene_state(app);
    fr_sight *sight = NULL;
    ck_assert_int_eq(fr_sight_create(fr_document_grid(app_document(app)), &sight), FR_OK);
    for (int i = 0; i < ALGORITHMS * WORK_POINTS; i++) {
        const fr_sight_query query = {
            {5, 3}, 2 * (i % WORK_POINTS), .algorithm = (fr_sight_algorithm)(i / WORK_POINTS)};
        ck_assert_int_eq(fr_sight_find(sight, &query), FR_OK);
        ck_assert_uint_eq(scene->chart.examined[query.algorithm][i % WORK_POINTS], fr_sight_progress(sight).examined);
    }
    fr_sight_destroy(sight);
}
END_TEST

static const char *const clearing = ".....\n.....\n..S..\n.....\n.....\n";

START_TEST(hexagons_leave_out_what_they_lack_and_squares_get_it_back) {
    const FovScene *scene = app_scene_state(drive("fov", clearing));
    click("Bresenham");
    click("Square");
    click("Compare");
    slide("Vision radius", 2.0F / 32);
    set_tiling((fr_tiling)_i);
    key('n', 0);
    ck_assert_shows("19 cells are visible");
    ck_assert(shows("Hexagons have one algorithm") && !shows("Compare") && !shows("Diamond"));
    for (int i = 0; i < 25; i++) {
        hover_cell(i % 5, i / 5);
        ck_assert(shows("is beyond the radius") ==
                  (fr_distance((fr_tiling)_i, (fr_point){i % 5, i / 5}, (fr_point){2, 2}) > 2));
    }
    click("Count the work");
    ck_assert(scene->chart.key == scene->sights.key && !shows("Bresenham"));
    set_tiling(FR_TILING_SQUARE);
    ck_assert(scene->sights.query.algorithm == FR_SIGHT_BRESENHAM && scene->overlay == OVERLAY_COMPARE);
}
END_TEST

START_TEST(each_sextant_is_named_for_the_way_that_it_faces_on_screen) {
    static const char *const ways[3][3] = {{"1 northwest:", "1 north:", "1 northeast:"},
                                           {"1 west:", "", "1 east:"},
                                           {"1 southwest:", "1 south:", "1 southeast:"}};
    const FovScene *scene = app_scene_state(drive("fov", clearing));
    set_tiling((fr_tiling)_i);
    key(KEY_HOME, 0);
    const Vec eye = cell_centre(2, 2);
    for (int sextant = 0; sextant < 6; sextant++) {
        key(KEY_RIGHT, 0);
        const fr_sight_event *row = &scene->sights.event;
        const Vec at =
            vec_between(cell_centre(row->first.x, row->first.y), cell_centre(row->last.x, row->last.y), 0.5F);
        ck_assert_shows(ways[1 + (at.y > eye.y + 2) - (at.y < eye.y - 2)][1 + (at.x > eye.x + 2) - (at.x < eye.x - 2)]);
    }
    bool met_edge = false;
    while (!sights_at_end(&scene->sights)) {
        ck_assert(!shows("A wall"));
        met_edge |= shows("The edge of the map narrows it.");
        key(KEY_RIGHT, 0);
    }
    ck_assert(met_edge);
}
END_TEST

START_TEST(every_key_walks_to_the_hexagon_that_lies_its_way) {
    static const struct {
        int key;
        Vec way;
    } moves[] = {{'e', {1, -1}}, {'c', {1, 1}}, {'z', {-1, 1}}, {'q', {-1, -1}},
                 {'w', {0, -1}}, {'d', {1, 0}}, {'s', {0, 1}},  {'a', {-1, 0}}};
    const fr_point *viewer = &((const FovScene *)app_scene_state(drive("fov", clearing)))->sights.query.viewer;
    set_tiling((fr_tiling)_i);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        const fr_point before = *viewer;
        key(moves[i].key, 0);
        const Vec from = cell_centre(before.x, before.y);
        const Vec to = cell_centre(viewer->x, viewer->y);
        ck_assert_int_eq(fr_distance((fr_tiling)_i, before, *viewer), 1);
        ck_assert(moves[i].way.x == 0 || (to.x - from.x) * moves[i].way.x > 2);
        ck_assert(moves[i].way.y == 0 || (to.y - from.y) * moves[i].way.y > 2);
    }
}
END_TEST

START_TEST(a_barrier_stops_feet_but_not_sight_and_a_link_the_reverse) {
    const FovScene *scene = app_scene_state(drive("fov", "S.#..\n"));
    set_barrier((fr_barrier){{0, 0}, {1, 0}, false});
    set_link((fr_link){{4, 0}, {0, 0}, FR_COST(1), false});
    ck_assert_shows("3 cells are visible");
    key('d', 0);
    ck_assert_shows("A barrier is in the way from (0, 0) to (1, 0).");
    key('x', 0);
    ck_assert(same_cell(scene->sights.query.viewer, (fr_point){4, 0}));
    ck_assert(!fov_is_lit(scene, (fr_point){0, 0}));
}
END_TEST

START_TEST(rewinding_after_a_move_hides_what_the_move_discovered) {
    const FovScene *scene = app_scene_state(drive("fov", "S...........\n"));
    click("Fog");
    key('d', 0);
    key(KEY_HOME, 0);
    ck_assert(fov_is_explored(scene, (fr_point){8, 0}) && !fov_is_explored(scene, (fr_point){9, 0}));
    key(KEY_END, 0);
    key('a', 0);
    key(KEY_HOME, 0);
    ck_assert(fov_is_explored(scene, (fr_point){9, 0}));
}
END_TEST

START_TEST(a_large_viewer_is_stopped_by_a_barrier_before_any_of_its_cells) {
    drive("fov", "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1}],"
                 "\"rows\": [\"....\", \"....\"], \"barriers\": [{\"from\": [1, 1], \"to\": [2, 1]}],"
                 "\"unit_types\": [{\"name\": \"giant\", \"move\": 3, \"size\": 2}],"
                 "\"units\": [{\"type\": \"giant\", \"team\": \"a\", \"at\": [0, 0]}]}");
    key('d', 0);
    ck_assert_shows("A barrier is in the way from (0, 0) to (1, 0).");
}
END_TEST

START_TEST(a_large_viewer_sees_and_remembers_what_its_fog_would) {
    App *app = drive("fov", "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
                            "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
                            "\"rows\": [\"..#.....\", \"........\", \"...#....\", \"........\"],"
                            "\"unit_types\": [{\"name\": \"giant\", \"move\": 3, \"size\": 2, \"vision\": 5}],"
                            "\"units\": [{\"type\": \"giant\", \"team\": \"a\", \"at\": [0, 0]}]}");
    const fr_document *document = app_document(app);
    fr_sight *sight = NULL;
    fr_fog *fog = NULL;
    ck_assert(!fr_sight_create(fr_document_grid(document), &sight) && !fr_fog_create(fr_document_grid(document), &fog));
    click("Fog");
    for (int moves = 0; moves < 3; moves++) {
        ck_assert(!fr_fog_update(sight, &(fr_fog_query){.units = fr_document_units(document, NULL), .count = 1}, fog));
        for (int i = 0; i < 8 * 4; i++) {
            const fr_point cell = {i % 8, i / 8};
            ck_assert(fov_is_lit(app_scene_state(app), cell) == fr_zone_has(&fog->visible, cell));
            ck_assert(fov_is_explored(app_scene_state(app), cell) == fr_zone_has(&fog->seen, cell));
        }
        key('s', 0);
    }
    ck_assert(fr_zone_has(&fog->seen, (fr_point){6, 1}));
    fr_fog_destroy(fog);
    fr_sight_destroy(sight);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_large_viewer_sees_and_remembers_what_its_fog_would);
    tcase_add_test(tests, a_large_viewer_is_stopped_by_a_barrier_before_any_of_its_cells);
    tcase_add_loop_test(tests, hexagons_leave_out_what_they_lack_and_squares_get_it_back, FR_TILING_HEX_ODD_R,
                        FR_TILING_HEX_EVEN_Q + 1);
    tcase_add_loop_test(tests, each_sextant_is_named_for_the_way_that_it_faces_on_screen, FR_TILING_HEX_ODD_R,
                        FR_TILING_HEX_EVEN_Q + 1);
    tcase_add_loop_test(tests, every_key_walks_to_the_hexagon_that_lies_its_way, FR_TILING_HEX_ODD_R,
                        FR_TILING_HEX_EVEN_Q + 1);
    tcase_add_test(tests, a_barrier_stops_feet_but_not_sight_and_a_link_the_reverse);
    tcase_add_test(tests, rewinding_after_a_move_hides_what_the_move_discovered);
    tcase_add_test(tests, the_plot_holds_what_the_library_counts_at_each_radius);
    tcase_add_test(tests, the_demo_tells_every_two_algorithms_apart);
    tcase_add_test(tests, only_symmetric_sight_is_never_one_way);
    tcase_add_test(tests, the_slider_updates_while_dragged_and_takes_keys_and_the_wheel);
    tcase_add_test(tests, hovering_names_the_wall);
    tcase_add_test(tests, steps_show_their_slopes);
    tcase_add_test(tests, fog_is_remembered_and_undone_with_the_walk);
    tcase_add_test(tests, the_work_table_compares_whole_runs_while_one_plays);
}
