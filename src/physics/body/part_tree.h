// Finds the parts whose bounds overlap a box. The tree is built afresh in Morton order, four to a
// node, so it depends on the bounds alone and a search gives the same order after a rewind.
#pragma once

#include "physics/body/state.h"

typedef struct PartNode PartNode;

typedef struct PartTree {
    int32_t *members; // the owner fills these, then builds
    int32_t *parts;   // the same, in the tree's order
    int count;
    PartNode *nodes;
    int first_leaf;
    Vec2 *centers;
    uint64_t *keys, *spare_keys;
} PartTree;

// Gives false to end the search.
typedef bool PartVisitor(int part, void *context);

PartTree part_tree_create(Store *store, int capacity);
void part_tree_build(PartTree *tree, const BodyPart *parts);

// False when the visitor ended it.
bool part_tree_search(const PartTree *tree, const BodyPart *parts, Box box, PartVisitor *visit,
                      void *context);

// Visits the parts whose bounds the ray meets within `*reach`, which the visitor may lower.
void part_tree_cast(const PartTree *tree, const Ray *ray, const double *reach, PartVisitor *visit,
                    void *context);
