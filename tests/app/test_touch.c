// Fingers on the whole window.
#include "driver/driver.h"
#include "platform/touch.h"

static Fingers fingers;

static Finger on_cell(int64_t id, int x, int y) {
    return (Finger){id, cell_centre(x, y)};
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

START_TEST(a_shaky_tap_clicks_and_leaves_nothing_hovered) {
    App *app = drive("dijkstra", NULL);
    const Vec at = rect_centre(widget_rect("Quiz"));
    finger_land(&fingers, app, (Finger){1, at});
    finger_move(&fingers, app, (Finger){1, {at.x + 3, at.y + 3}});
    finger_lift(&fingers, app, (Finger){1, at});
    frame();
    ck_assert_str_eq(app_scene_name(app), "quiz");
    ck_assert(!ui_hovers(app_ui(app), widget_rect("Quiz")));
}
END_TEST

START_TEST(two_fingers_keep_their_cells_under_them_and_paint_nothing) {
    App *app = drive("dijkstra", NULL);
    const float cell = app_map(app)->cell;
    const Vec left = cell_centre(6, 6);
    const Vec right = cell_centre(10, 6);
    const Finger moved[] = {{1, {left.x - cell, left.y + 40}}, {2, {right.x + 3 * cell, right.y + 40}}};
    finger_land(&fingers, app, (Finger){1, left});
    finger_land(&fingers, app, (Finger){2, right});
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
    tcase_add_test(tests, a_shaky_tap_clicks_and_leaves_nothing_hovered);
    tcase_add_test(tests, two_fingers_keep_their_cells_under_them_and_paint_nothing);
}
