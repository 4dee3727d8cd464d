// A level as it is seen and heard.
#include "parts/level/level.h"

#define HATCH_POINTS 14.0
#define LOUDEST_SPEED 8.0

static void draw_zone(Box zone, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_DANGER);
    Vec2 size = box_size(zone);
    int stripes = scalar_to_int((size.x + size.y) / canvas_metres(canvas, HATCH_POINTS), 1, 200);
    canvas_box(canvas, zone, color_fade(color, 0.08));
    for (int i = 1; i < stripes; i++) {
        double along = (size.x + size.y) * i / stripes;
        Vec2 low = vec2(scalar_min(along, size.x), scalar_max(along - size.x, 0));
        Vec2 high = vec2(scalar_max(along - size.y, 0), scalar_min(along, size.y));
        canvas_line(canvas, vec2_add(zone.min, low), vec2_add(zone.min, high), 1,
                    color_fade(color, 0.28));
    }
    canvas_outline(canvas, zone, 1.5, color_fade(color, 0.7));
}

void level_draw_line(Line line, Color color, const Canvas *canvas) {
    canvas_line(canvas, line.from, line.to, 4, color);
    canvas_dot(canvas, line.from, 4, color);
    canvas_dot(canvas, line.to, 4, color);
}

static void draw_footprints(const Level *level, const Canvas *canvas) {
    for (int i = 0; i < *level->footprint_count; i++) {
        const Footprint *footprint = &level->footprints[i];
        Ball ball = {.tag = footprint->tag, .id = footprint->id};
        canvas_dot(canvas, footprint->pos, 1.8, color_fade(ball_color(&ball, canvas), 0.6));
    }
}

// A ring holds each waiting ball, and an arrow shows a moving start.
static void draw_waiting(const Level *level, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_MUTED);
    for (int i = 0, count = world_counts(level->arena->world).balls; i < count; i++) {
        Ball ball = world_ball(level->arena->world, i);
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

View level_view(const Level *level, const View *view) {
    View shown = *view;
    shown.blend = level->goal && level->tries.now->ticks <= 0 ? 1 : view->blend;
    return shown;
}

static void draw_plan_and_goal(const Level *level, const View *view, const Canvas *canvas) {
    const Lines *lines = &level->tries.lines;
    bool shows_zones = level_is_waiting(level) || level->machines.conditions == 0;
    for (int i = 0; i < level->goal->no_ink.count && shows_zones; i++) {
        draw_zone(*(const Box *)list_at(&level->goal->no_ink, i, sizeof(Box)), canvas);
    }
    draw_footprints(level, canvas);
    gems_draw(level->gems, view->reduced_motion ? 0 : sim_time(level->arena->sim), canvas);
    for (int i = 0; i < lines_count(lines); i++) {
        level_draw_line(lines_at(lines, i), canvas_ink(canvas, INK_ACCENT), canvas);
    }
}

void level_draw(const Level *level, const View *view, const Canvas *canvas) {
    if (level->goal) {
        draw_plan_and_goal(level, view, canvas);
    }
    arena_draw(level->arena, view, canvas);
    if (level_is_waiting(level) && !view->is_thumbnail) {
        draw_waiting(level, canvas);
    }
}

static void show_balls(const Level *level, const Counters *counters, Hud *hud) {
    double caught = goal_target(&level->marks, COUNTER_CAUGHT);
    double drained = goal_target(&level->marks, COUNTER_DRAINED);
    if (caught > 1 || (caught > 0 && level->goal->ink <= 0)) { // ink and par need the room
        hud_figure(hud, "In the cup", "%.0f of %.0f", counters->of[COUNTER_CAUGHT], ceil(caught));
    }
    if (drained > 0) {
        hud_figure(hud, "Drained", "%.0f of %.0f", counters->of[COUNTER_DRAINED], ceil(drained));
    }
    if (caught + drained > level->free_balls && !level->machines.make_balls &&
        !level->tries.resumes) {
        hud->warning = "Too few balls";
    } else if (caught > 0 && level->arena->content->cups.count == 0) {
        hud->warning = "No cup";
    }
}

// The clock, against the next time that can still be beaten.
static void show_time(const Level *level, const Counters *counters, Hud *hud) {
    double next = INFINITY;
    for (int i = 0; i < level->marks.count; i++) {
        Mark mark = level->marks.of[i];
        if (mark.counter == COUNTER_SECONDS && mark_is_met(mark, counters)) {
            next = scalar_min(next, mark.limit);
        }
    }
    if (next < INFINITY && level->arena->sim->core->status == STATUS_PLAYING) {
        hud_figure(hud, "Time", "%.1f of %g s", counters->of[COUNTER_SECONDS], next);
    }
}

void level_hud(const Level *level, Hud *hud) {
    const LevelGoal *goal = level->goal;
    const SimCore *core = level->arena->sim->core;
    Counters counters = level_counters(level);
    double used = counters.of[COUNTER_INK];
    if (core->status == STATUS_WON) {
        hud_figure(hud, "Score", "%.0f", core->score);
    }
    show_balls(level, &counters, hud);
    show_time(level, &counters, hud);
    if (goal->gems.count > 0) {
        hud_figure(hud, "Gems", "%d of %d", gems_taken(level->gems), goal->gems.count);
    }
    if (goal->ink > 0) {
        hud_figure(hud, "Ink used", "%.2f m", used);
    }
    if (goal->has_par && level_is_within_par(goal, used)) {
        hud_figure(hud, "Par", "%.2f m", goal->par);
    } else if (goal->has_par) {
        hud_figure(hud, "Over par by", "%.2f m", used - goal->par);
    }
    if (goal->ink > 0 && core->status == STATUS_PLAYING) {
        hud_figure(hud, "Ink left", "%.2f m", scalar_max(goal->ink - used, 0));
    }
    hud_figure(hud, "Tries", "%d", level->tries.now->number);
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
    Rolling rolling = {level->arena->world, 0};
    if (level->goal && level->tries.now->ticks > 0) {
        world_visit_contacts(rolling.world, note_rolling, &rolling);
    }
    Hum hum = {.thrust = 0.6 * scalar_min(rolling.fastest / LOUDEST_SPEED, 1)};
    return level_is_waiting(level) ? hum : machine_hum(level->arena->machine, hum);
}
