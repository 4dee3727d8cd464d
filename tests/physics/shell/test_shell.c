#include "base/random.h"
#include "base/trig.h"
#include "physics/shell/shell.h"
#include "support/expect.h"

#include <stdlib.h>

typedef struct Ground {
    const Vec2 *points;
    int count;
    Terrain terrain;
    Store *store;
} Ground;

static void build(Store *store, void *context) {
    Ground *ground = context;
    ground->terrain = terrain_create(store, ground->points, ground->count);
}

static Ground ground_of(const Vec2 *points, int count) {
    Ground ground = {.points = points, .count = count};
    ground.store = store_create(build, &ground);
    assert_non_null(ground.store);
    return ground;
}

static Launch aimed(ShellModel model, Vec2 from, double angle, double power) {
    return (Launch){from, angle, power, .model = (int32_t)model, .lift = 4, .pace = 7};
}

static Shell fly(Launch launch, Air air, const Ground *ground) {
    Shell shell = shell_fire(launch, &air);
    while (shell.fate == SHELL_FLYING && shell.ticks < 100000) {
        shell_step(&shell, &air, &ground->terrain);
    }
    return shell;
}

static Air earth(void) {
    return air_from(vec2(0, -10), 0, 0);
}

static Shell fly_over(const Vec2 *points, int count, Launch launch) {
    Ground ground = ground_of(points, count);
    Shell shell = fly(launch, earth(), &ground);
    store_destroy(ground.store);
    assert_int_equal(shell.fate, SHELL_BURST);
    return shell;
}

static double log_between(Random *random, double low, double high) {
    return exp(random_between(random, log(low), log(high)));
}

TEST(parabolas_match_the_closed_form_at_every_scale) {
    Ground ground = ground_of(NULL, 0);
    Random random = random_seeded(1);
    int landed = 0;
    for (int i = 0; i < 1000; i++) {
        double power = log_between(&random, 0.01, 10000);
        double gravity = scalar_min(power * log_between(&random, 0.02, 1000), 9000);
        double sideways = gravity * random_between(&random, -0.4, 0.4);
        double angle = random_between(&random, 1, 179);
        double wind = power * random_between(&random, -1, 1);
        double x = random_between(&random, -99000, 99000);
        Shell shell = fly(aimed(MODEL_PARABOLA, vec2(x, 0), angle - 720, power),
                          air_from(vec2(sideways, -gravity), wind, 5), &ground);
        Vec2 vel = {power * cos(angle * PI / 180) + wind, power * sin(angle * PI / 180)};
        double time = 2 * vel.y / gravity;
        if (shell.fate == SHELL_BURST) {
            landed++;
            expect_point(shell.impact.point, x + vel.x * time + sideways * time * time / 2, 0,
                         1e-6);
            expect_near(shell.time, time, 1e-6);
            expect_near(shell_apex(&shell), vel.y * vel.y / (2 * gravity), 1e-6);
        }
    }
    expect_at_least(landed, 950);
    store_destroy(ground.store);
}

typedef struct Landing {
    double range, apex, time;
} Landing;

static void expect_landing(const Shell *shell, Landing landing, double share) {
    assert_int_equal(shell->fate, SHELL_BURST);
    expect_near(shell->impact.point.x, landing.range, share * fabs(landing.range));
    expect_near(shell_apex(shell), landing.apex, share * landing.apex);
    expect_near(shell->time, landing.time, share * landing.time);
}

TEST(drag_gives_the_known_landings) {
    static const struct {
        double drag, power, angle, wind;
        Landing landing;
    } cases[] = {{0, 30, 45, 0, {91.743, 22.936, 4.3248}},
                 {0.00041677, 30, 45, 0, {89.089, 22.576, 4.2907}},
                 {0.00613125, 40, 45, 0, {96.067, 29.809, 4.9122}},
                 {0.00952551, 40, 30, -10, {57.631, 13.528, 3.2908}},
                 {0.00952551, 40, 30, 10, {96.521, 15.309, 3.5195}}};
    Ground ground = ground_of(NULL, 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Shell shell = fly(aimed(MODEL_DRAG, vec2(0, 0), cases[i].angle, cases[i].power),
                          air_from(vec2(0, -9.81), cases[i].wind, cases[i].drag), &ground);
        expect_landing(&shell, cases[i].landing, 5e-5);
    }
    store_destroy(ground.store);
}

// The midpoint method with tiny steps: another method than the shell's, in floating point.
static Landing land_finely(Vec2 vel, double gravity, double wind, double drag, double longest) {
    Vec2 pos = {0, 0};
    Landing landing = {0};
    for (;;) {
        Vec2 air = {vel.x - wind, vel.y};
        double step = scalar_min(longest, 0.001 / (drag * vec2_length(air)));
        Vec2 middle =
            vec2_along(air, vec2_along(vec2(0, -gravity), air, -drag * vec2_length(air)), step / 2);
        Vec2 next = vec2_along(pos, vec2(middle.x + wind, middle.y), step);
        if (next.y < 0) {
            double share = pos.y / (pos.y - next.y);
            return (Landing){scalar_lerp(pos.x, next.x, share), landing.apex,
                             landing.time + share * step};
        }
        vel = vec2_along(vel, vec2_along(vec2(0, -gravity), middle, -drag * vec2_length(middle)),
                         step);
        pos = next;
        landing = (Landing){0, scalar_max(landing.apex, pos.y), landing.time + step};
    }
}

TEST(drag_matches_a_fine_integration_however_stiff_or_brief) {
    Ground ground = ground_of(NULL, 0);
    Random random = random_seeded(2);
    for (int i = 0; i < 600; i++) {
        double drag = i % 5 == 0 ? 100 : log_between(&random, 1e-3, 100);
        double power = i % 7 == 0 ? 10000 : log_between(&random, 0.05, 10000);
        double gravity = log_between(&random, 1, i % 2 ? 20 : 10000);
        double angle = i % 3 == 0 ? log_between(&random, 0.5, 89) : random_between(&random, 1, 89);
        double wind = i % 4 == 0 ? log_between(&random, 0.1, 1000) : 0;
        Vec2 vel = {power * cos(angle * PI / 180), power * sin(angle * PI / 180)};
        // Hops of a micrometre and up: positions come in picometres, so the least have few digits.
        gravity = scalar_min(gravity, vel.y * vel.y / 2e-6);
        Shell shell = fly(aimed(MODEL_DRAG, vec2(0, 0), angle, power),
                          air_from(vec2(0, -gravity), wind, drag), &ground);
        expect_landing(&shell, land_finely(vel, gravity, wind, drag, shell.time / 5000), 2e-4);
    }
    store_destroy(ground.store);
}

TEST(drag_without_gravity_follows_its_logarithm_at_the_limits) {
    Air air = air_from(vec2(0, 0), -10000, 100);
    Shell shell = shell_fire(aimed(MODEL_DRAG, vec2(99999, 1), 0, 10000), &air);
    for (int tick = 0; tick < 60; tick++) {
        shell_step(&shell, &air, NULL);
    }
    expect_point(shell_position(&shell), 99999 - 10000 + log(1 + 100 * 20000.0) / 100, 1, 1e-5);
}

TEST(the_sine_table_is_right_in_every_quadrant) {
    for (int degrees = -720; degrees <= 720; degrees++) {
        assert_int_equal(classic_sine(degrees), lround(100000 * sin(degrees * PI / 180)));
        assert_int_equal(classic_cosine(degrees), lround(100000 * cos(degrees * PI / 180)));
    }
}

TEST(the_classic_formula_truncates_toward_zero_and_outlasts_32_bits) {
    Classic shot = classic_aim(60, 250, -3, 4);
    assert_int_equal(classic_point(&shot, 200).x, 24400);
    assert_int_equal(classic_point(&shot, 200).y, 4101);
    shot = classic_aim(210, 11, 0, 0);
    assert_int_equal(classic_point(&shot, 1).x, -9);
    assert_int_equal(classic_point(&shot, 1).y, -6);
    shot = classic_aim(180, 11, 0, 4);
    assert_int_equal(classic_point(&shot, 3).y, -9);
}

TEST(no_model_slips_through_a_thin_wall) {
    static const double widths[] = {0.01, 1e-7, 0};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        Vec2 wall[] = {{100, 0}, {100, 50}, {100 + widths[i], 50}, {100 + widths[i], 0}};
        for (ShellModel model = 0; model < MODEL_COUNT; model++) {
            Shell rightward = fly_over(wall, 4, aimed(model, vec2(0, 0), 5, 2400));
            Shell leftward = fly_over(wall, 4, aimed(model, vec2(200, 0), 175, 2400));
            expect_near(rightward.impact.point.x, 100, 0);
            expect_near(leftward.impact.point.x, 100 + widths[i], 0);
            expect_near(shell_apex(&rightward), rightward.impact.point.y, 1e-9);
            if (model != MODEL_CLASSIC) {
                expect_near(rightward.time, 100 / (2400 * cos(5 * PI / 180)), 1e-9);
            }
        }
    }
}

TEST(the_arc_counts_and_not_its_chord) {
    // The top of this shot, 20.1 m at x = 40.2, comes between two ticks and 0.3 mm above both.
    double power = sqrt(804);
    Launch launch = aimed(MODEL_PARABOLA, vec2(0, 0), 45, power);
    Vec2 spike[] = {{40.19, 0}, {40.2, 20.09999}, {40.21, 0}};
    expect_point(fly_over(spike, 3, launch).impact.point, 80.4, 0, 1e-6);
    spike[1].y = 20.10001;
    expect_point(fly_over(spike, 3, launch).impact.point, 40.2, 20.1, 1e-6);
}

TEST(a_shell_bursts_at_the_cannon_only_when_fired_into_the_ground) {
    static const Vec2 land[] = {{0, 0}, {30, 10}, {40, 0}, {50, 0}, {50, 20}, {60, 20}, {60, 0}};
    static const struct {
        Vec2 from;
        double leaves, enters;
    } cases[] = {{{-5, 0}, 1, 0},          {{-5, 0}, 179, 180},        {{-5, 0}, 90, -90},
                 {{10, 10.0 / 3}, 19, 18}, {{10, 10.0 / 3}, 198, 199}, {{10, 3.333}, 25, 18},
                 {{30, 10}, -44, -46},     {{30, 10}, 198, 199},       {{40, 0}, 134, 136},
                 {{50, 0}, 90, 89},        {{50, 5}, 180, 0},          {{50, 20}, 260, 0},
                 {{60, 20}, 0, 180},       {{60, 20}, -80, -100},      {{60, 20}, 135, 225},
                 {{60, 0}, 45, 135},       {{-5, -3}, 80, -10}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (ShellModel model = MODEL_PARABOLA; model <= MODEL_DRAG; model++) {
            Vec2 from = cases[i].from;
            Shell out = fly_over(land, COUNT_OF(land), aimed(model, from, cases[i].leaves, 30));
            Shell in = fly_over(land, COUNT_OF(land), aimed(model, from, cases[i].enters, 30));
            expect_at_least(out.time, 0.03);
            expect_at_most(in.time, 1e-9);
            expect_point(in.impact.point, from.x, from.y, 1e-9);
        }
    }
}

// The first time that the parabola crosses any segment, by trying them all.
static double first_crossing(const Vec2 *points, int count, Vec2 from, Vec2 vel) {
    double first = INFINITY;
    for (int i = 1; i < count; i++) {
        Vec2 span = vec2_sub(points[i], points[i - 1]);
        long double a = -5 * span.x;
        long double b = vec2_cross(span, vel);
        long double c = vec2_cross(span, vec2_sub(from, points[i - 1]));
        for (int sign = -1; sign <= 1; sign += 2) {
            double t = (double)(a == 0 ? -c / b : (sign * sqrtl(b * b - 4 * a * c) - b) / (2 * a));
            Vec2 point = vec2_along(from, vec2(vel.x, vel.y - 5 * t), t);
            double along = vec2_dot(vec2_sub(point, points[i - 1]), span) / vec2_dot(span, span);
            first = t > 0 && along >= 0 && along <= 1 ? scalar_min(first, t) : first;
        }
    }
    return first;
}

TEST(the_search_tree_finds_what_a_scan_of_jagged_terrain_finds) {
    static const int counts[] = {3, 9, 16, 17, 33, 1000, LIMIT_POINTS};
    Random random = random_seeded(3);
    Vec2 *points = malloc(LIMIT_POINTS * sizeof *points);
    assert_non_null(points);
    for (int n = 0; n < COUNT_OF(counts); n++) {
        int count = counts[n];
        for (int i = 0; i < count; i++) {
            double x = i % 4 == 2 ? points[i - 1].x : -1000 + 2000.0 * i / (count - 1);
            points[i] = vec2(i == count - 1 ? 1000 : x, log_between(&random, 0.01, 50));
        }
        Ground ground = ground_of(points, count);
        for (int i = 0; i < (count > 1000 ? 10 : 200); i++) {
            Vec2 from = {random_between(&random, -100, 100), 50};
            double angle = random_between(&random, 0, 360);
            Shell shell = fly(aimed(MODEL_PARABOLA, from, angle, 80), earth(), &ground);
            Vec2 vel = vec2_scale(trig_direction(angle), 80);
            expect_near(shell.time, first_crossing(points, count, from, vel), 1e-8);
        }
        store_destroy(ground.store);
    }
    free(points);
}

TEST(terrain_goes_on_level_past_its_ends) {
    static const Vec2 land[] = {{-1, -15}, {1, -40}};
    expect_point(fly_over(land, 2, aimed(MODEL_PARABOLA, vec2(0, 5), 180, 10)).impact.point, -20,
                 -15, 1e-9);
    expect_point(fly_over(land, 2, aimed(MODEL_PARABOLA, vec2(0, 5), 0, 10)).impact.point, 30, -40,
                 1e-9);
    expect_point(fly_over(land, 1, aimed(MODEL_PARABOLA, vec2(0, 5), 0, 10)).impact.point, 20, -15,
                 1e-9);
}

TEST(the_top_of_a_stretch_includes_its_walls) {
    static const Vec2 land[] = {{0, 0}, {10, 5}, {20, 1}, {20, 9}, {20, 2}};
    Ground ground = ground_of(land, COUNT_OF(land));
    expect_near(terrain_top(&ground.terrain, -9, 4), 2, 1e-12);
    expect_near(terrain_top(&ground.terrain, 4, 19), 5, 0);
    expect_near(terrain_top(&ground.terrain, 20, 20), 9, 0);
    expect_near(terrain_top(&ground.terrain, 21, 500), 2, 0);
    store_destroy(ground.store);
}

int main(void) {
    RUN_TESTS(
        CASE(parabolas_match_the_closed_form_at_every_scale), CASE(drag_gives_the_known_landings),
        CASE(drag_matches_a_fine_integration_however_stiff_or_brief),
        CASE(drag_without_gravity_follows_its_logarithm_at_the_limits),
        CASE(the_sine_table_is_right_in_every_quadrant),
        CASE(the_classic_formula_truncates_toward_zero_and_outlasts_32_bits),
        CASE(no_model_slips_through_a_thin_wall), CASE(the_arc_counts_and_not_its_chord),
        CASE(a_shell_bursts_at_the_cannon_only_when_fired_into_the_ground),
        CASE(the_search_tree_finds_what_a_scan_of_jagged_terrain_finds),
        CASE(terrain_goes_on_level_past_its_ends), CASE(the_top_of_a_stretch_includes_its_walls));
}
