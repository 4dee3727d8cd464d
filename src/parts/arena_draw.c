#include "parts/arena.h"
#include "parts/ghost.h"
#include "parts/instruments/draw.h"
#include "parts/machine/draw.h"

#define WALL_POINTS 4.0

void arena_draw_stage(const Arena *arena, const Canvas *canvas) {
    const ArenaContent *content = arena->content;
    if (content->has_stage && canvas->scenery == SCENERY_PLAIN) {
        canvas_floor(canvas, content->stage);
    }
    if (content->has_walls) {
        canvas_floor(canvas, content->walls);
        canvas_outline(canvas, box_grow(content->walls, canvas_metres(canvas, WALL_POINTS / 2)),
                       WALL_POINTS, canvas_ink(canvas, INK_ROCK));
    }
}

static void draw_trails(const Arena *arena, double blend, const Canvas *canvas) {
    for (int slot = 0; slot < arena->trails.slots; slot++) {
        int i = world_find_ball(arena->world, arena->trail_ids[slot]);
        if (i < 0) {
            continue;
        }
        Ball ball = world_ball(arena->world, i);
        double points = scalar_clamp(0.4 * ball.radius / canvas_metres(canvas, 1), 2, 6);
        trails_draw(&arena->trails, slot, world_ball_shown(arena->world, i, blend), points,
                    color_fade(ball_color(&ball, canvas), 0.7), canvas);
    }
}

// A ring round the ball or the point that is held, and a line to where it is being pulled.
static void draw_hold(const Arena *arena, double blend, const Canvas *canvas) {
    Vec2 pos, target = *arena->drag_target;
    double reach = canvas_metres(canvas, 5);
    int ball = world_pulled(arena->world), body = machine_held(arena->machine, &pos);
    if (ball >= 0) {
        pos = world_ball_shown(arena->world, ball, blend);
        reach += world_ball(arena->world, ball).radius;
    } else if (body >= 0) {
        pos = machine_shown_point(arena->machine, body, pos, blend);
        reach *= 1.5;
        canvas_disc(canvas, pos, reach, color_fade(canvas_ink(canvas, INK_BACKGROUND), 0.6));
    } else {
        return;
    }
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_ring(canvas, pos, reach, 7, color_fade(color, 0.15));
    canvas_ring(canvas, pos, reach, 2.5, color);
    if (vec2_distance(pos, target) > reach) {
        canvas_dashes(canvas, vec2_along(pos, vec2_unit(vec2_sub(target, pos)), reach), target, 2,
                      color);
        canvas_dot(canvas, target, 3.5, color);
    }
}

// A box lights up while the focused ball touches it, which is when the classic would test.
static void draw_bounds(const Arena *arena, double blend, const Canvas *canvas) {
    int index = world_find_ball(arena->world, arena->focus->id);
    Box ball = index < 0 ? box_empty()
                         : box_around(world_ball_shown(arena->world, index, blend),
                                      world_ball(arena->world, index).radius);
    for (int i = 0; i < arena->content->slopes.count; i++) {
        Segment slope = slope_shown(arena->world, i, blend);
        Box bounds = box_between(slope.from, slope.to);
        Color color = canvas_ink(canvas, box_overlaps(bounds, ball) ? INK_ACCENT : INK_MUTED);
        canvas_box(canvas, bounds, color_fade(color, 0.07));
        canvas_outline(canvas, bounds, 1, color_fade(color, 0.6));
    }
}

void arena_draw(const Arena *arena, const View *view, const Canvas *canvas) {
    if (arena->settings->show_bounds) {
        draw_bounds(arena, view->blend, canvas);
    }
    instruments_draw(arena->instruments, view, canvas);
    draw_trails(arena, view->blend, canvas);
    cups_draw(&arena->cups, view->blend, canvas);
    bumpers_draw(&arena->bumpers, arena->sim->core->tick, view, canvas);
    // Slopes are drawn with a thickness that they do not have, so it goes behind the balls.
    slopes_draw(arena->world, &arena->content->slopes, view->blend, canvas);
    machine_draw(arena->machine, arena->sim->core->tick, view, canvas);
    balls_draw(&arena->balls, (Coloring)arena->settings->color_by, view->blend, canvas);
    machine_draw_fittings(arena->machine, view, canvas);
    draw_hold(arena, view->blend, canvas);
    instruments_draw_displays(arena->instruments, arena_body_rules(arena), view, canvas);
    if (arena->settings->show_ghost) {
        ghost_draw(arena->ghost, arena, view->blend, canvas);
    }
}
