#include "driver/driver.h"

#include "driver/legibility.h"
#include "platform/host.h"
#include "scenes/scene.h"
#include "views/map_view.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Host host;
static App *app;
static double now;

void drive_stop(void) {
    app_destroy(app);
    app = NULL;
}

static void close_all(void) {
    drive_stop();
    host_close(&host);
}

App *drive_in(const char *data_folder) {
    fr_error error;
    if (!host.fonts) {
        ck_assert_msg(host_open(&host, false, &error), "%s", error.text);
        atexit(close_all);
    }
    drive_stop();
    Host with_folder = host;
    with_folder.data_folder = data_folder;
    app = app_create(with_folder);
    ck_assert_ptr_nonnull(app);
    now = 1;
    app_offer_recovery(app);
    frame();
    return app;
}

App *drive(const char *scene, const char *map) {
    drive_in(NULL);
    if (map) {
        fr_error error;
        fr_document *document =
            fr_document_parse(map[0] == '{' ? "m.frontier" : "m.txt", map, strlen(map), NULL, &error);
        ck_assert_msg(document, "%s", error.text);
        app_adopt(app, document);
    }
    ck_assert(app_show(app, scene, NULL));
    frame();
    return app;
}

int scene_count(void) {
    int count = 0;
    while (scene_at(count)) {
        count++;
    }
    return count;
}

void frame(void) {
    now += 1.0 / 60;
    app_set_time(app, now);
    app_frame(app);
}

void wait_seconds(double seconds) {
    for (const double end = now + seconds; now < end;) {
        app_do_chores(app);
        frame();
    }
}

void settle(void) {
    for (int frames = 0; frames < 20000; frames++) {
        frame();
        const Timeline *timeline = app_timeline(app);
        if (app_next_frame(app) > 0 && !(timeline && (timeline->playing || timeline->gliding))) {
            return;
        }
    }
    ck_abort_msg("the window never came to rest");
}

static void send(Input input) {
    input.at = (Vec){input.at.x * app_ui(app)->scale, input.at.y * app_ui(app)->scale};
    app_input(app, &input);
    frame();
}

void key(int code, unsigned mods) {
    send((Input){INPUT_KEY, .key = code, .mods = mods});
}

void type_text(const char *text) {
    send((Input){INPUT_TEXT, .text = text});
}

void move_to(Vec at) {
    send((Input){INPUT_MOVE, .at = at});
}

void press_at(Vec at, Button button, unsigned mods) {
    move_to(at);
    send((Input){INPUT_PRESS, at, button, .mods = mods});
}

void release_at(Vec at, Button button) {
    move_to(at);
    send((Input){INPUT_RELEASE, at, .button = button});
}

void click_at(Vec at, unsigned mods) {
    press_at(at, BUTTON_LEFT, mods);
    release_at(at, BUTTON_LEFT);
}

void wheel_at(Vec at, float notches) {
    move_to(at);
    send((Input){INPUT_WHEEL, .wheel = notches});
}

Vec cell_centre(int x, int y) {
    return map_cell_centre(app_map(app), (fr_point){x, y});
}

void hover_cell(int x, int y) {
    move_to(cell_centre(x, y));
}

void click_cell(int x, int y, unsigned mods) {
    click_at(cell_centre(x, y), mods);
}

void drag_cells(fr_point from, fr_point to, Button button) {
    press_at(cell_centre(from.x, from.y), button, 0);
    release_at(cell_centre(to.x, to.y), button);
}

static const Widget *find_widget(const char *name) {
    const Ui *ui = app_ui(app);
    for (int i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].name, name) == 0) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

Rect widget_rect(const char *name) {
    const Widget *widget = find_widget(name);
    ck_assert_msg(widget, "there is no widget named \"%s\"", name);
    return widget ? widget->rect : (Rect){0};
}

// The topmost.
static const Shape *find_text(const char *words, bool whole) {
    const DrawList *list = &app_ui(app)->list;
    for (size_t i = list->count; i-- > 0;) {
        const char *text = list->shapes[i].kind == SHAPE_TEXT ? draw_list_text(list, &list->shapes[i]) : NULL;
        if (text && (whole ? strcmp(text, words) == 0 : strstr(text, words) != NULL)) {
            return &list->shapes[i];
        }
    }
    return NULL;
}

void click(const char *name) {
    const Shape *text = find_widget(name) ? NULL : find_text(name, true);
    const float scale = app_ui(app)->scale;
    click_at(text ? vec_between((Vec){0}, rect_centre(text->bounds), 1 / scale) : rect_centre(widget_rect(name)), 0);
}

void slide(const char *name, float share) {
    const Rect track = rect_inset(widget_rect(name), 7, 0);
    press_at(rect_centre(track), BUTTON_LEFT, 0);
    release_at((Vec){track.x + track.w * share, rect_centre(track).y}, BUTTON_LEFT);
}

bool shows(const char *words) {
    return find_text(words, false) != NULL;
}

static void keep_first_fault(void *first, const char *text, const char *fault) {
    if (!*(char *)first) {
        snprintf(first, MAX_FIELD_TEXT, "\"%s\" %s", text, fault);
    }
}

const char *layout_fault(void) {
    static char fault[MAX_FIELD_TEXT];
    fault[0] = '\0';
    judge_text(app_ui(app), keep_first_fault, fault);
    return fault[0] ? fault : NULL;
}

uint64_t picture_hash(void) {
    return draw_list_hash(&app_ui(app)->list);
}

const char *terrain_at(int x, int y) {
    const fr_document *document = app_document(app);
    return fr_document_terrains(document, NULL)[fr_grid_get(fr_document_grid(document), (fr_point){x, y})].name;
}

bool stands_at(int unit, int x, int y) {
    const fr_point at = fr_document_units(app_document(app), NULL)[unit].at;
    return at.x == x && at.y == y;
}

static void finish_edit(bool done, const fr_error *error) {
    ck_assert_msg(done, "%s", error->text);
    frame();
}

void set_tiling(fr_tiling tiling) {
    fr_error error;
    finish_edit(fr_document_set_tiling(app_document(app), tiling, &error), &error);
}

void set_barrier(fr_barrier barrier) {
    fr_error error;
    finish_edit(fr_document_set_barrier(app_document(app), barrier, &error), &error);
}

void set_link(fr_link link) {
    fr_error error;
    finish_edit(fr_document_set_link(app_document(app), link, &error), &error);
}
