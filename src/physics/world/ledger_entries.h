// How the stages of a tick write in the ledgers. Where time counts, ask first if there are any.
#pragma once

#include "physics/world/island.h"

void ledgers_open(World *world);
void ledgers_note_pull(World *world);

// The ball's velocity has just changed from `before`. `other` is as in a LedgerEntry.
void ledgers_note_kick(World *world, int ball, int other, Vec2 normal, Vec2 before);

static inline void ledgers_kick(World *world, int ball, int other, Vec2 normal, Vec2 before) {
    if (world->ledger_count > 0) {
        ledgers_note_kick(world, ball, other, normal, before);
    }
}

// The contact solver's impulses.
void ledgers_note_piles(World *world);

// An island's solved impact, of which this multiple has been given.
void ledgers_note_impact(World *world, const Island *island, double multiple);

// An island's solved step of this length, and then how long a ball has followed it.
void ledgers_note_plan(World *world, const Island *island, double seconds);
void ledgers_follow_plan(World *world, int ball, double seconds);
