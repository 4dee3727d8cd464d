// Tells listeners what happens, and keeps the hardest hits of a tick for world_impacts.
#pragma once

#include "physics/world/state.h"

typedef struct Hit {
    int ball, other;
    bool on_solid; // then `other` is a solid's id
    Vec2 normal;
    double closing, bounce;
    double kick; // the ball's change of speed along the normal
    Vec2 vel_before;
} Hit;

ImpactLog *events_create(Store *store);
void events_clear(World *world);

// Gives the least speed at which the listeners want the ball to leave. `kick` is the change of
// speed that the touch has given it so far. Call it only if the world `hears_touches`.
double events_touch(const World *world, int ball, int other, bool on_solid, Vec2 normal,
                    double kick);
double events_tell(const World *world, const Contact *contact);
void events_travel(const World *world, const Leg *leg);

// Call it once the ball has its new velocity.
void events_hit(World *world, const Hit *hit);

// `new_index` is -1 for the balls that are gone.
void events_renumber(World *world, const int32_t *new_index);
