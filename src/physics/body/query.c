// Ray casts, and searches by point and by box.
#include "physics/body/query.h"

#include "physics/body/broad_phase.h"

typedef struct Query {
    const BodyWorld *world;
    unsigned sorts;
    int found;
    double distance;
    Ray ray; // a search by point has only its origin
    RayHit hit;
    int count, most;
} Query;

static bool is_wanted(const Query *query, int part) {
    const RigidBody *body = &query->world->bodies[query->world->parts[part].body];
    BodySorts fixed = body->tag < -1 ? BODIES_SCENERY : BODIES_FIXED;
    BodySorts loose = body->guest ? BODIES_GUESTS : BODIES_FREE;
    return query->sorts & (body->fixed ? fixed : loose);
}

static bool wants_layer(const Query *query, Layer layer) {
    const unsigned held[LAYERS] = {BODIES_FIXED | BODIES_SCENERY, BODIES_OWN | BODIES_SCENERY,
                                   BODIES_GUESTS};
    return query->sorts & held[layer];
}

static void search(Query *query, Box box, PartVisitor *visit) {
    for (Layer layer = 0; layer < LAYERS; layer++) {
        if (wants_layer(query, layer) &&
            !part_tree_search(broad_phase_tree(query->world, layer), query->world->parts, box,
                              visit, query)) {
            return;
        }
    }
}

static double part_distance(const BodyWorld *world, const BodyPart *part, Vec2 point) {
    const Corner *corners = &world->corners[part->first_corner];
    Vec2 local = body_local_point(&world->bodies[part->body], point);
    double least = HUGE_VAL;
    bool inside = part->count > 2;
    for (int i = 0; i < part->count; i++) {
        Vec2 from = corners[i].point, to = corners[(i + 1) % part->count].point;
        least = scalar_min(least, segment_distance(from, to, local));
        inside &= vec2_dot(vec2_sub(local, from), corners[i].normal) <= 0;
    }
    return inside ? 0 : scalar_max(least - part->radius, 0);
}

double query_distance(const BodyWorld *world, int id, Vec2 point) {
    const RigidBody *body = &world->bodies[id];
    double least = HUGE_VAL;
    for (int i = 0; i < body->part_count; i++) {
        least = scalar_min(least, part_distance(world, &world->parts[body->first_part + i], point));
    }
    return least;
}

static bool pick_part(int index, void *context) {
    Query *query = context;
    const BodyPart *part = &query->world->parts[index];
    double distance = part_distance(query->world, part, query->ray.origin);
    if (is_wanted(query, index) && (distance < query->distance ||
                                    (distance == query->distance && part->body > query->found))) {
        query->distance = distance;
        query->found = part->body;
    }
    return true;
}

int body_world_pick(const BodyWorld *world, Vec2 point, double reach, unsigned sorts) {
    Query query = {world, sorts, NONE, reach, {point}};
    search(&query, box_around(point, reach), pick_part);
    return query.found;
}

static bool count_part(int index, void *context) {
    Query *query = context;
    query->count += is_wanted(query, index);
    return query->count < query->most;
}

int body_world_count_near(const BodyWorld *world, Box box, unsigned sorts, int most) {
    Query query = {world, sorts, .most = most};
    search(&query, box, count_part);
    return query.count;
}

bool body_world_near(const BodyWorld *world, Box box, unsigned sorts) {
    return body_world_count_near(world, box, sorts, 1) > 0;
}

void body_world_prepare_searches(BodyWorld *world) {
    broad_phase_sort(world);
    for (Layer layer = 0; layer < LAYERS; layer++) {
        broad_phase_tree(world, layer);
    }
}

// Seams, and the rims of a stroke's bars where they lie in each other, are not on the surface.
static void offer_hit(Query *query, int id, double distance, Vec2 normal) {
    if (distance > query->distance || (distance == query->distance && id > query->found)) {
        return;
    }
    const RigidBody *body = &query->world->bodies[id];
    Vec2 point = vec2_along(query->ray.origin, query->ray.direction, distance / query->ray.length);
    Vec2 outside = vec2_along(point, normal, 1e-6 * body->reach);
    if (body->round || query_distance(query->world, id, outside) > 0) {
        query->distance = distance;
        query->found = id;
        query->hit = (RayHit){id, distance, point, normal};
    }
}

static bool cast_part(int index, void *context) {
    Query *query = context;
    const BodyPart *part = &query->world->parts[index];
    const RigidBody *body = &query->world->bodies[part->body];
    const Corner *corners = &query->world->corners[part->first_corner];
    const Ray *ray = &query->ray;
    for (int i = 0; is_wanted(query, index) && i < part->count; i++) {
        Vec2 from = vec2_add(body->center, vec2_rotate(corners[i].point, body->turn));
        Vec2 to =
            vec2_add(body->center, vec2_rotate(corners[(i + 1) % part->count].point, body->turn));
        Vec2 normal = vec2_rotate(corners[i].normal, body->turn);
        double distance =
            part->radius > 0 ? ray_circle_distance(ray, from, part->radius) : INFINITY;
        if (distance < INFINITY) {
            offer_hit(query, part->body, distance, ray_circle_hit(ray, from, 0, distance).normal);
        }
        bool far_side =
            part->count == 2 && part->radius == 0 && vec2_dot(normal, ray->direction) > 0;
        if (part->count > 1 && !far_side && !(body->one_way && normal.y < 0)) {
            distance = ray_segment_distance(ray, vec2_along(from, normal, part->radius),
                                            vec2_along(to, normal, part->radius));
            if (distance < INFINITY) {
                offer_hit(query, part->body, distance, normal);
            }
        }
    }
    return true;
}

bool body_world_cast(const BodyWorld *world, Vec2 origin, Vec2 direction, unsigned sorts,
                     RayHit *hit) {
    Query query = {world, sorts, NONE, HUGE_VAL};
    if (!ray_make(origin, direction, &query.ray)) {
        return false;
    }
    for (Layer layer = 0; layer < LAYERS; layer++) {
        if (wants_layer(&query, layer)) {
            part_tree_cast(broad_phase_tree(world, layer), &query.ray, &query.distance, cast_part,
                           &query);
        }
    }
    *hit = query.hit;
    return query.found != NONE;
}
