// The x-ray's ghost: a point that makes every turn that the balls make, with its sine and cosine
// rounded, so that its radius drifts. It starts at (1, 0), and any ball's ghost is a turned and
// scaled copy of it. A Ghost lives in picture memory, and cannot affect the simulation.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

enum {
    GHOST_MOST_DIGITS = 8,
    GHOST_PATH = 512
};

typedef struct Ghost {
    Vec2 pos;
    Vec2 twin;        // the same point, turned without rounding
    Rotation rounded; // what its last turn used
    int digits;
    int64_t turns;
    double unmarked;       // degrees turned since the last point of the path
    Vec2 path[GHOST_PATH]; // point n is at n % GHOST_PATH
    int64_t path_total;
} Ghost;

void ghost_restart(Ghost *ghost, int digits);

// `exact` is the sine and cosine of `degrees`.
// Starts again first if `digits` has changed, or if it has strayed too far to be worth following.
void ghost_turn(Ghost *ghost, double degrees, Rotation exact, int digits);

// `age` 0 is the newest of ghost_path_count points.
int ghost_path_count(const Ghost *ghost);
Vec2 ghost_path_point(const Ghost *ghost, int age);

// Carries the ghost's position, or a point of its path, over to the ball that is now at `offset`.
Vec2 ghost_beside(const Ghost *ghost, Vec2 point, Vec2 offset);
