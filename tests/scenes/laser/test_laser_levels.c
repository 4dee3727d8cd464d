// The rules that a `goal` brings: waves, score, heat, lives and puzzles.
#include "scenes/laser/controls.h"
#include "support/play.h"

#include <string.h>

// Any hit destroys a rock. The ship is at the origin, and points along +x.
static Play start_level(const char *goal, const char *asteroids) {
    return play_start("{'scene': 'laser', 'damage': 1000, 'wrap': [-50, -50, 50, 50],"
                      " 'goal': {%s}, 'asteroids': [%s]}",
                      goal, asteroids);
}

static void expect_game(const Play *play, const char *key, double value) {
    expect_near(play_number(play, "game.%s", key), value, 1e-12);
}

static void expect_status(Play *play, const char *status) {
    play_steps(play, 1);
    assert_true(play_is(play, "status", status));
}

TEST(a_large_rock_parts_across_the_beam_and_a_small_one_turns_to_dust) {
    Play play = start_level("'split': 1.5", "{'pos': [10, 0], 'radius': 2, 'vel': [1, 2]}");
    play_do(&play, "fire");
    for (int i = 0; i < 2; i++) {
        double side = 2 * i - 1;
        expect_near(play_number(&play, "asteroids[%d].radius", i), 1.2, 1e-12);
        expect_near(play_number(&play, "asteroids[%d].health", i), 1.2 * 35, 1e-12);
        expect_point(play_vector(&play, "asteroids[%d].pos", i), 10, 1.24 * side, 1e-12);
        expect_point(play_vector(&play, "asteroids[%d].vel", i), 1, 2 + 1.1 * side, 1e-12);
    }
    play_do(&play, "aim 7; fire; aim -7; fire");
    expect_status(&play, "'won'");
    expect_near(play_number(&play, "score"), 3 * 50 + 3 * 1000, 0);
    play_end(&play);
}

TEST(hits_raise_the_multiplier_and_misses_lower_it) {
    Play play = play_start("{'scene': 'laser', 'damage': 1, 'goal': {},"
                           " 'asteroids': [{'pos': [5, 0], 'health': 40}, {'pos': [9, 0]}]}");
    for (int hits = 1; hits <= 40; hits++) {
        play_do(&play, "fire");
        expect_game(&play, "multiplier", int_min(1 + hits / 6, 5));
    }
    expect_game(&play, "points", 5 * 50);
    play_do(&play, "aim 90; fire; fire; fire");
    expect_game(&play, "multiplier", 3);
    play_end(&play);
}

TEST(each_rock_of_one_shot_pays_more_and_dust_drops_a_crystal) {
    Play play = start_level("'drop_every': 2, 'heat': 0.1",
                            "{'pos': [3, 0]}, {'pos': [6, 0]}, {'pos': [0, 5]}, {'pos': [0, 10]},"
                            "{'pos': [0, 15]}, {'pos': [-9, 0]}");
    play_do(&play, "fire; fire");
    assert_true(play_is(&play, "asteroids[4].type", "'crystal'"));
    play_do(&play, "fire; aim 90; fire");
    expect_game(&play, "points", 50 + 50 + (50 + 100 + 150));
    expect_game(&play, "charges", 5);
    expect_game(&play, "heat", 0.3);
    play_end(&play);
}

TEST(the_gun_cools_and_jams_when_it_is_too_hot) {
    Play play = start_level("'heat': 0.4, 'cooling': 0.5", "{'pos': [0, 9]}");
    play_do(&play, "fire; fire");
    play_steps(&play, 60);
    expect_game(&play, "heat", 0.3);
    play_do(&play, "fire; fire; fire");
    play_steps(&play, JAM_TICKS - 1);
    play_do(&play, "fire");
    expect_game(&play, "shots_used", 4);
    play_steps(&play, 1);
    play_do(&play, "fire");
    expect_game(&play, "shots_used", 5);
    expect_game(&play, "heat", 0.4);
    play_end(&play);
}

TEST(a_crash_costs_one_life_and_the_last_ends_the_level) {
    const char *rock = "{'pos': [3, 0], 'vel': [-2, 0]}";
    Play play = start_level("'lives': 2", rock);
    play_steps(&play, 45);
    expect_game(&play, "lives", 2);
    play_steps(&play, 100);
    expect_game(&play, "lives", 1);
    play_do(&play, "fire");
    expect_status(&play, "'won'");
    expect_near(play_number(&play, "stars"), 2, 0);
    play_end(&play);

    play = start_level("'lives': 1", rock);
    play_steps(&play, 60);
    play_do(&play, "fire");
    expect_status(&play, "'lost'");
    expect_near(play_number(&play, "shots"), 0, 0);
    Play saved = play_saved(&play);
    expect_status(&saved, "'lost'");
    play_end(&saved);
    play_end(&play);
}

TEST(a_pod_is_harmless_to_touch_and_costs_a_life_to_hit) {
    Play play = start_level("", "{'pos': [3, 0], 'vel': [-2, 0], 'type': 'pod'}, {'pos': [0, 9]}");
    play_steps(&play, 100);
    expect_game(&play, "lives", 3);
    play_do(&play, "fire");
    expect_game(&play, "lives", 2);
    play_end(&play);
}

TEST(a_wave_comes_when_its_time_is_up_or_the_stage_is_clear) {
    Play play = start_level("'waves': [{'rocks': 0, 'seconds': 10.5},"
                            " {'rocks': 2, 'seconds': 1}, {'rocks': 3, 'mines': 1, 'pods': 2}]",
                            "{'pos': [5, 0]}");
    play_steps(&play, 60);
    play_do(&play, "fire");
    play_steps(&play, 100);
    expect_game(&play, "points", 50 + 9 * 50);
    expect_game(&play, "wave", 1);
    expect_status(&play, "'playing'");
    expect_game(&play, "rocks", 2);
    Play saved = play_saved(&play);
    play_steps(&play, 60);
    play_steps(&saved, 60);
    expect_game(&play, "rocks", 5);
    assert_int_equal(play_count(&play, "asteroids"), 8);
    for (int i = 2; i < 8; i++) {
        Vec2 pos = play_vector(&play, "asteroids[%d].pos", i);
        expect_between(scalar_max(fabs(pos.x), fabs(pos.y)), 50, 52);
        assert_true(vec2_dot(pos, play_vector(&play, "asteroids[%d].vel", i)) < 0);
        expect_point(play_vector(&saved, "asteroids[%d].pos", i), pos.x, pos.y, 0);
    }
    play_end(&saved);
    play_end(&play);
}

TEST(a_puzzle_gives_stars_for_few_shots_and_is_lost_without_any) {
    for (int misses = 0; misses <= 3; misses++) {
        Play play = start_level("'shots': 3, 'two_stars': 2, 'three_stars': 1", "{'pos': [0, 5]}");
        for (int i = 0; i < misses; i++) {
            play_do(&play, "fire");
        }
        play_do(&play, "aim 90; fire");
        expect_status(&play, misses < 3 ? "'won'" : "'lost'");
        assert_int_equal(play.sim->core->stars, 3 - misses);
        play_end(&play);
    }
}

TEST(a_burning_fuse_holds_back_the_verdict) {
    for (int has_pod = 0; has_pod <= 1; has_pod++) {
        Play play =
            play_start("{'scene': 'laser', 'goal': {'shots': 1, 'lives': 1}, 'asteroids': ["
                       "{'pos': [20, 0], 'type': 'mine'}, {'pos': [20, 5]},"
                       "{'pos': [26, 0], 'type': 'mine'}, {'pos': [%d, 0], 'type': 'pod'}]}",
                       has_pod ? 32 : 40);
        play_do(&play, "fire");
        play_steps(&play, 2 * FUSE_TICKS - 2);
        expect_status(&play, "'playing'");
        expect_status(&play, has_pod ? "'lost'" : "'won'");
        play_end(&play);
    }
}

TEST(a_puzzle_keeps_its_beam_and_takes_a_press_for_each_shot) {
    Play play = start_level("'shots': 5", "{'pos': [5, 0]}, {'pos': [9, 0]}");
    play_do(&play, "beam pierce; fire");
    expect_game(&play, "rocks", 1);
    assert_false(kind_offers_control(play.sim, LASER_SWITCH));
    play_steps(&play, 60);
    assert_int_equal(play_controls(&play, &(Controls){.of[LASER_SHOOT].amount = 1}).count, 0);
    play_end(&play);
}

TEST(the_right_stick_points_the_gun) {
    Play play = start_level("", "{'pos': [5, 0]}");
    play_controls(&play,
                  &(Controls){.of[LASER_GUN_UP].amount = 0.7, .of[LASER_GUN_LEFT].amount = 0.7});
    play_controls(&play, &(Controls){.of[LASER_GUN_DOWN].amount = 0.2});
    expect_near(play_number(&play, "ship.angle"), 135, 0);
    expect_near(play_number(&play, "ship.heading"), 0, 0);
    play_end(&play);
}

TEST(a_level_whose_rocks_have_flown_away_loads_again) {
    Play play = play_start("{'scene': 'laser', 'goal': {},"
                           " 'asteroids': [{'pos': [99999, 0], 'vel': [600, 0]}]}");
    play_steps(&play, 10);
    Play saved = play_saved(&play);
    expect_game(&saved, "rocks", 0);
    play_end(&saved);
    play_end(&play);
}

TEST(goals_that_make_no_sense_are_refused) {
    const char *cases[][2] = {
        {"'goal': {}", "no rock"},
        {"'goal': {'waves': [{}]}", "\"wrap\""},
        {"'goal': {'two_stars': 5, 'three_stars': 4}, 'asteroids': [{}]", "easier"},
        {"'goal': {'shots': 5, 'two_stars': 2, 'three_stars': 3}, 'asteroids': [{}]", "easier"},
        {"'goal': {'shots': 5, 'three_stars': 0}, 'asteroids': [{}]", "at least one shot"},
        {"'goal': {}, 'progress': {'wave': 1}, 'asteroids': [{}]", "at wave 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = play_refusal("{'scene': 'laser', %s}", cases[i][0]);
        assert_non_null(strstr(error.message, cases[i][1]));
    }
}

TEST(a_level_runs_the_same_after_a_restore) {
    Play play =
        play_start("{'scene': 'laser', 'damage': 1000, 'asteroid_collisions': true,"
                   " 'wrap': [-16, -10, 16, 10], 'asteroids': [{'pos': [6, 0], 'radius': 2},"
                   " {'pos': [0, 6], 'radius': 0.5, 'type': 'mine'}, {'pos': [-3, 6]}],"
                   " 'mirrors': [{'from': [-8, -3], 'to': [-8, 3], 'spin': 30}],"
                   " 'goal': {'split': 1, 'heat': 0.5, 'drop_every': 1, 'waves': ["
                   "{'seconds': 1}, {'mines': 2, 'pods': 2, 'speed': 9}]}}");
    play_steps(&play, 10);
    expect_restorable(&play, "fire; aim 90; fire; throttle 1", 150);
    expect_game(&play, "wave", 2);
    expect_at_least(play_number(&play, "destroyed"), 2);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(
        CASE(a_large_rock_parts_across_the_beam_and_a_small_one_turns_to_dust),
        CASE(hits_raise_the_multiplier_and_misses_lower_it),
        CASE(each_rock_of_one_shot_pays_more_and_dust_drops_a_crystal),
        CASE(the_gun_cools_and_jams_when_it_is_too_hot),
        CASE(a_crash_costs_one_life_and_the_last_ends_the_level),
        CASE(a_pod_is_harmless_to_touch_and_costs_a_life_to_hit),
        CASE(a_wave_comes_when_its_time_is_up_or_the_stage_is_clear),
        CASE(a_puzzle_gives_stars_for_few_shots_and_is_lost_without_any),
        CASE(a_burning_fuse_holds_back_the_verdict),
        CASE(a_puzzle_keeps_its_beam_and_takes_a_press_for_each_shot),
        CASE(the_right_stick_points_the_gun), CASE(a_level_whose_rocks_have_flown_away_loads_again),
        CASE(goals_that_make_no_sense_are_refused), CASE(a_level_runs_the_same_after_a_restore));
}
