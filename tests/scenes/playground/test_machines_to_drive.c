// Simple pilots, which only press keys, can do what the hints of the shipped machines ask.
#include "shipped_machine.h"

// The car, the lander and the crane score only when their task is done.
static bool is_done(const Play *play) {
    return play_number(play, "wired_score") > 0;
}

// Holds one key for a positive `way`, the other for a negative one, and neither for 0.
static void steer(Play *play, const char *positive, const char *negative, int way) {
    play_do(play, "key %s %d; key %s %d", positive, way > 0, negative, way < 0);
}

static int way_of(double error, double tolerance) {
    return (error > tolerance) - (error < -tolerance);
}

static void drives_to_the_finish(Play *play, double gravity) {
    (void)gravity;
    play_steps(play, 2 * TICKS_PER_SECOND);
    expect_near(body_named(play, "car").pos.x, 0, 0.1);
    for (int tick = 0; tick < 50 * TICKS_PER_SECOND && body_named(play, "car").pos.x < 97; tick++) {
        Body car = body_named(play, "car");
        bool is_at_the_jump = car.pos.x > 58 && car.pos.x < 68;
        play_do(play, "key right %d; key space %d", is_at_the_jump || car.vel.x < 5,
                is_at_the_jump);
        play_steps(play, 1);
    }
    assert_true(is_done(play));
}

TEST(the_car_waits_for_its_keys_and_can_be_driven_to_the_finish) {
    under_each_gravity("playground/hill-car", drives_to_the_finish);
}

static bool has_lost_a_leg(const Play *play) {
    return is_broken(play, JOINT_HINGE, "left-hip") || is_broken(play, JOINT_HINGE, "right-hip");
}

// Flies to above the pad and sinks toward it at a speed, tilting to go sideways.
static void fly(Play *play, double sinking) {
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick += 3) {
        Body lander = body_named(play, "lander");
        double away = 9.5 - lander.pos.x;
        bool is_over_the_pad = fabs(away) < 1;
        double across = lander.pos.y > 5 || is_over_the_pad ? scalar_clamp(0.35 * away, -2, 2) : 0;
        double climb = is_over_the_pad ? -sinking : scalar_clamp(11 - lander.pos.y, -1.5, 1.5);
        double tilt = scalar_clamp(25 * (lander.vel.x - across), -20, 20);
        bool is_down = lander.pos.y < 2.3 && is_over_the_pad;
        steer(play, "left", "right",
              is_down ? 0 : way_of(tilt - lander.angle - 0.5 * lander.spin, 2));
        play_do(play, "key up %d", !is_down && lander.vel.y < climb);
        play_steps(play, 3);
    }
}

static void lands(Play *play, double gravity) {
    (void)gravity;
    fly(play, 1.2);
    assert_true(is_done(play));
    assert_false(has_lost_a_leg(play));
}

static void crashes(Play *play, double gravity) {
    (void)gravity;
    fly(play, 10);
    assert_false(is_done(play));
    assert_true(has_lost_a_leg(play));
}

TEST(the_lander_scores_by_a_soft_landing_and_breaks_in_a_drop) {
    under_each_gravity("playground/lander", lands);
    under_each_gravity("playground/lander", crashes);
}

// Sets the boom's angle, then travels until its tip is over `x`, and lets the swing die down.
static void move_crane(Play *play, double x, double angle) {
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        Body boom = body_named(play, "boom");
        int luff = way_of(angle - boom.angle, 0.2);
        int travel = way_of(x - boom.pos.x - 9 * trig_direction(angle).x, 0.03);
        steer(play, "up", "down", luff);
        steer(play, "right", "left", luff ? 0 : travel);
        if (!luff && !travel) {
            break;
        }
        play_steps(play, 1);
    }
    play_steps(play, 2 * TICKS_PER_SECOND);
}

static void loads(Play *play, double gravity) {
    (void)gravity;
    const char *crates[] = {"crate-1", "crate-2", "crate-3"};
    for (int i = 0; i < COUNT_OF(crates); i++) {
        assert_false(is_done(play));
        double x = body_named(play, crates[i]).pos.x, berth = 6.3 - 0.7 * i;
        play_do(play, "key space 1");
        move_crane(play, x, 5);
        move_crane(play, x, -4);
        play_do(play, "key space 0");
        play_steps(play, TICKS_PER_SECOND);
        move_crane(play, x, 5);
        expect_at_least(body_named(play, crates[i]).pos.y, 1.3);
        move_crane(play, berth, 5);
        play_do(play, "key space 1");
        play_steps(play, 2 * TICKS_PER_SECOND);
    }
    assert_true(is_done(play));
}

TEST(the_crane_can_load_all_three_crates) {
    under_each_gravity("playground/crane", loads);
}

static void plays_three_balls(Play *play, double gravity) {
    (void)gravity;
    play_steps(play, 2 * TICKS_PER_SECOND);
    expect_near(play_number(play, "wired_score"), 0, 0);
    for (int pull = 0; pull < 60 && play_count(play, "balls") > 0; pull++) {
        play_do(play, "key space 1");
        play_steps(play, TICKS_PER_SECOND);
        play_do(play, "key space 0");
        play_steps(play, 2 * TICKS_PER_SECOND);
        play_steps(play, play_count(play, "balls") ? 0 : TICKS_PER_SECOND); // it may be serving
    }
    assert_int_equal(play_count(play, "balls"), 0);
    expect_near(play_number(play, "drains[0].taken"), 3, 0);
    expect_at_least(play_number(play, "wired_score"), 100);
}

TEST(the_pinball_table_serves_three_balls_and_scores_them) {
    under_each_gravity("playground/pinball-table", plays_three_balls);
}

static void flips(Play *play, double gravity) {
    (void)gravity;
    for (int side = -1; side <= 1; side += 2) {
        play_do(play, "drop %g 1.5", 0.8 * side);
        play_steps(play, 12);
        steer(play, "right", "left", side);
        play_steps(play, 10);
        expect_at_least(ball_named(play, "first-ball").pos.y, 2.2);
        steer(play, "right", "left", 0);
        play_steps(play, 15);
        expect_near(body_named(play, side < 0 ? "left-flipper" : "right-flipper").angle, 28 * side,
                    1);
    }
}

TEST(each_flipper_sends_the_ball_up_the_table_and_falls_back) {
    under_each_gravity("playground/pinball-table", flips);
}

int main(void) {
    RUN_TESTS(CASE(the_car_waits_for_its_keys_and_can_be_driven_to_the_finish),
              CASE(the_lander_scores_by_a_soft_landing_and_breaks_in_a_drop),
              CASE(the_crane_can_load_all_three_crates),
              CASE(the_pinball_table_serves_three_balls_and_scores_them),
              CASE(each_flipper_sends_the_ball_up_the_table_and_falls_back));
}
