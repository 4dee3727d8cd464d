#include "scenes/orbit/ride_draw.h"

#include "parts/orb.h"
#include "scenes/orbit/clockwork_draw.h"
#include "scenes/orbit/flight.h"

#define INK_ARM INK_TEXT
#define INK_TANGENT INK_PINK
#define INK_CARRIED INK_ORANGE
#define INK_FLIGHT INK_GREEN

#define ARROW_SECONDS 0.5 // a velocity is drawn as the way covered in this time

enum {
    FUSE_PIECES = 47,
    MOST_SIGHT_DOTS = 60,
    MOST_SIGHT_TICKS = 900,
    LANDING_TICKS = 22 // for which a ring rings
};

// The velocity of a release, `blend` of the way through this tick.
static Vec2 shown_release(const Ride *ride, double blend) {
    Release release = ride_plan_release(ride);
    Rotation back = trig_rotation(-release.spin * TICK_SECONDS * (1 - blend));
    return vec2_along(release.carried, vec2_rotate(release.tangent, back), release.boost);
}

// Other than the one that is being left.
static bool crosses_rim(const Ride *ride, const Sweep *step) {
    const Clockwork *clockwork = ride->clockwork;
    for (int i = 0; i < clockwork->first_star; i++) {
        double radius = clockwork->mounts[i].radius;
        Vec2 center = clockwork->sweeps[i].pos;
        if (i != ride->state->ring && !clockwork->mounts[i].rail &&
            (vec2_distance(step->before, center) < radius) !=
                (vec2_distance(step->pos, center) < radius)) {
            return true;
        }
    }
    return false;
}

// Dots along the flight, as things now stand, up to a mark where a rim would end it.
static void draw_sight(const Ride *ride, Vec2 at, double blend, const Canvas *canvas) {
    Flight flight = {{at, at}, shown_release(ride, blend)};
    double sight = ride->keys->sight * ride->clockwork->mounts[ride->state->ring].boost, flown = 0;
    int count = scalar_to_int(sight / (1.5 * ride->keys->radius), 0, MOST_SIGHT_DOTS);
    Color color = canvas_ink(canvas, INK_TEXT);
    for (int tick = 0, dot = 1; tick < MOST_SIGHT_TICKS && dot <= count; tick++) {
        flight_advance(ride->clockwork, &flight);
        if (crosses_rim(ride, &flight.sweep)) {
            canvas_ring(canvas, flight.sweep.pos, ride->keys->radius, 2, color);
            return;
        }
        double length = vec2_distance(flight.sweep.before, flight.sweep.pos);
        for (; dot <= count && length > 0 && sight * dot / count <= flown + length; dot++) {
            canvas_dot(canvas, sweep_at(&flight.sweep, (sight * dot / count - flown) / length), 2.4,
                       color_fade(color, 0.9 - 0.6 * dot / count));
        }
        flown += length;
    }
}

// An arc inside the ring, which burns down.
static void draw_fuse(const Ride *ride, Vec2 center, const Canvas *canvas) {
    double left = ride_fuse_left(ride);
    double radius = ride->clockwork->mounts[ride->state->ring].radius * 0.62;
    canvas_arc(canvas, (CanvasArc){center, radius, 90, 360 * left, FUSE_PIECES}, 4,
               canvas_ink(canvas, left < 0.3 ? INK_DANGER : INK_ORANGE));
}

static void draw_hold(const Sim *sim, const Ride *ride, Vec2 at, const View *view,
                      const Canvas *canvas) {
    int ring = ride->state->ring;
    Vec2 center = sweep_at(&ride->clockwork->sweeps[ring], view->blend);
    Color color = canvas_ink(canvas, clockwork_ring_ink(ride->clockwork, ring));
    double radius = ride->clockwork->mounts[ring].radius;
    double age = ((double)ride->state->phase_ticks + view->blend) / LANDING_TICKS;
    canvas_ring(canvas, center, radius, 4.5, orb_tone(color, 0.3));
    if (age < 1 && sim->core->tick > LANDING_TICKS && !view->reduced_motion) {
        canvas_ring(canvas, center, radius * (1 + 0.4 * age * (2 - age)), 1 + 8 * (1 - age),
                    color_fade(color, 0.7 * (1 - age)));
    }
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    draw_sight(ride, at, view->blend, canvas);
    if (ride->clockwork->mounts[ring].fuse > 0 && !view->is_thumbnail) {
        draw_fuse(ride, center, canvas);
    }
}

// A round capsule, whose nose and fins point the way that it would fly.
static void draw_rider(Vec2 at, Vec2 way, double radius, const Canvas *canvas) {
    Color hull = canvas_ink(canvas, INK_TEXT), trim = canvas_ink(canvas, INK_BALLOON);
    Vec2 aside = vec2_scale(vec2_left(way), radius);
    orb_halo(canvas, at, 3.4 * radius, color_fade(canvas_ink(canvas, INK_ACCENT), 0.7));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 fin[] = {vec2_along(at, aside, 0.9 * side),
                      vec2_along(vec2_along(at, way, -1.6 * radius), aside, 1.25 * side),
                      vec2_along(at, way, -0.9 * radius)};
        canvas_polygon(canvas, fin, COUNT_OF(fin), trim);
    }
    Vec2 neck = vec2_along(at, way, 0.5 * radius);
    Vec2 nose[] = {vec2_along(neck, aside, 0.82), vec2_along(at, way, 1.9 * radius),
                   vec2_along(neck, aside, -0.82)};
    canvas_polygon(canvas, nose, COUNT_OF(nose), trim);
    canvas_disc(canvas, at, radius, hull);
    orb_draw(canvas, at, 0.55 * radius, canvas_ink(canvas, INK_ACCENT));
}

void ride_draw(const Sim *sim, const Ride *ride, const View *view, const Canvas *canvas) {
    const RideState *state = ride->state;
    Color accent = canvas_ink(canvas, INK_ACCENT);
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
    Vec2 vel = state->phase == RIDE_FLYING ? state->vel : shown_release(ride, view->blend);
    draw_rider(at, vec2_unit(vel), radius, canvas);
    if (state->shield_ticks > 0) {
        double left = (double)state->shield_ticks / RIDE_SHIELD_TICKS;
        canvas_ring(canvas, at, radius * (1.2 + 1.2 * left), 2, accent);
    }
}

static void draw_release(const Release *release, double reach, const Canvas *canvas) {
    Vec2 at = vec2_add(release->center, release->arm);
    Vec2 bend = vec2_along(at, release->tangent, release->boost * ARROW_SECONDS);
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
    draw_release(&release, scalar_min(vec2_length(box_size(ride->bounds)), 1000), canvas);
    working_add(working, WORKING_HEADING, is_holding ? "If you let go now" : "When you let go");
    working_add(working, WORKING_FORMULA,
                release.boost > 1 ? "v = boost ω (−y, x) + ring's velocity"
                                  : "v = ω (−y, x) + ring's velocity");
    if (release.boost > 1) {
        working_value(working, INK_TANGENT, "boost", "%g", release.boost);
    }
    explain_vector(working, INK_ARM, "arm x, y", release.arm, "m");
    working_value(working, INK_TEXT, "ω", "%.4g°/s = %.3f rad/s", release.spin,
                  release.spin * RADIANS_PER_DEGREE);
    explain_vector(working, INK_TANGENT, "ω (−y, x)", release.tangent, "m/s");
    explain_vector(working, INK_CARRIED, "ring's velocity", release.carried, "m/s");
    explain_vector(working, INK_FLIGHT, "v", release.vel, "m/s");
    working_add(working, WORKING_NOTE,
                "(−y, x) is the arm turned by 90°, where cos is 0 and sin is 1. So the rider "
                "leaves along the tangent, not outward.");
    working_add(working, WORKING_NOTE, "A ring that rides on others adds their ω (−y, x) too.");
    if (ride->clockwork->first_hole == ride->clockwork->count) {
        working_add(working, WORKING_NOTE,
                    "After that nothing pulls on the rider, and it flies straight.");
        return;
    }
    Vec2 at = ride->state->sweep.pos, pull = flight_pull(ride->clockwork, at);
    canvas_arrow(canvas, at, vec2_along(at, pull, ARROW_SECONDS), 2.5,
                 canvas_ink(canvas, INK_YELLOW));
    working_add(working, WORKING_HEADING, "In flight, black holes pull");
    working_add(working, WORKING_FORMULA, "a = Σ pull / distance²");
    explain_vector(working, INK_YELLOW, "a", pull, "m/s²");
}
