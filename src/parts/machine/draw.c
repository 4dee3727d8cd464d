// The order of painting, and attractors.
#include "parts/machine/draw.h"

#include "parts/machine/draw_bodies.h"
#include "parts/machine/draw_fittings.h"
#include "parts/machine/draw_gears.h"
#include "parts/machine/draw_spans.h"

#define PIN_POINTS 4.5 // a pin's radius, unless its bodies are too small or the view is very close
#define PIN_METRES 0.04
#define LARGEST_PIN_POINTS 14.0
#define RIPPLE_SECONDS 3.0

enum {
    RIPPLES = 3
};

typedef struct Coat {
    JointKind kind;
    void (*paint)(const Pen *pen, const ShownJoint *shown);
} Coat;

static const Coat behind[] = {
    {JOINT_HINGE, pen_stand},    {JOINT_SLIDER, pen_rail}, {JOINT_GEAR, pen_teeth},
    {JOINT_THRUSTER, pen_flame}, {JOINT_ROD, pen_rod},     {JOINT_ROPE, pen_rope},
    {JOINT_SPRING, pen_spring},  {JOINT_CHAIN, pen_chain},
};

static const Coat in_front[] = {
    {JOINT_GEAR, pen_belt},      {JOINT_THRUSTER, pen_nozzle},  {JOINT_ROD, pen_span_ends},
    {JOINT_ROPE, pen_span_ends}, {JOINT_SPRING, pen_span_ends}, {JOINT_CHAIN, pen_span_ends},
    {JOINT_WELD, pen_weld},      {JOINT_SLIDER, pen_carriage},  {JOINT_HINGE, pen_hinge},
};

// A pin must leave most of the larger body in sight, and some of the smaller.
static double room_for_pin(const Machine *machine, const Joint *joint) {
    if (joint->a == BODY_GROUND && joint->b == BODY_GROUND) {
        return INFINITY;
    }
    double a = body_get(machine->world, joint->a == BODY_GROUND ? joint->b : joint->a).reach;
    double b = joint->b == BODY_GROUND ? a : body_get(machine->world, joint->b).reach;
    return scalar_min(0.3 * scalar_max(a, b), 0.6 * scalar_min(a, b));
}

static ShownJoint show(const Pen *pen, Joint joint, const JointRecord *record, int id) {
    const Machine *machine = pen->machine;
    JointKind kind = joint.kind;
    int turner = kind == JOINT_SLIDER ? joint.b : joint.a;
    if (!vec2_equal(joint.axis, vec2(0, 0)) && turner != BODY_GROUND && !joint_spans(kind)) {
        double lag = pen_angle(pen, turner) - body_get(machine->world, turner).angle;
        joint.axis = vec2_rotate(joint.axis, trig_rotation(lag));
    }
    joint.from = machine_shown_point(machine, joint.a, joint.from, pen->view->blend);
    joint.to = machine_shown_point(machine, joint.b, joint.to, pen->view->blend);
    double usual =
        scalar_clamp(PIN_METRES, PIN_POINTS * pen->point, LARGEST_PIN_POINTS * pen->point);
    double room = room_for_pin(machine, &joint);
    return (ShownJoint){joint, record, id, scalar_min(usual, room)};
}

static void paint_joint(const Pen *pen, const Coat *coat, Joint joint, const JointRecord *record,
                        int id) {
    if (joint.kind == coat->kind && (!joint.broken || coat->kind == JOINT_CHAIN)) {
        ShownJoint shown = show(pen, joint, record, id);
        coat->paint(pen, &shown);
    }
}

static void paint(const Pen *pen, const Coat *coats, int count) {
    const Machine *machine = pen->machine;
    const Additions *added = &machine->added;
    for (const Coat *coat = coats; coat < coats + count; coat++) {
        for (int i = 0; i < machine->content->joints[coat->kind].count; i++) {
            paint_joint(pen, coat, machine_joint(machine, coat->kind, i),
                        joint_record(machine->content, coat->kind, i),
                        machine->joint_ids[coat->kind][i]);
        }
        for (const Addition *joint = added->joints; joint < added->joints + *added->joint_count;
             joint++) {
            paint_joint(pen, coat, joint_get(machine->world, joint->id),
                        &added->joint_patterns[joint->pattern], joint->id);
        }
    }
}

// Ripples close in on one that pulls, and spread from one that pushes.
static void draw_attractor(const Pen *pen, const Attractor *attractor) {
    const Canvas *canvas = pen->canvas;
    Color color = pen_ink(pen, attractor->strength < 0 ? INK_BEAM : INK_SPARK);
    double core = scalar_max(attractor->radius, 5 * pen->point), halo = 40 * pen->point;
    double phase =
        pen->view->reduced_motion ? 0.5 : fmod(pen->seconds * RIPPLES / RIPPLE_SECONDS, 1);
    for (int i = 0; i < RIPPLES; i++) {
        double out = (i + (attractor->strength < 0 ? phase : 1 - phase)) / RIPPLES;
        canvas_ring(canvas, attractor->pos, core + halo * out, 1.2,
                    color_fade(color, 0.55 * (1 - out)));
    }
    canvas_glow(canvas, attractor->pos, attractor->pos, (core + halo / 2) / pen->point,
                color_fade(color, 0.6));
    canvas_disc(canvas, attractor->pos, core, color_fade(color, 0.35));
    canvas_dot(canvas, attractor->pos, 4, color);
}

static Pen pen_for(const Machine *machine, const View *view, const Canvas *canvas) {
    double point = canvas_metres(canvas, 1);
    return (Pen){machine, canvas, view, .point = point,
                 .visible = box_grow(canvas_visible(canvas), 8 * LARGEST_PIN_POINTS * point)};
}

void machine_draw(const Machine *machine, int64_t tick, const View *view, const Canvas *canvas) {
    Pen pen = pen_for(machine, view, canvas);
    pen.seconds = ((double)tick + view->blend) * TICK_SECONDS;
    for (int i = 0; i < machine->content->attractors.count; i++) {
        draw_attractor(&pen, &machine->attractors[i]);
    }
    pen_bodies(&pen, true);
    paint(&pen, behind, COUNT_OF(behind));
    pen_bodies(&pen, false);
}

void machine_draw_fittings(const Machine *machine, const View *view, const Canvas *canvas) {
    Pen pen = pen_for(machine, view, canvas);
    paint(&pen, in_front, COUNT_OF(in_front));
}
