// The arithmetic of kernel.h, written once for any number of lanes. The including file defines
// LANES, the types Wide and Rows, the specifiers INLINE and ENTRY, and these:
//   wide_of, wide_min, wide_max, wide_sqrt, wide_if_positive, wide_gather, wide_scatter
#pragma once

#include "physics/world/kernel.h"

#define MOST_LEAD 0.1F // radians

INLINE void prefetch_ahead(const Batch *batch) {
    for (size_t line = 0; line < sizeof *batch; line += 64) {
        __builtin_prefetch((const char *)(batch + BATCHES_AHEAD) + line);
    }
}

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

INLINE void prepare_lanes(Batch *batch, int at, SolverBodies bodies, float friction, float lead) {
    Rows a = wide_gather(bodies.extra, batch->ball + at);
    Rows b = wide_gather(bodies.extra, batch->other + at);
    Wide x = wide_load(batch->normal_x + at), y = wide_load(batch->normal_y + at);
    if (lead > 0) {
        Rows vel = wide_gather_apart(bodies.starts, batch->ball + at, batch->other + at);
        Wide reach = wide_max(a.z + b.z, wide_of((float)LIMIT_RADIUS_MIN));
        Wide turn = (x * vel.y - y * vel.x) * lead / (reach * reach), old_x = x;
        turn = wide_min(wide_max(turn, wide_of(-MOST_LEAD)), wide_of(MOST_LEAD));
        x -= y * turn;
        y += old_x * turn;
    }
    Wide distance = wide_sqrt(x * x + y * y), inverse = wide_of(1) / distance;
    wide_save(batch->normal_x + at, x * inverse);
    wide_save(batch->normal_y + at, y * inverse);
    wide_save(batch->gap + at, wide_load(batch->gap + at) / (distance + a.z + b.z));
    wide_save(batch->friction + at, mixed_friction(a.w, b.w, friction));
    wide_save(batch->push + at,
              wide_min(wide_min(a.z, b.z) * (float)PUSH_RADII, wide_of((float)PUSH_SPEED)));
    wide_save(batch->total + at, wide_of(0));
}

INLINE void warm_lanes(Batch *batch, int at, SolverBodies bodies) {
    Rows a = wide_gather(bodies.motion, batch->ball + at);
    Rows b = wide_gather(bodies.motion, batch->other + at);
    apply(&a, &b, wide_load(batch->normal_x + at), wide_load(batch->normal_y + at),
          wide_load(batch->normal + at), wide_load(batch->tangent + at));
    wide_scatter(bodies.motion, batch->ball + at, a);
    wide_scatter(bodies.motion, batch->other + at, b);
}

// One batch is shaped while the one before is applied.
ENTRY void prepare(Batch *batches, int count, SolverBodies bodies, float friction, float lead) {
    for (int k = 0; k <= count; k++) {
        for (int at = 0; k < count && at < BATCH; at += LANES) {
            prefetch_ahead(&batches[k]);
            prepare_lanes(&batches[k], at, bodies, friction, lead);
        }
        for (int at = 0; k > 0 && at < BATCH; at += LANES) {
            warm_lanes(&batches[k - 1], at, bodies);
        }
    }
}

// What the stages hand on.
typedef struct Lanes {
    Rows a, b;
    Wide gap, mass, parting, slip;
    Wide pressed, rubbed; // the changes of impulse
} Lanes;

INLINE void measure(Lanes *lanes, const Batch *batch, int at, SolverBodies bodies, Pass pass) {
    Wide x = wide_load(batch->normal_x + at), y = wide_load(batch->normal_y + at);
    lanes->gap = wide_load(batch->gap + at);
    if (pass != PASS_FIRST) {
        Rows moved = wide_gather_apart(bodies.extra, batch->ball + at, batch->other + at);
        lanes->gap += moved.x * x + moved.y * y;
    }
    Rows a = lanes->a = wide_gather(bodies.motion, batch->ball + at);
    Rows b = lanes->b = wide_gather(bodies.motion, batch->other + at);
    lanes->mass = wide_of(1) / (a.w + b.w);
    lanes->parting = (a.x - b.x) * x + (a.y - b.y) * y;
    lanes->slip = (a.y - b.y) * x - (a.x - b.x) * y - (a.z + b.z);
}

// The bodies already hold this substep's share of the impulses, so only the changes are applied.
INLINE void settle(Lanes *lanes, Batch *batch, int at, Timestep step, Pass pass) {
    Wide zero = wide_of(0), share = wide_of(pass == PASS_WHOLE ? 1.0F : 0.5F);
    Wide gap = lanes->gap, mass = lanes->mass, push = wide_load(batch->push + at);
    Wide normal = wide_load(batch->normal + at), total = wide_load(batch->total + at);
    Wide given = normal * share, allowed = gap * step.per_second, now;
    if (pass == PASS_LAST) {
        Wide pushed = wide_min(wide_load(batch->gap + at) * (float)-SOFT_RATE, push);
        Wide taken_back = wide_min(wide_max(pushed, zero) * mass, total);
        now = wide_max(given - mass * (lanes->parting + wide_max(allowed, zero)), -taken_back);
    } else {
        Wide bias = wide_if_positive(gap, allowed, wide_max(gap * (float)SOFT_RATE, -push));
        Wide leak = wide_if_positive(gap, zero, wide_of(step.leak));
        now =
            wide_max(given - leak * normal - (mass - leak * mass) * (lanes->parting + bias), zero);
        wide_save(batch->total + at, total + now);
    }

    // A disc gives way three times as easily at its rim as at its centre.
    Wide tangent = wide_load(batch->tangent + at), rubbed = tangent * share;
    Wide grip = wide_load(batch->friction + at) * wide_max(now, zero);
    Wide rub = wide_min(wide_max(rubbed - mass * (1.0F / 3) * lanes->slip, -grip), grip);

    lanes->pressed = now - given;
    lanes->rubbed = rub - rubbed;
    wide_save(batch->normal + at, normal + lanes->pressed);
    wide_save(batch->tangent + at, tangent + lanes->rubbed);
    if (pass == PASS_LAST) {
        wide_save(batch->ease + at, lanes->a.w + lanes->b.w);
    }
}

INLINE void respond(const Lanes *lanes, const Batch *batch, int at, SolverBodies bodies) {
    Rows a = lanes->a, b = lanes->b;
    apply(&a, &b, wide_load(batch->normal_x + at), wide_load(batch->normal_y + at), lanes->pressed,
          lanes->rubbed);
    wide_scatter(bodies.motion, batch->ball + at, a);
    wide_scatter(bodies.motion, batch->other + at, b);
}

// A contact's arithmetic is one long chain, and the processor cannot see past it to the next. So
// two widths of lanes go through each stage together.
INLINE void solve_pass(Batch *batches, BatchRun run, SolverBodies bodies, Timestep step,
                       Pass pass) {
    Batch *batch = batches + run.first, *end = batch + run.count;
    Lanes first, second;
    for (; batch + LANES / BATCH < end; batch += 2 * LANES / BATCH) {
        Batch *next = batch + LANES / BATCH;
        prefetch_ahead(batch);
        measure(&first, batch, 0, bodies, pass);
        measure(&second, next, LANES % BATCH, bodies, pass);
        prefetch_ahead(next);
        settle(&first, batch, 0, step, pass);
        settle(&second, next, LANES % BATCH, step, pass);
        respond(&first, batch, 0, bodies);
        respond(&second, next, LANES % BATCH, bodies);
    }
    if (batch < end) {
        measure(&first, batch, 0, bodies, pass);
        settle(&first, batch, 0, step, pass);
        respond(&first, batch, 0, bodies);
    }
}

// Each pass gets a loop of its own, with no branch inside.
ENTRY void solve(Batch *batches, const BatchRun *runs, int count, SolverBodies bodies,
                 Timestep step, Pass pass) {
    for (const BatchRun *run = runs; run < runs + count; run++) {
        if (pass == PASS_FIRST) {
            solve_pass(batches, *run, bodies, step, PASS_FIRST);
        } else if (pass == PASS_WHOLE) {
            solve_pass(batches, *run, bodies, step, PASS_WHOLE);
        } else {
            solve_pass(batches, *run, bodies, step, PASS_LAST);
        }
    }
}
