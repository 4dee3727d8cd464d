// Finds, once a tick, which pairs may touch and where.
#pragma once

#include "physics/body/collide.h"

#define SAME_NORMAL 0.7F // a cosine: a point whose normal turns less keeps its forces

// Updates the pairs too. Those between sleepers keep the points that they had.
void narrow_phase_run(BodyWorld *world);

// Puts new points in a pair, and hands each the force and depth of the one that it replaces.
void narrow_phase_adopt(PartPair *pair, const Manifold *manifold);

// positive_part, in the single precision that pairs keep.
static inline float positive_float(float value) {
    return (value + fabsf(value)) / 2;
}

static inline Vec2 pair_normal(const PartPair *pair) {
    return vec2(pair->normal_x, pair->normal_y);
}

static inline bool pair_is_loaded(const PartPair *pair) {
    return pair->force[0] + pair->force[1] > 0;
}

// How fast a point closes along the normal, and how fast the two slide, as the tick begins.
double pair_closing_speed(const BodyWorld *world, const PartPair *pair, int point);
double pair_sliding_speed(const BodyWorld *world, const PartPair *pair);
