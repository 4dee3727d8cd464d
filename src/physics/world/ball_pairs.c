// Renews the pairs between balls.
#include "physics/world/ball_tree.h"
#include "physics/world/pairs.h"

#include <string.h>

// Balls that do not overlap cannot bring this many of their own size or larger within one's bounds.
// A crowded ball keeps only a few pairs, which bounds the work however many share one spot.
enum {
    CROWD = 24,
    PAIRS_IN_CROWD = 8,
    NO_END = -1
};

static bool is_renewed(const Pairing *pairing, int ball) {
    return pairing->renewals[ball] & RENEW_BALLS;
}

static void link_ends(Pairing *pairing, Pair pair, int index) {
    int end = 2 * index;
    pairing->next_end[end] = pairing->first_end[pair.ball];
    pairing->first_end[pair.ball] = end;
    pairing->next_end[end + 1] = pairing->first_end[pair.other];
    pairing->first_end[pair.other] = end + 1;
}

static bool balls_overlap(const Body *a, const Body *b) {
    Vec2 offset = vec2_sub(a->pos, b->pos);
    return vec2_dot(offset, offset) < (a->radius + b->radius) * (a->radius + b->radius);
}

static bool is_wanted(const World *world, Pair pair) {
    const Body *a = &world->bodies[pair.ball], *b = &world->bodies[pair.other];
    const uint8_t *renewals = world->pairing->renewals;
    return bounds_overlap(world->bounds[pair.ball], world->bounds[pair.other]) &&
           (!((renewals[pair.ball] | renewals[pair.other]) & RENEW_CROWDED) || balls_overlap(a, b));
}

static void drop_parted(World *world) {
    Pairing *pairing = world->pairing;
    int kept = 0, count = world->state->ball_pairs;
    for (int k = 0; k < count; k++) {
        Pair pair = world->ball_pairs[k];
        if ((pairing->renewals[pair.ball] | pairing->renewals[pair.other]) & RENEW_BALLS) {
            if (!is_wanted(world, pair)) {
                continue;
            }
            link_ends(pairing, pair, kept);
        }
        world->ball_pairs[kept++] = pair;
    }
    world->state->ball_pairs = kept;
}

// Stamps the balls that this one is paired with already, and counts them.
static int see_partners(World *world, int ball) {
    Pairing *pairing = world->pairing;
    int count = 0;
    for (int end = pairing->first_end[ball]; end != NO_END; end = pairing->next_end[end]) {
        const Pair *pair = &world->ball_pairs[end / 2];
        pairing->seen_by[pair->ball ^ pair->other ^ ball] = ball;
        count++;
    }
    return count;
}

static void add_new(World *world, int ball) {
    Pairing *pairing = world->pairing;
    WorldState *state = world->state;
    Body *body = &world->bodies[ball];
    bool crowded;
    int count = ball_tree_find_around(world, ball, CROWD, pairing->found, &crowded);
    int partners = see_partners(world, ball);
    for (int k = 0; k < count; k++) {
        int other = pairing->found[k];
        if (pairing->seen_by[other] == ball ||
            (crowded &&
             (partners >= PAIRS_IN_CROWD || !balls_overlap(body, &world->bodies[other])))) {
            continue;
        }
        if (state->ball_pairs >= BALL_PAIRS_EACH * state->balls) {
            crowded = true;
            break;
        }
        Pair pair = {.ball = ball, .other = other};
        link_ends(pairing, pair, state->ball_pairs);
        world->ball_pairs[state->ball_pairs++] = pair;
        partners++;
    }
    body_clear(body, BODY_CROWDED);
    body_mark(body, crowded ? BODY_CROWDED | BODY_STALE : 0);
}

void ball_pairs_renew(World *world) {
    Pairing *pairing = world->pairing;
    int balls = world->state->balls;
    for (int i = 0; i < balls; i++) {
        pairing->first_end[i] = NO_END;
        pairing->seen_by[i] = -1;
    }
    drop_parted(world);
    for (int place = 0; place < balls; place++) {
        if (is_renewed(pairing, world->order[place])) {
            add_new(world, world->order[place]);
        }
    }
}

// Pairs that are close in space are then close in the list, and so in the cache.
void ball_pairs_sort(World *world) {
    Pairing *pairing = world->pairing;
    const int32_t *places = ball_tree_places(world->tree);
    int32_t *ends = pairing->first_end;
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
