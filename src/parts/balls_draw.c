// A ball gets as much detail as its size on the screen can show, so a crowd costs one disc each.
#include "parts/balls.h"

#define MARKED_PIXELS 3.5 // the radius from which a mark shows rolling
#define SHADED_PIXELS 7.0

enum {
    MOST_DETAILED = 6000, // balls that pass through each other can cover the screen many times over
    SPEED_SAMPLES = 2000
};

Color ball_color(const Ball *ball, const Canvas *canvas) {
    if (ball->tag.role == PAINT_COLOR) {
        return ball->tag.color;
    }
    if (ball->tag.role >= PAINT_INK) {
        return canvas_ink(canvas, ink_series(ball->tag.role - PAINT_INK));
    }
    if (ball_material(ball) != MATERIAL_PLAIN) {
        return canvas_ink(canvas, materials[ball_material(ball)].ink);
    }
    return canvas_ink(canvas, ball->fixed ? INK_SOLID : ink_series(ball->id));
}

// The root mean square, which elastic collisions leave alone, so the colours do not flicker.
static double typical_speed(const World *world, int count) {
    double sum = 0;
    int samples = 0;
    for (int i = 0; i < count; i += 1 + count / SPEED_SAMPLES) {
        Vec2 vel = world_ball(world, i).vel;
        sum += vec2_dot(vel, vel);
        samples++;
    }
    return scalar_max(sqrt(sum / int_max(samples, 1)), 0.1);
}

static Color speed_color(double share, const Canvas *canvas) {
    static const Ink ramp[] = {INK_WATER, INK_BLUE, INK_PINK, INK_ORANGE, INK_YELLOW};
    double place = share * 2.2;
    int below = scalar_to_int(place, 0, COUNT_OF(ramp) - 2);
    return color_mix(canvas_ink(canvas, ramp[below]), canvas_ink(canvas, ramp[below + 1]),
                     place - below);
}

static void draw_detailed(const Ball *ball, Color color, double blend, const Canvas *canvas) {
    double radius = ball->radius;
    Color dark = color_mix(color, canvas_ink(canvas, INK_BACKGROUND), 0.55);
    Vec2 way = trig_direction(ball->angle - ball->spin * TICK_SECONDS * (1 - blend));
    if (ball->fixed) {
        canvas_disc(canvas, ball->pos, radius, color);
        canvas_disc(canvas, vec2_along(ball->pos, way, ball->spin != 0 ? radius / 2 : 0),
                    radius * 0.35, dark);
    } else if (radius * canvas->camera.scale < SHADED_PIXELS) {
        canvas_disc(canvas, ball->pos, radius, color);
        canvas_disc(canvas, vec2_along(ball->pos, way, radius * 0.5), radius * 0.26, dark);
    } else {
        Vec2 lit = vec2_along(ball->pos, vec2(-0.6, 0.8), radius * 0.07);
        Vec2 gleam = vec2_along(ball->pos, vec2(-0.6, 0.8), radius * 0.35);
        canvas_disc(canvas, ball->pos, radius, color_mix(color, dark, 0.4));
        canvas_disc(canvas, lit, radius * 0.9, color);
        canvas_glow(canvas, gleam, gleam, radius * 0.65 / canvas_metres(canvas, 1),
                    color_fade(canvas_ink(canvas, INK_TEXT), 0.55));
        if (ball_material(ball) == MATERIAL_BALLOON) {
            canvas_disc(canvas, vec2_along(ball->pos, vec2_left(way), -radius), radius * 0.13,
                        color);
            return;
        }
        // Three holes, as on a bowling ball.
        Vec2 fingers = vec2_along(ball->pos, way, radius * 0.58);
        canvas_disc(canvas, vec2_along(fingers, vec2_left(way), radius * 0.2), radius * 0.12, dark);
        canvas_disc(canvas, vec2_along(fingers, vec2_left(way), radius * -0.2), radius * 0.12,
                    dark);
        canvas_disc(canvas, vec2_along(ball->pos, way, radius * 0.16), radius * 0.13, dark);
    }
}

void balls_draw(const Balls *balls, Coloring coloring, double blend, const Canvas *canvas) {
    const World *world = balls->world;
    int count = world_counts(world).balls, detailed = 0;
    Box visible = canvas_visible(canvas);
    double typical = coloring == COLORING_SPEED ? typical_speed(world, count) : 0;
    for (int i = 0; i < count; i++) {
        Ball ball = world_ball(world, i);
        ball.pos = world_ball_shown(world, i, blend);
        if (!balls_has(balls, ball.id) ||
            !box_overlaps(visible, box_around(ball.pos, ball.radius))) {
            continue;
        }
        Color color = coloring == COLORING_SPEED && !ball.fixed
                          ? speed_color(vec2_length(ball.vel) / typical, canvas)
                          : ball_color(&ball, canvas);
        if (ball.radius * canvas->camera.scale >= MARKED_PIXELS && detailed++ < MOST_DETAILED) {
            draw_detailed(&ball, color, blend, canvas);
        } else {
            canvas_disc(canvas, ball.pos, ball.radius, color);
        }
    }
}
