// Renews the pairs between balls.
#include "physics/world/ball_tree.h"
#include "physics/world/pairs.h"

#include <string.h>

// Balls that do not overlap cannot bring this many of their own size or larger within one's bounds.
// A crowded ball keeps only a few pairs, which bounds the work however many share one spot.
enum {
    CROWD = 24,
    PAIRS_IN_CROWD = 4
};

static bool balls_overlap(const Body *a, const Body *b) {
    Vec2 offset = vec2_sub(a->pos, b->pos);
    return vec2_dot(offset, offset) < (a->radius + b->radius) * (a->radius + b->radius);
}

static void drop_parted(World *world) {
    const uint8_t *renewals = world->pairing->renewals;
    const Bounds *bounds = world->bounds;
    Pair *pairs = world->ball_pairs;
    int kept = 0;
    for (int k = 0, count = world->state->ball_pairs; k < count; k++) {
        Pair pair = pairs[k];
        pairs[kept] = pair;
        kept += bounds_overlap(bounds[pair.ball], bounds[pair.other]) &
                !((renewals[pair.ball] | renewals[pair.other]) & RENEW_CROWDED);
    }
    world->state->ball_pairs = kept;
}

// Leaves in `found` those that the ball is not paired with yet, and gives their count.
static int keep_strangers(const World *world, int ball, int32_t *found, int count) {
    const uint8_t *renewals = world->pairing->renewals;
    Bounds paired = world->paired[ball];
    int kept = 0;
    for (int k = 0; k < count; k++) {
        int other = found[kept] = found[k];
        kept += !bounds_overlap(paired, world->paired[other]) & !(renewals[other] & RENEW_DONE);
    }
    return kept;
}

static int keep_few(const World *world, int ball, int32_t *found, int count) {
    int kept = 0;
    for (int k = 0; k < count && kept < PAIRS_IN_CROWD; k++) {
        found[kept] = found[k];
        kept += balls_overlap(&world->bodies[ball], &world->bodies[found[k]]);
    }
    return kept;
}

static void add_new(World *world, int ball) {
    WorldState *state = world->state;
    int32_t *found = world->pairing->found;
    bool crowded;
    int count = ball_tree_find_around(world, ball, CROWD, found, &crowded);
    count = keep_strangers(world, ball, found, count);
    count = crowded ? keep_few(world, ball, found, count) : count;
    int room = BALL_PAIRS_EACH * state->balls - state->ball_pairs;
    Pair *added = &world->ball_pairs[state->ball_pairs];
    for (int k = 0; k < count && k < room; k++) {
        added[k] = (Pair){.ball = ball, .other = found[k]};
    }
    state->ball_pairs += int_clamp(room, 0, count);
    if (crowded || count > room) {
        body_mark(&world->bodies[ball], BODY_CROWDED | BODY_STALE);
    }
    world->pairing->renewals[ball] |= RENEW_DONE;
}

// Two balls have a pair exactly when their `paired` bounds overlap, unless one is crowded. So the
// new pairs are known without looking through the old.
void ball_pairs_renew(World *world) {
    const uint8_t *renewals = world->pairing->renewals;
    int32_t *renewed = world->pairing->listed;
    int count = 0;
    drop_parted(world);
    for (int place = 0, balls = world->state->balls; place < balls; place++) {
        int ball = renewed[count] = world->order[place];
        count += renewals[ball] & RENEW_BALLS;
    }
    for (int k = 0; k < count; k++) {
        add_new(world, renewed[k]);
    }
    for (int k = 0; k < count; k++) {
        world->paired[renewed[k]] = world->bounds[renewed[k]];
    }
}

// Pairs that are close in space are then close in the list, and so in the cache.
void ball_pairs_sort(World *world) {
    Pairing *pairing = world->pairing;
    const int32_t *places = ball_tree_places(world->tree);
    int32_t *ends = pairing->listed;
    int balls = world->state->balls, count = world->state->ball_pairs;
    memcpy(pairing->copies, world->ball_pairs, (size_t)count * sizeof(Pair));
    memset(ends, 0, (size_t)balls * sizeof *ends);
    for (int k = 0; k < count; k++) {
        ends[places[pairing->copies[k].ball]]++;
    }
    for (int place = 1; place < balls; place++) {
        ends[place] += ends[place - 1];
    }
    for (int k = count - 1; k >= 0; k--) {
        world->ball_pairs[--ends[places[pairing->copies[k].ball]]] = pairing->copies[k];
    }
}
