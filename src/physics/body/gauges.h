// The coordinates that a joint measures between its two bodies, with their gradients.
//
//   hinge, weld, grab   x and y of the offset between the anchors, then the angle
//   slider              the offset across the axis, the angle, then the offset along the axis
//   rod, rope, spring   the length
//   gear                the angle by which the two are out of step
//   thruster            none, but its gradient is the direction of the push
#pragma once

#include "physics/body/state.h"

enum {
    FREEDOMS = 3 // x, y and the angle, in radians
};

typedef struct Pose {
    Vec2 center; // from an origin that is near the bodies
    Rotation turn;
    double angle; // in radians
} Pose;

typedef struct Gauge {
    double value;
    double a[FREEDOMS], b[FREEDOMS];
} Gauge;

static inline Pose pose_of(const RigidBody *body, Vec2 origin) {
    return (Pose){vec2_sub(body->center, origin), body->turn, body->angle * RADIANS_PER_DEGREE};
}

// A rod of no length has no direction, and is a hinge.
static inline JointKind joint_form(const BodyJoint *joint) {
    return joint->kind == JOINT_ROD && joint->length < 1e-9 ? JOINT_HINGE : joint->kind;
}

static inline void gauge_pivot(const BodyJoint *joint, const Pose *a, const Pose *b,
                               Gauge gauges[GAUGES]) {
    Vec2 arm_a = vec2_rotate(joint->anchors[0], a->turn);
    Vec2 arm_b = vec2_rotate(joint->anchors[1], b->turn);
    Vec2 apart = vec2_add(vec2_sub(a->center, b->center), vec2_sub(arm_a, arm_b));
    gauges[0] = (Gauge){apart.x, {1, 0, -arm_a.y}, {-1, 0, arm_b.y}};
    gauges[1] = (Gauge){apart.y, {0, 1, arm_a.x}, {0, -1, -arm_b.x}};
    gauges[2] = (Gauge){a->angle - b->angle - joint->angle, {0, 0, 1}, {0, 0, -1}};
}

// Gives how many there are.
int joint_gauges(const BodyWorld *world, const BodyJoint *joint, const Pose *a, const Pose *b,
                 Vec2 origin, Gauge gauges[GAUGES]);

// As the joint is between ticks.
int joint_gauges_now(const BodyWorld *world, const BodyJoint *joint, Gauge gauges[GAUGES]);

// The straight run of a rod, rope or spring at one end, toward that end.
Vec2 joint_run(const BodyWorld *world, const BodyJoint *joint, const Pose *a, const Pose *b,
               Vec2 origin, int end);
