// Joints, springs and orbits against closed forms.
#include "physics/body/lab.h"

static const Vec2 places[] = {{0, 0}, {90000, -70000}};

// The complete elliptic integral, by the arithmetic-geometric mean.
static double pendulum_period(double length, double degrees) {
    double a = 1, b = cos(degrees * RADIANS_PER_DEGREE / 2);
    for (int i = 0; i < 8; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * PI * sqrt(length / G) / a;
}

TEST(a_pendulum_keeps_its_period_and_energy) {
    const struct {
        JointKind kind;
        double length, mass, angle, seconds;
    } cases[] = {{JOINT_ROD, 1, 1, 90, 600},   {JOINT_ROD, 0.1, 0.01, 150, 60},
                 {JOINT_ROD, 20, 500, 90, 60}, {JOINT_ROPE, 1, 1, 80, 120},
                 {JOINT_ROD, 1, 1, 0.05, 60},  {JOINT_HINGE, 1, 1, 90, 60}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Vec2 pivot = places[i % 2];
        double length = cases[i].length, angle = cases[i].angle;
        lab_open((BodyRules){ON_EARTH});
        int bob = lab_disc(vec2_along(pivot, trig_direction(angle - 90), length), length / 200,
                           cases[i].mass);
        lab_join(cases[i].kind == JOINT_HINGE ? (JointDef){JOINT_HINGE, bob, BODY_GROUND, pivot}
                                              : lab_line(cases[i].kind, bob, BODY_GROUND, pivot));
        double fall = cases[i].mass * G * length * (1 - trig_rotation(angle).cos);
        expect_at_most(lab_energy_error(cases[i].seconds) / fall, 2e-4);
        expect_within(lab_period(bob, pivot.x, 30), pendulum_period(length, angle), 3e-4);
    }
}

TEST(a_double_pendulum_keeps_its_energy) {
    const double lengths[] = {1, 0.25, 3, 1}, masses[] = {1, 1, 10, 0.1};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        double length = lengths[i];
        Vec2 at = places[i % 2];
        lab_open((BodyRules){ON_EARTH});
        int upper = lab_box(vec2(at.x + length / 2, at.y), length, length / 10, 1);
        int lower = lab_box(vec2(at.x + 1.5 * length, at.y), length, length / 10, masses[i]);
        lab_hinge(upper, BODY_GROUND, at);
        lab_hinge(lower, upper, vec2(at.x + length, at.y));
        expect_at_most(lab_energy_error(60) / ((0.5 + 1.5 * masses[i]) * G * length), 5e-4);
    }
}

TEST(a_heavy_load_does_not_stretch_a_chain) {
    const double loads[] = {100, 10, 1000};
    for (int i = 0; i < COUNT_OF(loads); i++) {
        lab_open((BodyRules){ON_EARTH});
        int last = BODY_GROUND;
        for (int k = 0; k <= 20; k++) {
            int next = k < 20 ? lab_box(vec2(0.25 * k + 0.125, 0), 0.25, 0.05, 0.1)
                              : lab_disc(vec2(5.2, 0), 0.2, loads[i]);
            lab_hinge(next, last, vec2(0.25 * k, 0));
            last = next;
        }
        double start = lab_energy();
        for (int tick = 0; tick < 600; tick++) {
            body_world_step(lab);
            double gaps = 0;
            for (int k = 0; k <= 20; k++) {
                gaps += vec2_distance(joint_get(lab, k).from, joint_get(lab, k).to);
            }
            expect_at_most(gaps / 5, 1e-4);
            // Later the links whip into each other, and do not bounce.
            expect_between((lab_energy() - start) / (loads[i] * G * 5), tick < 300 ? -1e-3 : -1,
                           1e-3);
        }
    }
}

TEST(a_spring_keeps_its_period_and_amplitude) {
    const double stiffnesses[] = {100, 4, 2000}, masses[] = {1, 10, 0.5};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        lab_open((BodyRules){.sleep = true});
        int bob = lab_disc(vec2(1.2, 0), 0.05, masses[i]);
        JointDef spring = lab_line(JOINT_SPRING, bob, BODY_GROUND, vec2(0, 0));
        spring.stiffness = stiffnesses[i];
        spring.length = 1;
        lab_join(spring);
        expect_within(lab_period(bob, 1, 60), 2 * PI * sqrt(masses[i] / stiffnesses[i]), 3e-4);
        expect_within(sqrt(2 * lab_energy() / stiffnesses[i]), 0.2, 1e-3);
    }
}

TEST(a_damped_spring_decays_as_it_should) {
    lab_open((BodyRules){0});
    int bob = lab_disc(vec2(1.2, 0), 0.05, 2);
    lab_join((JointDef){
        JOINT_SPRING, bob, BODY_GROUND, {1.2, 0}, .length = 1, .stiffness = 100, .damping = 1});
    lab_run(3);
    double rate = sqrt(50 - 0.0625);
    expect_near(lab_body(bob).center.x - 1,
                0.2 * exp(-0.75) * (cos(3 * rate) + 0.25 / rate * sin(3 * rate)), 2e-5);
}

TEST(a_stiff_spring_holds_a_light_body) {
    const double stiffnesses[] = {1e3, 1e5, 1e7, 1e10};
    for (int i = 0; i < COUNT_OF(stiffnesses); i++) {
        lab_open((BodyRules){ON_EARTH});
        int bob = lab_box(vec2(0, -1.01), 0.1, 0.1, 0.001);
        int spring = lab_join((JointDef){
            JOINT_SPRING, bob, BODY_GROUND, {0, -1.01}, .length = 1, .stiffness = stiffnesses[i]});
        for (int tick = 0; tick < 300; tick++) {
            body_world_step(lab);
            expect_near(joint_get(lab, spring).length, 1, 0.0105);
        }
    }
}

TEST(an_atwood_machine_accelerates_by_its_masses) {
    const double heavy[] = {3, 1.05, 1000};
    for (int i = 0; i < COUNT_OF(heavy); i++) {
        lab_open((BodyRules){ON_EARTH});
        int a = lab_box(vec2(-1, -8), 0.3, 0.3, heavy[i]), b = lab_disc(vec2(1, -8), 0.1, 1);
        JointDef def = lab_line(JOINT_ROPE, a, b, vec2(0, 0));
        def.via = (Vec2[]){{-1, 0}, {1, 0}};
        def.via_count = 2;
        int rope = lab_join(def);
        lab_run(1);
        expect_within(lab_body(b).vel.y, G * (heavy[i] - 1) / (heavy[i] + 1), 1e-4);
        expect_within(joint_get(lab, rope).force, 2 * G * heavy[i] / (heavy[i] + 1), 1e-4);
        expect_near(joint_get(lab, rope).length, 18, 1e-6);
    }
}

TEST(a_slack_rope_is_taken_up_without_a_bounce) {
    lab_open((BodyRules){ON_EARTH});
    int bob = lab_disc(vec2(0, -1), 0.1, 2);
    int rope = lab_join((JointDef){JOINT_ROPE, bob, BODY_GROUND, {0, -1}, .length = 3});
    lab_run(0.5);
    expect_near(lab_body(bob).center.y, -1 - G / 8, 1e-9);
    expect_near(joint_get(lab, rope).force, 0, 0);
    lab_run(0.2);
    expect_point(lab_body(bob).center, 0, -3, 1e-6);
    expect_within(joint_get(lab, rope).force, 2 * G, 1e-4);
}

TEST(motors_and_limits_pass_half_a_turn) {
    lab_open((BodyRules){ON_EARTH});
    int bar = lab_box(vec2(0.5, 0), 1, 0.1, 1);
    int hinge = lab_join((JointDef){JOINT_HINGE, bar, BODY_GROUND, .limited = true, .least = -200,
                                    .most = 500, .motored = true, .motor = 120,
                                    .strength = JOINT_UNLIMITED});
    lab_run(3);
    expect_near(joint_get(lab, hinge).angle, 360, 0.01);
    lab_run(3);
    expect_near(joint_get(lab, hinge).angle, 500, 0.01);
    joint_set_motor(lab, hinge, -360);
    lab_run(3);
    expect_near(lab_body(bar).angle, -200, 0.01);
}

TEST(a_motor_gives_no_more_than_its_strength) {
    lab_open((BodyRules){ON_EARTH});
    int wheel = lab_disc(vec2(0, 0), 1, 4), cart = lab_box(vec2(5, 0), 1, 1, 2);
    lab_join(
        (JointDef){JOINT_HINGE, wheel, BODY_GROUND, .motored = true, .motor = 1000, .strength = 3});
    int rail = lab_join((JointDef){JOINT_SLIDER,
                                   cart,
                                   BODY_GROUND,
                                   {5.2, 0.3},
                                   .angle = 30,
                                   .limited = true,
                                   .least = -1,
                                   .most = 3,
                                   .motored = true,
                                   .motor = 100,
                                   .strength = 15});
    lab_run(1);
    expect_within(lab_body(wheel).spin, 1.5 * DEGREES_PER_RADIAN, 1e-6);
    expect_within(joint_get(lab, rail).length, (7.5 - G / 2) / 2, 1e-5);
    lab_run(2);
    expect_near(joint_get(lab, rail).length, 3, 1e-5);
    expect_near(lab_body(cart).angle, 0, 1e-4);
}

TEST(gears_share_a_torque) {
    lab_open((BodyRules){0});
    int a = lab_disc(vec2(0, 0), 1, 2), b = lab_disc(vec2(3, 0), 0.5, 8);
    lab_join(
        (JointDef){JOINT_HINGE, a, BODY_GROUND, .motored = true, .motor = 1e4, .strength = 10});
    lab_hinge(b, BODY_GROUND, vec2(3, 0));
    lab_join((JointDef){JOINT_GEAR, a, b, .ratio = -2});
    lab_run(2);
    expect_within(lab_body(a).spin, 2 * 10 / (1 + 4 * 1.0) * DEGREES_PER_RADIAN, 1e-5);
    expect_within(lab_body(b).angle, -2 * lab_body(a).angle, 1e-6);
}

TEST(a_thruster_turns_with_its_body) {
    lab_open((BodyRules){.sleep = true});
    int ship = lab_add((BodyDef){{BODY_BOX, {1, 1}}, .spin = 90, .mass = 2});
    lab_join((JointDef){JOINT_THRUSTER, ship, BODY_GROUND, {-0.5, 0}, .strength = 4});
    lab_run(1);
    expect_point(lab_body(ship).vel, 4 / PI, 4 / PI, 1e-5);
}

TEST(a_weld_bears_a_cantilever_until_it_breaks) {
    for (int strong = 0; strong < 2; strong++) {
        lab_open((BodyRules){ON_EARTH});
        int beam = lab_box(vec2(1, 0), 2, 0.1, 3);
        int weld = lab_join(
            (JointDef){JOINT_WELD, beam, BODY_GROUND, .breaks = 3 * G * (strong ? 1.01 : 0.99)});
        lab_run(2);
        Joint read = joint_get(lab, weld);
        assert_true(read.broken == !strong);
        expect_near(read.force, strong * 3 * G, 1e-3);
        expect_near(read.torque, strong * 3 * G, 1e-3);
        expect_near(lab_body(beam).center.y, strong ? 0 : -2 * G, strong ? 1e-6 : 0.4);
    }
}

TEST(a_chain_bridge_carries_a_box) {
    const double lengths[] = {6, 6.5};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        lab_open((BodyRules){ON_EARTH, .friction = 0.8});
        int chain = lab_join((JointDef){JOINT_CHAIN,
                                        BODY_GROUND,
                                        BODY_GROUND,
                                        {-3, 0},
                                        {3, 0},
                                        .length = lengths[i],
                                        .links = 16,
                                        .mass = 2});
        int box = lab_box(vec2(0, 0.4), 0.8, 0.5, 10);
        lab_run(3);
        double carried = 0;
        for (int tick = 0; tick < 300; tick++) {
            body_world_step(lab);
            carried -= (joint_get(lab, chain).on_a.y + joint_get(lab, chain).on_b.y) / 300;
        }
        expect_within(carried, 12 * G, 0.03);
        expect_within(joint_get(lab, chain).length, lengths[i], 1e-4);
        expect_between(lab_body(box).center.y, -1.2, 0.4);
    }
}

TEST(joints_that_cannot_all_hold_fling_nothing) {
    lab_open((BodyRules){ON_EARTH});
    int door = lab_box(vec2(0.5, 20), 1, 2, 5), bob = lab_disc(vec2(0, 10), 0.1, 1);
    lab_hinge(door, BODY_GROUND, vec2(0, 20.8));
    lab_hinge(door, BODY_GROUND, vec2(0, 19.2));
    lab_join((JointDef){JOINT_ROPE, bob, BODY_GROUND, {0, 10}, {-2, 10.5}, .length = 1});
    lab_join((JointDef){JOINT_ROPE, bob, BODY_GROUND, {0, 10}, {2, 10.5}, .length = 1});
    lab_join((JointDef){JOINT_CHAIN,
                        BODY_GROUND,
                        BODY_GROUND,
                        {-3, 0},
                        {3, 0},
                        .length = 4,
                        .links = 10,
                        .mass = 1});
    for (int tick = 0; tick < 600; tick++) {
        body_world_step(lab);
        for (int id = 0; id < body_world_counts(lab).ids; id++) {
            expect_at_most(vec2_length(lab_body(id).vel), tick < 500 ? 2 : 0.3);
        }
    }
    expect_point(lab_body(door).center, 0.5, 20, 1e-5);
    expect_point(lab_body(bob).center, 0, 10.5, 0.05);
}

TEST(an_orbit_keeps_its_energy_and_its_axis) {
    for (int joined = 0; joined < 2; joined++) {
        lab_open((BodyRules){.sleep = true});
        body_world_set_attractors(lab, &(Attractor){{0, 0}, 40, 0.05}, 1);
        int id = lab_add((BodyDef){{BODY_DISC, .radius = 0.1}, {4, 0}, {0, 1.58114}, .mass = 1});
        if (joined) {
            lab_join((JointDef){JOINT_ROPE, id, BODY_GROUND, {4, 0}, .length = 50});
        }
        expect_at_most(lab_energy_error(60) / 8.75, joined ? 1e-4 : 1e-5);
        Body body = lab_body(id);
        Vec2 lenz = vec2_along(vec2_scale(vec2_left(body.vel), vec2_cross(body.center, body.vel)),
                               vec2_unit(body.center), 40);
        expect_near(trig_angle(lenz), 0, joined ? 0.1 : 0.01);
    }
}

TEST(two_bodies_circle_each_other) {
    lab_open((BodyRules){.gravitation = 2, .sleep = true});
    double rate = sqrt(2 * 4 / 64.0);
    int light = lab_add((BodyDef){{BODY_BOX, {0.2, 0.2}}, {3, 0}, {0, 3 * rate}, .mass = 1});
    lab_add((BodyDef){{BODY_DISC, .radius = 0.2}, {-1, 0}, {0, -rate}, .mass = 3});
    expect_near(lab_energy(), -2 * 3 / 8.0, 1e-12);
    lab_run(60);
    expect_point(lab_body(light).center, 3 * cos(60 * rate), 3 * sin(60 * rate), 1e-5);
}

TEST(a_held_plank_hangs_from_the_point_taken) {
    lab_open((BodyRules){ON_EARTH});
    int plank = lab_box(vec2(0, 0), 2, 0.1, 3);
    body_grab(lab, plank, vec2(0.9, 0));
    body_drag(lab, vec2(5, 5));
    lab_run(20);
    Vec2 point;
    assert_int_equal(body_held(lab, &point), plank);
    expect_point(point, 5, 5, 0.02);
    expect_point(lab_body(plank).center, 5, 4.1, 0.03);
}

int main(void) {
    RUN_TESTS(
        CASE(a_pendulum_keeps_its_period_and_energy), CASE(a_double_pendulum_keeps_its_energy),
        CASE(a_heavy_load_does_not_stretch_a_chain), CASE(a_spring_keeps_its_period_and_amplitude),
        CASE(a_damped_spring_decays_as_it_should), CASE(a_stiff_spring_holds_a_light_body),
        CASE(an_atwood_machine_accelerates_by_its_masses),
        CASE(a_slack_rope_is_taken_up_without_a_bounce), CASE(motors_and_limits_pass_half_a_turn),
        CASE(a_motor_gives_no_more_than_its_strength), CASE(gears_share_a_torque),
        CASE(a_thruster_turns_with_its_body), CASE(a_weld_bears_a_cantilever_until_it_breaks),
        CASE(a_chain_bridge_carries_a_box), CASE(joints_that_cannot_all_hold_fling_nothing),
        CASE(an_orbit_keeps_its_energy_and_its_axis), CASE(two_bodies_circle_each_other),
        CASE(a_held_plank_hangs_from_the_point_taken));
}
