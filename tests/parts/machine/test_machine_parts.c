// What the hand, the other parts of an arena and a level do with bodies.
#include "parts/hand.h"
#include "parts/machine/scenes.h"
#include "sim/pick.h"
#include "sim/series.h"

#include <stdlib.h>

TEST(a_body_hangs_from_the_point_taken_and_is_thrown) {
    Play play = play_start(EARTH "'bodies': [{'box': [2, 0.2]}]}");
    play_do(&play, "grab 0.9 0; drag 5 5");
    play_steps(&play, 180);
    Vec2 arm = vec2_scale(trig_direction(play_number(&play, "bodies[0].angle")), 0.9);
    expect_point(vec2_add(body_at(&play, 0).pos, arm), 5, 5, 0.05);
    play_do(&play, "throw 3 4");
    expect_point(body_at(&play, 0).vel, 3, 4, 0);
    play_steps(&play, 60);
    expect_point(body_at(&play, 0).vel, 3, 4 - G, 1e-9);
    play_end(&play);
}

TEST(a_jointed_ball_is_dragged_as_far_as_its_rod_allows) {
    Play play = play_start(EARTH "'balls': [{'name': 'bob', 'pos': [0, -1]}],"
                                 " 'rods': [{'a': 'bob', 'to': [0, 0]}]}");
    play_do(&play, "grab 0 -1; drag 1.2 0");
    play_steps(&play, 120);
    assert_true(play_is(&play, "held", "0"));
    expect_point(play_body(&play, 0).pos, 1, 0, 0.05);
    play_do(&play, "throw 0 -3");
    play_steps(&play, 1);
    expect_near(play_body(&play, 0).vel.y, -3 - G / 60, 0.02);
    play_end(&play);
}

TEST(the_mouse_takes_a_thin_body_from_beside_it) {
    Play play = play_start(SPACE "'bodies': [{'box': [2, 0.01]}]}");
    Controls controls = {.has_pointer = true,
                         .pointer = {0, 0.03},
                         .press_point = {0, 0.03},
                         .metres_per_point = 0.01,
                         .seconds = TICK_SECONDS};
    controls.of[HAND_CONTROL_CLICK] = (ControlState){.amount = 1, .pressed = true};
    assert_int_equal(play_controls(&play, &controls).cursor, CURSOR_HAND);
    controls.of[HAND_CONTROL_CLICK].pressed = false;
    controls.pointer.y = 2.03;
    play_controls(&play, &controls);
    play_steps(&play, 60);
    controls.of[HAND_CONTROL_CLICK].amount = 0;
    play_controls(&play, &controls);
    assert_false(hand_is_holding(play.sim->scene));
    expect_point(body_at(&play, 0).pos, 0, 2, 0.01);
    expect_point(body_at(&play, 0).vel, 0, 0, 0);
    play_end(&play);
}

TEST(a_body_is_picked_by_its_shape_and_plotted_with_its_spring) {
    Play play = play_start(SPACE "'bodies': [{'name': 'plank', 'box': [4, 0.1]}],"
                                 " 'springs': [{'a': 'plank', 'to': [0, 3], 'length': 2}]}");
    SceneObject found;
    assert_false(pick_at(play.sim, vec2(0, 1), 0.1, &found));
    assert_true(pick_at(play.sim, vec2(1.9, 0.1), 0.1, &found));
    Series series = {0};
    Subject subject = subject_of(&found);
    series_select(&series, &subject);
    series_take(&series, play.sim);
    expect_near(series_at(&series, TRACK_SCENE, 0)[QUANTITY_ENERGY], 50, 1e-9);
    expect_near(series_at(&series, 1, 0)[QUANTITY_ENERGY], 0, 1e-9);
    assert_string_equal(subject.label, "plank");
    series_free(&series);
    play_end(&play);
}

TEST(a_laser_stops_at_a_body_and_pushes_where_it_strikes) {
    Play play = play_start(SPACE "'bodies': [{'pos': [3, 0], 'box': [1, 1]}], 'balls': [{'pos':"
                                 " [6, 0.25]}], 'lasers': [{'pos': [0, 0.25], 'force': 2}]}");
    expect_point(play_vector(&play, "lasers[0].path[0]"), 2.5, 0.25, 1e-9);
    play_do(&play, "fire");
    expect_point(body_at(&play, 0).vel, 1, 0, 1e-9);
    expect_near(body_at(&play, 0).spin, -0.25 * 6 * DEGREES_PER_RADIAN, 1e-6);
    expect_point(play_body(&play, 0).vel, 0, 0, 0);
    play_end(&play);
}

TEST(wind_drags_a_body_and_leans_a_pendulum) {
    Play play = play_start(SPACE "'wind': 10, 'drag': 0.1, 'bodies': [{'box': [1, 1]}]}");
    play_steps(&play, 60);
    expect_within(body_at(&play, 0).vel.x, 10 - 1 / (0.1 + 0.1), 1e-3);
    play_end(&play);

    play = play_start(EARTH "'wind': 5, 'drag': 0.2, 'balls': [{'name': 'b', 'pos': [0, -1]}],"
                            " 'rods': [{'a': 'b', 'to': [0, 0]}]}");
    play_steps(&play, 900);
    expect_within(-play_body(&play, 0).pos.x / play_body(&play, 0).pos.y, 5 / G, 0.02);
    play_end(&play);
}

TEST(a_carousel_carries_a_fixed_body_and_what_is_joined_to_it) {
    Play play = play_start(
        SPACE "'carousels': [{'pos': [0, 0], 'radius': 2, 'spin': 90}],"
              " 'bodies': [{'name': 'arm', 'pos': [1, 0], 'box': [0.2, 0.2], 'fixed': true},"
              " {'name': 'cab', 'pos': [3, 0], 'radius': 0.2}, {'pos': [0, 0], 'radius': 0.1}],"
              " 'welds': [{'a': 'cab', 'b': 'arm'}]}");
    play_steps(&play, 30);
    Play saved = play_saved(&play);
    play_steps(&saved, 30);
    expect_point(play_vector(&saved, "bodies[0].pos"), 0, 1, 1e-6);
    expect_near(play_number(&saved, "bodies[0].angle"), 90, 1e-6);
    expect_point(play_vector(&saved, "bodies[1].pos"), 0, 3, 0.01);
    expect_near(play_number(&saved, "bodies[2].angle"), 0, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_cup_counts_a_body_that_fits_and_takes_it_when_full) {
    Play play = play_start(ROUGH "'cups': [{'pos': [0, 0]}, {'pos': [3, 0]}, {'pos': [6, 0],"
                                 " 'holds': 1}], 'bodies': [{'pos': [0, 1], 'box': [0.3, 0.3]},"
                                 " {'pos': [3, 0.3], 'box': [0.05, 1.3]},"
                                 " {'pos': [6, 1], 'box': [0.3, 0.3]}]}");
    play_steps(&play, 90);
    expect_near(play_number(&play, "cups[0].inside"), 1, 0);
    expect_near(play_number(&play, "cups[1].inside"), 0, 0);
    expect_near(play_number(&play, "cups[2].emptied"), 1, 0);
    assert_int_equal(play_count(&play, "bodies"), 2);
    play_end(&play);
}

TEST(a_drain_pulls_a_body_in_and_takes_it) {
    Play play = play_start(SPACE "'drains': [{'pos': [0, 0], 'radius': 0.5, 'pull': 8}],"
                                 " 'bodies': [{'pos': [2, 0], 'box': [0.5, 0.5], 'mass': 3}]}");
    play_steps(&play, 60);
    expect_within(play_number(&play, "energy.total"), -3, 1e-3);
    play_steps(&play, 120);
    assert_int_equal(play_count(&play, "bodies"), 0);
    expect_near(play_number(&play, "drains[0].taken"), 1, 0);
    expect_near(play_number(&play, "removed"), 0, 0);
    play_end(&play);
}

TEST(a_bumper_kicks_a_body) {
    Play play =
        play_start(SPACE "'bumpers': [{'pos': [0, 0], 'kick': 7}],"
                         " 'bodies': [{'pos': [1, 0], 'box': [0.5, 0.5], 'vel': [-1, 0]}]}");
    play_steps(&play, 60);
    expect_point(body_at(&play, 0).vel, 7, 0, 1e-3);
    play_end(&play);
}

TEST(the_stage_returns_a_loose_body_and_removes_a_fallen_pair) {
    Play play = play_start(
        EARTH
        "'stage': [0, 0, 9, 4], 'bodies': [{'pos': [1, 3], 'box': [0.2, 0.2]},"
        " {'name': 'swing', 'pos': [5, 3], 'radius': 0.1},"
        " {'name': 'a', 'pos': [7, 3], 'radius': 0.1}], 'balls': [{'name': 'b', 'pos': [8, 3]}],"
        " 'ropes': [{'a': 'swing', 'to': [5, 4], 'length': 9}, {'a': 'a', 'b': 'b'}]}");
    play_steps(&play, 30);
    Play saved = play_saved(&play);
    double highest = 0;
    for (int tick = 0; tick < 120; tick++) {
        play_steps(&saved, 1);
        expect_at_least(body_at(&saved, 0).pos.y, -0.2);
        highest = scalar_max(highest, body_at(&saved, 0).pos.y);
    }
    expect_near(highest, 3, 0);
    expect_near(body_at(&saved, 1).pos.y, -5, 0.01);
    assert_int_equal(play_count(&saved, "bodies"), 2);
    assert_int_equal(play_count(&saved, "balls"), 0);
    play_end(&saved);
    play_end(&play);
}

TEST(what_flies_out_of_range_is_removed_and_counted) {
    Play play = play_start(
        SPACE "'bodies': [{'name': 'a', 'pos': [99990, 0], 'box': [1, 1], 'vel': [600, 0]},"
              " {'pos': [0, 99990], 'box': [1, 1], 'vel': [0, 600], 'fixed': true},"
              " {'name': 'c', 'radius': 1}], 'springs': [{'a': 'a', 'b': 'c', 'stiffness': 0}]}");
    play_steps(&play, 5);
    expect_near(play_number(&play, "removed"), 2, 0);
    assert_true(play_is(&play, "springs[0].broken", "true"));
    Play saved = play_saved(&play);
    assert_true(play_is(&saved, "bodies[0].name", "'c'") && play_count(&saved, "springs") == 0);
    play_end(&saved);
    play_end(&play);
}

TEST(the_frame_holds_bodies_and_a_pendulums_swing) {
    Play play = play_start(EARTH "'bodies': [{'name': 'a', 'pos': [30, 20], 'box': [1, 1]}],"
                                 " 'rods': [{'a': 'a', 'to': [20, 20]}]}");
    Box frame = kind_frame(play.sim, 1);
    assert_true(box_contains(frame, vec2(30.5, 20.5)) && box_contains(frame, vec2(10, 20)) &&
                box_contains(frame, vec2(20, 9.5)));
    play_end(&play);
}

TEST(a_level_is_won_with_a_body_and_retried_to_the_bit) {
    Play play = play_start(ROUGH "'cups': [{'pos': [0, 0]}], 'goal': {'gems': [{'pos': [0, 1]}]},"
                                 " 'bodies': [{'pos': [0, 2], 'box': [0.3, 0.2], 'spin': 90}]}");
    play_steps(&play, 10);
    expect_point(body_at(&play, 0).pos, 0, 2, 0);
    play_do(&play, "go");
    play_steps(&play, 50);
    Vec2 first = body_at(&play, 0).pos;
    play_do(&play, "retry");
    expect_point(body_at(&play, 0).pos, 0, 2, 0);
    play_do(&play, "go");
    play_steps(&play, 50);
    expect_point(body_at(&play, 0).pos, first.x, first.y, 0);
    play_steps(&play, 200);
    assert_true(play_is(&play, "status", "'won'") && play_is(&play, "gems", "1"));
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_body_hangs_from_the_point_taken_and_is_thrown),
              CASE(a_jointed_ball_is_dragged_as_far_as_its_rod_allows),
              CASE(the_mouse_takes_a_thin_body_from_beside_it),
              CASE(a_body_is_picked_by_its_shape_and_plotted_with_its_spring),
              CASE(a_laser_stops_at_a_body_and_pushes_where_it_strikes),
              CASE(wind_drags_a_body_and_leans_a_pendulum),
              CASE(a_carousel_carries_a_fixed_body_and_what_is_joined_to_it),
              CASE(a_cup_counts_a_body_that_fits_and_takes_it_when_full),
              CASE(a_drain_pulls_a_body_in_and_takes_it), CASE(a_bumper_kicks_a_body),
              CASE(the_stage_returns_a_loose_body_and_removes_a_fallen_pair),
              CASE(what_flies_out_of_range_is_removed_and_counted),
              CASE(the_frame_holds_bodies_and_a_pendulums_swing),
              CASE(a_level_is_won_with_a_body_and_retried_to_the_bit));
}
