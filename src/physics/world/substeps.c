// Chooses how many substeps the solver takes. A contact's spring is only as stiff as its balls are
// heavy and the substep is short, so tiny balls, deep piles and heavy balls on light ones need
// more.
#include "physics/world/solids.h"
#include "physics/world/solver.h"

enum {
    MOST_SUBSTEPS = 64 * LEAST_SUBSTEPS,
    // Substeps times batches and static contacts: what may be spent on the worst contact, on a bad
    // one, and on a crushed one or a pile that sags as a whole. The last may always have
    // PILE_SUBSTEPS.
    WORK_ON_WORST = 5000,
    WORK_ON_BAD = 24000,
    WORK_ON_PILE = 100000,
    PILE_SUBSTEPS = 4 * LEAST_SUBSTEPS,
    SMALL = 700,       // batches and static contacts, whose worst is watched every tick
    REVIEW_EVERY = 12, // ticks
    PATIENCE = 8       // reviews
};

// Overlaps, as shares of the smaller radius. Halving the substeps makes them up to four times as
// deep.
#define WORST_SAG 0.03
#define BAD_SAG 0.1
#define PILE_SAG 0.06
#define CRUSHED_SAG 0.5
#define SLACK 0.28

#define PINCHING 10.0 // times the weight of all the balls, on one contact

// Of a contact's impulse, in a second. A pile sways ever more unless this is about SOFT_RATE or
// above, and settles the sooner the higher it is; but the contacts are softer in proportion.
#define LEAST_LEAK 12.0
#define MOST_LEAK 32.0

Timestep substeps_timestep(const World *world, int substeps) {
    double per_second = substeps * world->per_second;
    double leak = scalar_min(LEAST_LEAK * sqrt((double)substeps / LEAST_SUBSTEPS), MOST_LEAK);
    return (Timestep){substeps, (float)(1 / per_second), (float)per_second,
                      (float)(leak / per_second), (float)world->per_second};
}

// As much of its overlap as a lasting load accounts for. A blow is over too soon to count.
static double sag_of(const World *world, const Batch *batch, int at) {
    const Solver *solver = world->solver;
    const Quad *motion = solver->bodies.motion;
    const Pair *pair =
        &world->ball_pairs[solver->batch_pairs[(batch - solver->batches) * BATCH + at]];
    double load = scalar_min(batch->normal[at], pair->normal / (float)solver->step.substeps);
    double speed = load * (motion[batch->ball[at]][3] + motion[batch->other[at]][3]);
    double depth = scalar_min(speed * solver->step.leak * (1 / SOFT_RATE), -batch->gap[at]);
    return positive_part(depth) * PUSH_RADII / batch->push[at];
}

typedef struct Sags {
    double worst; // counts what the heavier ball's weight will make, so as not to wait for it
    double mean;  // weighted by load
} Sags;

static Sags measure_sags(const World *world) {
    const Solver *solver = world->solver;
    double own =
        vec2_length(world->state->gravity) * solver->step.seconds * solver->step.leak / SOFT_RATE;
    double worst = 0, sum = 0, load = 0;
    for (const Batch *batch = solver->batches; batch < solver->batches + solver->batch_count;
         batch++) {
        for (int at = 0; at < BATCH; at++) {
            if (batch->normal[at] > 0) {
                double a = solver->bodies.motion[batch->ball[at]][3];
                double b = solver->bodies.motion[batch->other[at]][3];
                double coming = own * (a + b) * PUSH_RADII / (scalar_min(a, b) * batch->push[at]);
                double sag = sag_of(world, batch, at);
                worst = scalar_max(worst, scalar_max(sag, coming));
                sum += batch->normal[at] * sag;
                load += batch->normal[at];
            }
        }
    }
    return (Sags){worst, load > 0 ? sum / load : 0};
}

// Each change of stiffness shakes a pile, so it takes lasting evidence.
static int review(World *world, int substeps, int size, double sag, bool worst_is_slack) {
    WorldState *state = world->state;
    int most = int_clamp(WORK_ON_PILE / size, PILE_SUBSTEPS, MOST_SUBSTEPS);
    if (sag > PILE_SAG && 2 * substeps <= most) {
        state->strain = int_max(state->strain, 0) + (sag > CRUSHED_SAG / 2 ? PATIENCE / 2 : 1);
    } else if (substeps > most || (sag < PILE_SAG * SLACK && worst_is_slack)) {
        bool costly = substeps * size > WORK_ON_BAD;
        state->strain = int_min(state->strain, 0) - (substeps > most ? PATIENCE
                                                     : costly        ? PATIENCE / 2
                                                                     : 1);
    } else {
        state->strain = 0;
    }
    if (state->strain > -PATIENCE && state->strain < PATIENCE) {
        return substeps;
    }
    substeps = state->strain > 0 ? 2 * substeps : int_max(substeps / 2, LEAST_SUBSTEPS);
    state->strain = 0;
    return substeps;
}

static int work_allowed(double worst) {
    return worst > CRUSHED_SAG ? WORK_ON_PILE : worst > BAD_SAG ? WORK_ON_BAD : WORK_ON_WORST;
}

// Nothing stops a moving solid, so stiffer springs would only fire what it pinches out the harder.
static bool is_pinched(const World *world) {
    const Solver *solver = world->solver;
    double weight = world->survey.mass * (vec2_length(world->state->gravity) + world->whirl);
    bool any = false;
    for (int k = 0; world->corrections.soft_pinches && k < solver->static_count; k++) {
        const StaticContact *contact = &solver->statics[k];
        any |= contact->normal * solver->step.per_second > PINCHING * weight &&
               world->solids->all[world->solid_pairs[contact->pair].other].moves;
    }
    return any;
}

bool substeps_are_reviewed(const World *world) {
    return world->state->ticks % REVIEW_EVERY == 0 ||
           world->solver->batch_count + world->solver->static_count <= SMALL;
}

void substeps_choose(World *world) {
    WorldState *state = world->state;
    int size = world->solver->batch_count + world->solver->static_count;
    int substeps = state->substeps;
    bool reviewed = state->ticks % REVIEW_EVERY == 0;
    Sags sags = measure_sags(world);
    double worst = sags.worst;
    // Fewer would do if they would not be doubled again at once.
    double worse = 4 * worst;
    bool slack = !world->solver->any_dormant &&
                 (worse < WORST_SAG / 2 || substeps * size > work_allowed(worse));
    while (worst > WORST_SAG && substeps < MOST_SUBSTEPS &&
           2 * substeps * size <= work_allowed(worst)) {
        substeps *= 2;
        worst /= 3;
    }
    if (substeps == state->substeps && reviewed) {
        substeps = review(world, substeps, size, sags.mean, slack);
    }
    state->substeps = substeps > state->substeps && is_pinched(world) ? state->substeps : substeps;
}
