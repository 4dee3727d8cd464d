// The inner loops of the contact solver, over batches of eight contacts that share no ball. Every
// build of them gives the same bits.
#pragma once

#include "base/units.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    SUBSTEPS = 4,
    BATCH = 8,
    NO_BALL = -1 // fills the spare lanes of a batch; the movers have a stand-in at this index
};

#define SUBSTEP_SECONDS (TICK_SECONDS / SUBSTEPS)

// A contact between balls is a heavily damped spring, stepped implicitly. Each substep it keeps
// SOFT_SHARE of its impulse and pushes an overlap apart at SOFT_RATE times its depth a second.
#define SPRING_RATE (2 * 3.14159265358979323846 * 60) // radians a second
#define SPRING_DAMPING 10.0
#define SPRING_TERM (2 * SPRING_DAMPING + SUBSTEP_SECONDS * SPRING_RATE)
#define SOFT_SHARE (1 - 1 / (1 + SUBSTEP_SECONDS * SPRING_RATE * SPRING_TERM))
#define SOFT_RATE (SPRING_RATE / SPRING_TERM)
// The fastest push, in radii a second and in metres a second.
#define PUSH_RADII 4.0
#define PUSH_SPEED 2.0

typedef float Quad __attribute__((vector_size(16)));

// The balls as the solver sees them, by index.
typedef struct Movers {
    Quad *motion; // velocity x and y, speed of the rim, inverse mass
    Quad *extra;  // displacement x and y since the tick began, radius, own friction
} Movers;

typedef struct Batch {
    int32_t ball[BATCH], other[BATCH];
    // Given as the offset from `other` to `ball`, and its square less that of the summed radii.
    float normal_x[BATCH], normal_y[BATCH], gap[BATCH];
    float normal[BATCH], tangent[BATCH]; // impulses
    float total[BATCH];                  // the normal impulse given so far in this tick
    float friction[BATCH], push[BATCH];
} Batch;

typedef enum Pass {
    PASS_FIRST, // half a substep
    PASS_WHOLE,
    PASS_LAST // half a substep, which also takes back the speed that pushed overlaps apart
} Pass;

typedef struct Kernel {
    // Finishes the batches and applies their impulses from the last tick.
    void (*prepare)(Batch *batches, int count, Movers movers, float friction);
    void (*solve)(Batch *batches, int count, Movers movers, Pass pass);
} Kernel;

Kernel kernel_portable(void);

// AVX2 where the processor has it, unless the environment says CAROM_SIMD=off.
Kernel kernel_best(void);
