// The rows make a convex, piecewise quadratic cost in the bodies' velocities. Guessing which rows
// are at a bound and solving exactly for that guess nearly always ends in a round or two. It can
// go in circles, so Newton's method with a line search, which cannot, takes over after a few.
#include "physics/body/system.h"

enum {
    GRIP_ROUNDS = 12,
    GUESS_ROUNDS = 6,
    SEARCH_ROUNDS = 40,
    RELAXING_SWEEPS = 30,
    BISECTIONS = 44
};

#define SPEED_NOISE 1e-12
#define GRIP_TOLERANCE 1e-4

static double wanted_impulse(const JointSystem *system, const SystemRow *row) {
    return row->base - row->weight * (row_speed(system, row) - row->target);
}

static double state_impulse(const SystemRow *row, double wanted) {
    if (row->state == ROW_FREE) {
        return wanted;
    }
    return row->state == ROW_LOW ? row->low : row->high;
}

static void add_outer(Block *block, const Triple j, double weight) {
    double x = weight * j[0], y = weight * j[1], z = weight * j[2];
    block->at[0][0] += x * j[0];
    block->at[1][0] += y * j[0];
    block->at[1][1] += y * j[1];
    block->at[2][0] += z * j[0];
    block->at[2][1] += z * j[1];
    block->at[2][2] += z * j[2];
}

static void factor(JointSystem *system) {
    Block *diagonal = sparse_clear(system->sparse);
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            system->floors[i][k] = system->nodes[i].mass[k] + system->nodes[i].damper[k];
            diagonal[i].at[k][k] = system->floors[i][k];
        }
    }
    for (const SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->state != ROW_FREE) {
            continue;
        }
        if (row->a < system->free_count) {
            add_outer(&diagonal[row->a], row->ja, row->weight);
        }
        if (row->b < system->free_count) {
            add_outer(&diagonal[row->b], row->jb, row->weight);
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
        double impulse = state_impulse(row, wanted_impulse(system, row));
        for (int k = 0; k < FREEDOMS; k++) {
            steps[row->a][k] += row->ja[k] * impulse;
            steps[row->b][k] += row->jb[k] * impulse;
        }
    }
    sparse_solve(system->sparse, steps);
    for (int i = system->first_fixed; i < system->node_room; i++) {
        steps[i][0] = steps[i][1] = steps[i][2] = 0;
    }
}

static void take_steps(JointSystem *system, double share) {
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            system->nodes[i].vel[k] += share * system->steps[i][k];
        }
    }
}

// True when the bounds have moved by enough to matter.
static bool update_grip(SystemRow *row) {
    double load = row->preload, before = row->high;
    for (int i = 0; i < row->grips; i++) {
        load += scalar_max(row[i - row->grip_back].impulse, 0);
    }
    row->high = row->friction * load;
    row->low = -row->high;
    double excess =
        row->state == ROW_FREE ? fabs(row->impulse) - row->high : fabs(row->high - before);
    return excess > GRIP_TOLERANCE * row->high;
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

typedef struct Changes {
    bool matrix, bounds;
} Changes;

// While guessing, a row goes from one bound to the other only by way of being free: the range of
// speeds in which friction sticks is so narrow that it would be jumped for ever.
static Changes update_states(JointSystem *system, bool guessing) {
    Changes changes = {0};
    double speed_noise = (guessing ? SPEED_NOISE : SPEED_NOISE / 100) * (system->fastest + 0.01);
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        double wanted = wanted_impulse(system, row);
        row->impulse = state_impulse(row, wanted);
        if (!system->bounded) {
            continue;
        }

        RowState state = state_for(row, wanted, row->weight * speed_noise);
        bool open = row->low < row->high;
        if (guessing && open && state != row->state && row->state != ROW_FREE) {
            state = ROW_FREE;
        }
        changes.matrix |= (state == ROW_FREE) != (row->state == ROW_FREE);
        changes.bounds |= open && state != row->state;
        row->state = state;
    }
    return changes;
}

// A row starts as it ended the last substep, or free if the guessed velocities break it.
static void start_states(JointSystem *system) {
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->grips > 0) {
            update_grip(row);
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

// The share of the step at which the cost is least, where its slope passes through zero.
static double search_line(JointSystem *system) {
    double start = 0, growth = 0, low = 0, high = 1;
    for (int i = 0; i < system->free_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            start -= shortfall(&system->nodes[i], k) * system->steps[i][k];
            growth += system->floors[i][k] * system->steps[i][k] * system->steps[i][k];
        }
    }
    for (int i = 0; i < system->row_count; i++) {
        const SystemRow *row = &system->rows[i];
        system->line[i] =
            vec2(wanted_impulse(system, row), triple_dot(row->ja, system->steps[row->a]) +
                                                  triple_dot(row->jb, system->steps[row->b]));
    }
    for (int round = 0; round < BISECTIONS && low < high; round++) {
        double share = round == 0 ? 1 : (low + high) / 2, slope = start + growth * share;
        for (int i = 0; i < system->row_count; i++) {
            const SystemRow *row = &system->rows[i];
            double wanted = system->line[i].x, speed = system->line[i].y;
            slope -=
                speed * scalar_clamp(wanted - row->weight * speed * share, row->low, row->high);
        }
        *(slope > 0 ? &high : &low) = share;
    }
    return high;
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

// Gauss-Seidel is slow to become exact, but never wild, and soon knows most of the bounds.
static void start_again(JointSystem *system) {
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        row->impulse = scalar_clamp(row->base, row->low, row->high);
    }
    rows_relax(system, RELAXING_SWEEPS);
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        RowState within = row->impulse >= row->high ? ROW_HIGH : ROW_FREE;
        row->state = row->impulse <= row->low ? ROW_LOW : within;
    }
}

static bool iterate(JointSystem *system, bool stale, bool guessing) {
    for (int round = 0; round < (guessing ? GUESS_ROUNDS : SEARCH_ROUNDS); round++) {
        if (stale) {
            factor(system);
        }
        system->work += system->work < system->most_work ? system->row_count : 0;
        find_steps(system);
        double share = guessing ? 1 : search_line(system);
        take_steps(system, share);
        Changes changes = update_states(system, guessing);
        if (!changes.matrix && !changes.bounds && share > 0.999) {
            return true;
        }
        stale = changes.matrix;
    }
    return false;
}

// Solves with the bounds as they are. False when it has had to make do with Gauss-Seidel's answer.
static bool settle(JointSystem *system, bool stale) {
    if (iterate(system, stale, true)) {
        return true;
    }
    start_again(system);
    if (system->work >= system->most_work) {
        return false;
    }
    if (iterate(system, true, true)) {
        return true;
    }
    start_again(system);
    update_states(system, false);
    if (iterate(system, true, false)) {
        return true;
    }
    start_again(system);
    return false;
}

// Friction is bounded by the loads of a finished solve, never by those of a wrong guess: they can
// be huge, and would wedge what ought to slide.
static bool update_grips(JointSystem *system) {
    bool moved = false;
    for (SystemRow *row = system->rows; row < system->rows + system->row_count; row++) {
        if (row->grips > 0) {
            moved |= update_grip(row);
        }
    }
    return moved;
}

void rows_solve(JointSystem *system, bool same_matrix) {
    if (!same_matrix && system->bounded) {
        start_states(system);
    }
    bool settled = settle(system, !same_matrix || system->unsettled);
    for (int round = 0; settled && system->contact_count > 0 && round < GRIP_ROUNDS; round++) {
        if (!update_grips(system)) {
            break;
        }
        settled = settle(system, false);
    }
    system->unsettled = !settled;
}
