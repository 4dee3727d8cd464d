// The forces that the solvers gave a ball or a body in the tick that has just been taken.
#pragma once

#include "parts/machine/machine.h"
#include "physics/world/ledger.h"
#include "sim/forces.h"

// `object` is the id of its SceneObject. A ball needs its ledger, and its velocity from before the
// air worked on it. False when it has gone, or slept and so was not solved.
bool machine_forces_on(const Machine *machine, int object, const Ledger *ledger, Vec2 vel_before,
                       Forces *forces);
