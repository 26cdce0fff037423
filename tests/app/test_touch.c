// Fingers on the whole window.
#include "driver/driver.h"
#include "platform/touch.h"
#include "scenes/lessons/lesson_card.h"
#include "scenes/scene.h"

#include <string.h>

static Fingers fingers;

static Finger on_cell(int64_t id, int x, int y) {
    return (Finger){id, cell_centre(x, y), 0};
}

START_TEST(a_finger_paints_from_where_it_landed) {
    App *app = drive("dijkstra", "S....G\n");
    finger_land(&fingers, app, on_cell(7, 1, 0));
    finger_move(&fingers, app, on_cell(7, 3, 0));
    finger_lift(&fingers, app, on_cell(7, 3, 0));
    for (int x = 1; x <= 4; x++) {
        ck_assert_str_eq(terrain_at(x, 0), x <= 3 ? "water" : "ground");
    }
    frame();
    ck_assert_shows("ground erases");
}
END_TEST

START_TEST(a_slow_shaky_tap_clicks_and_leaves_nothing_hovered) {
    App *app = drive("dijkstra", NULL);
    const Vec at = rect_centre(widget_rect("Quiz"));
    finger_land(&fingers, app, (Finger){1, at, 0});
    finger_move(&fingers, app, (Finger){1, {at.x + 3, at.y + 3}, 0});
    finger_lift(&fingers, app, (Finger){1, at, 2000});
    frame();
    ck_assert_str_eq(app_scene_name(app), "quiz");
    ck_assert(!ui_hovers(app_ui(app), widget_rect("Quiz")));
}
END_TEST

START_TEST(holding_a_unit_removes_it_and_a_tap_does_not) {
    App *app = drive("influence", NULL);
    const fr_point cell = fr_document_units(app_document(app), NULL)[0].at;
    const Vec at = cell_centre(cell.x, cell.y);
    finger_land(&fingers, app, (Finger){1, at, 5000});
    finger_lift(&fingers, app, (Finger){1, at, 5200});
    ck_assert_int_eq(fr_document_unit_at(app_document(app), cell), 0);
    finger_land(&fingers, app, (Finger){1, at, 6000});
    finger_lift(&fingers, app, (Finger){1, at, 6800});
    ck_assert_int_eq(fr_document_unit_at(app_document(app), cell), -1);
}
END_TEST

START_TEST(a_finger_is_not_told_to_use_a_button_or_a_key) {
    App *app = drive("dijkstra", NULL);
    const char *const clicks[] = {"ight-click", "ight-drag", "+click",  "Ctrl+",  "Home",
                                  "W, A",       "ress W ",   "ress A ", "ress R "};
    app_ui(app)->by_finger = true;
    for (int i = 0; scene_at(i); i++) {
        ck_assert(app_show(app, scene_at(i)->name, NULL));
        frame();
        for (int j = 0; j < COUNT_OF(clicks); j++) {
            ck_assert_msg(!shows(clicks[j]), "%s", scene_at(i)->name);
        }
    }
    for (int lesson = 0; app_show_lesson(app, lesson, 0); lesson++) {
        const Lesson *shown = app_lesson(app)->lesson;
        for (int i = 0; i < shown->step_count * COUNT_OF(clicks); i++) {
            const char *task = shown->steps[i / COUNT_OF(clicks)].task_by_touch;
            ck_assert_msg(!task || !strstr(task, clicks[i % COUNT_OF(clicks)]), "%s", task);
        }
    }
    ck_assert(app_show_lesson(app, 0, 0));
    frame();
    ck_assert_shows("Long-press the marked wall");
}
END_TEST

// The tasks whose solutions walk by keys.
START_TEST(a_finger_can_walk_the_viewer_of_a_lesson) {
    App *app = drive("fov", NULL);
    int walks = 0;
    for (int lesson = 0; app_show_lesson(app, lesson, 0); lesson++) {
        for (int i = 0; i < app_lesson(app)->lesson->step_count; i++) {
            const char *task = app_lesson(app)->lesson->steps[i].task_by_touch;
            if (task && strstr(task, "Drag the viewer")) {
                ck_assert(app_show_lesson(app, lesson, i));
                settle();
                const fr_point at = fr_document_units(app_document(app), NULL)[0].at;
                const fr_point to = strstr(task, "left") ? (fr_point){at.x - 3, at.y} : (fr_point){at.x, at.y - 2};
                finger_land(&fingers, app, on_cell(1, at.x, at.y));
                finger_move(&fingers, app, on_cell(1, to.x, to.y));
                finger_lift(&fingers, app, on_cell(1, to.x, to.y));
                settle();
                ck_assert_msg(app_lesson(app)->is_done, "%s", task);
                walks++;
            }
        }
    }
    ck_assert_int_eq(walks, 3);
}
END_TEST

START_TEST(two_fingers_keep_their_cells_under_them_and_paint_nothing) {
    App *app = drive("dijkstra", NULL);
    const float cell = app_map(app)->cell;
    const Vec left = cell_centre(6, 6);
    const Vec right = cell_centre(10, 6);
    const Finger moved[] = {{1, {left.x - cell, left.y + 40}, 0}, {2, {right.x + 3 * cell, right.y + 40}, 0}};
    finger_land(&fingers, app, (Finger){1, left, 0});
    finger_land(&fingers, app, (Finger){2, right, 0});
    finger_land(&fingers, app, on_cell(3, 2, 2));
    finger_move(&fingers, app, moved[0]);
    finger_move(&fingers, app, moved[1]);
    finger_lift(&fingers, app, on_cell(3, 2, 2));
    finger_lift(&fingers, app, moved[0]);
    finger_move(&fingers, app, on_cell(2, 3, 3));
    finger_lift(&fingers, app, on_cell(2, 3, 3));
    settle();
    ck_assert_float_eq_tol(app_map(app)->cell, 2 * cell, 0.1F);
    ck_assert_float_eq_tol(cell_centre(6, 6).x, moved[0].at.x, 3);
    ck_assert_float_eq_tol(cell_centre(10, 6).y, moved[1].at.y, 3);
    ck_assert(!fr_document_can_undo(app_document(app)));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_finger_paints_from_where_it_landed);
    tcase_add_test(tests, a_slow_shaky_tap_clicks_and_leaves_nothing_hovered);
    tcase_add_test(tests, holding_a_unit_removes_it_and_a_tap_does_not);
    tcase_add_test(tests, a_finger_is_not_told_to_use_a_button_or_a_key);
    tcase_add_test(tests, a_finger_can_walk_the_viewer_of_a_lesson);
    tcase_add_test(tests, two_fingers_keep_their_cells_under_them_and_paint_nothing);
}
