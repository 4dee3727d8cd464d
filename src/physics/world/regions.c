// Divides a large pile into regions. They depend on the balls alone, so the results are the same on
// any number of threads.
#include "physics/world/solver.h"

enum {
    SMALLEST_REGION = 2048, // slots; a smaller one would be too much border
    SLOTS_ALIGNED = 16      // so that no two regions share a cache line
};

typedef struct Sorting {
    const World *world;
    const int32_t *pairs;
    unsigned size;
} Sorting;

static void find_homes(void *context, int first, int end) {
    const Sorting *sorting = context;
    const Solver *solver = sorting->world->solver;
    const Pair *pairs = sorting->world->ball_pairs;
    unsigned size = sorting->size, border = (unsigned)solver->region_count;
    for (int k = first; k < end; k++) {
        const Pair *pair = &pairs[sorting->pairs[k]];
        unsigned home = (unsigned)solver->slots[pair->ball] / size;
        bool is_inside = (unsigned)solver->slots[pair->other] - home * size < size;
        solver->colors[k] = (uint8_t)(is_inside ? home : border);
    }
}

static void sort_contacts(World *world, const int32_t *pairs, int count, int size) {
    Solver *solver = world->solver;
    const uint8_t *homes = solver->colors;
    int32_t *sorted = solver->sorted;
    workers_share(count, BALL_GRAIN, find_homes, &(Sorting){world, pairs, (unsigned)size});
    // Neighbours mostly have one home, so a single tally would wait for itself.
    int tallies[4][MOST_REGIONS + 1] = {0}, next[MOST_REGIONS + 1];
    for (int k = 0; k < count; k++) {
        tallies[k & 3][homes[k]]++;
    }
    for (int r = 0, first = 0; r <= solver->region_count; r++) {
        next[r] = solver->regions[r].first_contact = first;
        first += tallies[0][r] + tallies[1][r] + tallies[2][r] + tallies[3][r];
        solver->regions[r].end_contact = first;
    }
    for (int k = 0; k < count; k++) {
        sorted[next[homes[k]]++] = pairs[k];
    }
    solver->contacts = sorted;
}

void regions_divide(World *world, const int32_t *pairs, int count) {
    Solver *solver = world->solver;
    int balls = world->state->balls, regions = 1;
    while (world->corrections.pile_regions && regions < MOST_REGIONS &&
           2 * regions * SMALLEST_REGION <= balls) {
        regions *= 2;
    }
    int size = (balls / regions / SLOTS_ALIGNED + 1) * SLOTS_ALIGNED;
    solver->region_count = regions;
    solver->border = &solver->regions[regions];
    for (int r = 0; r <= regions; r++) {
        solver->regions[r] = (PileRegion){int_min(r * size, balls), int_min((r + 1) * size, balls),
                                          .stand_in = -1 - STAND_IN_SPACING * r};
    }
    if (regions > 1) {
        sort_contacts(world, pairs, count, size);
    } else {
        solver->contacts = pairs;
        solver->regions->end_contact = count;
    }
}

typedef struct Errand {
    World *world;
    RegionJob *job;
} Errand;

static void do_regions(void *context, int first, int end) {
    const Errand *errand = context;
    for (int r = first; r < end; r++) {
        errand->job(errand->world, &errand->world->solver->regions[r]);
    }
}

void regions_share(World *world, RegionJob *job) {
    workers_share(world->solver->region_count, 1, do_regions, &(Errand){world, job});
    job(world, world->solver->border);
}
