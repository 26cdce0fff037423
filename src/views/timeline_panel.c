#include "views/timeline.h"

#include "ui/widgets.h"
#include "views/words.h"

#include <math.h>
#include <stdio.h>

static const Action to_start = {"To the start", KEY_HOME, 0};
static const Action step_back = {"Step back", KEY_LEFT, 0};
static const Action play = {"Play or pause", ' ', 0};
static const Action step_forward = {"Step forward", KEY_RIGHT, 0};
static const Action to_end = {"To the end", KEY_END, 0};
static const Action change_mode = {"Step by line, or whole", 's', 0};
static const Action slower = {"Slower", ',', 0};
static const Action faster = {"Faster", '.', 0};

static Rect next_button(Rect *row, float size) {
    return rect_around(rect_centre(cut_left(row, size + 7)), size, size);
}

static void nudge(Timeline *timeline, int direction) {
    timeline->playing = false;
    timeline->nudges += direction;
}

static void transport(Timeline *timeline, Ui *ui, Rect *row) {
    if (ui_icon_button(ui, next_button(row, 30), ICON_FIRST, &to_start, LOOK_PLAIN)) {
        timeline_jump(timeline, 0);
    }
    if (ui_icon_button(ui, next_button(row, 30), ICON_BACK, &step_back, LOOK_PLAIN)) {
        nudge(timeline, -1);
    }
    if (ui_icon_button(ui, next_button(row, 38), timeline->playing ? ICON_PAUSE : ICON_PLAY, &play, LOOK_PRIMARY)) {
        if (!timeline->playing && timeline->step == timeline->last && timeline->read == WHOLE_STEP) {
            timeline_play_from_start(timeline);
        } else {
            timeline->playing = !timeline->playing;
            timeline->owed = 0.999; // the first step comes at once
        }
    }
    if (ui_icon_button(ui, next_button(row, 30), ICON_FORWARD, &step_forward, LOOK_PLAIN)) {
        nudge(timeline, 1);
    }
    if (ui_icon_button(ui, next_button(row, 30), ICON_LAST, &to_end, LOOK_PLAIN)) {
        timeline_jump(timeline, UINT64_MAX);
    }
}

static void speed_slider(Timeline *timeline, Ui *ui, Rect rect) {
    static const double speeds[] = {1,   2,   3,    5,    10,    20,    40,     80,      150,
                                    300, 600, 1500, 4000, 10000, 30000, 100000, INFINITY};
    const int top = COUNT_OF(speeds) - 1;
    int index = 0;
    while (speeds[index] < timeline->speed) {
        index++;
    }
    char text[sizeof(Words) + 8] = "Instant";
    if (index < top) {
        snprintf(text, sizeof text, "%s / s", count_words((uint64_t)timeline->speed).text);
    }
    const int keys = ui_action(ui, &faster) - ui_action(ui, &slower);
    double chosen = clamped_int(index + keys, 0, top);
    const bool slid = ui_slider(ui, rect, (Slider){"Speed", 0, top, 1, text, .leaves_arrows = true}, &chosen);
    if (slid || keys) {
        timeline->speed = speeds[(int)chosen];
    }
}

static void narrate(Ui *ui, Rect rect, const char *narration) {
    if (text_width(ui, STYLE_BODY, narration) <= rect.w) {
        draw_text(ui, rect, STYLE_BODY, narration);
        return;
    }
    clip_push(ui, rect);
    draw_paragraph(ui, rect, STYLE_VALUE, narration);
    clip_pop(ui);
}

void timeline_panel(Timeline *timeline, Ui *ui, Rect rect, const char *narration) {
    Rect inside = ui_panel(ui, rect, NULL, NULL);
    const Rect words = cut_top(&inside, 36);
    if (ui->drawing) {
        narrate(ui, words, narration);
    }
    double step = (double)timeline->step;
    if (ui_track(ui, cut_top(&inside, 24), (Slider){.name = "Timeline", .high = (double)timeline->last, .step = 1},
                 TOUCH_NO_TAB, &step)) {
        timeline_jump(timeline, (uint64_t)step);
    }

    Rect row = cut_bottom(&inside, SLIDER_HEIGHT);
    row.x -= 3;
    row.w += 3;
    transport(timeline, ui, &row);
    const Rect speed = cut_right(&row, clamped(row.w * 0.3F, 104, 200));
    cut_right(&row, clamped(row.w * 0.06F, 10, 30));
    if (timeline->modes) {
        const float width = ui_button_width(ui, timeline->modes[0]) + ui_button_width(ui, timeline->modes[1]);
        int mode = !timeline->by_line;
        ui_segments(ui, rect_around(rect_centre(cut_right(&row, width)), width, CONTROL_HEIGHT), "Step size",
                    timeline->modes, 2, &mode);
        timeline->by_line = !mode ^ ui_action(ui, &change_mode);
    }
    speed_slider(timeline, ui, speed);
    cut_left(&row, 8);
    row = rect_inset(row, 0, 4);
    const bool tight =
        text_width(ui, STYLE_CODE, count_words(timeline->last).text) + text_width(ui, STYLE_CODE, "step ") > row.w;
    draw_textf(ui, cut_top(&row, row.h / 2), colored(STYLE_CODE, COLOR_TEXT), "%s%s", tight ? "" : "step ",
               count_words(timeline->step).text);
    draw_textf(ui, row, colored(STYLE_CODE, COLOR_MUTED), "%s%s", tight ? "" : "  of ",
               count_words(timeline->last).text);
}
