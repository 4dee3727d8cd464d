// Bounces and rolling resistance, which the kernel leaves out. Few contacts have either, so they
// are taken one at a time.
#include "physics/body/bulk.h"
#include "physics/body/narrow_phase.h"

enum {
    BOUNCE_ROUNDS = 8
};

// One contact, wherever its numbers are.
typedef struct Lane {
    PartPair *pair;
    const RigidBody *body_a, *body_b;
    BulkBatch *batch;
    BulkPoint *second;
    int at, a, b;
} Lane;

static inline Lane lane_of(const BulkSolver *bulk, int index) {
    BulkMember contact = bulk->contacts[index];
    PartPair *pair = &bulk->world->pairs[contact.id];
    unsigned place = (unsigned)contact.place;
    BulkBatch *batch = &bulk->lanes.batches[place / BULK_LANES];
    int at = (int)(place % BULK_LANES);
    return (Lane){pair,
                  &bulk->world->bodies[pair->a],
                  &bulk->world->bodies[pair->b],
                  batch,
                  &bulk->lanes.second_points[place / BULK_LANES],
                  at,
                  batch->a[at],
                  batch->b[at]};
}

static inline BulkPoint *lane_point(const Lane *lane, int point) {
    return point ? lane->second : &lane->batch->point;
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
    if (closing <= least_bounce_speed(world, normal) ||
        pile_absorbs(bounce, closing, vec2_taxicab(world->state->rules.gravity),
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
                any |= bounce_point(bulk, &lane, lane_point(&lane, k));
            }
        }
    }
}

void bulk_contacts_start_rolling(BulkSolver *bulk) {
    for (int i = 0; i < bulk->roller_count; i++) {
        const PartPair *pair = &bulk->world->pairs[bulk->contacts[bulk->rollers[i]].id];
        const RigidBody *a = &bulk->world->bodies[pair->a], *b = &bulk->world->bodies[pair->b];
        float seconds = (float)bulk->seconds;
        bulk->bodies.kick[bulk->slot_of[pair->a]][2] +=
            (float)a->inverse_inertia * pair->rolling * seconds;
        bulk->bodies.kick[bulk_slot(bulk, pair->b)][2] -=
            (float)b->inverse_inertia * pair->rolling * seconds;
    }
}

void bulk_contacts_resist_rolling(BulkSolver *bulk, BulkPass pass) {
    for (int i = 0; i < bulk->roller_count; i++) {
        Lane lane = lane_of(bulk, bulk->rollers[i]);
        Quad *a = &bulk->bodies.motion[lane.a], *b = &bulk->bodies.motion[lane.b];
        double turn_a = lane.body_a->inverse_inertia, turn_b = lane.body_b->inverse_inertia;
        double load = lane.batch->point.impulse[lane.at] +
                      (lane.pair->count == 2 ? lane.second->impulse[lane.at] : 0);
        double most = mixed_rolling(lane.body_a, lane.body_b) * load * pass.share;
        double given = lane.pair->rolling * bulk->seconds * pass.share;
        double change =
            scalar_clamp(given - ((*a)[2] - (*b)[2]) / (turn_a + turn_b), -most, most) - given;
        (*a)[2] += (float)(change * turn_a);
        (*b)[2] -= (float)(change * turn_b);
        lane.pair->rolling += (float)change * pass.per_second;
    }
}
