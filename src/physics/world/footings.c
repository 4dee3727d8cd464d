// The solver's contacts with solids, and rolling resistance. They follow the same steps as
// kernel_loops.h, one contact at a time, but are rigid: a ball rests exactly on the surface.
#include "physics/world/solids.h"
#include "physics/world/solver.h"

// An overlap is pushed out in one tick.
#define PUSH_RATE ((float)TICKS_PER_SECOND)

static float least(float a, float b) {
    return a < b ? a : b;
}

static float most(float a, float b) {
    return a > b ? a : b;
}

static void apply(Quad *motion, const Footing *footing, float normal, float tangent) {
    float x = footing->normal_x, y = footing->normal_y;
    *motion +=
        (Quad){normal * x - tangent * y, normal * y + tangent * x, -2 * tangent, 0} * (*motion)[3];
}

static void apply_brake(Quad *motion, float impulse) {
    (*motion)[2] += 2 * impulse * (*motion)[3];
}

static void add_brake(World *world, int ball, int first_footing, int footings) {
    Solver *solver = world->solver;
    const Traits *traits = &world->traits[ball];
    double spin = 0;
    if (footings > 0) {
        spin =
            world->solids->all[world->solid_pairs[solver->footings[first_footing].pair].other].spin;
    }
    solver->brakes[solver->brake_count++] = (Brake){
        .ball = ball,
        .first_footing = first_footing,
        .footings = footings,
        .resistance = (float)traits->rolling_resistance,
        .ball_load = traits->load,
        .rim = (float)(spin * world->bodies[ball].radius),
        .impulse = traits->brake,
    };
    apply_brake(&solver->movers.motion[ball], traits->brake);
}

void footings_prepare(World *world) {
    Solver *solver = world->solver;
    solver->brake_count = 0;
    for (int k = 0, next = 0; k < solver->held_count; k++) {
        int ball = solver->held[k], first = next;
        for (; next < solver->footing_count && solver->footings[next].ball == ball; next++) {
            const Footing *footing = &solver->footings[next];
            apply(&solver->movers.motion[ball], footing, footing->normal, footing->tangent);
        }
        if (world->traits[ball].rolling_resistance > 0) {
            add_brake(world, ball, first, next - first);
        }
    }
}

static void solve_brake(Solver *solver, Brake *brake, float share) {
    Quad *motion = &solver->movers.motion[brake->ball];
    float load = brake->ball_load;
    for (int k = 0; k < brake->footings; k++) {
        load += most(solver->footings[brake->first_footing + k].normal, 0);
    }
    float given = brake->impulse * share, limit = brake->resistance * load * share;
    float ease = (*motion)[3] * 2;
    float now = least(most(given - ((*motion)[2] - brake->rim) / ease, -limit), limit);
    brake->impulse += now - given;
    apply_brake(motion, now - given);
}

static void solve_footing(Movers movers, Footing *footing, Pass pass, float time) {
    Quad motion = movers.motion[footing->ball], moved = movers.extra[footing->ball];
    float x = footing->normal_x, y = footing->normal_y, share = pass == PASS_WHOLE ? 1.0F : 0.5F;
    float gap = footing->gap + (moved[0] * x + moved[1] * y - footing->surface_normal * time);
    float parting = motion[0] * x + motion[1] * y - footing->surface_normal;
    float slip = motion[1] * x - motion[0] * y - motion[2] - footing->surface_tangent;
    float mass = 1 / motion[3], given = footing->normal * share, now;
    float allowed = most(gap, 0) * (float)(1 / SUBSTEP_SECONDS);
    if (pass == PASS_LAST) {
        float pushed = most(least(footing->gap * -PUSH_RATE, footing->push), 0);
        now = most(given - mass * (parting + allowed), -least(pushed * mass, footing->total));
    } else {
        float bias = allowed + most(least(gap, 0) * PUSH_RATE, -footing->push);
        now = most(given - footing->leak * footing->normal - mass * (parting + bias), 0);
        footing->total += now;
    }
    float rubbed = footing->tangent * share, grip = footing->friction * most(now, 0);
    float rub = least(most(rubbed - mass * (1.0F / 3) * slip, -grip), grip);
    footing->normal += now - given;
    footing->tangent += rub - rubbed;
    apply(&movers.motion[footing->ball], footing, now - given, rub - rubbed);
}

void footings_solve(Solver *solver, Pass pass, float time) {
    for (int k = 0; k < solver->brake_count; k++) {
        solve_brake(solver, &solver->brakes[k], pass == PASS_WHOLE ? 1.0F : 0.5F);
    }
    for (int k = 0; k < solver->footing_count; k++) {
        solve_footing(solver->movers, &solver->footings[k], pass, time);
    }
}
