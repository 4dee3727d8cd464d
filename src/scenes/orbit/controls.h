// Keys and the mouse in an orbit scene.
#pragma once

#include "scenes/orbit/scene.h"

typedef enum OrbitControl {
    ORBIT_LET_GO,
    ORBIT_TURN_BACK,
    ORBIT_GIVE_UP,
    ORBIT_PENS,
    ORBIT_FEWER_TEETH,
    ORBIT_MORE_TEETH,
    ORBIT_PEN_IN,
    ORBIT_PEN_OUT,
    ORBIT_SWITCH,
    ORBIT_FORWARD,
    ORBIT_BACK,
    ORBIT_FASTER,
    ORBIT_SLOWER,
    ORBIT_GRAB,
    ORBIT_CENTER_UP,
    ORBIT_CENTER_LEFT,
    ORBIT_CENTER_DOWN,
    ORBIT_CENTER_RIGHT,
    ORBIT_FEWER_DIGITS,
    ORBIT_MORE_DIGITS,
    ORBIT_CONTROL_COUNT
} OrbitControl;

typedef struct OrbitController {
    bool dragging;
    Vec2 grip; // from the pointer to the centre
    bool over_hub, over_button[2], holds_button[2];
} OrbitController;

extern const Control orbit_controls[ORBIT_CONTROL_COUNT];

// Button 0 steps forward, and button 1 back.
Box orbit_button(const Orbit *orbit, int button);

void orbit_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool orbit_offers_control(const Sim *sim, int control);
bool orbit_offers_slider(const Sim *sim, const Field *setting);
