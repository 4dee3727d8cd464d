#include "scenes/orbit/spirograph.h"

#include "base/trig.h"

#define PEN_SPACING 0.13  // each pen is this share of the first one's reach nearer to the hub
#define PIECE_DEGREES 5.0 // of the faster of the two turns

enum {
    MOST_PIECES = 24000, // among all the pens of one spirograph
    BATCH = 256
};

static const Field rows[] = {
    {KEY(Spirograph, pos), AS_POSITION, .help = "The centre of the fixed ring."},
    {KEY(Spirograph, radius), AS_RADIUS, .initial = {1}, .help = "The radius of the fixed ring."},
    {KEY(Spirograph, teeth), AS_INT(3, SPIROGRAPH_MOST_TEETH), .initial = {96}, .essential = true,
     .help = "The teeth on the fixed ring. With `wheel_teeth`, they decide the pattern."},
    {KEY(Spirograph, outside), .type = FIELD_BOOL,
     .help = "The wheel rolls round the outside of the ring."},
    {KEY(Spirograph, rolled), AS_NUMBER(-SPIROGRAPH_FARTHEST, SPIROGRAPH_FARTHEST, "°"),
     .help = "How far round the wheel has gone, and so how much is drawn already."},
};
const FieldTable spirograph_table = {"spirograph", TABLE_OF(Spirograph, rows)};

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

int spirograph_laps(const Spirograph *ring, Wheel wheel) {
    return wheel.teeth / common_divisor(ring->teeth, wheel.teeth);
}

int spirograph_petals(const Spirograph *ring, Wheel wheel) {
    return ring->teeth / common_divisor(ring->teeth, wheel.teeth);
}

static double wheel_radius(const Spirograph *ring, Wheel wheel) {
    return ring->radius * wheel.teeth / ring->teeth;
}

static double hub_distance(const Spirograph *ring, Wheel wheel) {
    return ring->radius + (ring->outside ? 1 : -1) * wheel_radius(ring, wheel);
}

// How far the wheel turns for each degree that its hub goes round, since the teeth cannot slip.
static double gearing(const Spirograph *ring, Wheel wheel) {
    return 1 + (ring->outside ? 1.0 : -1.0) * ring->teeth / wheel.teeth;
}

static Vec2 hub_at(const Spirograph *ring, Wheel wheel, double rolled) {
    return vec2_along(ring->pos, trig_direction(rolled), hub_distance(ring, wheel));
}

static double pen_distance(const Spirograph *ring, Wheel wheel, int pen) {
    return wheel_radius(ring, wheel) * wheel.reach * (1 - PEN_SPACING * pen);
}

Vec2 spirograph_pen(const Spirograph *ring, Wheel wheel, int pen, double rolled) {
    return vec2_along(hub_at(ring, wheel, rolled), trig_direction(rolled * gearing(ring, wheel)),
                      pen_distance(ring, wheel, pen));
}

Box spirograph_bounds(const Spirograph *ring, Wheel wheel) {
    double reach =
        fabs(hub_distance(ring, wheel)) + wheel_radius(ring, wheel) * scalar_max(wheel.reach, 1);
    return box_around(ring->pos, 1.06 * scalar_max(reach, ring->radius));
}

// The pieces start from 0, not from the pen, so that what has been drawn stays still.
static void draw_curve(const Spirograph *ring, Wheel wheel, int pen, double rolled,
                       const Canvas *canvas) {
    double period = 360.0 * spirograph_laps(ring, wheel);
    double step = scalar_max(PIECE_DEGREES / scalar_max(fabs(gearing(ring, wheel)), 2),
                             period * wheel.pens / MOST_PIECES);
    double drawn = scalar_min(fabs(rolled), period);
    int pieces = scalar_to_int(ceil(drawn / step), 0, MOST_PIECES + 1);
    for (int first = 0; first < pieces; first += BATCH) {
        Vec2 corners[BATCH + 1];
        int count = int_min(BATCH, pieces - first) + 1;
        for (int i = 0; i < count; i++) {
            double along = copysign(scalar_min((first + i) * step, drawn), rolled);
            corners[i] = spirograph_pen(ring, wheel, pen, along);
        }
        canvas_path(canvas, corners, count, 1.5, canvas_ink(canvas, ink_series(pen)));
    }
}

void spirograph_draw_curves(const Spirograph *ring, Wheel wheel, double rolled,
                            const Canvas *canvas) {
    for (int pen = wheel.pens - 1; pen >= 0; pen--) {
        draw_curve(ring, wheel, pen, rolled, canvas);
    }
}

static void draw_gear(const Canvas *canvas, Vec2 center, double radius, int teeth, double angle) {
    Color color = color_fade(canvas_ink(canvas, INK_MUTED), 0.7);
    double depth = radius / teeth;
    canvas_ring(canvas, center, radius, 1.2, color);
    for (int i = 0; i < teeth; i++) {
        Vec2 out = trig_direction(angle + 360.0 * i / teeth);
        canvas_line(canvas, vec2_along(center, out, radius - depth),
                    vec2_along(center, out, radius + depth), 2, color);
    }
}

void spirograph_draw_gears(const Spirograph *ring, Wheel wheel, double rolled,
                           const Canvas *canvas) {
    Vec2 hub = hub_at(ring, wheel, rolled);
    Color text = canvas_ink(canvas, INK_TEXT);
    draw_gear(canvas, ring->pos, ring->radius, ring->teeth, 180.0 / ring->teeth);
    canvas_disc(canvas, hub, wheel_radius(ring, wheel), color_fade(text, 0.07));
    draw_gear(canvas, hub, wheel_radius(ring, wheel), wheel.teeth,
              rolled * gearing(ring, wheel) + (ring->outside ? 180 : 0));
    canvas_line(canvas, hub, spirograph_pen(ring, wheel, 0, rolled), 2, color_fade(text, 0.8));
    canvas_dot(canvas, hub, 3, text);
    for (int pen = 0; pen < wheel.pens; pen++) {
        Vec2 at = spirograph_pen(ring, wheel, pen, rolled);
        canvas_dot(canvas, at, 6, text);
        canvas_dot(canvas, at, 4.5, canvas_ink(canvas, ink_series(pen)));
    }
}

void spirograph_xray(const Spirograph *ring, Wheel wheel, double rolled, const Canvas *canvas,
                     Working *working) {
    Vec2 hub = hub_at(ring, wheel, rolled);
    canvas_arrow(canvas, ring->pos, hub, 3, canvas_ink(canvas, INK_TEXT));
    canvas_arrow(canvas, hub, spirograph_pen(ring, wheel, 0, rolled), 3,
                 canvas_ink(canvas, INK_YELLOW));
    working_add(working, WORKING_HEADING, "One rotation riding on another");
    working_add(working, WORKING_FORMULA, "pen = a (cos A, sin A)");
    working_add(working, WORKING_FORMULA, "    + b (cos kA, sin kA)");
    working_value(working, INK_TEXT, "a, centre to hub", "%.4f m", hub_distance(ring, wheel));
    working_value(working, INK_YELLOW, "b, hub to pen", "%.4f m", pen_distance(ring, wheel, 0));
    working_value(working, INK_TEXT, "A", "%.1f°", rolled);
    working_value(working, INK_TEXT, "k", "1 %s %d/%d = %.4f", ring->outside ? "+" : "−",
                  ring->teeth, wheel.teeth, gearing(ring, wheel));
    working_add(working, WORKING_NOTE,
                "In lowest terms the teeth are %d/%d: the first is the number of petals, and the "
                "second the laps that close the curve.",
                spirograph_petals(ring, wheel), spirograph_laps(ring, wheel));
}
