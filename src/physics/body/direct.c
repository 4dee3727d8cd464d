// The method is RATTLE (Andersen, 1983) in its leapfrog form: velocities belong to the middle of a
// substep, and are brought to the same instant as the poses only for an impact or the tick's end.
#include "physics/body/direct.h"

#include "physics/body/flight.h"
#include "physics/body/impacts.h"
#include "physics/body/pace.h"
#include "physics/body/strays.h"

#include <string.h>

enum {
    MENDING_ROUNDS = 4, // of projection, after a jam
    IMPACT_WORK = 8192, // an island's bounces in a tick, times its size
    HEAP_WAVES = 4,     // in a tick, before a small heap absorbs its gentle bounces
    // A pile whose solves take this many rows in a tick goes to the bulk solver for a while.
    CHURN_WORK = 30000,
    CHURN_WORK_A_PAIR = 300, // if that is less
    CHURN_TICKS = TICKS_PER_SECOND
};

#define SHORTEST_SHARE (1.0 / 256) // of a substep: an impact that is nearer than this is now

typedef struct Stepper {
    JointSystem *system;
    Pace pace;
    int waves_left, cuts_left;
    double left, before; // seconds: of the tick, and of the last substep
    bool smooth;         // the last substep is a good guide to the next
} Stepper;

double direct_stable_substeps(const JointSystem *system) {
    double tension = 0, springs = 0;
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        tension =
            scalar_max(tension, node->bend * node->inverse[0] + node->twist * node->inverse[2]);
        springs = scalar_max(springs, node->springs);
    }
    return TICK_SECONDS *
           scalar_max(sqrt(tension) / TENSION_ANGLE, sqrt(springs) / STIFF_SPRING_ANGLE);
}

static double swing_rate(const JointSystem *system, const SystemJoint *held) {
    const SystemNode *a = &system->nodes[held->a], *b = &system->nodes[held->b];
    bool slides = held->joint->kind == JOINT_SLIDER;
    double rate = scalar_max(held->arms[0] > 1e-9 || slides ? fabs(a->vel[2]) : 0,
                             held->arms[1] > 1e-9 ? fabs(b->vel[2]) : 0);
    if (held->gauge_count == 1 && held->joint->forces[0] + held->joint->forces[3] != 0 &&
        held->gauges[0].value > 0 && held->joint->kind != JOINT_GEAR) {
        Vec2 along = vec2(held->gauges[0].a[0], held->gauges[0].a[1]);
        double across = vec2_cross(along, vec2(a->vel[0] - b->vel[0], a->vel[1] - b->vel[1]));
        rate = scalar_max(rate, fabs(across) / held->gauges[0].value);
    }
    return rate;
}

static double accurate_substeps(const JointSystem *system) {
    double swing = system->free_count <= SMALL_MACHINE ? SWING_ANGLE : TUMBLE_ANGLE, rate = 0;
    for (int i = 0; i < system->joint_count; i++) {
        rate = scalar_max(rate, swing_rate(system, &system->joints[i]) / swing);
    }
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        rate = node->springs > 0 ? scalar_max(rate, sqrt(node->springs) / SPRING_ANGLE) : rate;
        if (system->world->state->attractors > 0) {
            double pull =
                flight_pull_rate(system->world, vec2_add(system->origin, node->pose.center),
                                 vec2_length(vec2(node->vel[0], node->vel[1])));
            rate = scalar_max(rate, pull / (SWING_ANGLE / 4));
        }
    }
    return rate * TICK_SECONDS;
}

// Also brings the system's `fastest` up to date.
static double tumble_substeps(JointSystem *system) {
    double spin = 0;
    system->fastest = 0;
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        const SystemNode *node = &system->nodes[i];
        const RigidBody *body = body_or_ground(system->world, node->body);
        double turning = body->round ? 0 : fabs(node->vel[2]);
        spin = scalar_max(spin, turning);
        system->fastest = scalar_max(system->fastest, fabs(node->vel[0]) + fabs(node->vel[1]) +
                                                          turning * body->reach);
    }
    return system->contact_count > 0 ? spin * (TICK_SECONDS / TUMBLE_ANGLE) : 0;
}

// Raises the count of substeps to what the motion and the forces now call for.
static void review_substeps(Stepper *stepper) {
    JointSystem *system = stepper->system;
    double stable = scalar_max(direct_stable_substeps(system), tumble_substeps(system));
    pace_raise(&stepper->pace, accurate_substeps(system), stable);
}

// Adds gravity and the other outside forces, and guesses that each node goes on as it was going.
static void kick(const Stepper *stepper, double span) {
    JointSystem *system = stepper->system;
    const BodyWorld *world = system->world;
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        const RigidBody *body = &world->bodies[node->body];
        Vec2 pull = vec2_add(body_acceleration(world, body), body->attraction);
        if (world->state->attractors > 0) {
            Vec2 here = flight_pull_at(world, vec2_add(system->origin, node->pose.center));
            node->tide = vec2_sub(here, flight_pull_at(world, body->center));
            pull = vec2_add(pull, node->tide);
        }
        const Triple outside = {pull.x, pull.y, body->torque * body->inverse_inertia};
        for (int k = 0; k < FREEDOMS; k++) {
            node->coasting[k] = node->incoming[k] + outside[k] * span;
            node->vel[k] = node->incoming[k] + (stepper->smooth ? node->acceleration[k] * span : 0);
        }
    }
}

// False, with the velocities as they were, when the forces turn out to need a shorter substep.
static bool try_substep(Stepper *stepper, double seconds) {
    JointSystem *system = stepper->system;
    Instant instant = {stepper->before, seconds, TICK_SECONDS / stepper->pace.substeps};
    double span = instant_span(instant);
    kick(stepper, span);
    system_solve(system, instant);
    if (seconds > 0 && stepper->pace.substeps < stepper->pace.stable_limit &&
        direct_stable_substeps(system) > UNSTABLE_SHORTFALL * stepper->pace.substeps) {
        review_substeps(stepper);
        stepper->smooth = false;
        kick(stepper, 0);
        return false;
    }
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            node->acceleration[k] = (node->vel[k] - node->incoming[k]) * (1 / span);
        }
        node->tide_gain = vec2_along(node->tide_gain, node->tide, span);
    }
    system_accept(system, instant);
    stepper->smooth = seconds > 0;
    stepper->before = seconds;
    stepper->left -= seconds;
    return true;
}

static void synchronize(Stepper *stepper, double nominal) {
    if (stepper->before > 0) {
        impacts_choose_points(stepper->system, 0, nominal, stepper->waves_left > 0);
        try_substep(stepper, 0);
    }
}

// Keeps, for each body, the last pose at which it was sure to have met everything in its way.
static void watch_strays(const Stepper *stepper) {
    const JointSystem *system = stepper->system;
    double share = 1 - stepper->left * TICKS_PER_SECOND;
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        Vec2 center = vec2_add(system->origin, node->pose.center);
        if (node->strayed) {
            continue;
        }
        node->strayed =
            strays_is_off_path(&system->world->bodies[node->body], center, node->turned, share);
        if (node->strayed) {
            double back = stepper->before;
            strays_add(system->world, node->body,
                       vec2_along(center, vec2(node->vel[0], node->vel[1]), -back),
                       node->turned - node->vel[2] * back, share - back * TICKS_PER_SECOND);
        }
    }
}

static void advance(Stepper *stepper) {
    JointSystem *system = stepper->system;
    double nominal = TICK_SECONDS / stepper->pace.substeps, soon = nominal * SHORTEST_SHARE;
    contact_rows_collide(system, nominal);
    double strike = impacts_choose_points(system, nominal, nominal, stepper->waves_left > 0);
    if (strike <= soon) {
        synchronize(stepper, nominal);
        stepper->waves_left -=
            int_max(impacts_resolve(system, soon, nominal, stepper->waves_left), 1);
        review_substeps(stepper);
        nominal = TICK_SECONDS / stepper->pace.substeps;
        contact_rows_collide(system, nominal);
        strike = impacts_choose_points(system, nominal, nominal, stepper->waves_left > 0);
    }
    double even = pace_substep(&stepper->pace, stepper->left);
    double seconds = scalar_max(strike, soon);
    if (seconds < even - soon) {
        stepper->waves_left -= strike > soon ? 0 : 1;
        stepper->cuts_left--;
    } else {
        seconds = even;
    }
    if (stepper->cuts_left <= 0 || system->work >= system->most_work) {
        stepper->waves_left = 0;
    }
    if (try_substep(stepper, seconds)) {
        watch_strays(stepper);
        review_substeps(stepper);
    }
}

// Its contacts make loops, round which a blow rattles on and on. In a row, such as a Newton's
// cradle, it passes once.
static bool is_heap(const Island *island) {
    return island->inner_pairs >= island->body_count;
}

bool direct_step(BodyWorld *world, const Island *island) {
    JointSystem *system = world->system;
    system_begin(system, world->bodies[island->bodies[0]].center);
    system_add(system, island, true);
    if (!system_plan(system)) {
        return false;
    }
    if (island->inner_pairs > HANDFUL_OF_PAIRS) {
        system->most_work =
            system->work + int_min(CHURN_WORK_A_PAIR * island->inner_pairs, CHURN_WORK);
    } else if (is_heap(island)) {
        system->gentle_waves = HEAP_WAVES;
    }
    int impacts = int_clamp(IMPACT_WORK / pace_island_size(island), 32, 512);
    Stepper stepper = {system, pace_begin(island), .waves_left = impacts, .cuts_left = impacts,
                       .left = TICK_SECONDS};
    contact_rows_collide(system, 0);
    system_project(system);
    review_substeps(&stepper);
    while (stepper.left > 1e-9 * TICK_SECONDS) {
        advance(&stepper);
    }
    double nominal = TICK_SECONDS / stepper.pace.substeps;
    contact_rows_collide(system, nominal);
    synchronize(&stepper, nominal);
    impacts_resolve(system, 0, nominal, stepper.waves_left);

    system_store(system);
    for (int round = 0; system->jammed && round < MENDING_ROUNDS; round++) {
        system_project(system);
        system_store(system);
    }
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        RigidBody *body = &world->bodies[node->body];
        body->attraction = vec2_along(body->attraction, node->tide_gain, TICKS_PER_SECOND);
        body->solved_directly = true;
    }
    for (int i = 0; system->work >= system->most_work && i < island->body_count; i++) {
        world->bodies[island->bodies[i]].churn_ticks = CHURN_TICKS;
    }
    for (int i = 0; i < system->contact_count; i++) {
        PartPair *pair = system->contacts[i].pair;
        pair->depth[0] = pair->depth[1] = 0;
        pair_note_push(pair);
    }
    pace_end(&stepper.pace, world, island);
    return true;
}

static bool has_direct_forces(const BodyWorld *world, int a, int b) {
    return body_or_ground(world, a)->solved_directly || body_or_ground(world, b)->solved_directly;
}

void direct_forget_forces(BodyWorld *world, const Island *island) {
    for (int i = 0; i < island->pair_count; i++) {
        PartPair *pair = &world->pairs[island->pairs[i]];
        if (has_direct_forces(world, pair->a, pair->b)) {
            pair->force[0] = pair->force[1] = pair->friction = pair->rolling = 0;
        }
    }
    for (int i = 0; i < island->joint_count; i++) {
        BodyJoint *joint = joint_at(world, island->joints[i]);
        if (has_direct_forces(world, joint->ends[0], joint->ends[1])) {
            memset(joint->forces, 0, sizeof joint->forces);
        }
    }
    for (int i = 0; i < island->body_count; i++) {
        world->bodies[island->bodies[i]].solved_directly = false;
    }
}
