// The first stage of a tick: keeps the lists of what lies near each ball.
//
// Each ball has bounds with some room to move in. Its pairs are with all that overlaps those
// bounds, so they are searched for again only when it is about to leave them. A pair carries its
// impulses from one tick to the next.
#pragma once

#include "physics/world/state.h"

// In radii. Bounds clear a ball by this much throughout a tick in a straight line, or it is stale.
#define LEAST_ROOM 0.04

enum Renewal {
    RENEW_BALLS = 1,
    RENEW_SOLIDS = 2,
    RENEW_CROWDED = 4 // it was crowded the last time, and starts afresh
};

struct Pairing {
    uint8_t *renewals;    // for each ball; all zero between ticks
    int32_t *found;       // room for every ball, for any search to use
    int32_t *listed;      // the same, for the balls that a step works on
    int32_t *first_solid; // by ball: where its pairs with solids start, if it has any
    Pair *copies;
};

Pairing *pairs_create(Store *store, int capacity);
void pairs_update(World *world);

// Renumbers the pairs after balls have been removed. `new_index` is -1 for those that are gone.
void pairs_renumber(World *world, const int32_t *new_index);

// The parts of pairs_update. The first takes the number of balls in `listed`, which have new
// bounds.
void ball_pairs_renew(World *world, int count);
void ball_pairs_sort(World *world);
void solid_pairs_renew(World *world);

// Readies solid_pairs_of, until the pairs next change.
void solid_pairs_index(World *world);

// Gives a ball's first pair with a solid. The rest follow, up to `end` or another ball's.
static inline const Pair *solid_pairs_of(const World *world, int ball, const Pair **end) {
    int count = world->state->solid_pairs;
    *end = world->solid_pairs + count;
    return world->solid_pairs + int_min(world->pairing->first_solid[ball], count);
}
