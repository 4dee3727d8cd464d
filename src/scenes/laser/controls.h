// Keys, the mouse and the gamepad in a laser scene.
#pragma once

#include "scenes/laser/scene.h"

typedef enum LaserControl {
    LASER_SHOOT,
    LASER_SHOOT_AT,
    LASER_AHEAD,
    LASER_ASTERN,
    LASER_LEFT,
    LASER_RIGHT,
    LASER_SWITCH,
    LASER_FINE,
    LASER_GUN_UP,
    LASER_GUN_DOWN,
    LASER_GUN_LEFT,
    LASER_GUN_RIGHT,
    LASER_CONTROL_COUNT
} LaserControl;

typedef struct LaserController {
    int64_t seen_tick;
    double pointer_idle; // seconds
    double stick_idle;
    bool saw_pointer, follows_pointer, follows_stick;
} LaserController;

extern const Control laser_controls[LASER_CONTROL_COUNT];

void laser_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
bool laser_offers_control(const Sim *sim, int control);
