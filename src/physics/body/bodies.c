// Adding bodies, and reading and changing them between ticks.
#include "physics/body/broad_phase.h"

#include <assert.h>

void body_capacity_add(BodyCapacity *capacity, const BodyShape *shape) {
    ShapeMeasure measure = shape_measure(shape);
    capacity->bodies++;
    capacity->parts += measure.parts;
    capacity->corners += measure.corners;
}

typedef struct Adding {
    BodyWorld *world;
    int body;
    Vec2 centroid;
    int32_t *parts, *corners; // where the next of each goes
} Adding;

static void add_part(const Convex *convex, void *context) {
    const Adding *adding = context;
    BodyWorld *world = adding->world;
    world->parts[(*adding->parts)++] = (BodyPart){
        .radius = convex->radius,
        .body = adding->body,
        .first_corner = *adding->corners,
        .count = (uint8_t)convex->count,
        .seams = (uint8_t)convex->seams,
    };
    for (int i = 0; i < convex->count; i++) {
        Vec2 corner = convex->corners[i], next = convex->corners[(i + 1) % convex->count];
        world->corners[(*adding->corners)++] = (Corner){
            vec2_sub(corner, adding->centroid), vec2_left(vec2_unit(vec2_sub(corner, next)))};
    }
}

static void put(RigidBody *body, BodyPose pose) {
    body->angle = body->previous_angle = pose.angle;
    body->turn = body->guest ? (Rotation){1, 0} : trig_rotation(pose.angle);
    body->center = vec2_add(pose.pos, vec2_rotate(body->centroid, body->turn));
    body->previous_center = body->center;
}

void body_start(BodyWorld *world, int id, const BodyDef *def, const ShapeMeasure *measure) {
    RigidBody *body = &world->bodies[id];
    double mass = def->mass > 0 ? def->mass : measure->area;
    double inertia = def->inertia > 0 ? def->inertia : mass * measure->gyration;
    *body = (RigidBody){
        .thickness = def->fixed ? HUGE_VAL : measure->thickness,
        .fixed = def->fixed,
        .guest = body->guest,
        .ball = def->ball,
        .round = measure->corners == 1,
        .one_way = def->shape.one_way && def->shape.kind == BODY_SEGMENT && measure->corners == 2,
        .first_joint = NONE,
        .vel = def->vel,
        .spin = def->spin,
        .inverse_mass = def->fixed ? 0 : 1 / mass,
        .inverse_inertia = def->fixed ? 0 : 1 / inertia,
        .material = def->material,
        .mass = mass,
        .inertia = inertia,
        .centroid = measure->centroid,
        .tag = def->tag,
        .first_part = body->first_part,
        .part_count = (int16_t)measure->parts,
        .ignores = {NONE, NONE},
    };
    for (int i = body->first_part; i < body->first_part + body->part_count; i++) {
        BodyPart *part = &world->parts[i];
        part->bounds = box_empty();
        for (int k = 0; k < part->count; k++) {
            double out = vec2_length(world->corners[part->first_corner + k].point);
            body->reach = scalar_max(body->reach, out + part->radius);
        }
    }
    put(body, (BodyPose){def->pos, def->angle});
    body_wake(body);
    broad_phase_predict(world, id);
    broad_phase_renew(world, id);
    broad_phase_regroup(world);
}

int body_add(BodyWorld *world, const BodyDef *def) {
    assert(def->fixed || def->shape.kind != BODY_SEGMENT);
    BodyWorldState *state = world->state;
    ShapeMeasure measure = shape_measure(&def->shape);
    if (measure.fault != SHAPE_SOUND ||
        state->bodies - state->guest_bodies == world->capacity.bodies ||
        state->parts - state->guest_bodies + measure.parts > world->capacity.parts ||
        state->corners - GUEST_CORNERS + measure.corners > world->capacity.corners) {
        return NONE;
    }
    int id = state->bodies;
    world->bodies[id] = (RigidBody){.first_part = state->parts};
    if (shape_split(&def->shape, add_part,
                    &(Adding){world, id, measure.centroid, &state->parts, &state->corners}) !=
        SHAPE_SOUND) {
        return NONE;
    }
    state->bodies++;
    body_start(world, id, def, &measure);
    return id;
}

void body_reshape(BodyWorld *world, int id, const BodyDef *def) {
    ShapeMeasure measure = shape_measure(&def->shape);
    int32_t part = world->bodies[id].first_part, corner = world->parts[part].first_corner;
    assert(measure.parts == 1 && measure.corners == world->parts[part].count);
    body_remove(world, id);
    // The list of moved parts has room for each only once.
    bool is_listed = world->parts[part].moved;
    shape_split(&def->shape, add_part, &(Adding){world, id, measure.centroid, &part, &corner});
    world->parts[world->bodies[id].first_part].moved = is_listed;
    body_start(world, id, def, &measure);
}

static Vec2 pos_of(const RigidBody *body, Vec2 center, Rotation turn) {
    return vec2_sub(center, vec2_rotate(body->centroid, turn));
}

Body body_get(const BodyWorld *world, int id) {
    const RigidBody *body = &world->bodies[id];
    return (Body){
        .pos = pos_of(body, body->center, body->turn),
        .center = body->center,
        .vel = body->vel,
        .angle = body->angle,
        .spin = body->spin,
        .mass = body->mass,
        .inertia = body->inertia,
        .reach = body->reach,
        .thickness = body->thickness,
        .attraction = vec2_scale(body->attraction, body->mass),
        .applied = body->applied,
        .previous_vel = body->previous_vel,
        .material = body->material,
        .tag = body->tag,
        .parts = body->part_count,
        .fixed = body->fixed,
        .one_way = body->one_way,
        .guest = body->guest,
        .asleep = body->asleep,
        .gone = body->gone,
    };
}

BodyPose body_shown(const BodyWorld *world, int id, double blend) {
    const RigidBody *body = &world->bodies[id];
    double angle = scalar_lerp(body->previous_angle, body->angle, blend);
    Vec2 center = vec2_lerp(body->previous_center, body->center, blend);
    return (BodyPose){pos_of(body, center, trig_rotation(angle)), angle};
}

Convex body_part(const BodyWorld *world, int id, int part) {
    const RigidBody *body = &world->bodies[id];
    const BodyPart *kept = &world->parts[body->first_part + part];
    Convex convex = {.count = kept->count, .radius = kept->radius, .seams = kept->seams};
    for (int i = 0; i < kept->count; i++) {
        convex.corners[i] = vec2_add(world->corners[kept->first_corner + i].point, body->centroid);
    }
    return convex;
}

void body_retire(BodyWorld *world, int id) {
    world->bodies[id].gone = true;
    broad_phase_renew(world, id);
    broad_phase_regroup(world);
}

void body_remove(BodyWorld *world, int id) {
    RigidBody *body = &world->bodies[id];
    assert(!body->guest);
    if (body->gone) {
        return;
    }
    if (body_held(world, NULL) == id) {
        body_let_go(world);
    }
    for (int at = body->first_joint; at != NONE;) {
        const BodyJoint *joint = &world->joints[at];
        joint_break(world, at);
        at = joint->next[joint->ends[1] == id];
    }
    body_retire(world, id);
}

static void disturb(BodyWorld *world, int id) {
    RigidBody *body = &world->bodies[id];
    if (body->fixed && !body->disturbed && !body_moves(body)) {
        broad_phase_regroup(world);
    }
    body_wake(body);
    broad_phase_predict(world, id);
}

void body_set_pose(BodyWorld *world, int id, BodyPose pose) {
    RigidBody *body = &world->bodies[id];
    if (!vec2_equal(pose.pos, pos_of(body, body->center, body->turn)) ||
        pose.angle != body->angle) {
        put(body, pose);
        disturb(world, id);
    }
}

void body_set_velocity(BodyWorld *world, int id, Vec2 vel, double spin) {
    RigidBody *body = &world->bodies[id];
    if (!vec2_equal(vel, body->vel) || spin != body->spin) {
        Layer before = body_layer(body);
        body->vel = vec2_limit(vel, LIMIT_SPEED);
        body->spin = scalar_clamp(spin, -LIMIT_SPIN, LIMIT_SPIN);
        if (body_layer(body) != before) {
            broad_phase_change_layer(world);
        }
        disturb(world, id);
    }
}

void body_set_material(BodyWorld *world, int id, BodyMaterial material) {
    if (!materials_equal(&world->bodies[id].material, &material)) {
        world->bodies[id].material = material;
        world->state->materials_changed = true;
        disturb(world, id);
    }
}

void body_apply_impulse(BodyWorld *world, int id, Vec2 impulse, Vec2 point) {
    const RigidBody *body = &world->bodies[id];
    double twist = vec2_cross(vec2_sub(point, body->center), impulse) * body->inverse_inertia;
    body_set_velocity(world, id, vec2_along(body->vel, impulse, body->inverse_mass),
                      body->spin + twist * DEGREES_PER_RADIAN);
}

void body_apply_force(BodyWorld *world, int id, Vec2 force, Vec2 point) {
    RigidBody *body = &world->bodies[id];
    if (body->fixed || vec2_equal(force, vec2(0, 0))) {
        return;
    }
    body->force = vec2_add(body->force, force);
    body->torque += vec2_cross(vec2_sub(point, body->center), force);
    disturb(world, id);
}

Vec2 body_velocity_at(const BodyWorld *world, int id, Vec2 point) {
    const RigidBody *body = &world->bodies[id];
    return vec2_along(body->vel, vec2_left(vec2_sub(point, body->center)),
                      body->spin * RADIANS_PER_DEGREE);
}
