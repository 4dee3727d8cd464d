// The parabola that each ball follows from its last hit to the end of the tick. While a tick runs,
// a ball's BallBody holds it as it was at its path's `time`.
#pragma once

#include "physics/world/attractors.h"
#include "physics/world/events.h"

enum {
    NO_SUPPORT = -1
};

struct Path {
    Vec2 acc;
    Vec2 lag; // velocity that does not show as movement; its opposite is being pushed clear
    double spin_acc;
    double time;
    // A ball that is held, by the contact solver or by a hit that stuck, skims along whatever holds
    // it. It may sink this far before that counts as a hit. Zero in free flight.
    float skin;
    int32_t support; // the still solid that alone bears the ball
    bool on_solid;   // the contact solver made it, with a solid under it
    bool borne;      // something bore it in the contact solver
    bool adrift;     // it has run off the end of its support
    bool halted;     // it has had its share of hits, and goes no further in this tick
    bool rigid;      // its contacts are for rigid islands (rigid.h), not for the rules of piles
    bool planned;    // the parabola is an island's plan
    bool ghost; // it has had its share of hits beside a moving solid, and now meets only solids
};

static inline void path_prefetch(const World *world, int ball) {
    __builtin_prefetch(&world->bodies[ball]);
    __builtin_prefetch(&world->paths[ball]);
}

static inline Parabola path_start(const World *world, int ball) {
    const BallBody *body = &world->bodies[ball];
    const Path *path = &world->paths[ball];
    return (Parabola){body->pos, vec2_sub(body->vel, path->lag), path->acc};
}

static inline Parabola path_at(const World *world, int ball, double time) {
    return parabola_after(path_start(world, ball), time - world->paths[ball].time);
}

static inline void path_advance(World *world, int ball, double time) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    double span = time - path->time;
    Vec2 pos = path_at(world, ball, time).pos;
    if (world->hears_travel && span > 0) {
        events_travel(world, &(Leg){ball, body->pos, pos, world->elapsed + path->time,
                                    world->elapsed + time});
    }
    body->pos = pos;
    body->vel = vec2_along(body->vel, path->acc, span);
    body->angle += (body->spin + path->spin_acc * span / 2) * span;
    body->spin += path->spin_acc * span;
    path->time = time;
}

// Enough to cover the solver's single precision, and far too little to see.
static inline float path_skin(double radius, Vec2 vel) {
    double travel = vec2_taxicab(vel) * TICK_SECONDS;
    return (float)scalar_min(scalar_min(1e-4 * radius, 1e-5) + 1e-6 * travel, radius / 4);
}
