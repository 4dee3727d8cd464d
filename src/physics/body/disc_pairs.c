#include "physics/body/disc_pairs.h"

#include "physics/body/narrow_phase.h"

#define APART 1e-15F
#define TINY 1e-30F // keeps a divisor from zero

// Of `b` as seen from `a`, laid out so that the compiler takes four at once.
typedef struct Discs {
    float x[DISC_BLOCK], y[DISC_BLOCK], travel_x[DISC_BLOCK], travel_y[DISC_BLOCK];
    float radius_a[DISC_BLOCK], radius_b[DISC_BLOCK], margin[DISC_BLOCK];
    float excess[DISC_BLOCK]; // the square of their distance, less that of the summed radii
    float normal_x[DISC_BLOCK], normal_y[DISC_BLOCK], gap[DISC_BLOCK];
    int32_t near[DISC_BLOCK];
} Discs;

static void gather(const BodyWorld *world, const int32_t *pairs, int count, Discs *discs) {
    for (int k = 0; k < count; k++) {
        const PartPair *pair = &world->pairs[pairs[k]];
        const RigidBody *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
        Vec2 offset = vec2_sub(b->center, a->center);
        double radius = a->reach + b->reach;
        discs->x[k] = (float)offset.x;
        discs->y[k] = (float)offset.y;
        discs->excess[k] = (float)(vec2_dot(offset, offset) - radius * radius);
        discs->travel_x[k] = (float)(b->travel.x - a->travel.x);
        discs->travel_y[k] = (float)(b->travel.y - a->travel.y);
        discs->radius_a[k] = (float)a->reach;
        discs->radius_b[k] = (float)b->reach;
        discs->margin[k] = (float)(a->slack + b->slack);
    }
}

// The normal is taken where they first touch, or else where they are nearest.
static void meet(Discs *discs, int count) {
    for (int k = 0; k < count; k++) {
        float x = discs->x[k], y = discs->y[k], excess = discs->excess[k];
        float travel_x = discs->travel_x[k], travel_y = discs->travel_y[k];
        float closing = positive_float(-(x * travel_x + y * travel_y));
        float squared = travel_x * travel_x + travel_y * travel_y;
        float root = sqrtf(positive_float(closing * closing - squared * positive_float(excess)));
        float touch = positive_float(excess) / (closing + root + TINY),
              pass = closing / (squared + TINY);
        float share = touch < pass ? touch : pass;
        share = 1 - positive_float(1 - share);
        x += travel_x * share;
        y += travel_y * share;
        y -= APART; // at one point, `a` is taken to be above
        float distance = sqrtf(x * x + y * y), back = -1 / distance;
        float opening = (x * travel_x + y * travel_y) * -back;
        float gap = (excess + share * (share * squared - 2 * closing)) /
                        (distance + discs->radius_a[k] + discs->radius_b[k]) -
                    share * opening;
        discs->normal_x[k] = x * back;
        discs->normal_y[k] = y * back;
        discs->gap[k] = gap;
        discs->near[k] = gap - positive_float(-opening) <= discs->margin[k];
    }
}

// A disc's point has no lever, so those stay at zero.
static void adopt(const BodyWorld *world, const int32_t *pairs, int count, const Discs *discs) {
    PartPair *all = world->pairs;
    int32_t parted[DISC_BLOCK] = {0};
    int parted_count = 0, last = world->state->pairs - 1;
    for (int k = 0; k < count; k++) {
        __builtin_prefetch(&all[int_min(pairs[k] + 2 * DISC_BLOCK, last)]);
        PartPair *pair = &all[pairs[k]];
        float alike = discs->normal_x[k] * pair->normal_x + discs->normal_y[k] * pair->normal_y;
        parted[parted_count] = pairs[k];
        parted_count += pair->near & !(discs->near[k] & (alike >= SAME_NORMAL));
        pair->count = pair->near = discs->near[k];
        pair->normal_x = discs->normal_x[k];
        pair->normal_y = discs->normal_y[k];
        pair->gap[0] = pair->gap[1] = discs->gap[k];
        pair->height_a = -discs->radius_a[k];
        pair->height_b = discs->radius_b[k];
    }
    for (int k = 0; k < parted_count; k++) {
        PartPair *pair = &all[parted[k]];
        pair_forget_forces(pair);
        pair->pushed &= pair->near;
    }
}

void disc_pairs_collide(const BodyWorld *world, const int32_t *pairs, int count) {
    Discs discs;
    gather(world, pairs, count, &discs);
    meet(&discs, count);
    adopt(world, pairs, count, &discs);
}
