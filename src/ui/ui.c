#include "ui/ui.h"

#include "os/clock.h"
#include "ui/hash.h"
#include "ui/marks.h"
#include "ui/messages.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void ui_init(Ui *ui, const Fonts *fonts) {
    memset(ui, 0, sizeof *ui);
    ui->fonts = fonts;
    ui->scale = 1;
    ui->mouse = (Vec){-1, -1};
}

void ui_free(Ui *ui) {
    draw_list_free(&ui->list);
}

void ui_resize(Ui *ui, int width, int height, float scale) {
    ui->scale = scale;
    ui->screen = (Rect){0, 0, (float)width / scale, (float)height / scale};
}

static UiId id_of(const char *name) {
    return hash_bytes(HASH_SEED, name, strlen(name));
}

static const Widget *find_widget(const Ui *ui, UiId id) {
    for (int i = 0; i < ui->widget_count; i++) {
        if (ui->widgets[i].id == id) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

static void move_focus(Ui *ui, int direction) {
    const Widget *focused = find_widget(ui, ui->focus);
    const int count = ui->widget_count;
    const int outside = direction > 0 ? -1 : count;
    const int from = focused ? (int)(focused - ui->widgets) : outside;
    for (int i = 1; i <= count; i++) {
        const Widget *next = &ui->widgets[(from + direction * i + count) % count];
        if (!(next->flags & TOUCH_NO_TAB)) {
            ui->focus = next->id;
            ui->focus_visible = true;
            ui->focus_moved = true;
            return;
        }
    }
}

static bool is_editing_key(const Input *input) {
    if (input->mods & MOD_CTRL) {
        return input->key == 'a' || input->key == 'v' || input->key == KEY_BACKSPACE;
    }
    return input->key != KEY_TAB && input->key != KEY_PAGE_UP && input->key != KEY_PAGE_DOWN && input->key < KEY_F1;
}

// Whatever leaves a field keeps its text: the field hands it over in this same pass.
static void finish_edit_if_left(Ui *ui) {
    const bool clicked_away = ui->input.kind == INPUT_PRESS && !rect_holds(ui->edit.rect, ui->mouse);
    if (ui->edit.id && (clicked_away || (ui->input.kind == INPUT_KEY && !is_editing_key(&ui->input)))) {
        ui->finished_edit = ui->edit;
        ui->edit.id = 0;
    }
}

static void begin_pass(Ui *ui) {
    const Widget *focused = find_widget(ui, ui->focus);
    ui->focus_flags = focused ? focused->flags : 0;
    ui->widget_count = 0;
    ui->action_count = 0;
    ui->blocked = false;
    ui->clip_depth = 0;
    ui->clips[0] = ui->screen;
    ui->notice.place = (Vec){ui->screen.w / 2, 12};
}

void ui_begin_input(Ui *ui, const Input *input) {
    ui->drawing = false;
    ui->elapsed = 0;
    ui->input = *input;
    ui->mouse_step = (Vec){0};
    if (input->kind == INPUT_MOVE || input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE) {
        const Vec mouse = {input->at.x / ui->scale, input->at.y / ui->scale};
        ui->mouse_step = (Vec){mouse.x - ui->mouse.x, mouse.y - ui->mouse.y};
        ui->mouse = mouse;
        // Some desktops keep Alt+click for moving windows.
        ui->input.mods = input->mods & MOD_CTRL ? (input->mods & MOD_SHIFT) | MOD_ALT : input->mods;
    }
    // One drag at a time: a second button changes nothing.
    if ((input->kind == INPUT_PRESS && ui->held_button != BUTTON_NONE) ||
        (input->kind == INPUT_RELEASE && input->button != ui->held_button)) {
        ui->input.kind = INPUT_MOVE;
    }
    finish_edit_if_left(ui);
    if (ui->input.kind == INPUT_PRESS) {
        ui->notice.text[0] = '\0';
        ui->held_button = input->button;
        ui->focus = 0;
        ui->focus_visible = false;
    } else if (input->kind == INPUT_KEY && input->key == KEY_TAB && !(input->mods & (MOD_CTRL | MOD_ALT))) {
        move_focus(ui, input->mods & MOD_SHIFT ? -1 : 1);
        ui_consume(ui);
    }
    begin_pass(ui);
}

void ui_begin_frame(Ui *ui, double work_seconds) {
    ui->drawing = true;
    ui->input = (Input){0};
    ui->mouse_step = (Vec){0};
    ui->elapsed = fmin(ui->now - ui->frame_time, ui->was_moving ? 0.25 : 1.0 / 60);
    ui->frame_time = ui->now;
    ui->frame++;
    ui->wake_in = INFINITY;
    ui->working = false;
    const double now = fr_steady_seconds();
    ui->deadline = ui->claim.refused ? now : now + work_seconds;
    ui->claim.until = ui->claim.refused ? INFINITY : now + work_seconds / 4;
    ui->claim.refused = false;
    draw_list_clear(&ui->list);
    begin_pass(ui);
}

void ui_end(Ui *ui) {
    ui->blocked = false;
    if (ui_key(ui, KEY_ESCAPE, 0)) {
        ui->focus = 0;
    }
    if (ui->input.kind == INPUT_RELEASE) {
        ui->active = 0;
        ui->held_button = BUTTON_NONE;
    }
    if (ui->edit.id && ui->edit.id != ui->focus) {
        ui->edit.id = 0;
    }
    ui->finished_edit.id = 0;
    if (ui->drawing) {
        ui->focus_moved = false;
        messages_draw(ui);
        ui->was_moving = ui->wake_in == 0;
    }
}

bool ui_hovers(const Ui *ui, Rect rect) {
    return !ui->blocked && rect_holds(rect_overlap(rect, ui->clips[ui->clip_depth]), ui->mouse);
}

Touch ui_touch(Ui *ui, const char *name, Rect rect, unsigned flags) {
    name = in_english(name);
    Touch touch = {.id = id_of(name)};
    while (find_widget(ui, touch.id)) {
        touch.id = hash_bytes(touch.id, "+", 1);
    }
    ui_spot(ui, rect, "%s", name);
    if (ui->blocked || ui->widget_count == MAX_WIDGETS) {
        // It still needs an identity of its own, to keep its eased values apart.
        touch.id = hash_bytes(touch.id, &rect, sizeof rect);
        return touch;
    }
    Widget *widget = &ui->widgets[ui->widget_count++];
    *widget = (Widget){.id = touch.id, .rect = rect, .flags = flags};
    strncpy(widget->name, name, sizeof widget->name - 1);

    touch.hovered = ui_hovers(ui, rect) && (!ui->active || ui->active == touch.id);
    if (touch.hovered && ui->input.kind == INPUT_PRESS &&
        (ui->input.button == BUTTON_LEFT || (flags & TOUCH_ANY_BUTTON))) {
        touch.pressed = true;
        ui->active = touch.id;
        if (flags & TOUCH_CLICK_FOCUS) {
            ui->focus = touch.id;
        }
    }
    touch.held = ui->active == touch.id;
    touch.released = touch.held && ui->input.kind == INPUT_RELEASE;
    touch.focused = ui->focus == touch.id;
    touch.clicked = (touch.released && touch.hovered) || (touch.focused && ui_key(ui, KEY_ENTER, 0));
    return touch;
}

void ui_name_part(Ui *ui, const char *name, Rect rect) {
    if (!ui->blocked && ui->widget_count < MAX_WIDGETS) {
        Widget *part = &ui->widgets[ui->widget_count++];
        *part = (Widget){.id = hash_bytes(HASH_SEED, &rect, sizeof rect), .rect = rect, .flags = TOUCH_NO_TAB};
        strncpy(part->name, in_english(name), sizeof part->name - 1);
    }
}

void ui_focus(Ui *ui, const char *name) {
    ui->focus = id_of(in_english(name));
}

bool ui_is_typing(const Ui *ui) {
    return ui->edit.id || (ui->focus && (ui->focus_flags & TOUCH_TEXT));
}

void ui_consume(Ui *ui) {
    if (ui->input.kind != INPUT_RELEASE) {
        ui->input.kind = INPUT_NONE;
    }
}

bool ui_key(Ui *ui, int key, unsigned mods) {
    if (ui->blocked || ui->input.kind != INPUT_KEY || ui->input.key != key || ui->input.mods != mods) {
        return false;
    }
    ui_consume(ui);
    return true;
}

float ui_wheel(Ui *ui, Rect over) {
    if (ui->input.kind != INPUT_WHEEL || !ui_hovers(ui, over)) {
        return 0;
    }
    ui_consume(ui);
    return ui->input.wheel;
}

int ui_wheel_notches(Ui *ui, Rect over) {
    const float turn = ui_wheel(ui, over);
    const float total = turn + (turn * ui->wheel_part < 0 ? 0 : ui->wheel_part);
    const int notches = (int)(total * 1.001F); // ten tenths may sum to just under one
    ui->wheel_part = total - (float)notches;
    return notches;
}

static bool focus_takes_key(const Ui *ui) {
    const int key = ui->input.key;
    return ((ui->focus_flags & TOUCH_TEXT) && is_editing_key(&ui->input)) ||
           ((ui->focus_flags & TOUCH_ARROWS) && key >= KEY_LEFT && key <= KEY_END) ||
           (ui->focus && ui->focus_visible && key == KEY_ENTER);
}

bool ui_has_key(const Ui *ui, const Action *action) {
    return action->key && !(ui->system_keeps && ui->system_keeps(action->key, action->mods));
}

bool ui_action(Ui *ui, const Action *action) {
    bool listed = false;
    for (int i = 0; i < ui->action_count; i++) {
        listed |= ui->actions[i] == action;
    }
    if (!listed && ui_has_key(ui, action) && ui->action_count < MAX_ACTIONS) {
        ui->actions[ui->action_count++] = action;
    }
    // In mid-drag, a command would change what is being dragged.
    return action->key && !ui->active && !focus_takes_key(ui) && ui_key(ui, action->key, action->mods);
}

void action_key_name(const Action *action, char *name, size_t size) {
    static const char *const named[] = {"←",
                                        "→",
                                        "↑",
                                        "↓",
                                        MSG("key|Home"),
                                        MSG("key|End"),
                                        MSG("key|Page Up"),
                                        MSG("key|Page Down"),
                                        MSG("key|Enter"),
                                        MSG("key|Esc"),
                                        MSG("key|Tab"),
                                        MSG("key|Backspace"),
                                        MSG("key|Delete"),
                                        "F1",
                                        "F2"};
    const char letter[] = {(char)(action->key == '=' ? '+' : toupper(action->key & 0x7f)), '\0'};
    const char *printable = action->key == ' ' ? TR("key|Space") : letter;
    const char *text = action->key >= KEY_LEFT ? translate(named[action->key - KEY_LEFT]) : printable;
    text = action->mods & MOD_SHIFT ? TR("Shift+{1}", text) : text;
    text = action->mods & MOD_ALT ? TR("Alt+{1}", text) : text;
    snprintf(name, size, "%s", action->mods & MOD_CTRL ? TR("Ctrl+{1}", text) : text);
}

void ui_wake_in(Ui *ui, double seconds) {
    ui->wake_in = fmin(ui->wake_in, seconds);
}

bool ui_claim_share(Ui *ui) {
    const bool granted = fr_steady_seconds() < ui->claim.until;
    ui->claim.until = 0;
    if (!granted) {
        ui->claim.refused = ui->working = true;
        ui->deadline = 0;
        ui_wake_in(ui, 0);
    }
    return granted;
}

bool ui_out_of_time(Ui *ui) {
    if (fr_steady_seconds() < ui->deadline) {
        return false;
    }
    ui->working = true;
    ui_wake_in(ui, 0);
    return true;
}

float ui_ease_share(const Ui *ui, float seconds) {
    return ui->instant || seconds <= 0 ? 1 : 1 - expf(-4 * (float)ui->elapsed / seconds);
}

float ui_ease(Ui *ui, UiId id, float target) {
    Ease *ease = &ui->eases[0];
    for (int i = 1; i < MAX_EASES && ease->id != id; i++) {
        if (ui->eases[i].id == id || ui->eases[i].frame < ease->frame) {
            ease = &ui->eases[i];
        }
    }
    if (ease->id != id || ease->frame + 1 < ui->frame) {
        *ease = (Ease){.id = id, .value = target};
    }
    ease->frame = ui->frame;
    ease->value += (target - ease->value) * ui_ease_share(ui, 0.14F);
    if (fabsf(target - ease->value) < 0.004F) {
        ease->value = target;
    } else {
        ui_wake_in(ui, 0);
    }
    return ease->value;
}
