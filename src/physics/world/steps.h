// Divides a tick into steps. A pile's solver takes each solid to go straight for a step, so a pile
// that a solid whirls round needs several. Every other tick is one step.
#pragma once

#include "physics/world/state.h"

// A power of two. The pairs must be up to date for a whole tick. If it is over 1, `whirl` is set.
int steps_needed(World *world);

// Sets the world's `seconds`, and fits to them the impulses and velocities that it keeps.
void steps_begin(World *world, int steps);

// Moves the segments on by one step.
void steps_advance(World *world);

// Undoes steps_begin.
void steps_end(World *world, int steps);
