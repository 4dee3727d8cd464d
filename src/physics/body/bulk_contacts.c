#include "physics/body/bulk.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/strays.h"

enum {
    BOUNCE_ROUNDS = 8,
    SEPARATING_ROUNDS = 3
};

enum Need {
    NEEDS_BOUNCE = 1,
    NEEDS_ROLLING = 2,
    NEEDS_SEPARATION = 4
};

#define ELASTIC 0.99      // under this bounce, a pile absorbs a hop of less than HOP_HEIGHT
#define HOP_HEIGHT 0.25   // of a body's thickness
#define KEPT_OVERLAP 0.25 // of a pair's slop
#define SEPARATING_SHARE 0.5
#define MOST_SEPARATION 0.1 // of a body's thickness in a tick

// The part of an overlap that the solver did not make is hidden from it, so that it is not turned
// into speed. bulk_contacts_separate takes it apart.
static float hidden_depth(const PartPair *pair, int point) {
    float hidden = -pair->gap[point] - pair->depth[point];
    return hidden > 0 ? hidden : 0;
}

static void clear_point(BulkPoint *point, unsigned lane, float gap) {
    point->gap[lane] = gap;
    point->lever_a[lane] = point->lever_b[lane] = point->impulse[lane] = 0;
}

// Gives its needs.
static int fill_lane(const BulkSolver *bulk, BulkMember contact) {
    PartPair *pair = &bulk->world->pairs[contact.id];
    const RigidBody *a = &bulk->world->bodies[pair->a], *b = &bulk->world->bodies[pair->b];
    BulkBatch *batch = &bulk->batches[(unsigned)contact.place / BULK_LANES];
    unsigned lane = (unsigned)contact.place % BULK_LANES;
    float seconds = (float)bulk->seconds, hidden = 0;
    batch->a[lane] = bulk->slot_of[pair->a];
    batch->b[lane] = bulk_slot(bulk, pair->b);
    batch->normal_x[lane] = pair->normal_x;
    batch->normal_y[lane] = pair->normal_y;
    for (int k = 0; k < pair->count; k++) {
        BulkPoint *point = &batch->points[k];
        point->gap[lane] = pair->gap[k] + hidden_depth(pair, k);
        point->lever_a[lane] = pair->lever_a[k];
        point->lever_b[lane] = pair->lever_b[k];
        point->impulse[lane] = pair->force[k] * seconds;
        hidden += hidden_depth(pair, k);
    }
    if (pair->count == 1 && bulk->contact_layout.second_points[contact.place / BULK_LANES]) {
        clear_point(&batch->points[1], lane, BULK_NO_POINT);
    }
    batch->tangent.gap[lane] = (float)mixed_friction(bulk->world, a, b, pair->slipping);
    batch->tangent.lever_a[lane] = pair->height_a;
    batch->tangent.lever_b[lane] = pair->height_b;
    batch->tangent.impulse[lane] = pair->friction * seconds;
    pair_clear_totals(pair);
    if (!pair->pushed) {
        pair->speed = (float)scalar_max(pair_closing_speed(bulk->world, pair, 0), 0);
    }
    return NEEDS_BOUNCE * bulk->world->pair_edges[contact.id].bouncy |
           NEEDS_ROLLING * (mixed_rolling(a, b) > 0) |
           NEEDS_SEPARATION * (hidden > KEPT_OVERLAP * pair_slop(a, b));
}

static void fill_lanes(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int i = first; i < end; i++) {
        bulk->needs[i] = (uint8_t)fill_lane(bulk, bulk->contacts[i]);
    }
}

static void prepare_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int k = first; k < end; k++) {
        BulkBatch *batch = &bulk->batches[k];
        batch->two_points = bulk->contact_layout.second_points[k];
        for (unsigned lane = bulk->contact_layout.members[k]; lane < BULK_LANES; lane++) {
            batch->a[lane] = batch->b[lane] = 0;
            batch->normal_x[lane] = batch->normal_y[lane] = 0;
            clear_point(&batch->points[0], lane, BULK_NO_POINT);
            clear_point(&batch->points[1], lane, BULK_NO_POINT);
            clear_point(&batch->tangent, lane, 0);
        }
    }
    bulk->kernel.prepare(bulk->batches + first, end - first, bulk->bodies);
}

static void start_rolling(const BulkSolver *bulk, BulkMember contact) {
    const PartPair *pair = &bulk->world->pairs[contact.id];
    const RigidBody *a = &bulk->world->bodies[pair->a], *b = &bulk->world->bodies[pair->b];
    float seconds = (float)bulk->seconds;
    bulk->bodies.kick[bulk->slot_of[pair->a]][2] +=
        (float)a->inverse_inertia * pair->rolling * seconds;
    bulk->bodies.kick[bulk_slot(bulk, pair->b)][2] -=
        (float)b->inverse_inertia * pair->rolling * seconds;
}

void bulk_contacts_load(BulkSolver *bulk) {
    bulk->contact_count = bulk_lay_out(bulk, &bulk->contact_layout, bulk->contacts,
                                       bulk->contact_count, bulk->world->pair_edges);
    workers_share(bulk->contact_count, BODY_GRAIN, fill_lanes, bulk);
    int bouncers = 0, rollers = 0, overlaps = 0;
    for (int i = 0; i < bulk->contact_count; i++) {
        int needs = bulk->needs[i];
        bulk->bouncers[bouncers] = bulk->rollers[rollers] = bulk->overlaps[overlaps] = i;
        bouncers += (needs & NEEDS_BOUNCE) != 0;
        rollers += (needs & NEEDS_ROLLING) != 0;
        overlaps += (needs & NEEDS_SEPARATION) != 0;
    }
    bulk->bouncer_count = bouncers;
    bulk->roller_count = rollers;
    bulk->overlap_count = overlaps;
    for (int i = 0; i < rollers; i++) {
        start_rolling(bulk, bulk->contacts[bulk->rollers[i]]);
    }
    bulk_share(bulk, &bulk->contact_layout, prepare_batches);
}

static void solve_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    bulk->kernel.solve(bulk->batches + first, end - first, bulk->bodies, bulk->pass);
}

void bulk_contacts_solve(BulkSolver *bulk) {
    bulk_share(bulk, &bulk->contact_layout, solve_batches);
}

// One contact, wherever its numbers are.
typedef struct Lane {
    PartPair *pair;
    const RigidBody *body_a, *body_b;
    BulkBatch *batch;
    int at, a, b;
} Lane;

static inline Lane lane_of(const BulkSolver *bulk, int index) {
    BulkMember contact = bulk->contacts[index];
    PartPair *pair = &bulk->world->pairs[contact.id];
    BulkBatch *batch = &bulk->batches[contact.place / BULK_LANES];
    int at = contact.place % BULK_LANES;
    return (Lane){pair,
                  &bulk->world->bodies[pair->a],
                  &bulk->world->bodies[pair->b],
                  batch,
                  at,
                  batch->a[at],
                  batch->b[at]};
}

// How a motion or a displacement opens the point along a direction.
static inline double opening(const Lane *lane, const BulkPoint *point, Vec2 direction,
                             const Quad *field) {
    Quad a = field[lane->a], b = field[lane->b];
    return direction.x * (a[0] - b[0]) + direction.y * (a[1] - b[1]) +
           (point->lever_a[lane->at] * a[2] - point->lever_b[lane->at] * b[2]);
}

static void push(const Lane *lane, const BulkPoint *point, Vec2 direction, double amount,
                 Quad *field) {
    const RigidBody *a = lane->body_a, *b = lane->body_b;
    Vec2 on_a = vec2_scale(direction, amount * a->inverse_mass);
    Vec2 on_b = vec2_scale(direction, amount * b->inverse_mass);
    field[lane->a] += (Quad){(float)on_a.x, (float)on_a.y,
                             (float)(amount * point->lever_a[lane->at] * a->inverse_inertia)};
    field[lane->b] -= (Quad){(float)on_b.x, (float)on_b.y,
                             (float)(amount * point->lever_b[lane->at] * b->inverse_inertia)};
}

// The impulse comes at the start of the substep, so the bodies are moved on by what they would
// have lost by it before the `wait` for the real touch was over.
static void strike(BulkSolver *bulk, const Lane *lane, BulkPoint *point, Vec2 direction,
                   double impulse, double wait) {
    push(lane, point, direction, impulse, bulk->bodies.motion);

    push(lane, point, direction, -impulse * wait, bulk->bodies.shift);
    point->total[lane->at] += (float)impulse;
}

static bool bounce_point(BulkSolver *bulk, const Lane *lane, BulkPoint *point) {
    const BodyWorld *world = bulk->world;
    Vec2 normal = pair_normal(lane->pair), tangent = vec2_left(normal);
    double closing = -opening(lane, point, normal, bulk->bodies.motion);
    double gap = point->gap[lane->at] + opening(lane, point, normal, bulk->bodies.shift);
    double falling = vec2_taxicab(world->state->rules.gravity) * bulk->seconds;
    if (closing <= 0 || gap >= (closing + falling) * bulk->seconds ||
        point->impulse[lane->at] > 0) {
        return false;
    }
    double bounce = mixed_bounce(world, lane->body_a, lane->body_b);
    double hop = bounce * bounce * closing * closing / 2;
    if (closing <= least_bounce_speed(world, normal) ||
        (bounce < ELASTIC && hop < vec2_taxicab(world->state->rules.gravity) * HOP_HEIGHT *
                                       pair_thickness(lane->body_a, lane->body_b))) {
        return false;
    }
    double impulse = (1 + bounce) * closing * point->mass[lane->at];
    double wait = scalar_clamp(gap / closing, 0, bulk->seconds);
    strike(bulk, lane, point, normal, impulse, wait);
    BulkPoint *rub = &lane->batch->tangent;
    double grip = impulse * rub->gap[lane->at];
    double sliding = opening(lane, rub, tangent, bulk->bodies.motion);
    strike(bulk, lane, rub, tangent, scalar_clamp(-sliding * rub->mass[lane->at], -grip, grip),
           wait);
    lane->pair->speed = (float)scalar_max(lane->pair->speed, closing);
    return true;
}

// It comes before the kick, which is only a guess: a bounce off that could make energy.
void bulk_contacts_bounce(BulkSolver *bulk) {
    bool any = true;
    for (int round = 0; any && round < BOUNCE_ROUNDS; round++) {
        any = false;
        for (int i = 0; i < bulk->bouncer_count; i++) {
            Lane lane = lane_of(bulk, bulk->bouncers[round % 2 ? bulk->bouncer_count - 1 - i : i]);
            for (int k = 0; k < lane.pair->count; k++) {
                any |= bounce_point(bulk, &lane, &lane.batch->points[k]);
            }
        }
    }
}

void bulk_contacts_resist_rolling(BulkSolver *bulk, BulkPass pass) {
    for (int i = 0; i < bulk->roller_count; i++) {
        Lane lane = lane_of(bulk, bulk->rollers[i]);
        Quad *a = &bulk->bodies.motion[lane.a], *b = &bulk->bodies.motion[lane.b];
        double turn_a = lane.body_a->inverse_inertia, turn_b = lane.body_b->inverse_inertia;
        double load = lane.batch->points[0].impulse[lane.at] +
                      (lane.pair->count == 2 ? lane.batch->points[1].impulse[lane.at] : 0);
        double most = mixed_rolling(lane.body_a, lane.body_b) * load * pass.share;
        double given = lane.pair->rolling * bulk->seconds * pass.share;
        double change =
            scalar_clamp(given - ((*a)[2] - (*b)[2]) / (turn_a + turn_b), -most, most) - given;
        (*a)[2] += (float)(change * turn_a);
        (*b)[2] -= (float)(change * turn_b);
        lane.pair->rolling += (float)change * pass.per_second;
    }
}

static void find_separations(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int i = first; i < end; i++) {
        Lane lane = lane_of(bulk, bulk->overlaps[i]);
        double kept = KEPT_OVERLAP / 2 * pair_slop(lane.body_a, lane.body_b);
        double most = MOST_SEPARATION * pair_thickness(lane.body_a, lane.body_b);
        Separation *separation = &bulk->separations[i];
        *separation = (Separation){lane.a, lane.b, lane.pair->count};
        for (int k = 0; k < lane.pair->count; k++) {
            const BulkPoint *point = &lane.batch->points[k];
            double depth = scalar_min(hidden_depth(lane.pair, k),
                                      hidden_depth(lane.pair, k) - point->gap[lane.at]);
            float x = lane.pair->normal_x, y = lane.pair->normal_y;
            separation->points[k].row_a = (Quad){x, y, point->lever_a[lane.at]};
            separation->points[k].row_b = (Quad){x, y, point->lever_b[lane.at]};
            separation->points[k].mass = point->mass[lane.at];
            separation->points[k].wanted =
                (float)scalar_min(SEPARATING_SHARE * (depth - kept), most);
        }
    }
}

static Quad inverse_masses(const BulkSolver *bulk, int slot) {
    float linear = bulk->bodies.motion[slot][3];
    return (Quad){linear, linear, bulk->bodies.shift[slot][3]};
}

static void separate(const BulkSolver *bulk, const Separation *separation) {
    Quad *a = &bulk->nudge[separation->a], *b = &bulk->nudge[separation->b];
    for (int k = 0; k < separation->count; k++) {
        Quad row_a = separation->points[k].row_a, row_b = separation->points[k].row_b;
        Quad opened = row_a * *a - row_b * *b;
        float lacking = separation->points[k].wanted - (opened[0] + opened[1] + opened[2]);
        float amount = (lacking + fabsf(lacking)) / 2 * separation->points[k].mass;
        *a += row_a * inverse_masses(bulk, separation->a) * amount;
        *b -= row_b * inverse_masses(bulk, separation->b) * amount;
    }
}

void bulk_contacts_separate(BulkSolver *bulk) {
    workers_share(bulk->overlap_count, BODY_GRAIN, find_separations, bulk);
    for (int round = 0; round < SEPARATING_ROUNDS; round++) {
        for (int i = 0; i < bulk->overlap_count; i++) {
            separate(bulk, &bulk->separations[i]);
        }
    }
}

static void store_lanes(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    float per_second = (float)(1 / bulk->seconds);
    for (int i = first; i < end; i++) {
        Lane lane = lane_of(bulk, i);
        PartPair *pair = lane.pair;
        const BulkPoint *rub = &lane.batch->tangent;
        for (int k = 0; k < pair->count; k++) {
            const BulkPoint *point = &lane.batch->points[k];
            float depth = point->gap[lane.at] < 0 ? -point->gap[lane.at] : 0;
            // It has been driven in so fast that it may have gone through.
            if (depth > pair->depth[k] + 1e-4F &&
                depth - pair->depth[k] > STRAY_DEPTH * pair_thickness(lane.body_a, lane.body_b)) {
                bulk->rammed[lane.a] = true;
            }
            pair->depth[k] = depth;
            pair->force[k] = point->impulse[lane.at] * per_second;
            pair->load[k] = point->total[lane.at] * TICKS_PER_SECOND;
        }
        float pressed = pair->load[0] + pair->load[1],
              rubbed = rub->total[lane.at] * TICKS_PER_SECOND;
        pair->friction = rub->impulse[lane.at] * per_second;
        pair->pressed[0] = pressed * pair->normal_x;
        pair->pressed[1] = pressed * pair->normal_y;
        pair->rubbed[0] = -rubbed * pair->normal_y;
        pair->rubbed[1] = rubbed * pair->normal_x;
        pair->slipping = fabsf(rubbed) >= 0.99F * pressed * rub->gap[lane.at] &&
                         fabs(opening(&lane, rub, vec2_left(pair_normal(pair)),
                                      bulk->bodies.motion)) > SLIP_SPEED;
        pair_note_push(pair);
    }
}

void bulk_contacts_store(BulkSolver *bulk) {
    workers_share(bulk->contact_count, BODY_GRAIN, store_lanes, bulk);
}
