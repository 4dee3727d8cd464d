#include "sim/arrows.h"

#define PEN_POINTS 1.6

void arrow_of_motion(const Canvas *canvas, Vec2 from, Vec2 to, int chevrons, Color color) {
    Vec2 way = vec2_unit(vec2_sub(to, from));
    double head = scalar_min(canvas_metres(canvas, 7), vec2_distance(from, to) / chevrons);
    if (head < canvas_metres(canvas, 1.5)) {
        return;
    }
    canvas_line(canvas, from, to, PEN_POINTS, color);
    for (int i = 0; i < 2 * chevrons; i++) {
        Vec2 tip = vec2_along(to, way, i < 2 ? 0 : -0.85 * head);
        Vec2 barb =
            vec2_along(vec2_along(tip, way, -head), vec2_left(way), (i % 2 - 0.5) * 1.4 * head);
        canvas_line(canvas, tip, barb, PEN_POINTS, color);
    }
}

void mark_normal(const Canvas *canvas, Vec2 foot, Vec2 normal, double points, Color color) {
    double side = canvas_metres(canvas, 8);
    Vec2 up = vec2_along(foot, normal, side), corner = vec2_along(up, vec2_left(normal), -side);
    canvas_dashes(canvas, foot, vec2_along(foot, normal, canvas_metres(canvas, points)), 1.2,
                  color);
    canvas_line(canvas, up, corner, 1, color);
    canvas_line(canvas, corner, vec2_along(corner, normal, -side), 1, color);
}
