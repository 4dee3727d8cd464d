// Random worlds for property tests: a closed container, things in it, and balls that start clear of
// everything.
#pragma once

#include "physics/world/rig.h"

enum {
    MOST_SIDES = 2048
};

typedef struct RandomWorld {
    Rig rig;
    Random random;
    int sides;   // of the container, which are its first segments
    double size; // the container's radius
    double gravity;
} RandomWorld;

// With no segments and no balls yet, but any bounce and friction.
RandomWorld random_world_create(Vec2 origin, uint64_t seed, int most_balls);

// A polygon round the origin, from a triangle to a fine circle, and sometimes dented.
void random_world_enclose(RandomWorld *world, int most_sides);

// Wedges, waves and pegs.
void random_world_furnish(RandomWorld *world);

// Up to `count` balls of any size, mass, surface and speed.
void random_world_fill(RandomWorld *world, int count);

// The first ball whose centre is outside the container as it now stands, or -1.
int random_world_escapee(const RandomWorld *world);
