#include "scenes/track/livery.h"

#include "scenes/track/pen.h"

// A little larger than life, so that its sides reach the disc that it collides as.
#define BOLDNESS 1.22

// Shapes are in metres on a full-size car, and convex ones are given by their left half.
static const Vec2 body[] = {{1.82, 0.34},  {1.66, 0.7},  {1.15, 0.86},
                            {-1.15, 0.92}, {-1.6, 0.82}, {-1.72, 0.5}};

static void paint_mirrored(const Pen *pen, const Vec2 *half, int count, Color color) {
    Vec2 corners[DRAW_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = half[i];
        corners[2 * count - 1 - i] = vec2(half[i].x, -half[i].y);
    }
    pen_polygon(pen, corners, 2 * count, color);
}

static void paint_wheels(const Pen *pen, double degrees) {
    for (int i = 0; i < 4; i++) {
        bool front = i < 2;
        Pen tyre = *pen;
        tyre.origin = pen_point(pen, front ? 1.02 : -1.05, i % 2 ? 0.88 : -0.88);
        tyre.ahead = vec2_rotate(pen->ahead, trig_rotation(front ? degrees : 0));
        pen_line(&tyre, vec2(-0.22, 0), vec2(0.22, 0), 0.21, RGB(0x12131a));
    }
}

static void paint_body(const Pen *pen, Color color, double roll) {
    static const Vec2 glass[] = {{0.86, 0.3}, {0.66, 0.66}, {-0.7, 0.68}, {-1.16, 0.48}};
    static const Vec2 roof[] = {{0.28, 0.3}, {0.18, 0.52}, {-0.72, 0.5}};
    Color stripe = color.red > 220 && color.blue > 220 ? RGB(0x2a2d3a) : RGB(0xffffff);
    Pen inner = *pen, cabin = *pen;
    inner.size *= 0.92;
    inner.origin = vec2_along(pen->origin, SHADOW_WAY, -0.06 * pen->size);
    cabin.origin = pen_point(&inner, 0, roll);
    paint_mirrored(pen, body, COUNT_OF(body), darker(color, 0.45));
    paint_mirrored(&inner, body, COUNT_OF(body), color);
    paint_mirrored(&cabin, glass, COUNT_OF(glass), RGB(0x18233a));
    pen_line(&cabin, vec2(0.62, 0.36), vec2(0.5, -0.05), 0.06, RGB(0x7fa6d6));
    paint_mirrored(&cabin, roof, COUNT_OF(roof), lighter(color, 0.18));
    for (int side = -1; side <= 1; side += 2) {
        pen_box(&inner, vec2(0.98, side * 0.06), vec2(1.8, side * 0.22), color_fade(stripe, 0.9));
        pen_box(&cabin, vec2(-0.7, side * 0.055), vec2(0.26, side * 0.2), color_fade(stripe, 0.9));
        pen_line(pen, vec2(1.62, side * 0.42), vec2(1.5, side * 0.6), 0.1, RGB(0xfff7cf));
    }
    pen_box(pen, vec2(-1.86, -0.98), vec2(-1.5, 0.98), darker(color, 0.6));
    pen_box(pen, vec2(-1.78, -0.86), vec2(-1.56, 0.86), color);
}

static void paint_flame(const Pen *pen, const Livery *livery) {
    double length = (1.5 + 2.5 * livery->flame) * (0.8 + 0.4 * livery->flicker);
    pen_glow(pen, -2.6, 0, 2.6, color_fade(RGB(0x4fd8ff), 0.8));
    for (int side = -1; side <= 1; side += 2) {
        double y = 0.42 * side;
        pen_polygon(pen, (Vec2[]){{-1.7, y}, {-2.3, y + 0.3}, {-1.8 - length, y}, {-2.3, y - 0.3}},
                    4, RGB(0x3fb8ff));
        pen_polygon(pen,
                    (Vec2[]){{-1.7, y}, {-2.2, y + 0.16}, {-1.8 - length / 2, y}, {-2.2, y - 0.16}},
                    4, RGB(0xffffff));
    }
}

// Short and yellow for a small boost, and long and blue for a large one.
static void paint_sparks(const Pen *pen, const Livery *livery) {
    bool is_large = livery->charge >= DRIFT_LARGE_CHARGE;
    Color color = is_large ? RGB(0x4fd8ff) : RGB(0xffd23c);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 tyre = {-1.3, 0.95 * side};
        pen_glow(pen, tyre.x, tyre.y, is_large ? 2 : 1.3, color);
        for (int i = 0; i < 3; i++) {
            Vec2 way = trig_direction(180 - side * (28 * i + 22 * livery->flicker - 10));
            double length = (is_large ? 2 : 1.1) * (0.7 + 0.5 * fmod(livery->flicker + 0.4 * i, 1));
            pen_line(pen, vec2_along(tyre, way, 0.4 * length), vec2_along(tyre, way, length), 0.06,
                     lighter(color, 0.4));
        }
    }
}

static void paint_lights(const Pen *pen, const Livery *livery) {
    for (int side = -1; side <= 1; side += 2) {
        if (livery->braking || livery->has_headlights) {
            pen_glow(pen, -1.9, side * 0.6, livery->braking ? 1.4 : 0.8, RGB(0xff3322));
        }
        for (int i = 0; livery->tow > 0.2 && i < 2; i++) {
            double x = 3.4 - 2.5 * fmod(livery->flicker + 0.5 * i, 1) - 1.5 * i,
                   y = side * (1.3 + 0.35 * i);
            pen_line(pen, vec2(x, y), vec2(x - 2, y + 0.1 * side), 0.04,
                     color_fade(RGB(0xffffff), 0.7 * livery->tow));
        }
    }
}

void livery_draw(const Car *car, Livery livery, const Canvas *canvas) {
    // It stays large enough to see from any height.
    double size = scalar_max(BOLDNESS * livery.scale, canvas_metres(canvas, 12) / CAR_LENGTH);
    Pen pen = {canvas, car->pos, trig_direction(car->angle), size};
    if (livery.opacity < 1) {
        paint_mirrored(&pen, body, COUNT_OF(body), color_fade(livery.color, livery.opacity));
        pen_box(&pen, vec2(-0.9, -0.55), vec2(0.7, 0.55),
                color_fade(RGB(0x18233a), livery.opacity));
        return;
    }
    Pen shadow = pen_moved(&pen, vec2_scale(SHADOW_WAY, (0.5 + 4 * livery.height) * size));
    shadow.size *= 1.08;
    paint_mirrored(&shadow, body, COUNT_OF(body), (Color){10, 14, 40, 105});
    pen.size *= 1 + 0.5 * livery.height;
    paint_lights(&pen, &livery);
    if (livery.flame > 0) {
        paint_flame(&pen, &livery);
    }
    paint_wheels(&pen, 26 * car->wheel);
    paint_body(&pen, livery.color, scalar_clamp(-car->spin / 900, -0.1, 0.1));
    if (livery.charge >= DRIFT_SMALL_CHARGE) {
        paint_sparks(&pen, &livery);
    }
}

void livery_draw_beams(const Car *car, double scale, const Canvas *canvas) {
    Pen pen = {canvas, car->pos, trig_direction(car->angle), BOLDNESS * scale};
    for (int i = 1; i <= 5; i++) {
        paint_mirrored(
            &pen, (Vec2[]){{1.5 + 2.4 * i, 0.3 * i}, {0.9 + 2.25 * i, 0.6 + 0.55 * i}, {1.6, 0.65}},
            3, (Color){255, 236, 170, 13});
    }
}
