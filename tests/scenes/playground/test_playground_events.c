// Rules hear of everything, and a drain's pull is a true attraction.
#include "support/play.h"

#define WEIGHTLESS "{'scene': 'playground', 'gravity': [0, 0], 'bounce': 1, 'friction': 0, "

// Hundreds of hits in every tick, each harder than any in the rest of these scenes.
#define FAR_GAS                                                                                    \
    "'slopes': [{'from': [100, 100], 'to': [125, 100]}, {'from': [125, 100], 'to': [125, 125]},"   \
    "{'from': [125, 125], 'to': [100, 125]}, {'from': [100, 125], 'to': [100, 100]}],"             \
    "'fills': [{'box': [101, 101, 124, 124], 'radius': 0.25, 'count': 900, 'speed': 8}]"

TEST(a_bumper_kicks_at_the_moment_of_the_hit_however_busy_the_world) {
    Play play = play_start(WEIGHTLESS "'balls': [{'pos': [0.01, 0], 'vel': [1, 0]}],"
                                      "'bumpers': [{'pos': [2, 0], 'kick': 20}], " FAR_GAS "}");
    play_steps(&play, 120);
    expect_point(play_body(&play, 0).vel, -20, 0, 1e-9);
    expect_point(play_body(&play, 0).pos, 1.5 - 20 * (2 - 1.49), 0, 1e-9);
    play_end(&play);
}

// A row of balls, side by side, lands on one wide bumper in the same tick.
TEST(a_bumper_kicks_any_number_of_balls_at_once) {
    Play play = play_start("{'scene': 'playground', 'bounce': 0, 'ball_collisions': false,"
                           "'bumpers': [{'pos': [0, -10000], 'radius': 10000, 'kick': 7}], 'fills':"
                           "[{'box': [-10, 0.1, 10, 0.13], 'radius': 0.01, 'count': 600}]}");
    play_steps(&play, 12);
    assert_int_equal(play_count(&play, "balls"), 600);
    for (int id = 0; id < 600; id++) {
        expect_between(play_body(&play, id).vel.y, 6, 7);
    }
    play_end(&play);
}

// Within one tick it passes the drain, meets the wall and comes back short of the drain again.
TEST(a_drain_takes_a_ball_that_passes_it_between_bounces) {
    for (int beside = 0; beside < 2; beside++) {
        Play play = play_start(
            WEIGHTLESS "'walls': [-20, -5, 2, 5], 'drains': [{'pos': [1, %g], 'radius': 0.1}],"
                       "'balls': [{'pos': [0, 0], 'radius': 0.1, 'vel': [228, 0]}]}",
            0.11 * beside);
        play_steps(&play, 1);
        assert_int_equal(play_count(&play, "balls"), beside);
        play_end(&play);
    }
}

// It points at the nearest point of the orbit, and is constant only under an inverse square.
static Vec2 eccentricity(SceneObject ball, double strength) {
    double turning = vec2_cross(ball.pos, ball.vel);
    return vec2_sub(vec2_scale(vec2_left(ball.vel), -turning / strength), vec2_unit(ball.pos));
}

TEST(an_orbit_round_a_drain_keeps_its_energy_and_its_place) {
    const double speeds[] = {1.1, 1.5811388300841898, 3, 4};
    for (int k = 0; k < COUNT_OF(speeds); k++) {
        Play play =
            play_start(WEIGHTLESS "'drains': [{'pos': [0, 0], 'radius': 0.2, 'pull': 1000}],"
                                  "'balls': [{'pos': [4, 0], 'vel': [0, %.17g], 'mass': 1}]}",
                       speeds[k]);
        double energy = speeds[k] * speeds[k] / 2 - 40.0 / 4;
        Vec2 start = eccentricity(play_body(&play, 0), 40);
        for (int tick = 0; tick < 3600; tick++) {
            play_steps(&play, 1);
            SceneObject ball = play_body(&play, 0);
            expect_near(vec2_dot(ball.vel, ball.vel) / 2 - 40 / vec2_length(ball.pos), energy,
                        1e-9);
            expect_near(object_kinetic_energy(&ball) + object_potential_energy(&ball), energy,
                        1e-9);
        }
        expect_near(play_number(&play, "energy.total"), energy, 1e-9);
        Vec2 end = eccentricity(play_body(&play, 0), 40);
        expect_near(trig_wrap(trig_angle(end) - trig_angle(start)), 0, 0.01);
        play_end(&play);
    }
}

// They bounce off each other and the walls, and roll round a planet, in a field that is not even.
TEST(balls_that_meet_among_attractors_gain_no_energy) {
    for (int lossy = 0; lossy < 2; lossy++) {
        Play play =
            play_start("{'scene': 'playground', 'gravity': [0, 0], 'bounce': %g, 'friction': %g,"
                       "'walls': [-5, -5, 5, 5], 'attractors': [{'pos': [0, 0], 'strength': 20}],"
                       "'balls': [{'pos': [0, 0], 'radius': 1, 'fixed': true}],"
                       "'fills': [{'box': [2, -3, 4, 3], 'radius': 0.2, 'count': 8, 'speed': 2}]}",
                       1 - 0.5 * lossy, 0.3 * lossy);
        double start = play_number(&play, "energy.total"), last = start;
        for (int second = 0; second < 20; second++) {
            play_steps(&play, 60);
            double energy = play_number(&play, "energy.total");
            expect_between(energy, lossy ? -INFINITY : start - 1e-6, last + 1e-6);
            last = energy;
        }
        play_end(&play);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_bumper_kicks_at_the_moment_of_the_hit_however_busy_the_world),
              CASE(a_bumper_kicks_any_number_of_balls_at_once),
              CASE(a_drain_takes_a_ball_that_passes_it_between_bounces),
              CASE(an_orbit_round_a_drain_keeps_its_energy_and_its_place),
              CASE(balls_that_meet_among_attractors_gain_no_energy));
}
