// Sorting a map's tiles again, and following its source, without dropping what the user did.
#include "formats/maps.h"

static fr_import *read_source(const fr_document *document) {
    fr_error error;
    fr_import *import = fr_import_read_source(document, &error);
    ck_assert_msg(import, "%s", error.text);
    return import;
}

static void sort(fr_import *import, const char *kind, fr_standard_terrain terrain) {
    ck_assert(fr_import_assign(import, &(int){kind_named(import, kind)}, 1, FR_KIND_MAPPED,
                               &fr_standard_terrains()[terrain], NULL));
}

static void paint(fr_document *document, int x, fr_standard_terrain terrain) {
    const int index = fr_document_use_terrain(document, &fr_standard_terrains()[terrain], NULL);
    ck_assert(fr_document_paint(document, (fr_point){x, 0}, index, NULL));
}

static int marker_column(const fr_document *document, fr_marker marker) {
    fr_point cell = {-1, -1};
    fr_document_marker(document, marker, &cell);
    return cell.x;
}

START_TEST(resorting_keeps_painting_and_units) {
    fr_document *document = open_text("m.csv", "a,a,a,b\n", COSTS("*=ground"));
    paint(document, 0, FR_WATER);
    ck_assert_int_eq(fr_document_add_unit(document, 0, 0, (fr_point){1, 0}, NULL), 0);
    fr_import *import = read_source(document);
    sort(import, "a", FR_WALL);
    ck_assert(fr_document_resort(document, import, NULL));
    ck_assert_str_eq(costs_of(document), "10 1 # 1");
    ck_assert_int_eq(fr_document_unit_at(document, (fr_point){1, 0}), 0);
    ck_assert(fr_document_painted(document) && fr_document_came_from(document, import));
    fr_import_destroy(import);

    import = read_source(document);
    ck_assert(fr_document_reimport(document, import, NULL));
    ck_assert_str_eq(costs_of(document), "# # # 1");
    ck_assert(fr_document_undo(document) && fr_document_undo(document));
    ck_assert_str_eq(costs_of(document), "10 1 1 1");
    fr_import_destroy(import);
    fr_document_destroy(document);
}
END_TEST

START_TEST(importing_again_keeps_the_teams_and_their_rules) {
    fr_document *document = open_text("m.csv", "1,1,1\n", NULL);
    for (int x = 0; x < 3; x++) {
        ck_assert_int_eq(fr_document_add_unit(document, 0, 3 * x, (fr_point){x, 0}, NULL), x);
    }
    ck_assert(fr_document_set_rules(document, (fr_rules){.reach = FR_REACH_SQUARE}, NULL));
    ck_assert(fr_document_set_allied(document, 3, 6, true, NULL) && fr_document_end_turn(document, NULL));
    ck_assert(fr_document_remove_unit(document, 0, NULL));
    ck_assert(fr_document_reveal(document, 6, &(fr_zone){2, 0, 1, 1, &(uint64_t){1}}, NULL));
    write_file("m.csv", "1,1,1,2\n1,1,1,2\n");
    fr_import *import = read_source(document);
    ck_assert(fr_document_reimport(document, import, NULL));
    ck_assert_str_eq(costs_of(document), "1 1 1 2/1 1 1 2");
    ck_assert(fr_grid_rules(fr_document_grid(document)).reach == FR_REACH_SQUARE);
    ck_assert(fr_allied(fr_document_allies(document), 6, 3) && fr_document_team_to_move(document) == 3);
    ck_assert(fr_document_seen(document, 6, (fr_point){2, 0}) && !fr_document_seen(document, 6, (fr_point){2, 1}));
    fr_import_destroy(import);
    fr_document_destroy(document);
}
END_TEST

START_TEST(resorting_does_not_follow_a_changed_source) {
    fr_document *document = open_text("m.csv", "a,a,b,b\n", COSTS("a=ground", "b=forest"));
    write_file("m.csv", "a,b,c,b,a\n");
    fr_import *import = read_source(document);
    sort(import, "b", FR_MUD);
    ck_assert(!fr_document_came_from(document, import) && fr_document_resort(document, import, NULL));
    ck_assert_str_eq(costs_of(document), "1 1 2 5");
    ck_assert(!fr_document_painted(document));
    fr_import_destroy(import);
    fr_document_destroy(document);
}
END_TEST

START_TEST(markers_move_only_with_the_source) {
    fr_document *document = open_text("m.txt", "S...G\n", NULL);
    fr_import *previous = read_source(document);
    ck_assert(fr_document_set_marker(document, FR_START, (fr_point){1, 0}, NULL));
    write_file("m.txt", _i ? "..SG.\n" : "S.fG.\n");
    fr_import *import = read_source(document);
    ck_assert_int_eq(fr_import_moves_markers(import, previous, document), _i);
    ck_assert(fr_import_moves_markers(import, NULL, document));
    ck_assert(fr_document_follow(document, import, previous, NULL));
    ck_assert_int_eq(marker_column(document, FR_START), _i ? 2 : 1);
    ck_assert_int_eq(marker_column(document, FR_GOAL), 3);
    fr_import_destroy(import);
    fr_import_destroy(previous);
    fr_document_destroy(document);
}
END_TEST

START_TEST(a_saved_draft_resumes_an_unfinished_sorting) {
    write_file("m.txt", "+?!SG\n");
    fr_import *import = import_map("m.txt", NULL);
    sort(import, "+", FR_WATER);
    ck_assert(fr_import_assign(import, &(int){kind_named(import, "!")}, 1, FR_KIND_IGNORED, NULL, NULL));
    fr_document *draft = fr_import_draft(import, true, NULL);
    ck_assert(draft && fr_document_save(draft, "draft.frontier", NULL));
    fr_document_destroy(draft);
    fr_import_destroy(import);

    draft = open_map("draft.frontier", NULL);
    import = read_source(draft);
    ck_assert_uint_eq(fr_import_describe(import)->undecided, 2);
    fr_import_destroy(import);
    const fr_open_options options = {(const char *const[]){"?=2", "empty=3"}, 2, .model = draft};
    ck_assert_str_eq(outcome_of("m.txt", &options), "10 2 3 1 1");
    fr_document_destroy(draft);
}
END_TEST

START_TEST(a_stamp_tells_that_any_file_was_saved_since) {
    write_file("m.tmx", "<map width='1' height='1'><tileset firstgid='1' source='t.tsx'/>"
                        "<layer name='Floor'><data>1</data></layer></map>");
    write_file("t.tsx", "<tileset name='t'/>");
    fr_import *import = import_map("m.tmx", NULL);
    ck_assert_uint_eq(fr_import_stamp(import), fr_import_describe(import)->stamp);
    write_file(_i ? "t.tsx" : "m.tmx", "");
    ck_assert_uint_ne(fr_import_stamp(import), fr_import_describe(import)->stamp);
    fr_import_destroy(import);
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_test(tests, resorting_keeps_painting_and_units);
    tcase_add_test(tests, importing_again_keeps_the_teams_and_their_rules);
    tcase_add_test(tests, resorting_does_not_follow_a_changed_source);
    tcase_add_loop_test(tests, markers_move_only_with_the_source, 0, 2);
    tcase_add_test(tests, a_saved_draft_resumes_an_unfinished_sorting);
    tcase_add_loop_test(tests, a_stamp_tells_that_any_file_was_saved_since, 0, 2);
}
