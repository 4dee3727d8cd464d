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
    RENEW_CROWDED = 4 // it was crowded the last time
};

struct Pairing {
    uint8_t *renewals; // for each ball; all zero between ticks
    int32_t *found;    // room for every ball, for any search to use
    // While a ball's pairs are renewed, those that it has form a list of pair ends.
    int32_t *first_end, *next_end;
    int32_t *seen_by;
    Pair *copies;
};

Pairing *pairs_create(Store *store, int capacity);
void pairs_update(World *world);

// Renumbers the pairs after balls have been removed. `new_index` is -1 for those that are gone.
void pairs_renumber(World *world, const int32_t *new_index);

// The parts of pairs_update.
void ball_pairs_renew(World *world);
void ball_pairs_sort(World *world);
void solid_pairs_renew(World *world);

// The index of a ball's first pair with a solid, or of where that would be.
int solid_pairs_first(const World *world, int ball);
