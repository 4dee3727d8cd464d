// Gives each lasting contact between balls a lane in a batch. No two contacts of one ball get the
// same colour, so the batches of a colour can be solved side by side.
#include "physics/world/solver.h"

#include <string.h>

// A contact's group is its region and its colour. The last colour is none.
enum {
    GROUPS_EACH = COLORS + 1,
    GROUPS = GROUPS_EACH * (MOST_REGIONS + 1),
    STREAMS = 4
};

static void find_links(void *context, int first, int end) {
    const World *world = context;
    const Solver *solver = world->solver;
    const Pair *pairs = world->ball_pairs;
    const int32_t *contacts = solver->contacts, *slots = solver->slots;
    const uint8_t *homes = solver->homes;
    Link *links = solver->links;
    int border = solver->region_count;
    for (int k = first; k < end; k++) {
        int a = slots[pairs[contacts[k]].ball], b = slots[pairs[contacts[k]].other];
        int home = homes[a >> HOME_SHIFT], is_inside = home == homes[b >> HOME_SHIFT];
        links[k] = (Link){a, b, GROUPS_EACH * (is_inside ? home : border)};
    }
}

static inline void choose_color(Link *link, uint32_t *masks) {
    uint32_t mask_a = masks[link->ball], mask_b = masks[link->other];
    uint32_t unused = ~(mask_a | mask_b) | 1U << COLORS, bit = unused & -unused;
    masks[link->ball] = mask_a | bit;
    masks[link->other] = mask_b | bit;
    link->place += __builtin_ctz(bit);
}

// Each contact waits for its neighbour's colour, so the list is taken in several places at once.
static inline void choose_colors(const Solver *solver, int streams) {
    Link *links = solver->links;
    uint32_t *masks = solver->masks;
    int count = solver->contact_count, stride = count / streams;
    for (int k = 0; k < stride; k++) {
        for (int stream = 0; stream < streams; stream++) {
            choose_color(&links[k + stream * stride], masks);
        }
    }
    for (int k = streams * stride; k < count; k++) {
        choose_color(&links[k], masks);
    }
}

// The lanes that are left over go to the stand-in.
static BatchRun open_batches(Solver *solver, int members, int stand_in) {
    int first = solver->batch_count;
    int count = int_min((members + BATCH - 1) / BATCH, solver->batch_capacity - first);
    solver->batch_count += count;
    for (int lane = BATCH * first + members; lane < BATCH * solver->batch_count; lane++) {
        Batch *batch = &solver->batches[lane / BATCH];
        int at = lane % BATCH;
        batch->ball[at] = batch->other[at] = stand_in;
        batch->normal_x[at] = batch->gap[at] = 1;
        batch->normal_y[at] = batch->normal[at] = batch->tangent[at] = 0;
    }
    return (BatchRun){first, count};
}

static void add_run(Solver *solver, BatchRun run) {
    if (run.count > 0) {
        solver->runs[solver->run_count++] = run;
    }
}

// A contact with no colour has a batch to itself, while there are any.
static void place_by_color(Solver *solver) {
    int groups = GROUPS_EACH * (solver->region_count + 1), next[GROUPS];
    Link *links = solver->links;
    int count = solver->contact_count;
    memset(next, 0, (size_t)groups * sizeof *next);
    for (int k = 0; k < count; k++) {
        next[links[k].place]++;
    }
    int *group = next;
    for (PileRegion *region = solver->regions; region <= solver->border; region++) {
        region->first_batch = solver->batch_count;
        region->first_run = solver->run_count;
        for (int color = 0; color <= COLORS; color++, group++) {
            int members = *group, together = color < COLORS ? members : 1;
            *group = BATCH * solver->batch_count;
            for (; members > 0; members -= together) {
                add_run(solver, open_batches(solver, together, region->stand_in));
            }
        }
        region->batch_count = solver->batch_count - region->first_batch;
        region->run_count = solver->run_count - region->first_run;
    }
    for (int k = 0; k < count; k++) {
        int lane = next[links[k].place];
        next[links[k].place] = lane + ((links[k].place & COLORS) == COLORS ? BATCH : 1);
        links[k].place = lane;
    }
}

// For physics 1, which has one region. Each colour fills one batch at a time, and the batches are
// solved one by one, from several places in the list.
static void place_as_met(Solver *solver) {
    PileRegion *region = solver->regions;
    int next[GROUPS_EACH] = {0};
    for (int k = 0; k < solver->contact_count; k++) {
        int color = solver->links[k].place;
        if (next[color] % BATCH == 0) {
            next[color] = BATCH * solver->batch_count;
            open_batches(solver, 1, region->stand_in);
        }
        solver->links[k].place = next[color];
        next[color] += color < COLORS ? 1 : BATCH;
    }
    int count = solver->batch_count, stride = (count + STREAMS - 1) / STREAMS;
    for (int first = 0; first < stride; first++) {
        for (int k = first; k < count; k += stride) {
            add_run(solver, (BatchRun){k, 1});
        }
    }
    region->batch_count = region->run_count = count;
}

void coloring_place(World *world) {
    Solver *solver = world->solver;
    solver->batch_count = solver->run_count = 0;
    workers_share(solver->contact_count, BALL_GRAIN, find_links, world);
    if (world->corrections.pile_regions) {
        choose_colors(solver, STREAMS);
        place_by_color(solver);
    } else {
        choose_colors(solver, 1);
        place_as_met(solver);
    }
}
