#include "parts/machine/draw_fittings.h"

#include "base/random.h"

#define INK_MOTOR INK_WARNING
#define FREE_RAIL 12.0 // how far a rail with no limits is drawn to either side
#define FLICKERS_A_SECOND 30

static bool shows(const Pen *pen, const ShownJoint *shown) {
    return shown->size > pen->point && box_contains(pen->visible, shown->joint.from);
}

// A wedge `length` long, whose half width goes from `first` to `last`.
static void draw_wedge(const Pen *pen, Vec2 start, Vec2 way, double length, double first,
                       double last, Color color) {
    Vec2 side = vec2_left(way), end = vec2_along(start, way, length);
    Vec2 corners[] = {vec2_along(start, side, -first), vec2_along(end, side, -last),
                      vec2_along(end, side, last), vec2_along(start, side, first)};
    canvas_polygon(pen->canvas, corners, COUNT_OF(corners), color);
}

// A halo warns of a joint that is about to break.
static void draw_strain(const Pen *pen, const ShownJoint *shown) {
    const Joint *joint = &shown->joint;
    if (joint->breaks > 0) {
        canvas_glow(pen->canvas, joint->from, joint->from, 4 * shown->size / pen->point,
                    color_fade(pen_ink(pen, INK_DANGER), 2 * joint->force / joint->breaks - 1));
    }
}

// ---- Hinges

void pen_stand(const Pen *pen, const ShownJoint *shown) {
    if (shown->joint.b == BODY_GROUND && shows(pen, shown)) {
        double size = shown->size;
        draw_wedge(pen, shown->joint.to, vec2(0, -1), 4 * size, 0.8 * size, 2.6 * size,
                   pen_ink(pen, INK_ROCK));
    }
}

// Its rotor turns with `a`, and leaves most of a small wheel in sight.
static void draw_motor(const Pen *pen, const ShownJoint *shown, double angle) {
    Vec2 at = shown->joint.from;
    double reach = body_get(pen->machine->world, shown->joint.a).reach;
    double radius = scalar_clamp(0.6 * reach, 1.5 * shown->size, 2.3 * shown->size);
    canvas_disc(pen->canvas, at, radius, pen_ink(pen, INK_MOTOR));
    canvas_disc(pen->canvas, at, 0.87 * radius, pen_ink(pen, INK_BACKGROUND));
    for (int i = 0; i < 4; i++) {
        draw_wedge(pen, at, trig_direction(angle + 90 * i), 0.8 * radius, 0, 0.25 * radius,
                   pen_ink(pen, INK_MOTOR));
    }
}

// A screw head, whose slot turns with `a`.
void pen_hinge(const Pen *pen, const ShownJoint *shown) {
    if (!shows(pen, shown)) {
        return;
    }
    const Joint *hinge = &shown->joint;
    double angle = pen_angle(pen, hinge->a), size = shown->size;
    Color dark = pen_ink(pen, INK_BACKGROUND);
    draw_strain(pen, shown);
    // A motor at rest that has no name can never be started, and is only friction.
    if (hinge->motored && (hinge->motor != 0 || shown->record->name)) {
        draw_motor(pen, shown, angle);
    }
    canvas_disc(pen->canvas, hinge->from, size, dark);
    canvas_disc(pen->canvas, hinge->from, 0.78 * size, pen_strained(pen, INK_TEXT, hinge));
    Vec2 slot = vec2_scale(trig_direction(angle), 0.5 * size);
    pen_line(pen, vec2_sub(hinge->from, slot), vec2_add(hinge->from, slot), 0.3 * size, dark);
}

// ---- Sliders

// With limits it ends in stops; without, it runs on past the carriage.
void pen_rail(const Pen *pen, const ShownJoint *shown) {
    const Joint *slider = &shown->joint;
    const JointRecord *record = shown->record;
    double size = scalar_max(shown->size, pen->point);
    double spare = FREE_RAIL * size + body_get(pen->machine->world, slider->a).reach;
    double travel = vec2_dot(vec2_sub(slider->from, slider->to), slider->axis);
    double least = record->has_limits ? record->limits.least - record->moved - 2 * size
                                      : scalar_min(travel, 0) - spare;
    double most = record->has_limits ? record->limits.most - record->moved + 2 * size
                                     : scalar_max(travel, 0) + spare;
    Vec2 ends[] = {vec2_along(slider->to, slider->axis, least),
                   vec2_along(slider->to, slider->axis, most)};
    pen_line(pen, ends[0], ends[1], 1.5 * size, pen_ink(pen, INK_ROCK));
    pen_line(pen, ends[0], ends[1], 0.5 * size, pen_ink(pen, INK_BACKGROUND));
    Vec2 stop = vec2_scale(vec2_left(slider->axis), 1.4 * size);
    for (int i = 0; i < 2 && record->has_limits; i++) {
        pen_line(pen, vec2_sub(ends[i], stop), vec2_add(ends[i], stop), 0.7 * size,
                 pen_ink(pen, INK_MUTED));
    }
}

void pen_carriage(const Pen *pen, const ShownJoint *shown) {
    const Joint *slider = &shown->joint;
    if (shows(pen, shown)) {
        Vec2 half = vec2_scale(slider->axis, shown->size);
        Vec2 from = vec2_sub(slider->from, half), to = vec2_add(slider->from, half);
        draw_strain(pen, shown);
        pen_line(pen, from, to, 1.6 * shown->size, pen_ink(pen, INK_BACKGROUND));
        pen_line(pen, from, to, shown->size,
                 pen_strained(pen, slider->motored ? INK_MOTOR : INK_TEXT, slider));
    }
}

// ---- Welds

// A square plate with a cross on it.
void pen_weld(const Pen *pen, const ShownJoint *shown) {
    if (!shows(pen, shown)) {
        return;
    }
    Vec2 at = shown->joint.from, way = trig_direction(pen_angle(pen, shown->joint.a));
    double size = shown->size;
    draw_strain(pen, shown);
    draw_wedge(pen, vec2_along(at, way, -size), way, 2 * size, size, size,
               pen_ink(pen, INK_BACKGROUND));
    Vec2 arm = vec2_scale(vec2_add(way, vec2_left(way)), 0.55 * size);
    for (int i = 0; i < 2; i++) {
        pen_line(pen, vec2_sub(at, arm), vec2_add(at, arm), 0.45 * size,
                 pen_strained(pen, INK_TEXT, &shown->joint));
        arm = vec2_left(arm);
    }
}

// ---- Thrusters

static Vec2 exhaust_of(const Joint *thruster) {
    return vec2_scale(thruster->axis, thruster->motor < 0 ? 1 : -1);
}

// It is longer for more acceleration, and reaches clear of the body.
void pen_flame(const Pen *pen, const ShownJoint *shown) {
    const Joint *thruster = &shown->joint;
    if (thruster->motor == 0) {
        return;
    }
    Body body = body_get(pen->machine->world, thruster->a);
    Random random =
        random_seeded((uint64_t)(pen->seconds * FLICKERS_A_SECOND) * 977 + (uint64_t)shown->id);
    double flicker = pen->view->reduced_motion ? 1 : random_between(&random, 0.8, 1.15);
    double vigour =
        scalar_clamp(sqrt(fabs(thruster->motor) / scalar_max(body.mass, 1e-9) / 10), 0.5, 1.6);
    double size = shown->size, length = (6 * size + 0.7 * body.reach) * vigour * flicker;
    Vec2 way = exhaust_of(thruster), mouth = vec2_along(thruster->from, way, 1.8 * size);
    canvas_glow(pen->canvas, mouth, vec2_along(mouth, way, 0.6 * length), 4 * size / pen->point,
                color_fade(pen_ink(pen, INK_DANGER), 0.55));
    draw_wedge(pen, mouth, way, length, 1.3 * size, 0, pen_ink(pen, INK_DANGER));
    draw_wedge(pen, mouth, way, 0.6 * length, 0.8 * size, 0, pen_ink(pen, INK_SPARK));
}

void pen_nozzle(const Pen *pen, const ShownJoint *shown) {
    if (shows(pen, shown)) {
        draw_wedge(pen, shown->joint.from, exhaust_of(&shown->joint), 1.8 * shown->size,
                   0.7 * shown->size, 1.4 * shown->size, pen_ink(pen, INK_SOLID));
    }
}
