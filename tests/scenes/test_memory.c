// Fails each allocation of a scene's first frames in turn. It must then say so, or say what it always does.
#include "driver/driver.h"
#include "support/failing_malloc.h"

#include <stdio.h>
#include <string.h>

static const char map[] = "{\"frontier\": 1, \"terrain\": [{\"name\": \"ground\", \"symbol\": \".\", \"cost\": 1},"
                          "{\"name\": \"wall\", \"symbol\": \"#\", \"cost\": \"blocked\", \"opaque\": true}],"
                          "\"rows\": [\"............\", \"..#.........\", \"............\"], \"units\": ["
                          "{\"type\": \"infantry\", \"team\": \"a\", \"at\": [0, 0]}, {\"type\": \"tank\", \"team\": "
                          "\"b\", \"at\": [5, 2]}]}";

static const struct {
    const char *scene, *keys;
    int x, y; // of the hovered cell
} cases[] = {{"battle", "gio", 3, 0}, {"battle", "", 6, 0},   {"battle", "", 5, 2},    {"range", "", 3, 0},
             {"range", "", 9, 0},     {"range", "", 5, 2},    {"influence", "", 3, 0}, {"fov", "o", 3, 0},
             {"fields", "", 3, 0},    {"dijkstra", "", 3, 0}, {"race", "", 3, 0},      {"dungeon", "", 3, 0}};

enum { TEXT_SIZE = 1 << 14 };

static void read_screen(App *app, char *text) {
    const DrawList *list = &app_ui(app)->list;
    text[0] = '\0';
    for (size_t i = 0, length = 0; i < list->count && length < TEXT_SIZE; i++) {
        if (list->shapes[i].kind == SHAPE_TEXT) {
            length +=
                (size_t)snprintf(text + length, TEXT_SIZE - length, "%s|", draw_list_text(list, &list->shapes[i]));
        }
    }
}

// Comes back to the scene, which makes all its results again. False if it made fewer allocations than that.
static bool return_to(App *app, const char *scene, int failing, char *text) {
    ck_assert(app_show(app, "heap", NULL));
    app_ui(app)->notice.text[0] = '\0';
    countdown = failing;
    app_show(app, scene, NULL); // Check allocates in every assertion
    for (int i = 0; i < 3; i++) {
        frame();
    }
    const bool came = failure_came();
    read_screen(app, text);
    return came;
}

START_TEST(a_failure_is_never_worded_as_an_answer) {
    static char whole[TEXT_SIZE];
    static char text[TEXT_SIZE];
    App *app = drive(cases[_i].scene, map);
    for (const char *keys = cases[_i].keys; *keys; keys++) {
        key(*keys, 0);
    }
    hover_cell(cases[_i].x, cases[_i].y);
    app_ui(app)->instant = true;
    return_to(app, cases[_i].scene, 0, whole);
    int admitted = 0;
    for (int failing = 1; return_to(app, cases[_i].scene, failing, text); failing++) {
        if (strstr(text, "ut of memory")) {
            admitted++;
            ck_assert(!strstr(text, "has no unit"));
        } else {
            size_t same = 0;
            while (text[same] && text[same] == whole[same]) {
                same++;
            }
            ck_assert_msg(text[same] == whole[same], "allocation %d: \"%.80s\" for \"%.80s\"", failing, text + same,
                          whole + same);
        }
    }
    ck_assert_int_gt(admitted, 3);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_failure_is_never_worded_as_an_answer, 0, COUNT_OF(cases));
}
