#include "physics/world/capsule_tree.h"

#include "base/box.h"

enum {
    LEAF = 4
};

// Covers rounding, at the largest coordinates.
#define NODE_MARGIN 1e-6

// Node n splits its capsules in half, between nodes 2n and 2n + 1.
struct CapsuleNode {
    Vec2 from, span;
    double inverse_squared, radius;
    int32_t first, count;
};

CapsuleTree capsule_tree_create(Store *store, int capacity) {
    CapsuleTree tree = {0};
    tree.capsules = store_scratch(store, capacity, sizeof(Capsule));
    tree.nodes = store_scratch(store, capacity + 2, sizeof(CapsuleNode));
    return tree;
}

static double coordinate(const Capsule *capsule, int which) {
    Vec2 end = which < 2 ? capsule->from : capsule->to;
    return which % 2 ? end.y : end.x;
}

// Hoare's selection: puts the `half` least capsules first.
static void split(Capsule *capsules, int count, int half, int which) {
    int low = 0, high = count - 1;
    while (low < high) {
        double pivot = coordinate(&capsules[half], which);
        int i = low, j = high;
        while (i <= j) {
            while (coordinate(&capsules[i], which) < pivot) {
                i++;
            }
            while (coordinate(&capsules[j], which) > pivot) {
                j--;
            }
            if (i <= j) {
                Capsule swapped = capsules[i];
                capsules[i++] = capsules[j];
                capsules[j--] = swapped;
            }
        }
        low = j < half ? i : low;
        high = half < i ? j : high;
    }
}

static void build_node(CapsuleTree *tree, int index, int first, int count) {
    Capsule *capsules = tree->capsules + first;
    Box froms = box_empty(), tos = box_empty();
    for (int i = 0; i < count; i++) {
        froms = box_include(froms, capsules[i].from);
        tos = box_include(tos, capsules[i].to);
    }
    Vec2 from = box_center(froms), to = box_center(tos), span = vec2_sub(to, from);
    double radius = 0, squared = vec2_dot(span, span);
    for (int i = 0; i < count; i++) {
        double stray =
            scalar_max(vec2_distance(capsules[i].from, from), vec2_distance(capsules[i].to, to));
        radius = scalar_max(radius, stray + capsules[i].radius + NODE_MARGIN);
    }
    double inverse = squared > NODE_MARGIN * NODE_MARGIN / 4 ? 1 / squared : 0;
    tree->nodes[index] = (CapsuleNode){from, span, inverse, radius, first, count};
    if (index >= tree->first_leaf) {
        return;
    }
    double spreads[] = {box_size(froms).x, box_size(froms).y, box_size(tos).x, box_size(tos).y};
    int widest = 0;
    for (int which = 1; which < COUNT_OF(spreads); which++) {
        widest = spreads[which] > spreads[widest] ? which : widest;
    }
    split(capsules, count, count / 2, widest);
    build_node(tree, 2 * index, first, count / 2);
    build_node(tree, 2 * index + 1, first + count / 2, count - count / 2);
}

void capsule_tree_build(CapsuleTree *tree) {
    tree->first_leaf = 1;
    while (tree->first_leaf * LEAF < tree->count) {
        tree->first_leaf *= 2;
    }
    if (tree->count > 0) {
        build_node(tree, 1, 0, tree->count);
    }
}

static bool is_near(const CapsuleNode *node, Vec2 point, double reach) {
    Vec2 offset = vec2_sub(point, node->from);
    double along = vec2_dot(offset, node->span) * node->inverse_squared;
    double share = (fabs(along) - fabs(along - 1) + 1) / 2; // clamped to [0, 1], with no branch
    offset = vec2_along(offset, node->span, -share);
    return vec2_dot(offset, offset) <= (reach + node->radius) * (reach + node->radius);
}

// Goes down up to three levels at a time, whose tests the processor can overlap.
static int find_under(const CapsuleTree *tree, int index, Vec2 point, double reach,
                      int32_t *found) {
    int count = 0;
    if (index >= tree->first_leaf) {
        const CapsuleNode *node = &tree->nodes[index];
        for (; count < node->count; count++) {
            found[count] = tree->capsules[node->first + count].id;
        }
        return count;
    }
    int fan = 2 * index >= tree->first_leaf ? 2 : 4 * index >= tree->first_leaf ? 4 : 8;
    unsigned near = 0;
    for (int k = 0; k < fan; k++) {
        near |= (unsigned)is_near(&tree->nodes[fan * index + k], point, reach) << k;
    }
    for (; near; near &= near - 1) {
        count += find_under(tree, fan * index + __builtin_ctz(near), point, reach, found + count);
    }
    return count;
}

int capsule_tree_find(const CapsuleTree *tree, Vec2 point, double reach, int32_t *found) {
    return tree->count > 0 ? find_under(tree, 1, point, reach, found) : 0;
}
