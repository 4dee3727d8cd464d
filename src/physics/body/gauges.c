#include "physics/body/gauges.h"

static Vec2 anchor_at(const BodyJoint *joint, const Pose *pose, int end) {
    return vec2_add(pose->center, vec2_rotate(joint->anchors[end], pose->turn));
}

Vec2 joint_run(const BodyWorld *world, const BodyJoint *joint, const Pose *a, const Pose *b,
               Vec2 origin, int end) {
    int pulley = joint->first_pulley + (end ? joint->pulley_count - 1 : 0);
    Vec2 start = joint->pulley_count > 0 ? vec2_sub(world->pulleys[pulley], origin)
                                         : anchor_at(joint, end ? a : b, !end);
    return vec2_sub(anchor_at(joint, end ? b : a, end), start);
}

static void set_push(double gradient[FREEDOMS], Vec2 direction, Vec2 arm) {
    gradient[0] = direction.x;
    gradient[1] = direction.y;
    gradient[2] = vec2_cross(arm, direction);
}

static Gauge gauge_length(const BodyWorld *world, const BodyJoint *joint, const Pose *a,
                          const Pose *b, Vec2 origin) {
    Gauge gauge = {joint->between_pulleys};
    Vec2 direction = vec2(0, 0);
    for (int end = 0; end < 2; end++) {
        direction = vec2_scale(direction, -1);
        if (end == 0 || joint->pulley_count > 0) {
            Vec2 run = joint_run(world, joint, a, b, origin, end);
            double length = vec2_length(run);
            direction = length > 0 ? vec2_scale(run, 1 / length) : vec2(0, -1);
            gauge.value += length;
        }
        Vec2 arm = vec2_rotate(joint->anchors[end], (end ? b : a)->turn);
        set_push(end ? gauge.b : gauge.a, direction, arm);
    }
    return gauge;
}

// `direction` turns with `b`.
static Gauge gauge_slide(const BodyJoint *joint, const Pose *a, const Pose *b, Vec2 direction) {
    Vec2 point = anchor_at(joint, a, 0);
    Gauge gauge = {vec2_dot(vec2_sub(point, anchor_at(joint, b, 1)), direction)};
    set_push(gauge.a, direction, vec2_sub(point, a->center));
    set_push(gauge.b, vec2_scale(direction, -1), vec2_sub(point, b->center));
    return gauge;
}

int joint_gauges(const BodyWorld *world, const BodyJoint *joint, const Pose *a, const Pose *b,
                 Vec2 origin, Gauge gauges[GAUGES]) {
    switch (joint_form(joint)) {
    case JOINT_SLIDER: {
        Vec2 axis = vec2_rotate(joint->axis, b->turn);
        gauges[0] = gauge_slide(joint, a, b, vec2_left(axis));
        gauges[1] = (Gauge){a->angle - b->angle - joint->angle, {0, 0, 1}, {0, 0, -1}};
        gauges[2] = gauge_slide(joint, a, b, axis);
        return 3;
    }
    case JOINT_ROD:
    case JOINT_ROPE:
    case JOINT_SPRING:
        gauges[0] = gauge_length(world, joint, a, b, origin);
        return 1;
    case JOINT_GEAR:
        gauges[0] = (Gauge){
            joint->ratio * a->angle - b->angle - joint->angle, {0, 0, joint->ratio}, {0, 0, -1}};
        return 1;
    case JOINT_THRUSTER:
        gauges[0] = (Gauge){0};
        set_push(gauges[0].a, vec2_rotate(joint->axis, a->turn),
                 vec2_rotate(joint->anchors[0], a->turn));
        return 1;
    default:
        gauge_pivot(joint, a, b, gauges);
        return 3;
    }
}

int joint_gauges_now(const BodyWorld *world, const BodyJoint *joint, Gauge gauges[GAUGES]) {
    Vec2 origin = body_or_ground(world, joint->ends[0])->center;
    Pose a = pose_of(body_or_ground(world, joint->ends[0]), origin);
    Pose b = pose_of(body_or_ground(world, joint->ends[1]), origin);
    return joint_gauges(world, joint, &a, &b, origin, gauges);
}
