// The rows make a convex, piecewise quadratic cost in the bodies' velocities. Guessing which rows
// are at a bound and solving exactly for that guess nearly always ends in a round or two. It can
// go in circles, so after a few rounds an active-set descent in the impulses, which cannot, starts
// again from those that the rows came with. In a heap they are much the best guide.
#include "physics/body/system.h"

enum {
    GRIP_ROUNDS = 12,
    GUESS_ROUNDS = 6,
    DESCENT_ROUNDS = 60,
    RELAXING_SWEEPS = 30
};

static double wanted_impulse(const JointSystem *system, const SystemRow *row) {
    return row->base - row->weight * (row_speed(system, row) - row->target);
}

static double held_impulse(const SystemRow *row) {
    return row->state == ROW_LOW ? row->low : row->high;
}

static double state_impulse(const SystemRow *row, double wanted) {
    return row->state == ROW_FREE ? wanted : held_impulse(row);
}

static void factor(JointSystem *system) {
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            system->floors[i][k] = system->nodes[i].mass[k] + system->nodes[i].damper[k];
        }
    }
    sparse_clear(system->sparse, (const Triple *)system->floors);
    for (const SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->state != ROW_FREE) {
            continue;
        }
        if (row->a < system->free_count) {
            sparse_stiffen(system->sparse, row->a, row->ja, row->weight);
        }
        if (row->b < system->free_count) {
            sparse_stiffen(system->sparse, row->b, row->jb, row->weight);
        }
        if (row->link != NONE) {
            sparse_couple(system->sparse, row->link, row->a, row->b, row->ja, row->jb, row->weight);
        }
    }
    sparse_factor(system->sparse, (const Triple *)system->floors);
}

// The impulse that the node lacks for its present velocity. A damper holds a turn back, and only
// slows a change in a straight motion.
static double shortfall(const SystemNode *node, int k) {
    return node->mass[k] * (node->coasting[k] - node->vel[k]) +
           node->damper[k] * ((k == 2 ? 0 : node->incoming[k]) - node->vel[k]);
}

// Newton's step, into `steps`.
static void find_steps(JointSystem *system) {
    Triple *steps = system->steps;
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            steps[i][k] = shortfall(&system->nodes[i], k);
        }
    }
    for (const SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        double impulse = row->state == ROW_FREE ? wanted_impulse(system, row) : held_impulse(row);
        for (int k = 0; impulse != 0 && k < FREEDOMS; k++) {
            steps[row->a][k] += row->ja[k] * impulse;
            steps[row->b][k] += row->jb[k] * impulse;
        }
    }
    sparse_solve(system->sparse, steps);
    for (int i = system->first_fixed; i < system->node_room; i++) {
        steps[i][0] = steps[i][1] = steps[i][2] = 0;
    }
}

static void take_steps(JointSystem *system) {
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            system->nodes[i].vel[k] += system->steps[i][k];
        }
    }
}

static RowState state_for(const SystemRow *row, double wanted, double noise) {
    if (row->low == row->high) {
        return wanted < row->low ? ROW_LOW : ROW_HIGH;
    }
    if (wanted < row->low + (row->state == ROW_LOW ? noise : -noise)) {
        return ROW_LOW;
    }
    return wanted > row->high - (row->state == ROW_HIGH ? noise : -noise) ? ROW_HIGH : ROW_FREE;
}

// True when the matrix has changed. A row goes from one bound to the other only by way of being
// free: the range of speeds in which friction sticks is so narrow that it would be jumped for ever.
static bool update_states(JointSystem *system) {
    bool changed = false;
    double noise = system_speed_noise(system);
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        double wanted = wanted_impulse(system, row);
        row->impulse = state_impulse(row, wanted);
        if (!system->bounded) {
            continue;
        }

        RowState state = state_for(row, wanted, row->weight * noise);
        bool open = row->low < row->high;
        if (open && state != row->state && row->state != ROW_FREE) {
            state = ROW_FREE;
        }
        changed |= (state == ROW_FREE) != (row->state == ROW_FREE);
        row->state = state;
    }
    return changed;
}

// A row starts as it ended the last substep, or free if the guessed velocities break it.
static void start_states(JointSystem *system) {
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->grips > 0) {
            grips_bound(row);
        }
        double margin = row->low < 0 && row->high > 0 && row->high < HUGE_VAL ? 0.999 : 1;
        if (row->impulse <= margin * row->low || row->impulse >= margin * row->high) {
            double wanted = wanted_impulse(system, row);
            RowState was = row->impulse >= margin * row->high ? ROW_HIGH : ROW_LOW;
            row->state = state_for(row, wanted, 0);
            row->state = row->low < row->high && row->state != was ? ROW_FREE : row->state;
        }
    }
}

static void apply(JointSystem *system, const SystemRow *row, double impulse) {
    SystemNode *a = &system->nodes[row->a], *b = &system->nodes[row->b];
    for (int k = 0; k < FREEDOMS; k++) {
        a->vel[k] += row->ja[k] * impulse * a->inverse[k];
        b->vel[k] += row->jb[k] * impulse * b->inverse[k];
    }
}

void rows_relax(JointSystem *system, int sweeps) {
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            node->vel[k] = node->coasting[k];
        }
        node->vel[2] *= node->mass[2] * node->inverse[2]; // less than 1 with a mesh's damper
    }
    for (const SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        apply(system, row, row->impulse);
    }
    for (int sweep = 0; sweep < sweeps; sweep++) {
        for (int i = 0; i < system->row_count; i++) {
            SystemRow *row = &system->rows[sweep % 2 ? system->row_count - 1 - i : i];
            double share = 1 / (1 + row->weight * row_inverse_mass(system, row));
            double change = (wanted_impulse(system, row) - row->impulse) * share;
            double impulse = scalar_clamp(row->impulse + change, row->low, row->high);
            apply(system, row, impulse - row->impulse);
            row->impulse = impulse;
        }
    }
}

// Makes the velocities exact for the rows' present states.
static void solve_states(JointSystem *system, bool stale) {
    if (stale) {
        factor(system);
    }
    system->work += system->row_count;
    find_steps(system);
    take_steps(system);
}

static bool guess(JointSystem *system, bool stale) {
    for (int round = 0; round < GUESS_ROUNDS; round++) {
        solve_states(system, stale);
        stale = update_states(system);
        if (!stale) {
            return true;
        }
    }
    return false;
}

// The share of the way to its wanted impulse at which a free row meets a bound, if it does.
static double share_to_bound(const SystemRow *row, double wanted, double noise) {
    RowState state = state_for(row, wanted, row->weight * noise);
    if (state == ROW_FREE) {
        return HUGE_VAL;
    }
    double bound = state == ROW_LOW ? row->low : row->high;
    return scalar_clamp((bound - row->impulse) / (wanted - row->impulse), 0, 1);
}

// Moves the free rows' impulses toward those that they want, until some meet their bounds and are
// held there. False, with nothing changed, when none would.
static bool advance_to_bound(JointSystem *system) {
    double first = HUGE_VAL, noise = system_speed_noise(system);
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->state == ROW_FREE) {
            first = scalar_min(first, share_to_bound(row, wanted_impulse(system, row), noise));
        }
    }
    if (first == HUGE_VAL) {
        return false;
    }
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->state == ROW_FREE) {
            double wanted = wanted_impulse(system, row);
            if (share_to_bound(row, wanted, noise) <= first) {
                row->state = wanted < row->low ? ROW_LOW : ROW_HIGH;
            }
            double impulse = scalar_lerp(row->impulse, wanted, first);
            row->impulse = state_impulse(row, scalar_clamp(impulse, row->low, row->high));
        }
    }
    return true;
}

// No impulse leaves its bounds, and rows are freed only when the free ones have what they want.
static bool descend(JointSystem *system) {
    for (int round = 0; round < DESCENT_ROUNDS; round++) {
        solve_states(system, true);
        if (!advance_to_bound(system) && !update_states(system)) {
            return true;
        }
    }
    return false;
}

static void start_again(JointSystem *system) {
    for (int i = 0; i < system->row_count; i++) {
        SystemRow *row = &system->rows[i];
        RowStart start = system->starts[i];
        row->state = start.state;
        row->impulse = state_impulse(row, scalar_clamp(start.impulse, row->low, row->high));
    }
}

// Gauss-Seidel is slow to become exact, but never wild.
static void make_do(JointSystem *system) {
    rows_relax(system, RELAXING_SWEEPS);
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        RowState within = row->impulse >= row->high ? ROW_HIGH : ROW_FREE;
        row->state = row->impulse <= row->low ? ROW_LOW : within;
    }
}

// Solves with the bounds as they are. False when it has had to make do with Gauss-Seidel's answer.
static bool settle(JointSystem *system, bool stale) {
    for (int i = 0; system->bounded && i < system->row_count; i++) {
        system->starts[i] = (RowStart){system->rows[i].impulse, system->rows[i].state};
    }
    if (guess(system, stale)) {
        return true;
    }
    start_again(system);
    if (system->work < system->most_work && descend(system)) {
        return true;
    }
    make_do(system);
    return false;
}

void rows_solve(JointSystem *system, bool same_matrix) {
    if (!same_matrix && system->bounded) {
        start_states(system);
    }
    bool settled = settle(system, !same_matrix || system->unsettled);
    for (int round = 0; settled && system->contact_count > 0 && round < GRIP_ROUNDS; round++) {
        if (!grips_update(system, round)) {
            break;
        }
        settled = settle(system, false);
    }
    system->unsettled = !settled;
}
