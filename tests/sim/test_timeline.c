#include "sim/series.h"
#include "support/play.h"

#include <stdlib.h>

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

typedef struct Run {
    Play play;
    Timeline timeline;
    uint64_t *hashes; // at each tick, as it was first played
    size_t snapshot_size;
} Run;

// Plays an orbit, changing its speed now and then, with room for `snapshots` snapshots.
static Run run_orbit(int ticks, size_t snapshots) {
    Run run = {play_start("{'scene': 'orbit', 'balls': [{'pos': [1, 0]}]}"),
               .hashes = calloc((size_t)ticks + 1, sizeof(uint64_t))};
    run.snapshot_size = store_snapshot_size(run.play.sim->store);
    Error error;
    TimelineSetup setup = {snapshots * run.snapshot_size, .checkpointing = true};
    assert_true(timeline_start(&run.timeline, run.play.document, setup, &error));
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick % 7 == 0) {
            Action action = action_set(run.play.sim->kind->settings, "speed", tick % 100);
            assert_true(timeline_act(&run.timeline, action, &error));
        }
        run.hashes[tick] = store_hash(run.timeline.sim->store);
        assert_true(run.timeline.history.used + run.timeline.history.spare.size <= setup.budget);
        if (tick < ticks) {
            timeline_step(&run.timeline);
        }
    }
    return run;
}

static void end_run(Run *run) {
    timeline_free(&run->timeline);
    play_end(&run->play);
    free(run->hashes);
}

static void expect_as_first_played(const Run *run) {
    assert_true(store_hash(run->timeline.sim->store) == run->hashes[timeline_tick(&run->timeline)]);
}

// Gives the ticks that the seek simulated.
static double seek(Run *run, int tick) {
    Error error;
    int64_t before = run->timeline.scout_steps;
    assert_true(timeline_seek(&run->timeline, tick, &error));
    assert_int_equal(timeline_tick(&run->timeline), tick);
    expect_as_first_played(run);
    return (double)(run->timeline.scout_steps - before);
}

TEST(seeks_are_exact_and_short_over_ten_minutes) {
    Run run = run_orbit(10 * MINUTE, 800);
    Random random = random_seeded(1);
    for (int i = 0; i < 500; i++) {
        expect_at_most(seek(&run, random_below(&random, 10 * MINUTE)), 119);
        expect_at_most(seek(&run, 9 * MINUTE + random_below(&random, MINUTE + 1)), 19);
    }
    end_run(&run);
}

TEST(a_small_budget_thins_history_and_keeps_the_start) {
    for (size_t snapshots = 1; snapshots <= 16; snapshots *= 4) {
        Run run = run_orbit(MINUTE, snapshots);
        expect_near(seek(&run, 0), 0, 0);
        for (int tick = MINUTE; tick > 0; tick -= 331) {
            expect_at_most(seek(&run, tick), 4.0 * MINUTE / (double)snapshots);
        }
        end_run(&run);
    }
}

// Rewinds to the start a tick at a time, and gives the longest run of calls that did not move.
static int rewind_all(Run *run, int effort) {
    Timeline *timeline = &run->timeline;
    int longest_wait = 0;
    for (int wait = 0; timeline_tick(timeline) > 0;) {
        int64_t tick = timeline_tick(timeline);
        int64_t steps = timeline->scout_steps;
        Error error;
        assert_true(timeline_rewind(timeline, 1, effort, &error));
        expect_at_most((double)(timeline->scout_steps - steps), effort + 3);
        assert_true(timeline->history.used + timeline->history.spare.size <=
                    timeline->history.budget);
        expect_as_first_played(run);
        wait = timeline_tick(timeline) == tick ? wait + 1 : 0;
        longest_wait = int_max(longest_wait, wait);
        expect_at_most(wait, 1000);
    }
    return longest_wait;
}

TEST(running_backward_never_stalls_with_few_snapshots) {
    Run run = run_orbit(MINUTE, 30);
    expect_at_most(rewind_all(&run, 5), 3);
    end_run(&run);
}

// The first stretch is simulated before the playhead can move: that is a wait, but no more work.
TEST(running_backward_simulates_a_tick_once_or_across_wide_gaps_twice) {
    Run run = run_orbit(10 * KEYFRAME_TICKS, 100);
    expect_at_most(rewind_all(&run, 1), KEYFRAME_TICKS);
    assert_int_equal(run.timeline.scout_steps, 10 * (KEYFRAME_TICKS - 1));
    end_run(&run);
    run = run_orbit(MINUTE, 80);
    expect_at_most(rewind_all(&run, 2), KEYFRAME_TICKS);
    expect_at_most((double)run.timeline.scout_steps, 2 * MINUTE);
    end_run(&run);
}

TEST(running_backward_with_too_little_effort_is_slow_but_even) {
    for (size_t snapshots = 45; snapshots <= 70; snapshots += 5) {
        Run run = run_orbit(MINUTE / 2, snapshots);
        expect_at_most(rewind_all(&run, 1), KEYFRAME_TICKS);
        end_run(&run);
    }
}

TEST(running_backward_gets_there_with_hardly_any) {
    for (size_t snapshots = 1; snapshots <= 42; snapshots++) {
        for (int effort = 1; effort <= 5; effort += 4) {
            Run run = run_orbit(200, snapshots);
            rewind_all(&run, effort);
            end_run(&run);
        }
    }
}

TEST(playing_on_repeats_the_future_until_an_action_replaces_it) {
    Run run = run_orbit(300, 100);
    Timeline *timeline = &run.timeline;
    seek(&run, 50);
    while (timeline_tick(timeline) < 101) {
        timeline_step(timeline);
        expect_as_first_played(&run);
    }
    Error error;
    assert_true(
        timeline_act(timeline, action_set(run.play.sim->kind->settings, "speed", -5), &error));
    assert_int_equal(timeline->recording.end, 101);
    for (int tick = 101; tick < 300; tick++) {
        assert_true(store_hash(timeline->sim->store) != run.hashes[tick]);
        run.hashes[tick] = store_hash(timeline->sim->store);
        timeline_step(timeline);
    }
    for (int tick = 299; tick >= 0; tick -= 9) {
        seek(&run, tick);
    }
    assert_int_equal(timeline->desync, -1);
    end_run(&run);
}

TEST(a_cancelled_seek_leaves_the_playhead_alone) {
    Run run = run_orbit(1000, 1);
    Error error;
    assert_true(timeline_seek_begin(&run.timeline, 400, &error));
    assert_false(timeline_seek_work(&run.timeline, 100));
    expect_near(timeline_seek_progress(&run.timeline), 0.25, 0);
    timeline_seek_cancel(&run.timeline);
    assert_int_equal(timeline_tick(&run.timeline), 1000);
    expect_as_first_played(&run);
    end_run(&run);
}

TEST(a_series_recovers_the_past_of_a_fall) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, -10], 'balls': ["
                           "{'pos': [0, 50], 'vel': [3, 0], 'mass': 2, 'radius': 1, 'spin': %.17g},"
                           "{'pos': [-9, 50], 'mass': 1}]}",
                           DEGREES_PER_RADIAN);
    Timeline timeline;
    Error error;
    assert_true(timeline_start(&timeline, play.document, (TimelineSetup){.budget = HISTORY_BUDGET},
                               &error));
    for (int tick = 0; tick < 150; tick++) {
        timeline_step(&timeline);
    }
    Series *series = &(Series){0};
    while (!series_is_full(series, 30, 150)) {
        series_fill(series, &timeline, 30, 7);
    }
    assert_null(series_at(series, TRACK_SCENE, 29));
    const double *scene = series_at(series, TRACK_SCENE, 60);
    expect_point(vec2(scene[QUANTITY_MOMENTUM_X], scene[QUANTITY_MOMENTUM_Y]), 6, -30, 1e-4);
    expect_near(scene[QUANTITY_X], -1, 1e-4);
    expect_near(scene[QUANTITY_ROTATIONAL], 0.5, 1e-6);
    expect_near(scene[QUANTITY_ENERGY], 1500 + 9 + 0.5, 1e-2);

    series_select(series, &(Subject){1});
    series_fill(series, &timeline, 30, 1000);
    expect_near(series_at(series, 1, 120)[QUANTITY_Y], 30, 1e-4);
    expect_near(series_at(series, 1, 120)[QUANTITY_KINETIC], 200, 1e-2);
    assert_int_equal(timeline_tick(&timeline), 150);
    series_free(series);
    timeline_free(&timeline);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(seeks_are_exact_and_short_over_ten_minutes),
              CASE(a_small_budget_thins_history_and_keeps_the_start),
              CASE(running_backward_never_stalls_with_few_snapshots),
              CASE(running_backward_simulates_a_tick_once_or_across_wide_gaps_twice),
              CASE(running_backward_with_too_little_effort_is_slow_but_even),
              CASE(running_backward_gets_there_with_hardly_any),
              CASE(playing_on_repeats_the_future_until_an_action_replaces_it),
              CASE(a_cancelled_seek_leaves_the_playhead_alone),
              CASE(a_series_recovers_the_past_of_a_fall));
}
