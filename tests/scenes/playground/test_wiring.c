// Materials, keys, sensors and wires, through a scene's file, actions and report.
#include "support/play.h"

#define SCENE(keys) "{'scene': 'playground', 'gravity': [0, -10], " keys "}"
#define SPACE(keys) "{'scene': 'playground', 'gravity': [0, 0], " keys "}"
#define WHEEL(keys)                                                                                \
    "'bodies': [{'name': 'wheel', 'pos': [0, 9], 'radius': 0.5}],"                                 \
    "'hinges': [{'name': 'axle', 'a': 'wheel', 'motor': 90, " keys "}]"

// A ball passes a beam at 1 s, which starts a timer, which reverses a wheel and fires a cannon.
#define WORKS                                                                                      \
    SPACE(WHEEL("'key': 'right'") ", 'balls': [{'pos': [0, 0], 'radius': 0.1, 'vel': [2, 0]}],"    \
                                  "'cannons': [{'name': 'gun', 'pos': [0, 4], 'interval': 0}],"    \
                                  "'sensors': [{'name': 'eye', 'type': 'beam', 'pos': [2.09, "     \
                                  "-1], 'angle': 90,"                                              \
                                  " 'length': 2}, {'name': 'clock', 'type': 'timer', 'stopped': "  \
                                  "true, 'repeats': true,"                                         \
                                  " 'seconds': 0.5}],"                                             \
                                  "'wires': [{'from': 'eye', 'to': 'clock'}, {'from': 'clock', "   \
                                  "'to': 'gun'},"                                                  \
                                  " {'from': 'clock', 'to': 'axle', 'action': 'reverse'}, "        \
                                  "{'from': 'clock', 'points': 7}]")

TEST(a_material_sets_density_bounce_and_friction_unless_they_are_given) {
    Play play = play_start(
        SCENE("'bounce': 0, 'slopes': [{'from': [-9, 0], 'to': [30, 0]}], 'friction': 0.5,"
              "'bodies': [{'pos': [-4, 0.5], 'box': [2, 1], 'material': 'steel'},"
              " {'pos': [-7, 0.5], 'box': [2, 1], 'material': 'steel', 'density': 3},"
              " {'pos': [4, 0.25], 'box': [2, 0.5], 'material': 'ice', 'vel': [2, 0]}],"
              "'balls': [{'pos': [0, 5.1], 'radius': 0.1, 'material': 'rubber'}]"));
    expect_near(play_number(&play, "bodies[0].mass"), 16, 1e-9);
    expect_near(play_number(&play, "bodies[1].mass"), 6, 1e-9);
    play_steps(&play, 90); // the ball lands after 1 s, at 10 m/s
    expect_near(play_vector(&play, "balls[0].vel").y, 0.85 * 10 - 5, 0.01);
    expect_near(play_vector(&play, "bodies[2].vel").x, 2 - 0.002 * 10 * 1.5, 0.005);
    play_end(&play);
}

TEST(a_balloon_rises_at_the_speed_at_which_drag_meets_its_lift) {
    Play play = play_start(SCENE("'bodies': [{'radius': 0.5, 'material': 'balloon'}],"
                                 "'balls': [{'pos': [5, 0], 'material': 'balloon'}]"));
    play_steps(&play, 180);
    double speed = sqrt((2.5 - 0.5) * 10 / 4);
    expect_near(play_vector(&play, "bodies[0].vel").y, speed, 1e-3);
    expect_near(play_vector(&play, "balls[0].vel").y, speed, 1e-3);
    play_end(&play);
}

static double spin_after(Play *play, const char *actions) {
    play_do(play, "%s", actions);
    play_steps(play, 30);
    return play_number(play, "bodies[0].spin");
}

TEST(a_bound_motor_follows_its_keys_and_then_holds_coasts_or_returns) {
    Play play = play_start(SPACE(WHEEL("'key': 'right', 'reverse_key': 'left'")));
    expect_near(spin_after(&play, "key right 0"), 0, 1e-6);
    expect_near(spin_after(&play, "key right 0.5"), 45, 1e-6);
    expect_near(spin_after(&play, "key right 0; key left 1"), -90, 1e-6);
    expect_near(spin_after(&play, "key left 0"), 0, 1e-6);
    expect_contains(play_refused_action(&play, "key up 1").message, "nothing in this scene has");
    play_end(&play);

    play = play_start(SPACE(WHEEL("'key': 'q', 'idle': 'coast'")));
    spin_after(&play, "key q 1");
    expect_near(spin_after(&play, "key q 0"), 90, 1e-6);
    play_end(&play);

    play = play_start(SPACE(WHEEL("'key': 'q', 'idle': 'return'")));
    spin_after(&play, "key q 1");
    expect_near(play_number(&play, "hinges[0].angle"), 45, 1);
    spin_after(&play, "key q 0");
    play_steps(&play, 30);
    expect_near(play_number(&play, "hinges[0].angle"), 0, 0.01);
    play_end(&play);
}

TEST(a_key_burns_a_thruster_while_held_and_fires_a_cannon_once) {
    Play play =
        play_start(SPACE("'bodies': [{'name': 'ship', 'radius': 0.5, 'mass': 2}],"
                         "'thrusters': [{'a': 'ship', 'angle': 0, 'force': 6, 'key': 'up'}],"
                         "'cannons': [{'pos': [0, 5], 'interval': 0, 'key': 'up'}]"));
    play_do(&play, "fire; key up 1; key up 1");
    play_steps(&play, 60);
    play_do(&play, "key up 0");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "bodies[0].vel"), 3, 0, 1e-6);
    assert_int_equal(play_count(&play, "balls"), 1);
    play_end(&play);
}

TEST(no_ball_or_body_is_too_fast_for_a_beam_and_by_picks_one) {
    Play play = play_start(
        SPACE("'balls': [{'name': 'shot', 'radius': 0.01, 'vel': [900, 0]}],"
              "'bodies': [{'pos': [-9, 1], 'box': [0.1, 0.1], 'vel': [200, 0]}],"
              "'sensors': [{'type': 'beam', 'pos': [3, -2], 'angle': 90, 'length': 4},"
              " {'type': 'beam', 'pos': [3, -2], 'angle': 90, 'length': 4, 'by': 'shot'},"
              " {'type': 'zone', 'pos': [3, 5]}]"));
    play_steps(&play, 10);
    expect_near(play_number(&play, "sensors[0].trips"), 2, 0);
    expect_near(play_number(&play, "sensors[1].trips"), 1, 0);
    expect_near(play_number(&play, "sensors[2].trips"), 0, 0);
    play_end(&play);
}

TEST(a_beam_starts_a_timer_that_fires_reverses_and_scores) {
    Play play = play_start(WORKS);
    play_steps(&play, 89);
    assert_int_equal(play_count(&play, "balls"), 1);
    play_steps(&play, 3);
    assert_int_equal(play_count(&play, "balls"), 2);
    expect_near(play_number(&play, "bodies[0].spin"), -90, 1e-6);
    play_steps(&play, 30);
    expect_near(play_number(&play, "bodies[0].spin"), 90, 1e-6);
    expect_near(play_number(&play, "wired_score"), 14, 0);
    play_end(&play);
}

TEST(a_counter_releases_a_joint_at_its_count) {
    Play play = play_start(SCENE(
        "'bodies': [{'name': 'load', 'pos': [5, 5], 'radius': 0.5}],"
        "'welds': [{'name': 'latch', 'a': 'load'}],"
        "'emitters': [{'pos': [0, 1], 'power': 0, 'interval': 1}],"
        "'sensors': [{'name': 'pad', 'type': 'button'}, {'name': 'three', 'type': 'counter'}],"
        "'wires': [{'from': 'pad', 'to': 'three'}, {'from': 'three', 'to': 'latch'}]"));
    play_steps(&play, 120);
    expect_near(play_number(&play, "sensors[1].progress"), 2, 0);
    assert_true(play_is(&play, "welds[0].broken", "false"));
    play_steps(&play, 40);
    assert_true(play_is(&play, "welds[0].broken", "true"));
    play_end(&play);
}

TEST(a_wire_wins_or_loses_a_level) {
    for (int wins = 0; wins < 2; wins++) {
        Play play = play_start(SCENE("'sensors': [{'name': 'clock', 'type': 'timer'}], 'goal': {},"
                                     "'wires': [{'from': 'clock', 'action': '%s'}]"),
                               wins ? "win" : "lose");
        play_do(&play, "go");
        play_steps(&play, 59);
        assert_true(play_is(&play, "status", "'playing'"));
        play_steps(&play, 40);
        assert_true(play_is(&play, "status", wins ? "'won'" : "'lost'"));
        play_end(&play);
    }
}

TEST(wiring_rewinds_and_carries_on_when_saved) {
    Play play = play_start(WORKS);
    play_steps(&play, 100);
    Play saved = play_saved(&play);
    play_steps(&saved, 55);
    expect_restorable(&play, "key right 0", 55);
    expect_near(play_number(&saved, "wired_score"), 21, 0);
    expect_near(play_number(&saved, "bodies[0].angle"), play_number(&play, "bodies[0].angle"),
                0.01);
    play_end(&saved);
    play_end(&play);
}

TEST(the_camera_keeps_what_it_follows_in_sight) {
    Play play =
        play_start(SPACE("'balls': [{'name': 'comet', 'vel': [80, 30]}], 'follow': 'comet'"));
    for (int tick = 0; tick < 120; tick++) {
        play_steps(&play, 1);
        assert_true(box_contains(kind_shot(play.sim, 1), play_body(&play, 0).pos));
    }
    expect_near(box_size(kind_shot(play.sim, 1)).x, 14, 1e-6);
    play_end(&play);
}

TEST(wiring_that_could_not_work_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"'wires': [{'to': 'axle'}]", "`from` is missing"},
        {"'wires': [{'from': 'nobody'}]", "nobody"},
        {"'wires': [{'from': 'eye', 'to': 'axle', 'action': 'fire'}]", "a cannon or an emitter"},
        {"'wires': [{'from': 'eye', 'to': 'axle', 'action': 'score'}]", "cannot have `to`"},
        {"'wires': [{'from': 'eye', 'action': 'win'}]", "needs a `goal`"},
        {"'follow': 'eye'", "eye"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = play_refusal(SPACE(WHEEL("'key': 'q'") ", 'sensors': [{'name': 'eye'}], %s"),
                                   cases[i][0]);
        expect_contains(error.message, cases[i][1]);
    }
    expect_contains(play_refusal(SPACE(WHEEL("'key': 'q', 'reverse_key': 'q'"))).message,
                    "the same");
    expect_contains(play_refusal("{'scene': 'slopes', " WHEEL("'key': 'q'") "}").message,
                    "only in a playground");
}

int main(void) {
    RUN_TESTS(CASE(a_material_sets_density_bounce_and_friction_unless_they_are_given),
              CASE(a_balloon_rises_at_the_speed_at_which_drag_meets_its_lift),
              CASE(a_bound_motor_follows_its_keys_and_then_holds_coasts_or_returns),
              CASE(a_key_burns_a_thruster_while_held_and_fires_a_cannon_once),
              CASE(no_ball_or_body_is_too_fast_for_a_beam_and_by_picks_one),
              CASE(a_beam_starts_a_timer_that_fires_reverses_and_scores),
              CASE(a_counter_releases_a_joint_at_its_count), CASE(a_wire_wins_or_loses_a_level),
              CASE(wiring_rewinds_and_carries_on_when_saved),
              CASE(the_camera_keeps_what_it_follows_in_sight),
              CASE(wiring_that_could_not_work_is_refused_with_its_cause));
}
