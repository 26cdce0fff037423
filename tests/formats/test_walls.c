// Walls that a file declares, that its objects make, and that a name only suggests.
#include "formats/maps.h"

#include <stdio.h>

#define MAP "<map width='3' height='1' tilewidth='16' tileheight='16'>"
#define SHEET(tiles) \
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='t.png'/>" tiles "</tileset>"
#define TILES SHEET("")
#define HAS(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define LAYER(attributes, inside, data) "<layer " attributes ">" inside "<data encoding='csv'>" data "</data></layer>"
#define FLOOR LAYER("name='Floor'", "", "1,1,1")
#define OBJECTS(attributes, objects) "<objectgroup " attributes ">" objects "</objectgroup>"
#define BOX(attributes, inside) "<object width='16' height='16' " attributes ">" inside "</object>"
#define SHAPED(shape) "<tile id='1'><objectgroup>" shape "</objectgroup></tile>"
#define WIDE "<tileset firstgid='1' name='t' tilewidth='32' tileheight='16'>" SHAPED(BOX("x='16'", "")) "</tileset>"
#define LAKE(inside, places)                                                                                    \
    SHEET("<wangsets><wangset type='corner'><wangcolor name='Lake'>" inside "</wangcolor><wangtile tileid='1' " \
          "wangid='" places "'/></wangset></wangsets>")
#define END "</map>"

// Each is opened with "*=1" and its own settings.
static const struct {
    const char *text, *expected, *settings[2];
} cases[] = {
    {MAP SHEET(SHAPED("<object width='2' height='2'/>")) LAYER("name='L'", "", "1,2,1") END, "1 x 1", {0}},
    {MAP SHEET(SHAPED("<object width='2' height='2'/>")) LAYER("name='L'", "", "1,2,1") END, "1 4 1", {"t:1=4"}},
    {MAP SHEET(SHAPED("<object><point/></object>")) LAYER("name='L'", "", "1,2,1") END, "1 1 1", {0}},
    {MAP SHEET(SHAPED(BOX("", ""))) FLOOR LAYER("name='L' visible='0'", "", "0,2,0") END, "1 1 1", {0}},
    {MAP WIDE LAYER("name='L'", "", "2,0,0") END, "1 x 1", {0}},
    {MAP WIDE LAYER("name='L'", "", "2147483650,0,0") END, "x 1 1", {0}},
    {MAP WIDE LAYER("name='L'", "", "2,0,0") END, "1 1 1", {"t:1=ignore"}},
    {MAP WIDE OBJECTS("", "<object gid='2' x='16' y='16'/>") END, "1 1 x", {0}},
    {MAP WIDE OBJECTS("", "<object gid='2' x='16' y='16' visible='0'/>") END, "1 1 1", {0}},
    {MAP WIDE OBJECTS("name='L'", "<object gid='2' x='16' y='16'/>") END, "1 # #", {"layer:L=wall"}},
    {MAP TILES FLOOR LAYER("name='L' visible='0'", HAS("collides", "true"), "0,2,0") END, "1 x 1", {0}},
    {MAP TILES FLOOR LAYER("name='L'", HAS("collides", "true"), "0,2,0") END, "1 1 1", {"layer:L=ignore"}},
    {MAP TILES "<group>" HAS("cost", "3") LAYER("name='L'", "", "0,2,0") "</group>" END, "1 3 1", {0}},
    {MAP SHEET("<tile id='1'>" HAS("cost", "2") "</tile>") LAYER("name='L'", HAS("solid", "true"), "0,2,0") END,
     "1 x 1",
     {0}},
    {MAP SHEET("<tile id='1'>" HAS("solid", "true") "</tile>") LAYER("name='L'", HAS("cost", "3"), "1,2,0") END,
     "3 x 1",
     {0}},
    {MAP SHEET("<tile id='1'>" HAS("opaque", "true") "</tile>") LAYER("name='L'", HAS("cost", "3"), "1,2,0") END,
     "3 3o 1",
     {0}},
    {MAP SHEET("<tile id='1'>" HAS("cost", "2") "</tile>") LAYER("name='L'", HAS("opaque", "true"), "1,2,0") END,
     "1o 2o 1",
     {0}},
    {MAP TILES LAYER("name='L'", HAS("cost", "3"), "1,0,0") LAYER("name='L'", "", "0,1,0") END, "3 1 1", {0}},
    {MAP TILES FLOOR OBJECTS("", BOX("x='16' visible='0'", HAS("walkable", "false"))) END, "1 x 1", {0}},
    {MAP TILES FLOOR OBJECTS("", BOX("x='16'", HAS("opaque", "true"))) END, "1 1o 1", {0}},
    {MAP TILES FLOOR OBJECTS("", BOX("", HAS("solid", "true")) BOX("", HAS("cost", "2"))) END, "x 1 1", {0}},
    {MAP TILES FLOOR OBJECTS("", BOX("", HAS("cost", "2"))) END, "2 # #", {"t:0=wall"}},
    {MAP TILES FLOOR OBJECTS("", BOX("name='a' type='b'", "") BOX("x='16' name='a'", "")) END,
     "1 # 1",
     {"object:a=wall"}},
    {MAP TILES FLOOR OBJECTS("name='L'", BOX("name='door'", "") BOX("x='16'", "") BOX("x='32' type='start'", "")) END,
     "1 # 1",
     {"layer:L=wall", "object:door=ignore"}},
    {MAP TILES FLOOR OBJECTS("name='L'", "<object x='33' y='1'><point/></object>") END, "1 1 #", {"layer:L=wall"}},
    {MAP TILES FLOOR OBJECTS("name='L'", "<object x='12' width='24' height='16'/>") END, "1 # 1", {"layer:L=wall"}},
    {MAP LAKE("", "0,1,0,1,0,1,0,0") LAYER("name='L'", "", "1,2,1") END, "1 10 1", {"wang:Lake=water"}},
    {MAP LAKE("", "0,1,0,1,0,0,0,0") LAYER("name='L'", "", "1,2,1") END, "1 1 1", {"wang:Lake=water"}},
    {MAP LAKE(HAS("cost", "4"), "0,1,0,1,0,1,0,1") LAYER("name='L'", "", "1,2,1") END, "1 4 1", {0}},
    {MAP LAKE(HAS("cost", "4"), "0,1,0,1,0,1,0,1") LAYER("name='L'", "", "1,2,1") END, "1 6 1", {"wang:Lake=6"}},
    {MAP TILES "<group offsetx='5'>" LAYER("name='L' offsetx='4'", "", "2,0,2") "</group>" END, "1 # 1", {"t:1=wall"}},
    {MAP TILES LAYER("name='L' offsetx='-7'", "", "2,0,0") END, "# 1 1", {"t:1=wall"}},
    {"<map infinite='1' tilewidth='16' tileheight='16'>" TILES
     "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk></data></layer>"
     "<layer offsetx='-32'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>2</chunk></data></layer>" END,
     "# 1 1",
     {"t:1=wall"}},
    {MAP TILES FLOOR LAYER("name='my_WALLS' visible='0'", "", "0,2,0") END, "these are walls: \"layer:my_WALLS\"", {0}},
    {MAP TILES FLOOR "<group name='Obstacles'>" LAYER("name='L'", "", "0,2,0") "</group>" END, "\"layer:L\"", {0}},
    {MAP TILES FLOOR LAYER("name='Walls'", "", "0,0,0") END, "1 1 1", {0}},
    {MAP TILES FLOOR LAYER("name='Walls'", "", "0,2,3") END, "1 # 1", {"t:1=wall"}},
    {MAP TILES FLOOR LAYER("name='Walls'", "", "1,2,3") END, "1 # #", {"layer:Walls=wall", "layer:Walls/t:0=ignore"}},
    {MAP TILES FLOOR LAYER("name='Walls'", "", "1,2,3") END, "# # #", {"layer:Walls=wall", "layer:Walls/t:9=ignore"}},
    {MAP TILES FLOOR OBJECTS("name='Solids'", BOX("type='block'", "")) END, "walls: \"layer:Solids\"", {0}},
    {MAP TILES FLOOR OBJECTS("name='L'", BOX("type='block'", "")) END, "walls: \"object:block\"", {0}},
    {MAP TILES FLOOR OBJECTS("name='L'", BOX("type='block'", "")) END, "1 1 1", {"layer:L=ignore"}},
};

START_TEST(tiled_maps_get_their_walls) {
    const char *const settings[] = {"*=1", cases[_i].settings[0], cases[_i].settings[1]};
    const fr_open_options options = {.costs = settings,
                                     .cost_count = 1 + (settings[1] != NULL) + (settings[2] != NULL)};
    assert_mentions(outcome_of_text("m.tmx", cases[_i].text, &options), cases[_i].expected);
}
END_TEST

START_TEST(the_nearest_project_gives_a_class_its_defaults) {
#define PROJECT(member) "{\"propertyTypes\": [{\"name\": \"Rock\", \"members\": [{\"name\": " member "}]}]}"
    make_folder("maps");
    write_file("game.tiled-project", PROJECT("\"solid\", \"value\": true"));
    write_file("maps/m.tmx",
               MAP SHEET("<tile id='1' type='Rock'/><tile id='2' type='Rock'>" HAS("solid", "false") "</tile>")
                   LAYER("name='L'", "", "2,3,1") OBJECTS("", BOX("x='32' class='Rock'", "")) END);
    ck_assert_str_eq(outcome_of("maps/m.tmx", COSTS("*=1")), "x 1 x");
    write_file("maps/near.tiled-project", PROJECT("\"cost\", \"value\": 7"));
    ck_assert_str_eq(outcome_of("maps/m.tmx", COSTS("*=1")), "7 7 7");
}
END_TEST

START_TEST(misplaced_objects_cost_only_a_note) {
    write_file("m.tmx",
               MAP TILES FLOOR OBJECTS(
                   "", "<object type='goal' x='48'><polygon points='0,0 -48,0 -24,16'/></object>"
                       "<object type='goal'/><object type='tank' x='-1'/>"
                       "<object type='tank'>" HAS("team", "red") "</object>" BOX("x='99'", HAS("solid", "true"))) END);
    fr_import *import = import_map("m.tmx", COSTS("*=1"));
    ck_assert_str_eq(notes_of(import), "applied the properties of 1 object\n"
                                       "left out the goal at (0, 0): the map has one already\n"
                                       "left out the tank at (-1, 0): it is off the map\n"
                                       "left out the tank at (0, 0): its team is \"red\", not one of a to h\n"
                                       "left out 1 object that is off the map\n");
    fr_document *document = fr_import_build(import, NULL);
    fr_point goal;
    ck_assert(fr_document_marker(document, FR_GOAL, &goal) && is_at(goal, 1, 0));
    fr_document_destroy(document);
    fr_import_destroy(import);
}
END_TEST

static fr_document *follow(fr_document *document, const char *text) {
    fr_import *previous = fr_import_read_source(document, NULL);
    ck_assert(fr_document_came_from(document, previous));
    write_file("m.tmx", text);
    fr_import *import = fr_import_read_source(document, NULL);
    ck_assert(!fr_document_came_from(document, import));
    ck_assert(fr_document_follow(document, import, previous, NULL));
    fr_import_destroy(import);
    fr_import_destroy(previous);
    return document;
}

START_TEST(a_moved_line_takes_its_barriers_and_leaves_the_users) {
#define FENCE(x)                                                         \
    "<map width='4' height='1' tilewidth='16' tileheight='16'>" OBJECTS( \
        "name='L'", "<object x='" x "'><polyline points='0,0 0,16'/></object>") END
    fr_document *document = open_text("m.tmx", FENCE("16"), COSTS("layer:L=wall", "*=1"));
    ck_assert(!fr_document_painted(document));
    ck_assert(fr_document_set_barrier(document, (fr_barrier){{2, 0}, {3, 0}, false}, NULL));
    fr_grid *grid = fr_document_copy_grid(follow(document, FENCE("32")), NULL, NULL);
    fr_document_destroy(document);
    for (int x = 0; x < 3; x++) {
        ck_assert_int_eq(fr_grid_is_barred(grid, (fr_point){x, 0}, (fr_point){x + 1, 0}), x > 0);
    }
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(a_game_owns_the_copy_of_a_grid) {
    fr_document *document = open_text("m.txt", ".f^\n", NULL);
    fr_grid *grid = fr_document_copy_grid(document, NULL, NULL);
    const int tank = fr_document_find_unit_type(document, "tank");
    fr_profile *profile = fr_document_copy_profile(document, tank, grid, NULL);
    ck_assert_int_eq(fr_grid_set(grid, (fr_point){0, 0}, fr_document_find_terrain(document, "forest")), FR_OK);
    ck_assert_str_eq(costs_of(document), "1 2 3");
    fr_document_destroy(document);
    ck_assert_int_eq(fr_grid_cost(grid, NULL, (fr_point){0, 0}), FR_COST(2));
    ck_assert_int_eq(fr_grid_cost(grid, profile, (fr_point){2, 0}), FR_BLOCKED);
    fr_profile_destroy(profile);
    fr_grid_destroy(grid);
}
END_TEST

START_TEST(an_infinite_map_of_hexagons_keeps_its_shifted_rows) {
    char text[512];
    snprintf(text, sizeof text,
             "<map orientation='hexagonal' staggeraxis='y' staggerindex='odd' infinite='1' tilewidth='16' "
             "tileheight='16'>" TILES
             "<layer><data encoding='csv'><chunk x='0' y='%d' width='1' height='2'>1,1</chunk></data></layer>" END,
             -_i);
    fr_document *document = open_text("m.tmx", text, COSTS("*=1"));
    ck_assert_int_eq(fr_grid_tiling(fr_document_grid(document)), _i % 2 ? FR_TILING_HEX_EVEN_R : FR_TILING_HEX_ODD_R);
    fr_document_destroy(document);
}
END_TEST

START_TEST(ldtk_tiles_go_by_their_tags) {
    ck_assert_str_eq(outcome_of(CORPUS "ldtk/tags.ldtk", COSTS("Solid=wall", "Land:3=4", "*=1")), "# # 4 1");
}
END_TEST

START_TEST(the_choice_of_numbers_is_saved) {
    fr_open_options options = *COSTS("*=7");
    options.numbers = FR_NUMBERS_IDS;
    fr_document *document = open_text("m.csv", "1,2\n", &options);
    ck_assert(fr_document_save(document, "m.frontier", NULL));
    fr_document_destroy(document);
    ck_assert_str_eq(outcome_of_text("n.csv", "3,20\n", &(fr_open_options){.rules = "m.frontier"}), "7 7");
    ck_assert_str_eq(outcome_of_text("n.csv", "30,20\n", &(fr_open_options){.numbers = FR_NUMBERS_COSTS}), "30 20");
}
END_TEST

START_TEST(a_refusal_has_a_code) {
    static const struct {
        const char *name, *text, *setting;
        fr_error_code code;
    } refusals[] = {{"gone.txt", NULL, NULL, FR_ERROR_FILE},
                    {"m.txt", "..\n.", NULL, FR_ERROR_INVALID},
                    {"m.txt", "+", NULL, FR_ERROR_UNKNOWN_KINDS},
                    {"m.txt", "+", "+=0", FR_ERROR_COSTS},
                    {"m.csv", "20,30", "*=1", FR_ERROR_NUMBERS},
                    {"m.png", "1", NULL, FR_ERROR_UNSUPPORTED},
                    {"m.tmx", "<map orientation='oblique'/>", NULL, FR_ERROR_UNSUPPORTED},
                    {"m.tmx", "<map width='9000' height='1'/>", NULL, FR_ERROR_LIMIT},
                    {"m.tmx", MAP TILES LAYER("name='Walls'", "", "0,1,0") END, "*=1", FR_ERROR_SUSPECTS},
                    {"m.json", "{\"a\": \"\\u0000\"}", NULL, FR_ERROR_INVALID}};
    for (int i = 0; i < COUNT(refusals); i++) {
        if (refusals[i].text) {
            write_file(refusals[i].name, refusals[i].text);
        }
        const fr_open_options options = {.costs = &refusals[i].setting, .cost_count = refusals[i].setting != NULL};
        fr_error error;
        ck_assert(!fr_document_open(refusals[i].name, &options, &error));
        ck_assert_msg(error.code == refusals[i].code && !strstr(error.text, "--") && !strstr(error.text, "JSON_"), "%s",
                      error.text);
    }
}
END_TEST

START_TEST(too_many_shapes_are_refused) {
    static const struct {
        int count;
        const char *object, *words;
    } floods[] = {{250001, "<object/>", "more than 250000 objects"},
                  {500, "<object width='1024' height='1024'/>", "span more than"},
                  {8000, "<object x='5000' y='5000' width='9999' height='9999'><ellipse/></object>", "points in all"}};
    FILE *file = fopen("m.tmx", "w");
    ck_assert(file);
    fputs("<map width='1024' height='1024'><objectgroup>", file);
    for (int i = 0; i < floods[_i].count; i++) {
        fputs(floods[_i].object, file);
    }
    ck_assert(fputs("</objectgroup></map>", file) >= 0 && fclose(file) == 0);
    assert_mentions(outcome_of("m.tmx", COSTS("*=1")), floods[_i].words);
}
END_TEST

static void keep_stamps(void *context, const fr_stamp *stamp) {
    fr_stamp **next = context;
    *(*next)++ = *stamp;
}

START_TEST(artwork_follows_tileds_drawing_options) {
    write_file(
        "m.tmx", MAP
        "<tileset firstgid='1' tilewidth='64' tileheight='32' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
        "<image source='t.png'/></tileset>" LAYER("name='L'", "", "0,1,0")
            OBJECTS("", BOX("gid='2' y='12'", "") BOX(
                            "gid='3' y='8'", "")) "<imagelayer repeatx='1'><image source='sky.png'/></imagelayer>" END);
    fr_import *import = import_map("m.tmx", NULL);
    fr_stamp stamps[4];
    fr_stamp *next = stamps;
    fr_import_draw(import, (fr_point){0, 0}, (fr_point){2, 0}, keep_stamps, (void *)&next);
    ck_assert_int_eq(next - stamps, 4);
    ck_assert(stamps[0].x == 1 && stamps[0].y == 0.25F && stamps[0].width == 1 && stamps[0].height == 0.5F);
    ck_assert(stamps[1].picture.tile == 2 && stamps[2].picture.tile == 1);
    ck_assert(stamps[3].width == 0 && stamps[3].repeats_x && !stamps[3].repeats_y);
    fr_import_destroy(import);
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, tiled_maps_get_their_walls, 0, COUNT(cases));
    tcase_add_test(tests, the_nearest_project_gives_a_class_its_defaults);
    tcase_add_test(tests, misplaced_objects_cost_only_a_note);
    tcase_add_test(tests, a_moved_line_takes_its_barriers_and_leaves_the_users);
    tcase_add_test(tests, a_game_owns_the_copy_of_a_grid);
    tcase_add_loop_test(tests, an_infinite_map_of_hexagons_keeps_its_shifted_rows, 0, 3);
    tcase_add_test(tests, ldtk_tiles_go_by_their_tags);
    tcase_add_test(tests, the_choice_of_numbers_is_saved);
    tcase_add_test(tests, a_refusal_has_a_code);
    tcase_add_loop_test(tests, too_many_shapes_are_refused, 0, 3);
    tcase_add_test(tests, artwork_follows_tileds_drawing_options);
}
