#include "scenes/laser/fight_draw.h"

#include "parts/orb.h"
#include "scenes/laser/fight.h"

#define TAIL_SECONDS 0.07

typedef struct Stroke {
    Vec2 from, to;
} Stroke;

// Each sign is up to five strokes inside a unit circle.
static const struct {
    const char *label;
    Ink ink;
    int count;
    Stroke strokes[5];
} signs[POWER_TYPE_COUNT] = {
    [POWER_SHIELD] = {"Shield",
                      INK_ACCENT,
                      5,
                      {{{-0.7, 0.7}, {0.7, 0.7}},
                       {{0.7, 0.7}, {0.65, -0.2}},
                       {{0.65, -0.2}, {0, -0.9}},
                       {{0, -0.9}, {-0.65, -0.2}},
                       {{-0.65, -0.2}, {-0.7, 0.7}}}},
    [POWER_SPREAD] = {"Spread",
                      INK_BEAM,
                      3,
                      {{{0, -0.8}, {0, 0.9}}, {{0, -0.8}, {-0.75, 0.6}}, {{0, -0.8}, {0.75, 0.6}}}},
    [POWER_RAPID] = {"Rapid",
                     INK_GOOD,
                     3,
                     {{{0.3, 0.9}, {-0.45, -0.05}},
                      {{-0.45, -0.05}, {0.45, 0.05}},
                      {{0.45, 0.05}, {-0.3, -0.9}}}},
    [POWER_NOVA] = {"Nova",
                    INK_PINK,
                    4,
                    {{{-0.9, 0}, {0.9, 0}},
                     {{0, -0.9}, {0, 0.9}},
                     {{-0.5, -0.5}, {0.5, 0.5}},
                     {{-0.5, 0.5}, {0.5, -0.5}}}},
    [POWER_LIFE] = {"Life", INK_GOOD, 2, {{{-0.75, 0}, {0.75, 0}}, {{0, -0.75}, {0, 0.75}}}},
};

void bolts_draw(const Fight *fight, double blend, const Canvas *canvas) {
    for (const Bolt *bolt = fight->bolts; bolt < fight->bolts + fight->state->bolt_count; bolt++) {
        Color color = canvas_ink(canvas, enemy_traits[bolt->from].ink);
        Vec2 head = vec2_along(bolt->pos, bolt->vel, (blend - 1) * TICK_SECONDS);
        Vec2 tail =
            vec2_along(head, bolt->vel, -scalar_min(TAIL_SECONDS, bolt->age * TICK_SECONDS));
        double points = scalar_clamp(BOLT_RADIUS / canvas_metres(canvas, 1), 3, 20);
        canvas_glow(canvas, tail, head, 3.2 * points, color_fade(color, 0.75));
        canvas_line(canvas, tail, head, points, color);
        canvas_dot(canvas, head, 1.25 * points, color);
        canvas_dot(canvas, head, 0.7 * points, orb_tone(color, 0.9));
    }
}

static void draw_power_up(const PowerUp *power_up, Vec2 at, double turn, const Canvas *canvas) {
    Color color = canvas_ink(canvas, signs[power_up->type].ink);
    double radius = POWER_UP_RADIUS;
    orb_halo(canvas, at, 2.6 * radius, color_fade(color, 0.55));
    for (int layer = 0; layer < 2; layer++) {
        Vec2 corners[6];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            corners[i] =
                vec2_along(at, trig_direction(turn + 60 * i), radius * (1.1 - 0.17 * layer));
        }
        canvas_polygon(canvas, corners, COUNT_OF(corners), layer ? orb_tone(color, -0.7) : color);
    }
    for (int i = 0; i < signs[power_up->type].count; i++) {
        Stroke stroke = signs[power_up->type].strokes[i];
        canvas_capsule(canvas, vec2_along(at, stroke.from, 0.58 * radius),
                       vec2_along(at, stroke.to, 0.58 * radius), 0.09 * radius,
                       orb_tone(color, 0.8));
    }
    if (power_up->ticks > 0) {
        double left = scalar_min((double)power_up->ticks / POWER_UP_TICKS, 1);
        canvas_arc(canvas, (CanvasArc){at, 1.4 * radius, 90, 360 * left, 24}, 1.5, color);
    }
}

void power_ups_draw(const Fight *fight, const View *view, double now, const Canvas *canvas) {
    for (int i = 0; i < fight->state->power_up_count; i++) {
        const PowerUp *power_up = &fight->power_ups[i];
        draw_power_up(power_up, power_up->pos, view->reduced_motion ? 0 : 0.8 * now, canvas);
        if (!view->is_thumbnail) {
            Vec2 foot = vec2_along(power_up->pos, vec2(0, -1),
                                   1.4 * POWER_UP_RADIUS + canvas_metres(canvas, 10));
            TextStyle style = {FONT_BOLD, 12 * canvas->unit,
                               canvas_ink(canvas, signs[power_up->type].ink), ALIGN_CENTER};
            draw_text(canvas->list, canvas_pixel(canvas, foot), style, signs[power_up->type].label);
        }
    }
}

// The time that is left of each power shrinks to one side of the ship.
void powers_draw(const Powers *powers, Vec2 center, double size, const Canvas *canvas) {
    if (powers->shield) {
        Color color = canvas_ink(canvas, INK_ACCENT);
        canvas_disc(canvas, center, 1.6 * size, color_fade(color, 0.14));
        canvas_ring(canvas, center, 1.6 * size, 6, color_fade(color, 0.25));
        canvas_ring(canvas, center, 1.6 * size, 1.8, color);
    }
    const int ticks[] = {powers->spread, powers->rapid};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        double sweep = 60.0 * ticks[i] / POWER_TICKS;
        if (ticks[i] > 0) {
            canvas_arc(canvas, (CanvasArc){center, 2 * size, 180.0 * i - sweep / 2, sweep, 7}, 3.5,
                       canvas_ink(canvas, signs[POWER_SPREAD + i].ink));
        }
    }
}
