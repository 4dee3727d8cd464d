#include "parts/machine/draw_spans.h"

#define INK_ROPE INK_SPARK
#define PULLEY_SIZES 2.2 // a pulley's radius, in pins
#define COIL_SIZES 1.7

enum {
    SAG_STEPS = 20,
    MOST_COILS = 24
};

static double thread_width(const Pen *pen, const ShownJoint *shown) {
    double least =
        scalar_clamp(shown->joint.natural_length / 25, 0.8 * pen->point, 1.6 * pen->point);
    return scalar_max(0.42 * shown->size, least);
}

void pen_rod(const Pen *pen, const ShownJoint *shown) {
    const Joint *rod = &shown->joint;
    pen_line(pen, rod->from, rod->to, 1.5 * thread_width(pen, shown),
             pen_strained(pen, INK_SOLID, rod));
}

// ---- Ropes

// Lays a parabola that leaves the straight line by `sag` in the middle, and gives its length.
static double lay_sag(Vec2 from, Vec2 to, Vec2 sag, Vec2 *corners) {
    double length = 0;
    corners[0] = from;
    for (int i = 1; i <= SAG_STEPS; i++) {
        double share = (double)i / SAG_STEPS;
        corners[i] = vec2_along(vec2_lerp(from, to, share), sag, 4 * share * (1 - share));
        length += vec2_distance(corners[i - 1], corners[i]);
    }
    return length;
}

// The curve is as much longer than the straight line as the rope is slack.
static void draw_strand(const Pen *pen, Vec2 from, Vec2 to, double slack, double width,
                        Color color) {
    double length = vec2_distance(from, to) + slack;
    if (slack * length < pen->point * pen->point || !pen_sees(pen, from, to, length)) {
        pen_line(pen, from, to, width, color);
        return;
    }
    Vec2 gravity = body_world_rules(pen->machine->world).gravity;
    Vec2 down = vec2_equal(gravity, vec2(0, 0)) ? vec2(0, -1) : vec2_unit(gravity);
    // An upright rope bows out to the side, or its slack would be folded out of sight.
    Vec2 side = vec2_left(vec2_unit(vec2_sub(to, from)));
    Vec2 way = vec2_unit(vec2_along(down, side, vec2_dot(side, down) < -0.05 ? -1 : 1));
    Vec2 corners[SAG_STEPS + 1];
    double low = 0, high = length;
    for (int i = 0; i < 14; i++) {
        double depth = (low + high) / 2;
        *(lay_sag(from, to, vec2_scale(way, depth), corners) < length ? &low : &high) = depth;
    }
    canvas_path(pen->canvas, corners, COUNT_OF(corners), width / pen->point, color);
}

// A point of a rope's or spring's path as the scene began: its end on `a`, its pulleys, and its end
// on `b`.
static Vec2 first_path(const Pen *pen, const ShownJoint *shown, int place) {
    const Joint *rope = &shown->joint;
    const JointRecord *record = shown->record;
    if (place < 0) {
        return record->has_from ? record->from : pen->machine->begun[rope->a].pos;
    }
    if (place == rope->via_count) {
        return record->has_to || rope->b == BODY_GROUND ? record->to
                                                        : pen->machine->begun[rope->b].pos;
    }
    return rope->via[place];
}

typedef struct Pulley {
    Vec2 center;
    double radius; // negative where the rope bends clockwise, and 0 at its ends
} Pulley;

// The physics bends a rope at a point. The wheel is tucked into that bend, as it first was.
static Pulley pulley_at(const Pen *pen, const ShownJoint *shown, int place) {
    const Joint *rope = &shown->joint;
    if (place < 0 || place == rope->via_count) {
        return (Pulley){place < 0 ? rope->from : rope->to, 0};
    }
    Vec2 bend = rope->via[place];
    Vec2 in = vec2_unit(vec2_sub(bend, first_path(pen, shown, place - 1)));
    Vec2 out = vec2_unit(vec2_sub(first_path(pen, shown, place + 1), bend));
    double radius = PULLEY_SIZES * shown->size;
    double inset = radius / scalar_max(vec2_length(vec2_add(in, out)) / 2, 0.6);
    return (Pulley){vec2_along(bend, vec2_unit(vec2_sub(out, in)), inset),
                    copysign(radius, vec2_cross(in, out))};
}

static void draw_pulley(const Pen *pen, Pulley pulley, double run, double width, Color rope) {
    const Canvas *canvas = pen->canvas;
    double radius = fabs(pulley.radius);
    Vec2 spoke =
        vec2_scale(trig_direction(-run / pulley.radius * DEGREES_PER_RADIAN), 0.6 * radius);
    canvas_disc(canvas, pulley.center, radius + width / 2, rope);
    canvas_disc(canvas, pulley.center, radius - width / 2, pen_ink(pen, INK_ROCK));
    for (int i = 0; i < 2; i++) {
        pen_line(pen, vec2_add(pulley.center, spoke), vec2_sub(pulley.center, spoke), 0.7 * width,
                 pen_ink(pen, INK_SOLID));
        spoke = vec2_left(spoke);
    }
    canvas_disc(canvas, pulley.center, 0.25 * radius, pen_ink(pen, INK_SOLID));
}

void pen_rope(const Pen *pen, const ShownJoint *shown) {
    const Joint *rope = &shown->joint;
    Color color = pen_strained(pen, INK_ROPE, rope);
    double width = thread_width(pen, shown);
    // Between ticks its ends cut corners, which must not pass for slack.
    double slack = rope->force > 0 ? 0 : positive_part(rope->natural_length - rope->length);
    Pulley last = pulley_at(pen, shown, -1);
    for (int i = 0; i <= rope->via_count; i++) {
        Pulley next = pulley_at(pen, shown, i);
        double distance = vec2_distance(last.center, next.center);
        Vec2 side = tangent_side(last.center, last.radius, next.center, next.radius);
        double share = rope->length > 0 && rope->via_count > 0 ? distance / rope->length : 1;
        draw_strand(pen, vec2_along(last.center, side, last.radius),
                    vec2_along(next.center, side, next.radius), slack * share, width, color);
        last = next;
    }
    for (int i = 0; i < rope->via_count; i++) {
        draw_pulley(pen, pulley_at(pen, shown, i), vec2_distance(rope->from, rope->via[0]), width,
                    color);
    }
}

// ---- Springs

// The far side of each coil is dim and goes first. A stretched spring has as many coils as ever.
void pen_spring(const Pen *pen, const ShownJoint *shown) {
    const Joint *spring = &shown->joint;
    Color near = pen_strained(pen, INK_SOLID, spring);
    double radius = COIL_SIZES * shown->size, width = thread_width(pen, shown);
    if (radius < 1.5 * pen->point || !pen_sees(pen, spring->from, spring->to, radius)) {
        pen_line(pen, spring->from, spring->to, width, near);
        return;
    }
    Vec2 along = vec2_unit(vec2_sub(spring->to, spring->from));
    double lead = scalar_min(1.5 * radius, 0.15 * vec2_distance(spring->from, spring->to));
    Vec2 first = vec2_along(spring->from, along, lead), last = vec2_along(spring->to, along, -lead);
    double wound =
        scalar_max(spring->natural_length,
                   0.6 * vec2_distance(first_path(pen, shown, -1), first_path(pen, shown, 0)));
    int turns = 2 * scalar_to_int(wound / (1.3 * radius), 5, MOST_COILS);
    Color colors[] = {color_mix(near, pen_ink(pen, INK_STAGE), 0.55), near};
    for (int side = 0; side < 2; side++) {
        for (int i = side; i <= turns; i += 2) {
            Vec2 out = vec2_scale(vec2_left(along), side ? radius : -radius);
            Vec2 from = i == 0 ? first : vec2_add(vec2_lerp(first, last, (i - 0.5) / turns), out);
            Vec2 to = i == turns ? last : vec2_sub(vec2_lerp(first, last, (i + 0.5) / turns), out);
            pen_line(pen, from, to, (side ? 1.2 : 1) * width, colors[side]);
        }
    }
    pen_line(pen, spring->from, first, width, near);
    pen_line(pen, last, spring->to, width, near);
}

// ---- Chains

// Links are seen flat and edge on in turn.
static void draw_link(const Pen *pen, int id, int hinge, bool flat) {
    const BodyWorld *world = pen->machine->world;
    Body body = body_get(world, id);
    BodyPose pose = body_shown(world, id, pen->view->blend);
    if (body.gone || !pen_sees(pen, pose.pos, pose.pos, body.reach)) {
        return;
    }
    Convex part = body_part(world, id, 0);
    Rotation turn = trig_rotation(pose.angle);
    Vec2 from = vec2_add(pose.pos, vec2_rotate(part.corners[0], turn));
    Vec2 to = vec2_add(pose.pos, vec2_rotate(part.corners[part.count - 1], turn));
    Joint pin = joint_get(world, hinge);
    double radius = scalar_max((flat ? 1 : 0.6) * part.radius, 0.6 * pen->point);
    canvas_capsule(pen->canvas, from, to, radius,
                   pen_strained(pen, flat ? INK_SOLID : INK_MUTED, &pin));
    if (flat && radius > 1.8 * pen->point) {
        canvas_capsule(pen->canvas, from, to, 0.45 * radius, pen_ink(pen, INK_ROCK));
    }
}

void pen_chain(const Pen *pen, const ShownJoint *shown) {
    for (int flat = 0; flat < 2; flat++) {
        for (int i = 1 - flat; i < shown->joint.links; i += 2) {
            draw_link(pen, shown->joint.first_link + i, shown->id + 1 + i, flat);
        }
    }
}

// An end on the ground is a ring bolt, and one on a body a stud. A ball has marks enough.
static void draw_end(const Pen *pen, int id, Vec2 at, double size) {
    bool is_body = machine_owns(pen->machine, id) && !body_get(pen->machine->world, id).gone;
    if (size < pen->point || (id != BODY_GROUND && !is_body)) {
        return;
    }
    double radius = id == BODY_GROUND ? 1.1 * size : 0.7 * size;
    canvas_disc(pen->canvas, at, radius, pen_ink(pen, INK_SOLID));
    canvas_disc(pen->canvas, at, 0.5 * radius, pen_ink(pen, INK_BACKGROUND));
}

void pen_span_ends(const Pen *pen, const ShownJoint *shown) {
    draw_end(pen, shown->joint.a, shown->joint.from, shown->size);
    draw_end(pen, shown->joint.b, shown->joint.to, shown->size);
}
