// How asteroids drift and wrap, and how the ship answers its controls.
#include "scenes/laser/controls.h"
#include "support/play.h"

TEST(asteroids_drift_through_each_other_and_the_ship) {
    Play play = play_start("{'scene': 'laser', 'asteroids': ["
                           "{'pos': [-5, 0], 'radius': 1, 'vel': [3, 0]},"
                           "{'pos': [5, 0.5], 'radius': 2, 'vel': [-3, 0]},"
                           "{'pos': [9e4, 0], 'radius': 1, 'vel': [0, 0.001]}]}");
    play_steps(&play, 600);
    expect_point(play_vector(&play, "asteroids[0].pos"), 25, 0, 1e-10);
    expect_point(play_vector(&play, "asteroids[1].pos"), -25, 0.5, 1e-10);
    expect_point(play_vector(&play, "asteroids[1].vel"), -3, 0, 0);
    expect_point(play_vector(&play, "asteroids[2].pos"), 9e4, 0.01, 1e-12);
    expect_point(play_vector(&play, "ship.pos"), 0, 0, 0);
    play_end(&play);
}

TEST(asteroids_collide_when_the_scene_asks) {
    Play play = play_start("{'scene': 'laser', 'asteroid_collisions': true, 'asteroids': ["
                           "{'pos': [-5, 0], 'vel': [3, 0]}, {'pos': [0, 0]}]}");
    play_steps(&play, 120);
    expect_point(play_vector(&play, "asteroids[0].vel"), 0, 0, 1e-3);
    expect_point(play_vector(&play, "asteroids[1].vel"), 3, 0, 1e-3);
    play_end(&play);
}

TEST(an_asteroid_wraps_once_it_is_off_the_stage_and_the_ship_by_its_centre) {
    Play play = play_start("{'scene': 'laser', 'wrap': [0, 0, 10, 6], 'damping': 0,"
                           " 'ship': {'pos': [9, 1], 'vel': [1.5, -1.5]}, 'asteroids': ["
                           "{'pos': [9, 3], 'radius': 1, 'vel': [1.5, 0]},"
                           "{'pos': [5, 3], 'radius': 2, 'vel': [0, -9999]}]}");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "asteroids[0].pos"), 10.5, 3, 1e-12);
    expect_point(play_vector(&play, "asteroids[1].pos"), 5, 4, 1e-9);
    expect_point(play_vector(&play, "ship.pos"), 0.5, 5.5, 1e-12);
    play_steps(&play, 60);
    expect_point(play_vector(&play, "asteroids[0].pos"), 0, 3, 1e-12);
    play_end(&play);
}

TEST(the_edge_of_the_range_removes_asteroids_and_stops_the_ship) {
    Play play = play_start("{'scene': 'laser', 'ship': {'pos': [99990, 0], 'vel': [1e4, 0]},"
                           " 'asteroids': [{'pos': [0, 99990], 'vel': [0, 20]}, {'pos': [1, 2]}]}");
    play_steps(&play, 60);
    expect_near(play_number(&play, "removed"), 1, 0);
    expect_near(play_number(&play, "destroyed"), 0, 0);
    Play saved = play_saved(&play);
    expect_point(play_vector(&saved, "ship.pos"), 1e5, 0, 0);
    expect_point(play_vector(&saved, "asteroids[0].pos"), 1, 2, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(thrust_follows_the_nose_and_damping_brings_rest) {
    Play play = play_start("{'scene': 'laser', 'thrust': 4, 'damping': 0, 'ship': {'angle': 90}}");
    play_do(&play, "aim 0; throttle 1");
    play_steps(&play, 120);
    expect_point(play_vector(&play, "ship.pos"), 0, 8, 1e-12);
    play_do(&play, "set damping 2");
    play_steps(&play, 900);
    expect_point(play_vector(&play, "ship.vel"), 0, 2, 1e-9);
    play_do(&play, "throttle 0");
    play_steps(&play, 600);
    expect_point(play_vector(&play, "ship.vel"), 0, 0, 0);
    play_end(&play);
}

TEST(steering_turns_nose_and_gun_together_and_stops_at_once) {
    Play play = play_start("{'scene': 'laser', 'turn_rate': 60}");
    play_do(&play, "aim 10; steer 1");
    play_steps(&play, 30);
    double heading = play_number(&play, "ship.heading");
    play_steps(&play, 30);
    play_do(&play, "steer 0");
    play_steps(&play, 30);
    expect_near(play_number(&play, "ship.heading"), heading + 30, 1e-12);
    expect_near(play_number(&play, "ship.angle"), heading + 40, 1e-12);
    play_end(&play);
}

TEST(a_saved_scene_carries_on) {
    Play play = play_shipped("laser/classic");
    play_do(&play, "fire; fire; fire; fire; fire; beam pierce; aim 77; throttle 1; steer -1");
    play_steps(&play, 5);
    Play saved = play_saved(&play);
    play_steps(&play, 300);
    play_steps(&saved, 300);
    expect_near(play_number(&saved, "destroyed"), 1, 0);
    expect_near(play_number(&saved, "ship.angle"), play_number(&play, "ship.angle"), 0);
    assert_true(play_is(&saved, "beam", "'pierce'"));
    assert_true(vec2_equal(play_vector(&saved, "ship.pos"), play_vector(&play, "ship.pos")));
    for (int i = 0; i < play_count(&play, "asteroids"); i++) {
        Vec2 pos = play_vector(&play, "asteroids[%d].pos", i);
        expect_point(play_vector(&saved, "asteroids[%d].pos", i), pos.x, pos.y, 0);
        expect_near(play_number(&saved, "asteroids[%d].health", i),
                    play_number(&play, "asteroids[%d].health", i), 0);
    }
    play_end(&saved);
    play_end(&play);
}

TEST(a_held_trigger_fires_six_times_a_second_at_any_frame_rate) {
    for (int frames = 1; frames <= 3; frames++) {
        Play play = play_start("{'scene': 'laser'}");
        Controls controls = {.of[LASER_SHOOT] = {1, .pressed = true}};
        for (int frame = 0; frame < 120 * frames; frame++) {
            play_controls(&play, &controls);
            controls.of[LASER_SHOOT].pressed = false;
            play_steps(&play, frame % frames == frames - 1);
        }
        expect_near(play_number(&play, "shots"), 12, 0);
        play_end(&play);
    }
}

TEST(keys_send_only_changes) {
    Play play = play_start("{'scene': 'laser'}");
    Controls controls = {.of = {[LASER_AHEAD] = {.amount = 1}, [LASER_RIGHT] = {.amount = 1}}};
    assert_int_equal(play_controls(&play, &controls).count, 2);
    play_steps(&play, 10);
    assert_int_equal(play_controls(&play, &controls).count, 0);
    expect_at_least(play_vector(&play, "ship.vel").x, 1);
    expect_between(play_number(&play, "ship.heading"), -35, -10);
    play_controls(&play, &(Controls){.of[LASER_SWITCH].pressed = true});
    assert_true(play_is(&play, "beam", "'pierce'"));
    play_end(&play);
}

TEST(the_gun_follows_the_mouse_until_the_keys_take_it_back) {
    Play play = play_start("{'scene': 'laser', 'damping': 0, 'ship': {'vel': [4, 0]},"
                           " 'asteroids': [{'pos': [4, 4]}]}");
    Controls controls = {.has_pointer = true,
                         .pointer = {4, 4},
                         .metres_per_point = 0.02,
                         .of[LASER_SHOOT_AT].pressed = true};
    play_controls(&play, &controls);
    expect_near(play_number(&play, "shot.hits[0].distance"), sqrt(32) - 1, 1e-12);

    controls = (Controls){.has_pointer = true, .pointer = {4, 4}, .seconds = 1};
    play_steps(&play, 60);
    play_controls(&play, &controls);
    expect_near(play_number(&play, "ship.angle"), 90, 0);

    controls.seconds = 5;
    controls.of[LASER_LEFT].amount = 1;
    play_controls(&play, &controls);
    play_steps(&play, 20);
    controls.of[LASER_SHOOT].pressed = true;
    play_controls(&play, &controls);
    expect_near(play_number(&play, "ship.angle"), play_number(&play, "ship.heading"), 0);
    play_end(&play);
}

TEST(without_an_engine_the_keys_carry_on_from_the_mouses_aim) {
    Play play = play_start("{'scene': 'laser', 'thrust': 0}");
    Controls controls = {
        .has_pointer = true, .pointer = {0, 4}, .of[LASER_SHOOT_AT].pressed = true};
    play_controls(&play, &controls);
    controls = (Controls){.has_pointer = true, .pointer = {0, 4}, .of[LASER_LEFT].amount = 1};
    for (int tick = 0; tick < 10; tick++) {
        play_controls(&play, &controls);
        play_steps(&play, 1);
    }
    expect_at_least(play_number(&play, "ship.heading"), 10);
    expect_near(play_number(&play, "ship.angle"), 90 + play_number(&play, "ship.heading"), 1e-9);
    play_end(&play);
}

TEST(a_mouse_lying_where_the_scene_opens_leaves_the_gun_alone) {
    Play play = play_start("{'scene': 'laser'}");
    Controls controls = {.has_pointer = true, .pointer_moved = true, .pointer = {0, 4}};
    assert_int_equal(play_controls(&play, &controls).count, 0);
    controls.pointer = vec2(-4, 4);
    play_controls(&play, &controls);
    expect_near(play_number(&play, "ship.angle"), 135, 0);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(asteroids_drift_through_each_other_and_the_ship),
              CASE(asteroids_collide_when_the_scene_asks),
              CASE(an_asteroid_wraps_once_it_is_off_the_stage_and_the_ship_by_its_centre),
              CASE(the_edge_of_the_range_removes_asteroids_and_stops_the_ship),
              CASE(thrust_follows_the_nose_and_damping_brings_rest),
              CASE(steering_turns_nose_and_gun_together_and_stops_at_once),
              CASE(a_saved_scene_carries_on),
              CASE(a_held_trigger_fires_six_times_a_second_at_any_frame_rate),
              CASE(keys_send_only_changes),
              CASE(without_an_engine_the_keys_carry_on_from_the_mouses_aim),
              CASE(a_mouse_lying_where_the_scene_opens_leaves_the_gun_alone),
              CASE(the_gun_follows_the_mouse_until_the_keys_take_it_back));
}
