#include "physics/body/part_tree.h"

#include "physics/world/fan.h"

enum {
    WAYS = 4,
    DEEPEST_STACK = 64,
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS
};

typedef float Sides __attribute__((vector_size(16)));

// Rounding keeps order, so boxes that overlap still do in single precision. The children of node
// n are 4n + 1 to 4n + 4.
struct PartNode {
    Sides min_x, min_y, max_x, max_y;
};

static int first_leaf_for(int count) {
    int first = 0;
    for (int held = WAYS; held < count; held *= WAYS) {
        first = first * WAYS + 1;
    }
    return first;
}

PartTree part_tree_create(Store *store, int capacity) {
    PartTree tree = {0};
    int nodes = first_leaf_for(capacity) + capacity / WAYS + 1;
    tree.parts = store_scratch(store, capacity, sizeof(int32_t));
    tree.nodes = store_scratch(store, nodes, sizeof(PartNode));
    tree.keys = store_scratch(store, capacity, sizeof(uint64_t));
    tree.spare_keys = store_scratch(store, capacity, sizeof(uint64_t));
    return tree;
}

static uint64_t spread_bits(double value) {
    uint32_t bits = (uint32_t)scalar_clamp(value, 0, UINT16_MAX);
    bits = (bits | bits << 8) & 0x00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0fU;
    bits = (bits | bits << 2) & 0x33333333U;
    return (bits | bits << 1) & 0x55555555U;
}

static void sort_parts(PartTree *tree, const BodyPart *parts) {
    Box all = box_empty();
    for (int i = 0; i < tree->count; i++) {
        all = box_include(all, box_center(parts[tree->parts[i]].bounds));
    }
    double scale = UINT16_MAX / (scalar_max(box_size(all).x, box_size(all).y) + 1e-9);
    uint64_t *keys = tree->keys, *spare = tree->spare_keys;
    for (int i = 0; i < tree->count; i++) {
        Vec2 at = vec2_scale(vec2_sub(box_center(parts[tree->parts[i]].bounds), all.min), scale);
        keys[i] = (spread_bits(at.x) | spread_bits(at.y) << 1) << 32 | (uint32_t)tree->parts[i];
    }
    for (int shift = 32; shift < 64 && tree->count > WAYS; shift += DIGIT_BITS) {
        int starts[DIGITS + 1] = {0};
        for (int i = 0; i < tree->count; i++) {
            starts[(keys[i] >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int i = 0; i < tree->count; i++) {
            spare[starts[(keys[i] >> shift) % DIGITS]++] = keys[i];
        }
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    for (int i = 0; i < tree->count; i++) {
        tree->parts[i] = (int32_t)(keys[i] & INT32_MAX);
    }
}

static void set_entry(PartNode *node, int way, Box box) {
    node->min_x[way] = (float)box.min.x;
    node->min_y[way] = (float)box.min.y;
    node->max_x[way] = (float)box.max.x;
    node->max_y[way] = (float)box.max.y;
}

static Box entry_box(const PartNode *node, int way) {
    return (Box){{node->min_x[way], node->min_y[way]}, {node->max_x[way], node->max_y[way]}};
}

void part_tree_build(PartTree *tree, const BodyPart *parts) {
    sort_parts(tree, parts);
    tree->first_leaf = first_leaf_for(tree->count);
    int entries = tree->count;
    for (int first = tree->first_leaf;; first = (first - 1) / WAYS) {
        int nodes = (entries + WAYS - 1) / WAYS;
        for (int i = 0; i < nodes * WAYS; i++) {
            Box box = box_empty();
            if (i < entries && first == tree->first_leaf) {
                box = parts[tree->parts[i]].bounds;
            }
            for (int way = 0; i < entries && first != tree->first_leaf && way < WAYS; way++) {
                box = box_join(box, entry_box(&tree->nodes[first * WAYS + 1 + i], way));
            }
            set_entry(&tree->nodes[first + i / WAYS], i % WAYS, box);
        }
        if (first == 0) {
            return;
        }
        entries = nodes;
    }
}

bool part_tree_search(const PartTree *tree, const BodyPart *parts, Box box, PartVisitor *visit,
                      void *context) {
    const Box finite = box_around(vec2(0, 0), 1e30); // an empty entry overlaps an infinite box
    Vec2 low = box_clamp(finite, box.min), high = box_clamp(finite, box.max);
    float min_x = (float)low.x, min_y = (float)low.y, max_x = (float)high.x, max_y = (float)high.y;
    int stack[DEEPEST_STACK], depth = tree->count > 0;
    stack[0] = 0;
    while (depth > 0) {
        int index = stack[--depth];
        const PartNode *node = &tree->nodes[index];
        unsigned hits = fan_bits((node->min_x <= max_x) & (node->min_y <= max_y) &
                                 (node->max_x >= min_x) & (node->max_y >= min_y));
        if (index < tree->first_leaf) {
            for (int way = 0; way < WAYS; way++) {
                stack[depth] = index * WAYS + 1 + way;
                depth += (int)(hits >> way & 1);
            }
            continue;
        }
        for (; hits; hits &= hits - 1) {
            int part = tree->parts[(index - tree->first_leaf) * WAYS + __builtin_ctz(hits)];
            if (box_overlaps(parts[part].bounds, box) && !visit(part, context)) {
                return false;
            }
        }
    }
    return true;
}

static bool ray_meets(const Ray *ray, double reach, Box box) {
    if (box_is_empty(box)) {
        return false;
    }
    box = box_grow(box, 1e-6 * (vec2_taxicab(box.min) + vec2_taxicab(box.max))); // for rounding
    Vec2 along = vec2_scale(ray->direction, 1 / ray->length), half = vec2_scale(box_size(box), 0.5);
    Vec2 offset = vec2_sub(box_center(box), ray->origin);
    double ahead = vec2_dot(offset, along);
    double depth = fabs(along.x) * half.x + fabs(along.y) * half.y;
    double width = fabs(along.y) * half.x + fabs(along.x) * half.y;
    return fabs(vec2_cross(along, offset)) <= width && ahead >= -depth && ahead - depth <= reach;
}

void part_tree_cast(const PartTree *tree, const Ray *ray, const double *reach, PartVisitor *visit,
                    void *context) {
    int stack[DEEPEST_STACK], depth = tree->count > 0;
    stack[0] = 0;
    while (depth > 0) {
        int index = stack[--depth];
        for (int way = 0; way < WAYS; way++) {
            if (!ray_meets(ray, *reach, entry_box(&tree->nodes[index], way))) {
                continue;
            }
            if (index < tree->first_leaf) {
                stack[depth++] = index * WAYS + 1 + way;
            } else {
                visit(tree->parts[(index - tree->first_leaf) * WAYS + way], context);
            }
        }
    }
}
