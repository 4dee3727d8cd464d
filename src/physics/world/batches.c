// Packs the lasting contacts between balls into batches for the kernel.
#include "physics/world/solver.h"

enum {
    NO_PAIR = -1
};

static int open_batch(Solver *solver) {
    int first = BATCH * solver->batch_count++;
    for (int at = 0; at < BATCH; at++) {
        solver->batch_pairs[first + at] = NO_PAIR;
    }
    return first;
}

// No two contacts of one ball get the same colour, and each colour fills one batch at a time. A
// contact for which no colour is left has a batch to itself, while there are any.
static void assign_lanes(World *world, const int32_t *pairs, int count) {
    Solver *solver = world->solver;
    uint32_t *masks = solver->masks;
    int next_lane[COLORS + 1] = {0};
    for (int k = 0; k < count; k++) {
        Pair *pair = &world->ball_pairs[pairs[k]];
        int a = pair->ball, b = pair->other;
        uint32_t mask_a = masks[a], mask_b = masks[b];
        int color = __builtin_ctz(~(mask_a | mask_b) | 1U << COLORS), lane = next_lane[color];
        if (lane % BATCH == 0 || color == COLORS) {
            if (solver->batch_count == solver->batch_capacity) {
                pair->normal = pair->tangent = 0;
                continue;
            }
            lane = open_batch(solver);
        }
        masks[a] = mask_a | 1U << color;
        masks[b] = mask_b | 1U << color;
        next_lane[color] = lane + 1;
        solver->batch_pairs[lane] = pairs[k];
    }
}

static void fill_lane(World *world, Batch *batch, int at, int index, float share) {
    const Pair *pair = &world->ball_pairs[index];
    const Body *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
    Vec2 offset = vec2_sub(a->pos, b->pos);
    double squared = vec2_dot(offset, offset), reach = a->radius + b->radius;
    double excess = squared - reach * reach;
    if (((a->flags | b->flags) & BODY_TANGLED) && untangle_note(world, index, squared)) {
        excess = ROUNDING * ROUNDING * reach * reach;
    }
    if (squared < LIMIT_RADIUS_MIN * LIMIT_RADIUS_MIN) {
        offset = untangle_offset(world, pair);
    }
    batch->ball[at] = pair->ball;
    batch->other[at] = pair->other;
    batch->normal_x[at] = (float)offset.x;
    batch->normal_y[at] = (float)offset.y;
    batch->gap[at] = (float)excess;
    batch->normal[at] = pair->normal * share;
    batch->tangent[at] = pair->tangent * share;
}

void batches_fill(World *world, const int32_t *pairs, int count) {
    Solver *solver = world->solver;
    float share = 1 / (float)solver->pace.substeps;
    assign_lanes(world, pairs, count);
    for (int k = 0; k < solver->batch_count; k++) {
        Batch *batch = &solver->batches[k];
        for (int at = 0; at < BATCH; at++) {
            int index = solver->batch_pairs[k * BATCH + at];
            int ahead = int_min(k + 2 * PAIRS_AHEAD / BATCH, solver->batch_count - 1) * BATCH + at;
            pair_prefetch(world, int_max(solver->batch_pairs[ahead], 0));
            if (index != NO_PAIR) {
                fill_lane(world, batch, at, index, share);
            } else {
                batch->ball[at] = batch->other[at] = NO_BALL;
                batch->normal_x[at] = batch->gap[at] = 1;
                batch->normal_y[at] = batch->normal[at] = batch->tangent[at] = 0;
            }
        }
    }
}
