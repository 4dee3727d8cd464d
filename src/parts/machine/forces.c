#include "parts/machine/forces.h"

// The air's force, with whatever else is applied from outside: a balloon's lift, or light.
static void add_applied(Forces *forces, Vec2 force, Vec2 vel) {
    forces_add(forces,
               (Force){FORCE_DRAG, vec2_dot(force, vel) < 0 ? "drag" : "push", .vector = force});
}

typedef struct Gathering {
    int id;
    Vec2 center;
    Forces *forces;
} Gathering;

static void add_contact(const BodyContact *contact, void *context) {
    const Gathering *gathering = context;
    int side = (contact->a == gathering->id) - (contact->b == gathering->id);
    if (side == 0) {
        return;
    }
    // Two points' forces are one force at their centre of pressure.
    double load = contact->loads[0] + contact->loads[1];
    Vec2 point = contact->point_count == 2 && load > 0
                     ? vec2_lerp(contact->points[0], contact->points[1], contact->loads[1] / load)
                     : contact->points[0];
    Vec2 arm = vec2_sub(point, gathering->center);
    forces_add(gathering->forces,
               (Force){FORCE_NORMAL, "normal", arm, vec2_scale(contact->normal_force, side)});
    forces_add(gathering->forces,
               (Force){FORCE_FRICTION, "friction", arm, vec2_scale(contact->friction_force, side)});
}

static Force joint_force(const Joint *joint, bool is_a, Vec2 center) {
    Vec2 own = is_a ? joint->from : joint->to, far = is_a ? joint->to : joint->from;
    Force force = {FORCE_JOINT, joint_tables[joint->kind].noun, vec2_sub(own, center),
                   is_a ? joint->on_a : joint->on_b};
    if (joint->kind == JOINT_ROPE || joint->kind == JOINT_ROD || joint->chain >= 0) {
        bool pushes = joint->kind == JOINT_ROD && vec2_dot(force.vector, vec2_sub(far, own)) < 0;
        force.kind = FORCE_TENSION;
        force.label = pushes ? "compression" : "tension";
    } else if (joint->kind == JOINT_SPRING) {
        force.kind = FORCE_SPRING;
    } else if (joint->kind == JOINT_THRUSTER) {
        force.kind = FORCE_OTHER;
        force.label = "thrust";
    }
    return force;
}

static void add_body_forces(const BodyWorld *world, int id, Forces *forces) {
    Body body = body_get(world, id);
    if (!body.fixed) {
        forces_add(forces,
                   (Force){FORCE_WEIGHT, "weight",
                           .vector = vec2_scale(body_world_rules(world).gravity, body.mass)});
        forces_add(forces, (Force){FORCE_WEIGHT, "gravity", .vector = body.attraction});
        add_applied(forces, body.applied, body.previous_vel);
    }
    Vec2 held;
    if (body_held(world, &held) == id) {
        forces_add(forces, (Force){FORCE_OTHER, "hand", vec2_sub(held, body.center),
                                   body_held_force(world)});
    }
    for (int k = 0, count = body_world_counts(world).joints; k < count; k++) {
        Joint joint = joint_get(world, k);
        if (joint.kind < JOINT_GRAB && joint.kind != JOINT_CHAIN &&
            (joint.a == id || joint.b == id)) {
            forces_add(forces, joint_force(&joint, joint.a == id, body.center));
        }
    }
    body_world_visit_contacts(world, add_contact, &(Gathering){id, body.center, forces});
}

// Simpson's rule along the tick's path.
static Vec2 mean_attraction(const Machine *machine, Vec2 from, Vec2 vel, const Ball *ball) {
    Vec2 middle =
        vec2_along(vec2_lerp(from, ball->pos, 0.5), vec2_sub(vel, ball->vel), TICK_SECONDS / 8);
    Vec2 sum = {0, 0};
    for (int k = 0; k < machine->attractor_count; k++) {
        const Attractor *attractor = &machine->attractors[k];
        sum = vec2_add(sum, vec2_add(attractor_acceleration(attractor, from),
                                     attractor_acceleration(attractor, ball->pos)));
        sum = vec2_along(sum, attractor_acceleration(attractor, middle), 4);
    }
    return vec2_scale(sum, 1.0 / 6);
}

static void add_ball_forces(const Machine *machine, int index, const Ledger *ledger,
                            Forces *forces) {
    Ball ball = world_ball(machine->balls, index);
    double mass = ball.fixed ? 0 : ball_mass(&ball);
    Vec2 attraction = mean_attraction(machine, world_ball_shown(machine->balls, index, 0),
                                      ledger->vel_before, &ball);
    forces_add(forces, (Force){FORCE_WEIGHT, "weight",
                               .vector = vec2_scale(world_rules(machine->balls).gravity, mass)});
    forces_add(forces, (Force){FORCE_WEIGHT, "gravity", .vector = vec2_scale(attraction, mass)});
    forces_add(forces, (Force){FORCE_OTHER, "hand",
                               .vector = vec2_scale(ledger->pulled, TICKS_PER_SECOND)});
    for (int k = 0; k < ledger->count; k++) {
        const LedgerEntry *entry = &ledger->entries[k];
        Vec2 arm = vec2_scale(entry->normal, -ball.radius);
        forces_add(forces, (Force){FORCE_NORMAL, "normal", arm,
                                   vec2_scale(entry->pressed, TICKS_PER_SECOND)});
        forces_add(forces, (Force){FORCE_FRICTION, "friction", arm,
                                   vec2_scale(entry->rubbed, TICKS_PER_SECOND)});
    }
}

bool machine_forces_on(const Machine *machine, int object, const Ledger *ledger, Vec2 vel_before,
                       Forces *forces) {
    forces->count = 0;
    int body = machine_object_body(object);
    if (body >= 0) {
        bool is_there = !body_get(machine->world, body).gone;
        if (is_there) {
            add_body_forces(machine->world, body, forces);
        }
        return is_there;
    }
    int index = world_find_ball(machine->balls, object);
    if (index < 0) {
        return false;
    }
    Ball ball = world_ball(machine->balls, index);
    body = machine_is_running(machine) ? lending_body_of(machine->lending, object) : -1;
    if (body >= 0) {
        add_body_forces(machine->world, body, forces);
    } else if (ball.asleep) {
        return false;
    } else {
        add_ball_forces(machine, index, ledger, forces);
    }
    // The air changes a free ball's velocity before the solvers have it.
    add_applied(
        forces,
        vec2_scale(vec2_sub(ledger->vel_before, vel_before), ball_mass(&ball) * TICKS_PER_SECOND),
        vel_before);
    return true;
}
