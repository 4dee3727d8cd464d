#include "physics/body/bulk.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/strays.h"

enum {
    BOUNCE_ROUNDS = 8,
    SEPARATING_ROUNDS = 3,
    STORE_BLOCK = 64
};

enum Need {
    NEEDS_BOUNCE = 1,
    NEEDS_ROLLING = 2,
    NEEDS_DRAG = 4,
    NEEDS_SEPARATION = 8 // for each point
};

#define KEPT_OVERLAP 0.25 // of a pair's slop
#define SEPARATING_SHARE 0.5
#define MOST_SEPARATION 0.1 // of a body's thickness in a tick

// The part of an overlap that the solver did not make is hidden from it, so that it is not turned
// into speed. bulk_contacts_separate takes it apart.
static float hidden_depth(const PartPair *pair, int point) {
    float hidden = -pair->gap[point] - pair->depth[point];
    return (hidden + fabsf(hidden)) / 2;
}

static void clear_point(BulkPoint *point, unsigned lane, float gap) {
    point->gap[lane] = gap;
    point->lever_a[lane] = point->lever_b[lane] = point->impulse[lane] = 0;
}

static inline BulkPoint *point_of(const BulkSolver *bulk, unsigned batch, int point) {
    return point ? &bulk->lanes.second_points[batch] : &bulk->lanes.batches[batch].point;
}

static inline void fill_point(BulkPoint *point, unsigned lane, const PartPair *pair, int k,
                              float seconds) {
    point->gap[lane] = pair->gap[k] + hidden_depth(pair, k);
    point->lever_a[lane] = pair->lever_a[k];
    point->lever_b[lane] = pair->lever_b[k];
    point->impulse[lane] = pair->force[k] * seconds;
}

// Gives the number of its points that need separating.
static inline int fill_lane(BulkContacts lanes, unsigned place, const PartPair *pair,
                            float seconds) {
    unsigned index = place / BULK_LANES, lane = place % BULK_LANES;
    BulkBatch *batch = &lanes.batches[index];
    float hidden = hidden_depth(pair, 0);
    batch->normal_x[lane] = pair->normal_x;
    batch->normal_y[lane] = pair->normal_y;
    batch->tangent.gap[lane] = pair->grip[pair->slipping];
    batch->tangent.lever_a[lane] = pair->height_a;
    batch->tangent.lever_b[lane] = pair->height_b;
    batch->tangent.impulse[lane] = pair->friction * seconds;
    fill_point(&batch->point, lane, pair, 0, seconds);
    if (pair->count == 2) {
        fill_point(&lanes.second_points[index], lane, pair, 1, seconds);
        hidden += hidden_depth(pair, 1);
    } else if (lanes.traits[index] & BATCH_TWO_POINTS) {
        clear_point(&lanes.second_points[index], lane, BULK_NO_POINT);
    }
    return (hidden > KEPT_OVERLAP * slop_for(pair->thickness)) * pair->count;
}

// A spring that is stiffened while it is squeezed would gain energy. So it keeps its force, and the
// rest of its overlap is hidden from it.
static void change_stiffness(PartPair *pair, int substeps) {
    if (pair->substeps > 0 && pair->substeps < substeps) {
        float share = (float)(pair->substeps * pair->substeps) / (float)(substeps * substeps);
        pair->depth[0] *= share;
        pair->depth[1] *= share;
    }
    pair->substeps = (uint8_t)substeps;
}

// A batch has a cache line for each lane, so each contact asks for one.
static inline void prefetch_contact(const PartPair *pairs, const BulkBatch *batches,
                                    BulkMember contact) {
    unsigned place = (unsigned)contact.place;
    __builtin_prefetch(&pairs[contact.id]);
    __builtin_prefetch(&pairs[contact.id].friction);
    __builtin_prefetch((const char *)(batches + 1) + place * (sizeof *batches / BULK_LANES));
}

static void fill_lanes(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    PartPair *pairs = bulk->world->pairs;
    const BulkMember *contacts = bulk->contacts;
    const int32_t *slot_of = bulk->slot_of;
    BulkContacts lanes = bulk->lanes;
    const bool *is_carrier = bulk->is_carrier;
    uint8_t *needs = bulk->needs;
    float seconds = (float)bulk->seconds;
    for (int i = first; i < end; i++) {
        prefetch_contact(pairs, lanes.batches, contacts[int_min(i + PAIRS_AHEAD, end - 1)]);
        PartPair *pair = &pairs[contacts[i].id];
        if (pair->substeps != bulk->substeps) {
            change_stiffness(pair, bulk->substeps);
        }
        unsigned place = (unsigned)contacts[i].place;
        BulkBatch *batch = &lanes.batches[place / BULK_LANES];
        int a = slot_of[pair->a], b = pair->grounded ? bulk_slot(bulk, pair->b) : slot_of[pair->b];
        batch->a[place % BULK_LANES] = a;
        batch->b[place % BULK_LANES] = b;
        needs[i] = (uint8_t)(NEEDS_SEPARATION * fill_lane(lanes, place, pair, seconds) |
                             NEEDS_BOUNCE * (pair->bouncy & !pair_is_loaded(pair)) |
                             NEEDS_ROLLING * pair->resists_rolling |
                             NEEDS_DRAG * (is_carrier[a] | is_carrier[b]));
    }
}

static void prepare_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int k = first; k < end; k++) {
        BulkBatch *batch = &bulk->lanes.batches[k];
        for (unsigned lane = bulk->contact_layout.members[k]; lane < BULK_LANES; lane++) {
            batch->a[lane] = batch->b[lane] = 0;
            batch->normal_x[lane] = batch->normal_y[lane] = 0;
            clear_point(&batch->point, lane, BULK_NO_POINT);
            clear_point(&bulk->lanes.second_points[k], lane, BULK_NO_POINT);
            clear_point(&batch->tangent, lane, 0);
        }
    }
    bulk->kernel.prepare(bulk->lanes, first, end, bulk->bodies);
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
    int bouncers = 0, rollers = 0, carried = 0, separations = 0;
    for (int i = 0; i < bulk->contact_count; i++) {
        int needs = bulk->needs[i];
        bulk->bouncers[bouncers] = bulk->rollers[rollers] = bulk->carried[carried] = i;
        bulk->first_separation[i] = separations;
        bouncers += (needs & NEEDS_BOUNCE) != 0;
        rollers += (needs & NEEDS_ROLLING) != 0;
        carried += (needs & NEEDS_DRAG) != 0;
        separations += needs / NEEDS_SEPARATION;
    }
    bulk->bouncer_count = bouncers;
    bulk->roller_count = rollers;
    bulk->carried_count = carried;
    bulk->separation_count = separations;
    for (int i = 0; i < rollers; i++) {
        start_rolling(bulk, bulk->contacts[bulk->rollers[i]]);
    }
    bulk_share(bulk, &bulk->contact_layout, prepare_batches);
}

static void solve_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    bulk->kernel.solve(bulk->lanes, first, end, bulk->bodies, bulk->pass);
}

void bulk_contacts_solve(BulkSolver *bulk) {
    bulk_share(bulk, &bulk->contact_layout, solve_batches);
}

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
                  point_of(bulk, place / BULK_LANES, 1),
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

static void find_separations(const BulkSolver *bulk, int contact) {
    Lane lane = lane_of(bulk, contact);
    const PartPair *pair = lane.pair;
    double thickness = pair->thickness;
    double kept = KEPT_OVERLAP / 2 * slop_for(thickness);
    for (int k = 0; k < pair->count; k++) {
        const BulkPoint *point = lane_point(&lane, k);
        double depth = hidden_depth(pair, k) - positive_part(point->gap[lane.at]);
        bulk->separations[bulk->first_separation[contact] + k] = (Separation){
            lane.a,
            lane.b,
            pair->normal_x,
            pair->normal_y,
            pair->lever_a[k],
            pair->lever_b[k],
            point->mass[lane.at],
            (float)scalar_min(SEPARATING_SHARE * (depth - kept), MOST_SEPARATION * thickness)};
    }
}

static Quad inverse_masses(const BulkSolver *bulk, int slot) {
    float linear = bulk->bodies.motion[slot][3];
    return (Quad){linear, linear, bulk->bodies.shift[slot][3]};
}

static void separate(const BulkSolver *bulk, const Separation *separation) {
    Quad *a = &bulk->nudge[separation->a], *b = &bulk->nudge[separation->b];
    Quad row_a = {separation->normal_x, separation->normal_y, separation->lever_a};
    Quad row_b = {separation->normal_x, separation->normal_y, separation->lever_b};
    Quad opened = row_a * *a - row_b * *b;
    float lacking = separation->wanted - (opened[0] + opened[1] + opened[2]);
    float amount = (lacking + fabsf(lacking)) / 2 * separation->mass;
    *a += row_a * inverse_masses(bulk, separation->a) * amount;
    *b -= row_b * inverse_masses(bulk, separation->b) * amount;
}

void bulk_contacts_separate(BulkSolver *bulk) {
    for (int round = 0; round < SEPARATING_ROUNDS; round++) {
        for (int i = 0; i < bulk->separation_count; i++) {
            separate(bulk, &bulk->separations[i]);
        }
    }
}

// Gives whether it has been driven in so fast that it may have gone through.
static inline bool store_point(const BulkPoint *point, unsigned lane, PartPair *pair, int k,
                               float per_second) {
    float depth = (fabsf(point->gap[lane]) - point->gap[lane]) / 2, sunk = depth - pair->depth[k];
    pair->depth[k] = depth;
    pair->force[k] = point->impulse[lane] * per_second;
    pair->load[k] = point->total[lane] * TICKS_PER_SECOND;
    return sunk > (float)STRAY_DEPTH * pair->thickness && sunk > 1e-4F;
}

static inline void store_lane(const BulkSolver *bulk, unsigned place, PartPair *pair,
                              float per_second) {
    unsigned index = place / BULK_LANES, lane = place % BULK_LANES;
    const BulkBatch *batch = &bulk->lanes.batches[index];
    const BulkPoint *rub = &batch->tangent;
    pair->speed *= (float)!pair_is_loaded(pair);
    pair->load[1] = 0;
    bool is_rammed = store_point(&batch->point, lane, pair, 0, per_second);
    if (pair->count == 2) {
        is_rammed |= store_point(&bulk->lanes.second_points[index], lane, pair, 1, per_second);
    }
    if (is_rammed) {
        bulk->rammed[batch->a[lane]] = true;
    }
    float pressed = pair->load[0] + pair->load[1], rubbed = rub->total[lane] * TICKS_PER_SECOND;
    pair->friction = rub->impulse[lane] * per_second;
    pair->pressed[0] = pressed * pair->normal_x;
    pair->pressed[1] = pressed * pair->normal_y;
    pair->rubbed[0] = -rubbed * pair->normal_y;
    pair->rubbed[1] = rubbed * pair->normal_x;
    pair->slipping = (fabsf(rubbed) >= 0.99F * pressed * rub->gap[lane]) &
                     (fabsf(rub->sliding[lane]) > (float)SLIP_SPEED);
    pair_note_push(pair);
}

static void store_block(const BulkSolver *bulk, int first, int end) {
    PartPair *pairs = bulk->world->pairs;
    const BulkMember *contacts = bulk->contacts;
    int32_t overlaps[STORE_BLOCK] = {0};
    int count = 0, last = bulk->contact_count - 1;
    for (int i = first; i < end; i++) {
        overlaps[count] = i;
        count += bulk->needs[i] >= NEEDS_SEPARATION;
    }
    for (int k = 0; k < count; k++) {
        find_separations(bulk, overlaps[k]);
    }
    float per_second = (float)(1 / bulk->seconds);
    for (int i = first; i < end; i++) {
        prefetch_contact(pairs, bulk->lanes.batches, contacts[int_min(i + STORE_BLOCK, last)]);
        store_lane(bulk, (unsigned)contacts[i].place, &pairs[contacts[i].id], per_second);
    }
}

static void store_lanes(void *context, int first, int end) {
    for (; first < end; first += STORE_BLOCK) {
        store_block(context, first, int_min(first + STORE_BLOCK, end));
    }
}

void bulk_contacts_store(BulkSolver *bulk) {
    workers_share(bulk->contact_count, BODY_GRAIN, store_lanes, bulk);
}
