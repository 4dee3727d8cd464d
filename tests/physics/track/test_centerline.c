#include "base/random.h"
#include "base/trig.h"
#include "physics/track/follow.h"
#include "support/expect.h"

#include <stdlib.h>

typedef struct Fixture {
    const Waypoint *waypoints;
    int count;
    bool closed;
    Store *store;
    Centerline line;
} Fixture;

static void build(Store *store, void *context) {
    Fixture *made = context;
    made->line = centerline_create(store, made->waypoints, made->count, made->closed, 10);
}

static Fixture make(const Waypoint *waypoints, int count, bool closed) {
    Fixture made = {.waypoints = waypoints, .count = count, .closed = closed};
    made.store = store_create(build, &made);
    assert_non_null(made.store);
    return made;
}

// A loop whose radius swells and shrinks, with `roughness` metres of noise.
static Waypoint *random_loop(Random *random, int count, double roughness) {
    Waypoint *waypoints = calloc((size_t)count, sizeof *waypoints);
    int lobes = 2 + random_below(random, 4);
    for (int i = 0; i < count; i++) {
        double angle = 360.0 * i / count;
        double radius = 400 + 120 * trig_direction(angle * lobes).y;
        radius += random_between(random, -roughness, roughness);
        waypoints[i].pos = vec2_scale(trig_direction(angle), radius);
    }
    return waypoints;
}

static double scan(const Fixture *made, Vec2 point) {
    double least = INFINITY;
    for (int i = 0; i < made->count - !made->closed; i++) {
        Vec2 from = made->waypoints[i].pos, to = made->waypoints[(i + 1) % made->count].pos;
        least = fmin(least, segment_distance(from, to, point));
    }
    return least;
}

TEST(repeats_add_nothing_and_waypoints_face_the_leaving_segment) {
    const Waypoint waypoints[] = {{.pos = {0, 0}},   {.pos = {0, 0}},   {.pos = {30, 0}},
                                  {.pos = {30, 40}}, {.pos = {30, 40}}, {.pos = {0, 0}}};
    Fixture made = make(waypoints, COUNT_OF(waypoints), true);
    const Centerline *line = &made.line;
    assert_int_equal(line->segments, 3);
    expect_near(line->length, 120, 0);
    expect_point(centerline_at(line, -25).pos, 15, 20, 1e-12);
    expect_point(centerline_direction(line, centerline_nearest(line, vec2(33, -2))), 0, 1, 0);
    expect_point(centerline_direction(line, centerline_nearest(line, vec2(-3, -2))), 1, 0, 0);
    expect_near(centerline_nearest(line, vec2(-3, -2)).progress, 0, 0);
    expect_near(centerline_gap(line, centerline_at(line, 115), centerline_at(line, 5)), 10, 1e-12);
    expect_near(centerline_bend(line, 30, 5), 90, 1e-12);
    store_destroy(made.store);
}

TEST(each_side_has_its_own_half_width) {
    const Waypoint waypoints[] = {
        {{0, 0}, 1, 4, true, true}, {{100, 0}, 3, 8, true, true}, {{0, 10}, 3, 8, true, true}};
    Fixture made = make(waypoints, COUNT_OF(waypoints), false);
    const Centerline *line = &made.line;
    expect_near(centerline_excess(line, centerline_at(line, 50), vec2(50, 1)), -5, 1e-12);
    expect_near(centerline_excess(line, centerline_at(line, 50), vec2(50, -3)), 1, 1e-12);
    // Beyond the tip of a left-hand hairpin is the right-hand side.
    expect_near(centerline_excess(line, centerline_at(line, 100), vec2(104, -3)), 2, 1e-12);
    store_destroy(made.store);
}

TEST(the_tree_finds_what_a_scan_finds) {
    Random random = random_seeded(1);
    for (int round = 0; round < 60; round++) {
        int count = 2 + random_below(&random, round < 30 ? 20 : 3000);
        Waypoint *waypoints = random_loop(&random, count, round % 3 * (round % 3) * 100);
        Fixture made = make(waypoints, count, round % 2);
        for (int i = 0; i < 100; i++) {
            Vec2 point = {random_between(&random, -900, 900), 0};
            point.y = random_between(&random, -900, 900);
            Spot spot = centerline_nearest(&made.line, point);
            expect_near(vec2_distance(spot.pos, point), scan(&made, point), 1e-10);
            expect_point(centerline_at(&made.line, spot.progress).pos, spot.pos.x, spot.pos.y,
                         1e-8);
        }
        store_destroy(made.store);
        free(waypoints);
    }
}

TEST(following_matches_a_scan_where_no_stretch_lies_close) {
    Random random = random_seeded(2);
    for (int round = 0; round < 12; round++) {
        int count = 12 + random_below(&random, round < 8 ? 60 : 1000);
        Waypoint *waypoints = random_loop(&random, count, 0.3);
        Fixture made = make(waypoints, count, true);
        const Centerline *line = &made.line;
        Spot spot = centerline_at(line, 0);
        Vec2 from = spot.pos;
        for (int i = 1; i < 1.1 * line->length; i++) {
            Vec2 to = vec2_along(centerline_at(line, round % 2 ? i : -i).pos, trig_direction(i), 4);
            spot = follow_step(line, spot, from, to);
            expect_near(vec2_distance(spot.pos, to), scan(&made, to), 1e-8);
            from = to;
        }
        store_destroy(made.store);
        free(waypoints);
    }
}

TEST(a_stretch_ends_where_the_line_leaves_the_reach) {
    Waypoint waypoints[360] = {0};
    for (int i = 0; i < 360; i++) {
        waypoints[i].pos = vec2_scale(trig_direction(i), 100);
    }
    Fixture made = make(waypoints, 360, true);
    // A chord of 17 m spans 9.75 degrees.
    Stretch stretch =
        centerline_stretch(&made.line, centerline_at(&made.line, 0), vec2(100, 0), 17);
    assert_int_equal(stretch.first, 350);
    assert_int_equal(stretch.count, 20);
    stretch = centerline_stretch(&made.line, centerline_at(&made.line, 0), vec2(0, 0), 101);
    assert_int_equal(stretch.count, 360);
    store_destroy(made.store);
}

int main(void) {
    RUN_TESTS(CASE(repeats_add_nothing_and_waypoints_face_the_leaving_segment),
              CASE(each_side_has_its_own_half_width), CASE(the_tree_finds_what_a_scan_finds),
              CASE(following_matches_a_scan_where_no_stretch_lies_close),
              CASE(a_stretch_ends_where_the_line_leaves_the_reach));
}
