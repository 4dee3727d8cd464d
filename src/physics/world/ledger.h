// A ledger: every push that one ball gets in a tick, by what gave it. Keeping one changes no
// result, and a world that keeps none does no work for it.
#pragma once

#include "base/vec2.h"

typedef struct World World;

enum {
    LEDGER_ENTRIES = 16
};

// All that one ball or solid gave, as impulses. The pieces of a smooth curve share an entry.
typedef struct LedgerEntry {
    int other; // a solid's id, or the complement of a ball's index
    Vec2 normal;
    Vec2 pressed, rubbed;
    Vec2 pressing, rubbing; // the forces of the island's plan that the ball is following
} LedgerEntry;

typedef struct Ledger {
    int id;     // the ball's, set by the owner; -1 for none
    bool wakes; // also the owner's. A sleeper has no pushes, but waking it does change results.
    int ball;   // its index as the tick began, or -1
    Vec2 vel_before;
    Vec2 pulled; // the impulse of world_pull
    int count;
    LedgerEntry entries[LEDGER_ENTRIES];
} Ledger;

// Each world_step from now on fills these, which the world borrows.
void world_keep_ledgers(World *world, Ledger *ledgers, int count);
