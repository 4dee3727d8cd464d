// The autopilot and rivals, on shipped, random and real circuits.
#include "base/text.h"
#include "scenes/track/scene.h"
#include "support/play.h"

#include <stdio.h>
#include <unistd.h>

#define REAL_TRACKS "../shared/tracks/"

// Drives one lap with no reset and no warning, and gives its mean speed.
static double clean_lap(Play *play) {
    const Racer *racer = ((const Track *)play->sim->scene)->racers;
    play_do(play, "autopilot on");
    for (int tick = 0; racer->laps == 0; tick++) {
        play_steps(play, 1);
        assert_true(tick < 30000 && racer->resets == 0);
        assert_false(racer->wrong_way || racer->lap.cut || racer->strayed);
    }
    return play_number(play, "length") / play_number(play, "car.lap_times[0]");
}

TEST(it_laps_every_shipped_circuit) {
    static const char *const names[] = {"track/classic", "track/eight", "track/hillclimb",
                                        "track/race"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Play play = play_shipped(names[i]);
        expect_at_least(clean_lap(&play), 14);
        play_end(&play);
    }
}

TEST(it_stops_on_the_road_at_the_end_of_a_stage) {
    Play play = play_shipped("track/hillclimb");
    clean_lap(&play);
    play_steps(&play, 600);
    expect_point(play_vector(&play, "car.vel"), 0, 0, 0);
    assert_true(play_is(&play, "car.on_track", "true") && play_is(&play, "car.resets", "0"));
    play_end(&play);
}

TEST(it_laps_coarse_polygons_past_obstacles_and_puddles) {
    Random random = random_seeded(7);
    for (int round = 0; round < 30; round++) {
        Vec2 corners[12];
        int count = 4 + random_below(&random, 9);
        Text points = {0};
        for (int i = 0; i < count; i++) {
            corners[i] = vec2_scale(trig_direction((round % 2 ? 360.0 : -360.0) * i / count),
                                    random_between(&random, 70, 200));
            text_format(&points, "%s[%f, %f]", i > 0 ? ", " : "", corners[i].x, corners[i].y);
        }
        Vec2 obstacle = vec2_lerp(corners[1], corners[2], random_between(&random, 0, 1));
        Vec2 puddle = vec2_lerp(corners[2], corners[3], 0.5);
        Play play =
            play_start("{'scene': 'track', 'waypoints': [%s], 'obstacles': [{'pos': [%f, %f], "
                       "'radius': 1.5}], 'puddles': [{'pos': [%f, %f], 'radius': 3}]}",
                       points.bytes, obstacle.x, obstacle.y, puddle.x, puddle.y);
        expect_at_least(clean_lap(&play), 12);
        play_end(&play);
        text_free(&points);
    }
}

TEST(rivals_pass_a_parked_car_and_keep_racing) {
    Play play = play_shipped("track/race");
    play_steps(&play, 9000);
    unsigned places = 0;
    for (int i = 0; i < MAX_RIVALS; i++) {
        expect_at_least(play_number(&play, "rivals[%d].laps", i), 2);
        places |= 1U << (int)play_number(&play, "rivals[%d].position", i);
    }
    assert_int_equal(places, 0xfe);
    assert_true(play_is(&play, "car.position", "8"));
    play_end(&play);
}

static Play real_circuit(const char *name) {
    if (access(REAL_TRACKS, R_OK) != 0) {
        print_message("# skipped: there is no %s folder\n", REAL_TRACKS);
        skip();
    }
    char path[128];
    snprintf(path, sizeof path, REAL_TRACKS "%s", name);
    return play_file(path);
}

TEST(it_laps_real_circuits_at_racing_speed) {
    static const struct {
        const char *name;
        double speed;
    } circuits[] = {
        {"Monza.csv", 25},       {"Norisring.csv", 25},
        {"Shanghai.csv", 25},    {"Spa.csv", 25},
        {"Suzuka.csv", 25},      {"Monza-raceline.csv", 25},
        {"Monza-model.csv", 5},  {"Monza-model-raceline.csv", 5},
        {"it-1922.geojson", 20}, {"jp-1962.geojson", 20},
        {"de-1927.geojson", 20},
    };
    for (int i = 0; i < COUNT_OF(circuits); i++) {
        Play play = real_circuit(circuits[i].name);
        expect_at_least(clean_lap(&play), circuits[i].speed);
        play_end(&play);
    }
}

TEST(a_reset_at_a_real_crossing_keeps_to_its_road) {
    Play play = real_circuit("Suzuka.csv");
    const Waypoint *rows = ((const TrackContent *)play.document->content)->venue.waypoints.items;
    for (int row = 1; row <= 509; row++) {
        play_do(&play, "place %.9f %.9f", rows[row].pos.x, rows[row].pos.y);
    }
    play_do(&play, "place %.9f %.9f; reset", rows[985].pos.x, rows[985].pos.y);
    expect_near(play_number(&play, "car.progress"), 2545, 3);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(it_laps_every_shipped_circuit), CASE(it_stops_on_the_road_at_the_end_of_a_stage),
              CASE(it_laps_coarse_polygons_past_obstacles_and_puddles),
              CASE(rivals_pass_a_parked_car_and_keep_racing),
              CASE(it_laps_real_circuits_at_racing_speed),
              CASE(a_reset_at_a_real_crossing_keeps_to_its_road));
}
