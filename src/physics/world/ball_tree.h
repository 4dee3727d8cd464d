// Finds the balls whose bounds overlap a box. The tree packs the balls, eight to a node, in their
// order along a Hilbert curve, so it suits any mix of sizes and any spread.
//
// The order and the bounds are state. The nodes are scratch: they may be looser than they need be,
// which changes neither what a search finds nor the order in which it finds it.
#pragma once

#include "physics/world/bounds.h"

BallTree *ball_tree_create(Store *store, int capacity);

// The order or the bounds have been changed behind the tree's back.
void ball_tree_forget(BallTree *tree);

// Counts a ball that has been put somewhere new, far from its neighbours in the order.
void ball_tree_note_jump(World *world);

void ball_tree_set_bounds(World *world, int ball, Bounds bounds);

// Readies the tree for searches. Gives true when it has put the balls in a new order.
bool ball_tree_refresh(World *world);

// Each ball's place in the order.
const int32_t *ball_tree_places(const BallTree *tree);

// Fills `found`, which has room for every ball, and gives the count. `skipped` is a ball, or -1.
int ball_tree_find(const World *world, Bounds bounds, int skipped, int32_t *found);

// The other balls that overlap one ball's bounds. Gives up, and sets
// `crowded`, on finding more than `most` that are at least as large as it is.
int ball_tree_find_around(const World *world, int ball, int most, int32_t *found, bool *crowded);

// Searches the bounds of up to FLOCK balls at once. Each number found holds a member and a place in
// the order (fan.h), ascending, and lasts until the next search. Gives -1 if they are too many.
int ball_tree_find_flock(const World *world, const int32_t *balls, int members,
                         const int32_t **found);
