// One substep of four strands, side by side in lanes, with a tridiagonal solve for their hinges'
// impulses. Every build of it gives the same bits, and no lane's depend on another's.
#pragma once

#include "physics/body/state.h"

enum {
    STRAND_LANES = 4
};

typedef double Lanes __attribute__((vector_size(8 * STRAND_LANES), aligned(8)));
typedef int64_t LaneMask __attribute__((vector_size(8 * STRAND_LANES), aligned(8))); // 0 or -1

typedef struct LaneVec {
    Lanes x, y;
} LaneVec;

typedef struct LaneSymmetric {
    Lanes xx, xy, yy;
} LaneSymmetric;

// A body, and the hinge from its head to the tail of the link before. A fixed end is a link too.
// The hinge's gap is head less tail, and its impulse acts on the head. Past the end of its strand a
// lane is all zeros.
typedef struct StrandLink {
    LaneVec head, tail; // from its centre
    LaneVec turn;       // the cosine, less 1, and the sine of its angle in the substep
    Lanes head_length, tail_length, inverse_mass, inverse_inertia;
    LaneVec vel, pull, moved;
    Lanes spin, twist, turned; // `twist` is the angular acceleration from outside
    Lanes new_spin, spin_rate;

    LaneMask hinged;
    LaneVec force, impulse, total;
    Lanes size, compliance;
    LaneVec lack;        // of the gap's speed, with no impulses and no curve
    LaneVec curve, bent; // of the gap in the substep: as allowed for, and as last measured
    LaneVec missed;      // what the last substep's curve left wrong
    LaneSymmetric pivot; // inverted
    LaneVec lower[2];    // the rows of the factor's block from the hinge before

    int32_t body[STRAND_LANES], hinge[STRAND_LANES];
} StrandLink;

typedef struct StrandSubstep {
    LaneMask running;      // the other lanes come to hold anything at all
    Lanes span, after;     // as in an Instant
    Lanes mending;         // the share of `missed` that is made good in a second
    LaneMask unsettled;    // found: its curves did not settle, which leaves its links of no use
    Lanes shake, top_spin; // found: the greatest squared frequency from tension, and spin
} StrandSubstep;

// A link of zeros follows the last.
typedef void StrandKernel(StrandLink *links, int count, StrandSubstep *substep);

StrandKernel *strand_kernel_portable(void);

// AVX2 where the processor has it, unless the environment says CAROM_SIMD=off.
StrandKernel *strand_kernel_best(void);
