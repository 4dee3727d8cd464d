// The starting states of the workloads with rigid bodies.
#pragma once

#include "engines/machine.h"

enum {
    CHAIN_LINKS = 20
};

#define CHAIN_LINK_LENGTH 0.25
#define GRAVEL_WIDTH 100.0

Machine machine_pyramid(void); // the top box is the last piece
Machine machine_tumbler(void); // the drum is the first
Machine machine_net(void);
Machine machine_chains(void); // each has CHAIN_LINKS + 1 pins in a row
Machine machine_gravel(void);
