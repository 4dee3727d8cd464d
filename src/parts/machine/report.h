// A machine as reports, traces and plots see it.
#pragma once

#include "parts/machine/machine.h"

// The bodies, each list of joints, and the energy of every free thing, balls included.
void machine_report(const Machine *machine, BodyRules rules, JsonWriter *json);

// The scene's bodies, but for those that are fixed and still.
void machine_visit(const Machine *machine, Vec2 gravity, ObjectVisitor visitor);

// What belongs to no object: the energy of springs, of the links of chains, and of gravitation.
Energy machine_shared_energy(const Machine *machine, BodyRules rules);

// Of all that is free, the balls too.
Energy machine_energy(const Machine *machine, BodyRules rules);
