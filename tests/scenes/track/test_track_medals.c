// Levels: the clock, medals, places, and what only levels use.
#include "scenes/track/controls.h"
#include "support/play.h"

#include <string.h>

#define RECTANGLE "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]]"
#define STRAIGHT "'scene': 'track', 'closed': false, 'waypoints': [[0, 0], [150, 0]]"
#define DRAGGED_LAP "place 200 0; place 200 60; place 0 60; place 0 0; place 1 0"
#define TIMES "'times': {'gold': 2, 'silver': 3, 'bronze': 4}"

static void play_out(Play *play) {
    for (int tick = 0; tick < 7200 && play->sim->core->status == STATUS_PLAYING; tick++) {
        play_steps(play, 1);
    }
}

TEST(the_clock_and_the_rivals_wait_for_the_first_throttle) {
    Play play = play_start("{" RECTANGLE ", 'rivals': 1, 'countdown': 1, 'goal': {" TIMES "}}");
    Vec2 rival = play_vector(&play, "rivals[0].pos");
    play_steps(&play, 600);
    expect_point(play_vector(&play, "rivals[0].pos"), rival.x, rival.y, 0);
    play_do(&play, "throttle 1");
    play_steps(&play, 90);
    expect_near(play_number(&play, "clock"), 0.5, 1e-9);
    play_end(&play);
}

TEST(each_medal_holds_up_to_its_time_and_all_laps_count) {
    static const struct {
        int ticks, stars;
    } cases[] = {{120, 3}, {121, 2}, {180, 2}, {181, 1}, {240, 1}, {241, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{" RECTANGLE ", 'goal': {'laps': 2, " TIMES "}}");
        play_do(&play, DRAGGED_LAP);
        play_steps(&play, cases[i].ticks);
        assert_true(play_is(&play, "status", cases[i].stars ? "'playing'" : "'lost'"));
        play_do(&play, DRAGGED_LAP);
        play_steps(&play, 1);
        assert_true(play_is(&play, "status", cases[i].stars ? "'won'" : "'lost'"));
        assert_int_equal(play.sim->core->stars, cases[i].stars);
        expect_near(play_number(&play, "car.finish"), cases[i].ticks / 60.0, 1e-9);
        assert_true(play_is(&play, "assisted", "true"));
        play_end(&play);
    }
}

TEST(a_lap_with_a_shortcut_does_not_bring_the_flag) {
    Play play = play_start("{" RECTANGLE ", 'goal': {" TIMES "}}");
    play_do(&play, "place 160 0; place 200 40; place 200 60; place 0 60; place 0 0; place 1 0");
    play_steps(&play, 10);
    assert_true(play_is(&play, "status", "'playing'"));
    play_do(&play, DRAGGED_LAP);
    play_steps(&play, 1);
    assert_true(play_is(&play, "status", "'won'"));
    play_end(&play);
}

TEST(only_the_projected_reset_leaves_a_run_unassisted) {
    static const char *const actions[] = {"reset", "set reset waypoint; reset",
                                          "autopilot on; autopilot off", "place 1 0"};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        Play play = play_start("{" STRAIGHT ", 'goal': {'times': {}}}");
        play_do(&play, "throttle 1; %s", actions[i]);
        play_out(&play);
        assert_true(play_is(&play, "status", "'won'"));
        assert_true(play_is(&play, "assisted", i == 0 ? "false" : "true"));
        expect_near(play.sim->core->score, play_number(&play, "car.lap_times[0]"), 1e-9);
        play_end(&play);
    }
}

TEST(each_rival_that_finishes_first_costs_a_star) {
    for (int ahead = 0; ahead <= 3; ahead++) {
        Play play = play_start("{" STRAIGHT ", 'rivals': 3, 'goal': {'places': {}}}");
        const Track *track = play.sim->scene;
        play_do(&play, "place 0 0");
        for (int home = 0; home < ahead; play_steps(&play, 1)) {
            assert_true(play.sim->core->tick < 3600);
            home = 0;
            for (int i = 1; i <= 3; i++) {
                home += track->racers[i].finish > 0;
            }
        }
        play_do(&play, "place 151 0");
        play_steps(&play, 1);
        assert_true(play_is(&play, "status", ahead < 3 ? "'won'" : "'lost'"));
        assert_int_equal(play.sim->core->stars, 3 - ahead);
        assert_int_equal((int)play_number(&play, "car.position"), ahead + 1);
        play_end(&play);
    }
}

TEST(a_goal_that_makes_no_sense_is_refused) {
    static const char *const cases[][2] = {
        {"'scene': 'track', 'goal': {'times': {}}", "needs waypoints"},
        {RECTANGLE ", 'goal': {}", "for a time trial"},
        {STRAIGHT ", 'goal': {'laps': 2, 'times': {}}", "driven once"},
        {RECTANGLE ", 'goal': {'times': {'gold': 80}}", "must not shorten"},
        {RECTANGLE ", 'rivals': 7, 'goal': {'places': {'gold': 3}}", "must not improve"},
        {RECTANGLE ", 'goal': {'places': {}}", "needs rivals"},
        {RECTANGLE ", 'rivals': 1, 'goal': {'places': {}}", "beyond the last car"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(strstr(play_refusal("{%s}", cases[i][0]).message, cases[i][1]));
    }
}

static double speed_after_tick(const char *patches, double throttle) {
    Play play = play_start("{" RECTANGLE ", 'car': {'pos': [50, 0], 'vel': [30, 0]}%s}", patches);
    play_do(&play, "throttle %g", throttle);
    play_steps(&play, 1);
    double speed = play_vector(&play, "car.vel").x;
    play_end(&play);
    return speed;
}

TEST(ice_takes_two_thirds_of_the_braking_and_a_pad_pushes_only_under_throttle) {
    const char *ice = ", 'ice': [{'pos': [50, 0], 'radius': 5}]";
    const char *pad = ", 'boosts': [{'pos': [50, 0], 'radius': 2}]";
    expect_near((30 - speed_after_tick(ice, -1)) / (30 - speed_after_tick("", -1)), 0.35, 0.01);
    expect_near((speed_after_tick(pad, 1) - speed_after_tick("", 1)) * 60, 16, 0.1);
    expect_near(speed_after_tick(pad, -1), speed_after_tick("", -1), 0);
}

// The pointer is held on the road ahead, and the brake before each bend that is too sharp.
TEST(the_mouse_alone_wins_a_medal) {
    Play play = play_shipped("track/level-1-meadow");
    const Track *track = play.sim->scene;
    const Racer *racer = &track->racers[PLAYER];
    for (int tick = 0; tick < 4500 && play.sim->core->status == STATUS_PLAYING; tick++) {
        Vec2 pointer = centerline_at(&track->course.line, racer->spot.progress + 25).pos;
        Controls controls = {.has_pointer = true, .pointer = pointer, .metres_per_point = 0.1};
        controls.of[CONTROL_DRAG].amount = 1;
        double bend = centerline_bend(&track->course.line, racer->spot.progress + 25, 15);
        controls.of[CONTROL_MOUSE_BRAKE].amount =
            fabs(bend) > 18 && vec2_length(racer->car.vel) > 30;
        play_controls(&play, &controls);
        play_steps(&play, 1);
    }
    assert_true(play.sim->core->stars >= 2);
    assert_true(play_is(&play, "assisted", "false"));
    assert_int_equal(racer->resets, 0);
    play_end(&play);
}

TEST(the_lap_home_after_the_flag_sets_no_record) {
    Play play =
        play_start("{" RECTANGLE ", 'car': {'pos': [0, 0], 'finish': 1}, 'goal': {" TIMES "}}");
    play_do(&play, "throttle 1");
    play_steps(&play, 1800);
    assert_int_equal((int)play_number(&play, "car.laps"), 1);
    assert_true(play_is(&play, "car.record", "null"));
    play_end(&play);
}

TEST(a_level_restores_and_carries_on_from_a_save) {
    Play play = play_shipped("track/level-2-club");
    play_do(&play, "autopilot on");
    play_steps(&play, 2000);
    expect_restorable(&play, "throttle 1", 60);
    Play saved = play_saved(&play);
    play_out(&play);
    play_out(&saved);
    assert_true(play_is(&saved, "status", "'won'"));
    expect_near(play_number(&saved, "car.finish"), play_number(&play, "car.finish"), 1e-6);
    play_end(&play);
    play_end(&saved);
}

int main(void) {
    RUN_TESTS(CASE(the_clock_and_the_rivals_wait_for_the_first_throttle),
              CASE(each_medal_holds_up_to_its_time_and_all_laps_count),
              CASE(a_lap_with_a_shortcut_does_not_bring_the_flag),
              CASE(only_the_projected_reset_leaves_a_run_unassisted),
              CASE(each_rival_that_finishes_first_costs_a_star),
              CASE(a_goal_that_makes_no_sense_is_refused),
              CASE(ice_takes_two_thirds_of_the_braking_and_a_pad_pushes_only_under_throttle),
              CASE(the_mouse_alone_wins_a_medal), CASE(the_lap_home_after_the_flag_sets_no_record),
              CASE(a_level_restores_and_carries_on_from_a_save));
}
