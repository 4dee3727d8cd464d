#include "base/random.h"
#include "base/trig.h"
#include "support/expect.h"

static const long double RADIANS = 3.141592653589793238462643383279502884L / 180;

TEST(right_angles_are_exact) {
    for (int turns = -3; turns <= 3; turns++) {
        expect_point(trig_direction(360.0 * turns), 1, 0, 0);
        expect_point(trig_direction(360.0 * turns + 90), 0, 1, 0);
        expect_point(trig_direction(360.0 * turns + 180), -1, 0, 0);
        expect_point(trig_direction(360.0 * turns + 270), 0, -1, 0);
    }
    expect_near(trig_angle(vec2(0, 2)), 90, 0);
    expect_near(trig_angle(vec2(-2, 0)), 180, 0);
    expect_near(trig_angle(vec2(-2, -2)), -135, 0);
    expect_near(trig_angle(vec2(0, 0)), 0, 0);
}

TEST(sine_and_cosine_match_long_double) {
    Random random = random_seeded(1);
    for (int i = 0; i < 100000; i++) {
        double degrees = random_between(&random, -1000, 1000);
        Rotation turn = trig_rotation(degrees);
        expect_near(turn.sin, (double)sinl(degrees * RADIANS), 3e-16);
        expect_near(turn.cos, (double)cosl(degrees * RADIANS), 3e-16);
    }
}

TEST(arctangent_matches_long_double) {
    Random random = random_seeded(2);
    for (int i = 0; i < 100000; i++) {
        double x = random_between(&random, -5, 5);
        double y = random_between(&random, -5, 5);
        expect_near(trig_angle(vec2(x, y)), (double)(atan2l(y, x) / RADIANS), 6e-14);
    }
}

TEST(huge_angles_lose_nothing) {
    expect_point(trig_direction(360e12 + 30), sqrt(0.75), 0.5, 3e-16);
    expect_near(trig_wrap(-180), 180, 0);
    expect_near(trig_wrap(-360e9 - 190), 170, 0);
}

int main(void) {
    RUN_TESTS(CASE(right_angles_are_exact), CASE(sine_and_cosine_match_long_double),
              CASE(arctangent_matches_long_double), CASE(huge_angles_lose_nothing));
}
