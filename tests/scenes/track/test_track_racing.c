// Surfaces, drifts, jumps, racing rivals, duels and championships.
#include "scenes/track/controls.h"
#include "scenes/track/race.h"
#include "support/play.h"

#include <string.h>

#define PLANE "'scene': 'track', 'car': {'pos': [0, 0], 'vel': [30, 0]}"
#define RECTANGLE "'scene': 'track', 'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]]"
#define STRAIGHT "'scene': 'track', 'closed': false, 'width': 14, 'waypoints': [[0, 0], [2000, 0]]"
#define DRAGGED_LAP "place 1 0; place 200 0; place 200 60; place 0 60; place 0 0; place 1 0"
#define LATER_RACE "{'waypoints': [[0, 0], [200, 0], [200, 60], [0, 60]], 'surface': 'gravel'}"
#define CHAMPIONSHIP                                                                               \
    RECTANGLE                                                                                      \
    ", 'rivals': 2, 'racecraft': true, 'goal': {'places': {}}, 'championship': [" LATER_RACE "]"

static const Racer *racer(const Play *play, int index) {
    return &track_of(play->sim)->racers[index];
}

static double speed_of(const Play *play) {
    return vec2_length(racer(play, PLAYER)->car.vel);
}

// Braking is 1.3 times the grip of 23 m/s², times the surface's share; then the drag takes its
// part.
TEST(each_surface_brakes_by_its_grip_wherever_it_is_laid) {
    static const struct {
        const char *name;
        double grip, drag;
    } surfaces[] = {{"tarmac", 1, 0.01},  {"gravel", 0.78, 0.05}, {"packed_snow", 0.62, 0.03},
                    {"ice", 0.35, 0},     {"oil", 0.1, 0},        {"grass", 0.65, 0.6},
                    {"sand", 0.75, 0.75}, {"snow", 0.55, 0.7}};
    // The keys before and after its name. The second section runs past the start line.
    static const char *const ways[][2] = {
        {"'surface'", ""},
        {"'surface': 'oil', 'patches': [{'pos': [50, 0], 'surface'", "}]"},
        {"'surface': 'oil', 'sections': [{'from': [40, 9], 'to': [60, 0], 'surface'", "}]"},
        {"'surface': 'oil', 'sections': [{'from': [0, 30], 'to': [60, 0], 'surface'", "}]"},
        {"'sections': [{'from': [60, 0], 'to': [40, 0], 'surface': 'oil'}], 'surface'", ""}};
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            Play play =
                play_start("{" RECTANGLE ", 'car': {'pos': [50, 0], 'vel': [30, 0]}, %s: '%s'%s}",
                           ways[way][0], surfaces[i].name, ways[way][1]);
            play_do(&play, "throttle -1");
            play_steps(&play, 1);
            expect_near(speed_of(&play),
                        (30 - 1.3 * 23 * surfaces[i].grip / 60) * (1 - surfaces[i].drag / 60),
                        1e-9);
            play_end(&play);
        }
    }
}

TEST(a_drift_turns_harder_than_the_tyres_and_never_spins) {
    Play play = play_start("{" PLANE ", 'drifting': true}");
    const Car *car = &racer(&play, PLAYER)->car;
    play_do(&play, "throttle 1; steer 1; handbrake on");
    for (int tick = 0; tick < 600; tick++) {
        Vec2 before = car->vel;
        play_steps(&play, 1);
        double slip = trig_wrap(car->angle - trig_angle(car->vel));
        assert_true(slip >= 0 && slip < 41);
        if (tick == 60) {
            expect_near(slip, 40, 0.5);
            expect_near(vec2_cross(vec2_unit(before), car->vel) * 60, 1.35 * 23, 0.5);
        }
    }
    play_end(&play);
}

TEST(only_a_drift_that_was_sideways_long_enough_earns_a_boost) {
    static const struct {
        int steer, ticks;
        double boost;
    } cases[] = {{1, 20, 0}, {1, 55, 0.45}, {-1, 100, 0.9}, {0, 100, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start("{" PLANE ", 'drifting': true}");
        play_do(&play, "throttle 1; steer %d; handbrake on", cases[i].steer);
        play_steps(&play, cases[i].ticks);
        play_do(&play, "handbrake off");
        play_steps(&play, 1);
        expect_near(play_number(&play, "car.boost"), positive_part(cases[i].boost - 1.0 / 60),
                    1e-9);
        play_end(&play);
    }
}

TEST(without_its_key_the_handbrake_changes_nothing) {
    Play pulled = play_start("{" PLANE "}"), plain = play_start("{" PLANE "}");
    play_do(&pulled, "steer 1; handbrake on");
    play_do(&plain, "steer 1");
    play_steps(&pulled, 30);
    play_steps(&plain, 30);
    assert_true(store_hash(pulled.sim->store) == store_hash(plain.sim->store));
    play_end(&pulled);
    play_end(&plain);
}

TEST(a_ramp_carries_a_car_over_water_with_no_steering) {
    Play play = play_start(
        "{" PLANE ", 'ramps': [{'pos': [0, 0]}], 'puddles': [{'pos': [12, 0], 'radius': 8}]}");
    play_do(&play, "steer 1");
    play_steps(&play, 50); // of 0.3 + 0.018 × 30 = 0.84 s
    expect_point(play_vector(&play, "car.pos"), 25, 0, 1e-9);
    assert_true(play_is(&play, "car.airborne", "true"));
    play_steps(&play, 2);
    assert_true(play_is(&play, "car.airborne", "false"));
    play_end(&play);
}

// It leaves the road at 38 m/s and 40°, and turns back a moment later.
TEST(with_run_off_a_wide_moment_costs_speed_and_no_reset) {
    for (int forgiving = 0; forgiving <= 1; forgiving++) {
        Play play =
            play_start("{" STRAIGHT ", 'car': {'pos': [50, 6], 'vel': [29, 24], 'angle': 40}%s}",
                       forgiving ? ", 'run_off': 24" : "");
        const Car *car = &racer(&play, PLAYER)->car;
        play_do(&play, "throttle 1");
        play_steps(&play, 40);
        for (int tick = 0; tick < 600 && car->pos.y > 7; tick++) {
            play_do(&play, "steer %d", car->angle > -25 ? -1 : 0);
            play_steps(&play, 1);
        }
        assert_int_equal(racer(&play, PLAYER)->resets, !forgiving);
        assert_true(car->pos.y <= 7 && speed_of(&play) < 20);
        play_end(&play);
    }
}

TEST(a_slipstream_pulls_only_a_car_that_is_in_line) {
    double speeds[2];
    for (int aside = 0; aside <= 1; aside++) {
        Play play = play_start(
            "{" STRAIGHT ", 'slipstream': true, 'rivals': 1, 'rival_cars': [{'pos': [62, 3], "
            "'vel': [30, 0], 'lane': 3}], 'car': {'pos': [50, %d], 'vel': [30, 0]}}",
            aside ? -3 : 3);
        play_do(&play, "throttle 1");
        play_steps(&play, 60);
        speeds[aside] = speed_of(&play);
        play_end(&play);
    }
    // 4 m/s², reached over two thirds of a second, less what the engine then gives up.
    expect_near(speeds[0] - speeds[1], 4 * (1 - 1 / 3.0), 0.4);
}

TEST(a_rival_passes_a_slower_car_without_touching_it) {
    Play play =
        play_start("{" STRAIGHT ", 'racecraft': true, 'rivals': 1, 'rival_cars': [{'pos': [20, 0], "
                   "'vel': [30, 0]}], 'car': {'pos': [70, 0], 'vel': [15, 0]}}");
    play_do(&play, "throttle 0.1");
    play_steps(&play, 300);
    assert_int_equal(race_position(track_of(play.sim), 1), 1);
    expect_near(racer(&play, PLAYER)->car.pos.y, 0, 0);
    assert_true(play_is(&play, "rivals[0].on_track", "true"));
    play_end(&play);
}

TEST(a_rival_moves_across_to_hold_off_a_car_on_either_side) {
    for (int side = -1; side <= 1; side += 2) {
        Play play = play_start("{" STRAIGHT
                               ", 'racecraft': true, 'rivals': 1, 'rival_cars': [{'pos': [64, 0], "
                               "'vel': [25, 0]}], 'car': {'pos': [50, %d], 'vel': [25, 0]}}",
                               4 * side);
        play_do(&play, "throttle 1");
        play_steps(&play, 120);
        expect_near(racer(&play, 1)->car.pos.y, 4 * side, 0.7);
        play_end(&play);
    }
}

TEST(rivals_change_places_and_get_home_unaided) {
    static const char *const names[] = {"track/level-10-dunes", "track/level-11-midnight",
                                        "track/level-12-lake", "track/level-14-breakfast"};
    for (int n = 0; n < COUNT_OF(names); n++) {
        Play play = play_shipped(names[n]);
        const Track *track = track_of(play.sim);
        play_do(&play, "autopilot on");
        // Rivals start in the order of their numbers, so each pair out of order has had a pass.
        bool passed = false;
        for (int second = 0; second < 54; second++) {
            play_steps(&play, 60);
            for (int i = 2; i < track->state->cars; i++) {
                passed = passed || race_position(track, i) < race_position(track, i - 1);
            }
        }
        assert_true(passed);
        for (int i = 1; i < track->state->cars; i++) {
            assert_true(racer(&play, i)->resets == 0 && racer(&play, i)->laps >= 1);
        }
        expect_restorable(&play, "autopilot off; steer 1; handbrake on", 20);
        play_end(&play);
    }
}

TEST(a_duel_gives_the_leader_a_point_and_starts_again_abreast) {
    Play play = play_start("{" RECTANGLE ", 'duel': {'points': 2, 'gap': 20}, 'car': {'pos': [20, "
                           "2]}, 'second_car': {'pos': [20, -2]}}");
    const Contest *contest = track_of(play.sim)->contest;
    play_do(&play, "second_throttle 1");
    for (int point = 1; point <= 2; point++) {
        while (contest->pause == 0) {
            assert_true(play.sim->core->tick < 1000);
            play_steps(&play, 1);
        }
        expect_near(vec2_distance(racer(&play, 0)->car.pos, racer(&play, 1)->car.pos), 20.2, 0.2);
        assert_int_equal((int)play_number(&play, "second_car.points"), point);
        assert_int_equal((int)play_number(&play, "car.points"), 0);
        Play saved = play_saved(&play);
        play_end(&play);
        play = saved;
        contest = track_of(play.sim)->contest;
        play_steps(&play, contest->pause);
        expect_near(play_number(&play, "car.progress"), play_number(&play, "second_car.progress"),
                    1e-9);
        assert_int_equal((int)play_number(&play, "second_car.points"), point % 2);
    }
    expect_restorable(&play, "throttle 1; second_steer 1", 300);
    assert_true(play_is(&play, "status", "'playing'"));
    play_end(&play);
}

TEST(each_player_of_a_duel_works_only_their_own_car) {
    Play play = play_start("{" RECTANGLE ", 'duel': {}, 'drifting': true}");
    const Entrant *entrants = track_of(play.sim)->entrants;
    Controls controls = {0};
    controls.of[CONTROL_FIRST_SEAT + SEAT_LEFT].amount = 1;
    controls.of[CONTROL_SECOND_SEAT + SEAT_BRAKE].amount = 1;
    controls.of[CONTROL_SECOND_SEAT + SEAT_HANDBRAKE].amount = 1;
    controls.of[CONTROL_SECOND_SEAT + SEAT_RESET].pressed = true;
    play_controls(&play, &controls);
    assert_true(racer(&play, 0)->held.steer == 1 && racer(&play, 0)->held.throttle == 0);
    assert_true(racer(&play, 1)->held.steer == 0 && racer(&play, 1)->held.throttle == -1);
    assert_true(!entrants[0].handbrake && entrants[1].handbrake);
    assert_true(racer(&play, 0)->resets == 0 && racer(&play, 1)->resets == 1);
    play_end(&play);

    play = play_start("{" RECTANGLE ", 'rivals': 1}");
    assert_non_null(strstr(play_refused_action(&play, "second_reset").message, "duel"));
    play_end(&play);
}

TEST(a_championship_adds_up_points_over_saves_and_rewinds) {
    for (int wins_both = 0; wins_both <= 1; wins_both++) {
        Play play = play_start("{" CHAMPIONSHIP "}");
        play_do(&play, DRAGGED_LAP);
        play_steps(&play, 1);
        assert_int_equal((int)play_number(&play, "car.points"), 10);
        assert_true(play_is(&play, "status", "'playing'"));
        expect_restorable(&play, "throttle 0", 250);
        assert_int_equal((int)play_number(&play, "race"), 1);
        assert_int_equal((int)play_number(&play, "car.position"), 3);

        Play saved = play_saved(&play);
        assert_int_equal(track_of(saved.sim)->course.road, SURFACE_GRAVEL);
        play_do(&saved, wins_both ? "place 0 0; " DRAGGED_LAP : "place 0 30");
        while (saved.sim->core->status == STATUS_PLAYING) {
            assert_true(saved.sim->core->tick < 3600);
            play_steps(&saved, 1);
        }
        expect_near(saved.sim->core->score, wins_both ? 20 : 16, 0);
        // The three cars share 24 points a race, and a tie goes to the better in the last.
        double first = play_number(&saved, "rivals[0].points"),
               second = play_number(&saved, "rivals[1].points");
        expect_near(first + second + saved.sim->core->score, 48, 0);
        assert_int_equal(saved.sim->core->stars,
                         wins_both ? 3 : 3 - (first >= 16) - (second >= 16));
        play_end(&play);
        play_end(&saved);
    }
}

static bool shows(const Play *play, const char *label, const char *value) {
    Hud hud = {0};
    play->sim->kind->hud(play->sim, &hud);
    for (int i = 0; i < hud.count; i++) {
        if (strcmp(hud.figures[i].label, label) == 0) {
            return strcmp(hud.figures[i].value, value) == 0;
        }
    }
    return false;
}

TEST(the_limit_shows_at_the_start_and_the_clock_stops_at_it) {
    Play play =
        play_start("{" RECTANGLE ", 'goal': {'times': {'gold': 1, 'silver': 2, 'bronze': 3}}}");
    assert_true(shows(&play, "Time left", "3 s"));
    play_do(&play, "throttle 1");
    play_steps(&play, 300);
    assert_true(play_is(&play, "status", "'lost'"));
    assert_true(shows(&play, "Time", "0:03.00"));
    play_end(&play);
}

TEST(contests_that_make_no_sense_are_refused) {
    static const char *const cases[][2] = {
        {RECTANGLE ", 'duel': {}, 'rivals': 1", "two cars alone"},
        {STRAIGHT ", 'duel': {}", "closed circuit"},
        {RECTANGLE ", 'second_car': {}", "second player"},
        {RECTANGLE ", 'championship': [" LATER_RACE "]", "needs a goal"},
        {RECTANGLE ", 'rivals': 2, 'goal': {'places': {}}, 'championship': [{}]", "two different"},
        {CHAMPIONSHIP ", 'closed': false", "closed circuits"},
        {CHAMPIONSHIP ", 'contest': {'race': 2}", "past the last"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_non_null(strstr(play_refusal("{%s}", cases[i][0]).message, cases[i][1]));
    }
}

int main(void) {
    RUN_TESTS(CASE(each_surface_brakes_by_its_grip_wherever_it_is_laid),
              CASE(a_drift_turns_harder_than_the_tyres_and_never_spins),
              CASE(only_a_drift_that_was_sideways_long_enough_earns_a_boost),
              CASE(without_its_key_the_handbrake_changes_nothing),
              CASE(a_ramp_carries_a_car_over_water_with_no_steering),
              CASE(with_run_off_a_wide_moment_costs_speed_and_no_reset),
              CASE(a_slipstream_pulls_only_a_car_that_is_in_line),
              CASE(a_rival_passes_a_slower_car_without_touching_it),
              CASE(a_rival_moves_across_to_hold_off_a_car_on_either_side),
              CASE(rivals_change_places_and_get_home_unaided),
              CASE(a_duel_gives_the_leader_a_point_and_starts_again_abreast),
              CASE(each_player_of_a_duel_works_only_their_own_car),
              CASE(a_championship_adds_up_points_over_saves_and_rewinds),
              CASE(the_limit_shows_at_the_start_and_the_clock_stops_at_it),
              CASE(contests_that_make_no_sense_are_refused));
}
