#include "physics/world/hilbert.h"

#include "physics/world/state.h"

enum {
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    MOST_BITS = 30
};

uint64_t hilbert_distance(uint32_t x, uint32_t y, int bits) {
    uint64_t distance = 0;
    for (int bit = bits - 1; bit >= 0; bit--) {
        uint32_t right = x >> bit & 1, up = y >> bit & 1;
        distance = distance << 2 | (3 * right ^ up);
        // The two lower quarters hold the curve mirrored about one diagonal or the other.
        uint32_t lower = up - 1, flip = lower & (0 - right), swap = (x ^ y) & lower;
        x ^= swap ^ flip;
        y ^= swap ^ flip;
    }
    return distance;
}

static void sort_by_digit(const HilbertKey *from, HilbertKey *to, int count, int shift) {
    int starts[DIGITS + 1] = {0};
    for (int i = 0; i < count; i++) {
        starts[(from[i].distance >> shift) % DIGITS + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        starts[digit + 1] += starts[digit];
    }
    for (int i = 0; i < count; i++) {
        to[starts[(from[i].distance >> shift) % DIGITS]++] = from[i];
    }
}

void hilbert_sort(const BallBody *bodies, int count, HilbertKey *keys, int32_t *order) {
    Box all = box_empty();
    double cell = INFINITY;
    for (int i = 0; i < count; i++) {
        all = box_include(all, bodies[i].pos);
        cell = scalar_min(cell, 2 * bodies[i].radius);
    }
    double cells = scalar_max(box_size(all).x, box_size(all).y) / cell;
    int bits = 1;
    while (bits < MOST_BITS && (1 << bits) <= cells) {
        bits++;
    }
    for (int i = 0; i < count; i++) {
        Vec2 at = vec2_scale(vec2_sub(bodies[i].pos, all.min), 1 / cell);
        uint32_t x = (uint32_t)scalar_clamp(at.x, 0, (1 << bits) - 1);
        uint32_t y = (uint32_t)scalar_clamp(at.y, 0, (1 << bits) - 1);
        keys[i] = (HilbertKey){hilbert_distance(x, y, bits), i};
    }
    HilbertKey *from = keys, *to = keys + count;
    for (int shift = 0; shift < 2 * bits; shift += DIGIT_BITS) {
        sort_by_digit(from, to, count, shift);
        HilbertKey *sorted = to;
        to = from;
        from = sorted;
    }
    for (int i = 0; i < count; i++) {
        order[i] = from[i].ball;
    }
}
