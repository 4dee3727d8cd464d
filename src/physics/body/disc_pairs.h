// The narrow phase for pairs of free discs, many at a time. A heap of balls is little else.
#pragma once

#include "physics/body/state.h"

enum {
    DISC_BLOCK = 64
};

// Gives each of up to DISC_BLOCK pairs the point that collide_parts would, in single precision.
void disc_pairs_collide(const BodyWorld *world, const int32_t *pairs, int count);
