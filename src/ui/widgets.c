#include "ui/widgets.h"

#include "ui/marks.h"

#include <math.h>
#include <stdio.h>

#define ROUNDING 7.0F

void ui_focus_ring(Ui *ui, Touch touch, Rect rect, float radius) {
    if (touch.focused && ui->focus_visible) {
        draw_outline(ui, rect_inset(rect, -2, -2), radius + 2, 2, COLOR_FOCUS);
    }
}

// Draws a button's face, and returns the colour of what goes on it.
static Color draw_face(Ui *ui, Touch touch, Rect rect, float radius, Look look) {
    const struct {
        Color rest, hover, ink;
    } looks[] = {
        [LOOK_PLAIN] = {COLOR_RAISED, COLOR_HOVER, COLOR_TEXT},
        [LOOK_PRIMARY] = {COLOR_ACCENT, color_between(COLOR_ACCENT, COLOR_STRONG, 0.25F), COLOR_ON_TOKEN},
        [LOOK_QUIET] = {COLOR_NONE, COLOR_RAISED, COLOR_SOFT},
        [LOOK_DISABLED] = {COLOR_NONE, COLOR_NONE, COLOR_MUTED},
    };
    draw_box(ui, rect, radius, touch.hovered && !touch.held ? looks[look].hover : looks[look].rest);
    if (look == LOOK_DISABLED) {
        draw_outline(ui, rect, radius, 1, COLOR_RAISED);
    }
    ui_focus_ring(ui, touch, rect, radius);
    return looks[look].ink;
}

static Touch labelled_button(Ui *ui, Rect rect, const char *label, Look look) {
    Touch touch = ui_touch(ui, label, rect, look == LOOK_DISABLED ? TOUCH_NO_TAB : 0);
    const Color ink = draw_face(ui, touch, rect, ROUNDING, look);
    const Style style = {look == LOOK_PRIMARY ? FACE_BOLD : FACE_REGULAR, 13, ink, ALIGN_CENTRE};
    draw_text(ui, rect_inset(rect, 3, 0), style, label);
    touch.clicked &= look != LOOK_DISABLED;
    return touch;
}

float ui_button_width(const Ui *ui, const char *label) {
    return text_width(ui, STYLE_VALUE, label) + 24;
}

bool ui_button(Ui *ui, Rect rect, const char *label, Look look) {
    return labelled_button(ui, rect, label, look).clicked;
}

static bool offer(Ui *ui, Touch touch, Rect rect, const Action *action, Look look) {
    if (ui_has_key(ui, action) && (touch.hovered || touch.focused)) {
        char key[32];
        action_key_name(action, key, sizeof key);
        ui_tip(ui, touch, rect, TR("shortcut|{1}  ({2})", translate(action->name), key));
    }
    return (ui_action(ui, action) || touch.clicked) && look != LOOK_DISABLED;
}

bool ui_action_button(Ui *ui, Rect rect, const char *label, const Action *action, Look look) {
    return offer(ui, labelled_button(ui, rect, label ? label : translate(action->name), look), rect, action, look);
}

static void draw_gear(Ui *ui, Vec at, float radius, Color color) {
    draw_ring(ui, at, radius, radius / 2, color);
    for (int tooth = 0; tooth < 8; tooth++) {
        const float angle = (float)tooth * 0.7854F;
        const Vec rim = {at.x + radius * cosf(angle), at.y + radius * sinf(angle)};
        draw_line(ui, vec_between(at, rim, 0.9F), vec_between(at, rim, 1.12F), radius / 2, color);
    }
}

static void draw_icon(Ui *ui, Icon icon, Vec at, float size, Color color) {
    if (icon == ICON_SETTINGS) {
        draw_gear(ui, at, size, color);
        return;
    }
    if (icon == ICON_UNDO || icon == ICON_REDO) {
        draw_text(ui, rect_around(at, 5 * size, 5 * size), (Style){FACE_BOLD, 15, color, ALIGN_CENTRE},
                  icon == ICON_UNDO ? "↩" : "↪");
        return;
    }
    if (icon == ICON_PAUSE) {
        draw_box(ui, rect_around((Vec){at.x - size * 0.55F, at.y}, size * 0.66F, size * 2), 1, color);
        draw_box(ui, rect_around((Vec){at.x + size * 0.55F, at.y}, size * 0.66F, size * 2), 1, color);
        return;
    }
    const float way = icon == ICON_FIRST || icon == ICON_BACK ? -size : size;
    const bool barred = icon == ICON_FIRST || icon == ICON_LAST;
    const float base = at.x - way * (barred ? 0.95F : 0.6F);
    draw_triangle(ui, (Vec){base, at.y - size}, (Vec){base, at.y + size}, (Vec){base + way * 1.6F, at.y}, color);
    if (barred) {
        draw_box(ui, rect_around((Vec){at.x + way * 0.85F, at.y}, 2, size * 2), 0, color);
    }
}

bool ui_icon_button(Ui *ui, Rect rect, Icon icon, const Action *action, Look look) {
    const Touch touch = ui_touch(ui, translate(action->name), rect, look == LOOK_DISABLED ? TOUCH_NO_TAB : 0);
    draw_icon(ui, icon, rect_centre(rect), rect.w * 0.2F,
              draw_face(ui, touch, rect, rect.w > rect.h ? ROUNDING : rect.w / 2, look));
    return offer(ui, touch, rect, action, look);
}

bool ui_list_row(Ui *ui, Rect rect, const char *label, const char *note, bool selected) {
    const Touch touch = ui_touch(ui, label, rect, 0);
    if (selected || touch.hovered) {
        draw_box(ui, rect, ROUNDING, faded(COLOR_RAISED, selected ? 1 : 0.55F));
    }
    if (selected) {
        draw_box(ui, (Rect){rect.x, rect.y + 6, 3, rect.h - 12}, 1.5F, COLOR_ACCENT);
    }
    ui_focus_ring(ui, touch, rect_inset(rect, 2, 2), ROUNDING - 2);
    Rect inside = rect_inset(rect, 12, 0);
    if (note) {
        const Rect place = cut_right(&inside, lesser(text_width(ui, STYLE_SMALL, note) + 4, inside.w / 2));
        draw_text(ui, place, aligned(colored(STYLE_SMALL, COLOR_MUTED), ALIGN_RIGHT), note);
    }
    draw_text(ui, inside, selected ? STYLE_HEADING : colored(STYLE_BODY, COLOR_SOFT), label);
    return touch.clicked;
}

static int arrow_step(Ui *ui, Touch touch) {
    if (!touch.focused) {
        return 0;
    }
    const int up = ui_key(ui, KEY_RIGHT, 0) || ui_key(ui, KEY_UP, 0);
    return up - (ui_key(ui, KEY_LEFT, 0) || ui_key(ui, KEY_DOWN, 0));
}

bool ui_segments(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int *chosen) {
    const Touch touch = ui_touch(ui, name, rect, TOUCH_ARROWS);
    const int before = *chosen;
    const int step = arrow_step(ui, touch) + (touch.clicked && !touch.released);
    if (step) {
        *chosen = (*chosen + step + count) % count;
    }
    draw_box(ui, rect, ROUNDING + 1, COLOR_WELL);
    ui_focus_ring(ui, touch, rect, ROUNDING + 1);

    // Every segment gets its text's width and an equal share of the rest.
    const Style bold = {FACE_BOLD, 13, COLOR_TEXT, ALIGN_CENTRE};
    const Rect inside = rect_inset(rect, 2, 2);
    float spare = inside.w;
    for (int i = 0; i < count; i++) {
        spare -= text_width(ui, bold, translate(labels[i]));
    }
    for (int layer = 0; layer < 2; layer++) {
        Rect rest = inside;
        for (int i = 0; i < count; i++) {
            const Rect segment = cut_left(&rest, text_width(ui, bold, translate(labels[i])) + spare / (float)count);
            const bool hovered = touch.hovered && ui_hovers(ui, rect_inset(segment, 0, -2));
            if (layer == 0) {
                ui_name_part(ui, translate(labels[i]), segment);
            }
            if (layer == 0 && i == *chosen) {
                const float x = ui_ease(ui, touch.id, (segment.x - inside.x) / inside.w) * inside.w;
                const float w = ui_ease(ui, touch.id + 1, segment.w / inside.w) * inside.w;
                draw_box(ui, (Rect){inside.x + x, inside.y, w, inside.h}, ROUNDING - 1, COLOR_HOVER);
            } else if (layer == 1) {
                const Style plain = {FACE_REGULAR, 13, hovered ? COLOR_TEXT : COLOR_MUTED, ALIGN_CENTRE};
                draw_text(ui, segment, i == *chosen ? bold : plain, translate(labels[i]));
                *chosen = hovered && touch.pressed ? i : *chosen;
            }
        }
    }
    return *chosen != before;
}

bool ui_choice(Ui *ui, Rect rect, const char *name, const char *const *labels, int count, int *chosen) {
    draw_text(ui, cut_left(&rect, greater(74, text_width(ui, STYLE_LABEL, name) + 10)), STYLE_LABEL, name);
    return ui_segments(ui, rect, name, labels, count, chosen);
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *on) {
    ui_spot(ui, rect_inset(rect, -4, 0), "%s", in_english(label));
    const Touch touch = ui_touch(ui, label, rect, 0);
    *on ^= touch.clicked;
    const Rect track = rect_around(rect_centre(cut_right(&rect, 34)), 34, 18);
    const float share = ui_ease(ui, touch.id, *on ? 1 : 0);
    draw_text(ui, rect, STYLE_VALUE, label);
    draw_box(ui, track, 9, color_between(touch.hovered ? COLOR_HOVER : COLOR_RAISED, COLOR_ACCENT, share));
    draw_disc(ui, (Vec){track.x + 9 + 16 * share, roundf(track.y) + 9}, 7,
              color_between(COLOR_MUTED, COLOR_ON_TOKEN, share));
    ui_focus_ring(ui, touch, track, 9);
    return touch.clicked;
}

void ui_progress(Ui *ui, Rect rect, float share) {
    Rect bar = rect_around(rect_centre(rect), rect.w, 4);
    draw_box(ui, bar, 2, COLOR_RAISED);
    bar.w *= clamped(share, 0, 1);
    draw_box(ui, bar, 2, COLOR_ACCENT);
}

bool ui_track(Ui *ui, Rect rect, Slider slider, unsigned touch_flags, double *value) {
    const Touch touch = ui_touch(ui, slider.name, rect, touch_flags);
    const Rect run = rect_inset(rect, 7, 0);
    const double span = slider.high - slider.low;
    const int steps = arrow_step(ui, touch) + ui_wheel_notches(ui, rect);
    double wanted = *value + steps * slider.step;
    if (touch.held && !ui->drawing) {
        wanted = slider.low + span * (ui->mouse.x - run.x) / run.w;
    } else if (touch.focused && ui_key(ui, KEY_HOME, 0)) {
        wanted = slider.low;
    } else if (touch.focused && ui_key(ui, KEY_END, 0)) {
        wanted = slider.high;
    }
    const double before = *value;
    if (wanted != before) {
        *value = fmax(slider.low, fmin(round(wanted / slider.step) * slider.step, slider.high));
    }

    const float share = span > 0 ? clamped((float)((*value - slider.low) / span), 0, 1) : 0;
    const Vec knob = {run.x + run.w * share, roundf(rect_centre(rect).y)};
    ui_progress(ui, (Rect){rect.x, knob.y - 2, rect.w, 4}, (knob.x - rect.x) / rect.w);
    draw_disc(ui, knob, touch.hovered || touch.held ? 8 : 7, COLOR_ACCENT);
    if (touch.focused) {
        draw_ring(ui, knob, 11, 2, faded(COLOR_FOCUS, ui->focus_visible ? 1 : 0.6F));
    }
    return *value != before;
}

bool ui_slider(Ui *ui, Rect rect, Slider slider, double *value) {
    // A lesson's ring round the track alone would cut through the heading.
    ui_spot(ui, rect_inset(rect, -4, 1), "%s", in_english(slider.name));
    Rect heading = cut_top(&rect, 18);
    char number[32];
    snprintf(number, sizeof number, "%.6g", *value);
    const char *text = slider.text ? slider.text : number;
    const Style bold = {FACE_BOLD, 13, COLOR_TEXT, ALIGN_RIGHT};
    draw_text(ui, cut_right(&heading, text_width(ui, bold, text)), bold, text);
    draw_text(ui, heading, STYLE_LABEL, slider.name);
    return ui_track(ui, rect, slider, TOUCH_ARROWS | (slider.leaves_arrows ? 0 : TOUCH_CLICK_FOCUS), value);
}
