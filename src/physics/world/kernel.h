// The inner loops of the contact solver, over batches of eight contacts that share no ball. Every
// build of them gives the same bits.
#pragma once

#include "base/units.h"
#include "physics/wide.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    LEAST_SUBSTEPS = 6,
    BATCH = 8,
    BATCHES_AHEAD = 4 // how far loops prefetch; an array of batches has this many spare
};

// A contact between balls is a damped spring. Each substep it loses a share of its impulse, its
// leak, and it pushes an overlap apart at SOFT_RATE times its depth a second.
#define SOFT_RATE 12.0
// The fastest push, in radii a second and in metres a second.
#define PUSH_RADII 4.0
#define PUSH_SPEED 2.0

// The balls as the solver sees them, by slot. The spare lanes of a batch hold a negative slot,
// which has a stand-in.
typedef struct SolverBodies {
    Quad *motion; // velocity x and y, speed of the rim, inverse mass
    Quad *extra;  // displacement x and y since the tick began, radius, own friction
    Quad *starts; // motion before the tick
} SolverBodies;

typedef struct Batch {
    int32_t ball[BATCH], other[BATCH]; // slots
    // Given as the offset from `other` to `ball`, and its square less that of the summed radii.
    float normal_x[BATCH], normal_y[BATCH], gap[BATCH];
    float normal[BATCH], tangent[BATCH]; // impulses
    float total[BATCH];                  // the normal impulse given so far in this tick
    union {
        float friction[BATCH];
        float ease[BATCH]; // after the last pass: the summed inverse masses
    };
    float push[BATCH];
} Batch;

// Batches that share no ball.
typedef struct BatchRun {
    int32_t first, count;
} BatchRun;

typedef enum Pass {
    PASS_FIRST, // half a substep
    PASS_WHOLE,
    PASS_LAST // half a substep, which also takes back the speed that pushed overlaps apart
} Pass;

typedef struct Timestep {
    int substeps;
    float seconds, per_second; // of one substep
    float leak;
    float push_rate; // a ball is pushed out of a solid in one step
} Timestep;

typedef struct Kernel {
    // Finishes the batches and applies their impulses from the last tick. Each normal is taken as
    // it will be after `lead` seconds, since one that lags pumps a rocking pile.
    void (*prepare)(Batch *batches, int count, SolverBodies bodies, float friction, float lead);
    void (*solve)(Batch *batches, const BatchRun *runs, int count, SolverBodies bodies,
                  Timestep step, Pass pass);
} Kernel;

Kernel kernel_portable(void);

// AVX2 where the processor has it, unless the environment says CAROM_SIMD=off.
Kernel kernel_best(void);
