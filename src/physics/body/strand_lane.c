#include "physics/body/strand_lane.h"

#include "physics/body/narrow_phase.h"
#include "physics/body/pace.h"
#include "physics/body/strays.h"
#include "physics/body/system.h"

// Of a hinge's arms: the most that a substep's curve leaves wrong, which the next one makes good.
#define OWN_MISS (CHAIN_CURVE_TOLERANCE * TUMBLE_ANGLE * TUMBLE_ANGLE)

static Vec2 get(const LaneVec *from, int lane) {
    return vec2(from->x[lane], from->y[lane]);
}

static void put(LaneVec *to, int lane, Vec2 value) {
    to->x[lane] = value.x;
    to->y[lane] = value.y;
}

static const RigidBody *body_of(const StrandLane *strand, const StrandLink *link) {
    return body_or_ground(strand->world, link->body[strand->lane]);
}

static BodyJoint *hinge_of(const StrandLane *strand, const StrandLink *link) {
    return &strand->world->joints[link->hinge[strand->lane]];
}

// 1 when the link is its hinge's `a`, and otherwise -1.
static double hinge_sign(const StrandLane *strand, const StrandLink *link) {
    return hinge_of(strand, link)->ends[0] == link->body[strand->lane] ? 1 : -1;
}

static Vec2 hinge_gap(const StrandLane *strand, const StrandLink *link) {
    Vec2 apart = vec2_sub(body_of(strand, link)->center, body_of(strand, link - 1)->center);
    return vec2_add(apart,
                    vec2_sub(get(&link->head, strand->lane), get(&link[-1].tail, strand->lane)));
}

// ---- Taking an island in

// False when some joint is not a plain hinge, or some body has three.
static bool list_hinges(const StrandLane *strand) {
    const Island *island = strand->island;
    for (int i = 0; i < island->body_count; i++) {
        strand->places[island->bodies[i]] = (StrandPlace){{NONE, NONE}};
    }
    for (int i = 0; i < island->joint_count; i++) {
        const BodyJoint *joint = joint_at(strand->world, island->joints[i]);
        if (joint->kind != JOINT_HINGE || joint->motored || joint->limited) {
            return false;
        }
        for (int end = 0; end < 2; end++) {
            if (!body_or_ground(strand->world, joint->ends[end])->fixed) {
                int32_t *own = strand->places[joint->ends[end]].hinges;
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
static int find_end(const StrandLane *strand, int *body) {
    const Island *island = strand->island;
    for (int i = 0; i < island->joint_count; i++) {
        for (int end = 0; end < 2; end++) {
            *body = strand->world->joints[island->joints[i]].ends[end];
            if (body_or_ground(strand->world, *body)->fixed ||
                strand->places[*body].hinges[1] == NONE) {
                return island->joints[i];
            }
        }
    }
    return NONE;
}

static void load_body(const StrandLane *strand, StrandLink *link, int id) {
    const RigidBody *body = body_or_ground(strand->world, id);
    int lane = strand->lane;
    link->body[lane] = id;
    if (!body->fixed) {
        strand->places[id].link = (int32_t)(link - strand->links);
        link->inverse_mass[lane] = body->inverse_mass;
        link->inverse_inertia[lane] = body->inverse_inertia;
        put(&link->vel, lane, body->vel);
        link->spin[lane] = body->spin * RADIANS_PER_DEGREE;
        put(&link->pull, lane, vec2_add(body_acceleration(strand->world, body), body->attraction));
        link->twist[lane] = body->torque * body->inverse_inertia;
    }
}

// Sets an arm from a body's centre to a hinge. Gives its length, or 0 if it cannot swing.
static double load_arm(LaneVec *arm, int lane, const RigidBody *body, Vec2 anchor) {
    put(arm, lane, vec2_rotate(anchor, body->turn));
    return body->fixed ? 0 : vec2_length(anchor);
}

// False when the hinge is out of place.
static bool load_hinge(const StrandLane *strand, StrandLink *link, int id) {
    const BodyJoint *hinge = &strand->world->joints[id];
    StrandLink *before = link - 1;
    int lane = strand->lane, end = hinge->ends[1] == link->body[lane];
    link->hinge[lane] = id;
    link->hinged[lane] = -1;
    link->head_length[lane] =
        load_arm(&link->head, lane, body_of(strand, link), hinge->anchors[end]);
    before->tail_length[lane] =
        load_arm(&before->tail, lane, body_of(strand, before), hinge->anchors[!end]);
    double sign = hinge_sign(strand, link);
    put(&link->force, lane, vec2_scale(vec2(hinge->forces[0], hinge->forces[1]), sign));
    link->compliance[lane] =
        scalar_max(1 / (ROW_STIFFNESS * strand->island->mass),
                   (link->inverse_mass[lane] + before->inverse_mass[lane]) / MOST_ROW_STIFFNESS);

    Vec2 gap = hinge_gap(strand, link);
    Vec2 missed = vec2_sub(vec2_scale(vec2(hinge->expected[0], hinge->expected[1]), sign), gap);
    double arms = link->head_length[lane] + before->tail_length[lane];
    if (vec2_taxicab(missed) <= scalar_max(OWN_MISS * arms, JOINT_TOLERANCE / 10)) {
        put(&link->missed, lane, missed);
        gap = vec2_add(gap, missed);
    }
    return scalar_max(fabs(gap.x), fabs(gap.y)) <= JOINT_TOLERANCE;
}

static bool is_unloaded(const BodyWorld *world, const Island *island) {
    for (int i = 0; i < island->pair_count; i++) {
        const PartPair *pair = &world->pairs[island->pairs[i]];
        if (pair_is_loaded(pair) || world->bodies[pair->a].guest || world->bodies[pair->b].guest) {
            return false;
        }
    }
    return true;
}

bool strand_lane_load(StrandLane *strand) {
    const BodyWorld *world = strand->world;
    if (!is_unloaded(world, strand->island) || !list_hinges(strand)) {
        return false;
    }
    int id, next = find_end(strand, &id);
    if (next == NONE) {
        return false;
    }
    StrandLink *link = strand->links;
    load_body(strand, link, id);
    while (next != NONE) {
        const BodyJoint *hinge = &world->joints[next];
        id = hinge->ends[hinge->ends[0] == id];
        load_body(strand, ++link, id);
        if (!load_hinge(strand, link, next)) {
            return false;
        }
        const int32_t *own = body_or_ground(world, id)->fixed ? NULL : strand->places[id].hinges;
        next = own ? own[own[0] == next] : NONE;
    }
    return link - strand->links == strand->island->joint_count;
}

// ---- What it passes near

static const StrandLink *link_of(const StrandLane *strand, int id) {
    static const StrandLink still;
    return strand->world->bodies[id].fixed ? &still : &strand->links[strand->places[id].link];
}

static Placement placement_of(const RigidBody *body, const StrandLink *link, int lane) {
    double angle = body->angle + link->turned[lane] * DEGREES_PER_RADIAN;
    return (Placement){vec2_add(body->center, get(&link->moved, lane)),
                       body->round ? body->turn : trig_rotation(angle)};
}

bool strand_lane_stayed_clear(StrandLane *strand, double seconds) {
    const BodyWorld *world = strand->world;
    int lane = strand->lane;
    for (int i = 0; i < strand->island->pair_count; i++) {
        const PartPair *pair = &world->pairs[strand->island->pairs[i]];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        const StrandLink *link_a = link_of(strand, pair->a), *link_b = link_of(strand, pair->b);
        double closed = vec2_distance(get(&link_a->vel, lane), get(&link_b->vel, lane)) * seconds +
                        body_swing(a, link_a->spin[lane] * seconds) +
                        body_swing(b, link_b->spin[lane] * seconds);
        double *clearance = &strand->clearances[i];
        *clearance -= closed;
        if (*clearance <= 0) {
            Approach approach = {placement_of(a, link_a, lane), placement_of(b, link_b, lane),
                                 .margin = 0, .slop = pair_slop(a, b)};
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

static bool hinges_hold(const StrandLane *strand) {
    for (int i = 1; i <= strand->island->joint_count; i++) {
        double breaks = hinge_of(strand, &strand->links[i])->breaks;
        if (breaks > 0 && strand->links[i].size[strand->lane] * TICKS_PER_SECOND > breaks) {
            return false;
        }
    }
    return true;
}

static void store_body(const StrandLane *strand, const StrandLink *link) {
    int lane = strand->lane;
    RigidBody *body = &strand->world->bodies[link->body[lane]];
    body_arrive(body, vec2_add(body->center, get(&link->moved, lane)), link->turned[lane],
                get(&link->vel, lane), link->spin[lane]);
    strand->places[link->body[lane]].strayed =
        strays_is_off_path(body, body->center, link->turned[lane], 1);
}

static void store_hinge(const StrandLane *strand, const StrandLink *link) {
    BodyJoint *hinge = hinge_of(strand, link);
    int lane = strand->lane;
    double sign = hinge_sign(strand, link);
    Vec2 expected = vec2_add(hinge_gap(strand, link), get(&link->missed, lane));
    hinge->expected[0] = sign * expected.x;
    hinge->expected[1] = sign * expected.y;
    hinge->forces[0] = sign * link->force.x[lane];
    hinge->forces[1] = sign * link->force.y[lane];
    hinge->on_a = vec2_scale(get(&link->total, lane), sign);
    hinge->on_b = vec2_scale(get(&link->total, lane), -sign);
    hinge->torque = 0;
    hinge->size = link->size[lane];
}

bool strand_lane_store(const StrandLane *strand) {
    const Island *island = strand->island;
    if (!hinges_hold(strand)) {
        return false;
    }
    for (int i = 0; i <= island->joint_count; i++) {
        if (!body_of(strand, &strand->links[i])->fixed) {
            store_body(strand, &strand->links[i]);
        }
        if (i > 0) {
            store_hinge(strand, &strand->links[i]);
        }
    }
    for (int i = 0; i < island->pair_count; i++) {
        pair_clear_totals(&strand->world->pairs[island->pairs[i]]);
        pair_note_push(&strand->world->pairs[island->pairs[i]]);
    }
    return true;
}
