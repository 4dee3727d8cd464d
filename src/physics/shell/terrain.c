#include "physics/shell/terrain.h"

#include "base/units.h"

#define FAR_OUT (10 * LIMIT_COORDINATE)

// Metres. Well above the rounding of a coordinate 100 km out, so that no arc slips between two
// segments and a cannon placed on a slope counts as on it.
#define SKIN 1e-9

// An arc that ends on the surface must not lose its root to rounding.
#define LAST_SHARE (1 + 1e-9)

enum {
    LEAF_SEGMENTS = 8
};

// A node of the tree, which covers the segments between two points.
typedef struct Run {
    int node, first, last;
} Run;

static Run whole_run(const Terrain *terrain) {
    return (Run){1, 0, terrain->count - 1};
}

static bool is_leaf(Run run) {
    return run.last - run.first <= LEAF_SEGMENTS;
}

static Run left_half(Run run) {
    return (Run){2 * run.node, run.first, (run.first + run.last) / 2};
}

static Run right_half(Run run) {
    return (Run){2 * run.node + 1, (run.first + run.last) / 2, run.last};
}

static double highest_point(const Terrain *terrain, int first, int last) {
    double top = -INFINITY;
    for (int i = first; i <= last; i++) {
        top = scalar_max(top, terrain->points[i].y);
    }
    return top;
}

static double build_tops(const Terrain *terrain, Run run) {
    terrain->tops[run.node] = is_leaf(run) ? highest_point(terrain, run.first, run.last)
                                           : scalar_max(build_tops(terrain, left_half(run)),
                                                        build_tops(terrain, right_half(run)));
    return terrain->tops[run.node];
}

static int tree_size(const Terrain *terrain) {
    return 4 * (terrain->count / LEAF_SEGMENTS + 1);
}

void terrain_refresh(const Terrain *terrain) {
    Vec2 *points = terrain->points;
    points[0] = vec2(-FAR_OUT, points[1].y);
    points[terrain->count - 1] = vec2(FAR_OUT, points[terrain->count - 2].y);
    build_tops(terrain, whole_run(terrain));
}

Terrain terrain_create(Store *store, const Vec2 *points, int count) {
    Terrain terrain = {.count = count + 2};
    terrain.points = store_scratch(store, terrain.count, sizeof *terrain.points);
    terrain.tops = store_scratch(store, tree_size(&terrain), sizeof *terrain.tops);
    for (int i = 0; i < count; i++) {
        terrain.points[i + 1] = points[i];
    }
    terrain_refresh(&terrain);
    return terrain;
}

Terrain terrain_create_in_state(Store *store, int count) {
    Terrain terrain = {.count = count + 2};
    terrain.points = store_state(store, (size_t)terrain.count * sizeof *terrain.points);
    terrain.tops = store_state(store, (size_t)tree_size(&terrain) * sizeof *terrain.tops);
    return terrain;
}

int terrain_segment(const Terrain *terrain, double x) {
    int low = 0;
    int high = terrain->count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(terrain->points[middle].x <= x ? &low : &high) = middle;
    }
    return low;
}

static double height_on(const Terrain *terrain, int segment, double x) {
    Vec2 from = terrain->points[segment];
    Vec2 to = terrain->points[segment + 1];
    return scalar_lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
}

double terrain_height(const Terrain *terrain, double x) {
    return height_on(terrain, terrain_segment(terrain, x), x);
}

static double top_within(const Terrain *terrain, Run run, int first, int last) {
    if (last < run.first || first > run.last) {
        return -INFINITY;
    }
    if (first <= run.first && last >= run.last) {
        return terrain->tops[run.node];
    }
    if (is_leaf(run)) {
        return highest_point(terrain, int_max(first, run.first), int_min(last, run.last));
    }
    return scalar_max(top_within(terrain, left_half(run), first, last),
                      top_within(terrain, right_half(run), first, last));
}

double terrain_top(const Terrain *terrain, double left, double right) {
    int first = terrain_segment(terrain, left - SKIN);
    int last = terrain_segment(terrain, right);
    double ends = scalar_max(terrain_height(terrain, left), height_on(terrain, last, right));
    return scalar_max(ends, top_within(terrain, whole_run(terrain), first + 1, last));
}

static Vec2 arc_point(const Arc *arc, double share) {
    return vec2_along(arc->start, vec2_along(arc->lead, arc->bend, share), share);
}

// Which way the arc sets off along an axis: only the sign matters.
static double arc_heading(const Arc *arc, Vec2 axis) {
    double lead = vec2_dot(arc->lead, axis);
    return lead != 0 ? lead : vec2_dot(arc->bend, axis);
}

static Vec2 segment_normal(const Terrain *terrain, int segment) {
    return vec2_left(vec2_unit(vec2_sub(terrain->points[segment + 1], terrain->points[segment])));
}

// Where height + rise s + curve s^2 passes down through zero; below 0 if it never will.
static double downward_root(double height, double rise, double curve) {
    double discriminant = rise * rise - 4 * curve * height;
    if (discriminant < 0) {
        return -1;
    }
    // Each form adds terms of one sign, so neither cancels.
    if (rise < 0) {
        return 2 * height / (sqrt(discriminant) - rise);
    }
    return curve < 0 ? (rise + sqrt(discriminant)) / (-2 * curve) : -1;
}

// A cannon on a peak or a cliff's edge touches two segments. Only the one that its shell sets off
// over has a say, and a wall has none at its top.
static bool leaves_by_corner(const Arc *arc, Vec2 from, Vec2 to) {
    double heading = arc_heading(arc, vec2(1, 0));
    Vec2 corner = from.x == to.x ? (from.y > to.y ? from : to) : (heading > 0 ? to : from);
    return heading != 0 && vec2_distance(arc->start, corner) <= SKIN;
}

static void meet_segment(const Terrain *terrain, int segment, const Arc *arc, TerrainHit *best) {
    Vec2 from = terrain->points[segment];
    Vec2 to = terrain->points[segment + 1];
    Vec2 normal = segment_normal(terrain, segment);
    double height = vec2_dot(normal, vec2_sub(arc->start, from));
    height = height < 0 && height > -SKIN ? 0 : height;
    bool skims = height == 0 && normal.y > 0 && arc_heading(arc, normal) == 0;
    double share =
        skims ? 0 : downward_root(height, vec2_dot(normal, arc->lead), vec2_dot(normal, arc->bend));
    if (share < 0 || share >= best->share) {
        return;
    }
    Vec2 point = arc_point(arc, share);
    Box bounds = box_between(from, to);
    if (box_contains(box_grow(bounds, SKIN), point) &&
        !(vec2_distance(point, arc->start) <= SKIN && leaves_by_corner(arc, from, to))) {
        *best = (TerrainHit){share, box_clamp(bounds, point), normal};
    }
}

static void meet_run(const Terrain *terrain, Run run, const Arc *arc, Box reach, TerrainHit *best) {
    if (reach.min.y > terrain->tops[run.node] || reach.max.x < terrain->points[run.first].x ||
        reach.min.x > terrain->points[run.last].x) {
        return;
    }
    if (is_leaf(run)) {
        for (int i = run.first; i < run.last; i++) {
            meet_segment(terrain, i, arc, best);
        }
    } else {
        meet_run(terrain, left_half(run), arc, reach, best);
        meet_run(terrain, right_half(run), arc, reach, best);
    }
}

// Whether the arc starts under the surface and is getting no nearer to it.
static bool is_buried(const Terrain *terrain, const Arc *arc, Vec2 *normal) {
    Vec2 start = arc->start;
    int left = terrain_segment(terrain, start.x - SKIN);
    int right = terrain_segment(terrain, start.x + SKIN);
    double surface = scalar_min(height_on(terrain, left, start.x - SKIN),
                                height_on(terrain, right, start.x + SKIN));
    *normal = segment_normal(terrain, arc_heading(arc, vec2(1, 0)) < 0 ? left : right);
    return start.y < surface - SKIN && arc_heading(arc, *normal) <= 0;
}

bool terrain_sweep(const Terrain *terrain, const Arc *arc, TerrainHit *hit) {
    // A parabola stays inside the triangle of its ends and the point where their tangents meet.
    Box ends = box_between(arc->start, arc_point(arc, 1));
    Box reach = box_grow(box_include(ends, vec2_along(arc->start, arc->lead, 0.5)), SKIN);
    if (reach.min.y > terrain->tops[1]) {
        return false;
    }
    *hit = (TerrainHit){.point = arc->start};
    if (is_buried(terrain, arc, &hit->normal)) {
        return true;
    }
    hit->share = LAST_SHARE;
    meet_run(terrain, whole_run(terrain), arc, reach, hit);
    bool found = hit->share < LAST_SHARE;
    hit->share = scalar_min(hit->share, 1);
    return found;
}
