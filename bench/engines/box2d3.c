// Box2D 3, with its defaults and with the stiffer contacts that suit a deep pile.
#include "box2d3.h"
#include "base/trig.h"
#include "base/units.h"
#include "engine.h"
#include "workload.h"

enum {
    SCENERY = 1,
    DISCS = 2
};

static b2ShapeDef shape_for(const Setup *setup) {
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = (float)setup->friction;
    shape.material.restitution = (float)setup->bounce;
    shape.filter.categoryBits = SCENERY;
    return shape;
}

static b2BodyId add_frame(const Peer *peer, Vec2 middle, double spin) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = spin != 0 ? b2_kinematicBody : b2_staticBody;
    body.position = narrow(middle);
    body.angularVelocity = (float)(spin * RADIANS_PER_DEGREE);
    return b2CreateBody(peer->world, &body);
}

static void add_scenery(const Peer *peer, const Setup *setup) {
    b2ShapeDef shape = shape_for(setup);
    for (int side = 0; setup->has_walls && side < SETUP_WALLS; side++) {
        Box slab = setup_slab(setup, side);
        b2Vec2 half = narrow(vec2_scale(box_size(slab), 0.5));
        b2Polygon polygon = b2MakeBox(half.x, half.y);
        b2CreatePolygonShape(add_frame(peer, box_center(slab), 0), &shape, &polygon);
    }
    for (int i = 0; i < setup->slope_count; i++) {
        const Slope *slope = &setup->slopes[i];
        b2Segment segment = {b2Neg(narrow(slope->arm)), narrow(slope->arm)};
        b2CreateSegmentShape(add_frame(peer, slope->middle, slope->spin), &shape, &segment);
    }
}

static void add_discs(const Peer *peer, const Setup *setup) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = setup->fixed ? b2_staticBody : b2_dynamicBody;
    body.isBullet = setup->bullets;
    body.allowFastRotation = true;
    b2ShapeDef shape = shape_for(setup);
    shape.filter.categoryBits = DISCS;
    shape.filter.maskBits = setup->ghosts ? SCENERY : SCENERY | DISCS;
    shape.invokeContactCreation = !setup->fixed;
    for (int i = 0; i < setup->disc_count; i++) {
        body.position = narrow(setup->discs[i].pos);
        body.linearVelocity = narrow(setup->discs[i].vel);
        peer->bodies[i] = b2CreateBody(peer->world, &body);
        shape.userData = &peer->bodies[i];
        b2Circle circle = {.radius = (float)setup->discs[i].radius};
        b2CreateCircleShape(peer->bodies[i], &shape, &circle);
    }
}

static Peer *create_with(const Setup *setup, b2WorldDef world, int substeps) {
    world.gravity = narrow(setup->gravity);
    world.enableSleep = false;
    world.workerCount = trial_threads();
    world.maximumLinearSpeed = (float)(2 * LIMIT_SPEED);
    if (setup->bounce == 1) {
        world.restitutionThreshold = 0;
    }
    Peer *peer = trial_array(1, sizeof *peer);
    *peer =
        (Peer){b2CreateWorld(&world), trial_array(setup->disc_count, sizeof(b2BodyId)), substeps};
    add_scenery(peer, setup);
    add_discs(peer, setup);
    b2World_RebuildStaticTree(peer->world);
    return peer;
}

static void *create(const Setup *setup) {
    return create_with(setup, b2DefaultWorldDef(), 4);
}

static void *create_stiff(const Setup *setup) {
    b2WorldDef world = b2DefaultWorldDef();
    world.contactHertz = 60;
    return create_with(setup, world, 8);
}

static void read_disc(void *world, int index, Disc *disc) {
    b2BodyId body = ((const Peer *)world)->bodies[index];
    b2Vec2 pos = b2Body_GetPosition(body), vel = b2Body_GetLinearVelocity(body);
    disc->pos = vec2(pos.x, pos.y);
    disc->vel = vec2(vel.x, vel.y);
}

static int cast(void *world, const Probe *probe) {
    const Peer *peer = world;
    b2RayResult result = b2World_CastRayClosest(peer->world, narrow(probe->origin),
                                                narrow(vec2_scale(probe->direction, probe->reach)),
                                                b2DefaultQueryFilter());
    return result.hit ? (int)((b2BodyId *)b2Shape_GetUserData(result.shapeId) - peer->bodies) : -1;
}

const Engine box2d3_engine = {create, step, read_disc, cast};
const Engine box2d3_stiff_engine = {create_stiff, step, read_disc, cast};
