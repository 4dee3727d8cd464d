// What the player of an orbit scene does and sees: controls, trails and the ghost.
#include "scenes/orbit/controls.h"
#include "scenes/orbit/fields.h"
#include "scenes/orbit/hooks.h"
#include "support/play.h"

static void tap(Play *play, OrbitControl control) {
    Controls controls = {.metres_per_point = 0.004, .seconds = 0.02};
    controls.of[control] = (ControlState){1, .pressed = true, .repeated = true};
    play_controls(play, &controls);
}

static Intent use_mouse(Play *play, Vec2 from, Vec2 to, ControlState button) {
    Controls controls = {.has_pointer = true,
                         .pointer_moved = !vec2_equal(from, to),
                         .pointer = to,
                         .press_point = from,
                         .metres_per_point = 0.004};
    controls.of[ORBIT_GRAB] = button;
    return play_controls(play, &controls);
}

static void click(Play *play, Vec2 at) {
    use_mouse(play, at, at, (ControlState){.pressed = true, .released = true});
}

TEST(keys_step_switch_and_set) {
    Play play = play_shipped("orbit/steps");
    tap(&play, ORBIT_BACK);
    expect_point(play_body(&play, 0).pos, sqrt(3) / 2, -0.5, 1e-15);
    tap(&play, ORBIT_FORWARD);
    expect_point(play_body(&play, 0).pos, 1, 0, 1e-15);
    tap(&play, ORBIT_SWITCH);
    assert_true(play_is(&play, "method", "'trig'"));
    tap(&play, ORBIT_SLOWER);
    expect_near(play_number(&play, "speed"), -10, 0);
    tap(&play, ORBIT_CENTER_LEFT);
    expect_between(play_vector(&play, "center").x, -0.1, -0.01);
    const OrbitSettings *settings = play.sim->settings;
    tap(&play, ORBIT_FEWER_DIGITS);
    assert_int_equal(settings->ghost_digits, 1);
    tap(&play, ORBIT_MORE_DIGITS);
    assert_int_equal(settings->ghost_digits, 2);
    play_end(&play);
}

TEST(buttons_step_only_where_they_are_shown) {
    Play play = play_shipped("orbit/steps");
    Vec2 forward = box_center(orbit_button(play.sim->scene, 0));
    Vec2 back = box_center(orbit_button(play.sim->scene, 1));
    assert_true(box_contains(orbit_frame(play.sim, 1), back));
    click(&play, forward);
    click(&play, forward);
    click(&play, back);
    expect_point(play_body(&play, 0).pos, sqrt(3) / 2, 0.5, 1e-15);
    play_do(&play, "set buttons off");
    click(&play, back);
    expect_point(play_body(&play, 0).pos, sqrt(3) / 2, 0.5, 1e-15);
    play_end(&play);
}

TEST(the_centre_is_dragged_by_its_hub) {
    Play play = play_shipped("orbit/single");
    ControlState down = {1, .pressed = true}, held = {.amount = 1}, up = {.released = true};
    use_mouse(&play, vec2(0.3, 0), vec2(0.3, 0), down);
    assert_int_equal(use_mouse(&play, vec2(0.3, 0), vec2(0.01, 0), held).count, 0);

    Vec2 grip = {0.02, 0};
    assert_int_equal(use_mouse(&play, grip, grip, down).cursor, CURSOR_MOVE);
    use_mouse(&play, grip, vec2(0.52001, 0.25), held);
    expect_point(play_vector(&play, "center"), 0.5, 0.25, 0);
    use_mouse(&play, grip, vec2(1e6, 0), up);
    expect_point(play_vector(&play, "center"), LIMIT_COORDINATE, 0, 0);
    assert_int_equal(use_mouse(&play, grip, vec2(2, 2), (ControlState){0}).count, 0);
    play_end(&play);
}

TEST(a_trail_retraces_the_path_across_a_moved_centre) {
    Play play = play_start("{'scene': 'orbit', 'speed': 210, 'balls': [{'pos': [1, 0]}]}");
    Vec2 path[41];
    for (int tick = 0; tick < 40; tick++) {
        path[tick] = play_body(&play, 0).pos;
        play_do(&play, "set center [%d, 0]", tick / 20);
        play_steps(&play, 1);
    }
    path[40] = play_body(&play, 0).pos;
    const Orbit *orbit = play.sim->scene;
    WakeMarks marks;
    wake_trace(orbit->wake, orbit->state->pivot, 40, 1, (TrailLength){2, 360}, &marks);
    assert_int_equal(marks.count, 41);
    for (int age = 0; age < marks.count; age++) {
        Vec2 at = wake_place(&marks.of[age], orbit->offsets[0]);
        expect_point(at, path[40 - age].x, path[40 - age].y, 1e-13);
    }
    wake_trace(orbit->wake, orbit->state->pivot, 40, 0, (TrailLength){0}, &marks);
    expect_point(wake_place(&marks.of[0], orbit->offsets[0]), path[39].x, path[39].y, 1e-13);
    play_end(&play);
}

TEST(the_ghost_drifts_and_the_balls_do_not) {
    Play coarse = play_shipped("orbit/classic"), fine = play_shipped("orbit/classic");
    play_do(&fine, "set ghost_digits 8");
    play_steps(&coarse, 600);
    play_steps(&fine, 600);
    // To three places the cosine of 0.01 is 1, and its sine 0.01.
    expect_near(vec2_length(((Orbit *)coarse.sim->scene)->ghost->pos), pow(1.0001, 300), 1e-12);
    expect_near(vec2_length(((Orbit *)fine.sim->scene)->ghost->pos), 1, 600 * 1e-8);
    assert_true(vec2_equal(play_body(&coarse, 7).pos, play_body(&fine, 7).pos));
    play_end(&coarse);
    play_end(&fine);
}

TEST(the_xray_shows_the_last_turn) {
    Play play = play_shipped("orbit/steps");
    Vec2 pointer = {0, 0};
    play_do(&play, "turn 30; turn 30; method trig");
    assert_string_equal(play_xray_value(&play, pointer, "x → x'").text, "0.86603 → 0.50000");
    assert_string_equal(play_xray_value(&play, pointer, "shared cos A").text, "0.8660254038");
    assert_string_equal(play_xray_value(&play, pointer, "rounded cos, sin").text, "0.9, 0.5");
    assert_string_equal(play_xray_value(&play, pointer, "ghost").text, "+6% in 2 steps");
    play_do(&play, "turn -15");
    assert_string_equal(play_xray_value(&play, pointer, "θ").text, "60.0000°");
    assert_string_equal(play_xray_value(&play, pointer, "all by trig").text, "4");
    play_end(&play);
}

// Undoing a turn would round, and would not give these bits back.
TEST(the_xray_keeps_the_very_offset_that_a_turn_started_from) {
    Play play = play_shipped("orbit/classic");
    const Orbit *orbit = play.sim->scene;
    for (int tick = 0; tick < 100; tick++) {
        play_do(&play, "method %s", orbit_method_names[tick % 2]);
        Vec2 offset = orbit->offsets[tick % 30];
        play_steps(&play, 1);
        expect_point(orbit->before[tick % 30], offset.x, offset.y, 0);
    }
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(keys_step_switch_and_set), CASE(buttons_step_only_where_they_are_shown),
              CASE(the_centre_is_dragged_by_its_hub),
              CASE(a_trail_retraces_the_path_across_a_moved_centre),
              CASE(the_ghost_drifts_and_the_balls_do_not), CASE(the_xray_shows_the_last_turn),
              CASE(the_xray_keeps_the_very_offset_that_a_turn_started_from));
}
