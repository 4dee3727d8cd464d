// Keys, gamepad and mouse in a track scene.
#pragma once

#include "scenes/track/scene.h"

// Each player of a duel has these. The first four are in the order of a lone player's.
enum {
    SEAT_ACCELERATE,
    SEAT_BRAKE,
    SEAT_LEFT,
    SEAT_RIGHT,
    SEAT_HANDBRAKE,
    SEAT_RESET,
    SEAT_CONTROLS
};

typedef enum TrackControl {
    CONTROL_ACCELERATE,
    CONTROL_BRAKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_HANDBRAKE,
    CONTROL_RECOVER, // the reset, where the handbrake has its key
    CONTROL_RESET,
    CONTROL_AUTOPILOT,
    CONTROL_DRAG,
    CONTROL_MOUSE_BRAKE,
    CONTROL_RESET_MODE,
    CONTROL_FIRST_SEAT,
    CONTROL_SECOND_SEAT = CONTROL_FIRST_SEAT + SEAT_CONTROLS,
    TRACK_CONTROL_COUNT = CONTROL_SECOND_SEAT + SEAT_CONTROLS
} TrackControl;

typedef struct TrackController {
    bool dragging, moved;
    Vec2 grip; // from the pointer to the car
    // The best laps without help, over all tries. A first lap starts from rest, so it has its own.
    KeptLap first_lap, any_lap;
} TrackController;

extern const Control track_controls[TRACK_CONTROL_COUNT];

bool track_offers_control(const Sim *sim, int control);
void track_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent);
