// The rest of the suite runs the SSE2 lanes on x86; this runs the ones for other processors.
#define CAROM_PORTABLE_LANES

#include "platform/brush.h"
#include "support/expect.h"

static void expect_lanes(Floats actual, Floats expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

TEST(portable_lanes_work_lane_by_lane) {
    Floats a = {1, -2, 9, 0.25F};
    Floats b = {3, -5, 4, 0.25F};
    expect_lanes(lanes_min(a, b), (Floats){1, -5, 4, 0.25F});
    expect_lanes(lanes_max(a, b), (Floats){3, -2, 9, 0.25F});
    expect_lanes(lanes_sqrt(lanes_abs(a * a)), (Floats){1, 2, 9, 0.25F});
    expect_lanes(lanes_saturate((Floats){NAN, -INFINITY, 7, 0.5F}), (Floats){0, 0, 1, 0.5F});
}

TEST(every_blend_rounds_to_the_nearest_level) {
    for (uint32_t under = 0; under < 256; under++) {
        for (uint32_t over = 0; over < 256; over += 5) {
            for (int share = 0; share <= 256; share++) {
                Pixels mixed = brush_mix((Pixels){0} + under * 0x01010101U, over * 0x01010101U,
                                         (Ints){0} + share);
                uint32_t level = (uint32_t)(scalar_lerp(under, over, share / 256.0) + 0.5);
                if (mixed[share % LANES] != level * 0x01010101U) {
                    fail_msg("%u over %u by %d gives %x", over, under, share, mixed[0]);
                }
            }
        }
    }
}

int main(void) {
    RUN_TESTS(CASE(portable_lanes_work_lane_by_lane),
              CASE(every_blend_rounds_to_the_nearest_level));
}
