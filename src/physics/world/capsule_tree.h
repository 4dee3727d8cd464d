// Finds the capsules near a point. Each entry is itself a capsule, so long slanting segments, whose
// boxes would all overlap, are told apart as well as short ones.
#pragma once

#include "base/store.h"
#include "base/vec2.h"

typedef struct Capsule {
    Vec2 from, to;
    double radius;
    int32_t id;
} Capsule;

typedef struct CapsuleNode CapsuleNode;

typedef struct CapsuleTree {
    Capsule *capsules; // the owner fills these, then builds; building reorders them
    int count;
    CapsuleNode *nodes; // in single precision, about `origin`
    Vec2 origin;
    int first_capsule; // its entry
    int32_t *queue;
} CapsuleTree;

CapsuleTree capsule_tree_create(Store *store, int capacity);
void capsule_tree_build(CapsuleTree *tree);

// Gives the ids of all capsules within `reach` of `point`, and of a few more, in no set order.
int capsule_tree_find(const CapsuleTree *tree, Vec2 point, double reach, int32_t *found);
