// Cards, rows, scrolling and dialogs.
#include "ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>

#define PANEL_MARGIN 10.0F

Rect ui_panel(Ui *ui, Rect rect, const char *title, const char *note) {
    draw_box(ui, rect, 10, COLOR_PANEL);
    Rect inside = rect_inset(rect, PADDING, PANEL_MARGIN);
    if (title) {
        Rect heading = cut_top(&inside, PANEL_TITLE_HEIGHT);
        heading.h -= 4;
        draw_text(ui, cut_left(&heading, lesser(text_width(ui, STYLE_HEADING, title) + 8, heading.w)), STYLE_HEADING,
                  title);
        draw_text(ui, heading, aligned(STYLE_SMALL, ALIGN_RIGHT), note ? note : "");
    }
    return inside;
}

float card_height(float inner_height, bool titled) {
    return inner_height + 2 * PANEL_MARGIN + (titled ? PANEL_TITLE_HEIGHT : 0);
}

Rect ui_panel_from(Ui *ui, Rect *column, float inner_height, const char *title, const char *note) {
    Rect rect = cut_top(column, card_height(inner_height, title != NULL) + GAP);
    rect.h -= GAP;
    return ui_panel(ui, rect, title, note);
}

void ui_fact(Ui *ui, Rect *area, const char *label, const char *format, ...) {
    Rect row = cut_top(area, ROW_HEIGHT);
    if (!ui->drawing) {
        return;
    }
    char value[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    const float room = greater(row.w / 3, row.w - text_width(ui, STYLE_VALUE, value));
    draw_text(ui, cut_left(&row, lesser(text_width(ui, STYLE_LABEL, label) + 8, room)), STYLE_LABEL, label);
    draw_text(ui, row, aligned(STYLE_VALUE, ALIGN_RIGHT), value);
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height) {
    view.h = greater(view.h, 0);
    scroll->view = view;
    scroll->content_height = greater(content_height, view.h);
    scroll->offset = clamped(scroll->offset, 0, scroll->content_height - view.h);
    scroll->first_widget = ui->widget_count;
    clip_push(ui, rect_inset(view, -4, 0));
    return (Rect){view.x, view.y - (float)(int)scroll->offset, view.w, scroll->content_height};
}

static void reveal_focus(Ui *ui, Scroll *scroll) {
    for (int i = scroll->first_widget; i < ui->widget_count; i++) {
        if (ui->widgets[i].id == ui->focus) {
            const Rect rect = rect_inset(ui->widgets[i].rect, 0, -ROW_HEIGHT);
            scroll->offset +=
                lesser(0, rect.y - scroll->view.y) + greater(0, rect.y + rect.h - scroll->view.y - scroll->view.h);
        }
    }
}

void ui_scroll_end(Ui *ui, Scroll *scroll) {
    clip_pop(ui);
    const Rect view = scroll->view;
    const float hidden = scroll->content_height - view.h;
    if (hidden < 1) {
        return;
    }
    if (ui->focus_moved && !ui->drawing) {
        reveal_focus(ui, scroll);
    }
    const Rect track = {view.x + view.w + 1, view.y, 11, view.h};
    const Touch touch = ui_touch(ui, "Scroll bar", track, TOUCH_ARROWS);
    const float length = greater(24, view.h * view.h / scroll->content_height);
    if (touch.held) {
        scroll->offset = hidden * (ui->mouse.y - view.y - length / 2) / (view.h - length);
    }
    const int keys = touch.focused ? ui_key(ui, KEY_UP, 0) - ui_key(ui, KEY_DOWN, 0) : 0;
    const float notches = ui_wheel(ui, (Rect){view.x, view.y, view.w + 12, view.h}) + (float)keys;
    scroll->offset = clamped(scroll->offset - 48 * notches, 0, hidden);
    const Rect thumb = {track.x + 3, view.y + (view.h - length) * scroll->offset / hidden, 5, length};
    draw_box(ui, thumb, 2.5F, touch.hovered || touch.held ? COLOR_MUTED : COLOR_LINE);
    ui_focus_ring(ui, touch, thumb, 2.5F);
}

void ui_popup(Ui *ui, Rect rect, float radius, Color color) {
    draw_box(ui, (Rect){rect.x - 2, rect.y - 1, rect.w + 4, rect.h + 4}, radius + 2, COLOR_SHADOW);
    draw_box(ui, rect, radius, color);
}

Rect ui_dialog(Ui *ui, float width, float height, const char *title) {
    ui->blocked = ui->covered;
    ui->notice.place = (Vec){ui->screen.w / 2, 12};
    const Rect card =
        rect_around(rect_centre(ui->screen), lesser(width, ui->screen.w - 32), lesser(height, ui->screen.h - 32));
    draw_box(ui, ui->screen, 0, COLOR_SCRIM);
    draw_box(ui, card, 14, COLOR_PANEL);
    draw_outline(ui, card, 14, 1, COLOR_LINE);
    Rect inside = rect_inset(card, 24, 20);
    draw_text(ui, cut_top(&inside, 26), (Style){FACE_BOLD, 18, COLOR_TEXT, ALIGN_LEFT}, title);
    cut_top(&inside, 12);
    return inside;
}

bool ui_dialog_button(Ui *ui, Rect *row, const char *label, Look look) {
    const Rect rect = cut_right(row, greater(84, ui_button_width(ui, label) + 6));
    cut_right(row, 8);
    return ui_button(ui, rect, label, look);
}
