// The inner loops of the bulk solver, over batches of eight contacts that share no free body.
// Every build of them gives the same bits.
#pragma once

#include "physics/wide.h"

#include <stdbool.h>

enum {
    BULK_LANES = 8
};

// A contact is a damped spring. It pushes an overlap apart at BULK_RATE times its depth a second,
// and loses BULK_LEAK of its impulse a second. A deep stack is stable only if the leak is the more.
#define BULK_RATE 15.0
#define BULK_LEAK 30.0

// The bodies as the solver sees them. Angles are in radians.
typedef struct BulkBodies {
    Quad *motion; // velocity x and y, spin, inverse mass
    Quad *shift;  // displacement x, y and turn since the tick began, inverse inertia
    Quad *kick;   // what outside forces and the last impulses add to the motion in a substep
} BulkBodies;

typedef float BulkLane[BULK_LANES];

typedef struct BulkPoint {
    BulkLane gap, lever_a, lever_b;
    union {
        BulkLane mass;
        BulkLane sliding; // a tangent's speed, after the last pass
    };
    BulkLane impulse, total; // in a substep, and so far in the tick
} BulkPoint;

// The gap of a point that a lane lacks. A spare lane lacks both, and is on body 0.
#define BULK_NO_POINT 1e9F

typedef struct BulkBatch {
    int32_t a[BULK_LANES], b[BULK_LANES];
    BulkLane normal_x, normal_y;
    BulkPoint tangent; // its `gap` holds the friction
    BulkPoint point;
} BulkBatch;

// Most batches have no second point, so those are kept apart.
typedef struct BulkContacts {
    BulkBatch *batches;
    BulkPoint *second_points;
    const uint8_t *traits; // of each batch
} BulkContacts;

enum BatchTrait {
    BATCH_TWO_POINTS = 1,
    BATCH_ENDS_COLOR = 2 // otherwise it shares no free body with the next
};

typedef struct HingeBatch {
    int32_t slots[2][BULK_LANES];
    BulkLane arm_x[2], arm_y[2], apart_x, apart_y; // as the tick begins
    BulkLane impulse_x, impulse_y, total_x, total_y;
} HingeBatch;

typedef struct BulkPass {
    float seconds, per_second; // of a substep
    float share;               // of a substep's impulse: a half at each end of the tick
    bool last;                 // it also leaves each point's final gap
} BulkPass;

typedef struct BulkKernel {
    // Finds the masses, and adds the impulses from the last tick to the kicks.
    void (*prepare)(BulkContacts contacts, int first, int end, BulkBodies bodies);
    void (*solve)(BulkContacts contacts, int first, int end, BulkBodies bodies, BulkPass pass);
    void (*prepare_hinges)(HingeBatch *batches, int count, BulkBodies bodies);
    // `way` is 1, or -1 to go backward from `batches`.
    void (*solve_hinges)(HingeBatch *batches, int count, int way, BulkBodies bodies, BulkPass pass);
} BulkKernel;

BulkKernel bulk_kernel_portable(void);

// AVX2 where the processor has it, unless the environment says CAROM_SIMD=off.
BulkKernel bulk_kernel_best(void);
