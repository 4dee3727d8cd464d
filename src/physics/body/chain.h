// A chain is a row of capsules, hinged to each other and to its two ends.
#pragma once

#include "physics/body/state.h"

// Adds the links and hinges of the chain with this id, which is the last joint so far.
void chain_build(BodyWorld *world, int id, const JointDef *def);
