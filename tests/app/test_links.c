// Links that are copied, written by hand, and damaged.
#include "driver/driver.h"
#include "platform/link.h"
#include "platform/packed_text.h"
#include "scenes/common/dice.h"
#include "scenes/lessons/lesson_card.h"
#include "scenes/scene.h"
#include "ui/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static fr_error error;

static char *copy_link(App *app) {
    char *link = link_make(app, &error);
    ck_assert_msg(link, "%s", error.text);
    return link;
}

static App *open_afresh(const char *link) {
    App *app = drive_in(NULL);
    ck_assert_msg(link_open(app, link, &error), "%s", error.text);
    return app;
}

// With no notice, and without the buttons that tell whether there is something to undo.
static uint64_t resting_picture(App *app) {
    if (app_document(app)) {
        fr_document_forget_history(app_document(app));
    }
    click_at((Vec){2, 2}, 0);
    settle();
    // In any order, since the heap's view draws its nodes in the order in which it met them.
    uint64_t sum = 0;
    const DrawList *list = &app_ui(app)->list;
    for (const Shape *shape = list->shapes; shape < list->shapes + list->count; shape++) {
        const char *text = shape->kind == SHAPE_TEXT ? draw_list_text(list, shape) : "";
        sum += hash_bytes(hash_bytes(HASH_SEED + shape->color, &shape->bounds, sizeof(Rect)), text, strlen(text));
    }
    return sum;
}

static void assert_same_after_link(App *app, const char *what) {
    const uint64_t before = resting_picture(app);
    char *link = copy_link(app);
    ck_assert_msg(resting_picture(open_afresh(link)) == before, "%s looks different through a link", what);
    free(link);
}

START_TEST(every_preset_with_steps_looks_the_same_through_a_link) {
    const Scene *scene = scene_at(_i);
    for (int i = 0; scene->timeline && i < scene->preset_count; i++) {
        App *app = drive(scene->name, NULL);
        ck_assert(app_show(app, scene->name, scene->presets[i].name));
        frame();
        // A link leaves out the influence of past turns.
        if (app_timeline(app) && strcmp(scene->presets[i].name, "decay") != 0) {
            timeline_jump(app_timeline(app), 5);
            assert_same_after_link(app, scene->presets[i].name);
        }
    }
}
END_TEST

START_TEST(a_link_keeps_the_zoom_and_the_line_within_a_step) {
    App *app = drive("dijkstra", NULL);
    timeline_jump(app_timeline(app), 40);
    click("Line");
    for (int i = 0; i < 3; i++) {
        click("Step forward");
        settle();
    }
    wheel_at(cell_centre(6, 6), 3);
    ck_assert(app_timeline(app)->read != WHOLE_STEP);
    assert_same_after_link(app, "the moment");
}
END_TEST

START_TEST(a_link_keeps_the_heros_whole_walk) {
    App *app = drive("dungeon", NULL);
    wait_seconds(40);
    ck_assert_shows("rrived");
    assert_same_after_link(app, "the walk");
}
END_TEST

START_TEST(an_edited_demo_arrives_as_the_users_map_with_nothing_to_save) {
    App *app = drive("dijkstra", NULL);
    click_cell(1, 1, 0);
    char *link = copy_link(app);
    app = open_afresh(link);
    ck_assert_str_eq(terrain_at(1, 1), "water");
    ck_assert_ptr_eq(app_own_document(app), app_document(app));
    ck_assert(!fr_document_unsaved(app_document(app)));
    free(link);
}
END_TEST

START_TEST(a_link_cut_anywhere_is_refused_and_changes_nothing) {
    char *link = copy_link(drive("range", "S..G\n"));
    App *app = drive_in(NULL);
    for (size_t length = strlen(link) - 1; length > 0; length--) {
        link[length] = '\0';
        ck_assert(!link_open(app, link, &error));
        ck_assert_str_eq(error.text, "it is cut off or damaged");
    }
    ck_assert_str_eq(app_scene_name(app), "dijkstra");
    ck_assert_ptr_null(app_own_document(app));
    free(link);
}
END_TEST

START_TEST(a_written_link_names_a_scene_a_preset_and_a_step) {
    App *app = open_afresh("step=7&scene=dijkstra&preset=astar");
    settle();
    ck_assert_shows("A*:");
    ck_assert_uint_eq(app_timeline(app)->step, 7);
}
END_TEST

START_TEST(a_link_made_in_a_lesson_opens_that_page_of_it) {
    char link[80];
    App *app = drive_in(NULL);
    ck_assert(app_show_lesson(app, 0, 0));
    snprintf(link, sizeof link, "lesson=%s&page=2", app_lesson(app)->lesson->name);
    app = open_afresh(link);
    ck_assert_ptr_eq(app_lesson(app)->step, &app_lesson(app)->lesson->steps[1]);
    frame();
    click_cell(1, 1, 0);
    timeline_jump(app_timeline(app), 3);
    assert_same_after_link(app, "the lesson");
}
END_TEST

static void assert_refused(const char *link, const char *words) {
    ck_assert(!link_open(drive_in(NULL), link, &error));
    ck_assert_msg(strstr(error.text, words), "%s", error.text);
}

// It lasts until the next call.
static const char *link_holding(const char *contents) {
    static char link[800];
    char *packed = text_pack((Bytes){contents, strlen(contents)});
    snprintf(link, sizeof link, "view=%s", packed);
    free(packed);
    return link;
}

START_TEST(a_refusal_names_its_cause) {
    assert_refused("scene=maze", "no scene “maze”");
    assert_refused("scene=race&preset=slow", "no preset “slow”");
    assert_refused("step=x", "“step=x”");
    assert_refused("lesson=bfs&page=99", "no lesson “bfs” with a page 99");
    assert_refused("lesson=maze", "no lesson “maze”");
    assert_refused("view=_____3icAwAAAAAB", "512"); // it claims to hold 4 GiB
    assert_refused(link_holding("[]\n"), "does not describe a scene");
    assert_refused(link_holding("{}\n{\"frontier\": 99}"), "map.frontier");
}
END_TEST

START_TEST(values_out_of_range_are_brought_within_it) {
    static const char view[] = "{\"scene\": \"%s\", \"step\": 1e300, \"events\": 1e9, \"speed\": 1e300, "
                               "\"camera\": [-1e300, 1e300, -4], \"demo\": \"none\", \"by_line\": true, "
                               "\"inspected\": [-9, 99999], \"values\": [99999, 99999, -1, -1, -1]}\n";
    char text[400];
    snprintf(text, sizeof text, view, scene_at(_i)->name);
    App *app = open_afresh(link_holding(text));
    wait_seconds(0.2);
    ck_assert_str_eq(app_scene_name(app), scene_at(_i)->name);
    ck_assert(!app_timeline(app) || app_timeline(app)->step <= app_timeline(app)->last);
}
END_TEST

START_TEST(a_scene_runs_on_any_values_of_its_own) {
    Dice dice = {(uint64_t)_i + 1};
    for (int round = 0; round < 20; round++) {
        char text[600];
        int length = snprintf(text, sizeof text, "{\"scene\": \"%s\", \"step\": %d, \"values\": [", scene_at(_i)->name,
                              round % 2 ? 9999 : round);
        for (int i = 0; i < 60; i++) {
            length += snprintf(text + length, sizeof text - (size_t)length, "%d%s", dice_roll(&dice, 8 + round) - 1,
                               i < 59 ? "," : "]}");
        }
        App *app = open_afresh(link_holding(text));
        key(' ', 0);
        wait_seconds(0.3);
        ck_assert_str_eq(app_scene_name(app), scene_at(_i)->name);
    }
}
END_TEST

START_TEST(packing_keeps_bytes_of_every_length) {
    char bytes[40];
    for (size_t count = 0; count < sizeof bytes; count++) {
        bytes[count] = (char)(count * 97);
        size_t size = 0;
        char *text = text_pack((Bytes){bytes, count});
        char *back = text_unpack((Bytes){text, strlen(text)}, &size, &error);
        ck_assert(back && size == count && memcmp(back, bytes, count) == 0 && !strpbrk(text, "+/="));
        free(back);
        free(text);
    }
}
END_TEST

START_TEST(a_link_keeps_a_querys_options) {
    App *app = drive("dijkstra", NULL);
    timeline_jump(app_timeline(app), UINT64_MAX);
    click("More");
    slide("Stop within", 0.1F);
    click("Add");
    click_cell(11, 0, 0);
    click("Shape");
    click("Show the smoothed path");
    click("Limits");
    slide("Cost limit", 0.8F);
    click("Add");
    click_cell(6, 7, 0);
    click("Water 10");
    ck_assert_shows("Smoothed, it is");
    assert_same_after_link(app, "the options");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_link_keeps_a_querys_options);
    int scenes = 0;
    while (scene_at(scenes)) {
        scenes++;
    }
    tcase_add_loop_test(tests, every_preset_with_steps_looks_the_same_through_a_link, 0, scenes);
    tcase_add_test(tests, a_link_keeps_the_zoom_and_the_line_within_a_step);
    tcase_add_test(tests, a_link_keeps_the_heros_whole_walk);
    tcase_add_test(tests, an_edited_demo_arrives_as_the_users_map_with_nothing_to_save);
    tcase_add_test(tests, a_link_cut_anywhere_is_refused_and_changes_nothing);
    tcase_add_test(tests, a_written_link_names_a_scene_a_preset_and_a_step);
    tcase_add_test(tests, a_link_made_in_a_lesson_opens_that_page_of_it);
    tcase_add_test(tests, a_refusal_names_its_cause);
    tcase_add_loop_test(tests, values_out_of_range_are_brought_within_it, 0, scenes);
    tcase_add_loop_test(tests, a_scene_runs_on_any_values_of_its_own, 0, scenes);
    tcase_add_test(tests, packing_keeps_bytes_of_every_length);
}
