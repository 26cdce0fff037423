// Sorting tiles across the levels of one file, and into a map's own terrains.
#include "app/files.h"

#define LEVEL(name, cells)                                                                                       \
    "{\"identifier\": \"" name "\", \"layerInstances\": [{\"__identifier\": \"Floor\", \"__type\": \"IntGrid\"," \
    "\"__cWid\": 3, \"__cHei\": 1, \"layerDefUid\": 1, \"intGridCsv\": [" cells "]}]}"

static App *open_levels(void) {
    write_file("world.ldtk",
               "{\"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": \"Floor\", \"__type\": \"IntGrid\","
               "\"intGridValues\": [{\"value\": 1, \"identifier\": \"rock\"}]}]},"
               "\"levels\": [" LEVEL("West", "1,0,0") "," LEVEL("Plain", "0,0,0") "," LEVEL("East", "0,0,1") "]}");
    App *app = drive("dijkstra", NULL);
    open_file("world.ldtk");
    click("rock");
    return app;
}

START_TEST(sorting_carries_over_to_other_levels) {
    open_levels();
    click("›");
    click("›");
    click("The rest is ground");
    click("Open");
    ck_assert_str_eq(terrain_at(0, 0), "ground");
    ck_assert_str_eq(terrain_at(2, 0), "wall");

    key('m', MOD_CTRL);
    click("Sort tiles…");
    ck_assert_shows("East");
    click("›");
    click("Apply");
    ck_assert_str_eq(terrain_at(0, 0), "wall");
    ck_assert_str_eq(terrain_at(2, 0), "ground");
}
END_TEST

START_TEST(the_command_lines_rules_wait_for_the_sorting) {
    App *app = open_levels();
    app_override_rules(app, -1, FR_DIAGONAL_1, -1, FR_REACH_CIRCLE);
    click("The rest is ground");
    click("Open");
    const fr_rules rules = fr_grid_rules(fr_document_grid(app_document(app)));
    ck_assert(rules.diagonal == FR_DIAGONAL_1 && rules.corners == FR_CORNERS_STRICT && rules.reach == FR_REACH_CIRCLE);
}
END_TEST

START_TEST(the_maps_own_terrains_are_offered) {
    const App *app = open_levels();
    click("The rest is ground");
    click("Open");
    key('m', MOD_CTRL);
    click("Add terrain");
    click("Sort tiles…");
    click("terrain 1");
    click("rock");
    click("Apply");
    ck_assert_str_eq(terrain_at(0, 0), "terrain 1");
    ck_assert_int_eq(fr_grid_cost(fr_document_grid(app_document(app)), NULL, (fr_point){0, 0}), FR_COST(4));
}
END_TEST

START_TEST(a_click_frees_the_floor_of_a_full_layer_of_walls) {
    write_file("m.tmx", "<map width='3' height='1'><tileset firstgid='1' name='t'/>"
                        "<layer name='Obstacles'><data encoding='csv'>2,1,3</data></layer></map>");
    drive("dijkstra", NULL);
    open_file("m.tmx");
    ck_assert_shows("has a tile in every cell");
    click_at(rect_centre(widget_rect("Map")), 0);
    click("Open");
    ck_assert_str_eq(terrain_at(0, 0), "wall");
    ck_assert_str_eq(terrain_at(1, 0), "ground");
    ck_assert_str_eq(terrain_at(2, 0), "wall");
}
END_TEST

START_TEST(numbers_that_could_be_either_are_asked_about) {
    write_file("m.csv", "20,30\n");
    drive("dijkstra", NULL);
    open_file("m.csv");
    ck_assert_shows("costs or tile IDs");
    click(_i ? "Tile IDs" : "Costs");
    if (_i) {
        click("The rest is ground");
    }
    click("Open");
    ck_assert_str_eq(terrain_at(1, 0), _i ? "ground" : "cost 30");
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_test(tests, sorting_carries_over_to_other_levels);
    tcase_add_test(tests, a_click_frees_the_floor_of_a_full_layer_of_walls);
    tcase_add_loop_test(tests, numbers_that_could_be_either_are_asked_about, 0, 2);
    tcase_add_test(tests, the_command_lines_rules_wait_for_the_sorting);
    tcase_add_test(tests, the_maps_own_terrains_are_offered);
}
