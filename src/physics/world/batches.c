// Packs the lasting contacts between balls into batches for the kernel.
#include "physics/world/solver.h"

#define MOST_LEAD 0.1 // radians

static void fill_lane(World *world, PileRegion *region, unsigned lane, int index, float share) {
    Batch *batch = &world->solver->batches[lane / BATCH];
    unsigned at = lane % BATCH;
    const Pair *pair = &world->ball_pairs[index];
    const BallBody *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    Vec2 offset = vec2_sub(a->pos, b->pos);
    double squared = vec2_dot(offset, offset), reach = a->radius + b->radius;
    double excess = squared - reach * reach;
    if (((a->flags | b->flags) & BODY_TANGLED) && depenetrate_note(world, index, squared)) {
        world->solver->tangles[region->first_contact + region->tangle_count++] = index;
        excess = ROUNDING * ROUNDING * reach * reach;
    }
    if (squared < LIMIT_RADIUS_MIN * LIMIT_RADIUS_MIN) {
        offset = depenetrate_offset(world, pair);
    }
    if (world->corrections.curved_contacts) {
        // The normal as it will be halfway through the step. One that lags pumps a rocking pile.
        double turn =
            vec2_cross(offset, vec2_sub(a->vel, b->vel)) * world->seconds / (2 * reach * reach);
        offset = vec2_along(offset, vec2_left(offset), scalar_clamp(turn, -MOST_LEAD, MOST_LEAD));
    }
    world->solver->batch_pairs[lane] = index;
    batch->ball[at] = world->solver->slots[pair->ball];
    batch->other[at] = world->solver->slots[pair->other];
    batch->normal_x[at] = (float)offset.x;
    batch->normal_y[at] = (float)offset.y;
    batch->gap[at] = (float)excess;
    batch->normal[at] = pair->normal * share;
    batch->tangent[at] = pair->tangent * share;
}

// Gives the lanes from this one to the end of its batch to the stand-in.
static void close_batch(Solver *solver, unsigned lane, int stand_in) {
    for (; lane % BATCH != 0; lane++) {
        Batch *batch = &solver->batches[lane / BATCH];
        unsigned at = lane % BATCH;
        batch->ball[at] = batch->other[at] = stand_in;
        batch->normal_x[at] = batch->gap[at] = 1;
        batch->normal_y[at] = batch->normal[at] = batch->tangent[at] = 0;
    }
}

// No two contacts of one ball get the same colour, but for COLORS, which is none.
static void choose_colors(World *world, PileRegion *region) {
    const Solver *solver = world->solver;
    const Pair *all = world->ball_pairs;
    const int32_t *contacts = solver->contacts, *slots = solver->slots;
    uint32_t *masks = solver->masks;
    uint8_t *colors = solver->colors;
    int sizes[COLORS + 1] = {0};
    for (int k = region->first_contact, end = region->end_contact; k < end; k++) {
        int a = slots[all[contacts[k]].ball], b = slots[all[contacts[k]].other];
        uint32_t mask_a = masks[a], mask_b = masks[b];
        uint32_t unused = ~(mask_a | mask_b) | 1U << COLORS, bit = unused & -unused;
        masks[a] = mask_a | bit;
        masks[b] = mask_b | bit;
        colors[k] = (uint8_t)__builtin_ctz(bit);
        sizes[__builtin_ctz(bit)]++;
    }
    region->batch_count = sizes[COLORS];
    for (int color = 0; color < COLORS; color++) {
        region->batch_count += (sizes[color] + BATCH - 1) / BATCH;
    }
}

void batches_plan(World *world) {
    Solver *solver = world->solver;
    regions_share(world, choose_colors);
    for (PileRegion *region = solver->regions; region <= solver->border; region++) {
        region->first_batch = solver->batch_count;
        region->batch_count =
            int_min(region->batch_count, solver->batch_capacity - solver->batch_count);
        solver->batch_count += region->batch_count;
    }
}

// Each colour fills one batch at a time. A contact with none has a batch to itself, while there are
// any.
void batches_fill(World *world, PileRegion *region) {
    Solver *solver = world->solver;
    const int32_t *pairs = solver->contacts;
    float share = 1 / (float)solver->step.substeps;
    unsigned next_lane[COLORS + 1] = {0}, unopened = BATCH * (unsigned)region->first_batch;
    unsigned lanes = unopened + BATCH * (unsigned)region->batch_count;
    for (int k = region->first_contact, end = region->end_contact; k < end; k++) {
        pair_prefetch(world, pairs[int_min(k + PAIRS_AHEAD, end - 1)]);
        Pair *pair = &world->ball_pairs[pairs[k]];
        int color = solver->colors[k];
        unsigned opens = next_lane[color] % BATCH == 0;
        unsigned lane = next_lane[color] + opens * (unopened - next_lane[color]);
        if (lane == lanes) {
            pair->normal = pair->tangent = 0;
            continue;
        }
        unopened += opens * BATCH;
        fill_lane(world, region, lane, pairs[k], share);
        if (color == COLORS) {
            close_batch(solver, lane + 1, region->stand_in);
        } else {
            next_lane[color] = lane + 1;
        }
    }
    for (int color = 0; color < COLORS; color++) {
        close_batch(solver, next_lane[color], region->stand_in);
    }
}
