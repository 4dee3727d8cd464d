// Friction is bounded by the loads, which it changes in turn, so the two are found in rounds. The
// bounds come from a finished solve, never from a wrong guess: its loads can be huge, and would
// wedge what ought to slide.
#include "physics/body/system.h"

#define GRIP_TOLERANCE 1e-4
#define LONGEST_LEAP 4.0 // times the last round's step

static double grip_of(const SystemRow *row) {
    double load = row->preload;
    for (int i = 0; i < row->grips; i++) {
        load += scalar_max(row[i - row->grip_back].impulse, 0);
    }
    return row->friction * load;
}

void grips_bound(SystemRow *row) {
    row->high = grip_of(row);
    row->low = -row->high;
}

// Sliding bounds close in on their limit by about the same ratio in each round, so they can leap to
// it along the secant. Gives the leap as a multiple of the last round's step, or 0 when they are
// moving apart.
static double leap_to_limit(const JointSystem *system) {
    double along = 0, squared = 0;
    for (int i = 0; i < system->row_count; i++) {
        const SystemRow *row = &system->rows[i];
        if (row->grips > 0 && row->state != ROW_FREE) {
            double change = grip_of(row) - row->high;
            double slowing = system->last_grips[i].change - change;
            along += change * slowing;
            squared += slowing * slowing;
        }
    }
    return along > -squared ? scalar_min(along / squared, LONGEST_LEAP) : 0;
}

bool grips_update(JointSystem *system, int round) {
    double noise = system_speed_noise(system), leap = round > 0 ? leap_to_limit(system) : 0;
    bool moved = false;
    for (int i = 0; i < system->row_count; i++) {
        SystemRow *row = &system->rows[i];
        if (row->grips == 0) {
            continue;
        }
        double bound = grip_of(row), change = bound - row->high;
        double excess = row->state == ROW_FREE ? fabs(row->impulse) - bound : fabs(change);
        // A load is a weight times a speed, so a light one is mostly noise, and would never settle.
        moved |= excess > GRIP_TOLERANCE * bound + row->weight * noise;
        double ahead = leap != 0 ? leap * (bound - system->last_grips[i].bound) : 0;
        system->last_grips[i] = (GripRound){bound, change};
        row->high = bound > 0 ? scalar_max(bound + ahead, 0) : 0;
        row->low = -row->high;
    }
    return moved;
}
