#include "platform/events.h"

static unsigned mods_of(Uint16 mod) {
    return (mod & KMOD_SHIFT ? MOD_SHIFT : 0U) | (mod & (KMOD_CTRL | KMOD_GUI) ? MOD_CTRL : 0U) |
           (mod & KMOD_ALT ? MOD_ALT : 0U);
}

// A key that is known as it goes down. Digits and punctuation wait for the character that the layout makes of them.
static int key_of(SDL_Keysym symbol) {
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_LEFT, KEY_LEFT},
        {SDLK_RIGHT, KEY_RIGHT},
        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},
        {SDLK_HOME, KEY_HOME},
        {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP},
        {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER},
        {SDLK_ESCAPE, KEY_ESCAPE},
        {SDLK_TAB, KEY_TAB},
        {SDLK_BACKSPACE, KEY_BACKSPACE},
        {SDLK_DELETE, KEY_DELETE},
        {SDLK_F1, KEY_F1},
        {SDLK_F2, KEY_F2},
        {SDLK_SPACE, ' '},
    };
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (named[i].code == symbol.sym) {
            return named[i].key;
        }
    }
    if (symbol.sym >= 'a' && symbol.sym <= 'z') {
        return symbol.sym;
    }
    // By position on a layout without Latin letters, which would otherwise have no Ctrl+S.
    static const char in_us_layout[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\#;'`,./";
    const bool is_other_script = symbol.sym >= 0x370 && !(symbol.sym & SDLK_SCANCODE_MASK);
    const bool types = symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_SLASH;
    return is_other_script && types ? in_us_layout[symbol.scancode - SDL_SCANCODE_A] : 0;
}

// With Ctrl held nothing is typed, and SDL tells only what the key types without Shift.
static int punctuation_with_ctrl(SDL_Keycode code) {
    // On French keyboards SDL reports the minus key as its 6, and on Japanese ones the plus is on the semicolon.
    if (code == SDLK_KP_MINUS || (code == '6' && SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == 'a')) {
        return '-';
    }
    if (code == '+' || code == SDLK_KP_PLUS || (code == ';' && SDL_GetKeyFromScancode(SDL_SCANCODE_EQUALS) == '^')) {
        return '=';
    }
    return code > ' ' && code <= '~' ? code : 0;
}

// Ctrl with Alt is how Windows reports AltGr.
static bool holds_ctrl(const EventState *state) {
    return (state->mods & (MOD_CTRL | MOD_ALT)) == MOD_CTRL;
}

static Button button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) {
        return BUTTON_LEFT;
    }
    if (button == SDL_BUTTON_RIGHT) {
        return BUTTON_RIGHT;
    }
    return button == SDL_BUTTON_MIDDLE ? BUTTON_MIDDLE : BUTTON_NONE;
}

static Vec in_pixels(const EventState *state, Sint32 x, Sint32 y) {
    return (Vec){((float)x + 0.5F) * state->density, ((float)y + 0.5F) * state->density};
}

static void press_key(EventState *state, App *app, SDL_Keysym symbol) {
    const int key = key_of(symbol) || !holds_ctrl(state) ? key_of(symbol) : punctuation_with_ctrl(symbol.sym);
    // A dialog that the last key opened takes the focus in its first pass, which may not have come yet.
    app_input(app, &(Input){.kind = INPUT_NONE});
    // The key that moves the focus into a field must not also type its letter there.
    state->typing = app_ui(app)->edit.id || app_ui(app)->focus;
    if (key == 'v' && state->mods == MOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        app_input(app, &(Input){INPUT_TEXT, .text = pasted ? pasted : ""});
        SDL_free(pasted);
    } else if (key) {
        app_input(app, &(Input){INPUT_KEY, .key = key, .mods = state->mods});
    }
}

static void take_text(const EventState *state, App *app, const char *text) {
    if (holds_ctrl(state)) {
        return;
    }
    if (ui_is_typing(app_ui(app))) {
        app_input(app, &(Input){state->typing ? INPUT_TEXT : INPUT_NONE, .text = text});
    } else if (text[0] > ' ' && text[0] <= '~' && !SDL_isalpha(text[0]) && !text[1]) {
        app_input(app, &(Input){INPUT_KEY, .key = text[0] == '+' ? '=' : text[0]});
    }
}

// Outside a field, a composition would grow unseen and swallow the arrows and Enter too, so it is dropped.
static void take_composition(App *app, const char *text) {
    if (text[0] && !ui_is_typing(app_ui(app))) {
        SDL_StopTextInput();
        SDL_StartTextInput();
        ui_complain(app_ui(app), TR("Switch your input method to direct input to use the shortcuts."));
    }
    app_input(app, &(Input){INPUT_COMPOSE, .text = text});
}

static void window_changed(App *app, Uint8 change) {
    const Ui *ui = app_ui(app);
    if (change == SDL_WINDOWEVENT_LEAVE && ui->held_button == BUTTON_NONE) {
        app_input(app, &(Input){INPUT_MOVE, .at = {-1, -1}});
    } else if (change == SDL_WINDOWEVENT_FOCUS_LOST && ui->held_button != BUTTON_NONE) {
        // The release may go to another window, and the brush would then stay down.
        app_input(
            app,
            &(Input){INPUT_RELEASE, {ui->mouse.x * ui->scale, ui->mouse.y * ui->scale}, .button = ui->held_button});
    }
}

static void take_finger(EventState *state, App *app, const SDL_TouchFingerEvent *event) {
    // A trackpad's fingers already move the mouse.
    if (SDL_GetTouchDeviceType(event->touchId) != SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    const Finger finger = {event->fingerId, {event->x * state->size.x, event->y * state->size.y}, event->timestamp};
    if (event->type == SDL_FINGERDOWN) {
        finger_land(&state->fingers, app, finger);
    } else if (event->type == SDL_FINGERMOTION) {
        finger_move(&state->fingers, app, finger);
    } else {
        finger_lift(&state->fingers, app, finger);
    }
}

void events_deliver(EventState *state, App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app_request_quit(app);
        break;
    case SDL_KEYDOWN:
        state->mods = mods_of(event->key.keysym.mod);
        press_key(state, app, event->key.keysym);
        break;
    case SDL_KEYUP:
        state->mods = mods_of(event->key.keysym.mod);
        state->typing = true;
        break;
    case SDL_TEXTINPUT:
        take_text(state, app, event->text.text);
        break;
    case SDL_TEXTEDITING:
        take_composition(app, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        take_composition(app, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_MOUSEMOTION:
        app_input(app, &(Input){INPUT_MOVE, in_pixels(state, event->motion.x, event->motion.y), .mods = state->mods});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        app_ui(app)->by_finger = false;
        if (button_of(event->button.button) != BUTTON_NONE) {
            app_input(app, &(Input){event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                                    in_pixels(state, event->button.x, event->button.y), button_of(event->button.button),
                                    .mods = state->mods});
        }
        break;
    case SDL_MOUSEWHEEL:
        app_input(app, &(Input){INPUT_WHEEL, .wheel = event->wheel.preciseY, .mods = state->mods});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        take_finger(state, app, &event->tfinger);
        break;
    case SDL_DROPFILE:
        app_drop(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        window_changed(app, event->window.event);
        break;
    default:
        break;
    }
}
