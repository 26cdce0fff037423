#include "platform/touch.h"

#include <math.h>

#define TAP_REACH 8.0F // in points: a finger that stays within it has not moved
// What a notch of the wheel does to a map and to a list, so that both keep up with the fingers.
#define NOTCH_ZOOM 1.25F
#define NOTCH_POINTS 48.0F

enum { HOLD_TICKS = 600 }; // a tap on the map that lasts this long is a right-click

static float distance(Vec a, Vec b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static Vec middle(const Fingers *fingers) {
    const Vec first = fingers->down[0].at;
    const Vec last = fingers->down[fingers->count - 1].at;
    return (Vec){(first.x + last.x) / 2, (first.y + last.y) / 2};
}

static float spread(const Fingers *fingers) {
    return greater(1, distance(fingers->down[0].at, fingers->down[fingers->count - 1].at));
}

static int index_of(const Fingers *fingers, Finger finger) {
    int index = fingers->count - 1;
    while (index >= 0 && fingers->down[index].id != finger.id) {
        index--;
    }
    return index;
}

static void point(App *app, InputKind kind, Vec at, Button button) {
    app_input(app, &(Input){kind, at, .button = button});
}

void finger_land(Fingers *fingers, App *app, Finger finger) {
    app_ui(app)->by_finger = true;
    if (fingers->count == COUNT_OF(fingers->down)) {
        return;
    }
    if (fingers->count == 1 && fingers->phase == FINGERS_DRAGGING) {
        point(app, INPUT_RELEASE, middle(fingers), BUTTON_LEFT);
    }
    fingers->down[fingers->count++] = finger;
    fingers->phase = fingers->count == 1 ? FINGERS_WAITING : FINGERS_PINCHING;
    point(app, INPUT_MOVE, middle(fingers), BUTTON_NONE);
    if (fingers->phase == FINGERS_PINCHING) {
        point(app, INPUT_PRESS, middle(fingers), BUTTON_MIDDLE);
    }
}

void finger_move(Fingers *fingers, App *app, Finger finger) {
    const Ui *ui = app_ui(app);
    const int index = index_of(fingers, finger);
    if (index < 0) {
        return;
    }
    const Fingers before = *fingers;
    if (fingers->phase == FINGERS_WAITING) {
        if (distance(finger.at, middle(fingers)) < TAP_REACH * ui->scale) {
            return;
        }
        fingers->phase = FINGERS_DRAGGING;
        point(app, INPUT_PRESS, middle(fingers), BUTTON_LEFT);
    }
    fingers->down[index] = finger;
    if (fingers->phase == FINGERS_SPENT) {
        return;
    }
    if (!ui->active) {
        // No widget took the press, so what lies under it scrolls.
        const float points = (middle(fingers).y - middle(&before).y) / ui->scale;
        app_input(app, &(Input){INPUT_WHEEL, .wheel = points / NOTCH_POINTS});
        return;
    }
    point(app, INPUT_MOVE, middle(fingers), BUTTON_NONE);
    if (fingers->phase == FINGERS_PINCHING) {
        app_input(app, &(Input){INPUT_WHEEL, .wheel = logf(spread(fingers) / spread(&before)) / logf(NOTCH_ZOOM)});
    }
}

void finger_lift(Fingers *fingers, App *app, Finger finger) {
    const int index = index_of(fingers, finger);
    if (index < 0) {
        return;
    }
    const bool is_on_map = app_map(app) && app_map(app)->hovering;
    Button button = fingers->phase == FINGERS_PINCHING ? BUTTON_MIDDLE : BUTTON_LEFT;
    if (fingers->phase == FINGERS_WAITING) {
        button = is_on_map && finger.ticks - fingers->down[index].ticks >= HOLD_TICKS ? BUTTON_RIGHT : BUTTON_LEFT;
        point(app, INPUT_PRESS, middle(fingers), button);
    }
    if (fingers->phase != FINGERS_SPENT) {
        point(app, INPUT_RELEASE, middle(fingers), button);
    }
    fingers->down[index] = fingers->down[--fingers->count];
    fingers->phase = FINGERS_SPENT;
    // A cell stays inspected, but a button must not stay lit under its tooltip.
    if (!app_map(app) || !app_map(app)->hovering) {
        point(app, INPUT_MOVE, (Vec){-1, -1}, BUTTON_NONE);
    }
}
