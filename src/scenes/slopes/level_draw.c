// A level as it is seen and heard.
#include "scenes/slopes/level.h"

#define HATCH_POINTS 14.0
#define LOUDEST_SPEED 8.0

static void draw_zone(Box zone, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_DANGER);
    Vec2 size = box_size(zone);
    int stripes = scalar_to_int((size.x + size.y) / canvas_metres(canvas, HATCH_POINTS), 1, 200);
    canvas_box(canvas, zone, color_fade(color, 0.05));
    for (int i = 1; i < stripes; i++) {
        double along = (size.x + size.y) * i / stripes;
        Vec2 low = vec2(scalar_min(along, size.x), scalar_max(along - size.x, 0));
        Vec2 high = vec2(scalar_max(along - size.y, 0), scalar_min(along, size.y));
        canvas_line(canvas, vec2_add(zone.min, low), vec2_add(zone.min, high), 1,
                    color_fade(color, 0.16));
    }
    canvas_outline(canvas, zone, 1, color_fade(color, 0.4));
}

static void draw_gem(const GemRecord *gem, bool taken, double shine, const Canvas *canvas) {
    static const Vec2 outline[] = {{0, -1},      {1, 0.25},  {0.55, 0.8},
                                   {-0.55, 0.8}, {-1, 0.25}, {0, -1}};
    Color color = canvas_ink(canvas, INK_YELLOW);
    Vec2 corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        corners[i] = vec2_along(gem->pos, outline[i], gem->radius);
    }
    if (taken) {
        canvas_path(canvas, corners, COUNT_OF(corners), 1.5,
                    color_mix(color, canvas_ink(canvas, INK_STAGE), 0.7));
        return;
    }
    Vec2 facet[] = {corners[0], vec2_lerp(corners[1], corners[4], 0.3),
                    vec2_lerp(corners[1], corners[4], 0.7)};
    Color edge = color_fade(canvas_ink(canvas, INK_STAGE), 0.35);
    canvas_glow(canvas, gem->pos, gem->pos, 2.2 * gem->radius / canvas_metres(canvas, 1),
                color_fade(color, 0.3 + 0.15 * shine));
    canvas_polygon(canvas, corners, COUNT_OF(corners) - 1, color);
    canvas_polygon(canvas, facet, COUNT_OF(facet), edge);
    canvas_line(canvas, corners[1], corners[4], 1, edge);
}

void level_draw_line(Line line, Color color, const Canvas *canvas) {
    canvas_line(canvas, line.from, line.to, 4, color);
    canvas_dot(canvas, line.from, 4, color);
    canvas_dot(canvas, line.to, 4, color);
}

static void draw_footprints(const Level *level, const Canvas *canvas) {
    for (int i = 0; i < *level->footprint_count; i++) {
        const Footprint *footprint = &level->footprints[i];
        Ball ball = world_ball(level->arena.world, footprint->ball);
        canvas_dot(canvas, footprint->pos, 1.8, color_fade(ball_color(&ball, canvas), 0.6));
    }
}

// A ring holds each waiting ball, and an arrow shows a moving start.
static void draw_waiting(const Level *level, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_MUTED);
    for (int i = 0; i < level->balls; i++) {
        Ball ball = world_ball(level->arena.world, i);
        double reach = ball.radius + canvas_metres(canvas, 4);
        if (!ball.fixed) {
            canvas_ring(canvas, ball.pos, reach, 1.5, color);
        }
        if (!vec2_equal(ball.vel, vec2(0, 0))) {
            Vec2 rim = vec2_along(ball.pos, vec2_unit(ball.vel), reach);
            canvas_arrow(canvas, rim, vec2_along(rim, ball.vel, 0.15), 2, color);
        }
    }
}

void level_draw(const Level *level, const View *view, const Canvas *canvas) {
    const SlopesGoal *goal = level->goal;
    double time = view->reduced_motion ? 0 : sim_time(level->arena.sim);
    for (int i = 0; i < goal->no_ink.count; i++) {
        draw_zone(*(const Box *)list_at(&goal->no_ink, i, sizeof(Box)), canvas);
    }
    if (level_is_waiting(level) || level_can_retry(level)) {
        draw_footprints(level, canvas);
    }
    for (int i = 0; i < goal->gems.count; i++) {
        draw_gem(goal_gem(goal, i), level->taken[i], trig_direction(150 * time + 70 * i).y, canvas);
    }
    for (int i = 0; i < lines_count(&level->lines); i++) {
        level_draw_line(lines_at(&level->lines, i), canvas_ink(canvas, INK_ACCENT), canvas);
    }
    // A world that stands still has no tick before to blend from.
    View shown = *view;
    shown.blend = level->try->ticks > 0 ? view->blend : 1;
    arena_draw(&level->arena, &shown, canvas);
    if (level_is_waiting(level) && !view->is_thumbnail) {
        draw_waiting(level, canvas);
    }
}

void level_hud(const Level *level, Hud *hud) {
    const SlopesGoal *goal = level->goal;
    double used = lines_ink(&level->lines, -1);
    hud_figure(hud, "In the cup", "%d of %d", cups_inside(&level->arena.cups), level->wanted);
    if (level->arena.content->cups.count == 0 || level->wanted > level->free_balls) {
        hud->warning = level->wanted > level->free_balls ? "Too few balls" : "No cup";
    }
    if (goal->gems.count > 0) {
        hud_figure(hud, "Gems", "%d of %d", level_gems_taken(level), goal->gems.count);
    }
    if (goal->ink > 0) {
        hud_figure(hud, "Ink used", "%.2f m", used);
        hud_figure(hud, "Ink left", "%.2f m", scalar_max(goal->ink - used, 0));
    }
    if (goal->has_par && goal_is_within_par(goal, used)) {
        hud_figure(hud, "Par", "%.2f m", goal->par);
    } else if (goal->has_par) {
        hud_figure(hud, "Over par by", "%.2f m", used - goal->par);
    }
    hud_figure(hud, "Tries", "%d", level->try->number);
    if (level->arena.sim->core->status == STATUS_WON) {
        hud_figure(hud, "Score", "%.0f", level->arena.sim->core->score);
    }
}

typedef struct Rolling {
    const World *world;
    double fastest;
} Rolling;

static void note_rolling(const Contact *contact, void *context) {
    Rolling *rolling = context;
    rolling->fastest =
        scalar_max(rolling->fastest, vec2_length(world_ball(rolling->world, contact->ball).vel));
}

Hum level_hum(const Level *level) {
    Rolling rolling = {level->arena.world, 0};
    if (level->try->ticks > 0) {
        world_visit_contacts(rolling.world, note_rolling, &rolling);
    }
    return (Hum){.thrust = 0.6 * scalar_min(rolling.fastest / LOUDEST_SPEED, 1)};
}
