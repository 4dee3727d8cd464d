// Keys and drags, turned into actions with tidy numbers.
#pragma once

#include "scenes/artillery/scene.h"

typedef enum ArtilleryControl {
    CONTROL_FIRE,
    CONTROL_AIM_LEFT,
    CONTROL_AIM_RIGHT,
    CONTROL_MORE_POWER,
    CONTROL_LESS_POWER,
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
    ARTILLERY_CONTROL_COUNT
} ArtilleryControl;

typedef struct ArtilleryController {
    double held[ARTILLERY_CONTROL_COUNT]; // seconds
    double wind_at_press;
    Vec2 wind_grip;    // where the drag began, in points from the cannon
    bool pressed_rack; // so the drag that follows does not aim
} ArtilleryController;

extern const Control artillery_controls[ARTILLERY_CONTROL_COUNT];

void artillery_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool artillery_offers_control(const Sim *sim, int control);

// The tank whose weapons the rack shows, or NULL when there is no rack.
const Tank *battle_racked_tank(const Sim *sim);

// In the world, as `stage` is. Empty for a weapon that the tank lacks.
Box battle_rack_slot(const Tank *tank, int weapon, Box stage, double metres_per_point);
