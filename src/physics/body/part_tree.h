// Finds the parts whose bounds overlap a box. The tree has four to a node, and depends on their
// order and their bounds alone, so a search gives the same order after a rewind.
#pragma once

#include "physics/body/state.h"

typedef struct PartNode PartNode;

typedef struct PartTree {
    int32_t *parts; // the owner lists these
    int count;
    PartNode *nodes;
    int first_leaf;
    Vec2 *centers;
    uint64_t *keys, *spare_keys;
} PartTree;

// Gives false to end the search.
typedef bool PartVisitor(int part, void *context);

PartTree part_tree_create(Store *store, int32_t *parts, int capacity);

// Puts its list in Hilbert order. It must then be built again.
void part_tree_sort(PartTree *tree, const BodyPart *parts);
void part_tree_build(PartTree *tree, const BodyPart *parts);

// The part at this place in its list has new bounds.
void part_tree_refit(PartTree *tree, int place, Box box);

// False when the visitor ended it.
bool part_tree_search(const PartTree *tree, const BodyPart *parts, Box box, PartVisitor *visit,
                      void *context);

// Visits the parts whose bounds the ray meets within `*reach`, which the visitor may lower.
void part_tree_cast(const PartTree *tree, const Ray *ray, const double *reach, PartVisitor *visit,
                    void *context);
