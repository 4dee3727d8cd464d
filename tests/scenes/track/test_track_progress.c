// Progress, resets and the wrong-way warning, through the report.
#include "base/random.h"
#include "base/text.h"
#include "support/play.h"

#define RECTANGLE "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]]"
#define HAIRPIN "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 12], [0, 12]]"

static void expect_car(const Play *play, double x, double y, double angle, double progress) {
    expect_point(play_vector(play, "car.pos"), x, y, 1e-9);
    expect_near(play_number(play, "car.angle"), angle, 1e-9);
    expect_near(play_number(play, "car.progress"), progress, 1e-9);
}

TEST(the_car_starts_on_the_line_facing_along_the_track) {
    Play play = play_start("{'scene': 'track', 'waypoints': [[5, 5], [5, 5], [5, 35], [45, 35]]}");
    expect_near(play_number(&play, "length"), 120, 0);
    play_steps(&play, 600);
    expect_car(&play, 5, 5, 90, 0);
    assert_true(play_is(&play, "car.on_track", "true") && play_is(&play, "car.resets", "0"));
    assert_true(play_is(&play, "car.lap_times", "[]") && play_is(&play, "rivals", "[]"));
    play_end(&play);
}

TEST(too_few_waypoints_are_refused) {
    expect_contains(play_refusal("{'scene': 'track', 'waypoints': [[1, 2]]}").message, "two");
    expect_contains(play_refusal("{'scene': 'track', 'waypoints': [[1, 2], [1, 2]]}").message,
                    "two");
    expect_contains(play_refusal("{" RECTANGLE ", 'rivals': 8}").message, "7");
    expect_contains(play_refusal("{" RECTANGLE ", 'rival_cars': [{}]}").message, "only 0 rivals");
}

TEST(a_projected_reset_finds_the_nearest_point_of_the_stretch) {
    static const struct {
        const char *drags;
        double x, y, angle, progress;
    } cases[] = {
        {"place 70 -8", 70, 0, 0, 70},
        {"place 190 0; place 197 8", 200, 8, 90, 208},   // inside a corner
        {"place 190 0; place 195 3", 195, 0, 0, 195},    // inside, before the bisector
        {"place 170 0; place 182 21", 200, 21, 90, 221}, // deep inside
        {"place 207 -6", 200, 0, 90, 200},               // outside: the leaving segment
        {"place -4 25", 0, 25, -90, 495},                // the closing segment
        {"place -4 -4", 0, 0, 0, 0},
        {"place 50 0; place 50 58", 50, 0, 0, 50}, // nearer the far straight
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{" RECTANGLE "}");
        play_do(&play, "%s; reset", cases[i].drags);
        expect_car(&play, cases[i].x, cases[i].y, cases[i].angle, cases[i].progress);
        assert_true(play_is(&play, "car.resets", "1"));
        play_end(&play);
    }
}

TEST(resets_match_a_scan_on_random_tracks) {
    Random random = random_seeded(5);
    for (int round = 0; round < 20; round++) {
        Vec2 corners[41];
        int count = 5 + random_below(&random, 36);
        Text points = {0};
        for (int i = 0; i < count; i++) {
            Vec2 corner =
                vec2_scale(trig_direction(360.0 * i / count), random_between(&random, 270, 300));
            corners[i] = vec2(floor(corner.x), floor(corner.y));
            text_format(&points, "%s[%g, %g]", i > 0 ? ", " : "", corners[i].x, corners[i].y);
        }
        corners[count] = corners[0];
        Play play = play_start("{'scene': 'track', 'waypoints': [%s]}", points.bytes);
        for (int i = 0; i < count; i++) {
            Vec2 pos = vec2_along(corners[i], trig_direction(random_between(&random, 0, 360)), 7);
            play_do(&play, "place %g %g; place %.17g %.17g; reset", corners[i].x, corners[i].y,
                    pos.x, pos.y);
            Vec2 nearest = corners[0];
            for (int k = 0; k < count; k++) {
                Vec2 foot = vec2_lerp(corners[k], corners[k + 1],
                                      segment_share(corners[k], corners[k + 1], pos));
                nearest = vec2_distance(foot, pos) < vec2_distance(nearest, pos) ? foot : nearest;
            }
            expect_point(play_vector(&play, "car.pos"), nearest.x, nearest.y, 1e-9);
        }
        play_end(&play);
        text_free(&points);
    }
}

TEST(progress_keeps_to_its_leg_of_a_hairpin_and_its_road_at_a_crossing) {
    Play play = play_start("{" HAIRPIN "}");
    play_do(&play, "place 180 0; place 180 12; reset");
    expect_car(&play, 180, 0, 0, 180);
    play_do(&play, "place 200 0; place 200 12; place 90 12; place 90 -1; reset");
    expect_car(&play, 90, 12, 180, 322);
    play_end(&play);

    play = play_start("{'scene': 'track', 'waypoints': [[0, 0], [80, 60], [80, 0], [0, 60]]}");
    play_do(&play, "place 40 30; place 44 27");
    expect_near(play_number(&play, "car.progress"), 50 + 4 * 0.8 - 3 * 0.6, 1e-9);
    play_do(&play, "place 80 60; place 80 0; place 40 30; place 44 33");
    expect_near(play_number(&play, "car.progress"), 210 - 4 * 0.8 + 3 * 0.6, 1e-9);
    play_end(&play);
}

TEST(a_waypoint_reset_may_go_ahead_but_not_to_another_stretch) {
    Play play = play_start("{'scene': 'track', 'reset': 'waypoint', 'waypoints': "
                           "[[0, 0], [200, 0], [200, 12], [90, 12], [0, 12]]}");
    play_do(&play, "place 90 4; reset");
    expect_car(&play, 0, 0, 0, 0);
    play_do(&play, "place 110 2; reset");
    expect_car(&play, 200, 0, 90, 200);
    play_end(&play);
}

TEST(a_reset_stops_the_car_unless_told_to_keep_its_speed) {
    for (int keeps = 0; keeps < 2; keeps++) {
        Play play = play_start("{" RECTANGLE ", 'reset_keeps_speed': %s, 'car': {'pos': [203, 30], "
                               "'vel': [3, -4], 'spin': 50}}",
                               keeps ? "true" : "false");
        play_do(&play, "reset");
        expect_car(&play, 200, 30, 90, 230);
        expect_point(play_vector(&play, "car.vel"), 0, 5 * keeps, 0);
        expect_near(play_number(&play, "car.spin"), 0, 0);
        play_end(&play);
    }
}

TEST(a_reset_lands_clear_and_never_gains) {
    Random random = random_seeded(4);
    for (int round = 0; round < 60; round++) {
        // On a straight, at a corner and at the start, of a circuit and of a stage.
        Vec2 pos = {round % 3 * 100, 0};
        double radius = random_between(&random, 0.2, round < 40 ? 6 : 40);
        Play play = play_start(
            "{" RECTANGLE ", 'closed': %s, '%s': [{'pos': [%g, 0], 'radius': %f}]}",
            round % 2 ? "true" : "false", round % 4 < 2 ? "obstacles" : "puddles", pos.x, radius);
        play_do(&play, "place %g 0; reset", pos.x);
        Vec2 landed = play_vector(&play, "car.pos");
        double progress = play_number(&play, "car.progress");
        expect_at_least(vec2_distance(landed, pos), radius + 1.8);
        expect_between(progress > 300 ? progress - 520 : progress, pos.x - radius - 22, pos.x);
        play_steps(&play, 240);
        for (int i = 0; i < 100; i++) {
            play_do(&play, "reset");
            play_steps(&play, 1);
        }
        expect_near(play_number(&play, "car.resets"), 101, 0);
        expect_near(play_number(&play, "car.progress"), progress, 0);
        play_end(&play);
    }
}

TEST(a_reset_lands_clear_of_other_cars) {
    Play play = play_start("{" RECTANGLE ", 'rivals': 1, 'rival_cars': [{'pos': [50, 0]}]}");
    play_do(&play, "place 50 9; reset");
    expect_at_least(vec2_distance(play_vector(&play, "car.pos"), vec2(50, 0)), 3.6);
    expect_at_most(play_number(&play, "car.progress"), 50);
    assert_true(play_is(&play, "car.on_track", "true"));
    play_end(&play);
}

TEST(trouble_brings_one_automatic_reset_unless_they_are_off) {
    static const struct {
        const char *actions;
        int resets;
    } cases[] = {
        {"place 60 -30", 1},
        {"place 60 -8", 0},              // only on the verge
        {"place 150 0", 1},              // sunk
        {"place 17.6 0; throttle 1", 1}, // stuck, and then not stuck again
        {"place 17.6 0", 0},
        {"place 30 0; throttle 0.02", 0}, // slow is not stuck
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Play play = play_start("{" RECTANGLE ", 'auto_reset': %s, 'obstacles': [{'pos': [20, 0]}], "
                               "'puddles': [{'pos': [150, 0], 'radius': 3}]}",
                               i % 2 ? "true" : "false");
        play_do(&play, "%s", cases[i / 2].actions);
        play_steps(&play, 360);
        expect_near(play_number(&play, "car.resets"), i % 2 ? cases[i / 2].resets : 0, 0);
        play_end(&play);
    }
}

// The first tick with the warning, or -1.
static int first_warning(const char *scene, const char *actions, int ticks) {
    Play play = play_start("{%s}", scene);
    play_do(&play, "%s", actions);
    int found = -1;
    for (int tick = 1; tick <= ticks && found < 0; tick++) {
        play_steps(&play, 1);
        found = play_is(&play, "car.wrong_way", "true") ? tick : -1;
    }
    play_end(&play);
    return found;
}

TEST(wrong_way_shows_within_a_second_and_only_when_meant) {
    expect_between(first_warning(HAIRPIN, "place 100 0 180; throttle 1", 200), 30, 60);
    expect_between(first_warning(HAIRPIN, "place 100 0; throttle -1", 200), 30, 60);
    assert_int_equal(first_warning(HAIRPIN, "place 100 0 180", 200), -1);
    assert_int_equal(first_warning(HAIRPIN, "place 100 0; place 100 12 180; throttle 1", 200), -1);
    assert_int_equal(first_warning(HAIRPIN, "place 170 0; autopilot on", 600), -1);
    assert_int_equal(first_warning(RECTANGLE
                                   ", 'car': {'pos': [50, 0], 'vel': [25, 0], 'spin': 4000}",
                                   "steer 0", 200),
                     -1);
    // Out and back along one line, and round a needle's point.
    assert_int_equal(
        first_warning("'scene': 'track', 'waypoints': [[0, 0], [60, 0]]", "autopilot on", 900), -1);
    assert_int_equal(first_warning("'scene': 'track', 'waypoints': [[0, 0], [90, 0], [0, 9]]",
                                   "autopilot on", 900),
                     -1);

    Play play =
        play_start("{" RECTANGLE ", 'car': {'pos': [150, 0], 'angle': 180, 'vel': [-20, 0]}}");
    play_steps(&play, 60);
    assert_true(play_is(&play, "car.wrong_way", "true"));
    play_do(&play, "reset");
    assert_true(play_is(&play, "car.wrong_way", "false"));
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(the_car_starts_on_the_line_facing_along_the_track),
              CASE(too_few_waypoints_are_refused),
              CASE(a_projected_reset_finds_the_nearest_point_of_the_stretch),
              CASE(resets_match_a_scan_on_random_tracks),
              CASE(progress_keeps_to_its_leg_of_a_hairpin_and_its_road_at_a_crossing),
              CASE(a_waypoint_reset_may_go_ahead_but_not_to_another_stretch),
              CASE(a_reset_stops_the_car_unless_told_to_keep_its_speed),
              CASE(a_reset_lands_clear_and_never_gains), CASE(a_reset_lands_clear_of_other_cars),
              CASE(trouble_brings_one_automatic_reset_unless_they_are_off),
              CASE(wrong_way_shows_within_a_second_and_only_when_meant));
}
