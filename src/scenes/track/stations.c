#include "scenes/track/stations.h"

#include "draw/clip.h"

enum {
    // More pieces than this in one picture are a scribble, which looks the same drawn coarsely.
    MOST_PIECES = 2000,
    MOST_TILES = 4000,
    MOST_STATIONS = 1500,
    MOST_CELLS = 2500
};

static Random random_for(double first, double second, double period) {
    return random_seeded(hash_mix((uint64_t)(int64_t)first * 1024 + (uint64_t)(period * 10)) +
                         (uint64_t)(int64_t)second);
}

void stations_visit_pieces(const Centerline *line, const Canvas *canvas, double margin,
                           PieceVisit visit, void *context) {
    Box view = box_grow(canvas_visible(canvas), margin);
    centerline_visit(line, view,
                     centerline_tolerance(line, view, canvas_metres(canvas, 0.2), MOST_PIECES),
                     visit, context);
}

Knot stations_knot(const Knot *from, const Knot *to, double progress) {
    double share =
        scalar_clamp((progress - from->progress) / (to->progress - from->progress), 0, 1);
    return (Knot){vec2_lerp(from->pos, to->pos, share), progress,
                  scalar_lerp(from->right, to->right, share),
                  scalar_lerp(from->left, to->left, share)};
}

Tiles stations_tiles(const Canvas *canvas, const Knot *from, const Knot *to, double period,
                     double margin) {
    margin += scalar_max(from->left + from->right, to->left + to->right);
    Vec2 start = from->pos, end = to->pos;
    if (!clip_segment(box_grow(canvas_visible(canvas), margin), &start, &end)) {
        return (Tiles){0};
    }
    double first = floor((from->progress + vec2_distance(from->pos, start)) / period);
    double last = floor((to->progress - vec2_distance(to->pos, end)) / period);
    return (Tiles){first, scalar_to_int(last - first + 1, 0, MOST_TILES)};
}

typedef struct Walk {
    const Painter *painter;
    double period, margin;
    StationVisit *visit;
    int count;
} Walk;

static void walk_piece(const Knot *from, const Knot *to, void *context) {
    Walk *walk = context;
    const Painter *painter = walk->painter;
    double scale = painter->course->scale, period = walk->period * scale;
    Tiles tiles = stations_tiles(painter->canvas, from, to, period, walk->margin * scale);
    for (int i = 0; i < tiles.count && walk->count < MOST_STATIONS; i++) {
        double number = tiles.first + i, progress = (number + 0.5) * period;
        if (progress >= from->progress && progress < to->progress) {
            Knot knot = stations_knot(from, to, progress);
            Vec2 ahead = centerline_trend(&painter->course->line, progress, 2 * scale);
            walk->count++;
            walk->visit(painter, &(Station){{painter->canvas, knot.pos, ahead, scale},
                                            knot.left / scale,
                                            knot.right / scale,
                                            progress,
                                            number,
                                            random_for(number, 0, walk->period)});
        }
    }
}

void stations_visit(const Painter *painter, double period, double margin, StationVisit *visit) {
    stations_visit_pieces(&painter->course->line, painter->canvas, margin * painter->course->scale,
                          walk_piece, &(Walk){painter, period, margin, visit, 0});
}

void stations_visit_cells(const Painter *painter, double spacing, double margin, CellVisit *visit) {
    double scale = painter->course->scale, side = spacing * scale;
    Box view = box_grow(canvas_visible(painter->canvas), margin * scale);
    Vec2 cells = vec2_scale(box_size(view), 1 / side);
    if (!((cells.x + 1) * (cells.y + 1) <= MOST_CELLS)) {
        return;
    }
    Vec2 first = {floor(view.min.x / side), floor(view.min.y / side)};
    for (int row = 0; row < cells.y + 1; row++) {
        for (int column = 0; column < cells.x + 1; column++) {
            Random random = random_for(first.x + column, first.y + row, spacing);
            Vec2 pos = {first.x + column + random_between(&random, 0.25, 0.75), 0};
            pos.y = first.y + row + random_between(&random, 0.25, 0.75);
            Pen pen = {painter->canvas, vec2_scale(pos, side),
                       trig_direction(random_between(&random, 0, 360)), scale};
            visit(painter, pen, &random);
        }
    }
}

double stations_clearance(const Course *course, Vec2 pos) {
    const Centerline *line = &course->line;
    return line->segments > 0
               ? centerline_excess(line, centerline_nearest(line, pos), pos) / course->scale
               : INFINITY;
}
