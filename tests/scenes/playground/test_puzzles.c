// Conditions, the bin, sketching and undo, through a level's file, actions and report.
#include "support/play.h"

#define LEVEL(scene, goal)                                                                         \
    "{'scene': 'playground', 'gravity': [0, -10], 'bounce': 0, 'walls': [0, 0, 10, 8], " scene     \
    " 'goal': {" goal "}}"

// The ball falls 5 m in a second, and then touches the pit.
#define DROP                                                                                       \
    "'balls': [{'name': 'ball', 'pos': [5, 6.2], 'radius': 0.2}],"                                 \
    "'sensors': [{'name': 'pit', 'pos': [5, 0.5], 'size': [2, 1]},"                                \
    " {'name': 'shelf', 'pos': [1, 0.5], 'size': [2, 1]}],"
#define TO_THE_PIT "'conditions': [{'thing': 'ball', 'zone': 'pit'}],"
#define BIN                                                                                        \
    "'bin': [{'part': 'plank', 'fixed': true}, {'part': 'box', 'count': 2, 'mass': 3},"            \
    " {'part': 'rope', 'count': 2}, {'part': 'beam', 'count': 2}, {'part': 'hinge'}],"             \
    "'anchors': [[8, 7], [6, 7]], 'no_ink': [{'box': [0, 6, 2, 8]}]"
#define WORKSHOP LEVEL(DROP, TO_THE_PIT BIN ", 'sketch': true, 'ink': 4")
#define PLAN "put 0 5 3 20; put 1 8 5; join 2 8 7 8 5; sketch 2 4; sketch 3 4; sketch 3 5; lift"

// The ticks until it is won, lost or called back; at most 400.
static int try_it(Play *play) {
    int ticks = 0;
    play_do(play, "go");
    do {
        play_steps(play, 1);
    } while (++ticks < 400 && play_is(play, "status", "'playing'") &&
             play_is(play, "waiting", "false"));
    return ticks;
}

static bool wins(Play play) {
    try_it(&play);
    bool won = play_is(&play, "status", "'won'");
    play_end(&play);
    return won;
}

TEST(a_condition_is_met_when_it_has_held_for_its_time) {
    for (int seconds = 0; seconds <= 2; seconds += 2) {
        Play play = play_start(
            LEVEL(DROP, "'conditions': [{'thing': 'ball', 'zone': 'pit', 'seconds': %d}]"),
            seconds);
        expect_near(try_it(&play), 60 + 60 * seconds + 30, 2);
        assert_true(play_is(&play, "status", "'won'"));
        play_end(&play);
    }
}

TEST(each_sort_of_condition_tells_success_from_failure) {
    static const char *const scene =
        LEVEL(DROP "'bodies': [{'name': 'mat', 'pos': [5, 0.1], 'box': [1, 0.2]},"
                   " {'name': 'post', 'pos': [1, 1], 'box': [0.4, 2]},"
                   " {'name': 'leaner', 'pos': [7.5, 1], 'box': [0.2, 2], 'angle': -20}],",
              "'conditions': [{%s}]");
    static const char *const met_and_not[][2] = {
        {"'thing': 'ball', 'zone': 'pit'", "'thing': 'ball', 'zone': 'shelf'"},
        {"'type': 'touch', 'thing': 'ball', 'other': 'mat'",
         "'type': 'touch', 'thing': 'ball', 'other': 'post'"},
        {"'type': 'topple', 'thing': 'leaner'", "'type': 'topple', 'thing': 'post'"},
        {"'type': 'stay', 'thing': 'post', 'seconds': 3",
         "'type': 'stay', 'thing': 'leaner', 'seconds': 3"},
        {"'type': 'collect', 'zone': 'pit', 'count': 2",
         "'type': 'collect', 'zone': 'pit', 'count': 3"},
    };
    for (int i = 0; i < COUNT_OF(met_and_not); i++) {
        assert_true(wins(play_start(scene, met_and_not[i][0])));
        assert_false(wins(play_start(scene, met_and_not[i][1])));
    }
}

TEST(pieces_take_no_gems_and_are_not_collected) {
    Play play = play_start(LEVEL(
        DROP "'cups': [{'pos': [8, 1], 'radius': 1}],",
        "'conditions': [{'type': 'collect', 'zone': 'shelf'}], 'sketch': true,"
        "'gems': [{'pos': [1, 2]}], 'bin': [{'part': 'ball', 'count': 2}, {'part': 'chain'}]"));
    play_do(&play,
            "put 0 1 3; put 0 8 3; join 1 0.3 4 1.8 4; sketch 0.5 2.2; sketch 1.5 2.2; lift");
    assert_int_equal(play_count(&play, "pieces"), 4);
    play_do(&play, "go");
    play_steps(&play, 70);
    assert_true(play_is(&play, "sensors[1].on", "true"));
    expect_near(play_number(&play, "conditions[0].inside"), 0, 0);
    expect_near(play_number(&play, "gems"), 0, 0);
    // Nor once a save has made them the scene's own.
    Play saved = play_saved(&play);
    play_steps(&saved, 40);
    expect_near(play_number(&saved, "conditions[0].inside"), 0, 0);
    expect_near(play_number(&saved, "gems"), 0, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_part_goes_only_where_it_fits_and_while_any_are_left) {
    static const char *const cases[][2] = {
        {"put 1 5 6.2", "'Something is in the way'"},
        {"put 1 1 7", "'Nothing may go there'"},
        {"put 1 9.9 4", "'That is outside the scene'"},
        {"put 0 3 1", "'There are no more of those'"},
        {"join 2 8 7 8 3", "'That is too long'"},
        {"join 2 8 7 6 7", "'It must join two different things'"},
        {"put 4 3 3", "'Put it on something that can move'"},
        {"sketch 5 3", "'Something is in the way'"},
    };
    Play play = play_start(WORKSHOP);
    play_do(&play, "put 0 5 3");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play_do(&play, "%s", cases[i][0]);
        assert_true(play_is(&play, "last_refusal", cases[i][1]));
        assert_int_equal(play_count(&play, "pieces"), 1);
    }
    expect_contains(play_refused_action(&play, "put 9 1 1").message, "no bin item 9");
    expect_contains(play_refused_action(&play, "put 2 1 1").message, "takes `join`");
    expect_contains(play_refused_action(&play, "take 1").message, "no piece 1");
    expect_contains(play_refused_action(&play, "draw 1 1 2 2").message, "takes `sketch`");
    play_end(&play);
}

// A saved try lists the pieces as bodies and joints, which the report then shows.
static Play after_running(const char *plan, int ticks) {
    Play play = play_start(WORKSHOP);
    play_do(&play, "%s; go", plan);
    play_steps(&play, ticks);
    Play saved = play_saved(&play);
    play_end(&play);
    play_steps(&saved, 1);
    return saved;
}

TEST(a_rope_bears_the_weight_of_what_its_end_lies_on) {
    Play play = after_running("join 2 8 7 8 5; put 1 8 5", 30);
    expect_near(play_number(&play, "ropes[0].force"), 30, 0.1);
    play_end(&play);
}

TEST(two_beams_and_their_anchors_make_a_rigid_triangle) {
    Play play = after_running("join 3 8 7 7 5; join 3 6 7 7 5", 50);
    expect_point(play_vector(&play, "bodies[0].pos"), 7.5, 6, 1e-3);
    play_end(&play);
}

TEST(a_sketch_falls_as_one_body_and_stops_where_the_ink_ends) {
    Play play = after_running("sketch 1 4; sketch 4 4; sketch 4 1; sketch 1 1; lift", 29);
    expect_near(play_number(&play, "ink_used"), 4, 1e-9);
    assert_int_equal(play_count(&play, "bodies"), 1);
    expect_point(play_vector(&play, "bodies[0].pos"), 2.5, 3.5 - 5 * 0.5 * 0.5, 1e-3);
    play_end(&play);
}

TEST(undo_takes_back_each_change_and_a_clearing_too) {
    Play play = play_start(WORKSHOP);
    play_do(&play, PLAN "; move 0 5 2 10; take 1; clear");
    assert_int_equal(play_count(&play, "pieces"), 0);
    play_do(&play, "undo; undo; undo");
    assert_int_equal(play_count(&play, "pieces"), 4);
    expect_point(play_vector(&play, "pieces[0].pos"), 5, 3, 0);
    expect_near(play_number(&play, "ink_used"), 2, 1e-9);
    play_do(&play, "undo");
    expect_near(play_number(&play, "ink_used"), 0, 0);
    play_end(&play);
}

TEST(a_failed_try_keeps_the_plan_and_the_next_is_the_same) {
    Play play = play_start(WORKSHOP);
    play_do(&play, "put 0 5 3; put 1 8 5");
    int ticks = try_it(&play);
    expect_at_most(ticks, 200);
    assert_true(play_is(&play, "waiting", "true"));
    assert_int_equal(play_count(&play, "pieces"), 2);
    assert_int_equal(try_it(&play), ticks);
    play_do(&play, "take 0");
    assert_true(wins(play));
}

TEST(a_plan_rewinds_and_is_saved_before_or_during_a_try) {
    Play play = play_start(WORKSHOP);
    expect_restorable(&play, PLAN "; take 0; undo; go", 80);
    Vec2 ball = play_vector(&play, "balls[0].pos");
    play_do(&play, "retry");
    Play before = play_saved(&play);
    play_do(&before, "go");
    play_steps(&before, 20);
    Play during = play_saved(&before);
    play_steps(&before, 60);
    play_steps(&during, 60);
    expect_point(play_vector(&before, "balls[0].pos"), ball.x, ball.y, 0);
    expect_point(play_vector(&during, "balls[0].pos"), ball.x, ball.y, 1e-3);
    expect_near(play_number(&during, "parts_used"), 3, 0);
    play_end(&during);
    play_end(&before);
    play_end(&play);
}

TEST(marks_count_parts_and_ink) {
    static const char *const plans[] = {"put 1 8 1; put 1 9 1; sketch 1 1; sketch 3 1",
                                        "put 1 8 1; sketch 1 1; sketch 3 1", "put 1 8 1"};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Play play = play_start(LEVEL(DROP, TO_THE_PIT BIN
                                     ", 'sketch': true, 'par': 1,"
                                     "'marks': [{'star': 2, 'counter': 'parts', 'limit': 1}]"));
        play_do(&play, "%s", plans[i]);
        try_it(&play);
        expect_near(play_number(&play, "stars"), i + 1, 0);
        play_end(&play);
    }
}

TEST(a_goal_that_makes_no_sense_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"'conditions': [{'thing': 'ball'}]", "condition 0: `reach` needs `zone`"},
        {"'conditions': [{'thing': 'bell', 'zone': 'pit'}]", "bell"},
        {"'conditions': [{'type': 'topple', 'thing': 'ball', 'zone': 'pit'}]", "no use for `zone`"},
        {"'conditions': [{'type': 'touch', 'thing': 'ball', 'other': 'ball'}]", "touch itself"},
        {"'bin': [{'part': 'ball', 'size': [1, 1]}]", "it has a `radius`"},
        {"'bin': [{'part': 'box', 'count': 65}]", "64"},
        {"'bin': [{'part': 'box'}], 'pieces': [{'item': 0}, {'item': 0}]", "no item 0 left"},
        {"'pieces': [{'points': [[0, 0], [1, 1]]}]", "a goal with `sketch`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(play_refusal(LEVEL(DROP, "%s"), cases[i][0]).message, cases[i][1]);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_condition_is_met_when_it_has_held_for_its_time),
              CASE(each_sort_of_condition_tells_success_from_failure),
              CASE(pieces_take_no_gems_and_are_not_collected),
              CASE(a_part_goes_only_where_it_fits_and_while_any_are_left),
              CASE(a_rope_bears_the_weight_of_what_its_end_lies_on),
              CASE(two_beams_and_their_anchors_make_a_rigid_triangle),
              CASE(a_sketch_falls_as_one_body_and_stops_where_the_ink_ends),
              CASE(undo_takes_back_each_change_and_a_clearing_too),
              CASE(a_failed_try_keeps_the_plan_and_the_next_is_the_same),
              CASE(a_plan_rewinds_and_is_saved_before_or_during_a_try),
              CASE(marks_count_parts_and_ink),
              CASE(a_goal_that_makes_no_sense_is_refused_with_its_cause));
}
