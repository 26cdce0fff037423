// The .frontier file.
#include "formats/maps.h"
#include "fuzz/targets/targets.h"

#include <stdio.h>
#include <stdlib.h>

static void assert_same_terrains(const fr_document *a, const fr_document *b) {
    int count[2];
    const fr_terrain_def *x = fr_document_terrains(a, &count[0]);
    const fr_terrain_def *y = fr_document_terrains(b, &count[1]);
    ck_assert_int_eq(count[0], count[1]);
    for (int i = 0; i < count[0]; i++) {
        ck_assert(strcmp(x[i].name, y[i].name) == 0 && strcmp(x[i].symbol, y[i].symbol) == 0 &&
                  x[i].color == y[i].color && x[i].cost == y[i].cost && x[i].opaque == y[i].opaque);
    }
}

static void assert_same_types(const fr_document *a, const fr_document *b) {
    int count[2];
    const fr_unit_def *x = fr_document_unit_types(a, &count[0]);
    const fr_unit_def *y = fr_document_unit_types(b, &count[1]);
    ck_assert_int_eq(count[0], count[1]);
    for (int i = 0; i < count[0]; i++) {
        const fr_unit_type p = x[i].type;
        const fr_unit_type q = y[i].type;
        ck_assert(strcmp(x[i].name, y[i].name) == 0 && x[i].cost_count == y[i].cost_count && p.move == q.move &&
                  p.attack_min == q.attack_min && p.attack_max == q.attack_max && p.vision == q.vision &&
                  p.fires_in_place == q.fires_in_place && p.strength == q.strength && p.damage == q.damage &&
                  p.healing == q.healing && p.needs_sight == q.needs_sight);
        for (int j = 0; j < x[i].cost_count; j++) {
            ck_assert(strcmp(x[i].costs[j].terrain, y[i].costs[j].terrain) == 0 &&
                      x[i].costs[j].cost == y[i].costs[j].cost);
        }
    }
}

static bool same_cell(const fr_document *a, const fr_document *b, fr_point cell) {
    const int unit = fr_document_unit_at(a, cell);
    bool same_fog = true;
    for (int team = 0; team < FR_MAX_TEAMS; team++) {
        same_fog &= fr_document_seen(a, team, cell) == fr_document_seen(b, team, cell);
    }
    return fr_grid_get(fr_document_grid(a), cell) == fr_grid_get(fr_document_grid(b), cell) && same_fog &&
           unit == fr_document_unit_at(b, cell) &&
           fr_document_type_of_unit(a, unit) == fr_document_type_of_unit(b, unit) &&
           fr_document_unit_moved(a, unit) == fr_document_unit_moved(b, unit) &&
           (unit < 0 || fr_document_units(a, NULL)[unit].team == fr_document_units(b, NULL)[unit].team);
}

// Through the public interface, so that a field which the file leaves out is noticed.
static void assert_same(const fr_document *a, const fr_document *b) {
    assert_same_terrains(a, b);
    assert_same_types(a, b);
    const fr_grid *grid = fr_document_grid(a);
    bool same = true;
    for (int y = 0; y <= fr_grid_height(grid); y++) {
        for (int x = 0; x <= fr_grid_width(grid); x++) {
            same &= same_cell(a, b, (fr_point){x, y});
        }
    }
    for (int marker = FR_START; marker <= FR_GOAL; marker++) {
        fr_point cells[2] = {{-1, -1}, {-1, -1}};
        fr_document_marker(a, (fr_marker)marker, &cells[0]);
        fr_document_marker(b, (fr_marker)marker, &cells[1]);
        same &= is_at(cells[0], cells[1].x, cells[1].y);
    }
    const fr_rules rules = fr_grid_rules(fr_document_grid(b));
    ck_assert(same && fr_grid_rules(grid).diagonal == rules.diagonal && fr_grid_rules(grid).corners == rules.corners);
    ck_assert(fr_document_zone_of_control(a) == fr_document_zone_of_control(b) &&
              fr_document_turn(a) == fr_document_turn(b));
    ck_assert(fr_grid_rules(grid).reach == rules.reach && fr_document_team_to_move(a) == fr_document_team_to_move(b));
    ck_assert_mem_eq(fr_document_allies(a), fr_document_allies(b), sizeof(fr_allies));
    ck_assert_uint_eq(fr_document_differences(a, b), 0);
    ck_assert_str_eq(fr_document_scene(a), fr_document_scene(b));
}

#ifdef _WIN32
#define ODD_NAME "a 'ß' %s.frontier"
#else
#define ODD_NAME "a \"ß\" %s.frontier"
#endif

static fr_document *save_and_open(fr_document *document) {
    fr_error error;
    ck_assert_msg(fr_document_save(document, ODD_NAME, &error), "%s", error.text);
    return open_map(ODD_NAME, NULL);
}

START_TEST(save_then_open_is_the_identity) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        uint8_t bytes[1200];
        fill_randomly(bytes, sizeof bytes, seed);
        Choices choices = {bytes, sizeof bytes};
        fr_document *document = fr_document_create(12, 8, NULL);
        while (choices.size > 0) {
            edit_at_random(document, &choices, NULL);
        }
        const double value = (double)seed / 7 - 1e-9;
        ck_assert(fr_document_set_setting(document, "\"é\"\n", value, NULL) &&
                  fr_document_set_scene(document, "\\", NULL));
        fr_document *reopened = save_and_open(document);
        fr_document *clone = fr_document_clone(document, NULL);
        assert_same(document, reopened);
        assert_same(document, clone);
        ck_assert(fr_document_setting(reopened, "\"é\"\n", 99) == value &&
                  fr_document_setting(clone, "\"é\"\n", 99) == value);
        fr_document_destroy(clone);
        fr_document_destroy(reopened);
        fr_document_destroy(document);
    }
}
END_TEST

START_TEST(many_terrains_take_two_characters) {
    fr_document *document = fr_document_create(200, 1, NULL);
    for (int x = 0; x < 200; x++) {
        char name[16];
        snprintf(name, sizeof name, "t%d", x);
        const fr_terrain_def terrain = fr_terrain_make(name, (x + 1) * FR_COST(0.01), false);
        ck_assert(
            fr_document_paint(document, (fr_point){x, 0}, fr_document_add_terrain(document, &terrain, NULL), NULL));
    }
    ck_assert_str_eq(fr_document_terrains(document, NULL)[FR_WALL].symbol, "##");
    fr_document *reopened = save_and_open(document);
    assert_same(document, reopened);
    fr_document_destroy(reopened);
    fr_document_destroy(document);
}
END_TEST

static void assert_version_1_types(const fr_document *document) {
    int count = 0;
    const fr_unit_def *types = fr_document_unit_types(document, &count);
    const fr_unit_type mortar = types[0].type;
    const fr_unit_type scout = types[1].type;
    ck_assert(count == 2 && strcmp(types[0].name, "mortar") == 0);
    ck_assert(mortar.move == FR_COST(4.5) && mortar.attack_min == 2 && mortar.attack_max == 3 && mortar.fires_in_place);
    ck_assert(mortar.vision == 5 && mortar.strength == FR_COST(2) && mortar.damage == FR_COST(3.5) &&
              mortar.healing == FR_COST(0.25));
    const fr_cost paid[] = {FR_COST(1.5), FR_COST(1.5), FR_BLOCKED, FR_BLOCKED};
    for (int x = 0; x < 4; x++) {
        ck_assert(fr_grid_cost(fr_document_grid(document), mortar.profile, (fr_point){x, 0}) == paid[x]);
    }
    ck_assert(scout.attack_min == 1 && scout.attack_max == 1 && !scout.fires_in_place && scout.vision == 3);
    ck_assert(scout.strength == FR_COST(1) && scout.damage == FR_COST(1) && scout.healing == 0);
}

static void assert_version_1(const fr_document *document) {
    ck_assert_str_eq(costs_of(document), "1 1 2.25o #/1 1 1 1");
    ck_assert(strcmp(terrain_at(document, 2, 0), "forêt") == 0 &&
              fr_document_terrains(document, NULL)[1].color == 0x123456);
    fr_point cell;
    ck_assert(fr_document_marker(document, FR_START, &cell) && is_at(cell, 0, 0));
    ck_assert(fr_document_marker(document, FR_GOAL, &cell) && is_at(cell, 3, 1));
    const fr_rules rules = fr_grid_rules(fr_document_grid(document));
    ck_assert(rules.diagonal == FR_DIAGONAL_1_5 && rules.corners == FR_CORNERS_CUT &&
              fr_document_zone_of_control(document));
    assert_version_1_types(document);
    const fr_unit *units = fr_document_units(document, NULL);
    ck_assert(is_at(units[0].at, 1, 1) && units[0].team == 0 && fr_document_unit_moved(document, 0));
    ck_assert(is_at(units[1].at, 2, 0) && units[1].team == 1 && !fr_document_unit_moved(document, 1));
    const fr_zone fog = fr_document_fog(document, 0);
    ck_assert(fr_zone_count(&fog) == 5 && fr_zone_has(&fog, (fr_point){2, 1}) &&
              fr_document_seen(document, 1, (fr_point){3, 0}));
    ck_assert(fr_document_turn(document) == 3 && fr_document_setting(document, "range.move", 0) == 6.5);
    ck_assert_str_eq(fr_document_scene(document), "battle");
    const fr_map_source *source = fr_document_source(document);
    assert_mentions(source->path, "/tests/formats/art/valley.ldtk");
    ck_assert(strcmp(source->layer, "Ground") == 0 && strcmp(source->level, "One") == 0 && source->mapping_count == 4);
    ck_assert(strcmp(source->mapping[1].terrain, "wall") == 0 && source->mapping[1].given.cost == FR_BLOCKED);
    ck_assert(strcmp(source->mapping[3].kind, "flowers") == 0 && !source->mapping[3].terrain);
}

// This file must never be changed: every release has to read it.
static bool is_saved_as(fr_document *document, const char *version) {
    ck_assert(fr_document_save(document, "m.frontier", NULL));
    char *text = read_file("m.frontier");
    const bool found = strstr(text, version) != NULL;
    free(text);
    return found;
}

START_TEST(a_title_or_a_note_makes_it_version_2) {
    static const char *const note = "Which cell is \"popped\" fifth?\n5番目は %s?";
    fr_document *document = open_text("m.txt", "S.G\n", NULL);
    ck_assert(is_saved_as(document, "\"frontier\": 1,"));
    ck_assert(fr_document_set_caption(document, "Exercise 3", note, NULL));
    ck_assert(is_saved_as(document, "\"frontier\": 2,"));
    fr_document *reopened = open_map("m.frontier", NULL);
    ck_assert_str_eq(fr_document_title(reopened), "Exercise 3");
    ck_assert_str_eq(fr_document_note(reopened), note);
    ck_assert(fr_document_undo(document));
    ck_assert_uint_eq(fr_document_differences(document, reopened), FR_DIFFERENT_CAPTION);
    ck_assert(is_saved_as(document, "\"frontier\": 1,"));
    fr_document_destroy(reopened);
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_version_1_file_keeps_every_field) {
    fr_document *document = open_map(PROJECT_DIR "/tests/formats/version1.frontier", NULL);
    assert_version_1(document);
    fr_document *reopened = save_and_open(document);
    assert_version_1(reopened);
    char *text = read_file(fr_document_path(reopened));
    assert_mentions(text, "\"origin\": [-16, 0]");
    assert_mentions(text, "\"checksum\": \"00000000000000ff\"");
    free(text);
    fr_document_destroy(reopened);
    fr_document_destroy(document);
}
END_TEST

static void assert_version_2(const fr_document *document) {
    const fr_grid *grid = fr_document_grid(document);
    ck_assert_str_eq(fr_document_title(document), "The keep");
    ck_assert_str_eq(fr_document_note(document), "Find the stairs.\nMind the ledge.");
    ck_assert(fr_grid_tiling(grid) == FR_TILING_HEX_EVEN_Q);
    ck_assert(fr_grid_is_barred(grid, (fr_point){0, 0}, (fr_point){1, 0}));
    ck_assert(fr_grid_is_barred(grid, (fr_point){1, 0}, (fr_point){0, 0}));
    ck_assert(!fr_grid_is_barred(grid, (fr_point){2, 1}, (fr_point){2, 0}));
    ck_assert(fr_grid_is_barred(grid, (fr_point){2, 0}, (fr_point){2, 1}));
    ck_assert(fr_grid_link_cost(grid, (fr_point){3, 1}, (fr_point){0, 0}) == FR_COST(2.5));
    ck_assert(fr_grid_link_cost(grid, (fr_point){3, 0}, (fr_point){0, 1}) == FR_COST(1));
    ck_assert(fr_grid_link_cost(grid, (fr_point){0, 1}, (fr_point){3, 0}) == FR_BLOCKED);
    const fr_unit_def *types = fr_document_unit_types(document, NULL);
    ck_assert(types[0].body.size == 3 && !types[0].body.flies);
    ck_assert(types[1].body.size == 1 && types[1].body.flies);
    ck_assert_msg(!types[2].body.flies, "only in version 1 does the name make a heli fly");
    ck_assert(types[1].type.needs_sight && !types[2].type.needs_sight);
    const fr_allies *allies = fr_document_allies(document);
    ck_assert(fr_allied(allies, 1, 3) && fr_allied(allies, 3, 7) && fr_allied(allies, 7, 1) && fr_allied(allies, 7, 0));
    ck_assert(!fr_allied(allies, 0, 1) && !fr_allied(allies, 2, 7));
    ck_assert(fr_document_units(document, NULL)[1].team == 7 && fr_document_team_to_move(document) == 7);
    const fr_zone fog = fr_document_fog(document, 7);
    ck_assert(fr_zone_count(&fog) == 3 && fr_zone_has(&fog, (fr_point){2, 0}));
}

static bool use_something_new(fr_document *document, int which) {
    fr_unit_def type = *fr_document_unit_types(document, NULL);
    type.type.needs_sight = true;
    switch (which) {
    case 0:
        return fr_document_set_rules(document, (fr_rules){.reach = FR_REACH_CIRCLE}, NULL);
    case 1:
        return fr_document_set_allied(document, 0, 1, true, NULL);
    case 2:
        return fr_document_set_unit(document, 1, 0, 2, NULL);
    case 3:
        return fr_document_reveal(document, 5, &(fr_zone){0, 0, 1, 1, &(uint64_t){1}}, NULL);
    default:
        return fr_document_set_unit_type(document, 0, &type, NULL);
    }
}

START_TEST(only_what_is_new_makes_it_version_2) {
    fr_document *document = open_text("m.txt", "...\n", NULL);
    ck_assert(fr_document_add_unit(document, 0, 0, (fr_point){0, 0}, NULL) == 0 &&
              fr_document_end_turn(document, NULL));
    ck_assert(fr_document_add_unit(document, 0, 1, (fr_point){1, 0}, NULL) == 1 &&
              fr_document_end_turn(document, NULL));
    ck_assert(is_saved_as(document, "\"frontier\": 1,"));
    ck_assert(use_something_new(document, _i) && is_saved_as(document, "\"frontier\": 2,"));
    fr_document *reopened = open_map("m.frontier", NULL);
    assert_same(document, reopened);
    ck_assert(fr_document_undo(document) && fr_document_differences(document, reopened) != 0);
    ck_assert(is_saved_as(document, "\"frontier\": 1,"));
    fr_document_destroy(reopened);
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_version_2_file_keeps_every_field) {
    fr_document *document = open_map(PROJECT_DIR "/tests/formats/version2.frontier", NULL);
    assert_version_2(document);
    fr_document *reopened = save_and_open(document);
    assert_version_2(reopened);
    ck_assert(is_saved_as(reopened, "\"allies\": [[\"a\", \"h\"], [\"b\", \"d\", \"h\"]]"));
    fr_document_destroy(reopened);
    fr_document_destroy(document);
}
END_TEST

#define GROUND "{'name': 'ground', 'symbol': '.', 'cost': 1}"
#define TERRAIN(more) "{'frontier': 1, 'rows': ['.'], 'terrain': [" GROUND ", {'name': 'pit', " more "}]}"
#define WITH(more) \
    "{'frontier': 1, 'terrain': [" GROUND ", {'name': 'wall', 'symbol': '#', 'cost': 'blocked'}], " more "}"
#define MAP(more) WITH("'rows': ['.#'], " more)
#define UNIT(type, team, at) "{'type': '" type "', 'team': '" team "', 'at': [" at "]}"

// Single quotes stand for double ones.
static const char *const cases[][2] = {
    {"\xef\xbb\xbf" MAP("'rules': {'diagonal': 1.5}, 'start': null\r\n"), "1 x"},
    {"{'frontier': 3, 'hexes': []}", "version 3, newer"},
    {"{'frontier': 2, 'title': 'a\\nb', 'terrain': [], 'rows': []}", "the title holds a control character"},
    {"{'terrain': []}", "\"frontier\", the version of the format, is missing"},
    {"[1]", "not an object"},
    {"{'frontier': 1,\n}", "line 2, column 1"},
    {"{'frontier': 1, 'terrain': [], 'rows': ['.']}", "1 to 4096 terrains"},
    {TERRAIN("'symbol': 'p', 'cost': 0"), "terrain \"pit\": the cost is 0"},
    {TERRAIN("'symbol': 'p', 'cost': 1.005"), "more than two decimals"},
    {TERRAIN("'symbol': 'p'"), "\"cost\" is missing"},
    {TERRAIN("'symbol': '.', 'cost': 2"), "already stands for ground"},
    {TERRAIN("'symbol': 'pp', 'cost': 2"), "of one length"},
    {TERRAIN("'symbol': 'p', 'cost': 2, 'opaqe': true"), "\"opaqe\" is not a known field"},
    {TERRAIN("'symbol': 'p', 'cost': 2, 'color': 'red'"), "must be a colour"},
    {WITH("'rows': ['..', '.']"), "row 2 has 1 characters"},
    {WITH("'rows': ['.?']"), "no terrain has the symbol \"?\", found at (1, 0)"},
    {WITH("'rows': []"), "\"rows\" must hold strings"},
    {MAP("'rows': []"), "duplicate"},
    {MAP("'goal': [2, 0]"), "the goal at (2, 0) is off the map"},
    {MAP("'rules': {'corners': 'round'}"), "one of strict, cut, squeeze"},
    {MAP("'units': [" UNIT("tank", "a", "0, 5") "]"), "off the map"},
    {MAP("'units': [" UNIT("tank", "a", "1, 0") "]"), "cannot stand on wall"},
    {MAP("'units': [" UNIT("tank", "a", "0, 0") "," UNIT("heli", "b", "0, 0") "]"), "on another unit"},
    {MAP("'units': [" UNIT("mech", "a", "0, 0") "]"), "unit 1: there is no unit type \"mech\""},
    {MAP("'units': [" UNIT("tank", "i", "0, 0") "]"), "unit 1: \"team\" is \"i\", but must be one of a, b, c"},
    {MAP("'units': [" UNIT("tank", "c", "0, 0") "], 'to_move': 'd'"), "\"to_move\" is d, a team that has no units"},
    {MAP("'rules': {'reach': 'cone'}"), "rules: \"reach\" is \"cone\", but must be one of diamond, square, circle"},
    {MAP("'rules': {'grid': 'hex-odd-q', 'reach': 'square'}"), "rules: on hexagons"},
    {MAP("'rules': {'allies': 'a'}"), "rules: \"allies\" must be"},
    {MAP("'rules': {'allies': ['a', 'c']}"), "group 1 of \"allies\": it must be a list of two teams or more"},
    {MAP("'rules': {'allies': [['a', 'c'], ['b', 'x']]}"), "group 2 of \"allies\": \"team\" is \"x\""},
    {MAP("'rules': {'allies': [['a', null]]}"), "group 1 of \"allies\": \"team\" must be one of a, b"},
    {MAP("'rules': {'allies': [['a', 'c', 'a']]}"), "it lists team a twice"},
    {MAP("'unit_types': [{'name': 'gun', 'move': 1, 'needs_sight': 'yes'}]"), "\"gun\": \"needs_sight\" must be"},
    {MAP("'fog': {'i': ['10']}"), "fog: \"i\" is not a known field"},
    {MAP("'unit_types': [{'name': 'gun', 'move': 1, 'attack': [3, 2]}]"),
     "\"gun\": the minimum attack range, 3, is above"},
    {MAP("'unit_types': [{'name': 'gun', 'move': 1, 'vision': -1}]"), "cannot be negative"},
    {MAP("'unit_types': [{'name': 'gun', 'move': 'blocked'}]"), "move is blocked"},
    {MAP("'rules': {'grid': 'hex'}"), "one of square, hex-odd-r"},
    {MAP("'rules': {'grid': 'hex-odd-q', 'diagonal': '1'}"), "hexagons have no diagonals"},
    {MAP("'barriers': [{'from': [0, 0], 'to': [0, 0]}]"), "share no side"},
    {MAP("'barriers': [{'from': [0, 0], 'to': [0, 1]}]"), "is off the map"},
    {MAP("'links': [{'from': [0, 0], 'to': [1, 0]}]"), "link 1: \"cost\" is missing"},
    {MAP("'links': [{'from': [0, 0], 'to': [1, 0], 'cost': 'blocked'}]"), "must cost 0.01 to 1000"},
    {MAP("'unit_types': [{'name': 'ogre', 'move': 1, 'size': 0}]"), "the size is 0"},
    {MAP("'unit_types': [{'name': 'ogre', 'move': 1, 'size': 2}], 'units': [" UNIT("ogre", "a", "0, 0") "]"),
     "cannot stand on wall"},
    {MAP("'fog': {'a': ['1']}"), "the fog of team a: row 1"},
    {MAP("'source': {'path': 'a.txt', 'mapping': {'+': 'lava'}}"), "\"lava\", which is not a terrain"},
};

START_TEST(hand_written_files) {
    char text[512];
    snprintf(text, sizeof text, "%s", cases[_i][0]);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    assert_mentions(outcome_of_text("m.frontier", text, NULL), cases[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_test(tests, save_then_open_is_the_identity);
    tcase_add_test(tests, many_terrains_take_two_characters);
    tcase_add_test(tests, a_title_or_a_note_makes_it_version_2);
    tcase_add_test(tests, a_version_1_file_keeps_every_field);
    tcase_add_test(tests, a_version_2_file_keeps_every_field);
    tcase_add_loop_test(tests, only_what_is_new_makes_it_version_2, 0, 5);
    tcase_add_loop_test(tests, hand_written_files, 0, COUNT(cases));
}
