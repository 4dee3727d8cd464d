#include "formats/circuit/geodesy.h"

#include "base/trig.h"
#include "support/expect.h"

// Vincenty's direct formula, with libm: the place `distance` metres along a geodesic.
static Vec2 travel(Vec2 from, double bearing, double distance) {
    const double a = 6378137, f = 1 / 298.257223563, b = a * (1 - f);
    double alpha = bearing * RADIANS_PER_DEGREE;
    double u = atan((1 - f) * tan(from.y * RADIANS_PER_DEGREE));
    double sigma1 = atan2(tan(u), cos(alpha));
    double sin_alpha = cos(u) * sin(alpha), cos2_alpha = 1 - sin_alpha * sin_alpha;
    double u2 = cos2_alpha * (a * a - b * b) / (b * b);
    double big_a = 1 + u2 / 16384 * (4096 + u2 * (-768 + u2 * (320 - 175 * u2)));
    double big_b = u2 / 1024 * (256 + u2 * (-128 + u2 * (74 - 47 * u2)));
    double sigma = distance / (b * big_a), mid = 0;
    for (int i = 0; i < 10; i++) {
        mid = cos(2 * sigma1 + sigma);
        sigma = distance / (b * big_a) +
                big_b * sin(sigma) * (mid + big_b / 4 * cos(sigma) * (2 * mid * mid - 1));
    }
    double s = sin(sigma), c = cos(sigma);
    double latitude = atan2(sin(u) * c + cos(u) * s * cos(alpha),
                            (1 - f) * hypot(sin_alpha, sin(u) * s - cos(u) * c * cos(alpha)));
    double lambda = atan2(s * sin(alpha), cos(u) * c - sin(u) * s * cos(alpha));
    double big_c = f / 16 * cos2_alpha * (4 + f * (4 - 3 * cos2_alpha));
    lambda -=
        (1 - big_c) * f * sin_alpha * (sigma + big_c * s * (mid + big_c * c * (2 * mid * mid - 1)));
    return vec2(remainder(from.x + lambda * DEGREES_PER_RADIAN, 360),
                latitude * DEGREES_PER_RADIAN);
}

static const Vec2 origins[] = {{0, 0},     {9.28, 45.6}, {-70, -54.9}, {179.999, -16.8},
                               {-180, 66}, {15.6, 78.2}, {40, 89.99},  {0, -89.5}};

TEST(x_is_east_and_y_is_north) {
    for (int i = 0; i < COUNT_OF(origins); i++) {
        LocalMap map = geodesy_map(origins[i]);
        expect_point(geodesy_project(&map, origins[i]), 0, 0, 0);
        expect_point(geodesy_project(&map, travel(origins[i], 0, 1000)), 0, 1000, 1e-3);
        expect_point(geodesy_project(&map, travel(origins[i], 90, 1000)), 1000, 0, 1e-3);
    }
}

TEST(lengths_hold_in_every_direction_out_to_300_km) {
    for (int i = 0; i < COUNT_OF(origins); i++) {
        LocalMap map = geodesy_map(origins[i]);
        for (int step = 0; step < 11 * 7 * 12; step++) {
            Vec2 from = travel(origins[i], step % 7 * 51.0, step % 11 * 30000.0);
            Vec2 to = travel(from, step % 12 * 30.0, 100);
            double length = vec2_distance(geodesy_project(&map, from), geodesy_project(&map, to));
            expect_near(length, 100, 0.03);
        }
    }
}

TEST(the_far_side_of_the_earth_is_far) {
    LocalMap map = geodesy_map(vec2(0, 0));
    expect_at_least(vec2_length(geodesy_project(&map, vec2(180, 0))), 1e7);
    expect_at_least(vec2_length(geodesy_project(&map, vec2(179.999, 0.001))), 1e7);
}

int main(void) {
    RUN_TESTS(CASE(x_is_east_and_y_is_north), CASE(lengths_hold_in_every_direction_out_to_300_km),
              CASE(the_far_side_of_the_earth_is_far));
}
