// Each sort of slope has a shape of its own as well as a colour: chevrons point the way through a
// one-way slope, a spinner has a hub with an arrow round it, ice has icicles, a spring has a
// zigzag, a mirror has two faces and a loose slope has a pin.
#include "parts/slopes.h"

#define PLAIN_POINTS 14.0 // a slope shorter than this on the screen is only a line
#define CHEVRON_POINTS 20.0
#define TURF_POINTS 7.0
#define STEEPEST_TURF 0.45 // the cosine of 63 degrees

enum {
    LAND_CORNERS = 256
};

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

static void draw_icicles(const Segment *slope, double points, Color color, const Canvas *canvas) {
    int count = scalar_to_int(points / 11, 1, 120);
    double point = canvas_metres(canvas, 1);
    Vec2 along = vec2_scale(vec2_unit(vec2_sub(slope->to, slope->from)), 3 * point);
    for (int i = 0; i < count; i++) {
        Vec2 root = vec2_lerp(slope->from, slope->to, (i + 0.5) / count);
        Vec2 corners[] = {vec2_sub(root, along), vec2_add(root, along),
                          vec2(root.x, root.y - (7 + i * 5 % 7) * point)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), color_fade(color, 0.55));
    }
}

static void draw_zigzag(const Segment *slope, double points, Color color, const Canvas *canvas) {
    int count = 2 * scalar_to_int(points / 14, 1, 100);
    Vec2 down = vec2_scale(slope_up(slope), canvas_metres(canvas, -9)), last = slope->from;
    for (int i = 1; i <= count; i++) {
        Vec2 next = vec2_along(vec2_lerp(slope->from, slope->to, (double)i / count), down, i % 2);
        canvas_line(canvas, last, next, 1.5, color);
        last = next;
    }
}

static Ink ink_of(const SlopeRecord *record) {
    if (record->loose) {
        return INK_ORANGE;
    }
    if (record->spin != 0) {
        return INK_SPARK;
    }
    if (record->one_way) {
        return INK_GOOD;
    }
    if (slope_is_spring(record)) {
        return INK_PINK;
    }
    return slope_is_ice(record) || record->mirror ? INK_BEAM : INK_SOLID;
}

static void draw_detailed(const SlopeRecord *record, const Segment *slope, double points,
                          const Canvas *canvas) {
    Color color = canvas_ink(canvas, ink_of(record)), stage = canvas_ink(canvas, INK_STAGE);
    if (record->one_way) {
        draw_chevrons(slope, points, color_mix(color, stage, 0.45), canvas);
    }
    if (slope_is_spring(record)) {
        draw_zigzag(slope, points, canvas_ink(canvas, INK_PINK), canvas);
    }
    if (slope_is_ice(record)) {
        draw_icicles(slope, points, canvas_ink(canvas, INK_BEAM), canvas);
    }
    canvas_line(canvas, slope->from, slope->to, record->mirror || record->loose ? 5.5 : 3.5, color);
    if (record->mirror) {
        canvas_line(canvas, slope->from, slope->to, 2, stage);
    }
    if (record->spin != 0 && !record->has_pivot) {
        draw_hub(slope, points, color, canvas);
    } else if (record->loose) {
        canvas_dot(canvas, slope_middle(slope), 6.5, color);
        canvas_dot(canvas, slope_middle(slope), 2.5, stage);
    }
}

static bool is_land(const SlopeRecord *record) {
    return record->ground && record->spin == 0 && !record->loose && !record->on;
}

static void fill_land(const Vec2 *pixels, int count, const Canvas *canvas) {
    Color soil = canvas_ink(canvas, INK_GROUND);
    double bottom = canvas->list->clip.max.y;
    for (int i = 0; i < count; i++) {
        bottom = scalar_max(bottom, pixels[i].y);
    }
    if (count > 1) {
        draw_ridge(canvas->list, pixels, count, bottom, soil,
                   color_mix(soil, (Color){0, 0, 0, 255}, 0.35));
    }
}

// Slopes that carry on from each other are filled as one hill, which then has no seams.
static void draw_land(const World *world, const List *records, const Canvas *canvas) {
    Vec2 pixels[LAND_CORNERS];
    int count = 0;
    for (int i = 0; i < records->count; i++) {
        if (!is_land(list_at(records, i, sizeof(SlopeRecord)))) {
            continue;
        }
        Segment slope = world_segment(world, i);
        bool runs_right = slope.from.x <= slope.to.x;
        Vec2 left = canvas_pixel(canvas, runs_right ? slope.from : slope.to);
        if (count == 0 || count == LAND_CORNERS || !vec2_equal(left, pixels[count - 1])) {
            fill_land(pixels, count, canvas);
            pixels[0] = left;
            count = 1;
        }
        pixels[count++] = canvas_pixel(canvas, runs_right ? slope.to : slope.from);
    }
    fill_land(pixels, count, canvas);
}

// It lies just under the slope, so that a ball rolls on it and not in it. Cliffs are bare.
static void draw_turf(const SlopeRecord *record, const Segment *slope, const Canvas *canvas) {
    Vec2 up = slope_up(slope), down = vec2_scale(up, canvas_metres(canvas, -TURF_POINTS / 2));
    if (up.y > STEEPEST_TURF || slope_is_ice(record)) {
        canvas_line(canvas, vec2_add(slope->from, down), vec2_add(slope->to, down), TURF_POINTS,
                    canvas_ink(canvas, slope_is_ice(record) ? INK_BEAM : INK_TURF));
    } else {
        canvas_line(canvas, slope->from, slope->to, 1.5,
                    color_mix(canvas_ink(canvas, INK_GROUND), canvas_ink(canvas, INK_SOLID), 0.35));
    }
}

void slopes_draw(const World *world, const List *records, double blend, const Canvas *canvas) {
    draw_land(world, records, canvas);
    Box visible = box_grow(canvas_visible(canvas), canvas_metres(canvas, 20));
    for (int i = 0; i < records->count; i++) {
        const SlopeRecord *record = list_at(records, i, sizeof *record);
        Segment slope = slope_shown(world, i, blend);
        if (!box_overlaps(visible, box_between(slope.from, slope.to))) {
            continue;
        }
        double points = vec2_distance(slope.from, slope.to) / canvas_metres(canvas, 1);
        if (is_land(record) && !record->one_way && !record->mirror && !slope_is_spring(record)) {
            draw_turf(record, &slope, canvas);
        } else if (points > PLAIN_POINTS) {
            draw_detailed(record, &slope, points, canvas);
        } else {
            canvas_line(canvas, slope.from, slope.to, 2, canvas_ink(canvas, ink_of(record)));
        }
    }
}
