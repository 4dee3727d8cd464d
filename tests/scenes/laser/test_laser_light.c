// Mirrors, shields, mines and crystals, which work in any laser scene.
#include "scenes/laser/scene.h"
#include "support/play.h"

TEST(a_mirror_sends_the_beam_to_the_image_of_its_target) {
    Play play = play_start("{'scene': 'laser', 'ship': {'angle': 45},"
                           " 'mirrors': [{'from': [0, 4], 'to': [9, 4]}],"
                           " 'asteroids': [{'pos': [10, -2]}, {'pos': [6, 6]}]}");
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.hits"), 1);
    expect_near(play_number(&play, "shot.hits[0].index"), 0, 0);
    expect_near(play_number(&play, "shot.hits[0].distance"), sqrt(200) - 1, 1e-12);
    expect_point(play_vector(&play, "shot.hits[0].point"), 10 - sqrt(0.5), -2 + sqrt(0.5), 1e-12);
    play_end(&play);
}

TEST(a_shield_stops_even_a_piercing_beam) {
    Play play = play_start("{'scene': 'laser', 'beam': 'pierce',"
                           " 'shields': [{'from': [8, -1], 'to': [8, 1]}],"
                           " 'asteroids': [{'pos': [3, 0]}, {'pos': [6, 0]}, {'pos': [12, 0]}]}");
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.hits"), 2);
    expect_near(play_number(&play, "asteroids[2].health"), 100, 0);
    play_end(&play);
}

TEST(a_beam_caught_between_mirrors_ends_and_hits_each_asteroid_once) {
    Play play = play_start("{'scene': 'laser', 'beam': 'pierce', 'mirrors': ["
                           "{'from': [8, -1], 'to': [8, 1]}, {'from': [-8, -1], 'to': [-8, 1]}],"
                           " 'asteroids': [{'pos': [-4, 0]}, {'pos': [4, 0]}]}");
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.hits"), 2);
    expect_near(play_number(&play, "shot.hits[1].distance"), 8 + 11, 1e-12);
    expect_near(play_number(&play, "asteroids[1].health"), 70, 0);
    play_end(&play);
}

TEST(the_beam_turns_twice_as_far_as_a_turning_mirror) {
    Play play = play_start("{'scene': 'laser', 'asteroids': [{'pos': [6, -9], 'radius': 0.1}],"
                           " 'mirrors': [{'from': [6, -2], 'to': [6, 2], 'spin': 45}]}");
    play_steps(&play, 60);
    play_do(&play, "fire");
    expect_near(play_number(&play, "shot.hits[0].distance"), 6 + 8.9, 1e-9);
    play_end(&play);
}

TEST(the_ship_bounces_off_a_panel_at_any_speed) {
    for (int speed = 5; speed <= 5000; speed *= 10) {
        Play play = play_start("{'scene': 'laser', 'damping': 0, 'ship': {'vel': [%d, 0]},"
                               " 'shields': [{'from': [3, -5], 'to': [3, 5]}]}",
                               speed);
        play_steps(&play, 60);
        expect_point(play_vector(&play, "ship.vel"), -0.6 * speed, 0, 1e-9);
        expect_between(play_vector(&play, "ship.pos").x, -speed, 2.5);
        play_end(&play);
    }
}

// A blast reaches 7 radii, which is 3.5 m here, and takes whatever it touches.
TEST(mines_set_each_other_off_a_fuse_apart) {
    Play play = play_start("{'scene': 'laser', 'asteroids': ["
                           "{'pos': [10, 0], 'radius': 0.5, 'type': 'mine'},"
                           "{'pos': [13.9, 0], 'radius': 0.5, 'type': 'mine'},"
                           "{'pos': [10, 4.4], 'health': 1e6}, {'pos': [18.3, 0]},"
                           "{'pos': [10, -4.6]}]}");
    play_do(&play, "fire");
    play_steps(&play, FUSE_TICKS - 1);
    assert_int_equal(play_count(&play, "asteroids"), 5);
    play_steps(&play, 1);
    assert_int_equal(play_count(&play, "asteroids"), 3);
    Play saved = play_saved(&play);
    play_steps(&saved, FUSE_TICKS - 1);
    expect_near(play_number(&saved, "destroyed"), 1, 0);
    play_steps(&saved, 1);
    expect_near(play_number(&saved, "destroyed"), 2, 0);
    assert_int_equal(play_count(&saved, "asteroids"), 1);
    expect_point(play_vector(&saved, "asteroids[0].pos"), 10, -4.6, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_crystal_makes_six_shots_pierce) {
    Play play =
        play_start("{'scene': 'laser', 'damage': 1, 'asteroids': ["
                   "{'pos': [3, 0], 'type': 'crystal'}, {'pos': [6, 0]}, {'pos': [9, 0]}]}");
    for (int shot = 0; shot < 1 + 8; shot++) {
        play_do(&play, "fire");
    }
    expect_near(play_number(&play, "asteroids[0].health"), 100 - 8, 0);
    expect_near(play_number(&play, "asteroids[1].health"), 100 - 6, 0);
    expect_near(play_number(&play, "destroyed"), 0, 0);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_mirror_sends_the_beam_to_the_image_of_its_target),
              CASE(a_shield_stops_even_a_piercing_beam),
              CASE(a_beam_caught_between_mirrors_ends_and_hits_each_asteroid_once),
              CASE(the_beam_turns_twice_as_far_as_a_turning_mirror),
              CASE(the_ship_bounces_off_a_panel_at_any_speed),
              CASE(mines_set_each_other_off_a_fuse_apart), CASE(a_crystal_makes_six_shots_pierce));
}
