#include "physics/body/strand_solver.h"

static inline Vec2 times(Symmetric matrix, Vec2 v) {
    return vec2(matrix.xx * v.x + matrix.xy * v.y, matrix.xy * v.x + matrix.yy * v.y);
}

// Adds the outside forces, and factors J M⁻¹ Jᵀ as L D Lᵀ.
static void prepare(StrandLink *links, int count, Instant instant) {
    double span = instant_span(instant);
    double mending = instant.after > 0 ? 1 / scalar_max(instant.after, instant.nominal) : 0;
    for (StrandLink *link = links; link < links + count; link++) {
        link->vel = vec2_along(link->vel, link->pull, span);
        link->spin += link->twist * span;
        link->new_spin = link->spin + link->spin_rate * span;
    }
    for (StrandLink *link = links + 1; link < links + count; link++) {
        const StrandLink *before = link - 1;
        Vec2 head = vec2_left(link->head), tail = vec2_left(before->tail);
        Vec2 opening = vec2_sub(vec2_along(link->vel, head, link->spin),
                                vec2_along(before->vel, tail, before->spin));
        link->lack = vec2_along(vec2_sub(vec2_scale(link->missed, mending), opening), link->force,
                                link->compliance * span);

        Vec2 own = vec2_scale(head, link->inverse_inertia);
        Vec2 other = vec2_scale(tail, before->inverse_inertia), far = vec2_left(before->head);
        double linear = link->inverse_mass + before->inverse_mass + link->compliance;
        const Vec2 coupling[] = {{before->inverse_mass + other.x * far.x, other.x * far.y},
                                 {other.y * far.x, before->inverse_mass + other.y * far.y}};
        Vec2 top = times(before->pivot, coupling[0]), bottom = times(before->pivot, coupling[1]);
        double xx = linear + own.x * head.x + other.x * tail.x - vec2_dot(top, coupling[0]);
        double xy = own.x * head.y + other.x * tail.y - vec2_dot(top, coupling[1]);
        double yy = linear + own.y * head.y + other.y * tail.y - vec2_dot(bottom, coupling[1]);
        double scale = 1 / (xx * yy - xy * xy);
        link->pivot = (Symmetric){yy * scale, -xy * scale, xx * scale};
        link->lower[0] = top;
        link->lower[1] = bottom;
    }
}

// Turns the arms at each `new_spin`. True when the gaps curve too differently from what was
// allowed.
static bool measure_curves(StrandLink *links, int count, double seconds) {
    double largest = 0, worst = 0;
    Vec2 tail_bend = vec2(0, 0);
    for (StrandLink *link = links; link < links + count; link++) {
        double angle = link->new_spin * seconds;
        Rotation turn = substep_rotation(angle), excess = {turn.cos - 1, turn.sin - angle};
        link->next_head = vec2_rotate(link->head, turn);
        link->next_tail = vec2_rotate(link->tail, turn);
        link->bent = vec2_sub(vec2_rotate(link->head, excess), tail_bend);
        tail_bend = vec2_rotate(link->tail, excess);
        largest = scalar_max(largest, vec2_taxicab(link->bent));
        worst = scalar_max(worst, vec2_taxicab(vec2_sub(link->bent, link->curve)));
    }
    return worst > CHAIN_CURVE_TOLERANCE * largest + 1e-12;
}

// Finds each `impulse` and `new_spin`, allowing for the curves as last measured.
static void solve(StrandLink *links, int count, double per_second) {
    StrandLink *first = links, *end = first + count;
    Vec2 carried = vec2(0, 0);
    for (StrandLink *link = first + 1; link < end; link++) {
        link->curve = link->bent;
        carried =
            vec2_add(vec2_along(link->lack, link->curve, -per_second),
                     vec2(vec2_dot(link->lower[0], carried), vec2_dot(link->lower[1], carried)));
        link->impulse = times(link->pivot, carried);
    }
    carried = vec2(0, 0);
    for (int i = count - 1; i >= 0; i--) {
        StrandLink *link = &first[i];
        Vec2 impulse = link->impulse = i > 0 ? vec2_add(link->impulse, carried) : vec2(0, 0);
        carried = vec2_along(vec2_scale(link->lower[0], impulse.x), link->lower[1], impulse.y);
        double moment = vec2_cross(link->head, impulse) - vec2_cross(link->tail, link[1].impulse);
        link->new_spin = link->spin + moment * link->inverse_inertia;
    }
}

// Moves the links, and raises the pace. False when the substep was too long to be stable.
static bool accept(StrandLink *links, int count, Instant instant, Pace *pace) {
    double per_span = 1 / instant_span(instant), shake = 0, spin = 0, head_size = 0;
    for (StrandLink *link = links; link < links + count; link++) {
        double tail_size = vec2_length(link[1].impulse);
        shake = scalar_max(shake, (head_size * link->head_length + tail_size * link->tail_length) *
                                      link->inverse_inertia);
        bool swings = link->head_length + link->tail_length > 1e-9;
        spin = scalar_max(spin, swings ? fabs(link->new_spin) : 0);
        link->size += head_size;
        head_size = tail_size;
        link->total = vec2_add(link->total, link->impulse);
        link->force = vec2_scale(link->impulse, per_span);
        link->vel =
            vec2_along(link->vel, vec2_sub(link->impulse, link[1].impulse), link->inverse_mass);
        link->spin_rate = (link->new_spin - link->spin) * per_span;
        link->spin = link->new_spin;
        if (instant.after > 0) {
            link->moved = vec2_along(link->moved, link->vel, instant.after);
            link->turned += link->spin * instant.after;
            link->head = link->next_head;
            link->tail = link->next_tail;
            link->missed = vec2_sub(link->curve, link->bent);
        }
    }
    double stable = sqrt(shake * per_span) * (TICK_SECONDS / TENSION_ANGLE);
    bool sound = stable <= UNSTABLE_SHORTFALL * pace->substeps;
    pace_raise(pace, spin * (TICK_SECONDS / TUMBLE_ANGLE), stable);
    return sound;
}

bool strand_substep(StrandLink *links, int count, Instant instant, Pace *pace) {
    prepare(links, count, instant);
    if (instant.after > 0) {
        measure_curves(links, count, instant.after);
        int round = 0;
        do {
            if (round++ == MOST_CURVE_ROUNDS) {
                return false;
            }
            solve(links, count, 1 / instant.after);
        } while (measure_curves(links, count, instant.after));
    } else {
        solve(links, count, 0);
    }
    return accept(links, count, instant, pace);
}
