// How a point moves under gravity, wind and quadratic drag, in fixed point. Units are metres and
// seconds. Nothing overflows for speeds up to MOTION_TOP_SPEED and air within a scene's limits.
#pragma once

#include "base/fixed.h"
#include "base/units.h"

#define MOTION_TOP_SPEED 200000.0 // more than a fall across the whole world can give
#define MOTION_TOP_DRAG 100.0

static const Fixed FIXED_TICK = (FIXED_ONE + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;

typedef struct Air {
    FixedVec gravity;
    Fixed wind, drag;
} Air;

typedef struct ShellMotion {
    FixedVec pos, vel;
} ShellMotion;

Air air_from(Vec2 gravity, double wind, double drag);
bool air_equal(const Air *a, const Air *b);

// The parabola after whole ticks, in closed form, so that no error builds up. The wind carries the
// position along and is no part of the velocity; drag is ignored.
ShellMotion motion_coast(const Air *air, ShellMotion start, int64_t ticks);

// The longest step, up to a tick, for which motion_drag is accurate from here.
Fixed motion_safe_step(const Air *air, ShellMotion motion);

// One fourth-order Runge-Kutta step of acceleration = gravity - drag |v - wind| (v - wind).
ShellMotion motion_drag(const Air *air, ShellMotion start, Fixed seconds);
