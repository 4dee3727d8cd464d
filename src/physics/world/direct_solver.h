// Finds the velocities of a few balls that are nearest, by kinetic energy, to their free ones and
// that satisfy a list of constraint rows with bounded impulses.
//
// It is the augmented Lagrangian method, with Newton's method and an exact line search inside
// (Nocedal and Wright, Numerical Optimization, chapter 17). Factoring the whole system makes a
// ratio of masses of 1e9 no harder than one of 1, and redundant rows do no harm.
#pragma once

#include "base/vec2.h"

enum {
    DIRECT_BALLS = 32,
    DIRECT_ROWS = 11 * DIRECT_BALLS,
    DIRECT_UNKNOWNS = 3 * DIRECT_BALLS
};

typedef struct Velocity {
    Vec2 linear;
    double rim; // the speed that its spin gives its rim
} Velocity;

typedef enum RowState {
    ROW_HOLDS,
    ROW_AT_LEAST,
    ROW_AT_MOST
} RowState;

// Its speed is axis . (a's velocity - b's) + rim (a's rim + b's).
typedef struct Row {
    int a, b; // `b` is -1 for something that no ball moves
    Vec2 axis;
    double rim;
    double target; // the speed that it has while its impulse is within bounds
    double least, most;
    double impulse;
    RowState state;
} Row;

typedef struct DirectSolver {
    int balls, row_count;
    double masses[DIRECT_BALLS];
    Velocity free[DIRECT_BALLS], velocities[DIRECT_BALLS];
    Row rows[DIRECT_ROWS];
    int effort; // grows by one for every few hundred operations

    // Working space.
    double matrix[DIRECT_UNKNOWNS][DIRECT_UNKNOWNS];
    int first[DIRECT_UNKNOWNS]; // the first column in use in each row
    double step[DIRECT_UNKNOWNS];
    double trial[DIRECT_ROWS], trial_rate[DIRECT_ROWS]; // unbounded impulses, and along the step
} DirectSolver;

static inline double row_speed(const Row *row, const Velocity *velocities) {
    Velocity a = velocities[row->a], b = row->b >= 0 ? velocities[row->b] : (Velocity){0};
    return vec2_dot(row->axis, vec2_sub(a.linear, b.linear)) + row->rim * (a.rim + b.rim);
}

// One round: improves `velocities` and each row's `impulse` and `state`, starting from what they
// hold. What error is left shrinks by a factor of 100 to 10,000 with each round.
void direct_solver_round(DirectSolver *solver);
