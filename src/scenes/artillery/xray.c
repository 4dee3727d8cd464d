#include "scenes/artillery/xray.h"

#include "scenes/artillery/draw.h"
#include "scenes/artillery/fields.h"
#include "scenes/artillery/shots.h"

#include <inttypes.h>

#define INK_ACROSS INK_BLUE
#define INK_UP INK_GREEN
#define INK_EXACT INK_TEXT
#define INK_AIMED INK_PINK
#define INK_MEASURE INK_YELLOW

enum {
    MOST_DOTS = 26,
    AIMED_CORNERS = 48
};

typedef struct Subject {
    const Shell *shell;
    const Trace *trace;
    const ExactTrace *reference;
    Vec2 pos; // where the shell is drawn
    bool forecast;
} Subject;

// Every how many of a course's points a dot is drawn.
static int dot_interval(const Trajectory *trajectory) {
    int interval = 1;
    while (trajectory->count > MOST_DOTS * interval) {
        interval *= 2;
    }
    return interval;
}

// Their feet on the launch level show the horizontal motion alone.
static void draw_dots(const Subject *subject, const Canvas *canvas) {
    const Trajectory *trajectory = &subject->trace->trajectory;
    int interval = dot_interval(trajectory);
    for (int i = interval; i < trajectory->count; i += interval) {
        Vec2 foot = vec2(trajectory->points[i].x, subject->shell->launch.from.y);
        canvas_line(canvas, trajectory->points[i], foot, 1, canvas_ink(canvas, INK_GRID));
        canvas_dot(canvas, foot, 2, canvas_ink(canvas, INK_ACROSS));
        canvas_dot(canvas, trajectory->points[i], 3.5, canvas_ink(canvas, INK_SPARK));
    }
}

// Where a classic shell would have gone without its lift, until it is back at the cannon's level.
static void draw_without_lift(const Shell *shell, const Canvas *canvas) {
    double flown = shell->time * TICKS_PER_SECOND / shell->launch.pace;
    double level_again = (double)shell->classic.vy / CLASSIC_SCALE;
    double steps = level_again > 0 ? scalar_min(flown, level_again) : flown;
    for (int i = 1; i <= AIMED_CORNERS; i += 2) {
        canvas_line(canvas, exact_classic(&shell->launch, 0, steps * i / AIMED_CORNERS),
                    exact_classic(&shell->launch, 0, steps * (i + 1) / AIMED_CORNERS), 1.4,
                    canvas_ink(canvas, INK_AIMED));
    }
}

static void draw_measures(const Subject *subject, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_MEASURE);
    Vec2 from = subject->shell->launch.from;
    Vec2 peak = vec2(subject->trace->peak.x, shell_apex(subject->shell));
    if (peak.y > subject->trace->trajectory.head.y) {
        canvas_dashes(canvas, vec2(peak.x, from.y), peak, 1.2, color);
        canvas_label(canvas, peak, vec2(0, 18), color, "apex %.3f m", peak.y);
    }
    double level = scalar_min(from.y, subject->pos.y) - canvas_metres(canvas, 42);
    Vec2 ends[] = {{from.x, level}, {subject->pos.x, level}};
    Vec2 middle = vec2_lerp(ends[0], ends[1], 0.5);
    canvas_dashes(canvas, from, ends[0], 1, color_fade(color, 0.4));
    canvas_dashes(canvas, subject->pos, ends[1], 1, color_fade(color, 0.4));
    canvas_arrow(canvas, middle, ends[0], 1.2, color);
    canvas_arrow(canvas, middle, ends[1], 1.2, color);
    canvas_label(canvas, middle, vec2(0, -12), color, "range %.3f m",
                 fabs(subject->trace->trajectory.head.x - from.x));
}

// In metres a second, or a step for the classic model.
static Vec2 own_velocity(const Shell *shell) {
    bool classic = shell->launch.model == MODEL_CLASSIC;
    return vec2_scale(shell_velocity(shell), classic ? shell->launch.pace * TICK_SECONDS : 1);
}

static void draw_velocity(const Subject *subject, const Canvas *canvas) {
    Vec2 vel = own_velocity(subject->shell);
    double longest = scalar_max(scalar_max(subject->shell->launch.power, vec2_length(vel)), 1e-9);
    Vec2 tip = vec2_along(subject->pos, vel, canvas_metres(canvas, 90) / longest);
    Vec2 across = vec2(tip.x, subject->pos.y);
    Vec2 up = vec2(subject->pos.x, tip.y);
    canvas_arrow(canvas, subject->pos, tip, 1.4, canvas_ink(canvas, INK_MUTED));
    canvas_arrow(canvas, subject->pos, across, 2.2, canvas_ink(canvas, INK_ACROSS));
    canvas_arrow(canvas, subject->pos, up, 2.2, canvas_ink(canvas, INK_UP));
    canvas_label(canvas, across, vec2(vel.x < 0 ? -34 : 34, 0), canvas_ink(canvas, INK_ACROSS),
                 "vx %.1f", vel.x);
    canvas_label(canvas, up, vec2(0, vel.y < 0 ? -14 : 14), canvas_ink(canvas, INK_UP), "vy %.1f",
                 vel.y);
}

static void draw_subject(const Subject *subject, const Canvas *canvas) {
    const Trajectory *exact = &subject->reference->trajectory;
    Vec2 lag = vec2_sub(subject->pos, subject->trace->trajectory.head);
    // The exact curve is a pale band, so that the flown path shows on it where they agree.
    trajectory_draw(
        exact, vec2_add(exact->head, lag), 7,
        color_mix(canvas_ink(canvas, INK_BACKGROUND), canvas_ink(canvas, INK_EXACT), 0.3), canvas);
    trajectory_draw(&subject->trace->trajectory, subject->pos, 1.8, canvas_ink(canvas, INK_ORANGE),
                    canvas);
    if (subject->shell->classic.lift != 0) {
        draw_without_lift(subject->shell, canvas);
    }
    draw_dots(subject, canvas);
    draw_measures(subject, canvas);
    draw_velocity(subject, canvas);
    canvas_dot(canvas, subject->pos, 4.5, canvas_ink(canvas, INK_TEXT));
}

static void add_integer(Working *working, Ink ink, const char *label, int64_t value) {
    working_value(working, ink, label, "%" PRId64, value);
}

static void explain_classic(const Shell *shell, Working *working) {
    const Classic *classic = &shell->classic;
    int64_t pace = shell->launch.pace;
    int64_t t = (shell->ticks + (shell->fate == SHELL_BURST ? pace - 1 : 0)) / pace;
    ClassicPoint scaled = classic_scaled(classic, t);
    ClassicPoint point = classic_point(classic, t);
    int64_t fall = CLASSIC_SCALE * t * t;
    working_add(working, WORKING_FORMULA, "x = (vx + K wind) t / K");
    working_add(working, WORKING_FORMULA, "y = (vy t - K t² + K lift t) / K");
    add_integer(working, INK_TEXT, "K", CLASSIC_SCALE);
    add_integer(working, INK_ACROSS, "vx = power × cos", classic->vx);
    add_integer(working, INK_UP, "vy = power × sin", classic->vy);
    working_value(working, INK_TEXT, "wind, lift", "%" PRId64 ", %" PRId64, classic->wind,
                  classic->lift);
    add_integer(working, INK_TEXT, "t", t);
    add_integer(working, fall > INT32_MAX ? INK_DANGER : INK_TEXT,
                fall > INT32_MAX ? "K t², past 32 bits" : "K t²", fall);
    working_value(working, INK_TEXT, "x", "%" PRId64 " / K = %" PRId64, scaled.x, point.x);
    working_value(working, INK_TEXT, "y", "%" PRId64 " / K = %" PRId64, scaled.y, point.y);
    if (classic->lift != 0) {
        Vec2 aimed = vec2((double)classic->vx, (double)classic->vy);
        Vec2 lifted = vec2(aimed.x, aimed.y + (double)(CLASSIC_SCALE * classic->lift));
        working_value(working, INK_AIMED, "Aimed, lifted", "%.1f°, %.1f°", trig_angle(aimed),
                      trig_angle(lifted));
    }
}

static void explain_fixed_point(const Shell *shell, Working *working) {
    if (shell->launch.model == MODEL_DRAG) {
        working_add(working, WORKING_FORMULA, "a = g - drag |v - w| (v - w)");
        working_value(working, INK_TEXT, "drag", "%g /m", fixed_value(shell->air.drag));
        add_integer(working, INK_TEXT, "Runge-Kutta steps", shell->pieces);
    } else {
        working_add(working, WORKING_FORMULA, "p = p0 + (v0 + w) t + g t² / 2");
    }
    Vec2 gravity = fixed_vec_value(shell->air.gravity);
    working_value(working, INK_TEXT, "g", "(%g, %g) m/s²", gravity.x, gravity.y);
    working_value(working, INK_TEXT, "w", "(%g, 0) m/s", fixed_value(shell->air.wind));
    working_add(working, WORKING_HEADING, "Raw integers, 2^%d to the metre", FIXED_BITS);
    add_integer(working, INK_TEXT, "x", shell->now.pos.x);
    add_integer(working, INK_TEXT, "y", shell->now.pos.y);
    add_integer(working, INK_ACROSS, shell->launch.model == MODEL_DRAG ? "vx" : "vx - w",
                shell->now.vel.x);
    add_integer(working, INK_UP, "vy", shell->now.vel.y);
}

static void explain(const Subject *subject, Working *working) {
    const Shell *shell = subject->shell;
    const Trajectory *trajectory = &subject->trace->trajectory;
    bool classic = shell->launch.model == MODEL_CLASSIC;
    working_add(working, WORKING_HEADING, "%s: %s", subject->forecast ? "As aimed" : "Last shot",
                artillery_models[shell->launch.model]);
    (classic ? explain_classic : explain_fixed_point)(shell, working);

    Vec2 vel = own_velocity(shell);
    double dot_ticks = (double)trajectory->stride * dot_interval(trajectory);
    working_add(working, WORKING_HEADING, "Flight");
    working_value(working, INK_TEXT, "Time", "%.4f s", shell->time);
    working_value(working, INK_TEXT, "Velocity", "(%.2f, %.2f) m/%s", vel.x, vel.y,
                  classic ? "step" : "s");
    working_value(working, INK_MEASURE, "Apex", "%.4f m", shell_apex(shell));
    working_value(working, INK_MEASURE, "Range", "%.4f m",
                  fabs(trajectory->head.x - shell->launch.from.x));
    working_value(working, INK_SPARK, "A dot every", "%.4g s", dot_ticks / TICKS_PER_SECOND);

    working_add(working, WORKING_HEADING, "Flown path against the exact curve");
    working_value(working, INK_ORANGE, "Error now", "%.3g m", subject->reference->error);
    working_value(working, INK_ORANGE, "Worst error", "%.3g m", subject->reference->worst_error);
    static const char *const notes[] = {
        "The pale band is the same parabola in floating point.",
        "The pale band is flown in floating point, with steps a quarter as long.",
        "The pale band has true sines and no truncation. The dashes have no lift either."};
    working_add(working, WORKING_NOTE, "%s", notes[shell->launch.model]);
}

void artillery_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Artillery *scene = sim->scene;
    const Shot *last = &scene->state->last;
    const Trace *trace = artillery_last_trace(scene);
    const Cannon *cannon = artillery_cannon(scene);
    Forecast forecast;
    Subject subject;
    if (trace) {
        subject =
            (Subject){&last->shell, trace, &scene->picture->reference,
                      shot_position(last, trace->fate == SHELL_FLYING ? view->blend : 1), false};
    } else if (scene->match) {
        working_add(working, WORKING_NOTE, "Fire, and the working of the shot appears here.");
        artillery_draw_cannons(sim, view, canvas);
        return;
    } else if (cannon) {
        Shell shell = shots_load(sim, cannon);
        forecast_fly(&forecast, &shell, &scene->terrain, FORECAST_TICKS);
        subject = (Subject){&forecast.shell, &forecast.trace, &forecast.reference,
                            forecast.trace.trajectory.head, true};
    } else {
        working_add(working, WORKING_NOTE,
                    "This scene has no cannon, so there is no shot to show.");
        return;
    }
    draw_subject(&subject, canvas);
    artillery_draw_cannons(sim, view, canvas);
    explain(&subject, working);
}
