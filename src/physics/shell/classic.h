// The parabola of phones without floating point: a sine table and whole numbers. Distances are
// whole metres from the cannon, and time counts whole steps.
#pragma once

#include <stdint.h>

enum {
    CLASSIC_SCALE = 100000
};

typedef struct Classic {
    int64_t vx, vy; // metres a step, times CLASSIC_SCALE
    int64_t wind, lift;
} Classic;

typedef struct ClassicPoint {
    int64_t x, y;
} ClassicPoint;

// The sine of any whole angle, times CLASSIC_SCALE and rounded.
int32_t classic_sine(int32_t degrees);
int32_t classic_cosine(int32_t degrees);

Classic classic_aim(int32_t degrees, int32_t power, int32_t wind, int32_t lift);

// The position after `t` steps, before the division by CLASSIC_SCALE and after it.
ClassicPoint classic_scaled(const Classic *shot, int64_t t);
ClassicPoint classic_point(const Classic *shot, int64_t t);
