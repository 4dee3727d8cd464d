// What the body world hands back to the ball world, for each ball that it has moved.
#pragma once

#include "base/vec2.h"

typedef struct DiscMotion {
    Vec2 pos, vel;
    double angle, spin; // degrees
} DiscMotion;
