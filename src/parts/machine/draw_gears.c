#include "parts/machine/draw_gears.h"

#define WIDEST_RATIO 12.0 // beyond this the small wheel would vanish
#define MESH_GAP 1.4      // the most distance for teeth, over the sum of the bodies' reaches

enum {
    LEAST_TEETH = 9,
    BELT_STUDS = 8
};

// The radius of a's wheel over that of b's.
static double shown_ratio(const ShownJoint *shown) {
    return scalar_clamp(fabs(shown->record->ratio), 1 / WIDEST_RATIO, WIDEST_RATIO);
}

static bool can_show(const Pen *pen, const ShownJoint *shown) {
    const Joint *gear = &shown->joint;
    double distance = vec2_distance(gear->from, gear->to);
    return gear->b != BODY_GROUND && distance > 6 * pen->point &&
           pen_sees(pen, gear->from, gear->to, distance);
}

static bool has_teeth(const Pen *pen, const ShownJoint *shown) {
    const Joint *gear = &shown->joint;
    double reaches =
        body_get(pen->machine->world, gear->a).reach + body_get(pen->machine->world, gear->b).reach;
    return shown->record->ratio < 0 && vec2_distance(gear->from, gear->to) < MESH_GAP * reaches;
}

// The teeth on the smaller wheel, such that the larger has as nearly a whole number as may be.
static int fewer_teeth(double ratio) {
    int best = LEAST_TEETH;
    for (int count = LEAST_TEETH; count < 2 * LEAST_TEETH; count++) {
        bool better = fabs(remainder(count * ratio, 1)) < fabs(remainder(best * ratio, 1)) - 1e-3;
        best = better ? count : best;
    }
    return best;
}

static void draw_cog(const Pen *pen, Vec2 center, double radius, int teeth, double angle,
                     Color color) {
    double pitch = 2 * PI * radius / teeth, depth = 0.27 * pitch;
    canvas_disc(pen->canvas, center, radius - depth, color);
    for (int i = 0; i < teeth; i++) {
        Vec2 out = trig_direction(angle + 360.0 * i / teeth),
             side = vec2_scale(vec2_left(out), pitch);
        Vec2 root = vec2_along(center, out, radius - 1.4 * depth);
        Vec2 tip = vec2_along(center, out, radius + 0.8 * depth);
        Vec2 corners[] = {vec2_along(root, side, -0.29), vec2_along(tip, side, -0.13),
                          vec2_along(tip, side, 0.13), vec2_along(root, side, 0.29)};
        canvas_polygon(pen->canvas, corners, COUNT_OF(corners), color);
    }
}

void pen_teeth(const Pen *pen, const ShownJoint *shown) {
    const Joint *gear = &shown->joint;
    if (!can_show(pen, shown) || !has_teeth(pen, shown)) {
        return;
    }
    double ratio = shown_ratio(shown), larger = scalar_max(ratio, 1 / ratio);
    int few = fewer_teeth(larger), many = (int)lround(few * larger);
    int teeth_a = ratio > 1 ? many : few, teeth_b = ratio > 1 ? few : many;
    double each = vec2_distance(gear->from, gear->to) / (few + many);
    // The second wheel is set by the first, so that they always mesh.
    double toward = trig_angle(vec2_sub(gear->to, gear->from)), angle = pen_angle(pen, gear->a);
    double passed = (toward - angle) * teeth_a / 360;
    draw_cog(pen, gear->from, each * teeth_a, teeth_a, angle, pen_strained(pen, INK_MUTED, gear));
    draw_cog(pen, gear->to, each * teeth_b, teeth_b, toward + 180 + (passed + 0.5) * 360 / teeth_b,
             pen_strained(pen, INK_SOLID, gear));
}

// Studs ride the belt at its true speed; `run` is how far it has gone.
static void draw_belt_side(const Pen *pen, const ShownJoint *shown, Vec2 from, Vec2 to,
                           double run) {
    double length = vec2_distance(from, to), spacing = length / BELT_STUDS;
    pen_line(pen, from, to, 0.6 * shown->size, pen_strained(pen, INK_MUTED, &shown->joint));
    for (int i = 0; i < BELT_STUDS && spacing > 4 * pen->point; i++) {
        canvas_disc(pen->canvas,
                    vec2_lerp(from, to, (i + scalar_wrap(run / spacing, 1)) / BELT_STUDS),
                    0.4 * shown->size, pen_ink(pen, INK_TEXT));
    }
}

void pen_belt(const Pen *pen, const ShownJoint *shown) {
    const Joint *gear = &shown->joint;
    if (!can_show(pen, shown) || has_teeth(pen, shown)) {
        return;
    }
    const BodyWorld *world = pen->machine->world;
    double ratio = shown_ratio(shown);
    double small =
        0.55 * scalar_min(body_get(world, gear->a).reach / ratio, body_get(world, gear->b).reach);
    double radius_b = scalar_min(small, 0.35 * vec2_distance(gear->from, gear->to) / (1 + ratio));
    double radius_a = ratio * radius_b,
           run = pen_angle(pen, gear->a) * RADIANS_PER_DEGREE * radius_a;
    Color color = pen_strained(pen, INK_MUTED, gear);
    canvas_disc(pen->canvas, gear->from, radius_a, pen_ink(pen, INK_ROCK));
    canvas_disc(pen->canvas, gear->to, radius_b, pen_ink(pen, INK_ROCK));
    canvas_ring(pen->canvas, gear->from, radius_a, 0.6 * shown->size / pen->point, color);
    canvas_ring(pen->canvas, gear->to, radius_b, 0.6 * shown->size / pen->point, color);
    for (int sense = -1; sense <= 1; sense += 2) {
        double out_a = sense * radius_a, out_b = sense * copysign(radius_b, shown->record->ratio);
        Vec2 side = tangent_side(gear->from, out_a, gear->to, out_b);
        draw_belt_side(pen, shown, vec2_along(gear->from, side, out_a),
                       vec2_along(gear->to, side, out_b), sense * run);
    }
}
