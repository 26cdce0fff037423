// Leads the user through the course: sets the scene for each step, and notices when its task is done.
#include "app/state.h"
#include "scenes/lessons/facts.h"
#include "scenes/stage.h"
#include "ui/marks.h"

#include <string.h>

static bool load_course(App *app) {
    Lessons *lessons = &app->lessons;
    if (!lessons->course && (lessons->course = course_load())) {
        lessons->progress = progress_load(lessons->course, app->host.data_folder);
    }
    return lessons->course && lessons->course->count > 0;
}

int lessons_find(App *app, const char *name) {
    int index = load_course(app) ? app->lessons.course->count - 1 : NO_LESSON;
    while (index >= 0 && strcmp(app->lessons.course->lessons[index].name, name) != 0) {
        index--;
    }
    return index;
}

static void set_moment(Timeline *timeline, const LessonStep *step) {
    if (step->step != STEP_UNSET) {
        timeline_jump(timeline, step->step == STEP_END ? UINT64_MAX : (uint64_t)step->step);
        // The run's length may still be that of the step before.
        timeline->at_end = step->step == STEP_END;
        timeline->by_line = step->line != STEP_UNSET;
        timeline->read = step->line > 0 ? (size_t)step->line : WHOLE_STEP;
    }
    timeline->playing = step->play > 0;
    timeline->speed = step->play > 0 ? step->play : timeline->speed;
}

static void show_step(App *app, const Lesson *lesson, const LessonStep *step) {
    Lessons *lessons = &app->lessons;
    if (!director_practise(app, step->scene, step->preset)) {
        return;
    }
    for (int i = 0; i < step->setting_count && app->stage.document; i++) {
        stage_set(&app->stage, step->settings[i], step->values[i]);
    }
    // The cell that the last task pointed at would draw its path or its plan over this step.
    if (app->stage.map) {
        app->stage.map->has_rested = false;
    }
    if (app_timeline(app)) {
        set_moment(app_timeline(app), step);
    }
    const Course *course = lessons->course;
    const LessonStep *course_start = lesson ? course->lessons[0].steps : NULL;
    lessons->card = (LessonCard){lesson, step, .starts_course = step == course_start,
                                 .ends_course = lesson && lesson == &course->lessons[course->count - 1]};
    lessons->shows_contents = false;
    app->ui.notice.text[0] = '\0';
    ui_wake_in(&app->ui, 0);
}

static void remember(App *app, int open) {
    app->lessons.progress.open = open;
    progress_save(&app->lessons.progress, app->lessons.course, app->host.data_folder);
}

bool app_show_lesson(App *app, int lesson, int step) {
    Lessons *lessons = &app->lessons;
    if (!load_course(app) || lesson >= lessons->course->count || step >= lessons->course->lessons[lesson].step_count) {
        return false;
    }
    show_step(app, &lessons->course->lessons[lesson], &lessons->course->lessons[lesson].steps[step]);
    lessons->last_open = &lessons->course->lessons[lesson];
    lessons->progress.steps[lesson] = step;
    remember(app, lesson);
    return true;
}

static void resume(App *app, int lesson) {
    app_show_lesson(app, lesson, app->lessons.progress.steps[lesson]);
}

void app_resume_course(App *app) {
    if (load_course(app) && app->lessons.progress.open != NO_LESSON) {
        resume(app, app->lessons.progress.open);
    }
}

const LessonCard *app_lesson(const App *app) {
    return app->practising ? &app->lessons.card : NULL;
}

// Of the scene's lessons, or else of all: the one that was just open, the first that is not finished, or the first.
static int lesson_for(const Lessons *lessons, const char *scene) {
    int best = 0;
    int best_score = -1;
    for (int i = 0; i < lessons->course->count; i++) {
        const Lesson *lesson = &lessons->course->lessons[i];
        const int score = 4 * (strcmp(lesson->steps[0].scene, scene) == 0) + 2 * (lesson == lessons->last_open) +
                          !lessons->progress.finished[i];
        best = score > best_score ? i : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

void lessons_toggle(App *app) {
    if (app->practising) {
        director_stop_practising(app);
    } else if (load_course(app)) {
        resume(app, lesson_for(&app->lessons, scene_at(app->scene)->name));
    }
}

void lessons_begin_pass(App *app) {
    Lessons *lessons = &app->lessons;
    Stage *stage = &app->stage;
    if (!app->practising && lessons->card.step) {
        if (lessons->card.lesson) {
            remember(app, NO_LESSON);
        }
        lessons->card = (LessonCard){0};
    }
    const LessonStep *step = lessons->card.step;
    stage->panels = step && step->picks_panels ? &step->panels : NULL;
    stage->card_height = step ? lesson_card_height(&app->ui, &lessons->card, stage_side_width(stage)) : 0;
    stage->card_height = step && lessons->shows_contents ? stage->area.h : stage->card_height;
    marks_seek(&app->ui, step ? step->marks.items : NULL,
               step && !lessons->card.is_done && !stage->only ? step->marks.count : 0);
}

static void notice_task(App *app) {
    LessonCard *card = &app->lessons.card;
    const ShownScene shown = {scene_at(app->scene), app_scene_state(app), &app->stage};
    bool done = card->step->task && app->ui.drawing && !app->ui.working;
    for (int i = 0; done && !card->is_done && i < card->step->done.count; i++) {
        done = condition_holds(shown, card->step->done.items[i]);
    }
    card->is_done |= done;
}

static void go_on(App *app, int lesson, int step) {
    CourseProgress *progress = &app->lessons.progress;
    if (app_show_lesson(app, lesson, step + 1)) {
        return;
    }
    progress->finished[lesson] = true;
    progress->steps[lesson] = 0;
    if (!app_show_lesson(app, lesson + 1, 0)) {
        stage_open(&app->stage, "quiz", NULL);
    }
}

static void obey_card(App *app, CardAnswer answer) {
    Lessons *lessons = &app->lessons;
    const Lesson *lesson = lessons->card.lesson;
    const int index = lesson ? (int)(lesson - lessons->course->lessons) : NO_LESSON;
    const int step = lesson ? (int)(lessons->card.step - lesson->steps) : 0;
    if (answer == CARD_NEXT) {
        go_on(app, index, step);
    } else if (answer == CARD_BACK && lesson) {
        app_show_lesson(app, index - (step == 0), (step > 0 ? step : lesson[-1].step_count) - 1);
    } else if (answer == CARD_BACK) {
        stage_open(&app->stage, "quiz", NULL);
    } else if (answer == CARD_CONTENTS) {
        lessons->shows_contents = true;
    } else if (answer == CARD_CLOSE) {
        director_stop_practising(app);
    }
}

static void show_contents(App *app) {
    Lessons *lessons = &app->lessons;
    const int present = (int)(lessons->card.lesson - lessons->course->lessons);
    const int chosen = lesson_contents_show(&app->ui, app->stage.card, lessons->course, lessons->progress.finished,
                                            present, &lessons->contents);
    lessons->shows_contents = chosen == NO_LESSON;
    if (chosen != NO_LESSON && chosen != present) {
        resume(app, chosen);
    }
}

void lessons_end_pass(App *app) {
    if (memcmp(&app->stage.quiz, &app->lessons.saved_quiz, sizeof(QuizPlace)) != 0) {
        app->lessons.saved_quiz = app->stage.quiz;
        quiz_place_save(&app->stage.quiz, app->host.data_folder);
    }
    const LessonStep *asked = app->stage.next_step;
    app->stage.next_step = NULL;
    if (asked) {
        show_step(app, NULL, asked);
    } else if (app_lesson(app) && app->lessons.shows_contents) {
        show_contents(app);
    } else if (app_lesson(app)) {
        notice_task(app);
        if (!app->lessons.card.is_done) {
            marks_draw(&app->ui);
        }
        obey_card(app, lesson_card_show(&app->ui, &app->lessons.card, app->stage.card));
    }
}
