// Each sort of slope has a shape of its own as well as a colour: chevrons point the way through a
// one-way slope, and a spinner has a hub with an arrow round it.
#include "parts/slopes.h"

#define PLAIN_POINTS 14.0 // a slope shorter than this on the screen is only a line
#define CHEVRON_POINTS 20.0

static void draw_chevrons(const Segment *slope, double points, Color color, const Canvas *canvas) {
    int count = scalar_to_int(points / CHEVRON_POINTS, 1, 60);
    Vec2 up = vec2_scale(slope_up(slope), canvas_metres(canvas, 1));
    for (int i = 0; i < count; i++) {
        Vec2 tip = vec2_along(vec2_lerp(slope->from, slope->to, (i + 0.5) / count), up, -6);
        Vec2 foot = vec2_along(tip, up, -4);
        canvas_line(canvas, tip, vec2_along(foot, vec2_left(up), 4), 1.5, color);
        canvas_line(canvas, tip, vec2_along(foot, vec2_left(up), -4), 1.5, color);
    }
}

static void draw_hub(const Segment *slope, double points, Color color, const Canvas *canvas) {
    Vec2 hub = slope_middle(slope);
    if (points > 4 * PLAIN_POINTS) {
        Vec2 arc[7];
        double start = slope_angle(slope), step = slope->spin > 0 ? 20 : -20;
        for (int i = 0; i < COUNT_OF(arc); i++) {
            arc[i] = vec2_along(hub, trig_direction(start + (i + 1.3) * step),
                                canvas_metres(canvas, 15));
        }
        canvas_path(canvas, arc, COUNT_OF(arc) - 2, 1.5, color);
        canvas_arrow(canvas, arc[COUNT_OF(arc) - 3], arc[COUNT_OF(arc) - 1], 1.5, color);
    }
    canvas_dot(canvas, hub, 5, color);
    canvas_dot(canvas, hub, 2, canvas_ink(canvas, INK_BACKGROUND));
}

void slopes_draw(const World *world, const List *records, double blend, const Canvas *canvas) {
    Box visible = box_grow(canvas_visible(canvas), canvas_metres(canvas, 20));
    for (int i = 0; i < records->count; i++) {
        const SlopeRecord *record = list_at(records, i, sizeof *record);
        Segment slope = slope_shown(world, i, blend);
        if (!box_overlaps(visible, box_between(slope.from, slope.to))) {
            continue;
        }
        Ink ink = slope.one_way ? INK_GOOD : INK_SOLID;
        Color color = canvas_ink(canvas, slope.spin != 0 ? INK_SPARK : ink);
        double points = vec2_distance(slope.from, slope.to) / canvas_metres(canvas, 1);
        if (slope.one_way && points > PLAIN_POINTS) {
            Color faint = color_mix(color, canvas_ink(canvas, INK_STAGE), 0.45);
            draw_chevrons(&slope, points, faint, canvas);
        }
        canvas_line(canvas, slope.from, slope.to, points > PLAIN_POINTS ? 3.5 : 2, color);
        if (slope.spin != 0 && !record->has_pivot && points > PLAIN_POINTS) {
            draw_hub(&slope, points, color, canvas);
        }
    }
}
