// Where hexagons lie, and the tools for barriers and links on every tiling.
#include "sketch.h"
#include "views/glyphs.h"
#include "views/map_draw.h"

#include <math.h>

enum { TILINGS = FR_TILING_HEX_EVEN_Q + 1 };

static App *board(int tiling) {
    App *app = drive("dijkstra", "S......\n.......\n..~....\n.......\n......G\n");
    fr_error error;
    ck_assert_msg(fr_document_set_tiling(app_document(app), (fr_tiling)tiling, &error), "%s", error.text);
    frame();
    return app;
}

static float distance(Vec a, Vec b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

START_TEST(a_point_is_in_the_cell_with_the_nearest_centre) {
    const MapView *view = app_map(board(_i));
    const Rect map = map_rect(view);
    for (int i = 0; i < 3000; i++) {
        const Vec at = {map.x + map.w * fmodf((float)i * 0.7548777F, 1),
                        map.y + map.h * fmodf((float)i * 0.5698403F, 1)};
        const float own = distance(at, map_cell_centre(view, map_cell_at(view, at)));
        FOR_VISIBLE_CELLS(view, cell) {
            if (distance(at, map_cell_centre(view, cell)) < own - 0.01F) {
                ck_abort_msg("(%g, %g) is nearer to cell %d,%d", (double)at.x, (double)at.y, cell.x, cell.y);
            }
        }
    }
}
END_TEST

START_TEST(cells_touch_the_librarys_neighbours_and_fit_the_view) {
    const MapView *view = app_map(board(_i));
    FOR_VISIBLE_CELLS(view, cell) {
        MapSide sides[MOST_SIDES];
        const int count = map_cell_sides(view, cell, sides);
        ck_assert_int_eq(count, _i ? 6 : 4);
        for (int i = 0; i < count; i++) {
            const Vec centre = map_cell_centre(view, cell);
            ck_assert_int_eq(fr_distance((fr_tiling)_i, cell, sides[i].beyond), 1);
            ck_assert_float_eq_tol(distance(centre, map_cell_centre(view, sides[i].beyond)), view->cell, 0.01F);
            ck_assert_float_eq_tol(distance(centre, sides[i].from), view->cell / sqrtf(_i ? 3 : 2), 0.01F);
            ck_assert(rect_holds(rect_inset(view->area, -1, -1), sides[i].from));
        }
    }
}
END_TEST

START_TEST(a_cell_is_painted_up_to_its_corners_and_no_further) {
    App *app = board(_i);
    key(KEY_HOME, 0);
    settle();
    const Vec centre = cell_centre(2, 2);
    const Color water = terrain_color(&fr_standard_terrains()[FR_WATER]);
    MapSide sides[MOST_SIDES];
    for (int i = map_cell_sides(app_map(app), (fr_point){2, 2}, sides); i-- > 0;) {
        ck_assert_uint_eq(painted_at(app_ui(app), vec_between(centre, sides[i].from, 0.93F)), water);
        ck_assert_uint_ne(
            painted_at(app_ui(app), vec_between(centre, vec_between(sides[i].from, sides[i].to, 0.5F), 1.08F)), water);
    }
}
END_TEST

static int barrier_count(const App *app) {
    int count = 0;
    fr_barrier barrier;
    for (size_t cursor = 0; fr_grid_next_barrier(fr_document_grid(app_document(app)), &cursor, &barrier);) {
        count++;
    }
    return count;
}

static bool is_barred(const App *app, fr_point from, fr_point to) {
    return fr_grid_is_barred(fr_document_grid(app_document(app)), from, to);
}

static void stroke(MapSide side, Button button) {
    press_at(side.from, button, 0);
    release_at(side.to, button);
}

START_TEST(a_stroke_along_a_side_bars_just_that_side) {
    const App *app = board(_i);
    const fr_point cell = {3, 2};
    click("Barriers and links");
    MapSide sides[MOST_SIDES];
    const int count = map_cell_sides(app_map(app), cell, sides);
    for (int i = 0; i < count; i++) {
        stroke(sides[i], BUTTON_LEFT);
        ck_assert_int_eq(barrier_count(app), i + 1);
        ck_assert(is_barred(app, cell, sides[i].beyond) && is_barred(app, sides[i].beyond, cell));
    }
    stroke(sides[0], BUTTON_RIGHT);
    ck_assert(!is_barred(app, cell, sides[0].beyond));
    key('z', MOD_CTRL);
    ck_assert_int_eq(barrier_count(app), count);
    ck_assert_str_eq(terrain_at(3, 2), "ground");

    click("One-way");
    stroke(sides[1], BUTTON_LEFT);
    ck_assert(is_barred(app, cell, sides[1].beyond) && !is_barred(app, sides[1].beyond, cell));
    click_at(vec_between(cell_centre(3, 2), cell_centre(sides[1].beyond.x, sides[1].beyond.y), 0.4F), 0);
    ck_assert(!is_barred(app, cell, sides[1].beyond) && is_barred(app, sides[1].beyond, cell));
}
END_TEST

START_TEST(a_long_fence_is_one_step_of_undo) {
    const App *app = board(FR_TILING_SQUARE);
    click("Barriers and links");
    stroke((MapSide){map_between(app_map(app), 3.55F, -0.4F), .to = map_between(app_map(app), 3.45F, 4.4F)},
           BUTTON_LEFT);
    ck_assert_int_eq(barrier_count(app), 5);
    key('z', MOD_CTRL);
    ck_assert_int_eq(barrier_count(app), 0);
}
END_TEST

START_TEST(a_drag_links_two_cells_and_a_right_click_parts_them) {
    const App *app = board(_i);
    const fr_point from = {1, 1};
    const fr_point to = {5, 3};
    click("Barriers and links");
    click("Link");
    click("One-way");
    click("Link cost");
    key('a', MOD_CTRL);
    type_text("2,5");
    key(KEY_ENTER, 0);
    drag_cells(from, to, BUTTON_LEFT);
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), from, to), FR_COST(2.5));
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), to, from), FR_BLOCKED);
    wait_seconds(0.6);
    ck_assert_shows("A link from (1, 1), at cost 2.5");
    drag_cells(to, to, BUTTON_RIGHT);
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), from, to), FR_BLOCKED);
    click("Barriers and links");
    click_cell(4, 1, 0);
    ck_assert_str_eq(terrain_at(4, 1), "water");
}
END_TEST

START_TEST(the_erase_switch_needs_no_right_button) {
    const App *app = board(FR_TILING_SQUARE);
    const fr_link link = {{1, 1}, {5, 3}, FR_COST_ONE, false};
    set_link(link);
    for (int y = 0; y < 3; y++) {
        set_barrier((fr_barrier){{3, y}, {4, y}, false});
    }
    click("Barriers and links");
    ck_assert(shows("Drag along the cells' sides") && !shows("Drag to paint"));
    click("Erase");
    stroke((MapSide){map_between(app_map(app), 3.55F, -0.4F), .to = map_between(app_map(app), 3.45F, 1.4F)},
           BUTTON_LEFT);
    ck_assert_int_eq(barrier_count(app), 1);
    click("Link");
    click_cell(5, 3, 0);
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), link.from, link.to), FR_BLOCKED);
    click("Barriers and links");
    click("Barriers and links");
    click_at(vec_between(cell_centre(1, 1), cell_centre(2, 1), 0.4F), 0);
    ck_assert_int_eq(barrier_count(app), 2);
}
END_TEST

START_TEST(a_link_may_start_under_a_marker_or_a_unit) {
    const App *app = drive(_i ? "battle" : "dijkstra", "S......\n.......\n......G\n");
    const fr_point from = {0, 0};
    const fr_point to = {4, 1};
    ck_assert_int_eq(fr_document_add_unit(app_document(app), 0, 0, from, NULL), 0);
    click("Barriers and links");
    click("Link");
    drag_cells(from, to, BUTTON_LEFT);
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), from, to), FR_COST_ONE);
    drag_cells(from, from, BUTTON_RIGHT);
    ck_assert_int_eq(fr_grid_link_cost(fr_document_grid(app_document(app)), from, to), FR_BLOCKED);
    ck_assert_int_eq(fr_document_unit_at(app_document(app), from), 0);
}
END_TEST

static Color fog_from_column(const void *column, fr_point cell) {
    return cell.x >= *(const int *)column ? COLOR_UNKNOWN : COLOR_NONE;
}

START_TEST(fog_hides_barriers_and_links) {
    static const struct {
        int column, barrier_shapes, link_shapes;
    } cases[] = {{0, 0, 0}, {2, 0, 1}, {4, 1, 1}, {7, 1, 6}};
    App *app = board(FR_TILING_SQUARE);
    ck_assert(fr_document_set_barrier(app_document(app), (fr_barrier){{3, 1}, {4, 1}, false}, NULL));
    ck_assert(fr_document_set_link(app_document(app), (fr_link){{1, 3}, {5, 3}, FR_COST_ONE, false}, NULL));
    Ui *ui = app_ui(app);
    MapView view = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ui_begin_frame(ui, 1);
        map_view_place(&view, ui, ui->screen, fr_document_grid(app_document(app)));
        map_begin(&view, ui, app_document(app), fog_from_column, &cases[i].column);
        map_end(&view, ui);
        int barrier_shapes = 0;
        int link_shapes = 0;
        for (size_t j = 0; j < ui->list.count; j++) {
            barrier_shapes += ui->list.shapes[j].color == COLOR_BARRIER;
            link_shapes += (ui->list.shapes[j].color | COLOR_OPAQUE) == COLOR_LINK;
        }
        ck_assert_int_eq(barrier_shapes, cases[i].barrier_shapes);
        ck_assert_int_eq(link_shapes, cases[i].link_shapes);
    }
    map_view_free(&view);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_link_may_start_under_a_marker_or_a_unit, 0, 2);
    tcase_add_test(tests, fog_hides_barriers_and_links);
    tcase_add_loop_test(tests, a_point_is_in_the_cell_with_the_nearest_centre, 0, TILINGS);
    tcase_add_loop_test(tests, cells_touch_the_librarys_neighbours_and_fit_the_view, 0, TILINGS);
    tcase_add_loop_test(tests, a_cell_is_painted_up_to_its_corners_and_no_further, 0, TILINGS);
    tcase_add_loop_test(tests, a_stroke_along_a_side_bars_just_that_side, 0, TILINGS);
    tcase_add_test(tests, a_long_fence_is_one_step_of_undo);
    tcase_add_test(tests, the_erase_switch_needs_no_right_button);
    tcase_add_loop_test(tests, a_drag_links_two_cells_and_a_right_click_parts_them, 0, TILINGS);
}
