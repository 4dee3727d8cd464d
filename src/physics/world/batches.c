// Fills the batches from the lasting contacts between balls, and gives their impulses back.
#include "physics/world/solver.h"

typedef struct Filling {
    const World *world;
    atomic_bool any_tangled;
} Filling;

static void fill_lanes(void *context, int first, int end) {
    Filling *filling = context;
    const World *world = filling->world;
    const Solver *solver = world->solver;
    const BallBody *bodies = world->bodies;
    const int32_t *contacts = solver->contacts;
    const Link *links = solver->links;
    Pair *pairs = world->ball_pairs;
    Batch *batches = solver->batches;
    int32_t *batch_pairs = solver->batch_pairs;
    float share = 1 / (float)solver->step.substeps;
    int flags = 0, lanes = BATCH * solver->batch_count;
    for (int k = first; k < end; k++) {
        pair_prefetch(world, contacts[int_min(k + PAIRS_AHEAD, end - 1)]);
        Link link = links[k];
        Pair *pair = &pairs[contacts[k]];
        if (link.place >= lanes) {
            pair->normal = pair->tangent = 0;
            continue;
        }
        const BallBody *a = &bodies[pair->ball], *b = &bodies[pair->other];
        Vec2 offset = vec2_sub(a->pos, b->pos);
        double squared = vec2_dot(offset, offset), reach = a->radius + b->radius;
        if (__builtin_expect(squared < LIMIT_RADIUS_MIN * LIMIT_RADIUS_MIN, false)) {
            offset = depenetrate_offset(world, pair);
        }
        flags |= a->flags | b->flags;
        Batch *batch = &batches[(unsigned)link.place / BATCH];
        unsigned at = (unsigned)link.place % BATCH;
        // Each lane asks for its share of a later batch of its colour.
        __builtin_prefetch((char *)(batch + BATCHES_AHEAD) + at * (sizeof *batch / BATCH), 1);
        batch_pairs[link.place] = contacts[k];
        batch->ball[at] = link.ball;
        batch->other[at] = link.other;
        batch->normal_x[at] = (float)offset.x;
        batch->normal_y[at] = (float)offset.y;
        batch->gap[at] = (float)(squared - reach * reach);
        batch->normal[at] = pair->normal * share;
        batch->tangent[at] = pair->tangent * share;
    }
    if (flags & BODY_TANGLED) {
        filling->any_tangled = true;
    }
}

// One tangle makes the next, so they are found in order.
static void hide_tangles(World *world) {
    Solver *solver = world->solver;
    for (int k = 0; k < solver->contact_count; k++) {
        int index = solver->contacts[k], lane = solver->links[k].place;
        const BallBody *a = &world->bodies[world->ball_pairs[index].ball];
        const BallBody *b = &world->bodies[world->ball_pairs[index].other];
        if (((a->flags | b->flags) & BODY_TANGLED) && lane < BATCH * solver->batch_count &&
            depenetrate_note(world, index)) {
            double reach = a->radius + b->radius;
            solver->tangles[solver->tangle_count++] = index;
            solver->batches[lane / BATCH].gap[lane % BATCH] =
                (float)(ROUNDING * ROUNDING * reach * reach);
        }
    }
}

void batches_fill(World *world) {
    Filling filling = {world, false};
    workers_share(world->solver->contact_count, BALL_GRAIN, fill_lanes, &filling);
    if (filling.any_tangled) {
        hide_tangles(world);
    }
}

void batches_keep(World *world, PileRegion *region) {
    const Solver *solver = world->solver;
    float *loads = solver->loads;
    Pair *pairs = world->ball_pairs;
    int loaded = 0;
    for (int k = region->first_batch, end = k + region->batch_count; k < end; k++) {
        const Batch *batch = &solver->batches[k];
        const int32_t *indices = solver->batch_pairs + (ptrdiff_t)k * BATCH;
        const int32_t *ahead = indices + (ptrdiff_t)BATCH * int_min(BATCHES_AHEAD, end - 1 - k);
        float substeps = (float)solver->step.substeps, normals[BATCH], tangents[BATCH];
        for (int at = 0; at < BATCH; at++) {
            int bears = batch->normal[at] * substeps * batch->ease[at] > LEAST_LOAD;
            normals[at] = batch->normal[at] * (substeps * (float)bears);
            tangents[at] = batch->tangent[at] * (substeps * (float)bears);
            loaded += bears;
        }
        for (int at = 0; at < BATCH && batch->ball[at] >= 0; at++) {
            __builtin_prefetch(&pairs[ahead[at]], 1);
            pairs[indices[at]].normal = normals[at];
            pairs[indices[at]].tangent = tangents[at];
            loads[batch->ball[at]] += normals[at];
            loads[batch->other[at]] += normals[at];
        }
    }
    region->loaded = loaded;
}
