// An endless climb, ahead of a rising tide of fire. Its clockwork holds only the rungs near the
// rider, each in the slot that the one far below has left. Its memory is the Store's.
#pragma once

#include "parts/popups.h"
#include "scenes/orbit/ladder.h"
#include "scenes/orbit/ride.h"

enum {
    CLIMB_SLOTS = 12,
    CLIMB_BELOW = 4, // how many of them lie under the highest rung reached
    CLIMB_MOST_MULTIPLIER = 10
};

NO_PADDING_BEGIN
typedef struct ClimbState {
    Rung top; // the last that has been made
    double risen;
    int32_t height, score, chain, longest_chain;
} ClimbState;
NO_PADDING_END

typedef struct ClimbPicture {
    Sweep focus; // of the camera
    Popups popups;
} ClimbPicture;

typedef struct Climb {
    Clockwork *clockwork;
    ClimbState *state;
    ClimbPicture *picture;
} Climb;

// Makes its own clockwork.
Climb *climb_create(const Sim *sim, Store *store, const ClockworkKeys *keys);

// After the ride's step. `stars` is how many the rider took in it.
void climb_step(Sim *sim, const Climb *climb, const Ride *ride, int stars);
void climb_capture(const Climb *climb, double seed, ClimbKeys *keys);
void climb_report(const Climb *climb, JsonWriter *json);

// The number of the rung that is this ring of the clockwork.
int climb_rung_of(const Climb *climb, int ring);

// The y of the tide's surface.
double climb_tide(const Climb *climb);

// From 1 on landing to 0 after a whole turn, when a chain breaks.
double climb_chance_left(const Ride *ride);

static inline int climb_multiplier(const ClimbState *state) {
    return int_min(1 + state->chain / 2, CLIMB_MOST_MULTIPLIER);
}
