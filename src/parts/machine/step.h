// What changes a running machine.
#pragma once

#include "parts/machine/machine.h"

// One tick of both worlds. Gives the number of bodies that have flown out of range in it.
int machine_step(const Machine *machine, BodyRules rules);

// It will be at `pos` after the next step.
void machine_move_attractor(const Machine *machine, int index, Vec2 pos);

// The `motor` action.
bool machine_set_motor(const Machine *machine, const Names *names, const char *name, double speed,
                       Error *error);
