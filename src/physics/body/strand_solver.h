// One substep of a strand, with a tridiagonal solve for its hinges' impulses.
#pragma once

#include "physics/body/pace.h"
#include "physics/body/system.h"

typedef struct Symmetric {
    double xx, xy, yy;
} Symmetric;

// A body, and the hinge from its head to the tail of the link before. A fixed end is a link too.
// The hinge's gap is head less tail, and its impulse acts on the head.
typedef struct StrandLink {
    Vec2 head, tail;           // from its centre
    Vec2 next_head, next_tail; // after the substep
    double head_length, tail_length, inverse_mass, inverse_inertia;
    Vec2 vel, pull, moved;
    double spin, twist, turned; // `twist` is the angular acceleration from outside
    double new_spin, spin_rate;

    Vec2 force, impulse, total;
    double size, compliance;
    Vec2 lack;        // of the gap's speed, with no impulses and no curve
    Vec2 curve, bent; // of the gap in the substep: as allowed for, and as last measured
    Vec2 missed;      // what the last substep's curve left wrong
    Symmetric pivot;  // inverted
    Vec2 lower[2];    // the rows of the factor's block from the hinge before

    int body;
    BodyJoint *hinge;
} StrandLink;

// The link after the last has no impulse. Raises the pace, and gives false when the substep was too
// long to be stable or its curves did not settle, which leaves the links of no use.
bool strand_substep(StrandLink *links, int count, Instant instant, Pace *pace);
