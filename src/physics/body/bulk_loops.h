// The bulk solver's loops, written once for any width. Include it after wide_avx2.h or
// wide_portable.h.
#pragma once

#include "physics/body/bulk_kernel.h"

#include <string.h>

// Two bodies' motions, with their inverse masses in `w`, and a direction between them.
typedef struct Sides {
    Rows a, b;
    Wide turn_a, turn_b; // inverse inertias
    Wide x, y;
} Sides;

INLINE Wide lanes_at(const float *lanes) {
    Wide wide;
    memcpy(&wide, lanes, sizeof wide);
    return wide;
}

INLINE void set_lanes(float *lanes, Wide wide) {
    memcpy(lanes, &wide, sizeof wide);
}

INLINE void push(Sides *sides, const BulkPoint *point, int at, Wide impulse) {
    Wide x = sides->x * impulse, y = sides->y * impulse;
    sides->a.x += x * sides->a.w;
    sides->a.y += y * sides->a.w;
    sides->a.z += lanes_at(point->lever_a + at) * sides->turn_a * impulse;
    sides->b.x -= x * sides->b.w;
    sides->b.y -= y * sides->b.w;
    sides->b.z -= lanes_at(point->lever_b + at) * sides->turn_b * impulse;
}

INLINE Wide opening(Rows a, Rows b, const Sides *sides, const BulkPoint *point, int at) {
    return (sides->x * (a.x - b.x) + sides->y * (a.y - b.y)) +
           (lanes_at(point->lever_a + at) * a.z - lanes_at(point->lever_b + at) * b.z);
}

INLINE void turn_left(Sides *sides) {
    Wide x = sides->x;
    sides->x = -sides->y;
    sides->y = x;
}

INLINE void prepare_point(Sides *sides, BulkPoint *point, int at) {
    Wide lever_a = lanes_at(point->lever_a + at), lever_b = lanes_at(point->lever_b + at);
    Wide inverse = (sides->a.w + sides->b.w) +
                   (lever_a * lever_a * sides->turn_a + lever_b * lever_b * sides->turn_b);
    set_lanes(point->mass + at, wide_of(1) / wide_max(inverse, wide_of(1e-20F)));
    set_lanes(point->total + at, wide_of(0));
    push(sides, point, at, lanes_at(point->impulse + at));
}

ENTRY void prepare(BulkBatch *batches, int count, BulkBodies bodies) {
    for (BulkBatch *batch = batches; batch < batches + count; batch++) {
        for (int at = 0; at < BULK_LANES; at += LANES) {
            const int32_t *a = batch->a + at, *b = batch->b + at;
            Sides sides = {wide_gather(bodies.kick, a),    wide_gather(bodies.kick, b),
                           wide_gather(bodies.shift, a).w, wide_gather(bodies.shift, b).w,
                           lanes_at(batch->normal_x + at), lanes_at(batch->normal_y + at)};
            sides.a.w = wide_gather(bodies.motion, a).w;
            sides.b.w = wide_gather(bodies.motion, b).w;
            prepare_point(&sides, &batch->points[0], at);
            prepare_point(&sides, &batch->points[1], at);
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
    Wide impulse = lanes_at(point->impulse + at), given = impulse * pass.share;
    Wide applied = wide_min(wide_max(given + change, low), high);
    push(sides, point, at, applied - given);
    set_lanes(point->impulse + at, applied + (impulse - given));
    set_lanes(point->total + at, lanes_at(point->total + at) + applied);
    return applied;
}

INLINE Wide solve_point(Sides *sides, Rows shift_a, Rows shift_b, BulkPoint *point, int at,
                        BulkPass pass) {
    Wide gap = lanes_at(point->gap + at) + opening(shift_a, shift_b, sides, point, at);
    Wide impulse = lanes_at(point->impulse + at), allowed = gap * pass.per_second;
    if (pass.last) {
        allowed = wide_if_positive(impulse, allowed, wide_of(BULK_NO_POINT));
        set_lanes(point->gap + at, gap);
    }
    allowed = wide_if_positive(gap, allowed, gap * (float)BULK_RATE);
    Wide change =
        lanes_at(point->mass + at) * (opening(sides->a, sides->b, sides, point, at) + allowed) +
        impulse * ((float)BULK_LEAK * pass.seconds);
    return settle(sides, point, at, pass, -change, wide_of(0), wide_of(1e30F));
}

ENTRY void solve(BulkBatch *batches, int count, BulkBodies bodies, BulkPass pass) {
    for (BulkBatch *batch = batches; batch < batches + count; batch++) {
        for (int at = 0; at < BULK_LANES; at += LANES) {
            const int32_t *a = batch->a + at, *b = batch->b + at;
            Rows shift_a = wide_gather(bodies.shift, a), shift_b = wide_gather(bodies.shift, b);
            Sides sides = {
                wide_gather(bodies.motion, a),  wide_gather(bodies.motion, b), shift_a.w, shift_b.w,
                lanes_at(batch->normal_x + at), lanes_at(batch->normal_y + at)};
            Wide load = solve_point(&sides, shift_a, shift_b, &batch->points[0], at, pass);
            if (batch->two_points) {
                load += solve_point(&sides, shift_a, shift_b, &batch->points[1], at, pass);
            }
            turn_left(&sides);
            BulkPoint *tangent = &batch->tangent;
            Wide grip = load * lanes_at(tangent->gap + at);
            Wide change =
                lanes_at(tangent->mass + at) * opening(sides.a, sides.b, &sides, tangent, at);
            settle(&sides, tangent, at, pass, -change, -grip, grip);
            wide_scatter(bodies.motion, a, sides.a);
            wide_scatter(bodies.motion, b, sides.b);
        }
    }
}
