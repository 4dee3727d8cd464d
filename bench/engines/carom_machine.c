// Carom's body world. Where there are balls, it runs with the ball world, as it does in a scene.
#include "machine.h"
#include "physics/lending/lending.h"
#include "workload.h"

typedef struct Running {
    const Machine *machine;
    int body_count;
    BodyWorld *bodies;
    World *balls;
    Lending *lending;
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

static World *build_balls(Store *store, const Piece *pieces, int count, double friction) {
    WorldRules rules = {
        .gravity = {0, -MACHINE_GRAVITY}, .friction = friction, .ball_collisions = true};
    World *balls =
        world_create(store, (WorldCapacity){count}, rules, corrections_of(PHYSICS_VERSION));
    for (int i = 0; i < count; i++) {
        world_add_ball(balls, &(Ball){.pos = pieces[i].pos,
                                      .radius = pieces[i].size.x,
                                      .bounce = WORLD_INHERIT,
                                      .friction = WORLD_INHERIT});
    }
    return balls;
}

static void build(Store *store, void *context) {
    Running *running = context;
    const Machine *machine = running->machine;
    BodyCapacity capacity = {.joints = machine->pin_count};
    Vec2 points[10];
    for (int i = 0; i < running->body_count; i++) {
        BodyShape shape = shape_of(&machine->pieces[i], points);
        body_capacity_add(&capacity, &shape);
    }
    int ball_count = machine->piece_count - running->body_count;
    if (ball_count > 0) {
        running->balls = build_balls(store, machine->pieces + running->body_count, ball_count,
                                     machine->friction);
        lending_reserve(&capacity, running->balls);
    }
    running->bodies = body_world_create(
        store, capacity,
        (BodyRules){{0, -MACHINE_GRAVITY}, 0, machine->friction, .ball_collisions = true});
    for (int i = 0; i < running->body_count; i++) {
        const Piece *piece = &machine->pieces[i];
        body_add(running->bodies,
                 &(BodyDef){shape_of(piece, points), piece->pos, .mass = piece->mass,
                            .material = BODY_PLAIN, .fixed = piece->kind == PIECE_WALL});
    }
    for (const Pin *pin = machine->pins; pin < machine->pins + machine->pin_count; pin++) {
        joint_add(running->bodies,
                  &(JointDef){JOINT_HINGE, pin->a, pin->b, pin->at, .motored = pin->motor != 0,
                              .motor = pin->motor, .strength = JOINT_UNLIMITED});
    }
    if (ball_count > 0) {
        running->lending = lending_create(store, running->balls, running->bodies);
    }
}

static void *create(const Machine *machine, int substeps) {
    (void)substeps;
    Running *running = trial_array(1, sizeof *running);
    running->machine = machine;
    for (int i = 0; i < machine->piece_count; i++) {
        running->body_count += machine->pieces[i].kind != PIECE_BALL;
    }
    trial_need(store_create(build, running));
    return running;
}

static void step(void *world) {
    const Running *running = world;
    if (running->lending) {
        lending_step(running->lending);
    } else {
        body_world_step(running->bodies);
    }
}

static void read_piece(void *world, int index, Piece *piece) {
    const Running *running = world;
    if (index < running->body_count) {
        Body body = body_get(running->bodies, index);
        *piece =
            (Piece){piece->kind, body.pos, piece->size, body.mass, body.vel, body.angle, body.spin};
    } else {
        int place = world_find_ball(running->balls, index - running->body_count);
        piece->pos = place >= 0 ? world_ball(running->balls, place).pos : vec2(INFINITY, INFINITY);
    }
}

const MachineEngine carom_machine_engine = {create, step, read_piece};
