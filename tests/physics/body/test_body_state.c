// What holds of any machine: the conservation laws, rewinding, guests and the limits.
#include "base/random.h"
#include "physics/body/lab.h"

#include <stdlib.h>

static Vec2 random_point(Random *random, double reach) {
    double x = random_between(random, -reach, reach);
    return vec2(x, random_between(random, -reach, reach));
}

static void add_random_body(Random *random, Vec2 pos) {
    static const Vec2 bent[] = {{-0.4, -0.3}, {0.4, -0.3}, {0.4, 0.3}, {0, -0.1}, {-0.4, 0.3}};
    BodyDef def = {{(BodyShapeKind)random_below(random, 4), .points = bent, .point_count = 5}, pos};
    def.shape.size = vec2_add(vec2(0.45, 0.45), random_point(random, 0.35));
    def.shape.radius = def.shape.kind == BODY_STROKE ? 0.05 : random_between(random, 0.1, 0.5);
    def.vel = random_point(random, 2);
    def.angle = random_between(random, 0, 360);
    def.spin = random_between(random, -200, 200);
    def.mass = pow(10, random_between(random, -1, 1.5));
    def.material.bounce = random_below(random, 3) / 2.0;
    def.material.friction = def.material.static_friction = random_between(random, 0, 1);
    lab_add(def);
}

static void add_random_joint(Random *random, int a, int b) {
    JointDef def = {(JointKind)random_below(random, JOINT_CHAIN), a, b, .length = -1,
                    .least = -0.5};
    def.from = vec2_add(lab_body(a).center, random_point(random, 0.2));
    def.to = b == BODY_GROUND ? vec2_add(def.from, vec2(0.3, 1)) : lab_body(b).center;

    def.angle = random_between(random, 0, 360);
    def.limited = def.kind == JOINT_SLIDER || random_below(random, 2);
    def.most = def.kind == JOINT_SLIDER ? 0.5 : 40;
    def.stiffness = random_between(random, 1, 500);
    def.breaks = random_below(random, 4) ? 0 : 200;
    lab_join(def);
}

// Bodies start apart on a grid. A machine that is not `loose` has gravity, a room and anchors.
static void build_machine(uint64_t seed, int count, bool loose) {
    Random random = random_seeded(seed);
    lab_open((BodyRules){{0, loose ? 0 : -G}, .ball_collisions = true, .sleep = true});
    int side = (int)ceil(sqrt(count));
    for (int i = 0; i < count; i++) {
        add_random_body(&random, vec2(1.3 * (i % side), 1.3 * (int)(i / side)));
    }
    for (int i = 0; i < int_min(count, 12); i++) {
        int a = random_below(&random, count), b = random_below(&random, count);
        if (a != b || !loose) {
            add_random_joint(&random, a, a == b ? BODY_GROUND : b);
        }
    }
    const Vec2 room[] = {{-1, -1}, {1.3 * side, -1}, {1.3 * side, 90}, {-1, 90}};
    for (int i = 0; !loose && i < 4; i++) {
        lab_segment(room[i], room[(i + 1) % 4]);
    }
}

typedef struct Momenta {
    Vec2 linear;
    double angular, mass;
} Momenta;

static Momenta momenta_of(int count) {
    Momenta sum = {0};
    for (int id = 0; id < count; id++) {
        Body body = lab_body(id);
        sum.linear = vec2_along(sum.linear, body.vel, body.mass);
        sum.angular += body.mass * vec2_cross(body.center, body.vel) +
                       body.inertia * body.spin * RADIANS_PER_DEGREE;
        sum.mass += body.mass;
    }
    return sum;
}

TEST(random_machines_gain_no_energy_and_keep_their_momentum) {
    for (int seed = 0; seed < 80; seed++) {
        int count = seed % 40 == 39 ? 200 : 2 + seed % 11;
        bool loose = seed % 2 == 0;
        build_machine((uint64_t)seed, count, loose);
        Momenta start = momenta_of(count);
        double least = lab_energy();
        double scale = body_world_energy(lab).kinetic + (loose ? 0 : start.mass * G);
        for (int tick = 0; tick < 240; tick++) {
            body_world_step(lab);
            if (!(lab_energy() <= least + 0.005 * scale)) {
                fail_msg("seed %d gains %g at tick %d", seed, (lab_energy() - least) / scale, tick);
            }
            least = scalar_min(least, lab_energy());
        }
        if (loose) {
            Momenta end = momenta_of(count);
            expect_point(end.linear, start.linear.x, start.linear.y, 1e-6 * start.mass);
            expect_near(end.angular, start.angular, 2e-3 * start.mass);
        }
    }
}

// Which guests are lent changes with the tick, as it does in a game.
static uint64_t play(Guest *guests, int count, int from, int to) {
    for (int tick = from; tick < to; tick++) {
        int first = tick / 7 % 5 * 10;
        lab_run_with(guests + first, count - first, TICK_SECONDS);
    }
    return body_world_hash(lab, 0);
}

TEST(rewinding_is_exact_with_either_kernel) {
    typedef struct Crowd {
        Guest guests[200];
    } Crowd;
    for (int seed = 0; seed < 3; seed++) {
        Crowd crowd;
        for (int i = 0; i < 200; i++) {
            crowd.guests[i] = (Guest){3 * i,
                                      {0.22 * (i % 16), 17 + 0.22 * (int)(i / 16)},
                                      {0, -9},
                                      0.1,
                                      .material = {0.3, 0.3, 0.3, i % 9 ? 0 : 0.1}};
        }
        build_machine((uint64_t)seed, 9 + 60 * seed, false);
        uint64_t middle = play(crowd.guests, 200, 0, 70);
        void *snapshot = malloc(store_snapshot_size(lab_store));
        store_save(lab_store, snapshot);
        Crowd saved = crowd;
        uint64_t end = play(crowd.guests, 200, 70, 140);
        assert_true(end != middle);
        for (int fresh = 0; fresh < 2; fresh++) {
            if (fresh) {
                setenv("CAROM_SIMD", "off", 1);
                lab_open((BodyRules){0});
                unsetenv("CAROM_SIMD");
            }
            store_scramble(lab_store);
            store_restore(lab_store, snapshot);
            crowd = saved;
            assert_true(body_world_hash(lab, 0) == middle);
            assert_true(play(crowd.guests, 200, 70, 140) == end);
        }
        free(snapshot);
    }
}

TEST(a_far_pile_does_not_change_a_pendulum) {
    Vec2 ends[2];
    for (int piled = 0; piled < 2; piled++) {
        lab_open((BodyRules){ON_EARTH, .friction = 0.5});
        lab_hinge(lab_box(vec2(-50, 5), 2, 0.1, 1), BODY_GROUND, vec2(-51, 5));
        lab_floor(vec2(0, 0), 0);
        for (int i = 0; i < 300 * piled; i++) {
            lab_box(vec2(i % 20 + 0.1 * (int)(i / 20), 1 + 1.1 * (int)(i / 20)), 0.9, 1, 0);
        }
        lab_run(2);
        ends[piled] = lab_body(0).center;
    }
    expect_point(ends[1], ends[0].x, ends[0].y, 0);
}

TEST(a_gas_of_guests_keeps_its_energy_and_stays_in) {
    const double radii[] = {0.05, 0.17};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        lab_open((BodyRules){.bounce = 1, .ball_collisions = true});
        const Vec2 room[] = {{0, 0}, {8.4, 0}, {8.4, 8.4}, {0, 8.4}};
        for (int k = 0; k < 4; k++) {
            lab_segment(room[k], room[(k + 1) % 4]);
        }
        Guest gas[400];
        for (int k = 0; k < 400; k++) {
            gas[k] = (Guest){k,
                             {0.4 * (1 + k % 20), 0.4 * (1 + (int)(k / 20))},
                             vec2_scale(trig_direction(137.5 * k), 5),
                             radii[i],
                             .mass = 1,
                             BODY_PLAIN};
        }
        lab_run_with(gas, 400, 5);
        expect_within(lab_energy(), 400 * 12.5, 0.005);
        for (int k = 0; k < 400; k++) {
            assert_true(box_contains(box_between(room[0], room[2]), gas[k].pos));
        }
    }
}

TEST(a_guest_sleeps_on_a_plank_until_it_is_changed) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.5});
    lab_floor(vec2(0, 0), 0);
    int plank = lab_box(vec2(0, 0.1), 2, 0.2, 1);
    Guest ball = {5, {0, 0.5}, .radius = 0.1, .material = BODY_PLAIN};
    lab_run_with(&ball, 1, 2);
    assert_int_equal(body_world_counts(lab).awake, 0);
    assert_int_equal(body_world_counts(lab).contacts, 2);
    ball.vel.x = 0.3;
    lab_run_with(&ball, 1, 0.5);
    assert_false(lab_body(plank).asleep);
    expect_within(ball.vel.x, 0.2, 1e-3);
    lab_run_with(NULL, 0, 1);
    assert_int_equal(body_world_counts(lab).contacts, 1);
}

TEST(a_body_that_leaves_the_range_is_removed) {
    lab_open((BodyRules){0});
    int id = lab_add((BodyDef){{BODY_BOX, {1, 1}}, {99990, 0}, {100, 0}});
    int rope = lab_join((JointDef){JOINT_ROPE, id, BODY_GROUND, {99990, 0}, .length = 1e6});
    lab_run(1);
    assert_true(lab_body(id).gone && joint_get(lab, rope).broken);
    assert_int_equal(body_world_counts(lab).removed, 1);
}

TEST(the_most_bodies_and_joints_hold_together) {
    lab_open_with((BodyRules){ON_EARTH},
                  (BodyCapacity){LIMIT_BODIES, LIMIT_BODIES, LIMIT_BODIES, LIMIT_JOINTS});
    for (int i = 0; i < LIMIT_BODIES; i++) {
        Vec2 at = vec2(i % 1000, -(int)(i / 1000));
        lab_disc(at, 0.4, 1);
        lab_hinge(i, i < 1000 ? BODY_GROUND : i - 1000, vec2(at.x, at.y + 0.5));
        lab_hinge(i, i % 1000 ? i - 1 : BODY_GROUND, vec2(at.x - 0.5, at.y));
    }
    assert_int_equal(body_add(lab, &(BodyDef){{BODY_DISC, .radius = 1}}), -1);
    assert_int_equal(joint_add(lab, &(JointDef){JOINT_WELD, 0, 1}), -1);
    lab_run(0.1);
    expect_between(lab_body(LIMIT_BODIES - 1).center.y, -49 - G / 200 - 1e-6, -49);
    expect_near(lab_body(999).center.y, 0, 0.005);
}

int main(void) {
    RUN_TESTS(CASE(random_machines_gain_no_energy_and_keep_their_momentum),
              CASE(rewinding_is_exact_with_either_kernel),
              CASE(a_far_pile_does_not_change_a_pendulum),
              CASE(a_gas_of_guests_keeps_its_energy_and_stays_in),
              CASE(a_guest_sleeps_on_a_plank_until_it_is_changed),
              CASE(a_body_that_leaves_the_range_is_removed),
              CASE(the_most_bodies_and_joints_hold_together));
}
