// Carries contacts from their pairs to the kernel and back, and takes hidden overlaps apart.
#include "physics/body/bulk.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/strays.h"

enum {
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
    return positive_float(-pair->gap[point] - pair->depth[point]);
}

static void clear_point(BulkPoint *point, unsigned lane, float gap) {
    point->gap[lane] = gap;
    point->lever_a[lane] = point->lever_b[lane] = point->impulse[lane] = 0;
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
    bulk_contacts_start_rolling(bulk);
    bulk_share(bulk, &bulk->contact_layout, prepare_batches);
}

static void solve_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    bulk->kernel.solve(bulk->lanes, first, end, bulk->bodies, bulk->pass);
}

void bulk_contacts_solve(BulkSolver *bulk) {
    bulk_share(bulk, &bulk->contact_layout, solve_batches);
}

static void find_separations(const BulkSolver *bulk, int contact) {
    const PartPair *pair = &bulk->world->pairs[bulk->contacts[contact].id];
    unsigned place = (unsigned)bulk->contacts[contact].place, lane = place % BULK_LANES;
    const BulkBatch *batch = &bulk->lanes.batches[place / BULK_LANES];
    double thickness = pair->thickness;
    double kept = KEPT_OVERLAP / 2 * slop_for(thickness);
    for (int k = 0; k < pair->count; k++) {
        const BulkPoint *point = k ? &bulk->lanes.second_points[place / BULK_LANES] : &batch->point;
        double depth = hidden_depth(pair, k) - positive_part(point->gap[lane]);
        bulk->separations[bulk->first_separation[contact] + k] = (Separation){
            batch->a[lane],
            batch->b[lane],
            pair->normal_x,
            pair->normal_y,
            pair->lever_a[k],
            pair->lever_b[k],
            point->mass[lane],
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
    float amount = positive_float(lacking) * separation->mass;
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
    float depth = positive_float(-point->gap[lane]), sunk = depth - pair->depth[k];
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
