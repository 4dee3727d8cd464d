// The solver's contacts with solids, and rolling resistance. They follow the same steps as
// kernel_loops.h, one contact at a time, but are rigid: a ball rests exactly on the surface.
#include "physics/world/solids.h"
#include "physics/world/solver.h"

#define LEAST_SINE_SQUARED                                                                         \
    1e-4F // of the angle between two static contacts that are solved together

enum {
    ROUNDS = 3 // over the static contacts of a ball that has several
};

static float least(float a, float b) {
    return a < b ? a : b;
}

static float most(float a, float b) {
    return a > b ? a : b;
}

static void apply(Quad *motion, const StaticContact *contact, float normal, float tangent) {
    float x = contact->normal_x, y = contact->normal_y;
    *motion +=
        (Quad){normal * x - tangent * y, normal * y + tangent * x, -2 * tangent, 0} * (*motion)[3];
}

static void apply_resistance(Quad *motion, float impulse) {
    (*motion)[2] += 2 * impulse * (*motion)[3];
}

static void add_resistance(World *world, int ball, int first_static, int statics) {
    Solver *solver = world->solver;
    const BallTraits *traits = &world->traits[ball];
    float share = 1 / (float)solver->step.substeps;
    double spin = 0;
    if (statics > 0) {
        spin =
            world->solids->all[world->solid_pairs[solver->statics[first_static].pair].other].spin;
    }
    solver->resistances[solver->resistance_count++] = (RollingResistance){
        .ball = ball,
        .slot = solver->slots[ball],
        .first_static = first_static,
        .statics = statics,
        .resistance = (float)traits->rolling_resistance,
        .ball_load = traits->load * share,
        .rim = (float)(spin * world->bodies[ball].radius),
        .impulse = traits->rolling_impulse * share,
    };
    apply_resistance(&solver->bodies.motion[solver->slots[ball]], traits->rolling_impulse * share);
}

void static_contacts_prepare(World *world) {
    Solver *solver = world->solver;
    solver->resistance_count = 0;
    for (int k = 0; k < solver->static_count; k++) {
        const StaticContact *contact = &solver->statics[k];
        apply(&solver->bodies.motion[contact->slot], contact, contact->normal, contact->tangent);
    }
    for (int ball = 0, next = 0; solver->any_resistance && ball < world->state->balls; ball++) {
        int first = next;
        while (next < solver->static_count && solver->statics[next].ball == ball) {
            next++;
        }
        if (solver_holds(solver, ball) && world->traits[ball].rolling_resistance > 0) {
            add_resistance(world, ball, first, next - first);
        }
    }
}

static void solve_resistance(Solver *solver, RollingResistance *rolling, float share) {
    Quad *motion = &solver->bodies.motion[rolling->slot];
    float load = rolling->ball_load;
    for (int k = 0; k < rolling->statics; k++) {
        load += most(solver->statics[rolling->first_static + k].normal, 0);
    }
    float given = rolling->impulse * share, limit = rolling->resistance * load * share;
    float ease = (*motion)[3] * 2;
    float now = least(most(given - ((*motion)[2] - rolling->rim) / ease, -limit), limit);
    rolling->impulse += now - given;
    apply_resistance(motion, now - given);
}

// One contact during one pass. The impulses are those of this pass alone.
typedef struct ContactPass {
    StaticContact *contact;
    float target; // the speed along the normal that it must reach
    float least, normal, tangent;
} ContactPass;

// Round a curve the normal turns, and the impulse that the ball already holds turns with it.
static float follow_curve(Solver *solver, StaticContact *contact, float share) {
    Quad moved = solver->bodies.extra[contact->slot], before = {0}, after = {0};
    Vec2 start = vec2(contact->curve_x, contact->curve_y);
    Vec2 offset = vec2_add(start, vec2(moved[0], moved[1]));
    Vec2 normal = vec2_unit(offset);
    before[3] = after[3] = solver->bodies.motion[contact->slot][3];
    apply(&before, contact, contact->normal, contact->tangent);
    contact->normal_x = (float)normal.x;
    contact->normal_y = (float)normal.y;
    apply(&after, contact, contact->normal, contact->tangent);
    solver->bodies.motion[contact->slot] += (after - before) * share;
    solver->base[contact->slot] += (after - before) * (share - 1);
    return contact->gap + (float)(vec2_length(offset) - vec2_length(start));
}

static ContactPass begin_pass(Solver *solver, StaticContact *contact, Pass pass, float time) {
    Quad moved = solver->bodies.extra[contact->slot];
    float share = pass == PASS_WHOLE ? 1.0F : 0.5F, bend = 0;
    float gap = contact->gap + (moved[0] * contact->normal_x + moved[1] * contact->normal_y -
                                contact->surface_normal * time);
    Quad motion = solver->bodies.motion[contact->slot];
    if (contact->curve_x != 0 || contact->curve_y != 0) {
        gap = follow_curve(solver, contact, share);
        float across = motion[1] * contact->normal_x - motion[0] * contact->normal_y;
        float radius = (float)vec2_length(vec2(contact->curve_x, contact->curve_y));
        bend = pass == PASS_LAST ? 0 : across * across * solver->step.seconds / (2 * radius);
    }
    ContactPass grip = {contact,
                        contact->surface_normal - bend - most(gap, 0) * solver->step.per_second, 0,
                        contact->normal * share, contact->tangent * share};
    if (pass == PASS_LAST) {
        float pushed = most(least(contact->gap * -solver->step.push_rate, contact->push), 0);
        grip.least = -least(pushed / motion[3], contact->total);
    } else {
        grip.target += least(most(-gap, 0) * solver->step.push_rate, contact->push) -
                       contact->leak * contact->normal * motion[3];
    }
    return grip;
}

// The impulse that it lacks.
static float shortfall(Quad motion, const ContactPass *grip) {
    const StaticContact *contact = grip->contact;
    return (grip->target - (motion[0] * contact->normal_x + motion[1] * contact->normal_y)) /
           motion[3];
}

static void press(Quad *motion, ContactPass *grip, float normal, float tangent) {
    grip->normal += normal;
    grip->tangent += tangent;
    grip->contact->normal += normal;
    grip->contact->tangent += tangent;
    apply(motion, grip->contact, normal, tangent);
}

static void solve_contact(Quad *motion, ContactPass *grip) {
    const StaticContact *contact = grip->contact;
    Quad now = *motion;
    float slip =
        now[1] * contact->normal_x - now[0] * contact->normal_y - now[2] - contact->surface_tangent;
    float normal = most(shortfall(now, grip), grip->least - grip->normal);
    float limit = contact->friction * most(grip->normal + normal, 0);
    float tangent = least(most(grip->tangent - slip / (3 * now[3]), -limit), limit);
    press(motion, grip, normal, tangent - grip->tangent);
}

// In a narrow valley, solving each side in turn would take hundreds of rounds.
static void solve_together(Quad *motion, ContactPass *a, ContactPass *b) {
    float cosine =
        a->contact->normal_x * b->contact->normal_x + a->contact->normal_y * b->contact->normal_y;
    float determinant = 1 - cosine * cosine;
    if (determinant > LEAST_SINE_SQUARED && a->contact->leak == 0 && b->contact->leak == 0) {
        float lack_a = shortfall(*motion, a), lack_b = shortfall(*motion, b);
        float more_a = (lack_a - cosine * lack_b) / determinant;
        float more_b = (lack_b - cosine * lack_a) / determinant;
        if (a->normal + more_a >= a->least && b->normal + more_b >= b->least) {
            press(motion, a, more_a, 0);
            press(motion, b, more_b, 0);
        }
    }
}

// The static contacts of one ball.
static void solve_ball(Solver *solver, StaticContact *statics, int count, Pass pass, float time) {
    ContactPass grips[SOLID_PAIRS_EACH];
    for (int k = 0; k < count; k++) {
        grips[k] = begin_pass(solver, &statics[k], pass, time);
    }
    Quad motion = solver->bodies.motion[statics->slot];
    for (int round = count > 1 ? ROUNDS : 1; round > 0; round--) {
        ContactPass *bearing = NULL;
        for (int k = 0; k < count; k++) {
            solve_contact(&motion, &grips[k]);
            if (grips[k].normal > 0 && bearing) {
                solve_together(&motion, bearing, &grips[k]);
            }
            bearing = grips[k].normal > 0 ? &grips[k] : bearing;
        }
    }
    solver->bodies.motion[statics->slot] = motion;
    for (int k = 0; k < count; k++) {
        statics[k].total += grips[k].normal;
    }
}

void static_contacts_solve(Solver *solver, Pass pass, float time) {
    StaticContact *statics = solver->statics;
    for (int first = 0, end = 0; first < solver->static_count; first = end) {
        while (end < solver->static_count && statics[end].ball == statics[first].ball) {
            end++;
        }
        solve_ball(solver, &statics[first], end - first, pass, time);
    }
    for (int k = 0; k < solver->resistance_count; k++) {
        solve_resistance(solver, &solver->resistances[k], pass == PASS_WHOLE ? 1.0F : 0.5F);
    }
}
