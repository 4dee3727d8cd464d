// Box2D 3 on rigid bodies, with its defaults but for the substeps and the stiffness that they
// allow.
#include "base/trig.h"
#include "base/units.h"
#include "box2d3.h"
#include "machine.h"
#include "workload.h"

static b2BodyId add_piece(b2WorldId world, const Piece *piece, double friction) {
    b2BodyDef def = b2DefaultBodyDef();
    def.type = piece->kind == PIECE_WALL ? b2_staticBody : b2_dynamicBody;
    def.position = narrow(piece->pos);
    b2BodyId body = b2CreateBody(world, &def);
    bool round = piece->kind == PIECE_DISC || piece->kind == PIECE_BALL;
    double area = piece->size.x * (round ? PI * piece->size.x : piece->size.y);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = (float)friction;
    shape.density = (float)(piece->mass > 0 ? piece->mass / area : 1);
    b2Vec2 half = narrow(vec2_scale(piece->size, 0.5));
    if (round) {
        b2CreateCircleShape(body, &shape, &(b2Circle){.radius = (float)piece->size.x});
    } else if (piece->kind == PIECE_DRUM) {
        shape.density /= 4;
        for (int side = 0; side < 4; side++) {
            b2Vec2 out = narrow(trig_direction(90.0 * side));
            b2Polygon wall =
                b2MakeOffsetBox(half.y, half.x, b2MulSV(half.x, out), (b2Rot){out.x, out.y});
            b2CreatePolygonShape(body, &shape, &wall);
        }
    } else {
        b2Polygon box = b2MakeBox(half.x, half.y);
        b2CreatePolygonShape(body, &shape, &box);
    }
    return body;
}

static void *create(const Machine *machine, int substeps) {
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = narrow(vec2(0, -MACHINE_GRAVITY));
    world.enableSleep = false;
    world.workerCount = trial_threads();
    Peer *peer = trial_array(1, sizeof *peer);
    *peer = (Peer){b2CreateWorld(&world), trial_array(machine->piece_count, sizeof(b2BodyId)),
                   substeps};
    for (int i = 0; i < machine->piece_count; i++) {
        peer->bodies[i] = add_piece(peer->world, &machine->pieces[i], machine->friction);
    }
    b2BodyDef still = b2DefaultBodyDef();
    b2BodyId ground = b2CreateBody(peer->world, &still);
    for (const Pin *pin = machine->pins; pin < machine->pins + machine->pin_count; pin++) {
        b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
        def.base.bodyIdA = pin->b < 0 ? ground : peer->bodies[pin->b];
        def.base.bodyIdB = peer->bodies[pin->a];
        def.base.localFrameA.p =
            narrow(pin->b < 0 ? pin->at : vec2_sub(pin->at, machine->pieces[pin->b].pos));
        def.base.localFrameB.p = narrow(vec2_sub(pin->at, machine->pieces[pin->a].pos));
        def.base.constraintHertz = 15.0F * (float)substeps; // its most, and its default at four
        def.enableMotor = pin->motor != 0;
        def.motorSpeed = (float)(pin->motor * RADIANS_PER_DEGREE);
        def.maxMotorTorque = 1e8F;
        b2CreateRevoluteJoint(peer->world, &def);
    }
    return peer;
}

static void read_piece(void *world, int index, Piece *piece) {
    b2BodyId body = ((const Peer *)world)->bodies[index];
    b2Rot turn = b2Body_GetRotation(body);
    b2Vec2 vel = b2Body_GetLinearVelocity(body);
    piece->pos = vec2(b2Body_GetPosition(body).x, b2Body_GetPosition(body).y);
    piece->vel = vec2(vel.x, vel.y);
    piece->angle = trig_angle(vec2(turn.c, turn.s));
    piece->spin = b2Body_GetAngularVelocity(body) * DEGREES_PER_RADIAN;
}

const MachineEngine box2d3_machine_engine = {create, step, read_piece};
