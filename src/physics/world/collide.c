// What happens when a ball hits something, or runs off the end of its support.
#include "physics/world/events.h"
#include "physics/world/ledger_entries.h"
#include "physics/world/rigid.h"
#include "physics/world/seams.h"
#include "physics/world/sleep.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"

// Hits in a row with no distance between them, after which a ball stops bouncing.
enum {
    LOSSY_RATTLES = 8,
    SEAM_RATTLES = 4,
    ELASTIC_RATTLES = 8192,
    BRACED_RATTLES = 32,  // and after which a light ball is braced
    BOUNCING_PINCHES = 3, // blows from a moving solid, with no room between, that may bounce
    LAST_PINCH = 16,      // and after which the ball stops dead
    JAM_LOSSES = 3        // hits on balls in one tick that make a crowd
};

#define NO_DISTANCE 1e-7    // in radii
#define IN_CONTACT 1e-6     // in radii
#define LEAST_PRESSING 0.01 // m/s^2
#define PARALLEL (1 - 1e-9)

static double rim_speed(const BallBody *body) {
    return body->spin * RADIANS_PER_DEGREE * body->radius;
}

static void push(BallBody *body, Vec2 normal, double along_normal, double along_tangent) {
    body->vel = vec2_along(body->vel, normal, along_normal);
    if (along_tangent != 0) {
        body->vel = vec2_along(body->vel, vec2_left(normal), along_tangent);
        body->spin -= 2 * along_tangent / body->radius * DEGREES_PER_RADIAN;
        body->spin = scalar_clamp(body->spin, -LIMIT_SPIN, LIMIT_SPIN);
    }
}

// The change of speed along the tangent that stops a slip, as far as friction allows.
static double rub(double slip, double grip) {
    return scalar_clamp(-slip / 3, -grip, grip);
}

static bool rattles(World *world, int ball, double now, double bounce) {
    const BallBody *body = &world->bodies[ball];
    SweptBall *swept = swept_ball(world, ball);
    double travel = (now - swept->last_hit) * vec2_taxicab(body->vel);
    swept->rattles = travel <= NO_DISTANCE * body->radius ? swept->rattles + 1 : 0;
    swept->grounded &= swept->rattles > 0;
    swept->last_hit = now;
    bool stuck = swept->rattles > (bounce >= ELASTIC ? ELASTIC_RATTLES : LOSSY_RATTLES);
    body_mark(&world->bodies[ball], stuck ? BODY_JAMMED : 0);
    return stuck;
}

// Bouncing between a solid and one that closes in on it would gain speed without end. Call it
// before `rattles`.
static bool is_pinched(World *world, int ball, int id, double now) {
    const BallBody *body = &world->bodies[ball];
    SweptBall *swept = swept_ball(world, ball);
    double travel = (now - swept->last_hit) * vec2_taxicab(body->vel);
    if (world->solids->all[id].moves && swept->last_solid != id + 1 && travel < body->radius) {
        swept->pinches++;
        swept->spent = swept->pinches > (swept->last_solid > 0 ? LAST_PINCH : 4 * LAST_PINCH);
    }
    swept->last_solid = id + 1;
    body_mark(&world->bodies[ball], swept->pinches > BOUNCING_PINCHES ? BODY_JAMMED : 0);
    return swept->pinches > BOUNCING_PINCHES;
}

static bool sticks(const World *world, double closing, double bounce, double pressing, Vec2 vel) {
    return bounce * closing <= resting_speed(world, pressing) + 1e-9 * vec2_taxicab(vel);
}

static void hold(World *world, int ball) {
    const BallBody *body = &world->bodies[ball];
    world->paths[ball].skin = path_skin(body->radius, body->vel);
}

static void fly(World *world, int ball) {
    world->paths[ball].acc =
        world_free_acceleration(world, ball, world->seconds - world->paths[ball].time);
    world->paths[ball].spin_acc = 0;
}

static Nearest nearest_support(const World *world, int ball) {
    return solid_nearest(&world->solids->all[world->paths[ball].support], world->bodies[ball].pos);
}

// A ball that has been knocked off its support feels gravity again.
static void check_support(World *world, int ball) {
    Path *path = &world->paths[ball];
    if (path->support != NO_SUPPORT) {
        Vec2 normal = nearest_support(world, ball).normal, vel = world->bodies[ball].vel;
        double pressing = -vec2_dot(world_free_acceleration(world, ball, 0), normal);
        if (!sticks(world, vec2_dot(vel, normal), 1, pressing, vel)) {
            path->support = NO_SUPPORT;
            fly(world, ball);
        }
    }
}

// So does one that slept, or that several things bore. A lossy pile is spared the hits that would
// follow.
static void knock_loose(World *world, int ball, double bounce) {
    const Path *path = &world->paths[ball];
    if (path->borne && path->support == NO_SUPPORT && !path->halted &&
        (bounce >= ELASTIC || !body_is(&world->bodies[ball], BODY_PACKED))) {
        fly(world, ball);
    }
}

// Whether the ball is rolling from its support onto the next piece of the same road.
static bool is_seam(const World *world, int ball, int id, Vec2 normal) {
    const Path *path = &world->paths[ball];
    if (path->support == NO_SUPPORT || path->support == id || world->solids->all[id].moves ||
        world->solids->all[id].radius > 0) {
        return false;
    }
    Vec2 vel = world->bodies[ball].vel;
    return vec2_dot(nearest_support(world, ball).normal, normal) > GENTLE_SEAM &&
           fabs(vec2_cross(normal, vel)) > fabs(vec2_dot(normal, vel));
}

// A ball that slides along one solid into another, and along that back into the first, is in a
// corner. It would take endless hits to stop it there.
static void stop_in_corner(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    Nearest nearest = nearest_support(world, ball);
    double gap = nearest.distance - world->solids->all[path->support].radius - body->radius;
    Vec2 travel = vec2_sub(body->vel, path->lag);
    double leaving = vec2_dot(travel, nearest.normal);
    double noise = 1e-6 * vec2_taxicab(travel);
    if (gap > path->skin || leaving > noise + resting_speed(world, 0)) {
        return;
    }
    if (leaving < -noise) {
        body->vel = vec2_dot(body->vel, nearest.normal) < 0 ? vec2(0, 0) : body->vel;
        path->lag = body->vel;
    }
    if (vec2_dot(path->acc, nearest.normal) < -1e-6 * vec2_taxicab(path->acc)) {
        path->acc = vec2(0, 0);
    }
}

// Sets the ball sliding or rolling along the solid for the rest of the tick.
static void settle(World *world, int ball, int id, Vec2 normal, double slip, double friction) {
    Path *path = &world->paths[ball];
    const BallBody *body = &world->bodies[ball];
    const Solid *solid = &world->solids->all[id];
    bool changes_support = path->support != NO_SUPPORT && path->support != id && !solid->moves;
    if (changes_support) {
        fly(world, ball);
    }
    hold(world, ball);
    double pressing = -vec2_dot(path->acc, normal);
    if (pressing > 0) {
        double rim_per_spin = RADIANS_PER_DEGREE * body->radius;
        double slipping = vec2_cross(normal, path->acc) - path->spin_acc * rim_per_spin;
        double left = scalar_max(world->seconds - path->time, 1e-9);
        double rubbing = rub(slipping + slip / left, friction * pressing);
        path->acc = vec2_along(vec2_along(path->acc, normal, pressing), vec2_left(normal), rubbing);
        path->spin_acc -= 2 * rubbing / rim_per_spin;
    }
    if (changes_support) {
        stop_in_corner(world, ball);
    }
    if (!solid->moves) {
        double along = solid_local(solid, body->pos).x;
        path->support = id;
        path->adrift = fabs(along) >= solid->half - END_OVERLAP * body->radius &&
                       along * vec2_unrotate(body->vel, solid->axis).x >= 0;
    }
}

double collide_solid(World *world, int ball, int id, double now) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    const BallTraits *traits = &world->traits[ball];
    bool was_planned = path->planned;
    rigid_release(world, ball, now);
    path_advance(world, ball, now);
    Solid solid = solid_at(&world->solids->all[id], now);
    Nearest nearest = solid_nearest(&solid, body->pos);
    if (nearest.distance > (solid.radius + body->radius) * (1 + IN_CONTACT) ||
        (was_planned && !seam_is_met(world, ball, &solid, now, &nearest))) {
        return 1;
    }
    Vec2 normal = nearest.normal, before = body->vel;
    Vec2 surface = solid_surface_velocity(&solid, body->pos, nearest);
    Vec2 vel = vec2_sub(before, surface);
    double closing = scalar_max(-vec2_dot(vel, normal), 0), across = vec2_cross(normal, vel);
    double bounce = world_mixed_bounce(world, traits->bounce, solid.bounce);
    double friction = world_mixed_friction(world, traits->friction, solid.friction);
    if (path->rigid && seam_is_smooth(world, ball, id, normal)) {
        seam_turn(body, normal, friction);
        ledgers_kick(world, ball, id, normal, before);
        swept_ball(world, ball)->stuck = rattles(world, ball, now, 0);
        rigid_enqueue(world, ball);
        return 1;
    }
    if (world->corrections.curved_contacts && swept_ball(world, ball)->rattles < SEAM_RATTLES &&
        seam_turn_support(world, ball, id, normal)) {
        ledgers_kick(world, ball, id, normal, before);
        rattles(world, ball, now, 0);
        return 1;
    }
    Vec2 acc =
        path->rigid ? vec2_sub(path->acc, solid_point_acceleration(&solid, body->pos)) : path->acc;
    bool seam = is_seam(world, ball, id, normal);
    bool pinched = is_pinched(world, ball, id, now);
    bool trapped = rattles(world, ball, now, bounce) || pinched;
    bool stays = trapped || seam || ball == world->state->pulled || path->ghost ||
                 sticks(world, closing, bounce, -vec2_dot(acc, normal), vel);
    swept_ball(world, ball)->grounded |= !solid.moves;
    if (seam) {
        // It keeps the speed that a bounce would have left it, but all of it along the road.
        double kept = sqrt(across * across + bounce * bounce * closing * closing);
        kept = across < 0 ? -kept : kept;
        body->vel = vec2_along(body->vel, vec2_left(normal), kept - across);
        across = kept;
    }
    bounce = stays ? 0 : bounce;
    double kick = (1 + bounce) * closing, slip = across - rim_speed(body);
    double rubbed = rub(slip, friction * kick);
    push(body, normal, kick, rubbed);
    double least = world->hears_touches ? events_touch(world, ball, id, true, normal, kick) : 0;
    if (least > bounce * closing && !trapped) {
        body->vel = vec2_along(body->vel, normal, least - bounce * closing);
        stays = false;
    }
    if (solid.moves || bounce > 1) {
        body->vel = vec2_limit(body->vel, LIMIT_SPEED);
    }
    ledgers_kick(world, ball, id, normal, before);
    if (stays && path->rigid) {
        swept_ball(world, ball)->stuck = trapped || path->ghost;
        rigid_enqueue(world, ball);
    } else if (stays) {
        // A solid that turns keeps catching up. The path alone rebounds, or the ball would sink in.
        double depth = solid.radius + body->radius - nearest.distance;
        double parting =
            solid.moves ? closing + vec2_dot(path->lag, normal) + depth * world->per_second : 0;
        double sinking = vec2_dot(vec2_sub(vec2_add(path->lag, surface), body->vel), normal);
        path->lag = vec2_along(path->lag, normal, -scalar_max(sinking + scalar_max(parting, 0), 0));
        settle(world, ball, id, normal, slip + 3 * rubbed, friction);
    } else {
        path->lag = vec2(0, 0);
        check_support(world, ball);
    }
    events_hit(world, &(Hit){ball, id, true, normal, closing, bounce, kick, before});
    return bounce;
}

// A light ball that is trapped between a heavy one and the ground passes the blow on to the ground,
// but a little with each hit. Lending it the heavy one's mass gets there in a few.
static double braced_mass(World *world, int ball, int other, double bounce, bool is_blow) {
    const SweptBall *swept = swept_ball(world, ball);
    double mass = world_mass(world, ball), other_mass = world_mass(world, other);
    // Where the light ball is the one that strikes, the loan would give the heavy one energy.
    bool braced = bounce == 0 && swept->grounded && swept->rattles > BRACED_RATTLES &&
                  (is_blow || !world->corrections.rigid_islands);
    return braced && other_mass > LOPSIDED * mass ? other_mass : mass;
}

// A pinch can run through a row of balls.
static bool share_pinch(World *world, int ball, int other) {
    SweptBall *a = swept_ball(world, ball), *b = swept_ball(world, other);
    a->last_solid = b->last_solid = 0;
    a->pinches = b->pinches = int_max(a->pinches, b->pinches);
    return a->pinches > BOUNCING_PINCHES;
}

static void note_loss(World *world, int ball, int other) {
    SweptBall *swept = swept_ball(world, ball);
    swept->grounded |= swept_ball(world, other)->grounded;
    body_mark(&world->bodies[ball], ++swept->losses >= JAM_LOSSES ? BODY_JAMMED : 0);
}

// Whatever their velocities, their paths must not go on closing.
static void part_paths(World *world, int ball, int other, Vec2 normal, double share, bool stays) {
    Path *a = &world->paths[ball], *b = &world->paths[other];
    if (b->halted) {
        b->lag = world->bodies[other].vel;
        share = 1;
    }
    Parabola motion = parabola_between(path_start(world, ball), path_start(world, other));
    double sinking = -vec2_dot(motion.vel, normal), pressing = -vec2_dot(motion.acc, normal);
    if (sinking > 0) {
        a->lag = vec2_along(a->lag, normal, -share * sinking);
        b->lag = vec2_along(b->lag, normal, (1 - share) * sinking);
    }
    if ((stays || sinking > 0) && pressing > 0) {
        a->acc = vec2_along(a->acc, normal, share * pressing);
        b->acc = vec2_along(b->acc, normal, (share - 1) * pressing);
    }
    if (stays || sinking > 0) {
        hold(world, ball);
        hold(world, other);
        a->rigid = b->rigid = false;
    }
}

double collide_ball(World *world, int ball, int other, double now) {
    BallBody *a = &world->bodies[ball], *b = &world->bodies[other];
    const BallTraits *traits = &world->traits[ball], *other_traits = &world->traits[other];
    if ((a->flags | b->flags) & BODY_ASLEEP) {
        sleep_wake(world, ball);
        sleep_wake(world, other);
    }
    rigid_release(world, ball, now);
    rigid_release(world, other, now);
    path_advance(world, ball, now);
    path_advance(world, other, now);
    Vec2 offset = vec2_sub(a->pos, b->pos), vel = vec2_sub(a->vel, b->vel), before = a->vel;
    double distance = vec2_length(offset);
    if (distance > (a->radius + b->radius) * (1 + IN_CONTACT)) {
        return 1;
    }
    Vec2 normal = distance > 0 ? vec2_unit(offset) : vec2(0, 1);
    double closing = scalar_max(-vec2_dot(vel, normal), 0);
    double pressing = vec2_dot(vec2_sub(world->paths[other].acc, world->paths[ball].acc), normal);
    double bounce = bounce_between(world, ball, other);
    double friction = world_mixed_friction(world, traits->friction, other_traits->friction);
    bool stuck = rattles(world, ball, now, bounce);
    stuck |= rattles(world, other, now, bounce);
    bool pinched = share_pinch(world, ball, other);
    bool stays = stuck || pinched || sticks(world, closing, bounce, pressing, vel);
    if (hits_are_lossy(world, bounce, friction)) {
        note_loss(world, ball, other);
        note_loss(world, other, ball);
    }
    bounce = stays ? 0 : bounce;
    bool islands = world->corrections.rigid_islands;
    if (islands && !stays && rigid_bounce(world, ball, other, bounce, now)) {
        double change = vec2_dot(vec2_sub(a->vel, before), normal);
        events_hit(world, &(Hit){ball, other, false, normal, closing, bounce, change, before});
        return bounce;
    }

    double mass = braced_mass(world, ball, other, bounce, 2 * vec2_dot(b->vel, normal) >= closing),
           other_mass =
               braced_mass(world, other, ball, bounce, -2 * vec2_dot(a->vel, normal) >= closing);
    double share = other_mass / (mass + other_mass), other_share = mass / (mass + other_mass);
    double kick = (1 + bounce) * closing;
    double rubbed = rub(vec2_cross(normal, vel) - rim_speed(a) - rim_speed(b), friction * kick);
    push(a, normal, share * kick, share * rubbed);
    push(b, vec2_scale(normal, -1), other_share * kick, other_share * rubbed);
    ledgers_kick(world, ball, ~other, normal, before);
    bool is_rigid = stays ? islands && rigid_join(world, ball, other, now, stuck || pinched)
                          : world->paths[ball].rigid && world->paths[other].rigid;
    if (!is_rigid) {
        if (!stays) {
            knock_loose(world, ball, bounce);
            knock_loose(world, other, bounce);
        }
        part_paths(world, ball, other, normal, share, stays);
        if (stuck || (stays && pressing > LEAST_PRESSING)) {
            body_mark(a, BODY_JAMMED);
            body_mark(b, BODY_JAMMED);
        }
        check_support(world, ball);
        check_support(world, other);
    }
    if (world->hears_touches) {
        events_touch(world, ball, other, false, normal, share * kick);
    }
    events_hit(world, &(Hit){ball, other, false, normal, closing, bounce, share * kick, before});
    return bounce;
}

void pass_end(World *world, int ball, double now) {
    const BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    path_advance(world, ball, now);
    const Solid *ending = &world->solids->all[path->support];
    Nearest support = nearest_support(world, ball);
    double onward = solid_local(ending, body->pos).x < 0 ? -END_OVERLAP : END_OVERLAP;
    Vec2 ahead =
        vec2_along(body->pos, vec2(ending->axis.cos, ending->axis.sin), onward / 2 * body->radius);
    int count = solids_find(world, box_around(body->pos, 2 * body->radius)), next = INT32_MAX;
    for (int k = 0; k < count; k++) {
        int id = world->solids->found[k];
        const Solid *solid = &world->solids->all[id];
        Nearest nearest = solid_nearest(solid, ahead);
        if (!solid->moves && nearest.on_face && !nearest.behind &&
            vec2_dot(nearest.normal, support.normal) > PARALLEL &&
            fabs(nearest.distance - support.distance) <= path->skin) {
            next = int_min(next, id);
        }
    }
    if (next != INT32_MAX && next != path->support) {
        path->support = next;
    } else {
        path->adrift = true;
        fly(world, ball);
    }
}
