// How a kind turns keys and the mouse into actions. The kind names its controls and their default
// keys; the window tells it each frame how they stand, and help is built from the same rows.
#pragma once

#include "base/input.h"
#include "sim/action.h"

enum {
    CONTROL_MAX_KEYS = 3,
    CONTROL_MAX_PAD_KEYS = 2,
    MAX_CONTROLS = 32,
    INTENT_MAX_ACTIONS = 16
};

typedef struct Control {
    const char *name;  // stable, like "turn_left"
    const char *label; // short, like "Turn left"
    Key keys[CONTROL_MAX_KEYS];
    // What the HUD's row of main keys calls it, or NULL to leave it to the help. Neighbours with
    // the same text share one entry.
    const char *hud;
    Key pad[CONTROL_MAX_PAD_KEYS];
    int seat; // for two players: 2 hears only the second gamepad, and 1 the others; 0 hears all
} Control;

typedef struct ControlState {
    double amount; // 0 to 1, while held
    bool pressed;  // since the last frame; a quick tap is pressed and released with no amount
    bool repeated; // pressed, or repeated by the keyboard
    bool released;
} ControlState;

typedef struct Controls {
    ControlState of[MAX_CONTROLS]; // in the order of the kind's rows
    bool shift;
    bool has_pointer; // it is over the scene, or dragging something there
    bool pointer_moved;
    Vec2 pointer, pointer_velocity; // in the world; the velocity is over the last tenth of a second
    Vec2 press_point;               // where a mouse button last went down
    Box stage;                      // the world that the interface leaves free, for reaching insets
    double metres_per_point;        // for reaching things by their size on screen
    double seconds;                 // since the last frame
} Controls;

// What the player wants this frame.
typedef struct Intent {
    Action actions[INTENT_MAX_ACTIONS];
    int count;
    Cursor cursor;
} Intent;

static inline void intent_add(Intent *intent, Action action) {
    if (intent->count < INTENT_MAX_ACTIONS) {
        intent->actions[intent->count++] = action;
    }
}

// From -1 to 1, out of two opposed controls.
static inline double controls_axis(const Controls *controls, int negative, int positive) {
    return controls->of[positive].amount - controls->of[negative].amount;
}
