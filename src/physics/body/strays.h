// The last guard against tunnelling. A body that has been knocked off the path for which its pairs
// were found is swept along the way that it really went, and stops at the first thing in it, with
// its velocity kept. It falls behind its true path, but crosses nothing.
#pragma once

#include "physics/body/state.h"

#define STRAY_DEPTH 0.3 // of a body's thickness: how far into another it may get unseen

Strays *strays_create(Store *store, const BodyWorld *world);

// `turned` is in radians, and `share` is how much of the tick has gone.
static inline bool strays_is_off_path(const RigidBody *body, Vec2 center, double turned,
                                      double share) {
    Vec2 foreseen = vec2_along(body->previous_center, body->travel, share);
    return vec2_taxicab(vec2_sub(center, foreseen)) + body_swing(body, turned) >
           body->slack + STRAY_DEPTH * body->thickness;
}

// The body is to be swept from this pose, at most once in a tick.
void strays_add(BodyWorld *world, int id, Vec2 center, double turned, double share);

// After everything has moved.
void strays_sweep(BodyWorld *world);
