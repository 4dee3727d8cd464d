#include "ball_quality.h"

#include "ball_setups.h"

#include <stdlib.h>

// Depths between discs, in percent of the smaller radius. The mean is over pairs that overlap.
typedef struct Overlap {
    double worst, mean;
} Overlap;

static double left_edge(const Disc *disc) {
    return disc->pos.x - disc->radius;
}

static int compare_left_edges(const void *a, const void *b) {
    return (left_edge(a) > left_edge(b)) - (left_edge(a) < left_edge(b));
}

static Overlap find_overlap(const Ending *ending) {
    Disc *discs = trial_array(ending->setup->disc_count, sizeof *discs);
    int count = 0, pairs = 0;
    for (int i = 0; i < ending->setup->disc_count; i++) {
        if (box_contains(ending->setup->walls, ending->discs[i].pos)) {
            discs[count++] = ending->discs[i];
        }
    }
    qsort(discs, (size_t)count, sizeof *discs, compare_left_edges);
    double worst = 0, sum = 0;
    for (const Disc *a = discs; a < discs + count; a++) {
        for (const Disc *b = a + 1; b < discs + count && left_edge(b) < a->pos.x + a->radius; b++) {
            double depth = a->radius + b->radius - vec2_distance(a->pos, b->pos);
            if (depth > 0) {
                double percent = 100 * depth / scalar_min(a->radius, b->radius);
                worst = scalar_max(worst, percent);
                sum += percent;
                pairs++;
            }
        }
    }
    free(discs);
    return (Overlap){worst, sum / int_max(pairs, 1)};
}

// NaN is outside every box.
static int count_escapes(const Ending *ending, Box box) {
    int escapes = 0;
    for (int i = 0; i < ending->setup->disc_count; i++) {
        escapes += !box_contains(box, ending->discs[i].pos);
    }
    return escapes;
}

static bool judge_overlap(const Ending *ending, Overlap allowed, Result *result) {
    Overlap overlap = find_overlap(ending);
    int escapes = count_escapes(ending, ending->setup->walls);
    result_describe(result, "overlap %.1f%% worst, %.2f%% mean; %d escape", overlap.worst,
                    overlap.mean, escapes);
    return overlap.worst <= allowed.worst && overlap.mean <= allowed.mean && escapes == 0;
}

bool quality_of_pile(const Ending *ending, Result *result) {
    return judge_overlap(ending, (Overlap){12, 1.5}, result);
}

bool quality_of_confinement(const Ending *ending, Result *result) {
    return judge_overlap(ending, (Overlap){INFINITY, INFINITY}, result);
}

// The discs are alike and have no friction, so their energy is in their speeds alone.
bool quality_of_gas(const Ending *ending, Result *result) {
    double before = 0, after = 0;
    for (int i = 0; i < ending->setup->disc_count; i++) {
        before += vec2_dot(ending->setup->discs[i].vel, ending->setup->discs[i].vel);
        after += vec2_dot(ending->discs[i].vel, ending->discs[i].vel);
    }
    int escapes = count_escapes(ending, ending->setup->walls);
    result_describe(result, "energy %.6f of the start; %d escape", after / before, escapes);
    return fabs(after / before - 1) <= 0.001 && escapes == 0;
}

// Where a disc that would have reached `free` is, after bouncing between the tunnel's two sides.
static double fold(double free, double radius) {
    double span = TUNNEL_SIDE - 2 * radius;
    return radius + span - fabs(scalar_wrap(free - radius, 2 * span) - span);
}

bool quality_of_tunnel(const Ending *ending, Result *result) {
    const Setup *setup = ending->setup;
    double astray = 0, drift = 0, speed = vec2_length(setup->discs[0].vel);
    for (int i = 0; i < setup->disc_count; i++) {
        const Disc *start = &setup->discs[i], *end = &ending->discs[i];
        Vec2 free = vec2_along(start->pos, start->vel, ending->seconds);
        Vec2 truth = vec2(fold(free.x, start->radius), fold(free.y, start->radius));
        astray += vec2_distance(end->pos, truth) / setup->disc_count;
        drift = scalar_max(drift, 100 * fabs(vec2_length(end->vel) / speed - 1));
    }
    int escapes = count_escapes(ending, box_at(0, 0, TUNNEL_SIDE, TUNNEL_SIDE));
    result_describe(result, "%d escape; speed off %.3f%%; %.3f m astray", escapes, drift, astray);
    return escapes == 0 && drift <= 0.1 && (speed > 11 || astray < 0.01);
}

bool quality_of_flight(const Ending *ending, Result *result) {
    const Setup *setup = ending->setup;
    double seconds = ending->seconds, sum = 0;
    for (int i = 0; i < setup->disc_count; i++) {
        Vec2 mean_vel = vec2_along(setup->discs[i].vel, setup->gravity, seconds / 2);
        Vec2 truth = vec2_along(setup->discs[i].pos, mean_vel, seconds);
        sum += vec2_distance(ending->discs[i].pos, truth);
    }
    double astray = sum / setup->disc_count;
    result_describe(result, "%.3f m astray after %g s", astray, seconds);
    return astray <= 0.005;
}

bool quality_of_memory(const Ending *ending, Result *result) {
    double each = result->bytes / ending->setup->disc_count;
    result_describe(result, "%.0f bytes a ball", each);
    return each < 1024;
}
