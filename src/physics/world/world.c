#include "physics/world/state.h"

#include <stddef.h>

World *world_create(Store *store, WorldCapacity capacity, WorldRules rules) {
    World *world = store_scratch(store, 1, sizeof *world);
    WorldState *state = store_state(store, sizeof *state);
    *world = (World){.store = store, .capacity = capacity, .state = state};
    world->bodies = store_state_list(store, capacity.balls, sizeof(Body), &state->balls);
    world->traits = store_state_list(store, capacity.balls, sizeof(Traits), &state->balls);
    world->bars = store_state_list(store, capacity.segments, sizeof(Bar), &state->segments);
    world->before = store_picture_list(store, capacity.balls, sizeof(Vec2), &state->balls);
    world->spare = store_scratch(store, capacity.balls, sizeof(int32_t));
    world->caster = caster_create(store, capacity.balls);
    state->pulled = -1;
    world_set_rules(world, rules);
    return world;
}

void world_set_rules(World *world, WorldRules rules) {
    WorldState *state = world->state;
    state->gravity = rules.gravity;
    state->bounce = rules.bounce;
    state->friction = rules.friction;
    state->ball_collisions = rules.ball_collisions;
    state->sleep = rules.sleep;
    state->has_walls = rules.has_walls;
    state->walls = rules.walls;
}

WorldRules world_rules(const World *world) {
    const WorldState *state = world->state;
    return (WorldRules){
        .gravity = state->gravity,
        .bounce = state->bounce,
        .friction = state->friction,
        .ball_collisions = state->ball_collisions != 0,
        .sleep = state->sleep != 0,
        .has_walls = state->has_walls != 0,
        .walls = state->walls,
    };
}

WorldCounts world_counts(const World *world) {
    const WorldState *state = world->state;
    return (WorldCounts){state->balls, state->segments, state->awake, state->contacts,
                         state->removed};
}

static void push_out(World *world, Body *body, Vec2 point, double reach) {
    Vec2 normal = vec2_unit(vec2_sub(body->pos, point));
    double depth = body->radius + reach - vec2_distance(body->pos, point);
    if (depth > 0) {
        double closing = scalar_min(vec2_dot(body->vel, normal), 0);
        body->pos = vec2_along(body->pos, normal, depth);
        body->vel = vec2_along(body->vel, normal, -(1 + world->state->bounce) * closing);
    }
}

static void collide(World *world, int index) {
    const WorldState *state = world->state;
    Body *body = &world->bodies[index];
    for (int k = 0; k < state->segments; k++) {
        const Bar *bar = &world->bars[k];
        double share = segment_share(bar->from, bar->to, body->pos);
        push_out(world, body, vec2_lerp(bar->from, bar->to, share), 0);
    }
    for (int k = 0; state->ball_collisions && k < state->balls; k++) {
        if (k != index) {
            push_out(world, body, world->bodies[k].pos, world->bodies[k].radius);
        }
    }
    if (state->has_walls) {
        Vec2 inside = box_clamp(box_grow(state->walls, -body->radius), body->pos);
        body->vel.x *= inside.x != body->pos.x ? -state->bounce : 1;
        body->vel.y *= inside.y != body->pos.y ? -state->bounce : 1;
        body->pos = inside;
    }
}

void world_step(World *world) {
    WorldState *state = world->state;
    int gone = 0;
    for (int i = 0; i < state->balls; i++) {
        Body *body = &world->bodies[i];
        Vec2 gravity = body_is(body, BODY_FIXED) ? vec2(0, 0) : state->gravity;
        if (i == state->pulled) {
            body->vel = vec2_scale(vec2_sub(state->pull_target, body->pos), 20);
        }
        world->before[i] = body->pos;
        Vec2 mean = vec2_along(body->vel, gravity, TICK_SECONDS / 2);
        body->pos = vec2_along(body->pos, mean, TICK_SECONDS);
        body->vel = vec2_limit(vec2_along(body->vel, gravity, TICK_SECONDS), LIMIT_SPEED);
        if (!body_is(body, BODY_FIXED)) {
            collide(world, i);
        }
        if (!box_contains(box_around(vec2(0, 0), LIMIT_COORDINATE), body->pos)) {
            world->spare[gone++] = i;
        }
    }
    for (int k = 0; k < state->segments; k++) {
        Bar *bar = &world->bars[k];
        if (bar->spin != 0 || !vec2_equal(bar->vel, vec2(0, 0))) {
            bar->turned = trig_wrap(bar->turned + bar->spin * TICK_SECONDS);
            bar->middle = vec2_along(bar->middle, bar->vel, TICK_SECONDS);
            Vec2 arm = vec2_rotate(bar->arm, trig_rotation(bar->turned));
            bar->from = vec2_sub(bar->middle, arm);
            bar->to = vec2_add(bar->middle, arm);
        }
    }
    state->removed += gone;
    world_remove_balls(world, world->spare, gone);
}

const Impact *world_impacts(const World *world, int *count) {
    (void)world;
    *count = 0;
    return NULL;
}

void world_visit_contacts(const World *world, void (*visit)(const Contact *, void *),
                          void *context) {
    (void)world;
    (void)visit;
    (void)context;
}
