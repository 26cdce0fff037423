// The course, read from assets/lessons. The window, its tests and docs/course.md are all made from this data;
// docs/architecture.md describes the files.
#ifndef SCENES_LESSONS_LESSON_H
#define SCENES_LESSONS_LESSON_H

#include <stdbool.h>

enum { MAX_LESSONS = 48, MAX_LESSON_STEPS = 16, MAX_PHRASES = 24, STEP_UNSET = -1, STEP_END = -2 };

typedef struct Phrases {
    const char *items[MAX_PHRASES];
    int count;
} Phrases;

// One idea, and the moment of a scene that shows it. Its texts are messages, still to be translated.
typedef struct LessonStep {
    const char *text;
    const char *code; // a function on the library; or NULL

    const char *scene, *preset; // the second may be NULL
    const char *settings[MAX_PHRASES];
    double values[MAX_PHRASES];
    int setting_count;
    int step, line; // of the timeline; the second is the events read of that step, or STEP_UNSET for all
    double play;    // the speed; 0 pauses
    bool picks_panels;
    Phrases panels, marks;

    const char *task, *then;   // what to do, and what to notice afterwards; either may be NULL
    const char *task_by_touch; // the task, worded for a finger
    Phrases done;              // conditions, as facts.h reads them

    // For the tests.
    Phrases claims, solution, then_claims;
    const struct json_t *given;
} LessonStep;

typedef struct Lesson {
    struct json_t *source; // owns the strings
    char name[48];         // the file's, without its number and extension
    const char *title;
    int picture; // the index of the step that the manual shows
    LessonStep steps[MAX_LESSON_STEPS];
    int step_count;
} Lesson;

typedef struct Course {
    Lesson lessons[MAX_LESSONS];
    int count;
    char fault[256]; // why a lesson was left out, or ""
} Course;

// NULL when memory runs out.
Course *course_load(void);
void course_destroy(Course *course);

// Reads a step over the one before it, or over zeros, since the scene's set-up carries on. It borrows the object's
// strings. Returns NULL, or a static phrase that says what is wrong.
const char *lesson_step_read(LessonStep *step, struct json_t *object);

#endif
