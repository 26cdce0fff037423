// Danger in Battle is the selected unit's, and what is said of a destination is what holds after the move.
#include "driver/driver.h"
#include "scenes/battle/battle.h"
#include "support/random.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 9, HEIGHT = 5, UNITS = 6 };

static App *open_corridor(void) {
    App *app =
        drive("battle", "{\"frontier\": 1, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1}],"
                        "\"rows\": [\"............\"], \"units\": ["
                        "{\"type\": \"infantry\", \"team\": \"b\", \"at\": [1, 0]},"
                        "{\"type\": \"infantry\", \"team\": \"a\", \"at\": [3, 0]}]}");
    key('g', 0);
    return app;
}

static int danger_at(const App *app, fr_point cell) {
    return battle_danger_at(app_scene_state(app), cell);
}

// The text drawn just after the label, which is its value.
static const char *threatened_by(App *app) {
    const DrawList *list = &app_ui(app)->list;
    for (size_t i = 0; i + 1 < list->count; i++) {
        if (list->shapes[i].kind == SHAPE_TEXT &&
            strcmp(draw_list_text(list, &list->shapes[i]), "Threatened by") == 0) {
            return draw_list_text(list, &list->shapes[i + 1]);
        }
    }
    return "";
}

START_TEST(a_unit_does_not_shield_the_cells_behind_it) {
    App *app = open_corridor();
    for (int x = 2; x < 12; x++) {
        ck_assert_int_eq(danger_at(app, (fr_point){x, 0}), x <= 7);
    }
    hover_cell(8, 0);
    ck_assert_str_eq(threatened_by(app), "no enemy");
    hover_cell(5, 0);
    ck_assert_str_eq(threatened_by(app), "Infantry");
    click_cell(5, 0, 0);
    ck_assert_int_eq(fr_document_unit_at(app_document(app), (fr_point){5, 0}), 1);
    ck_assert_str_eq(threatened_by(app), "Infantry");
}
END_TEST

START_TEST(a_selected_enemy_shows_its_own_danger) {
    App *app = open_corridor();
    click_cell(1, 0, 0);
    hover_cell(0, 0);
    ck_assert_str_eq(threatened_by(app), "Infantry");
    ck_assert(danger_at(app, (fr_point){9, 0}) == 1 && danger_at(app, (fr_point){10, 0}) == 0);
}
END_TEST

START_TEST(layers_come_back_after_fog_came_and_went_without_them) {
    App *app = open_corridor();
    key('i', 0);
    hover_cell(5, 0);
    for (const char *keys = "gioogi"; *keys; keys++) {
        key(*keys, 0);
    }
    ck_assert_int_eq(danger_at(app, (fr_point){6, 0}), 1);
    ck_assert_shows("blue 0.75, red 0.5");
}
END_TEST

// Narrow ways, and artillery that cannot hit what is next to it, so that who blocks whom matters. Unit 0 is blue.
static fr_document *random_battle(uint64_t *seed) {
    fr_error error;
    fr_document *document = fr_document_create(WIDTH, HEIGHT, &error);
    for (int i = 0; i < 22; i++) {
        ck_assert(fr_document_paint(document, roll_cell(seed, WIDTH, HEIGHT), i % 4 ? FR_WALL : FR_FOREST, &error));
    }
    ck_assert(fr_document_use_preset(document, FR_UNITS_ADVANCE_WARS, &error));
    fr_unit_def artillery = fr_document_unit_types(document, NULL)[3];
    artillery.type.fires_in_place = false;
    ck_assert(fr_document_set_unit_type(document, 3, &artillery, &error));
    ck_assert(fr_document_set_zone_of_control(document, roll(seed, 2), &error));
    for (int placed = 0; placed < UNITS;) {
        const int type = roll(seed, 4);
        placed += fr_document_add_unit(document, type, placed > 1, roll_cell(seed, WIDTH, HEIGHT), &error) >= 0;
    }
    fr_document_forget_history(document);
    return document;
}

// Blue's danger on the document's own units, with none lifted.
static int true_danger_at(const fr_document *document, fr_point cell) {
    fr_board *board = NULL;
    fr_danger *danger = NULL;
    ck_assert_int_eq(fr_board_create(fr_document_grid(document), &board), FR_OK);
    ck_assert_int_eq(fr_danger_create(fr_document_grid(document), &danger), FR_OK);
    ck_assert_int_eq(fr_board_set(board, fr_document_units(document, NULL), UNITS, NULL), FR_OK);
    const fr_danger_query query = {.board = board, .zone_of_control = fr_document_zone_of_control(document)};
    ck_assert_int_eq(fr_danger_find(danger, &query), FR_OK);
    const int count = fr_danger_at(danger, cell);
    fr_danger_destroy(danger);
    fr_board_destroy(board);
    return count;
}

START_TEST(a_hovered_destination_says_what_it_says_after_the_move) {
    App *app = drive("battle", NULL);
    int moves = 0;
    int overstated = 0;
    for (uint64_t seed = 1, round = 0; round < 60; round++) {
        app_adopt(app, random_battle(&seed));
        frame();
        key('g', 0);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const fr_point cell = {i % WIDTH, i / WIDTH};
            const Battle *battle = app_scene_state(app);
            if (fr_range_cost(battle_zones(battle), cell) == FR_BLOCKED ||
                fr_document_unit_at(app_document(app), cell) == 0) {
                continue;
            }
            const int on_layer = danger_at(app, cell);
            hover_cell(cell.x, cell.y);
            const int hovered = danger_at(app, cell);
            char said[200];
            snprintf(said, sizeof said, "%s", threatened_by(app));

            click_cell(cell.x, cell.y, 0);
            ck_assert_int_eq(fr_document_unit_at(app_document(app), cell), 0);
            ck_assert_str_ne(said, "");
            ck_assert_str_eq(threatened_by(app), said);
            ck_assert_int_eq(hovered, true_danger_at(app_document(app), cell));
            ck_assert_int_ge(on_layer, hovered);
            overstated += on_layer > hovered;
            moves++;
            key('z', MOD_CTRL);
        }
    }
    ck_assert_int_gt(moves, 300);
    ck_assert_int_gt(overstated, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_unit_does_not_shield_the_cells_behind_it);
    tcase_add_test(tests, a_selected_enemy_shows_its_own_danger);
    tcase_add_test(tests, layers_come_back_after_fog_came_and_went_without_them);
    tcase_add_test(tests, a_hovered_destination_says_what_it_says_after_the_move);
}
