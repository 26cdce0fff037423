// Opening, saving, quitting and crashing lose no edit.
#include "app/files.h"
#include "views/markers.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char *data;

// A saved map, on screen, with water painted at (1, 0) since.
static App *edited_map(void) {
    data = make_folder("data");
    App *app = drive_in(data);
    write_file("row.txt", "S..G\n");
    open_file("row.txt");
    key('s', MOD_CTRL);
    key(KEY_ENTER, 0);
    ck_assert(fr_file_exists("row.frontier"));
    click_cell(1, 0, 0);
    ck_assert(fr_document_unsaved(app_document(app)));
    return app;
}

START_TEST(quitting_asks_and_each_answer_holds) {
    App *app = edited_map();
    key('q', MOD_CTRL);
    click("Cancel");
    ck_assert(!app_has_quit(app));
    app_request_quit(app);
    frame();
    click(_i ? "Save" : "Don't save");
    ck_assert(app_has_quit(app));
    drive_stop();
    ck_assert(file_has("row.frontier", 1, 0, _i ? "water" : "ground"));
    ck_assert_int_eq(count_files("data/autosave-*"), 0);
}
END_TEST

START_TEST(every_edited_document_is_asked_about_and_a_demo_needs_a_name) {
    App *app = edited_map();
    click("Demo");
    click_cell(0, 0, 0);
    key('3', 0);
    key('q', MOD_CTRL);
    ck_assert_shows("row.frontier has edits");
    click("Save");
    ck_assert_shows("You changed the pond demo");
    click("Save");
    ck_assert(!app_has_quit(app));
    enter_name("my 100% \"lake\"");
    ck_assert(app_has_quit(app));
    ck_assert(file_has("my 100% \"lake\".frontier", 0, 0, "water"));
    ck_assert(file_has("row.frontier", 1, 0, "water"));
}
END_TEST

START_TEST(cancelling_the_name_calls_the_quit_off) {
    App *app = drive("dijkstra", NULL);
    click_cell(0, 0, 0);
    key('q', MOD_CTRL);
    click("Save");
    key(KEY_ESCAPE, 0);
    key('s', MOD_CTRL);
    key(KEY_ENTER, 0);
    ck_assert(fr_file_exists("pond.frontier"));
    ck_assert(!app_has_quit(app));
}
END_TEST

START_TEST(opening_asks_first_and_a_bad_file_changes_nothing) {
    App *app = edited_map();
    write_file("ragged.txt", "S..\n.\n..G\n");
    write_file("other.txt", "SG\n");
    open_file("ragged.txt");
    ck_assert_shows("ragged.txt");
    key(KEY_ESCAPE, 0);
    app_drop(app, "missing.map");
    app_drop(app, "other.txt");
    frame();
    click("Cancel");
    ck_assert_str_eq(terrain_at(1, 0), "water");
    app_drop(app, "other.txt");
    frame();
    click("Save");
    ck_assert_shows("cost 1 in 1 step");
    ck_assert(file_has("row.frontier", 1, 0, "water"));
}
END_TEST

START_TEST(reopening_the_file_that_is_then_saved_shows_what_was_saved) {
    edited_map();
    open_file("row.frontier");
    click("Save");
    ck_assert_str_eq(terrain_at(1, 0), "water");
}
END_TEST

START_TEST(replacing_another_file_asks) {
    edited_map();
    write_file("taken.frontier", "precious");
    key('s', MOD_CTRL | MOD_SHIFT);
    enter_name("taken");
    ck_assert_shows("already exists");
    key(KEY_ENTER, 0);
    fr_error error;
    ck_assert_ptr_null(fr_document_open("taken.frontier", NULL, &error));
    key(KEY_ENTER, 0);
    click("Replace");
    ck_assert(file_has("taken.frontier", 1, 0, "water"));
    ck_assert(file_has("row.frontier", 1, 0, "ground"));
}
END_TEST

START_TEST(a_full_disk_leaves_the_file_and_the_edits) {
    App *app = edited_map();
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    // Check writes its own progress to a file, so nothing is asserted while the limit holds.
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max});
    key('q', MOD_CTRL);
    key(KEY_ENTER, 0);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert_shows("Not saved");
    ck_assert(!app_has_quit(app));
    ck_assert(file_has("row.frontier", 1, 0, "ground"));
    key('s', MOD_CTRL);
    ck_assert(file_has("row.frontier", 1, 0, "water"));
    ck_assert(!app_has_quit(app));
}
END_TEST

// Another window, which edits the map and then waits to be killed.
static pid_t other_window(int x) {
    const int before = count_files("data/autosave-*.frontier");
    const pid_t child = fork();
    if (child == 0) {
        drive_in(data);
        open_file("row.frontier");
        click_cell(x, 0, 0);
        for (;;) {
            wait_seconds(0.1);
        }
    }
    while (count_files("data/autosave-*.frontier") == before) {
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    return child;
}

static void crash(pid_t window) {
    kill(window, SIGKILL);
    waitpid(window, NULL, 0);
}

START_TEST(only_a_crashed_windows_autosave_is_offered) {
    edited_map();
    drive_stop();
    const pid_t first = other_window(1);
    const pid_t second = other_window(2);
    drive_in(data);
    const bool offered_while_alive = shows("Recover");
    crash(second);
    drive_in(data);
    const bool offered = shows("row.frontier");
    key(KEY_ESCAPE, 0);
    App *app = drive_in(data);
    key(KEY_ENTER, 0);
    crash(first);
    ck_assert(!offered_while_alive && offered);
    ck_assert_str_eq(terrain_at(1, 0), "ground");
    ck_assert_str_eq(terrain_at(2, 0), "water");
    ck_assert(fr_document_unsaved(app_document(app)));
    key('s', MOD_CTRL);
    ck_assert(file_has("row.frontier", 2, 0, "water"));

    drive_in(data);
    click("Delete them");
    ck_assert_int_eq(count_files("data/autosave-*"), 0);
}
END_TEST

START_TEST(a_restart_finds_the_recent_file_as_it_was_left) {
    edited_map();
    click("A*");
    key('s', MOD_CTRL);
    drive_in(data);
    key('o', MOD_CTRL);
    ck_assert_shows("Recent files");
    click("row.frontier");
    ck_assert_shows("A*: aim");
    ck_assert_shows("cost 12 in 3 steps");
}
END_TEST

START_TEST(the_start_and_goal_on_screen_are_saved) {
    App *app = drive("dijkstra", _i ? "#...\n....\n" : NULL);
    if (!_i) {
        key('n', MOD_CTRL);
        click("Create");
    }
    const Markers shown = markers_of(app_document(app));
    key('s', MOD_CTRL);
    enter_name("new");
    fr_document *saved = fr_document_open("new.frontier", NULL, NULL);
    Markers found = {0};
    ck_assert(fr_document_marker(saved, FR_START, &found.start) && fr_document_marker(saved, FR_GOAL, &found.goal));
    ck_assert_mem_eq(&found, &shown, sizeof shown);
    ck_assert(!fr_document_unsaved(app_document(app)));
    fr_document_destroy(saved);
}
END_TEST

START_TEST(an_added_terrain_takes_the_name_that_is_typed) {
    const App *app = drive("dijkstra", "S..G\n");
    key('m', MOD_CTRL);
    click("Add terrain");
    type_text("lava");
    click("Done");
    ck_assert_int_ge(fr_document_find_terrain(app_document(app), "lava"), 0);
}
END_TEST

START_TEST(the_first_releases_preferences_are_read) {
    const char *folder = make_folder("data");
    write_file("data/preferences.json", "{\n  \"scale\": 1.25,\n  \"recent\": [\n    \"/maps/old.tmx\"\n  ]\n}");
    App *app = drive_in(folder);
    ck_assert_float_eq(app_ui(app)->scale, 1.25F);
    key('o', MOD_CTRL);
    ck_assert_shows("old.tmx");
}
END_TEST

START_TEST(a_folder_named_like_home_is_itself) {
    drive_in(NULL);
    make_folder("~");
    write_file("~/inside.txt", "S..G\n");
    key('o', MOD_CTRL);
    click("~/");
    ck_assert_shows("inside.txt");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_folder_named_like_home_is_itself);
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, quitting_asks_and_each_answer_holds, 0, 2);
    tcase_add_test(tests, every_edited_document_is_asked_about_and_a_demo_needs_a_name);
    tcase_add_test(tests, cancelling_the_name_calls_the_quit_off);
    tcase_add_test(tests, opening_asks_first_and_a_bad_file_changes_nothing);
    tcase_add_test(tests, reopening_the_file_that_is_then_saved_shows_what_was_saved);
    tcase_add_loop_test(tests, the_start_and_goal_on_screen_are_saved, 0, 2);
    tcase_add_test(tests, an_added_terrain_takes_the_name_that_is_typed);
    tcase_add_test(tests, the_first_releases_preferences_are_read);
    tcase_add_test(tests, replacing_another_file_asks);
    tcase_add_test(tests, a_full_disk_leaves_the_file_and_the_edits);
    tcase_add_test(tests, only_a_crashed_windows_autosave_is_offered);
    tcase_add_test(tests, a_restart_finds_the_recent_file_as_it_was_left);
}
