#include "physics/world/rig.h"

const Vec2 RIG_ORIGINS[2] = {{0, 0}, {90000.3, -90000.7}};

typedef struct Plan {
    WorldCapacity capacity;
    WorldRules rules;
    World *world;
} Plan;

static void build(Store *store, void *context) {
    Plan *plan = context;
    plan->world = world_create(store, plan->capacity, plan->rules, corrections_of(PHYSICS_VERSION));
}

Rig rig_create(Vec2 origin, RigSetup setup) {
    Plan plan = {
        .capacity = {int_max(setup.balls, 64), int_max(setup.segments, 64), setup.attractors},
        .rules = {.gravity = {0, -setup.gravity},
                  .bounce = setup.bounce,
                  .friction = setup.friction,
                  .ball_collisions = !setup.ghosts,
                  .sleep = !setup.sleepless,
                  .has_walls = setup.room.x > 0,
                  .walls = {origin, vec2_add(origin, setup.room)}},
    };
    Store *store = store_create(build, &plan);
    assert_non_null(store);
    return (Rig){store, plan.world, origin};
}

void rig_destroy(Rig rig) {
    store_destroy(rig.store);
}

Ball rig_new_ball(Rig rig, Vec2 pos, double radius, Vec2 vel) {
    return (Ball){.pos = vec2_add(rig.origin, pos),
                  .vel = vel,
                  .radius = radius,
                  .bounce = WORLD_INHERIT,
                  .friction = WORLD_INHERIT};
}

Segment rig_new_slope(Rig rig, Vec2 from, Vec2 to) {
    return (Segment){.from = vec2_add(rig.origin, from),
                     .to = vec2_add(rig.origin, to),
                     .bounce = WORLD_INHERIT,
                     .friction = WORLD_INHERIT};
}

int rig_add_heavy(Rig rig, Vec2 pos, double radius, Vec2 vel, double mass) {
    Ball ball = rig_new_ball(rig, pos, radius, vel);
    ball.mass = mass;
    int index = world_add_ball(rig.world, &ball);
    assert_true(index >= 0);
    return index;
}

int rig_add_ball(Rig rig, Vec2 pos, double radius, Vec2 vel) {
    return rig_add_heavy(rig, pos, radius, vel, 0);
}

int rig_add_slope(Rig rig, Vec2 from, Vec2 to) {
    Segment segment = rig_new_slope(rig, from, to);
    int index = world_add_segment(rig.world, &segment);
    assert_true(index >= 0);
    return index;
}

void rig_add_box(Rig rig, Vec2 size) {
    Vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (int k = 0; k < 4; k++) {
        rig_add_slope(rig, corners[k], corners[(k + 1) % 4]);
    }
}

void rig_add_lattice(Rig rig, Vec2 corner, int columns, int rows, double radius, double speed) {
    Random random = random_seeded((uint64_t)columns * 1000 + (uint64_t)rows);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double x = 2.2 * (column + 0.5) + random_between(&random, -0.08, 0.08);
            double y = 2.2 * (row + 0.5) + random_between(&random, -0.08, 0.08);
            Vec2 vel = vec2_scale(trig_direction(random_between(&random, 0, 360)), speed);
            rig_add_ball(rig, vec2_along(corner, vec2(x, y), radius), radius, vel);
        }
    }
}

void rig_step(Rig rig, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        world_step(rig.world);
    }
}

int rig_count(Rig rig) {
    return world_counts(rig.world).balls;
}

Vec2 rig_pos(Rig rig, int ball) {
    return vec2_sub(world_ball(rig.world, ball).pos, rig.origin);
}

Vec2 rig_vel(Rig rig, int ball) {
    return world_ball(rig.world, ball).vel;
}

double rig_top_speed(Rig rig) {
    double top = 0;
    for (int i = 0; i < rig_count(rig); i++) {
        double speed = vec2_length(rig_vel(rig, i));
        assert_false(isnan(speed));
        top = scalar_max(top, speed);
    }
    return top;
}

Vec2 rig_momentum(Rig rig) {
    Vec2 total = {0, 0};
    for (int i = 0; i < rig_count(rig); i++) {
        Ball ball = world_ball(rig.world, i);
        total = vec2_along(total, ball.vel, ball_mass(&ball));
    }
    return total;
}

double rig_energy(Rig rig) {
    double total = 0;
    for (int i = 0; i < rig_count(rig); i++) {
        Ball ball = world_ball(rig.world, i);
        double rim = ball.spin * RADIANS_PER_DEGREE * ball.radius;
        double potential = -vec2_dot(world_rules(rig.world).gravity, rig_pos(rig, i));
        total += ball_mass(&ball) * (vec2_dot(ball.vel, ball.vel) / 2 + rim * rim / 4 + potential);
    }
    return total;
}

double rig_worst_overlap(Rig rig) {
    double worst = 0;
    for (int i = 0; i < rig_count(rig); i++) {
        Ball a = world_ball(rig.world, i);
        for (int k = 0; k < i; k++) {
            Ball b = world_ball(rig.world, k);
            double depth = a.radius + b.radius - vec2_distance(a.pos, b.pos);
            worst = scalar_max(worst, depth / scalar_min(a.radius, b.radius));
        }
    }
    return worst;
}

void rig_expect_inside(Rig rig, Vec2 size, double margin) {
    assert_int_equal(world_counts(rig.world).removed, 0);
    for (int i = 0; i < rig_count(rig); i++) {
        expect_between(rig_pos(rig, i).x, margin, size.x - margin);
        expect_between(rig_pos(rig, i).y, margin, size.y - margin);
    }
}
