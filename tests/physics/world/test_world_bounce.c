// Free flight, bounces, and balls against each other.
#include "physics/world/rig.h"

static const Vec2 AT_REST = {0, 0};

WORLD_TEST(free_flight_is_the_parabola) {
    Rig rig = RIG(.gravity = GRAVITY);
    rig_add_ball(rig, vec2(1, 2), 0.2, vec2(13, 27));
    rig_add_ball(rig, vec2(-9, 2), 0.001, vec2(-900, 40));
    rig_step(rig, 300);
    expect_point(rig_pos(rig, 0), 1 + 13 * 5, 2 + 27 * 5 - GRAVITY * 12.5, 1e-8);
    expect_point(rig_pos(rig, 1), -9 - 900 * 5, 2 + 40 * 5 - GRAVITY * 12.5, 1e-8);
    rig_destroy(rig);
}

WORLD_TEST(the_slowest_drift_goes_on) {
    Rig rig = RIG(.ghosts = true);
    rig_add_ball(rig, vec2(0, 0), 1, vec2(1e-5, 0));
    rig_add_ball(rig, vec2(0.5, 0), 1, vec2(-3, 0.25));
    rig_step(rig, 600);
    expect_point(rig_pos(rig, 0), 1e-4, 0, 1e-8);
    expect_point(rig_pos(rig, 1), -29.5, 2.5, 1e-8);
    rig_destroy(rig);
}

// Steps past the next bounce, and gives the height of the arc that follows above `floor`.
static double next_apex(Rig rig, double floor) {
    int impacts = 0;
    for (int tick = 0; impacts == 0; tick++) {
        assert_true(tick < 10000);
        rig_step(rig, 1);
        world_impacts(rig.world, &impacts);
    }
    assert_int_equal(impacts, 1);
    return rig_pos(rig, 0).y - floor + rig_vel(rig, 0).y * rig_vel(rig, 0).y / (2 * GRAVITY);
}

WORLD_TEST(heights_follow_bounce_squared) {
    static const double bounces[] = {0.1, 0.3, 0.6, 0.9, 0.99}, radii[] = {0.001, 0.2, 10};
    for (int k = 0; k < 30; k++) {
        double bounce = bounces[k % 5], radius = radii[k % 3], height = k < 15 ? 0.37 : 83;
        Rig rig = RIG(.gravity = GRAVITY, .bounce = bounce, .friction = 0.3, .room = {200, 200});
        double floor = k % 2 ? 5 : 0;
        rig_add_slope(rig, vec2(10, floor), vec2(190, floor));
        rig_add_ball(rig, vec2(50, floor + radius + height), radius, AT_REST);
        for (int arc = 0; arc < 8 && (height *= bounce * bounce) > 0.001; arc++) {
            expect_near(next_apex(rig, floor + radius), height, 1e-6 * height);
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(a_thousand_elastic_bounces_keep_their_height) {
    static const double heights[] = {10, 0.002};
    for (int k = 0; k < COUNT_OF(heights); k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 1, .friction = 0.3, .balls = 1000);
        rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
        rig_add_ball(rig, vec2(0, heights[k] + 0.25), 0.25, AT_REST);
        for (int arc = 0; arc < 1000; arc++) {
            expect_near(next_apex(rig, 0.25), heights[k], 1e-5 * heights[k]);
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(a_gas_keeps_its_energy) {
    static const double speeds[] = {0.02, 5, 300, 0};
    for (int k = 0; k < COUNT_OF(speeds); k++) {
        Rig rig = RIG(.gravity = speeds[k] > 0 ? 0 : GRAVITY, .bounce = 1, .room = {12, 12},
                      .balls = 200);
        rig_add_lattice(rig, vec2(1, 3), 14, 14, 0.25, speeds[k]);
        double energy = rig_energy(rig);
        rig_step(rig, speeds[k] > 100 ? 60 : 600);
        expect_near(rig_energy(rig), energy, 1e-4 * energy);
        expect_at_most(rig_worst_overlap(rig), 0.001);
        rig_expect_inside(rig, vec2(12, 12), 0.2499);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_ball_that_is_knocked_off_the_ground_has_its_weight_at_once) {
    for (int k = 0; k < 12; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 1, .room = {10, 100}, .sleepless = k % 2);
        rig_add_ball(rig, vec2(5, 0.2), 0.2, AT_REST);
        rig_add_ball(rig, vec2(5 + 0.07 * (k % 3), 2.5 + 0.13 * k), 0.15, AT_REST);
        double energy = rig_energy(rig);
        rig_step(rig, 600);
        expect_near(rig_energy(rig), energy, 1e-4 * energy);
        rig_destroy(rig);
    }
}

WORLD_TEST(head_on_hits_follow_the_textbook) {
    static const double masses[] = {1, 3, 1000, 0.001}, bounces[] = {0, 0.5, 1};
    for (int k = 0; k < 36; k++) {
        double mass = masses[k % 4], bounce = bounces[k % 3];
        double speed = k < 12 ? 0.5 : k < 24 ? 7 : 4000;
        Rig rig = RIG(.bounce = bounce, .friction = 0.3);
        rig_add_heavy(rig, vec2(0, 0), 0.1, vec2(speed, 0), mass);
        rig_add_heavy(rig, vec2(0.6, 0), 0.3, AT_REST, 1);
        rig_step(rig, 40);
        expect_point(rig_vel(rig, 0), speed * (mass - bounce) / (mass + 1), 0, 1e-6 * speed);
        expect_point(rig_vel(rig, 1), speed * mass * (1 + bounce) / (mass + 1), 0, 1e-6 * speed);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_melee_keeps_its_momentum) {
    for (int k = 0; k < 3; k++) {
        Rig rig = RIG(.bounce = 0.4 * k, .friction = 0.5, .balls = 200);
        rig_add_lattice(rig, vec2(0, 0), 10, 10, 0.2, 3);
        rig_add_ball(rig, vec2(-3, 2), 1, vec2(12, 0.5));
        Vec2 momentum = rig_momentum(rig);
        double energy = rig_energy(rig);
        rig_step(rig, 200);
        expect_point(rig_momentum(rig), momentum.x, momentum.y, 1e-4 * momentum.x);
        expect_at_most(rig_energy(rig), energy);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_cradle_passes_on_as_many_as_strike_it) {
    static const double gaps[] = {0, 1e-6, 0.001}, speeds[] = {0.1, 2, 60};
    for (int k = 0; k < 54; k++) {
        int strikers = 1 + k % 3, count = 7;
        double pitch = 0.5 + gaps[k / 3 % 3], speed = speeds[k / 9 % 3];
        Rig rig = RIG(.gravity = k < 27 ? 0 : GRAVITY, .bounce = 1);
        rig_add_slope(rig, vec2(-200, 0), vec2(200, 0));
        for (int i = 0; i < count; i++) {
            // The row has fallen asleep by the time that it is struck.
            double x = pitch * i - (i < strikers ? speed : 0);
            rig_add_ball(rig, vec2(x, 0.25), 0.25, vec2(i < strikers ? speed : 0, 0));
        }
        rig_step(rig, 120);
        for (int i = 0; i < count; i++) {
            expect_point(rig_vel(rig, i), i >= count - strikers ? speed : 0, 0, 1e-5 * speed);
        }
        rig_destroy(rig);
    }
}

// Galperin's billiard: the number of hits spells out pi.
WORLD_TEST(a_heavy_ball_and_a_light_one_count_pi) {
    Rig rig = RIG(.bounce = 1, .room = {100, 10});
    rig_add_heavy(rig, vec2(1, 5), 0.1, AT_REST, 1);
    rig_add_heavy(rig, vec2(2, 5), 0.1, vec2(-1, 0), 100);
    int hits = 0;
    for (int tick = 0; tick < 1800; tick++) {
        int count;
        rig_step(rig, 1);
        world_impacts(rig.world, &count);
        hits += count;
    }
    assert_int_equal(hits, 31);
    rig_destroy(rig);
}

WORLD_TEST(own_bounces_outrank_the_worlds) {
    Rig rig = RIG(.bounce = 0.9);
    Segment floor = rig_new_slope(rig, vec2(-1, 0), vec2(9, 0));
    floor.bounce = 0.3;
    world_add_segment(rig.world, &floor);
    static const double own[] = {WORLD_INHERIT, 0.1, 0.7}, used[] = {0.3, 0.3, 0.7};
    for (int i = 0; i < 3; i++) {
        Ball ball = rig_new_ball(rig, vec2(i, 1), 0.1, vec2(0, -10));
        ball.bounce = own[i];
        world_add_ball(rig.world, &ball);
    }
    rig_step(rig, 20);
    for (int i = 0; i < 3; i++) {
        expect_point(rig_vel(rig, i), 0, 10 * used[i], 1e-9);
    }
    rig_destroy(rig);
}

WORLD_TEST(ends_and_pegs_deflect_along_the_line_of_centres) {
    for (int peg = 0; peg < 2; peg++) {
        Rig rig = RIG(.bounce = 1, .ghosts = true);
        Ball fixed = rig_new_ball(rig, vec2(0, 0), 0.3, AT_REST);
        fixed.fixed = true;
        rig_add_ball(rig, vec2((peg ? 0.5 : 0.2) / sqrt(2), 3), 0.2, vec2(0, -500));
        if (peg) {
            world_add_ball(rig.world, &fixed);
        } else {
            rig_add_slope(rig, vec2(-2, 0), vec2(0, 0));
        }
        rig_step(rig, 1);
        expect_point(rig_vel(rig, 0), 500, 0, 1e-5);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_spinner_strikes_with_the_speed_of_its_surface) {
    Rig rig = RIG(.bounce = 0.5);
    Segment bat = rig_new_slope(rig, vec2(-2, 0), vec2(2, 0));
    bat.spin = 1000;
    world_add_segment(rig.world, &bat);
    rig_add_ball(rig, vec2(-0.1, 1.5), 0.1, AT_REST);
    rig_step(rig, 6);
    expect_point(rig_vel(rig, 0), -1.5 * 1000 * RADIANS_PER_DEGREE * 1.5, 0, 1e-5);
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(free_flight_is_the_parabola), NEAR_AND_FAR(the_slowest_drift_goes_on),
              NEAR_AND_FAR(heights_follow_bounce_squared),
              NEAR_AND_FAR(a_thousand_elastic_bounces_keep_their_height),
              NEAR_AND_FAR(a_gas_keeps_its_energy), NEAR_AND_FAR(head_on_hits_follow_the_textbook),
              NEAR_AND_FAR(a_ball_that_is_knocked_off_the_ground_has_its_weight_at_once),
              NEAR_AND_FAR(a_melee_keeps_its_momentum),
              NEAR_AND_FAR(a_cradle_passes_on_as_many_as_strike_it),
              NEAR_AND_FAR(a_heavy_ball_and_a_light_one_count_pi),
              NEAR_AND_FAR(own_bounces_outrank_the_worlds),
              NEAR_AND_FAR(ends_and_pegs_deflect_along_the_line_of_centres),
              NEAR_AND_FAR(a_spinner_strikes_with_the_speed_of_its_surface));
}
