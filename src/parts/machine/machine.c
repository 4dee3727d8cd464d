#include "parts/machine/machine.h"

#include <stdlib.h>

int machine_body_count(const Machine *machine) {
    int count = 0;
    for (int id = 0; id < machine->bodies; id++) {
        count += !body_get(machine->world, id).gone;
    }
    return count;
}

Joint machine_joint(const Machine *machine, JointKind kind, int index) {
    Joint joint = joint_get(machine->world, machine->joint_ids[kind][index]);
    double moved = joint_record(machine->content, kind, index)->moved;
    joint.angle += kind == JOINT_HINGE ? moved : 0;
    joint.length += kind == JOINT_SLIDER ? moved : 0;
    return joint;
}

static int by_id(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int machine_ball_body(const Machine *machine, int ball_id) {
    size_t count = (size_t)(machine->first_link - machine->bodies);
    const int *found =
        count > 0 ? bsearch(&ball_id, machine->ball_of, count, sizeof ball_id, by_id) : NULL;
    return found ? machine->bodies + (int)(found - machine->ball_of) : -1;
}

int machine_body_ball(const Machine *machine, int id) {
    return id >= machine->bodies && id < machine->first_link
               ? world_find_ball(machine->balls, machine->ball_of[id - machine->bodies])
               : -1;
}

int machine_held(const Machine *machine, Vec2 *point) {
    int id = machine->has_parts ? body_held(machine->world, point) : -1;
    return id < machine->ids ? id : -1;
}

int machine_pick(const Machine *machine, Vec2 point, double reach) {
    return machine->has_parts ? body_world_pick(machine->world, point, reach, BODIES_FREE) : -1;
}

Placing machine_placing(const Machine *machine, int id) {
    Body body = body_get(machine->world, id);
    return (Placing){body.pos, body.vel, body.angle, body.spin};
}

void machine_place(const Machine *machine, int id, Placing placing) {
    body_set_pose(machine->world, id, (BodyPose){placing.pos, placing.angle});
    body_set_velocity(machine->world, id, placing.vel, placing.spin);
}

Vec2 machine_shown_point(const Machine *machine, int id, Vec2 point, double blend) {
    if (id == BODY_GROUND) {
        return point;
    }
    Body body = body_get(machine->world, id);
    BodyPose pose = body_shown(machine->world, id, blend);
    return vec2_add(pose.pos,
                    vec2_rotate(vec2_sub(point, body.pos), trig_rotation(pose.angle - body.angle)));
}

bool machine_is_unmoved(const Machine *machine, int id) {
    if (id == BODY_GROUND) {
        return true;
    }
    Body body = body_get(machine->world, id);
    return !body.gone && vec2_equal(body.pos, machine->begun[id].pos) &&
           body.angle == machine->begun[id].angle;
}

Box machine_body_bounds(const Machine *machine, int id) {
    Body body = body_get(machine->world, id);
    Rotation turn = trig_rotation(body.angle);
    Box bounds = box_empty();
    for (int i = 0; i < body.parts; i++) {
        Convex part = body_part(machine->world, id, i);
        for (int k = 0; k < part.count; k++) {
            Vec2 corner = vec2_add(body.pos, vec2_rotate(part.corners[k], turn));
            bounds = box_join(bounds, box_around(corner, part.radius));
        }
    }
    return bounds;
}

double machine_body_area(const Machine *machine, int id) {
    double area = 0;
    for (int i = 0, parts = body_get(machine->world, id).parts; i < parts; i++) {
        Convex part = body_part(machine->world, id, i);
        area += PI * part.radius * part.radius;
        for (int k = 0; k < part.count; k++) {
            Vec2 from = part.corners[k], to = part.corners[(k + 1) % part.count];
            area += vec2_cross(from, to) / 2 + part.radius * vec2_distance(from, to);
        }
    }
    return area;
}

const BodyRecord *machine_body_record(const Machine *machine, int id) {
    const Addition *addition = machine_addition(machine, id);
    if (addition) {
        return addition->pattern < 0 ? NULL : &machine->added.body_patterns[addition->pattern];
    }
    return id >= 0 && id < machine->bodies ? body_record(machine->content, id) : NULL;
}

PartId machine_part(const Machine *machine, int id) {
    if (id < machine->first_link) {
        return id < machine->bodies ? (PartId){PART_BODY, id}
                                    : (PartId){PART_BALL, machine->ball_of[id - machine->bodies]};
    }
    Body body = body_get(machine->world, id);
    if (body.guest) {
        return (PartId){PART_BALL, body.tag};
    }
    int peg = machine_owns(machine, id) ? -1 : lending_fixed_ball(machine->lending, id);
    return peg < 0 ? (PartId){PART_NONE} : (PartId){PART_BALL, world_ball_id(machine->balls, peg)};
}

Whereabouts machine_locate(const Machine *machine, PartId thing) {
    if (thing.type == PART_BODY) {
        Body body = body_get(machine->world, thing.index);
        return (Whereabouts){!body.gone,  body_record(machine->content, thing.index)->has_radius,
                             body.center, body.vel,
                             body.angle,  body.reach};
    }
    int index = thing.type == PART_BALL ? world_find_ball(machine->balls, thing.index) : -1;
    if (index < 0) {
        return (Whereabouts){0};
    }
    Ball ball = world_ball(machine->balls, index);
    return (Whereabouts){true, true, ball.pos, ball.vel, ball.angle, ball.radius};
}
