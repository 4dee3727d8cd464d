#include "parts/machine/xray.h"

#define MARKED_POINTS 7.0 // bodies with less reach on the screen get no marks
#define INK_CONTACT INK_PINK

enum {
    MOST_MARKS = 2000
};

int machine_xray_subject(const Machine *machine) {
    if (!machine_is_running(machine)) {
        return -1;
    }
    int held = machine_held(machine, NULL);
    for (int id = 0; id < machine->bodies && held < 0; id++) {
        Body body = body_get(machine->world, id);
        if (!body.gone && !body.fixed) {
            return id;
        }
    }
    return held < machine->bodies ? held : -1;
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
