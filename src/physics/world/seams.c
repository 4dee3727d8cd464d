#include "physics/world/seams.h"

#include "physics/world/rigid.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"

// The sine of the sharpest smooth bend: 3 degrees, with room for coordinates that were rounded.
#define SMOOTH_BEND 0.06
#define GENTLE_SLANT 0.75 // the tangent of GENTLE_SEAM's bend
#define JOINED 0.01       // of a segment's length: ends this near are joined

// The sine of the greater smooth bend at the segment's two ends, or 0.
static double measure_bend(const World *world, int id) {
    const Solids *solids = world->solids;
    const Solid *solid = &solids->all[id];
    Vec2 axis = vec2(solid->axis.cos, solid->axis.sin);
    double bend = 0, reach = 2 * JOINED * solid->half;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 end = vec2_along(solid->middle, axis, side * solid->half);
        for (int k = 0, count = capsule_tree_find(&solids->still, end, reach, solids->found);
             k < count; k++) {
            const Solid *next = &solids->all[solids->found[k]];
            double sine = fabs(vec2_cross(axis, vec2(next->axis.cos, next->axis.sin)));
            bool goes_on = side * vec2_dot(vec2_sub(next->middle, end), axis) > 0;
            if (goes_on && next->half > 0 && sine <= SMOOTH_BEND &&
                solid_is_near(next, end, reach)) {
                bend = scalar_max(bend, sine);
            }
        }
    }
    return bend;
}

bool seam_is_smooth(const World *world, int ball, int id, Vec2 normal) {
    const Solid *solid = &world->solids->all[id];
    const BallBody *body = &world->bodies[ball];
    int support = world->paths[ball].support;
    double closing = -vec2_dot(normal, body->vel), speed = vec2_length(body->vel);
    if (solid->moves || solid->radius > 0 || closing >= 2 * SMOOTH_BEND * speed) {
        return false;
    }
    if (support != NO_SUPPORT && support != id && closing <= SMOOTH_BEND * speed) {
        Vec2 last = solid_nearest(&world->solids->all[support], body->pos).normal;
        if (vec2_dot(last, normal) > 0 && fabs(vec2_cross(last, normal)) <= SMOOTH_BEND) {
            return true;
        }
    }
    // Over a crest a ball skips from corner to corner, and lands at up to twice their bend.
    return !solid->wall && closing <= 2 * measure_bend(world, id) * speed;
}

bool seam_is_met(const World *world, int ball, const Solid *solid, double now, Nearest *nearest) {
    const Plan *plan = &world->islands->plans[ball];
    Vec2 pos = world->bodies[ball].pos;
    for (int k = 0; !nearest->on_face && solid->radius == 0 && k < plan->touch_count; k++) {
        if (plan->touches[k].other >= 0) {
            Solid under = solid_at(&world->solids->all[plan->touches[k].other], now);
            Nearest face = solid_nearest(&under, pos);
            if (nearest_is_flush(*nearest, face)) {
                return solid_rises_from(solid, pos, face, nearest);
            }
        }
    }
    return true;
}

bool seam_turn_support(World *world, int ball, int id, Vec2 normal) {
    BallBody *body = &world->bodies[ball];
    Path *path = &world->paths[ball];
    if (!body_is(body, BODY_PACKED) || !path->on_solid || world->solids->all[id].moves ||
        world->solids->all[id].radius > 0) {
        return false;
    }
    Vec2 *support = &world->solver->supports[ball];
    double size = vec2_length(*support), left = world->seconds - path->time;
    Vec2 travel = vec2_sub(body->vel, path->lag);
    if (!(vec2_dot(*support, normal) > GENTLE_SEAM * size) ||
        -vec2_dot(travel, normal) > GENTLE_SLANT * fabs(vec2_cross(normal, travel))) {
        return false;
    }
    // The solver may have had both pieces already, so the turn only ever slows the ball.
    double across = vec2_cross(normal, body->vel);
    double braking = scalar_clamp(vec2_cross(normal, *support) * left, scalar_min(across, 0),
                                  scalar_max(across, 0));
    body->vel = vec2_along(body->vel, vec2_left(normal), -braking);
    body->vel = vec2_along(body->vel, normal, positive_part(-vec2_dot(body->vel, normal)));
    path->lag =
        vec2_sub(body->vel, vec2_along(travel, normal, positive_part(-vec2_dot(travel, normal))));
    path->acc = vec2_along(path->acc, normal, positive_part(-vec2_dot(path->acc, normal)));
    *support = vec2_scale(normal, size);
    return true;
}

void seam_turn(BallBody *body, Vec2 normal, double friction) {
    double rim_per_spin = RADIANS_PER_DEGREE * body->radius;
    double closing = -vec2_dot(normal, body->vel), speed = vec2_length(body->vel);
    double across = vec2_cross(normal, body->vel) < 0 ? -speed : speed,
           rim = body->spin * rim_per_spin;
    double slip = across - rim, grip = friction * closing;
    if (fabs(slip) <= scalar_min(3 * grip, speed / 4)) {
        // This little slip comes of skipping, and on the true curve the ball would have kept
        // rolling.
        rim = across = across / speed * sqrt((2 * speed * speed + rim * rim) / 3);
    } else {
        double rubbed = scalar_clamp(-slip / 3, -grip, grip);
        across += rubbed;
        rim -= 2 * rubbed;
    }
    body->vel = vec2_scale(vec2_left(normal), across);
    body->spin = friction > 0 ? rim / rim_per_spin : body->spin;
}
