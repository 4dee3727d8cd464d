// The strand kernel, which is compiled once after each of wide_avx2.h and wide_portable.h.
#pragma once

#include "physics/body/strand_kernel.h"
#include "physics/body/system.h"

#define SERIES_ANGLE 0.25 // radians: up to here the series in `turn_by` are exact to the last bit

// ---- Arithmetic

INLINE Lanes lanes_if(LaneMask mask, Lanes yes, Lanes no) {
    return (Lanes)((mask & (LaneMask)yes) | (~mask & (LaneMask)no));
}

INLINE Lanes lanes_only(LaneMask mask, Lanes a) {
    return (Lanes)(mask & (LaneMask)a);
}

INLINE Lanes lanes_abs(Lanes a) {
    return (Lanes)((LaneMask)a & INT64_MAX);
}

INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return (Lanes){scalar_max(a[0], b[0]), scalar_max(a[1], b[1]), scalar_max(a[2], b[2]),
                   scalar_max(a[3], b[3])};
}

INLINE Lanes lanes_sqrt(Lanes a) {
    return (Lanes){sqrt(a[0]), sqrt(a[1]), sqrt(a[2]), sqrt(a[3])};
}

INLINE bool lanes_any(LaneMask mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

INLINE LaneVec vec_if(LaneMask mask, LaneVec yes, LaneVec no) {
    return (LaneVec){lanes_if(mask, yes.x, no.x), lanes_if(mask, yes.y, no.y)};
}

INLINE LaneVec vec_only(LaneMask mask, LaneVec v) {
    return (LaneVec){lanes_only(mask, v.x), lanes_only(mask, v.y)};
}

INLINE LaneVec add(LaneVec a, LaneVec b) {
    return (LaneVec){a.x + b.x, a.y + b.y};
}

INLINE LaneVec sub(LaneVec a, LaneVec b) {
    return (LaneVec){a.x - b.x, a.y - b.y};
}

INLINE LaneVec scale(LaneVec v, Lanes by) {
    return (LaneVec){v.x * by, v.y * by};
}

INLINE LaneVec along(LaneVec from, LaneVec direction, Lanes by) {
    return add(from, scale(direction, by));
}

INLINE LaneVec left(LaneVec v) {
    return (LaneVec){-v.y, v.x};
}

INLINE Lanes dot(LaneVec a, LaneVec b) {
    return a.x * b.x + a.y * b.y;
}

INLINE Lanes cross(LaneVec a, LaneVec b) {
    return a.x * b.y - a.y * b.x;
}

INLINE Lanes taxicab(LaneVec v) {
    return lanes_abs(v.x) + lanes_abs(v.y);
}

INLINE LaneVec rotate(LaneVec v, LaneVec by) {
    return (LaneVec){v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}

INLINE LaneVec times(LaneSymmetric matrix, LaneVec v) {
    return (LaneVec){matrix.xx * v.x + matrix.xy * v.y, matrix.xy * v.x + matrix.yy * v.y};
}

// The cosine, less 1, and the sine, by their series.
INLINE LaneVec turn_by(Lanes angle) {
    Lanes x = angle * angle, xx = x * x;
    Lanes even =
        x * (1.0 / 24) - 1.0 / 2 + xx * (x * (1.0 / 40320) - 1.0 / 720 - xx * (1.0 / 3628800));
    Lanes odd =
        x * (1.0 / 120) - 1.0 / 6 + xx * (x * (1.0 / 362880) - 1.0 / 5040 - xx * (1.0 / 39916800));
    return (LaneVec){x * even, angle + angle * x * odd};
}

// ---- The substep

// Adds the outside forces, and factors J M⁻¹ Jᵀ as L D Lᵀ.
INLINE void prepare(StrandLink *links, int count, Lanes span, Lanes mending) {
    for (StrandLink *link = links; link < links + count; link++) {
        link->vel = along(link->vel, link->pull, span);
        link->spin += link->twist * span;
        link->new_spin = link->spin + link->spin_rate * span;
    }
    for (StrandLink *link = links + 1; link < links + count; link++) {
        const StrandLink *before = link - 1;
        LaneVec head = left(link->head), tail = left(before->tail);
        LaneVec opening =
            sub(along(link->vel, head, link->spin), along(before->vel, tail, before->spin));
        link->lack =
            along(sub(scale(link->missed, mending), opening), link->force, link->compliance * span);

        LaneVec own = scale(head, link->inverse_inertia);
        LaneVec other = scale(tail, before->inverse_inertia), far = left(before->head);
        Lanes linear = link->inverse_mass + before->inverse_mass + link->compliance;
        LaneVec coupling_x = {before->inverse_mass + other.x * far.x, other.x * far.y};
        LaneVec coupling_y = {other.y * far.x, before->inverse_mass + other.y * far.y};
        LaneVec top = times(before->pivot, coupling_x), bottom = times(before->pivot, coupling_y);
        Lanes xx = linear + own.x * head.x + other.x * tail.x - dot(top, coupling_x);
        Lanes xy = own.x * head.y + other.x * tail.y - dot(top, coupling_y);
        Lanes yy = linear + own.y * head.y + other.y * tail.y - dot(bottom, coupling_y);
        Lanes inverse = 1 / (xx * yy - xy * xy);
        LaneMask hinged = link->hinged;
        link->pivot =
            (LaneSymmetric){lanes_only(hinged, yy * inverse), lanes_only(hinged, -xy * inverse),
                            lanes_only(hinged, xx * inverse)};
        link->lower[0] = vec_only(hinged, top);
        link->lower[1] = vec_only(hinged, bottom);
    }
}

// Finds each `turn` at its `new_spin`.
INLINE void find_turns(StrandLink *links, int count, const StrandSubstep *substep) {
    Lanes seconds = substep->after, widest = {0};
    for (StrandLink *link = links; link < links + count; link++) {
        Lanes angle = link->new_spin * seconds;
        link->turn = turn_by(angle);
        widest = lanes_max(lanes_abs(angle), widest);
    }
    for (int lane = 0; lane < STRAND_LANES; lane++) {
        bool wide = substep->running[lane] && widest[lane] > SERIES_ANGLE;
        for (StrandLink *link = links; wide && link < links + count; link++) {
            double angle = link->new_spin[lane] * substep->after[lane];
            if (fabs(angle) > SERIES_ANGLE) {
                Rotation turn = trig_rotation(angle * DEGREES_PER_RADIAN);
                link->turn.x[lane] = turn.cos - 1;
                link->turn.y[lane] = turn.sin;
            }
        }
    }
}

// Gives the lanes whose gaps curve too differently from what was allowed.
INLINE LaneMask measure_curves(StrandLink *links, int count, const StrandSubstep *substep) {
    Lanes seconds = substep->after, largest = {0}, worst = {0};
    LaneVec tail_bend = {0};
    find_turns(links, count, substep);
    for (StrandLink *link = links; link < links + count; link++) {
        LaneVec excess = {link->turn.x, link->turn.y - link->new_spin * seconds};
        link->bent = sub(rotate(link->head, excess), tail_bend);
        tail_bend = rotate(link->tail, excess);
        largest = lanes_max(largest, taxicab(link->bent));
        worst = lanes_max(worst, taxicab(sub(link->bent, link->curve)));
    }
    return (LaneMask)(worst > CHAIN_CURVE_TOLERANCE * largest + 1e-12);
}

// Finds each `impulse` and `new_spin`. The `unsettled` lanes allow for the curves as last measured,
// and the others come to the answer that they had.
INLINE void solve(StrandLink *links, int count, Lanes per_second, LaneMask unsettled) {
    LaneVec carried = {0};
    for (StrandLink *link = links + 1; link < links + count; link++) {
        link->curve = vec_if(unsettled, link->bent, link->curve);
        carried = add(sub(link->lack, scale(link->curve, per_second)),
                      (LaneVec){dot(link->lower[0], carried), dot(link->lower[1], carried)});
        link->impulse = times(link->pivot, carried);
    }
    carried = (LaneVec){0};
    for (int i = count - 1; i >= 0; i--) {
        StrandLink *link = &links[i];
        LaneVec impulse = i > 0 ? add(link->impulse, carried) : (LaneVec){0};
        link->impulse = impulse;
        carried = along(scale(link->lower[0], impulse.x), link->lower[1], impulse.y);
        Lanes moment = cross(link->head, impulse) - cross(link->tail, link[1].impulse);
        link->new_spin = link->spin + moment * link->inverse_inertia;
    }
}

// Moves the links, and finds what sets the pace.
INLINE void accept(StrandLink *links, int count, StrandSubstep *substep, LaneMask moves) {
    Lanes seconds = substep->after, per_span = 1 / substep->span;
    Lanes shake = {0}, spin = {0}, head_size = {0};
    for (StrandLink *link = links; link < links + count; link++) {
        Lanes tail_size = lanes_sqrt(dot(link[1].impulse, link[1].impulse));
        shake = lanes_max(shake, (head_size * link->head_length + tail_size * link->tail_length) *
                                     link->inverse_inertia);
        LaneMask swings = (LaneMask)(link->head_length + link->tail_length > 1e-9);
        spin = lanes_max(spin, lanes_only(swings, lanes_abs(link->new_spin)));
        link->size += head_size;
        head_size = tail_size;
        link->total = add(link->total, link->impulse);
        link->force = scale(link->impulse, per_span);
        link->vel = along(link->vel, sub(link->impulse, link[1].impulse), link->inverse_mass);
        link->spin_rate = (link->new_spin - link->spin) * per_span;
        link->spin = link->new_spin;
        link->moved = along(link->moved, link->vel, seconds);
        link->turned += link->spin * seconds;
        link->head = add(link->head, rotate(link->head, link->turn));
        link->tail = add(link->tail, rotate(link->tail, link->turn));
        link->missed = vec_if(moves, sub(link->curve, link->bent), link->missed);
    }
    substep->shake = shake * per_span;
    substep->top_spin = spin;
}

ENTRY void take_substep(StrandLink *links, int count, StrandSubstep *substep) {
    LaneMask moves = (LaneMask)(substep->after > 0), unsettled = substep->running;
    Lanes per_second = lanes_only(moves, 1 / substep->after);
    prepare(links, count, substep->span, substep->mending);
    for (int round = 0;; round++) {
        LaneMask changed = measure_curves(links, count, substep);
        unsettled = round > 0 ? unsettled & changed : unsettled;
        if (round == MOST_CURVE_ROUNDS || !lanes_any(unsettled)) {
            break;
        }
        solve(links, count, per_second, unsettled);
    }
    substep->unsettled = unsettled;
    accept(links, count, substep, moves);
}
