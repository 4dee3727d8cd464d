// The x-ray of an orbit scene: one ball's last turn, the calls, and the ghost's drift.
#include "scenes/orbit/hooks.h"

#include "scenes/orbit/fields.h"
#include "scenes/orbit/ride_draw.h"

#define PLOT_WIDTH 3.5 // of the drift plot, whose height is about 1

#define INK_X INK_ORANGE
#define INK_Y INK_GREEN
#define INK_GHOST INK_PINK

static bool is_watched(const Orbit *orbit, int index) {
    return orbit->info[index].id < ORBIT_WATCHED;
}

// The clicked ball, or else the farthest out of those watched, whose drift shows best. -1 when
// there are no balls.
static int subject(const Orbit *orbit, const View *view) {
    int chosen = orbit_selected(orbit, view);
    if (chosen >= 0) {
        return chosen;
    }
    for (int i = 0; i < orbit->state->count && (i == 0 || is_watched(orbit, i)); i++) {
        if (chosen < 0 || orbit->info[i].distance > orbit->info[chosen].distance) {
            chosen = i;
        }
    }
    return chosen;
}

static double drift_percent(double radius, double starting_radius) {
    return starting_radius > 0 ? (radius / starting_radius - 1) * 100 : 0;
}

// Decimal places that give an offset's length this many digits, so that x and y share a scale.
static int places(Vec2 offset, int digits) {
    double length = vec2_length(offset);
    return length > 0 ? scalar_to_int(digits - log10(1.5 * length), 0, 9) : digits;
}

static void draw_components(const Canvas *canvas, Vec2 center, Vec2 offset, double radius) {
    Vec2 at = vec2_add(center, offset);
    Vec2 corner = {at.x, center.y};
    Color x_color = canvas_ink(canvas, INK_X), y_color = canvas_ink(canvas, INK_Y);
    Color text = canvas_ink(canvas, INK_TEXT);
    canvas_ring(canvas, center, vec2_length(offset), 1.2, color_fade(text, 0.45));
    canvas_line(canvas, center, at, 1.5, color_fade(text, 0.7));
    canvas_ring(canvas, at, radius, 2, text);
    canvas_arrow(canvas, center, corner, 2, x_color);
    canvas_arrow(canvas, corner, at, 2, y_color);
    canvas_label(canvas, vec2_lerp(center, corner, 0.5), vec2(0, offset.y < 0 ? 24 : -24), x_color,
                 "x %.*f", places(offset, 4), offset.x);
    canvas_label(canvas, vec2_lerp(corner, at, 0.5), vec2(offset.x < 0 ? -44 : 44, 0), y_color,
                 "y %.*f", places(offset, 4), offset.y);
}

static void draw_ghost(const Orbit *orbit, int index, const WakeMark *now, const Canvas *canvas) {
    const Ghost *ghost = orbit->ghost;
    Color color = canvas_ink(canvas, INK_GHOST);
    Vec2 offset = orbit->offsets[index];
    Vec2 path[GHOST_PATH + 1];
    int count = ghost_path_count(ghost);
    path[0] = wake_place(now, ghost_beside(ghost, ghost->pos, offset));
    for (int age = 0; age < count; age++) {
        path[age + 1] = vec2_add(orbit->state->pivot,
                                 ghost_beside(ghost, ghost_path_point(ghost, age), offset));
    }
    canvas_path(canvas, path, count + 1, 1.5, color);
    double radius = orbit->info[index].radius;
    canvas_disc(canvas, path[0], radius, color_fade(color, 0.3));
    canvas_ring(canvas, path[0], radius, 1.5, color);
    double clear = radius / canvas_metres(canvas, 1) + 16;
    canvas_label(canvas, path[0], vec2(0, offset.y < 0 ? -clear : clear), color, "ghost %+.3g%%",
                 drift_percent(vec2_length(ghost->pos), 1));
}

// The ghost's radius along its path, stretched to fill the inset however small the drift is.
static void draw_drift_plot(const Ghost *ghost, Box screen, const Canvas *canvas) {
    int count = ghost_path_count(ghost);
    double low = 0, high = 0;
    Vec2 curve[GHOST_PATH];
    for (int age = 0; age < count; age++) {
        curve[age].y = drift_percent(vec2_length(ghost_path_point(ghost, age)), 1);
        low = scalar_min(low, curve[age].y);
        high = scalar_max(high, curve[age].y);
    }
    double span = scalar_max(high - low, 1e-9);
    for (int age = 0; age < count; age++) {
        curve[age] = vec2(PLOT_WIDTH - PLOT_WIDTH * age / int_max(count - 1, 1),
                          (curve[age].y - low) / span * 0.7);
    }

    Canvas inset = canvas_begin_inset(canvas, screen, (Box){{0, -0.05}, {PLOT_WIDTH, 1.05}});
    double level = -low / span * 0.7;
    canvas_line(&inset, vec2(0, level), vec2(PLOT_WIDTH, level), 1.5, canvas_ink(canvas, INK_TEXT));
    canvas_path(&inset, curve, count, 2, canvas_ink(canvas, INK_GHOST));
    canvas_label(&inset, vec2(PLOT_WIDTH / 2, 0.97), vec2(0, 0), canvas_ink(canvas, INK_MUTED),
                 "radius over time");
    bool grows = high >= -low;
    canvas_label(&inset, vec2(0, 0.35), vec2(26, grows ? 14 : -14), canvas_ink(canvas, INK_GHOST),
                 "ghost");
    canvas_label(&inset, vec2(PLOT_WIDTH, level), vec2(-22, grows ? 13 : -13),
                 canvas_ink(canvas, INK_TEXT), "true");
    canvas_end_inset(&inset);
}

static void explain_turn(const Sim *sim, int index, Working *working) {
    const Orbit *orbit = sim->scene;
    const Turn *turn = wake_last(orbit->wake);
    Vec2 after = orbit->offsets[index];
    bool by_trig =
        turn ? turn->by_trig : ((const OrbitSettings *)sim->settings)->method == ORBIT_TRIG;
    working_add(working, WORKING_HEADING, "Ball %d, by %s", (int)orbit->info[index].id,
                orbit_method_names[by_trig ? ORBIT_TRIG : ORBIT_ROTATION]);
    working_add(working, WORKING_FORMULA,
                by_trig ? "r = √(x² + y²)   θ = atan2(y, x)" : "x' = x cos A − y sin A");
    working_add(working, WORKING_FORMULA,
                by_trig ? "x' = r cos(θ+A)  y' = r sin(θ+A)" : "y' = y cos A + x sin A");
    if (!turn) {
        working_add(working, WORKING_NOTE, "Nothing has turned yet.");
        return;
    }
    working_value(working, INK_TEXT, "A", "%.6g°", turn->degrees);
    if (!by_trig) {
        working_value(working, INK_TEXT, "shared cos A", "%.10f", turn->shared.cos);
        working_value(working, INK_TEXT, "shared sin A", "%.10f", turn->shared.sin);
    }
    int shown = places(after, 6);
    if (!is_watched(orbit, index)) {
        working_value(working, INK_X, "x'", "%.*f", shown, after.x);
        working_value(working, INK_Y, "y'", "%.*f", shown, after.y);
        working_add(working, WORKING_NOTE,
                    "Only the first %d balls keep their x and y from before a turn.",
                    ORBIT_WATCHED);
        return;
    }
    Vec2 before = orbit->before[orbit->info[index].id];
    if (by_trig) {
        working_value(working, INK_TEXT, "r", "%.6f m", vec2_length(before));
        working_value(working, INK_TEXT, "θ", "%.4f°", trig_angle(before));
    }
    working_value(working, INK_X, "x → x'", "%.*f → %.*f", shown, before.x, shown, after.x);
    working_value(working, INK_Y, "y → y'", "%.*f → %.*f", shown, before.y, shown, after.y);
}

static void explain_calls(const OrbitState *state, Working *working) {
    working_add(working, WORKING_HEADING, "Calls to √, atan, sin and cos");
    working_value(working, INK_TEXT, "in the last turn", "%lld", (long long)state->last_calls);
    working_value(working, INK_TEXT, "all by rotation", "%lld",
                  (long long)state->calls[ORBIT_ROTATION]);
    working_value(working, INK_TEXT, "all by trig", "%lld", (long long)state->calls[ORBIT_TRIG]);
}

static void explain_drift(const Orbit *orbit, int index, Working *working) {
    const Ghost *ghost = orbit->ghost;
    Rotation rounded = ghost->rounded;
    working_add(working, WORKING_HEADING, "Radius drift");
    working_value(working, INK_GHOST, "rounded cos, sin", "%.*f, %.*f", ghost->digits, rounded.cos,
                  ghost->digits, rounded.sin + 0.0);
    working_value(working, INK_GHOST, "√(cos² + sin²)", "%.10f",
                  vec2_length(vec2(rounded.cos, rounded.sin)));
    working_value(working, INK_GHOST, "ghost", "%+.3g%% in %lld steps",
                  drift_percent(vec2_length(ghost->pos), 1), (long long)ghost->turns);
    working_value(working, INK_TEXT, "this ball", "%+.2g%%",
                  drift_percent(vec2_length(orbit->offsets[index]), orbit->info[index].distance));
    working_add(working, WORKING_NOTE,
                "The ghost keeps %d decimal place%s, so each turn also scales its radius.",
                ghost->digits, ghost->digits == 1 ? "" : "s");
}

static void xray_ball(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Orbit *orbit = sim->scene;
    int index = subject(orbit, view);
    if (index < 0) {
        working_add(working, WORKING_NOTE, "This scene has no balls to turn.");
        return;
    }
    WakeMarks marks;
    wake_trace(orbit->wake, orbit->state->pivot, sim->core->tick, view->blend, (TrailLength){0},
               &marks);
    Vec2 center = ((const OrbitSettings *)sim->settings)->center;
    const Turn *turn = wake_last(orbit->wake);
    if (turn && !turn->gradual && is_watched(orbit, index)) {
        Vec2 was = vec2_add(turn->center, orbit->before[orbit->info[index].id]);
        canvas_dashes(canvas, turn->center, was, 1.2, canvas_ink(canvas, INK_MUTED));
        canvas_ring(canvas, was, orbit->info[index].radius, 1.2, canvas_ink(canvas, INK_MUTED));
    }
    draw_ghost(orbit, index, &marks.of[0], canvas);
    draw_components(canvas, center,
                    vec2_sub(wake_place(&marks.of[0], orbit->offsets[index]), center),
                    orbit->info[index].radius);
    draw_drift_plot(orbit->ghost, canvas_take_shelf(canvas, 112), canvas);
    explain_turn(sim, index, working);
    explain_calls(orbit->state, working);
    explain_drift(orbit, index, working);
}

void orbit_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Orbit *orbit = sim->scene;
    bool wants_ball = orbit_selected(orbit, view) >= 0;
    if (orbit->ride && !wants_ball) {
        ride_xray(orbit->ride, canvas, working);
    } else if (orbit->rolled && !wants_ball) {
        spirograph_xray(orbit_spirograph(sim, 0), orbit_wheel(sim->settings),
                        orbit_rolled(sim, 0, view->blend), canvas, working);
    } else {
        xray_ball(sim, view, canvas, working);
    }
}
