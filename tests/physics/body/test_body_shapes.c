// Splitting shapes, their masses, and finding them by point and by ray.
#include "base/random.h"
#include "physics/body/lab.h"

static BodyShape outline(const Vec2 *points, int count) {
    return (BodyShape){BODY_OUTLINE, .points = points, .point_count = count};
}

TEST(an_ell_has_the_mass_of_its_two_boxes) {
    const Vec2 plain[] = {{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}};
    const Vec2 untidy[] = {{0, 3}, {1, 3}, {1, 3}, {1, 2}, {1, 1}, {3, 1},
                           {5, 1}, {3, 1}, {3, 0}, {2, 0}, {0, 0}, {0, 3}};
    const BodyShape shapes[] = {outline(plain, COUNT_OF(plain)), outline(untidy, COUNT_OF(untidy))};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ShapeMeasure measure = shape_measure(&shapes[i]);
        assert_int_equal(measure.parts, 2);
        expect_near(measure.area, 5, 1e-12);
        expect_point(measure.centroid, 1.1, 1.1, 1e-12);
        expect_near(5 * measure.gyration, 2.5 + 3 * 0.52 + 2 * 5 / 12.0 + 2 * 1.17, 1e-12);
    }
}

TEST(a_straight_stroke_is_a_capsule) {
    const Vec2 points[] = {{1, 0}, {2, 0}, {2, 0}, {5, 0}};
    ShapeMeasure measure =
        shape_measure(&(BodyShape){BODY_STROKE, .radius = 1, .points = points, .point_count = 4});
    expect_near(measure.area, 8 + PI, 1e-12);
    expect_point(measure.centroid, 3, 0, 1e-12);
    expect_near(measure.area * measure.gyration, 8 * 20 / 12.0 + PI * 4.5 + 16.0 / 3, 1e-12);
}

TEST(shapes_with_no_area_or_too_many_crossings_are_refused) {
    const Vec2 line[] = {{0, 0}, {0.1, 0.3}, {0.2, 0.6}, {0.7, 2.1}};
    const Vec2 twice[] = {{0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}};
    Vec2 star[999];
    for (int i = 0; i < COUNT_OF(star); i++) {
        star[i] = trig_direction(i * 499 * 360.0 / 999);
    }
    const BodyShape shapes[] = {outline(line, 4), outline(twice, 6), outline(star, 999)};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        assert_int_equal(shape_measure(&shapes[i]).fault,
                         i < 2 ? SHAPE_NO_AREA : SHAPE_TOO_INTRICATE);
    }
}

static bool is_inside(const Vec2 *points, int count, Vec2 at) {
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Vec2 a = points[i], b = points[(i + 1) % count];
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

// Scribbles, scribbles on a coarse grid, and wobbly rings of the most points.
TEST(any_outline_is_filled_by_the_even_odd_rule) {
    for (int seed = 0; seed < 90; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Vec2 points[LIMIT_SHAPE_POINTS];
        int count = seed % 3 == 2 ? LIMIT_SHAPE_POINTS : 6 + seed / 2;
        for (int i = 0; i < count; i++) {
            double x = random_between(&random, -3, 3), y = random_between(&random, -3, 3);
            points[i] = seed % 3 == 0 ? vec2(x, y)
                        : seed % 3 == 1
                            ? vec2(floor(x), floor(y))
                            : vec2_scale(trig_direction(0.36 * i), 2.5 + x * seed / 900);
        }
        BodyShape shape = outline(points, count);
        BodyCapacity capacity = {0};
        body_capacity_add(&capacity, &shape);
        lab_open_with((BodyRules){0}, capacity);
        lab_add((BodyDef){shape, {10, 20}, .angle = 90});
        for (int i = 0; i < 500; i++) {
            double x = random_between(&random, -3, 3), y = random_between(&random, -3, 3);
            assert_int_equal(body_world_pick(lab, vec2(10 - y, 20 + x), 0, BODIES_OWN) == 0,
                             is_inside(points, count, vec2(x, y)));
        }
    }
}

TEST(a_ring_of_many_points_rolls_like_a_disc) {
    Vec2 points[LIMIT_SHAPE_POINTS];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = trig_direction(0.36 * i);
    }
    lab_open((BodyRules){ON_EARTH, .friction = 1});
    lab_floor(vec2(0, 0), -20);
    int id = lab_add((BodyDef){outline(points, COUNT_OF(points)), trig_direction(70)});
    lab_run(1);
    expect_within(vec2_length(lab_body(id).vel), G * trig_rotation(20).sin / 1.5, 0.02);
}

TEST(rays_meet_surfaces_and_not_seams) {
    const Vec2 ell[] = {{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}}, bar[] = {{0, 0}, {0, 4}};
    lab_open((BodyRules){0});
    int corner = lab_add((BodyDef){outline(ell, 6)});
    int post =
        lab_add((BodyDef){{BODY_STROKE, .radius = 0.5, .points = bar, .point_count = 2}, {6, 0}});
    int wall = lab_segment(vec2(4, -9), vec2(4, 9));
    RayHit hit;
    assert_true(body_world_cast(lab, vec2(0.5, 0.5), vec2(0, 2), BODIES_OWN, &hit));
    assert_int_equal(hit.index, corner);
    expect_near(hit.distance, 2.5, 1e-12);
    assert_true(body_world_cast(lab, vec2(2, 4.3), vec2(1, 0), BODIES_OWN, &hit));
    assert_int_equal(hit.index, post);
    expect_point(hit.normal, -0.8, 0.6, 1e-12);
    assert_true(body_world_cast(lab, vec2(2, 2), vec2(1, 0), BODIES_OWN | BODIES_SCENERY, &hit));
    assert_int_equal(hit.index, wall);
    assert_false(body_world_cast(lab, vec2(2, 5), vec2(1, 0), BODIES_OWN, &hit));

    Box ahead = box_around(vec2(8, 2), 0.1);
    assert_false(body_world_near(lab, ahead, BODIES_OWN));
    body_set_velocity(lab, post, vec2(120, 0), 0);
    assert_true(body_world_near(lab, ahead, BODIES_OWN));
}

int main(void) {
    RUN_TESTS(CASE(an_ell_has_the_mass_of_its_two_boxes), CASE(a_straight_stroke_is_a_capsule),
              CASE(shapes_with_no_area_or_too_many_crossings_are_refused),
              CASE(any_outline_is_filled_by_the_even_odd_rule),
              CASE(a_ring_of_many_points_rolls_like_a_disc),
              CASE(rays_meet_surfaces_and_not_seams));
}
