// Orbits use the fourth-order symplectic method of Yoshida (1990), "Construction of higher order
// symplectic integrators": three leapfrog steps, of which the middle one runs backward.
#include "physics/body/flight.h"

#include "physics/body/broad_phase.h"

#define OUTER_SHARE 1.3512071919596578 // 1 / (2 - cbrt(2))
#define STEP_ANGLE 0.02                // radians of the fastest orbit in a step

enum {
    MOST_STEPS = 256,
    PULLS_A_TICK = 500000 // pairs under gravitation, times steps
};

typedef struct Flier {
    int id;
    Vec2 center, vel, steady; // the last is the acceleration that does not change
    Vec2 pull, gained;        // from the other fliers: the acceleration, and the velocity so far
    double mass, radius;
} Flier;

struct Flights {
    Flier *fliers; // all that are under gravitation, flown together
    int count;
    int32_t *place; // by body
};

Flights *flights_create(Store *store, const BodyWorld *world) {
    Flights *flights = store_scratch(store, 1, sizeof *flights);
    flights->fliers = store_scratch(store, LIMIT_GRAVITATING, sizeof(Flier));
    flights->place = store_scratch(store, world->body_room, sizeof(int32_t));
    return flights;
}

// Two things attract each other as one attractor that is as wide as both, for each kilogram.
static Attractor mutual(const BodyWorld *world, const Flier *a, const Flier *b) {
    return (Attractor){b->center, world->state->rules.gravitation, a->radius + b->radius};
}

static double orbit_rate(Vec2 offset, double radius, double strength, double speed) {
    double nearest = scalar_max(vec2_length(offset) - speed * TICK_SECONDS, radius + 1e-9);
    return strength == 0 ? 0 : (sqrt(fabs(strength) / nearest) + speed / 2) / nearest;
}

Vec2 flight_pull_at(const BodyWorld *world, Vec2 point) {
    Vec2 pull = vec2(0, 0);
    for (int i = 0; i < world->state->attractors; i++) {
        pull = vec2_add(pull, attractor_acceleration(&world->attractors[i], point));
    }
    return pull;
}

double flight_pull_rate(const BodyWorld *world, Vec2 point, double speed) {
    double rate = 0;
    for (int i = 0; i < world->state->attractors; i++) {
        const Attractor *attractor = &world->attractors[i];
        rate = scalar_max(rate, orbit_rate(vec2_sub(attractor->pos, point), attractor->radius,
                                           attractor->strength, speed));
    }
    return rate;
}

static Flier flier_of(const BodyWorld *world, int id) {
    const RigidBody *body = &world->bodies[id];
    return (Flier){id,
                   body->center,
                   body->vel,
                   body_acceleration(world, body),
                   .mass = body->mass,
                   .radius = body->thickness};
}

static int steps_for(const BodyWorld *world, const Flier *fliers, int count) {
    int most = int_clamp(PULLS_A_TICK / (count * count), 1, MOST_STEPS);
    double rate = 0;
    for (const Flier *a = fliers; most > 1 && a < fliers + count; a++) {
        rate = scalar_max(rate, flight_pull_rate(world, a->center, vec2_length(a->vel)));
        for (const Flier *b = fliers; b < a; b++) {
            double strength = world->state->rules.gravitation * (a->mass + b->mass);
            rate =
                scalar_max(rate, orbit_rate(vec2_sub(a->center, b->center), a->radius + b->radius,
                                            strength, vec2_distance(a->vel, b->vel)));
        }
    }
    return scalar_to_int(rate * (TICK_SECONDS / STEP_ANGLE) + 1, 1, most);
}

static void leapfrog(const BodyWorld *world, Flier *fliers, int count, double seconds) {
    for (Flier *a = fliers; a < fliers + count; a++) {
        a->center = vec2_along(a->center, a->vel, seconds / 2);
        a->pull = vec2(0, 0);
        for (Flier *b = fliers; b < a; b++) {
            Attractor both = mutual(world, a, b);
            Vec2 each = attractor_acceleration(&both, a->center);
            a->pull = vec2_along(a->pull, each, b->mass);
            b->pull = vec2_along(b->pull, each, -a->mass);
        }
    }
    for (Flier *a = fliers; a < fliers + count; a++) {
        Vec2 outside = vec2_add(a->steady, flight_pull_at(world, a->center));
        a->gained = vec2_along(a->gained, a->pull, seconds);
        a->vel = vec2_along(a->vel, vec2_add(a->pull, outside), seconds);
        a->center = vec2_along(a->center, a->vel, seconds / 2);
    }
}

static void fly_together(const BodyWorld *world, Flier *fliers, int count) {
    int steps = steps_for(world, fliers, count);
    for (int i = 0; i < 3 * steps; i++) {
        double share = i % 3 == 1 ? 1 - 2 * OUTER_SHARE : OUTER_SHARE;
        leapfrog(world, fliers, count, share * TICK_SECONDS / steps);
    }
}

static int list_gravitating(const BodyWorld *world, Flier *fliers) {
    int movers, count = 0;
    const int32_t *ids = broad_phase_movers(world, &movers);
    for (int i = 0; world->state->rules.gravitation != 0 && i < movers; i++) {
        if (!world->bodies[ids[i]].fixed && count < LIMIT_GRAVITATING) {
            fliers[count++] = flier_of(world, ids[i]);
        }
    }
    return count;
}

// A body that turns out to touch something takes the mean pull that it would have had in flight,
// which is equal and opposite to what the others have from it.
void flights_begin(BodyWorld *world) {
    Flights *flights = world->flights;
    flights->count = list_gravitating(world, flights->fliers);
    if (flights->count > 0) {
        fly_together(world, flights->fliers, flights->count);
    } else if (world->state->attractors == 0) {
        return;
    }
    int movers, next = 0;
    const int32_t *ids = broad_phase_movers(world, &movers);
    for (int i = 0; i < movers; i++) {
        RigidBody *body = &world->bodies[ids[i]];
        if (body->fixed) {
            continue;
        }
        flights->place[ids[i]] = next < flights->count ? next++ : NONE;
        body->attraction = flight_pull_at(world, body->center);
        if (flights->place[ids[i]] != NONE) {
            body->attraction =
                vec2_along(body->attraction, flights->fliers[next - 1].gained, TICKS_PER_SECOND);
        }
        broad_phase_predict(world, ids[i]);
    }
}

void flight_fly(BodyWorld *world, int id) {
    RigidBody *body = &world->bodies[id];
    const Flights *flights = world->flights;
    Flier flier = flier_of(world, id);
    Vec2 plain = vec2_along(body->vel, flier.steady, TICK_SECONDS);
    if (flights->count == 0 && world->state->attractors == 0) {
        flier.center = vec2_along(body->center, vec2_add(body->vel, plain), TICK_SECONDS / 2);
        flier.vel = plain;
    } else if (flights->place[id] != NONE) {
        flier = flights->fliers[flights->place[id]];
    } else {
        fly_together(world, &flier, 1);
    }
    body->attraction = vec2_scale(vec2_sub(flier.vel, plain), TICKS_PER_SECOND);
    double spin =
        body->spin + body->torque * body->inverse_inertia * DEGREES_PER_RADIAN * TICK_SECONDS;
    body->angle += (body->spin + spin) * (TICK_SECONDS / 2);
    body->turn = body->guest ? body->turn : trig_rotation(body->angle);
    body->spin = spin;
    body->center = flier.center;
    body->vel = flier.vel;
}

double flights_energy(const BodyWorld *world) {
    double energy = 0;
    Flier *fliers = world->flights->fliers;
    int count = list_gravitating(world, fliers);
    for (const Flier *a = fliers; a < fliers + count; a++) {
        for (const Flier *b = fliers; b < a; b++) {
            Attractor both = mutual(world, a, b);
            energy += a->mass * b->mass * attractor_potential(&both, a->center);
        }
    }
    const int32_t *ids = broad_phase_movers(world, &count);
    for (int i = 0; i < count; i++) {
        const RigidBody *body = &world->bodies[ids[i]];
        for (int k = 0; !body->fixed && k < world->state->attractors; k++) {
            energy += body->mass * attractor_potential(&world->attractors[k], body->center);
        }
    }
    return energy;
}
