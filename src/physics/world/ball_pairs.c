// Renews the pairs between balls.
#include "physics/world/ball_tree.h"
#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "system/workers.h"

#include <string.h>

// Balls that do not overlap cannot bring this many of their own size or larger within one's bounds.
// A crowded ball keeps only a few pairs, which bounds the work however many share one spot.
enum {
    CROWD = 24,
    PAIRS_IN_CROWD = 4
};

enum {
    MARK_BLOCK = 256
};

static bool balls_overlap(const BallBody *a, const BallBody *b) {
    Vec2 offset = vec2_sub(a->pos, b->pos);
    return vec2_dot(offset, offset) < (a->radius + b->radius) * (a->radius + b->radius);
}

// Only a pair with a ball that has new bounds can have come apart.
static void mark_block(const World *world, int first, int end) {
    const uint8_t *renewals = world->pairing->renewals;
    const Bounds *bounds = world->bounds;
    const Pair *pairs = world->ball_pairs;
    uint8_t *parted = world->marks;
    int32_t doubtful[MARK_BLOCK] = {0};
    int count = 0;
    for (int k = first; k < end; k++) {
        doubtful[count] = k;
        count += (renewals[pairs[k].ball] | renewals[pairs[k].other]) & RENEW_BALLS;
    }
    memset(parted + first, 0, (size_t)(end - first));
    for (int k = 0; k < count; k++) {
        int ball = pairs[doubtful[k]].ball, other = pairs[doubtful[k]].other;
        int crowded = ((renewals[ball] | renewals[other]) & RENEW_CROWDED) != 0;
        parted[doubtful[k]] = (uint8_t)(crowded | !bounds_overlap(&bounds[ball], &bounds[other]));
    }
}

static void mark_parted(void *context, int first, int end) {
    for (; first < end; first += MARK_BLOCK) {
        mark_block(context, first, int_min(first + MARK_BLOCK, end));
    }
}

static void drop_parted(World *world) {
    Pair *pairs = world->ball_pairs;
    int count = world->state->ball_pairs;
    workers_share(count, 2 * BALL_GRAIN, mark_parted, world);
    int dropped = marks_list(world->marks, count, world->marked);
    for (int k = 0; k < dropped; k++) {
        int first = world->marked[k] + 1, end = k + 1 < dropped ? world->marked[k + 1] : count;
        memmove(pairs + first - k - 1, pairs + first, (size_t)(end - first) * sizeof *pairs);
    }
    world->state->ball_pairs -= dropped;
}

// Whether a ball that has found another is the one to pair them. Of two that are being renewed,
// the first in the order does.
static inline int is_stranger(const World *world, int ball, int other, int comes_later) {
    int is_left_to_us = comes_later | !(world->pairing->renewals[other] & RENEW_BALLS);
    return is_left_to_us & !bounds_overlap(&world->paired[ball], &world->paired[other]);
}

// Leaves in `found` those that the ball is not paired with yet, and gives their count.
static int keep_strangers(const World *world, int ball, int32_t *found, int count) {
    const int32_t *places = ball_tree_places(world->tree);
    int kept = 0;
    for (int k = 0; k < count; k++) {
        int other = found[kept] = found[k];
        kept += is_stranger(world, ball, other, places[other] > places[ball]);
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
}

// Does what add_new would for each, and faster. Gives false, with nothing done, if any of them may
// be crowded.
static bool add_for_flock(World *world, const int32_t *balls, int members) {
    WorldState *state = world->state;
    const int32_t *found, *places = ball_tree_places(world->tree);
    int count = ball_tree_find_flock(world, balls, members, &found), crowded = 0;
    if (count < 0 || count > BALL_PAIRS_EACH * state->balls - state->ball_pairs) {
        return false;
    }
    for (int k = CROWD; k < count; k++) {
        crowded |= fan_member(found[k]) == fan_member(found[k - CROWD]);
    }
    if (crowded) {
        return false;
    }
    uint8_t *strangers = world->marks;
    for (int k = 0; k < count; k++) {
        int ball = balls[fan_member(found[k])], place = fan_entry(found[k]);
        strangers[k] = (uint8_t)is_stranger(world, ball, world->order[place], place > places[ball]);
    }
    int added = marks_list(strangers, count, world->marked);
    for (int k = 0; k < added; k++) {
        int32_t number = found[world->marked[k]];
        world->ball_pairs[state->ball_pairs + k] =
            (Pair){.ball = balls[fan_member(number)], .other = world->order[fan_entry(number)]};
    }
    state->ball_pairs += added;
    return true;
}

// Two balls have a pair exactly when their `paired` bounds overlap, unless one is crowded. So the
// new pairs are known without looking through the old.
void ball_pairs_renew(World *world, int count) {
    const int32_t *places = ball_tree_places(world->tree);
    int32_t *renewed = world->pairing->listed;
    int balls = world->state->balls;
    drop_parted(world);
    memset(world->marks, 0, (size_t)balls);
    for (int k = 0; k < count; k++) {
        world->marks[places[renewed[k]]] = 1;
    }
    marks_list(world->marks, balls, world->marked);
    for (int k = 0; k < count; k++) {
        renewed[k] = world->order[world->marked[k]];
    }
    for (int first = 0; first < count; first += FLOCK) {
        int end = int_min(first + FLOCK, count);
        if (!add_for_flock(world, renewed + first, end - first)) {
            for (int k = first; k < end; k++) {
                add_new(world, renewed[k]);
            }
        }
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
