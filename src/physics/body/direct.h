// Takes an island through a tick with its contacts and joints solved together, exactly.
#pragma once

#include "physics/body/system.h"

// False, with nothing moved, when the island is too dense for that.
bool direct_step(BodyWorld *world, const Island *island);

// Readies a restless island for the bulk solver. The last forces of a direct solve may be those of
// a blow, which that solver would deal again.
void direct_forget_forces(BodyWorld *world, const Island *island);

// The substeps in a tick that keep the system's joints stable, by its last solve.
double direct_stable_substeps(const JointSystem *system);
