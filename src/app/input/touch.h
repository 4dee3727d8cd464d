// Turns fingers into what the rest of the game knows: the mouse's buttons and wheel, and presses of
// the touch bar. A zeroed Touch is ready. Positions are pixels; times are seconds.
#pragma once

#include "app/input/viewport.h"

enum {
    MAX_FINGERS = 10
};

typedef enum FingerRole {
    FINGER_ABSENT,
    FINGER_IDLE, // down, with nothing left to do
    FINGER_ON_BUTTON,
    FINGER_UNDECIDED, // it may yet be a tap, a drag, a long press or half of a pinch
    FINGER_DRAGGING,
    FINGER_SCROLLING,
    FINGER_PINCHING,
} FingerRole;

typedef struct Finger {
    FingerRole role;
    int64_t id;
    Vec2 start, pixel;
    double age;
    bool is_on_panel;
    Key held;           // the mouse button, while it drags
    TouchButton button; // the one that it is on
} Finger;

typedef struct Touch {
    Finger fingers[MAX_FINGERS];
    Vec2 pinch_anchor; // a place on the stage
    bool shift;
    bool is_wanted;    // a finger has been used since any key or mouse button
    bool leaves_panel; // after the next frame, which must still see the tap
} Touch;

// Where the results go. A button's `type` is a press, a repeat or a release.
typedef struct TouchSink {
    const Viewport *viewport;
    void (*event)(void *context, const InputEvent *event);
    void (*button)(void *context, TouchButton button, InputType type);
    void *context;
} TouchSink;

// Every event comes here first. True when it was a finger's.
bool touch_event(Touch *touch, const TouchSink *sink, const InputEvent *event);

// Once a frame, before it is drawn and after.
void touch_pass_time(Touch *touch, const TouchSink *sink, double seconds);
void touch_end_frame(Touch *touch, Ui *ui);

bool touch_is_down(const Touch *touch);

// Adds the buttons that are held.
void touch_light_buttons(const Touch *touch, TouchBarView *view);
