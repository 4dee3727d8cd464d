// A solve passes along its strand link by link, each waiting for the last, so strands are stepped
// in batches, one in each of the kernel's lanes. Threads share the batches.
#include "physics/body/strand.h"

#include "physics/body/pace.h"
#include "physics/body/strand_lane.h"
#include "physics/body/strays.h"
#include "physics/body/system.h"
#include "system/workers.h"

#include <string.h>

enum {
    LENGTH_OCTAVES = 16,
    SUBSTEP_OCTAVES = 9,
    CLASSES = LENGTH_OCTAVES * SUBSTEP_OCTAVES,
    BATCH_GRAIN = 2
};

typedef struct Candidate {
    const Island *island;
    Pace pace;
    bool stepped;
} Candidate;

struct Strands {
    StrandKernel *kernel;
    Candidate *candidates; // in batches
    int count;
    int32_t *first_link; // by batch, and after the last
    StrandLink *links;
    StrandPlace *places;
    bool *taken; // by island
};

Strands *strands_create(Store *store, const BodyWorld *world) {
    Strands *strands = store_scratch(store, 1, sizeof *strands);
    int most = world->capacity.joints / SMALL_MACHINE;
    strands->kernel = strand_kernel_best();
    strands->candidates = store_scratch(store, most, sizeof(Candidate));
    strands->first_link = store_scratch(store, most / STRAND_LANES + 2, sizeof(int32_t));
    strands->links = store_scratch(store, world->capacity.joints + 2 * most, sizeof(StrandLink));
    strands->places = store_scratch(store, world->body_room, sizeof(StrandPlace));
    strands->taken = store_scratch(store, world->body_room, sizeof(bool));
    return strands;
}

// ---- Making batches

// By its counts alone: whether its joints can be what made it one island, and have no loop.
static bool may_be_strand(const Island *island) {
    return island->method == METHOD_DIRECT && island->body_count > SMALL_MACHINE &&
           !island->driven && island->pair_count <= HANDFUL_OF_PAIRS &&
           island->inner_joints == island->body_count - 1;
}

static int octave(int value, int octaves) {
    return int_min(31 - __builtin_clz((unsigned)value | 1), octaves - 1);
}

// A batch takes as long as its longest strand would at the most substeps, so like goes with like.
static int class_of(const Island *island) {
    return octave(island->joint_count, LENGTH_OCTAVES) * SUBSTEP_OCTAVES +
           octave(island->last_substeps, SUBSTEP_OCTAVES);
}

static void list_candidates(Strands *strands, const Island *islands, int count) {
    int next[CLASSES + 1] = {0};
    for (const Island *island = islands; island < islands + count; island++) {
        if (may_be_strand(island)) {
            next[class_of(island) + 1]++;
        }
    }
    for (int i = 0; i < CLASSES; i++) {
        next[i + 1] += next[i];
    }
    strands->count = next[CLASSES];
    for (int i = 0; strands->count > 0 && i < count; i++) {
        if (may_be_strand(&islands[i])) {
            strands->candidates[next[class_of(&islands[i])]++] =
                (Candidate){&islands[i], pace_begin(&islands[i])};
        }
    }
}

static int lanes_in(const Strands *strands, int batch) {
    return int_min(strands->count - batch * STRAND_LANES, STRAND_LANES);
}

// Gives each batch room for its longest strand and a link of zeros. Gives the count of batches.
static int allot_links(Strands *strands) {
    int batch = 0;
    for (; lanes_in(strands, batch) > 0; batch++) {
        int joints = 0;
        for (int lane = 0; lane < lanes_in(strands, batch); lane++) {
            const Island *island = strands->candidates[batch * STRAND_LANES + lane].island;
            joints = int_max(joints, island->joint_count);
        }
        strands->first_link[batch + 1] = strands->first_link[batch] + joints + 2;
    }
    return batch;
}

// ---- Stepping a batch

typedef struct Runner {
    StrandLane strand;
    Candidate *candidate;
    double left; // seconds of the tick
} Runner;

static void plan_substep(Runner *runner, StrandSubstep *substep) {
    const Pace *pace = &runner->candidate->pace;
    int lane = runner->strand.lane;
    Instant instant = {substep->after[lane],
                       runner->left > 1e-9 * TICK_SECONDS ? pace_substep(pace, runner->left) : 0,
                       TICK_SECONDS / pace->substeps};
    substep->span[lane] = instant_span(instant);
    substep->after[lane] = instant.after;
    substep->mending[lane] = instant.after > 0 ? 1 / scalar_max(instant.after, instant.nominal) : 0;
    runner->left -= instant.after;
}

// Raises the pace, or stores the strand at the tick's end. False when it has ended or failed.
static bool review_substep(Runner *runner, const StrandSubstep *substep) {
    Pace *pace = &runner->candidate->pace;
    int lane = runner->strand.lane;
    double stable = sqrt(substep->shake[lane]) * (TICK_SECONDS / TENSION_ANGLE);
    bool sound = !substep->unsettled[lane] && stable <= UNSTABLE_SHORTFALL * pace->substeps;
    if (!sound || !strand_lane_stayed_clear(&runner->strand, substep->after[lane])) {
        return false;
    }
    pace_raise(pace, substep->top_spin[lane] * (TICK_SECONDS / TUMBLE_ANGLE), stable);
    if (substep->after[lane] == 0) {
        runner->candidate->stepped = strand_lane_store(&runner->strand);
    }
    return substep->after[lane] > 0;
}

static void step_batch(const BodyWorld *world, int batch, StrandLink *links) {
    Strands *strands = world->strands;
    int room = strands->first_link[batch + 1] - strands->first_link[batch];
    int lanes = lanes_in(strands, batch), running = 0;
    Runner runners[STRAND_LANES];
    StrandSubstep substep = {0};
    memset(links, 0, (size_t)room * sizeof *links);
    for (int lane = 0; lane < lanes; lane++) {
        Candidate *candidate = &strands->candidates[batch * STRAND_LANES + lane];
        runners[lane] = (Runner){
            {world, candidate->island, strands->places, links, lane}, candidate, TICK_SECONDS};
        if (strand_lane_load(&runners[lane].strand)) {
            plan_substep(&runners[lane], &substep);
            substep.running[lane] = -1;
            running++;
        }
    }
    while (running > 0) {
        strands->kernel(links, room - 1, &substep);
        for (int lane = 0; lane < lanes; lane++) {
            if (substep.running[lane] && review_substep(&runners[lane], &substep)) {
                plan_substep(&runners[lane], &substep);
            } else if (substep.running[lane]) {
                substep.running[lane] = 0;
                running--;
            }
        }
    }
}

// Every batch of a share uses the links at its start, which then stay in the cache.
static void step_batches(void *context, int first, int end) {
    const BodyWorld *world = context;
    for (int batch = first; batch < end; batch++) {
        step_batch(world, batch, world->strands->links + world->strands->first_link[first]);
    }
}

static void end_strand(BodyWorld *world, const Candidate *candidate) {
    const Island *island = candidate->island;
    for (int i = 0; i < island->body_count; i++) {
        int id = island->bodies[i];
        if (world->strands->places[id].strayed) {
            strays_add(world, id, world->bodies[id].previous_center, 0, 0);
        }
    }
    pace_end(&candidate->pace, world, island);
}

void strands_step(BodyWorld *world, const Island *islands, int count) {
    Strands *strands = world->strands;
    memset(strands->taken, 0, (size_t)count * sizeof(bool));
    if (world->state->attractors > 0) {
        return;
    }
    list_candidates(strands, islands, count);
    workers_share(allot_links(strands), BATCH_GRAIN, step_batches, world);
    for (const Candidate *candidate = strands->candidates;
         candidate < strands->candidates + strands->count; candidate++) {
        if (candidate->stepped) {
            strands->taken[candidate->island - islands] = true;
            end_strand(world, candidate);
        }
    }
}

bool strands_took(const BodyWorld *world, int island) {
    return world->strands->taken[island];
}
