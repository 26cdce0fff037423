#include "scenes/lessons/lesson.h"

#include "assets/assets.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "lessons/"

// A missing list is an empty one.
static bool read_phrases(Phrases *phrases, const json_t *list) {
    phrases->count = (int)json_array_size(list);
    bool fine = !list || (json_is_array(list) && phrases->count <= MAX_PHRASES);
    for (int i = 0; fine && i < phrases->count; i++) {
        phrases->items[i] = json_string_value(json_array_get(list, (size_t)i));
        fine = phrases->items[i] != NULL;
    }
    return fine;
}

static bool read_settings(LessonStep *step, json_t *object) {
    for (void *field = json_object_iter(object); field; field = json_object_iter_next(object, field)) {
        int index = 0;
        while (index < step->setting_count && strcmp(step->settings[index], json_object_iter_key(field)) != 0) {
            index++;
        }
        if (index == MAX_PHRASES || !json_is_number(json_object_iter_value(field))) {
            return false;
        }
        step->settings[index] = json_object_iter_key(field);
        step->values[index] = json_number_value(json_object_iter_value(field));
        step->setting_count += index == step->setting_count;
    }
    return true;
}

// What follows the file's opening comment and #include lines.
static const char *find_snippet(const char *name) {
    char file[64];
    snprintf(file, sizeof file, "snippets/%s.c", name);
    const Asset *asset = asset_find(file);
    const char *code = asset ? strstr((const char *)asset->bytes, "\n\n") : NULL;
    return code ? code + 2 : NULL;
}

const char *lesson_step_read(LessonStep *step, json_t *object) {
    static const char *const list_names[] = {"marks", "done", "claims", "solution", "then_claims"};
    Phrases *const lists[] = {&step->marks, &step->done, &step->claims, &step->solution, &step->then_claims};
    const char *preset = NULL;
    const char *snippet = NULL;
    json_t *settings = NULL;
    json_t *moment = NULL;
    json_t *panels = NULL;
    json_t *list = NULL;
    step->task = step->task_by_touch = step->then = NULL;
    step->given = NULL;
    step->line = STEP_UNSET;
    step->play = 0;
    if (json_unpack(object,
                    "{s:s, s?s, s?s, s?s, s?o, s?o, s?i, s?F, s?o, s?s, s?s, s?s, s?o, s?o, s?o, s?o, s?o, s?o!}",
                    "text", &step->text, "code", &snippet, "scene", &step->scene, "preset", &preset, "settings",
                    &settings, "step", &moment, "line", &step->line, "play", &step->play, "panels", &panels, "task",
                    &step->task, "task_by_touch", &step->task_by_touch, "then", &step->then, "given", &step->given,
                    "marks", &list, "done", &list, "claims", &list, "solution", &list, "then_claims", &list) != 0) {
        return "a field is missing, unknown or of the wrong type";
    }
    step->task_by_touch = step->task_by_touch ? step->task_by_touch : step->task;
    step->preset = preset ? preset : step->preset;
    step->setting_count = preset ? 0 : step->setting_count;
    step->step = json_is_string(moment) ? STEP_END : moment ? (int)json_integer_value(moment) : STEP_UNSET;
    step->picks_panels |= panels != NULL;
    bool fine = read_settings(step, settings) && (!panels || read_phrases(&step->panels, panels));
    for (size_t i = 0; fine && i < sizeof lists / sizeof lists[0]; i++) {
        fine = read_phrases(lists[i], json_object_get(object, list_names[i]));
    }
    step->code = snippet ? find_snippet(snippet) : NULL;
    if (snippet && !step->code) {
        return "there is no such snippet";
    }
    return fine ? NULL : "a list is too long, or holds the wrong type";
}

static bool read_lesson(Lesson *lesson, const Asset *asset, char *fault, size_t size) {
    const char *name = asset->name + strlen(FOLDER);
    name += strspn(name, "0123456789-");
    snprintf(lesson->name, sizeof lesson->name, "%.*s", (int)strcspn(name, "."), name);
    json_error_t error;
    json_t *steps = NULL;
    LessonStep step = {0};
    lesson->source = json_loadb((const char *)asset->bytes, asset->size, JSON_REJECT_DUPLICATES, &error);
    if (!lesson->source || json_unpack_ex(lesson->source, &error, 0, "{s:s, s:s, s:i, s:o!}", "title", &lesson->title,
                                          "scene", &step.scene, "picture", &lesson->picture, "steps", &steps) != 0) {
        snprintf(fault, size, "%.64s: %s", asset->name, error.text);
        return false;
    }
    lesson->picture--;
    const int count = (int)json_array_size(steps);
    const char *problem = count > MAX_LESSON_STEPS ? "there are too many steps" : NULL;
    problem = lesson->picture < 0 || lesson->picture >= count ? "the picture is not a step" : problem;
    for (lesson->step_count = 0; !problem && lesson->step_count < count; lesson->step_count++) {
        problem = lesson_step_read(&step, json_array_get(steps, (size_t)lesson->step_count));
        lesson->steps[lesson->step_count] = step;
    }
    if (problem) {
        snprintf(fault, size, "%.64s, step %d: %s", asset->name, lesson->step_count, problem);
    }
    return !problem;
}

// The assets are in the order of their names.
Course *course_load(void) {
    Course *course = calloc(1, sizeof *course);
    for (const Asset *asset = assets; course && asset->name && course->count < MAX_LESSONS; asset++) {
        if (strncmp(asset->name, FOLDER, strlen(FOLDER)) != 0) {
            continue;
        }
        if (read_lesson(&course->lessons[course->count], asset, course->fault, sizeof course->fault)) {
            course->count++;
        } else {
            json_decref(course->lessons[course->count].source);
        }
    }
    return course;
}

void course_destroy(Course *course) {
    for (int i = 0; course && i < course->count; i++) {
        json_decref(course->lessons[i].source);
    }
    free(course);
}
