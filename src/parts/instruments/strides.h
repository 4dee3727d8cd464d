// The way that each free ball and body took during a tick, worked out from its two ends. It is
// exact for a steady acceleration, with or without one bounce. The memory belongs to the Store.
#pragma once

#include "parts/machine/machine.h"

enum {
    STRIDE_PIECES = 16,
    NO_OBJECT = -1
};

typedef struct Moment {
    double time; // seconds into the tick
    Vec2 pos, vel;
} Moment;

typedef struct Stride {
    int id; // its SceneObject's
    Moment first, last;
    Vec2 acc;      // in the last tick that had no bounce
    double bounce; // when that was, or -1
} Stride;

typedef struct Strides {
    const Machine *machine;
    int capacity;
    int32_t *count; // picture, like `of`
    Stride *of;
    Stride *spare;
} Strides;

Strides strides_create(Store *store, const Machine *machine);

// Before anything has changed a velocity, and after the solvers.
void strides_begin(const Strides *strides, Vec2 gravity);
void strides_end(const Strides *strides);

// NULL when the thing has gone, or is fixed and still.
const Stride *strides_find(const Strides *strides, int id);

Moment stride_at(const Stride *stride, double time);

// Moments in order of time, both ends and the bounce among them. Gives their count.
int stride_sample(const Stride *stride, Moment moments[STRIDE_PIECES + 2]);
