#include "scenes/track/markings.h"

#include "scenes/track/stations.h"

// For a full-size car.
#define GRAIN_PERIOD 1.5
#define DASH_PERIOD 9.0
#define HOOP_PERIOD 2.3
#define WARNING_DISTANCE 34.0 // of an arrow before its bend

void markings_draw_grain(const Landscape *land, Surface surface, Pen pen, double chance) {
    Color base = landscape_surface_color(land, surface);
    Color tone = chance < 0.5 ? darker(base, 0.16) : lighter(base, 0.22);
    switch (surface) {
    case SURFACE_TARMAC:
        pen_line(&pen, vec2(-1.2, 0), vec2(chance * 2, 0),
                 land->edging == EDGING_CEREAL ? 0.06 : 0.14,
                 color_mix(base, tone, land->edging == EDGING_CEREAL ? 0.8 : 0.2));
        break;
    case SURFACE_PACKED_SNOW:
        pen_line(&pen, vec2(-1.5, 0), vec2(1.5, 0), 0.2,
                 chance < 0.3 ? darker(base, 0.06) : lighter(base, 0.35));
        break;
    case SURFACE_ICE:
        pen.ahead = vec2_unit(vec2(1, chance < 0.25 ? -2.5 : 0.8));
        pen_line(&pen, vec2(-0.9, 0), vec2(0.9, 0), 0.04 + 0.08 * chance,
                 lighter(base, 0.3 + 0.4 * chance));
        break;
    case SURFACE_OIL:
        pen_line(&pen, vec2(-0.5, 0), vec2(0.5, 0.2), 0.14,
                 chance < 0.5 ? RGB(0x6b3fa0) : RGB(0x1f7f88));
        break;
    case SURFACE_WATER:
        pen.ahead = vec2(1, 0);
        pen_line(&pen, vec2(-0.6, 0), vec2(0.6, 0), 0.07, lighter(base, base.blue > 64 ? 0.3 : 0));
        break;
    default:
        pen_disc(&pen, 0, 0, 0.1 + 0.12 * chance, tone);
        pen_disc(&pen, 0.5, 0.6, 0.1, darker(base, 0.12));
    }
}

static void draw_grain(const Painter *painter, Station *station) {
    Surface surface = course_paving(painter->course, station->progress);
    for (int i = 0; i < (surface == SURFACE_TARMAC || surface == SURFACE_ICE ? 1 : 3); i++) {
        Pen pen = station->pen;
        pen.origin = pen_point(
            &pen, 0, 0.85 * random_between(&station->random, -station->right, station->left));
        markings_draw_grain(&painter->land, surface, pen, random_between(&station->random, 0, 1));
    }
}

// A dash, or before a sharp bend an arrow that points into it.
static void draw_dash(const Painter *painter, Station *station) {
    const Course *course = painter->course;
    const Landscape *land = &painter->land;
    if (course_paving(course, station->progress) != SURFACE_TARMAC) {
        return;
    }
    double span = 18 * course->scale;
    double bend =
        centerline_bend(&course->line, station->progress + WARNING_DISTANCE * course->scale, span);
    bool warns = !land->is_plain && fabs(bend) > 36 &&
                 fabs(centerline_bend(&course->line, station->progress, span / 2)) < 3;
    Color paint = color_mix(land->tarmac, land->line, warns ? 0.7 : land->is_plain ? 0.22 : 0.4);
    Pen pen = station->pen;
    if (!warns) {
        pen_line(&pen, vec2(-1.35, 0), vec2(1.35, 0), 0.12, paint);
        return;
    }
    double side = bend > 0 ? 1 : -1;
    pen_line(&pen, vec2(-2, 0), vec2(0.3, 0), 0.22, paint);
    pen_line(&pen, vec2(0.3, 0), vec2(1.2, 0.9 * side), 0.22, paint);
    pen_polygon(&pen, (Vec2[]){{2.1, 1.8 * side}, {0.5, 1.5 * side}, {1.8, 0.2 * side}}, 3, paint);
}

static void draw_hoops(const Painter *painter, Station *station) {
    static const Color colors[] = {HEX(0xe9b24e), HEX(0xf0c468), HEX(0xdd9c3c), HEX(0xe9765a)};
    for (int side = -1; side <= 1; side += 2) {
        Pen pen = station->pen;
        double across =
            (side > 0 ? station->left : station->right) + random_between(&station->random, 0.5, 1);
        pen.origin = pen_point(&pen, 0, side * across);
        if (stations_clearance(painter->course, pen.origin) > 0) {
            Pen shadow = pen_moved(&pen, vec2_scale(SHADOW_WAY, 0.4 * pen.size));
            pen_ring(&shadow, 0.6, 0.5, SHADOW_COLOR);
            pen_ring(&pen, 0.6, 0.5, colors[random_below(&station->random, COUNT_OF(colors))]);
        }
    }
}

static void draw_chequers(const Painter *painter, double progress) {
    const Course *course = painter->course;
    Spot spot = centerline_at(&course->line, progress);
    double width = centerline_width(&course->line, spot);
    int squares = scalar_to_int(width / (0.8 * course->scale), 4, 60);
    Pen pen = {painter->canvas, spot.pos,
               centerline_trend(&course->line, progress, 0.01 * course->scale), width / squares};
    pen.origin =
        vec2_along(spot.pos, vec2_left(pen.ahead), -centerline_half_width(&course->line, spot, -1));
    pen_box(&pen, vec2(-1.5, 0), vec2(1.5, squares), RGB(0xf4f4f4));
    for (int row = 0; row < 3; row++) {
        for (int column = row % 2; column < squares; column += 2) {
            pen_box(&pen, vec2(row - 1.5, column), vec2(row - 0.5, column + 1),
                    color_fade(RGB(0x14161f), 0.95));
        }
    }
}

void markings_draw(const Painter *painter) {
    const Course *course = painter->course;
    bool is_bare =
        painter->land.is_plain && course->road == SURFACE_TARMAC && course->paving_count == 0;
    if (!is_bare && painter_shows(painter, GRAIN_PERIOD, 6)) {
        stations_visit(painter, GRAIN_PERIOD, 0, draw_grain);
    }
    if (painter_shows(painter, DASH_PERIOD, 14)) {
        bool has_hoops = painter->land.edging == EDGING_CEREAL;
        stations_visit(painter, has_hoops ? HOOP_PERIOD : DASH_PERIOD, 2,
                       has_hoops ? draw_hoops : draw_dash);
    }
    draw_chequers(painter, 0);
    if (!course->line.closed) {
        draw_chequers(painter, course->line.length);
    }
}
