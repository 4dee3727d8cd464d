// The road is painted in coats, each narrower than the last, so that edges come out right on the
// inside of corners and where it crosses itself.
#include "scenes/track/road.h"

#include "draw/clip.h"

// For a full-size car.
#define VERGE_WIDTH 3.0
#define EDGE_WIDTH 0.28
#define KERB_TILE 2.0
#define KERB_SPAN 9.0
#define KERB_BEND 9.0 // degrees between two spans
#define DASH_PERIOD 9.0
#define STRIPE_WIDTH 9.0

// More pieces than this in one picture are a scribble, which looks the same when drawn coarsely.
#define MOST_PIECES 2000

typedef struct Coat {
    const Course *course;
    const Canvas *canvas;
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

static Knot knot_between(const Knot *from, const Knot *to, double progress) {
    double share =
        scalar_clamp((progress - from->progress) / (to->progress - from->progress), 0, 1);
    return (Knot){vec2_lerp(from->pos, to->pos, share), progress,
                  scalar_lerp(from->right, to->right, share),
                  scalar_lerp(from->left, to->left, share)};
}

// The tiles, each `period` long and counted from the start line, that show of a piece.
typedef struct Tiles {
    double first;
    int count;
} Tiles;

static Tiles visible_tiles(const Coat *coat, const Knot *from, const Knot *to, double period) {
    double margin = scalar_max(from->left + from->right, to->left + to->right) + coat->extra;
    Vec2 start = from->pos, end = to->pos;
    if (!clip_segment(box_grow(canvas_visible(coat->canvas), margin), &start, &end)) {
        return (Tiles){0};
    }
    double first = floor((from->progress + vec2_distance(from->pos, start)) / period);
    double last = floor((to->progress - vec2_distance(to->pos, end)) / period);
    return (Tiles){first, scalar_to_int(last - first + 1, 0, 4000)};
}

static bool has_kerb(const Course *course, double tile) {
    double progress = (tile + 0.5) * KERB_TILE * course->scale;
    return fabs(centerline_bend(&course->line, progress, KERB_SPAN * course->scale)) > KERB_BEND;
}

static Color kerb_color(const Canvas *canvas, double tile) {
    return canvas_ink(canvas, fmod(tile, 2) == 0 ? INK_RED : INK_SOLID);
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
                        kerb_color(coat->canvas, joint + i));
        }
    }
    Tiles tiles = visible_tiles(coat, from, to, length);
    for (int i = 0; i < tiles.count; i++) {
        double tile = tiles.first + i;
        if (has_kerb(coat->course, tile)) {
            Knot start = knot_between(from, to, tile * length);
            Knot end = knot_between(from, to, (tile + 1) * length);
            fill_band(coat, &start, &end, vec2_left(direction), kerb_color(coat->canvas, tile));
        }
    }
}

static void paint_dashes(const Knot *from, const Knot *to, void *context) {
    const Coat *coat = context;
    double period = DASH_PERIOD * coat->course->scale;
    Tiles tiles = visible_tiles(coat, from, to, period);
    for (int i = 0; i < tiles.count; i++) {
        double start = (tiles.first + i + 0.4) * period, end = start + 0.3 * period;
        if (end > from->progress && start < to->progress) {
            canvas_capsule(coat->canvas, knot_between(from, to, start).pos,
                           knot_between(from, to, end).pos, 0.12 * coat->course->scale,
                           coat->color);
        }
    }
}

static void visit_seen(const Centerline *line, PieceVisit visit, Coat *coat) {
    Box view = box_grow(canvas_visible(coat->canvas), coat->extra);
    centerline_visit(line, view,
                     centerline_tolerance(line, view, tolerance(coat->canvas), MOST_PIECES), visit,
                     coat);
}

static void paint(const Course *course, const Canvas *canvas, PieceVisit visit, double extra,
                  Color color) {
    Coat coat = {course, canvas, extra, color, .last = NULL};
    visit_seen(&course->line, visit, &coat);
}

// Mown stripes, which show speed and direction where nothing else does.
static void paint_ground(const Canvas *canvas, double width, Color color) {
    Box view = canvas_visible(canvas);
    canvas_box(canvas, view, color);
    while (width < canvas_metres(canvas, 12)) {
        width *= 4;
    }
    Color stripe = color_mix(color, canvas_ink(canvas, INK_TEXT), 0.018);
    double first = floor((view.min.x - view.max.y) / (4 * width));
    for (int i = 0; (first + i) * 4 * width < view.max.x - view.min.y; i++) {
        double from = (first + i) * 4 * width, to = from + 2 * width;
        Vec2 corners[] = {{from + view.min.y, view.min.y},
                          {to + view.min.y, view.min.y},
                          {to + view.max.y, view.max.y},
                          {from + view.max.y, view.max.y}};
        canvas_polygon(canvas, corners, 4, stripe);
    }
}

static void paint_chequers(const Course *course, const Canvas *canvas, double progress) {
    const Centerline *line = &course->line;
    Spot spot = centerline_at(line, progress);
    Vec2 direction = centerline_trend(line, progress, 0.01 * course->scale);
    Vec2 left = vec2_left(direction);
    double width = centerline_width(line, spot);
    int squares = scalar_to_int(width / (0.8 * course->scale), 4, 60);
    double side = width / squares;
    Vec2 origin = vec2_along(spot.pos, left, -centerline_half_width(line, spot, -1));
    for (int i = 0; i < 3 * squares; i++) {
        int row = i / squares, column = i % squares;
        Vec2 a = vec2_along(vec2_along(origin, left, column * side), direction, (row - 1.5) * side);
        Vec2 b = vec2_along(a, left, side);
        Vec2 corners[] = {a, b, vec2_along(b, direction, side), vec2_along(a, direction, side)};
        canvas_polygon(
            canvas, corners, 4,
            color_fade(canvas_ink(canvas, (row + column) % 2 ? INK_TEXT : INK_BACKGROUND), 0.9));
    }
}

void road_draw(const Course *course, const Canvas *canvas) {
    const Centerline *line = &course->line;
    double scale = course->scale;
    Color road = canvas_ink(canvas, INK_ROAD), grass = canvas_ink(canvas, INK_GRASS);
    paint_ground(canvas, STRIPE_WIDTH * scale, line->segments > 0 ? grass : road);
    if (line->segments == 0) {
        return;
    }
    Color white = canvas_ink(canvas, INK_SOLID);
    bool close = KERB_TILE * scale > canvas_metres(canvas, 3);
    if (close) {
        paint(course, canvas, paint_piece, VERGE_WIDTH * scale,
              color_mix(grass, canvas_ink(canvas, INK_GREEN), 0.13));
        paint(course, canvas, paint_kerbs, KERB_WIDTH * scale, white);
    }
    paint(course, canvas, paint_piece, scalar_max(EDGE_WIDTH * scale, canvas_metres(canvas, 0.8)),
          white);
    paint(course, canvas, paint_piece, 0, road);
    if (close) {
        paint(course, canvas, paint_dashes, 0, color_mix(road, white, 0.22));
    }
    paint_chequers(course, canvas, 0);
    if (!line->closed) {
        paint_chequers(course, canvas, line->length);
    }
}

static void paint_line(const Knot *from, const Knot *to, void *context) {
    const Coat *coat = context;
    canvas_capsule(coat->canvas, from->pos, to->pos, coat->extra, coat->color);
}

void road_draw_line(const Centerline *line, const Canvas *canvas, double points, Color color) {
    Coat coat = {.canvas = canvas, .extra = canvas_metres(canvas, points / 2), .color = color};
    visit_seen(line, paint_line, &coat);
}
