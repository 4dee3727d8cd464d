#include "physics/track/racing_line.h"

// For a full-size car.
#define SPACING 3.0
#define EDGE_MARGIN 1.9
#define HAZARD_MARGIN (CAR_RADIUS + 0.9)
#define WIDEST 9.0  // on a very wide road it keeps near the middle
#define FLIGHT 28.0 // how far past a ramp the ground does not matter

#define FUNNEL 0.22 // how fast the open road may narrow, for each metre along it

enum {
    FEWEST_POINTS = 8,
    MOST_POINTS = 16384,
    LANES = 41,
    MOST_HAZARDS = 64, // looked at for each point
    WIDEST_STRIDE = 8,
    SWEEPS = 40 // at each stride
};

static Vec2 position_of(const LinePoint *point) {
    return vec2_along(point->center, point->left, point->offset);
}

static double lane_offset(const LinePoint *point, int lane) {
    return scalar_lerp(point->low, point->high, (double)lane / (LANES - 1));
}

typedef struct CrossSection {
    const LinePoint *point;
    double margin;
    bool blocked[LANES];
    int hazards;
} CrossSection;

static bool block_lanes(const Disc *disc, void *context) {
    CrossSection *section = context;
    const LinePoint *point = section->point;
    for (int lane = 0; lane < LANES; lane++) {
        Vec2 pos = vec2_along(point->center, point->left, lane_offset(point, lane));
        section->blocked[lane] |= vec2_distance(pos, disc->pos) < disc->radius + section->margin;
    }
    return ++section->hazards >= MOST_HAZARDS;
}

static CrossSection find_hazards(const Course *course, const LinePoint *point) {
    CrossSection section = {point, HAZARD_MARGIN * course->scale, .hazards = 0};
    Box box = box_around(point->center, scalar_max(point->high, -point->low) + section.margin);
    discs_visit(&course->obstacles, box, block_lanes, &section);
    Vec2 takeoff = vec2_along(point->center, vec2_left(point->left), FLIGHT * course->scale);
    if (!discs_touch(&course->ramps, takeoff, point->center, 0)) {
        section.margin /= 2;
        discs_visit(&course->puddles, box, block_lanes, &section);
        for (int surface = SURFACE_OIL; surface < SURFACE_COUNT; surface++) {
            discs_visit(&course->patches[surface], box, block_lanes, &section);
        }
    }
    return section;
}

// Narrows the point to the widest gap between hazards, preferring one that the last point leads to.
static void choose_gap(const Course *course, LinePoint *point, const LinePoint *last) {
    CrossSection section = find_hazards(course, point);
    double best = -INFINITY, low = point->low, high = point->high;
    for (int first = 0, end = 0; section.hazards > 0 && first < LANES; first = ++end) {
        while (end < LANES && !section.blocked[end]) {
            end++;
        }
        double from = lane_offset(point, first), to = lane_offset(point, end - 1);
        double worth = to - from + 4 * (scalar_min(to, last->high) - scalar_max(from, last->low));
        if (end > first && worth > best) {
            best = worth;
            low = from;
            high = to;
        }
    }
    point->low = low;
    point->high = high;
}

static double room_beside(const Course *course, Spot spot, double side, double span) {
    double half =
        scalar_min(centerline_half_width(&course->line, spot, side), WIDEST * course->scale);
    // Inside a tight corner, offsets as large as its radius would cross each other.
    double bend = side * centerline_bend(&course->line, spot.progress, span) * RADIANS_PER_DEGREE;
    double room = positive_part(half - EDGE_MARGIN * course->scale);
    return bend * room > 0.7 * span ? 0.7 * span / bend : room;
}

static void funnel(const RacingLine *line) {
    double step = FUNNEL * line->spacing;
    for (int way = -1; way <= 1; way += 2) {
        for (int n = 0; n < line->count * (line->closed ? 2 : 1); n++) {
            int i = way > 0 ? n : line->count - 1 - n;
            LinePoint *point = racing_line_point(line, i);
            const LinePoint *last = racing_line_point(line, i - way);
            point->low = scalar_clamp(last->low - step, point->low, point->high);
            point->high = scalar_clamp(last->high + step, point->low, point->high);
        }
    }
}

// Each point moves across the road to where the cubic through its four neighbours passes, which
// lowers the sum of the squared bends. Far neighbours first, so that long curves settle quickly.
static void relax(const RacingLine *line, int stride) {
    int margin = line->closed ? 0 : 2 * stride;
    for (int i = margin; i < line->count - margin; i++) {
        LinePoint *point = &line->points[i];
        Vec2 near = vec2_add(position_of(racing_line_point(line, i - stride)),
                             position_of(racing_line_point(line, i + stride)));
        Vec2 far = vec2_add(position_of(racing_line_point(line, i - 2 * stride)),
                            position_of(racing_line_point(line, i + 2 * stride)));
        Vec2 target = vec2_scale(vec2_sub(vec2_scale(near, 4), far), 1.0 / 6);
        point->offset = scalar_clamp(vec2_dot(vec2_sub(target, point->center), point->left),
                                     point->low, point->high);
    }
}

// Of the circle through three points.
static double curvature_at(const RacingLine *line, int index, double scale) {
    Vec2 a = position_of(racing_line_point(line, index - 2));
    Vec2 b = position_of(racing_line_point(line, index));
    Vec2 c = position_of(racing_line_point(line, index + 2));
    double sides = vec2_distance(a, b) * vec2_distance(b, c) * vec2_distance(a, c);
    double curvature = sides > 0 ? 2 * vec2_cross(vec2_sub(b, a), vec2_sub(c, b)) / sides : 0;
    return scalar_clamp(curvature, -1 / scale, 1 / scale);
}

RacingLine racing_line_create(Store *store, const Course *course) {
    const Centerline *road = &course->line;
    int steps = scalar_to_int(road->length / (SPACING * course->scale), FEWEST_POINTS, MOST_POINTS);
    RacingLine line = {steps + !road->closed, road->closed, road->length / steps, NULL};
    line.points = store_scratch(store, line.count, sizeof(LinePoint));
    for (int i = 0; i < line.count; i++) {
        Spot spot = centerline_at(road, i * line.spacing);
        LinePoint *point = &line.points[i];
        *point =
            (LinePoint){spot.pos, vec2_left(centerline_trend(road, spot.progress, line.spacing)),
                        .low = -room_beside(course, spot, -1, 2 * line.spacing),
                        .high = room_beside(course, spot, 1, 2 * line.spacing)};
        choose_gap(course, point, &line.points[int_max(i - 1, 0)]);
    }
    funnel(&line);
    for (int i = 0; i < line.count; i++) {
        line.points[i].offset = scalar_clamp(0, line.points[i].low, line.points[i].high);
    }
    for (int stride = int_min(WIDEST_STRIDE, steps / FEWEST_POINTS); stride > 0; stride /= 2) {
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            relax(&line, stride);
        }
    }
    for (int i = 0; i < line.count; i++) {
        LinePoint *point = &line.points[i];
        Surface surface =
            course_surface(course, centerline_at(road, i * line.spacing), position_of(point));
        point->curvature = curvature_at(&line, i, course->scale);
        point->grip = surface_traction(surface).grip;
    }
    return line;
}

LinePoint racing_line_at(const RacingLine *line, double progress) {
    double steps = progress / line->spacing;
    steps = line->closed ? scalar_wrap(steps, line->count) : steps;
    int index = scalar_to_int(steps, 0, line->count - 1);
    const LinePoint *from = &line->points[index], *to = racing_line_point(line, index + 1);
    double share = scalar_clamp(steps - index, 0, 1);
    LinePoint point = {vec2_lerp(from->center, to->center, share),
                       vec2_lerp(from->left, to->left, share),
                       scalar_lerp(from->low, to->low, share),
                       scalar_lerp(from->high, to->high, share),
                       scalar_lerp(from->offset, to->offset, share),
                       scalar_lerp(from->curvature, to->curvature, share),
                       from->grip};
    if (from == to) {
        point.center =
            vec2_along(point.center, vec2_left(point.left), (index - steps) * line->spacing);
    }
    return point;
}
