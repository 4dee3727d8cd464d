#include "scenes/orbit/clockwork_draw.h"

#define CHEVRON_SPACING 0.95 // metres along a rim

Ink clockwork_ring_ink(const Clockwork *clockwork, int ring) {
    const RingKeys *keys = clockwork_ring_keys(clockwork->keys, ring);
    if (keys->home) {
        return INK_GREEN;
    }
    return keys->fuse > 0 ? INK_ORANGE : INK_BLUE;
}

static double angle_at(const Ring *ring, double blend) {
    return ring->angle - ring->spin * TICK_SECONDS * (1 - blend);
}

static double points_of(const Canvas *canvas, double metres) {
    return scalar_min(metres / canvas_metres(canvas, 1), 120);
}

// A polygon whose corners lie in turn at `radius` and at `inner` times that.
typedef struct Spikes {
    int count;
    double inner, angle;
} Spikes;

static void draw_spikes(const Canvas *canvas, Vec2 center, double radius, Spikes spikes,
                        Color color) {
    double half = 180.0 / spikes.count;
    for (int i = 0; i < spikes.count; i++) {
        double angle = spikes.angle + 2 * half * i;
        Vec2 kite[] = {center,
                       vec2_along(center, trig_direction(angle - half), radius * spikes.inner),
                       vec2_along(center, trig_direction(angle), radius),
                       vec2_along(center, trig_direction(angle + half), radius * spikes.inner)};
        canvas_polygon(canvas, kite, COUNT_OF(kite), color);
    }
}

// Marks that turn with the ring and point the way, so that a still picture shows it too.
static void draw_chevrons(const Canvas *canvas, Vec2 center, double radius, double angle,
                          double spin, Color color) {
    int count = scalar_to_int(2 * PI * radius / CHEVRON_SPACING, 4, 24);
    double size = scalar_min(0.085, radius * 0.15);
    for (int i = 0; spin != 0 && i < count; i++) {
        Vec2 out = trig_direction(angle + 360.0 * i / count);
        Vec2 at = vec2_along(center, out, radius - 2.4 * size);
        Vec2 ahead = vec2_scale(vec2_left(out), copysign(size, spin));
        Vec2 tail = vec2_along(at, ahead, -0.7);
        Vec2 corners[] = {vec2_add(at, ahead), vec2_along(tail, out, size * 0.8),
                          vec2_along(tail, out, -size * 0.8)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), color);
    }
}

static void draw_house(const Canvas *canvas, Vec2 at, double size, Color color) {
    Vec2 roof[] = {{at.x - size, at.y}, {at.x + size, at.y}, {at.x, at.y + size * 0.9}};
    canvas_polygon(canvas, roof, COUNT_OF(roof), color);
    for (int side = -1; side <= 1; side += 2) {
        canvas_box(canvas,
                   box_between(vec2(at.x + side * size * 0.2, at.y - size * 0.75),
                               vec2(at.x + side * size * 0.68, at.y)),
                   color);
    }
}

static void draw_rail(const Clockwork *clockwork, int ring, double blend, const Canvas *canvas) {
    Vec2 center = sweep_at(&clockwork->sweeps[ring], blend);
    double radius = clockwork->mounts[ring].radius;
    int count = scalar_to_int(radius * 22, 12, 160);
    for (int i = 0; i < count; i++) {
        Vec2 out = trig_direction(angle_at(&clockwork->rings[ring], blend) + 360.0 * i / count);
        canvas_dot(canvas, vec2_along(center, out, radius), 1.2,
                   color_fade(canvas_ink(canvas, INK_MUTED), 0.5));
    }
}

static void draw_rim(const Clockwork *clockwork, int ring, const View *view, const Canvas *canvas) {
    const RingKeys *keys = clockwork_ring_keys(clockwork->keys, ring);
    Vec2 center = sweep_at(&clockwork->sweeps[ring], view->blend);
    int lacking = keys->home ? clockwork_stars_lacking(clockwork) : 0;
    bool is_shut = lacking > 0;
    Color color = canvas_ink(canvas, is_shut ? INK_MUTED : clockwork_ring_ink(clockwork, ring));
    canvas_disc(canvas, center, keys->radius, color_fade(color, 0.07));
    canvas_ring(canvas, center, keys->radius, 10, color_fade(color, 0.13));
    canvas_ring(canvas, center, keys->radius, 3, color);
    draw_chevrons(canvas, center, keys->radius, angle_at(&clockwork->rings[ring], view->blend),
                  clockwork->rings[ring].spin, color_fade(color, 0.6));
    if (keys->home) {
        draw_house(canvas, center, keys->radius * 0.32, color);
    } else {
        canvas_dot(canvas, center, 2.5, color_fade(color, 0.7));
    }
    if (view->is_thumbnail) {
        return;
    }
    if (is_shut) {
        canvas_label(canvas, vec2(center.x, center.y - keys->radius), vec2(0, -18),
                     canvas_ink(canvas, INK_YELLOW), "%d more star%s", lacking,
                     lacking == 1 ? "" : "s");
    } else if (keys->fuse > 0 && !keys->home) {
        canvas_label(canvas, center, vec2(0, 0), color, "%g s", keys->fuse);
    }
}

static void draw_piece(const Clockwork *clockwork, int index, double blend, const Canvas *canvas) {
    const Mount *mount = &clockwork->mounts[index];
    Vec2 at = sweep_at(&clockwork->sweeps[index], blend);
    bool is_star = index < clockwork->first_hazard;
    Color color = canvas_ink(canvas, is_star ? INK_YELLOW : INK_DANGER);
    canvas_glow(canvas, at, at, points_of(canvas, mount->radius * 2), color_fade(color, 0.35));
    if (is_star) {
        draw_spikes(canvas, at, mount->radius, (Spikes){5, 0.47, 90}, color);
        return;
    }
    double angle = mount->carrier < 0 ? 0 : angle_at(&clockwork->rings[mount->carrier], blend);
    int count = scalar_to_int(mount->radius * 22 + 4, 8, 24);
    draw_spikes(canvas, at, mount->radius * 1.1, (Spikes){count, 1 - 2.6 / count, angle}, color);
    canvas_disc(canvas, at, mount->radius * 0.42,
                color_mix(color, canvas_ink(canvas, INK_BACKGROUND), 0.75));
}

void clockwork_draw(const Clockwork *clockwork, const View *view, const Canvas *canvas) {
    for (int i = 0; i < clockwork->first_star; i++) {
        int carrier = clockwork->mounts[i].carrier;
        if (carrier >= 0) {
            canvas_line(canvas, sweep_at(&clockwork->sweeps[carrier], view->blend),
                        sweep_at(&clockwork->sweeps[i], view->blend), 2,
                        color_fade(canvas_ink(canvas, INK_MUTED), 0.22));
        }
        if (clockwork_ring_keys(clockwork->keys, i)->rail) {
            draw_rail(clockwork, i, view->blend, canvas);
        }
    }
    for (int i = 0; i < clockwork->first_star; i++) {
        if (!clockwork_ring_keys(clockwork->keys, i)->rail) {
            draw_rim(clockwork, i, view, canvas);
        }
    }
    for (int i = clockwork->first_star; i < clockwork->count; i++) {
        if (i >= clockwork->first_hazard || !clockwork->taken[i - clockwork->first_star]) {
            draw_piece(clockwork, i, view->blend, canvas);
        }
    }
}
