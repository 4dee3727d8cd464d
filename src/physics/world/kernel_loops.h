// The arithmetic of kernel.h, written once for any number of lanes. The including file defines
// LANES, the types Wide and Rows, the specifiers INLINE and ENTRY, and these:
//   wide_of, wide_min, wide_max, wide_sqrt, wide_if_positive, wide_gather, wide_scatter
#pragma once

#include "physics/world/kernel.h"

// Batches this far apart in the list rarely share a ball, so the processor can overlap them.
enum {
    STREAMS = 4,
    CACHE_LINE = 64
};

INLINE void apply(Rows *a, Rows *b, Wide x, Wide y, Wide along_normal, Wide along_tangent) {
    Wide impulse_x = along_normal * x - along_tangent * y;
    Wide impulse_y = along_normal * y + along_tangent * x;
    Wide twist = along_tangent + along_tangent;
    *a = (Rows){a->x + a->w * impulse_x, a->y + a->w * impulse_y, a->z - a->w * twist, a->w};
    *b = (Rows){b->x - b->w * impulse_x, b->y - b->w * impulse_y, b->z - b->w * twist, b->w};
}

INLINE Wide mixed_friction(Wide a, Wide b, float inherited) {
    Wide zero = wide_of(0), own = wide_max(a, b);
    Wide one_sided = wide_if_positive(-own, wide_of(inherited), own);
    return wide_if_positive(-wide_min(a, b), one_sided, wide_sqrt(wide_max(a * b, zero)));
}

INLINE void prepare_lanes(Batch *batch, int at, SolverBodies bodies, float friction) {
    Rows a = wide_gather(bodies.extra, batch->ball + at);
    Rows b = wide_gather(bodies.extra, batch->other + at);
    Wide x = wide_load(batch->normal_x + at), y = wide_load(batch->normal_y + at);
    Wide distance = wide_sqrt(x * x + y * y), inverse = wide_of(1) / distance;
    x *= inverse;
    y *= inverse;
    wide_save(batch->normal_x + at, x);
    wide_save(batch->normal_y + at, y);
    wide_save(batch->gap + at, wide_load(batch->gap + at) / (distance + a.z + b.z));
    wide_save(batch->friction + at, mixed_friction(a.w, b.w, friction));
    wide_save(batch->push + at,
              wide_min(wide_min(a.z, b.z) * (float)PUSH_RADII, wide_of((float)PUSH_SPEED)));
    wide_save(batch->total + at, wide_of(0));

    a = wide_gather(bodies.motion, batch->ball + at);
    b = wide_gather(bodies.motion, batch->other + at);
    apply(&a, &b, x, y, wide_load(batch->normal + at), wide_load(batch->tangent + at));
    wide_scatter(bodies.motion, batch->ball + at, a);
    wide_scatter(bodies.motion, batch->other + at, b);
}

ENTRY void prepare(Batch *batches, int count, SolverBodies bodies, float friction) {
    for (int k = 0; k < count; k++) {
        for (int at = 0; at < BATCH; at += LANES) {
            prepare_lanes(&batches[k], at, bodies, friction);
        }
    }
}

INLINE Wide gap_now(const Batch *batch, int at, SolverBodies bodies) {
    Rows a = wide_gather(bodies.extra, batch->ball + at);
    Rows b = wide_gather(bodies.extra, batch->other + at);
    return wide_load(batch->gap + at) + ((a.x - b.x) * wide_load(batch->normal_x + at) +
                                         (a.y - b.y) * wide_load(batch->normal_y + at));
}

// The bodies already hold this substep's share of the impulses, so only the changes are applied.
INLINE void solve_lanes(Batch *batch, int at, SolverBodies bodies, Timestep step, Pass pass) {
    Wide zero = wide_of(0), share = wide_of(pass == PASS_WHOLE ? 1.0F : 0.5F);
    Wide gap = pass == PASS_FIRST ? wide_load(batch->gap + at) : gap_now(batch, at, bodies);
    Rows a = wide_gather(bodies.motion, batch->ball + at);
    Rows b = wide_gather(bodies.motion, batch->other + at);
    Wide x = wide_load(batch->normal_x + at), y = wide_load(batch->normal_y + at);
    Wide mass = wide_of(1) / (a.w + b.w), push = wide_load(batch->push + at);
    Wide parting = (a.x - b.x) * x + (a.y - b.y) * y;
    Wide slip = (a.y - b.y) * x - (a.x - b.x) * y - (a.z + b.z);

    Wide normal = wide_load(batch->normal + at), total = wide_load(batch->total + at);
    Wide given = normal * share, allowed = gap * step.per_second, now;
    if (pass == PASS_LAST) {
        Wide pushed = wide_min(wide_load(batch->gap + at) * (float)-SOFT_RATE, push);
        Wide taken_back = wide_min(wide_max(pushed, zero) * mass, total);
        now = wide_max(given - mass * (parting + wide_max(allowed, zero)), -taken_back);
    } else {
        Wide bias = wide_if_positive(gap, allowed, wide_max(gap * (float)SOFT_RATE, -push));
        Wide leak = wide_if_positive(gap, zero, wide_of(step.leak));
        now = wide_max(given - leak * normal - (mass - leak * mass) * (parting + bias), zero);
        wide_save(batch->total + at, total + now);
    }

    // A disc gives way three times as easily at its rim as at its centre.
    Wide tangent = wide_load(batch->tangent + at), rubbed = tangent * share;
    Wide grip = wide_load(batch->friction + at) * wide_max(now, zero);
    Wide rub = wide_min(wide_max(rubbed - mass * (1.0F / 3) * slip, -grip), grip);

    wide_save(batch->normal + at, normal + (now - given));
    wide_save(batch->tangent + at, tangent + (rub - rubbed));
    apply(&a, &b, x, y, now - given, rub - rubbed);
    wide_scatter(bodies.motion, batch->ball + at, a);
    wide_scatter(bodies.motion, batch->other + at, b);
}

INLINE void solve_pass(Batch *batches, int count, SolverBodies bodies, Timestep step, Pass pass) {
    int stride = (count + STREAMS - 1) / STREAMS;
    for (int first = 0; first < stride; first++) {
        for (int k = first; k < count; k += stride) {
            const char *ahead = (const char *)&batches[k + 2 < count ? k + 2 : k];
            for (size_t line = 0; line < sizeof(Batch); line += CACHE_LINE) {
                __builtin_prefetch(ahead + line);
            }
            for (int at = 0; at < BATCH; at += LANES) {
                solve_lanes(&batches[k], at, bodies, step, pass);
            }
        }
    }
}

// Each pass gets a loop of its own, with no branch inside.
ENTRY void solve(Batch *batches, int count, SolverBodies bodies, Timestep step, Pass pass) {
    if (pass == PASS_FIRST) {
        solve_pass(batches, count, bodies, step, PASS_FIRST);
    } else if (pass == PASS_WHOLE) {
        solve_pass(batches, count, bodies, step, PASS_WHOLE);
    } else {
        solve_pass(batches, count, bodies, step, PASS_LAST);
    }
}
