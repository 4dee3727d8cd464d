#include "platform/mesh.h"

#include "draw/clip.h"

#include <assert.h>

// The most, in pixels, that a chord strays from its arc.
#define ARC_TOLERANCE 0.04
// Edges face each other when they would meet at under 37 degrees.
#define FACING_COSINE (-0.8)

enum {
    MIN_GLOW_BANDS = 4,
    MAX_GLOW_BANDS = 16,
    MAX_STOPS = MAX_GLOW_BANDS + 1
};

// A shape is swept around a core (a point, a segment or a polygon). Each stop is an outline at one
// distance from the core; coverage is linear from one to the next.
typedef struct Stop {
    double distance, coverage;
} Stop;

typedef struct Sweep {
    Vec2 corners[CLIP_MAX_CORNERS];
    Vec2 innermost[CLIP_MAX_CORNERS]; // for each corner, where a first stop inside the core lies
    Vec2 normals[CLIP_MAX_CORNERS];   // of the edge after each corner
    int count;
    Stop stops[MAX_STOPS];
    int stop_count;
    bool hollow; // nothing lies inside the first stop
} Sweep;

// The vertices, one for each stop, along one ray out from a corner.
typedef struct Spoke {
    int vertices[MAX_STOPS];
} Spoke;

static SDL_Color sdl_color(Color color) {
    return (SDL_Color){color.red, color.green, color.blue, color.alpha};
}

static bool reserve(List *list, int more, size_t item_size) {
    int count = list->count;
    bool room = count + more <= list->capacity || list_resize(list, count + more, item_size);
    list->count = count;
    return room;
}

static bool make_room(Mesh *mesh, int vertices, int triangles) {
    return reserve(&mesh->vertices, vertices, sizeof(SDL_Vertex)) &&
           reserve(&mesh->indices, 3 * triangles, sizeof(int));
}

static int add_vertex(Mesh *mesh, SDL_Vertex vertex) {
    assert(mesh->vertices.count < mesh->vertices.capacity);
    ((SDL_Vertex *)mesh->vertices.items)[mesh->vertices.count] = vertex;
    return mesh->vertices.count++;
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
    if (a != b && b != c && c != a) {
        assert(mesh->indices.count + 3 <= mesh->indices.capacity);
        int *indices = list_at(&mesh->indices, mesh->indices.count, sizeof *indices);
        indices[0] = a;
        indices[1] = b;
        indices[2] = c;
        mesh->indices.count += 3;
    }
}

// A first stop that does not leave the core is one vertex, `hub`, for all of a corner's spokes.
static Spoke add_spoke(Mesh *mesh, const Sweep *sweep, int corner, Vec2 direction, Color color,
                       int *hub) {
    Spoke spoke = {{*hub}};
    for (int i = *hub >= 0; i < sweep->stop_count; i++) {
        Stop stop = sweep->stops[i];
        Vec2 at = stop.distance >= 0 ? vec2_along(sweep->corners[corner], direction, stop.distance)
                                     : sweep->innermost[corner];
        spoke.vertices[i] =
            add_vertex(mesh, (SDL_Vertex){{(float)at.x, (float)at.y},
                                          sdl_color(color_fade(color, stop.coverage)),
                                          mesh->white});
    }
    *hub = sweep->stops[0].distance > 0 ? -1 : spoke.vertices[0];
    return spoke;
}

static void join_spokes(Mesh *mesh, const Sweep *sweep, const Spoke *first, const Spoke *from,
                        const Spoke *to) {
    if (!sweep->hollow) {
        add_triangle(mesh, first->vertices[0], from->vertices[0], to->vertices[0]);
    }
    for (int i = 1; i < sweep->stop_count; i++) {
        add_triangle(mesh, from->vertices[i - 1], from->vertices[i], to->vertices[i]);
        add_triangle(mesh, from->vertices[i - 1], to->vertices[i], to->vertices[i - 1]);
    }
}

// How far the outline turns at a corner, in radians.
static double corner_turn(const Sweep *sweep, Vec2 before, Vec2 after) {
    if (sweep->count <= 2) {
        return 2 * M_PI / sweep->count;
    }
    return fabs(atan2(vec2_cross(before, after), vec2_dot(before, after)));
}

static void add_sweep(Mesh *mesh, const Sweep *sweep, Color color) {
    double longest_step = sqrt(8 * ARC_TOLERANCE / sweep->stops[sweep->stop_count - 1].distance);
    Spoke first = {{-1}};
    Spoke last = first;
    for (int corner = 0; corner < sweep->count; corner++) {
        Vec2 direction = sweep->normals[corner > 0 ? corner - 1 : sweep->count - 1];
        double turn = corner_turn(sweep, direction, sweep->normals[corner]);
        int steps = (int)ceil(turn / longest_step);
        if (!make_room(mesh, (steps + 1) * sweep->stop_count,
                       2 * (steps + 2) * sweep->stop_count)) {
            return;
        }
        double angle = turn / int_max(steps, 1);
        Rotation step = {cos(angle), sin(angle)};
        for (int i = 0, hub = -1; i <= steps; i++) {
            Spoke spoke = add_spoke(mesh, sweep, corner, direction, color, &hub);
            if (first.vertices[0] < 0) {
                first = spoke;
            } else {
                join_spokes(mesh, sweep, &first, &last, &spoke);
            }
            last = spoke;
            direction = vec2_rotate(direction, step);
        }
    }
    join_spokes(mesh, sweep, &first, &last, &first);
}

static void set_core(Sweep *sweep, const Point *corners, int count) {
    assert(count >= 1 && count <= CLIP_MAX_CORNERS);
    for (int i = 0; i < count; i++) {
        Point next = corners[i + 1 < count ? i + 1 : 0];
        Vec2 corner = vec2(corners[i].x, corners[i].y);
        sweep->corners[i] = sweep->innermost[i] = corner;
        sweep->normals[i] = vec2_left(vec2_unit(vec2_sub(corner, vec2(next.x, next.y))));
    }
    bool point = count <= 2 && vec2_equal(sweep->normals[0], vec2(0, 0));
    sweep->count = point ? 1 : count;
    sweep->normals[0] = point ? vec2(1, 0) : sweep->normals[0];
    sweep->stop_count = 0;
    sweep->hollow = false;
}

// Stops that would lie behind the core's middle, or on the last one, merge with it.
static void add_stop(Sweep *sweep, double distance, double coverage) {
    distance = scalar_max(distance, 0);
    if (sweep->stop_count > 0 && distance <= sweep->stops[sweep->stop_count - 1].distance) {
        sweep->stop_count--;
    }
    sweep->stops[sweep->stop_count++] = (Stop){distance, coverage};
}

static void feather(Sweep *sweep, double radius, double softness) {
    int bands = softness > 1 ? scalar_to_int(softness / 3, MIN_GLOW_BANDS, MAX_GLOW_BANDS) : 1;
    for (int i = 0; i <= bands; i++) {
        double share = 1 - (double)i / bands;
        add_stop(sweep, radius + (0.5 - share) * softness, share * share);
    }
}

// Moves every edge in by `depth`, and gives how many corners are left.
static int shrink(const Sweep *sweep, double depth, Vec2 *corners) {
    int count = sweep->count;
    SDL_memcpy(corners, sweep->corners, (size_t)count * sizeof *corners);
    for (int i = 0; i < sweep->count; i++) {
        Vec2 inward = vec2_scale(sweep->normals[i], -1);
        count =
            clip_half_plane(vec2_along(sweep->corners[i], inward, depth), inward, corners, count);
    }
    return count;
}

// Starts the feather inside a polygon. Short edges vanish on the way in, so each corner takes the
// point of what is left that lies furthest in its own direction; a mitre would overshoot.
static void sink_innermost(Sweep *sweep, double depth) {
    Vec2 inner[CLIP_MAX_CORNERS];
    int count = 0;
    for (int percent = 99; count == 0 && percent > 0; percent -= 7) {
        count = shrink(sweep, depth * percent / 100, inner);
    }
    for (int i = 0; i < sweep->count && count > 0; i++) {
        Vec2 before = sweep->normals[i > 0 ? i - 1 : sweep->count - 1];
        Vec2 after = sweep->normals[i];
        // Both terms point along the bisector: one is small at a spike, the other on a flat.
        Vec2 outward = vec2_add(vec2_add(before, after), vec2_left(vec2_sub(before, after)));
        int best = 0;
        for (int j = 1; j < count; j++) {
            best = vec2_dot(vec2_sub(inner[j], inner[best]), outward) > 0 ? j : best;
        }
        sweep->innermost[i] = inner[best];
    }
}

// The least room between an edge and the ends of those that face it, up to a pixel.
static double narrowest_gap(const Sweep *sweep) {
    double gap = 1;
    for (int i = 0; i < sweep->count; i++) {
        for (int j = 0; j < sweep->count; j++) {
            if (vec2_dot(sweep->normals[i], sweep->normals[j]) < FACING_COSINE) {
                for (int end = j; end <= j + 1; end++) {
                    Vec2 across = vec2_sub(sweep->corners[i], sweep->corners[end % sweep->count]);
                    gap = scalar_clamp(vec2_dot(across, sweep->normals[i]), 0, gap);
                }
            }
        }
    }
    return gap;
}

static void feather_polygon(Sweep *sweep, double rounding) {
    if (rounding >= 0.5) {
        feather(sweep, rounding, 1);
        return;
    }
    double reach = rounding + 0.5;
    sink_innermost(sweep, 1 - reach);
    sweep->stops[sweep->stop_count++] = (Stop){reach - 1, 1};
    // This stop changes nothing beside an edge, but holds a thin tip at the share that it fills.
    double tip = narrowest_gap(sweep) + 2 * rounding;
    if (tip < 1) {
        add_stop(sweep, reach - tip, scalar_min(tip, reach));
    }
    add_stop(sweep, reach, 0);
}

static void add_quad(Mesh *mesh, int top_left, int top_right) {
    add_triangle(mesh, top_left, top_right, top_left + 1);
    add_triangle(mesh, top_right, top_right + 1, top_left + 1);
}

// Each stretch of the line has a feather, whose height grows with its slope, and a body below.
static void add_ridge(Mesh *mesh, const DrawList *list, const Shape *shape) {
    const Point *line = list_at(&list->corners, shape->ridge.first, sizeof *line);
    float top = shape->ridge.top, bottom = roundf(shape->ridge.bottom);
    for (int i = 1; i < shape->ridge.count && make_room(mesh, 6, 4); i++) {
        float run = line[i].x - line[i - 1].x;
        if (run <= 0) {
            continue;
        }
        float half = 0.5F * fminf(hypotf(run, line[i].y - line[i - 1].y) / run, DRAW_RIDGE_FEATHER);
        int first = mesh->vertices.count;
        for (int j = 0; j < 6; j++) {
            Point at = line[i - 1 + j / 3];
            float y = fminf((float[]){at.y - half, at.y + half, bottom}[j % 3], bottom);
            Color color =
                color_mix(shape->color, shape->ridge.foot, (y - top) / (shape->ridge.bottom - top));
            color.alpha = j % 3 == 0 ? 0 : color.alpha;
            add_vertex(mesh, (SDL_Vertex){{at.x, y}, sdl_color(color), mesh->white});
        }
        add_quad(mesh, first, first + 3);
        add_quad(mesh, first + 1, first + 4);
    }
}

static void add_wash(Mesh *mesh, const DrawList *list, const Shape *shape) {
    const Color *tints = list_at(&list->tints, shape->wash.first, sizeof *tints);
    int columns = shape->wash.columns, rows = shape->wash.rows;
    if (!make_room(mesh, columns * rows, 2 * columns * rows)) {
        return;
    }
    for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
            SDL_FPoint at = {(float)(shape->wash.left + column * shape->wash.cell),
                             (float)(shape->wash.top + row * shape->wash.cell)};
            int vertex = add_vertex(
                mesh, (SDL_Vertex){at, sdl_color(tints[row * columns + column]), mesh->white});
            if (column > 0 && row > 0) {
                add_quad(mesh, vertex - rows - 1, vertex - 1);
            }
        }
    }
}

void mesh_add_shape(Mesh *mesh, const DrawList *list, const Shape *shape) {
    if (shape->type == SHAPE_RIDGE || shape->type == SHAPE_WASH) {
        (shape->type == SHAPE_RIDGE ? add_ridge : add_wash)(mesh, list, shape);
        return;
    }
    Sweep sweep;
    if (shape->type == SHAPE_POLYGON) {
        set_core(&sweep, list_at(&list->corners, shape->polygon.first, sizeof(Point)),
                 shape->polygon.count);
        feather_polygon(&sweep, shape->polygon.rounding);
    } else if (shape->type == SHAPE_CAPSULE) {
        set_core(&sweep, (Point[]){shape->capsule.from, shape->capsule.to}, 2);
        feather(&sweep, shape->capsule.radius, shape->softness);
    } else {
        set_core(&sweep, &shape->circle.center, 1);
        if (shape->type == SHAPE_RING) {
            double hole = shape->circle.radius - shape->circle.width / 2;
            add_stop(&sweep, hole - 0.5, 0.5 - hole);
            add_stop(&sweep, hole + 0.5, 1);
            sweep.hollow = true;
        }
        feather(&sweep, shape->circle.radius + shape->circle.width / 2, 1);
    }
    add_sweep(mesh, &sweep, shape->color);
}

void mesh_add_image(Mesh *mesh, SDL_FRect target, SDL_FRect source, Color tint) {
    if (!make_room(mesh, 4, 2)) {
        return;
    }
    int first = mesh->vertices.count;
    for (int i = 0; i < 4; i++) {
        float right = (float)(i & 1);
        float down = (float)(i >> 1);
        add_vertex(mesh, (SDL_Vertex){{target.x + right * target.w, target.y + down * target.h},
                                      sdl_color(tint),
                                      {source.x + right * source.w, source.y + down * source.h}});
    }
    add_triangle(mesh, first, first + 1, first + 2);
    add_triangle(mesh, first + 1, first + 3, first + 2);
}

void mesh_free(Mesh *mesh) {
    list_free(&mesh->vertices);
    list_free(&mesh->indices);
}
