#include "parts/machine/balloons.h"

static bool is_balloon_ball(const Ball *ball) {
    return !ball->fixed && ball_material(ball) == MATERIAL_BALLOON;
}

static bool is_balloon_body(const Machine *machine, int id) {
    const BodyRecord *record = machine_body_record(machine, id);
    return record && record->material == MATERIAL_BALLOON;
}

bool balloons_exist(const Machine *machine) {
    bool exist = false;
    for (int i = 0, count = world_counts(machine->balls).balls; i < count && !exist; i++) {
        Ball ball = world_ball(machine->balls, i);
        exist = is_balloon_ball(&ball);
    }
    for (int id = 0; id < machine->bodies && !exist; id++) {
        exist = is_balloon_body(machine, id);
    }
    return exist;
}

static void lift_body(const Machine *machine, int id, Vec2 gravity) {
    Body body = body_get(machine->world, id);
    if (!body.gone && !body.fixed) {
        Vec2 force =
            material_balloon_force(machine_body_area(machine, id), body.mass, body.vel, gravity);
        body_apply_force(machine->world, id, force, body.center);
    }
}

static void lift_ball(const Machine *machine, int index, const Ball *ball, Vec2 gravity) {
    double mass = ball_mass(ball);
    Vec2 force = material_balloon_force(PI * ball->radius * ball->radius, mass, ball->vel, gravity);
    Vec2 vel = vec2_limit(vec2_along(ball->vel, force, TICK_SECONDS / mass), LIMIT_SPEED - 1);
    world_set_ball_velocity(machine->balls, index, vel, ball->spin);
}

void balloons_lift(const Machine *machine, Vec2 gravity) {
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        if (is_balloon_body(machine, id)) {
            lift_body(machine, id, gravity);
        }
    }
    for (int i = 0, count = world_counts(machine->balls).balls; i < count; i++) {
        Ball ball = world_ball(machine->balls, i);
        int body = is_balloon_ball(&ball) ? machine_ball_body(machine, ball.id) : -1;
        if (body >= 0) {
            lift_body(machine, body, gravity);
        } else if (is_balloon_ball(&ball)) {
            lift_ball(machine, i, &ball, gravity);
        }
    }
}
