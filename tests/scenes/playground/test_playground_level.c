// A playground with a goal, through its actions and report.
#include "support/play.h"

// Once a second, a ball falls 4 m into the mouth of a cup or a drain below (5, 5.8).
#define TAP(scene, goal)                                                                           \
    "{'scene': 'playground', 'stage': [0, 0, 10, 8], 'gravity': [0, -10], " scene                  \
    " 'emitters': [{'pos': [5, 5.8], 'power': 0, 'interval': 1}], 'goal': {" goal "}}"
#define CUP "'cups': [{'pos': [5, 1], 'radius': 1}],"
#define DRAIN "'drains': [{'pos': [5, 1], 'radius': 0.8}],"

// Every part at once, each of which changes as it runs.
#define WORKS                                                                                      \
    "{'scene': 'playground', 'walls': [0, 0, 10, 8], 'wind': 1,"                                   \
    " 'balls': [{'pos': [1, 7]}, {'pos': [2, 7]}, {'pos': [6.5, 4], 'fixed': true}],"              \
    " 'slopes': [{'from': [0.5, 6], 'to': [3, 5], 'loose': true},"                                 \
    "            {'from': [5.5, 4.5], 'to': [6.5, 4.5], 'mirror': true, 'loose': true}],"          \
    " 'carousels': [{'pos': [6, 4], 'radius': 1.5}], 'bumpers': [{'pos': [6, 3]}],"                \
    " 'lasers': [{'pos': [9, 1], 'angle': 150, 'spin': 10}],"                                      \
    " 'emitters': [{'pos': [8, 7], 'interval': 0.3, 'spread': 20}],"                               \
    " 'cannons': [{'pos': [1, 1], 'interval': 0}], 'drains': [{'pos': [4, 0.2], 'pull': 3}],"      \
    " 'cups': [{'pos': [8, 1], 'radius': 1, 'holds': 2}],"                                         \
    " 'goal': {'balls': 500, 'shots': 2, 'gems': [{'pos': [8, 6]}]}}"

static int run_to_end(Play *play) {
    int ticks = 0;
    for (; ticks < 900 && play->sim->core->status == STATUS_PLAYING; ticks++) {
        play_steps(play, 1);
    }
    return ticks;
}

// The tick in which the nth ball, from 1, has fallen 4 m. The first is made in tick 1.
static double arrival(int ball) {
    return 60 * (ball - 1) + 1 + ceil(60 * sqrt(2 * 4 / 10.0));
}

TEST(the_machines_wait_for_go) {
    Play play = play_start(WORKS);
    Vec2 peg = play_vector(&play, "balls[2].pos");
    play_do(&play, "fire; grab 1 7; drag 5 5; add 3 3");
    play_steps(&play, 60);
    assert_int_equal(play_count(&play, "balls"), 3);
    expect_point(play_vector(&play, "balls[2].pos"), peg.x, peg.y, 0);
    expect_near(play_number(&play, "carousels[0].angle"), 0, 0);
    play_do(&play, "go");
    play_steps(&play, 60);
    expect_near(play_number(&play, "carousels[0].angle"), 45, 1e-9);
    play_end(&play);
}

TEST(balls_from_a_machine_win_in_a_cup_or_a_drain) {
    const char *scenes[] = {
        TAP(CUP, "'balls': 2"),
        TAP("'cups': [{'pos': [5, 1], 'radius': 1, 'holds': 1}],", "'balls': 2"),
        TAP(DRAIN, "'marks': [{'star': 1, 'counter': 'drained', 'limit': 2}]"),
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Play play = play_start("%s", scenes[i]);
        play_do(&play, "go");
        expect_near(run_to_end(&play), arrival(2) + 29, 1);
        assert_true(play_is(&play, "status", "'won'"));
        expect_near(play_number(&play, "stars"), 3, 0);
        expect_near(play_number(&play, "score"), 1000 + 25 * (20 - arrival(2) / 60), 1.5);
        play_end(&play);
    }
}

TEST(marks_grade_a_win_and_a_passed_limit_loses) {
    const struct {
        int star;
        double seconds;
        int stars;
    } cases[] = {{3, 2, 3}, {3, 1.8, 2}, {1, 2, 3}, {1, 1.8, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Play play = play_start(
            TAP(CUP, "'balls': 2, 'marks': [{'star': %d, 'counter': 'seconds', 'limit': %g}]"),
            cases[i].star, cases[i].seconds);
        play_do(&play, "go");
        run_to_end(&play);
        expect_near(play_number(&play, "stars"), cases[i].stars, 0);
        assert_true(play_is(&play, "status", cases[i].stars > 0 ? "'won'" : "'lost'"));
        if (cases[i].stars < 3) {
            expect_contains(play.sim->verdict->summary, "at most 1.80 s");
        }
        play_do(&play, "retry");
        assert_true(play_is(&play, "status", "'playing'") && play_is(&play, "waiting", "true"));
        play_end(&play);
    }
}

TEST(a_time_limit_alone_does_not_win_by_waiting) {
    Play play = play_start(TAP("", "'marks': [{'star': 1, 'counter': 'seconds', 'limit': 3}]"));
    play_do(&play, "go");
    assert_int_equal(run_to_end(&play), 181);
    assert_true(play_is(&play, "status", "'lost'"));
    play_end(&play);
}

TEST(a_ball_down_the_drain_ends_the_try_and_comes_back) {
    Play play = play_start("{'scene': 'playground', 'balls': [{'pos': [5, 3]}], " DRAIN
                           " 'cups': [{'pos': [9, 1]}], 'goal': {}}");
    play_do(&play, "go");
    play_steps(&play, 50);
    assert_int_equal(play_count(&play, "balls"), 0);
    play_steps(&play, 50);
    expect_contains(play.sim->cues->notice, "Missed");
    expect_point(play_vector(&play, "balls[0].pos"), 5, 3, 0);
    play_end(&play);
}

TEST(shots_are_counted_limited_and_given_back) {
    Play play = play_start(WORKS);
    play_do(&play, "go");
    for (int shot = 0; shot < 3; shot++) {
        play_do(&play, "fire");
        play_steps(&play, 20);
    }
    expect_near(play_number(&play, "cannons[0].made"), 2, 0);
    expect_near(play_number(&play, "shots"), 2, 0);
    Hud hud = {0};
    play.sim->kind->hud(play.sim, &hud);
    assert_string_equal(hud.figures[0].value, "0");
    expect_contains(hud.figures[1].value, " of 500");
    play_do(&play, "retry");
    expect_near(play_number(&play, "shots"), 0, 0);
    play_end(&play);
}

// A hash of every ball's motion, five seconds into a try.
static uint64_t try_hash(Play *play) {
    play_do(play, "go; fire");
    play_steps(play, 300);
    assert_true(play_number(play, "drains[0].taken") > 0 && play_number(play, "gems") == 1 &&
                play_number(play, "cups[0].emptied") > 0);
    uint64_t hash = 0;
    for (int i = 0, count = play_count(play, "balls"); i < count; i++) {
        Vec2 motion[] = {play_vector(play, "balls[%d].pos", i),
                         play_vector(play, "balls[%d].vel", i)};
        hash = hash_bytes(hash, motion, sizeof motion);
    }
    return hash;
}

TEST(a_plan_gives_the_same_bits_whatever_was_tried_before) {
    Play fresh = play_start(WORKS), worn = play_start(WORKS);
    play_do(&fresh, "tilt 0 -30; draw 3 3 4 2.5");
    play_do(&worn, "draw 7 5 9 5; tilt 0 -30; go; fire; fire");
    play_steps(&worn, 217);
    play_do(&worn, "retry; draw 3 3 4 2.5; erase 0");
    expect_near(play_number(&worn, "slopes[0].angle"), -30, 1e-9);
    uint64_t first = try_hash(&fresh);
    assert_true(try_hash(&worn) == first);
    play_do(&fresh, "retry");
    assert_true(try_hash(&fresh) == first);
    play_end(&worn);
    play_end(&fresh);
}

TEST(a_level_restores_exactly) {
    Play play = play_start(WORKS);
    expect_restorable(&play, "draw 3 3 4 2.5; tilt 1 20; go; fire", 120);
    expect_restorable(&play, "retry; erase 0; go", 60);
    play_end(&play);
}

TEST(a_level_saved_at_any_moment_wins_the_same_score) {
    for (int ticks = 0; ticks < 200; ticks += 13) {
        Play play = play_start(TAP(DRAIN, "'gems': [{'pos': [5, 4]}], 'marks': "
                                          "[{'star': 1, 'counter': 'drained', 'limit': 2}]"));
        play_do(&play, "draw 8 7 9 7; set bounce 0.5; go");
        play_steps(&play, ticks);
        Play saved = play_saved(&play);
        run_to_end(&play);
        run_to_end(&saved);
        assert_true(play_is(&saved, "status", "'won'") && play_is(&saved, "assisted", "true"));
        expect_near(play_number(&saved, "score"), play_number(&play, "score"), 0);
        play_end(&saved);
        play_end(&play);
    }
}

TEST(a_level_saved_during_a_try_is_tried_again_from_that_moment) {
    Play play = play_start(TAP(CUP, "'balls': 2"));
    play_do(&play, "go");
    play_steps(&play, 70);
    Play saved = play_saved(&play);
    int ticks = run_to_end(&saved);
    double score = play_number(&saved, "score");
    play_do(&saved, "retry; go");
    assert_int_equal(run_to_end(&saved), ticks);
    expect_near(play_number(&saved, "score"), score, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_mark_on_a_counter_that_is_not_kept_is_refused) {
    Error error = play_refusal(TAP("", "'marks': [{'counter': 'place'}]"));
    expect_contains(error.message, "mark 0 counts `place`");
}

int main(void) {
    RUN_TESTS(CASE(the_machines_wait_for_go), CASE(balls_from_a_machine_win_in_a_cup_or_a_drain),
              CASE(marks_grade_a_win_and_a_passed_limit_loses),
              CASE(a_time_limit_alone_does_not_win_by_waiting),
              CASE(a_ball_down_the_drain_ends_the_try_and_comes_back),
              CASE(shots_are_counted_limited_and_given_back),
              CASE(a_plan_gives_the_same_bits_whatever_was_tried_before),
              CASE(a_level_restores_exactly), CASE(a_level_saved_at_any_moment_wins_the_same_score),
              CASE(a_level_saved_during_a_try_is_tried_again_from_that_moment),
              CASE(a_mark_on_a_counter_that_is_not_kept_is_refused));
}
