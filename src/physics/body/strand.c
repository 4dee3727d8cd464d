#include "physics/body/strand.h"

#include "physics/body/narrow_phase.h"
#include "physics/body/strand_solver.h"
#include "physics/body/strays.h"

struct Strand {
    StrandLink *links; // followed by a blank one
    int count;
    int32_t (*hinges)[2];                // by body
    int32_t *link_of;                    // by body
    double clearances[HANDFUL_OF_PAIRS]; // the island's pairs are at least this far apart
};

Strand *strand_create(Store *store, const BodyWorld *world) {
    Strand *strand = store_scratch(store, 1, sizeof *strand);
    strand->links = store_scratch(store, world->capacity.joints + 2, sizeof(StrandLink));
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

static StrandLink *add_link(const BodyWorld *world, int id) {
    static const StrandLink blank;
    const RigidBody *body = body_or_ground(world, id);
    StrandLink *link = &world->strand->links[world->strand->count++];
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
static double hinge_sign(const StrandLink *link) {
    return link->hinge->ends[0] == link->body ? 1 : -1;
}

static Vec2 hinge_gap(const BodyWorld *world, const StrandLink *link) {
    Vec2 apart = vec2_sub(body_or_ground(world, link->body)->center,
                          body_or_ground(world, link[-1].body)->center);
    return vec2_add(apart, vec2_sub(link->head, link[-1].tail));
}

// False when the hinge is out of place.
static bool attach(const BodyWorld *world, StrandLink *link, BodyJoint *hinge, double island_mass) {
    StrandLink *before = link - 1;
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

static const StrandLink *link_of(const BodyWorld *world, int id) {
    static const StrandLink still;
    return world->bodies[id].fixed ? &still : &world->strand->links[world->strand->link_of[id]];
}

static Placement placement_of(const RigidBody *body, const StrandLink *link) {
    return (Placement){
        vec2_add(body->center, link->moved),
        body->round ? body->turn : trig_rotation(body->angle + link->turned * DEGREES_PER_RADIAN)};
}

// False when some pair may have touched in the substep that has just been taken.
static bool stayed_clear(const BodyWorld *world, const Island *island, double seconds) {
    for (int i = 0; i < island->pair_count; i++) {
        const PartPair *pair = &world->pairs[island->pairs[i]];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        const StrandLink *link_a = link_of(world, pair->a), *link_b = link_of(world, pair->b);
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
    for (const StrandLink *link = strand->links + 1; link < strand->links + strand->count; link++) {
        if (link->hinge->breaks > 0 && link->size * TICKS_PER_SECOND > link->hinge->breaks) {
            return false;
        }
    }
    return true;
}

static void store_hinge(const BodyWorld *world, const StrandLink *link) {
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
    for (const StrandLink *link = strand->links; link < strand->links + strand->count; link++) {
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
    Pace pace = pace_begin(island);
    Instant instant = {0};
    double left = TICK_SECONDS;
    do {
        instant =
            (Instant){instant.after, left > 1e-9 * TICK_SECONDS ? pace_substep(&pace, left) : 0,
                      TICK_SECONDS / pace.substeps};
        if (!strand_substep(strand->links, strand->count, instant, &pace) ||
            !stayed_clear(world, island, instant.after)) {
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
