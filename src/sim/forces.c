#include "sim/forces.h"

void forces_add(Forces *forces, Force force) {
    if (vec2_equal(force.vector, vec2(0, 0))) {
        return;
    }
    // The last places are kept for kinds that have none yet.
    bool is_crowded = forces->count >= MOST_FORCES - FORCE_OTHER;
    for (int i = forces->count - 1; is_crowded && i >= 0; i--) {
        if (forces->of[i].kind == force.kind) {
            forces->of[i].vector = vec2_add(forces->of[i].vector, force.vector);
            return;
        }
    }
    forces->of[forces->count++] = force;
}

Vec2 forces_sum(const Forces *forces, ForceKind kind) {
    Vec2 sum = {0, 0};
    for (const Force *force = forces->of; force < forces->of + forces->count; force++) {
        sum = kind == FORCE_NET || force->kind == kind ? vec2_add(sum, force->vector) : sum;
    }
    return sum;
}
