// Takes an island into one lane of the strand kernel's links, watches its pairs, and hands it back.
// It writes only what belongs to that island.
#pragma once

#include "physics/body/islands.h"
#include "physics/body/strand_kernel.h"

typedef struct StrandPlace {
    int32_t hinges[2], link;
    bool strayed; // in the tick that was last stored
} StrandPlace;

typedef struct StrandLane {
    const BodyWorld *world;
    const Island *island;
    StrandPlace *places; // by body
    StrandLink *links;   // zeroed, with room for the island's joints and one more
    int lane;
    double clearances[HANDFUL_OF_PAIRS]; // the island's pairs are at least this far apart
} StrandLane;

// False when the island is no strand, a hinge is out of place, or a pair bears a load.
bool strand_lane_load(StrandLane *strand);

// False when some pair may have touched in the substep that has just been taken.
bool strand_lane_stayed_clear(StrandLane *strand, double seconds);

// False, with nothing changed, when a hinge has been pulled past its strength.
bool strand_lane_store(const StrandLane *strand);
