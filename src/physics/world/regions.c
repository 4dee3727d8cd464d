// Divides a large pile into regions. They depend on the balls alone, so the results are the same on
// any number of threads.
#include "physics/world/solver.h"

#include <string.h>

enum {
    SMALLEST_REGION = 2048 // slots; a smaller one would be too much border
};

void regions_divide(World *world) {
    Solver *solver = world->solver;
    int balls = world->state->balls, regions = 1;
    while (world->corrections.pile_regions && regions < MOST_REGIONS &&
           2 * regions * SMALLEST_REGION <= balls) {
        regions *= 2;
    }
    int blocks = (balls / regions >> HOME_SHIFT) + 1, size = blocks << HOME_SHIFT;
    solver->region_count = regions;
    solver->border = &solver->regions[regions];
    for (int r = 0; r <= regions; r++) {
        solver->regions[r] = (PileRegion){int_min(r * size, balls), int_min((r + 1) * size, balls),
                                          .stand_in = -1 - STAND_IN_SPACING * r};
    }
    for (int r = 0; r < regions; r++) {
        memset(solver->homes + (ptrdiff_t)r * blocks, r, (size_t)blocks);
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
