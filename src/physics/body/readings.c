// What the world tells of itself as a whole: counts, energy, contacts and its hash.
#include "base/hash.h"
#include "physics/body/broad_phase.h"
#include "physics/body/flight.h"
#include "physics/body/gauges.h"
#include "physics/body/narrow_phase.h"

BodyCounts body_world_counts(const BodyWorld *world) {
    const BodyWorldState *state = world->state;
    BodyCounts counts = {state->bodies, state->joints, state->guests, .removed = state->removed};
    int count;
    const int32_t *movers = broad_phase_movers(world, &count);
    for (int i = 0; i < count; i++) {
        counts.awake += !world->bodies[movers[i]].fixed && !world->bodies[movers[i]].asleep;
    }
    for (int i = 0; i < state->pairs; i++) {
        counts.contacts += world->pairs[i].pushed;
    }
    return counts;
}

BodyEnergy body_world_energy(const BodyWorld *world) {
    BodyEnergy energy = {.potential = flights_energy(world)};
    int count;
    const int32_t *movers = broad_phase_movers(world, &count);
    for (int i = 0; i < count; i++) {
        const RigidBody *body = &world->bodies[movers[i]];
        double spin = body->spin * RADIANS_PER_DEGREE;
        if (!body->fixed) {
            energy.kinetic +=
                (body->mass * vec2_dot(body->vel, body->vel) + body->inertia * spin * spin) / 2;
            energy.potential -= body->mass * vec2_dot(world->state->rules.gravity, body->center);
        }
    }
    for (const BodyJoint *joint = world->joints; joint < world->joints + world->state->joints;
         joint++) {
        if (joint->kind == JOINT_SPRING && !joint->broken) {
            Gauge gauges[GAUGES];
            joint_gauges_now(world, joint, gauges);
            double stretch = gauges[0].value - joint->length;
            energy.potential += joint->stiffness * stretch * stretch / 2;
        }
    }
    return energy;
}

void body_world_visit_contacts(const BodyWorld *world, void (*visit)(const BodyContact *, void *),
                               void *context) {
    for (const PartPair *pair = world->pairs; pair < world->pairs + world->state->pairs; pair++) {
        if (!pair->pushed) {
            continue;
        }
        const RigidBody *a = &world->bodies[pair->a];
        BodyContact contact = {
            .a = pair->a,
            .b = pair->b,
            .normal = pair_normal(pair),
            .point_count = pair->count == 2 || pair->load[1] > 0 ? 2 : 1,
            .loads = {pair->load[0], pair->load[1]},
            .normal_force = vec2(pair->pressed[0], pair->pressed[1]),
            .friction_force = vec2(pair->rubbed[0], pair->rubbed[1]),
            .speed = pair->speed,
            .bounce = mixed_bounce(world, a, &world->bodies[pair->b]),
            .began = pair->began,
            .slipping = pair->slipping,
        };
        for (int k = 0; k < contact.point_count; k++) {
            Vec2 foot = vec2_along(a->center, contact.normal, pair->height_a);
            contact.points[k] = vec2_along(foot, vec2_left(contact.normal), -pair->lever_a[k]);
        }
        visit(&contact, context);
    }
}

uint64_t body_world_hash(const BodyWorld *world, uint64_t hash) {
    // Guests go by their owner's ids, since which bodies they have is only a matter of layout.
    for (int i = 0; i < world->state->bodies + world->state->guests; i++) {
        bool lent = i >= world->state->bodies;
        const RigidBody *body =
            &world->bodies[lent ? world->guests[i - world->state->bodies].body : i];
        if (body->guest == lent && !body->gone) {
            const double values[] = {lent ? body->tag : i, body->center.x, body->center.y,
                                     body->angle,          body->vel.x,    body->vel.y,
                                     body->spin,           body->asleep};
            hash = hash_bytes(hash, values, sizeof values);
        }
    }
    for (int id = 0; id < world->state->joints; id++) {
        const BodyJoint *joint = &world->joints[id];
        const double values[] = {joint->broken, joint->motored, joint->motor, joint->size};
        hash = hash_bytes(hash, values, sizeof values);
    }
    const double held[] = {body_held(world, NULL), world->state->removed};
    return hash_bytes(hash, held, sizeof held);
}
