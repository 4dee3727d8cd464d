#include "scenes/artillery/controls.h"
#include "scenes/artillery/fields.h"
#include "scenes/artillery/framing.h"
#include "support/play.h"

static Play start_with(const char *keys) {
    return play_start("{'scene': 'artillery', 'cannons': [{'pos': [0, 0]}], %s}", keys);
}

static void land(Play *play) {
    const Artillery *scene = play->sim->scene;
    for (int i = 0; i < 100000 && scene->state->shot_count > 0; i++) {
        play_steps(play, 1);
    }
    assert_int_equal(scene->state->shot_count, 0);
}

TEST(a_shot_reports_its_impact_time_apex_and_path) {
    Play play = start_with("'wind': -2");
    assert_true(play_is(&play, "shot", "null"));
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.path"), 1);
    play_steps(&play, 60);
    double speed = 30 * sqrt(0.5);
    assert_true(play_is(&play, "shot.impact", "null"));
    expect_near(play_number(&play, "shot.time"), 1, 0);
    expect_near(play_number(&play, "shot.apex"), speed - 5, 1e-9);
    assert_int_equal(play_count(&play, "shot.path"), 61);

    play_steps(&play, 600);
    expect_point(play_vector(&play, "shot.impact"), (speed - 2) * speed / 5, 0, 1e-9);
    expect_near(play_number(&play, "shot.time"), speed / 5, 1e-9);
    expect_near(play_number(&play, "shot.apex"), 22.5, 1e-9);
    assert_int_equal(play_count(&play, "shot.path"), 256);
    expect_point(play_vector(&play, "shot.path[120]"), 2 * speed - 4, 2 * speed - 20, 1e-9);
    expect_point(play_vector(&play, "shot.path[255]"), (speed - 2) * speed / 5, 0, 1e-9);
    play_end(&play);
}

TEST(a_path_has_a_point_for_each_tick_begun) {
    static const struct {
        const char *aim;
        double time;
        int points;
    } cases[] = {{"aim 90; power 30", 6, 361},
                 {"aim 390; power 30", 3, 181},
                 {"aim 30; power 0.01", 0.001, 2},
                 {"aim 1e9; power 30", 0, 1},
                 {"aim 90; power 0", 0, 1}};
    Play play = start_with("'wind': 0");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play_do(&play, "%s; fire", cases[i].aim);
        land(&play);
        expect_near(play_number(&play, "shot.time"), cases[i].time, 1e-10);
        assert_int_equal(play_count(&play, "shot.path"), cases[i].points);
    }
    play_end(&play);
}

TEST(classic_takes_a_whole_step_every_pace) {
    Play play = play_start("{'scene': 'artillery', 'model': 'classic', 'wind': 3, 'pace': 2, "
                           "'gravity': [5, 5], 'cannons': [{'pos': [0.1, 0]}]}");
    play_do(&play, "aim 120; power 251; fire");
    play_steps(&play, 3);
    assert_int_equal(play_count(&play, "shot.path"), 2);
    play_do(&play, "set wind 9");
    land(&play);
    expect_point(play_vector(&play, "shot.path[1]"), -122 + 0.1, 220, 0);
    expect_point(play_vector(&play, "shot.path[200]"), -24500 + 0.1, 4274, 0);
    // Step 221 is (-27072, 82) and step 222 is (-27195, -139).
    double share = 82.0 / 221;
    assert_int_equal(play_count(&play, "shot.path"), 223);
    expect_point(play_vector(&play, "shot.impact"), -27072 - 123 * share + 0.1, 0, 1e-8);
    expect_near(play_number(&play, "shot.time"), (221 + share) / 30, 1e-9);
    expect_near(play_number(&play, "shot.apex"), 12251, 0);
    play_end(&play);
}

TEST(a_shell_in_flight_feels_a_change_of_air) {
    Play play = start_with("'wind': 0");
    play_do(&play, "aim 90; power 20; fire");
    play_steps(&play, 60);
    play_do(&play, "set wind 5; set model classic");
    play_steps(&play, 60);
    play_do(&play, "set gravity [0, -40]");
    land(&play);
    expect_point(play_vector(&play, "shot.path[60]"), 0, 15, 1e-9);
    expect_point(play_vector(&play, "shot.path[150]"), 7.5, 15, 1e-9);
    expect_point(play_vector(&play, "shot.impact"), 10, 0, 1e-9);
    play_end(&play);
}

TEST(the_path_ends_at_the_shell_however_often_the_air_changes) {
    Play play = start_with("'model': 'drag', 'drag': 0.1, 'gravity': [0, 0]");
    play_do(&play, "fire");
    int ticks = MAX_AIR_CHANGES + 50;
    for (int tick = 0; tick < ticks; tick++) {
        play_do(&play, "set wind %d", 1 + tick % 7);
        play_steps(&play, 1);
    }
    Vec2 pos = play_body(&play, 0).pos;
    expect_point(play_vector(&play, "shot.path[%d]", ticks), pos.x, pos.y, 0);
    play_end(&play);
}

TEST(earlier_shells_fly_on_and_the_last_is_reported) {
    Play play = start_with("'wind': 0");
    play_do(&play, "aim 90; power 2000; fire; power 50; fire; power 5; fire");
    play_steps(&play, 120);
    expect_near(play_number(&play, "shot.time"), 1, 1e-9);
    expect_near(play_number(&play, "in_flight"), 2, 0);
    expect_point(play_body(&play, 1).pos, 0, 80, 1e-9);
    land(&play);
    expect_near(play_number(&play, "removed"), 1, 0);
    for (int i = 0; i < MAX_SHOTS + 10; i++) {
        play_do(&play, "fire");
    }
    expect_near(play_number(&play, "in_flight"), MAX_SHOTS, 0);
    play_end(&play);
}

TEST(every_model_leaves_the_range_cleanly) {
    for (int model = 0; model < MODEL_COUNT; model++) {
        Play play = start_with("'gravity': [6000, 8000], 'wind': 10000, 'drag': 0.0001, 'pace': 1");
        play_do(&play, "set model %s; power 10000; fire", artillery_models[model]);
        land(&play);
        expect_near(play_number(&play, "removed"), 1, 0);
        assert_true(play_is(&play, "shot.impact", "null"));
        assert_true(play_is(&play, "shot.flying", "false"));
        Vec2 last = play_vector(&play, "shot.path[%d]", play_count(&play, "shot.path") - 1);
        expect_between(scalar_max(last.x, last.y), 80000, LIMIT_COORDINATE);
        play_end(&play);
    }
}

TEST(a_shell_that_never_lands_keeps_snapshots_small) {
    Play play = start_with("'gravity': [0, 0]");
    play_do(&play, "aim 90; power 0.5; fire");
    size_t size = store_snapshot_size(play.sim->store);
    play_steps(&play, 60000);
    assert_int_equal(store_snapshot_size(play.sim->store), size);
    expect_point(play_vector(&play, "shot.path[60000]"), 0, 500, 1e-9);
    play_end(&play);
}

TEST(an_apex_just_out_of_range_still_saves) {
    // The top comes between ticks 3 and 4, and both of those are in range.
    Play play = play_start("{'scene': 'artillery', 'gravity': [0, -3600], "
                           "'cannons': [{'pos': [0, 99993.9], 'angle': 90, 'power': 210}]}");
    play_do(&play, "fire");
    play_steps(&play, 5);
    expect_near(play_number(&play, "shot.apex"), 100000.025, 1e-9);
    Play saved = play_saved(&play);
    expect_point(play_body(&saved, 0).pos, 0, 99998.9, 1e-9);
    play_end(&saved);
    play_end(&play);
}

TEST(a_saved_shell_lands_where_it_would_have) {
    for (int model = 0; model < MODEL_COUNT; model++) {
        Play play = play_shipped("artillery/hills");
        play_do(&play, "set model %s; set drag 0.004; cannon 1; aim 110; fire; aim 5",
                artillery_models[model]);
        play_steps(&play, 200);
        Play saved = play_saved(&play);
        land(&play);
        land(&saved);
        Vec2 impact = play_vector(&play, "shot.impact");
        expect_point(play_vector(&saved, "shot.impact"), impact.x, impact.y, 1e-8);
        expect_near(play_number(&saved, "shot.time"), play_number(&play, "shot.time"), 1e-9);
        expect_near(play_number(&saved, "shot.apex"), play_number(&play, "shot.apex"), 1e-9);
        play_do(&saved, "power 7");
        expect_near(play_number(&saved, "cannons[1].angle"), 5, 0);
        expect_near(play_number(&saved, "cannons[1].power"), 7, 0);
        play_end(&saved);
        play_end(&play);
    }
}

TEST(an_empty_scene_has_nothing_to_fire) {
    Play play = play_start("{'scene': 'artillery'}");
    expect_restorable(&play, "aim 3; power 4; fire; clear; set wind 2", 3);
    assert_true(play_is(&play, "shot", "null"));
    expect_contains(play_refused_action(&play, "cannon 0").message, "no cannon 0");
    Play saved = play_saved(&play);
    assert_int_equal(play_count(&saved, "cannons"), 0);
    play_end(&saved);
    play_end(&play);
}

TEST(bad_scenes_are_refused) {
    static const char *const cases[][2] = {
        {"'terrain': [[0, 0], [5, 1], [4, 2]]", "4 follows 5"},
        {"'drag': 101", "100"},
        {"'pace': 0", "limits"},
        {"'lift': 0.5", "whole"},
        {"'cannons': [{'power': 10001}]", "10000"},
        {"'cannons': [{}], 'active': 1", "no cannon 1"},
        {"'shells': [{'model': 'classic', 'ticks': 1e11}]", "steps"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(play_refusal("{'scene': 'artillery', %s}", cases[i][0]).message,
                        cases[i][1]);
    }
}

static Controls pressing(ArtilleryControl control) {
    Controls controls = {.metres_per_point = 0.1, .seconds = 1.0 / 60, .has_pointer = true};
    controls.of[control] = (ControlState){.amount = 1, .pressed = true};
    return controls;
}

static void tap(Play *play, ArtilleryControl control, bool shift) {
    Controls controls = pressing(control);
    controls.shift = shift;
    play_controls(play, &controls);
}

TEST(keys_nudge_the_aim_and_fire) {
    Play play = start_with("'wind': 0");
    const ArtillerySettings *settings = play.sim->settings;
    tap(&play, CONTROL_AIM_LEFT, false);
    tap(&play, CONTROL_AIM_RIGHT, true);
    tap(&play, CONTROL_LESS_POWER, false);
    tap(&play, CONTROL_WIND_LEFT, false);
    tap(&play, CONTROL_NEXT_MODEL, false);
    tap(&play, CONTROL_FIRE, false);
    expect_near(play_number(&play, "cannons[0].angle"), 45.9, 0);
    expect_near(play_number(&play, "cannons[0].power"), 29, 0);
    expect_near(settings->wind, -1, 0);
    assert_int_equal(settings->model, MODEL_DRAG);
    expect_near(play_number(&play, "in_flight"), 1, 0);
    assert_int_equal(play_controls(&play, &(Controls){0}).count, 0);
    play_end(&play);
}

TEST(a_held_key_runs_on_alike_at_any_frame_rate) {
    for (int rate = 32; rate <= 128; rate *= 2) {
        Play play = start_with("'wind': 0");
        Controls controls = pressing(CONTROL_MORE_POWER);
        controls.seconds = 1.0 / rate;
        for (int frame = 0; frame <= rate; frame++) {
            play_controls(&play, &controls);
            controls.of[CONTROL_MORE_POWER].pressed = false;
        }
        expect_near(play_number(&play, "cannons[0].power"), 46, 0);
        play_end(&play);
    }
}

TEST(drags_set_angle_power_and_wind) {
    Play play = start_with("'wind': 2");
    Controls controls = pressing(CONTROL_DRAG_AIM);
    double reach = 0.1 * (CANNON_BARREL_POINTS + 50 * artillery_points_per_power(play.sim->scene));
    controls.pointer = vec2(-0.6 * reach, 0.8 * reach);
    play_controls(&play, &controls);
    expect_near(play_number(&play, "cannons[0].angle"), 127, 0);
    expect_near(play_number(&play, "cannons[0].power"), 50, 0);
    assert_int_equal(play_controls(&play, &controls).count, 0);

    controls = pressing(CONTROL_DRAG_WIND);
    play_controls(&play, &controls);
    controls.of[CONTROL_DRAG_WIND].pressed = false;
    controls.pointer_moved = true;
    controls.pointer.x = -6;
    play_controls(&play, &controls);
    expect_near(((const ArtillerySettings *)play.sim->settings)->wind, -3, 0);
    play_end(&play);
}

TEST(the_camera_keeps_cannon_and_shell_in_view_without_jumps) {
    Play play = start_with("'wind': 0");
    play_do(&play, "aim 120; power 150; fire");
    for (int tick = 0; tick < 1500; tick++) {
        play_steps(&play, 1);
        Box frame = artillery_frame(play.sim, 1);
        assert_true(box_contains(frame, vec2(0, 0)));
        assert_true(box_contains(frame, play_body(&play, 0).pos));
        expect_at_most(box_size(frame).x / box_size(artillery_frame(play.sim, 0)).x, 1.1);
    }
    play_end(&play);
}

TEST(the_xray_measures_each_model_against_its_exact_curve) {
    static const double least[] = {0, 0, 1};
    static const double most[] = {1e-9, 1e-6, 1.5};
    for (int model = 0; model < MODEL_COUNT; model++) {
        Play play = start_with("'drag': 0.01, 'wind': 3");
        play_do(&play, "set model %s; aim 50; fire", artillery_models[model]);
        play_steps(&play, 30);
        play_do(&play, "set wind -8");
        land(&play);
        const Artillery *scene = play.sim->scene;
        expect_between(scene->picture->reference.worst_error, least[model], most[model]);
        play_end(&play);
    }
}

TEST(the_xray_shows_the_raw_integers) {
    Play play = start_with("'model': 'classic', 'pace': 1");
    Vec2 pointer = {0, 0};
    assert_string_equal(play_xray_value(&play, pointer, "vx = power × cos").text, "2121330");
    play_do(&play, "aim 60; power 250; fire");
    play_steps(&play, 146);
    assert_string_equal(play_xray_value(&play, pointer, "K t²").text, "2131600000");
    play_steps(&play, 1);
    assert_string_equal(play_xray_value(&play, pointer, "K t², past 32 bits").text, "2160900000");
    play_do(&play, "set model parabola; aim 90; power 6; fire");
    play_steps(&play, 60);
    assert_string_equal(play_xray_value(&play, pointer, "y").text, "1099511627776");
    play_end(&play);
}

TEST(a_busy_scene_restores) {
    Play play = play_shipped("artillery/gale");
    for (int shot = 0; shot < 9; shot++) {
        play_do(&play, "set model %s; aim %d; fire", artillery_models[shot % 3], 20 + 15 * shot);
        play_steps(&play, 25);
    }
    expect_restorable(&play, "set wind 4; clear; set model drag; fire", 450);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(
        CASE(a_shot_reports_its_impact_time_apex_and_path),
        CASE(a_path_has_a_point_for_each_tick_begun), CASE(classic_takes_a_whole_step_every_pace),
        CASE(a_shell_in_flight_feels_a_change_of_air),
        CASE(the_path_ends_at_the_shell_however_often_the_air_changes),
        CASE(earlier_shells_fly_on_and_the_last_is_reported),
        CASE(every_model_leaves_the_range_cleanly),
        CASE(a_shell_that_never_lands_keeps_snapshots_small),
        CASE(a_saved_shell_lands_where_it_would_have), CASE(an_empty_scene_has_nothing_to_fire),
        CASE(an_apex_just_out_of_range_still_saves), CASE(bad_scenes_are_refused),
        CASE(keys_nudge_the_aim_and_fire), CASE(a_held_key_runs_on_alike_at_any_frame_rate),
        CASE(drags_set_angle_power_and_wind),
        CASE(the_camera_keeps_cannon_and_shell_in_view_without_jumps),
        CASE(the_xray_measures_each_model_against_its_exact_curve),
        CASE(the_xray_shows_the_raw_integers), CASE(a_busy_scene_restores));
}
