// The rules of a level, through its actions and report.
#include "support/play.h"

// A ball 4 m above the mouth of a cup, with room for more keys in the scene and in its goal.
#define DROP(scene, goal)                                                                          \
    "{'scene': 'slopes', 'stage': [0, 0, 10, 8], 'gravity': [0, -10], " scene                      \
    " 'cups': [{'pos': [5, 1], 'radius': 1}], 'goal': {" goal "}}"
#define BALL "'balls': [{'pos': [5, 5.8], 'radius': 0.2}],"
#define ASIDE "'balls': [{'pos': [2, 5.8], 'radius': 0.2}],"
#define MILL "slopes/level-6-mill"
#define MILL_PLAN "draw 0.95 6.15 2.35 5.6; tilt 0 54"

static int run_to_end(Play *play) {
    int ticks = 0;
    for (; ticks < 600 && play->sim->core->status == STATUS_PLAYING; ticks++) {
        play_steps(play, 1);
    }
    return ticks;
}

TEST(the_world_waits_for_go_and_then_falls_freely) {
    Play play =
        play_start(DROP(BALL "'slopes': [{'from': [8, 4], 'to': [9, 4], 'spin': 90}],", ""));
    play_steps(&play, 100);
    expect_point(play_vector(&play, "balls[0].pos"), 5, 5.8, 0);
    expect_near(play_number(&play, "slopes[0].angle"), 0, 0);
    play_do(&play, "go");
    play_steps(&play, 30);
    expect_point(play_vector(&play, "balls[0].pos"), 5, 5.8 - 10 * 0.5 * 0.5 / 2, 1e-6);
    expect_near(play_number(&play, "slopes[0].angle"), 45, 1e-6);
    play_end(&play);
}

TEST(a_win_takes_half_a_second_in_the_cup_and_scores_gems_ink_and_time) {
    Play play = play_start(DROP(BALL, "'ink': 4, 'par': 1, 'gems': [{'pos': [5.39, 3]}]"));
    play_do(&play, "draw 8 7 9 7; go");
    double fall = ceil(60 * sqrt(2 * 4 / 10.0));
    expect_near(run_to_end(&play), fall + 29, 0);
    expect_near(play_number(&play, "stars"), 3, 0);
    expect_near(play_number(&play, "score"), 1000 + 750 + 25 * (20 - fall / 60), 1);
    play_end(&play);
}

TEST(gems_and_thrift_earn_a_star_each) {
    const struct {
        const char *goal;
        int stars;
    } cases[] = {
        {"'par': 1", 3},
        {"'par': 0.99", 2},
        {"'par': 1, 'gems': [{'pos': [5.41, 3]}]", 2},
        {"'par': 0.99, 'gems': [{'pos': [5.41, 3]}, {'pos': [5, 3]}]", 1},
        {"'gems': [{'pos': [5.41, 3]}]", 1},
        {"'gems': [{'pos': [5, 3]}]", 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start(DROP(BALL, "%s"), cases[i].goal);
        play_do(&play, "draw 8 7 9 7; go");
        run_to_end(&play);
        expect_near(play_number(&play, "stars"), cases[i].stars, 0);
        play_end(&play);
    }
}

TEST(a_fast_ball_skips_no_gem) {
    Play play = play_start(
        DROP("'balls': [{'pos': [1, 5], 'vel': [400, 0]}],", "'gems': [{'pos': [4, 5]}]"));
    play_do(&play, "go");
    play_steps(&play, 1);
    expect_near(play_number(&play, "gems"), 1, 0);
    play_end(&play);
}

// In one tick the ball goes 5 m to a wall and 4.8 m back. A gas far away makes many harder hits.
TEST(a_gem_is_taken_on_the_way_to_a_bounce_and_not_behind_the_wall) {
    Play play = play_start("{'scene': 'slopes', 'gravity': [0, 0], 'bounce': 1, 'friction': 0,"
                           " 'balls': [{'pos': [0, 0], 'vel': [588, 60]}], 'slopes': [{'from': "
                           "[5.2, -9], 'to': [5.2, 9]}],"
                           " 'fills': [{'box': [500, 0, 505, 5], 'radius': 0.1, 'speed': 700}],"
                           " 'goal': {'gems': [{'pos': [4.5, 0.5]}, {'pos': [6, 0.6]}]}}");
    play_do(&play, "go");
    play_steps(&play, 1);
    expect_point(play_vector(&play, "balls[0].pos"), 0.2, 1, 1e-3);
    expect_near(play_number(&play, "gems"), 1, 0);
    play_end(&play);
}

TEST(a_cup_catches_the_fastest_ball) {
    Play play = play_start(DROP("'balls': [{'pos': [5, 7], 'vel': [0, -9000], 'bounce': 0}],", ""));
    play_do(&play, "go");
    assert_int_equal(run_to_end(&play), 30);
    play_end(&play);
}

TEST(every_ball_is_wanted_unless_the_goal_says_how_many) {
    for (int all = 0; all < 2; all++) {
        Play play = play_start(DROP("'balls': [{'pos': [5, 5]}, {'pos': [2, 5]}],", "%s"),
                               all ? "" : "'balls': 1");
        play_do(&play, "go");
        run_to_end(&play);
        assert_true(play_is(&play, "status", all ? "'playing'" : "'won'"));
        play_end(&play);
    }
}

TEST(a_miss_or_a_stuck_ball_comes_back_and_keeps_the_plan) {
    const char *plans[] = {"draw 8 7 9 7", "draw 1.5 3 2.5 3"};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Play play = play_start(DROP(ASIDE "'bounce': 0,", "'gems': [{'pos': [2, 4]}]"));
        play_do(&play, "%s; go", plans[i]);
        play_steps(&play, 60);
        expect_near(play_number(&play, "gems"), 1, 0);
        play_steps(&play, 60);
        assert_true(play_is(&play, "waiting", "true") && play_is(&play, "status", "'playing'"));
        expect_contains(play.sim->cues->notice, i == 0 ? "Missed" : "Stuck");
        expect_point(play_vector(&play, "balls[0].pos"), 2, 5.8, 0);
        expect_near(play_number(&play, "gems"), 0, 0);
        expect_near(play_number(&play, "ink_used"), 1, 0);
        play_end(&play);
    }
}

TEST(a_ball_that_will_fall_back_or_be_batted_is_not_given_up) {
    const char *scenes[] = {
        "'balls': [{'pos': [5, 7], 'vel': [0, 12]}],",
        "'balls': [{'pos': [2, 3.2]}], 'slopes': [{'from': [1, 3], 'to': [3, 3]},"
        " {'from': [1, 4], 'to': [3, 4], 'spin': 10}],",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Play play = play_start(DROP("%s", ""), scenes[i]);
        play_do(&play, "go");
        play_steps(&play, 130);
        assert_true(play_is(&play, "waiting", "false"));
        play_end(&play);
    }
}

TEST(a_ball_that_leaves_the_range_loses_the_level) {
    Play play = play_start(
        "{'scene': 'slopes', 'balls': [{'pos': [99990, 0], 'vel': [9000, 0]}], 'goal': {}}");
    play_do(&play, "go");
    play_steps(&play, 2);
    assert_true(play_is(&play, "status", "'lost'"));
    expect_restorable(&play, "retry", 5);
    expect_point(play_vector(&play, "balls[0].pos"), 99990, 0, 0);
    play_end(&play);
}

TEST(a_line_stops_at_the_end_of_the_ink_and_at_a_zone) {
    Play play = play_start(DROP(BALL, "'ink': 4.5, 'no_ink': [{'box': [3, 0, 4, 8]}]"));
    play_do(&play, "draw 1 7 6 7; draw 3.5 1 3.5 2; draw 3.5 1 1 1; draw 1 1 1.05 1");
    assert_int_equal(play_count(&play, "lines"), 1);
    expect_point(play_vector(&play, "lines[0].to"), 3, 7, 1e-12);
    play_do(&play, "draw 6 2 9 6; draw 1 1 2 1");
    assert_int_equal(play_count(&play, "lines"), 2);
    expect_point(play_vector(&play, "lines[1].to"), 7.5, 4, 1e-12);
    expect_contains(play.sim->cues->notice, "Out of ink");

    play_do(&play, "draw 6 2 6 7 1");
    expect_point(play_vector(&play, "lines[1].to"), 6, 4.5, 1e-12);
    play_do(&play, "erase 0");
    expect_near(play_number(&play, "ink_used"), 2.5, 1e-12);
    expect_contains(play_refused_action(&play, "erase 1").message, "no line 1");
    play_end(&play);
}

TEST(lines_are_limited_in_number) {
    Play play = play_start(DROP(BALL, "'ink': 100"));
    for (int i = 0; i < 40; i++) {
        play_do(&play, "draw 1 1 2 1");
    }
    assert_int_equal(play_count(&play, "lines"), 32);
    play_end(&play);
}

static void expect_no_effect(Play *play, const char *actions) {
    uint64_t before = store_hash(play->sim->store);
    play_do(play, "%s", actions);
    assert_true(store_hash(play->sim->store) == before);
}

TEST(what_a_scene_forbids_changes_nothing) {
    const char *handling =
        "grab 1.5 6.7; drag 10 1; throw 3 3; release; add 10 1; drop 10 1; tilt 1 20";
    Play play = play_shipped(MILL);
    play_do(&play, MILL_PLAN);
    expect_no_effect(&play, handling);
    play_do(&play, "go");
    play_steps(&play, 3);
    expect_no_effect(&play, handling);
    expect_no_effect(&play, "go; tilt 0 5; erase 0; draw 5 5 6 6");
    play_end(&play);

    play = play_shipped("slopes/classic");
    expect_no_effect(&play, "go; retry; draw 1 1 2 2; erase 0");
    play_end(&play);
}

TEST(a_tilt_does_not_carry_a_waiting_ball) {
    Play play =
        play_start(DROP(BALL "'slopes': [{'from': [2, 5.6], 'to': [6, 5.6], 'loose': true}],", ""));
    play_do(&play, "tilt 0 30");
    expect_near(play_number(&play, "slopes[0].angle"), 30, 1e-9);
    expect_point(play_vector(&play, "balls[0].pos"), 5, 5.8, 0);
    play_end(&play);
}

TEST(every_try_of_a_plan_runs_the_same_way) {
    const char *plans[][2] = {
        {MILL, MILL_PLAN},
        {"slopes/level-4-downpour", "tilt 0 -24; draw 9.55 2.95 7.3 2.3"},
        {"slopes/level-7-carom", "draw 0.8 6.1 2.35 5.25; draw 3.3 3.5 4.2 3.4"},
    };
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Play play = play_shipped(plans[i][0]);
        play_do(&play, "%s; go", plans[i][1]);
        int ticks = run_to_end(&play);
        Vec2 end = play_body(&play, 0).pos;
        const int breaks[] = {200, 1, 40};
        for (int k = 0; k < COUNT_OF(breaks); k++) {
            play_steps(&play, breaks[k]);
            play_do(&play, "retry");
            assert_true(play_is(&play, "status", "'playing'"));
            play_steps(&play, 7);
            play_do(&play, "go");
        }
        assert_int_equal(run_to_end(&play), ticks);
        expect_point(play_body(&play, 0).pos, end.x, end.y, 0);
        play_end(&play);
    }
}

TEST(a_saved_try_goes_on_and_can_be_tried_again) {
    Play play = play_shipped(MILL);
    play_do(&play, MILL_PLAN "; go");
    play_steps(&play, 140);
    Play saved = play_saved(&play);
    run_to_end(&play);
    run_to_end(&saved);
    expect_near(play_number(&saved, "stars"), 3, 0);
    expect_near(play_number(&saved, "score"), play_number(&play, "score"), 1);
    play_do(&saved, "retry");
    expect_point(play_vector(&saved, "balls[0].pos"), 1.5, 6.7, 0);
    expect_near(play_number(&saved, "slopes[0].angle"), 54, 1e-6);
    play_end(&saved);
    play_end(&play);
}

TEST(a_level_saved_before_or_after_its_win_keeps_its_score_and_its_help) {
    for (int ticks = 50; ticks < 200; ticks += 11) {
        Play play = play_start(DROP(BALL, "'par': 0.5, 'gems': [{'pos': [5, 3]}]"));
        play_do(&play, "draw 8 7 9 7; %sgo", ticks % 2 ? "set friction 0.4; " : "");
        play_steps(&play, ticks);
        Play saved = play_saved(&play), again = play_saved(&saved);
        run_to_end(&play);
        run_to_end(&again);
        expect_near(play_number(&again, "score"), play_number(&play, "score"), 0);
        expect_near(play_number(&again, "stars"), 2, 0);
        assert_true(play_is(&again, "assisted", ticks % 2 ? "true" : "false"));
        play_end(&again);
        play_end(&saved);
        play_end(&play);
    }
}

TEST(a_level_restores_exactly) {
    Play play = play_shipped(MILL);
    expect_restorable(&play, "draw 4 6 5 6; go", 130);
    expect_restorable(&play, "erase 0; " MILL_PLAN "; go", 220);
    expect_restorable(&play, "retry; go", 20);
    play_end(&play);
}

TEST(a_cup_that_empties_itself_is_refused) {
    Error error = play_refusal("{'scene': 'slopes', 'cups': [{'holds': 2}], 'goal': {}}");
    expect_contains(error.message, "cannot have `holds`");
}

// Three knots make one parabola: here y = 2 + (x - 5)² / 4, from x = 1 to 9.
#define PARABOLA "sketch 1 6 5 -2; sketch 9 6; lift"
#define BOWL_LEVEL(goal)                                                                           \
    "{'scene': 'slopes', 'stage': [0, -3, 10, 8], 'friction': 0, 'bounce': 0, 'balls': [{'pos': "  \
    "[2.18, 4.37], 'radius': 0.2}], 'goal': {'ink': 20, " goal "}}"

TEST(a_curve_takes_its_length_in_ink_and_no_energy_from_a_ball) {
    Play play = play_start(BOWL_LEVEL("'freehand': true"));
    play_do(&play, PARABOLA "; go");
    expect_near(play_number(&play, "ink_used"), 4 * sqrt(5) + 2 * asinh(2), 0.002);
    play_steps(&play, 40);
    double energy = play_number(&play, "energy.total"), lowest = INFINITY, rightmost = 0;
    for (int tick = 0; tick < 400; tick++) {
        play_steps(&play, 1);
        lowest = scalar_min(lowest, play_body(&play, 0).pos.y);
        rightmost = scalar_max(rightmost, play_body(&play, 0).pos.x);
    }
    expect_near(lowest, 2.2, 0.002);
    expect_between(rightmost, 7.7, 7.9);
    expect_near(play_number(&play, "energy.total"), energy, 0.002 * energy);
    play_end(&play);
}

TEST(curves_are_saved_rewound_and_kept_for_the_next_try) {
    Play play = play_start(BOWL_LEVEL("'freehand': true"));
    expect_restorable(&play, PARABOLA "; draw 1 7 2 7; nudge 0 0.1 0 3; go", 60);
    Vec2 end = play_body(&play, 0).pos;
    play_do(&play, "retry");
    Play saved = play_saved(&play), again = play_saved(&saved);
    assert_true(store_hash(saved.sim->store) == store_hash(again.sim->store));
    assert_int_equal(play_count(&saved, "lines"), 1);
    play_do(&saved, "go");
    play_steps(&saved, 60);
    expect_point(play_body(&saved, 0).pos, end.x, end.y, 0);
    expect_restorable(&play, "take 0; undo; undo; go", 30);
    expect_point(play_vector(&play, "curves[0].from"), 1, 6, 0);
    play_end(&again);
    play_end(&saved);
    play_end(&play);
}

TEST(curves_have_limits_and_need_their_key) {
    Play play = play_start(BOWL_LEVEL("'freehand': false"));
    expect_contains(play_refused_action(&play, "sketch 1 1").message, "`freehand`");
    play_end(&play);
    play = play_start(BOWL_LEVEL("'freehand': true"));
    expect_contains(play_refused_action(&play, "take 0").message, "there is no curve 0");
    play_do(&play, "sketch 1 1 1 1 1 1; lift; sketch 3 3; lift");
    assert_int_equal(play_count(&play, "curves"), 0);
    for (int i = 0; i < 14; i++) {
        play_do(&play, "sketch 1 1 1.5 1.1 2 1; lift");
    }
    assert_int_equal(play_count(&play, "curves"), 12);
    expect_contains(play.sim->cues->notice, "No room");
    play_end(&play);
    expect_contains(play_refusal(BOWL_LEVEL("'curves': [{'points': [[1, 1], [2, 2]]}]")).message,
                    "needs `freehand`");
    expect_contains(play_refusal(BOWL_LEVEL("'freehand': true, 'curves': [{}]")).message,
                    "at least two points");
}

int main(void) {
    RUN_TESTS(CASE(a_curve_takes_its_length_in_ink_and_no_energy_from_a_ball),
              CASE(curves_are_saved_rewound_and_kept_for_the_next_try),
              CASE(curves_have_limits_and_need_their_key),
              CASE(the_world_waits_for_go_and_then_falls_freely),
              CASE(a_win_takes_half_a_second_in_the_cup_and_scores_gems_ink_and_time),
              CASE(gems_and_thrift_earn_a_star_each), CASE(a_fast_ball_skips_no_gem),
              CASE(a_gem_is_taken_on_the_way_to_a_bounce_and_not_behind_the_wall),
              CASE(a_cup_catches_the_fastest_ball),
              CASE(every_ball_is_wanted_unless_the_goal_says_how_many),
              CASE(a_miss_or_a_stuck_ball_comes_back_and_keeps_the_plan),
              CASE(a_ball_that_will_fall_back_or_be_batted_is_not_given_up),
              CASE(a_ball_that_leaves_the_range_loses_the_level),
              CASE(a_line_stops_at_the_end_of_the_ink_and_at_a_zone),
              CASE(lines_are_limited_in_number), CASE(what_a_scene_forbids_changes_nothing),
              CASE(a_tilt_does_not_carry_a_waiting_ball),
              CASE(every_try_of_a_plan_runs_the_same_way),
              CASE(a_saved_try_goes_on_and_can_be_tried_again),
              CASE(a_level_saved_before_or_after_its_win_keeps_its_score_and_its_help),
              CASE(a_level_restores_exactly), CASE(a_cup_that_empties_itself_is_refused));
}
