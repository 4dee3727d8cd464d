#include "physics/world/sleep.h"

#include "physics/world/path.h"

enum {
    STILL_TICKS = TICKS_PER_SECOND / 2,
    SEARCH_EVERY = 8 // ticks between searches for islands
};

#define TOUCHING_GAP 0.04 // of the smaller radius
// Metres a second, for balls of at least FULL_SIZE in radius. A pile takes long to stop creeping.
#define STILL_ALONE 2e-3
#define STILL_IN_PILE 1e-2
#define FULL_SIZE 0.1
#define ROUNDING_SPEED 1e-6

void sleep_wake(World *world, int ball) {
    world->bodies[ball].still_ticks = 0;
    while ((world->bodies[ball].flags & (BODY_ASLEEP | BODY_LENT)) == BODY_ASLEEP) {
        body_clear(&world->bodies[ball], BODY_ASLEEP);
        world->bodies[ball].still_ticks = 0;
        world->state->awake++;
        int next = world->traits[ball].next_sleeper;
        world->traits[ball].next_sleeper = ball;
        ball = next;
    }
}

void sleep_wake_all(World *world) {
    for (int i = 0; i < world->state->balls; i++) {
        sleep_wake(world, i);
    }
}

void sleep_wake_near_solid(World *world, int id) {
    for (int k = 0; k < world->state->solid_pairs; k++) {
        if (world->solid_pairs[k].other == id) {
            sleep_wake(world, world->solid_pairs[k].ball);
        }
    }
}

static bool touches(const World *world, const Pair *pair) {
    const BallBody *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    double reach = a->radius + b->radius + TOUCHING_GAP * scalar_min(a->radius, b->radius);
    Vec2 offset = vec2_sub(a->pos, b->pos);
    return pair->normal > 0 || vec2_dot(offset, offset) <= reach * reach;
}

void sleep_wake_touched(World *world) {
    const WorldState *state = world->state;
    for (int k = 0; k < state->ball_pairs && state->awake < state->balls; k++) {
        const Pair *pair = &world->ball_pairs[k];
        bool first = body_is(&world->bodies[pair->ball], BODY_ASLEEP);
        if (first != body_is(&world->bodies[pair->other], BODY_ASLEEP) && touches(world, pair)) {
            sleep_wake(world, first ? pair->ball : pair->other);
        }
    }
}

static bool is_still(const World *world, int ball) {
    const BallBody *body = &world->bodies[ball];
    const Path *path = &world->paths[ball];
    Vec2 drift = vec2_scale(vec2_sub(body->pos, world->before[ball]), TICKS_PER_SECOND);
    double rim = body->spin * RADIANS_PER_DEGREE * body->radius;
    double squared = scalar_max(vec2_dot(body->vel, body->vel), vec2_dot(drift, drift)) + rim * rim;
    if (ball == world->state->pulled) {
        return false;
    }
    if (!path->borne) {
        return squared == 0 && vec2_equal(path->acc, vec2(0, 0));
    }
    bool packed = body_is(body, BODY_PACKED);
    double limit = (packed ? STILL_IN_PILE : STILL_ALONE) * scalar_min(body->radius / FULL_SIZE, 1);
    // One that is gathering speed, however slowly, is on its way down something.
    if (!packed && vec2_dot(path->acc, body->vel) > ROUNDING_SPEED * sqrt(squared) * 10) {
        limit = ROUNDING_SPEED;
    }
    return squared <= limit * limit;
}

static void fall_asleep(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    body_mark(body, BODY_ASLEEP);
    body->vel = vec2(0, 0);
    body->spin = 0;
    world->before[ball] = body->pos;
    world->state->awake--;
}

// An island's root is its least rested ball, so the root alone says whether it may sleep.
static void join_islands(const World *world, int32_t *parents) {
    const BallBody *bodies = world->bodies;
    for (int i = 0; i < world->state->balls; i++) {
        parents[i] = i;
    }
    for (int k = 0; k < world->state->ball_pairs; k++) {
        const Pair *pair = &world->ball_pairs[k];
        if (!body_is(&bodies[pair->ball], BODY_ASLEEP) &&
            !body_is(&bodies[pair->other], BODY_ASLEEP) && touches(world, pair)) {
            int a = island_root(parents, pair->ball), b = island_root(parents, pair->other);
            int sooner = bodies[a].still_ticks - bodies[b].still_ticks;
            int root = sooner < 0 || (sooner == 0 && a < b) ? a : b;
            parents[a] = parents[b] = root;
        }
    }
}

static void rest_islands(World *world) {
    int32_t *parents = world->spare;
    join_islands(world, parents);
    for (int i = 0; i < world->state->balls; i++) {
        int root = island_root(parents, i);
        if (!body_is(&world->bodies[i], BODY_ASLEEP) &&
            world->bodies[root].still_ticks >= STILL_TICKS) {
            fall_asleep(world, i);
            int after_root = world->traits[root].next_sleeper;
            world->traits[root].next_sleeper = world->traits[i].next_sleeper;
            world->traits[i].next_sleeper = after_root;
        }
    }
}

void sleep_settle(World *world) {
    bool any_rested = false;
    for (int i = 0; i < world->state->balls; i++) {
        BallBody *body = &world->bodies[i];
        if (body_is(body, BODY_ASLEEP)) {
            continue;
        }
        if (body_is(body, BODY_FIXED)) {
            if (!body_moves(body)) {
                fall_asleep(world, i);
            }
            continue;
        }
        body->still_ticks = is_still(world, i) ? int_min(body->still_ticks + 1, STILL_TICKS) : 0;
        any_rested |= body->still_ticks == STILL_TICKS;
    }
    // A pile that is about to be stiffened waits for that.
    if (any_rested && world->state->strain <= 0 && world->state->ticks % SEARCH_EVERY == 0) {
        rest_islands(world);
    }
}
