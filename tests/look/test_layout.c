// Every scene, lesson step and dialog can be read. survey.h says how to look at just some.
#include "course/student.h"
#include "dialogs.h"
#include "scenes/lessons/lesson_card.h"
#include "scenes/scene.h"
#include "support/scratch.h"
#include "survey.h"

#include <stdio.h>

static const char *state_name(const char *first, const char *second) {
    static char name[120];
    snprintf(name, sizeof name, "%s %s", first, second);
    return name;
}

// With the pointer on the map, so that the panels have something to say.
static void survey_midway(App *app, const char *state) {
    if (!survey_wants(state)) {
        return;
    }
    Timeline *timeline = app_timeline(app);
    if (timeline) {
        timeline_jump(timeline, timeline->last / 2);
    }
    if (app_map(app) && app_map(app)->width > 0) {
        hover_cell(app_map(app)->width * 2 / 5, app_map(app)->height / 2);
    }
    survey(app, state);
}

START_TEST(scenes_can_be_read) {
    const Scene *scene = scene_at(_i);
    App *app = drive(scene->name, NULL);
    survey(app, state_name(scene->name, "opening"));
    survey_legend(app, state_name(scene->name, "opening"));
    survey_midway(app, state_name(scene->name, "midway"));
    for (int i = 0; i < scene->preset_count; i++) {
        ck_assert(app_show(app, scene->name, scene->presets[i].name));
        survey(app, state_name(scene->name, scene->presets[i].name));
    }
    app = drive(scene->name, NULL);
    key(KEY_F2, 0);
    survey(app, state_name(scene->name, "presenting"));
    survey_enlarged(scene->name, state_name(scene->name, "enlarged"));
    survey_conclude();
}
END_TEST

START_TEST(lessons_can_be_read) {
    App *app = drive("dijkstra", NULL);
    for (int lesson = 0; app_show_lesson(app, lesson, 0); lesson++) {
        for (int step = 0; app_show_lesson(app, lesson, step); step++) {
            const LessonCard *card = app_lesson(app);
            char name[100];
            snprintf(name, sizeof name, "lesson %s %s %d", card->step->scene, card->lesson->name, step + 1);
            move_to((Vec){1, 1});
            survey(app, name);
            if (survey_wants(name) && card->step->task) {
                check_step(app, name);
                survey(app, state_name(name, "done"));
            }
        }
    }
    ck_assert(app_show_lesson(app, 0, 0));
    frame();
    click("All lessons");
    survey(app, "lesson contents");
    survey_conclude();
}
END_TEST

static const DialogRecipe *recipe;

static App *open_dialog(void) {
    App *app = dialog_follow(recipe);
    const DrawList *list = &app_ui(app)->list;
    bool dimmed = false;
    for (size_t i = 0; i < list->count; i++) {
        dimmed |= list->shapes[i].color == COLOR_SCRIM;
    }
    ck_assert_msg(dimmed, "the dialog %s did not open", recipe->name);
    return app;
}

START_TEST(dialogs_can_be_read) {
    recipe = &dialog_recipes[_i];
    survey_anew(open_dialog, state_name("dialog", recipe->name));
    survey_conclude();
}
END_TEST

START_TEST(a_scene_on_the_users_map_can_be_read) {
    App *app = drive(scene_at(_i)->name, "S.f^,~#.\n.......G\n");
    survey_midway(app, state_name(scene_at(_i)->name, "own-map"));
    survey_conclude();
}
END_TEST

START_TEST(the_tools_for_passages_can_be_read) {
    App *app = drive("dijkstra", NULL);
    ck_assert(fr_document_set_tiling(app_document(app), (fr_tiling)_i, NULL));
    frame();
    click("Barriers and links");
    for (int y = 1; y < 5; y++) {
        click_at(vec_between(cell_centre(4, y), cell_centre(5, y), 0.45F), 0);
        click("One-way");
    }
    survey(app, state_name("passages barrier", _i ? "hexagons" : "squares"));
    click("Link");
    drag_cells((fr_point){1, 6}, (fr_point){9, 1}, BUTTON_LEFT);
    survey(app, state_name("passages link", _i ? "hexagons" : "squares"));
    survey_conclude();
}
END_TEST

START_TEST(a_paths_options_can_be_read) {
    static const char *const tabs[] = {"Goals", "Limits", "Shape", "Explain"};
    App *app = drive("dijkstra", NULL);
    ck_assert(fr_document_set_tiling(app_document(app), (fr_tiling)_i, NULL));
    timeline_jump(app_timeline(app), UINT64_MAX);
    click("More");
    slide("Stop within", 0.1F);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        click(tabs[i]);
        if (i < 2) {
            click("Add");
            click_cell(11 - 5 * i, 7 * i, 0);
        } else if (i == 2) {
            click("Show the straightest path");
            ck_assert(fr_document_set_setting(app_document(app), "dijkstra.smooth", 1, NULL));
        }
        survey(app, state_name(_i ? "options hexagons" : "options squares", tabs[i]));
    }
    survey_conclude();
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, a_paths_options_can_be_read, FR_TILING_SQUARE, FR_TILING_HEX_ODD_R + 1);
    tcase_add_loop_test(tests, scenes_can_be_read, 0, scene_count());
    tcase_add_loop_test(tests, a_scene_on_the_users_map_can_be_read, 0, scene_count());
    tcase_add_loop_test(tests, the_tools_for_passages_can_be_read, FR_TILING_SQUARE, FR_TILING_HEX_ODD_R + 1);
    tcase_add_test(tests, lessons_can_be_read);
    tcase_add_loop_test(tests, dialogs_can_be_read, 0, dialog_count);
}
