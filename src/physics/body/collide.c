// Polygons are parted by the face that keeps them apart for longest, not the one that parts them
// most. That gives a fast body the face that it will really hit, and lets a sliding one pass over
// the seam between two floors, because the floor's own face never stops parting them.
#include "physics/body/collide.h"

// A part turned to the world's axes, about the centre of body `a`.
typedef struct Hull {
    Vec2 points[CONVEX_CORNERS], normals[CONVEX_CORNERS];
    int count;
    unsigned seams;
    double radius;
} Hull;

typedef enum Parting {
    PARTING_NONE,
    PARTING_SEAM, // overlaps along an edge inside its body
    PARTING_OVERLAP,
    PARTING_FOR_A_TIME,
    PARTING_ALWAYS
} Parting;

typedef struct Face {
    int hull, edge;
    Parting parting;
    double score, gap, rate;
} Face;

typedef struct Collision {
    Hull hulls[2];
    Vec2 offset, travel; // of b's centre
    double radius, slop;
    double clearance; // they stay at least this far apart
    Manifold *manifold;
} Collision;

static void place(const BodyWorld *world, const BodyPart *part, Vec2 offset, Rotation turn,
                  Hull *hull) {
    hull->count = part->count;
    hull->seams = part->seams;
    hull->radius = part->radius;
    const Corner *corners = &world->corners[part->first_corner];
    int i = 0;
    do {
        hull->points[i] = vec2_add(offset, vec2_rotate(corners[i].point, turn));
        hull->normals[i] = vec2_rotate(corners[i].normal, turn);
    } while (++i < part->count);
}

static int after(const Hull *hull, int corner) {
    return corner + 1 < hull->count ? corner + 1 : 0;
}

static double least_along(const Hull *hull, Vec2 direction) {
    double least = vec2_dot(hull->points[0], direction);
    for (int i = 1; i < hull->count; i++) {
        least = scalar_min(least, vec2_dot(hull->points[i], direction));
    }
    return least;
}

static double gap_along(const Collision *c, Vec2 direction) {
    Vec2 back = vec2_scale(direction, -1);
    return scalar_max(least_along(&c->hulls[1], direction) + least_along(&c->hulls[0], back),
                      least_along(&c->hulls[0], direction) + least_along(&c->hulls[1], back)) -
           c->radius;
}

// How far each face of both hulls is from the other hull, and how fast that shrinks.
typedef struct Faces {
    double gaps[2][CONVEX_CORNERS], rates[2][CONVEX_CORNERS];
} Faces;

// The counts are given apart so that the compiler can unroll the loops for two boxes.
static inline __attribute__((always_inline)) void measure_faces(Collision *c, int side, int edges,
                                                                int corners, Faces *faces) {
    const Hull *hull = &c->hulls[side], *other = &c->hulls[!side];
    double sign = side ? -1 : 1;
    for (int i = 0; i < edges; i++) {
        Vec2 normal = hull->normals[i];
        double least = vec2_dot(other->points[0], normal);
        for (int k = 1; k < corners; k++) {
            least = scalar_min(least, vec2_dot(other->points[k], normal));
        }
        faces->gaps[side][i] = least - vec2_dot(normal, hull->points[i]) - c->radius;
        faces->rates[side][i] = -positive_part(-sign * vec2_dot(normal, c->travel));
    }
}

static int edges_of(const Hull *hull) {
    return hull->count > 1 ? hull->count : 0;
}

// Sets the separation and the clearance. Gives the face that leaves the most room after the travel.
static inline __attribute__((always_inline)) int widest_face(Collision *c, const Faces *faces,
                                                             int edges_a, int edges_b) {
    double separation = -HUGE_VAL, clearance = -HUGE_VAL;
    int farthest = 0, widest = NONE;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < (side ? edges_b : edges_a); i++) {
            double gap = faces->gaps[side][i], score = gap + faces->rates[side][i];
            int face = side * CONVEX_CORNERS + i, is_wider = score > clearance + 1e-12;
            farthest += (gap > separation) * (face - farthest);
            widest += is_wider * (face - widest);
            separation = scalar_max(gap, separation);
            clearance = scalar_max(clearance, score);
        }
    }
    if (edges_a + edges_b > 0) {
        int side = farthest / CONVEX_CORNERS;
        c->manifold->separation = separation;
        c->manifold->axis =
            vec2_scale(c->hulls[side].normals[farthest % CONVEX_CORNERS], side ? 1 : -1);
    }
    c->clearance = clearance;
    return widest;
}

static Face face_at(const Collision *c, const Faces *faces, int side, int edge) {
    double gap = faces->gaps[side][edge], rate = faces->rates[side][edge];
    Face face = {side, edge, PARTING_ALWAYS, gap + rate, gap, rate};
    if (gap < -c->slop) {
        face.parting = c->hulls[side].seams >> edge & 1 ? PARTING_SEAM : PARTING_OVERLAP;
        face.score = gap;
    } else if (face.score < -c->slop) {
        face.parting = PARTING_FOR_A_TIME;
        face.score = (gap + c->slop) / -rate;
    }
    return face;
}

static Face best_face(Collision *c) {
    Faces faces;
    int edges[] = {edges_of(&c->hulls[0]), edges_of(&c->hulls[1])}, widest;
    if (edges[0] == 4 && edges[1] == 4) {
        measure_faces(c, 0, 4, 4, &faces);
        measure_faces(c, 1, 4, 4, &faces);
        widest = widest_face(c, &faces, 4, 4);
    } else {
        measure_faces(c, 0, edges[0], c->hulls[1].count, &faces);
        measure_faces(c, 1, edges[1], c->hulls[0].count, &faces);
        widest = widest_face(c, &faces, edges[0], edges[1]);
    }
    if (widest != NONE && c->clearance >= -c->slop) {
        return face_at(c, &faces, widest / CONVEX_CORNERS, widest % CONVEX_CORNERS);
    }
    Face best = {0};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < edges[side]; i++) {
            Face face = face_at(c, &faces, side, i);
            if (face.parting > best.parting ||
                (face.parting == best.parting && face.score > best.score + 1e-12)) {
                best = face;
            }
        }
    }
    return best;
}

// `point` is on a's surface when `b` has made `share` of its travel, and `gap` is from there.
static void add_point(const Collision *c, Vec2 point, double gap, double share) {
    Manifold *manifold = c->manifold;
    Vec2 normal = manifold->normal;
    Vec2 from_b = vec2_sub(point, vec2_along(c->offset, c->travel, share));
    int at = manifold->count++;
    manifold->gap[at] = gap + share * vec2_dot(normal, c->travel);
    manifold->lever_a[at] = vec2_cross(point, normal);
    manifold->lever_b[at] = vec2_cross(from_b, normal);
    if (at == 0 || manifold->gap[1] < manifold->gap[0]) {
        manifold->height_a = vec2_dot(point, normal);
        manifold->height_b = vec2_dot(from_b, normal) - gap;
    }
}

// The edge that faces `normal` best, of the two at the corner that is deepest along it.
static void incident_edge(const Hull *hull, Vec2 normal, Vec2 ends[2]) {
    int best = 0;
    for (int i = 1; i < hull->count; i++) {
        bool better = vec2_dot(hull->normals[i], normal) < vec2_dot(hull->normals[best], normal);
        best = better ? i : best;
    }
    ends[0] = hull->points[best];
    ends[1] = hull->points[after(hull, best)];
}

// Cuts the other hull's nearest edge to the width of the face, after `share` of the travel.
static bool clip(const Collision *c, int side, int edge, double share) {
    const Hull *hull = &c->hulls[side], *other = &c->hulls[!side];
    Vec2 normal = hull->normals[edge], along = vec2_left(normal), ends[2];
    Vec2 moved = vec2_scale(c->travel, share);
    Vec2 start = side ? vec2_add(hull->points[edge], moved) : hull->points[edge];
    double width = vec2_dot(vec2_sub(hull->points[after(hull, edge)], hull->points[edge]), along);
    incident_edge(other, normal, ends);
    double x[2], y[2];
    for (int i = 0; i < 2; i++) {
        Vec2 end = vec2_sub(side ? ends[i] : vec2_add(ends[i], moved), start);
        x[i] = vec2_dot(end, along);
        y[i] = vec2_dot(end, normal);
    }
    // The incident edge runs against the face, so x[1] <= x[0].
    double cut[2] = {scalar_max(x[1], 0), scalar_min(x[0], width)}, span = cut[1] - cut[0];
    if (span < -1e-6 * c->slop && other->count > 1) {
        return false;
    }
    if (c->radius == 0 && span < c->slop) {
        double shift = vec2_dot(side ? vec2_scale(moved, -1) : moved, along);
        double low = least_along(other, along) + shift;
        double high = shift - least_along(other, vec2_scale(along, -1));
        if (high - least_along(hull, along) < c->slop ||
            -least_along(hull, vec2_scale(along, -1)) - low < c->slop) {
            return false; // corner to corner
        }
    }
    c->manifold->normal = side ? normal : vec2_scale(normal, -1);
    bool single = span < 1e-3 * c->slop;
    for (int i = 0; i < 2 - single; i++) {
        double at = other->count > 1 ? cut[side ? 1 - i : i] : x[0];
        double height = x[0] - x[1] > 1e-3 * c->slop
                            ? scalar_lerp(y[1], y[0], (at - x[1]) / (x[0] - x[1]))
                            : scalar_min(y[0], y[1]);
        Vec2 foot = vec2_along(start, along, at);
        add_point(c, vec2_along(foot, normal, side ? height - other->radius : hull->radius),
                  height - c->radius, share);
    }
    return true;
}

static void collide_polygons(const Collision *c, Face face) {
    bool overlaps = face.parting <= PARTING_OVERLAP;
    if (!overlaps && c->hulls[face.hull].seams >> face.edge & 1) {
        return; // the part beyond the seam is in the way first
    }
    double touch = face.gap > 0 && face.rate < 0 ? scalar_min(face.gap / -face.rate, 1) : 0;
    if (!clip(c, face.hull, face.edge, touch) && !overlaps) {
        clip(c, face.hull, face.edge, face.parting == PARTING_FOR_A_TIME ? face.score : 1);
    }
}

// The nearest points of the two cores.
typedef struct Nearest {
    Vec2 on_a, offset; // the offset runs from `a` to `b`
    int hull, edge;    // the face that one of them is on, or NONE between two corners
} Nearest;

static Nearest nearest_points(const Collision *c, double share) {
    Nearest best = {.hull = NONE};
    double least = HUGE_VAL;
    Vec2 moved = vec2_scale(c->travel, share);
    for (int side = 0; side < 2; side++) {
        const Hull *hull = &c->hulls[side], *other = &c->hulls[!side];
        int edges = hull->count > 2 ? hull->count : hull->count == 2 || other->count == 1;
        for (int i = 0; i < edges; i++) {
            Vec2 from = hull->points[i], to = hull->points[after(hull, i)];
            for (int k = 0; k < other->count; k++) {
                Vec2 corner = vec2_along(other->points[k], moved, side ? -1 : 1);
                double along = segment_share(from, to, corner);
                Vec2 foot = vec2_lerp(from, to, along), out = vec2_sub(corner, foot);
                if (vec2_dot(out, out) < least) {
                    least = vec2_dot(out, out);
                    bool behind = hull->count == 2 && vec2_dot(out, hull->normals[0]) < 0;
                    best = (Nearest){side ? other->points[k] : foot, vec2_scale(out, side ? -1 : 1),
                                     along > 0 && along < 1 ? side : NONE, i + behind};
                }
            }
        }
    }
    return best;
}

// The share of `travel` after which a point at `offset` comes within `radius` of the origin, or is
// nearest to it if it never gets in by more than `slop`.
static double share_to_meet(Vec2 offset, Vec2 travel, double radius, double slop) {
    double closing = -vec2_dot(offset, travel), squared = vec2_dot(travel, travel);
    double outside = vec2_dot(offset, offset) - radius * radius;
    if (closing <= 0 || outside <= 0 || squared < 1e-200) {
        return 0;
    }
    double miss = vec2_cross(offset, travel), inner = scalar_max(radius - slop, 0);
    if (miss * miss >= inner * inner * squared) {
        return closing / squared;
    }
    return outside / (closing + sqrt(scalar_max(closing * closing - squared * outside, 0)));
}

static void touch_corners(Collision *c, Vec2 on_a, Vec2 offset, double share) {
    double distance = vec2_length(offset);
    Vec2 normal = distance > 0 ? vec2_scale(offset, -1 / distance) : vec2(0, 1);
    c->manifold->normal = normal;
    add_point(c, vec2_along(on_a, normal, -c->hulls[0].radius), distance - c->radius, share);
    double gap = c->manifold->gap[0];
    c->clearance = scalar_max(c->clearance, gap + scalar_min(-vec2_dot(normal, c->travel), 0));
}

// Advances from nearest points to nearest points, which never passes the first touch.
static void collide_rounded(Collision *c, Face face) {
    double share = 0;
    Nearest nearest = nearest_points(c, 0);
    double distance = vec2_length(nearest.offset);
    if (distance == 0 && face.parting != PARTING_NONE) {
        clip(c, face.hull, face.edge, 0);
        return;
    }
    c->manifold->separation = distance - c->radius;
    c->manifold->axis = vec2_scale(vec2_unit(nearest.offset), -1);
    for (int round = 0; round < 4 && share < 1; round++) {
        double closing = -vec2_dot(nearest.offset, c->travel), step = 0;
        if (nearest.hull == NONE) {
            step = share_to_meet(nearest.offset, c->travel, c->radius, c->slop);
        } else if (closing > 0) {
            step = (distance - c->radius) * distance / closing;
        }
        if (step < 1e-6) {
            break;
        }
        share = scalar_min(share + step, 1);
        nearest = nearest_points(c, share);
        distance = vec2_length(nearest.offset);
    }
    if (nearest.hull == NONE || !clip(c, nearest.hull, nearest.edge, share)) {
        touch_corners(c, nearest.on_a, nearest.offset, share);
    }
}

static void collide_discs(Collision *c, double margin) {
    double distance = vec2_length(c->offset);
    c->manifold->separation = distance - c->radius;
    c->manifold->axis = distance > 0 ? vec2_scale(c->offset, -1 / distance) : vec2(0, 1);
    c->clearance = distance - c->radius - vec2_taxicab(c->travel);
    if (c->clearance <= margin) {
        double share = scalar_min(share_to_meet(c->offset, c->travel, c->radius, 0), 1);
        touch_corners(c, vec2(0, 0), vec2_along(c->offset, c->travel, share), share);
    }
}

void collide_parts(const BodyWorld *world, const int32_t parts[2], const Approach *approach,
                   Manifold *manifold) {
    const BodyPart *a = &world->parts[parts[0]], *b = &world->parts[parts[1]];
    Collision c; // not zeroed: the hulls are large, and this is the narrow phase's inner loop
    c.offset = vec2_sub(approach->b.center, approach->a.center);
    c.travel = approach->travel;
    c.radius = a->radius + b->radius;
    c.slop = approach->slop;
    c.clearance = manifold->separation = -HUGE_VAL;
    c.manifold = manifold;
    manifold->count = 0;
    if (world->bodies[a->body].round && world->bodies[b->body].round) {
        c.hulls[0].radius = a->radius;
        collide_discs(&c, approach->margin);
    } else {
        place(world, a, vec2(0, 0), approach->a.turn, &c.hulls[0]);
        place(world, b, c.offset, approach->b.turn, &c.hulls[1]);
        Face face = best_face(&c);
        if (face.parting == PARTING_FOR_A_TIME) {
            c.clearance = scalar_max(c.clearance, gap_along(&c, vec2_left(vec2_unit(c.travel))));
        }
        bool cores_apart = face.parting == PARTING_NONE || manifold->separation >= -c.radius;
        if (c.clearance <= approach->margin && c.radius > 0 && cores_apart) {
            collide_rounded(&c, face);
        } else if (c.clearance <= approach->margin && face.parting != PARTING_NONE) {
            collide_polygons(&c, face);
        }
    }
    manifold->near = c.clearance <= approach->margin;
    manifold->count = manifold->near ? manifold->count : 0;
}

bool collide_is_above(const BodyWorld *world, const int32_t parts[2], const Approach *approach,
                      Vec2 *up) {
    const BodyPart *part = &world->parts[parts[0]];
    *up = vec2_rotate(world->corners[world->parts[parts[1]].first_corner].normal, approach->b.turn);
    *up = up->y < 0 || (up->y == 0 && up->x > 0) ? vec2_scale(*up, -1) : *up;
    Vec2 middle = vec2(0, 0);
    for (int i = 0; i < part->count; i++) {
        middle =
            vec2_along(middle, world->corners[part->first_corner + i].point, 1.0 / part->count);
    }
    middle = vec2_add(approach->a.center, vec2_rotate(middle, approach->a.turn));
    return vec2_dot(vec2_sub(middle, approach->b.center), *up) >= 0;
}

void collide_pair(const BodyWorld *world, const PartPair *pair, const Approach *approach,
                  bool loaded, Manifold *manifold) {
    collide_parts(world, pair->parts, approach, manifold);
    Vec2 up;
    if (manifold->count > 0 && world->bodies[pair->b].one_way) {
        bool above = collide_is_above(world, pair->parts, approach, &up);
        bool passing = !loaded && manifold->separation < -approach->slop &&
                       (vec2_dot(approach->travel, up) < 0 || !world->bodies[pair->a].round);
        if (!above || passing || vec2_dot(manifold->normal, up) <= 0) {
            manifold->count = 0;
        }
    }
}
