#include "physics/world/solver.h"

#include "physics/world/attractors.h"
#include "physics/world/ball_tree.h"
#include "physics/world/events.h"
#include "physics/world/ledger_entries.h"
#include "physics/world/marks.h"

Solver *solver_create(Store *store, int capacity) {
    Solver *solver = store_scratch(store, 1, sizeof *solver);
    solver->kernel = kernel_best();
    int stand_ins = STAND_IN_SPACING * (MOST_REGIONS + 1);
    Quad **fields[] = {&solver->bodies.motion, &solver->bodies.extra, &solver->bodies.starts};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        *fields[i] = (Quad *)store_scratch(store, capacity + stand_ins, sizeof(Quad)) + stand_ins;
    }
    solver->regions = store_scratch(store, MOST_REGIONS + 1, sizeof(PileRegion));
    solver->homes = store_scratch(store, (capacity >> HOME_SHIFT) + MOST_REGIONS, sizeof(uint8_t));
    solver->links = store_scratch(store, BALL_PAIRS_EACH * capacity, sizeof(Link));
    solver->base = store_scratch(store, capacity, sizeof(Quad));
    solver->masks = store_scratch(store, capacity, sizeof(uint32_t));
    solver->loads = store_scratch(store, capacity, sizeof(float));
    solver->supports = store_scratch(store, capacity, sizeof(Vec2));
    solver->batch_capacity = 2 * capacity + 2 * COLORS;
    solver->batches = store_scratch(store, solver->batch_capacity + BATCHES_AHEAD, sizeof(Batch));
    solver->runs = store_scratch(store, solver->batch_capacity, sizeof(BatchRun));
    solver->batch_pairs = store_scratch(store, solver->batch_capacity * BATCH, sizeof(int32_t));
    solver->statics = store_scratch(store, SOLID_PAIRS_EACH * capacity, sizeof(StaticContact));
    solver->resistances = store_scratch(store, capacity, sizeof(RollingResistance));
    solver->held = store_scratch(store, capacity, sizeof(int32_t));
    solver->open = store_scratch(store, BALL_PAIRS_EACH * capacity, sizeof(OpenPair));
    solver->slacks = store_scratch(store, BALL_PAIRS_EACH * capacity, sizeof(float));
    solver->strays = store_scratch(store, capacity, sizeof(float));
    solver->runners = store_scratch(store, capacity + MARKS_SLACK, sizeof(int32_t));
    solver->contacts =
        store_scratch(store, BALL_PAIRS_EACH * capacity + MARKS_SLACK, sizeof(int32_t));
    solver->doubtful =
        store_scratch(store, BALL_PAIRS_EACH * capacity + MARKS_SLACK, sizeof(int32_t));
    solver->tangles = store_scratch(store, BALL_PAIRS_EACH * capacity, sizeof(int32_t));
    solver->shoves = store_scratch(store, capacity, sizeof(Vec2));
    return solver;
}

// Until the first kick, `motion` gathers the forces.
static void gather_bodies(World *world, PileRegion *region) {
    Solver *solver = world->solver;
    int32_t *held = solver->held + region->first_slot;
    int count = 0;
    for (int slot = region->first_slot, end = region->end_slot; slot < end; slot++) {
        held[count] = slot;
        count += solver->masks[slot] != 0;
        solver->loads[slot] = solver->masks[slot] ? 0 : -1;
        solver->masks[slot] = 0;
    }
    bool any_resistance = false;
    double substep = world->seconds / solver->step.substeps;
    for (int k = 0; k < count; k++) {
        int ahead = world->order[held[int_min(k + PAIRS_AHEAD, count - 1)]];
        __builtin_prefetch(&world->bodies[ahead]);
        __builtin_prefetch(world_material(world, ahead));
        int slot = held[k], i = world->order[slot];
        const BallBody *body = &world->bodies[i];
        const BallTraits *material = world_material(world, i);
        float mass = (float)scalar_clamp(traits_mass(material, body->radius), 1e-15, 1e15);
        Vec2 kick = vec2_scale(world_free_acceleration(world, i, world->seconds), substep);
        float rim = (float)(body->spin * (RADIANS_PER_DEGREE * body->radius));
        solver->bodies.motion[slot] = (Quad){(float)kick.x, (float)kick.y, 0, 1 / mass};
        solver->bodies.extra[slot] = (Quad){0, 0, (float)body->radius, (float)material->friction};
        solver->bodies.starts[slot] = (Quad){(float)body->vel.x, (float)body->vel.y, rim, 0};
        any_resistance |= material->rolling_resistance > 0;
    }
    solver->bodies.motion[region->stand_in] = (Quad){0, 0, 0, 1};
    region->held_count = count;
    region->any_resistance = any_resistance;
}

static void prepare_region(World *world, PileRegion *region) {
    const Solver *solver = world->solver;
    gather_bodies(world, region);
    solver->kernel.prepare(solver->batches + region->first_batch, region->batch_count,
                           solver->bodies, (float)world->state->friction,
                           world->corrections.curved_contacts ? (float)(world->seconds / 2) : 0);
}

static void prepare(World *world) {
    Solver *solver = world->solver;
    batches_fill(world);
    regions_share(world, prepare_region);
    solver->any_resistance = false;
    for (const PileRegion *region = solver->regions; region <= solver->border; region++) {
        solver->any_resistance |= region->any_resistance;
    }
    static_contacts_prepare(world);
}

static void kick_first(const Solver *solver, const int32_t *held, int count) {
    for (int k = 0; k < count; k++) {
        int slot = held[k];
        Quad forces = solver->bodies.motion[slot];
        Quad motion = solver->bodies.starts[slot] + forces * (Quad){0.5F, 0.5F, 0.5F, 1};
        solver->bodies.motion[slot] = motion;
        solver->base[slot] = motion - forces * (Quad){1, 1, 1, 0};
    }
}

// Normals stay as they are for the whole tick, so giving every contact's impulse again comes to
// repeating each ball's last change of velocity. That saves a pass over the contacts.
static void drift_and_kick(const Solver *solver, const int32_t *held, int count, float share) {
    const Quad drift = {solver->step.seconds, solver->step.seconds, 0, 0};
    SolverBodies bodies = solver->bodies;
    Quad *base = solver->base;
    for (int k = 0; k < count; k++) {
        int slot = held[k];
        Quad motion = bodies.motion[slot], forces = motion - base[slot];
        bodies.extra[slot] += motion * drift;
        bodies.motion[slot] = motion + forces * share;
        base[slot] = motion + forces * (share - 1);
    }
}

static void solve_region(World *world, PileRegion *region) {
    const Solver *solver = world->solver;
    const int32_t *held = solver->held + region->first_slot;
    if (solver->pass == PASS_FIRST) {
        kick_first(solver, held, region->held_count);
    } else {
        drift_and_kick(solver, held, region->held_count, solver->pass == PASS_WHOLE ? 1 : 0.5F);
    }
    solver->kernel.solve(solver->batches, solver->runs + region->first_run, region->run_count,
                         solver->bodies, solver->step, solver->pass);
    if (solver->pass == PASS_LAST && !substeps_are_reviewed(world)) {
        batches_keep(world, region); // while they are in the cache
    }
}

static void solve(World *world) {
    Solver *solver = world->solver;
    for (int substep = 0; substep <= solver->step.substeps; substep++) {
        solver->pass = substep == 0                      ? PASS_FIRST
                       : substep < solver->step.substeps ? PASS_WHOLE
                                                         : PASS_LAST;
        regions_share(world, solve_region);
        static_contacts_solve(solver, solver->pass, (float)substep * solver->step.seconds);
    }
}

static void keep_impulses(World *world) {
    Solver *solver = world->solver;
    float substeps = (float)solver->step.substeps;
    int loaded = 0;
    for (const PileRegion *region = solver->regions; region <= solver->border; region++) {
        loaded += region->loaded;
    }
    for (int k = 0; k < solver->static_count; k++) {
        StaticContact *contact = &solver->statics[k];
        contact->normal *= substeps;
        bool bears = contact->normal * solver->bodies.motion[contact->slot][3] > LEAST_LOAD / 100;
        contact->normal = bears ? contact->normal : 0;
        world->solid_pairs[contact->pair].normal = contact->normal;
        world->solid_pairs[contact->pair].tangent = bears ? contact->tangent * substeps : 0;
        loaded += bears;
    }
    for (int k = 0; k < solver->resistance_count; k++) {
        world->traits[solver->resistances[k].ball].rolling_impulse =
            solver->resistances[k].impulse * substeps;
    }
    world->state->contacts += loaded;
}

// By their impulses over the whole tick, so that a touch which is over by its end counts too.
static void tell_touches(World *world) {
    Solver *solver = world->solver;
    Quad *motion = solver->bodies.motion;
    for (const Batch *batch = solver->batches; batch < solver->batches + solver->batch_count;
         batch++) {
        for (int at = 0; at < BATCH; at++) {
            if (batch->total[at] > 0) {
                events_touch(world, world->order[batch->ball[at]], world->order[batch->other[at]],
                             false, vec2(batch->normal_x[at], batch->normal_y[at]),
                             batch->total[at] * motion[batch->ball[at]][3]);
            }
        }
    }
    for (int k = 0; k < solver->static_count; k++) {
        const StaticContact *contact = &solver->statics[k];
        Quad *moving = &motion[contact->slot], normal = {contact->normal_x, contact->normal_y};
        if (contact->total > 0) {
            float least = (float)events_touch(
                world, contact->ball, world->solid_pairs[contact->pair].other, true,
                vec2(normal[0], normal[1]), contact->total * (*moving)[3]);
            float parting =
                (*moving)[0] * normal[0] + (*moving)[1] * normal[1] - contact->surface_normal;
            *moving += normal * (least > 0 && least > parting ? least - parting : 0);
        }
    }
}

void solver_step(World *world) {
    Solver *solver = world->solver;
    solver->step = substeps_timestep(world, world->state->substeps);
    solver->slots = ball_tree_places(world->tree);
    world_survey(world);
    contacts_choose(world);
    solver->any_held = solver->batch_count + solver->static_count > 0;
    if (solver->any_held) {
        prepare(world);
        solve(world);
        if (substeps_are_reviewed(world)) {
            substeps_choose(world);
            regions_share(world, batches_keep);
        }
        keep_impulses(world);
        if (world->ledger_count > 0) {
            ledgers_note_piles(world);
        }
        if (world->hears_touches) {
            tell_touches(world);
        }
    }
    if (solver->batch_count == 0) {
        world->state->strain = int_min(world->state->strain, 0);
    }
    depenetrate(world);
    paths_begin(world);
}
