// What a machine sounds like: a cue for each knock worth hearing and each joint that snaps, and the
// hum of its motors and thrusters. The memory belongs to the Store.
#pragma once

#include "parts/machine/machine.h"
#include "sim/sim.h"

typedef struct MachineSounds {
    const Machine *machine;
    int *breakable; // the ids of the joints, and chains' hinges, that have `breaks`
    bool *snapped;  // picture, by place in `breakable`
    int count;
} MachineSounds;

MachineSounds machine_sounds_create(Store *store, const Machine *machine);

// Call straight after machine_step.
void machine_sounds_cue(const MachineSounds *sounds, Sim *sim);

// `hum`, with the machine's motors and thrusters added.
Hum machine_hum(const Machine *machine, Hum hum);
