// Handling balls and slopes: the actions, and the keys and mouse that send them.
#include "parts/hand.h"
#include "support/play.h"

#define TABLE                                                                                      \
    "{'scene': 'slopes', 'walls': [0, 0, 8, 6], 'balls': [{'pos': [1, 5], 'radius': 0.25}],"       \
    " 'slopes': [{'from': [3, 2], 'to': [7, 2]}]}"

static Controls idle(void) {
    return (Controls){.metres_per_point = 0.01, .seconds = TICK_SECONDS};
}

static Controls pointing(double x, double y) {
    Controls controls = idle();
    controls.has_pointer = controls.pointer_moved = true;
    controls.pointer = vec2(x, y);
    return controls;
}

static Intent press(Play *play, Controls *controls, int control) {
    controls->of[control] = (ControlState){.amount = 1, .pressed = true, .repeated = true};
    controls->press_point = controls->pointer;
    Intent intent = play_controls(play, controls);
    controls->of[control] = (ControlState){.amount = 1};
    return intent;
}

static void lift(Play *play, Controls *controls, int control) {
    controls->of[control] = (ControlState){.released = true};
    play_controls(play, controls);
    controls->of[control] = (ControlState){0};
}

static void run_frames(Play *play, const Controls *controls, int frames) {
    for (int i = 0; i < frames; i++) {
        play_controls(play, controls);
        play_steps(play, 1);
    }
}

TEST(a_dragged_ball_is_left_at_the_target_at_rest) {
    Play play = play_start(TABLE);
    play_do(&play, "grab 1.1 5.1; drag 6 4");
    play_steps(&play, 60);
    assert_true(play_is(&play, "held", "0"));
    play_do(&play, "release");
    expect_point(play_vector(&play, "balls[0].pos"), 6, 4, 1e-3);
    expect_point(play_vector(&play, "balls[0].vel"), 0, 0, 0);
    expect_near(play_number(&play, "balls[0].spin"), 0, 0);
    assert_true(play_is(&play, "held", "null"));
    play_end(&play);
}

TEST(a_ball_is_not_dragged_through_a_slope) {
    Play play = play_start(TABLE);
    play_do(&play, "drop 5 4; grab 5 4; drag 5 -1000");
    for (int tick = 0; tick < 120; tick++) {
        play_steps(&play, 1);
        expect_at_least(play_body(&play, 0).pos.y, 2.2);
    }
    expect_point(play_body(&play, 0).pos, 5, 2.25, 0.02);
    play_end(&play);
}

TEST(a_throw_needs_a_ball_in_the_hand) {
    Play play = play_start(TABLE);
    play_do(&play, "grab 1.3 5; throw 3 4");
    expect_point(play_body(&play, 0).vel, 0, 0, 0);
    play_do(&play, "grab 1 5; throw 3 4; throw 9 9; release");
    expect_point(play_body(&play, 0).vel, 3, 4, 0);
    play_end(&play);
}

TEST(a_grab_takes_the_ball_that_it_is_deepest_in_and_never_a_peg) {
    Play play = play_start("{'scene': 'slopes', 'balls': [{'pos': [0, 0], 'fixed': true},"
                           " {'pos': [1, 0]}, {'pos': [1.1, 0]}]}");
    play_do(&play, "grab 0 0");
    assert_true(play_is(&play, "held", "null"));
    play_do(&play, "grab 1.08 0");
    assert_true(play_is(&play, "held", "2"));
    play_end(&play);
}

TEST(a_tilt_sets_the_angle_about_the_midpoint) {
    Play play = play_start(TABLE);
    play_do(&play, "tilt 0 77; tilt 0 750");
    expect_point(play_vector(&play, "slopes[0].from"), 5 - sqrt(3), 1, 1e-12);
    expect_point(play_vector(&play, "slopes[0].to"), 5 + sqrt(3), 3, 1e-12);
    expect_point(play_body(&play, 0).pos, 1, 5, 0);
    expect_contains(play_refused_action(&play, "tilt 1 0").message, "the scene has 1 slope,");
    play_end(&play);
}

TEST(a_tilt_lifts_a_sleeping_ball_which_then_rolls_down) {
    Play play = play_start(TABLE);
    play_do(&play, "drop 6.5 2.25");
    play_steps(&play, 180);
    play_do(&play, "tilt 0 30");
    play_steps(&play, 60);
    // A disc rolls at two thirds of g sin A.
    Vec2 on_slope = vec2_unrotate(vec2_sub(play_body(&play, 0).pos, vec2(5, 2)), trig_rotation(30));
    expect_point(on_slope, 1.5 - 3.27 / 2, 0.25, 0.01);
    play_end(&play);
}

TEST(a_tilt_lifts_no_ball_through_another_slope) {
    Play play = play_start("{'scene': 'slopes', 'balls': [{'pos': [1.5, 0.2]}], 'slopes': ["
                           "{'from': [-2, 0], 'to': [2, 0]}, {'from': [0, 0.6], 'to': [3, 0.6]}]}");
    play_do(&play, "tilt 0 45");
    expect_at_most(play_body(&play, 0).pos.y, 0.6);
    play_end(&play);
}

TEST(balls_are_added_inside_the_walls_until_the_scene_is_full) {
    Play play = play_start("{'scene': 'slopes', 'walls': [0, 0, 8, 6], 'capacity': 3,"
                           " 'balls': [{'pos': [1, 5], 'radius': 0.25}]}");
    play_do(&play, "add 3 3; add 99 3 0.5; add 5 5");
    assert_int_equal(play_count(&play, "balls"), 3);
    expect_near(play_body(&play, 1).radius, 0.25, 0);
    expect_point(play_body(&play, 2).pos, 7.5, 3, 0);
    expect_contains(play.sim->cues->notice, "capacity is 3");
    play_end(&play);
}

TEST(the_mouse_drags_a_ball_by_the_point_that_it_took) {
    Play play = play_start(TABLE);
    Controls controls = pointing(2, 5);
    assert_int_equal(play_controls(&play, &controls).cursor, CURSOR_ARROW);
    controls = pointing(1.1, 5);
    assert_int_equal(play_controls(&play, &controls).cursor, CURSOR_HAND);
    press(&play, &controls, HAND_CONTROL_CLICK);
    controls.pointer = vec2(4.1, 4);
    run_frames(&play, &controls, 60);
    assert_int_equal(play_controls(&play, &controls).count, 0);
    controls.pointer_velocity = vec2(3, 1);
    lift(&play, &controls, HAND_CONTROL_CLICK);
    expect_point(play_body(&play, 0).pos, 4, 4, 1e-3);
    expect_point(play_body(&play, 0).vel, 0, 0, 0);

    press(&play, &controls, HAND_CONTROL_CLICK);
    controls.shift = true;
    lift(&play, &controls, HAND_CONTROL_CLICK);
    expect_point(play_body(&play, 0).vel, 3, 1, 0);
    play_end(&play);
}

TEST(the_mouse_tilts_a_slope) {
    Play play = play_start(TABLE);
    Controls controls = pointing(4, 2);
    assert_int_equal(press(&play, &controls, HAND_CONTROL_CLICK).count, 0);
    controls.pointer = vec2(4, 3);
    run_frames(&play, &controls, 10);
    lift(&play, &controls, HAND_CONTROL_CLICK);
    controls.pointer = vec2(4, 1);
    run_frames(&play, &controls, 2);
    expect_near(play_number(&play, "slopes[0].angle"), -45, 1e-9);
    play_end(&play);
}

TEST(a_click_drops_the_ball_only_where_the_scene_asks) {
    Play single = play_shipped("slopes/single"), classic = play_shipped("slopes/classic");
    Controls controls = pointing(4, 3);
    press(&single, &controls, HAND_CONTROL_CLICK);
    press(&classic, &controls, HAND_CONTROL_CLICK);
    expect_point(play_body(&single, 0).pos, 4, 3, 0);
    expect_point(play_body(&classic, 0).pos, 1, 3.5, 0);
    play_end(&single);
    play_end(&classic);
}

TEST(the_keys_alone_carry_add_tilt_and_flip) {
    Play play = play_start(TABLE);
    Controls controls = idle();
    press(&play, &controls, HAND_CONTROL_GRAB);
    press(&play, &controls, HAND_CONTROL_RIGHT);
    run_frames(&play, &controls, 40);
    lift(&play, &controls, HAND_CONTROL_RIGHT);
    run_frames(&play, &controls, 40);
    lift(&play, &controls, HAND_CONTROL_GRAB);
    Vec2 carried = play_body(&play, 0).pos;
    expect_between(carried.x, 3, 5);
    expect_near(carried.y, 5, 1e-3);

    press(&play, &controls, HAND_CONTROL_DROP);
    lift(&play, &controls, HAND_CONTROL_DROP);
    expect_point(play_body(&play, 1).pos, carried.x, 5, 0.03);

    press(&play, &controls, HAND_CONTROL_TILT_RIGHT);
    lift(&play, &controls, HAND_CONTROL_TILT_RIGHT);
    expect_near(play_number(&play, "slopes[0].angle"), -1, 1e-9);

    press(&play, &controls, HAND_CONTROL_FLIP);
    expect_point(play_body(&play, 0).gravity, 0, 9.81, 0);
    play_end(&play);
}

TEST(a_hold_that_no_button_keeps_is_released) {
    Play play = play_start(TABLE);
    play_do(&play, "grab 1 5");
    Controls controls = idle();
    play_controls(&play, &controls);
    assert_true(play_is(&play, "held", "null"));
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_dragged_ball_is_left_at_the_target_at_rest),
              CASE(a_ball_is_not_dragged_through_a_slope), CASE(a_throw_needs_a_ball_in_the_hand),
              CASE(a_grab_takes_the_ball_that_it_is_deepest_in_and_never_a_peg),
              CASE(a_tilt_sets_the_angle_about_the_midpoint),
              CASE(a_tilt_lifts_a_sleeping_ball_which_then_rolls_down),
              CASE(a_tilt_lifts_no_ball_through_another_slope),
              CASE(balls_are_added_inside_the_walls_until_the_scene_is_full),
              CASE(the_mouse_drags_a_ball_by_the_point_that_it_took), CASE(the_mouse_tilts_a_slope),
              CASE(a_click_drops_the_ball_only_where_the_scene_asks),
              CASE(the_keys_alone_carry_add_tilt_and_flip),
              CASE(a_hold_that_no_button_keeps_is_released));
}
