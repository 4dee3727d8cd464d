#include "physics/body/strays.h"

#include "physics/body/broad_phase.h"
#include "physics/body/collide.h"
#include "physics/body/islands.h"

enum {
    MOST_ADVANCES = 64
};

// A body's way from some time in the tick to its end. Angles are in degrees.
typedef struct Way {
    Vec2 from, to;
    double from_angle, to_angle;
} Way;

typedef struct Stray {
    int id;
    Vec2 center;
    double angle, share;
} Stray;

struct Strays {
    Stray *list;
    int count;
};

Strays *strays_create(Store *store, const BodyWorld *world) {
    Strays *strays = store_scratch(store, 1, sizeof *strays);
    strays->list = store_scratch(store, world->body_room, sizeof(Stray));
    return strays;
}

void strays_add(BodyWorld *world, int id, Vec2 center, double turned, double share) {
    double angle = world->bodies[id].previous_angle + turned * DEGREES_PER_RADIAN;
    world->strays->list[world->strays->count++] = (Stray){id, center, angle, share};
}

typedef struct Sweep {
    BodyWorld *world;
    const Stray *stray;
    Way way;
    int part;
    double first; // the share of the way at which it first hits
    int hit;
} Sweep;

static double angle_on(const Way *way, double share) {
    return scalar_lerp(way->from_angle, way->to_angle, share);
}

static Placement place_on(const RigidBody *body, const Way *way, double share) {
    bool turns = !body->round && way->from_angle != way->to_angle;
    return (Placement){vec2_lerp(way->from, way->to, share),
                       turns ? trig_rotation(angle_on(way, share)) : body->turn};
}

static Way way_since(const RigidBody *body, double share) {
    return (Way){vec2_lerp(body->previous_center, body->center, share), body->center,
                 scalar_lerp(body->previous_angle, body->angle, share), body->angle};
}

static double way_swing(const RigidBody *body, const Way *way) {
    return body->round ? 0
                       : fabs(way->to_angle - way->from_angle) * RADIANS_PER_DEGREE * body->reach;
}

// Conservative advancement (Mirtich, 1996), to an overlap that the solver cannot have meant.
static double first_hit(const Sweep *sweep, int part, const Way *other_way) {
    const BodyWorld *world = sweep->world;
    const RigidBody *body = &world->bodies[sweep->stray->id];
    const RigidBody *other = &world->bodies[world->parts[part].body];
    const int32_t parts[] = {sweep->part, part};
    Vec2 travel = vec2_sub(vec2_sub(other_way->to, other_way->from),
                           vec2_sub(sweep->way.to, sweep->way.from));
    double swing = way_swing(body, &sweep->way) + way_swing(other, other_way);
    double depth = STRAY_DEPTH * pair_thickness(body, other), floor = 0, share = 0, clear = 0;
    for (int i = 0; i < MOST_ADVANCES && share < sweep->first; i++) {
        Approach approach = {place_on(body, &sweep->way, share), place_on(other, other_way, share),
                             .margin = HUGE_VAL, .slop = pair_slop(body, other)};
        Manifold manifold;
        collide_parts(world, parts, &approach, &manifold);
        Vec2 up;
        if (i == 0 && other->one_way &&
            (manifold.separation < -depth || !collide_is_above(world, parts, &approach, &up))) {
            return HUGE_VAL;
        }
        floor = i == 0 ? scalar_min(manifold.separation, 0) - depth : floor;
        double closing = vec2_dot(travel, manifold.axis) + swing;
        if (manifold.separation < floor + depth / 2) {
            return clear > 0 ? clear : share;
        }
        if (closing * (1 - share) <= manifold.separation - floor) {
            return HUGE_VAL;
        }
        // It stops off at the surface, which is where it is left if it goes on in.
        bool outside = manifold.separation > approach.slop;
        clear = !outside && clear == 0 ? share : clear * !outside;
        share += (manifold.separation - (outside ? 0 : floor)) / closing;
    }
    return share;
}

// A direct solve has followed its own pairs along their real paths, which may be far from straight.
// The parts of its machine are left to it too, since stopping one would tear the joints.
static bool was_followed(const BodyWorld *world, int part, int other_part) {
    int id = world->parts[part].body, other = world->parts[other_part].body;
    const Island *home = islands_home(world, id);
    if (home->method != METHOD_DIRECT || world->bodies[other].fixed ||
        islands_home(world, other) != home) {
        return false;
    }
    if (world->bodies[id].joint_count > 0 && world->bodies[other].joint_count > 0) {
        return true;
    }
    for (int i = 0; i < home->pair_count; i++) {
        const int32_t *parts = world->pairs[home->pairs[i]].parts;
        if ((parts[0] == part && parts[1] == other_part) ||
            (parts[1] == part && parts[0] == other_part)) {
            return true;
        }
    }
    return false;
}

static bool sweep_against(int part, void *context) {
    Sweep *sweep = context;
    const BodyWorld *world = sweep->world;
    int id = sweep->stray->id, other = world->parts[part].body;
    if (other != id && bodies_may_collide(world, id, other) &&
        !was_followed(world, sweep->part, part)) {
        Way way = way_since(&world->bodies[other], sweep->stray->share);
        double share = first_hit(sweep, part, &way);
        if (share < sweep->first) {
            sweep->first = share;
            sweep->hit = other;
        }
    }
    return true;
}

static void put(RigidBody *body, Vec2 center, double angle) {
    body->center = center;
    body->angle = angle;
    body->turn = body->guest ? body->turn : trig_rotation(angle);
}

// A fixed body goes on, and carries the stray along. A free one is stopped too.
static void stop_at_hit(const Sweep *sweep) {
    RigidBody *body = &sweep->world->bodies[sweep->stray->id];
    RigidBody *other = &sweep->world->bodies[sweep->hit];
    Way way = way_since(other, sweep->stray->share);
    Vec2 center = vec2_lerp(sweep->way.from, sweep->way.to, sweep->first);
    Vec2 other_center = vec2_lerp(way.from, way.to, sweep->first);
    double turn = other->fixed && !other->round ? way.to_angle - angle_on(&way, sweep->first) : 0;
    if (other->fixed) {
        center = vec2_add(way.to, vec2_rotate(vec2_sub(center, other_center), trig_rotation(turn)));
    } else if (!other->asleep) {
        put(other, other_center, angle_on(&way, sweep->first));
    }
    put(body, center, angle_on(&sweep->way, sweep->first) + turn);
}

static Box swept_box(const BodyWorld *world, const BodyPart *part, const Way *way) {
    const RigidBody *body = &world->bodies[part->body];
    Box box = box_empty(), line = box_between(way->from, way->to);
    for (int i = 0; i < part->count; i++) {
        box =
            box_include(box, vec2_rotate(world->corners[part->first_corner + i].point, body->turn));
    }
    return box_grow((Box){vec2_add(box.min, line.min), vec2_add(box.max, line.max)},
                    part->radius + scalar_min(way_swing(body, way), 2 * body->reach));
}

static Way way_of(const BodyWorld *world, const Stray *stray) {
    const RigidBody *body = &world->bodies[stray->id];
    return (Way){stray->center, body->center, stray->angle, body->angle};
}

// So that other strays find it wherever it has been.
static void cover_way(BodyWorld *world, const Stray *stray) {
    const RigidBody *body = &world->bodies[stray->id];
    Way way = way_of(world, stray);
    for (int i = body->first_part; i < body->first_part + body->part_count; i++) {
        // Two that each stay this near their bounds cannot have passed through each other.
        Box near = box_grow(world->parts[i].bounds, body->thickness);
        Box box = swept_box(world, &world->parts[i], &way);
        if (!box_contains(near, box.min) || !box_contains(near, box.max)) {
            broad_phase_cover(world, i, box);
        }
    }
}

static void sweep_stray(BodyWorld *world, const Stray *stray) {
    const RigidBody *body = &world->bodies[stray->id];
    Sweep sweep = {world, stray, way_of(world, stray), .first = 1, .hit = NONE};
    for (sweep.part = body->first_part; sweep.part < body->first_part + body->part_count;
         sweep.part++) {
        Box box = swept_box(world, &world->parts[sweep.part], &sweep.way);
        for (Layer layer = 0; layer < LAYERS; layer++) {
            part_tree_search(broad_phase_tree(world, layer), world->parts, box, sweep_against,
                             &sweep);
        }
    }
    if (sweep.hit != NONE) {
        stop_at_hit(&sweep);
    }
}

void strays_sweep(BodyWorld *world) {
    for (int i = 0; i < world->strays->count; i++) {
        cover_way(world, &world->strays->list[i]);
    }
    for (int i = 0; i < world->strays->count; i++) {
        sweep_stray(world, &world->strays->list[i]);
    }
    world->strays->count = 0;
}
