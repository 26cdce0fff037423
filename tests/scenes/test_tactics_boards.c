// The tactics scenes with large units, hexagons, barriers and links, and the editing of bodies.
#include "driver/driver.h"
#include "scenes/battle/battle.h"
#include "support/random.h"
#include "views/words.h"

enum { WIDTH = 10, HEIGHT = 7, OGRE = 0 };

static const char *const scenes[] = {"range", "influence", "battle"};

// A wall with a gate of one cell, and a fence east of the bat.
static const char *const gates =
    "{\"frontier\": 2, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
    "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
    "\"rows\": [\".....#....\", \"..........\", \".....#....\", \".....#....\", \"..........\"],"
    "\"barriers\": [{\"from\": [7, 4], \"to\": [8, 4]}],"
    "\"unit_types\": [{\"name\": \"ogre\", \"move\": 4, \"size\": 2}, {\"name\": \"bat\", \"move\": 1},"
    "{\"name\": \"spare\", \"move\": 9}],"
    "\"units\": [{\"type\": \"ogre\", \"team\": \"a\", \"at\": [0, 0]}, {\"type\": \"bat\", \"team\": \"a\", \"at\": "
    "[7, 4]}]}";

static fr_point position_of(const App *app, int unit) {
    return fr_document_units(app_document(app), NULL)[unit].at;
}

START_TEST(a_large_unit_is_dragged_by_any_cell) {
    App *app = drive(scenes[_i], gates);
    drag_cells((fr_point){1, 1}, (fr_point){3, 3}, BUTTON_LEFT);
    ck_assert(same_cell(position_of(app, OGRE), (fr_point){2, 2}));
    drag_cells((fr_point){2, 3}, (fr_point){4, 3}, BUTTON_LEFT);
    ck_assert(same_cell(position_of(app, OGRE), (fr_point){2, 2}));
    drag_cells((fr_point){3, 3}, (fr_point){3, 3}, BUTTON_RIGHT);
    ck_assert(same_cell(position_of(app, 0), (fr_point){7, 4}));
}
END_TEST

START_TEST(a_click_moves_a_large_unit_just_far_enough_to_cover_the_cell) {
    App *app = drive("battle", gates);
    hover_cell(5, 1);
    ck_assert_shows("This unit does not fit on (5, 1).");
    hover_cell(4, 1);
    ck_assert(shows("(4, 1) costs 3 of 4") && shows("3 × step"));
    click_cell(4, 1, 0);
    ck_assert(same_cell(position_of(app, OGRE), (fr_point){3, 0}));
}
END_TEST

START_TEST(size_and_flying_are_edited_and_a_spare_type_is_deleted) {
    App *app = drive("battle", gates);
    const Battle *battle = app_scene_state(app);
    click("Unit types");
    click("More");
    ck_assert(shows("4 · 1–1 · 2×2") && shows("9 · 1–1 · 1×1"));
    click_at(rect_centre(rect_column(widget_rect("Size"), 2, 4, 0)), 0);
    ck_assert(shows("4 · 1–1 · 3×3") && battle_cost_at(battle, (fr_point){2, 2}) == 0);
    click("bat");
    ck_assert(!battle_can_stop(battle, (fr_point){8, 4}));
    click("Flies");
    ck_assert(battle_can_stop(battle, (fr_point){8, 4}) && shows("gained 1 cell"));
    click("Delete this type");
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "spare"), 2);
    click("spare");
    click("Delete this type");
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "spare"), -1);
    key('z', MOD_CTRL);
    ck_assert_int_eq(fr_document_find_unit_type(app_document(app), "spare"), 2);
}
END_TEST

// Unit 0 is blue. Squares get large units, and any board a link and some barriers.
static fr_document *random_board(uint64_t *seed) {
    fr_error error;
    fr_document *document = fr_document_create(WIDTH, HEIGHT, &error);
    const fr_tiling tiling = roll(seed, 2) ? FR_TILING_SQUARE : (fr_tiling)(1 + roll(seed, 4));
    ck_assert(fr_document_set_tiling(document, tiling, &error));
    for (int i = 0; i < 8; i++) {
        ck_assert(fr_document_paint(document, roll_cell(seed, WIDTH, HEIGHT), i % 2 ? FR_WALL : FR_FOREST, &error));
        const fr_point cell = roll_cell(seed, WIDTH, HEIGHT);
        fr_document_set_barrier(document, (fr_barrier){cell, {cell.x + 1, cell.y}, i % 2}, &error);
    }
    fr_document_set_link(document,
                         (fr_link){roll_cell(seed, WIDTH, HEIGHT), roll_cell(seed, WIDTH, HEIGHT), FR_COST_ONE, false},
                         &error);
    for (int type = 0; type < 4; type++) {
        fr_unit_def def = fr_document_unit_types(document, NULL)[type];
        def.body.size = tiling == FR_TILING_SQUARE ? 1 + roll(seed, 2) : 1;
        def.type.move = FR_COST(2 + roll(seed, 2));
        ck_assert(fr_document_set_unit_type(document, type, &def, &error));
    }
    for (int placed = 0; placed < 4;) {
        const int type = roll(seed, 4);
        placed += fr_document_add_unit(document, type, placed > 1, roll_cell(seed, WIDTH, HEIGHT), &error) >= 0;
    }
    fr_document_forget_history(document);
    return document;
}

static void check_zones(const Battle *battle) {
    const fr_range *range = battle_zones(battle);
    const int size = unit_size(&battle->range.query.unit);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const fr_point cell = {i % WIDTH, i / WIDTH};
        fr_cost cheapest = FR_BLOCKED;
        for (int j = 0; j < size * size; j++) {
            const fr_cost cost = fr_range_cost(range, (fr_point){cell.x - j % size, cell.y - j / size});
            cheapest = cost < cheapest ? cost : cheapest;
        }
        ck_assert_int_eq(battle_cost_at(battle, cell), cheapest);
        ck_assert(battle_can_hit(battle, cell) == fr_zone_has(fr_range_attacks(range), cell));
    }
}

// The scene's own sums, and its last step before the result, against the library's zones.
START_TEST(what_battle_builds_is_what_the_library_finds) {
    App *app = drive("battle", NULL);
    const Battle *battle = app_scene_state(app);
    for (uint64_t seed = 1, round = 0; round < 80; round++) {
        app_adopt(app, random_board(&seed));
        frame();
        key(KEY_LEFT, 0);
        ck_assert_int_eq(battle->steps.phase, PHASE_ATTACKS);
        check_zones(battle);
        ck_assert_uint_eq(count_free_positions(battle_search(battle), &battle->range.query),
                          fr_zone_count(fr_range_moves(battle_zones(battle))));
    }
}
END_TEST

// How many enemies could hit any cell of unit 0, where the document has it.
static int true_threats(const fr_document *document) {
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    fr_board *board = NULL;
    fr_range *range = NULL;
    ck_assert(!fr_board_create(fr_document_grid(document), &board) && !fr_board_set(board, units, (size_t)count, NULL));
    ck_assert_int_eq(fr_range_create(fr_document_grid(document), &range), FR_OK);
    int threats = 0;
    for (int enemy = 2; enemy < count; enemy++) {
        ck_assert_int_eq(fr_range_find(range, &(fr_range_query){.unit = units[enemy], .board = board}), FR_OK);
        bool hits = false;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const fr_point cell = {i % WIDTH, i / WIDTH};
            hits |= fr_document_unit_at(document, cell) == 0 && fr_zone_has(fr_range_attacks(range), cell);
        }
        threats += hits;
    }
    fr_range_destroy(range);
    fr_board_destroy(board);
    return threats;
}

START_TEST(the_threats_to_a_destination_are_those_after_the_move) {
    App *app = drive("battle", NULL);
    const Battle *battle = app_scene_state(app);
    int threatened = 0;
    for (uint64_t seed = 2, round = 0; round < 40; round++) {
        app_adopt(app, random_board(&seed));
        frame();
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const fr_point cell = {i % WIDTH, i / WIDTH};
            if (battle_can_stop(battle, cell) && fr_document_unit_at(app_document(app), cell) != 0) {
                hover_cell(cell.x, cell.y);
                const int said = battle_danger_at(battle, cell);
                click_cell(cell.x, cell.y, 0);
                ck_assert_int_eq(fr_document_unit_at(app_document(app), cell), 0);
                ck_assert_int_eq(said, true_threats(app_document(app)));
                threatened += said > 0;
                key('z', MOD_CTRL);
            }
        }
    }
    ck_assert_int_gt(threatened, 50);
}
END_TEST

START_TEST(a_link_is_priced_as_one_and_carries_influence) {
    App *app = drive("range", "S.......................\n");
    fr_error error;
    ck_assert(fr_document_set_link(app_document(app), (fr_link){{1, 0}, {22, 0}, FR_COST(2), false}, &error));
    ck_assert_int_eq(fr_document_add_unit(app_document(app), 0, 0, (fr_point){0, 0}, &error), 0);
    hover_cell(23, 0);
    ck_assert(shows("2 × ground") && shows("1 × link"));
    click("Influence");
    hover_cell(23, 0);
    ck_assert_shows("1 × (1 − 4/8) = 0.5");
}
END_TEST

START_TEST(a_large_unit_influences_a_cell_from_its_nearest_side) {
    drive("influence", gates);
    hover_cell(3, 1);
    ck_assert(shows("1 × (1 − 2/8) = 0.75") && shows("Blue ogre"));
}
END_TEST

START_TEST(fog_hides_barriers_and_links_on_unexplored_ground) {
    App *app = drive("battle", "........................\n........................\n");
    fr_error error;
    ck_assert_int_eq(fr_document_add_unit(app_document(app), 0, 0, (fr_point){0, 0}, &error), 0);
    key('o', 0);
    settle();
    const uint64_t bare = picture_hash();
    ck_assert(fr_document_set_barrier(app_document(app), (fr_barrier){{15, 0}, {16, 0}, true}, &error));
    ck_assert(fr_document_set_link(app_document(app), (fr_link){{18, 0}, {22, 1}, FR_COST(2), false}, &error));
    settle();
    ck_assert_uint_eq(picture_hash(), bare);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_large_unit_is_dragged_by_any_cell, 0, COUNT_OF(scenes));
    tcase_add_test(tests, a_click_moves_a_large_unit_just_far_enough_to_cover_the_cell);
    tcase_add_test(tests, size_and_flying_are_edited_and_a_spare_type_is_deleted);
    tcase_add_test(tests, what_battle_builds_is_what_the_library_finds);
    tcase_add_test(tests, the_threats_to_a_destination_are_those_after_the_move);
    tcase_add_test(tests, fog_hides_barriers_and_links_on_unexplored_ground);
    tcase_add_test(tests, a_link_is_priced_as_one_and_carries_influence);
    tcase_add_test(tests, a_large_unit_influences_a_cell_from_its_nearest_side);
}
