#include "physics/world/steps.h"

#include "physics/world/rigid.h"
#include "physics/world/solids.h"

enum {
    MOST_STEPS = 64,
    MOST_BALL_STEPS = 1 << 15
};

#define MOST_SWERVE 0.015   // from a straight line in a step, in radii of the ball that it bears
#define MOST_STEP_TURN 0.25 // radians

int steps_needed(World *world) {
    const WorldState *state = world->state;
    if (world->solids->moving.count == 0 || state->ball_pairs == 0) {
        return 1;
    }
    bool any_ball = state->awake <= SMALL_WORLD;
    double worst = 0, whirl = 0;
    for (const Pair *pair = world->solid_pairs; pair < world->solid_pairs + state->solid_pairs;
         pair++) {
        const Solid *solid = &world->solids->all[pair->other];
        const BallBody *body = &world->bodies[pair->ball];
        bool can_be_followed = fabs(solid->spin) * TICK_SECONDS <= MOST_STEPS * MOST_STEP_TURN;
        if (solid_turns(solid) && can_be_followed && (any_ball || body_is_in_pile(body))) {
            double acc = vec2_length(solid_point_acceleration(solid, body->pos));
            worst = scalar_max(worst, acc / body->radius);
            whirl = scalar_max(whirl, acc);
        }
    }
    int steps = 1;
    double swerve = worst * (TICK_SECONDS * TICK_SECONDS / 2);
    while (swerve > MOST_SWERVE * steps * steps && steps < MOST_STEPS &&
           2 * steps * state->awake <= MOST_BALL_STEPS) {
        steps *= 2;
    }
    world->whirl = steps > 1 ? whirl : 0;
    return steps;
}

static void scale_impulses(World *world, float share) {
    const WorldState *state = world->state;
    for (int k = 0; k < state->ball_pairs + state->solid_pairs; k++) {
        Pair *pair = k < state->ball_pairs ? &world->ball_pairs[k]
                                           : &world->solid_pairs[k - state->ball_pairs];
        pair->normal *= share;
        pair->tangent *= share;
    }
    for (int i = 0; i < state->balls; i++) {
        world->traits[i].load *= share;
        world->traits[i].rolling_impulse *= share;
    }
}

// The segment that is this one of the moving solids, or -1 for a ball.
static int moving_segment(const World *world, int index) {
    int id = world->solids->moving.capsules[index].id;
    return id < solid_id_of_ball(world, 0) ? id - WALLS : -1;
}

void steps_begin(World *world, int steps) {
    world->seconds = TICK_SECONDS / steps;
    world->per_second = TICKS_PER_SECOND * steps;
    scale_impulses(world, 1 / (float)steps);
    for (int k = 0; k < world->solids->moving.count; k++) {
        int index = moving_segment(world, k);
        if (index >= 0) {
            Vec2 travel =
                solid_move(&world->solids->all[solid_id_of_segment(index)], world->seconds).travel;
            world->tick_velocities[index] = world->segments[index].vel;
            world->segments[index].vel = vec2_scale(travel, world->per_second);
        }
    }
}

void steps_advance(World *world) {
    for (int k = 0; k < world->solids->moving.count; k++) {
        int index = moving_segment(world, k);
        if (index < 0) {
            continue;
        }
        SegmentBody *body = &world->segments[index];
        body->turned = trig_wrap(body->turned + body->spin * world->seconds);
        body->middle = vec2_along(body->middle, body->vel, world->seconds);
        Vec2 arm = vec2_rotate(body->arm, trig_rotation(body->turned));
        body->from = vec2_sub(body->middle, arm);
        body->to = vec2_add(body->middle, arm);
        if (world->seconds < TICK_SECONDS &&
            world->solids->all[solid_id_of_segment(index)].circles) {
            body->vel = vec2_rotate(body->vel, trig_rotation(body->spin * world->seconds));
        }
    }
    world->elapsed += world->seconds;
}

void steps_end(World *world, int steps) {
    world->seconds = TICK_SECONDS;
    world->per_second = TICKS_PER_SECOND;
    world->whirl = 0;
    scale_impulses(world, (float)steps);
    for (int k = 0; k < world->solids->moving.count; k++) {
        int index = moving_segment(world, k);
        if (index >= 0) {
            world->segments[index].vel = world->tick_velocities[index];
        }
    }
}
