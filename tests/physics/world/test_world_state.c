// The interface, snapshots, the two builds of the solver, and awkward worlds.
#include "physics/world/rig.h"

#include <stdlib.h>

static const Vec2 AT_REST = {0, 0}, ROOM = {12, 14};

static Rig busy_world(Rig rig) {
    rig_add_lattice(rig, vec2(0.2, 0), 24, 12, 0.2, 2);
    for (int i = 0; i < 12; i++) {
        Segment slope = rig_new_slope(rig, vec2(i, 8), vec2(i + 0.7, 8.3));
        slope.spin = i % 4 == 0 ? 200 : 0;
        slope.one_way = i % 3 == 0;
        world_add_segment(rig.world, &slope);
        Ball peg = rig_new_ball(rig, vec2(i + 0.4, 10), 0.1, vec2(0, i == 5 ? -0.3 : 0));
        peg.fixed = true;
        world_add_ball(rig.world, &peg);
    }
    return rig;
}

// Makes one change of any kind, chosen by the tick, and then steps.
static void meddle(Rig rig, int tick) {
    Random random = random_seeded((uint64_t)tick);
    int index = random_below(&random, rig_count(rig)), kind = random_below(&random, 24);
    double x = random_between(&random, 1, 11);
    Ball ball = rig_new_ball(rig, vec2(x, 12), 0.05 + x / 30, vec2(6 - x, -x * x));
    Segment slope = rig_new_slope(rig, vec2(x, 6), vec2(x + 1, 6.5));
    WorldRules rules = world_rules(rig.world);
    ball.rolling_resistance = 0.05;
    if (kind < 3) {
        world_add_ball(rig.world, &ball);
    } else if (kind < 6) {
        world_remove_balls(rig.world, &index, 1);
    } else if (kind < 8) {
        ball.fixed = kind == 7;
        ball.vel = ball.fixed ? AT_REST : ball.vel;
        world_set_ball(rig.world, index, &ball);
    } else if (kind == 8) {
        world_pull(rig.world, index, ball.pos);
    } else if (kind == 9) {
        world_set_segment(rig.world, 1, &slope);
    } else if (kind == 10) {
        world_remove_segment(rig.world, 2);
        world_add_segment(rig.world, &slope);
    } else if (kind == 11) {
        rules.bounce = x / 15;
        world_set_rules(rig.world, rules);
    }
    rig_step(rig, 1);
}

#define BUSY_WORLD                                                                                 \
    busy_world(RIG(.gravity = GRAVITY, .bounce = 0.4, .friction = 0.3, .room = ROOM, .balls = 500))

WORLD_TEST(a_restored_world_goes_on_bit_for_bit) {
    Rig rig = BUSY_WORLD, copy = BUSY_WORLD;
    for (int tick = 0; tick < 300; tick++) {
        if (tick % 7 == 0) {
            void *snapshot = malloc(store_snapshot_size(rig.store));
            assert_non_null(snapshot);
            store_save(rig.store, snapshot);
            meddle(copy, -tick);
            store_scramble(copy.store);
            store_restore(copy.store, snapshot);
            free(snapshot);
        }
        meddle(rig, tick);
        meddle(copy, tick);
        assert_true(store_hash(rig.store) == store_hash(copy.store));
    }
    rig_expect_inside(rig, ROOM, 0);
    assert_true(store_snapshot_size(rig.store) < 400 * (size_t)rig_count(rig));
    rig_destroy(rig);
    rig_destroy(copy);
}

WORLD_TEST(the_portable_solver_gives_the_same_bits) {
    setenv("CAROM_SIMD", "off", 1);
    Rig portable = BUSY_WORLD;
    unsetenv("CAROM_SIMD");
    Rig best = BUSY_WORLD;
    for (int tick = 0; tick < 200; tick++) {
        meddle(portable, tick);
        meddle(best, tick);
    }
    assert_true(world_counts(best.world).contacts > 300);
    assert_true(store_hash(portable.store) == store_hash(best.store));
    rig_destroy(portable);
    rig_destroy(best);
}

WORLD_TEST(what_is_put_in_comes_back_unchanged) {
    Rig rig = RIG(.gravity = GRAVITY);
    Segment slope = rig_new_slope(rig, vec2(0.7, 0.1), vec2(-0.3, 1.0 / 3));
    Ball ball = rig_new_ball(rig, vec2(0.1, 5), 0.3, vec2(0.1, 0.2));
    ball.spin = 0.7;
    ball.angle = 400.1;
    ball.tag.value = 3;
    world_add_segment(rig.world, &slope);
    Ball back = world_ball(rig.world, world_add_ball(rig.world, &ball));
    assert_true(vec2_equal(back.pos, ball.pos) && vec2_equal(back.vel, ball.vel));
    assert_true(back.spin == 0.7 && back.angle == 400.1 && back.mass == 0 && back.tag.value == 3);
    rig_step(rig, 100);
    assert_true(vec2_equal(world_segment(rig.world, 0).from, slope.from));
    assert_true(vec2_equal(world_segment(rig.world, 0).to, slope.to));
    rig_destroy(rig);
}

WORLD_TEST(a_spinner_keeps_its_length_for_a_million_ticks) {
    Rig rig = RIG(.gravity = GRAVITY);
    Segment slope = rig_new_slope(rig, vec2(-1, 0), vec2(1, 0));
    slope.spin = 77.7;
    world_add_segment(rig.world, &slope);
    rig_step(rig, 1000000);
    slope = world_segment(rig.world, 0);
    Vec2 arm = trig_direction(77.7 * 1e6 / 60);
    expect_near(vec2_distance(slope.from, slope.to), 2, 1e-12);
    expect_point(slope.to, arm.x, arm.y, 1e-8);
    rig_destroy(rig);
}

WORLD_TEST(balls_out_of_range_are_removed_and_speeds_are_held) {
    Rig rig = RIG(.gravity = 5000);
    rig_add_slope(rig, vec2(-1, 0), vec2(1, 0));
    rig_add_ball(rig, vec2(5, 0), 0.1, vec2(0, -9000));
    rig_add_ball(rig, vec2(0, 0.1), 0.1, AT_REST);
    rig_step(rig, 300);
    expect_between(rig_top_speed(rig), LIMIT_SPEED - 1e-6, LIMIT_SPEED);
    rig_step(rig, 400);
    assert_int_equal(world_counts(rig.world).removed, 1);
    assert_int_equal(world_find_ball(rig.world, 0), -1);
    assert_int_equal(world_find_ball(rig.world, 1), 0);
    rig_destroy(rig);
}

static void add_push(const Contact *contact, void *pushes) {
    ((double *)pushes)[contact->touched] += contact->impulse * fabs(contact->normal.y);
}

WORLD_TEST(contacts_bear_the_weight_and_impacts_tell_the_bounce) {
    Rig rig = RIG(.gravity = 10, .bounce = 0.5, .room = ROOM, .sleepless = true);
    rig_add_heavy(rig, vec2(1, 0.2), 0.2, AT_REST, 2);
    rig_add_heavy(rig, vec2(1, 0.6), 0.2, AT_REST, 1);
    rig_step(rig, 120);
    double pushes[3] = {0};
    world_visit_contacts(rig.world, add_push, pushes);
    expect_near(pushes[TOUCHED_WALL], 30 * TICK_SECONDS, 1e-4);
    expect_near(pushes[TOUCHED_BALL], 10 * TICK_SECONDS, 1e-4);
    assert_int_equal(world_counts(rig.world).contacts, 2);

    int ball = rig_add_heavy(rig, vec2(11.7, 5), 0.2, vec2(12, 0), 3), count;
    rig_step(rig, 1);
    const Impact *impact = world_impacts(rig.world, &count);
    assert_true(count == 1 && impact->contact.ball == ball && impact->bounce == 0.5);
    expect_near(impact->contact.impulse, 3 * 18, 1e-9);
    expect_point(impact->vel_after, -6, impact->vel_before.y, 1e-9);
    rig_destroy(rig);
}

WORLD_TEST(a_great_crowd_at_one_point_keeps_few_contacts) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3, .room = ROOM, .balls = 20000);
    for (int i = 0; i < 20000; i++) {
        rig_add_ball(rig, vec2(6, 7), 0.02, AT_REST);
    }
    rig_step(rig, 10);
    assert_true(store_snapshot_size(rig.store) < (size_t)400 * 20000);
    expect_at_most(rig_top_speed(rig), 2);
    rig_expect_inside(rig, ROOM, 5);
    rig_destroy(rig);
}

WORLD_TEST(each_ball_finds_its_own_among_many_long_slopes) {
    Rig rig = RIG(.gravity = GRAVITY, .balls = 500, .segments = LIMIT_SLOPES);
    for (int i = 0; i < LIMIT_SLOPES; i++) {
        rig_add_slope(rig, vec2(-4e4, i + 3e4), vec2(4e4, i - 3e4));
    }
    for (int i = 0; i < 500; i++) {
        rig_add_ball(rig, vec2(0, 100 * i + 0.5), 0.2, vec2(0, -50));
    }
    rig_step(rig, 10);
    for (int i = 0; i < 500; i++) {
        expect_near(vec2_dot(vec2(0.6, 0.8), rig_pos(rig, i)), 80 * i + 0.2, 1e-4);
    }
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(a_restored_world_goes_on_bit_for_bit),
              NEAR(the_portable_solver_gives_the_same_bits),
              NEAR_AND_FAR(what_is_put_in_comes_back_unchanged),
              NEAR(a_spinner_keeps_its_length_for_a_million_ticks),
              NEAR(balls_out_of_range_are_removed_and_speeds_are_held),
              NEAR(contacts_bear_the_weight_and_impacts_tell_the_bounce),
              NEAR(a_great_crowd_at_one_point_keeps_few_contacts),
              NEAR(each_ball_finds_its_own_among_many_long_slopes));
}
