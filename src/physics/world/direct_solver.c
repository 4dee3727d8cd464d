#include "physics/world/direct_solver.h"

#include <stddef.h>
#include <string.h>

enum {
    MOST_NEWTON_STEPS = 60
};

// The penalty, in masses of the heaviest ball, is as high as double precision leaves room for
// beside the lightest.
#define PENALTY 1e4
#define LEAST_PENALTY 1e2
#define CONDITION 1e12

static double mass_at(const DirectSolver *solver, int unknown) {
    return solver->masses[unknown / 3] * (unknown % 3 == 2 ? 0.5 : 1);
}

static double choose_penalty(const DirectSolver *solver) {
    double heaviest = 0, lightest = INFINITY;
    for (int i = 0; i < solver->balls; i++) {
        heaviest = scalar_max(heaviest, solver->masses[i]);
        lightest = scalar_min(lightest, solver->masses[i]);
    }
    return scalar_clamp(CONDITION * lightest, LEAST_PENALTY * heaviest, PENALTY * heaviest);
}

static RowState state_at(const Row *row, double trial) {
    if (trial <= row->least || row->least == row->most) {
        return ROW_AT_LEAST;
    }
    return trial >= row->most ? ROW_AT_MOST : ROW_HOLDS;
}

static double impulse_in_state(const Row *row, double trial) {
    return row->state == ROW_HOLDS ? trial : row->state == ROW_AT_LEAST ? row->least : row->most;
}

// Balls come in the order of a breadth-first search, so each row of the matrix starts near the
// diagonal.
static void find_profile(DirectSolver *solver) {
    for (int k = 0; k < 3 * solver->balls; k++) {
        solver->first[k] = k - k % 3;
    }
    for (const Row *row = solver->rows; row < solver->rows + solver->row_count; row++) {
        for (int k = 0; row->b >= 0 && k < 3; k++) {
            int *first = &solver->first[3 * int_max(row->a, row->b) + k];
            *first = int_min(*first, 3 * int_min(row->a, row->b));
        }
    }
}

static void add_row(DirectSolver *solver, const Row *row, double impulse, double stiffness) {
    double weights[6] = {row->axis.x, row->axis.y, row->rim, -row->axis.x, -row->axis.y, row->rim};
    int at[6] = {3 * row->a, 3 * row->a + 1, 3 * row->a + 2,
                 3 * row->b, 3 * row->b + 1, 3 * row->b + 2};
    int count = row->b >= 0 ? 6 : 3;
    for (int j = 0; j < count; j++) {
        solver->step[at[j]] += weights[j] * impulse;
        for (int k = 0; stiffness > 0 && k < count; k++) {
            if (at[k] <= at[j]) {
                solver->matrix[at[j]][at[k]] += stiffness * weights[j] * weights[k];
            }
        }
    }
}

// Leaves the momentum that is out of balance in `step`.
static void assemble(DirectSolver *solver, double penalty) {
    for (int k = 0; k < 3 * solver->balls; k++) {
        Velocity free = solver->free[k / 3], now = solver->velocities[k / 3];
        double lack[3] = {free.linear.x - now.linear.x, free.linear.y - now.linear.y,
                          free.rim - now.rim};
        memset(&solver->matrix[k][solver->first[k]], 0,
               (size_t)(k - solver->first[k]) * sizeof(double));
        solver->matrix[k][k] = mass_at(solver, k);
        solver->step[k] = mass_at(solver, k) * lack[k % 3];
    }
    for (int r = 0; r < solver->row_count; r++) {
        const Row *row = &solver->rows[r];
        add_row(solver, row, impulse_in_state(row, solver->trial[r]),
                row->state == ROW_HOLDS ? penalty : 0);
    }
}

// By Cholesky's factors, whose diagonal is kept as its inverse.
static void solve_linear(DirectSolver *solver) {
    int unknowns = 3 * solver->balls, products = 0;
    double *step = solver->step;
    for (int j = 0; j < unknowns; j++) {
        double *row = solver->matrix[j];
        products += (j - solver->first[j]) * (j - solver->first[j]);
        for (int k = solver->first[j]; k < j; k++) {
            double sum = row[k];
            for (int i = int_max(solver->first[j], solver->first[k]); i < k; i++) {
                sum -= row[i] * solver->matrix[k][i];
            }
            row[k] = sum * solver->matrix[k][k];
            row[j] -= row[k] * row[k];
            step[j] -= row[k] * step[k];
        }
        // No pivot is under its own mass, but for rounding.
        row[j] = 1 / sqrt(scalar_max(row[j], mass_at(solver, j)));
        step[j] *= row[j];
    }
    for (int j = unknowns - 1; j >= 0; j--) {
        step[j] *= solver->matrix[j][j];
        for (int k = solver->first[j]; k < j; k++) {
            step[k] -= solver->matrix[j][k] * step[j];
        }
    }
    solver->effort += 1 + (products / 2 + 100 * solver->row_count) / 300;
}

static Velocity step_of(const DirectSolver *solver, int ball) {
    const double *step = solver->step + (ptrdiff_t)3 * ball;
    return (Velocity){{step[0], step[1]}, step[2]};
}

typedef struct Line {
    double start, growth; // the kinetic part of the cost's slope along the step
    double penalty;
} Line;

static Line line_of(DirectSolver *solver, double penalty) {
    Velocity steps[DIRECT_BALLS];
    Line line = {.penalty = penalty};
    for (int i = 0; i < solver->balls; i++) {
        Velocity step = steps[i] = step_of(solver, i), now = solver->velocities[i],
                 free = solver->free[i];
        line.start +=
            solver->masses[i] * (vec2_dot(step.linear, vec2_sub(now.linear, free.linear)) +
                                 step.rim * (now.rim - free.rim) / 2);
        line.growth +=
            solver->masses[i] * (vec2_dot(step.linear, step.linear) + step.rim * step.rim / 2);
    }
    for (int r = 0; r < solver->row_count; r++) {
        solver->trial_rate[r] = -penalty * row_speed(&solver->rows[r], steps);
    }
    return line;
}

static double slope_at(const DirectSolver *solver, Line line, double share) {
    double sum = 0;
    for (int r = 0; r < solver->row_count; r++) {
        double rate = solver->trial_rate[r];
        sum += rate * scalar_clamp(solver->trial[r] + share * rate, solver->rows[r].least,
                                   solver->rows[r].most);
    }
    return line.start + share * line.growth + sum / line.penalty;
}

// The slope is straight between the places where a row reaches a bound. Gives the share of the step
// at which it is zero, and in `inside` a share well within the same straight piece.
static double search_line(const DirectSolver *solver, Line line, double *inside) {
    double low = 0, high = 1, low_slope = slope_at(solver, line, 0),
           high_slope = slope_at(solver, line, 1);
    *inside = 1;
    if (high_slope <= 0 || low_slope >= 0) {
        return 1;
    }
    for (int k = 0; k < 2 * solver->row_count; k++) {
        const Row *row = &solver->rows[k / 2];
        double share =
            ((k % 2 ? row->most : row->least) - solver->trial[k / 2]) / solver->trial_rate[k / 2];
        if (share > low && share < high) {
            double slope = slope_at(solver, line, share);
            *(slope < 0 ? &low : &high) = share;
            *(slope < 0 ? &low_slope : &high_slope) = slope;
        }
    }
    *inside = (low + high) / 2;
    return scalar_lerp(low, high, low_slope / (low_slope - high_slope));
}

static bool keeps_states(const DirectSolver *solver) {
    for (int r = 0; r < solver->row_count; r++) {
        const Row *row = &solver->rows[r];
        double trial = solver->trial[r] + solver->trial_rate[r];
        if (scalar_clamp(trial, row->least, row->most) != impulse_in_state(row, trial)) {
            return false;
        }
    }
    return true;
}

void direct_solver_round(DirectSolver *solver) {
    double penalty = choose_penalty(solver);
    find_profile(solver);
    for (int r = 0; r < solver->row_count; r++) {
        Row *row = &solver->rows[r];
        solver->trial[r] =
            row->impulse - penalty * (row_speed(row, solver->velocities) - row->target);
        row->state = row->least == row->most ? ROW_AT_LEAST : row->state;
    }
    bool done = false;
    for (int count = 0; !done && count < MOST_NEWTON_STEPS; count++) {
        assemble(solver, penalty);
        solve_linear(solver);
        Line line = line_of(solver, penalty);
        done = keeps_states(solver);
        // The first step tries the states as they were given, which are usually right.
        double inside = 1, share = done || count == 0 ? 1 : search_line(solver, line, &inside);
        for (int i = 0; i < solver->balls; i++) {
            Velocity *now = &solver->velocities[i], step = step_of(solver, i);
            *now = (Velocity){vec2_along(now->linear, step.linear, share),
                              now->rim + share * step.rim};
        }
        bool changed = false;
        for (int r = 0; r < solver->row_count; r++) {
            Row *row = &solver->rows[r];
            RowState state = done
                                 ? row->state
                                 : state_at(row, solver->trial[r] + inside * solver->trial_rate[r]);
            changed |= state != row->state;
            row->state = state;
            solver->trial[r] += share * solver->trial_rate[r];
        }
        done |= !changed;
    }
    for (int r = 0; r < solver->row_count; r++) {
        Row *row = &solver->rows[r];
        row->impulse = scalar_clamp(solver->trial[r], row->least, row->most);
    }
}
