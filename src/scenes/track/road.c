// The road is painted in coats, each narrower than the last, so that edges come out right on the
// inside of corners and where it crosses itself.
#include "scenes/track/road.h"

#include "scenes/track/markings.h"
#include "scenes/track/stations.h"

// For a full-size car.
#define VERGE_WIDTH 2.2
#define EDGE_WIDTH 0.28
#define KERB_TILE 2.0
#define KERB_SPAN 9.0
#define KERB_BEND 9.0 // degrees between two spans

typedef struct Coat {
    const Course *course;
    const Canvas *canvas;
    const Landscape *land;
    double extra; // beyond the road's edge
    Color color;
    const Knot *last; // the end of the piece before
    Vec2 last_direction;
} Coat;

static double tolerance(const Canvas *canvas) {
    return canvas_metres(canvas, 0.2);
}

// The slice of a disc from `start`, an offset from `center`, counter-clockwise through `degrees`.
static void fill_sector(const Canvas *canvas, Vec2 center, Vec2 start, double degrees,
                        Color color) {
    enum {
        MOST_SIDES = 24
    };
    double radius = vec2_length(start);
    int sides = scalar_to_int(
        fabs(degrees) * RADIANS_PER_DEGREE * sqrt(radius / (8 * tolerance(canvas))) + 1, 1,
        MOST_SIDES);
    Vec2 corners[MOST_SIDES + 2] = {center};
    for (int i = 0; i <= sides; i++) {
        corners[i + 1] = vec2_add(center, vec2_rotate(start, trig_rotation(degrees * i / sides)));
    }
    canvas_polygon(canvas, corners, sides + 2, color);
}

static Vec2 arriving_direction(const Coat *coat, const Knot *knot, Vec2 leaving) {
    const Centerline *line = &coat->course->line;
    if (knot == coat->last) {
        return coat->last_direction;
    }
    if (knot == line->knots && !line->closed) {
        return leaving;
    }
    const Knot *end = knot == line->knots ? &line->knots[line->segments] : knot;
    return vec2_unit(vec2_sub(end->pos, end[-1].pos));
}

// The gap that two pieces leave on the outside of their joint.
typedef struct Wedge {
    Vec2 start;
    double degrees;
} Wedge;

static Wedge take_joint(Coat *coat, const Knot *from, const Knot *to, Vec2 direction) {
    Vec2 before = arriving_direction(coat, from, direction);
    double degrees = trig_angle(vec2(vec2_dot(before, direction), vec2_cross(before, direction)));
    double reach = degrees > 0 ? -from->right - coat->extra : from->left + coat->extra;
    coat->last = to;
    coat->last_direction = direction;
    return (Wedge){vec2_scale(vec2_left(before), reach), degrees};
}

static void fill_end(const Coat *coat, const Knot *knot, Vec2 direction, double degrees) {
    Vec2 left = vec2_left(direction);
    fill_sector(coat->canvas, knot->pos, vec2_scale(left, knot->left + coat->extra), degrees,
                coat->color);
    fill_sector(coat->canvas, knot->pos, vec2_scale(left, -knot->right - coat->extra), -degrees,
                coat->color);
}

static void fill_band(const Coat *coat, const Knot *from, const Knot *to, Vec2 left, Color color) {
    Vec2 corners[] = {vec2_along(from->pos, left, from->left + coat->extra),
                      vec2_along(from->pos, left, -from->right - coat->extra),
                      vec2_along(to->pos, left, -to->right - coat->extra),
                      vec2_along(to->pos, left, to->left + coat->extra)};
    canvas_polygon(coat->canvas, corners, 4, color);
}

static void paint_piece(const Knot *from, const Knot *to, void *context) {
    Coat *coat = context;
    const Centerline *line = &coat->course->line;
    Vec2 direction = vec2_unit(vec2_sub(to->pos, from->pos));
    Wedge wedge = take_joint(coat, from, to, direction);
    fill_sector(coat->canvas, from->pos, wedge.start, wedge.degrees, coat->color);
    fill_band(coat, from, to, vec2_left(direction), coat->color);
    if (!line->closed && from == line->knots) {
        fill_end(coat, from, direction, 90);
    }
    if (!line->closed && to == &line->knots[line->segments]) {
        fill_end(coat, to, direction, -90);
    }
}

// The part of a piece that lies between two progresses.
static void paint_part(const Coat *coat, const Knot *from, const Knot *to, Wedge wedge,
                       Paving part) {
    Color color = landscape_surface_color(coat->land, part.surface);
    if (part.from >= to->progress || part.to <= from->progress) {
        return;
    }
    Knot start = stations_knot(from, to, part.from), end = stations_knot(from, to, part.to);
    if (part.from <= from->progress) {
        fill_sector(coat->canvas, from->pos, wedge.start, wedge.degrees, color);
    }
    fill_band(coat, &start, &end, vec2_left(coat->last_direction), color);
}

static void paint_pavings(const Knot *from, const Knot *to, void *context) {
    Coat *coat = context;
    Wedge wedge = take_joint(coat, from, to, vec2_unit(vec2_sub(to->pos, from->pos)));
    for (int i = 0; i < coat->course->paving_count; i++) {
        Paving paving = coat->course->pavings[i];
        if (paving.from > paving.to) {
            paint_part(coat, from, to, wedge, (Paving){0, paving.to, paving.surface});
            paving.to = coat->course->line.length;
        }
        paint_part(coat, from, to, wedge, paving);
    }
}

static bool has_kerb(const Course *course, double tile) {
    double progress = (tile + 0.5) * KERB_TILE * course->scale;
    return course_paving(course, progress) == SURFACE_TARMAC &&
           fabs(centerline_bend(&course->line, progress, KERB_SPAN * course->scale)) > KERB_BEND;
}

static Color kerb_color(const Coat *coat, double tile) {
    return fmod(tile, 2) == 0 ? coat->land->kerb : coat->land->line;
}

static void paint_kerbs(const Knot *from, const Knot *to, void *context) {
    Coat *coat = context;
    double length = KERB_TILE * coat->course->scale;
    Vec2 direction = vec2_unit(vec2_sub(to->pos, from->pos));
    Wedge wedge = take_joint(coat, from, to, direction);
    double joint = floor(from->progress / length);
    if (has_kerb(coat->course, joint)) {
        double arc = fabs(wedge.degrees) * RADIANS_PER_DEGREE * vec2_length(wedge.start);
        int slices = 1 + 2 * scalar_to_int(arc / (2 * length) + 0.2, 0, 20);
        for (int i = 0; i < slices; i++) {
            Vec2 start = vec2_rotate(wedge.start, trig_rotation(wedge.degrees * i / slices));
            fill_sector(coat->canvas, from->pos, start, wedge.degrees / slices,
                        kerb_color(coat, joint + i));
        }
    }
    Tiles tiles = stations_tiles(coat->canvas, from, to, length, coat->extra);
    for (int i = 0; i < tiles.count; i++) {
        double tile = tiles.first + i;
        if (has_kerb(coat->course, tile)) {
            Knot start = stations_knot(from, to, tile * length);
            Knot end = stations_knot(from, to, (tile + 1) * length);
            fill_band(coat, &start, &end, vec2_left(direction), kerb_color(coat, tile));
        }
    }
}

static void paint(const Painter *painter, PieceVisit visit, double extra, Color color) {
    Coat coat = {painter->course, painter->canvas, &painter->land, extra, color, .last = NULL};
    stations_visit_pieces(&painter->course->line, painter->canvas, extra, visit, &coat);
}

void road_draw_coat(const Painter *painter, double extra, Color color) {
    paint(painter, paint_piece, extra * painter->course->scale, color);
}

void road_draw(const Painter *painter) {
    const Course *course = painter->course;
    const Landscape *land = &painter->land;
    Color road = landscape_surface_color(land, course->road);
    double edge = scalar_max(EDGE_WIDTH * course->scale, canvas_metres(painter->canvas, 0.8));
    if (painter_shows(painter, KERB_TILE, 3) && land->edging == EDGING_KERBS) {
        road_draw_coat(painter, VERGE_WIDTH,
                       land->is_snowy ? land->ground[1]
                                      : color_mix(land->ground[0], land->line, 0.2));
        paint(painter, paint_kerbs, KERB_WIDTH * course->scale, land->line);
    }
    paint(painter, paint_piece, edge,
          course->road == SURFACE_TARMAC ? land->line : darker(road, 0.15));
    paint(painter, paint_piece, 0, road);
    if (course->paving_count > 0) {
        paint(painter, paint_pavings, 1.5 * edge, road);
    }
    markings_draw(painter);
}

static void paint_line(const Knot *from, const Knot *to, void *context) {
    const Coat *coat = context;
    canvas_capsule(coat->canvas, from->pos, to->pos, coat->extra, coat->color);
}

void road_draw_line(const Centerline *line, const Canvas *canvas, double points, Color color) {
    Coat coat = {.canvas = canvas, .extra = canvas_metres(canvas, points / 2), .color = color};
    stations_visit_pieces(line, canvas, coat.extra, paint_line, &coat);
}
