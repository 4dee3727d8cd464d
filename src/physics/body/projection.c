// Overlaps, and joints that are out of place, are mended by moving the bodies and not by pushing
// them, so nothing is flung. Each tick takes one step of Newton's method toward the poses with the
// least error, and keeps it only if the error falls: joints that cannot all hold come to rest.
#include "physics/body/system.h"

#define DEPTH_TOLERANCE 0.05  // of a pair's slop
#define CONTACT_PRIORITY 1e-4 // beside a joint's
#define MOST_TURN 0.2         // radians in a tick
#define MOST_LIFT 0.25        // of a body's thickness in a tick
#define LEAST_GAIN 1e-3

typedef struct Errors {
    double cost, largest;
    bool worth_mending;
} Errors;

static void aim(SystemRow *row, double target, double error, bool worth, Errors *errors) {
    row->target = target;
    errors->cost += row->weight * error * error;
    errors->largest = scalar_max(errors->largest, fabs(error));
    errors->worth_mending |= worth;
}

static void aim_joint(JointSystem *system, SystemJoint *held, Errors *errors) {
    double value, limits[2];
    int rigid = joint_rows_rigid(held->joint, &value), last = held->gauge_count - 1;
    for (int k = 0; k < rigid; k++) {
        double error = held->gauges[k].value - value;
        aim(joint_rows_add(system, held, k, 0), -error, error, fabs(error) > JOINT_TOLERANCE,
            errors);
    }
    for (int end = 0; end < 2 && joint_rows_limits(held->joint, &limits[0], &limits[1]); end++) {
        double way = limits[end] - held->gauges[last].value;
        double error = scalar_max(end ? -way : way, 0);
        if (fabs(way) < HUGE_VAL) {
            SystemRow *row = joint_rows_add(system, held, last, 0);
            *(end ? &row->high : &row->low) = 0;
            aim(row, way, error, error > JOINT_TOLERANCE, errors);
        }
    }
}

static void aim_contact(JointSystem *system, const SystemContact *contact, Errors *errors) {
    const RigidBody *a = &system->world->bodies[contact->pair->a];
    const RigidBody *b = &system->world->bodies[contact->pair->b];
    for (int k = 0; k < contact->manifold.count; k++) {
        double depth = -contact->manifold.gap[k];
        double leaving = scalar_max(-contact_closing_speed(system, contact, k), 0) * TICK_SECONDS;
        SystemRow *row = contact_rows_add_normal(system, contact, k);
        row->weight *= system->joint_count > 0 ? CONTACT_PRIORITY : 0.01;
        aim(row, scalar_min(depth, MOST_LIFT * pair_thickness(a, b)), scalar_max(depth, 0),
            depth - leaving > DEPTH_TOLERANCE * pair_slop(a, b), errors);
    }
}

static Errors make_rows(JointSystem *system) {
    Errors errors = {0};
    system->row_count = 0;
    system->bounded = true;
    joint_rows_measure(system);
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        held->first_row = system->row_count;
        held->row_count = 0;
        aim_joint(system, held, &errors);
    }
    for (int i = 0; i < system->contact_count; i++) {
        aim_contact(system, &system->contacts[i], &errors);
    }
    return errors;
}

// Leaves in each node's `vel` how far it is to move.
static void find_moves(JointSystem *system, double largest_error) {
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        SystemNode *node = &system->nodes[i];
        for (int k = 0; k < FREEDOMS; k++) {
            node->vel[k] = node->incoming[k] = node->coasting[k] = node->damper[k] = 0;
        }
    }
    rows_solve(system, false);
    joint_rows_tension(system, 1);
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        node->damper[0] = node->damper[1] = node->bend;
        node->damper[2] = node->twist;
    }
    if (system->joint_count > 0) {
        rows_solve(system, false);
    }
    double share = 1;
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        double most = scalar_max(system->world->bodies[node->body].reach, largest_error) / 2;
        double move = vec2_length(vec2(node->vel[0], node->vel[1]));
        share =
            scalar_min(share, 1 / scalar_max(move / most, fabs(node->vel[2]) / MOST_TURN + 1e-9));
    }
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            system->saved[i][k] = system->nodes[i].vel[k] * share;
        }
    }
}

static void restore_velocities(JointSystem *system) {
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        SystemNode *node = &system->nodes[i];
        const RigidBody *body = body_or_ground(system->world, node->body);
        const Triple vel = {body->vel.x, body->vel.y, body->spin * RADIANS_PER_DEGREE};
        for (int k = 0; k < FREEDOMS; k++) {
            node->vel[k] = node->incoming[k] = node->coasting[k] = vel[k];
            node->damper[k] = 0;
        }
    }
}

// Puts each node `share` of its move away from where its body is.
static Errors move_nodes(JointSystem *system, double share) {
    for (int i = 0; i < system->free_count; i++) {
        SystemNode *node = &system->nodes[i];
        const RigidBody *body = &system->world->bodies[node->body];
        const double *move = system->saved[i];
        node->pose = pose_of(body, system->origin);
        node->pose.center = vec2_along(node->pose.center, vec2(move[0], move[1]), share);
        node->turned = move[2] * share;
        node->pose.angle += node->turned;
        if (!body->guest) {
            node->pose.turn = trig_rotation(body->angle + node->turned * DEGREES_PER_RADIAN);
        }
    }
    for (int i = 0; i < system->contact_count; i++) {
        system->contacts[i].clearance = 0;
    }
    contact_rows_collide(system, 0);
    return make_rows(system);
}

void system_project(JointSystem *system) {
    Errors errors = make_rows(system);
    bool mend = errors.worth_mending && !system->iterated;
    if (mend) {
        find_moves(system, errors.largest);
        restore_velocities(system);
        double enough = errors.cost * (1 - LEAST_GAIN);
        if (move_nodes(system, 1).cost > enough && move_nodes(system, 0.25).cost > enough) {
            move_nodes(system, 0);
        }
    }
    // What the last tick left unmended is carried over, unless the joint has been moved since.
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        for (int k = 0; k < held->gauge_count; k++) {
            double *expected = &held->joint->expected[k];
            bool moved = mend || fabs(*expected - held->gauges[k].value) > JOINT_TOLERANCE / 10;
            *expected = moved ? held->gauges[k].value : *expected;
        }
    }
}
