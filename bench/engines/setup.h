// A starting state that every engine builds in its own way. Units are metres, seconds and degrees.
// Its arrays last as long as the trial's process.
#pragma once

#include "base/box.h"

typedef struct Disc {
    Vec2 pos, vel;
    double radius;
} Disc;

typedef struct Slope {
    Vec2 middle, arm; // its ends are middle - arm and middle + arm
    double spin;
} Slope;

typedef struct Setup {
    Disc *discs;
    Slope *slopes;
    int disc_count, slope_count;
    Vec2 gravity;
    double bounce, friction;
    Box walls;
    bool has_walls;
    bool ghosts;  // the discs ignore each other
    bool bullets; // they are fast enough to need continuous collision
    bool fixed;   // they are only targets for rays
    double cell;  // the side of a cell, for a peer that uses a spatial hash
} Setup;

typedef struct Probe {
    Vec2 origin, direction; // a unit vector
    double reach;           // nothing lies farther; for peers, whose rays must end
} Probe;

enum {
    SETUP_WALLS = 4
};

// Peers have no walls, so they get a solid slab behind each.
static inline Box setup_slab(const Setup *setup, int side) {
    Box inner = setup->walls, outer = box_grow(inner, 1);
    const Box slabs[SETUP_WALLS] = {
        {outer.min, {inner.min.x, outer.max.y}},
        {outer.min, {outer.max.x, inner.min.y}},
        {{inner.max.x, outer.min.y}, outer.max},
        {{outer.min.x, inner.max.y}, outer.max},
    };
    return slabs[side];
}
