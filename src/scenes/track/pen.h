// Draws a thing in its own frame: x is forward, y is to the left, and 1 is its size.
#pragma once

#include "base/trig.h"
#include "draw/canvas.h"

// For tables, and for expressions.
#define HEX(hex)                                                                                   \
    { (hex) >> 16, (hex) >> 8 & 0xff, (hex)&0xff, 0xff }
#define RGB(hex) ((Color)HEX(hex))

// The sun stands to the top left. This is the shadow of a height of 1.
#define SHADOW_WAY vec2(0.5, -0.6)
#define SHADOW_COLOR ((Color){10, 14, 40, 70})

typedef struct Pen {
    const Canvas *canvas;
    Vec2 origin, ahead; // `ahead` is a unit vector
    double size;
} Pen;

static inline Color lighter(Color color, double share) {
    return color_mix(color, (Color){255, 253, 245, color.alpha}, share);
}

static inline Color darker(Color color, double share) {
    return color_mix(color, (Color){12, 12, 28, color.alpha}, share);
}

static inline Vec2 pen_point(const Pen *pen, double x, double y) {
    return vec2_along(pen->origin, vec2_rotate(vec2(x, y), (Rotation){pen->ahead.x, pen->ahead.y}),
                      pen->size);
}

static inline Pen pen_moved(const Pen *pen, Vec2 metres) {
    return (Pen){pen->canvas, vec2_add(pen->origin, metres), pen->ahead, pen->size};
}

static inline void pen_disc(const Pen *pen, double x, double y, double radius, Color color) {
    canvas_disc(pen->canvas, pen_point(pen, x, y), radius * pen->size, color);
}

static inline void pen_ring(const Pen *pen, double radius, double width, Color color) {
    canvas_ring(pen->canvas, pen->origin, radius * pen->size,
                width * pen->size / canvas_metres(pen->canvas, 1), color);
}

static inline void pen_line(const Pen *pen, Vec2 from, Vec2 to, double radius, Color color) {
    canvas_capsule(pen->canvas, pen_point(pen, from.x, from.y), pen_point(pen, to.x, to.y),
                   radius * pen->size, color);
}

static inline void pen_glow(const Pen *pen, double x, double y, double reach, Color color) {
    Vec2 point = pen_point(pen, x, y);
    canvas_glow(pen->canvas, point, point, reach * pen->size / canvas_metres(pen->canvas, 1),
                color);
}

// Convex.
static inline void pen_polygon(const Pen *pen, const Vec2 *corners, int count, Color color) {
    Vec2 placed[DRAW_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        placed[i] = pen_point(pen, corners[i].x, corners[i].y);
    }
    canvas_polygon(pen->canvas, placed, count, color);
}

static inline void pen_box(const Pen *pen, Vec2 low, Vec2 high, Color color) {
    pen_polygon(pen, (Vec2[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4, color);
}

// Its tip is at `x`, and it points forward.
static inline void pen_chevron(const Pen *pen, double x, double half_width, double radius,
                               Color color) {
    pen_line(pen, vec2(x, 0), vec2(x - 0.8 * half_width, half_width), radius, color);
    pen_line(pen, vec2(x, 0), vec2(x - 0.8 * half_width, -half_width), radius, color);
}
