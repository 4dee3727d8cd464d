#include "scenes/artillery/draw.h"

#include "draw/clip.h"
#include "parts/sparks.h"
#include "scenes/artillery/battle_draw.h"
#include "scenes/artillery/battle_hud.h"
#include "scenes/artillery/earth_draw.h"
#include "scenes/artillery/effects_draw.h"
#include "scenes/artillery/fields.h"
#include "scenes/artillery/landscape.h"
#include "scenes/artillery/panels_draw.h"
#include "scenes/artillery/tank_draw.h"

#include <stdio.h>

#define PROTRACTOR_POINTS 46.0
#define GAUGE_ROOM_POINTS 64.0 // keeps the aiming label from under the wind gauge
#define WAKE_PUFFS 14.0
#define GRIP_POINTS 9.0 // the ring at the arrow's tip
#define LABEL_RISE 16.0

enum {
    SIDESTEPS = 14,
    MAX_LABELS = 64,
    RANGE_ROWS = 6
};

void trajectory_draw(const Trajectory *trajectory, Vec2 head, double points, Color color,
                     const Canvas *canvas) {
    int count = trajectory->count;
    count -= count > 1 && vec2_equal(trajectory->points[count - 1], trajectory->head);
    canvas_path(canvas, trajectory->points, count, points, color);
    canvas_line(canvas, trajectory->points[count - 1], head, points, color);
}

static Color trace_color(const Artillery *scene, const Trace *trace, const Canvas *canvas) {
    return canvas_ink(canvas, scene->match ? tank_ink(scene, trace->tank)
                                           : ink_series((int)(trace->serial % MAX_TRACES) + 1));
}

// A level shows only each tank's latest shot.
static bool is_shown(const Artillery *scene, int index) {
    for (int i = index + 1; scene->match && i < scene->picture->trace_count; i++) {
        if (scene->traces[i].tank == scene->traces[index].tank &&
            scene->traces[i].fate != SHELL_FLYING) {
            return false;
        }
    }
    return true;
}

// In a level, that is the shot that the player has to correct.
static bool is_labelled(const Artillery *scene, int index) {
    const Trace *trace = &scene->traces[index];
    return !scene->match || (is_shown(scene, index) && trace->fate != SHELL_FLYING &&
                             match_commanded(scene->match) == &scene->match->tanks[trace->tank]);
}

static Vec2 trace_head(const Artillery *scene, const Trace *trace, double blend) {
    for (int i = scene->state->shot_count - 1; trace->fate == SHELL_FLYING && i >= 0; i--) {
        if (scene->shots[i].serial == trace->serial) {
            return shot_position(&scene->shots[i], blend);
        }
    }
    return trace->trajectory.head;
}

static void draw_trace(const Artillery *scene, const Trace *trace, const View *view,
                       const Canvas *canvas) {
    bool is_last = trace == artillery_last_trace(scene);
    double strength = is_last ? 1 : (view->xray ? 0.25 : 0.6);
    Color color =
        color_mix(canvas_ink(canvas, INK_BACKGROUND), trace_color(scene, trace, canvas), strength);
    const Trajectory *trajectory = &trace->trajectory;
    trajectory_draw(trajectory, trace_head(scene, trace, view->blend), is_last ? 2.2 : 1.6, color,
                    canvas);
    for (int i = 1; trace->launch.model == MODEL_CLASSIC && i < trajectory->count; i++) {
        canvas_dot(canvas, trajectory->points[i], 2.4, color);
    }
    if (trace->fate == SHELL_BURST) {
        canvas_dot(canvas, trajectory->head, 5.5, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(canvas, trajectory->head, 4, color);
    }
}

// In a level, a shot leaves puffs of smoke, which shrink to dots in its tank's colour.
static void draw_wake(const Artillery *scene, const Trace *trace, const View *view,
                      const Canvas *canvas) {
    const Trajectory *trajectory = &trace->trajectory;
    const Tank *tank = &scene->match->tanks[trace->tank];
    Color color =
        color_fade(trace_color(scene, trace, canvas), tank->player == PLAYER_PERSON ? 1 : 0.5);
    for (int i = 2; i < trajectory->count; i++) {
        double age = (trajectory->count - 1 - i + view->blend / 3) / WAKE_PUFFS;
        canvas_dot(canvas, trajectory->points[i], 2, color);
        if (trace->fate == SHELL_FLYING && age < 1 && !view->reduced_motion) {
            canvas_dot(canvas, trajectory->points[i], 3 + 8 * age,
                       color_fade(PAINT_WHITE, 0.7 * (1 - age)));
        }
    }
}

// The part of the world where a label is clear of the stage's edges and the wind gauge.
static Box free_room(const View *view, const Canvas *canvas) {
    Box room = box_grow(artillery_stage_in_world(view, canvas), -canvas_metres(canvas, 30));
    room.max.y -= canvas_metres(canvas, GAUGE_ROOM_POINTS);
    return room;
}

// The arrow that shows the aim, and its label.
typedef struct Guide {
    const Cannon *cannon;
    Vec2 muzzle, tip;
    Vec2 offset; // points from the tip to the label
    char text[48];
} Guide;

// False when nobody is aiming.
static bool find_guide(const Sim *sim, const View *view, const Canvas *canvas, Guide *guide) {
    const Cannon *cannon = artillery_cannon(sim->scene);
    const Match *match = ((const Artillery *)sim->scene)->match;
    if (!cannon || sim->core->status != STATUS_PLAYING ||
        (match &&
         (view->is_thumbnail || view->is_rerun || match->battle.phase >= PHASE_CHEERING))) {
        return false;
    }
    Vec2 direction = trig_direction(cannon->angle);
    double length = cannon->power * artillery_points_per_power(sim->scene);
    Vec2 muzzle = vec2_along(cannon->pos, direction, canvas_metres(canvas, CANNON_BARREL_POINTS));
    Vec2 tip = vec2_along(muzzle, direction, canvas_metres(canvas, length));
    Vec2 start = muzzle;
    clip_segment(box_include(free_room(view, canvas),
                             vec2_along(muzzle, direction, canvas_metres(canvas, 60))),
                 &start, &tip);
    *guide = (Guide){cannon, muzzle, tip, .offset = {direction.x < 0 ? 40 : -40, 22}};
    snprintf(guide->text, sizeof guide->text, "%g°  %g", trig_wrap(cannon->angle), cannon->power);
    return true;
}

// With a little room around it.
static Box label_pixels(const Canvas *canvas, Vec2 anchor, Vec2 offset, const char *text) {
    Vec2 center = canvas_pixel(canvas, vec2_along(anchor, offset, canvas_metres(canvas, 1)));
    return box_grow(canvas_label_box(canvas, center, text), canvas->unit);
}

static bool covers_guide(const Guide *guide, Box box, const Canvas *canvas) {
    Vec2 from = canvas_pixel(canvas, guide->muzzle);
    Vec2 to = canvas_pixel(canvas, guide->tip);
    return box_overlaps(box, label_pixels(canvas, guide->tip, guide->offset, guide->text)) ||
           clip_segment(box_grow(box, GRIP_POINTS * canvas->unit), &from, &to);
}

// The newest has first call on the room. One that finds none keeps only its dot.
static void draw_landings(const Artillery *scene, Box *taken, int count, const Canvas *canvas) {
    for (int i = scene->picture->landing_count - 1; i >= 0; i--) {
        const Landing *landing = &scene->landings[i];
        Color color = canvas_ink(canvas, ink_series((int)(landing->serial % MAX_TRACES) + 1));
        char text[32];
        snprintf(text, sizeof text, "%.1f m", landing->range);
        canvas_dot(canvas, landing->point, 4, color);
        for (int row = 0; row < RANGE_ROWS && count < MAX_LABELS; row++) {
            Vec2 offset = {0, 20 + 22 * row};
            taken[count] = label_pixels(canvas, landing->point, offset, text);
            if (!box_overlaps_any(taken[count], taken, count)) {
                canvas_line(
                    canvas, landing->point,
                    vec2_along(landing->point, vec2(0, offset.y - 9), canvas_metres(canvas, 1)), 1,
                    color_fade(color, 0.6));
                canvas_label(canvas, landing->point, offset, color, "%s", text);
                count++;
                break;
            }
        }
    }
}

// From a short shot's peak, the way past the arrow is along the shot. Gives the points to move by.
static double sidestep(const Guide *guide, Vec2 anchor, const char *text, const Canvas *canvas) {
    double way = anchor.x < guide->cannon->pos.x ? -1 : 1;
    for (int step = 0; step <= SIDESTEPS; step++) {
        Vec2 offset = {way * 8 * step, LABEL_RISE};
        if (!covers_guide(guide, label_pixels(canvas, anchor, offset, text), canvas)) {
            return offset.x;
        }
    }
    return 0;
}

// Each label stands over its trajectory's peak, and moves aside or up until it is clear of older
// ones and the guide.
static void draw_trace_labels(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    int model = ((const ArtillerySettings *)sim->settings)->model;
    Box taken[MAX_LABELS];
    Guide guide;
    bool aims = find_guide(sim, view, canvas, &guide);
    for (int i = 0; i < scene->picture->trace_count; i++) {
        const Trace *trace = &scene->traces[i];
        const Launch *launch = &trace->launch;
        taken[i] = box_empty();
        if (!is_labelled(scene, i)) {
            continue;
        }
        char text[96];
        snprintf(text, sizeof text, "%g°  power %g  wind %g%s%s", trig_wrap(launch->angle),
                 launch->power, launch->wind, launch->model != model ? "  " : "",
                 launch->model != model ? artillery_models[launch->model] : "");
        Vec2 anchor = trace->peak;
        if (vec2_equal(anchor, trace->trajectory.head)) {
            anchor = trace_head(scene, trace, view->blend);
        } else if (vec2_equal(anchor, trace->trajectory.points[0])) {
            anchor = trace->trajectory.points[trace->trajectory.count / 2];
        }
        if (scene->match) {
            anchor = box_clamp(free_room(view, canvas), anchor);
        }
        Vec2 offset = {aims ? sidestep(&guide, anchor, text, canvas) : 0, LABEL_RISE};
        taken[i] = label_pixels(canvas, anchor, offset, text);
        while ((aims && covers_guide(&guide, taken[i], canvas)) ||
               box_overlaps_any(taken[i], taken, i)) {
            offset.y += 4;
            taken[i] = label_pixels(canvas, anchor, offset, text);
        }
        canvas_label(canvas, anchor, offset, trace_color(scene, trace, canvas), "%s", text);
    }
    if (!scene->match) {
        draw_landings(scene, taken, scene->picture->trace_count, canvas);
    }
}

// The angle, as an arc from the level.
static void draw_protractor(const Cannon *cannon, Color color, const Canvas *canvas) {
    double radius = canvas_metres(canvas, PROTRACTOR_POINTS);
    canvas_arc(canvas, (CanvasArc){cannon->pos, radius, 0, trig_wrap(cannon->angle), 24}, 1.2,
               color);
    canvas_dashes(canvas, cannon->pos, vec2_along(cannon->pos, vec2(1, 0), 1.3 * radius), 1, color);
}

// An arrow as long as the power, whose tip is where a drag holds it. It stops short of the stage's
// edge.
static void draw_guide(const Guide *guide, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_ring(canvas, guide->tip, canvas_metres(canvas, GRIP_POINTS), 1.2,
                color_fade(color, 0.45));
    canvas_arrow(canvas, guide->muzzle, guide->tip, 2, color);
    canvas_label(canvas, guide->tip, guide->offset, color, "%s", guide->text);
}

void artillery_draw_cannons(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    Guide guide;
    if (find_guide(sim, view, canvas, &guide)) {
        if (!scene->match) {
            draw_protractor(guide.cannon, canvas_ink(canvas, INK_MUTED), canvas);
        }
        draw_guide(&guide, canvas);
    }
    if (scene->match) {
        tanks_draw(sim, view, canvas);
    }
    double since_shot = (double)(sim->core->tick - scene->picture->fired_tick) + view->blend;
    for (int i = 0; i < scene->state->cannon_count; i++) {
        cannon_draw(&scene->cannons[i], i == scene->picture->fired_cannon ? since_shot : INFINITY,
                    canvas_ink(canvas, i == scene->state->active ? INK_ACCENT : INK_MUTED), canvas);
    }
}

static void draw_shells(const Artillery *scene, const View *view, const Canvas *canvas) {
    for (int i = 0; i < scene->state->shot_count; i++) {
        Vec2 pos = shot_position(&scene->shots[i], view->blend);
        canvas_glow(canvas, pos, pos, 18, color_fade(canvas_ink(canvas, INK_SPARK), 0.7));
        canvas_dot(canvas, pos, 4.5, canvas_ink(canvas, INK_TEXT));
    }
}

static void draw_field(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    landscape_draw(sim, view, canvas);
    for (int i = 0; i < scene->picture->trace_count; i++) {
        if (is_shown(scene, i)) {
            (scene->match ? draw_wake : draw_trace)(scene, &scene->traces[i], view, canvas);
        }
    }
    if (scene->match) {
        battle_draw_pieces(sim, view, canvas);
        battle_draw_shots(sim, view, canvas);
    }
    if (!view->xray && !view->is_thumbnail && !view->is_rerun) {
        draw_trace_labels(sim, view, canvas);
    }
    if (!view->xray) {
        artillery_draw_cannons(sim, view, canvas);
    }
    if (scene->match) {
        earth_draw_shallows(sim, view, canvas);
        battle_draw_effects(sim, view, canvas);
    } else {
        draw_shells(scene, view, canvas);
    }
    sparks_draw(sim, view, canvas);
}

void artillery_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    Canvas shaken = *canvas;
    if (scene->match) {
        shaken.camera.anchor =
            vec2_along(shaken.camera.anchor, battle_shake(sim, view), canvas->unit);
    }
    draw_field(sim, view, &shaken);
    if (view->is_thumbnail) {
        return;
    }
    if (!view->is_rerun) {
        landscape_draw_wind_gauge(sim, view, canvas);
    }
    if (scene->match) {
        tanks_draw_captions(sim, view, canvas);
    }
    if (scene->match && !view->is_rerun) {
        battle_draw_panels(sim, view, canvas);
    }
}

void artillery_hud(const Sim *sim, Hud *hud) {
    const Artillery *scene = sim->scene;
    const ArtillerySettings *settings = sim->settings;
    const Cannon *cannon = artillery_cannon(scene);
    if (scene->match) {
        battle_hud(sim, hud);
        return;
    }
    if (cannon) {
        hud_figure(hud, "Angle", "%g°", trig_wrap(cannon->angle));
        hud_figure(hud, "Power", "%g %s", cannon->power,
                   settings->model == MODEL_CLASSIC ? "m/step" : "m/s");
    }
    hud_figure(hud, "Model", "%s", artillery_models[settings->model]);
    if (scene->state->fired > 0) {
        const Shell *shell = &scene->state->last.shell;
        hud_figure(hud, "Range", "%.1f m", fabs(shell_position(shell).x - shell->launch.from.x));
        hud_figure(hud, "Apex", "%.1f m", shell_apex(shell));
        hud_figure(hud, "Flight", "%.2f s", shell->time);
    }
}
