#include "scenes/laser/hull.h"

#include "parts/orb.h"

void hull_draw(const Hull *hull, const Facet *facets, int count, Color color,
               const Canvas *canvas) {
    for (const Facet *facet = facets; facet < facets + count; facet++) {
        for (int side = -1; side <= 1; side += 2) {
            Vec2 corners[COUNT_OF(facet->corners)];
            for (int i = 0; i < COUNT_OF(corners); i++) {
                corners[i] = hull_point(hull, facet->corners[i].x, facet->corners[i].y * side);
            }
            Vec2 slope = vec2_rotate(vec2(facet->slope.x, facet->slope.y * side), hull->facing);
            canvas_polygon(canvas, corners, COUNT_OF(corners),
                           orb_tone(color, facet->tone + 0.35 * vec2_dot(slope, TOWARD_LIGHT)));
        }
    }
}

void hull_draw_flame(const Hull *hull, Vec2 nozzle, double length, const Canvas *canvas) {
    double width = 0.12 + 0.1 * fabs(length);
    Color outer = canvas_ink(canvas, INK_DANGER), inner = canvas_ink(canvas, INK_SPARK);
    Vec2 root = hull_point(hull, nozzle.x, nozzle.y);
    canvas_glow(canvas, root, hull_point(hull, nozzle.x + length * 0.6, nozzle.y),
                3.5 * width * hull->size / canvas_metres(canvas, 1), color_fade(outer, 0.6));
    for (int layer = 0; layer < 2; layer++) {
        double share = layer == 0 ? 1 : 0.58;
        Vec2 corners[] = {root, hull_point(hull, nozzle.x + length * 0.2, nozzle.y + width * share),
                          hull_point(hull, nozzle.x + length * share, nozzle.y),
                          hull_point(hull, nozzle.x + length * 0.2, nozzle.y - width * share)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), layer == 0 ? outer : inner);
    }
}
