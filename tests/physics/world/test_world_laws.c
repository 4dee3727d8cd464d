// The laws that no scene may break, on curves, under great weights, in drums and among attractors.
#include "physics/world/random_world.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static const Vec2 AT_REST = {0, 0};

// Coordinates as a person would write them.
static Vec2 rounded(Vec2 point) {
    return vec2(round(point.x * 1e6) / 1e6, round(point.y * 1e6) / 1e6);
}

// The lower half of a circle that stands on the origin.
static void add_half_pipe(Rig rig, double radius, int pieces) {
    for (int k = 0; k < pieces; k++) {
        Vec2 from = vec2_along(vec2(0, radius), trig_direction(180 + 180.0 * k / pieces), radius);
        Vec2 to =
            vec2_along(vec2(0, radius), trig_direction(180 + 180.0 * (k + 1) / pieces), radius);
        rig_add_slope(rig, rounded(from), rounded(to));
    }
}

// Gives the share of the first ball's height over `bottom` that it has lost, as energy.
static double ride(Rig rig, double bottom, int ticks) {
    Ball ball = world_ball(rig.world, 0);
    double top = rig_pos(rig, 0).y, energy = rig_energy(rig);
    for (int tick = 0; tick < ticks; tick++) {
        rig_step(rig, 1);
        expect_at_most(rig_pos(rig, 0).y, top + 1e-7);
    }
    return (energy - rig_energy(rig)) / (ball_mass(&ball) * GRAVITY * (top - bottom));
}

// It starts on the true circle, and so a little inside the segments.
WORLD_TEST(a_curve_of_any_fineness_is_smooth) {
    const int pieces[] = {60, 128, 300, 1024, 4096};
    for (int k = 0; k < 2 * COUNT_OF(pieces); k++) {
        Rig rig =
            RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = k % 2, .segments = pieces[k / 2]);
        add_half_pipe(rig, 2, pieces[k / 2]);
        rig_add_ball(rig, vec2(-sqrt(1.8 * 1.8 - 0.9 * 0.9), 1.1), 0.2, AT_REST);
        expect_between(ride(rig, 0.2, pieces[k / 2] > 1024 ? MINUTE / 6 : MINUTE), -1e-6, 0.01);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_large_ball_never_climbs_in_a_shallow_dish) {
    Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3);
    for (int k = 0; k < 32; k++) {
        rig_add_slope(rig, rounded(vec2_add(vec2(0, 1), trig_direction(260 + k * 0.625))),
                      rounded(vec2_add(vec2(0, 1), trig_direction(260 + (k + 1) * 0.625))));
    }
    rig_add_ball(rig, vec2(-0.0436, 0.5021), 0.5, AT_REST);
    expect_at_least(ride(rig, 0.5, MINUTE), 0);
    rig_destroy(rig);
}

// A small disc in a wide bowl is a pendulum, and a rolling one has half as much inertia again.
WORLD_TEST(a_ball_swings_in_a_fine_bowl_with_a_pendulum_s_period) {
    for (int rolls = 0; rolls < 2; rolls++) {
        Rig rig = RIG(.gravity = GRAVITY, .friction = rolls, .segments = 2048);
        add_half_pipe(rig, 2, 2048);
        rig_add_ball(rig, vec2_along(vec2(0, 2), trig_direction(260), 1.8), 0.2, AT_REST);
        double angle = 10 * RADIANS_PER_DEGREE, time = 0;
        double period = 2 * PI * sqrt((1 + 0.5 * rolls) * 1.8 / GRAVITY) * (1 + angle * angle / 16);
        for (int crossings = 0; crossings < 9; time += TICK_SECONDS) {
            double before = rig_pos(rig, 0).x;
            rig_step(rig, 1);
            crossings += (before < 0) != (rig_pos(rig, 0).x < 0);
        }
        expect_near(time - rig_pos(rig, 0).x / rig_vel(rig, 0).x, 4.25 * period, 0.001 * time);
        rig_destroy(rig);
    }
}

// Two valleys with a crest between them, which the ball crosses too slowly to fly.
WORLD_TEST(a_crest_is_as_smooth_as_a_valley) {
    const int pieces[] = {100, 400, 2000};
    for (int k = 0; k < 2 * COUNT_OF(pieces); k++) {
        int count = pieces[k / 2];
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = k % 2, .segments = count);
        Vec2 last = {0};
        for (int i = 0; i <= count; i++) {
            double x = 8.0 * i / count - 4;
            Vec2 point = rounded(vec2(x, 0.01 * (x * x - 5) * (x * x - 5)));
            if (i > 0) {
                rig_add_slope(rig, last, point);
            }
            last = point;
        }
        // The road at x = -3.5 is 0.525625 high, and falls at 1.015.
        rig_add_ball(rig, vec2_along(vec2(-3.5, 0.525625), vec2_unit(vec2(1.015, 1)), 0.1005), 0.1,
                     AT_REST);
        expect_between(ride(rig, 0.1, MINUTE), -1e-6, 0.01);
        rig_destroy(rig);
    }
}

WORLD_TEST(a_heavy_ball_bounces_off_a_light_one_on_the_floor) {
    for (int k = 0; k < 8; k++) {
        double mass = pow(10, 3 + 2 * (k % 4)), bounce = k < 4 ? 1 : 0.5;
        Rig rig = RIG(.gravity = GRAVITY, .bounce = bounce, .room = {4, 40});
        rig_add_heavy(rig, vec2(2, 0.2), 0.2, AT_REST, 1);
        rig_add_heavy(rig, vec2(2, 0.65), 0.2, AT_REST, mass);
        double landing = sqrt(2 * 0.05 / GRAVITY), since = 8 * TICK_SECONDS - landing;
        rig_step(rig, 8);
        expect_near(rig_vel(rig, 1).y, GRAVITY * (bounce * landing - since), 1e-6);
        for (int tick = 0; tick < 120; tick++) {
            rig_step(rig, 1);
            expect_at_most(rig_top_speed(rig), 1.1);
            expect_between(rig_pos(rig, 1).y, 0.6 - 1e-4, 0.65 + 1e-9);
        }
        rig_destroy(rig);
    }
}

// The shaft is a little wider than the balls, which zigzag up it.
WORLD_TEST(balls_in_a_shaft_keep_their_order_under_any_weight) {
    for (int k = 0; k < 36; k++) {
        int count = 2 + k % 3 * 2;
        double mass = pow(1000, 1 + k / 3 % 3), stray = k / 9 % 2 * 0.003;
        Rig rig =
            RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = k < 18 ? 0.3 : 0, .room = {0.41, 6});
        for (int i = 0; i < count; i++) {
            bool is_top = i == count - 1;
            rig_add_heavy(rig, vec2(0.205 + (i % 2 ? stray : -stray), 0.2 + 0.4 * i + is_top), 0.2,
                          AT_REST, is_top ? mass : 1);
        }
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, 1);
            for (int i = 1; i < count; i++) {
                expect_at_least(rig_pos(rig, i).y - rig_pos(rig, i - 1).y, 0.39);
            }
        }
        expect_near(rig_pos(rig, count - 1).y, 0.4 * count - 0.2, 0.002);
        rig_destroy(rig);
    }
}

typedef struct Rise {
    double over_start, over_least; // as shares of the energy that the world has to spend
    double sag;                    // the deepest overlap of two balls, as a share of the size
} Rise;

static double deepest_overlap(Rig rig) {
    double deepest = 0;
    for (int i = 0; i < rig_count(rig); i++) {
        Ball a = world_ball(rig.world, i);
        for (int k = 0; k < i && !a.fixed; k++) {
            Ball b = world_ball(rig.world, k);
            deepest = scalar_max(deepest, a.radius + b.radius - vec2_distance(a.pos, b.pos));
        }
    }
    return deepest;
}

static Rise watch_energy(RandomWorld *world, int ticks) {
    double start = rig_energy(world->rig), least = start, scale = 1e-300;
    Rise rise = {0};
    for (int i = 0; i < rig_count(world->rig); i++) {
        Ball ball = world_ball(world->rig.world, i);
        scale += ball.fixed ? 0
                            : ball_mass(&ball) *
                                  (world->gravity * world->size + vec2_dot(ball.vel, ball.vel) / 2);
    }
    for (int tick = 1; tick <= ticks; tick++) {
        rig_step(world->rig, 1);
        double energy = rig_energy(world->rig);
        assert_false(isnan(energy));
        rise.over_start = scalar_max(rise.over_start, (energy - start) / scale);
        rise.over_least = scalar_max(rise.over_least, (energy - least) / scale);
        rise.sag = scalar_max(rise.sag, deepest_overlap(world->rig) / world->size);
        least = scalar_min(least, energy);
        if (tick % 20 == 0) {
            assert_int_equal(random_world_escapee(world), -1);
        }
    }
    return rise;
}

// A pile's contacts are springs, whose energy the sum leaves out: it may rise again by their sag.
static void expect_no_rise(Vec2 origin, int worlds, int least_balls, int most_balls, double error) {
    for (int seed = 0; seed < worlds; seed++) {
        RandomWorld world = random_world_create(origin, (uint64_t)seed, most_balls);
        random_world_enclose(&world, MOST_SIDES);
        random_world_furnish(&world);
        random_world_fill(&world, least_balls + seed % (most_balls - least_balls + 1));
        Rise rise = watch_energy(&world, 300);
        if (rise.over_start > 1e-8 || rise.over_least > error + rise.sag) {
            fail_msg("seed %d: %g over the start, %g over the least", seed, rise.over_start,
                     rise.over_least);
        }
        rig_destroy(world.rig);
    }
}

WORLD_TEST(a_lone_ball_never_gains_energy) {
    expect_no_rise(**(const Vec2 **)cmocka_state, 200, 1, 1, 1e-8);
}

// A hop that would last under a quarter of a tick is not followed, so a ball that jostles others
// can be out by that hop's height. No container is under a metre in size.
WORLD_TEST(a_few_balls_never_gain_energy) {
    double hop = GRAVITY * (TICK_SECONDS / 8) * (TICK_SECONDS / 8) / 2;
    expect_no_rise(**(const Vec2 **)cmocka_state, 80, 2, 8, hop);
}

WORLD_TEST(a_pile_gives_back_no_more_than_its_springs_hold) {
    expect_no_rise(**(const Vec2 **)cmocka_state, 6, 40, 100, 1e-8);
}

WORLD_TEST(a_pile_that_rocks_in_a_bowl_is_not_pumped) {
    const int pieces[] = {60, 126, 250};
    for (int k = 0; k < COUNT_OF(pieces); k++) {
        Rig rig = RIG(.gravity = GRAVITY, .bounce = 0.4, .balls = 80, .segments = pieces[k]);
        add_half_pipe(rig, 1.5, pieces[k]);
        rig_add_lattice(rig, vec2(-0.3, 0.4), 10, 8, 0.05, 0);
        rig_step(rig, 200);
        double energy = rig_energy(rig);
        rig_step(rig, 600);
        expect_at_most(rig_energy(rig), energy);
        rig_destroy(rig);
    }
}

// Each side's velocity takes its middle to where the container will have it after the tick.
static void carry_container(const RandomWorld *world, Vec2 pivot, double spin, Vec2 vel) {
    for (int k = 0; k < world->sides; k++) {
        Segment side = world_segment(world->rig.world, k);
        Vec2 arm = vec2_sub(vec2_lerp(side.from, side.to, 0.5), pivot);
        side.spin = spin;
        side.vel =
            vec2_along(vel, vec2_sub(vec2_rotate(arm, trig_rotation(spin * TICK_SECONDS)), arm),
                       TICKS_PER_SECOND);
        world_set_segment(world->rig.world, k, &side);
    }
}

WORLD_TEST(no_ball_leaves_a_container_that_moves_or_spins) {
    const double spins[] = {0, 45, -240, 720, -1500, 3600};
    for (int seed = 0; seed < 36; seed++) {
        RandomWorld world = random_world_create(**(const Vec2 **)cmocka_state, (uint64_t)seed, 20);
        random_world_enclose(&world, 40);
        random_world_fill(&world, 1 + seed % 11);
        Vec2 pivot = vec2_add(world.rig.origin, vec2(seed % 4 * 0.5 * world.size, 0));
        for (int tick = 0; tick < 45; tick++) {
            Vec2 shake = vec2_scale(trig_direction(20.0 * tick), seed % 5 * 10);
            carry_container(&world, pivot, spins[seed % COUNT_OF(spins)], shake);
            pivot = vec2_along(pivot, shake, TICK_SECONDS);
            rig_step(world.rig, 1);
            if (random_world_escapee(&world) >= 0) {
                fail_msg("seed %d: a ball is out at tick %d", seed, tick);
            }
        }
        rig_destroy(world.rig);
    }
}

// In the end they go round with it, packed into its corners.
WORLD_TEST(a_fast_drum_keeps_a_pile_as_a_pile) {
    RandomWorld world = {RIG(.gravity = GRAVITY, .bounce = 0.6, .friction = 0.3), .sides = 4};
    for (int k = 0; k < world.sides; k++) {
        rig_add_slope(world.rig, vec2_scale(trig_direction(90 * k), 2),
                      vec2_scale(trig_direction(90 * (k + 1)), 2));
    }
    rig_add_lattice(world.rig, vec2(-0.2, 0.3), 10, 6, 0.02, 2);
    for (int tick = 0; tick < 600; tick++) {
        carry_container(&world, world.rig.origin, 720, AT_REST);
        rig_step(world.rig, 1);
        assert_int_equal(random_world_escapee(&world), -1);
    }
    for (int i = 0; i < rig_count(world.rig); i++) {
        Vec2 carried = vec2_scale(vec2_left(rig_pos(world.rig, i)), 720 * RADIANS_PER_DEGREE);
        expect_at_most(vec2_distance(rig_vel(world.rig, i), carried), 0.05 * vec2_length(carried));
    }
    expect_at_most(rig_worst_overlap(world.rig), 0.3);
    rig_destroy(world.rig);
}

WORLD_TEST(a_tick_ends_under_any_attraction) {
    Rig rig = RIG(.bounce = 0.6, .attractors = 1);
    world_add_attractor(rig.world, (Attractor){rig.origin, -1e15, 0.05});
    rig_add_lattice(rig, vec2(0, 0), 8, 8, 0.1, 0);
    rig_step(rig, 3);
    expect_at_most(rig_top_speed(rig), LIMIT_SPEED);
    rig_destroy(rig);
}

int main(void) {
    RUN_TESTS(NEAR_AND_FAR(a_curve_of_any_fineness_is_smooth),
              NEAR_AND_FAR(a_large_ball_never_climbs_in_a_shallow_dish),
              NEAR_AND_FAR(a_ball_swings_in_a_fine_bowl_with_a_pendulum_s_period),
              NEAR_AND_FAR(a_crest_is_as_smooth_as_a_valley),
              NEAR_AND_FAR(a_heavy_ball_bounces_off_a_light_one_on_the_floor),
              NEAR_AND_FAR(balls_in_a_shaft_keep_their_order_under_any_weight),
              NEAR_AND_FAR(a_lone_ball_never_gains_energy),
              NEAR_AND_FAR(a_few_balls_never_gain_energy),
              NEAR(a_pile_that_rocks_in_a_bowl_is_not_pumped),
              NEAR(a_pile_gives_back_no_more_than_its_springs_hold),
              NEAR(no_ball_leaves_a_container_that_moves_or_spins),
              NEAR(a_fast_drum_keeps_a_pile_as_a_pile), NEAR(a_tick_ends_under_any_attraction));
}
