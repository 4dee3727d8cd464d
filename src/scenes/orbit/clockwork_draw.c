#include "scenes/orbit/clockwork_draw.h"

#include "parts/orb.h"
#include "scenes/orbit/planet.h"

#include <stdio.h>

#define PLANET_SHARE 0.5     // of its ring's radius
#define CHEVRON_SPACING 0.95 // metres along a rim

Ink clockwork_ring_ink(const Clockwork *clockwork, int ring) {
    const Mount *mount = &clockwork->mounts[ring];
    if (mount->home) {
        return INK_GREEN;
    }
    return mount->fuse > 0 ? INK_ORANGE : mount->boost > 1 ? INK_PINK : INK_BLUE;
}

static double angle_at(const Ring *ring, double blend) {
    return ring->angle - ring->spin * TICK_SECONDS * (1 - blend);
}

// A polygon whose corners lie in turn at `radius` and at `inner` times that. Each spike is a
// ridge, lit on the side that faces the light.
typedef struct Spikes {
    int count;
    double inner, angle;
} Spikes;

static void draw_spikes(const Canvas *canvas, Vec2 center, double radius, Spikes spikes,
                        Color color) {
    double half = 180.0 / spikes.count;
    for (int i = 0; i < spikes.count; i++) {
        double angle = spikes.angle + 2 * half * i;
        Vec2 way = trig_direction(angle);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 face[] = {
                center, vec2_along(center, way, radius),
                vec2_along(center, trig_direction(angle + side * half), radius * spikes.inner)};
            canvas_polygon(canvas, face, COUNT_OF(face),
                           orb_tone(color, 0.35 * side * vec2_cross(way, TOWARD_LIGHT)));
        }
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

// Of rings that lie one inside another, only the innermost has a planet.
static bool has_planet(const Clockwork *clockwork, int ring) {
    double radius = clockwork->mounts[ring].radius;
    for (int i = 0; i < clockwork->first_star; i++) {
        double apart = vec2_distance(clockwork->sweeps[i].pos, clockwork->sweeps[ring].pos);
        if (i != ring && !clockwork->mounts[i].rail &&
            apart + clockwork->mounts[i].radius < radius) {
            return false;
        }
    }
    return true;
}

static void draw_rim(const Clockwork *clockwork, int ring, const View *view, const Canvas *canvas) {
    const Mount *mount = &clockwork->mounts[ring];
    Vec2 center = sweep_at(&clockwork->sweeps[ring], view->blend);
    double angle = angle_at(&clockwork->rings[ring], view->blend);
    bool is_shut = mount->home && clockwork_stars_lacking(clockwork) > 0;
    Color color = canvas_ink(canvas, is_shut ? INK_MUTED : clockwork_ring_ink(clockwork, ring));
    canvas_disc(canvas, center, mount->radius, color_fade(color, 0.07));
    canvas_ring(canvas, center, mount->radius, 11, color_fade(color, 0.14));
    canvas_ring(canvas, center, mount->radius, 3, color);
    draw_chevrons(canvas, center, mount->radius, angle, clockwork->rings[ring].spin,
                  color_fade(color, 0.6));
    if (!view->xray && has_planet(clockwork, ring)) {
        PlanetType type = mount->home        ? PLANET_HOME
                          : mount->fuse > 0  ? PLANET_LAVA
                          : mount->boost > 1 ? PLANET_PULSAR
                                             : PLANET_PLAIN;
        planet_draw(&(Planet){center, PLANET_SHARE * mount->radius,
                              view->reduced_motion ? 0 : angle, type, mount->look},
                    canvas);
    }
}

static void draw_piece(const Clockwork *clockwork, int index, double blend, double now,
                       const Canvas *canvas) {
    const Mount *mount = &clockwork->mounts[index];
    Vec2 at = sweep_at(&clockwork->sweeps[index], blend);
    if (index >= clockwork->first_hole) {
        black_hole_draw(at, mount->radius, now, canvas);
        return;
    }
    bool is_star = index < clockwork->first_hazard;
    Color color = canvas_ink(canvas, is_star ? INK_YELLOW : INK_DANGER);
    double sway = trig_direction(3 * now + 70.0 * index).y;
    orb_halo(canvas, at, mount->radius * (2.3 + 0.25 * sway), color_fade(color, 0.5));
    if (is_star) {
        Spikes star = {5, 0.47, 90 + 9 * sway};
        draw_spikes(canvas, at, 1.2 * mount->radius, star, color);
        draw_spikes(canvas, at, 0.95 * mount->radius, star, canvas_gold(canvas));
        return;
    }
    double angle = mount->carrier < 0 ? 0 : angle_at(&clockwork->rings[mount->carrier], blend);
    int count = scalar_to_int(mount->radius * 22 + 4, 8, 24);
    draw_spikes(canvas, at, mount->radius * 1.15, (Spikes){count, 1 - 3.4 / count, angle}, color);
    orb_draw(canvas, at, mount->radius * 0.66, orb_tone(color, -0.6));
    canvas_disc(canvas, at, mount->radius * 0.2, orb_tone(color, 0.35 + 0.3 * sway));
}

// What a ring has to say stands at its hub, where nothing that circles it can pass.
static void draw_sign(const Clockwork *clockwork, int ring, double blend, const Canvas *canvas) {
    const Mount *mount = &clockwork->mounts[ring];
    Vec2 center = sweep_at(&clockwork->sweeps[ring], blend);
    double size = scalar_min(mount->radius, 1.3);
    int lacking = mount->home ? clockwork_stars_lacking(clockwork) : 0;
    char text[24];
    if (lacking > 0) {
        snprintf(text, sizeof text, "%d", lacking);
        planet_draw_text(vec2_along(center, vec2(0, -1), 0.16 * size), 0.36 * size, text, canvas);
        draw_spikes(canvas, vec2_along(center, vec2(0, 1), 0.28 * size), 0.22 * size,
                    (Spikes){5, 0.47, 90}, canvas_gold(canvas));
    } else if (mount->home) {
        draw_house(canvas, center, mount->radius * 0.27,
                   orb_tone(canvas_ink(canvas, INK_GREEN), 0.95));
    } else if (mount->fuse > 0 && !mount->rail) {
        snprintf(text, sizeof text, "%.3g s", mount->fuse);
        planet_draw_text(center, 0.24 * size, text, canvas);
    }
}

void clockwork_draw(const Clockwork *clockwork, const View *view, double now,
                    const Canvas *canvas) {
    for (int i = 0; i < clockwork->first_star; i++) {
        const Mount *mount = &clockwork->mounts[i];
        if (mount->carrier >= 0) {
            canvas_line(canvas, sweep_at(&clockwork->sweeps[mount->carrier], view->blend),
                        sweep_at(&clockwork->sweeps[i], view->blend), 2,
                        color_fade(canvas_ink(canvas, INK_MUTED), 0.22));
        }
        if (mount->rail && !mount->is_absent) {
            draw_rail(clockwork, i, view->blend, canvas);
        }
    }
    for (int i = 0; i < clockwork->keys->wormholes.count; i++) {
        const WormholeKeys *hole = list_at(&clockwork->keys->wormholes, i, sizeof *hole);
        wormhole_draw(hole->from, hole->radius, i, now, canvas);
        wormhole_draw(hole->to, hole->radius, i, now, canvas);
    }
    for (int i = 0; i < clockwork->first_star; i++) {
        if (!clockwork->mounts[i].rail) {
            draw_rim(clockwork, i, view, canvas);
        }
    }
    for (int i = clockwork->first_star; i < clockwork->count; i++) {
        bool is_taken = i < clockwork->first_hazard && clockwork->taken[i - clockwork->first_star];
        if (!is_taken && !clockwork->mounts[i].is_absent) {
            draw_piece(clockwork, i, view->blend, now, canvas);
        }
    }
    for (int i = 0; i < clockwork->first_star; i++) {
        if (!view->is_thumbnail || clockwork->mounts[i].fuse == 0) {
            draw_sign(clockwork, i, view->blend, canvas);
        }
    }
}
