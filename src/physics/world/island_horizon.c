// How long one parabola can stand for an island's motion: until a normal has turned too far, a ball
// passes the end of a segment, or its sliding turns into rolling.
#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/sweep.h"

#define SHORTEST_SLIDE 1e-5 // seconds

// In radians a second, for balls that move at these velocities.
static double turn_rate(const World *world, const Island *island, const IslandContact *contact,
                        const Velocity *velocities) {
    const BallBody *body = &world->bodies[island->balls[contact->a]];
    Vec2 vel = velocities[contact->a].linear;
    if (contact->b >= 0) {
        double reach = body->radius + world->bodies[island->balls[contact->b]].radius;
        return fabs(vec2_cross(contact->normal, vec2_sub(vel, velocities[contact->b].linear))) /
               reach;
    }
    const Solid *solid = &world->solids->all[contact->solid];
    double rate = solid_turns(solid) ? fabs(solid->spin) : 0;
    if (!contact->on_face) {
        Solid moved = solid_at(solid, island->now);
        vel = vec2_sub(vel, solid_point_velocity(&moved, body->pos));
        rate += fabs(vec2_cross(contact->normal, vel)) / (body->radius + solid->radius);
    }
    return rate;
}

static double fastest_turn(const World *world, const Island *island, const Velocity *velocities) {
    double rate = 0;
    for (int k = 0; k < island->contact_count; k++) {
        rate = scalar_max(rate, turn_rate(world, island, &island->contacts[k], velocities));
    }
    return rate;
}

double island_first_horizon(const World *world, const Island *island) {
    Velocity velocities[DIRECT_BALLS];
    double rate = 0;
    for (int i = 0; i < island->count; i++) {
        const BallBody *body = &world->bodies[island->balls[i]];
        velocities[i] = ball_velocity(body);
        rate = scalar_max(rate, attractors_turn_rate(world, body->pos, body->vel));
    }
    rate = scalar_max(rate, fastest_turn(world, island, velocities));
    double rest = world->seconds - island->now;
    // In equal parts, so that the tick does not end on a sliver.
    return rest / (floor(rest * rate / MOST_TURN) + 1);
}

// When the ball is just past an end of the segment, in whichever direction it crosses it.
static double time_to_end(const World *world, const Island *island, const IslandContact *contact,
                          double seconds) {
    const BallBody *body = &world->bodies[island->balls[contact->a]];
    Solid solid = solid_at(&world->solids->all[contact->solid], island->now);
    if (solid.wall || solid.half == 0) {
        return INFINITY;
    }
    Vec2 axis = vec2(solid.axis.cos, solid.axis.sin),
         mean = island->solver.velocities[contact->a].linear;
    double along = solid_local(&solid, body->pos).x, margin = END_OVERLAP * body->radius;
    double rate = vec2_dot(axis, solid_relative_velocity(&solid, body->pos, body->vel, 0));
    double acc =
        2 * (vec2_dot(axis, solid_relative_velocity(&solid, body->pos, mean, seconds)) - rate) /
        seconds;
    if (fabs(along) > solid.half) {
        double side = along < 0 ? -1 : 1;
        return first_root(fabs(along) - solid.half + margin, side * rate, side * acc);
    }
    return scalar_min(first_root(solid.half + margin - along, -rate, -acc),
                      first_root(solid.half + margin + along, rate, acc));
}

// For one ball on one still face.
static double time_to_roll(const World *world, const Island *island, double seconds) {
    const IslandContact *contact = &island->contacts[0];
    Velocity start = ball_velocity(&world->bodies[island->balls[0]]);
    double slip = vec2_cross(contact->normal, start.linear) - start.rim;
    double along =
        vec2_cross(contact->normal, world_free_acceleration(world, island->balls[0], seconds));
    double slowing = 3 * contact->friction * contact->load / island->solver.masses[0] -
                     (slip < 0 ? -along : along);
    return fabs(slip) > slowing * SHORTEST_SLIDE && slowing > 0 ? fabs(slip) / slowing : INFINITY;
}

double island_horizon(const World *world, const Island *island, double seconds) {
    double rate = fastest_turn(world, island, island->solver.velocities);
    double horizon =
        rate * seconds > 1.5 * MOST_TURN ? seconds * sqrt(MOST_TURN / (rate * seconds)) : INFINITY;
    for (int k = 0; k < island->contact_count; k++) {
        if (island->contacts[k].b < 0) {
            horizon =
                scalar_min(horizon, time_to_end(world, island, &island->contacts[k], seconds));
        }
    }
    if (island->count == 1 && island->solver.row_count == 2 && island->contacts[0].on_face &&
        !island->driven) {
        horizon = scalar_min(horizon, time_to_roll(world, island, seconds));
    }
    return horizon;
}
