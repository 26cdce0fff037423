// What must hold in every scene: the layout, the keys, and the user's map.
#include "driver/driver.h"
#include "scenes/scene.h"

#include <string.h>

static void check_layout(const App *app, const char *state) {
    const char *fault = layout_fault();
    ck_assert_msg(!fault, "%s (%s): %s", app_scene_name(app), state, fault);
}

START_TEST(text_is_whole_at_every_size) {
    static const fr_point sizes[] = {{1024, 640}, {1280, 720}, {1440, 900}, {3840, 2160}};
    const Scene *scene = scene_at(_i);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        App *app = drive(scene->name, NULL);
        app_resize(app, sizes[i].x, sizes[i].y);
        wait_seconds(0.5);
        check_layout(app, "opening");
        for (int preset = 0; preset < scene->preset_count; preset++) {
            ck_assert(app_show(app, scene->name, scene->presets[preset].name));
            wait_seconds(0.3);
            check_layout(app, scene->presets[preset].name);
        }
        key(KEY_F1, 0);
        ck_assert_shows("Next scene");
        check_layout(app, "help");
    }
}
END_TEST

START_TEST(no_key_has_two_meanings) {
    const Ui *ui = app_ui(drive(scene_at(_i)->name, "S..G\n"));
    ck_assert_int_gt(ui->action_count, 10);
    for (int i = 0; i < ui->action_count; i++) {
        for (int j = 0; j < i; j++) {
            const Action *a = ui->actions[i];
            const Action *b = ui->actions[j];
            ck_assert_msg(a->key != b->key || a->mods != b->mods, "%s and %s share a key", a->name, b->name);
        }
    }
}
END_TEST

START_TEST(merely_looking_edits_nothing) {
    static const char *const maps[] = {NULL, ".\n", "#\n", "..f.\n.#^~\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        App *app = drive(scene_at(_i)->name, maps[i]);
        move_to(rect_centre(app_ui(app)->screen));
        wait_seconds(2);
        key('q', MOD_CTRL);
        ck_assert_msg(app_has_quit(app), "%s left map %d unsaved", app_scene_name(app), i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_is_whole_at_every_size, 0, scene_count());
    tcase_add_loop_test(tests, no_key_has_two_meanings, 0, scene_count());
    tcase_add_loop_test(tests, merely_looking_edits_nothing, 0, scene_count());
}
