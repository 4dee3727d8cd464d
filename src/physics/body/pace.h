// How many substeps an island that is solved directly takes in a tick.
#pragma once

#include "physics/body/islands.h"

enum {
    SMALL_MACHINE = 8 // bodies
};

// The radians in a substep of each sort of motion.
#define SWING_ANGLE 0.02 // of a small machine's parts about their joints
#define SPRING_ANGLE 0.04
#define TUMBLE_ANGLE 0.1 // of any body that may touch another, and of a large machine's parts
#define STIFF_SPRING_ANGLE 0.5
#define TENSION_ANGLE 1.0

#define UNSTABLE_SHORTFALL 1.4 // a substep is void if it needed to be this many times shorter

typedef struct Pace {
    int substeps, most_needed;
    int accurate_limit, stable_limit;
} Pace;

// What an island's budgets are shared among.
static inline int pace_island_size(const Island *island) {
    return island->body_count + island->pair_count / 2;
}

Pace pace_begin(const Island *island);

// Raises the count toward those that accuracy and stability call for, each within its limit.
void pace_raise(Pace *pace, double accurate, double stable);

// The longest substep that divides what is left of the tick evenly.
double pace_substep(const Pace *pace, double seconds_left);

void pace_end(const Pace *pace, BodyWorld *world, const Island *island);
