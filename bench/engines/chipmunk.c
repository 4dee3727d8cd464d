// Chipmunk 7, with each of its two broad phases.
#include "base/trig.h"
#include "base/units.h"
#include "engine.h"
#include "workload.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

enum {
    ITERATIONS = 10,
    GHOST_GROUP = 1
};

typedef struct Peer {
    cpSpace *space;
    cpBody **bodies; // a disc's user data points to its place here
} Peer;

static cpVect point(Vec2 v) {
    return cpv(v.x, v.y);
}

// Chipmunk multiplies the values of the two shapes that touch.
static void add_shape(const Peer *peer, const Setup *setup, cpShape *shape) {
    cpShapeSetFriction(shape, sqrt(setup->friction));
    cpShapeSetElasticity(shape, sqrt(setup->bounce));
    cpSpaceAddShape(peer->space, shape);
}

static void add_scenery(const Peer *peer, const Setup *setup) {
    cpBody *ground = cpSpaceGetStaticBody(peer->space);
    for (int side = 0; setup->has_walls && side < SETUP_WALLS; side++) {
        Box slab = setup_slab(setup, side);
        cpBB bounds = cpBBNew(slab.min.x, slab.min.y, slab.max.x, slab.max.y);
        add_shape(peer, setup, cpBoxShapeNew2(ground, bounds, 0));
    }
    for (int i = 0; i < setup->slope_count; i++) {
        const Slope *slope = &setup->slopes[i];
        cpBody *body = slope->spin != 0 ? cpBodyNewKinematic() : cpBodyNewStatic();
        cpBodySetPosition(body, point(slope->middle));
        cpBodySetAngularVelocity(body, slope->spin * RADIANS_PER_DEGREE);
        cpSpaceAddBody(peer->space, body);
        cpVect arm = point(slope->arm);
        add_shape(peer, setup, cpSegmentShapeNew(body, cpvneg(arm), arm, 0));
    }
}

static cpShape *moving_disc(const Peer *peer, const Disc *disc) {
    double mass = cpAreaForCircle(0, disc->radius);
    cpBody *body = cpBodyNew(mass, cpMomentForCircle(mass, 0, disc->radius, cpvzero));
    cpBodySetPosition(body, point(disc->pos));
    cpBodySetVelocity(body, point(disc->vel));
    return cpCircleShapeNew(cpSpaceAddBody(peer->space, body), disc->radius, cpvzero);
}

static void add_discs(const Peer *peer, const Setup *setup) {
    cpBody *ground = cpSpaceGetStaticBody(peer->space);
    for (int i = 0; i < setup->disc_count; i++) {
        const Disc *disc = &setup->discs[i];
        cpShape *shape = setup->fixed ? cpCircleShapeNew(ground, disc->radius, point(disc->pos))
                                      : moving_disc(peer, disc);
        peer->bodies[i] = cpShapeGetBody(shape);
        cpShapeSetUserData(shape, &peer->bodies[i]);
        if (setup->ghosts) {
            cpShapeSetFilter(shape,
                             cpShapeFilterNew(GHOST_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        }
        add_shape(peer, setup, shape);
    }
}

static Peer *create_with(const Setup *setup, bool hashed) {
    Peer *peer = trial_array(1, sizeof *peer);
    *peer = (Peer){cpSpaceNew(), trial_array(setup->disc_count, sizeof(cpBody *))};
    cpSpaceSetGravity(peer->space, point(setup->gravity));
    cpSpaceSetIterations(peer->space, ITERATIONS);
    cpSpaceSetCollisionSlop(peer->space, 0.005);
    if (hashed) {
        // A step clears the whole table, so only shapes that stand still can afford a large one.
        int slots = (setup->fixed ? 30 : 4) * setup->disc_count;
        cpSpaceUseSpatialHash(peer->space, setup->cell, slots);
    }
    add_scenery(peer, setup);
    add_discs(peer, setup);
    if (!hashed) {
        cpBBTreeOptimize(peer->space->staticShapes);
    }
    return peer;
}

static void *create_tree(const Setup *setup) {
    return create_with(setup, false);
}

static void *create_hash(const Setup *setup) {
    return create_with(setup, true);
}

static void step(void *world) {
    cpSpaceStep(((Peer *)world)->space, TICK_SECONDS);
}

static void read_disc(void *world, int index, Disc *disc) {
    const cpBody *body = ((const Peer *)world)->bodies[index];
    cpVect pos = cpBodyGetPosition(body), vel = cpBodyGetVelocity(body);
    disc->pos = vec2(pos.x, pos.y);
    disc->vel = vec2(vel.x, vel.y);
}

static int cast(void *world, const Probe *probe) {
    const Peer *peer = world;
    cpVect end = point(vec2_along(probe->origin, probe->direction, probe->reach));
    const cpShape *shape = cpSpaceSegmentQueryFirst(peer->space, point(probe->origin), end, 0,
                                                    CP_SHAPE_FILTER_ALL, NULL);
    return shape ? (int)((cpBody **)cpShapeGetUserData(shape) - peer->bodies) : -1;
}

const Engine chipmunk_tree_engine = {create_tree, step, read_disc, cast};
const Engine chipmunk_hash_engine = {create_hash, step, read_disc, cast};
