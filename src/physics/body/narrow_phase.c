#include "physics/body/narrow_phase.h"

#include "physics/body/broad_phase.h"
#include "physics/body/disc_pairs.h"
#include "physics/body/pairing.h"
#include "system/workers.h"

#include <stdatomic.h>

// In a world this small, a blow may be passed on this many times in a tick and still find its
// pairs ready. In a larger one, what is knocked off its path is swept afterwards (strays.c).
enum {
    SMALL_WORLD = 256,
    BLOW_ROUNDS = 8,
    PAIR_GRAIN = 256,
    MANY_PAIRS = 2048 // from here on, speed counts for more than the last digits
};

#define WIDEST_SLACK 8.0 // in reaches
#define MOST_DRIFT 0.5   // of a pair's slop

void narrow_phase_adopt(PartPair *pair, const Manifold *manifold) {
    int count = manifold->count;
    pair->remembers = false;
    if (count == 0 || pair->count == 0 ||
        vec2_dot(manifold->normal, pair_normal(pair)) < SAME_NORMAL) {
        pair_forget_forces(pair);
    } else if (count != pair->count) {
        int deepest = count == 2 && manifold->gap[1] < manifold->gap[0];
        float force = pair->force[0] + pair->force[1];
        float depth = pair->depth[0] > pair->depth[1] ? pair->depth[0] : pair->depth[1];
        pair->force[!deepest] = pair->depth[!deepest] = 0;
        pair->force[deepest] = force;
        pair->depth[deepest] = depth;
    }
    pair->count = (uint8_t)count;
    if (count == 0) {
        return;
    }
    pair->normal_x = (float)manifold->normal.x;
    pair->normal_y = (float)manifold->normal.y;
    pair->height_a = (float)manifold->height_a;
    pair->height_b = (float)manifold->height_b;
    for (int i = 0; i < 2; i++) {
        int from = i < count ? i : 0;
        pair->gap[i] = (float)manifold->gap[from];
        pair->lever_a[i] = (float)manifold->lever_a[from];
        pair->lever_b[i] = (float)manifold->lever_b[from];
    }
}

static double speed_along(const BodyWorld *world, const PartPair *pair, Vec2 direction,
                          double lever_a, double lever_b) {
    const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    return vec2_dot(vec2_sub(a->vel, b->vel), direction) +
           (a->spin * lever_a - b->spin * lever_b) * RADIANS_PER_DEGREE;
}

double pair_closing_speed(const BodyWorld *world, const PartPair *pair, int point) {
    return -speed_along(world, pair, pair_normal(pair), pair->lever_a[point], pair->lever_b[point]);
}

double pair_sliding_speed(const BodyWorld *world, const PartPair *pair) {
    return speed_along(world, pair, vec2_left(pair_normal(pair)), pair->height_a, pair->height_b);
}

static Placement b_seen_from_a(const Approach *approach) {
    Vec2 turn = vec2_unrotate(vec2(approach->b.turn.cos, approach->b.turn.sin), approach->a.turn);
    return (Placement){
        vec2_unrotate(vec2_sub(approach->b.center, approach->a.center), approach->a.turn),
        {turn.x, turn.y}};
}

// The points of a pair that was passing are where it would have come to touch.
static void remember(PartPair *pair, PairMemory *memory, const Approach *approach,
                     const Manifold *manifold) {
    Placement b = b_seen_from_a(approach);
    Vec2 normal = vec2_unrotate(pair_normal(pair), approach->a.turn);
    pair->remembers = !pair->near || (pair->count > 0 && vec2_taxicab(approach->travel) <=
                                                             MOST_DRIFT * approach->slop);
    *memory = (PairMemory){(float)b.center.x,
                           (float)b.center.y,
                           (float)b.turn.cos,
                           (float)b.turn.sin,
                           (float)normal.x,
                           (float)normal.y,
                           {pair->near ? pair->gap[0] : (float)manifold->separation, pair->gap[1]}};
}

// Brings the points up to date from memory, if they cannot have moved far along the surface.
static bool recall(PartPair *pair, const PairMemory *memory, const Approach *approach,
                   double reach_of_b) {
    Placement b = b_seen_from_a(approach);
    Vec2 moved = vec2_sub(b.center, vec2(memory->center_x, memory->center_y));
    Vec2 turn = vec2(b.turn.cos, b.turn.sin), turn_then = vec2(memory->cos, memory->sin);
    double drift = vec2_taxicab(moved) + vec2_taxicab(vec2_sub(turn, turn_then)) * reach_of_b +
                   vec2_taxicab(approach->travel);
    if (!pair->near) {
        return memory->gap[0] - drift > approach->margin;
    }
    if (drift > MOST_DRIFT * approach->slop) {
        return false;
    }
    Vec2 own_normal = vec2(memory->normal_x, memory->normal_y);
    Vec2 normal = vec2_rotate(own_normal, approach->a.turn);
    double closed = vec2_dot(own_normal, moved), turned = vec2_cross(turn_then, turn);
    pair->normal_x = (float)normal.x;
    pair->normal_y = (float)normal.y;
    for (int k = 0; k < 2; k++) {
        pair->gap[k] = (float)(memory->gap[k] - closed - pair->lever_b[k] * turned);
    }
    return true;
}

// True when it is to wake `a`.
static bool update_pair(const BodyWorld *world, int index) {
    PartPair *pair = &world->pairs[index];
    PairMemory *memory = &world->memories[index];
    const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    Approach approach = {{a->center, a->turn},
                         {b->center, b->turn},
                         vec2_sub(b->travel, a->travel),
                         a->slack + b->slack,
                         pair_slop(a, b)};
    bool was_near = pair->near;
    if (!pair->remembers || !recall(pair, memory, &approach, b->reach)) {
        Manifold manifold;
        collide_pair(world, pair, &approach, pair_is_loaded(pair), &manifold);
        if (manifold.near || was_near) {
            narrow_phase_adopt(pair, &manifold);
            pair->near = manifold.near;
            pair->pushed &= manifold.near;
        }
        pair->remembers = false;
        if (world->state->pairs >= MANY_PAIRS && !a->round && !b->round && !b->one_way) {
            remember(pair, memory, &approach, &manifold);
        }
    }
    return a->asleep && b->fixed && (was_near || pair->near);
}

// One that bears no load is yet to slide or bounce.
static void ready_for_meeting(const BodyWorld *world, int index) {
    PartPair *pair = &world->pairs[index];
    const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    world->pair_edges[index].bouncy = pair->bouncy;
    if (!a->asleep || body_stirs(b)) {
        pair->slipping = fabs(pair_sliding_speed(world, pair)) > SLIP_SPEED;
        pair->speed = pair->pushed ? 0 : (float)positive_part(pair_closing_speed(world, pair, 0));
    }
}

// True when any is to wake its `a`.
static bool update_block(const BodyWorld *world, int first, int end) {
    const PartPair *pairs = world->pairs;
    GraphEdge *edges = world->pair_edges;
    bool are_many = world->state->pairs >= MANY_PAIRS, any_wakes = false;
    int32_t listed[DISC_BLOCK] = {0};
    int count = 0, last = world->state->pairs - 1;
    for (int i = first; i < end; i++) {
        const RigidBody *a = &world->bodies[pairs[i].a], *b = &world->bodies[pairs[i].b];
        edges[i] = (GraphEdge){pairs[i].a, pairs[i].b};
        if (are_many && pairs[i].discs && !a->asleep) {
            listed[count++] = i;
        } else {
            edges[i].b = b->fixed ? NONE : pairs[i].b;
            edges[i].driven = b->fixed && body_stirs(b);
            edges[i].wakes = (!a->asleep || body_stirs(b)) && update_pair(world, i);
            any_wakes |= edges[i].wakes;
        }
    }
    disc_pairs_collide(world, listed, count);
    count = 0;
    for (int i = first; i < end; i++) {
        const PartPair *next = &pairs[int_min(i + DISC_BLOCK, last)];
        __builtin_prefetch(&world->bodies[next->a]);
        __builtin_prefetch(&world->bodies[next->b]);
        edges[i].points = pairs[i].count;
        edges[i].active = pairs[i].near;
        listed[count] = i;
        count += (pairs[i].count > 0) & !pair_is_loaded(&pairs[i]);
    }
    for (int k = 0; k < count; k++) {
        __builtin_prefetch(&pairs[listed[k]].speed);
        __builtin_prefetch(&world->bodies[pairs[listed[k]].a].vel);
        __builtin_prefetch(&world->bodies[pairs[listed[k]].b].vel);
    }
    for (int k = 0; k < count; k++) {
        ready_for_meeting(world, listed[k]);
    }
    return any_wakes;
}

typedef struct Update {
    const BodyWorld *world;
    atomic_bool any_wakes;
} Update;

static void update_some_pairs(void *context, int first, int end) {
    Update *update = context;
    for (; first < end; first += DISC_BLOCK) {
        if (update_block(update->world, first, int_min(first + DISC_BLOCK, end))) {
            update->any_wakes = true;
        }
    }
}

static void update_pairs(BodyWorld *world) {
    Update update = {world, false};
    workers_share(world->state->pairs, PAIR_GRAIN, update_some_pairs, &update);
    for (int i = 0; update.any_wakes && i < world->state->pairs; i++) {
        if (world->pair_edges[i].wakes) {
            body_wake(&world->bodies[world->pair_edges[i].a]);
        }
    }
}

static bool widen(BodyWorld *world, int id, double slack) {
    RigidBody *body = &world->bodies[id];
    slack = scalar_min(slack, WIDEST_SLACK * body->reach);
    if (body->fixed || slack <= 1.25 * body->slack) {
        return false;
    }
    body->slack = slack;
    broad_phase_fit(world, id);
    return true;
}

// Widens the slack of whatever may be knocked off its path. True when any has grown.
static bool allow_for_blows(BodyWorld *world, bool first) {
    bool grown = false;
    for (int i = 0; i < world->state->pairs; i++) {
        const PartPair *pair = &world->pairs[i];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        for (int k = 0; k < pair->count && (body_stirs(a) || body_stirs(b)); k++) {
            double closing = pair_closing_speed(world, pair, k) * TICK_SECONDS;
            double passed_on = first || b->fixed ? 0 : scalar_max(a->slack, b->slack);
            double blow = scalar_max(2 * (closing - pair->gap[k]), passed_on - pair->gap[k]);
            blow = scalar_min(blow, scalar_max(2 * closing, passed_on)); // an overlap adds nothing
            grown |= widen(world, pair->a, blow);
            grown |= widen(world, pair->b, blow);
        }
    }
    return grown;
}

void narrow_phase_run(BodyWorld *world) {
    for (int i = 0; world->state->materials_changed && i < world->state->pairs; i++) {
        pair_mix_materials(world, &world->pairs[i]);
    }
    world->state->materials_changed = false;
    pairing_update(world);
    update_pairs(world);
    int movers;
    broad_phase_movers(world, &movers);
    for (int round = 0; movers <= SMALL_WORLD && round < BLOW_ROUNDS; round++) {
        if (!allow_for_blows(world, round == 0)) {
            break;
        }
        pairing_update(world);
        update_pairs(world);
    }
}
