// The world's solids, gathered from its walls, segments and fixed balls, and indexed. All of it
// is scratch. A solid's id is state: the walls come first, then the segments, then the balls.
#pragma once

#include "physics/world/capsule_tree.h"
#include "physics/world/solid.h"
#include "physics/world/state.h"

enum {
    WALLS = 4
};

struct Solids {
    Solid *all; // by id
    CapsuleTree still, moving;
    int32_t *found; // room for every solid, for any search to use
    bool built;
};

static inline int solid_id_of_segment(int segment) {
    return WALLS + segment;
}

static inline int solid_id_of_ball(const World *world, int ball) {
    return WALLS + world->capacity.segments + ball;
}

Solids *solids_create(Store *store, WorldCapacity capacity);

// Reads one solid from the state, with no need of the index.
Solid solids_read(const World *world, int id);

// Brings the solids and their index up to the start of this tick.
void solids_refresh(World *world);

// To be called when a solid is set. One that was moving, and still is, needs no more than that.
void solids_note_change(World *world);

// Whether the solid may come within `reach` of `point` during this tick.
bool solid_is_near(const Solid *solid, Vec2 point, double reach);

// Holds the solid throughout this tick. Not for walls.
Box solid_swept_box(const Solid *solid);

// Puts in `found` the solids that may enter the box during this tick, in no set order.
int solids_find(const World *world, Box box);

// The same for a ball whose centre stays in `way`, which finds far fewer of a fine curve.
int solids_find_along(const World *world, Box way, double radius);
