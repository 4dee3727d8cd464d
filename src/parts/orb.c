#include "parts/orb.h"

#include "base/trig.h"

#define WIDEST_HALO_POINTS 160.0 // a glow costs its whole area
#define SMALL_POINTS 14.0

enum {
    SLICES = 12
};

static const Color night = {6, 8, 24, 255}, day = {255, 250, 238, 255};

Color orb_tone(Color color, double light) {
    Color toned = color_mix(color, light > 0 ? day : night, fabs(light));
    toned.alpha = color.alpha;
    return toned;
}

// A crescent is not convex, so it goes in slices. It is `depth` radii deep at its middle.
static void draw_crescent(const Canvas *canvas, Vec2 center, double radius, double depth,
                          Color color) {
    Vec2 limb = {0}, inner = {0};
    for (int i = 0; i <= SLICES; i++) {
        Vec2 rim = vec2_scale(trig_direction(180.0 * i / SLICES), radius);
        Vec2 axis = vec2_along(center, vec2_left(TOWARD_LIGHT), rim.x);
        Vec2 slice[] = {limb, vec2_along(axis, TOWARD_LIGHT, -rim.y),
                        vec2_along(axis, TOWARD_LIGHT, (depth - 1) * rim.y), inner};
        if (i > 0) {
            canvas_polygon(canvas, slice, COUNT_OF(slice), color);
        }
        limb = slice[1];
        inner = slice[2];
    }
}

void orb_shade(const Canvas *canvas, Vec2 center, double radius) {
    int layers = radius > canvas_metres(canvas, SMALL_POINTS) ? 4 : 2;
    for (int i = 1; i <= layers; i++) {
        draw_crescent(canvas, center, radius, 0.15 + 0.75 * i / layers,
                      color_fade(night, 0.9 / layers));
    }
    Vec2 shine = vec2_along(center, TOWARD_LIGHT, 0.42 * radius);
    orb_halo(canvas, shine, 0.62 * radius, color_fade(day, 0.55));
}

void orb_draw(const Canvas *canvas, Vec2 center, double radius, Color color) {
    canvas_disc(canvas, center, radius, color);
    orb_shade(canvas, center, radius);
}

void orb_halo(const Canvas *canvas, Vec2 center, double reach, Color color) {
    canvas_glow(canvas, center, center,
                scalar_min(reach / canvas_metres(canvas, 1), WIDEST_HALO_POINTS), color);
}
