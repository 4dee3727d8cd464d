#include "parts/ghost.h"

#define INK_GHOST INK_MUTED

enum {
    LIFE_TICKS = 10 * TICKS_PER_SECOND // by then the two have nothing in common left to compare
};

static void set_off(Ghost *ghost, const Arena *arena) {
    int index = world_find_ball(arena->world, arena->focus->id);
    Ball ball = index >= 0 ? world_ball(arena->world, index) : (Ball){0};
    ghost->pos = ghost->path[0] = ball.pos;
    ghost->vel = ball.vel;
    ghost->radius = ball.radius;
    ghost->placings = arena->focus->placings;
    ghost->frames = 0;
}

void ghost_follow(Ghost *ghost, const Arena *arena) {
    if (ghost->placings != arena->focus->placings) {
        set_off(ghost, arena);
    }
}

// The single-slope version tests while the ball touches the slope's bounding box; the multi-slope
// version while the centre is within its x range.
static void classic_bounce(Ghost *ghost, const Segment *slope, bool single, double bounce) {
    Box bounds = box_between(slope->from, slope->to);
    if (single ? !box_overlaps(bounds, box_around(ghost->pos, ghost->radius))
               : ghost->pos.x <= bounds.min.x || ghost->pos.x >= bounds.max.x) {
        return;
    }
    Vec2 up = slope_up(slope);
    Rotation tilt = {up.y, -up.x};
    Vec2 pos = vec2_unrotate(vec2_sub(ghost->pos, slope->from), tilt);
    Vec2 vel = vec2_unrotate(ghost->vel, tilt);
    if (pos.y < ghost->radius && (single || pos.y > vel.y * TICK_SECONDS)) {
        ghost->pos = vec2_add(slope->from, vec2_rotate(vec2(pos.x, ghost->radius), tilt));
        ghost->vel = vec2_rotate(vec2(vel.x, -bounce * vel.y), tilt);
    }
}

static void classic_walls(Ghost *ghost, Box walls, double bounce) {
    Vec2 inside = box_clamp(box_grow(walls, -ghost->radius), ghost->pos);
    ghost->vel.x *= inside.x != ghost->pos.x ? -bounce : 1;
    ghost->vel.y *= inside.y != ghost->pos.y ? -bounce : 1;
    ghost->pos = inside;
}

static bool passes_through(const Segment *slope, Vec2 from, Vec2 to) {
    if (!box_overlaps(box_between(from, to), box_between(slope->from, slope->to))) {
        return false;
    }
    Vec2 up = slope_up(slope), step = vec2_sub(to, from);
    bool was_above = vec2_dot(vec2_sub(from, slope->from), up) > 0;
    bool is_above = vec2_dot(vec2_sub(to, slope->from), up) > 0;
    bool between_ends = (vec2_cross(step, vec2_sub(slope->from, from)) > 0) !=
                        (vec2_cross(step, vec2_sub(slope->to, from)) > 0);
    return was_above != is_above && between_ends && (was_above || !slope->one_way);
}

static void classic_frame(Ghost *ghost, const Arena *arena) {
    const ArenaSettings *settings = arena->settings;
    int count = world_counts(arena->world).segments;
    Vec2 before = ghost->pos;
    ghost->vel = vec2_along(ghost->vel, settings->gravity, TICK_SECONDS);
    ghost->pos = vec2_along(ghost->pos, ghost->vel, TICK_SECONDS);
    for (int i = 0; i < count; i++) {
        Segment slope = world_segment(arena->world, i);
        classic_bounce(ghost, &slope, count == 1, settings->bounce);
        if (passes_through(&slope, before, ghost->pos)) {
            ghost->tunnels++;
            ghost->tunnel = (Tunnel){before, ghost->pos, arena->sim->core->tick};
        }
    }
    if (arena->content->has_walls) {
        classic_walls(ghost, arena->content->walls, settings->bounce);
    }
    ghost->path[++ghost->frames % GHOST_FRAMES] = ghost->pos;
}

void ghost_step(Ghost *ghost, const Arena *arena) {
    // Actions have been followed already, so a new placing here is a return to the start.
    if (ghost->placings != arena->focus->placings || ghost->frames >= LIFE_TICKS ||
        world_pulled(arena->world) >= 0) {
        set_off(ghost, arena);
    } else if (ghost->radius > 0) {
        classic_frame(ghost, arena);
    }
}

static void draw_tunnel(const Ghost *ghost, int64_t tick, const Canvas *canvas) {
    const Tunnel *tunnel = &ghost->tunnel;
    double seconds = (double)(tick - tunnel->tick) * TICK_SECONDS;
    Color color = color_fade(canvas_ink(canvas, INK_DANGER), 5 - seconds);
    if (ghost->tunnels == 0 || color.alpha == 0) {
        return;
    }
    canvas_ring(canvas, tunnel->before, ghost->radius, 2, color);
    canvas_ring(canvas, tunnel->after, ghost->radius, 2, color);
    canvas_arrow(canvas, tunnel->before, tunnel->after, 2, color);
    canvas_label(canvas, vec2(tunnel->after.x + ghost->radius, tunnel->after.y), vec2(84, 24),
                 color, "through in one frame");
}

void ghost_draw(const Ghost *ghost, const Arena *arena, double blend, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_GHOST);
    if (ghost->radius == 0) {
        return;
    }
    for (int age = 1; age < GHOST_FRAMES && age <= ghost->frames; age++) {
        canvas_dot(canvas, ghost->path[(ghost->frames - age) % GHOST_FRAMES], 2,
                   color_fade(color, 1 - (double)age / GHOST_FRAMES));
    }
    if (ghost->frames > 0) {
        Vec2 pos = vec2_lerp(ghost->path[(ghost->frames - 1) % GHOST_FRAMES], ghost->pos, blend);
        canvas_disc(canvas, pos, ghost->radius, color_fade(color, 0.22));
        canvas_ring(canvas, pos, ghost->radius, 1.5, color);
        canvas_label(canvas, vec2(pos.x, pos.y + ghost->radius), vec2(0, 15), color, "classic");
    }
    draw_tunnel(ghost, arena->sim->core->tick, canvas);
}

void ghost_explain(const Ghost *ghost, const Arena *arena, Working *working) {
    int index = world_find_ball(arena->world, arena->focus->id);
    if (index < 0 || ghost->radius == 0) {
        return;
    }
    working_add(working, WORKING_HEADING, "The classic ghost");
    working_add(working, WORKING_FORMULA, "v += g dt; p += v dt; then test");
    working_value(working, INK_GHOST, "moves in a frame", "%.3f m",
                  vec2_length(ghost->vel) * TICK_SECONDS);
    working_value(working, INK_GHOST, "away from the ball", "%.3f m",
                  vec2_distance(ghost->pos, world_ball(arena->world, index).pos));
    working_value(working, INK_DANGER, "slopes passed through", "%d", ghost->tunnels);
}
