#include "physics/world/loans.h"

#include "physics/world/attractors.h"
#include "physics/world/ball_tree.h"
#include "physics/world/events.h"
#include "physics/world/pairs.h"
#include "physics/world/sleep.h"
#include "physics/world/sweep.h"

#include <string.h>

#define NEIGHBOURLY 0.1 // in radii: a gap that a pile's own settling may close

bool world_is_lent(const World *world, int index) {
    return body_is(&world->bodies[index], BODY_LENT);
}

int world_list_loans(const World *world, int *lent, int *unlent) {
    int count = 0;
    for (int i = 0, balls = world->state->balls; i < balls; i++) {
        lent[count] = unlent[i - count] = i;
        count += body_is(&world->bodies[i], BODY_LENT);
    }
    return count;
}

uint64_t world_loan_changes(const World *world) {
    return world->loan_changes + store_restore_count(world->store);
}

// To the rest of the world a lent ball sleeps, and has no bounds.
void world_lend(World *world, const int *indices, int count) {
    if (count == 0) {
        return;
    }
    for (int i = 0; i < world->state->balls; i++) {
        world->spare[i] = i;
    }
    for (int k = 0; k < count; k++) {
        int ball = indices[k];
        sleep_wake(world, ball);
        world->bodies[ball].flags = BODY_LENT | BODY_ASLEEP;
        world->bounds[ball] = world->paired[ball] = bounds_empty();
        world->spare[ball] = -1;
    }
    world->state->awake -= count;
    pairs_renumber(world, world->spare);
    ball_tree_forget(world->tree);
}

void world_take_back(World *world, int index) {
    world->bodies[index].flags = BODY_STALE | BODY_TANGLED;
    world->state->awake++;
    world->loan_changes++;
    ball_tree_note_jump(world);
}

double world_ball_reach(const World *world, int index) {
    const BallBody *body = &world->bodies[index];
    double speed = vec2_length(body->vel) +
                   vec2_taxicab(world_free_acceleration(world, index, 0)) * TICK_SECONDS;
    return body->radius * (1 + NEIGHBOURLY) + speed * TICK_SECONDS;
}

int world_add_neighbours(World *world, int *indices, int count) {
    if (count == 0 || !world->state->ball_collisions) {
        return count;
    }
    world_refresh(world);
    pairs_update(world);
    uint8_t *listed = world->marks;
    int32_t *found = world->pairing->found;
    memset(listed, 0, (size_t)world->state->balls);
    for (int k = 0; k < count; k++) {
        listed[indices[k]] = true;
    }
    for (int k = 0; k < count; k++) {
        Vec2 pos = world->bodies[indices[k]].pos;
        double reach = world_ball_reach(world, indices[k]);
        for (int j = ball_tree_find(world, bounds_of(box_around(pos, reach)), -1, found) - 1;
             j >= 0; j--) {
            int other = found[j];
            if (!listed[other] && vec2_distance(pos, world->bodies[other].pos) <=
                                      reach + world_ball_reach(world, other)) {
                listed[other] = true;
                indices[count++] = other;
            }
        }
    }
    return count;
}

void world_move_lent(World *world, const int *indices, const DiscMotion *motions, int count) {
    bool any_lost = false;
    for (int k = 0; k < count; k++) {
        BallBody *body = &world->bodies[indices[k]];
        if (world->hears_travel) {
            events_travel(world, &(Leg){indices[k], body->pos, motions[k].pos, 0, TICK_SECONDS});
        }
        world->before[indices[k]] = body->pos;
        body->pos = motions[k].pos;
        body->vel = motions[k].vel;
        body->angle = motions[k].angle;
        body->spin = motions[k].spin;
        any_lost |= !body_is_in_range(body);
    }
    if (any_lost) {
        world->any_lent_lost = true;
    }
}

double world_tell_touch(const World *world, const Contact *contact) {
    return events_tell(world, contact);
}

bool world_hears_touches(const World *world) {
    return world->hears_touches;
}

bool world_hears_travel(const World *world) {
    return world->hears_travel;
}

void world_finish_moves(World *world) {
    int32_t *lost = world->sweep->lost;
    int count = 0;
    for (int i = 0; world->any_lent_lost && i < world->state->balls; i++) {
        if (world_is_lent(world, i) && !body_is_in_range(&world->bodies[i])) {
            lost[count++] = i;
        }
    }
    world->any_lent_lost = false;
    world->ball_changes++;
    world->state->removed += count;
    world_remove_balls(world, lost, count);
}

bool world_solids_changed(const World *world) {
    return world->state->solids_touched;
}
