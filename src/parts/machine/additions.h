// Adds bodies and joints to a machine that has not yet stepped. They last until the store is rolled
// back to a time before them.
#pragma once

#include "parts/machine/machine.h"

// Each gives the new id, or -1 when there is no room for it. Neither allocates, but for an outline.
int machine_add_body(const Machine *machine, const BodyDef *def, int pattern, int owner);
int machine_add_joint(const Machine *machine, const JointDef *def, int pattern, int owner);
