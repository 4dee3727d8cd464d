#include "parts/goal.h"
#include "support/expect.h"

static Marks two_and_three(Counter second, double second_limit, Counter third, double third_limit) {
    Marks marks = {0};
    marks_add(&marks, 2, second, second_limit);
    marks_add(&marks, 3, third, third_limit);
    return marks;
}

TEST(each_star_is_earned_by_its_own_marks) {
    Marks marks = two_and_three(COUNTER_PICKUPS, 2, COUNTER_INK, 1.5);
    const struct {
        double pickups, ink;
        int stars;
    } cases[] = {{1, 2, 1}, {2, 2, 2}, {1, 1, 2}, {2, 1.5, 3}, {2, 1.504, 3}, {2, 1.506, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Counters counters = {{[COUNTER_PICKUPS] = cases[i].pickups, [COUNTER_INK] = cases[i].ink}};
        assert_int_equal(goal_stars(&marks, &counters), cases[i].stars);
    }
}

TEST(the_first_star_is_the_condition_of_winning) {
    Marks marks = {0};
    marks_add(&marks, 1, COUNTER_CAUGHT, 3);
    marks_add(&marks, 1, COUNTER_SECONDS, 10);
    Counters counters = {{[COUNTER_CAUGHT] = 2, [COUNTER_SECONDS] = 10}};
    assert_int_equal(goal_stars(&marks, &counters), 0);
    assert_null(goal_broken_mark(&marks, &counters));
    counters.of[COUNTER_CAUGHT] = 3;
    assert_int_equal(goal_stars(&marks, &counters), 3);
    counters.of[COUNTER_SECONDS] = 10.01;
    assert_int_equal(goal_stars(&marks, &counters), 0);
    assert_ptr_equal(goal_broken_mark(&marks, &counters), &marks.of[1]);
}

TEST(written_marks_replace_only_the_stars_that_they_name) {
    Marks own = two_and_three(COUNTER_SHOTS, 8, COUNTER_SHOTS, 5);
    Mark quick = {3, COUNTER_SECONDS, 20};
    List written = {.items = &quick, .count = 1};
    Marks marks = goal_marks(&written, &own);
    assert_int_equal(goal_stars(&marks, &(Counters){{[COUNTER_SHOTS] = 8}}), 3);
    assert_int_equal(goal_stars(&marks, &(Counters){{[COUNTER_SHOTS] = 9}}), 2);

    Fault fault;
    assert_true(goal_check_marks(&written, 1U << COUNTER_SECONDS, &fault));
    assert_false(goal_check_marks(&written, 1U << COUNTER_SHOTS, &fault));
    expect_contains(fault.error.message, "`seconds`, but this kind of scene counts only `sh");
}

TEST(a_win_says_what_the_next_star_takes) {
    Marks marks = two_and_three(COUNTER_SHOTS, 4, COUNTER_SHOTS, 1);
    marks_add(&marks, 3, COUNTER_LIVES_LOST, 0);
    Counters counters = {{[COUNTER_SHOTS] = 3, [COUNTER_LIVES_LOST] = 1}};
    Verdict verdict = goal_win(&marks, &counters, COUNTER_SHOTS, "Done.");
    assert_int_equal(verdict.stars, 2);
    assert_true(verdict.lower_is_better);
    assert_string_equal(verdict.score_text, "3 shots");
    assert_string_equal(verdict.summary,
                        "Done. The next star takes at most 1 shot and no lives lost.");
    verdict = goal_win(&marks, &(Counters){{[COUNTER_SHOTS] = 1}}, COUNTER_SHOTS, "Done.");
    assert_string_equal(verdict.summary, "Done.");
}

int main(void) {
    RUN_TESTS(CASE(each_star_is_earned_by_its_own_marks),
              CASE(the_first_star_is_the_condition_of_winning),
              CASE(written_marks_replace_only_the_stars_that_they_name),
              CASE(a_win_says_what_the_next_star_takes));
}
