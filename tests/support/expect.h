// cmocka, with checks for doubles and text that print both sides when they fail.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/vec2.h"

// NaN fails every one of these.
#define expect_near(actual, expected, tolerance)                                                   \
    expect_between(actual, (expected) - (tolerance), (expected) + (tolerance))
#define expect_between(actual, low, high)                                                          \
    expect_between_at(actual, low, high, #actual, __FILE__, __LINE__)
#define expect_at_most(actual, most) expect_between(actual, -INFINITY, most)
#define expect_at_least(actual, least) expect_between(actual, least, INFINITY)
#define expect_point(actual, x, y, tolerance)                                                      \
    expect_point_at(actual, vec2(x, y), tolerance, #actual, __FILE__, __LINE__)
#define expect_contains(text, part) expect_contains_at(text, part, __FILE__, __LINE__)

// The body of a test program's main. It prints TAP, and its status counts the failures.
#define RUN_TESTS(...)                                                                             \
    const struct CMUnitTest tests[] = {__VA_ARGS__};                                               \
    cmocka_set_message_output(CM_OUTPUT_TAP);                                                      \
    return cmocka_run_group_tests(tests, NULL, NULL)
#define CASE(function) cmocka_unit_test(function)

// Opens a test's definition: `TEST(balls_fall) { ... }`.
#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

void expect_between_at(double actual, double low, double high, const char *what, const char *file,
                       int line);
void expect_point_at(Vec2 actual, Vec2 expected, double tolerance, const char *what,
                     const char *file, int line);
void expect_contains_at(const char *text, const char *part, const char *file, int line);
