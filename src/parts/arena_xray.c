// Velocities, normals and contacts. In a crowd the hardest-pressed contacts are drawn as lines,
// which join up into chains of force.
#include "parts/arena.h"
#include "parts/machine/xray.h"
#include "sim/arrows.h"

#define ARROW_SECONDS 0.15 // a velocity arrow shows the way that a ball goes in this long
#define ARROW_POINTS 6.0   // balls with a smaller radius on the screen get no arrows
#define NORMAL_POINTS 30.0

#define INK_NORMAL INK_MUTED
#define INK_FORCE INK_PINK

enum {
    MOST_ARROWS = 600,
    BOUNCE_LINES = 11, // that the last bounce takes in the panel
    ROOMY_LINES = 25   // that fit beside its pictures at 1280x720
};

typedef struct ContactSummary {
    const World *world;
    const Canvas *canvas;
    Box visible;
    double blend;
    int subject; // the index of the ball that has the free-body diagram, or -1
    int contacts, arrows;
    double total_impulse;
} ContactSummary;

static bool is_large(const ContactSummary *summary, const Ball *ball) {
    return ball->radius >= canvas_metres(summary->canvas, ARROW_POINTS);
}

static void count_contact(const Contact *contact, void *context) {
    ContactSummary *summary = context;
    summary->contacts++;
    summary->total_impulse += contact->impulse;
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
        canvas_dot(canvas, point, 3.5, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(canvas, point, 2.5, canvas_ink(canvas, INK_FORCE));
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
            mark_normal(canvas, middle, slope_up(&slope), NORMAL_POINTS,
                        canvas_ink(canvas, INK_NORMAL));
        }
    }
}

static void draw_velocities(const ContactSummary *summary) {
    const Canvas *canvas = summary->canvas;
    for (int i = 0, drawn = 0, count = world_counts(summary->world).balls; i < count; i++) {
        Ball ball = world_ball(summary->world, i);
        Vec2 pos = world_ball_shown(summary->world, i, summary->blend);
        if (i != summary->subject && is_large(summary, &ball) &&
            box_contains(summary->visible, pos) && drawn++ < MOST_ARROWS) {
            Vec2 arrow =
                vec2_limit(vec2_scale(ball.vel, ARROW_SECONDS), canvas_metres(canvas, 240));
            arrow_of_motion(canvas, pos, vec2_add(pos, arrow), 1, canvas_ink(canvas, INK_VELOCITY));
        }
    }
}

bool arena_xray_subject(const Sim *sim, int *id) {
    const Arena *arena = sim->scene;
    int body = machine_xray_subject(arena->machine);
    bool has_ball = world_find_ball(arena->world, arena->focus->id) >= 0;
    bool is_body = body >= 0 && (!has_ball || machine_held(arena->machine, NULL) == body);
    *id = is_body ? machine_object_id(body) : arena->focus->id;
    return is_body || has_ball;
}

void arena_xray(const Arena *arena, const View *view, const Canvas *canvas, Working *working) {
    int id = view->selection;
    if (!view->has_selection) {
        arena_xray_subject(arena->sim, &id);
    }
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
    // A ball that the player has chosen comes before all else; any other only gets spare room.
    if (machine_object_body(id) >= 0 || machine_ball_body(arena->machine, id) >= 0 ||
        (!view->has_selection && working->count + BOUNCE_LINES > ROOMY_LINES)) {
        return;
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
    mark_normal(canvas, contact->point, contact->normal, 44, color);
    bounce_explain(bounce, canvas, working);
}
