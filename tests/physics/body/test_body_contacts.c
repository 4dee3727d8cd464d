// Resting, sliding, rolling, bouncing and not tunnelling, against closed forms.
#include "physics/body/lab.h"

TEST(a_heavy_box_rests_on_a_light_one) {
    const double masses[] = {1000, 1e5}, drops[] = {0, 2};
    for (int i = 0; i < 4; i++) {
        lab_open((BodyRules){{0, -G}, .friction = i % 2 ? 0.5 : 0});
        lab_floor(vec2(0, 0), 0);
        int light = lab_box(vec2(0, 0.5), 1, 1, 1);
        int heavy = lab_box(vec2(0.1, 1.5 + drops[i / 2]), 1, 1, masses[i % 2]);
        lab_run(10);
        expect_point(lab_body(light).center, 0, 0.5, 1e-3);
        expect_point(lab_body(heavy).center, 0.1, 1.5, 1e-3);
    }
}

TEST(a_heavy_box_lands_on_a_pile_of_light_ones) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.6});
    lab_floor(vec2(0, 0), 0);
    for (int i = 0; i < 30; i++) {
        lab_box(vec2(1.05 * (i % 5 - 2), 0.5 + (int)(i / 5)), 1, 1, 1);
    }
    int heavy = lab_box(vec2(0, 7), 5, 1, 5000);
    lab_run(4);
    expect_point(lab_body(heavy).center, 0, 6.5, 0.005);
}

static int on_incline(double angle, double size, BodyDef def) {
    lab_floor(vec2(0, 0), -angle);
    def.pos = vec2_scale(trig_direction(90 - angle), size);
    def.angle = -angle;
    return lab_add(def);
}

TEST(a_box_holds_or_slides_on_an_incline) {
    const double sizes[] = {1, 0.02, 30};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        BodyDef def = {{BODY_BOX, {sizes[i], sizes[i]}}};
        lab_open((BodyRules){{0, -G}, .friction = 0.5});
        int box = on_incline(26, sizes[i] / 2, def);
        Vec2 start = lab_body(box).center;
        lab_run(60);
        expect_point(lab_body(box).center, start.x, start.y, 1e-6);

        lab_open((BodyRules){ON_EARTH, .friction = 0.5});
        box = on_incline(35, sizes[i] / 2, def);
        lab_run(2);
        expect_within(vec2_length(lab_body(box).vel) / 2, 1.6088, 2e-4);
    }
}

TEST(static_friction_holds_until_the_box_slips) {
    lab_open((BodyRules){ON_EARTH});
    int box = on_incline(30, 0.25, (BodyDef){{BODY_BOX, {1, 0.5}}, .material = {0, 0.3, 0.6}});
    lab_run(2);
    assert_true(lab_body(box).asleep);
    body_set_velocity(lab, box, vec2_scale(trig_direction(-30), 0.1), 0);
    lab_run(1);
    expect_within(vec2_length(lab_body(box).vel), 0.1 + G * (0.5 - 0.3 * sqrt(0.75)), 0.005);
}

TEST(a_hoop_and_a_disc_roll_down_an_incline) {
    for (int hoop = 0; hoop < 2; hoop++) {
        lab_open((BodyRules){ON_EARTH, .friction = 0.6});
        int id = on_incline(
            30, 0.5, (BodyDef){{BODY_DISC, .radius = 0.5}, .mass = 2, .inertia = hoop * 0.5});
        lab_run(3);
        expect_within(vec2_length(lab_body(id).vel) / 3, G / 2 / (hoop ? 2 : 1.5), 1e-4);
    }
}

TEST(rolling_resistance_stops_a_disc) {
    lab_open((BodyRules){ON_EARTH});
    int id = on_incline(0, 0.5,
                        (BodyDef){{BODY_DISC, .radius = 0.5},
                                  .vel = {2, 0},
                                  .spin = -4 * DEGREES_PER_RADIAN,
                                  .material = {0, 1, 1, 0.05}});
    lab_run(10);
    expect_within(lab_body(id).center.x, 4 / (2 * 0.05 * G / 1.5), 1e-3);
    assert_true(lab_body(id).asleep);
}

TEST(a_ball_strikes_a_free_bar) {
    const double bounces[] = {1, 0.5, 0}, speeds[] = {5, 0.3, 60};
    for (int i = 0; i < 9; i++) {
        double bounce = bounces[i % 3], speed = speeds[i / 3];
        lab_open((BodyRules){.bounce = bounce});
        int bar = lab_box(vec2(0, 0), 2, 0.1, 2);
        Guest ball = {7, {0.8, -0.15 - speed * 0.0999}, {0, speed}, 0.1, .mass = 1, BODY_PLAIN};
        lab_run_with(&ball, 1, 0.1);
        double impulse = (1 + bounce) * speed / (1.5 + 0.64 / (2 * 4.01 / 12));
        expect_within(2 * lab_body(bar).vel.y, impulse, bounce > 0 || speed > 10 ? 1e-3 : 0.05);
        expect_near(ball.vel.y + 2 * lab_body(bar).vel.y, speed, 1e-6);
    }
}

TEST(a_bouncing_body_keeps_its_share_of_height) {
    for (int box = 0; box < 2; box++) {
        lab_open((BodyRules){ON_EARTH, .bounce = 1});
        lab_floor(vec2(0, 0), 0);
        lab_add(
            (BodyDef){{box ? BODY_BOX : BODY_DISC, {1, 0.4}, 0.2}, {0, 3}, .angle = 20, .mass = 1});
        expect_at_most(lab_energy_error(20) / (3 * G), box ? 0.01 : 1e-3);
    }
    lab_open((BodyRules){ON_EARTH, .bounce = 0.7});
    lab_floor(vec2(0, 0), 0);
    int id = lab_box(vec2(0, 2.5), 1, 1, 1);
    lab_run(1);
    expect_within(lab_energy() - G / 2, 0.49 * 2 * G, 1e-3);
    lab_run(6);
    assert_true(lab_body(id).asleep);
}

TEST(a_hanging_cradle_passes_the_blow_along) {
    const double gaps[] = {0, 1e-4, 0.005};
    for (int i = 0; i < 2 * COUNT_OF(gaps); i++) {
        int raised = 1 + i % 2;
        lab_open((BodyRules){ON_EARTH, .bounce = 1});
        for (int k = 0; k < 5; k++) {
            Vec2 pivot = vec2(k * (0.2 + gaps[i / 2]), 1);
            int bob = lab_disc(vec2_add(pivot, trig_direction(k < raised ? -130 : -90)), 0.1, 1);
            // With wide gaps the balls meet off their level, and ropes would go slack and snatch.
            lab_join(lab_line(i % 2 || gaps[i / 2] > 1e-3 ? JOINT_ROD : JOINT_ROPE, bob,
                              BODY_GROUND, pivot));
        }
        double height = 1 - trig_rotation(40).cos, start = lab_energy();
        lab_run(1.03);
        for (int k = 0; k < 5; k++) {
            expect_near(lab_body(k).center.y, k >= 5 - raised ? height : 0, 0.005 * height);
        }
        lab_run(20);
        expect_within(lab_energy(), start, 0.005);
    }
}

TEST(a_rope_bears_a_bucket_of_balls) {
    const double masses[] = {5, 0.2};
    for (int i = 0; i < COUNT_OF(masses); i++) {
        lab_open((BodyRules){ON_EARTH, .friction = 0.3 * i});
        const Vec2 rim[] = {{-1.2, 3}, {-1.2, 0}, {1.2, 0}, {1.2, 3}};
        int bucket = lab_add((BodyDef){
            {BODY_STROKE, .radius = 0.05, .points = rim, .point_count = 4}, .mass = masses[i]});
        int rope =
            lab_join((JointDef){JOINT_ROPE, bucket, BODY_GROUND, {0, 3}, {0, 6}, .length = -1});
        Guest balls[200];
        for (int k = 0; k < 200; k++) {
            double pitch = k / 10 % 2 ? 0.2 : 0.22; // even about the rope, or it would swing
            Vec2 pos = vec2(pitch * (k % 10 - 4.5), 0.15 + 0.19 * (int)(k / 10));
            balls[k] = (Guest){k, pos, .radius = 0.09, .mass = 0.1, BODY_PLAIN};
        }
        lab_run_with(balls, 200, 10);
        double mean = 0;
        for (int tick = 0; tick < 300; tick++) {
            lab_run_with(balls, 200, TICK_SECONDS);
            expect_within(joint_get(lab, rope).force, (20 + masses[i]) * G, 0.01);
            mean += joint_get(lab, rope).force / 300;
        }
        expect_within(mean, (20 + masses[i]) * G, 0.001);
    }
}

// The first blow is in the same tick as the second, and in a crowd no pairs are kept ready for it.
TEST(planks_that_are_knocked_at_each_other_do_not_cross) {
    const double speeds[] = {100, 1000, 1000}, places[] = {0.5, 0.5, 3};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        lab_open((BodyRules){.bounce = 1});
        for (int side = -1; side <= 1; side += 2) {
            lab_box(vec2(side * places[i], 0), 0.05, 1, 1);
            lab_add((BodyDef){{BODY_DISC, .radius = 0.1},
                              {side * (places[i] + 0.3), 0},
                              {-side * speeds[i], 0},
                              .mass = 1});
        }
        for (int k = 0; k < 260; k++) {
            lab_box(vec2(k, 50), 0.5, 0.5, 1);
        }
        lab_run(0.5);
        expect_at_most(lab_body(0).center.x, lab_body(2).center.x);
        expect_within(lab_body(1).vel.x, -speeds[i], 1e-3);
    }
}

TEST(a_rocking_bucket_of_rough_balls_comes_to_rest) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.3});
    const Vec2 bend[] = {{-1, 2}, {-1, 0}, {1, 0}, {1, 2}};
    int bucket = lab_add(
        (BodyDef){{BODY_STROKE, .radius = 0.05, .points = bend, .point_count = 4}, .mass = 1});
    int rope = lab_join((JointDef){JOINT_ROPE, bucket, BODY_GROUND, {0, 3}, {0, 5}, .length = 2});
    for (int i = 0; i < 200; i++) {
        lab_disc(vec2(0.11 * (i % 15 - 7) + 0.004 * sin(i), 0.15 + 0.11 * (int)(i / 15)), 0.05,
                 0.05);
    }
    lab_run(3);
    body_apply_impulse(lab, bucket, vec2(0.5, 0), vec2(0, 3));
    lab_run(16);
    for (int tick = 0; tick < 120; tick++) {
        body_world_step(lab);
        expect_within(joint_get(lab, rope).force, 11 * G, 0.002);
    }
}

TEST(nothing_fast_passes_through) {
    const double speeds[] = {30, 300, 1000, 9000};
    for (int i = 0; i < 4 * COUNT_OF(speeds); i++) {
        double speed = speeds[i / 4], bounce = i % 2;
        lab_open((BodyRules){.bounce = bounce, .friction = 0.3});
        int plank = lab_box(vec2(0, 0), 0.02, 2, 1);
        Guest ball = {0, {-7.3, i % 4 / 2 ? 0.2 : 0}, {speed, 0}, 0.05, .mass = 1, BODY_PLAIN};
        lab_run_with(&ball, 1, 0.3);
        expect_at_least(lab_body(plank).vel.x, 0.4 * speed);

        lab_open((BodyRules){ON_EARTH, .bounce = bounce / 2, .friction = 0.3});
        const Vec2 room[] = {{-4, -3}, {5, -4}, {4, 4}, {-5, 3}};
        for (int k = 0; k < 4; k++) {
            lab_segment(room[k], room[(k + 1) % 4]);
        }
        int box = lab_add((BodyDef){{BODY_BOX, {0.5, i % 4 / 2 ? 0.05 : 0.5}},
                                    .angle = 10.0 * i,
                                    .vel = vec2_scale(trig_direction(77.0 * i), speed)});
        for (int tick = 0; tick < 120; tick++) {
            body_world_step(lab);
            for (int k = 0; k < 4; k++) {
                expect_at_least(vec2_cross(vec2_sub(room[(k + 1) % 4], room[k]),
                                           vec2_sub(lab_body(box).center, room[k])),
                                0);
            }
        }
    }
}

TEST(a_fast_body_that_misses_is_not_turned) {
    lab_open((BodyRules){.bounce = 0.5});
    lab_add((BodyDef){{BODY_BOX, {1, 1}}, .angle = 45, .fixed = true});
    int disc = lab_add((BodyDef){{BODY_DISC, .radius = 0.1}, {-3, 0.82}, {500, 0}});
    int box = lab_add((BodyDef){{BODY_BOX, {0.2, 0.2}}, {-3, -0.82}, {500, 0}});
    lab_run(0.1);
    expect_point(lab_body(disc).vel, 500, 0, 1e-9);
    expect_point(lab_body(box).vel, 500, 0, 1e-9);
}

TEST(a_pyramid_stands_near_and_far) {
    const Vec2 places[] = {{0, 0}, {-95000, 80000}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        lab_open((BodyRules){{0, -G}, .friction = 0.6});
        lab_floor(places[i], 0);
        int top = 0;
        for (int row = 0; row < 20; row++) {
            for (int k = 0; k < 20 - row; k++) {
                top = lab_box(vec2_add(places[i], vec2(k + row / 2.0, row + 0.5)), 1, 1, 0);
            }
        }
        Vec2 start = lab_body(top).center;
        lab_run(i ? 15 : 60);
        expect_point(lab_body(top).center, start.x, start.y, 0.007);
    }
}

// In a world with so many pairs, those that barely move are not collided afresh in each tick.
TEST(slow_things_in_a_crowd_still_meet_and_follow) {
    lab_open_with((BodyRules){.gravity = {0, -G}, .friction = 0.5},
                  (BodyCapacity){1200, 1200, 4800});
    lab_floor(vec2(0, 0), 0);
    int table = lab_add((BodyDef){{BODY_BOX, {4, 0.2}}, {0, 10}, .spin = 1, .fixed = true});
    int load = lab_box(vec2(1, 10.6), 1, 1, 1);
    int pusher = lab_add((BodyDef){{BODY_BOX, {1, 0.8}}, {-5, 0.5}, {0.02, 0}, .fixed = true});
    int pushed = lab_box(vec2(-3.95, 0.5), 1, 1, 1);
    for (int i = 0; i < 1100; i++) {
        lab_box(vec2(5 + 0.1 * (i % 100), 0.05 + 0.1 * (int)(i / 100)), 0.1, 0.1, 0.01);
    }
    lab_run(2);
    expect_near(lab_body(pushed).pos.x, -3.95, 1e-4);
    lab_run(2);
    expect_near(lab_body(pushed).pos.x, lab_body(pusher).pos.x + 1, 1e-3);
    expect_near(lab_body(load).angle, 4, 0.02);
    Vec2 on_table =
        vec2_unrotate(vec2_sub(lab_body(load).pos, lab_body(table).pos), trig_rotation(4));
    expect_point(on_table, 1, 0.6, 1e-3);
}

TEST(a_tall_stack_stands_and_sleeps_far_from_the_origin) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.6});
    int floor = lab_floor(vec2(99000, 99000), 0), top = 0;
    for (int k = 0; k < 40; k++) {
        top = lab_box(vec2(99000 + 0.002 * (k % 3), 99000.05 + 0.1 * k), 0.1, 0.1, 0);
    }
    lab_run(2);
    assert_int_equal(body_world_counts(lab).awake, 0);
    expect_point(lab_body(top).center, 99000, 99003.95, 1e-4);
    body_remove(lab, floor);
    lab_run(1);
    expect_near(lab_body(top).vel.y, -G, 1e-3);
}

TEST(dominoes_all_fall) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.6});
    lab_floor(vec2(0, 0), 0);
    for (int k = 0; k < 15; k++) {
        lab_box(vec2(k, 0.5), 0.25, 1, 0);
    }
    lab_run(1);
    body_apply_impulse(lab, 1, vec2(0.2, 0), vec2(0, 1));
    lab_run(15);
    for (int k = 1; k <= 15; k++) {
        expect_between(lab_body(k).angle, -91, -60);
    }
}

TEST(a_car_goes_as_fast_as_its_wheels) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.8});
    for (int k = -4; k < 60; k++) {
        lab_segment(vec2(k / 2.0, 0), vec2(k / 2.0 + 0.5, 0));
    }
    int car = lab_box(vec2(0, 0.5), 2, 0.3, 10);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 at = vec2(0.7 * side, 0.3);
        lab_join((JointDef){JOINT_HINGE, lab_disc(at, 0.3, 1), car, at, .motored = true,
                            .motor = -360, .strength = JOINT_UNLIMITED});
    }
    lab_run(2);
    for (int tick = 0; tick < 300; tick++) {
        body_world_step(lab);
        expect_point(lab_body(car).vel, 0.6 * PI, 0, 2e-3);
    }
}

static void lay_floor(int sort) {
    Vec2 comb[4 * 40 + 2] = {{20, 0}, {-20, 0}};
    for (int k = 0; k < 40; k++) {
        const Vec2 tooth[] = {{k - 20, -1}, {k - 19.5, -1}, {k - 19.5, -0.3}, {k - 19, -0.3}};
        for (int i = 0; i < 4; i++) {
            comb[2 + 4 * k + i] = tooth[i];
        }
        if (sort == 0) {
            lab_segment(vec2(k - 20, 0), vec2(k - 19, 0));
        } else if (sort == 1) {
            lab_add((BodyDef){{BODY_BOX, {1, 1}}, {k - 19.5, -0.5}, .fixed = true});
        }
    }
    // Given upright and turned flat, so that its seams meet the surface.
    for (int i = 0; i < COUNT_OF(comb); i++) {
        comb[i] = vec2_left(comb[i]);
    }
    if (sort == 2) {
        lab_add((BodyDef){{BODY_OUTLINE, .points = comb, .point_count = COUNT_OF(comb)},
                          .angle = -90,
                          .fixed = true});
    }
}

TEST(nothing_trips_on_a_seam) {
    const double speeds[] = {0.1, 3, 40};
    const Vec2 bar[] = {{-0.3, 0}, {0.3, 0}};
    const BodyShape shapes[] = {{BODY_BOX, {0.7, 0.4}},
                                {BODY_DISC, .radius = 0.2},
                                {BODY_STROKE, .radius = 0.2, .points = bar, .point_count = 2}};
    for (int i = 0; i < 27; i++) {
        double speed = speeds[i % 3];
        lab_open((BodyRules){ON_EARTH, .bounce = 0.5});
        lay_floor(i / 9);
        int id = lab_add((BodyDef){shapes[i / 3 % 3], {-15.5, 0.2}, {speed, 0}});
        lab_run(scalar_min(30 / speed, 15));
        expect_point(lab_body(id).vel, speed, 0, 1e-3 * speed);
        expect_near(lab_body(id).angle, 0, 0.01);
    }
}

TEST(a_one_way_segment_stops_only_what_comes_from_above) {
    lab_open((BodyRules){ON_EARTH});
    lab_add((BodyDef){{BODY_SEGMENT, .points = (Vec2[]){{5, 0}, {-5, 0}}, 2, true}, .fixed = true});
    int box = lab_add((BodyDef){{BODY_BOX, {0.5, 0.5}}, {0, -1}, {0, 7}});
    lab_run(0.5);
    expect_near(lab_body(box).center.y, 2.5 - G / 8, 1e-9);
    lab_run(3);
    expect_point(lab_body(box).center, 0, 0.25, 1e-3);
}

TEST(a_moving_floor_carries_a_box) {
    lab_open((BodyRules){ON_EARTH, .friction = 0.5});
    int lift = lab_add((BodyDef){{BODY_BOX, {20, 1}}, {0, -0.5}, .fixed = true});
    int box = lab_box(vec2(0, 0.5), 1, 1, 1);
    lab_run(1);
    body_set_velocity(lab, lift, vec2(2, 0), 0);
    lab_run(2);
    expect_point(lab_body(box).center, 4 - 4 / G, 0.5, 0.005);
    expect_point(lab_body(lift).center, 4, -0.5, 1e-9);
}

TEST(bodies_that_start_inside_each_other_part_gently) {
    const int counts[] = {2, 8, 120};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        lab_open((BodyRules){.bounce = 0.5, .friction = 0.3});
        for (int k = 0; k < counts[i]; k++) {
            lab_add((BodyDef){{k % 3 ? BODY_BOX : BODY_DISC, {1, 1}, 0.5},
                              {0.4 * (k % 11), 0.4 * (int)(k / 11)},
                              .angle = 7.0 * k});
        }
        lab_run(20);
        expect_at_most(body_world_energy(lab).kinetic, 1e-6);
        for (int a = 0; a < counts[i]; a++) {
            for (int b = 0; b < a; b++) {
                expect_between(vec2_distance(lab_body(a).center, lab_body(b).center), 0.98, 25);
            }
        }
    }
}

static void add_force_on_first(const BodyContact *contact, void *context) {
    Vec2 force = vec2_add(contact->normal_force, contact->friction_force);
    *(Vec2 *)context = vec2_along(*(Vec2 *)context, force, (contact->a == 0) - (contact->b == 0));
}

TEST(the_reported_forces_add_up_to_mass_times_acceleration) {
    const int crowds[] = {3, 300};
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        lab_open((BodyRules){{0, -G}, 0.4, 0.5});
        int box = lab_box(vec2(0, 0.7), 1, 0.6, 2);
        int spring = lab_join((JointDef){
            JOINT_SPRING, box, BODY_GROUND, {0.3, 0.7}, {3, 2}, .length = 2, .stiffness = 10});
        lab_floor(vec2(0, 0), 0);
        for (int k = 0; k < crowds[i]; k++) {
            lab_disc(vec2(0.21 * (k % 15) - 1.5, 1.2 + 0.21 * (int)(k / 15)), 0.1, 0.1);
        }
        for (int tick = 0; tick < 120; tick++) {
            Vec2 before = lab_body(box).vel, force = vec2(0, -2 * G);
            body_world_step(lab);
            body_world_visit_contacts(lab, add_force_on_first, &force);
            force = vec2_add(force, joint_get(lab, spring).on_a);
            Vec2 expected = vec2_scale(vec2_sub(lab_body(box).vel, before), 2 * TICKS_PER_SECOND);
            expect_point(force, expected.x, expected.y, 0.02);
        }
    }
}

int main(void) {
    RUN_TESTS(
        CASE(a_heavy_box_rests_on_a_light_one), CASE(a_heavy_box_lands_on_a_pile_of_light_ones),
        CASE(a_box_holds_or_slides_on_an_incline), CASE(static_friction_holds_until_the_box_slips),
        CASE(a_hoop_and_a_disc_roll_down_an_incline), CASE(rolling_resistance_stops_a_disc),
        CASE(a_ball_strikes_a_free_bar), CASE(a_bouncing_body_keeps_its_share_of_height),
        CASE(a_hanging_cradle_passes_the_blow_along), CASE(a_rope_bears_a_bucket_of_balls),
        CASE(planks_that_are_knocked_at_each_other_do_not_cross),
        CASE(a_rocking_bucket_of_rough_balls_comes_to_rest), CASE(nothing_fast_passes_through),
        CASE(a_fast_body_that_misses_is_not_turned), CASE(a_pyramid_stands_near_and_far),
        CASE(slow_things_in_a_crowd_still_meet_and_follow),
        CASE(a_tall_stack_stands_and_sleeps_far_from_the_origin), CASE(dominoes_all_fall),
        CASE(a_car_goes_as_fast_as_its_wheels), CASE(nothing_trips_on_a_seam),
        CASE(a_one_way_segment_stops_only_what_comes_from_above),
        CASE(a_moving_floor_carries_a_box), CASE(bodies_that_start_inside_each_other_part_gently),
        CASE(the_reported_forces_add_up_to_mass_times_acceleration));
}
