// What a window that died left behind is offered at the next start, whatever that start is for.
#include "app/documents/desk.h"
#include "os/replace.h"

static void restart(void) {
    pass_time();
    kill_window();
    start_window();
}

START_TEST(the_same_command_offers_the_copy_over_the_tile_panel) {
    write_file("tiles.csv", "a,a,b\n");
    open_path("tiles.csv");
    sort_kind("*", "lawn");
    documents_finish_sorting(documents);
    paint(own_document(), 0, 0, "path");
    restart();
    open_path("tiles.csv");
    documents_offer_recovery(documents);
    expect_question(QUESTION_RECOVER, "tiles.csv");
    documents_answer(documents, _i ? ANSWER_CANCEL : ANSWER_KEEP);
    if (_i) {
        ck_assert_str_eq(sorted_as("a"), "");
    } else {
        ck_assert(!documents_are_waiting(documents));
        ck_assert_str_eq(top_row(own_document()), "pll");
    }
    ck_assert_int_eq(count_files("data/*.frontier"), 1);
}
END_TEST

START_TEST(the_users_maps_come_first_and_putting_one_off_leads_to_the_next) {
    static const char *const names[] = {"a.txt", "b.txt"};
    for (int i = 0; i < 2; i++) {
        write_file(names[i], "S..G\n");
        open_path(names[i]);
        paint(own_document(), 1, 0, "path");
        if (i == 1) {
            paint(pond()->document, 0, 0, "reeds");
        }
        restart();
    }
    open_path(names[_i]);
    documents_offer_recovery(documents);
    expect_question(QUESTION_RECOVER, names[_i]);
    documents_answer(documents, ANSWER_CANCEL);
    expect_question(QUESTION_RECOVER, names[!_i]);
    documents_answer(documents, ANSWER_CANCEL);
    expect_question(QUESTION_RECOVER, "the pond demo");
    documents_answer(documents, ANSWER_KEEP);
    ck_assert_int_eq(top_row(pond()->document)[0], 'r');
    ck_assert_str_eq(open_map_name(documents_own(documents)), names[_i]);
}
END_TEST

START_TEST(a_failed_autosave_is_tried_again_and_told_once) {
    ck_assert(fr_file_remove("data"));
    paint(pond()->document, 0, 0, "reeds");
    pass_time();
    const Notice notice = documents_take_notice(documents);
    ck_assert(notice.is_problem && strstr(notice.text, "autosave failed") && !strchr(notice.text, '\n'));
    make_folder("data");
    pass_time();
    ck_assert_int_eq(count_files("data/*.frontier"), 1);
}
END_TEST

START_TEST(other_rules_on_a_demo_are_no_edit) {
    ck_assert(fr_document_set_rules(pond()->document,
                                    (fr_rules){.diagonal = FR_DIAGONAL_SQRT2, .corners = FR_CORNERS_CUT}, NULL));
    if (_i) {
        paint(pond()->document, 0, 0, "reeds");
    }
    pass_time();
    ck_assert_int_eq(count_files("data/*.frontier"), _i);
    documents_quit(documents);
    ck_assert_int_eq(documents_have_quit(documents), !_i);
}
END_TEST

// The note is as version 0.1.0 wrote it.
START_TEST(the_first_releases_autosave_is_recovered) {
    static const char note[] = "0000000000000000\0untitled\0";
    ck_assert(fr_write_file("data/autosave-Ab3xYz", note, sizeof note, NULL));
    write_file(
        "data/autosave-Ab3xYz.frontier",
        "{\"frontier\": 1, \"terrain\": [{\"name\": \"mud\", \"symbol\": \",\", \"cost\": 5}], \"rows\": [\",,\"]}");
    documents_offer_recovery(documents);
    expect_question(QUESTION_RECOVER, "untitled");
    documents_answer(documents, ANSWER_KEEP);
    ck_assert_str_eq(top_row(own_document()), "mm");
    save_as("mud.frontier");
    ck_assert_int_eq(count_files("data/*"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    use_desk(tests);
    tcase_add_loop_test(tests, the_same_command_offers_the_copy_over_the_tile_panel, 0, 2);
    tcase_add_loop_test(tests, the_users_maps_come_first_and_putting_one_off_leads_to_the_next, 0, 2);
    tcase_add_test(tests, a_failed_autosave_is_tried_again_and_told_once);
    tcase_add_loop_test(tests, other_rules_on_a_demo_are_no_edit, 0, 2);
    tcase_add_test(tests, the_first_releases_autosave_is_recovered);
}
