// What the files that draw a machine share.
#pragma once

#include "parts/machine/machine.h"
#include "sim/kind.h"

#define EDGE_POINTS 1.5 // the width of an outline

typedef struct Pen {
    const Machine *machine;
    const Canvas *canvas;
    const View *view;
    double seconds; // of the scene's time
    double point;   // the metres in a point
    Box visible;    // with room for the fittings of what is just out of sight
} Pen;

// A joint as it is to be drawn, between two ticks.
typedef struct ShownJoint {
    Joint joint; // with `from`, `to` and `axis` as they are shown
    const JointRecord *record;
    int id;
    double size; // the radius of its pins, in metres
} ShownJoint;

static inline Color pen_ink(const Pen *pen, Ink ink) {
    return canvas_ink(pen->canvas, ink);
}

static inline bool pen_sees(const Pen *pen, Vec2 from, Vec2 to, double margin) {
    return box_overlaps(pen->visible, box_grow(box_between(from, to), margin));
}

static inline void pen_line(const Pen *pen, Vec2 from, Vec2 to, double width, Color color) {
    canvas_capsule(pen->canvas, from, to, width / 2, color);
}

// The ink, which reddens as the joint's force nears `breaks`.
static inline Color pen_strained(const Pen *pen, Ink ink, const Joint *joint) {
    double strain = joint->breaks > 0 ? joint->force / joint->breaks : 0;
    return color_mix(pen_ink(pen, ink), pen_ink(pen, INK_DANGER), (strain - 0.3) / 0.55);
}

static inline double pen_angle(const Pen *pen, int id) {
    return id == BODY_GROUND ? 0 : body_shown(pen->machine->world, id, pen->view->blend).angle;
}

// A line leaves one wheel and meets the next at their radii along this direction. A radius is
// positive where the line goes round counter-clockwise.
static inline Vec2 tangent_side(Vec2 from, double from_radius, Vec2 to, double to_radius) {
    Vec2 along = vec2_unit(vec2_sub(to, from));
    double lean =
        scalar_clamp((from_radius - to_radius) / scalar_max(vec2_distance(from, to), 1e-9), -1, 1);
    return vec2_along(vec2_scale(along, lean), vec2_left(along), -sqrt(1 - lean * lean));
}
