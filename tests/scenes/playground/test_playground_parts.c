// Each part of the playground against its closed form.
#include "support/play.h"

#define WEIGHTLESS "{'scene': 'playground', 'gravity': [0, 0], "

TEST(a_laser_pushes_only_the_first_ball) {
    Play play = play_start(WEIGHTLESS "'lasers': [{'pos': [0, 0], 'force': 3}], 'balls': ["
                                      "{'pos': [20, 0]}, {'pos': [2, 0.1], 'mass': 2}]}");
    assert_true(play_is(&play, "lasers[0].ball", "1"));
    expect_point(play_vector(&play, "lasers[0].path[0]"), 2 - sqrt(0.03), 0, 1e-12);
    play_steps(&play, 60);
    expect_point(play_body(&play, 1).vel, 1.5, 0, 1e-9);
    expect_point(play_body(&play, 0).vel, 0, 0, 0);
    play_do(&play, "fire");
    expect_point(play_body(&play, 1).vel, 2.25, 0, 1e-9);
    play_end(&play);
}

TEST(a_beam_reflects_off_mirrors_and_stops_at_other_slopes) {
    // The mirror rises 1 in 2, so the beam leaves (3, 0) at twice that angle: along (3, 4).
    Play play = play_start(WEIGHTLESS "'lasers': [{'pos': [0, 0], 'force': 1}],"
                                      "'balls': [{'pos': [6, 4], 'mass': 1}], 'slopes':"
                                      "[{'from': [2, -0.5], 'to': [6, 1.5], 'mirror': true}]}");
    expect_point(play_vector(&play, "lasers[0].path[0]"), 3, 0, 1e-12);
    expect_point(play_vector(&play, "lasers[0].path[1]"), 5.88, 3.84, 1e-12);
    play_steps(&play, 60);
    expect_point(play_body(&play, 0).vel, 0.6, 0.8, 1e-9);
    play_do(&play, "tilt 0 90");
    assert_true(play_is(&play, "lasers[0].ball", "null"));
    play_end(&play);

    play = play_start(WEIGHTLESS "'lasers': [{'pos': [0, 0]}], 'balls': [{'pos': [6, 0]}],"
                                 "'slopes': [{'from': [2, -0.5], 'to': [6, 1.5]}]}");
    play_steps(&play, 10);
    assert_int_equal(play_count(&play, "lasers[0].path"), 1);
    expect_point(play_body(&play, 0).vel, 0, 0, 0);
    play_end(&play);
}

TEST(a_beam_ends_at_a_wall_and_between_facing_mirrors) {
    Play play = play_start(WEIGHTLESS "'walls': [-5, -5, 5, 5], 'lasers': [{'pos': [0, 0]},"
                                      "{'pos': [0, 3], 'angle': 45}], 'slopes': ["
                                      "{'from': [1, -1], 'to': [1, 1], 'mirror': true},"
                                      "{'from': [-1, -1], 'to': [-1, 1], 'mirror': true}]}");
    assert_int_equal(play_count(&play, "lasers[0].path"), 24);
    expect_point(play_vector(&play, "lasers[1].path[0]"), 2, 5, 1e-12);
    play_end(&play);
}

// Where something `arm` from the small hub is, when that hub is 3 m from the large one.
static Vec2 epicycle(Vec2 arm, double seconds) {
    double large = 30 * seconds * PI / 180, small = (30 - 100) * seconds * PI / 180;
    return vec2(1 + 3 * cos(large) + arm.x * cos(small) - arm.y * sin(small),
                2 + 3 * sin(large) + arm.x * sin(small) + arm.y * cos(small));
}

static void expect_riding(const Play *play, const char *path, Vec2 arm, double seconds) {
    Vec2 expected = epicycle(arm, seconds);
    expect_point(play_vector(play, "%s", path), expected.x, expected.y, 1e-7);
}

static void expect_all_riding(const Play *play, double seconds) {
    expect_riding(play, "balls[0].pos", vec2(0.5, 0), seconds);
    expect_riding(play, "slopes[0].from", vec2(0, 0.2), seconds);
    expect_riding(play, "slopes[0].to", vec2(0, 0.8), seconds);
    expect_riding(play, "lasers[0].pos", vec2(-0.5, 0), seconds);
    expect_riding(play, "bumpers[0].pos", vec2(0, -0.5), seconds);
    expect_riding(play, "cups[0].pos", vec2(0.5, 0.5), seconds);
    expect_riding(play, "drains[0].pos", vec2(-0.5, -0.5), seconds);
    expect_near(trig_wrap(play_number(play, "lasers[0].angle") + 70 * seconds), 0, 1e-7);
    expect_point(play_vector(play, "balls[1].pos"), 9, 9, 0);
}

TEST(nested_carousels_trace_epicycles_and_carry_on_when_saved) {
    Play play = play_start(
        WEIGHTLESS
        "'stage': [0, 0, 10, 10], 'carousels': [{'pos': [4, 2], 'radius': 1, 'spin': -100},"
        "{'pos': [1, 2], 'radius': 4, 'spin': 30}], 'balls': [{'pos': [4.5, 2], 'fixed': true},"
        "{'pos': [9, 9], 'fixed': true}], 'slopes': [{'from': [4, 2.2], 'to': [4, 2.8]}],"
        "'lasers': [{'pos': [3.5, 2]}], 'bumpers': [{'pos': [4, 1.5]}],"
        "'cups': [{'pos': [4.5, 2.5]}], 'drains': [{'pos': [3.5, 1.5]}]}");
    play_steps(&play, 6000);
    expect_all_riding(&play, 100);
    Play saved = play_saved(&play);
    play_steps(&saved, 90);
    expect_all_riding(&saved, 101.5);
    play_do(&saved, "set pace -0.5");
    play_steps(&saved, 60);
    expect_all_riding(&saved, 101);
    play_end(&saved);
    play_end(&play);
}

TEST(a_cannon_ball_flies_a_parabola) {
    Play play = play_start("{'scene': 'playground', 'gravity': [0, -10], 'cannons':"
                           "[{'pos': [1, 2], 'angle': 30, 'power': 20, 'interval': 0}]}");
    play_steps(&play, 30);
    assert_int_equal(play_count(&play, "balls"), 0);
    play_do(&play, "fire");
    play_steps(&play, 60);
    expect_point(play_body(&play, 0).pos, 1 + 10 * sqrt(3), 7, 1e-6);
    play_end(&play);
}

TEST(a_carried_cannon_adds_its_own_velocity) {
    Play play = play_start(WEIGHTLESS "'carousels': [{'pos': [0, 0], 'radius': 3, 'spin': 90}],"
                                      "'cannons': [{'pos': [2, 0], 'angle': 0, 'power': 5,"
                                      "'interval': 0}]}");
    play_steps(&play, 60);
    play_do(&play, "fire");
    // It stands at (0, 2), and has come there along the chord of a tick's 1.5 degrees.
    double step = 1.5 * PI / 180;
    expect_point(play_body(&play, 0).vel, -120 * sin(step), 5 + 120 * (1 - cos(step)), 1e-9);
    play_end(&play);
}

TEST(wind_draws_a_ball_toward_its_own_speed) {
    // With u = wind - v, u' = -k u^2, so u = u0 / (1 + k u0 t).
    Play play = play_start(WEIGHTLESS "'wind': 10, 'drag': 0.2, 'balls': [{'pos': [0, 0]}]}");
    play_steps(&play, 120);
    expect_point(play_body(&play, 0).vel, 8, 0, 1e-5);
    play_end(&play);

    play = play_start(WEIGHTLESS "'wind': -10, 'balls': [{'pos': [0, 0]}]}");
    play_steps(&play, 120);
    expect_point(play_body(&play, 0).vel, -5, 0, 1e-5);
    play_end(&play);
}

TEST(an_emitter_keeps_its_rate_between_ticks) {
    Play play = play_start("{'scene': 'playground', 'emitters': [{'pos': [0, 0], 'power': 20,"
                           "'interval': 0.125, 'wait': 1}]}");
    play_steps(&play, 59);
    assert_int_equal(play_count(&play, "balls"), 0);
    play_steps(&play, 1 + 600);
    assert_int_equal(play_count(&play, "balls"), 81);
    play_end(&play);
}

TEST(an_emitter_waits_for_room_and_says_so) {
    Play play = play_start(WEIGHTLESS "'capacity': 3, 'bumpers': [{'pos': [9, 9]}],"
                                      "'emitters': [{'pos': [0, 0], 'power': 1}],"
                                      "'drains': [{'pos': [0, -4], 'radius': 1}]}");
    play_steps(&play, 170);
    assert_int_equal(play_count(&play, "balls"), 3);
    expect_contains(play.sim->cues->notice, "capacity is 3");
    play_steps(&play, 20);
    expect_near(play_number(&play, "drains[0].taken"), 1, 0);
    expect_near(play_number(&play, "emitters[0].made"), 4, 0);
    play_end(&play);

    play = play_start(WEIGHTLESS "'emitters': [{'pos': [0, 0], 'power': 0}]}");
    play_steps(&play, 200);
    assert_int_equal(play_count(&play, "balls"), 1);
    play_end(&play);
}

TEST(a_drain_takes_a_fast_ball_and_holds_a_slow_one_in_orbit) {
    Play play = play_start(WEIGHTLESS "'drains': [{'pos': [0, 0], 'radius': 0.5, 'pull': 32}],"
                                      "'balls': [{'pos': [2, 0], 'vel': [0, 2]},"
                                      "{'pos': [0, -5], 'vel': [0, 600]}]}");
    for (int tick = 0; tick < 1200; tick++) {
        play_steps(&play, 1);
        // v^2 / r = 32 (0.5 / r)^2 at r = 2. The first pull comes half a tick late: v dt / 2.
        expect_near(vec2_length(play_body(&play, 0).pos), 2, 0.018);
    }
    assert_int_equal(play_count(&play, "balls"), 1);
    play_end(&play);
}

TEST(a_bumper_sends_a_ball_off_at_its_kick_or_faster) {
    for (int speed = 1; speed <= 20; speed += 19) {
        Play play = play_start(WEIGHTLESS "'bounce': 0.5, 'bumpers': [{'pos': [0, 0], 'kick': 5}],"
                                          "'balls': [{'pos': [0.6, 0.8], 'vel': [%g, %g]}]}",
                               -0.6 * speed, -0.8 * speed);
        play_steps(&play, 60);
        double leaving = fmax(5, 0.5 * speed);
        expect_point(play_body(&play, 0).vel, 0.6 * leaving, 0.8 * leaving, 1e-5);
        assert_int_equal(play_count(&play, "balls"), 1);
        play_end(&play);
    }
}

TEST(a_bumper_kicks_a_ball_that_only_rests_on_it) {
    Play play =
        play_start("{'scene': 'playground', 'gravity': [0, -10], 'bounce': 0,"
                   "'bumpers': [{'pos': [0, 0], 'kick': 5}], 'balls': [{'pos': [0, 0.5]}]}");
    play_steps(&play, 31);
    expect_near(play_body(&play, 0).pos.y, 0.5 + 1.25, 0.01);
    play_end(&play);
}

TEST(a_cup_keeps_balls_until_it_is_full) {
    Play play = play_start("{'scene': 'playground', 'balls': [{'pos': [0, 2], 'radius': 0.1}],"
                           "'cups': [{'pos': [0, 0], 'radius': 0.5, 'holds': 2}]}");
    play_steps(&play, 120);
    expect_point(play_body(&play, 0).pos, 0, -0.4 + 0.1, 0.005);
    expect_near(play_number(&play, "cups[0].inside"), 1, 0);
    assert_int_equal(play_count(&play, "slopes"), 0);
    play_do(&play, "add 0.25 1; add 3 1");
    play_steps(&play, 120);
    expect_near(play_number(&play, "cups[0].inside"), 0, 0);
    expect_near(play_number(&play, "cups[0].emptied"), 2, 0);
    assert_int_equal(play_count(&play, "balls"), 1);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_laser_pushes_only_the_first_ball),
              CASE(a_beam_reflects_off_mirrors_and_stops_at_other_slopes),
              CASE(a_beam_ends_at_a_wall_and_between_facing_mirrors),
              CASE(nested_carousels_trace_epicycles_and_carry_on_when_saved),
              CASE(a_cannon_ball_flies_a_parabola), CASE(a_carried_cannon_adds_its_own_velocity),
              CASE(wind_draws_a_ball_toward_its_own_speed),
              CASE(an_emitter_keeps_its_rate_between_ticks),
              CASE(an_emitter_waits_for_room_and_says_so),
              CASE(a_drain_takes_a_fast_ball_and_holds_a_slow_one_in_orbit),
              CASE(a_bumper_sends_a_ball_off_at_its_kick_or_faster),
              CASE(a_bumper_kicks_a_ball_that_only_rests_on_it),
              CASE(a_cup_keeps_balls_until_it_is_full));
}
