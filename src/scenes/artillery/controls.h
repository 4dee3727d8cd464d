// Keys and drags, turned into actions with tidy numbers.
#pragma once

#include "scenes/artillery/scene.h"

typedef enum ArtilleryControl {
    CONTROL_FIRE,
    CONTROL_AIM_LEFT,
    CONTROL_AIM_RIGHT,
    CONTROL_BARREL_LEFT, // in place of the aiming keys, where A and D drive
    CONTROL_BARREL_RIGHT,
    CONTROL_MORE_POWER,
    CONTROL_LESS_POWER,
    CONTROL_DRIVE_LEFT,
    CONTROL_DRIVE_RIGHT,
    CONTROL_WIND_LEFT,
    CONTROL_WIND_RIGHT,
    CONTROL_DRAG_AIM,
    CONTROL_DRAG_WIND,
    CONTROL_NEXT_MODEL,
    CONTROL_NEXT_CANNON,
    CONTROL_CLEAR,
    CONTROL_LAST_WEAPON,
    CONTROL_NEXT_WEAPON,
    CONTROL_NEW_HILLS,
    CONTROL_PEOPLE,
    CONTROL_FINE,
    CONTROL_CLICK_FIRE,
    CONTROL_READY,
    ARTILLERY_CONTROL_COUNT
} ArtilleryControl;

typedef struct ArtilleryController {
    double held[ARTILLERY_CONTROL_COUNT]; // seconds
    double wind_at_press;
    Vec2 wind_grip;    // where the drag began, in points from the cannon
    bool pressed_rack; // so the drag that follows does not aim
    int drive_button;  // the way of the one that the pointer holds, or 0
    int shop_place;
} ArtilleryController;

extern const Control artillery_controls[ARTILLERY_CONTROL_COUNT];

void artillery_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool artillery_offers_control(const Sim *sim, int control);
const char *artillery_control_label(const Sim *sim, int control);
