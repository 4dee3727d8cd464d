#include "physics/body/shape.h"

#include "base/trig.h"
#include "physics/body/outline.h"

#define LEAST_AREA 1e-18

static ShapeFault split_stroke(const BodyShape *shape, void (*visit)(const Convex *, void *),
                               void *context) {
    Convex part = {.corners = {shape->points[0]}, .count = 1, .radius = shape->radius};
    for (int i = 1; i < shape->point_count; i++) {
        Vec2 last = part.corners[part.count - 1];
        if (vec2_distance(last, shape->points[i]) > shape->radius * 1e-6) {
            part = (Convex){{last, shape->points[i]}, 2, shape->radius};
            visit(&part, context);
        }
    }
    if (part.count == 1) {
        visit(&part, context);
    }
    return SHAPE_SOUND;
}

ShapeFault shape_split(const BodyShape *shape, void (*visit)(const Convex *, void *),
                       void *context) {
    if (shape->point_count > LIMIT_SHAPE_POINTS) {
        return SHAPE_TOO_INTRICATE;
    }
    double x = shape->size.x / 2, y = shape->size.y / 2;
    switch (shape->kind) {
    case BODY_BOX:
        if (!(x > 0 && y > 0)) {
            return SHAPE_NO_AREA;
        }
        visit(&(Convex){{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4}, context);
        return SHAPE_SOUND;
    case BODY_DISC:
        if (!(shape->radius > 0)) {
            return SHAPE_NO_AREA;
        }
        visit(&(Convex){.count = 1, .radius = shape->radius}, context);
        return SHAPE_SOUND;
    case BODY_OUTLINE:
        return shape->point_count < 3
                   ? SHAPE_NO_AREA
                   : outline_split(shape->points, shape->point_count, visit, context);
    case BODY_STROKE:
        return shape->point_count < 1 || !(shape->radius > 0) ? SHAPE_NO_AREA
                                                              : split_stroke(shape, visit, context);
    default:
        return split_stroke(&(BodyShape){.points = shape->points, .point_count = 2}, visit,
                            context);
    }
}

// Sums over the parts, about a point of the shape so that a far origin costs no precision.
typedef struct Moments {
    ShapeMeasure measure;
    Vec2 origin, first;
    double second, perimeter;
    Convex first_part, last_part;
} Moments;

// `own` is the piece's second moment about `center`.
static void add_piece(Moments *sum, double area, Vec2 center, double own) {
    center = vec2_sub(center, sum->origin);
    sum->measure.area += area;
    sum->first = vec2_along(sum->first, center, area);
    sum->second += own + area * vec2_dot(center, center);
}

static void add_part(const Convex *part, void *context) {
    Moments *sum = context;
    const Vec2 *corners = part->corners;
    if (sum->measure.parts++ == 0) {
        sum->first_part = *part;
    }
    sum->last_part = *part;
    sum->measure.corners += part->count;
    if (part->count == 2) {
        double length = vec2_distance(corners[0], corners[1]), width = 2 * part->radius;
        add_piece(sum, length * width, vec2_lerp(corners[0], corners[1], 0.5),
                  length * width * (length * length + width * width) / 12);
    }
    for (int i = 2; i < part->count; i++) {
        Vec2 u = vec2_sub(corners[i - 1], corners[0]), v = vec2_sub(corners[i], corners[0]);
        double area = vec2_cross(u, v) / 2;
        add_piece(sum, area, vec2_along(corners[0], vec2_add(u, v), 1.0 / 3),
                  area * (vec2_dot(u, u) + vec2_dot(v, v) - vec2_dot(u, v)) / 18);
    }
    for (int i = 0; i < part->count; i++) {
        if (!(part->seams >> i & 1)) {
            sum->perimeter += vec2_distance(corners[i], corners[(i + 1) % part->count]);
        }
    }
}

// Half a disc. At a bend, what two bars share makes up for the wedge that they leave open.
static void add_round_end(Moments *sum, const Convex *part, int end) {
    double radius = part->radius, area = PI * radius * radius / 2, out = 4 * radius / (3 * PI);
    Vec2 tip = part->corners[end], away = vec2_unit(vec2_sub(tip, part->corners[1 - end]));
    add_piece(sum, area, vec2_along(tip, away, out), area * (radius * radius / 2 - out * out));
}

ShapeMeasure shape_measure(const BodyShape *shape) {
    bool drawn = shape->kind != BODY_BOX && shape->kind != BODY_DISC && shape->point_count > 0;
    Moments sum = {.origin = drawn ? shape->points[0] : vec2(0, 0)};
    ShapeFault fault = shape_split(shape, add_part, &sum);
    ShapeMeasure *measure = &sum.measure;
    if (fault != SHAPE_SOUND) {
        return (ShapeMeasure){fault};
    }
    measure->thickness = sum.first_part.radius;
    if (shape->kind == BODY_SEGMENT) {
        measure->centroid = vec2_lerp(shape->points[0], shape->points[1], 0.5);
        return *measure;
    }
    if (shape->kind == BODY_BOX) {
        measure->area = shape->size.x * shape->size.y;
        measure->gyration = vec2_dot(shape->size, shape->size) / 12;
        measure->thickness = scalar_min(shape->size.x, shape->size.y) / 2;
    } else if (sum.first_part.count == 1) {
        measure->area = PI * shape->radius * shape->radius;
        measure->centroid = sum.first_part.corners[0];
        measure->gyration = shape->radius * shape->radius / 2;
    } else {
        if (shape->kind == BODY_STROKE) {
            add_round_end(&sum, &sum.first_part, 0);
            add_round_end(&sum, &sum.last_part, 1);
        } else {
            measure->thickness = 1.5 * measure->area / sum.perimeter;
        }
        Vec2 mean = vec2_scale(sum.first, 1 / measure->area);
        measure->centroid = vec2_add(sum.origin, mean);
        measure->gyration = sum.second / measure->area - vec2_dot(mean, mean);
    }
    return measure->area > LEAST_AREA ? *measure : (ShapeMeasure){SHAPE_NO_AREA};
}
