// Box2D 2.4. Its headers are named one by one, because Box2D 3 also has a box2d/box2d.h.
#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <cmath>
#include <vector>

extern "C" {
#include "base/trig.h"
#include "base/units.h"
#include "engine.h"
}

namespace {

constexpr uint16 scenery_bit = 1, disc_bit = 2;
constexpr int velocity_iterations = 8, position_iterations = 3;

struct Peer {
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body *> bodies;
};

b2Vec2 narrow(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

b2FixtureDef fixture_for(const Setup &setup, const b2Shape &shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = static_cast<float>(setup.friction);
    fixture.restitution = static_cast<float>(setup.bounce);
    fixture.filter.categoryBits = scenery_bit;
    if (setup.bounce == 1) {
        fixture.restitutionThreshold = 0;
    }
    return fixture;
}

void add_solid(Peer &peer, const Setup &setup, const b2Shape &shape, Vec2 middle, double spin) {
    b2BodyDef body;
    body.type = spin != 0 ? b2_kinematicBody : b2_staticBody;
    body.position = narrow(middle);
    body.angularVelocity = static_cast<float>(spin * RADIANS_PER_DEGREE);
    b2FixtureDef fixture = fixture_for(setup, shape);
    peer.world.CreateBody(&body)->CreateFixture(&fixture);
}

void add_scenery(Peer &peer, const Setup &setup) {
    for (int side = 0; setup.has_walls && side < SETUP_WALLS; side++) {
        Box slab = setup_slab(&setup, side);
        b2Vec2 half = 0.5F * narrow(box_size(slab));
        b2PolygonShape polygon;
        polygon.SetAsBox(half.x, half.y);
        add_solid(peer, setup, polygon, box_center(slab), 0);
    }
    for (int i = 0; i < setup.slope_count; i++) {
        const Slope &slope = setup.slopes[i];
        b2EdgeShape edge;
        edge.SetTwoSided(-narrow(slope.arm), narrow(slope.arm));
        add_solid(peer, setup, edge, slope.middle, slope.spin);
    }
}

void add_discs(Peer &peer, const Setup &setup) {
    b2BodyDef body;
    body.type = setup.fixed ? b2_staticBody : b2_dynamicBody;
    body.bullet = setup.bullets;
    b2CircleShape circle;
    b2FixtureDef fixture = fixture_for(setup, circle);
    fixture.filter.categoryBits = disc_bit;
    fixture.filter.maskBits = setup.ghosts ? scenery_bit : scenery_bit | disc_bit;
    for (int i = 0; i < setup.disc_count; i++) {
        body.position = narrow(setup.discs[i].pos);
        body.linearVelocity = narrow(setup.discs[i].vel);
        circle.m_radius = static_cast<float>(setup.discs[i].radius);
        fixture.userData.pointer = static_cast<uintptr_t>(i);
        peer.bodies.push_back(peer.world.CreateBody(&body));
        peer.bodies.back()->CreateFixture(&fixture);
    }
}

void *create(const Setup *setup) {
    auto *peer = new Peer;
    peer->world.SetGravity(narrow(setup->gravity));
    peer->world.SetAllowSleeping(false);
    // The search for times of impact is costly, so it is on only where it is needed.
    peer->world.SetContinuousPhysics(setup->bullets);
    add_scenery(*peer, *setup);
    add_discs(*peer, *setup);
    return peer;
}

void step(void *world) {
    static_cast<Peer *>(world)->world.Step(static_cast<float>(TICK_SECONDS), velocity_iterations,
                                           position_iterations);
}

void read_disc(void *world, int index, Disc *disc) {
    const b2Body *body = static_cast<Peer *>(world)->bodies[static_cast<size_t>(index)];
    disc->pos = vec2(body->GetPosition().x, body->GetPosition().y);
    disc->vel = vec2(body->GetLinearVelocity().x, body->GetLinearVelocity().y);
}

class Nearest : public b2RayCastCallback {
  public:
    int found() const {
        return index;
    }

    float ReportFixture(b2Fixture *fixture, const b2Vec2 & /*point*/, const b2Vec2 & /*normal*/,
                        float fraction) override {
        index = static_cast<int>(fixture->GetUserData().pointer);
        return fraction;
    }

  private:
    int index = -1;
};

int cast(void *world, const Probe *probe) {
    Nearest nearest;
    Vec2 end = vec2_along(probe->origin, probe->direction, probe->reach);
    static_cast<Peer *>(world)->world.RayCast(&nearest, narrow(probe->origin), narrow(end));
    return nearest.found();
}

} // namespace

const Engine box2d2_engine = {create, step, read_disc, cast};
