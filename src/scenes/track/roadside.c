#include "scenes/track/roadside.h"

#include "scenes/track/stations.h"

// For a full-size car.
#define BOARD_PERIOD 7.0
#define CROWD_PERIOD 1.3
#define CROWD_LENGTH 26.0 // to each side of the start line
#define LAMP_PERIOD 19.0

static Pen beside(const Station *station, double side, double distance) {
    Pen pen = station->pen;
    pen.origin =
        pen_point(&pen, 0, side * ((side > 0 ? station->left : station->right) + distance));
    return pen;
}

static double bend_at(const Painter *painter, const Station *station) {
    return centerline_bend(&painter->course->line, station->progress, 10 * painter->course->scale);
}

static void draw_board(const Painter *painter, Station *station) {
    double bend = bend_at(painter, station);
    Pen pen = beside(station, bend > 0 ? -1 : 1, 3.4);
    if (fabs(bend) < 17 || stations_clearance(painter->course, pen.origin) < 3) {
        return;
    }
    Pen shadow = pen_moved(&pen, vec2_scale(SHADOW_WAY, 0.7 * pen.size));
    pen_box(&shadow, vec2(-1.7, -0.6), vec2(1.7, 0.6), SHADOW_COLOR);
    pen_box(&pen, vec2(-1.7, -0.6), vec2(1.7, 0.6), painter->land.kerb);
    for (int i = 0; i < 3; i++) {
        pen_chevron(&pen, i - 0.8, 0.4, 0.13, RGB(0xffffff));
    }
}

static void draw_spectator(Pen pen, Random *random) {
    static const Color shirts[] = {HEX(0xe8483a), HEX(0x2f86dd), HEX(0xf7c52e),
                                   HEX(0xf4f4f4), HEX(0xf08a1e), HEX(0xe26fb5)};
    static const Color heads[] = {HEX(0x3a2416), HEX(0xe3b168), HEX(0x17141a), HEX(0x9c5a2c)};
    pen.origin = pen_point(&pen, random_between(random, -0.2, 0.2), 0);
    pen_line(&pen, vec2(-0.22, 0), vec2(0.22, 0), 0.3,
             shirts[random_below(random, COUNT_OF(shirts))]);
    pen_disc(&pen, 0, 0, 0.23, heads[random_below(random, COUNT_OF(heads))]);
}

// Stands on both sides of the line, and a few people on the inside of sharp bends.
static void draw_crowd(const Painter *painter, Station *station) {
    const Course *course = painter->course;
    double from_line =
        scalar_min(station->progress, course->line.length - station->progress) / course->scale;
    if (from_line > CROWD_LENGTH) {
        double bend = random_below(&station->random, 2) ? bend_at(painter, station) : 0;
        Pen pen = beside(station, bend > 0 ? -1 : 1, random_between(&station->random, 5.5, 7.5));
        if (fabs(bend) > 22 && stations_clearance(course, pen.origin) > 5) {
            draw_spectator(pen, &station->random);
        }
        return;
    }
    for (int side = -1; side <= 1 && from_line > 2.5; side += 2) {
        if (stations_clearance(course, beside(station, side, 8).origin) < 7) {
            continue;
        }
        Pen fence = beside(station, side, 3.2);
        pen_box(&fence, vec2(-0.66, -0.22), vec2(0.66, 0.22),
                fmod(station->number, 6) < 3 ? painter->land.kerb : RGB(0xf4f4f4));
        for (int row = 0; row < 4; row++) {
            Pen pen = beside(station, side, 4.4 + 1.2 * row);
            pen_box(&pen, vec2(-0.66, -0.6), vec2(0.66, 0.6),
                    darker(RGB(0xaab1c0), 0.1 * (3 - row) + 0.35 * painter->land.is_night));
            if (random_below(&station->random, 5) > 0) {
                draw_spectator(pen, &station->random);
            }
        }
    }
}

static void draw_lamp(const Painter *painter, Station *station) {
    double side = fmod(station->number, 2) == 0 ? 1 : -1;
    Pen foot = beside(station, side, 2), head = beside(station, side, -1);
    if (stations_clearance(painter->course, foot.origin) < 1) {
        return;
    }
    pen_glow(&head, 0, -2 * side, 12, (Color){255, 200, 120, 95});
    head = pen_moved(&head, landscape_lean(painter, head.origin, 5));
    canvas_capsule(painter->canvas, foot.origin, head.origin, 0.12 * foot.size, RGB(0x59618f));
    pen_disc(&head, 0, 0, 0.4, RGB(0xfff0c8));
}

void roadside_draw(const Painter *painter) {
    if (painter->land.is_plain || painter->land.edging != EDGING_KERBS) {
        return;
    }
    if (painter_shows(painter, CROWD_PERIOD, 3)) {
        stations_visit(painter, BOARD_PERIOD, 6, draw_board);
        stations_visit(painter, CROWD_PERIOD, 9, draw_crowd);
    }
    if (painter->land.is_night && painter_shows(painter, LAMP_PERIOD, 12)) {
        stations_visit(painter, LAMP_PERIOD, 12, draw_lamp);
    }
}

void roadside_draw_gantry(const Painter *painter, int red, bool is_green) {
    const Course *course = painter->course;
    Spot spot = centerline_at(&course->line, 0);
    double scale = course->scale;
    double left = centerline_half_width(&course->line, spot, 1) / scale + 2;
    double right = centerline_half_width(&course->line, spot, -1) / scale + 2;
    if (painter->land.is_plain || painter->land.edging != EDGING_KERBS ||
        !box_overlaps(box_around(spot.pos, (left + right) * scale),
                      canvas_visible(painter->canvas))) {
        return;
    }
    Pen foot = {painter->canvas, spot.pos, centerline_direction(&course->line, spot), scale};
    foot.origin = pen_point(&foot, 3.5, 0);
    Pen shadow = pen_moved(&foot, vec2_scale(SHADOW_WAY, 3 * scale));
    Pen top = pen_moved(&foot, landscape_lean(painter, foot.origin, 6));
    pen_line(&shadow, vec2(0, -right), vec2(0, left), 0.4, SHADOW_COLOR);
    for (int side = 0; side < 2; side++) {
        double y = side ? left : -right;
        canvas_capsule(painter->canvas, pen_point(&foot, 0, y), pen_point(&top, 0, y), 0.35 * scale,
                       RGB(0x6a7183));
    }
    pen_line(&top, vec2(0, -right), vec2(0, left), 0.35, RGB(0xc9cfdb));
    pen_line(&top, vec2(0, -2), vec2(0, 2), 1, RGB(0x1a1c26));
    for (int i = 0; i < 3; i++) {
        Color lit = red > 0 ? RGB(0xff3b30) : RGB(0x3df08a);
        bool is_lit = red > 0 ? i < red : is_green;
        pen_disc(&top, 0, 2.0 * (1 - i), 0.68, is_lit ? lit : RGB(0x3a3d4c));
        if (is_lit) {
            pen_glow(&top, 0, 2.0 * (1 - i), 2.2, color_fade(lit, 0.7));
        }
    }
}
