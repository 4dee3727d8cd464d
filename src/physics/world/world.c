// Creating a world, its rules, and the order of a tick.
#include "physics/world/ball_tree.h"
#include "physics/world/events.h"
#include "physics/world/ledger_entries.h"
#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "physics/world/rigid.h"
#include "physics/world/sleep.h"
#include "physics/world/solids.h"
#include "physics/world/solver.h"
#include "physics/world/steps.h"
#include "physics/world/sweep.h"

// A pulled ball makes for its target at PULL_RATE times the distance a second, which is as fast as
// it can without overshooting. The pull is at most PULL_WEIGHTS times its weight, on Earth at
// least.
#define PULL_RATE 20.0
#define PULL_WEIGHTS 50.0
#define EARTH_GRAVITY 9.81

World *world_create(Store *store, WorldCapacity capacity, WorldRules rules,
                    Corrections corrections) {
    World *world = store_scratch(store, 1, sizeof *world);
    WorldState *state = store_state(store, sizeof *state);
    int balls = capacity.balls;
    *world =
        (World){.store = store, .capacity = capacity, .corrections = corrections, .state = state};
    world->bodies = store_state_list(store, balls, sizeof(BallBody), &state->balls);
    world->traits = store_state_list(store, balls, sizeof(BallTraits), &state->balls);
    world->bounds = store_state_list(store, balls, sizeof(Bounds), &state->balls);
    world->paired = store_state_list(store, balls, sizeof(Bounds), &state->balls);
    world->order = store_state_list(store, balls, sizeof(int32_t), &state->balls);
    world->segments =
        store_state_list(store, capacity.segments, sizeof(SegmentBody), &state->segments);
    world->ball_pairs =
        store_state_list(store, BALL_PAIRS_EACH * balls, sizeof(Pair), &state->ball_pairs);
    world->solid_pairs =
        store_state_list(store, SOLID_PAIRS_EACH * balls, sizeof(Pair), &state->solid_pairs);
    world->before = store_picture_list(store, balls, sizeof(Vec2), &state->balls);
    world->spare = store_scratch(store, balls, sizeof(int32_t));
    world->marks = store_scratch(store, BALL_PAIRS_EACH * balls + MARKS_SLACK, sizeof(uint8_t));
    world->marked = store_scratch(store, BALL_PAIRS_EACH * balls + MARKS_SLACK, sizeof(int32_t));
    world->paths = store_scratch(store, balls, sizeof(Path));
    world->tree = ball_tree_create(store, balls);
    world->solids = solids_create(store, capacity);
    world->pairing = pairs_create(store, balls);
    world->solver = solver_create(store, balls);
    world->sweep = sweep_create(store, balls);
    world->islands = rigid_create(store, balls);
    world->log = events_create(store);
    world->caster = caster_create(store, balls);
    world->attractors = store_picture(store, 2 * (size_t)capacity.attractors * sizeof(Attractor));
    world->pulling = world->attractors + capacity.attractors;
    world->tick_velocities = store_scratch(store, capacity.segments, sizeof(Vec2));
    world->seconds = TICK_SECONDS;
    world->per_second = TICKS_PER_SECOND;
    state->pulled = -1;
    state->substeps = LEAST_SUBSTEPS;
    world_set_rules(world, rules);
    return world;
}

static bool same_obstacles(WorldRules a, WorldRules b) {
    return a.ball_collisions == b.ball_collisions && a.has_walls == b.has_walls &&
           vec2_equal(a.walls.min, b.walls.min) && vec2_equal(a.walls.max, b.walls.max);
}

void world_set_rules(World *world, WorldRules rules) {
    WorldState *state = world->state;
    WorldRules old = world_rules(world);
    if (!same_obstacles(old, rules)) {
        state->ball_pairs = state->solid_pairs = 0;
        for (int i = 0; i < state->balls; i++) {
            world->paired[i] = bounds_empty();
            body_clear(&world->bodies[i], BODY_CROWDED);
            body_mark(&world->bodies[i],
                      body_is(&world->bodies[i], BODY_FIXED | BODY_LENT) ? 0 : BODY_STALE);
        }
        solids_note_change(world);
    } else if (vec2_equal(old.gravity, rules.gravity) && old.bounce == rules.bounce &&
               old.friction == rules.friction && old.sleep == rules.sleep) {
        return;
    }
    state->gravity = rules.gravity;
    state->bounce = rules.bounce;
    state->friction = rules.friction;
    state->ball_collisions = rules.ball_collisions;
    state->sleep = rules.sleep;
    state->has_walls = rules.has_walls;
    state->walls = rules.walls;
    sleep_wake_all(world);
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

WorldCapacity world_capacity(const World *world) {
    return world->capacity;
}

WorldCounts world_counts(const World *world) {
    const WorldState *state = world->state;
    return (WorldCounts){state->balls, state->segments, state->awake, state->contacts,
                         state->removed};
}

static Vec2 pull_acceleration(const World *world) {
    const WorldState *state = world->state;
    const BallBody *body = &world->bodies[state->pulled];
    double most = PULL_WEIGHTS * scalar_max(vec2_length(state->gravity), EARTH_GRAVITY);
    Vec2 offset = vec2_sub(state->pull_target, body->pos);
    // No faster than half the force could stop it.
    Vec2 wanted = vec2_limit(vec2_scale(offset, PULL_RATE), sqrt(most * vec2_length(offset)));
    Vec2 acc = vec2_scale(vec2_sub(wanted, body->vel), TICKS_PER_SECOND);
    return vec2_add(state->gravity, vec2_limit(vec2_sub(acc, state->gravity), most));
}

// Gives the number of balls that end out of range.
static int take_step(World *world) {
    sleep_wake_touched(world);
    solver_step(world);
    int lost = sweep_step(world);
    steps_advance(world);
    return lost;
}

static int take_steps(World *world, int steps) {
    int lost = 0;
    steps_begin(world, steps);
    for (int step = 0; step < steps; step++) {
        solids_refresh(world);
        pairs_update(world);
        lost = take_step(world);
    }
    steps_end(world, steps);
    return lost;
}

void world_refresh(World *world) {
    if (world->restores != store_restore_count(world->store)) {
        world->restores = store_restore_count(world->store);
        world->solids->built = false;
        world->survey = (Survey){0};
        ball_tree_forget(world->tree);
    }
    solids_refresh(world);
}

void world_step(World *world) {
    WorldState *state = world->state;
    world_refresh(world);
    events_clear(world);
    ledgers_open(world);
    if (state->awake == 0 && world->solids->moving.count == 0 && !state->solids_touched) {
        return;
    }
    state->ticks++;
    world->ball_changes++;
    pairs_update(world);
    if (state->pulled >= 0) {
        world->pull = pull_acceleration(world);
        ledgers_note_pull(world);
    }
    world->elapsed = 0;
    int steps = world->corrections.whirling_solids ? steps_needed(world) : 1;
    int lost = steps > 1 ? take_steps(world, steps) : take_step(world);
    if (state->sleep) {
        sleep_settle(world);
    }
    state->removed += lost;
    world_remove_balls(world, world->sweep->lost, lost);
}
