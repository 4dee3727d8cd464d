#include "draw/canvas.h"
#include "support/expect.h"

static const Color white = {255, 255, 255, 255};

// 20 x 10 metres around the origin, at 10 pixels a metre and 2 pixels a point.
static Canvas begin(DrawList *list, const Palette *palette) {
    draw_begin(list, 200, 100, white);
    return (Canvas){list, palette, camera_fit(box_at(-10, -1, 20, 2), list->clip), 2};
}

TEST(the_world_has_y_up_and_points_ignore_the_zoom) {
    DrawList list = {0};
    Canvas canvas = begin(&list, NULL);
    expect_point(canvas_pixel(&canvas, vec2(3, 2)), 130, 30, 1e-12);
    expect_point(camera_to_world(&canvas.camera, vec2(130, 30)), 3, 2, 1e-12);
    expect_point(canvas_visible(&canvas).max, 10, 5, 1e-12);
    canvas_ring(&canvas, vec2(0, 0), 3, 1.5, white);
    const Shape *ring = list.shapes.items;
    expect_point(vec2(ring->circle.radius, ring->circle.width), 30, 3, 0);
    draw_free(&list);
}

TEST(dashes_cost_only_what_shows_and_stay_put_as_the_view_moves) {
    DrawList list = {0};
    for (int pan = 0; pan < 7; pan++) {
        Canvas canvas = begin(&list, NULL);
        canvas.camera.target.x = pan * 0.3;
        canvas_dashes(&canvas, vec2(-2e9, 0), vec2(2e9, 0), 1, white);
        expect_between(list.shapes.count, 10, 11);
        const Shape *dash = list_at(&list.shapes, 5, sizeof *dash);
        double start = camera_to_world(&canvas.camera, vec2(dash->capsule.from.x, 0)).x;
        expect_near(remainder(start, 2), 0, 1e-4); // a period is 10 points, or 2 metres
    }
    draw_free(&list);
}

TEST(an_inset_confines_drawing_until_it_ends) {
    DrawList list = {0};
    Palette palette = {0};
    Canvas canvas = begin(&list, &palette);
    Canvas inset = canvas_begin_inset(&canvas, box_at(100, 0, 100, 100), box_at(0, 0, 1, 1));
    expect_point(canvas_pixel(&inset, vec2(1, 1)), 180, 20, 1e-12);
    int before = list.shapes.count;
    canvas_dot(&canvas, vec2(-5, 0), 2, white);
    assert_int_equal(list.shapes.count, before);
    canvas_end_inset(&inset);
    canvas_dot(&canvas, vec2(-5, 0), 2, white);
    assert_int_equal(list.shapes.count, before + 2);
    draw_free(&list);
}

TEST(a_label_stays_whole_while_its_anchor_is_in_sight) {
    DrawList list = {0};
    Palette palette = {0};
    Canvas canvas = begin(&list, &palette);
    canvas_label(&canvas, vec2(-9.9, 4.9), vec2(-10, 10), white, "3 m/s");
    const Shape *text = list_at(&list.shapes, list.shapes.count - 1, sizeof *text);
    assert_int_equal(text->type, SHAPE_TEXT);
    Box label = canvas_label_box(&canvas, vec2(text->text.anchor.x, text->text.anchor.y), "3 m/s");
    expect_point(label.min, 0, 0, 1e-3);
    draw_free(&list);
}

int main(void) {
    RUN_TESTS(CASE(the_world_has_y_up_and_points_ignore_the_zoom),
              CASE(dashes_cost_only_what_shows_and_stay_put_as_the_view_moves),
              CASE(a_label_stays_whole_while_its_anchor_is_in_sight),
              CASE(an_inset_confines_drawing_until_it_ends));
}
