// What the two engines that drive Box2D 3 share.
#pragma once

#include "base/units.h"
#include "base/vec2.h"

#include <box2d/box2d.h>

typedef struct Peer {
    b2WorldId world;
    b2BodyId *bodies; // a disc's user data points to its place here
    int substeps;
} Peer;

static inline b2Vec2 narrow(Vec2 v) {
    return (b2Vec2){(float)v.x, (float)v.y};
}

static inline void step(void *world) {
    const Peer *peer = world;
    b2World_Step(peer->world, (float)TICK_SECONDS, peer->substeps);
}
