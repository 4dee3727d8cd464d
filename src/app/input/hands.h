// What the player's hands are doing to the scene: the keys held and the pointer's motion, turned
// into a kind's Controls. Zeroed, nothing is held. Positions are pixels; times are seconds.
#pragma once

#include "sim/kind.h"

enum {
    POINTER_SAMPLES = 32
};

typedef struct KeyState {
    bool held, pressed, repeated, released;
    double amount;
} KeyState;

typedef struct Hands {
    KeyState keys[KEY_COUNT];
    bool shift;
    bool over_scene, moved;
    Vec2 pointer, press_point;
    double now;
    struct PointerSample {
        Vec2 pixel;
        double time;
    } samples[POINTER_SAMPLES]; // one a frame, newest first
} Hands;

void hands_take_key(Hands *hands, const InputEvent *event);
void hands_move(Hands *hands, Vec2 pixel, bool over_scene);
void hands_let_go(Hands *hands);
void hands_pass_time(Hands *hands, double seconds);

bool hands_hold_button(const Hands *hands);
bool hands_hold_any(const Hands *hands);

// Gives the state of the kind's controls, and clears the presses and releases that it reports.
Controls hands_read(Hands *hands, const Sim *sim, const Control *rows, const Camera *camera,
                    double unit, double seconds);
