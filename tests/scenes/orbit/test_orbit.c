#include "support/play.h"

static const char *const methods[] = {"rotation", "trig"};

// By libm, which the simulation never uses.
static Vec2 turned(Vec2 center, Vec2 point, double degrees) {
    double angle = atan2(point.y - center.y, point.x - center.x) + degrees * M_PI / 180;
    return vec2_along(center, vec2(cos(angle), sin(angle)), vec2_distance(center, point));
}

TEST(both_methods_follow_the_circle_either_way) {
    const double speeds[] = {90, -37.5, 0, 20000.5};
    for (int i = 0; i < 2 * COUNT_OF(speeds); i++) {
        Play play = play_start("{'scene': 'orbit', 'center': [3, -2], 'speed': %g, 'method': '%s',"
                               " 'balls': [{'pos': [-1, 1], 'radius': 0.25}, {'pos': [3, -2]}]}",
                               speeds[i / 2], methods[i % 2]);
        play_steps(&play, 100);
        Vec2 expected = turned(vec2(3, -2), vec2(-1, 1), speeds[i / 2] * 100 / 60);
        expect_point(play_vector(&play, "balls[0].pos"), expected.x, expected.y, 1e-11);
        expect_near(play_number(&play, "balls[0].radius"), 0.25, 0);
        expect_point(play_vector(&play, "balls[1].pos"), 3, -2, 0);
        play_end(&play);
    }
}

TEST(a_turn_happens_once_and_can_be_undone) {
    for (int i = 0; i < 2; i++) {
        Play play = play_shipped("orbit/steps");
        play_do(&play, "method %s; turn 30", methods[i]);
        play_steps(&play, 10);
        expect_point(play_vector(&play, "balls[0].pos"), sqrt(3) / 2, 0.5, 1e-15);
        play_do(&play, "turn -30");
        expect_point(play_vector(&play, "balls[0].pos"), 1, 0, 1e-15);
        play_do(&play, "turn 3600000000000090");
        expect_point(play_vector(&play, "balls[0].pos"), 0, 1, 1e-15);
        play_end(&play);
    }
}

TEST(an_unturned_ball_reports_the_numbers_of_its_file) {
    Play play = play_start("{'scene': 'orbit', 'center': [70000.3, 0.7],"
                           " 'balls': [{'pos': [0.1, 0.1]}]}");
    expect_point(play_vector(&play, "balls[0].pos"), 0.1, 0.1, 0);
    play_end(&play);
}

TEST(radii_hold_for_a_million_ticks_far_from_the_origin) {
    for (int i = 0; i < 2; i++) {
        Play play = play_start("{'scene': 'orbit', 'center': [90000, -90000], 'speed': 34.37,"
                               " 'method': '%s', 'balls': [{'pos': [90000.001, -90000]},"
                               " {'pos': [85000, -90000]}]}",
                               methods[i]);
        play_steps(&play, 1000000);
        Vec2 center = {90000, -90000};
        expect_near(vec2_distance(play_body(&play, 0).pos, center) / 0.001, 1, 1e-7);
        Vec2 expected = turned(center, vec2(85000, -90000), 34.37 * 1e6 / 60);
        expect_point(play_body(&play, 1).pos, expected.x, expected.y, 5000 * 1e-8);
        play_end(&play);
    }
}

TEST(calls_are_counted) {
    Play play = play_shipped("orbit/classic");
    play_steps(&play, 10);
    expect_near(play_number(&play, "calls.last"), 0, 0);
    expect_near(play_number(&play, "calls.rotation"), 2, 0);
    play_do(&play, "method trig");
    play_steps(&play, 10);
    expect_near(play_number(&play, "calls.last"), 120, 0);
    expect_near(play_number(&play, "calls.trig"), 1200, 0);
    play_do(&play, "method rotation; set speed 5");
    play_steps(&play, 10);
    expect_near(play_number(&play, "calls.rotation"), 4, 0);
    play_do(&play, "turn 45");
    play_steps(&play, 10);
    expect_near(play_number(&play, "calls.rotation"), 6, 0);
    play_end(&play);
}

TEST(the_classic_scenes_have_their_numbers) {
    Play play = play_shipped("orbit/classic");
    assert_int_equal(play_count(&play, "balls"), 30);
    for (int i = 0; i < 30; i++) {
        SceneObject ball = play_body(&play, i);
        expect_between(ball.radius, 0.03, 0.08);
        expect_at_most(fmax(fabs(ball.pos.x), fabs(ball.pos.y)), 1);
    }
    expect_near(play_number(&play, "speed") / 60 * M_PI / 180, 0.01, 1e-17);
    play_end(&play);

    play = play_shipped("orbit/single");
    play_steps(&play, 50);
    expect_point(play_body(&play, 0).pos, 0.5 * cos(1), 0.5 * sin(1), 1e-14);
    expect_point(play_body(&play, 0).vel, -0.6 * sin(1), 0.6 * cos(1), 1e-14);
    play_end(&play);
}

TEST(moving_the_centre_leaves_the_balls_on_new_circles) {
    Play play = play_start("{'scene': 'orbit', 'balls': [{'pos': [1, 0]}]}");
    play_steps(&play, 60);
    play_do(&play, "set center [0, 3]");
    expect_point(play_vector(&play, "balls[0].pos"), 0, 1, 1e-13);
    play_steps(&play, 60);
    expect_point(play_vector(&play, "balls[0].pos"), 2, 3, 1e-13);
    play_end(&play);
}

TEST(a_ball_that_swings_out_of_range_is_removed) {
    Play play = play_start("{'scene': 'orbit', 'center': [99000, 0], 'balls': ["
                           "{'pos': [97000, 0]}, {'pos': [98500, 0], 'radius': 2}]}");
    play_steps(&play, 79); // it leaves at 120 degrees, after 80 ticks
    assert_int_equal(play_count(&play, "balls"), 2);
    play_steps(&play, 41);
    expect_near(play_number(&play, "removed"), 1, 0);
    Play saved = play_saved(&play);
    assert_int_equal(play_count(&saved, "balls"), 1);
    expect_point(play_vector(&saved, "balls[0].pos"), 99500, 0, 1e-9);
    expect_near(play_number(&saved, "balls[0].radius"), 2, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_saved_scene_carries_on) {
    Play play = play_shipped("orbit/classic");
    play_steps(&play, 33);
    play_do(&play, "method trig; set speed -200; set center [0.5, 0.25]");
    Play saved = play_saved(&play);
    play_steps(&play, 100);
    play_steps(&saved, 100);
    assert_true(play_is(&saved, "method", "'trig'"));
    for (int i = 0; i < 30; i++) {
        Vec2 expected = play_body(&play, i).pos;
        expect_point(play_body(&saved, i).pos, expected.x, expected.y, 1e-12);
    }
    play_end(&saved);
    play_end(&play);
}

TEST(bad_scenes_and_actions_are_refused) {
    expect_contains(play_refusal("{'scene': 'orbit', 'method': 'euler'}").message, "rotation");
    expect_contains(play_refusal("{'scene': 'orbit', 'balls': [{'radius': 0}]}").message, "0.001");
    Play play = play_start("{'scene': 'orbit'}");
    expect_contains(play_refused_action(&play, "method euler").message, "trig");
    play_end(&play);
}

TEST(scenes_restore) {
    Play play = play_shipped("orbit/classic");
    play_steps(&play, 20);
    expect_restorable(&play, "turn 170; set center [1, 1]; method trig; set speed -9000", 40);
    play_end(&play);

    play = play_start("{'scene': 'orbit'}");
    expect_restorable(&play, "turn 30; method trig; set buttons on", 5);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(both_methods_follow_the_circle_either_way),
              CASE(a_turn_happens_once_and_can_be_undone),
              CASE(an_unturned_ball_reports_the_numbers_of_its_file),
              CASE(radii_hold_for_a_million_ticks_far_from_the_origin), CASE(calls_are_counted),
              CASE(the_classic_scenes_have_their_numbers),
              CASE(moving_the_centre_leaves_the_balls_on_new_circles),
              CASE(a_ball_that_swings_out_of_range_is_removed), CASE(a_saved_scene_carries_on),
              CASE(bad_scenes_and_actions_are_refused), CASE(scenes_restore));
}
