// Makes the world, and runs the stages of a tick.
#include "physics/body/broad_phase.h"
#include "physics/body/bulk.h"
#include "physics/body/direct.h"
#include "physics/body/flight.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/pairing.h"
#include "physics/body/strand.h"
#include "physics/body/strays.h"

#include <assert.h>
#include <stdatomic.h>

enum {
    PAIRS_A_PART = 10,
    SPARE_PAIRS = 16384
};

BodyWorld *body_world_create(Store *store, BodyCapacity capacity, BodyRules rules) {
    BodyWorld *world = store_scratch(store, 1, sizeof *world);
    int parts = capacity.parts + capacity.guests;
    *world = (BodyWorld){store, capacity, capacity.bodies + capacity.guests, parts,
                         PAIRS_A_PART * parts + SPARE_PAIRS};
    BodyWorldState *state = world->state = store_picture(store, sizeof *state);
    *state = (BodyWorldState){rules, .grab.broken = true, .corners = GUEST_CORNERS,
                              .first_vacant = NONE};
    world->bodies = store_picture_list(store, world->body_room, sizeof(RigidBody), &state->bodies);
    world->parts = store_picture_list(store, parts, sizeof(BodyPart), &state->parts);
    world->corners = store_picture_list(store, capacity.corners + GUEST_CORNERS, sizeof(Corner),
                                        &state->corners);
    world->joints = store_picture_list(store, capacity.joints, sizeof(BodyJoint), &state->joints);
    world->pulleys = store_picture_list(store, capacity.pulleys, sizeof(Vec2), &state->pulleys);
    world->attractors =
        store_picture_list(store, capacity.attractors, sizeof(Attractor), &state->attractors);
    world->pairs = store_picture_list(store, world->pair_room, sizeof(PartPair), &state->pairs);
    world->memories =
        store_picture_list(store, world->pair_room, sizeof(PairMemory), &state->pairs);
    world->guests = store_picture_list(store, capacity.guests, sizeof(Lodging), &state->guests);
    world->guest_parts =
        store_picture_list(store, capacity.guests, sizeof(int32_t), &state->guest_bodies);
    world->moved = store_picture_list(store, parts, sizeof(int32_t), &state->moved);

    world->pair_edges = store_scratch(store, world->pair_room, sizeof(GraphEdge));
    world->joint_edges =
        (GraphEdge *)store_scratch(store, capacity.joints + 1, sizeof(GraphEdge)) - NONE;
    world->lost = store_scratch(store, world->body_room, sizeof(bool));
    world->broad = broad_phase_create(store, world);
    world->pairing = pairing_create(store, world);
    world->islands = islands_create(store, world);
    world->system = system_create(store, world);
    world->strands = strands_create(store, world);
    world->bulk = bulk_create(store, world);
    world->flights = flights_create(store, world);
    world->strays = strays_create(store, world);
    return world;
}

static void wake_all(BodyWorld *world, bool renew_balls) {
    int count;
    const int32_t *movers = broad_phase_movers(world, &count);
    for (int i = 0; i < count; i++) {
        RigidBody *body = &world->bodies[movers[i]];
        if (!body->fixed) {
            body_wake(body);
            body->attraction = vec2(0, 0);
            broad_phase_predict(world, movers[i]);
        }
        if (renew_balls && body->ball) {
            broad_phase_renew(world, movers[i]);
        }
    }
}

void body_world_set_rules(BodyWorld *world, BodyRules rules) {
    BodyRules old = world->state->rules;
    if (!vec2_equal(rules.gravity, old.gravity) || rules.bounce != old.bounce ||
        rules.friction != old.friction || rules.gravitation != old.gravitation ||
        rules.ball_collisions != old.ball_collisions || rules.sleep != old.sleep) {
        world->state->rules = rules;
        world->state->materials_changed = true;
        wake_all(world, rules.ball_collisions != old.ball_collisions);
    }
}

BodyRules body_world_rules(const BodyWorld *world) {
    return world->state->rules;
}

void body_world_set_attractors(BodyWorld *world, const Attractor *attractors, int count) {
    assert(count <= world->capacity.attractors);
    bool same = count == world->state->attractors;
    for (int i = 0; i < count; i++) {
        Attractor *kept = &world->attractors[i];
        same = same && vec2_equal(kept->pos, attractors[i].pos) &&
               kept->strength == attractors[i].strength && kept->radius == attractors[i].radius;
        *kept = attractors[i];
    }
    world->state->attractors = count;
    if (!same) {
        wake_all(world, false);
    }
}

typedef struct Tick {
    const BodyWorld *world;
    const int32_t *movers;
    atomic_bool stirs; // otherwise there is nothing to do
} Tick;

static void begin_tick(void *context, int first, int end) {
    Tick *tick = context;
    bool stirs = false;
    for (int i = first; i < end; i++) {
        RigidBody *body = &tick->world->bodies[tick->movers[i]];
        body->previous_center = body->center;
        body->previous_angle = body->angle;
        body->previous_vel = body->vel;
        body->applied = body->force;
        stirs |= body_stirs(body);
    }
    if (stirs) {
        tick->stirs = true;
    }
}

static void solve_islands(BodyWorld *world, Island *islands, int count) {
    strands_step(world, islands, count);
    for (Island *island = islands; island < islands + count; island++) {
        if (island->method == METHOD_DIRECT && !strands_took(world, (int)(island - islands)) &&
            !direct_step(world, island)) {
            island->method = METHOD_BULK;
        } else if (island->method == METHOD_BULK && island->churning && island->has_direct_forces) {
            direct_forget_forces(world, island);
        } else if (island->method == METHOD_FLIGHT) {
            const RigidBody *body = &world->bodies[island->bodies[0]];
            flight_fly(world, island->bodies[0]);
            if (strays_is_off_path(body, body->center, 0, 1)) {
                strays_add(world, island->bodies[0], body->previous_center, 0, 0);
            }
        }
    }
    bulk_step(world, islands, count);
}

static void move_fixed(BodyWorld *world, const int32_t *ids, int count) {
    for (int i = 0; i < count; i++) {
        RigidBody *body = &world->bodies[ids[i]];
        body->center = vec2_along(body->center, body->vel, TICK_SECONDS);
        body->angle += body->spin * TICK_SECONDS;
        body->turn = trig_rotation(body->angle);
    }
}

static void settle_fixed(BodyWorld *world, const int32_t *ids, int count) {
    for (int i = 0; i < count; i++) {
        RigidBody *body = &world->bodies[ids[i]];
        if (body->disturbed && !body_moves(body)) {
            broad_phase_regroup(world);
        }
    }
}

static void end_tick(void *context, int first, int end) {
    const Tick *tick = context;
    for (int i = first; i < end; i++) {
        body_prefetch(tick->world, tick->movers, i, end,
                      LINE_PLACE | LINE_MOTION | LINE_TRAITS | LINE_FORCES);
        RigidBody *body = &tick->world->bodies[tick->movers[i]];
        body->disturbed = false;
        body->churn_ticks = (uint8_t)int_max(body->churn_ticks - 1, 0);
        body->in_company =
            !body->fixed && islands_home(tick->world, tick->movers[i])->body_count > 1;
        if (body->guest && fabs(body->angle) > 180) {
            body->angle = trig_wrap(body->angle);
        }
        body->force = vec2(0, 0);
        body->torque = 0;
        if (vec2_taxicab(body->vel) > LIMIT_SPEED) {
            body->vel = vec2_limit(body->vel, LIMIT_SPEED);
        }
        body->spin = scalar_clamp(body->spin, -LIMIT_SPIN, LIMIT_SPIN);
        bool in_range = box_contains(box_around(vec2(0, 0), LIMIT_COORDINATE), body->center);
        tick->world->lost[i] = !in_range && !body->fixed && !body->guest;
        if (!tick->world->lost[i] && (!body->asleep || vec2_taxicab(body->travel) > 0)) {
            broad_phase_predict_apart(tick->world, tick->movers[i]);
        }
    }
}

void body_world_step(BodyWorld *world) {
    int count, fixed_count, island_count;
    Tick tick = {world, broad_phase_movers(world, &count), world->state->moved > 0};
    const int32_t *fixed = broad_phase_fixed_movers(world, &fixed_count);
    workers_share(count, 2 * BODY_GRAIN, begin_tick, &tick);
    if (!tick.stirs) {
        return;
    }
    flights_begin(world);
    narrow_phase_run(world);
    Island *islands = islands_find(world, &island_count);
    solve_islands(world, islands, island_count);
    move_fixed(world, fixed, fixed_count);
    strays_sweep(world);
    for (int i = 0; i < island_count; i++) {
        if (islands[i].awake) {
            island_consider_sleep(world, &islands[i]);
        }
    }
    settle_fixed(world, fixed, fixed_count);
    workers_share(count, BODY_GRAIN, end_tick, &tick);
    broad_phase_collect(world);
    for (int i = 0; i < count; i++) {
        if (world->lost[i]) {
            body_remove(world, tick.movers[i]);
            world->state->removed++;
        }
    }
}
