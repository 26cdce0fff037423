// From kinds of tile to terrain, and following a source that changes.
#include "formats/maps.h"

#include <stdio.h>

// Tile 1 is grass, of the given cost; tiles 2 and 3 have none.
static void write_layers(const char *grass_cost, const char *floor, const char *top) {
    char text[1024];
    snprintf(text, sizeof text,
             "<map width='4' height='1'><tileset firstgid='1' name='t'><tile id='0' type='grass'><properties>"
             "<property name='cost' value='%s'/></properties></tile></tileset>"
             "<layer name='Floor'><data>%s</data></layer><layer name='Top'><data>%s</data></layer>"
             "<layer name='Hidden' visible='0'><data>0,0,0,1</data></layer></map>",
             grass_cost, floor, top);
    write_file("m.tmx", text);
}

static void follow_source(fr_document *document) {
    fr_error error;
    fr_import *import = fr_import_read_source(document, &error);
    ck_assert_msg(import && fr_document_reimport(document, import, &error), "%s", error.text);
    fr_import_destroy(import);
}

START_TEST(the_topmost_tile_that_is_not_ignored_decides) {
    write_layers("2", "1,1,3,0", "0,2,2,0");
    assert_mentions(outcome_of("m.tmx", NULL), "no cost is known for \"empty\", \"t:1\"");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("*=7")), "2 2 7 7");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("t:1=wall", "empty=blocked")), "2 # # x");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("t:1=ignore", "t:2=mud", "*=1")), "2 2 5 1");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("*=ignore", "empty=9")), "2 2 9 9");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("layer:Hidden=wall", "layer:Top=4", "t:1=8")), "2 4 4 #");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("layer:Top=ignore", "t:2=grass", "grass=3", "*=1")), "3 3 2 1");
    assert_mentions(outcome_of("m.tmx", COSTS("*=ignore")), "no cost is known for \"empty\"");
}
END_TEST

START_TEST(a_wrong_setting_is_refused) {
    write_file("m.txt", ".=");
    ck_assert_str_eq(outcome_of("m.txt", COSTS("==4")), "1 4");
    assert_mentions(outcome_of("m.txt", COSTS("=")), "KIND=VALUE");
    assert_mentions(outcome_of("m.txt", COSTS("==0")), "\"==0\": the cost is 0, but must be above 0");
    assert_mentions(outcome_of("m.txt", COSTS("==1.005")), "two decimals");
    assert_mentions(outcome_of("m.txt", COSTS("==1001")), "0.01 to 1000");
    assert_mentions(outcome_of("m.txt", COSTS("==lava")), "a terrain such as");
    fr_import *import = import_map("m.txt", COSTS("rokc=wall"));
    ck_assert_str_eq(notes_of(import), "the map has no tile of the kind \"rokc\"\n");
    fr_import_destroy(import);
}
END_TEST

START_TEST(a_panel_sorts_many_kinds_into_one_terrain) {
    write_layers("2", "1,1,3,0", "0,2,2,0");
    fr_import *import = import_map("m.tmx", NULL);
    const fr_import_info *info = fr_import_describe(import);
    const int picked[] = {kind_named(import, "t:1"), kind_named(import, "t:2")};
    ck_assert(info->undecided == 3 && info->kinds[picked[0]].cells == 2 && info->kinds[picked[1]].waiting == 0);
    ck_assert_uint_eq(info->kinds[kind_named(import, "grass")].cells, 2);
    int kinds[4];
    ck_assert(fr_import_kinds_at(import, (fr_point){2, 0}, kinds, 4) == 2 && memcmp(kinds, picked, sizeof picked) == 0);
    ck_assert(fr_import_kinds_at(import, (fr_point){3, 0}, kinds, 4) == 1 && kinds[0] == FR_EMPTY_KIND);

    ck_assert(fr_import_assign(import, picked, 2, FR_KIND_IGNORED, NULL, NULL) && info->undecided == 2);
    ck_assert(fr_import_assign(import, picked, 2, FR_KIND_UNKNOWN, NULL, NULL) && info->undecided == 3);
    ck_assert(fr_import_assign(import, picked, 2, FR_KIND_MAPPED, &fr_standard_terrains()[FR_WATER], NULL));
    ck_assert(info->undecided == 1 && !fr_import_build(import, NULL));
    ck_assert(!fr_import_assign(import, &(int){99}, 1, FR_KIND_IGNORED, NULL, NULL));
    ck_assert(fr_import_assign(import, &(int){FR_REST_KIND}, 1, FR_KIND_MAPPED, fr_standard_terrains(), NULL));
    ck_assert_int_eq(fr_import_deciding_kind(import, (fr_point){3, 0}), FR_REST_KIND);

    fr_document *document = fr_import_build(import, NULL);
    int count = 0;
    fr_document_terrains(document, &count);
    ck_assert_str_eq(costs_of(document), "2 10 10 1");
    ck_assert_int_eq(count, 3);
    fr_document_destroy(document);
    fr_import_destroy(import);
}
END_TEST

START_TEST(a_changed_source_keeps_the_mapping_rules_and_units) {
    write_layers("2", "1,1,3,1", "0,0,0,0");
    fr_document *document = open_map("m.tmx", COSTS("t:1=wall", "t:2=forest"));
    ck_assert(fr_document_add_unit(document, 1, 0, (fr_point){0, 0}, NULL) == 0);
    ck_assert(fr_document_add_unit(document, 1, 1, (fr_point){3, 0}, NULL) == 1);
    ck_assert(fr_document_set_rules(document, (fr_rules){.diagonal = FR_DIAGONAL_1, .corners = FR_CORNERS_CUT}, NULL));
    ck_assert(!fr_document_painted(document));
    ck_assert(fr_document_paint(document, (fr_point){1, 0}, fr_document_find_terrain(document, "forest"), NULL));
    ck_assert(fr_document_painted(document));

    write_layers("4", "3,1,1,2", "0,0,0,0");
    fr_import *import = fr_import_read_source(document, NULL);
    ck_assert_int_eq(fr_import_dropped_units(import, document), 1);
    fr_import_destroy(import);
    follow_source(document);
    int units = 0;
    fr_document_units(document, &units);
    ck_assert_str_eq(costs_of(document), "2 4 4 #");
    ck_assert_str_eq(terrain_at(document, 1, 0), "grass");
    ck_assert(units == 1 && fr_grid_rules(fr_document_grid(document)).corners == FR_CORNERS_CUT);
    ck_assert(!fr_document_painted(document) && fr_document_undo(document) && fr_document_painted(document));
    ck_assert_int_eq(fr_document_unit_at(document, (fr_point){3, 0}), 1);
    fr_document_destroy(document);
}
END_TEST

START_TEST(an_edited_terrain_survives_saving_moving_and_reloading) {
    make_folder("game");
    make_folder("game/saves");
    write_layers("2", "1,1,1,1", "0,0,0,0");
    ck_assert_int_eq(rename("m.tmx", "game/m.tmx"), 0);
    fr_document *document = open_map("game/m.tmx", NULL);
    const fr_terrain_def meadow = fr_terrain_make("meadow", FR_COST(6), false);
    ck_assert(fr_document_set_terrain(document, 0, &meadow, NULL));
    ck_assert(fr_document_save(document, "game/saves/m.frontier", NULL));
    fr_document_destroy(document);

    ck_assert_int_eq(rename("game", "moved"), 0);
    document = open_map("moved/saves/m.frontier", NULL);
    ck_assert(!fr_document_painted(document));
    follow_source(document);
    ck_assert_str_eq(costs_of(document), "6 6 6 6");
    ck_assert_str_eq(terrain_at(document, 0, 0), "meadow");
    fr_document_destroy(document);
    ck_assert_int_eq(remove("moved/m.tmx"), 0);
    ck_assert_str_eq(outcome_of("moved/saves/m.frontier", NULL), "6 6 6 6");
}
END_TEST

START_TEST(a_half_written_or_unmapped_source_changes_nothing) {
    write_layers("2", "1,1,1,1", "0,0,0,0");
    fr_document *document = open_map("m.tmx", NULL);
    fr_error error;
    write_file("m.tmx", "<map width='4' height='1'><layer name='Floor'><data>1,1");
    ck_assert(!fr_import_read_source(document, &error));
    assert_mentions(error.text, "cut off");
    write_layers("2", "1,1,1,3", "0,0,0,0");
    fr_import *import = fr_import_read_source(document, NULL);
    ck_assert(import && !fr_document_reimport(document, import, &error));
    assert_mentions(error.text, "t:2");
    ck_assert(fr_document_revision(document) == 0 && strcmp(costs_of(document), "2 2 2 2") == 0);
    fr_import_destroy(import);
    fr_document_destroy(document);
}
END_TEST

START_TEST(units_stay_put_when_an_infinite_map_grows_leftward) {
#define CHUNK(x) "<chunk x='" x "' y='0' width='2' height='1'>0,0</chunk>"
    fr_document *document = open_text("m.tmx", "<map><layer><data>" CHUNK("0") "</data></layer></map>", COSTS("*=1"));
    ck_assert(fr_document_add_unit(document, 0, 0, (fr_point){1, 0}, NULL) == 0);
    ck_assert(fr_document_reveal(document, 0, &(fr_zone){1, 0, 1, 1, &(uint64_t){1}}, NULL));
    write_file("m.tmx", "<map><layer><data>" CHUNK("-2") CHUNK("0") "</data></layer></map>");
    follow_source(document);
    ck_assert_int_eq(fr_document_unit_at(document, (fr_point){3, 0}), 0);
    ck_assert(fr_document_seen(document, 0, (fr_point){3, 0}) && !fr_document_seen(document, 0, (fr_point){1, 0}));
    fr_document_destroy(document);
}
END_TEST

START_TEST(rules_carry_over_to_another_map) {
    fr_document *first = open_text("a.csv", "0,1,2\n", COSTS("0=ground", "1=wall", "2=forest"));
    ck_assert(fr_document_set_rules(first, (fr_rules){.diagonal = FR_DIAGONAL_1_5, .corners = FR_CORNERS_CUT}, NULL));
    ck_assert(fr_document_use_preset(first, FR_UNITS_ADVANCE_WARS, NULL));
    ck_assert(fr_document_add_unit(first, 0, 0, (fr_point){0, 0}, NULL) == 0 &&
              fr_document_save(first, "a.frontier", NULL));
    fr_document_destroy(first);

    fr_open_options options = *COSTS("1=9");
    options.rules = "a.frontier";
    fr_document *second = open_text("b.csv", "2,2\n0,1\n", &options);
    ck_assert_str_eq(costs_of(second), "2 2/1 9");
    ck_assert(fr_grid_rules(fr_document_grid(second)).diagonal == FR_DIAGONAL_1_5);
    ck_assert(fr_document_unit_types(second, NULL)[0].type.move == FR_COST(3));
    ck_assert_int_eq(fr_document_unit_at(second, (fr_point){0, 0}), -1);
    fr_document_destroy(second);
    ck_assert_str_eq(outcome_of("a.frontier", COSTS("forest=4", "#=mud")), "1 5 4");
    assert_mentions(outcome_of("a.frontier", COSTS("lava=4")), "no terrain has that name");
    assert_mentions(outcome_of("b.csv", &(fr_open_options){.rules = "a.csv"}), "the rules: a.csv is not a .frontier");
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_test(tests, the_topmost_tile_that_is_not_ignored_decides);
    tcase_add_test(tests, a_wrong_setting_is_refused);
    tcase_add_test(tests, a_panel_sorts_many_kinds_into_one_terrain);
    tcase_add_test(tests, a_changed_source_keeps_the_mapping_rules_and_units);
    tcase_add_test(tests, an_edited_terrain_survives_saving_moving_and_reloading);
    tcase_add_test(tests, a_half_written_or_unmapped_source_changes_nothing);
    tcase_add_test(tests, units_stay_put_when_an_infinite_map_grows_leftward);
    tcase_add_test(tests, rules_carry_over_to_another_map);
}
