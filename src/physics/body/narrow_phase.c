#include "physics/body/narrow_phase.h"

#include "physics/body/broad_phase.h"

// In a world this small, a blow may be passed on this many times in a tick and still find its
// pairs ready. In a larger one, what is knocked off its path is swept afterwards (strays.c).
enum {
    SMALL_WORLD = 256,
    BLOW_ROUNDS = 8
};

#define WIDEST_SLACK 8.0 // in reaches

void narrow_phase_adopt(PartPair *pair, const Manifold *manifold) {
    int count = manifold->count;
    if (count == 0 || pair->count == 0 || vec2_dot(manifold->normal, pair_normal(pair)) < 0.7) {
        pair->force[0] = pair->force[1] = pair->friction = pair->rolling = 0;
        pair->depth[0] = pair->depth[1] = 0;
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

static void update_pairs(BodyWorld *world) {
    for (int i = 0; i < world->state->pairs; i++) {
        PartPair *pair = &world->pairs[i];
        RigidBody *a = &world->bodies[pair->a];
        const RigidBody *b = &world->bodies[pair->b];
        if (a->asleep && !body_stirs(b)) {
            continue;
        }
        Approach approach = {{a->center, a->turn},
                             {b->center, b->turn},
                             vec2_sub(b->travel, a->travel),
                             a->slack + b->slack,
                             pair_slop(a, b)};
        Manifold manifold;
        bool loaded = pair_is_loaded(pair);
        collide_pair(world, pair, &approach, loaded, &manifold);
        if (a->asleep && b->fixed && (manifold.near || pair->near)) {
            body_wake(a);
        }
        if (manifold.near || pair->near) {
            narrow_phase_adopt(pair, &manifold);
            pair->near = manifold.near;
            pair->pushed &= manifold.near;
        }
        if (!loaded && pair->count > 0) {
            pair->slipping = fabs(pair_sliding_speed(world, pair)) > SLIP_SPEED;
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
    broad_phase_pair(world);
    update_pairs(world);
    int movers;
    broad_phase_movers(world, &movers);
    for (int round = 0; movers <= SMALL_WORLD && round < BLOW_ROUNDS; round++) {
        if (!allow_for_blows(world, round == 0)) {
            break;
        }
        broad_phase_pair(world);
        update_pairs(world);
    }
}
