// Resting, loads, overlapping starts, sleep and waking.
#include "physics/world/rig.h"

static const Vec2 AT_REST = {0, 0};

static int awake(Rig rig) {
    return world_counts(rig.world).awake;
}

WORLD_TEST(a_dropped_ball_rests_on_the_surface_for_good) {
    static const double radii[] = {0.001, 0.1, 5, 5000};
    for (int k = 0; k < 8; k++) {
        double radius = radii[k % 4];
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.5, .friction = 0.3, .sleepless = k >= 4);
        rig_add_slope(rig, vec2(-3, 0), vec2(3, 0));
        rig_add_ball(rig, vec2(0, 1 + radius), radius, AT_REST);
        for (int tick = 1; tick <= 2000; tick++) {
            rig_step(rig, 1);
            expect_at_least(rig_pos(rig, 0).y, radius - 1e-7);
            if (tick >= 90) {
                expect_point(rig_pos(rig, 0), 0, radius, 1e-7);
                expect_at_most(rig_top_speed(rig), 1e-7);
            }
        }
        assert_int_equal(awake(rig), k >= 4);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_ball_rests_in_a_valley) {
    static const double half_angles[] = {3, 20, 45, 70};
    for (int k = 0; k < 8; k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.5, .friction = k < 4 ? 0 : 0.3);
        Vec2 side = trig_direction(90 - half_angles[k % 4]);
        rig_add_slope(rig, vec2(0, 0), vec2_scale(side, 9));
        rig_add_slope(rig, vec2(0, 0), vec2(-9 * side.x, 9 * side.y));
        rig_add_ball(rig, vec2(0.02, 0.2 / side.x + 1), 0.2, AT_REST);
        rig_step(rig, 900);
        expect_point(rig_pos(rig, 0), 0, 0.2 / side.x, 1e-3);
        assert_int_equal(awake(rig), 0);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_pile_of_any_size_of_ball_settles_and_sleeps) {
    static const double radii[] = {0.001, 0.02, 0.25, 3};
    for (int k = 0; k < 8; k++) {
        double radius = radii[k % 4];
        Vec2 room = {22 * radius, 100 * radius};
        Rig rig = RIG(.gravity = GRAVITY, .bounce = k < 4 ? 0 : 0.6, .friction = 0.3, .room = room,
                      .balls = 200);
        rig_add_lattice(rig, vec2(0, 0), 10, 20, radius, 0);
        // Nothing slows a ball that is free to roll under the pile. It may cross the two radii that
        // the bottom row has to spare at 2 mm/s, which is not yet still.
        double ticks = scalar_max(20000, 2 * radius / 0.002 * TICKS_PER_SECOND);
        for (int tick = 0; tick < ticks && awake(rig) > 0; tick++) {
            rig_step(rig, 1);
        }
        assert_int_equal(awake(rig), 0);
        expect_at_most(rig_worst_overlap(rig), 0.12);
        rig_expect_inside(rig, room, 0.999 * radius);
        rig_destroy(rig);
    }
}

// In about one such pile of eight, a ball ends loose in a wedge between a wall and its neighbour.
WORLD_TEST(no_ball_rattles_for_ever_in_a_bouncy_pile) {
    for (int seed = 0; seed < 30; seed++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3, .room = {5.5, 25},
                      .balls = 200);
        rig_add_lattice(rig, vec2(0, 0.01 * seed), 10, 20, 0.25, 0);
        for (int tick = 0; tick < 20000 && awake(rig) > 0; tick++) {
            rig_step(rig, 1);
        }
        assert_int_equal(awake(rig), 0);
        rig_destroy(rig);
    }
}

WORLD_TEST(light_balls_bear_a_heavy_one) {
    static const double masses[] = {10, 1000, 20000}, drops[] = {0, 2};
    for (int k = 0; k < 24; k++) {
        int lights = k < 12 ? 1 : 4;
        Rig rig = RIG(.gravity = GRAVITY, .bounce = k / 6 % 2 ? 0.6 : 0, .friction = 0.3);
        rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
        for (int i = 0; i <= lights; i++) {
            rig_add_heavy(rig, vec2(0, 0.2 + 0.4 * i + (i == lights ? drops[k % 2] : 0)), 0.2,
                          AT_REST, i == lights ? masses[k % 3] : 1);
        }
        for (int tick = 0; tick < 600; tick++) {
            rig_step(rig, 1);
            expect_at_least(rig_pos(rig, 0).y, 0.1999);
            expect_at_most(rig_worst_overlap(rig), 0.5);
        }
        expect_at_most(rig_worst_overlap(rig), 0.05);
        expect_near(rig_pos(rig, lights).y, 0.2 + 0.4 * lights, 0.01 * lights);
        assert_int_equal(awake(rig), 0);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_huge_ball_rests_on_hundreds_of_small_ones) {
    Rig rig = RIG(.gravity = GRAVITY, .friction = 0.5, .balls = 301);
    rig_add_slope(rig, vec2(-2, 0), vec2(2, 0));
    for (int i = 0; i < 300; i++) {
        rig_add_heavy(rig, vec2(0.0101 * (i - 149.5), 0.005), 0.005, AT_REST, 0.001);
    }
    int huge = rig_add_heavy(rig, vec2(0, 10000.05), 10000, AT_REST, 20);
    rig_step(rig, 240);
    expect_point(rig_pos(rig, huge), 0, 10000.01, 5e-4);
    expect_at_most(rig_worst_overlap(rig), 0.1);
    expect_at_most(rig_top_speed(rig), 0.01);
    rig_destroy(rig);
}

WORLD_TEST(balls_at_one_point_separate_calmly) {
    static const int counts[] = {2, 7, 100, 400};
    for (int k = 0; k < 8; k++) {
        Rig rig = RIG(.bounce = k < 4 ? 0.6 : 1, .friction = 0.3, .balls = 400);
        for (int i = 0; i < counts[k % 4]; i++) {
            rig_add_ball(rig, vec2(1, 1), 0.2, AT_REST);
        }
        for (int tick = 0; tick < 600; tick++) {
            rig_step(rig, 1);
            expect_at_most(rig_top_speed(rig), counts[k % 4] == 2 ? 1e-3 : 3);
        }
        expect_at_most(rig_worst_overlap(rig), 0.02);
        expect_point(rig_momentum(rig), 0, 0, 1e-3);
        rig_destroy(rig);
    }
}

WORLD_TEST(balls_that_start_in_things_come_out_calmly) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 1, .friction = 0.3, .room = {20, 10});
    rig_add_slope(rig, vec2(8, 3), vec2(10, 3));
    rig_add_slope(rig, vec2(15, 0.1), vec2(15, 0.1));
    static const Vec2 starts[] = {{2, 0.1}, {4, 0}, {6, -50}, {-7, -7}, {9, 3}, {14.9, 0.38}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        rig_add_ball(rig, starts[i], 0.3, AT_REST);
    }
    for (int tick = 0; tick < 120; tick++) {
        rig_step(rig, 1);
        expect_at_most(rig_top_speed(rig), sqrt(2 * GRAVITY * 0.1)); // the last rolls off its point
    }
    rig_expect_inside(rig, vec2(20, 10), 0.2999);
    expect_point(rig_pos(rig, 0), 2, 0.3, 1e-4);
    expect_point(rig_pos(rig, 4), 9, 3.3, 1e-4);
    expect_at_least(vec2_distance(rig_pos(rig, 5), vec2(15, 0.1)), 0.2999);
    rig_destroy(rig);
}

// Two balls, one on the other, asleep on a shelf; and a third asleep on another.
static Rig sleeping_stack(Rig rig) {
    rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
    rig_add_slope(rig, vec2(9, 0), vec2(11, 0));
    rig_add_ball(rig, vec2(0, 0.2), 0.2, AT_REST);
    rig_add_ball(rig, vec2(0, 0.6), 0.2, AT_REST);
    rig_add_ball(rig, vec2(10, 0.2), 0.2, AT_REST);
    rig_step(rig, 90);
    assert_int_equal(awake(rig), 0);
    return rig;
}

static void disturb(Rig rig, int how) {
    Segment tilted = rig_new_slope(rig, vec2(-1, 0.5), vec2(1, -0.5));
    Segment lowered = rig_new_slope(rig, vec2(-1, -3), vec2(1, -3));
    Segment wiper = rig_new_slope(rig, vec2(-1.5, 0.3), vec2(-1.5, 1));
    Ball moved = rig_new_ball(rig, vec2(5, 5), 0.2, AT_REST);
    wiper.vel = vec2(2, 0);
    switch (how) {
    case 0:
    case 1:
        world_set_segment(rig.world, 0, how ? &tilted : &lowered);
        break;
    case 2:
        world_remove_segment(rig.world, 0);
        break;
    case 3:
        world_add_segment(rig.world, &wiper);
        break;
    case 4:
        world_set_ball(rig.world, 0, &moved);
        break;
    case 5:
        world_remove_balls(rig.world, (int[]){0}, 1);
        break;
    case 6:
        world_pull(rig.world, 0, vec2_add(rig.origin, vec2(-4, 0.2)));
        break;
    case 7:
        world_set_ball_velocity(rig.world, 0, vec2(-5, 0), 0);
        break;
    default:
        rig_add_ball(rig, vec2(2, 0.7), 0.2, vec2(-15, 0));
    }
}

WORLD_TEST(sleepers_wake_when_touched_or_let_down_and_others_sleep_on) {
    for (int how = 0; how < 9; how++) {
        Rig rig = sleeping_stack(RIG(.gravity = GRAVITY, .bounce = 0.3, .friction = 0.3));
        disturb(rig, how);
        rig_step(rig, 20);
        assert_true(world_ball(rig.world, world_find_ball(rig.world, 2)).asleep);
        rig_step(rig, 100);
        expect_at_most(rig_pos(rig, world_find_ball(rig.world, 1)).y, 0.3);
        rig_destroy(rig);
    }
}

WORLD_TEST(new_rules_wake_everything_and_the_same_rules_nothing) {
    Rig rig = sleeping_stack(RIG(.gravity = GRAVITY, .friction = 0.3));
    WorldRules rules = world_rules(rig.world);
    Segment shelf = world_segment(rig.world, 0);
    uint64_t hash = store_hash(rig.store);
    world_set_rules(rig.world, rules);
    world_set_segment(rig.world, 0, &shelf);
    rig_step(rig, 5);
    assert_true(store_hash(rig.store) == hash);
    rules.gravity = vec2(0, 2);
    world_set_rules(rig.world, rules);
    rig_step(rig, 60);
    expect_near(rig_pos(rig, 2).y, 1.2, 0.02);
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(a_dropped_ball_rests_on_the_surface_for_good),
              NEAR_AND_FAR(a_ball_rests_in_a_valley),
              NEAR_AND_FAR(a_pile_of_any_size_of_ball_settles_and_sleeps),
              NEAR(no_ball_rattles_for_ever_in_a_bouncy_pile),
              NEAR_AND_FAR(light_balls_bear_a_heavy_one),
              NEAR_AND_FAR(a_huge_ball_rests_on_hundreds_of_small_ones),
              NEAR_AND_FAR(balls_at_one_point_separate_calmly),
              NEAR_AND_FAR(balls_that_start_in_things_come_out_calmly),
              NEAR_AND_FAR(sleepers_wake_when_touched_or_let_down_and_others_sleep_on),
              NEAR_AND_FAR(new_rules_wake_everything_and_the_same_rules_nothing));
}
