#include "parts/machine/xray.h"

#include <stdio.h>

#define LONGEST_POINTS 130.0 // the most that the greatest force's arrow spans
#define SCALE_POINTS 50.0    // the length of the arrow that gives the scale
#define MARKED_POINTS 7.0    // bodies with less reach on the screen get no marks

#define INK_WEIGHT INK_ORANGE
#define INK_CONTACT INK_PINK
#define INK_FRICTION INK_GREEN
#define INK_JOINT INK_BLUE
#define INK_OUTSIDE INK_MUTED

enum {
    MOST_LISTED = 12, // any more forces are drawn, and added up in one line
    MOST_MARKS = 2000
};

typedef struct Arrow {
    const char *label;
    Ink ink;
    Vec2 point, vector;
} Arrow;

typedef struct Diagram {
    const Machine *machine;
    const View *view;
    const Canvas *canvas;
    Working *working;
    int id;
    void (*take)(struct Diagram *diagram, Arrow force);
    double greatest, metres_a_newton;
    Vec2 sum, unlisted;
    int count;
    Box labels[MOST_LISTED];
} Diagram;

int machine_xray_subject(const Machine *machine, int object_id, bool chosen) {
    if (!machine_is_running(machine)) {
        return -1;
    }
    if (!chosen && machine_held(machine, NULL) >= 0) {
        return machine_held(machine, NULL);
    }
    if (world_find_ball(machine->balls, object_id) >= 0) {
        return lending_body_of(machine->lending, object_id);
    }
    int selected = chosen ? machine_object_body(object_id) : -1;
    if (selected >= 0 && selected < machine->bodies && !body_get(machine->world, selected).gone) {
        return selected;
    }
    for (int id = 0; id < machine->bodies; id++) {
        Body body = body_get(machine->world, id);
        if (!body.gone && !body.fixed) {
            return id;
        }
    }
    return -1;
}

// ---- Finding the forces

static void take_contact(const BodyContact *contact, void *context) {
    Diagram *diagram = context;
    int side = (contact->a == diagram->id) - (contact->b == diagram->id);
    if (side != 0) {
        // Two points' forces are one force at their centre of pressure.
        double load = contact->loads[0] + contact->loads[1];
        Vec2 point =
            contact->point_count == 2 && load > 0
                ? vec2_lerp(contact->points[0], contact->points[1], contact->loads[1] / load)
                : contact->points[0];
        diagram->take(diagram, (Arrow){"contact", INK_CONTACT, point,
                                       vec2_scale(contact->normal_force, side)});
        diagram->take(diagram,
                      (Arrow){contact->slipping ? "friction" : "static friction", INK_FRICTION,
                              point, vec2_scale(contact->friction_force, side)});
    }
}

static void take_joints(Diagram *diagram) {
    const BodyWorld *world = diagram->machine->world;
    for (int id = 0, count = body_world_counts(world).joints; id < count; id++) {
        Joint joint = joint_get(world, id);
        if (joint.kind != JOINT_CHAIN && (joint.a == diagram->id || joint.b == diagram->id)) {
            bool is_a = joint.a == diagram->id;
            diagram->take(diagram,
                          (Arrow){joint_tables[joint.chain < 0 ? joint.kind : JOINT_CHAIN].noun,
                                  INK_JOINT, is_a ? joint.from : joint.to,
                                  is_a ? joint.on_a : joint.on_b});
        }
    }
}

static void take_forces(Diagram *diagram, void (*take)(Diagram *, Arrow)) {
    const BodyWorld *world = diagram->machine->world;
    Body body = body_get(world, diagram->id);
    diagram->take = take;
    if (!body.fixed) {
        take(diagram, (Arrow){"weight", INK_WEIGHT, body.center,
                              vec2_scale(body_world_rules(world).gravity, body.mass)});
        take(diagram, (Arrow){"attraction", INK_WEIGHT, body.center, body.attraction});
        take(diagram, (Arrow){"air, light", INK_OUTSIDE, body.center, body.applied});
    }
    Vec2 held;
    if (body_held(world, &held) == diagram->id) {
        take(diagram, (Arrow){"hand", INK_OUTSIDE, held, body_held_force(world)});
    }
    take_joints(diagram);
    body_world_visit_contacts(world, take_contact, diagram);
}

// ---- Showing them

static void measure(Diagram *diagram, Arrow force) {
    diagram->greatest = scalar_max(diagram->greatest, vec2_length(force.vector));
}

// Adding zero keeps a figure that rounds to nothing from showing a minus sign.
static void add_vector(Working *working, Ink ink, const char *label, Vec2 v, int decimals,
                       const char *unit) {
    double step = pow(10, -decimals);
    working_value(working, ink, label, "(%.*f, %.*f)%s", decimals, round(v.x / step) * step + 0.0,
                  decimals, round(v.y / step) * step + 0.0, unit);
}

// All to the same decimal place, which gives the greatest force four figures.
static void add_newtons(const Diagram *diagram, Ink ink, const char *label, Vec2 force) {
    int decimals = scalar_to_int(3 - floor(log10(scalar_max(diagram->greatest, 1e-3))), 0, 6);
    add_vector(diagram->working, ink, label, force, decimals, "");
}

// Beyond the arrow's tip, and farther still where an earlier label is in the way.
static void label_arrow(Diagram *diagram, const Arrow *force, Vec2 tip) {
    const Canvas *canvas = diagram->canvas;
    char text[48];
    double size = vec2_length(force->vector);
    snprintf(text, sizeof text, size < 1000 ? "%s %.3g N" : "%s %.0f N", force->label, size);
    Vec2 way = vec2_unit(force->vector), pixel = canvas_pixel(canvas, tip);
    Vec2 half = vec2_scale(box_size(canvas_label_box(canvas, pixel, text)), 0.5 / canvas->unit);
    Vec2 offset = vec2(way.x * (half.x + 4), way.y * (half.y + 4));
    Box *box = &diagram->labels[diagram->count];
    for (int clear = -1; clear < diagram->count; clear++) {
        if (clear < 0 || box_overlaps(*box, diagram->labels[clear])) {
            offset.y += clear < 0 ? 0 : copysign(half.y, way.y);
            *box = canvas_label_box(
                canvas, vec2_along(pixel, vec2(offset.x, -offset.y), canvas->unit), text);
            clear = -1;
        }
    }
    canvas_label(canvas, tip, offset, canvas_ink(canvas, force->ink), "%s", text);
}

static void show(Diagram *diagram, Arrow force) {
    const Canvas *canvas = diagram->canvas;
    diagram->sum = vec2_add(diagram->sum, force.vector);
    if (vec2_length(force.vector) <= 1e-5 * diagram->greatest) {
        return;
    }
    Vec2 tail =
        machine_shown_point(diagram->machine, diagram->id, force.point, diagram->view->blend);
    Vec2 tip = vec2_along(tail, force.vector, diagram->metres_a_newton);
    canvas_arrow(canvas, tail, tip, 4.5, color_fade(canvas_ink(canvas, INK_BACKGROUND), 0.7));
    canvas_arrow(canvas, tail, tip, 2.5, canvas_ink(canvas, force.ink));
    canvas_dot(canvas, tail, 3, canvas_ink(canvas, force.ink));
    if (diagram->count < MOST_LISTED) {
        add_newtons(diagram, force.ink, force.label, force.vector);
        label_arrow(diagram, &force, tip);
    } else {
        diagram->unlisted = vec2_add(diagram->unlisted, force.vector);
    }
    diagram->count++;
}

// The least of 1, 2, 5, 10 and so on that is enough, so that the scale holds still.
static double round_up(double value) {
    double decade = pow(10, floor(log10(value))), figure = value / decade;
    return decade * (figure <= 1 ? 1 : figure <= 2 ? 2 : figure <= 5 ? 5 : 10);
}

static void draw_scale(const Canvas *canvas, double newtons) {
    Box panel = canvas_take_shelf(canvas, 30);
    Canvas inset = canvas_begin_inset(canvas, panel, box_at(0, 0, 1, 1));
    Vec2 start = vec2(panel.min.x + 12 * canvas->unit, box_center(panel).y);
    Vec2 end = vec2(start.x + SCALE_POINTS * canvas->unit, start.y);
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_arrow(&inset, camera_to_world(&inset.camera, start), camera_to_world(&inset.camera, end),
                 2.5, color);
    char text[48];
    snprintf(text, sizeof text, "%g N, the arrows' scale", newtons);
    draw_text(canvas->list, vec2(end.x + 10 * canvas->unit, end.y),
              (TextStyle){FONT_MONO, 12 * canvas->unit, color, ALIGN_LEFT}, text);
    canvas_end_inset(&inset);
}

// The engineer's mark: a circle with two quarters filled.
static void draw_center(const Canvas *canvas, Vec2 center, double points) {
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_dot(canvas, center, points, canvas_ink(canvas, INK_BACKGROUND));
    for (int quarter = 0; quarter < 4; quarter += 2) {
        Vec2 corners[5] = {center};
        for (int i = 1; i < COUNT_OF(corners); i++) {
            corners[i] = vec2_along(center, trig_direction(90 * quarter + 30 * (i - 1)),
                                    canvas_metres(canvas, points - 0.5));
        }
        canvas_polygon(canvas, corners, COUNT_OF(corners), color);
    }
    canvas_ring(canvas, center, canvas_metres(canvas, points), 1.2, color);
}

static void add_heading(const Machine *machine, int id, const Body *body, Working *working) {
    const char *state = body->fixed ? ", fixed" : body->asleep ? ", asleep" : "";
    const char *name = id < machine->bodies ? body_record(machine->content, id)->name : NULL;
    if (name) {
        working_add(working, WORKING_HEADING, "%s%s", name, state);
    } else if (id < machine->bodies) {
        working_add(working, WORKING_HEADING, "Body %d%s", id, state);
    } else if (machine_owns(machine, id)) {
        working_add(working, WORKING_HEADING, "A chain's link%s", state);
    } else {
        working_add(working, WORKING_HEADING, "Ball %d%s",
                    body->guest ? body->tag : machine->ball_of[id - machine->bodies], state);
    }
}

void machine_xray_body(const Machine *machine, int id, const View *view, const Canvas *canvas,
                       Working *working) {
    Body body = body_get(machine->world, id);
    Diagram diagram = {machine, view, canvas, working, id};
    add_heading(machine, id, &body, working);
    if (!body.fixed) {
        working_value(working, INK_TEXT, "mass", "%.4g kg", body.mass);
        working_value(working, INK_TEXT, "inertia", "%.4g kg m²", body.inertia);
    }
    add_vector(working, INK_TEXT, "centre of mass", body.center, 2, " m");
    add_vector(working, INK_TEXT, "velocity", body.vel, 2, " m/s");
    working_value(working, INK_TEXT, "spin", "%.0f °/s", floor(body.spin + 0.5));

    working_add(working, WORKING_HEADING, "Forces in the last tick, N");
    take_forces(&diagram, measure);
    double scale = round_up(scalar_max(diagram.greatest, 1e-12) * SCALE_POINTS / LONGEST_POINTS);
    diagram.metres_a_newton = canvas_metres(canvas, SCALE_POINTS) / scale;
    take_forces(&diagram, show);
    if (diagram.count > MOST_LISTED) {
        add_newtons(&diagram, INK_TEXT, "all others", diagram.unlisted);
    }
    add_newtons(&diagram, INK_TEXT, "sum", diagram.sum);
    if (!body.fixed) {
        add_newtons(
            &diagram, INK_TEXT, "m a",
            vec2_scale(vec2_sub(body.vel, body.previous_vel), body.mass * TICKS_PER_SECOND));
    }
    if (diagram.count > 0) {
        draw_scale(canvas, scale);
    }
    draw_center(canvas, machine_shown_point(machine, id, body.center, view->blend), 6);
}

// ---- Every body

typedef struct BodyMarks {
    const Machine *machine;
    const Canvas *canvas;
    double blend;
    Box visible;
    int drawn;
} BodyMarks;

static void mark_contact(const BodyContact *contact, void *context) {
    BodyMarks *marks = context;
    const BodyWorld *world = marks->machine->world;
    if (!box_contains(marks->visible, contact->points[0]) || marks->drawn >= MOST_MARKS) {
        return;
    }
    Body a = body_get(world, contact->a), b = body_get(world, contact->b);
    bool is_large = scalar_min(a.reach, b.reach) > canvas_metres(marks->canvas, MARKED_POINTS);
    for (int i = 0; i < contact->point_count && is_large; i++, marks->drawn++) {
        Vec2 point = machine_shown_point(marks->machine, a.fixed ? contact->b : contact->a,
                                         contact->points[i], marks->blend);
        canvas_dot(marks->canvas, point, 3.5, canvas_ink(marks->canvas, INK_BACKGROUND));
        canvas_dot(marks->canvas, point, 2.5, canvas_ink(marks->canvas, INK_CONTACT));
    }
}

void machine_xray_marks(const Machine *machine, const View *view, const Canvas *canvas) {
    if (!machine_is_running(machine)) {
        return;
    }
    BodyMarks marks = {machine, canvas, view->blend, canvas_visible(canvas)};
    for (int id = 0; id < machine->bodies && marks.drawn < MOST_MARKS / 2; id++) {
        Body body = body_get(machine->world, id);
        if (!body.gone && !body.fixed && body.reach > canvas_metres(canvas, 2 * MARKED_POINTS) &&
            box_contains(marks.visible, body.center)) {
            draw_center(canvas, machine_shown_point(machine, id, body.center, view->blend), 3.5);
            marks.drawn++;
        }
    }
    body_world_visit_contacts(machine->world, mark_contact, &marks);
}
