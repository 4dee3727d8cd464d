// The picture and the HUD of an orbit scene.
#include "scenes/orbit/hooks.h"

#include "parts/carousel.h"
#include "parts/sparks.h"
#include "scenes/orbit/climb_draw.h"
#include "scenes/orbit/clockwork_draw.h"
#include "scenes/orbit/controls.h"
#include "scenes/orbit/fields.h"
#include "scenes/orbit/ride_draw.h"

#include <stdio.h>

enum {
    TRAIL_PIECES = 12000, // in a frame, shared among the first balls
    MOST_DETAILED = 400   // with more balls than this, circles and glows would be a blur
};

static Color ball_color(const Sim *sim, int index, const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    const OrbitBall *ball = orbit_source(sim, index);
    return ball->has_color ? ball->color
                           : canvas_ink(canvas, ink_series((int)orbit->info[index].id));
}

Box orbit_frame(const Sim *sim, double blend) {
    const Orbit *orbit = sim->scene;
    if (orbit->climb) {
        return climb_frame(orbit->climb, blend);
    }
    const OrbitSettings *settings = sim->settings;
    Box frame = box_empty();
    if (orbit_shows_balls(sim)) {
        frame = settings->buttons ? box_join(orbit->home, orbit_button(orbit, 0)) : orbit->home;
    }
    for (int i = 0; i < orbit_spirographs(sim)->count; i++) {
        frame = box_join(frame, spirograph_bounds(orbit_spirograph(sim, i), orbit_wheel(settings)));
    }
    if (orbit->clockwork) {
        Box bounds = orbit->clockwork->bounds;
        frame = box_join(frame, box_grow(bounds, 0.03 * vec2_length(box_size(bounds))));
    }
    return frame;
}

// The circle that each ball will follow, and its spoke.
static void draw_guides(const Sim *sim, const WakeMark *now, const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    int count = orbit->state->count;
    Color faint = color_fade(canvas_ink(canvas, INK_GRID), count > 8 ? 0.5 : 1.5);
    for (int i = 0; count <= MOST_DETAILED / 8 && i < count; i++) {
        double distance = vec2_distance(wake_place(now, orbit->offsets[i]), settings->center);
        canvas_ring(canvas, settings->center, distance, 1, faint);
    }
    for (int i = 0; settings->spokes && i < int_min(count, MOST_DETAILED); i++) {
        canvas_line(canvas, settings->center, wake_place(now, orbit->offsets[i]), count > 8 ? 1 : 3,
                    color_fade(canvas_ink(canvas, INK_SOLID), 0.7));
    }
}

// A tick mark for each step round the first ball's circle, as on a dial.
static void draw_dial(const Sim *sim, const WakeMark *now, const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    if (orbit->state->count == 0 || settings->step < 5 || settings->speed != 0) {
        return;
    }
    Vec2 arm = vec2_sub(wake_place(now, orbit->offsets[0]), settings->center);
    for (int i = 0; i * settings->step < 360; i++) {
        Vec2 at = vec2_add(settings->center, vec2_rotate(arm, trig_rotation(i * settings->step)));
        canvas_dot(canvas, at, 3, color_fade(canvas_ink(canvas, INK_MUTED), 0.6));
    }
}

static void draw_balls(const Sim *sim, const View *view, const WakeMarks *marks,
                       const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    int count = orbit->state->count;
    double opacity = view->xray && count > 1 ? 0.35 : 1;
    for (int i = 0; i < int_min(count, TRAIL_PIECES / marks->count); i++) {
        double width = scalar_clamp(orbit->info[i].radius, canvas_metres(canvas, 1.5),
                                    canvas_metres(canvas, 12));
        wake_draw_trail(marks, orbit->offsets[i], width,
                        color_fade(ball_color(sim, i, canvas), 0.6 * opacity), canvas);
    }
    for (int i = 0; i < count; i++) {
        Vec2 at = wake_place(&marks->of[0], orbit->offsets[i]);
        double radius = orbit->info[i].radius;
        Color color = ball_color(sim, i, canvas);
        if (count <= MOST_DETAILED) {
            double points = radius / canvas_metres(canvas, 1);
            canvas_glow(canvas, at, at, points + scalar_min(1.6 * points, 40),
                        color_fade(color, 0.55 * opacity));
        }
        canvas_disc(canvas, at, radius,
                    color_mix(canvas_ink(canvas, INK_BACKGROUND), color, opacity));
    }
}

// A circling arrow, counter-clockwise when `sense` is 1.
static void draw_turn_icon(const Canvas *canvas, Vec2 center, double radius, double sense,
                           Color color) {
    Vec2 arc[14];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        arc[i] = vec2_along(center, trig_direction(90 + sense * (i * 20 - 260)), radius);
    }
    canvas_path(canvas, arc, COUNT_OF(arc), radius * 0.3 / canvas_metres(canvas, 1), color);
    Vec2 neck = arc[COUNT_OF(arc) - 1];
    Vec2 head[] = {{neck.x - sense * radius * 0.75, neck.y},
                   {neck.x, neck.y + radius * 0.5},
                   {neck.x, neck.y - radius * 0.5}};
    canvas_polygon(canvas, head, COUNT_OF(head), color);
}

static void draw_button(const Sim *sim, const OrbitController *hand, int button,
                        const Canvas *canvas) {
    Box box = orbit_button(sim->scene, button);
    Box pixels = box_between(canvas_pixel(canvas, box.min), canvas_pixel(canvas, box.max));
    double height = box_size(pixels).y;
    double light = !hand ? 0 : hand->holds_button[button] ? 0.6 : hand->over_button[button] * 0.25;
    draw_box(canvas->list, pixels, height / 4,
             color_mix(canvas_ink(canvas, INK_CONTROL), canvas_ink(canvas, INK_ACCENT), light));

    Color ink = canvas_ink(canvas, INK_TEXT);
    Vec2 size = box_size(box);
    draw_turn_icon(canvas, vec2(box.min.x + size.x * 0.24, box_center(box).y), size.y * 0.2,
                   button == 0 ? 1 : -1, ink);
    char label[32];
    snprintf(label, sizeof label, "%s%.4g°", button == 0 ? "+" : "−",
             ((const OrbitSettings *)sim->settings)->step);
    Vec2 anchor = canvas_pixel(canvas, vec2(box.min.x + size.x * 0.6, box_center(box).y));
    double text_size = scalar_min(height * 0.42, 64 * canvas->unit);
    draw_text(canvas->list, anchor, (TextStyle){FONT_BOLD, text_size, ink, ALIGN_CENTER}, label);
}

static void draw_carousel(const Sim *sim, const View *view, const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    const OrbitController *hand = view->controller;
    WakeMarks marks;
    // A crowd gets shorter trails, at about three degrees a piece, before any ball goes without.
    double degrees = 3.0 * TRAIL_PIECES / (orbit->state->count + 1);
    TrailLength length = {settings->trail, scalar_clamp(degrees - 40, 30, 360)};
    wake_trace(orbit->wake, orbit->state->pivot, sim->core->tick, view->blend, length, &marks);
    draw_guides(sim, &marks.of[0], canvas);
    if (settings->buttons) {
        draw_dial(sim, &marks.of[0], canvas);
    }
    draw_balls(sim, view, &marks, canvas);
    carousel_draw_hub(canvas, settings->center, hand && hand->over_hub);
    for (int button = 0; settings->buttons && !view->is_thumbnail && button < 2; button++) {
        draw_button(sim, hand, button, canvas);
    }
}

void orbit_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Orbit *orbit = sim->scene;
    Wheel wheel = orbit_wheel(sim->settings);
    for (int i = 0; i < orbit_spirographs(sim)->count; i++) {
        // A picture of the start would show no pattern, so a thumbnail has the finished one.
        double rolled =
            view->is_thumbnail ? SPIROGRAPH_FARTHEST : orbit_rolled(sim, i, view->blend);
        spirograph_draw_curves(orbit_spirograph(sim, i), wheel, rolled, canvas);
        if (!view->is_thumbnail) {
            spirograph_draw_gears(orbit_spirograph(sim, i), wheel, rolled, canvas);
        }
    }
    if (orbit_shows_balls(sim)) {
        draw_carousel(sim, view, canvas);
    }
    if (orbit->clockwork) {
        clockwork_draw(orbit->clockwork, view,
                       view->reduced_motion ? 0 : (double)sim->core->tick + view->blend, canvas);
    }
    if (orbit->ride) {
        ride_draw(sim, orbit->ride, view, canvas);
    }
    if (orbit->climb) {
        climb_draw(sim, orbit->climb, orbit->ride, view, canvas);
    }
    sparks_draw(sim, view, canvas);
}

static void spirograph_hud(const Sim *sim, Hud *hud) {
    Wheel wheel = orbit_wheel(sim->settings);
    const Spirograph *ring = orbit_spirograph(sim, 0);
    int laps = spirograph_laps(ring, wheel);
    hud_figure(hud, "Teeth", "%d : %d", ring->teeth, wheel.teeth);
    hud_figure(hud, "Petals", "%d", spirograph_petals(ring, wheel));
    hud_figure(hud, "Laps", "%.1f of %d", scalar_min(fabs(orbit_rolled(sim, 0, 1)) / 360, laps),
               laps);
}

static void carousel_hud(const Sim *sim, Hud *hud) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    const OrbitState *state = orbit->state;
    hud_figure(hud, "Method", "%s", orbit_method_names[settings->method]);
    hud_figure(hud, settings->speed != 0 ? "Calls a tick" : "Calls last step", "%lld",
               (long long)state->last_calls);
    hud_figure(hud, "Calls in all", "%lld",
               (long long)state->calls[ORBIT_ROTATION] + state->calls[ORBIT_TRIG]);
    if (state->count == 1) {
        Vec2 arm = vec2_sub(vec2_add(state->pivot, orbit->offsets[0]), settings->center);
        hud_figure(hud, "Angle", "%.0f°", scalar_wrap(round(trig_angle(arm)), 360) + 0.0);
    } else {
        hud_figure(hud, "Balls", "%d", state->count);
    }
}

void orbit_hud(const Sim *sim, Hud *hud) {
    const Orbit *orbit = sim->scene;
    if (orbit->ride) {
        orbit_level_hud(sim, orbit->ride, orbit->climb, hud);
    } else if (orbit->rolled) {
        spirograph_hud(sim, hud);
    } else {
        carousel_hud(sim, hud);
    }
}
