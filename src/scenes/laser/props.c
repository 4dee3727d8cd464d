#include "scenes/laser/props.h"

#include "base/trig.h"

static Vec2 around(const Rock *thing, double degrees, double radii) {
    return vec2_along(thing->pos, trig_direction(degrees), radii * thing->radius);
}

static void draw_halo(const Rock *thing, double radii, Color color, const Canvas *canvas) {
    double points = radii * thing->radius / canvas_metres(canvas, 1);
    canvas_glow(canvas, thing->pos, thing->pos, scalar_min(points, 120), color);
}

// A bubble with somebody in it.
void pod_draw(const Rock *pod, double now, const Canvas *canvas) {
    Color green = canvas_ink(canvas, INK_GOOD), dark = canvas_ink(canvas, INK_BACKGROUND);
    Color suit = canvas_ink(canvas, INK_TEXT);
    double up = 90 + 14 * trig_direction(1.3 * now + 77.0 * pod->id).y, size = pod->radius;
    draw_halo(pod, 1.9, color_fade(green, 0.35), canvas);
    canvas_disc(canvas, pod->pos, size, green);
    canvas_disc(canvas, pod->pos, 0.84 * size, color_mix(dark, green, 0.22));
    canvas_capsule(canvas, around(pod, up + 155, 0.46), around(pod, up - 155, 0.46), 0.27 * size,
                   suit);
    canvas_disc(canvas, around(pod, up, 0.2), 0.39 * size, suit);
    canvas_capsule(canvas, around(pod, up + 26, 0.24), around(pod, up - 26, 0.24), 0.17 * size,
                   dark);
}

void mine_draw(const Rock *mine, bool is_lit, double now, const Canvas *canvas) {
    Color hot = canvas_ink(canvas, is_lit ? INK_SPARK : INK_DANGER);
    canvas_disc(canvas, mine->pos, BLAST_RADII * mine->radius,
                color_fade(hot, is_lit ? 0.1 : 0.03));
    canvas_ring(canvas, mine->pos, BLAST_RADII * mine->radius, 1, color_fade(hot, 0.3));
    for (int i = 0; i < 4; i++) {
        double angle = 45.0 * i + 0.4 * now + 20.0 * mine->id;
        canvas_capsule(canvas, around(mine, angle, 0.95), around(mine, angle, -0.95),
                       0.12 * mine->radius, hot);
    }
    canvas_disc(canvas, mine->pos, 0.74 * mine->radius, hot);
    canvas_disc(canvas, mine->pos, 0.6 * mine->radius, canvas_ink(canvas, INK_BACKGROUND));
    draw_halo(mine, is_lit ? 4 : 1.2, color_fade(hot, 0.7), canvas);
    canvas_disc(canvas, mine->pos, 0.27 * mine->radius, hot);
}

void crystal_draw(const Rock *crystal, double now, const Canvas *canvas) {
    Color pink = canvas_ink(canvas, INK_PINK);
    draw_halo(crystal, 2.8, color_fade(pink, 0.5), canvas);
    canvas_ring(canvas, crystal->pos, crystal->radius, 1.2, color_fade(pink, 0.7));
    for (int i = 0; i < 4; i++) {
        double angle = 90.0 * i + 0.9 * now;
        Vec2 facet[] = {crystal->pos, around(crystal, angle, i % 2 ? 1 : 0.62),
                        around(crystal, angle + 90, i % 2 ? 0.62 : 1)};
        Color tint = canvas_ink(canvas, i < 2 ? INK_TEXT : INK_BACKGROUND);
        canvas_polygon(canvas, facet, COUNT_OF(facet), color_mix(pink, tint, i % 2 ? 0.4 : 0.1));
    }
}
