// Tiled and LDtk.
#include "formats/maps.h"

#define MAP "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
#define TILES "<tileset firstgid='1' name='t'/>"
#define LAYER(data) "<layer name='L'><data encoding='csv'>" data "</data></layer>"
#define PACKED(how, data) "<layer name='L'><data encoding='base64' compression='" how "'>" data "</data></layer>"
#define TILE(id, name, value) \
    "<tile id='" id "'><properties><property name='" name "' value='" value "'/></properties></tile>"

typedef struct Stamps {
    fr_stamp items[32];
    int count;
} Stamps;

static void collect(void *context, const fr_stamp *stamp) {
    Stamps *stamps = context;
    ck_assert_int_lt(stamps->count, COUNT(stamps->items));
    stamps->items[stamps->count++] = *stamp;
}

static Stamps stamps_within(const fr_import *import, fr_point first, fr_point last) {
    Stamps stamps = {0};
    fr_import_draw(import, first, last, collect, &stamps);
    return stamps;
}

START_TEST(every_encoding_gives_the_same_layer) {
    static const char *const layers[] = {"plain", "zlib", "gzip", "zstd"};
    fr_open_options options = *COSTS("*=7", "empty=9");
    options.layer = layers[_i];
    ck_assert_str_eq(outcome_of(CORPUS "tmx/encodings.tmx", &options), "1 2.5 #/9 7o 7");
}
END_TEST

START_TEST(tiles_can_be_elements_or_json_numbers) {
    fr_open_options options = *COSTS("empty=9");
    options.layer = "elements";
    ck_assert_str_eq(outcome_of(CORPUS "tmx/encodings.tmx", &options), "1 9 9/9 2.5 9");
    options = *COSTS("land:1=4");
    options.layer = "Floor";
    ck_assert_str_eq(outcome_of(CORPUS "tmj/layers.tmj", &options), "1 4 x/1 1 1");
}
END_TEST

START_TEST(a_class_covers_tiles_that_disagree) {
    fr_open_options options = *COSTS("grass=mud", "*=1");
    options.layer = "plain";
    ck_assert_str_eq(outcome_of(CORPUS "tmx/encodings.tmx", &options), "5 5 #/1 1o 1");
}
END_TEST

START_TEST(an_infinite_map_is_the_box_around_its_chunks) {
    unpack_sample("tmx/chunks.tmx", "m.tmx", "land.tsx");
    ck_assert_str_eq(outcome_of("m.tmx", COSTS("*=7", "empty=9")), "1 2.5 9/9 9 #/9 9 7o");
    unpack_sample("tmj/chunks.tmj", "m.tmj", "land.tsj");
    ck_assert_str_eq(outcome_of("m.tmj", COSTS("old:1=3", "*=7")), "2 3/7 7");
}
END_TEST

START_TEST(objects_become_markers_and_units) {
    fr_import *import = import_map(CORPUS "tmx/objects.tmx", NULL);
    ck_assert_str_eq(notes_of(import), "left out 1 hidden object of the layer \"Things\"\n"
                                       "left out the hidden layer \"Draft\"\n");
    fr_document *document = fr_import_build(import, NULL);
    fr_import_destroy(import);
    fr_point cell;
    ck_assert(fr_document_marker(document, FR_START, &cell) && is_at(cell, 0, 0));
    ck_assert(fr_document_marker(document, FR_GOAL, &cell) && is_at(cell, 2, 1));
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    ck_assert(count == 2 && units[0].team == 1 && is_at(units[0].at, 1, 0) && is_at(units[1].at, 0, 1));
    ck_assert_int_eq(fr_document_type_of_unit(document, 1), fr_document_find_unit_type(document, "heli"));
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_template_gives_an_object_its_class_and_tile) {
    unpack_sample("tmx/template.tmx", "fuzzed.tmx", "scout.tx");
    fr_document *document = open_map("fuzzed.tmx", NULL);
    ck_assert_int_eq(fr_document_unit_at(document, (fr_point){1, 1}), 0);
    fr_document_destroy(document);
}
END_TEST

START_TEST(isometric_objects_count_tile_heights) {
    fr_document *document =
        open_text("m.tmx",
                  "<map orientation='isometric' width='3' height='3' tilewidth='64' tileheight='32'>" TILES
                  "<objectgroup><object type='start' x='70' y='40'/>"
                  "<object type='goal' gid='1' x='32' y='96'/></objectgroup></map>",
                  COSTS("*=1"));
    fr_point cell;
    ck_assert(fr_document_marker(document, FR_START, &cell) && is_at(cell, 2, 1));
    ck_assert(fr_document_marker(document, FR_GOAL, &cell) && is_at(cell, 0, 2));
    fr_document_destroy(document);
}
END_TEST

START_TEST(artwork_is_placed_in_cells) {
    fr_import *import = import_map(CORPUS "tmx/objects.tmx", NULL);
    const Stamps stamps = stamps_within(import, (fr_point){0, 0}, (fr_point){2, 1});
    ck_assert_int_eq(stamps.count, 6 + 1 + 1);
    const fr_stamp *tile = &stamps.items[4];
    ck_assert(tile->x == 1.125F && tile->y == 1.25F && tile->width == 1 && tile->opacity == 0.5F);
    const fr_sheet *sheet = &fr_import_describe(import)->sheets[tile->picture.sheet];
    assert_mentions(sheet->image, "/corpus/tmx/land.png");
    ck_assert(sheet->keyed && sheet->key == 0xff00ff);
    ck_assert(stamps.items[6].width == 3 && stamps.items[7].x == 0.25F && stamps.items[7].width == 0.5F);
    ck_assert_int_eq(stamps_within(import, (fr_point){0, 0}, (fr_point){0, 0}).count, 2);
    fr_import_destroy(import);

    import = import_map(CORPUS "tmj/layers.tmj", NULL);
    assert_mentions(notes_of(import), "applied the properties of 1 object");
    ck_assert_uint_eq(stamps_within(import, (fr_point){1, 0}, (fr_point){1, 0}).items[0].flips, FR_FLIP_HORIZONTAL);
    fr_import_destroy(import);
}
END_TEST

START_TEST(a_tile_is_found_on_its_sheet) {
    const fr_sheet sheet = {.tile_width = 32, .tile_height = 32, .left = 1, .top = 1, .spacing = 1};
    fr_point corner;
    ck_assert(fr_sheet_locate(&sheet, 9, 265, 199, &corner) && is_at(corner, 34, 34));
    ck_assert(fr_sheet_locate(&sheet, 47, 265, 199, &corner) && is_at(corner, 232, 166));
    ck_assert(!fr_sheet_locate(&sheet, 48, 265, 199, &corner));
}
END_TEST

static const struct {
    const char *name, *text, *expected;
} cases[] = {
    {"m.tmx",
     MAP "<tileset firstgid='1'>" TILE("0", "walkable", "false")
         TILE("1", "Collides", "true") "</tileset>" LAYER("1,2") "</map>",
     "x x"},
    {"m.tmx", MAP "<tileset firstgid='1'>" TILE("0", "cost", "0.10000000149011612") "</tileset>" LAYER("1,1") "</map>",
     "0.1 0.1"},
    {"m.tmx", MAP "<tileset firstgid='1' name='t'>" TILE("0", "cost", "-1") "</tileset>" LAYER("1,1") "</map>",
     "\"t:0\" (the cost is -1"},
    {"m.tmx", MAP TILES "<tileset firstgid='5' name='t'/>" LAYER("1,5") "</map>", "\"t:0\", \"t (2):0\""},
    {"m.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'>" MAP TILES LAYER("0,0") "</map>", "no cost is known for \"empty\""},
    {"m.tmx", "<map orientation='hexagonal' staggeraxis='z'/>", "must be x or y"},
    {"m.tmx", "<map orientation='staggered'/>", "the map is staggered"},
    {"m.tmx", "<tileset/>", "a Tiled <map> was expected"},
    {"m.tmx", MAP TILES "<layer name='L'><data>", "line 1: the file is cut off"},
    {"m.tmx", MAP TILES LAYER("1") "</map>", "the layer \"L\": the data holds 1 tiles, where 2 were expected"},
    {"m.tmx", MAP TILES LAYER("1,2,3") "</map>", "holds 3 tiles"},
    {"m.tmx", MAP TILES LAYER("1,4294967296") "</map>", "entry 2 of the data is not a tile ID"},
    {"m.tmx", MAP LAYER("1,1") "</map>", "the tile 1 is in no tileset"},
    {"m.tmx", MAP "<tileset firstgid='1' source='gone.tsx'/></map>", "the tileset gone.tsx: No such file"},
    {"m.tmx", MAP TILES PACKED("zlib", "*") "</map>", "not valid base64"},
    {"m.tmx", MAP TILES PACKED("zlib", "eJxjZAAA") "</map>", "damaged or cut off"},
    {"m.tmx", MAP TILES PACKED("lzma", "AAAA") "</map>", "\"lzma\" is not zlib, gzip or zstd"},
    {"m.tmx", "<map width='two' height='1'/>", "\"width\" must be a whole number"},
    {"m.json", "{\"frontier\": 1}", "name it .frontier"},
    {"m.tmj", "{\"layers\": [\n{", "line 2: the file is cut off"},
    {"m.tmj", "{\"width\": 1, \"height\": 1, \"layers\": [{\"type\": \"TileLayer\"}]}", "is not one of Tiled's"},
    {"m.ldtk", "{}", "not an LDtk project"},
};

START_TEST(odd_and_broken_files) {
    assert_mentions(outcome_of_text(cases[_i].name, cases[_i].text, NULL), cases[_i].expected);
}
END_TEST

START_TEST(nonsense_objects_are_refused) {
#define OBJECTS(objects) MAP TILES LAYER("1,2") "<objectgroup>" objects "</objectgroup></map>"
    static const char *const maps[][2] = {
        {OBJECTS("<object type='tank' x='20'/>"), "the tank at (1, 0) cannot stand on wall"},
        {OBJECTS("<object type='tank'/><object type='Heli'/>"), "stands on another unit"}};
    for (int i = 0; i < COUNT(maps); i++) {
        assert_mentions(outcome_of_text("m.tmx", maps[i][0], COSTS("t:0=1", "t:1=wall")), maps[i][1]);
    }
}
END_TEST

START_TEST(ldtk_reads_the_first_int_grid) {
    fr_import *import = import_map(CORPUS "ldtk/levels.ldtk", COSTS("walls=wall", "2=3", "empty=1"));
    assert_mentions(notes_of(import), "read the first level, \"One\"; the levels are \"One\", \"Two\"");
    assert_mentions(notes_of(import), "left out 1 entity of the layer \"Things\"");
    const Stamps stamps = stamps_within(import, (fr_point){0, 0}, (fr_point){2, 1});
    ck_assert(stamps.count == 2 && stamps.items[0].picture.tile == 5 && stamps.items[0].flips == FR_FLIP_HORIZONTAL);
    ck_assert(stamps.items[1].y == 0.5F && stamps.items[1].flips == FR_FLIP_VERTICAL &&
              stamps.items[1].opacity == 0.5F);
    fr_document *document = fr_import_build(import, NULL);
    ck_assert_str_eq(costs_of(document), "1 # 3/1 1 #");
    fr_document_destroy(document);
    fr_import_destroy(import);
}
END_TEST

START_TEST(ldtk_entities_are_markers_and_units) {
    fr_import *import = import_map(CORPUS "ldtk/entities.ldtk", COSTS("*=1"));
    ck_assert_str_eq(notes_of(import), "left out the Tank at (0, 0): its team is \"Red\", not one of a to h\n"
                                       "left out the Goal at (9, 0): it is off the map\n"
                                       "left out 1 entity of the layer \"Draft\"\n"
                                       "left out 2 entities of the layer \"Things\"\n");
    fr_document *document = fr_import_build(import, NULL);
    int count = 0;
    const fr_unit *units = fr_document_units(document, &count);
    fr_point start;
    ck_assert(fr_document_marker(document, FR_START, &start) && is_at(start, 1, 0) && count == 2);
    ck_assert(is_at(units[0].at, 2, 1) && units[0].team == 7 && is_at(units[1].at, 1, 1) && units[1].team == 0);
    fr_document_destroy(document);
    fr_import_destroy(import);
}
END_TEST

START_TEST(tiled_units_are_of_eight_teams) {
    fr_document *document = open_text(
        "m.tmx", OBJECTS("<object type='tank'><properties><property name='team' value='H'/></properties></object>"),
        COSTS("*=1"));
    ck_assert_int_eq(fr_document_units(document, NULL)->team, 7);
    fr_document_destroy(document);
}
END_TEST

START_TEST(ldtk_follows_worlds_and_external_levels) {
    make_folder("w");
    unpack_sample("ldtk/worlds.ldtk", "m.ldtk", "w/One.ldtkl");
    fr_open_options options = *COSTS("walls=wall", "*=2");
    options.level = _i ? "North/One" : "One";
    ck_assert_str_eq(outcome_of("m.ldtk", &options), "2 # 2/2 2 #");
    fr_import *import = import_map("m.ldtk", NULL);
    ck_assert_int_eq(fr_import_describe(import)->file_count, 2);
    assert_mentions(fr_import_describe(import)->files[1], "/w/One.ldtkl");
    fr_import_destroy(import);
}
END_TEST

START_TEST(a_wrong_choice_lists_the_right_ones) {
    assert_mentions(outcome_of(CORPUS "ldtk/levels.ldtk", &(fr_open_options){.level = "Six"}), "are \"One\", \"Two\"");
    assert_mentions(outcome_of(CORPUS "ldtk/levels.ldtk", &(fr_open_options){.level = "Two"}), "no IntGrid layer");
    assert_mentions(outcome_of(CORPUS "ldtk/levels.ldtk", &(fr_open_options){.layer = "Things"}), "are \"Ground\"");
    assert_mentions(outcome_of(CORPUS "tmx/objects.tmx", &(fr_open_options){.layer = "Roof"}), "\"Floor\", \"Draft\"");
    assert_mentions(outcome_of(CORPUS "tmx/objects.tmx", COSTS("layer:Roof=wall")), "\"Floor\", \"Draft\"");
    assert_mentions(outcome_of(CORPUS "tmx/objects.tmx", &(fr_open_options){.level = "One"}), "has no levels");
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, every_encoding_gives_the_same_layer, 0, 4);
    tcase_add_test(tests, tiles_can_be_elements_or_json_numbers);
    tcase_add_test(tests, a_class_covers_tiles_that_disagree);
    tcase_add_test(tests, an_infinite_map_is_the_box_around_its_chunks);
    tcase_add_test(tests, objects_become_markers_and_units);
    tcase_add_test(tests, a_template_gives_an_object_its_class_and_tile);
    tcase_add_test(tests, isometric_objects_count_tile_heights);
    tcase_add_test(tests, artwork_is_placed_in_cells);
    tcase_add_test(tests, a_tile_is_found_on_its_sheet);
    tcase_add_loop_test(tests, odd_and_broken_files, 0, COUNT(cases));
    tcase_add_test(tests, nonsense_objects_are_refused);
    tcase_add_test(tests, ldtk_reads_the_first_int_grid);
    tcase_add_test(tests, ldtk_entities_are_markers_and_units);
    tcase_add_test(tests, tiled_units_are_of_eight_teams);
    tcase_add_loop_test(tests, ldtk_follows_worlds_and_external_levels, 0, 2);
    tcase_add_test(tests, a_wrong_choice_lists_the_right_ones);
}
