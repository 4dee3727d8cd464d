// A moving object as traces, plots and picking see it, whatever its kind.
#pragma once

#include "base/trig.h"

typedef struct Body {
    // Kept for life. From 0 up, its place in the scene's list at the start, with later arrivals
    // counting on; below 0, a thing with a name of its own, like the ship.
    int id;
    const char *name; // "ball", "ship": a string constant
    Vec2 pos, vel;
    double spin;
    double radius;
    double mass, inertia; // kg and kg m^2
    Vec2 gravity;         // what pulls on it; its potential energy is zero at the origin
} Body;

typedef struct BodyVisitor {
    void (*visit)(const Body *body, void *context);
    void *context;
} BodyVisitor;

static inline double body_kinetic_energy(const Body *body) {
    return body->mass * vec2_dot(body->vel, body->vel) / 2;
}

static inline double body_rotational_energy(const Body *body) {
    double turn_rate = body->spin * RADIANS_PER_DEGREE;
    return body->inertia * turn_rate * turn_rate / 2;
}

static inline double body_potential_energy(const Body *body) {
    return 0 - body->mass * vec2_dot(body->gravity, body->pos);
}
