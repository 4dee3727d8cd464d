// Adding, reading, changing and removing balls.
#include "physics/world/state.h"

#include <assert.h>

static void write_ball(World *world, int index, const Ball *ball) {
    world->bodies[index] = (Body){
        .pos = ball->pos,
        .vel = ball->vel,
        .radius = ball->radius,
        .angle = ball->angle,
        .spin = ball->spin,
        .heft = 1,
        .flags = ball->fixed ? BODY_FIXED | BODY_CHANGED : BODY_STALE,
    };
    world->traits[index] = (Traits){
        .mass = ball->mass,
        .bounce = ball->bounce,
        .friction = ball->friction,
        .rolling_resistance = ball->rolling_resistance,
        .tag = ball->tag,
        .id = world->traits[index].id,
        .next_sleeper = index,
    };
    world->before[index] = ball->pos;
    world->ball_changes++;
}

int world_add_ball(World *world, const Ball *ball) {
    WorldState *state = world->state;
    if (state->balls == world->capacity.balls) {
        return -1;
    }
    int index = state->balls++;
    state->awake++;
    world->traits[index].id = state->next_id++;
    write_ball(world, index, ball);
    return index;
}

Ball world_ball(const World *world, int index) {
    assert(index >= 0 && index < world->state->balls);
    const Body *body = &world->bodies[index];
    const Traits *traits = &world->traits[index];
    return (Ball){
        .pos = body->pos,
        .vel = body->vel,
        .radius = body->radius,
        .angle = body->angle,
        .spin = body->spin,
        .mass = traits->mass,
        .bounce = traits->bounce,
        .friction = traits->friction,
        .rolling_resistance = traits->rolling_resistance,
        .fixed = body_is(body, BODY_FIXED),
        .tag = traits->tag,
        .id = traits->id,
        .asleep = body_is(body, BODY_ASLEEP),
    };
}

int world_find_ball(const World *world, int id) {
    int low = 0, high = world->state->balls;
    while (low < high) {
        int middle = (low + high) / 2;
        if (world->traits[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < world->state->balls && world->traits[low].id == id ? low : -1;
}

void world_set_ball(World *world, int index, const Ball *ball) {
    assert(index >= 0 && index < world->state->balls);
    write_ball(world, index, ball);
}

void world_set_ball_velocity(World *world, int index, Vec2 vel, double spin) {
    assert(index >= 0 && index < world->state->balls);
    world->bodies[index].vel = vel;
    world->bodies[index].spin = spin;
}

void world_set_ball_tag(World *world, int index, BallTag tag) {
    assert(index >= 0 && index < world->state->balls);
    world->traits[index].tag = tag;
}

void world_remove_balls(World *world, const int *indices, int count) {
    WorldState *state = world->state;
    int kept = 0, gone = 0, pulled = -1;
    for (int i = 0; i < state->balls; i++) {
        if (gone < count && indices[gone] == i) {
            gone++;
            continue;
        }
        pulled = state->pulled == i ? kept : pulled;
        world->bodies[kept] = world->bodies[i];
        world->traits[kept] = world->traits[i];
        world->before[kept] = world->before[i];
        kept++;
    }
    state->pulled = pulled;
    state->balls = state->awake = kept;
    world->ball_changes++;
}

Vec2 world_ball_shown(const World *world, int index, double blend) {
    assert(index >= 0 && index < world->state->balls);
    return vec2_lerp(world->bodies[index].pos, world->before[index], 1 - blend);
}

uint64_t world_ball_changes(const World *world) {
    return world->ball_changes + store_restore_count(world->store);
}

void world_pull(World *world, int index, Vec2 target) {
    assert(index >= 0 && index < world->state->balls);
    world->state->pulled = index;
    world->state->pull_target = target;
}

void world_let_go(World *world) {
    world->state->pulled = -1;
}

int world_pulled(const World *world) {
    return world->state->pulled;
}
