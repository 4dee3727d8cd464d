// Arrows for velocities, normals and contact forces. A crowd has too many contacts for arrows, so
// there the hardest-pressed ones are drawn as lines, which join up into chains of force.
#include "parts/arena.h"
#include "parts/machine/xray.h"

#define ARROW_SECONDS 0.15 // a velocity arrow shows the way that a ball goes in this long
#define ARROW_POINTS 6.0   // balls with a smaller radius on the screen get no arrows
#define NORMAL_POINTS 30.0

#define INK_VELOCITY INK_YELLOW
#define INK_NORMAL INK_GREEN
#define INK_FORCE INK_PINK

enum {
    MOST_ARROWS = 600
};

typedef struct ContactSummary {
    const World *world;
    const Canvas *canvas;
    Box visible;
    double blend;
    int subject; // an index, or -1
    int contacts, arrows;
    double total_impulse;
    int subject_contacts;
    Vec2 subject_impulse;
} ContactSummary;

static bool is_large(const ContactSummary *summary, const Ball *ball) {
    return ball->radius >= canvas_metres(summary->canvas, ARROW_POINTS);
}

// +1 when the contact pushes the subject along its normal, -1 when against it, else 0.
static int subject_side(const ContactSummary *summary, const Contact *contact) {
    return (contact->ball == summary->subject) -
           (contact->touched == TOUCHED_BALL && contact->other == summary->subject);
}

static void count_contact(const Contact *contact, void *context) {
    ContactSummary *summary = context;
    int side = subject_side(summary, contact);
    summary->contacts++;
    summary->total_impulse += contact->impulse;
    summary->subject_contacts += side != 0;
    summary->subject_impulse =
        vec2_along(summary->subject_impulse, contact->normal, side * contact->impulse);
}

static void draw_contact(const Contact *contact, void *context) {
    ContactSummary *summary = context;
    const Canvas *canvas = summary->canvas;
    if (!box_contains(summary->visible, contact->point)) {
        return;
    }
    Ball ball = world_ball(summary->world, contact->ball);
    double load = contact->impulse * summary->contacts / scalar_max(summary->total_impulse, 1e-300);
    Vec2 point = vec2_add(
        contact->point,
        vec2_sub(world_ball_shown(summary->world, contact->ball, summary->blend), ball.pos));
    if (is_large(summary, &ball) && summary->arrows++ < MOST_ARROWS) {
        double length = ball.radius * scalar_clamp(0.9 * sqrt(load), 0.3, 1.8);
        canvas_arrow(canvas, point, vec2_along(point, contact->normal, length), 2.5,
                     canvas_ink(canvas, INK_FORCE));
        canvas_dot(canvas, point, 3, canvas_ink(canvas, INK_TEXT));
    } else if (load > 1.5) {
        canvas_line(canvas, vec2_along(point, contact->normal, ball.radius),
                    vec2_along(point, contact->normal, -ball.radius), 1.5,
                    color_fade(canvas_ink(canvas, INK_TEXT), load / 4));
    }
}

static void draw_normals(const ContactSummary *summary) {
    const Canvas *canvas = summary->canvas;
    double length = canvas_metres(canvas, NORMAL_POINTS);
    for (int i = 0, count = world_counts(summary->world).segments; i < count; i++) {
        Segment slope = slope_shown(summary->world, i, summary->blend);
        Vec2 middle = slope_middle(&slope);
        if (vec2_distance(slope.from, slope.to) > 1.5 * length &&
            box_contains(summary->visible, middle)) {
            canvas_arrow(canvas, middle, vec2_along(middle, slope_up(&slope), length), 1.5,
                         canvas_ink(canvas, INK_NORMAL));
        }
    }
}

static void draw_velocities(const ContactSummary *summary) {
    const Canvas *canvas = summary->canvas;
    for (int i = 0, drawn = 0, count = world_counts(summary->world).balls; i < count; i++) {
        Ball ball = world_ball(summary->world, i);
        Vec2 pos = world_ball_shown(summary->world, i, summary->blend);
        if (i == summary->subject ||
            (is_large(summary, &ball) && box_contains(summary->visible, pos) &&
             drawn++ < MOST_ARROWS)) {
            Vec2 arrow =
                vec2_limit(vec2_scale(ball.vel, ARROW_SECONDS), canvas_metres(canvas, 240));
            canvas_arrow(canvas, pos, vec2_add(pos, arrow), i == summary->subject ? 2.5 : 1.5,
                         canvas_ink(canvas, INK_VELOCITY));
        }
    }
}

static void explain_subject(const ContactSummary *summary, Working *working) {
    const Canvas *canvas = summary->canvas;
    Ball ball = world_ball(summary->world, summary->subject);
    canvas_ring(canvas, world_ball_shown(summary->world, summary->subject, summary->blend),
                ball.radius + canvas_metres(canvas, 3), 1.5, canvas_ink(canvas, INK_TEXT));
    working_add(working, WORKING_HEADING, "Ball %d%s", ball.id, ball.asleep ? ", asleep" : "");
    working_value(working, INK_VELOCITY, "velocity", "(%.2f, %.2f) m/s", ball.vel.x, ball.vel.y);
    working_value(working, INK_TEXT, "spin", "%.0f °/s", floor(ball.spin + 0.5));
    working_value(working, INK_FORCE, "contact force", "%.3g N from %d",
                  vec2_length(summary->subject_impulse) * TICKS_PER_SECOND,
                  summary->subject_contacts);
}

void arena_xray(const Arena *arena, const View *view, const Canvas *canvas, Working *working) {
    int id = view->has_selection ? view->selection : arena->focus->id;
    int body = machine_xray_subject(arena->machine, id, view->has_selection);
    ContactSummary summary = {
        .world = arena->world,
        .canvas = canvas,
        .visible = canvas_visible(canvas),
        .blend = view->blend,
        .subject = world_find_ball(arena->world, id),
    };
    draw_normals(&summary);
    world_visit_contacts(arena->world, count_contact, &summary);
    world_visit_contacts(arena->world, draw_contact, &summary);
    draw_velocities(&summary);
    machine_xray_marks(arena->machine, view, canvas);
    if (body >= 0) {
        machine_xray_body(arena->machine, body, view, canvas, working);
        return;
    }
    if (summary.subject >= 0) {
        explain_subject(&summary, working);
    }

    const Bounce *bounce = bounces_find(arena->bounces, id);
    if (!bounce) {
        working_add(working, WORKING_HEADING, "Last bounce");
        working_add(working, WORKING_NOTE, "Nothing has bounced yet.");
        return;
    }
    const Contact *contact = &bounce->impact.contact;
    Color color = canvas_ink(canvas, INK_NORMAL);
    canvas_ring(canvas, contact->point, canvas_metres(canvas, 5), 2, color);
    canvas_arrow(canvas, contact->point,
                 vec2_along(contact->point, contact->normal, canvas_metres(canvas, 44)), 2, color);
    bounce_explain(bounce, canvas, working);
}
