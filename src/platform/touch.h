// Turns fingers on a screen into the pointer's inputs: one taps, holds, drags or scrolls, and two pan and zoom.
#ifndef PLATFORM_TOUCH_H
#define PLATFORM_TOUCH_H

#include "app/app.h"

typedef struct Finger {
    int64_t id;
    Vec at;         // in pixels
    uint32_t ticks; // of the event, in milliseconds
} Finger;

typedef enum FingerPhase {
    FINGERS_WAITING,  // one has landed, and may yet be a tap, a drag or half of a pinch
    FINGERS_DRAGGING, // one holds the left button
    FINGERS_PINCHING, // two hold the middle button
    FINGERS_SPENT,    // one is left over from a pinch
} FingerPhase;

// Zeroed: none is down. A third finger is ignored.
typedef struct Fingers {
    Finger down[2];
    int count;
    FingerPhase phase;
} Fingers;

void finger_land(Fingers *fingers, App *app, Finger finger);
void finger_move(Fingers *fingers, App *app, Finger finger);
void finger_lift(Fingers *fingers, App *app, Finger finger);

#endif
