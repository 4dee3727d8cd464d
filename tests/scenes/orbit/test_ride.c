// The rules of the orbit game. The rider starts at the bottom of a unit ring that turns once in two
// seconds, so letting go at once sends it along y = -1 at π m/s.
#include "scenes/orbit/controls.h"
#include "support/play.h"

#include <string.h>

#define RIDER "'rider': {'pos': [0, -1], 'radius': 0.1}, "
#define RINGS RIDER "'rings': [{'pos': [0, 0], 'radius': 1, 'spin': 180}"
#define COURSE RINGS ", {'pos': [5, -1], 'radius': 1, 'spin': 0, 'home': true}]"

enum {
    CROSSING_TICKS = 75 // 3.9 m at π m/s is 74.5 ticks
};

static Play start(const char *keys) {
    return play_start("{'scene': 'orbit', %s}", keys);
}

static bool is_in(const Play *play, const char *phase) {
    return play_is(play, "rider.phase", phase);
}

TEST(the_rider_goes_round_and_leaves_along_the_tangent) {
    Play play = start(COURSE);
    play_steps(&play, 10);
    expect_point(play_vector(&play, "rider.pos"), 0.5, -sqrt(3) / 2, 1e-14);
    play_do(&play, "release; reverse; release");
    play_steps(&play, 20);
    expect_point(play_vector(&play, "rider.pos"), 0.5 + M_PI * sqrt(3) / 6, M_PI / 6 - sqrt(3) / 2,
                 1e-13);
    expect_near(play_number(&play, "rings[0].spin"), 180, 0);
    assert_true(play.sim->kind->hum(play.sim).thrust > 0);
    play_end(&play);
}

TEST(reversing_turns_what_the_ring_carries_too) {
    Play play = start(RIDER "'rings': [{'name': 'a', 'pos': [0, 0], 'radius': 1, 'spin': 180}],"
                            " 'stars': [{'pos': [3, 0], 'on': 'a'}]");
    play_do(&play, "reverse");
    play_steps(&play, 30);
    expect_point(play_vector(&play, "rider.pos"), -1, 0, 1e-14);
    expect_point(play_vector(&play, "pickups[0].pos"), 0, -3, 1e-14);
    play_end(&play);
}

TEST(a_carried_ring_adds_its_velocity) {
    Play play = start("'rider': {'pos': [8, 0]}, 'rings': ["
                      "{'pos': [7, 0], 'radius': 1, 'spin': 180, 'on': 'moon'},"
                      "{'name': 'moon', 'pos': [5, 0], 'spin': -90, 'on': 'sun', 'rail': true},"
                      "{'name': 'sun', 'pos': [0, 0], 'spin': 30, 'rail': true}]");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "rider.pos"), 2.5 * sqrt(3) - 1, 2.5 - 2, 1e-13);
    play_do(&play, "release");
    // The sum of the derivatives of 5 e^(iπt/6), 2 e^(-iπt/2) and e^(iπt), at t = 1.
    expect_point(play_vector(&play, "rider.vel"), -5 * M_PI / 12 - M_PI,
                 5 * M_PI * sqrt(3) / 12 - M_PI, 1e-13);
    play_end(&play);
}

TEST(a_rim_catches_from_outside_and_inside_but_a_rail_does_not) {
    Play play = start(RINGS ", {'pos': [2.5, -1], 'radius': 0.5, 'rail': true},"
                            " {'pos': [5, -1], 'radius': 1, 'spin': 0}]");
    play_do(&play, "release");
    play_steps(&play, CROSSING_TICKS - 1);
    assert_true(is_in(&play, "'flying'"));
    play_steps(&play, 1);
    expect_near(play_number(&play, "rider.ring"), 2, 0);
    expect_point(play_vector(&play, "rider.pos"), 4, -1, 1e-13);
    play_do(&play, "release");
    assert_true(is_in(&play, "'holding'"));
    play_end(&play);

    play = start(RINGS ", {'pos': [0, 0], 'radius': 2.1, 'spin': 0}]");
    play_do(&play, "release");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "rider.pos"), 2.1 * sqrt(3) / 2, -2.1 / 2, 1e-13);
    play_end(&play);
}

TEST(a_fast_rider_skips_nothing) {
    Play play = start("'rider': {'pos': [0, 0], 'vel': [9000, 0]},"
                      " 'rings': [{'pos': [200, 0], 'radius': 0.01}],"
                      " 'stars': [{'pos': [70, 0], 'radius': 0.01}]");
    play_steps(&play, 2);
    assert_true(is_in(&play, "'holding'"));
    expect_near(play_number(&play, "rider.collected"), 1, 0);
    play_end(&play);
}

TEST(a_mine_a_miss_and_giving_up_each_cost_a_life) {
    Play play = start("'goal': {'lives': 3}, " COURSE ", 'hazards': [{'pos': [2, -1]}]");
    play_do(&play, "recall; release");
    play_steps(&play, 32); // 1.65 m is 31.5 ticks
    assert_true(is_in(&play, "'crashed'"));
    play_steps(&play, RIDE_RETURN_TICKS);
    expect_point(play_vector(&play, "rider.pos"), 0, -1, 1e-15);
    play_do(&play, "release; recall");
    play_steps(&play, RIDE_RETURN_TICKS);
    expect_near(play_number(&play, "rider.crashes"), 2, 0);
    assert_true(play_is(&play, "status", "'playing'"));
    play_do(&play, "reverse; release");
    play_steps(&play, 60);
    assert_true(play_is(&play, "status", "'lost'"));
    play_end(&play);
}

TEST(a_returning_rider_is_spared_for_a_while) {
    Play play = start(COURSE ", 'hazards': [{'pos': [1, 0]}]");
    play_steps(&play, 24); // it touches 20.2° short of the mine
    expect_near(play_number(&play, "rider.crashes"), 1, 0);
    play_steps(&play, RIDE_RETURN_TICKS + 120);
    expect_near(play_number(&play, "rider.crashes"), 1, 0);
    play_steps(&play, 24);
    expect_near(play_number(&play, "rider.crashes"), 2, 0);
    play_end(&play);
}

TEST(a_fuse_throws_the_rider_off) {
    Play play = start(RIDER "'rings': [{'pos': [0, 0], 'radius': 1, 'spin': 180, 'fuse': 0.5}]");
    play_steps(&play, 29);
    assert_true(is_in(&play, "'holding'"));
    play_steps(&play, 1);
    assert_true(is_in(&play, "'flying'"));
    expect_point(play_vector(&play, "rider.vel"), 0, M_PI, 1e-14);
    play_end(&play);
}

TEST(the_award_follows_the_stars_collected_and_the_time) {
    const struct {
        double par, star_y, stars, score;
    } cases[] = {{1.25, -1, 3, 1.25}, {1.24, -1, 2, 1.25}, {9, -2, 1, 1.25 + LEVEL_STAR_PENALTY}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{'scene': 'orbit', 'goal': {'par': %g}, " COURSE
                               ", 'stars': [{'pos': [2, %g]}]}",
                               cases[i].par, cases[i].star_y);
        play_do(&play, "release");
        play_steps(&play, 100);
        expect_near(play_number(&play, "stars"), cases[i].stars, 0);
        expect_near(play_number(&play, "score"), cases[i].score, 0);
        play_end(&play);
    }
}

TEST(home_counts_only_with_a_goal_and_enough_stars) {
    const char *const scenes[] = {COURSE,
                                  "'goal': {'stars': 1}, 'stars': [{'pos': [2, 2]}], " COURSE};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Play play = start(scenes[i]);
        play_do(&play, "release");
        play_steps(&play, 100);
        expect_near(play_number(&play, "rider.ring"), 1, 0);
        assert_true(play_is(&play, "status", "'playing'"));
        play_end(&play);
    }
}

TEST(senseless_levels_are_refused) {
    const char *const cases[][2] = {
        {"'goal': {}", "needs a \"rider\""},
        {"'rider': {'pos': [0, 0]}", "not a rail"},
        {"'goal': {}, " RINGS "]", "\"home\": true"},
        {"'goal': {'stars': 1}, " COURSE, "the scene has 0"},
        {"'rings': [{'pos': [0, 0], 'home': true, 'rail': true}]", "cannot be home"},
        {"'rings': [{'pos': [0, 0], 'name': 'a'}, {'pos': [0, 0], 'name': 'a'}]", "already named"},
        {"'rings': [{'pos': [0, 0], 'name': 'a', 'on': 'b'},"
         " {'pos': [0, 0], 'name': 'b', 'on': 'a'}]",
         "ride on itself"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = play_refusal("{'scene': 'orbit', %s}", cases[i][0]);
        assert_non_null(strstr(error.message, cases[i][1]));
    }
    Play play = play_shipped("orbit/classic");
    Error error = play_refused_action(&play, "release");
    assert_non_null(strstr(error.message, "no rider"));
    play_end(&play);
}

TEST(a_saved_flight_returns_to_the_ring_that_it_left) {
    Play play = start("'goal': {}, " COURSE);
    play_steps(&play, 120);
    play_do(&play, "release");
    play_steps(&play, CROSSING_TICKS - 2);
    Play saved = play_saved(&play);
    play_do(&play, "recall");
    play_do(&saved, "recall");
    play_steps(&play, 100);
    play_steps(&saved, 100);
    Vec2 expected = play_vector(&play, "rider.pos");
    expect_near(play_number(&saved, "rider.ring"), 0, 0);
    expect_point(play_vector(&saved, "rider.pos"), expected.x, expected.y, 1e-10);
    play_end(&play);
    play_end(&saved);
}

TEST(a_saved_level_carries_on_from_a_ring_or_a_flight) {
    for (int ticks = 0; ticks < 100; ticks += 20) {
        Play play = start("'goal': {}, 'stars': [{'pos': [2, -1]}], " COURSE);
        play_steps(&play, 120);
        play_do(&play, "release");
        play_steps(&play, ticks % CROSSING_TICKS);
        Play saved = play_saved(&play);
        play_steps(&play, 100);
        play_steps(&saved, 100);
        expect_near(play_number(&saved, "stars"), 3, 0);
        expect_near(play_number(&saved, "score"), play_number(&play, "score"), 1e-12);
        play_end(&play);
        play_end(&saved);
    }
    Play play = play_shipped("orbit/level-7-orrery");
    play_steps(&play, 77);
    Play saved = play_saved(&play);
    play_steps(&play, 200);
    play_steps(&saved, 200);
    const char *const paths[] = {"rider.pos", "rings[6].pos", "hazards[1].pos"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Vec2 expected = play_vector(&play, "%s", paths[i]);
        expect_point(play_vector(&saved, "%s", paths[i]), expected.x, expected.y, 1e-10);
    }
    play_end(&play);
    play_end(&saved);
}

TEST(a_level_restores) {
    Play play = play_shipped("orbit/level-7-orrery");
    play_steps(&play, 64);
    expect_restorable(&play, "release", 200);
    expect_restorable(&play, "reverse; release", 200);
    play_end(&play);
}

TEST(a_level_offers_only_the_riders_controls) {
    Play play = start("'goal': {}, " COURSE);
    for (int control = 0; control < ORBIT_CONTROL_COUNT; control++) {
        assert_int_equal(kind_offers_control(play.sim, control), control <= ORBIT_GIVE_UP);
    }
    Controls controls = {.of[ORBIT_TURN_BACK].pressed = true, .of[ORBIT_LET_GO].pressed = true};
    play_controls(&play, &controls);
    expect_point(play_vector(&play, "rider.vel"), -M_PI, 0, 1e-15);
    assert_string_equal(play_xray_value(&play, vec2(0, 0), "v").text, "-3.142, 0.000 m/s");
    play_end(&play);
}

int main(void) {
    RUN_TESTS(
        CASE(the_rider_goes_round_and_leaves_along_the_tangent),
        CASE(reversing_turns_what_the_ring_carries_too), CASE(a_carried_ring_adds_its_velocity),
        CASE(a_rim_catches_from_outside_and_inside_but_a_rail_does_not),
        CASE(a_fast_rider_skips_nothing), CASE(a_mine_a_miss_and_giving_up_each_cost_a_life),
        CASE(a_returning_rider_is_spared_for_a_while), CASE(a_fuse_throws_the_rider_off),
        CASE(the_award_follows_the_stars_collected_and_the_time),
        CASE(home_counts_only_with_a_goal_and_enough_stars), CASE(senseless_levels_are_refused),
        CASE(a_saved_flight_returns_to_the_ring_that_it_left),
        CASE(a_saved_level_carries_on_from_a_ring_or_a_flight), CASE(a_level_restores),
        CASE(a_level_offers_only_the_riders_controls));
}
