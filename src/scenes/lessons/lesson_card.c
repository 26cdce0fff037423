#include "scenes/lessons/lesson_card.h"

#include <stdio.h>
#include <string.h>

#define HEADING_HEIGHT 30.0F
#define TICK_WIDTH 30.0F
#define CODE_LINE 15.0F
#define LIST_ROW 28.0F
#define TASK_STYLE STYLE_VALUE

static const Action next_step = {MSG("Next step of the lesson"), KEY_RIGHT, MOD_CTRL};
static const Action previous_step = {MSG("Previous step of the lesson"), KEY_LEFT, MOD_CTRL};
static const Action back_to_quiz = {MSG("Back to the quiz"), KEY_LEFT, MOD_ALT};

// Room for every wording, so that the buttons do not move from under a finger.
static float task_height(Ui *ui, const LessonStep *step, float width) {
    const float room = width - TICK_WIDTH - 8;
    const char *const texts[] = {step->task, step->task_by_touch, step->then};
    float height = 0;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        height = greater(height, texts[i] ? paragraph_height(ui, room, TASK_STYLE, translate(texts[i])) : 0);
    }
    return 14 + height;
}

static float code_height(const char *code) {
    int lines = 0;
    for (; *code; code++) {
        lines += *code == '\n';
    }
    return CODE_LINE * (float)lines + 12;
}

float lesson_card_height(Ui *ui, const LessonCard *card, float width) {
    const LessonStep *step = card->step;
    const float inside = width - 2 * PADDING;
    const float content = paragraph_height(ui, inside, STYLE_BODY, translate(step->text)) +
                          (step->code ? 8 + code_height(step->code) : 0) +
                          (step->task ? 8 + task_height(ui, step, inside) : 0);
    return card_height(HEADING_HEIGHT + content + GAP + CONTROL_HEIGHT, false);
}

static void draw_code(Ui *ui, Rect rect, const char *code) {
    Style style = STYLE_CODE;
    style.size = 11;
    rect = rect_inset(rect, -6, 0);
    draw_box(ui, rect, 8, COLOR_BACKGROUND);
    rect = rect_inset(rect, 3, 6);
    for (const char *end; (end = strchr(code, '\n')); code = end + 1) {
        draw_textf(ui, cut_top(&rect, CODE_LINE), style, "%.*s", (int)(end - code), code);
    }
}

static void draw_task(Ui *ui, Rect rect, const LessonCard *card) {
    const Color color = card->is_done ? COLOR_GOOD : COLOR_ACCENT;
    draw_box(ui, rect, 8, faded(color, 0.12F));
    const Rect tick = rect_around((Vec){rect.x + TICK_WIDTH / 2 + 1, rect.y + 16}, 16, 16);
    if (card->is_done) {
        draw_disc(ui, rect_centre(tick), 8, color);
        draw_line(ui, (Vec){tick.x + 4.5F, tick.y + 8.5F}, (Vec){tick.x + 7, tick.y + 11}, 1.8F, COLOR_PANEL);
        draw_line(ui, (Vec){tick.x + 7, tick.y + 11}, (Vec){tick.x + 11.5F, tick.y + 5.5F}, 1.8F, COLOR_PANEL);
    } else {
        draw_ring(ui, rect_centre(tick), 7, 1.5F, color);
    }
    const char *task = ui->by_finger ? card->step->task_by_touch : card->step->task;
    draw_paragraph(ui, (Rect){rect.x + TICK_WIDTH, rect.y + 7, rect.w - TICK_WIDTH - 8, rect.h}, TASK_STYLE,
                   translate(card->is_done && card->step->then ? card->step->then : task));
}

static void draw_pips(Ui *ui, Rect rect, int present, int count) {
    const float pitch = lesser(12, rect.w / (float)count);
    for (int i = 0; i < count; i++) {
        const Vec centre = {rect_centre(rect).x + pitch * ((float)i - (float)(count - 1) / 2), rect_centre(rect).y};
        draw_disc(ui, centre, i == present ? 3.5F : 2.5F, i <= present ? COLOR_ACCENT : COLOR_LINE);
    }
}

static CardAnswer navigation(Ui *ui, const LessonCard *card, Rect row) {
    if (!card->lesson) {
        return ui_action_button(ui, row, NULL, &back_to_quiz, LOOK_PRIMARY) ? CARD_BACK : CARD_NONE;
    }
    const int index = (int)(card->step - card->lesson->steps);
    const char *onward = index + 1 < card->lesson->step_count ? TR("lesson|Next")
                         : card->ends_course                  ? TR("Finish")
                                                              : TR("Next lesson");
    const Look look = card->step->task && !card->is_done ? LOOK_PLAIN : LOOK_PRIMARY;
    const bool back = ui_action_button(ui, cut_left(&row, ui_button_width(ui, TR("lesson|Back"))), TR("lesson|Back"),
                                       &previous_step, card->starts_course ? LOOK_DISABLED : LOOK_QUIET);
    const bool next =
        ui_action_button(ui, cut_right(&row, greater(72, ui_button_width(ui, onward))), onward, &next_step, look);
    draw_pips(ui, rect_inset(row, 8, 0), index, card->lesson->step_count);
    return next ? CARD_NEXT : back ? CARD_BACK : CARD_NONE;
}

static Rect open_card(Ui *ui, Rect rect) {
    const Rect inside = ui_panel(ui, rect, NULL, NULL);
    draw_outline(ui, rect, 10, 1, faded(COLOR_ACCENT, 0.55F));
    return inside;
}

// A small button at the right of a heading, with a cross or with the three bars of a list.
static bool heading_button(Ui *ui, Rect *row, const char *name, bool is_cross) {
    const Rect rect = rect_around(rect_centre(cut_right(row, 24)), 24, 24);
    const Touch touch = ui_touch(ui, name, rect, 0);
    const Vec c = rect_centre(rect);
    draw_box(ui, rect, 6, touch.hovered ? COLOR_RAISED : COLOR_NONE);
    for (int i = -1; i <= 1; i += is_cross ? 2 : 1) {
        const float y = 4 * (float)i;
        draw_line(ui, (Vec){c.x - (is_cross ? 4.0F : 5.0F), c.y + y},
                  (Vec){c.x + (is_cross ? 4.0F : 5.0F), is_cross ? c.y - y : c.y + y}, 1.5F, COLOR_SOFT);
    }
    ui_focus_ring(ui, touch, rect, 6);
    ui_tip(ui, touch, rect, name);
    return touch.clicked;
}

static Rect heading_row(Rect *area) {
    Rect row = cut_top(area, HEADING_HEIGHT);
    return (Rect){row.x, row.y - 2, row.w + 6, row.h - 4};
}

CardAnswer lesson_card_show(Ui *ui, const LessonCard *card, Rect rect) {
    const LessonStep *step = card->step;
    Rect area = open_card(ui, rect);
    Rect heading = heading_row(&area);
    CardAnswer answer = navigation(ui, card, cut_bottom(&area, CONTROL_HEIGHT));
    answer = heading_button(ui, &heading, TR("Close the lesson"), true) ? CARD_CLOSE : answer;
    answer = card->lesson && heading_button(ui, &heading, TR("All lessons"), false) ? CARD_CONTENTS : answer;
    draw_text(ui, heading, STYLE_HEADING, card->lesson ? translate(card->lesson->title) : TR("See for yourself"));
    cut_top(&area, draw_paragraph(ui, area, STYLE_BODY, translate(step->text)) + 8);
    if (step->code) {
        draw_code(ui, cut_top(&area, code_height(step->code)), step->code);
        cut_top(&area, 8);
    }
    if (step->task) {
        draw_task(ui, cut_top(&area, task_height(ui, step, area.w)), card);
    }
    return answer;
}

int lesson_contents_show(Ui *ui, Rect rect, const Course *course, const bool *finished, int present, Scroll *scroll) {
    Rect area = open_card(ui, rect);
    Rect heading = heading_row(&area);
    int chosen =
        heading_button(ui, &heading, TR("Back to the lesson"), true) || ui_key(ui, KEY_ESCAPE, 0) ? present : NO_LESSON;
    draw_text(ui, heading, STYLE_HEADING, TR("All lessons"));
    area = (Rect){area.x - 8, area.y, area.w + 8, area.h};
    Rect list = ui_scroll_begin(ui, scroll, area, LIST_ROW * (float)course->count);
    for (int i = 0; i < course->count; i++) {
        if (ui_list_row(ui, cut_top(&list, LIST_ROW), translate(course->lessons[i].title), finished[i] ? "✓" : NULL,
                        i == present)) {
            chosen = i;
        }
    }
    ui_scroll_end(ui, scroll);
    return chosen;
}
