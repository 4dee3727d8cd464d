// Rigid islands: how the sweep moves whatever rests or rolls outside a pile, and whatever an
// attractor pulls. Each ball of an island gets a plan, a parabola that holds for a short step, and
// the island is planned again when the step ends or something hits it.
//
// Only a ball whose path is `rigid` takes part. The rest follow the contact solver.
#pragma once

#include "physics/world/island.h"

enum {
    SMALL_WORLD = 64, // balls awake
    PLAN_TOUCHES = 8
};

typedef struct Touching {
    int32_t other; // a solid's id, or ~ball
    float load;    // newtons
} Touching;

// It means nothing unless the ball's path is `planned`.
typedef struct Plan {
    double until;
    Vec2 last_vel; // in flight among attractors: the true velocity at `until`
    int32_t next;  // the balls of an island form a ring
    int32_t touch_count;
    bool driven, flies;
    Touching touches[PLAN_TOUCHES]; // what the plan itself keeps the ball clear of
} Plan;

struct Islands {
    Island island;
    Plan *plans;
    int32_t *waiting; // the balls that need a plan, or have just been given one
    int waiting_count;
    bool any_joined; // in this tick some island has had several balls

    bool small_world;
    struct IslandTally *tallies;
};

Islands *rigid_create(Store *store, int capacity);

// island_choice.c. Takes the islands that should be rigid out of a list of lasting pairs of balls,
// and gives its new length.
int rigid_choose(World *world, int32_t *pairs, int count);

// Whether the world is small enough for balls of any mass to form rigid islands.
bool rigid_is_affordable(const World *world);

// Puts the ball among those `waiting`.
void rigid_enqueue(World *world, int ball);

// Brings a ball that has a plan, or will need one, to `now` with the rest of its island. They are
// then `waiting`.
void rigid_release(World *world, int ball, double now);

// For a waiting ball. Gives the work that it took.
int rigid_plan(World *world, int ball, double now);

// For two balls that have met and stay together. False when they cannot form an island.
bool rigid_join(World *world, int ball, int other, double now, bool stuck);

// A heavy ball bounces off a light one that cannot get away as it would off what holds it there.
// Hit by hit that takes pi times the root of their ratio of masses. False when it does not apply.
bool rigid_bounce(World *world, int ball, int other, double bounce, double now);

// Ends the tick for a ball with a plan, and its island.
void rigid_finish(World *world, int ball);

// Records in the pairs what the last plans bore. Call it before rigid_finish.
void rigid_keep_loads(World *world, const int32_t *balls, int count);

static inline double plan_end(const World *world, int ball) {
    return world->paths[ball].planned ? world->islands->plans[ball].until : world->seconds;
}

static inline const Touching *plan_touching(const World *world, int ball, int other) {
    const Plan *plan = &world->islands->plans[ball];
    for (int k = 0; world->paths[ball].planned && k < plan->touch_count; k++) {
        if (plan->touches[k].other == other) {
            return &plan->touches[k];
        }
    }
    return NULL;
}

// island_horizon.c. How long a step of the island may be: before it is solved, and once it has been
// solved for `seconds`.
double island_first_horizon(const World *world, const Island *island);
double island_horizon(const World *world, const Island *island, double seconds);
