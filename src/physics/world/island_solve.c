// Turns an island's contacts into the direct solver's rows, and solves them.
//
// A step is the midpoint rule. Each normal is the mean of those at the step's two ends, which is
// the one direction that keeps the gap as it is and does no work (a discrete gradient: Gonzalez,
// 1996). Friction opposes the mean slip, so a step never adds energy. No overlap is pushed out.
#include "physics/world/island.h"
#include "physics/world/solids.h"

enum {
    ROUNDS = 8,
    CRUSHING_ROUNDS = 40 // friction may have nine powers of ten to go through
};

// As shares of the island's fastest speed.
#define SETTLED 1e-7
#define BROKEN 1e-3
#define SLIPPING 1e-3

#define WIDEST_MASSES 1e10 // a lighter ball than this is solved as if it were not

// How a contact moves during the step: its normal, and its speeds along and across it.
typedef struct Passage {
    Vec2 normal;
    double parting, slip;
} Passage;

static Passage passage_between_balls(const World *world, const Island *island,
                                     const IslandContact *contact, const Velocity *velocities,
                                     double seconds) {
    Velocity a = velocities[contact->a], b = velocities[contact->b];
    Vec2 vel = vec2_sub(a.linear, b.linear);
    double distance = contact->gap + world->bodies[island->balls[contact->a]].radius +
                      world->bodies[island->balls[contact->b]].radius;
    Vec2 normal = vec2_unit(vec2_along(contact->normal, vel, seconds / (2 * distance)));
    return (Passage){normal, vec2_dot(normal, vel), vec2_cross(normal, vel) - a.rim - b.rim};
}

// It is worked out in the solid's own frame, where the solid stands still.
static Passage passage_over_solid(const World *world, const Island *island,
                                  const IslandContact *contact, const Velocity *velocities,
                                  double seconds) {
    const BallBody *body = &world->bodies[island->balls[contact->a]];
    Solid solid = solid_at(&world->solids->all[contact->solid], island->now);
    Velocity own = velocities[contact->a];
    Vec2 vel = solid_relative_velocity(&solid, body->pos, own.linear, seconds),
         normal = contact->normal;
    if (!contact->on_face) {
        double distance =
            scalar_max(contact->gap + solid.radius + body->radius, 1e-9 * body->radius);
        normal = vec2_unit(vec2_along(normal, vel, seconds / (2 * distance)));
    }
    double rim = own.rim - solid.spin * (solid.half > 0 ? body->radius : -solid.radius);
    Passage passage = {normal, vec2_dot(normal, vel), vec2_cross(normal, vel) - rim};
    if (solid_turns(&solid)) {
        passage.normal =
            vec2_rotate(normal, trig_rotation(solid.spin * seconds / 2 * DEGREES_PER_RADIAN));
    }
    return passage;
}

static Passage passage_of(const World *world, const Island *island, const IslandContact *contact,
                          const Velocity *velocities, double seconds) {
    return contact->b >= 0 ? passage_between_balls(world, island, contact, velocities, seconds)
                           : passage_over_solid(world, island, contact, velocities, seconds);
}

// The rows are a normal and a tangent for each contact, then one for each ball that resists
// rolling.
typedef struct Problem {
    const World *world;
    Island *island;
    double seconds;
    double speed; // the fastest in it
    int rounds;
} Problem;

static void start_balls(Problem *problem) {
    Island *island = problem->island;
    DirectSolver *solver = &island->solver;
    double heaviest = 0;
    solver->balls = island->count;
    problem->speed = 0;
    for (int i = 0; i < island->count; i++) {
        int ball = island->balls[i];
        Velocity start = solver->velocities[i] = ball_velocity(&problem->world->bodies[ball]);
        Vec2 acc = world_free_acceleration(problem->world, ball, problem->seconds);
        solver->free[i] =
            (Velocity){vec2_along(start.linear, acc, problem->seconds / 2), start.rim};
        solver->masses[i] = world_mass(problem->world, ball);
        heaviest = scalar_max(heaviest, solver->masses[i]);
        problem->speed = scalar_max(problem->speed, vec2_taxicab(start.linear) + fabs(start.rim) +
                                                        vec2_taxicab(acc) * problem->seconds);
    }
    problem->rounds = ROUNDS;
    for (int i = 0; i < island->count; i++) {
        solver->masses[i] = scalar_max(solver->masses[i], heaviest / WIDEST_MASSES);
        problem->rounds = heaviest > CRUSHING * solver->masses[i] && island->count <= SMALL_ISLAND
                              ? CRUSHING_ROUNDS
                              : problem->rounds;
    }
}

// What is not slipping is first assumed to hold, since its load is not known yet.
static void add_friction(Problem *problem, Row row, double slip, double grip) {
    DirectSolver *solver = &problem->island->solver;
    double limit = 0;
    for (int i = 0; fabs(slip) <= SLIPPING * problem->speed && i < solver->balls; i++) {
        limit += 10 * grip * solver->masses[i] * problem->speed;
    }
    row.least = -limit;
    row.most = limit;
    problem->island->aims[solver->row_count] = problem->seconds > 0 ? slip / 2 : 0;
    solver->rows[solver->row_count++] = row;
}

// The spin, as a speed of its rim, of the first solid that a ball touches.
static double ground_rim(const Problem *problem, int place) {
    const Island *island = problem->island;
    for (const IslandContact *contact = island->contacts;
         contact < island->contacts + island->contact_count; contact++) {
        if (contact->a == place && contact->b < 0) {
            return problem->world->solids->all[contact->solid].spin *
                   problem->world->bodies[island->balls[place]].radius;
        }
    }
    return 0;
}

static void start_rows(Problem *problem) {
    Island *island = problem->island;
    DirectSolver *solver = &island->solver;
    solver->row_count = 0;
    for (int k = 0; k < island->contact_count; k++) {
        const IslandContact *contact = &island->contacts[k];
        Passage start = passage_of(problem->world, island, contact, solver->velocities, 0);
        problem->speed = scalar_max(problem->speed, fabs(start.parting));
        solver->rows[solver->row_count++] = (Row){
            contact->a, contact->b,
            .least = contact->clings && problem->seconds == 0 ? -INFINITY : 0, .most = INFINITY};
        add_friction(problem, (Row){contact->a, contact->b, .rim = -1}, start.slip,
                     contact->friction);
    }
    for (int i = 0; i < island->count; i++) {
        double resistance = problem->world->traits[island->balls[i]].rolling_resistance;
        if (resistance > 0) {
            double ground = ground_rim(problem, i);
            problem->island->shifts[solver->row_count] = ground;
            add_friction(problem, (Row){i, -1, .rim = 1}, solver->velocities[i].rim - ground,
                         resistance);
        }
    }
}

static void aim_rows(Problem *problem) {
    Island *island = problem->island;
    DirectSolver *solver = &island->solver;
    for (int r = 0; r < 2 * island->contact_count; r += 2) {
        const IslandContact *contact = &island->contacts[r / 2];
        Passage passage =
            passage_of(problem->world, island, contact, solver->velocities, problem->seconds);
        Row *normal = &solver->rows[r], *tangent = normal + 1;
        bool moves = contact->b < 0 && problem->world->solids->all[contact->solid].moves;
        normal->axis = passage.normal;
        tangent->axis = vec2_left(passage.normal);
        problem->island->shifts[r] =
            moves ? row_speed(normal, solver->velocities) - passage.parting : 0;
        problem->island->shifts[r + 1] =
            moves ? row_speed(tangent, solver->velocities) - passage.slip : 0;
        problem->island->aims[r] = 0;
    }
    for (int r = 0; r < solver->row_count; r++) {
        solver->rows[r].target = problem->island->shifts[r] + problem->island->aims[r];
    }
}

// Gives the change, as a speed. Friction that would push along the slip aims at no mean slip
// instead.
static double bound_friction(Problem *problem, int index, double limit) {
    DirectSolver *solver = &problem->island->solver;
    Row *row = &solver->rows[index];
    double slip = row_speed(row, solver->velocities) - problem->island->shifts[index];
    limit = positive_part(limit);
    double change = row->state == ROW_HOLDS ? positive_part(fabs(row->impulse) - limit)
                                            : fabs(row->most - limit);
    change /= scalar_min(solver->masses[row->a], solver->masses[row->b >= 0 ? row->b : row->a]);
    if (row->impulse * slip > 0 && problem->island->aims[index] != 0) {
        change = scalar_max(change, fabs(problem->island->aims[index]));
        problem->island->aims[index] = 0;
    }
    row->least = -limit;
    row->most = limit;
    return change;
}

static double bound_all_friction(Problem *problem) {
    const Island *island = problem->island;
    const DirectSolver *solver = &island->solver;
    double change = 0;
    for (int r = 0; r < 2 * island->contact_count; r += 2) {
        change = scalar_max(
            change, bound_friction(problem, r + 1,
                                   island->contacts[r / 2].friction * solver->rows[r].impulse));
    }
    for (int r = 2 * island->contact_count; r < solver->row_count; r++) {
        int place = solver->rows[r].a;
        double load = 0;
        for (int k = 0; k < 2 * island->contact_count; k += 2) {
            load += solver->rows[k].a == place || solver->rows[k].b == place
                        ? solver->rows[k].impulse
                        : 0;
        }
        double resistance = problem->world->traits[island->balls[place]].rolling_resistance;
        change = scalar_max(change, bound_friction(problem, r, resistance * load));
    }
    return change;
}

// One ball on one solid, whose two rows do not act on each other.
static void solve_single(Island *island) {
    DirectSolver *solver = &island->solver;
    Row *normal = &solver->rows[0], *tangent = &solver->rows[1];
    Velocity free = solver->free[0];
    double push = scalar_max(normal->target - row_speed(normal, &free), normal->least);
    double grip = island->contacts[0].friction * positive_part(push),
           wanted = (tangent->target - row_speed(tangent, &free)) / 3;
    double rub = scalar_clamp(wanted, -grip, grip);
    solver->velocities[0] =
        (Velocity){vec2_along(vec2_along(free.linear, normal->axis, push), tangent->axis, rub),
                   free.rim - 2 * rub};
    normal->impulse = push * solver->masses[0];
    tangent->impulse = rub * solver->masses[0];
    tangent->most = island->contacts[0].friction * positive_part(normal->impulse);
    tangent->state = rub == wanted ? ROW_HOLDS : rub < 0 ? ROW_AT_LEAST : ROW_AT_MOST;
}

// Gives the greatest change that the round made, or that it shows to be needed, as a speed.
static double solve_round(Problem *problem) {
    Island *island = problem->island;
    DirectSolver *solver = &island->solver;
    Velocity *before = island->before;
    for (int i = 0; i < island->count; i++) {
        before[i] = solver->velocities[i];
    }
    aim_rows(problem);
    bool single = island->count == 1 && solver->row_count == 2;
    if (single) {
        solve_single(island);
    } else {
        direct_solver_round(solver);
    }
    double change = bound_all_friction(problem);
    bool is_linear = single && island->contacts[0].on_face && !island->driven;
    for (int i = 0; !is_linear && i < island->count; i++) {
        Velocity now = solver->velocities[i];
        change = scalar_max(change, vec2_taxicab(vec2_sub(now.linear, before[i].linear)) +
                                        fabs(now.rim - before[i].rim));
    }
    return change;
}

static bool solve(const World *world, Island *island, double seconds) {
    Problem problem = {world, island, seconds};
    start_balls(&problem);
    start_rows(&problem);
    while (solve_round(&problem) > SETTLED * problem.speed && --problem.rounds > 0) {
    }
    bool holds = true;
    for (int r = 0; r < 2 * island->contact_count; r += 2) {
        const Row *row = &island->solver.rows[r];
        island->contacts[r / 2].load = seconds > 0 ? 2 * row->impulse / seconds : row->impulse;
        holds = holds &&
                row_speed(row, island->solver.velocities) >= row->target - BROKEN * problem.speed;
    }
    return holds || !island->driven;
}

bool island_solve_impact(const World *world, Island *island) {
    return solve(world, island, 0);
}

bool island_solve_step(const World *world, Island *island, double seconds) {
    return solve(world, island, seconds);
}
