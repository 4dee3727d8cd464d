// The car, its controls, collisions, saving and extreme scenes.
#include "scenes/track/camera.h"
#include "scenes/track/controls.h"
#include "support/play.h"

#define RECTANGLE "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]]"
#define STRAIGHT "'scene': 'track', 'closed': false, 'waypoints': [[0, 0], [5000, 0]]"

static double speed(const Play *play) {
    return vec2_length(play_body(play, -1).vel);
}

TEST(the_brake_stops_the_car_and_then_reverses_it) {
    Play play = play_start("{" STRAIGHT "}");
    play_do(&play, "throttle 1");
    play_steps(&play, 1500);
    // 12 (1 - v²/55²) = 0.01 v
    expect_near(speed(&play), 53.754, 0.02);
    play_do(&play, "throttle -1");
    play_steps(&play, 60);
    // The brakes take 1.3 times the grip, and the air 1% of the mean speed.
    expect_near(play_body(&play, -1).vel.x, 53.754 - 1.3 * 23 - 0.386, 0.03);
    play_steps(&play, 600);
    expect_point(play_body(&play, -1).vel, -11.9, 0, 0.02);
    play_do(&play, "throttle 0");
    play_steps(&play, 400);
    expect_near(speed(&play), 0, 0);
    play_end(&play);
}

TEST(full_lock_slides_a_little_and_letting_go_straightens) {
    for (int start = 10; start <= 50; start += 20) {
        Play play = play_start("{'scene': 'track', 'car': {'vel': [%d, 0]}}", start);
        play_do(&play, "throttle 1; steer 1");
        play_steps(&play, 4);
        expect_between(play_number(&play, "car.angle"), 0.01, 1);
        play_steps(&play, 180);
        double slip = play_number(&play, "car.angle") - trig_angle(play_body(&play, -1).vel);
        expect_between(trig_wrap(slip), 4, 20);
        play_do(&play, "steer 0");
        play_steps(&play, 60);
        expect_near(play_number(&play, "car.spin"), 0, 1);
        play_end(&play);
    }
}

TEST(grass_and_water_slow_the_car) {
    double speeds[3];
    for (int i = 0; i < 3; i++) {
        Play play = play_start(
            "{" STRAIGHT ", 'auto_reset': false, 'puddles': [{'pos': [0, 900], 'radius': 800}]}");
        play_do(&play, "place 0 %d; throttle 1", i * i * 30);
        play_steps(&play, 300);
        assert_int_equal(play_is(&play, "car.on_track", "true"), i == 0);
        speeds[i] = speed(&play);
        play_end(&play);
    }
    expect_at_most(speeds[1], speeds[0] / 2);
    expect_at_most(speeds[2], speeds[1] / 2);
}

TEST(a_model_car_drives_the_same_lap_at_its_own_scale) {
    Play full = play_start("{" RECTANGLE ", 'width': 8}");
    Play model = play_start(
        "{'scene': 'track', 'width': 1, 'waypoints': [[0, 0], [25, 0], [25, 7.5], [0, 7.5]]}");
    play_do(&full, "autopilot on");
    play_do(&model, "autopilot on");
    play_steps(&full, 1800);
    play_steps(&model, 1800);
    expect_near(play_number(&model, "car.lap_times[0]"), play_number(&full, "car.lap_times[0]"),
                0.02);
    play_end(&full);
    play_end(&model);
}

TEST(cars_bounce_off_obstacles_and_push_each_other) {
    Play play = play_start(
        "{" STRAIGHT ", 'car': {'vel': [50, 0]}, 'obstacles': [{'pos': [20, 0], 'radius': 0.3}]}");
    for (int tick = 0; tick < 60; tick++) {
        play_steps(&play, 1);
        expect_at_most(play_body(&play, -1).pos.x, 20 - 0.3 - CAR_RADIUS + 0.05);
    }
    expect_at_most(play_body(&play, -1).vel.x, -5);
    play_end(&play);

    play = play_start("{" STRAIGHT
                      ", 'car': {'vel': [40, 0]}, 'rivals': 1, 'rival_cars': [{'pos': [4, 0]}]}");
    play_steps(&play, 4);
    // Equal masses with a bounce of 0.3 share the speed 35 to 65.
    expect_near(play_body(&play, -1).vel.x, 14, 1.5);
    expect_near(play_body(&play, 0).vel.x, 26, 1.5);
    play_end(&play);
}

TEST(a_stranded_rival_recovers) {
    Play play = play_start("{" RECTANGLE ", 'rivals': 1, 'rival_cars': [{'pos': [60, -90]}]}");
    play_steps(&play, 200);
    assert_true(play_is(&play, "rivals[0].resets", "1") &&
                play_is(&play, "rivals[0].on_track", "true"));
    assert_true(play_is(&play, "car.position", "2"));
    play_end(&play);
}

TEST(keys_drive_and_the_mouse_drags) {
    Play play = play_start("{" RECTANGLE "}");
    Controls controls = {.metres_per_point = 0.1};
    controls.of[CONTROL_AUTOPILOT].pressed = true;
    play_controls(&play, &controls);
    const Racer *racer = ((const Track *)play.sim->scene)->racers;
    assert_true(racer->autopilot);

    controls = (Controls){.metres_per_point = 0.1};
    controls.of[CONTROL_ACCELERATE] = controls.of[CONTROL_RIGHT] =
        (ControlState){1, .pressed = true};
    play_controls(&play, &controls);
    assert_true(!racer->autopilot && racer->held.throttle == 1 && racer->held.steer == -1);
    assert_int_equal(play_controls(&play, &controls).count, 0);

    controls = (Controls){
        .metres_per_point = 0.1, .has_pointer = true, .press_point = {1, 0}, .pointer = {161, -40}};
    controls.of[CONTROL_DRAG] = (ControlState){1, .pressed = true};
    Box frame = track_frame(play.sim, 1);
    play_controls(&play, &controls);
    play_steps(&play, 200);
    expect_point(racer->car.pos, 160, -40, 0);
    expect_point(track_frame(play.sim, 1).min, frame.min.x, frame.min.y, 0);

    // Space resets, and after a shortcut mends it.
    controls = (Controls){.metres_per_point = 0.1};
    controls.of[CONTROL_RESET].pressed = true;
    play_controls(&play, &controls);
    expect_point(racer->car.pos, 160, 0, 1e-9);
    play_do(&play, "place 200 40");
    play_controls(&play, &controls);
    expect_point(racer->car.pos, 164.5, 0, 0.7);
    play_end(&play);
}

TEST(a_stick_is_gentle_near_its_middle_and_reaches_full_lock) {
    static const double cases[][2] = {{0.02, 0}, {0.25, 0.15}, {0.5, 0.4}, {1, 1}};
    Play play = play_start("{" RECTANGLE "}");
    const Racer *racer = &((const Track *)play.sim->scene)->racers[PLAYER];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controls controls = {.metres_per_point = 0.1};
        controls.of[CONTROL_RIGHT].amount = cases[i][0];
        play_controls(&play, &controls);
        expect_near(racer->held.steer, -cases[i][1], 1e-12);
    }
    play_end(&play);
}

TEST(a_saved_race_carries_on) {
    static const char *const names[] = {"track/race", "track/hillclimb", "track/classic"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Play play = play_shipped(names[i]);
        play_do(&play, "autopilot on");
        play_steps(&play, 2300);
        Play saved = play_saved(&play);
        play_steps(&play, 1900);
        play_steps(&saved, 1900);
        Vec2 pos = play_vector(&play, "car.pos");
        expect_point(play_vector(&saved, "car.pos"), pos.x, pos.y, 1e-6);
        int last = play_count(&play, "car.lap_times") - 1;
        expect_near(play_number(&saved, "car.lap_times[%d]", last),
                    play_number(&play, "car.lap_times[%d]", last), 1e-6);
        play_end(&play);
        play_end(&saved);
    }
}

TEST(a_saved_car_keeps_its_stretch) {
    Play play = play_start("{" RECTANGLE "}");
    play_do(&play, "place 100 0; place 100 55");
    Play saved = play_saved(&play);
    expect_near(play_number(&saved, "car.progress"), 100, 1e-9);
    play_end(&play);
    play_end(&saved);
}

TEST(a_race_restores) {
    Play play = play_shipped("track/race");
    play_do(&play, "autopilot on");
    play_steps(&play, 3500);
    expect_restorable(&play, "autopilot off; throttle 1; steer 0.4", 300);
    play_end(&play);
}

TEST(extreme_scenes_run_and_save) {
    static const char *const scenes[] = {
        "'scene': 'track', 'rivals': 7",
        "'scene': 'track', 'rivals': 7, 'width': 0.001, 'waypoints': [[-1e5, 1e5], [1e5, 1e5]]",
        "'scene': 'track', 'rivals': 7, 'width': 1e4, 'waypoints': [[0, 0], [1e-6, 0]]",
        "'scene': 'track', 'waypoints': [[0, 0, 0, 0], [50, 0, 0, 0], [0, 0, 0, 0], [0, 9, 0, 0]]",
        RECTANGLE ", 'car': {'pos': [99990, 0], 'angle': 1e300, 'vel': [10000, 0], 'spin': 1e9}",
        RECTANGLE ", 'rivals': 2, 'puddles': [{'pos': [0, 0], 'radius': 10000}]",
        RECTANGLE ", 'rivals': 7, 'clock': 1e6, 'car': {'pos': [0, 0], 'boost': 1e6}, "
                  "'goal': {'laps': 99, 'times': {}, 'places': {'bronze': 8}}",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Play play = play_start("{%s}", scenes[i]);
        expect_restorable(&play, "throttle 1; steer -1", 20);
        play_do(&play, "place -1e5 -1e5 1e18; rejoin; reset; autopilot on");
        play_steps(&play, 200);
        Play saved = play_saved(&play);
        Vec2 pos = play_vector(&play, "car.pos");
        expect_point(play_vector(&saved, "car.pos"), pos.x, pos.y, 0);
        play_end(&play);
        play_end(&saved);
    }
}

int main(void) {
    RUN_TESTS(CASE(the_brake_stops_the_car_and_then_reverses_it),
              CASE(full_lock_slides_a_little_and_letting_go_straightens),
              CASE(grass_and_water_slow_the_car),
              CASE(a_model_car_drives_the_same_lap_at_its_own_scale),
              CASE(cars_bounce_off_obstacles_and_push_each_other), CASE(a_stranded_rival_recovers),
              CASE(keys_drive_and_the_mouse_drags),
              CASE(a_stick_is_gentle_near_its_middle_and_reaches_full_lock),
              CASE(a_saved_race_carries_on), CASE(a_saved_car_keeps_its_stretch),
              CASE(a_race_restores), CASE(extreme_scenes_run_and_save));
}
