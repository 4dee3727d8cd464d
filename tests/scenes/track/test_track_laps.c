// Laps, shortcuts, records and the ghost.
#include "scenes/track/scene.h"
#include "support/play.h"

#include <stdlib.h>

#define RECTANGLE "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]]"
#define DRAGGED_LAP "place 200 0; place 200 60; place 0 60; place 0 0"

static int laps(const Play *play) {
    return (int)play_number(play, "car.laps");
}

TEST(dragging_round_counts_laps_but_sets_no_record) {
    Play play = play_start("{" RECTANGLE "}");
    play_steps(&play, 90);
    play_do(&play, DRAGGED_LAP);
    play_steps(&play, 30);
    play_do(&play, DRAGGED_LAP "; place 10 0");
    assert_int_equal(laps(&play), 2);
    expect_near(play_number(&play, "car.progress"), 10, 1e-12);
    expect_near(play_number(&play, "car.lap_times[0]"), 1.5, 1e-12);
    expect_near(play_number(&play, "car.lap_times[1]"), 0.5, 1e-12);
    assert_true(play_is(&play, "car.record", "null"));
    play_end(&play);
}

TEST(reversing_and_part_laps_count_for_nothing) {
    Play play = play_start("{" RECTANGLE "}");
    play_do(&play, "place 0 30; place 0 0; place 30 0");
    for (int i = 0; i < 10; i++) {
        play_do(&play, "place 0 0; place 0 8; place 0 0; place 8 0");
    }
    for (int i = 0; i < 3; i++) {
        play_do(&play, "place 0 0; place 0 60; place 200 60; place 200 0");
    }
    play_do(&play, DRAGGED_LAP);
    assert_int_equal(laps(&play), 0);
    play_do(&play, DRAGGED_LAP);
    assert_int_equal(laps(&play), 1);
    play_end(&play);

    play = play_start("{" RECTANGLE ", 'car': {'pos': [50, 0]}}");
    play_do(&play, DRAGGED_LAP);
    assert_int_equal(laps(&play), 0);
    play_do(&play, DRAGGED_LAP);
    assert_int_equal(laps(&play), 1);
    play_end(&play);
}

TEST(a_shortcut_is_announced_and_costs_the_lap_unless_mended) {
    static const struct {
        const char *remedy;
        int laps;
    } cases[] = {
        {"reset", 0}, {"place 200 0; place 160 0; place 200 0", 1}, {"rejoin; place 200 0", 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{" RECTANGLE "}");
        play_do(&play, "place 160 0; place 200 40");
        Hud hud = {0};
        play.sim->kind->hud(play.sim, &hud);
        expect_contains(hud.warning, "Shortcut");
        play_do(&play, "%s; place 200 60; place 0 60; place 0 0", cases[i].remedy);
        assert_int_equal(laps(&play), cases[i].laps);
        assert_true(play_is(&play, "car.shortcut", "false"));
        play_do(&play, DRAGGED_LAP);
        assert_int_equal(laps(&play), cases[i].laps + 1);
        play_end(&play);
    }
}

TEST(running_wide_is_no_shortcut_but_circling_the_infield_is) {
    Play play = play_start("{" RECTANGLE "}");
    play_do(&play, "place 30 -9; place 209 -9; place 200 48; place 188 60; place 0 60; place 0 0");
    assert_int_equal(laps(&play), 1);
    play_end(&play);

    play = play_start("{'scene': 'track', 'waypoints': [[0, 0], [100, 0], [100, 100], [0, 100]]}");
    for (int i = 0; i < 3; i++) {
        play_do(&play, "place 80 20; place 80 80; place 20 80; place 20 20; place 0 0");
    }
    assert_int_equal(laps(&play), 0);
    play_end(&play);
}

// While coasting, each tick takes 2 m/s² and then 1% a second from the speed.
static double coasting_time(double speed, double distance) {
    for (int tick = 0;; tick++) {
        speed = (speed - 2.0 / 60) * (1 - 0.01 / 60);
        if (speed / 60 >= distance) {
            return tick / 60.0 + distance / speed;
        }
        distance -= speed / 60;
    }
}

TEST(a_stage_and_its_sectors_are_timed_within_the_tick) {
    Play play = play_start("{'scene': 'track', 'closed': false, 'countdown': 1, 'waypoints': "
                           "[[0, 0], [90, 0]], 'car': {'pos': [0, 0], 'vel': [30, 0]}}");
    play_steps(&play, 275);
    expect_near(play_number(&play, "car.progress"), 90, 0);
    expect_near(play_number(&play, "car.record"), coasting_time(30, 90), 1e-6);
    expect_near(play_number(&play, "car.sector_times[1]"),
                coasting_time(30, 60) - coasting_time(30, 30), 1e-6);
    play_do(&play, "place 0 0; place 95 0");
    assert_int_equal(laps(&play), 1);
    assert_true(play_is(&play, "car.finished", "true") && play_is(&play, "status", "'playing'"));
    play_end(&play);
}

TEST(help_of_any_kind_forfeits_the_record) {
    static const char *const helps[] = {"reset", "autopilot on; autopilot off", "place 0 0",
                                        "set reset waypoint; reset", "set grip 30"};
    for (int i = 0; i < COUNT_OF(helps); i++) {
        Play play =
            play_start("{'scene': 'track', 'closed': false, 'waypoints': [[0, 0], [20, 0]]}");
        play_do(&play, "%s; throttle 1", helps[i]);
        play_steps(&play, 130);
        assert_int_equal(laps(&play), 1);
        assert_int_equal(play_is(&play, "car.record", "null"), i > 0);
        play_end(&play);
    }
}

TEST(the_ghost_retraces_the_best_lap_and_rewinds) {
    Play play = play_shipped("track/eight");
    const Track *track = play.sim->scene;
    play_do(&play, "autopilot on");
    play_steps(&play, 900);
    Vec2 then = play_body(&play, -1).pos;
    double progress = play_number(&play, "car.progress"), time = 0;
    void *snapshot = malloc(store_snapshot_size(play.sim->store));
    store_save(play.sim->store, snapshot);
    play_steps(&play, 2400);
    assert_int_equal(laps(&play), 1);
    expect_at_most((double)store_snapshot_size(play.sim->store), 40000);

    Car ghost;
    assert_true(ghost_car(&track->ghost, 15, &ghost) && ghost_time(&track->ghost, progress, &time));
    expect_point(ghost.pos, then.x, then.y, 0.1);
    expect_near(time, 15, 0.01);
    store_restore(play.sim->store, snapshot);
    assert_false(ghost_car(&track->ghost, 15, &ghost));
    free(snapshot);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(dragging_round_counts_laps_but_sets_no_record),
              CASE(reversing_and_part_laps_count_for_nothing),
              CASE(a_shortcut_is_announced_and_costs_the_lap_unless_mended),
              CASE(running_wide_is_no_shortcut_but_circling_the_infield_is),
              CASE(a_stage_and_its_sectors_are_timed_within_the_tick),
              CASE(help_of_any_kind_forfeits_the_record),
              CASE(the_ghost_retraces_the_best_lap_and_rewinds));
}
