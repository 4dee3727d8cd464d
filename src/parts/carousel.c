#include "parts/carousel.h"

#include "base/trig.h"

static double counted_length(Vec2 offset, int64_t *calls) {
    *calls += 1;
    return vec2_length(offset);
}

static double counted_angle(Vec2 offset, int64_t *calls) {
    *calls += 1;
    return trig_angle(offset);
}

Rotation carousel_share(double degrees, int64_t *calls) {
    *calls += 2;
    return trig_rotation(degrees);
}

void carousel_rotate(Vec2 *offsets, int count, Rotation turn) {
    // Two sums, not a sum and a difference, which gcc would fuse on machines with complex multiply.
    double minus_sin = -turn.sin;
    for (int i = 0; i < count; i++) {
        Vec2 at = offsets[i];
        offsets[i] = vec2(at.x * turn.cos + at.y * minus_sin, at.y * turn.cos + at.x * turn.sin);
    }
}

void carousel_turn_by_trig(Vec2 *offsets, int count, double degrees, int64_t *calls) {
    for (int i = 0; i < count; i++) {
        double distance = counted_length(offsets[i], calls);
        double angle = counted_angle(offsets[i], calls);
        Rotation way = carousel_share(angle + degrees, calls);
        offsets[i] = vec2(distance * way.cos, distance * way.sin);
    }
}

void carousel_draw_hub(const Canvas *canvas, Vec2 center, bool lit) {
    Color color = canvas_ink(canvas, lit ? INK_ACCENT : INK_TEXT);
    double arm = canvas_metres(canvas, CAROUSEL_HUB_POINTS / 2);
    canvas_dot(canvas, center, CAROUSEL_HUB_POINTS,
               color_fade(canvas_ink(canvas, INK_BACKGROUND), 0.6));
    canvas_ring(canvas, center, 2 * arm, 1.5, color_fade(color, lit ? 1 : 0.35));
    canvas_line(canvas, vec2(center.x - arm, center.y), vec2(center.x + arm, center.y), 2, color);
    canvas_line(canvas, vec2(center.x, center.y - arm), vec2(center.x, center.y + arm), 2, color);
}
