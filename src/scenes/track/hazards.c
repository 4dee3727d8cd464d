#include "scenes/track/hazards.h"

#include "base/random.h"
#include "scenes/track/markings.h"
#include "scenes/track/props.h"

typedef struct Spill {
    const Painter *painter;
    Surface surface;
    bool is_rim; // all rims go first, so that discs which overlap make one shape
} Spill;

static Random random_for(const Disc *disc) {
    return random_seeded(hash_mix((uint64_t)(int64_t)(disc->pos.x * 16)) +
                         (uint64_t)(int64_t)(disc->pos.y * 16));
}

static bool draw_spill(const Disc *disc, void *context) {
    const Spill *spill = context;
    const Painter *painter = spill->painter;
    Color color = landscape_surface_color(&painter->land, spill->surface);
    double scale = painter->course->scale, rim = scalar_min(0.35 * scale, 0.1 * disc->radius);
    bool is_close = disc->radius > canvas_metres(painter->canvas, 8);
    if (spill->is_rim) {
        bool is_pale = spill->surface == SURFACE_ICE || spill->surface == SURFACE_WATER;
        Color edge = spill->surface == SURFACE_OIL ? RGB(0x4d3f78)
                     : is_pale && color.red < 200  ? lighter(color, 0.55)
                                                   : darker(color, 0.14);
        if (is_close) {
            canvas_disc(painter->canvas, disc->pos, disc->radius + rim, edge);
        }
        return false;
    }
    canvas_disc(painter->canvas, disc->pos, disc->radius, color);
    Random random = random_for(disc);
    for (int i = 0; is_close && i < scalar_min(1.3 * disc->radius / scale + 1, 16); i++) {
        Vec2 way = trig_direction(137.5 * i + random_between(&random, 0, 40));
        Pen pen = {
            painter->canvas,
            vec2_along(disc->pos, way, disc->radius * sqrt(random_between(&random, 0.03, 0.55))),
            vec2_left(way), scalar_min(scale, disc->radius / 3)};
        markings_draw_grain(&painter->land, spill->surface, pen, random_between(&random, 0, 1));
    }
    return false;
}

static Box in_sight(const Painter *painter) {
    return box_grow(canvas_visible(painter->canvas), RAMP_LENGTH * painter->course->scale);
}

static void draw_spills(const Painter *painter, const Discs *discs, Surface surface) {
    discs_visit(discs, in_sight(painter), draw_spill, &(Spill){painter, surface, true});
    discs_visit(discs, in_sight(painter), draw_spill, &(Spill){painter, surface, false});
}

// Its chevrons point along the road.
static bool draw_boost(const Disc *pad, void *context) {
    const Painter *painter = context;
    Color color = RGB(0x5fe6ff);
    Pen pen = {painter->canvas, pad->pos, vec2(1, 0), pad->radius};
    if (pad->radius < canvas_metres(pen.canvas, 3)) {
        pen_disc(&pen, 0, 0, 1, color);
        return false;
    }
    pen.ahead = course_facing(painter->course, pad);
    pen_glow(&pen, 0, 0, 2.2, color_fade(color, 0.8));
    pen_disc(&pen, 0, 0, 1, color);
    pen_disc(&pen, 0, 0, 0.9, RGB(0x12407a));
    pen_chevron(&pen, 0.05, 0.48, 0.1, color);
    pen_chevron(&pen, 0.6, 0.48, 0.1, RGB(0xffffff));
    return false;
}

// Planks that grow lighter as they rise, up to a striped lip.
static bool draw_ramp(const Disc *ramp, void *context) {
    enum {
        PLANKS = 5
    };
    const Painter *painter = context;
    Pen pen = {painter->canvas, ramp->pos, course_facing(painter->course, ramp),
               painter->course->scale};
    double half = ramp->radius / pen.size, lip = RAMP_LENGTH / 2, plank = RAMP_LENGTH / PLANKS;
    pen_box(&pen, vec2(-lip, -half - 0.2), vec2(lip + 1.2, half + 0.2), SHADOW_COLOR);
    for (int i = 0; i < PLANKS; i++) {
        pen_box(&pen, vec2(i * plank - lip, -half), vec2((i + 0.92) * plank - lip, half),
                lighter(RGB(0x8a5628), 0.11 * i));
    }
    int stripes = scalar_to_int(2 * half, 2, 40);
    for (int i = 0; i < stripes; i++) {
        pen_box(&pen, vec2(lip - 0.55, half * (2.0 * i / stripes - 1)),
                vec2(lip, half * (2.0 * (i + 1) / stripes - 1)),
                i % 2 ? RGB(0x1b1c24) : RGB(0xffd21e));
    }
    pen_chevron(&pen, 0.6, scalar_min(1.6, half / 2), 0.22, RGB(0xffffff));
    return false;
}

static bool draw_obstacle(const Disc *obstacle, void *context) {
    const Painter *painter = context;
    Random random = random_for(obstacle);
    Pen pen = {painter->canvas, obstacle->pos, trig_direction(random_between(&random, 0, 360)),
               obstacle->radius};
    props_draw_one(painter, painter->land.obstacle, pen, random_below(&random, 60));
    return false;
}

void hazards_draw_flat(const Painter *painter) {
    const Course *course = painter->course;
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        draw_spills(painter, &course->patches[surface], (Surface)surface);
    }
    draw_spills(painter, &course->ice, SURFACE_ICE);
    discs_visit(&course->boosts, in_sight(painter), draw_boost, (void *)painter);
}

void hazards_draw_raised(const Painter *painter) {
    const Course *course = painter->course;
    draw_spills(painter, &course->puddles, SURFACE_WATER);
    discs_visit(&course->ramps, in_sight(painter), draw_ramp, (void *)painter);
    discs_visit(&course->obstacles, in_sight(painter), draw_obstacle, (void *)painter);
}
