// Nothing passes through a slope, a wall or another ball.
#include "physics/world/rig.h"
#include "physics/world/sweep.h"

static const Vec2 AT_REST = {0, 0};

WORLD_TEST(a_fast_ball_stays_above_a_slope) {
    for (int k = 0; k < 9; k++) {
        Rig rig = RIG(.bounce = 0.5 * (k % 3), .friction = 0.3);
        rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
        rig_add_ball(rig, vec2(0, 1), 0.1, vec2(0, k < 3 ? -20 : k < 6 ? -600 : -LIMIT_SPEED));
        for (int tick = 0; tick < 20; tick++) {
            rig_step(rig, 1);
            expect_at_least(rig_pos(rig, 0).y, 0.1 - 1e-9);
        }
        rig_destroy(rig);
    }
}

// Where a point that has gone `free` along an axis is, between mirrors at `low` and `high`.
static double folded(double free, double low, double high) {
    double rest = scalar_wrap(free - low, 2 * (high - low));
    return low + (rest < high - low ? rest : 2 * (high - low) - rest);
}

static void expect_billiards(Rig rig, Vec2 size, double speed, int balls, int ticks) {
    Random random = random_seeded(7);
    Vec2 starts[32], vels[32];
    for (int i = 0; i < balls; i++) {
        starts[i].x = random_between(&random, 0.05, size.x - 0.05);
        starts[i].y = random_between(&random, 0.05, size.y - 0.05);
        vels[i] = vec2_scale(trig_direction(random_between(&random, 0, 360)), speed);
        rig_add_ball(rig, starts[i], 0.05, vels[i]);
    }
    rig_step(rig, ticks);
    for (int i = 0; i < balls; i++) {
        Vec2 free = vec2_along(starts[i], vels[i], ticks * TICK_SECONDS);
        expect_point(rig_pos(rig, i), folded(free.x, 0.05, size.x - 0.05),
                     folded(free.y, 0.05, size.y - 0.05), 1e-4);
        expect_near(vec2_length(rig_vel(rig, i)), speed, 1e-9 * speed);
    }
    rig_destroy(rig);
}

WORLD_TEST(balls_in_a_box_keep_to_the_true_path_at_any_speed) {
    static const double speeds[] = {10, 100, 1000, LIMIT_SPEED};
    for (int k = 0; k < COUNT_OF(speeds); k++) {
        Rig rig = RIG(.bounce = 1, .ghosts = true);
        rig_add_box(rig, vec2(10, 10));
        expect_billiards(rig, vec2(10, 10), speeds[k], 32, 200);
        expect_billiards(RIG(.bounce = 1, .room = {10, 7}), vec2(10, 7), speeds[k], 1, 200);
        expect_billiards(RIG(.bounce = 1, .room = {0.11, 3}), vec2(0.11, 3), speeds[k], 1, 3);
    }
}

WORLD_TEST(a_ball_that_only_just_fits_stays_in) {
    static const double widths[] = {0.15, 0.2, 0.2 + 1e-7};
    for (int k = 0; k < 6; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = k % 2 ? 1 : 0.6, .friction = 0.3);
        Vec2 size = {widths[k % 3], 2};
        rig_add_box(rig, size);
        rig_add_ball(rig, vec2(size.x / 2, 1), 0.1, vec2(7000, 7000));
        rig_step(rig, 5);
        rig_expect_inside(rig, size, 0.05);
        expect_at_most(rig_top_speed(rig), LIMIT_SPEED);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_narrow_wedge_holds_at_any_speed) {
    static const double half_angles[] = {0.5, 3, 20}, speeds[] = {1, 100, LIMIT_SPEED};
    for (int k = 0; k < 54; k++) {
        double bounce = 0.5 * (k / 9 % 3), speed = speeds[k / 3 % 3];
        Rig rig = RIG(.gravity = GRAVITY, .bounce = bounce, .friction = k < 27 ? 0 : 0.3);
        Vec2 right = trig_direction(90 - half_angles[k % 3]), left = {-right.x, right.y};
        rig_add_slope(rig, vec2(0, 0), vec2_scale(right, 20));
        rig_add_slope(rig, vec2(0, 0), vec2_scale(left, 20));
        rig_add_slope(rig, vec2_scale(left, 20), vec2_scale(right, 20));
        rig_add_ball(rig, vec2(0.02, 12), 0.05, vec2(0, -speed));
        double energy = rig_energy(rig);
        for (int tick = 0; tick < (speed > 1000 ? 12 : 150); tick++) {
            rig_step(rig, 1);
            expect_at_least(vec2_cross(right, rig_pos(rig, 0)), 0.0499);
            expect_at_least(vec2_cross(rig_pos(rig, 0), left), 0.0499);
            expect_at_most(rig_pos(rig, 0).y, 20 * right.y - 0.0499);
            expect_at_most(rig_energy(rig), 1.0001 * energy);
        }
        if (bounce == 1 && k < 27) {
            expect_near(rig_energy(rig), energy, 1e-3 * energy);
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(no_joint_leaks) {
    for (int k = 0; k < 6; k++) {
        Rig rig = RIG(.bounce = 0.5 * (k % 3), .friction = 0.2, .ghosts = true);
        Vec2 corners[24];
        for (int i = 0; i < 24; i++) {
            corners[i] = vec2_scale(trig_direction(15 * i), i % 2 ? 5 : 2);
            rig_add_ball(rig, vec2(0, 0), k < 3 ? 0.001 : 0.1, vec2_scale(corners[i], 1999));
        }
        for (int i = 0; i < 24; i++) {
            rig_add_slope(rig, corners[i], corners[(i + 1) % 24]);
        }
        rig_step(rig, 20);
        for (int i = 0; i < 24; i++) {
            expect_at_most(vec2_length(rig_pos(rig, i)), 5);
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(fast_balls_in_a_tube_keep_their_order) {
    for (int k = 0; k < 3; k++) {
        Rig rig = RIG(.bounce = 0.5 * k, .room = {30, 0.3});
        Random random = random_seeded((uint64_t)k);
        for (int i = 0; i < 12; i++) {
            rig_add_ball(rig, vec2(1 + 2 * i, 0.15), 0.1,
                         vec2(random_between(&random, -LIMIT_SPEED, LIMIT_SPEED), 0));
        }
        for (int tick = 0; tick < 30; tick++) {
            rig_step(rig, 1);
            for (int i = 1; i < 12; i++) {
                expect_at_least(rig_pos(rig, i).x - rig_pos(rig, i - 1).x, 0.099);
            }
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(a_bullet_does_not_pass_through_a_pile_or_its_floor) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.3, .friction = 0.3, .balls = 200);
    rig_add_box(rig, vec2(3.3, 8));
    rig_add_lattice(rig, vec2(0, 0), 15, 10, 0.1, 0);
    rig_step(rig, 120);
    rig_add_heavy(rig, vec2(1.6, 6), 0.3, vec2(100, -9000), 50);
    for (int tick = 0; tick < 60; tick++) {
        rig_step(rig, 1);
        rig_expect_inside(rig, vec2(3.3, 8), 0.09);
    }
    rig_destroy(rig);
}

WORLD_TEST(a_spinner_never_forces_a_centre_through_a_slope) {
    static const double spins[] = {45, -400, 20000};
    for (int k = 0; k < 6; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = k % 2 ? 0.6 : 0, .friction = 0.6);
        rig_add_box(rig, vec2(3, 3));
        Segment paddle = rig_new_slope(rig, vec2(0, 1.3), vec2(3, 1.3));
        paddle.spin = spins[k % 3];
        world_add_segment(rig.world, &paddle);
        rig_add_lattice(rig, vec2(0.1, 0), 8, k % 3 == 2 ? 1 : 3, 0.15, 0);
        for (int tick = 0; tick < (k % 3 == 2 ? 30 : 300); tick++) {
            rig_step(rig, 1);
            rig_expect_inside(rig, vec2(3, 3), 0.1);
            expect_at_most(rig_top_speed(rig), LIMIT_SPEED);
        }
        rig_destroy(rig);
    }
}

// The paddle closes on the floor like scissors, and its tip moves at under 3 m/s.
WORLD_TEST(a_pinched_ball_is_not_fired_out) {
    for (int k = 0; k < 6; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = k % 2 ? 0.9 : 0.6, .friction = 0.3);
        rig_add_box(rig, vec2(4, 4));
        Segment paddle = rig_new_slope(rig, vec2(0.5, 1.6), vec2(3.5, 1.6));
        paddle.spin = -40 - 10 * k;
        world_add_segment(rig.world, &paddle);
        rig_add_lattice(rig, vec2(0.05, 0), 8, 1, 0.22, 0);
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, 1);
            rig_expect_inside(rig, vec2(4, 4), 0.2);
            expect_at_most(rig_top_speed(rig), 100);
        }
        rig_destroy(rig);
    }
}

// Two rows need few substeps for their weight. The speed at which a squeezed spring throws a ball
// goes with their number.
WORLD_TEST(a_pinch_does_not_stiffen_a_pile) {
    for (int k = 0; k < 3; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .friction = 0.3 + 0.05 * k);
        rig_add_box(rig, vec2(8, 8));
        Segment piston = rig_new_slope(rig, vec2(7, 0), vec2(7, 4));
        piston.vel = vec2(-1, 0);
        world_add_segment(rig.world, &piston);
        rig_add_lattice(rig, vec2(0, 0), 14, 2, 0.22, 0);
        for (int tick = 0; tick < 150; tick++) {
            rig_step(rig, 1);
            expect_at_most(rig.world->state->substeps, 48);
        }
        rig_destroy(rig);
    }
}

// It goes round 46,000 times in a tick, and would strike on every turn.
WORLD_TEST(a_spinner_that_no_ball_can_outrun_takes_few_hits) {
    Rig rig = RIG(.bounce = 1, .room = {40, 40});
    Segment paddle = rig_new_slope(rig, vec2(-20, 20), vec2(60, 20));
    paddle.spin = LIMIT_SPIN;
    world_add_segment(rig.world, &paddle);
    rig_add_lattice(rig, vec2(5, 5), 5, 2, 0.5, 1);
    for (int tick = 0; tick < 20; tick++) {
        rig_step(rig, 1);
        expect_at_most((double)rig.world->sweep->turns, 100 * rig_count(rig));
        rig_expect_inside(rig, vec2(40, 40), 0);
    }
    rig_destroy(rig);
}

WORLD_TEST(a_spinner_sweeps_balls_before_it) {
    for (int k = 0; k < 6; k++) {
        Rig rig = RIG(.bounce = 0.3 * (k % 2), .friction = 0.3, .ghosts = true);
        Segment paddle = rig_new_slope(rig, vec2(-4, 0), vec2(4, 0));
        paddle.spin = k < 2 ? 60 : k < 4 ? 700 : 5000;
        world_add_segment(rig.world, &paddle);
        for (int i = 0; i < 20; i++) {
            rig_add_ball(rig, vec2_scale(trig_direction(20 + 7 * i), 0.3 + 0.1 * i), 0.02, AT_REST);
        }
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, 1);
            Vec2 arm = vec2_unit(vec2_sub(world_segment(rig.world, 0).to, rig.origin));
            for (int i = 0; i < 20; i++) {
                // Once struck, it is ahead of the arm for as long as it is within its reach.
                bool struck = paddle.spin * (tick + 1) * TICK_SECONDS > 20 + 7 * i;
                if (struck && vec2_length(rig_pos(rig, i)) < 3.9) {
                    expect_at_least(vec2_cross(arm, rig_pos(rig, i)), 0.015);
                }
            }
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(a_pulled_ball_follows_but_is_stopped_by_a_slope) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3);
    rig_add_box(rig, vec2(10, 10));
    rig_add_ball(rig, vec2(1, 1), 0.2, AT_REST);
    world_pull(rig.world, 0, vec2_add(rig.origin, vec2(6, 8)));
    rig_step(rig, 45);
    expect_point(rig_pos(rig, 0), 6, 8, 1e-3);
    world_pull(rig.world, 0, vec2_add(rig.origin, vec2(5000, 8)));
    for (int tick = 0; tick < 120; tick++) {
        rig_step(rig, 1);
        rig_expect_inside(rig, vec2(10, 10), 0.1999);
    }
    expect_near(rig_pos(rig, 0).x, 9.8, 1e-4);
    assert_int_equal(world_pulled(rig.world), 0);
    rig_destroy(rig);
}

WORLD_TEST(a_pulled_ball_pushes_no_other_through_a_slope) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3);
    rig_add_box(rig, vec2(2.2, 5));
    rig_add_lattice(rig, vec2(0, 0), 10, 6, 0.1, 0);
    int held = rig_add_ball(rig, vec2(1, 3), 0.8, AT_REST);
    for (int tick = 0; tick < 300; tick++) {
        world_pull(rig.world, held, vec2_add(rig.origin, vec2(tick % 100 < 50 ? -30 : 30, -100)));
        rig_step(rig, 1);
        rig_expect_inside(rig, vec2(2.2, 5), 0.095);
    }
    expect_at_most(rig_worst_overlap(rig), 0.3);
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(a_fast_ball_stays_above_a_slope),
              NEAR_AND_FAR(balls_in_a_box_keep_to_the_true_path_at_any_speed),
              NEAR_AND_FAR(a_ball_that_only_just_fits_stays_in),
              NEAR_AND_FAR(a_narrow_wedge_holds_at_any_speed), NEAR_AND_FAR(no_joint_leaks),
              NEAR_AND_FAR(fast_balls_in_a_tube_keep_their_order),
              NEAR_AND_FAR(a_bullet_does_not_pass_through_a_pile_or_its_floor),
              NEAR_AND_FAR(a_spinner_never_forces_a_centre_through_a_slope),
              NEAR_AND_FAR(a_pinched_ball_is_not_fired_out),
              NEAR_AND_FAR(a_pinch_does_not_stiffen_a_pile),
              NEAR_AND_FAR(a_spinner_that_no_ball_can_outrun_takes_few_hits),
              NEAR_AND_FAR(a_spinner_sweeps_balls_before_it),
              NEAR_AND_FAR(a_pulled_ball_follows_but_is_stopped_by_a_slope),
              NEAR_AND_FAR(a_pulled_ball_pushes_no_other_through_a_slope));
}
