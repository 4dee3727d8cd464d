// Balls that touch form an island, which sleeps once all of them have been still for a while, and
// wakes as one.
#pragma once

#include "physics/world/state.h"

// Wakes the ball's island, and restarts the ball's own wait.
void sleep_wake(World *world, int ball);
void sleep_wake_all(World *world);

// Wakes the balls that are paired with a solid, which is about to go.
void sleep_wake_near_solid(World *world, int id);

// Before the contacts are chosen: wakes the islands that waking balls touch.
void sleep_wake_touched(World *world);

// After the balls have moved.
void sleep_settle(World *world);

// For a forest of islands, in which each ball has a parent and a root is its own.
static inline int island_root(int32_t *parents, int ball) {
    while (parents[ball] != ball) {
        ball = parents[ball] = parents[parents[ball]];
    }
    return ball;
}
