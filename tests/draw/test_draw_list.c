#include "draw/clip.h"
#include "draw/list.h"
#include "support/expect.h"

static const Color white = {255, 255, 255, 255};

static DrawList begin(void) {
    DrawList list = {0};
    draw_begin(&list, 200, 100, white);
    return list;
}

static const Shape *last_shape(const DrawList *list) {
    assert_true(list->shapes.count > 0);
    return list_at(&list->shapes, list->shapes.count - 1, sizeof(Shape));
}

static Vec2 corner_at(const DrawList *list, const Shape *shape, int index) {
    const Point *corner = list_at(
        &list->corners, shape->polygon.first + index % shape->polygon.count, sizeof *corner);
    return vec2(corner->x, corner->y);
}

static double stored_area(const DrawList *list, const Shape *shape) {
    double area = 0;
    for (int i = 0; i < shape->polygon.count; i++) {
        area += vec2_cross(corner_at(list, shape, i), corner_at(list, shape, i + 1)) / 2;
    }
    return area;
}

static void expect_in_reach(Point point, float size) {
    expect_at_most(fabsf(point.x), DRAW_REACH);
    expect_at_most(fabsf(point.y), DRAW_REACH);
    expect_between(size, 0, DRAW_REACH);
}

static void expect_all_in_reach(const DrawList *list) {
    const Shape *shapes = list->shapes.items;
    for (const Shape *shape = shapes; shape && shape < shapes + list->shapes.count; shape++) {
        if (shape->type == SHAPE_CAPSULE) {
            expect_in_reach(shape->capsule.from, shape->capsule.radius);
            expect_in_reach(shape->capsule.to, shape->softness);
        } else if (shape->type == SHAPE_TEXT) {
            expect_in_reach(shape->text.anchor, shape->text.size);
        } else if (shape->type == SHAPE_POLYGON) {
            for (int i = 0; i < shape->polygon.count; i++) {
                Vec2 corner = corner_at(list, shape, i);
                expect_in_reach((Point){(float)corner.x, (float)corner.y}, shape->polygon.rounding);
            }
        } else {
            expect_in_reach(shape->circle.center, shape->circle.radius);
            expect_in_reach(shape->circle.center, shape->circle.width);
        }
    }
}

TEST(shapes_that_cannot_be_seen_are_left_out) {
    DrawList list = begin();
    draw_disc(&list, vec2(-20, 50), 10, white);
    draw_disc(&list, vec2(50, 50), 10, (Color){255, 255, 255, 0});
    draw_ring(&list, vec2(50, 130), 20, 4, white);
    draw_capsule(&list, vec2(-50, 20), vec2(20, -50), 2, white);
    draw_box(&list, box_at(10, 10, 0, 5), 0, white);
    draw_polygon(&list, (Vec2[]){{0, 0}, {5, 5}, {9, 9}}, 3, 0, white);
    draw_text(&list, vec2(50, 50), (TextStyle){FONT_MONO, 12, white, ALIGN_LEFT}, "");
    assert_int_equal(list.shapes.count, 0);
    draw_free(&list);
}

TEST(no_number_however_wild_reaches_a_renderer) {
    const double wild[] = {0, 50, -3, 1e-300, 40000, -1e9, 1e17, 1e300, INFINITY, -INFINITY, NAN};
    const int count = COUNT_OF(wild);
    DrawList list = begin();
    for (int i = 0; i < count * count * count; i++) {
        Vec2 point = vec2(wild[i % count], wild[i / count % count]);
        double size = wild[i / count / count];
        draw_begin(&list, 200, 100, white);
        draw_disc(&list, point, size, white);
        draw_ring(&list, point, size, 2, white);
        draw_ring(&list, vec2(50, 50), point.x, size, white);
        draw_capsule(&list, point, vec2(size, 50), 2, white);
        draw_capsule(&list, point, vec2(-point.x, -point.y), size, white);
        draw_glow(&list, vec2(50, 50), point, size, white);
        draw_polygon(&list, (Vec2[]){{10, 10}, point, {size, 90}}, 3, 0, white);
        draw_box(&list, box_between(vec2(20, 20), point), size, white);
        draw_text(&list, point, (TextStyle){FONT_MONO, size, white, ALIGN_LEFT}, "text");
        expect_all_in_reach(&list);
    }
    draw_free(&list);
}

TEST(polygons_are_stored_clockwise_without_repeats) {
    DrawList list = begin();
    draw_polygon(&list, (Vec2[]){{10, 10}, {10, 40}, {10, 40}, {50, 10}}, 4, 0, white);
    assert_int_equal(last_shape(&list)->polygon.count, 3);
    expect_near(stored_area(&list, last_shape(&list)), 30 * 40 / 2.0, 1e-9);
    draw_free(&list);
}

// Polygons are cut two pixels outside the picture, where no feather shows.
TEST(a_huge_disc_keeps_its_edge_in_place) {
    DrawList list = begin();
    draw_disc(&list, vec2(100, 30 + 1e8), 1e8, white);
    expect_near(stored_area(&list, last_shape(&list)), 204 * 72, 0.1);
    draw_free(&list);
}

TEST(a_thin_line_is_drawn_fainter) {
    DrawList list = begin();
    draw_capsule(&list, vec2(0, 0), vec2(50, 50), 0.1, white);
    expect_near(last_shape(&list)->capsule.radius, 0.5, 0);
    assert_int_equal(last_shape(&list)->color.alpha, 51);
    draw_free(&list);
}

TEST(clipping_keeps_what_is_inside_the_box) {
    Box box = box_at(0, 0, 10, 10);
    Vec2 from = {-10, 0};
    Vec2 to = {30, 20};
    assert_true(clip_segment(box, &from, &to));
    expect_point(from, 0, 5, 1e-12);
    expect_point(to, 10, 10, 1e-12);

    Vec2 diamond[CLIP_MAX_CORNERS] = {{5, -2}, {12, 5}, {5, 12}, {-2, 5}};
    assert_int_equal(clip_polygon(box, diamond, 4), 8);
    double area = 0;
    for (int i = 0; i < 8; i++) {
        area += vec2_cross(diamond[i], diamond[(i + 1) % 8]) / 2;
    }
    expect_near(area, 100 - 4 * 4.5, 1e-12);
}

int main(void) {
    RUN_TESTS(CASE(shapes_that_cannot_be_seen_are_left_out),
              CASE(no_number_however_wild_reaches_a_renderer),
              CASE(polygons_are_stored_clockwise_without_repeats),
              CASE(a_huge_disc_keeps_its_edge_in_place), CASE(a_thin_line_is_drawn_fainter),
              CASE(clipping_keeps_what_is_inside_the_box));
}
