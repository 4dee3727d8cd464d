#include "parts/arena.h"

#define WALL_POINTS 4.0

void arena_draw_stage(const Arena *arena, const Canvas *canvas) {
    const ArenaContent *content = arena->content;
    if (content->has_stage) {
        canvas_box(canvas, content->stage, canvas_ink(canvas, INK_STAGE));
    }
    if (content->has_walls) {
        canvas_box(canvas, content->walls, canvas_ink(canvas, INK_STAGE));
        canvas_outline(canvas, box_grow(content->walls, canvas_metres(canvas, WALL_POINTS / 2)),
                       WALL_POINTS, canvas_ink(canvas, INK_ROCK));
    }
}

static void draw_trails(const Arena *arena, double blend, const Canvas *canvas) {
    int count = int_min(world_counts(arena->world).balls, arena->trails.slots);
    for (int i = 0; i < count; i++) {
        Ball ball = world_ball(arena->world, i);
        double points = scalar_clamp(0.4 * ball.radius / canvas_metres(canvas, 1), 2, 6);
        trails_draw(&arena->trails, i, world_ball_shown(arena->world, i, blend), points,
                    color_fade(ball_color(&ball, canvas), 0.7), canvas);
    }
}

// A ring round the held ball, and a line to where it is being pulled.
static void draw_hold(const Arena *arena, int index, double blend, const Canvas *canvas) {
    Vec2 pos = world_ball_shown(arena->world, index, blend), target = *arena->drag_target;
    double reach = world_ball(arena->world, index).radius + canvas_metres(canvas, 5);
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_ring(canvas, pos, reach, 7, color_fade(color, 0.15));
    canvas_ring(canvas, pos, reach, 2.5, color);
    if (vec2_distance(pos, target) > reach) {
        canvas_dashes(canvas, vec2_along(pos, vec2_unit(vec2_sub(target, pos)), reach), target, 2,
                      color);
        canvas_dot(canvas, target, 3.5, color);
    }
}

void arena_draw(const Arena *arena, const View *view, const Canvas *canvas) {
    draw_trails(arena, view->blend, canvas);
    // Slopes are drawn with a thickness that they do not have, so it goes behind the balls.
    slopes_draw(arena->world, &arena->content->slopes, view->blend, canvas);
    balls_draw(arena->world, (Coloring)arena->settings->color_by, view->blend, canvas);
    if (world_pulled(arena->world) >= 0) {
        draw_hold(arena, world_pulled(arena->world), view->blend, canvas);
    }
}
