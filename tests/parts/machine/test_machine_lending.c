// Balls that are lent to the body world, and the scenery that is mirrored there.
#include "parts/arena.h"
#include "parts/machine/scenes.h"

#define FAR_BODY "'bodies': [{'pos': [50, 1], 'box': [1, 2]}]"

static bool is_lent(const Play *play, int ball_id) {
    return lending_body_of(((const Arena *)play->sim->scene)->machine->lending, ball_id) >= 0;
}

TEST(a_far_body_changes_no_bit_of_a_ball) {
    const char *balls = "'balls': [{'pos': [0, 3], 'vel': [1, 0], 'bounce': 0.8}]";
    Play alone = play_start(ROUGH FLOOR "%s}", balls);
    Play play = play_start(ROUGH FLOOR "%s, " FAR_BODY "}", balls);
    play_steps(&alone, 300);
    play_steps(&play, 300);
    expect_point(play_body(&play, 0).pos, play_body(&alone, 0).pos.x, play_body(&alone, 0).pos.y,
                 0);
    play_end(&alone);
    play_end(&play);
}

TEST(a_ball_is_lent_and_given_back_without_leaving_its_parabola) {
    Play play =
        play_start(EARTH "'balls': [{'pos': [-2, 0], 'vel': [4, 4.905]}],"
                         " 'bodies': [{'pos': [0, 0.9], 'box': [0.2, 0.2], 'fixed': true}]}");
    play_steps(&play, 30);
    assert_true(is_lent(&play, 0));
    play_steps(&play, 30);
    assert_false(is_lent(&play, 0));
    expect_point(play_body(&play, 0).pos, 2, 0, 1e-9);
    play_end(&play);
}

TEST(a_blow_passes_from_a_box_through_a_row_of_balls) {
    Play play =
        play_start("{'scene': 'slopes', 'gravity': [0, 0], 'bounce': 1, 'friction': 0,"
                   " 'bodies': [{'pos': [-1, 0], 'box': [0.4, 0.4], 'vel': [30, 0], 'mass': 1}],"
                   " 'balls': [{'pos': [0, 0], 'mass': 1}, {'pos': [0.5, 0], 'mass': 1},"
                   " {'pos': [1, 0], 'mass': 1}, {'pos': [1.5, 0], 'mass': 1}]}");
    play_steps(&play, 20);
    expect_point(play_body(&play, 3).vel, 30, 0, 0.15);
    expect_within(play_number(&play, "energy.total"), 450, 0.01);
    play_end(&play);
}

TEST(a_sleeping_box_slides_once_its_slope_is_tilted) {
    Play play = play_start(ROUGH FLOOR "'bodies': [{'pos': [0, 0.1], 'box': [1, 0.2]}]}");
    play_steps(&play, 180);
    play_do(&play, "tilt 0 -40");
    play_steps(&play, 60);
    double speed = vec2_length(body_at(&play, 0).vel);
    play_steps(&play, 60);
    Vec2 down = trig_direction(-40);
    expect_within(vec2_length(body_at(&play, 0).vel) - speed, G * (-down.y - 0.6 * down.x), 0.005);
    expect_near(vec2_cross(down, body_at(&play, 0).pos), 0.1, 0.005);
    play_end(&play);
}

TEST(a_turning_slope_lifts_a_box_whether_it_spins_or_rides) {
    const char *const turners[] = {"'spin': 5}]", "}], 'carousels': [{'radius': 0.5, 'spin': 5}]"};
    for (int i = 0; i < COUNT_OF(turners); i++) {
        Play play = play_start("{'scene': 'playground', 'bounce': 0, 'friction': 1,"
                               " 'slopes': [{'from': [-3, 0], 'to': [3, 0], %s,"
                               " 'bodies': [{'pos': [2, 0.1], 'box': [0.6, 0.2]}]}",
                               turners[i]);
        play_steps(&play, 240);
        Vec2 place = vec2_rotate(vec2(2, 0.1), trig_rotation(20));
        expect_point(body_at(&play, 0).pos, place.x, place.y, 0.01);
        play_end(&play);
    }
}

TEST(walls_pegs_and_one_way_slopes_hold_bodies) {
    Play play = play_start(
        EARTH "'walls': [0, 0, 9, 9], 'slopes': [{'from': [0, 2], 'to': [2, 2], 'one_way': true}],"
              " 'balls': [{'pos': [4, 2], 'fixed': true}, {'pos': [5, 2], 'fixed': true}],"
              " 'bodies': [{'pos': [1, 1], 'box': [0.4, 0.4], 'vel': [0, 7]},"
              " {'pos': [4.5, 3], 'box': [2, 0.2]}, {'pos': [7, 1], 'box': [0.4, 0.4], 'vel': [90, "
              "0]}]}");
    play_steps(&play, 180);
    expect_point(body_at(&play, 0).pos, 1, 2.2, 0.005);
    expect_point(body_at(&play, 1).pos, 4.5, 2.3, 0.005);
    expect_point(body_at(&play, 2).pos, 8.8, 0.2, 0.02);
    play_end(&play);
}

TEST(a_line_of_ink_holds_a_body_until_it_is_erased) {
    Play play = play_start(ROUGH "'cups': [{'pos': [0, 0]}], 'goal': {'ink': 5},"
                                 " 'bodies': [{'pos': [0, 2], 'box': [0.3, 0.2]}]}");
    play_do(&play, "draw -1 1.5 1 1.5; go");
    play_steps(&play, 40);
    expect_point(body_at(&play, 0).pos, 0, 1.6, 0.005);
    play_steps(&play, 300);
    assert_true(play_is(&play, "waiting", "true")); // it was stuck
    play_do(&play, "erase 0; go");
    play_steps(&play, 200);
    assert_true(play_is(&play, "status", "'won'"));
    play_end(&play);
}

TEST(a_held_ball_pushes_a_box_and_is_thrown) {
    Play play = play_start(EARTH FLOOR
                           "'balls': [{'pos': [-2, 0.25]}],"
                           " 'bodies': [{'pos': [0, 0.25], 'box': [0.5, 0.5], 'friction': 1}]}");
    play_do(&play, "grab -2 0.25");
    for (int tick = 0; tick < 240; tick++) {
        play_do(&play, "drag %g 0.25", scalar_min(-2 + tick / 60.0, 1));
        play_steps(&play, 1);
    }
    assert_true(is_lent(&play, 0) && play_is(&play, "held", "0"));
    expect_point(play_body(&play, 0).pos, 1, 0.25, 0.05);
    expect_at_least(body_at(&play, 0).pos.x, 1.4);
    play_do(&play, "throw -3 5");
    play_steps(&play, 30);
    expect_point(play_body(&play, 0).vel, -3, 5 - G / 2, 0.01);
    play_end(&play);
}

TEST(bumpers_kick_and_drains_take_balls_that_are_lent) {
    Play play = play_start(
        SPACE
        "'bodies': [{'pos': [0, -0.31], 'box': [20, 0.1], 'fixed': true}],"
        " 'balls': [{'pos': [0, 0], 'vel': [1, 0]}], 'drains': [{'pos': [-5, 0], 'radius': 0.01}],"
        " 'bumpers': [{'pos': [1, 0], 'radius': 0.2, 'kick': 9}]}");
    play_steps(&play, 45);
    assert_true(is_lent(&play, 0));
    expect_point(play_body(&play, 0).vel, -9, 0, 1e-6);
    play_steps(&play, 60);
    expect_near(play_number(&play, "drains[0].taken"), 1, 0);
    play_end(&play);
}

TEST(balls_that_come_and_go_among_bodies_rewind_to_the_bit) {
    Play play = play_start(
        "{'scene': 'playground', 'walls': [-3, -2, 3, 4], 'wind': 1,"
        " 'bodies': [{'name': 'w', 'box': [2, 0.1]}, {'pos': [-2, -1.7], 'box': [0.5, 0.5]}],"
        " 'hinges': [{'a': 'w', 'motor': 60}], 'drains': [{'pos': [1.5, -1.8], 'pull': 9}],"
        " 'slopes': [{'from': [-3, -1], 'to': [-1, -1], 'spin': 40}], 'bumpers': [{'pos': [2, 0]}],"
        " 'emitters': [{'pos': [0.3, 2], 'angle': -90, 'radius': 0.08, 'interval': 0.05}]}");
    play_steps(&play, 100);
    expect_restorable(&play, "tilt 0 10; grab 0.3 1.9; drag 0 0.2", 100);
    expect_restorable(&play, "release; set ball_collisions off", 100);
    expect_at_least(play_number(&play, "drains[0].taken"), 1);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_far_body_changes_no_bit_of_a_ball),
              CASE(a_ball_is_lent_and_given_back_without_leaving_its_parabola),
              CASE(a_blow_passes_from_a_box_through_a_row_of_balls),
              CASE(a_sleeping_box_slides_once_its_slope_is_tilted),
              CASE(a_turning_slope_lifts_a_box_whether_it_spins_or_rides),
              CASE(walls_pegs_and_one_way_slopes_hold_bodies),
              CASE(a_line_of_ink_holds_a_body_until_it_is_erased),
              CASE(a_held_ball_pushes_a_box_and_is_thrown),
              CASE(bumpers_kick_and_drains_take_balls_that_are_lent),
              CASE(balls_that_come_and_go_among_bodies_rewind_to_the_bit));
}
