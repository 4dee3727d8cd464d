#include "scenes/track/livery.h"

// A little larger than life, so that its sides reach the disc that it collides as.
#define BOLDNESS 1.2

// Shapes are in metres on a full-size car, with x forward and y to the left.
typedef struct Brush {
    const Canvas *canvas;
    Vec2 origin;
    Rotation turn;
    double scale, opacity;
} Brush;

static Vec2 placed(const Brush *brush, Vec2 local) {
    return vec2_along(brush->origin, vec2_rotate(local, brush->turn), brush->scale);
}

// A convex shape, given by its left half from front to back.
static void paint_mirrored(const Brush *brush, const Vec2 *half, int count, Color color) {
    Vec2 corners[DRAW_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = placed(brush, half[i]);
        corners[2 * count - 1 - i] = placed(brush, vec2(half[i].x, -half[i].y));
    }
    canvas_polygon(brush->canvas, corners, 2 * count, color_fade(color, brush->opacity));
}

static void paint_bar(const Brush *brush, double front, double back, double half_width,
                      Color color) {
    paint_mirrored(brush, (Vec2[]){{front, half_width}, {back, half_width}}, 2, color);
}

static void paint_wheels(const Brush *brush, double wheel, Color color) {
    for (int i = 0; i < 4; i++) {
        bool front = i < 2;
        Brush tyre = *brush;
        tyre.origin = placed(brush, vec2(front ? 1.0 : -1.05, i % 2 ? 0.86 : -0.86));
        Vec2 facing = vec2_rotate(trig_direction(front ? 24 * wheel : 0), brush->turn);
        tyre.turn = (Rotation){facing.x, facing.y};
        paint_bar(&tyre, 0.38, -0.38, 0.17, color);
    }
}

void livery_draw(const Car *car, Livery livery, const Canvas *canvas) {
    static const Vec2 body[] = {{1.8, 0.36},  {1.62, 0.68},  {1.1, 0.82},
                                {-1.2, 0.88}, {-1.62, 0.78}, {-1.72, 0.5}};
    static const Vec2 glass[] = {{0.82, 0.3}, {0.64, 0.62}, {-0.7, 0.62}, {-1.14, 0.44}};
    static const Vec2 roof[] = {{0.24, 0.3}, {0.16, 0.5}, {-0.7, 0.48}};

    // It stays large enough to see from any height.
    double scale = scalar_max(BOLDNESS * livery.scale, canvas_metres(canvas, 12) / CAR_LENGTH);
    Brush brush = {canvas, car->pos, trig_rotation(car->angle), scale, livery.opacity};
    Color dark = canvas_ink(canvas, INK_BACKGROUND), light = canvas_ink(canvas, INK_TEXT);
    if (livery.flame > 0) {
        Vec2 tail = placed(&brush, vec2(-1.8, 0)),
             tip = placed(&brush, vec2(-2.2 - 3 * livery.flame, 0));
        canvas_glow(canvas, tail, tip, 1.3 * scale / canvas_metres(canvas, 1),
                    canvas_ink(canvas, INK_BEAM));
    }
    Brush shadow = brush;
    shadow.origin = vec2_along(car->pos, vec2(0.25, -0.3), scale);
    shadow.scale *= 1.06;
    paint_mirrored(&shadow, body, COUNT_OF(body), canvas_ink(canvas, INK_SHADOW));
    paint_wheels(&brush, car->wheel, dark);
    paint_mirrored(&brush, body, COUNT_OF(body), livery.color);
    paint_bar(&brush, 1.74, -1.5, 0.1, color_mix(livery.color, light, 0.8));
    paint_mirrored(&brush, glass, COUNT_OF(glass), color_mix(dark, livery.color, 0.15));
    paint_mirrored(&brush, roof, COUNT_OF(roof), color_mix(livery.color, light, 0.25));
    paint_bar(&brush, -1.52, -1.8, 0.92, color_mix(livery.color, dark, 0.45));
    for (int side = -1; side <= 1; side += 2) {
        canvas_disc(canvas, placed(&brush, vec2(1.55, side * 0.5)), 0.13 * scale,
                    color_fade(light, livery.opacity));
        if (livery.braking) {
            Vec2 lamp = placed(&brush, vec2(-1.85, side * 0.6));
            canvas_glow(canvas, lamp, lamp, 1.2 * scale / canvas_metres(canvas, 1),
                        canvas_ink(canvas, INK_RED));
        }
    }
}
