#include "physics/track/discs.h"

#include <stdlib.h>

// The node in the middle of a range of the array bounds that range.
typedef struct DiscNode {
    Disc disc;
    Box bounds;
    double key; // for sorting
    int index;  // breaks ties
} DiscNode;

static int compare_nodes(const void *first, const void *second) {
    const DiscNode *a = first, *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->index - b->index;
}

static Box disc_bounds(const Disc *disc) {
    return box_around(disc->pos, disc->radius);
}

static void build(DiscNode *nodes, int count) {
    if (count == 0) {
        return;
    }
    Box bounds = box_empty();
    for (int i = 0; i < count; i++) {
        bounds = box_join(bounds, disc_bounds(&nodes[i].disc));
    }
    bool wide = box_size(bounds).x > box_size(bounds).y;
    for (int i = 0; i < count; i++) {
        nodes[i].key = wide ? nodes[i].disc.pos.x : nodes[i].disc.pos.y;
    }
    qsort(nodes, (size_t)count, sizeof *nodes, compare_nodes);
    int middle = count / 2;
    nodes[middle].bounds = bounds;
    build(nodes, middle);
    build(nodes + middle + 1, count - middle - 1);
}

Discs discs_create(Store *store, const Disc *discs, int count) {
    DiscNode *nodes = store_scratch(store, count, sizeof *nodes);
    for (int i = 0; i < count; i++) {
        nodes[i] = (DiscNode){.disc = discs[i], .index = i};
    }
    build(nodes, count);
    return (Discs){count, nodes};
}

bool discs_visit(const Discs *discs, Box box, DiscVisit visit, void *context) {
    int middle = discs->count / 2;
    if (discs->count == 0 || !box_overlaps(discs->nodes[middle].bounds, box)) {
        return false;
    }
    const Disc *disc = &discs->nodes[middle].disc;
    Discs before = {middle, discs->nodes};
    Discs after = {discs->count - middle - 1, discs->nodes + middle + 1};
    return (box_overlaps(disc_bounds(disc), box) && visit(disc, context)) ||
           discs_visit(&before, box, visit, context) || discs_visit(&after, box, visit, context);
}

typedef struct DiscSweep {
    Vec2 from, to;
    double margin;
} DiscSweep;

static bool meets_sweep(const Disc *disc, void *context) {
    const DiscSweep *sweep = context;
    return segment_distance(sweep->from, sweep->to, disc->pos) < disc->radius + sweep->margin;
}

bool discs_touch(const Discs *discs, Vec2 from, Vec2 to, double margin) {
    return discs_visit(discs, box_grow(box_between(from, to), margin), meets_sweep,
                       &(DiscSweep){from, to, margin});
}
