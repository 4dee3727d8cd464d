// Solves a symmetric, positive definite system of 3 x 3 blocks, with one block row for each body
// and a block off the diagonal for each two that are linked. The pattern is planned once, and then
// factored as L D Lᵀ as often as the numbers change.
#pragma once

#include "base/store.h"

typedef struct Sparse Sparse;

typedef double Triple[3];

Sparse *sparse_create(Store *store, int most_nodes, int most_links);

void sparse_begin(Sparse *sparse, int nodes, int links);

// Gives the link between two different nodes, which is the same each time that it is asked for.
int sparse_link(Sparse *sparse, int a, int b);

// Orders the nodes by least degree. False when the factor would be too dense to be worth having.
bool sparse_plan(Sparse *sparse);

// Makes the matrix diagonal.
void sparse_clear(Sparse *sparse, const Triple *diagonal);

// Adds `weight` times the outer product of `j` with itself to a node's own block.
void sparse_stiffen(Sparse *sparse, int node, const Triple j, double weight);

// Adds `weight` times the outer product of `ja` and `jb` to the block of a link from `a` to `b`.
void sparse_couple(Sparse *sparse, int link, int a, int b, const Triple ja, const Triple jb,
                   double weight);

// No pivot can be under its node's `floors`, the masses, so one that rounding puts there is raised.
void sparse_factor(Sparse *sparse, const Triple *floors);

// Replaces the right-hand side with the solution.
void sparse_solve(const Sparse *sparse, Triple *values);
