// Rays whose answers are known in closed form.
#include "physics/ray/circle.h"
#include "support/expect.h"
#include "targets.h"

#include <float.h>

// The index is -1 for a miss.
static RayHit cast_at_ball(Vec2 center, double radius, Vec2 origin, Vec2 direction) {
    Targets targets = targets_create(1);
    targets_add_ball(targets, center, radius);
    RayHit hit = {.index = -1}, pierced;
    bool found = world_cast_balls(targets.world, origin, direction, &hit);
    assert_int_equal(world_pierce_balls(targets.world, origin, direction, &pierced), found);
    store_destroy(targets.store);
    return hit;
}

static RayHit cast_at_segment(Segment segment, Vec2 origin, Vec2 direction) {
    Targets targets = targets_create(1);
    world_add_segment(targets.world, &segment);
    RayHit hit = {.index = -1};
    world_cast_segments(targets.world, origin, direction, -1, &hit);
    store_destroy(targets.store);
    return hit;
}

TEST(from_inside_the_hit_is_the_exit) {
    RayHit hit = cast_at_ball(vec2(0, 0), 1, vec2(0, 0.5), vec2(0, 1));
    expect_near(hit.distance, 0.5, 0);
    expect_point(hit.point, 0, 1, 0);
    expect_point(hit.normal, 0, 1, 0);
    expect_near(cast_at_ball(vec2(3, 4), 2, vec2(3, 4), vec2(-5, 12)).distance, 2, 1e-15);
}

TEST(a_far_small_circle_is_hit_and_missed_by_millimetres) {
    RayHit hit = cast_at_ball(vec2(0, 0), 0.1, vec2(-1e7, 0.095), vec2(1, 0));
    expect_point(hit.point, -sqrt(0.1 * 0.1 - 0.095 * 0.095), 0.095, 4e-9);
    assert_int_equal(cast_at_ball(vec2(0, 0), 0.1, vec2(-1e7, 0.105), vec2(1, 0)).index, -1);
}

TEST(a_ray_with_no_direction_hits_nothing) {
    const Vec2 directions[] = {{0, 0}, {-0.0, 0}, {NAN, 1}, {1, NAN}, {INFINITY, 0}};
    Segment segment = {.from = {-1, 0}, .to = {1, 0}};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        assert_int_equal(cast_at_ball(vec2(0, 0), 1, vec2(0, 0), directions[i]).index, -1);
        assert_int_equal(cast_at_segment(segment, vec2(0, 0), directions[i]).index, -1);
    }
    CircleRoots roots = circle_roots(vec2(0, 0), vec2(0, 0), vec2(0, 0), 1);
    assert_false(roots.crosses);
    expect_near(roots.discriminant + roots.enter + roots.leave, 0, 0);
}

TEST(the_length_of_the_direction_does_not_matter) {
    const double scales[] = {DBL_TRUE_MIN, 0x1p-600, 0.125, 1, 0x1p600, 0x1p1021};
    Segment segment = {.from = {0, 8}, .to = {9, 8}};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Vec2 direction = vec2_scale(vec2(3, 4), scales[i]);
        expect_near(cast_at_ball(vec2(9, 12), 5, vec2(0, 0), direction).distance, 10, 0);
        expect_near(cast_at_segment(segment, vec2(0, 0), direction).distance, 10, 0);
    }
}

TEST(a_tangent_is_one_hit) {
    expect_point(cast_at_ball(vec2(530, 1380), 610, vec2(92, 770), vec2(1, 0)).point, 530, 770, 0);
    expect_point(cast_at_ball(vec2(530, 1380), 610, vec2(0, 770), vec2(1, 0)).point, 530, 770, 0);
    expect_point(cast_at_ball(vec2(26, 43), 5, vec2(0, 0), vec2(3, 4)).point, 30, 40, 0);
}

TEST(from_the_rim_the_hit_is_at_no_distance_in_every_direction) {
    for (int degrees = 0; degrees < 360; degrees++) {
        Vec2 direction = trig_direction(degrees + 0.3);
        RayHit hit = cast_at_ball(vec2(90000, -7), 13, vec2(90005, 5), direction);
        assert_int_equal(hit.index, 0);
        assert_true(hit.distance == 0 && !signbit(hit.distance));
    }
}

TEST(the_roots_solve_the_quadratic_that_is_shown) {
    CircleRoots ahead = circle_roots(vec2(0, 3), vec2(2, 0), vec2(10, 0), 5);
    expect_near(ahead.a, 4, 0);
    expect_near(ahead.b, -40, 0);
    expect_near(ahead.c, 84, 0);
    expect_near(ahead.discriminant, 256, 0);
    expect_point(vec2(ahead.enter, ahead.leave), 3, 7, 0);
    CircleRoots behind = circle_roots(vec2(0, 3), vec2(-2, 0), vec2(10, 0), 5);
    expect_point(vec2(behind.enter, behind.leave), -7, -3, 0);
    CircleRoots inside = circle_roots(vec2(11, 3), vec2(1, 0), vec2(10, 0), 5);
    expect_point(vec2(inside.enter, inside.leave), -5, 3, 0);
}

TEST(piercing_lists_hits_by_distance_and_then_by_index) {
    Targets targets = targets_create(5);
    targets_add_ball(targets, vec2(20, 0), 1);
    targets_add_ball(targets, vec2(12, 0), 3);
    targets_add_ball(targets, vec2(-5, 0), 1);
    targets_add_ball(targets, vec2(10, 0), 1);
    targets_add_ball(targets, vec2(0, 0), 15);
    RayHit hits[5];
    assert_int_equal(world_pierce_balls(targets.world, vec2(0, 0), vec2(1, 0), hits), 4);
    const int order[] = {1, 3, 4, 0};
    const double distances[] = {9, 9, 15, 19};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(hits[i].index, order[i]);
        expect_near(hits[i].distance, distances[i], 0);
    }
    assert_true(world_cast_balls(targets.world, vec2(0, 0), vec2(1, 0), hits));
    assert_int_equal(hits[0].index, 1);
    store_destroy(targets.store);
}

TEST(a_segment_faces_the_ray_from_either_side) {
    Segment segment = {.from = {-1, 2}, .to = {1, 2}};
    expect_point(cast_at_segment(segment, vec2(0, 0), vec2(0, 1)).normal, 0, -1, 0);
    expect_point(cast_at_segment(segment, vec2(0, 5), vec2(0, -1)).normal, 0, 1, 0);
    expect_point(cast_at_segment(segment, vec2(0, 0), vec2(1, 2)).point, 1, 2, 0);
    assert_int_equal(cast_at_segment(segment, vec2(0, 0), vec2(0, -1)).index, -1);
    assert_int_equal(cast_at_segment(segment, vec2(0, 0), vec2(1, 0)).index, -1);
}

TEST(a_ray_along_a_segment_meets_its_nearer_end) {
    Segment segment = {.from = {7, 0}, .to = {3, 0}};
    RayHit hit = cast_at_segment(segment, vec2(0, 0), vec2(1, 0));
    expect_point(hit.point, 3, 0, 0);
    expect_point(hit.normal, -1, 0, 0);
    expect_point(cast_at_segment(segment, vec2(5, 0), vec2(1, 0)).point, 5, 0, 0);
    assert_int_equal(cast_at_segment(segment, vec2(8, 0), vec2(1, 0)).index, -1);
    Segment dot = {.from = {3, 4}, .to = {3, 4}};
    expect_near(cast_at_segment(dot, vec2(0, 0), vec2(6, 8)).distance, 5, 0);
}

TEST(a_one_way_segment_stops_only_rays_from_above) {
    Segment segment = {.from = {1, 2}, .to = {-1, 3}, .one_way = true};
    assert_int_equal(cast_at_segment(segment, vec2(0, 5), vec2(0, -1)).index, 0);
    assert_int_equal(cast_at_segment(segment, vec2(0, 0), vec2(0, 1)).index, -1);
    Segment upright = {.from = {0, -1}, .to = {0, 1}, .one_way = true};
    assert_int_equal(cast_at_segment(upright, vec2(-1, 0), vec2(1, 0)).index, 0);
    assert_int_equal(cast_at_segment(upright, vec2(1, 0), vec2(-1, 0)).index, -1);
}

TEST(the_skipped_segment_is_ignored) {
    Targets targets = targets_create(2);
    targets_add_segment(targets, vec2(0, -1), vec2(0, 1));
    targets_add_segment(targets, vec2(4, -1), vec2(4, 1));
    RayHit hit;
    assert_true(world_cast_segments(targets.world, vec2(0, 0), vec2(1, 0), -1, &hit));
    assert_int_equal(hit.index, 0);
    assert_true(world_cast_segments(targets.world, vec2(0, 0), vec2(1, 0), 0, &hit));
    assert_int_equal(hit.index, 1);
    store_destroy(targets.store);
}

TEST(no_ray_leaves_a_closed_chain_through_a_joint) {
    const int sides = 360;
    Vec2 middle = vec2(90000.1, -90000.7), origin = vec2_add(middle, vec2(0.3, 1.1));
    Targets targets = targets_create(sides);
    for (int i = 0; i < sides; i++) {
        targets_add_segment(targets, vec2_along(middle, trig_direction(i), 7.7),
                            vec2_along(middle, trig_direction((i + 1) % sides), 7.7));
    }
    for (int i = 0; i < sides; i++) {
        Vec2 joint = world_segment(targets.world, i).from;
        Vec2 direction = vec2_unit(vec2_sub(joint, origin));
        RayHit hit;
        assert_true(world_cast_segments(targets.world, origin, direction, -1, &hit));
        expect_point(hit.point, joint.x, joint.y, 1e-10);
    }
    store_destroy(targets.store);
}

int main(void) {
    RUN_TESTS(CASE(from_inside_the_hit_is_the_exit),
              CASE(a_far_small_circle_is_hit_and_missed_by_millimetres),
              CASE(a_ray_with_no_direction_hits_nothing),
              CASE(the_length_of_the_direction_does_not_matter), CASE(a_tangent_is_one_hit),
              CASE(from_the_rim_the_hit_is_at_no_distance_in_every_direction),
              CASE(the_roots_solve_the_quadratic_that_is_shown),
              CASE(piercing_lists_hits_by_distance_and_then_by_index),
              CASE(a_segment_faces_the_ray_from_either_side),
              CASE(a_ray_along_a_segment_meets_its_nearer_end),
              CASE(a_one_way_segment_stops_only_rays_from_above),
              CASE(the_skipped_segment_is_ignored),
              CASE(no_ray_leaves_a_closed_chain_through_a_joint));
}
