#include "physics/body/strand.h"

#include "physics/body/narrow_phase.h"
#include "physics/body/pace.h"
#include "physics/body/strays.h"
#include "physics/body/system.h"

typedef struct Symmetric {
    double xx, xy, yy;
} Symmetric;

// A body, and the hinge from its head to the tail of the link before. A fixed end is a link too.
// The hinge's gap is head less tail, and its impulse acts on the head.
typedef struct Link {
    Vec2 head, tail;           // from its centre
    Vec2 next_head, next_tail; // after the substep
    double head_length, tail_length, inverse_mass, inverse_inertia;
    Vec2 vel, pull, moved;
    double spin, twist, turned; // `twist` is the angular acceleration from outside
    double new_spin, spin_rate;

    Vec2 force, impulse, total;
    double size, compliance;
    Vec2 lack;        // of the gap's speed, with no impulses and no curve
    Vec2 curve, bent; // of the gap in the substep: as allowed for, and as last measured
    Vec2 missed;      // what the last substep's curve left wrong
    Symmetric pivot;  // inverted
    Vec2 lower[2];    // the rows of the factor's block from the hinge before

    int body;
    BodyJoint *hinge;
} Link;

struct Strand {
    Link *links; // followed by a blank one
    int count;
    int32_t (*hinges)[2];                // by body
    int32_t *link_of;                    // by body
    double clearances[HANDFUL_OF_PAIRS]; // the island's pairs are at least this far apart
};

Strand *strand_create(Store *store, const BodyWorld *world) {
    Strand *strand = store_scratch(store, 1, sizeof *strand);
    strand->links = store_scratch(store, world->capacity.joints + 2, sizeof(Link));
    strand->hinges = store_scratch(store, world->capacity.bodies, sizeof *strand->hinges);
    strand->link_of = store_scratch(store, world->capacity.bodies, sizeof(int32_t));
    return strand;
}

// ---- Taking an island in

// False when some joint is not a plain hinge, or some body has three.
static bool list_hinges(const BodyWorld *world, const Island *island) {
    int32_t(*hinges)[2] = world->strand->hinges;
    for (int i = 0; i < island->body_count; i++) {
        hinges[island->bodies[i]][0] = hinges[island->bodies[i]][1] = NONE;
    }
    for (int i = 0; i < island->joint_count; i++) {
        const BodyJoint *joint = joint_at(world, island->joints[i]);
        if (joint->kind != JOINT_HINGE || joint->motored || joint->limited) {
            return false;
        }
        for (int end = 0; end < 2; end++) {
            if (!body_or_ground(world, joint->ends[end])->fixed) {
                int32_t *own = hinges[joint->ends[end]];
                if (own[1] != NONE) {
                    return false;
                }
                own[own[0] != NONE] = island->joints[i];
            }
        }
    }
    return true;
}

// The hinge at one end, and the body outside it. NONE for a ring.
static int find_end(const BodyWorld *world, const Island *island, int *body) {
    for (int i = 0; i < island->joint_count; i++) {
        for (int end = 0; end < 2; end++) {
            *body = world->joints[island->joints[i]].ends[end];
            if (body_or_ground(world, *body)->fixed || world->strand->hinges[*body][1] == NONE) {
                return island->joints[i];
            }
        }
    }
    return NONE;
}

static Link *add_link(const BodyWorld *world, int id) {
    static const Link blank;
    const RigidBody *body = body_or_ground(world, id);
    Link *link = &world->strand->links[world->strand->count++];
    link[0] = blank;
    link[1].impulse = vec2(0, 0);
    link->body = id;
    if (!body->fixed) {
        world->strand->link_of[id] = world->strand->count - 1;
        link->inverse_mass = body->inverse_mass;
        link->inverse_inertia = body->inverse_inertia;
        link->vel = body->vel;
        link->spin = body->spin * RADIANS_PER_DEGREE;
        link->pull = vec2_add(body_acceleration(world, body), body->attraction);
        link->twist = body->torque * body->inverse_inertia;
    }
    return link;
}

// 1 when the link is its hinge's `a`, and otherwise -1.
static double hinge_sign(const Link *link) {
    return link->hinge->ends[0] == link->body ? 1 : -1;
}

static Vec2 hinge_gap(const BodyWorld *world, const Link *link) {
    Vec2 apart = vec2_sub(body_or_ground(world, link->body)->center,
                          body_or_ground(world, link[-1].body)->center);
    return vec2_add(apart, vec2_sub(link->head, link[-1].tail));
}

// False when the hinge is out of place.
static bool attach(const BodyWorld *world, Link *link, BodyJoint *hinge, double island_mass) {
    Link *before = link - 1;
    int end = hinge->ends[1] == link->body;
    link->hinge = hinge;
    link->head = vec2_rotate(hinge->anchors[end], body_or_ground(world, link->body)->turn);
    before->tail = vec2_rotate(hinge->anchors[!end], body_or_ground(world, before->body)->turn);
    link->head_length = vec2_length(link->head);
    before->tail_length = vec2_length(before->tail);
    link->force = vec2_scale(vec2(hinge->forces[0], hinge->forces[1]), hinge_sign(link));
    link->compliance = scalar_max(1 / (ROW_STIFFNESS * island_mass),
                                  (link->inverse_mass + before->inverse_mass) / MOST_ROW_STIFFNESS);
    Vec2 gap = hinge_gap(world, link);
    Vec2 expected = vec2_scale(vec2(hinge->expected[0], hinge->expected[1]), hinge_sign(link));
    link->missed = vec2_sub(expected, gap);
    if (vec2_taxicab(link->missed) > JOINT_TOLERANCE / 10) {
        link->missed = vec2(0, 0);
    }
    return scalar_max(fabs(gap.x), fabs(gap.y)) <= JOINT_TOLERANCE;
}

static bool load(const BodyWorld *world, const Island *island) {
    int id, next = list_hinges(world, island) ? find_end(world, island, &id) : NONE, hinges = 0;
    if (next == NONE) {
        return false;
    }
    world->strand->count = 0;
    add_link(world, id);
    for (; next != NONE; hinges++) {
        BodyJoint *hinge = &world->joints[next];
        id = hinge->ends[hinge->ends[0] == id];
        if (!attach(world, add_link(world, id), hinge, island->mass)) {
            return false;
        }
        const int32_t *own = body_or_ground(world, id)->fixed ? NULL : world->strand->hinges[id];
        next = own ? own[own[0] == next] : NONE;
    }
    return hinges == island->joint_count;
}

// ---- A substep

static inline Vec2 times(Symmetric matrix, Vec2 v) {
    return vec2(matrix.xx * v.x + matrix.xy * v.y, matrix.xy * v.x + matrix.yy * v.y);
}

// Adds the outside forces, and factors J M⁻¹ Jᵀ as L D Lᵀ.
static void prepare(Strand *strand, Instant instant) {
    double span = instant_span(instant);
    double mending = instant.after > 0 ? 1 / scalar_max(instant.after, instant.nominal) : 0;
    for (Link *link = strand->links; link < strand->links + strand->count; link++) {
        link->vel = vec2_along(link->vel, link->pull, span);
        link->spin += link->twist * span;
        link->new_spin = link->spin + link->spin_rate * span;
    }
    for (Link *link = strand->links + 1; link < strand->links + strand->count; link++) {
        const Link *before = link - 1;
        Vec2 head = vec2_left(link->head), tail = vec2_left(before->tail);
        Vec2 opening = vec2_sub(vec2_along(link->vel, head, link->spin),
                                vec2_along(before->vel, tail, before->spin));
        link->lack = vec2_along(vec2_sub(vec2_scale(link->missed, mending), opening), link->force,
                                link->compliance * span);

        Vec2 own = vec2_scale(head, link->inverse_inertia);
        Vec2 other = vec2_scale(tail, before->inverse_inertia), far = vec2_left(before->head);
        double linear = link->inverse_mass + before->inverse_mass + link->compliance;
        const Vec2 coupling[] = {{before->inverse_mass + other.x * far.x, other.x * far.y},
                                 {other.y * far.x, before->inverse_mass + other.y * far.y}};
        Vec2 top = times(before->pivot, coupling[0]), bottom = times(before->pivot, coupling[1]);
        double xx = linear + own.x * head.x + other.x * tail.x - vec2_dot(top, coupling[0]);
        double xy = own.x * head.y + other.x * tail.y - vec2_dot(top, coupling[1]);
        double yy = linear + own.y * head.y + other.y * tail.y - vec2_dot(bottom, coupling[1]);
        double scale = 1 / (xx * yy - xy * xy);
        link->pivot = (Symmetric){yy * scale, -xy * scale, xx * scale};
        link->lower[0] = top;
        link->lower[1] = bottom;
    }
}

// Turns the arms at each `new_spin`. True when the gaps curve too differently from what was
// allowed.
static bool measure_curves(Strand *strand, double seconds) {
    double largest = 0, worst = 0;
    Vec2 tail_bend = vec2(0, 0);
    for (Link *link = strand->links; link < strand->links + strand->count; link++) {
        double angle = link->new_spin * seconds;
        Rotation turn = substep_rotation(angle), excess = {turn.cos - 1, turn.sin - angle};
        link->next_head = vec2_rotate(link->head, turn);
        link->next_tail = vec2_rotate(link->tail, turn);
        link->bent = vec2_sub(vec2_rotate(link->head, excess), tail_bend);
        tail_bend = vec2_rotate(link->tail, excess);
        largest = scalar_max(largest, vec2_taxicab(link->bent));
        worst = scalar_max(worst, vec2_taxicab(vec2_sub(link->bent, link->curve)));
    }
    return worst > CHAIN_CURVE_TOLERANCE * largest + 1e-12;
}

// Finds each `impulse` and `new_spin`, allowing for the curves as last measured.
static void solve(Strand *strand, double per_second) {
    Link *first = strand->links, *end = first + strand->count;
    Vec2 carried = vec2(0, 0);
    for (Link *link = first + 1; link < end; link++) {
        link->curve = link->bent;
        carried =
            vec2_add(vec2_along(link->lack, link->curve, -per_second),
                     vec2(vec2_dot(link->lower[0], carried), vec2_dot(link->lower[1], carried)));
        link->impulse = times(link->pivot, carried);
    }
    carried = vec2(0, 0);
    for (int i = strand->count - 1; i >= 0; i--) {
        Link *link = &first[i];
        Vec2 impulse = link->impulse = i > 0 ? vec2_add(link->impulse, carried) : vec2(0, 0);
        carried = vec2_along(vec2_scale(link->lower[0], impulse.x), link->lower[1], impulse.y);
        double moment = vec2_cross(link->head, impulse) - vec2_cross(link->tail, link[1].impulse);
        link->new_spin = link->spin + moment * link->inverse_inertia;
    }
}

// Moves the links, and raises the pace. False when the substep was too long to be stable.
static bool accept(Strand *strand, Instant instant, Pace *pace) {
    double per_span = 1 / instant_span(instant), shake = 0, spin = 0, head_size = 0;
    for (Link *link = strand->links; link < strand->links + strand->count; link++) {
        double tail_size = vec2_length(link[1].impulse);
        shake = scalar_max(shake, (head_size * link->head_length + tail_size * link->tail_length) *
                                      link->inverse_inertia);
        bool swings = link->head_length + link->tail_length > 1e-9;
        spin = scalar_max(spin, swings ? fabs(link->new_spin) : 0);
        link->size += head_size;
        head_size = tail_size;
        link->total = vec2_add(link->total, link->impulse);
        link->force = vec2_scale(link->impulse, per_span);
        link->vel =
            vec2_along(link->vel, vec2_sub(link->impulse, link[1].impulse), link->inverse_mass);
        link->spin_rate = (link->new_spin - link->spin) * per_span;
        link->spin = link->new_spin;
        if (instant.after > 0) {
            link->moved = vec2_along(link->moved, link->vel, instant.after);
            link->turned += link->spin * instant.after;
            link->head = link->next_head;
            link->tail = link->next_tail;
            link->missed = vec2_sub(link->curve, link->bent);
        }
    }
    double stable = sqrt(shake * per_span) * (TICK_SECONDS / TENSION_ANGLE);
    bool sound = stable <= UNSTABLE_SHORTFALL * pace->substeps;
    pace_raise(pace, spin * (TICK_SECONDS / TUMBLE_ANGLE), stable);
    return sound;
}

static bool substep(Strand *strand, Instant instant, Pace *pace) {
    prepare(strand, instant);
    if (instant.after > 0) {
        measure_curves(strand, instant.after);
        int round = 0;
        do {
            if (round++ == MOST_CURVE_ROUNDS) {
                return false;
            }
            solve(strand, 1 / instant.after);
        } while (measure_curves(strand, instant.after));
    } else {
        solve(strand, 0);
    }
    return accept(strand, instant, pace);
}

// ---- What it passes near

// Whether hinges alone can have made it one island, and none of its pairs bears a load.
static bool may_stay_clear(const BodyWorld *world, const Island *island) {
    if (island->pair_count > HANDFUL_OF_PAIRS || island->inner_joints != island->body_count - 1) {
        return false;
    }
    for (int i = 0; i < island->pair_count; i++) {
        const PartPair *pair = &world->pairs[island->pairs[i]];
        if (pair_is_loaded(pair) || world->bodies[pair->a].guest || world->bodies[pair->b].guest) {
            return false;
        }
        world->strand->clearances[i] = 0;
    }
    return true;
}

static const Link *link_of(const BodyWorld *world, int id) {
    static const Link still;
    return world->bodies[id].fixed ? &still : &world->strand->links[world->strand->link_of[id]];
}

static Placement placement_of(const RigidBody *body, const Link *link) {
    return (Placement){
        vec2_add(body->center, link->moved),
        body->round ? body->turn : trig_rotation(body->angle + link->turned * DEGREES_PER_RADIAN)};
}

// False when some pair may have touched in the substep that has just been taken.
static bool stayed_clear(const BodyWorld *world, const Island *island, double seconds) {
    for (int i = 0; i < island->pair_count; i++) {
        const PartPair *pair = &world->pairs[island->pairs[i]];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        const Link *link_a = link_of(world, pair->a), *link_b = link_of(world, pair->b);
        double closed = vec2_distance(link_a->vel, link_b->vel) * seconds +
                        body_swing(a, link_a->spin * seconds) +
                        body_swing(b, link_b->spin * seconds);
        double *clearance = &world->strand->clearances[i];
        *clearance -= closed;
        if (*clearance <= 0) {
            Approach approach = {placement_of(a, link_a), placement_of(b, link_b), .margin = 0,
                                 .slop = pair_slop(a, b)};
            Manifold manifold;
            collide_parts(world, pair->parts, &approach, &manifold);
            *clearance = manifold.separation;
            if (*clearance <= closed) {
                return false;
            }
        }
    }
    return true;
}

// ---- Handing it back

static bool hinges_hold(const Strand *strand) {
    for (const Link *link = strand->links + 1; link < strand->links + strand->count; link++) {
        if (link->hinge->breaks > 0 && link->size * TICKS_PER_SECOND > link->hinge->breaks) {
            return false;
        }
    }
    return true;
}

static void store_hinge(const BodyWorld *world, const Link *link) {
    BodyJoint *hinge = link->hinge;
    double sign = hinge_sign(link);
    Vec2 expected = vec2_add(hinge_gap(world, link), link->missed);
    hinge->expected[0] = sign * expected.x;
    hinge->expected[1] = sign * expected.y;
    hinge->forces[0] = sign * link->force.x;
    hinge->forces[1] = sign * link->force.y;
    hinge->on_a = vec2_scale(link->total, sign);
    hinge->on_b = vec2_scale(link->total, -sign);
    hinge->torque = 0;
    hinge->size = link->size;
}

static void store(BodyWorld *world, const Strand *strand) {
    for (const Link *link = strand->links; link < strand->links + strand->count; link++) {
        if (!body_or_ground(world, link->body)->fixed) {
            RigidBody *body = &world->bodies[link->body];
            body_arrive(body, vec2_add(body->center, link->moved), link->turned, link->vel,
                        link->spin);
            if (strays_is_off_path(body, body->center, link->turned, 1)) {
                strays_add(world, link->body, body->previous_center, 0, 0);
            }
        }
        if (link->hinge) {
            store_hinge(world, link);
        }
    }
}

bool strand_step(BodyWorld *world, const Island *island) {
    Strand *strand = world->strand;
    if (island->body_count <= SMALL_MACHINE || island->driven || world->state->attractors > 0 ||
        !may_stay_clear(world, island) || !load(world, island)) {
        return false;
    }
    Pace pace = pace_begin(world, island);
    Instant instant = {0};
    double left = TICK_SECONDS;
    do {
        instant =
            (Instant){instant.after, left > 1e-9 * TICK_SECONDS ? pace_substep(&pace, left) : 0,
                      TICK_SECONDS / pace.substeps};
        if (!substep(strand, instant, &pace) || !stayed_clear(world, island, instant.after)) {
            return false;
        }
        left -= instant.after;
    } while (instant.after > 0);
    if (!hinges_hold(strand)) {
        return false;
    }
    store(world, strand);
    for (int i = 0; i < island->pair_count; i++) {
        pair_clear_totals(&world->pairs[island->pairs[i]]);
        pair_note_push(&world->pairs[island->pairs[i]]);
    }
    pace_end(&pace, world, island);
    return true;
}
