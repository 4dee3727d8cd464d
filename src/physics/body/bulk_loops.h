// The bulk solver's loops, written once for any width. Include it after wide_avx2.h or
// wide_portable.h.
#pragma once

#include "physics/body/bulk_kernel.h"

#include <stddef.h>

// Two bodies' motions, with their inverse masses in `w`, and a direction between them.
typedef struct Sides {
    Rows a, b;
    Wide turn_a, turn_b; // inverse inertias
    Wide x, y;
} Sides;

INLINE void push(Sides *sides, const BulkPoint *point, int at, Wide impulse) {
    Wide x = sides->x * impulse, y = sides->y * impulse;
    sides->a.x += x * sides->a.w;
    sides->a.y += y * sides->a.w;
    sides->a.z += wide_load(point->lever_a + at) * sides->turn_a * impulse;
    sides->b.x -= x * sides->b.w;
    sides->b.y -= y * sides->b.w;
    sides->b.z -= wide_load(point->lever_b + at) * sides->turn_b * impulse;
}

INLINE Wide opening(Rows a, Rows b, const Sides *sides, const BulkPoint *point, int at) {
    return (sides->x * (a.x - b.x) + sides->y * (a.y - b.y)) +
           (wide_load(point->lever_a + at) * a.z - wide_load(point->lever_b + at) * b.z);
}

INLINE void turn_left(Sides *sides) {
    Wide x = sides->x;
    sides->x = -sides->y;
    sides->y = x;
}

INLINE void prepare_point(Sides *sides, BulkPoint *point, int at) {
    Wide lever_a = wide_load(point->lever_a + at), lever_b = wide_load(point->lever_b + at);
    Wide inverse = (sides->a.w + sides->b.w) +
                   (lever_a * lever_a * sides->turn_a + lever_b * lever_b * sides->turn_b);
    wide_save(point->mass + at, wide_of(1) / wide_max(inverse, wide_of(1e-20F)));
    wide_save(point->total + at, wide_of(0));
    push(sides, point, at, wide_load(point->impulse + at));
}

ENTRY void prepare(BulkContacts contacts, int first, int end, BulkBodies bodies) {
    for (int k = first; k < end; k++) {
        BulkBatch *batch = &contacts.batches[k];
        for (int at = 0; at < BULK_LANES; at += LANES) {
            const int32_t *a = batch->a + at, *b = batch->b + at;
            Sides sides = {wide_gather(bodies.kick, a),     wide_gather(bodies.kick, b),
                           wide_gather(bodies.shift, a).w,  wide_gather(bodies.shift, b).w,
                           wide_load(batch->normal_x + at), wide_load(batch->normal_y + at)};
            sides.a.w = wide_gather(bodies.motion, a).w;
            sides.b.w = wide_gather(bodies.motion, b).w;
            prepare_point(&sides, &batch->point, at);
            if (contacts.traits[k] & BATCH_TWO_POINTS) {
                prepare_point(&sides, &contacts.second_points[k], at);
            }
            turn_left(&sides);
            prepare_point(&sides, &batch->tangent, at);
            sides.a.w = sides.b.w = wide_of(0);
            wide_scatter(bodies.kick, a, sides.a);
            wide_scatter(bodies.kick, b, sides.b);
        }
    }
}

// The kick has already given `share` of the point's impulse. Gives all that it has in this pass.
INLINE Wide settle(Sides *sides, BulkPoint *point, int at, BulkPass pass, Wide change, Wide low,
                   Wide high) {
    Wide impulse = wide_load(point->impulse + at), given = impulse * pass.share;
    Wide applied = wide_min(wide_max(given + change, low), high);
    push(sides, point, at, applied - given);
    wide_save(point->impulse + at, applied + (impulse - given));
    wide_save(point->total + at, wide_load(point->total + at) + applied);
    return applied;
}

INLINE Wide solve_point(Sides *sides, Wide gap, BulkPoint *point, int at, BulkPass pass) {
    Wide impulse = wide_load(point->impulse + at), allowed = gap * pass.per_second;
    if (pass.last) {
        allowed = wide_if_positive(impulse, allowed, wide_of(BULK_NO_POINT));
        wide_save(point->gap + at, gap);
    }
    allowed = wide_if_positive(gap, allowed, gap * (float)BULK_RATE);
    Wide change =
        wide_load(point->mass + at) * (opening(sides->a, sides->b, sides, point, at) + allowed) +
        impulse * ((float)BULK_LEAK * pass.seconds);
    return settle(sides, point, at, pass, -change, wide_of(0), wide_of(1e30F));
}

// One width of lanes on its way through the solver.
typedef struct Lanes {
    BulkBatch *batch;
    BulkPoint *second; // or NULL
    int at;
    Sides sides;
    Wide gap, second_gap, load;
} Lanes;

INLINE void take_lanes(Lanes *lanes, BulkContacts contacts, int index, int at, BulkBodies bodies) {
    BulkBatch *batch = lanes->batch = &contacts.batches[index];
    lanes->second =
        contacts.traits[index] & BATCH_TWO_POINTS ? &contacts.second_points[index] : NULL;
    lanes->at = at;
    Rows a = wide_gather(bodies.shift, batch->a + at), b = wide_gather(bodies.shift, batch->b + at);
    Sides *sides = &lanes->sides;
    sides->turn_a = a.w;
    sides->turn_b = b.w;
    sides->x = wide_load(batch->normal_x + at);
    sides->y = wide_load(batch->normal_y + at);
    lanes->gap = lanes->second_gap =
        wide_load(batch->point.gap + at) + opening(a, b, sides, &batch->point, at);
    if (lanes->second) {
        lanes->second_gap =
            wide_load(lanes->second->gap + at) + opening(a, b, sides, lanes->second, at);
    }
    sides->a = wide_gather(bodies.motion, batch->a + at);
    sides->b = wide_gather(bodies.motion, batch->b + at);
}

INLINE void press_first(Lanes *lanes, BulkPass pass) {
    lanes->load = solve_point(&lanes->sides, lanes->gap, &lanes->batch->point, lanes->at, pass);
}

INLINE void press_second(Lanes *lanes, BulkPass pass) {
    if (lanes->second) {
        lanes->load +=
            solve_point(&lanes->sides, lanes->second_gap, lanes->second, lanes->at, pass);
    }
}

INLINE void rub(Lanes *lanes, BulkPass pass) {
    Sides *sides = &lanes->sides;
    BulkPoint *tangent = &lanes->batch->tangent;
    int at = lanes->at;
    turn_left(sides);
    Wide grip = lanes->load * wide_load(tangent->gap + at);
    Wide change = wide_load(tangent->mass + at) * opening(sides->a, sides->b, sides, tangent, at);
    settle(sides, tangent, at, pass, -change, -grip, grip);
    if (pass.last) {
        wide_save(tangent->sliding + at, opening(sides->a, sides->b, sides, tangent, at));
    }
}

INLINE void give_lanes(const Lanes *lanes, BulkBodies bodies) {
    wide_scatter(bodies.motion, lanes->batch->a + lanes->at, lanes->sides.a);
    wide_scatter(bodies.motion, lanes->batch->b + lanes->at, lanes->sides.b);
}

// A contact's arithmetic is one long chain, and the processor cannot see past it to the next. So
// two widths of lanes go through each stage together, where they share no body.
ENTRY void solve(BulkContacts contacts, int first, int end, BulkBodies bodies, BulkPass pass) {
    for (int k = first; k < end; k++) {
        Lanes one, other;
        take_lanes(&one, contacts, k, 0, bodies);
        if (LANES == BULK_LANES && (k + 1 == end || (contacts.traits[k] & BATCH_ENDS_COLOR))) {
            press_first(&one, pass);
            press_second(&one, pass);
            rub(&one, pass);
        } else {
            k += LANES / BULK_LANES;
            take_lanes(&other, contacts, k, LANES % BULK_LANES, bodies);
            press_first(&one, pass);
            press_first(&other, pass);
            press_second(&one, pass);
            press_second(&other, pass);
            rub(&one, pass);
            rub(&other, pass);
            give_lanes(&other, bodies);
        }
        give_lanes(&one, bodies);
    }
}

// One end of eight hinges: its body's motion, and its arm as the body has turned in the tick.
typedef struct HingeEnd {
    Rows motion;
    Wide turn, arm_x, arm_y, moved_x, moved_y;
} HingeEnd;

INLINE HingeEnd hinge_end(const HingeBatch *batch, int end, int at, const Quad *field,
                          BulkBodies bodies) {
    Rows shift = wide_gather(bodies.shift, batch->slots[end] + at);
    // The half-angle form keeps the arm's length, however far it has turned.
    Wide half = shift.z * 0.5F, sine = shift.z / (wide_of(1) + half * half), fall = sine * half;
    Wide x = wide_load(batch->arm_x[end] + at), y = wide_load(batch->arm_y[end] + at);
    Wide swung_x = -(x * fall + y * sine), swung_y = x * sine - y * fall;
    return (HingeEnd){wide_gather(field, batch->slots[end] + at),
                      shift.w,
                      x + swung_x,
                      y + swung_y,
                      shift.x + swung_x,
                      shift.y + swung_y};
}

INLINE void push_end(HingeEnd *end, Wide x, Wide y) {
    end->motion.x += x * end->motion.w;
    end->motion.y += y * end->motion.w;
    end->motion.z += (end->arm_x * y - end->arm_y * x) * end->turn;
}

ENTRY void prepare_hinges(HingeBatch *batches, int count, BulkBodies bodies) {
    for (HingeBatch *batch = batches; batch < batches + count; batch++) {
        for (int i = 0; i < 2 * BULK_LANES; i += LANES) {
            int side = i / BULK_LANES, at = i % BULK_LANES;
            float sign = side ? -1 : 1;
            HingeEnd end = hinge_end(batch, side, at, bodies.kick, bodies);
            end.motion.w = wide_gather(bodies.motion, batch->slots[side] + at).w;
            push_end(&end, wide_load(batch->impulse_x + at) * sign,
                     wide_load(batch->impulse_y + at) * sign);
            end.motion.w = wide_of(0);
            wide_scatter(bodies.kick, batch->slots[side] + at, end.motion);
        }
    }
}

INLINE void solve_hinge(HingeBatch *batch, int at, BulkBodies bodies, BulkPass pass) {
    HingeEnd a = hinge_end(batch, 0, at, bodies.motion, bodies);
    HingeEnd b = hinge_end(batch, 1, at, bodies.motion, bodies);
    Wide x = (a.motion.x - a.motion.z * a.arm_y) - (b.motion.x - b.motion.z * b.arm_y) +
             (wide_load(batch->apart_x + at) + (a.moved_x - b.moved_x)) * (float)BULK_RATE;
    Wide y = (a.motion.y + a.motion.z * a.arm_x) - (b.motion.y + b.motion.z * b.arm_x) +
             (wide_load(batch->apart_y + at) + (a.moved_y - b.moved_y)) * (float)BULK_RATE;
    Wide linear = a.motion.w + b.motion.w;
    Wide xx = linear + a.turn * a.arm_y * a.arm_y + b.turn * b.arm_y * b.arm_y;
    Wide yy = linear + a.turn * a.arm_x * a.arm_x + b.turn * b.arm_x * b.arm_x;
    Wide xy = a.turn * a.arm_x * a.arm_y + b.turn * b.arm_x * b.arm_y;
    Wide scale = wide_of(1) / wide_max(xx * yy - xy * xy, xx * yy * 1e-6F + 1e-30F);
    Wide old_x = wide_load(batch->impulse_x + at), old_y = wide_load(batch->impulse_y + at);
    float leak = (float)BULK_LEAK * pass.seconds;
    Wide change_x = -((yy * x + xy * y) * scale + old_x * leak);
    Wide change_y = -((xy * x + xx * y) * scale + old_y * leak);
    push_end(&a, change_x, change_y);
    push_end(&b, -change_x, -change_y);
    wide_save(batch->impulse_x + at, old_x + change_x);
    wide_save(batch->impulse_y + at, old_y + change_y);
    wide_save(batch->total_x + at,
              wide_load(batch->total_x + at) + (old_x * pass.share + change_x));
    wide_save(batch->total_y + at,
              wide_load(batch->total_y + at) + (old_y * pass.share + change_y));
    wide_scatter(bodies.motion, batch->slots[0] + at, a.motion);
    wide_scatter(bodies.motion, batch->slots[1] + at, b.motion);
}

ENTRY void solve_hinges(HingeBatch *batches, int count, int way, BulkBodies bodies, BulkPass pass) {
    for (int i = 0; i != count * way; i += way) {
        for (int at = 0; at < BULK_LANES; at += LANES) {
            solve_hinge(&batches[i], at, bodies, pass);
        }
    }
}
