// Every lesson is played to its end, and every question's "show me" opened. LESSON=name in the environment picks one.
#include "course/student.h"
#include "scenes/lessons/lesson_card.h"
#include "scenes/quiz/quiz.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const own_map = "S..f\n.#.G\n";

static int play_lesson(App *app, const Lesson *lesson) {
    int faults = 0;
    for (int step = 0; step < lesson->step_count; step++) {
        char place[96];
        snprintf(place, sizeof place, "%s, step %d", lesson->name, step + 1);
        faults += check_step(app, place);
        ck_assert_str_eq(app_lesson(app)->step->text, lesson->steps[step].text);
        move_to((Vec){0, 0});
        click(step + 1 < lesson->step_count ? "Next" : app_lesson(app)->ends_course ? "Finish" : "Next lesson");
    }
    return faults;
}

// From one lesson into the next, so that a step cannot rely on a scene being new.
START_TEST(every_lesson_does_what_it_says) {
    Course *course = course_load();
    ck_assert_msg(!course->fault[0], "%s", course->fault);
    const char *picked = getenv("LESSON");
    App *app = drive("dijkstra", own_map);
    const fr_document *own = app_document(app);
    app_resize(app, _i ? 1440 : 1024, _i ? 900 : 640);
    int faults = 0;
    for (int i = 0; i < course->count; i++) {
        const int lesson = _i ? course->count - 1 - i : i;
        if (!picked || strstr(course->lessons[lesson].name, picked)) {
            ck_assert(app_show_lesson(app, lesson, 0));
            faults += play_lesson(app, &course->lessons[lesson]);
        }
    }
    ck_assert_int_eq(faults, 0);
    ck_assert(!fr_document_can_undo(own));
    key('q', MOD_CTRL);
    ck_assert(app_has_quit(app));
    course_destroy(course);
}
END_TEST

START_TEST(every_question_shows_its_answer) {
    static QuizText quiz;
    ck_assert(quiz_text_load(&quiz));
    App *app = drive("quiz", own_map);
    const fr_document *own = app_document(app);
    app_resize(app, 1024, 640);
    int faults = 0;
    for (int i = 0; i < quiz.count; i++) {
        ((Stage *)app_stage(app))->next_step = &quiz.questions[i].show;
        faults += check_step(app, quiz.questions[i].topic);
        click("Back to the quiz");
        ck_assert_str_eq(app_scene_name(app), "quiz");
        ck_assert_ptr_eq(app_document(app), own);
    }
    ck_assert_int_eq(faults, 0);
    quiz_text_free(&quiz);
}
END_TEST

static App *start(void) {
    App *app = drive_in(make_folder("data"));
    app_resume_course(app);
    frame();
    return app;
}

static int step_shown(const App *app) {
    return app_lesson(app) ? (int)(app_lesson(app)->step - app_lesson(app)->lesson->steps) : -1;
}

START_TEST(the_first_start_opens_the_course_and_later_ones_resume_it) {
    App *app = start();
    ck_assert_int_eq(step_shown(app), 0);
    ck_assert(!app_timeline(app)->playing);
    key(KEY_RIGHT, MOD_CTRL);
    app = start();
    ck_assert_int_eq(step_shown(app), 1);
    click("Close the lesson");
    app = start();
    ck_assert_int_eq(step_shown(app), -1);
    key('l', 0);
    ck_assert_int_eq(step_shown(app), 1);
}
END_TEST

START_TEST(back_crosses_lessons_and_digits_do_not_leave_one) {
    App *app = start();
    const Lesson *first = app_lesson(app)->lesson;
    key(KEY_LEFT, MOD_CTRL);
    key('7', 0);
    ck_assert_int_eq(step_shown(app), 0);
    ck_assert(app_show_lesson(app, 1, 0));
    frame();
    key(KEY_LEFT, MOD_CTRL);
    ck_assert_ptr_eq(app_lesson(app)->lesson, first);
    ck_assert_int_eq(step_shown(app), first->step_count - 1);
}
END_TEST

START_TEST(a_step_forgets_the_cell_that_the_last_one_pointed_at) {
    App *app = start();
    hover_cell(2, 2);
    for (int i = 0; i < 120; i++) {
        frame();
    }
    const Vec next = rect_centre(widget_rect("Next"));
    app_input(app, &(Input){INPUT_MOVE, .at = next});
    frame();
    ck_assert(app_map(app)->inspecting);
    key(KEY_RIGHT, MOD_CTRL);
    ck_assert(!app_map(app)->inspecting);
}
END_TEST

START_TEST(the_lesson_that_was_closed_is_the_one_that_reopens) {
    App *app = start();
    ck_assert(app_show_lesson(app, 2, 1));
    const LessonStep *step = app_lesson(app)->step;
    key('l', 0);
    key('l', 0);
    ck_assert_ptr_eq(app_lesson(app)->step, step);
}
END_TEST

START_TEST(a_lesson_leaves_an_edited_demo_alone) {
    App *app = drive("dijkstra", NULL);
    click_cell(0, 0, 0);
    key('l', 0);
    ck_assert_shows("Practice map");
    ck_assert(!fr_document_can_undo(app_document(app)));
    key('l', 0);
    ck_assert_str_eq(terrain_at(0, 0), "water");
}
END_TEST

void add_tests(TCase *tests) {
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, every_lesson_does_what_it_says, 0, 2);
    tcase_add_test(tests, every_question_shows_its_answer);
    tcase_add_test(tests, the_first_start_opens_the_course_and_later_ones_resume_it);
    tcase_add_test(tests, back_crosses_lessons_and_digits_do_not_leave_one);
    tcase_add_test(tests, a_step_forgets_the_cell_that_the_last_one_pointed_at);
    tcase_add_test(tests, the_lesson_that_was_closed_is_the_one_that_reopens);
    tcase_add_test(tests, a_lesson_leaves_an_edited_demo_alone);
}
