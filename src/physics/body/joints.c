// Adding joints, and reading and changing them between ticks.
#include "physics/body/broad_phase.h"
#include "physics/body/chain.h"
#include "physics/body/gauges.h"

#include <assert.h>

void body_capacity_add_joint(BodyCapacity *capacity, const JointDef *def) {
    int links = def->kind == JOINT_CHAIN ? def->links : 0;
    capacity->joints += links > 0 ? links + 2 : 1;
    capacity->bodies += links;
    capacity->parts += links;
    capacity->corners += 2 * links;
    capacity->pulleys += def->kind == JOINT_ROPE ? def->via_count : 0;
}

static bool has_room(const BodyWorld *world, const JointDef *def) {
    const BodyWorldState *state = world->state;
    BodyCapacity used = {state->bodies - state->guest_bodies, state->parts - state->guest_bodies,
                         state->corners - GUEST_CORNERS, state->joints, state->pulleys};
    body_capacity_add_joint(&used, def);
    const BodyCapacity *most = &world->capacity;
    return used.bodies <= most->bodies && used.parts <= most->parts &&
           used.corners <= most->corners && used.joints <= most->joints &&
           used.pulleys <= most->pulleys;
}

static bool stops_collisions(const BodyJoint *joint) {
    return joint->kind == JOINT_HINGE || joint->kind == JOINT_SLIDER || joint->kind == JOINT_WELD;
}

bool bodies_may_collide(const BodyWorld *world, int a, int b) {
    const RigidBody *first = &world->bodies[a], *second = &world->bodies[b];
    bool free_balls = first->ball && second->ball && !first->fixed && !second->fixed;
    if ((first->fixed && second->fixed) || (free_balls && !world->state->rules.ball_collisions)) {
        return false;
    }
    if (first->joint_count == 0 && second->joint_count == 0) {
        return true;
    }
    if (first->ignores[0] == b || first->ignores[1] == b || second->ignores[0] == a ||
        second->ignores[1] == a) {
        return false;
    }
    int own = first->joint_count < second->joint_count ? a : b;
    for (int at = world->bodies[own].first_joint; at != NONE;) {
        const BodyJoint *joint = &world->joints[at];
        int end = joint->ends[1] == own;
        if (joint->ends[!end] == a + b - own && stops_collisions(joint) && !joint->broken) {
            return false;
        }
        at = joint->next[end];
    }
    return true;
}

static void wake_ends(BodyWorld *world, const BodyJoint *joint) {
    for (int end = 0; end < 2; end++) {
        if (!body_or_ground(world, joint->ends[end])->fixed) {
            body_wake(&world->bodies[joint->ends[end]]);
        }
    }
}

// The joint has begun or ceased to hold.
static void announce(BodyWorld *world, const BodyJoint *joint) {
    wake_ends(world, joint);
    int a = joint->ends[0], b = joint->ends[1];
    if (stops_collisions(joint) && a != BODY_GROUND && b != BODY_GROUND) {
        broad_phase_renew(world, world->bodies[a].reach < world->bodies[b].reach ? a : b);
    }
}

static BodyJoint joint_from(const BodyWorld *world, const JointDef *def) {
    const RigidBody *a = body_or_ground(world, def->a), *b = body_or_ground(world, def->b);
    bool two_points = def->kind == JOINT_ROD || def->kind == JOINT_ROPE ||
                      def->kind == JOINT_SPRING || def->kind == JOINT_CHAIN;
    bool driven = def->kind == JOINT_HINGE || def->kind == JOINT_SLIDER;
    bool gear = def->kind == JOINT_GEAR;
    Vec2 to = two_points ? def->to : def->from;
    return (BodyJoint){
        .kind = def->kind,
        .ends = {def->a, def->b},
        .anchors = {body_local_point(a, gear ? a->center : def->from),
                    body_local_point(b, gear ? b->center : to)},
        .axis = vec2_unrotate(trig_direction(def->angle),
                              def->kind == JOINT_SLIDER ? b->turn : a->turn),
        .angle = (gear ? def->ratio : 1) * (a->angle * RADIANS_PER_DEGREE) -
                 b->angle * RADIANS_PER_DEGREE,
        .least = def->least,
        .most = def->most,
        .motor = def->motor,
        .strength = def->strength,
        .breaks = def->breaks,
        .length = two_points ? vec2_distance(def->from, def->to) : 0,
        .stiffness = def->stiffness,
        .damping = def->damping,
        .ratio = def->ratio,
        .first_pulley = world->state->pulleys,
        .chain = NONE,
        .limited = driven && def->limited,
        .motored = driven && def->motored,
    };
}

static void thread_pulleys(BodyWorld *world, BodyJoint *rope, const JointDef *def) {
    rope->pulley_count = def->via_count;
    for (int i = 0; i < def->via_count; i++) {
        world->pulleys[world->state->pulleys++] = def->via[i];
        rope->between_pulleys += i > 0 ? vec2_distance(def->via[i - 1], def->via[i]) : 0;
    }
    rope->length = vec2_distance(def->from, def->via[0]) + rope->between_pulleys +
                   vec2_distance(def->via[def->via_count - 1], def->to);
}

int joint_add(BodyWorld *world, const JointDef *def) {
    assert(def->kind == JOINT_CHAIN ? def->links > 0 : def->a != def->b);
    if (!has_room(world, def)) {
        return NONE;
    }
    int id = world->state->joints++;
    BodyJoint *joint = &world->joints[id];
    *joint = joint_from(world, def);
    if (def->kind == JOINT_ROPE && def->via_count > 0) {
        thread_pulleys(world, joint, def);
    }
    if (def->kind != JOINT_ROD && def->length >= 0) {
        joint->length = def->length;
    }
    if (def->kind == JOINT_CHAIN) {
        chain_build(world, id, def);
        return id;
    }
    for (int end = 0; end < 2; end++) {
        if (joint->ends[end] != BODY_GROUND) {
            RigidBody *body = &world->bodies[joint->ends[end]];
            assert(!body->guest);
            joint->next[end] = body->first_joint;
            body->first_joint = id;
            body->joint_count++;
        }
    }
    announce(world, joint);
    return id;
}

static Vec2 end_point(const BodyWorld *world, const BodyJoint *joint, int end) {
    const RigidBody *body = body_or_ground(world, joint->ends[end]);
    return vec2_add(body->center, vec2_rotate(joint->anchors[end], body->turn));
}

static void read_chain(const BodyWorld *world, int id, Joint *chain) {
    const BodyJoint *hinges = &world->joints[id + 1];
    chain->length = 0;
    for (int i = 0; i <= chain->links; i++) {
        Vec2 start = end_point(world, &hinges[i], 0);
        Vec2 next = i < chain->links ? end_point(world, &hinges[i + 1], 0) : chain->to;
        chain->length += hinges[i].broken ? 0 : vec2_distance(start, next);
        chain->length +=
            hinges[i].broken && i < chain->links ? chain->natural_length / chain->links : 0;
        chain->force = scalar_max(chain->force, hinges[i].size * TICKS_PER_SECOND);
        chain->broken |= hinges[i].broken;
    }
    chain->on_a = vec2_scale(hinges[0].on_a, TICKS_PER_SECOND);
    chain->on_b = vec2_scale(hinges[chain->links].on_b, TICKS_PER_SECOND);
}

Joint joint_get(const BodyWorld *world, int id) {
    const BodyJoint *joint = &world->joints[id];
    JointKind kind = joint->kind;
    Gauge gauges[GAUGES];
    int count = joint_gauges_now(world, joint, gauges);
    bool spans = kind == JOINT_ROD || kind == JOINT_ROPE || kind == JOINT_SPRING;
    Joint read = {
        .kind = kind,
        .a = joint->ends[0],
        .b = joint->ends[1],
        .from = end_point(world, joint, 0),
        .to = end_point(world, joint, 1),
        .axis = vec2_rotate(joint->axis,
                            body_or_ground(world, joint->ends[kind == JOINT_SLIDER])->turn),
        .via = &world->pulleys[joint->first_pulley],
        .via_count = joint->pulley_count,
        .angle = kind == JOINT_HINGE ? gauges[2].value * DEGREES_PER_RADIAN : 0,
        .length = kind == JOINT_SLIDER || (spans && count == 1) ? gauges[count - 1].value : 0,
        .natural_length = joint->length,
        .motor = kind == JOINT_THRUSTER ? joint->strength : joint->motor,
        .breaks = joint->breaks,
        .force = joint->size * TICKS_PER_SECOND,
        .on_a = vec2_scale(joint->on_a, TICKS_PER_SECOND),
        .on_b = vec2_scale(joint->on_b, TICKS_PER_SECOND),
        .torque = joint->torque * TICKS_PER_SECOND,
        .first_link = joint->first_link,
        .links = joint->links,
        .chain = joint->chain,
        .motored = joint->motored,
        .broken = joint->broken,
    };
    if (kind == JOINT_CHAIN) {
        read_chain(world, id, &read);
    }
    return read;
}

void joint_set_motor(BodyWorld *world, int id, double value) {
    BodyJoint *joint = &world->joints[id];
    if (joint->kind == JOINT_THRUSTER) {
        joint->strength = value;
    } else if (joint->kind == JOINT_HINGE || joint->kind == JOINT_SLIDER) {
        joint->motor = value;
        joint->motored = true;
    }
    wake_ends(world, joint);
}

void joint_free_motor(BodyWorld *world, int id) {
    BodyJoint *joint = &world->joints[id];
    joint->motor = 0;
    joint->motored = false;
    wake_ends(world, joint);
}

void joint_break(BodyWorld *world, int id) {
    BodyJoint *joint = &world->joints[id];
    if (joint->kind == JOINT_CHAIN) {
        joint_break(world, id + 1 + joint->links / 2);
    } else if (!joint->broken) {
        joint->broken = true;
        announce(world, joint);
    }
}

void body_grab(BodyWorld *world, int id, Vec2 point) {
    if (!world->bodies[id].fixed && !world->bodies[id].gone) {
        world->state->grab = joint_from(world, &(JointDef){JOINT_GRAB, id, BODY_GROUND, point});
        if (world->bodies[id].guest) {
            world->state->grab.anchors[0] = vec2(0, 0); // a guest's turn is not kept
        }
        body_wake(&world->bodies[id]);
    }
}

void body_drag(BodyWorld *world, Vec2 target) {
    world->state->grab.anchors[1] = target;
}

void body_let_go(BodyWorld *world) {
    world->state->grab.broken = true;
}

int body_held(const BodyWorld *world, Vec2 *point) {
    const BodyJoint *grab = &world->state->grab;
    if (point && !grab->broken) {
        *point = end_point(world, grab, 0);
    }
    return grab->broken ? NONE : grab->ends[0];
}

Vec2 body_held_force(const BodyWorld *world) {
    return vec2_scale(world->state->grab.on_a, TICKS_PER_SECOND);
}
