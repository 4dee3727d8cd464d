#include "base/fixed.h"
#include "base/random.h"
#include "support/expect.h"

TEST(lengths_and_roots_do_not_overflow) {
    assert_int_equal(fixed_length(fixed_vec_from(vec2(300, 400))), 500 * FIXED_ONE);
    assert_int_equal(fixed_length(fixed_vec_from(vec2(-3e6, 4e6))), 5000000 * FIXED_ONE);
    expect_near(fixed_value(fixed_sqrt(25000 * FIXED_ONE)), 158.11388300841897, 1e-12);
    assert_int_equal(fixed_sqrt(0), 0);
    assert_int_equal(fixed_length((FixedVec){0, -1}), 1);
}

TEST(roots_round_down_at_every_size) {
    Random random = random_seeded(1);
    for (int i = 0; i < 100000; i++) {
        Fixed value = (Fixed)(random_next(&random) >> (1 + i % 63));
        FixedWide root = fixed_sqrt(value);
        FixedWide square = (FixedWide)value * FIXED_ONE;
        assert_true(root * root <= square && (root + 1) * (root + 1) > square);
    }
}

TEST(products_round_to_nearest_on_both_sides_of_zero) {
    assert_int_equal(fixed_mul(2000 * FIXED_ONE, -4000 * FIXED_ONE), -8000000 * FIXED_ONE);
    assert_int_equal(fixed_mul(3, FIXED_ONE / 2), 2);
    assert_int_equal(fixed_mul(-3, FIXED_ONE / 2), -2);
    assert_int_equal(fixed_ratio(10, 1, 3), 3);
    assert_int_equal(fixed_ratio(-11, 1, 3), -4);
    assert_int_equal(fixed_ratio(INT64_MAX, 1000, 1000), INT64_MAX);
}

int main(void) {
    RUN_TESTS(CASE(lengths_and_roots_do_not_overflow), CASE(roots_round_down_at_every_size),
              CASE(products_round_to_nearest_on_both_sides_of_zero));
}
