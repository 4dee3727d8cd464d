#include "scenes/track/ground.h"

#include "draw/scenery/backdrop.h"
#include "scenes/track/road.h"
#include "scenes/track/stations.h"

// For a full-size car.
#define PATCH_SIZE 17.0
#define STRIPE_WIDTH 9.0
#define MARK_SPACING 4.5

static Color shade(const void *context, Vec2 pixel) {
    const Painter *painter = context;
    const Landscape *land = &painter->land;
    Vec2 at = vec2_scale(camera_to_world(&painter->canvas->camera, pixel),
                         1 / (PATCH_SIZE * painter->course->scale));
    double noise = backdrop_noise(0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x);
    if (land->pattern == PATTERN_RIPPLES) {
        noise = 0.3 + 0.4 * noise + 0.3 * trig_rotation(110 * at.x + 270 * at.y + 330 * noise).sin;
    }
    if (!painter_shows(painter, PATCH_SIZE, 20)) {
        noise = 0.5;
    }
    return land->is_island ? color_mix(darker(land->water, 0.22), land->water, noise)
                           : color_mix(land->ground[0], land->ground[1], noise);
}

// Bands that run along `way`, each `width` wide, one in every `period`.
static void draw_bands(const Painter *painter, Vec2 way, double width, double period, Color color) {
    Box view = canvas_visible(painter->canvas);
    while (!painter_shows(painter, period, 14)) {
        width *= 4;
        period *= 4;
    }
    Pen pen = {painter->canvas, vec2(0, 0), way, painter->course->scale};
    Vec2 middle =
        vec2_scale(vec2_unrotate(box_center(view), (Rotation){way.x, way.y}), 1 / pen.size);
    double reach = vec2_length(box_size(view)) / 2 / pen.size,
           first = floor((middle.y - reach) / period);
    for (int i = 0; i < 2 * reach / period + 1; i++) {
        double y = (first + i) * period;
        pen_box(&pen, vec2(middle.x - reach, y), vec2(middle.x + reach, y + width), color);
    }
}

static void draw_mark(const Painter *painter, Pen pen, Random *random) {
    const Landscape *land = &painter->land;
    int sort = random_below(random, 12);
    Color dark = darker(land->ground[0], 0.14);
    pen.size *= random_between(random, 0.7, 1.3);
    if (land->is_island && stations_clearance(painter->course, pen.origin) > SHORE - 1) {
        pen.ahead = vec2(1, 0);
        if (sort < 3) {
            pen_line(&pen, vec2(-0.9, 0), vec2(0.9, 0), 0.09, color_fade(land->line, 0.45));
        }
    } else if (land->pattern == PATTERN_LEAVES) {
        pen_line(&pen, vec2(0, 0), vec2(0.3, 0), 0.17, land->foliage[sort % 3]);
        pen_line(&pen, vec2(1, 0.9), vec2(1.1, 1.2), 0.15, land->foliage[(sort + 1) % 3]);
    } else if (land->pattern == PATTERN_RIPPLES || land->pattern == PATTERN_PEBBLES) {
        if (sort < 5) {
            pen_disc(&pen, 0, 0, 0.16, dark);
            pen_disc(&pen, 0.6, 0.2, 0.1, lighter(land->ground[1], 0.6));
        }
    } else if (sort < 2) {
        for (int i = 0; i < 3; i++) {
            pen_disc(&pen, 0.6 * i, 0.5 * (i % 2), 0.15, sort ? RGB(0xfff6e0) : RGB(0xffd84a));
        }
    } else if (sort < 7) {
        pen.ahead = vec2(0, 1);
        for (int i = -1; i <= 1; i++) {
            pen_line(&pen, vec2(0, 0.15 * i), vec2(0.55 - 0.15 * i * i, 0.35 * i), 0.055, dark);
        }
    }
}

static void draw_island(const Painter *painter) {
    const Landscape *land = &painter->land;
    road_draw_coat(painter, SHORE + 4, lighter(land->water, 0.3));
    road_draw_coat(painter, SHORE + 0.6, lighter(land->water, 0.9));
    road_draw_coat(painter, SHORE, land->ground[0]);
    road_draw_coat(painter, SHORE - 2, land->ground[1]);
}

void ground_draw(const Painter *painter) {
    const Canvas *canvas = painter->canvas;
    const Landscape *land = &painter->land;
    const Course *course = painter->course;
    Vec2 diagonal = vec2_unit(vec2(1, 1));
    if (land->is_plain && canvas->scenery != SCENERY_PLAIN) {
        return;
    }
    if (land->is_plain || course->line.segments == 0) {
        Surface surface = course->line.segments > 0 ? course->verge : course->road;
        canvas_box(canvas, canvas_visible(canvas),
                   surface == SURFACE_GRASS ? land->ground[0]
                                            : landscape_surface_color(land, surface));
        draw_bands(painter, diagonal, 1.4 * STRIPE_WIDTH, 2.8 * STRIPE_WIDTH,
                   color_fade(canvas_ink(canvas, INK_TEXT), 0.02));
        return;
    }
    draw_wash(canvas->list, canvas_pixel(canvas, vec2(0, 0)), 20 * canvas->unit, shade, painter);
    if (land->is_island) {
        draw_island(painter);
    }
    if (land->pattern == PATTERN_MOWN) {
        draw_bands(painter, diagonal, STRIPE_WIDTH, 2 * STRIPE_WIDTH,
                   color_fade(land->line, 0.055));
    } else if (land->pattern == PATTERN_GINGHAM) {
        draw_bands(painter, diagonal, 4, 8, color_fade(land->kerb, 0.36));
        draw_bands(painter, vec2_left(diagonal), 4, 8, color_fade(land->kerb, 0.36));
    } else if (land->pattern == PATTERN_SLABS) {
        draw_bands(painter, vec2(1, 0), 0.15, 4, SHADOW_COLOR);
        draw_bands(painter, vec2(0, 1), 0.15, 4, SHADOW_COLOR);
    }
    if (land->pattern < PATTERN_SLABS && painter_shows(painter, MARK_SPACING, 22)) {
        stations_visit_cells(painter, MARK_SPACING, 2, draw_mark);
    }
}
