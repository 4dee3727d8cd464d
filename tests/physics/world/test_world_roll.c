// Rolling, slipping, joints, the ends of slopes and one-way slopes.
#include "physics/world/rig.h"

static const Vec2 AT_REST = {0, 0};

static double rim_speed(Rig rig, int ball) {
    Ball state = world_ball(rig.world, ball);
    return -state.spin * RADIANS_PER_DEGREE * state.radius;
}

// A road of equal pieces that starts behind the origin, and a ball on it at the origin.
static Vec2 add_road(Rig rig, double degrees, double length, int pieces, Ball ball) {
    Vec2 down = trig_direction(-degrees);
    for (int k = 0; k < pieces; k++) {
        Vec2 from = vec2_scale(down, length * k / pieces - 0.5);
        Vec2 to = vec2_scale(down, length * (k + 1) / pieces - 0.5);
        rig_add_slope(rig, k % 2 ? from : to, k % 2 ? to : from);
    }
    ball.pos = vec2_along(rig.origin, vec2_left(down), ball.radius);
    ball.vel = vec2_scale(down, ball.vel.x);
    world_add_ball(rig.world, &ball);
    return down;
}

WORLD_TEST(discs_roll_and_slip_as_the_textbook_says) {
    static const double angles[] = {0.05, 5, 30, 60, 85}, radii[] = {0.001, 0.2, 100};
    static const double frictions[] = {0, 0.1, 0.19, 0.195, 0.3, 1, 5};
    for (int k = 0; k < 105; k++) {
        double friction = frictions[k % 7], radius = radii[k % 3];
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = friction);
        Vec2 down =
            add_road(rig, angles[k % 5], 60, 1, rig_new_ball(rig, AT_REST, radius, AT_REST));
        double pull = -down.y * GRAVITY, grip = scalar_min(pull / 3, friction * down.x * GRAVITY);
        rig_step(rig, 120);
        expect_near(vec2_dot(rig_vel(rig, 0), down), 2 * (pull - grip), 3e-4 * pull);
        expect_near(vec2_dot(rig_pos(rig, 0), down), 2 * (pull - grip), 3e-4 * pull);
        expect_near(rim_speed(rig, 0), 4 * grip, 3e-4 * pull);
        expect_near(vec2_cross(down, rig_pos(rig, 0)), radius, 1e-6);
        rig_destroy(rig);
    }
}

WORLD_TEST(sliding_turns_to_rolling_at_two_thirds_of_the_speed) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.25, .room = {100, 5});
    rig_add_ball(rig, vec2(1, 0.3), 0.3, vec2(6, 0));
    rig_step(rig, 30);
    expect_near(rig_vel(rig, 0).x, 6 - 0.25 * GRAVITY * 0.5, 1e-4);
    rig_step(rig, 570);
    double sliding_time = 2 / (0.25 * GRAVITY);
    expect_point(rig_pos(rig, 0), 1 + 4 * 10 + sliding_time, 0.3, 1e-3);
    expect_point(rig_vel(rig, 0), 4, 0, 1e-4);
    expect_near(rim_speed(rig, 0), 4, 1e-4);
    rig_destroy(rig);
}

WORLD_TEST(own_frictions_meet_at_their_geometric_mean) {
    Rig rig = RIG(.gravity = GRAVITY, .friction = 0.9);
    Segment floor = rig_new_slope(rig, vec2(-1, 0), vec2(50, 0));
    Ball ball = rig_new_ball(rig, vec2(0, 0.2), 0.2, vec2(20, 0));
    floor.friction = 0.4;
    ball.friction = 0.1;
    world_add_segment(rig.world, &floor);
    world_add_ball(rig.world, &ball);
    rig_step(rig, 60);
    expect_near(rig_vel(rig, 0).x, 20 - 0.2 * GRAVITY, 1e-3);
    rig_destroy(rig);
}

WORLD_TEST(rolling_resistance_slows_a_ball_and_holds_it) {
    Rig rig = RIG(.gravity = GRAVITY, .friction = 0.8);
    Ball ball = rig_new_ball(rig, AT_REST, 0.2, vec2(2, 0));
    ball.spin = -2 / 0.2 * DEGREES_PER_RADIAN;
    ball.rolling_resistance = 0.1;
    Vec2 down = add_road(rig, 2, 30, 1, ball);
    double slowing = 2.0 / 3 * GRAVITY * (0.1 * down.x + down.y);
    rig_step(rig, 600);
    expect_near(vec2_dot(rig_pos(rig, 0), down), 2 * 2 / (2 * slowing), 0.01);
    assert_true(world_ball(rig.world, 0).asleep);
    rig_destroy(rig);
}

WORLD_TEST(a_straight_chain_is_as_one_slope) {
    static const double speeds[] = {0, 3, 40}, bounces[] = {0, 0.6, 1};
    for (int k = 0; k < 36; k++) {
        double speed = speeds[k % 3], friction = k % 2 ? 0.5 : 0;
        Rig rig = RIG(.gravity = GRAVITY, .bounce = bounces[k / 3 % 3], .friction = friction,
                      .segments = 2000);
        Ball ball = rig_new_ball(rig, AT_REST, 0.2, vec2(speed, 0));
        ball.spin = -speed / 0.2 * DEGREES_PER_RADIAN;
        Vec2 down = add_road(rig, k < 18 ? 0 : 20, 100, k % 4 < 2 ? 200 : 2000, ball);
        double acc = -down.y * GRAVITY * (friction > 0 ? 2.0 / 3 : 1);
        for (int tick = 1; tick <= 120; tick++) {
            rig_step(rig, 1);
            expect_near(vec2_cross(down, rig_pos(rig, 0)), 0.2, 2e-5);
            expect_near(vec2_cross(down, rig_vel(rig, 0)), 0, 1e-3);
        }
        expect_near(vec2_dot(rig_vel(rig, 0), down), speed + 2 * acc, 0.002);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_ball_follows_a_bowl_of_slopes_without_a_hop) {
    for (int k = 0; k < 12; k++) {
        int pieces = k % 2 ? 12 : 90;
        double bounce = 0.5 * (k % 3);
        Rig rig = RIG(.gravity = GRAVITY, .bounce = bounce, .friction = k < 6 ? 0 : 2,
                      .segments = pieces);
        for (int i = 0; i < pieces; i++) {
            rig_add_slope(rig, vec2_scale(trig_direction(180 + 180.0 * i / pieces), 5),
                          vec2_scale(trig_direction(180 + 180.0 * (i + 1) / pieces), 5));
        }
        double half = 90.0 / pieces, inner = 5 * trig_rotation(half).cos - 0.2;
        rig_add_ball(rig, vec2_scale(trig_direction(210 + half), inner), 0.2, AT_REST);
        double energy = rig_energy(rig), drop = energy + PI * 0.04 * GRAVITY * inner;
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, 1);
            double nearest = INFINITY;
            for (int i = 0; i < pieces; i++) {
                Segment piece = world_segment(rig.world, i);
                Vec2 pos = world_ball(rig.world, 0).pos;
                nearest = scalar_min(nearest, segment_distance(piece.from, piece.to, pos));
            }
            expect_near(nearest, 0.2, 1e-4);
            expect_at_most(rig_energy(rig), energy + 1e-3 * drop);
        }
        if (bounce == 1) {
            expect_near(rig_energy(rig), energy, 0.005 * drop);
        }
        rig_destroy(rig);
    }
}

WORLD_TEST(a_ball_leaves_the_end_of_a_slope_on_time) {
    for (int k = 0; k < 20; k++) {
        double speed = 2 + 0.377 * k;
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6);
        rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
        rig_add_ball(rig, vec2(0, 0.2), 0.2, vec2(speed, 0));
        rig_step(rig, 90);
        double falling = 1.5 - 1 / speed;
        expect_point(rig_pos(rig, 0), 1.5 * speed, 0.2 - GRAVITY * falling * falling / 2, 1e-4);
        rig_destroy(rig);
    }
}

// From rest at the top, a sliding body leaves a dome where the cosine is two thirds.
WORLD_TEST(a_ball_slides_off_a_dome_with_its_energy) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6);
    Ball dome = rig_new_ball(rig, vec2(0, 0), 0.8, AT_REST);
    dome.fixed = true;
    rig_add_ball(rig, trig_direction(89.9), 0.2, AT_REST);
    world_add_ball(rig.world, &dome);
    double energy = rig_energy(rig), across = 2.0 / 3 * sqrt(2.0 / 3 * GRAVITY);
    rig_step(rig, 200);
    expect_near(rig_vel(rig, 0).x, across, 0.01 * across);
    expect_near(rig_energy(rig), energy, 0.005 * energy);
    rig_destroy(rig);
}

WORLD_TEST(a_one_way_slope_stops_only_what_comes_from_above) {
    static const double speeds[] = {6, 12, 300};
    for (int k = 0; k < 6; k++) {
        double speed = speeds[k % 3];
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.3);
        Segment shelf = rig_new_slope(rig, vec2(k % 2 ? 1 : -1, 0), vec2(k % 2 ? -1 : 1, 0));
        shelf.one_way = true;
        world_add_segment(rig.world, &shelf);
        rig_add_ball(rig, vec2(0.3, -1), 0.2, vec2(0, speed));
        rig_add_ball(rig, vec2(-0.5, -1), 0.2, vec2(0, 4.3)); // its centre never gets above
        rig_step(rig, 60);
        expect_near(rig_pos(rig, 1).y, -1 + 4.3 - GRAVITY / 2, 1e-8);
        if (speed > GRAVITY) {
            expect_near(rig_pos(rig, 0).y, -1 + speed - GRAVITY / 2, 1e-8);
        }
        rig_step(rig, 6000);
        expect_point(rig_pos(rig, 0), 0.3, 0.2, 1e-6);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_moving_floor_carries_a_ball) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.5);
    Segment lift = rig_new_slope(rig, vec2(-50, 0), vec2(50, 0));
    lift.vel = vec2(3, 1);
    world_add_segment(rig.world, &lift);
    rig_add_ball(rig, vec2(0, 0.2), 0.2, vec2(0, 1));
    rig_step(rig, 120);
    expect_point(rig_vel(rig, 0), 1, 1, 1e-4); // friction gives a disc a third of the floor's speed
    expect_near(rig_pos(rig, 0).y, 2.2, 1e-5);
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(discs_roll_and_slip_as_the_textbook_says),
              NEAR_AND_FAR(sliding_turns_to_rolling_at_two_thirds_of_the_speed),
              NEAR_AND_FAR(own_frictions_meet_at_their_geometric_mean),
              NEAR_AND_FAR(rolling_resistance_slows_a_ball_and_holds_it),
              NEAR_AND_FAR(a_straight_chain_is_as_one_slope),
              NEAR_AND_FAR(a_ball_follows_a_bowl_of_slopes_without_a_hop),
              NEAR_AND_FAR(a_ball_leaves_the_end_of_a_slope_on_time),
              NEAR_AND_FAR(a_ball_slides_off_a_dome_with_its_energy),
              NEAR_AND_FAR(a_one_way_slope_stops_only_what_comes_from_above),
              NEAR_AND_FAR(a_moving_floor_carries_a_ball));
}
