// The part of the queries that the world uses itself.
#pragma once

#include "physics/body/state.h"

// From a point to the body's nearest part; 0 inside it.
double query_distance(const BodyWorld *world, int id, Vec2 point);
