// The keys held and the pointer's motion, which are turned into a kind's Controls. Zeroed, nothing
// is held. Positions are pixels; times are seconds.
#pragma once

#include "sim/kind.h"

enum {
    POINTER_SAMPLES = 32
};

typedef struct KeyState {
    bool held, pressed, repeated, released;
    double amount;
} KeyState;

typedef struct InputState {
    KeyState keys[KEY_COUNT];
    KeyState buttons[MAX_CONTROLS];   // the touch bar's, whatever keys the controls are bound to
    KeyState seats[2][PAD_KEY_COUNT]; // the pads' keys again, for each of two players
    bool shift;
    bool over_scene, moved;
    Vec2 pointer, press_point;
    double now;
    struct PointerSample {
        Vec2 pixel;
        double time;
    } samples[POINTER_SAMPLES]; // one a frame, newest first
} InputState;

void key_state_take(KeyState *key, InputType type, double amount);
void input_state_take_key(InputState *state, const InputEvent *event);
void input_state_move(InputState *state, Vec2 pixel, bool over_scene);
void input_state_release_all(InputState *state);
void input_state_pass_time(InputState *state, double seconds);

bool input_state_holds_button(const InputState *state);
bool input_state_holds_any(const InputState *state);

// Gives the state of the kind's controls, and clears the presses and releases that it reports.
Controls input_state_read(InputState *state, const Sim *sim, const Control *rows,
                          const Camera *camera, double unit, double seconds);
