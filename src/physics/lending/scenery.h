// Mirrors a ball world's walls, segments and fixed balls in a body world, as fixed bodies. The
// memory belongs to the Store, and is all picture: it follows from the ball world's state.
#pragma once

#include "physics/body/body_world.h"
#include "physics/world/world.h"

typedef struct Scenery Scenery;

void scenery_reserve(BodyCapacity *capacity, const World *balls);

// It mirrors the balls that are fixed now.
Scenery *scenery_create(Store *store, const World *balls, BodyWorld *bodies);

// For a fixed ball that has a body already.
void scenery_leave_out(Scenery *scenery, int ball_id);

// Before the ball world's step.
void scenery_update(Scenery *scenery);

// What a body with this tag mirrors. False when it is not scenery, or that has gone.
bool scenery_find(const Scenery *scenery, int tag, Touched *touched, int *index);
