#include "scenes/orbit/ride_draw.h"

#include "scenes/orbit/clockwork_draw.h"

#define INK_ARM INK_TEXT
#define INK_TANGENT INK_PINK
#define INK_CARRIED INK_ORANGE
#define INK_FLIGHT INK_GREEN

#define ARROW_SECONDS 0.5 // a velocity is drawn as the way covered in this time

enum {
    FUSE_PIECES = 47,
    MOST_SIGHT_DOTS = 60
};

static void draw_sight(const Ride *ride, Vec2 at, double blend, const Canvas *canvas) {
    Release release = ride_plan_release(ride);
    Rotation back = trig_rotation(-release.spin * TICK_SECONDS * (1 - blend));
    Vec2 way = vec2_unit(vec2_add(release.carried, vec2_rotate(release.tangent, back)));
    double sight = ride->keys->sight;
    int count = scalar_to_int(sight / (1.5 * ride->keys->radius), 0, MOST_SIGHT_DOTS);
    for (int i = 1; i <= count; i++) {
        double share = (double)i / count;
        canvas_dot(canvas, vec2_along(at, way, sight * share), 2.2,
                   color_fade(canvas_ink(canvas, INK_TEXT), 0.85 - 0.65 * share));
    }
}

// An arc inside the ring, which burns down.
static void draw_fuse(const Ride *ride, Vec2 center, const Canvas *canvas) {
    double left = ride_fuse_left(ride);
    double radius = ride->clockwork->mounts[ride->state->ring].radius * 0.52;
    canvas_arc(canvas, (CanvasArc){center, radius, 90, 360 * left, FUSE_PIECES}, 4,
               canvas_ink(canvas, left < 0.3 ? INK_DANGER : INK_ORANGE));
}

static void draw_hold(const Sim *sim, const Ride *ride, Vec2 at, const View *view,
                      const Canvas *canvas) {
    int ring = ride->state->ring;
    Vec2 center = sweep_at(&ride->clockwork->sweeps[ring], view->blend);
    canvas_line(canvas, center, at, 2,
                color_fade(canvas_ink(canvas, clockwork_ring_ink(ride->clockwork, ring)), 0.55));
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    draw_sight(ride, at, view->blend, canvas);
    if (clockwork_ring_keys(ride->clockwork->keys, ring)->fuse > 0 && !view->is_thumbnail) {
        draw_fuse(ride, center, canvas);
    }
}

void ride_draw(const Sim *sim, const Ride *ride, const View *view, const Canvas *canvas) {
    const RideState *state = ride->state;
    Color color = canvas_ink(canvas, INK_TEXT), accent = canvas_ink(canvas, INK_ACCENT);
    double radius = ride->keys->radius;
    double points = scalar_min(radius / canvas_metres(canvas, 1), 40);
    Vec2 at = sweep_at(&state->sweep, view->blend);
    trails_draw(&ride->trail, 0, at, 1.3 * points, accent, canvas);
    if (state->phase == RIDE_CRASHED) {
        canvas_ring(canvas, at, radius, 2, canvas_ink(canvas, INK_DANGER));
        return;
    }
    if (state->phase == RIDE_HOLDING) {
        draw_hold(sim, ride, at, view, canvas);
    }
    canvas_glow(canvas, at, at, 3 * points, color_fade(accent, 0.7));
    canvas_disc(canvas, at, radius, color);
    if (state->shield_ticks > 0) {
        double left = (double)state->shield_ticks / RIDE_SHIELD_TICKS;
        canvas_ring(canvas, at, radius * (1.2 + 1.2 * left), 2, accent);
    }
}

static void draw_release(const Release *release, double reach, const Canvas *canvas) {
    Vec2 at = vec2_add(release->center, release->arm);
    Vec2 bend = vec2_along(at, release->tangent, ARROW_SECONDS);
    Vec2 tip = vec2_along(at, release->vel, ARROW_SECONDS);
    canvas_dashes(canvas, at, vec2_along(at, vec2_unit(release->vel), reach), 1.2,
                  color_fade(canvas_ink(canvas, INK_FLIGHT), 0.7));
    canvas_arrow(canvas, release->center, at, 2, canvas_ink(canvas, INK_ARM));
    double side = vec2_length(release->arm) * 0.18;
    Vec2 inward = vec2_scale(vec2_unit(release->arm), -side);
    Vec2 ahead = vec2_along(at, vec2_unit(release->tangent), side);
    Vec2 right_angle[] = {vec2_add(at, inward), vec2_add(ahead, inward), ahead};
    canvas_path(canvas, right_angle, COUNT_OF(right_angle), 1.2, canvas_ink(canvas, INK_ARM));
    canvas_arrow(canvas, at, bend, 2.5, canvas_ink(canvas, INK_TANGENT));
    if (!vec2_equal(release->carried, vec2(0, 0))) {
        canvas_arrow(canvas, bend, tip, 2.5, canvas_ink(canvas, INK_CARRIED));
        canvas_arrow(canvas, at, tip, 2.5, canvas_ink(canvas, INK_FLIGHT));
    }
    canvas_label(canvas, tip, vec2_scale(vec2_unit(release->arm), 30),
                 canvas_ink(canvas, INK_FLIGHT), "%.2f m/s", vec2_length(release->vel));
}

static void explain_vector(Working *working, Ink ink, const char *label, Vec2 v, const char *unit) {
    working_value(working, ink, label, "%.3f, %.3f %s", v.x + 0.0, v.y + 0.0, unit);
}

void ride_xray(const Ride *ride, const Canvas *canvas, Working *working) {
    bool is_holding = ride->state->phase == RIDE_HOLDING;
    if (!is_holding && !ride->picture->has_released) {
        working_add(working, WORKING_NOTE, "The rider has not let go of a ring yet.");
        return;
    }
    Release release = is_holding ? ride_plan_release(ride) : ride->picture->release;
    draw_release(&release, vec2_length(box_size(ride->bounds)), canvas);
    working_add(working, WORKING_HEADING, is_holding ? "If you let go now" : "When you let go");
    working_add(working, WORKING_FORMULA, "v = ω (−y, x) + ring's velocity");
    explain_vector(working, INK_ARM, "arm x, y", release.arm, "m");
    working_value(working, INK_TEXT, "ω", "%.4g°/s = %.3f rad/s", release.spin,
                  release.spin * RADIANS_PER_DEGREE);
    explain_vector(working, INK_TANGENT, "ω (−y, x)", release.tangent, "m/s");
    explain_vector(working, INK_CARRIED, "ring's velocity", release.carried, "m/s");
    explain_vector(working, INK_FLIGHT, "v", release.vel, "m/s");
    working_add(working, WORKING_NOTE,
                "(−y, x) is the arm turned by 90°, where cos is 0 and sin is 1. So the rider "
                "leaves along the tangent, not outward.");
    working_add(working, WORKING_NOTE,
                "A ring that rides on others adds their ω (−y, x) too. After that nothing pulls "
                "on the rider, and it flies straight.");
}
