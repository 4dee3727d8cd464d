// Adding, reading, changing and removing balls.
#include "physics/world/ball_tree.h"
#include "physics/world/events.h"
#include "physics/world/loans.h"
#include "physics/world/pairs.h"
#include "physics/world/rigid.h"
#include "physics/world/sleep.h"
#include "physics/world/solids.h"

#include <assert.h>

static void write_ball(World *world, int index, const Ball *ball) {
    world->bodies[index] = (BallBody){
        .pos = ball->pos,
        .vel = ball->vel,
        .radius = ball->radius,
        .angle = ball->angle,
        .spin = ball->spin,
        .flags = ball->fixed ? BODY_FIXED : BODY_STALE | BODY_TANGLED,
    };
    world->traits[index] = (BallTraits){
        .mass = ball->mass,
        .bounce = ball->bounce,
        .friction = ball->friction,
        .rolling_resistance = ball->rolling_resistance,
        .tag = ball->tag,
        .id = world->traits[index].id,
        .next_sleeper = index,
    };
    world->before[index] = ball->pos;
    world->survey = (Survey){0};
    world->ball_changes++;
}

static bool have_one_material(const BallTraits *a, const BallTraits *b) {
    return a->mass == b->mass && a->bounce == b->bounce && a->friction == b->friction &&
           a->rolling_resistance == b->rolling_resistance;
}

void world_survey(World *world) {
    if (world->survey.is_done) {
        return;
    }
    Survey survey = {.is_done = true, .lightest = INFINITY};
    bool are_alike = true;
    for (int i = 0; i < world->state->balls; i++) {
        if (!body_is(&world->bodies[i], BODY_FIXED)) {
            survey.mass += world_mass(world, i);
            survey.lightest = scalar_min(survey.lightest, world_mass(world, i));
            survey.heaviest = scalar_max(survey.heaviest, world_mass(world, i));
            survey.common = survey.common ? survey.common : &world->traits[i];
            are_alike &= have_one_material(survey.common, &world->traits[i]);
        }
    }
    survey.common = are_alike ? survey.common : NULL;
    world->survey = survey;
}

static void note_fixed_change(World *world, int index) {
    body_mark(&world->bodies[index], BODY_CHANGED);
    solids_note_change(world);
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
    world->order[index] = index;
    world->bounds[index] = world->paired[index] = bounds_empty();
    ball_tree_forget(world->tree);
    ball_tree_note_jump(world);
    if (ball->fixed) {
        note_fixed_change(world, index);
    }
    return index;
}

Ball world_ball(const World *world, int index) {
    assert(index >= 0 && index < world->state->balls);
    const BallBody *body = &world->bodies[index];
    const BallTraits *traits = &world->traits[index];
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
        .asleep = body_is(body, BODY_ASLEEP) && !(body_is(body, BODY_LENT) && body_moves(body)),
    };
}

int world_ball_id(const World *world, int index) {
    assert(index >= 0 && index < world->state->balls);
    return world->traits[index].id;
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

// For a ball that changes from fixed to free, or back.
static void drop_pairs(World *world, int index) {
    sleep_wake_near_solid(world, solid_id_of_ball(world, index));
    for (int i = 0; i < world->state->balls; i++) {
        world->spare[i] = i == index ? -1 : i;
    }
    pairs_renumber(world, world->spare);
    world->bounds[index] = world->paired[index] = bounds_empty();
    ball_tree_forget(world->tree);
    solids_note_change(world);
}

void world_set_ball(World *world, int index, const Ball *ball) {
    assert(index >= 0 && index < world->state->balls);
    BallBody *body = &world->bodies[index];
    bool was_moving = body_moves(body) && !body_is(body, BODY_CHANGED);
    if (body_is(body, BODY_LENT)) {
        world_take_back(world, index);
    }
    sleep_wake(world, index);
    if (ball->fixed != body_is(body, BODY_FIXED)) {
        drop_pairs(world, index);
        was_moving = false;
    }
    if (!ball->fixed && !box_contains(bounds_box(world->bounds[index]), ball->pos)) {
        ball_tree_note_jump(world);
    }
    int crowded = ball->fixed ? 0 : body->flags & BODY_CROWDED; // its pairs are still incomplete
    write_ball(world, index, ball);
    body_mark(body, crowded);
    if (ball->fixed && !(was_moving && body_moves(body))) {
        note_fixed_change(world, index);
    }
}

void world_set_ball_velocity(World *world, int index, Vec2 vel, double spin) {
    assert(index >= 0 && index < world->state->balls);
    BallBody *body = &world->bodies[index];
    if (vec2_equal(body->vel, vel) && body->spin == spin) {
        return;
    }
    bool was_moving = body_moves(body);
    body->vel = vel;
    body->spin = spin;
    world->loan_changes += body_is(body, BODY_LENT);
    sleep_wake(world, index);
    if (body_is(body, BODY_FIXED) && was_moving != body_moves(body)) {
        note_fixed_change(world, index);
    }
}

void world_set_ball_tag(World *world, int index, BallTag tag) {
    assert(index >= 0 && index < world->state->balls);
    world->traits[index].tag = tag;
}

// Fills `new_index` and wakes whatever rested on the balls that go. Gives the number that stay.
static int plan_removal(World *world, const int *indices, int count, int32_t *new_index) {
    int kept = 0, gone = 0, first_ball_id = solid_id_of_ball(world, 0);
    for (int i = 0; i < world->state->balls; i++) {
        bool goes = gone < count && indices[gone] == i;
        new_index[i] = goes ? -1 : kept++;
        gone += goes;
        if (goes && body_is(&world->bodies[i], BODY_LENT)) {
            world_take_back(world, i);
        } else if (goes) {
            sleep_wake(world, i);
        }
        if (gone > 0 && body_is(&world->bodies[i], BODY_FIXED)) {
            world->solids->built = false;
        }
    }
    assert(gone == count);
    for (int k = 0; k < world->state->solid_pairs; k++) {
        const Pair *pair = &world->solid_pairs[k];
        if (pair->other >= first_ball_id && new_index[pair->other - first_ball_id] < 0) {
            sleep_wake(world, pair->ball);
        }
    }
    return kept;
}

void world_remove_balls(World *world, const int *indices, int count) {
    if (count == 0) {
        return;
    }
    WorldState *state = world->state;
    int32_t *new_index = world->spare;
    int kept = plan_removal(world, indices, count, new_index), placed = 0;
    for (int i = 0; i < state->balls; i++) {
        int to = new_index[i];
        if (to >= 0) {
            world->bodies[to] = world->bodies[i];
            world->traits[to] = world->traits[i];
            world->traits[to].next_sleeper = new_index[world->traits[to].next_sleeper];
            world->bounds[to] = world->bounds[i];
            world->paired[to] = world->paired[i];
            world->before[to] = world->before[i];
        }
        world->order[placed] = new_index[world->order[i]];
        placed += world->order[placed] >= 0;
    }
    pairs_renumber(world, new_index);
    events_renumber(world, new_index);
    ball_tree_forget(world->tree);
    state->pulled = state->pulled >= 0 ? new_index[state->pulled] : -1;
    state->balls = kept;
    state->awake -= count;
    world->survey = (Survey){0};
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
    sleep_wake(world, index);
    world->state->pulled = index;
    world->state->pull_target = target;
}

void world_let_go(World *world) {
    world->state->pulled = -1;
}

int world_pulled(const World *world) {
    return world->state->pulled;
}

Vec2 world_pull_target(const World *world) {
    return world->state->pull_target;
}
