// Builds a machine from its records.
#pragma once

#include "parts/machine/machine.h"

typedef struct MachineSetup {
    const Document *document;
    const MachineContent *content;
    const Names *names;
    World *balls; // with its balls loaded, and room for the content's attractors
    WorldCapacity capacity;
    BodyRules rules;
    BodyCapacity additions; // room for them
    bool may_gravitate;     // the scene is within the limit, so `set` may turn gravitation on
} MachineSetup;

Machine *machine_create(Store *store, const MachineSetup *setup);

// Adds it to both worlds while the store is built, and gives its index.
int machine_add_attractor(Machine *machine, Attractor attractor);
