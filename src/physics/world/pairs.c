#include "physics/world/pairs.h"

#include "physics/world/ball_tree.h"
#include "physics/world/marks.h"
#include "physics/world/sleep.h"
#include "physics/world/solids.h"
#include "system/workers.h"

#include <string.h>

// In radii.
#define NEW_ROOM 0.16
#define LONGEST_LEAD 2.0
#define LEAD_STEPS 8

Pairing *pairs_create(Store *store, int capacity) {
    Pairing *pairing = store_scratch(store, 1, sizeof *pairing);
    pairing->renewals = store_scratch(store, capacity, sizeof(uint8_t));
    pairing->found = store_scratch(store, capacity, sizeof(int32_t));
    pairing->listed = store_scratch(store, capacity + MARKS_SLACK, sizeof(int32_t));
    pairing->first_solid = store_scratch(store, capacity, sizeof(int32_t));
    pairing->copies = store_scratch(store, BALL_PAIRS_EACH * capacity, sizeof(Pair));
    return pairing;
}

static Box room_for(const BallBody *body, Vec2 lead, double margin) {
    return box_grow(box_between(body->pos, vec2_add(body->pos, lead)), body->radius * (1 + margin));
}

// For a ball that has been put outside the walls, or has had them put inside it.
static void bring_inside(const World *world, BallBody *body) {
    Box walls = world->state->walls;
    if (world->state->has_walls && !box_contains(walls, body->pos)) {
        double inset =
            scalar_min(body->radius, scalar_min(box_size(walls).x, box_size(walls).y) / 2);
        body->pos = box_clamp(box_grow(walls, -inset), body->pos);
    }
}

static void mark_restless(void *context, int first, int end) {
    const World *world = context;
    const BallBody *bodies = world->bodies;
    const Bounds *bounds = world->bounds;
    uint8_t *restless = world->marks;
    for (int i = first; i < end; i++) {
        const BallBody *body = &bodies[i];
        Box room = room_for(body, vec2_scale(body->vel, world->seconds), LEAST_ROOM);
        int roams = !body_is(body, BODY_FIXED | BODY_ASLEEP);
        int leaves = !bounds_hold(bounds[i], room);
        restless[i] = (uint8_t)((roams & leaves) | body_is(body, BODY_STALE));
    }
}

static void renew_bounds(World *world, int ball) {
    BallBody *body = &world->bodies[ball];
    bring_inside(world, body);
    double speed = vec2_length(body->vel), longest = LONGEST_LEAD * body->radius;
    Vec2 lead =
        vec2_scale(body->vel, longest / scalar_max(speed, longest / (LEAD_STEPS * world->seconds)));
    ball_tree_set_bounds(world, ball, bounds_of(room_for(body, lead, NEW_ROOM)));
    world->pairing->renewals[ball] = RENEW_BALLS | RENEW_SOLIDS;
    if (body_is(body, BODY_CROWDED)) {
        world->pairing->renewals[ball] |= RENEW_CROWDED;
        world->paired[ball] = bounds_empty();
    }
    body_clear(body, BODY_STALE | BODY_CROWDED);
    body_mark(body, speed * world->seconds > longest ? BODY_STALE : 0);
}

// A solid that moves, or has been set, renews the pairs of the balls around it and wakes those
// that it may touch. Gives the number of balls that it looked at.
static int disturb(World *world, int id) {
    const Solid *solid = &world->solids->all[id];
    int32_t *found = world->pairing->found;
    int count = ball_tree_find(world, bounds_of(solid_swept_box(solid)), -1, found);
    for (int k = 0; k < count; k++) {
        int ball = found[k];
        Box box = bounds_box(world->bounds[ball]);
        Vec2 center = box_center(box);
        if (solid_is_near(solid, center, vec2_distance(center, box.max))) {
            const BallBody *body = &world->bodies[ball];
            world->pairing->renewals[ball] |= RENEW_SOLIDS;
            if (solid_is_near(solid, body->pos, body->radius * (1 + LEAST_ROOM))) {
                sleep_wake(world, ball);
            }
        }
    }
    return count;
}

static bool has_changed(const World *world, int id) {
    int ball = id - solid_id_of_ball(world, 0);
    if (ball >= 0) {
        return body_is(&world->bodies[ball], BODY_CHANGED);
    }
    return id >= WALLS && world->segments[id - WALLS].changed;
}

// Lists the still solids that have been set, and frees the balls from where any of them were.
static int take_changes(World *world, int32_t *ids) {
    WorldState *state = world->state;
    int kept = 0, count = 0;
    for (int k = 0; k < state->solid_pairs; k++) {
        Pair pair = world->solid_pairs[k];
        if (!has_changed(world, pair.other)) {
            world->solid_pairs[kept++] = pair;
        } else {
            sleep_wake(world, pair.ball);
            world->pairing->renewals[pair.ball] |= RENEW_SOLIDS;
        }
    }
    state->solid_pairs = kept;
    const CapsuleTree *still = &world->solids->still;
    for (int k = 0; k < still->count; k++) {
        ids[count] = still->capsules[k].id;
        count += has_changed(world, still->capsules[k].id);
    }
    for (int i = 0; i < state->segments; i++) {
        world->segments[i].changed = false;
    }
    for (int i = 0; i < state->balls; i++) {
        body_clear(&world->bodies[i], BODY_CHANGED);
    }
    state->solids_touched = false;
    return count;
}

static bool disturb_all(World *world) {
    const CapsuleTree *moving = &world->solids->moving;
    int32_t *ids = world->solids->found;
    bool touched = world->state->solids_touched;
    int count = touched ? take_changes(world, ids) : 0;
    for (int k = 0; k < moving->count; k++) {
        ids[count++] = moving->capsules[k].id;
    }
    // Past this much work it is cheaper for every ball to look for itself. The outcome depends on
    // the total alone, not on the order of the solids.
    int work_left = 32 * world->state->balls + 1024;
    for (int k = 0; k < count && work_left >= 0; k++) {
        work_left -= disturb(world, ids[k]);
    }
    for (int i = 0; work_left < 0 && i < world->state->balls; i++) {
        if (!body_is(&world->bodies[i], BODY_FIXED | BODY_LENT)) {
            world->pairing->renewals[i] |= RENEW_SOLIDS;
            sleep_wake(world, i);
        }
    }
    return touched || count > 0;
}

void pairs_update(World *world) {
    workers_share(world->state->balls, BALL_GRAIN, mark_restless, world);
    int32_t *listed = world->pairing->listed;
    int moved = marks_list(world->marks, world->state->balls, listed);
    for (int k = 0; k < moved; k++) {
        __builtin_prefetch(&world->bodies[listed[int_min(k + PAIRS_AHEAD / 2, moved - 1)]]);
        renew_bounds(world, listed[k]);
    }
    bool reordered = ball_tree_refresh(world);
    bool disturbed = disturb_all(world);
    if (moved && world->state->ball_collisions) {
        ball_pairs_renew(world, moved);
    }
    if (reordered) {
        ball_pairs_sort(world);
    }
    if (moved || disturbed) {
        solid_pairs_renew(world);
        memset(world->pairing->renewals, 0, (size_t)world->state->balls);
    }
    solid_pairs_index(world);
}

void pairs_renumber(World *world, const int32_t *new_index) {
    WorldState *state = world->state;
    int kept = 0;
    for (int k = 0; k < state->ball_pairs; k++) {
        Pair pair = world->ball_pairs[k];
        pair.ball = new_index[pair.ball];
        pair.other = new_index[pair.other];
        world->ball_pairs[kept] = pair;
        kept += pair.ball >= 0 && pair.other >= 0;
    }
    state->ball_pairs = kept;
    kept = 0;
    int first_ball_id = solid_id_of_ball(world, 0);
    for (int k = 0; k < state->solid_pairs; k++) {
        Pair pair = world->solid_pairs[k];
        pair.ball = new_index[pair.ball];
        if (pair.other >= first_ball_id) {
            int fixed = new_index[pair.other - first_ball_id];
            pair.other = fixed >= 0 ? first_ball_id + fixed : -1;
        }
        world->solid_pairs[kept] = pair;
        kept += pair.ball >= 0 && pair.other >= 0;
    }
    state->solid_pairs = kept;
}
