// Turns pieces into bodies and joints. A joint holds whatever lies at its ends, so pieces need no
// names, and one that is moved lets go of what it held.
#pragma once

#include "parts/puzzle/pieces.h"

#define HOLD_REACH 0.06 // how near a thing must be to be joined

// What a joint could hold at a point.
typedef struct Holders {
    int bodies[MOST_HOLDERS]; // free ones first, and the smaller before the larger
    int count, free;
    bool anchor;
    bool scenery; // a slope or a wall
} Holders;

// Leaves out the bodies of the piece `except`, which may be -1.
Holders holders_at(const Pieces *pieces, Vec2 point, int except);

enum {
    END_LOOSE = -2 // in the air
};

// The body that the end of a rod, rope, spring or chain takes, or BODY_GROUND, or END_LOOSE.
int holders_span_end(const Holders *holders, bool is_nailed);

// What a hinge, weld or thruster joins. False when it would hold nothing.
bool holders_pin_ends(const Holders *holders, const BinRecord *item, int ends[2]);

// A PlanBuilder, whose context is the Pieces. It allocates nothing.
void pieces_assemble(const void *context);
