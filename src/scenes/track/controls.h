// Keys, gamepad and mouse in a track scene.
#pragma once

#include "scenes/track/scene.h"

typedef enum TrackControl {
    CONTROL_ACCELERATE,
    CONTROL_BRAKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_RESET,
    CONTROL_AUTOPILOT,
    CONTROL_DRAG,
    CONTROL_MOUSE_BRAKE,
    CONTROL_RESET_MODE,
    TRACK_CONTROL_COUNT
} TrackControl;

typedef struct TrackController {
    bool dragging, moved;
    Vec2 grip; // from the pointer to the car
    // The best laps without help, over all tries. A first lap starts from rest, so it has its own.
    KeptLap first_lap, any_lap;
} TrackController;

extern const Control track_controls[TRACK_CONTROL_COUNT];

void track_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
