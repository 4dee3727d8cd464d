// Sine, cosine and arctangent in degrees, from + - * / alone: libm's differ between machines.
// Right angles are exact, and other results are within a few units in the last place.
#pragma once

#include "base/vec2.h"

#define PI 3.14159265358979323846
#define RADIANS_PER_DEGREE (PI / 180)
#define DEGREES_PER_RADIAN (180 / PI)

Rotation trig_rotation(double degrees);

// The unit vector at this angle.
Vec2 trig_direction(double degrees);

// The angle of `v`, in (-180, 180]; 0 for the zero vector.
double trig_angle(Vec2 v);

// The same direction, in (-180, 180].
double trig_wrap(double degrees);
