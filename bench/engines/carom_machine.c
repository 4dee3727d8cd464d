// Carom's body world, with the balls lent to it and taken back in every tick.
#include "machine.h"
#include "physics/body/body_world.h"
#include "workload.h"

typedef struct Running {
    BodyCapacity capacity;
    BodyRules rules;
    BodyWorld *world;
    Guest *guests;
} Running;

static BodyShape shape_of(const Piece *piece, Vec2 points[10]) {
    if (piece->kind == PIECE_DISC) {
        return (BodyShape){BODY_DISC, .radius = piece->size.x};
    }
    if (piece->kind != PIECE_DRUM) {
        return (BodyShape){BODY_BOX, piece->size};
    }
    for (int i = 0; i < 10; i++) {
        double reach = (piece->size.x + (i < 5 ? 1 : -1) * piece->size.y) / 2;
        int corner = i % 5 % 4;
        points[i] = vec2(corner == 1 || corner == 2 ? reach : -reach, corner > 1 ? reach : -reach);
    }
    return (BodyShape){BODY_OUTLINE, .points = points, .point_count = 10};
}

static void build(Store *store, void *context) {
    Running *running = context;
    running->world = body_world_create(store, running->capacity, running->rules);
}

static void *create(const Machine *machine, int substeps) {
    (void)substeps;
    Running *running = trial_array(1, sizeof *running);
    running->rules =
        (BodyRules){{0, -MACHINE_GRAVITY}, 0, machine->friction, .ball_collisions = true};
    running->guests = trial_array(machine->piece_count, sizeof(Guest));
    running->capacity.joints = machine->pin_count;
    Vec2 points[10];
    for (int i = 0; i < machine->piece_count; i++) {
        const Piece *piece = &machine->pieces[i];
        BodyShape shape = shape_of(piece, points);
        if (piece->kind == PIECE_BALL) {
            running->guests[running->capacity.guests++] =
                (Guest){i, piece->pos, .radius = piece->size.x, .material = BODY_PLAIN};
        } else {
            body_capacity_add(&running->capacity, &shape);
        }
    }
    trial_need(store_create(build, running));
    for (int i = 0; i < running->capacity.bodies; i++) {
        const Piece *piece = &machine->pieces[i];
        body_add(running->world,
                 &(BodyDef){shape_of(piece, points), piece->pos, .mass = piece->mass,
                            .material = BODY_PLAIN, .fixed = piece->kind == PIECE_WALL});
    }
    for (const Pin *pin = machine->pins; pin < machine->pins + machine->pin_count; pin++) {
        joint_add(running->world,
                  &(JointDef){JOINT_HINGE, pin->a, pin->b, pin->at, .motored = pin->motor != 0,
                              .motor = pin->motor, .strength = JOINT_UNLIMITED});
    }
    return running;
}

static void step(void *world) {
    const Running *running = world;
    body_world_lend(running->world, running->guests, running->capacity.guests);
    body_world_step(running->world);
    for (int i = 0; i < running->capacity.guests; i++) {
        running->guests[i] = body_world_guest(running->world, i);
    }
}

static void read_piece(void *world, int index, Piece *piece) {
    const Running *running = world;
    int place = index - running->capacity.bodies;
    Body body =
        body_get(running->world, place < 0 ? index : body_world_guest_body(running->world, place));
    *piece =
        (Piece){piece->kind, body.pos, piece->size, body.mass, body.vel, body.angle, body.spin};
}

const MachineEngine carom_machine_engine = {create, step, read_piece};
