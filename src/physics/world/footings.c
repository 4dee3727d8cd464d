// The solver's contacts with solids, and rolling resistance. They follow the same steps as
// kernel_loops.h, one contact at a time, but are rigid: a ball rests exactly on the surface.
#include "physics/world/solids.h"
#include "physics/world/solver.h"

// An overlap is pushed out in one tick.
#define PUSH_RATE ((float)TICKS_PER_SECOND)

#define LEAST_SINE_SQUARED 1e-4F // of the angle between two footings that are solved together

enum {
    ROUNDS = 3 // over the footings of a ball that has several
};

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
    float share = 1 / (float)solver->pace.substeps;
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
        .ball_load = traits->load * share,
        .rim = (float)(spin * world->bodies[ball].radius),
        .impulse = traits->brake * share,
    };
    apply_brake(&solver->movers.motion[ball], traits->brake * share);
}

void footings_prepare(World *world) {
    Solver *solver = world->solver;
    solver->brake_count = 0;
    for (int k = 0; k < solver->footing_count; k++) {
        const Footing *footing = &solver->footings[k];
        apply(&solver->movers.motion[footing->ball], footing, footing->normal, footing->tangent);
    }
    for (int k = 0, next = 0; solver->any_resistance && k < solver->held_count; k++) {
        int ball = solver->held[k], first = next;
        while (next < solver->footing_count && solver->footings[next].ball == ball) {
            next++;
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

// One footing during one pass. The impulses are those of this pass alone.
typedef struct Grip {
    Footing *footing;
    float target; // the speed along the normal that it must reach
    float least, normal, tangent;
} Grip;

// Round a curve the normal turns, and the impulse that the ball already holds turns with it.
static float follow_curve(Solver *solver, Footing *footing, float share) {
    Quad moved = solver->movers.extra[footing->ball], before = {0}, after = {0};
    Vec2 start = vec2(footing->curve_x, footing->curve_y);
    Vec2 offset = vec2_add(start, vec2(moved[0], moved[1]));
    Vec2 normal = vec2_unit(offset);
    before[3] = after[3] = solver->movers.motion[footing->ball][3];
    apply(&before, footing, footing->normal, footing->tangent);
    footing->normal_x = (float)normal.x;
    footing->normal_y = (float)normal.y;
    apply(&after, footing, footing->normal, footing->tangent);
    solver->movers.motion[footing->ball] += (after - before) * share;
    solver->base[footing->ball] += (after - before) * (share - 1);
    return footing->gap + (float)(vec2_length(offset) - vec2_length(start));
}

static Grip grip_of(Solver *solver, Footing *footing, Pass pass, float time) {
    Quad moved = solver->movers.extra[footing->ball];
    float share = pass == PASS_WHOLE ? 1.0F : 0.5F, bend = 0;
    float gap = footing->gap + (moved[0] * footing->normal_x + moved[1] * footing->normal_y -
                                footing->surface_normal * time);
    Quad motion = solver->movers.motion[footing->ball];
    if (footing->curve_x != 0 || footing->curve_y != 0) {
        gap = follow_curve(solver, footing, share);
        float across = motion[1] * footing->normal_x - motion[0] * footing->normal_y;
        float radius = (float)vec2_length(vec2(footing->curve_x, footing->curve_y));
        bend = pass == PASS_LAST ? 0 : across * across * solver->pace.seconds / (2 * radius);
    }
    Grip grip = {footing, footing->surface_normal - bend - most(gap, 0) * solver->pace.per_second,
                 0, footing->normal * share, footing->tangent * share};
    if (pass == PASS_LAST) {
        float pushed = most(least(footing->gap * -PUSH_RATE, footing->push), 0);
        grip.least = -least(pushed / motion[3], footing->total);
    } else {
        grip.target += least(most(-gap, 0) * PUSH_RATE, footing->push) -
                       footing->leak * footing->normal * motion[3];
    }
    return grip;
}

// The impulse that it lacks.
static float shortfall(Quad motion, const Grip *grip) {
    const Footing *footing = grip->footing;
    return (grip->target - (motion[0] * footing->normal_x + motion[1] * footing->normal_y)) /
           motion[3];
}

static void press(Quad *motion, Grip *grip, float normal, float tangent) {
    grip->normal += normal;
    grip->tangent += tangent;
    grip->footing->normal += normal;
    grip->footing->tangent += tangent;
    apply(motion, grip->footing, normal, tangent);
}

static void solve_grip(Quad *motion, Grip *grip) {
    const Footing *footing = grip->footing;
    Quad now = *motion;
    float slip =
        now[1] * footing->normal_x - now[0] * footing->normal_y - now[2] - footing->surface_tangent;
    float normal = most(shortfall(now, grip), grip->least - grip->normal);
    float limit = footing->friction * most(grip->normal + normal, 0);
    float tangent = least(most(grip->tangent - slip / (3 * now[3]), -limit), limit);
    press(motion, grip, normal, tangent - grip->tangent);
}

// In a narrow valley, solving each side in turn would take hundreds of rounds.
static void solve_together(Quad *motion, Grip *a, Grip *b) {
    float cosine =
        a->footing->normal_x * b->footing->normal_x + a->footing->normal_y * b->footing->normal_y;
    float determinant = 1 - cosine * cosine;
    if (determinant > LEAST_SINE_SQUARED && a->footing->leak == 0 && b->footing->leak == 0) {
        float lack_a = shortfall(*motion, a), lack_b = shortfall(*motion, b);
        float more_a = (lack_a - cosine * lack_b) / determinant;
        float more_b = (lack_b - cosine * lack_a) / determinant;
        if (a->normal + more_a >= a->least && b->normal + more_b >= b->least) {
            press(motion, a, more_a, 0);
            press(motion, b, more_b, 0);
        }
    }
}

// The footings of one ball.
static void solve_ball(Solver *solver, Footing *footings, int count, Pass pass, float time) {
    Grip grips[SOLID_PAIRS_EACH];
    for (int k = 0; k < count; k++) {
        grips[k] = grip_of(solver, &footings[k], pass, time);
    }
    Quad motion = solver->movers.motion[footings->ball];
    for (int round = count > 1 ? ROUNDS : 1; round > 0; round--) {
        Grip *bearing = NULL;
        for (int k = 0; k < count; k++) {
            solve_grip(&motion, &grips[k]);
            if (grips[k].normal > 0 && bearing) {
                solve_together(&motion, bearing, &grips[k]);
            }
            bearing = grips[k].normal > 0 ? &grips[k] : bearing;
        }
    }
    solver->movers.motion[footings->ball] = motion;
    for (int k = 0; k < count; k++) {
        footings[k].total += grips[k].normal;
    }
}

void footings_solve(Solver *solver, Pass pass, float time) {
    Footing *footings = solver->footings;
    for (int first = 0, end = 0; first < solver->footing_count; first = end) {
        while (end < solver->footing_count && footings[end].ball == footings[first].ball) {
            end++;
        }
        solve_ball(solver, &footings[first], end - first, pass, time);
    }
    for (int k = 0; k < solver->brake_count; k++) {
        solve_brake(solver, &solver->brakes[k], pass == PASS_WHOLE ? 1.0F : 0.5F);
    }
}
