#include "physics/body/bulk.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/strays.h"

#include <string.h>

enum {
    BOUNCE_ROUNDS = 8,
    SEPARATING_ROUNDS = 3
};

#define ELASTIC 0.99      // under this bounce, a pile absorbs a hop of less than HOP_HEIGHT
#define HOP_HEIGHT 0.25   // of a body's thickness
#define KEPT_OVERLAP 0.25 // of a pair's slop
#define SEPARATING_SHARE 0.5
#define MOST_SEPARATION 0.1 // of a body's thickness in a tick

// Sorts by colour, and within a colour puts the contacts with two points last.
static void assign_places(BulkSolver *bulk) {
    int starts[2 * BULK_COLORS + 1] = {0};
    memset(bulk->colors_used, 0, (size_t)bulk->slot_count * sizeof(uint64_t));
    for (BulkMember *contact = bulk->contacts; contact < bulk->contacts + bulk->contact_count;
         contact++) {
        const PartPair *pair = &bulk->world->pairs[contact->id];
        int color = bulk_color(bulk, bulk->slot_of[pair->a], bulk_slot(bulk, pair->b));
        contact->place = 2 * color + (color < BULK_COLORS && pair->count == 2);
        starts[contact->place] += color < BULK_COLORS;
    }
    int next = 0;
    for (int key = 0; key <= 2 * BULK_COLORS; key++) {
        next = key % 2 ? next : (next + BULK_LANES - 1) / BULK_LANES * BULK_LANES;
        int size = starts[key];
        starts[key] = next;
        next += size;
    }
    int kept = 0, *spill = &starts[(size_t)2 * BULK_COLORS];
    for (int i = 0; i < bulk->contact_count; i++) {
        int key = bulk->contacts[i].place;
        if (starts[key] < bulk->batch_room * BULK_LANES) {
            bulk->contacts[kept++] = (BulkMember){bulk->contacts[i].id, starts[key]};
            starts[key] += &starts[key] == spill ? BULK_LANES : 1;
        }
    }
    bulk->contact_count = kept;
    bulk->batch_count = *spill / BULK_LANES;
}

// The part of an overlap that the solver did not make is hidden from it, so that it is not turned
// into speed. bulk_contacts_separate takes it apart.
static float hidden_depth(const PartPair *pair, int point) {
    float hidden = -pair->gap[point] - pair->depth[point];
    return hidden > 0 ? hidden : 0;
}

static void fill_lane(BulkSolver *bulk, int index) {
    BulkMember contact = bulk->contacts[index];
    PartPair *pair = &bulk->world->pairs[contact.id];
    const RigidBody *a = &bulk->world->bodies[pair->a], *b = &bulk->world->bodies[pair->b];
    BulkBatch *batch = &bulk->batches[contact.place / BULK_LANES];
    int lane = contact.place % BULK_LANES;
    float seconds = (float)bulk->seconds, hidden = 0;
    batch->a[lane] = bulk->slot_of[pair->a];
    batch->b[lane] = bulk_slot(bulk, pair->b);
    batch->normal_x[lane] = pair->normal_x;
    batch->normal_y[lane] = pair->normal_y;
    batch->two_points |= pair->count == 2;
    for (int k = 0; k < pair->count; k++) {
        BulkPoint *point = &batch->points[k];
        point->gap[lane] = pair->gap[k] + hidden_depth(pair, k);
        point->lever_a[lane] = pair->lever_a[k];
        point->lever_b[lane] = pair->lever_b[k];
        point->impulse[lane] = pair->force[k] * seconds;
        hidden += hidden_depth(pair, k);
    }
    batch->tangent.gap[lane] = (float)mixed_friction(bulk->world, a, b, pair->slipping);
    batch->tangent.lever_a[lane] = pair->height_a;
    batch->tangent.lever_b[lane] = pair->height_b;
    batch->tangent.impulse[lane] = pair->friction * seconds;
    if (!pair_is_loaded(pair) && mixed_bounce(bulk->world, a, b) > 0) {
        bulk->bouncers[bulk->bouncer_count++] = index;
    }
    if (!pair->pushed) {
        pair->speed = (float)scalar_max(pair_closing_speed(bulk->world, pair, 0), 0);
    }
    if (mixed_rolling(a, b) > 0) {
        bulk->rollers[bulk->roller_count++] = index;
        bulk->bodies.kick[batch->a[lane]][2] += (float)a->inverse_inertia * pair->rolling * seconds;
        bulk->bodies.kick[batch->b[lane]][2] -= (float)b->inverse_inertia * pair->rolling * seconds;
    }
    if (hidden > KEPT_OVERLAP * pair_slop(a, b)) {
        bulk->overlaps[bulk->overlap_count++] = index;
    }
}

void bulk_contacts_load(BulkSolver *bulk) {
    assign_places(bulk);
    for (BulkBatch *batch = bulk->batches; batch < bulk->batches + bulk->batch_count; batch++) {
        memset(batch, 0, sizeof *batch);
        for (int lane = 0; lane < BULK_LANES; lane++) {
            batch->points[0].gap[lane] = batch->points[1].gap[lane] = BULK_NO_POINT;
        }
    }
    bulk->bouncer_count = bulk->roller_count = bulk->overlap_count = 0;
    for (int i = 0; i < bulk->contact_count; i++) {
        fill_lane(bulk, i);
    }
    bulk->kernel.prepare(bulk->batches, bulk->batch_count, bulk->bodies);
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
        double load =
            lane.batch->points[0].impulse[lane.at] + lane.batch->points[1].impulse[lane.at];
        double most = mixed_rolling(lane.body_a, lane.body_b) * load * pass.share;
        double given = lane.pair->rolling * bulk->seconds * pass.share;
        double change =
            scalar_clamp(given - ((*a)[2] - (*b)[2]) / (turn_a + turn_b), -most, most) - given;
        (*a)[2] += (float)(change * turn_a);
        (*b)[2] -= (float)(change * turn_b);
        lane.pair->rolling += (float)change * pass.per_second;
    }
}

void bulk_contacts_separate(BulkSolver *bulk) {
    for (int i = 0; i < SEPARATING_ROUNDS * bulk->overlap_count; i++) {
        Lane lane = lane_of(bulk, bulk->overlaps[i % bulk->overlap_count]);
        double kept = KEPT_OVERLAP / 2 * pair_slop(lane.body_a, lane.body_b);
        double most = MOST_SEPARATION * pair_thickness(lane.body_a, lane.body_b);
        Vec2 normal = pair_normal(lane.pair);
        for (int k = 0; k < lane.pair->count; k++) {
            const BulkPoint *point = &lane.batch->points[k];
            double depth = scalar_min(hidden_depth(lane.pair, k),
                                      hidden_depth(lane.pair, k) - point->gap[lane.at]);
            double wanted = scalar_min(SEPARATING_SHARE * (depth - kept), most) -
                            opening(&lane, point, normal, bulk->nudge);
            if (wanted > 0) {
                push(&lane, point, normal, wanted * point->mass[lane.at], bulk->nudge);
            }
        }
    }
}

void bulk_contacts_store(BulkSolver *bulk) {
    float per_second = (float)(1 / bulk->seconds);
    for (int i = 0; i < bulk->contact_count; i++) {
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
