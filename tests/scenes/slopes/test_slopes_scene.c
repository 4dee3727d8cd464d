// Scene files of the slopes kind: defaults, fills, limits, saving and the shipped scenes.
#include "support/play.h"

#include <string.h>

#define BUSY                                                                                       \
    "{'scene': 'slopes', 'stage': [0, 0, 8, 6], 'seed': 7,"                                        \
    " 'balls': [{'pos': [4, 1], 'fixed': true}, {'pos': [1, 5], 'radius': 0.3, 'vel': [2, 0]}],"   \
    " 'fills': [{'box': [2, 4, 6, 6], 'count': 18, 'jitter': 1, 'speed': 2}],"                     \
    " 'slopes': [{'from': [0, 3], 'to': [3, 2]}, {'from': [4, 2], 'to': [6, 2], 'spin': 90},"      \
    "            {'from': [6, 1], 'to': [7, 1], 'spin': -40, 'pivot': [6, 2], 'one_way': true}]}"

static void expect_refused(const char *keys, const char *cause) {
    expect_contains(play_refusal("{'scene': 'slopes', %s}", keys).message, cause);
}

static Box frame_of(const Play *play) {
    return play->sim->kind->frame(play->sim, 1);
}

TEST(an_empty_scene_has_nothing_and_takes_every_action) {
    Play play = play_start("{'scene': 'slopes'}");
    play_do(&play, "grab 0 0; drag 1 1; throw 1 1; release; drop 1 1");
    play_steps(&play, 5);
    assert_int_equal(play_count(&play, "balls"), 0);
    assert_int_equal(play_count(&play, "slopes"), 0);
    expect_restorable(&play, "add 1 1", 10);
    play_end(&play);
}

TEST(balls_fall_under_the_usual_gravity_and_keep_the_files_order) {
    Play play = play_start("{'scene': 'slopes', 'balls': [{'pos': [9, 0], 'radius': 0.5, "
                           "'vel': [1, 2], 'spin': 45}, {'pos': [0, 0], 'radius': 0.25}]}");
    play_steps(&play, 120);
    expect_point(play_vector(&play, "balls[0].pos"), 11, 4 - 9.81 * 2, 1e-3);
    expect_point(play_vector(&play, "balls[1].vel"), 0, -9.81 * 2, 1e-4);
    expect_near(play_number(&play, "balls[0].spin"), 45, 1e-4);
    expect_near(play_number(&play, "balls[1].radius"), 0.25, 0);
    play_end(&play);
}

TEST(set_changes_gravity_as_it_runs) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0], 'balls': [{'pos': [0, 0]}]}");
    play_steps(&play, 120);
    play_do(&play, "set gravity [3, 0]");
    play_steps(&play, 60);
    expect_point(play_vector(&play, "balls[0].pos"), 1.5, 0, 1e-3);
    play_end(&play);
}

static double rebound(const char *ball_keys, const char *slope_keys) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0],"
                           " 'balls': [{'pos': [0, 1], 'vel': [0, -4] %s}],"
                           " 'slopes': [{'from': [-1, 0], 'to': [1, 0] %s}]}",
                           ball_keys, slope_keys);
    play_steps(&play, 30);
    double share = play_vector(&play, "balls[0].vel").y / 4;
    play_end(&play);
    return share;
}

TEST(an_objects_own_bounce_reaches_the_world) {
    expect_near(rebound("", ""), 0.6, 1e-4);
    expect_near(rebound(", 'bounce': 0", ""), 0, 1e-4);
    expect_near(rebound("", ", 'bounce': 0.25"), 0.25, 1e-4);
    expect_near(rebound(", 'bounce': 0.9", ", 'bounce': 0.25"), 0.9, 1e-4);
}

TEST(a_slope_spins_about_its_midpoint_or_its_pivot) {
    Play play = play_start("{'scene': 'slopes', 'slopes': [{'from': [1, 0], 'to': [3, 0], 'spin': "
                           "90}, {'from': [1, 0], 'to': [3, 0], 'spin': 90, 'pivot': [0, 0]}]}");
    play_steps(&play, 60 + 240 * 50);
    expect_point(play_vector(&play, "slopes[0].to"), 2, 1, 1e-9);
    expect_point(play_vector(&play, "slopes[1].from"), 0, 1, 1e-9);
    expect_point(play_vector(&play, "slopes[1].to"), 0, 3, 1e-9);
    play_end(&play);
}

TEST(a_fill_lays_its_lattice_after_the_listed_balls) {
    Play play = play_start(
        "{'scene': 'slopes', 'balls': [{'pos': [9, 9]}], 'fills': [{'box': [0, 0, 0.9, 0.6], "
        "'spacing': 0.3}, {'box': [0, 10, 3, 12], 'spacing': 1, 'pattern': 'staggered'}]}");
    assert_int_equal(play_count(&play, "balls"), 1 + 3 * 2 + 3 + 2);
    expect_point(play_body(&play, 0).pos, 9, 9, 0);
    expect_point(play_body(&play, 1).pos, 0.15, 0.15, 1e-12);
    expect_point(play_body(&play, 6).pos, 0.75, 0.45, 1e-12);
    expect_point(play_body(&play, 10).pos, 1, 11 + sqrt(3) / 4, 1e-12);
    play_end(&play);
}

#define JITTERED                                                                                   \
    "{'scene': 'slopes', 'seed': %d, 'fills': [{'box': [0, 0, 4, 3], 'count': 77, 'radius': 0.1, " \
    "'max_radius': 0.18, 'jitter': 1, 'speed': 5, 'pattern': 'staggered'}]}"

TEST(jittered_balls_stay_apart_and_inside_and_follow_the_seed) {
    Play play = play_start(JITTERED, 1), same = play_start(JITTERED, 1);
    Play other = play_start(JITTERED, 2);
    assert_int_equal(play_count(&play, "balls"), 77);
    for (int i = 0; i < 77; i++) {
        SceneObject ball = play_body(&play, i);
        expect_between(ball.radius, 0.1, 0.18);
        expect_near(vec2_length(ball.vel), 5, 1e-12);
        assert_true(box_contains(box_grow(box_at(0, 0, 4, 3), 1e-8 - ball.radius), ball.pos));
        assert_true(vec2_equal(ball.pos, play_body(&same, i).pos));
        assert_false(vec2_equal(ball.pos, play_body(&other, i).pos));
        for (int k = 0; k < i; k++) {
            SceneObject earlier = play_body(&play, k);
            expect_at_least(vec2_distance(ball.pos, earlier.pos), ball.radius + earlier.radius);
        }
    }
    play_end(&play);
    play_end(&same);
    play_end(&other);
}

TEST(broken_rules_are_refused_with_their_cause) {
    expect_refused(
        "'balls': [{'pos': [0, 0]}], 'fills': [{'box': [0, 0, 999, 999], 'count': 200000}]",
        "200001 balls, past the limit of 200000");
    expect_refused("'fills': [{'box': [-1e5, -1e5, 1e5, 1e5], 'radius': 0.001}]",
                   "limit of 200000");
    expect_refused("'fills': [{'box': [0, 0, 1, 1], 'count': 26}]", "room for 25 balls, not 26");
    expect_refused("'fills': [{'spacing': 0.1}]", "too close");
    expect_refused("'fills': [{'max_radius': 0.05}]", "max_radius is less than radius");
    expect_refused("'capacity': 3, 'fills': [{'count': 4}]", "less than the scene's 4 balls");
    expect_refused("'slopes': [{'spin': 1e6, 'pivot': [9, 9]}]", "limit of 10000 m/s");
    expect_refused("'bounce': 1.5", "0 to 1");
}

TEST(a_ball_that_leaves_the_stage_returns_as_it_began) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0], 'stage': [0, 0, 4, 4],"
                           " 'balls': [{'pos': [-2, 1], 'radius': 0.25, 'vel': [6, 0]}]}");
    play_steps(&play, 62);
    expect_point(play_body(&play, 0).pos, 4.2, 1, 1e-4);
    Play saved = play_saved(&play);
    play_steps(&play, 1);
    play_steps(&saved, 1);
    expect_point(play_body(&play, 0).pos, -2, 1, 0);
    expect_point(play_body(&play, 0).vel, 6, 0, 0);
    expect_point(play_body(&saved, 0).pos, -2, 1, 0);
    play_end(&play);
    play_end(&saved);
}

TEST(a_ball_out_of_range_is_removed_and_the_rest_keep_their_starts) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0], 'stage': [0, 0, 1e5, 4],"
                           " 'balls': [{'pos': [99999, 1], 'vel': [600, 0]},"
                           "           {'pos': [1, 2], 'radius': 0.25, 'vel': [-6, 0]}]}");
    play_steps(&play, 13);
    expect_near(play_number(&play, "removed"), 1, 0);
    assert_int_equal(play_count(&play, "balls"), 1);
    expect_point(play_vector(&play, "balls[0].pos"), 1, 2, 0);
    play_end(&play);
}

TEST(a_scene_saved_at_its_start_runs_to_the_same_bits) {
    Play play = play_start(BUSY);
    Play saved = play_saved(&play);
    play_steps(&play, 200);
    play_steps(&saved, 200);
    assert_true(store_hash(play.sim->store) == store_hash(saved.sim->store));
    play_end(&play);
    play_end(&saved);
}

TEST(a_slope_that_has_turned_out_of_range_still_saves) {
    Play play = play_start("{'scene': 'slopes', 'slopes': [{'from': [1e5, -9], 'to': [1e5, 9]}]}");
    play_do(&play, "tilt 0 0");
    Play saved = play_saved(&play);
    expect_point(play_vector(&saved, "slopes[0].to"), 1e5, 0, 0);
    play_end(&play);
    play_end(&saved);
}

TEST(a_busy_scene_restores) {
    Play play = play_start(BUSY);
    play_steps(&play, 40);
    expect_restorable(&play, "add 7 5; grab 7 5; drag 2 1; tilt 0 -40; drop 1 4", 150);
    play_end(&play);
}

TEST(the_frame_holds_the_scene_and_stands_still) {
    Play play = play_start("{'scene': 'slopes', 'balls': [{'pos': [90000, 5]}],"
                           " 'slopes': [{'from': [89990, 0], 'to': [90010, 0], 'spin': 10}]}");
    Box frame = frame_of(&play);
    assert_true(box_contains(frame, vec2(89990, -10)) && box_contains(frame, vec2(90010, 10)));
    expect_at_most(box_size(frame).x, 30);
    play_steps(&play, 100);
    assert_true(vec2_equal(frame_of(&play).min, frame.min));
    play_end(&play);
}

TEST(the_classic_scene_has_the_classic_slopes) {
    const double slopes[][3] = {
        {1, 3, -30}, {1, 1.7, -45}, {2.5, 2.2, 30}, {1.5, 0.7, -10}, {2.3, 1.5, 30}};
    Play play = play_shipped("slopes/classic");
    for (int i = 0; i < COUNT_OF(slopes); i++) {
        Vec2 from = play_vector(&play, "slopes[%d].from", i);
        Vec2 to = play_vector(&play, "slopes[%d].to", i);
        expect_point(vec2_lerp(from, to, 0.5), slopes[i][0], slopes[i][1], 1e-8);
        expect_near(vec2_distance(from, to), 1, 1e-8);
        expect_near(play_number(&play, "slopes[%d].angle", i), slopes[i][2], 1e-6);
    }
    play_steps(&play, 6);
    expect_point(play_body(&play, 0).pos, 1, 3.5 - 10.8 * 0.01 / 2, 1e-4);
    play_end(&play);
}

TEST(the_single_scenes_ball_keeps_coming_back) {
    Play play = play_shipped("slopes/single");
    int returns = 0;
    for (int tick = 0; tick < 600; tick++) {
        play_steps(&play, 1);
        returns += vec2_equal(play_body(&play, 0).pos, vec2(1, 3));
    }
    expect_between(returns, 3, 7);
    play_end(&play);
}

TEST(the_cradle_passes_one_ball_in_to_one_ball_out) {
    Play play = play_shipped("slopes/cradle");
    play_steps(&play, 50);
    for (int i = 0; i < 6; i++) {
        expect_point(play_body(&play, i).vel, i == 5 ? 3 : 0, 0, 0.003);
    }
    play_end(&play);
}

TEST(the_drum_holds_twenty_thousand) {
    Play play = play_shipped("slopes/drum");
    assert_int_equal(play.sim->kind->tally(play.sim).balls, 20000);
    play_end(&play);
}

// The text of the x-ray's value with this label.
static void read_working(const Play *play, const char *label, char *text) {
    DrawList list = {0};
    Palette palette = {0};
    Working working = {0};
    View view = {.blend = 1, .stage = box_at(0, 0, 800, 600), .xray = true};
    draw_begin(&list, 800, 600, palette.inks[0]);
    Canvas canvas = {&list, &palette, camera_fit(frame_of(play), view.stage), 1};
    play->sim->kind->xray(play->sim, &view, &canvas, &working);
    draw_free(&list);
    for (int i = 0; i < working.count; i++) {
        if (strcmp(working.lines[i].label, label) == 0) {
            memcpy(text, working.lines[i].text, sizeof working.lines[i].text);
            return;
        }
    }
    fail_msg("the x-ray has no value \"%s\"", label);
}

#define expect_working(play, label, expected)                                                      \
    do {                                                                                           \
        char text[sizeof(WorkingLine)];                                                            \
        read_working(play, label, text);                                                           \
        assert_string_equal(text, expected);                                                       \
    } while (0)

TEST(the_xray_takes_a_bounce_apart) {
    // The slope rises 3 in 4, so the velocity (0, -5) is (-3, -4) in its frame.
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0], 'bounce': 0.5, 'friction': 0,"
                           " 'balls': [{'pos': [0, 1], 'vel': [0, -5]}],"
                           " 'slopes': [{'from': [-4, -3], 'to': [4, 3]}]}");
    play_steps(&play, 20);
    expect_working(&play, "A, bounce", "36.9°, 0.50");
    expect_working(&play, "1 rotated flat", "(-3.00, -4.00)");
    expect_working(&play, "2 reflected", "(-3.00, 2.00)");
    expect_working(&play, "3 rotated back", "(-3.60, -0.20)");
    expect_working(&play, "slopes passed through", "0");
    play_end(&play);
}

TEST(the_ghost_tunnels_where_the_ball_does_not) {
    Play play = play_shipped("slopes/tunnel");
    for (int tick = 0; tick < 20; tick++) {
        play_steps(&play, 1);
        expect_at_most(play_body(&play, 0).pos.x, 3.4);
    }
    expect_working(&play, "slopes passed through", "1");
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(an_empty_scene_has_nothing_and_takes_every_action),
              CASE(balls_fall_under_the_usual_gravity_and_keep_the_files_order),
              CASE(set_changes_gravity_as_it_runs), CASE(an_objects_own_bounce_reaches_the_world),
              CASE(a_slope_spins_about_its_midpoint_or_its_pivot),
              CASE(a_fill_lays_its_lattice_after_the_listed_balls),
              CASE(jittered_balls_stay_apart_and_inside_and_follow_the_seed),
              CASE(broken_rules_are_refused_with_their_cause),
              CASE(a_ball_that_leaves_the_stage_returns_as_it_began),
              CASE(a_ball_out_of_range_is_removed_and_the_rest_keep_their_starts),
              CASE(a_scene_saved_at_its_start_runs_to_the_same_bits),
              CASE(a_slope_that_has_turned_out_of_range_still_saves), CASE(a_busy_scene_restores),
              CASE(the_frame_holds_the_scene_and_stands_still),
              CASE(the_classic_scene_has_the_classic_slopes),
              CASE(the_single_scenes_ball_keeps_coming_back),
              CASE(the_cradle_passes_one_ball_in_to_one_ball_out),
              CASE(the_drum_holds_twenty_thousand), CASE(the_xray_takes_a_bounce_apart),
              CASE(the_ghost_tunnels_where_the_ball_does_not));
}
