// A machine and the bounds of its picture.
#pragma once

#include "parts/machine/machine.h"

// What it covers at the start, with room for what hangs from the ground to swing.
Box machine_reach(const Machine *machine);

// A body on no joint returns to its start once it is wholly off the stage. Things that are joined
// are removed when all of them are off it, unless they are fixed to something.
void machine_keep_on_stage(const Machine *machine, Box stage, Sim *sim);

// How a body on no joint returns.
Placing machine_start(const Machine *machine, int id);
