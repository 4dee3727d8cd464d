// Where a machine stands and how it moves, in metres, seconds and degrees. It is fit for state.
#pragma once

#include "base/store.h"
#include "base/trig.h"
#include "base/units.h"

NO_PADDING_BEGIN
typedef struct Pose {
    Vec2 pos;
    double angle;
    Vec2 vel; // over the last tick, like the spin
    double spin;
} Pose;
NO_PADDING_END

// Where it is drawn: `blend` runs from 0, before the last step, to 1, now.
static inline Pose pose_shown(Pose pose, double blend) {
    pose.pos = vec2_along(pose.pos, pose.vel, (blend - 1) * TICK_SECONDS);
    pose.angle += pose.spin * (blend - 1) * TICK_SECONDS;
    return pose;
}

// Ten turns a second: any faster, and a tick's step would look like a turn the other way.
#define AS_MACHINE_SPIN AS_NUMBER(-3600, 3600, "°/s"), .role = FIELD_ROLE_SPIN
