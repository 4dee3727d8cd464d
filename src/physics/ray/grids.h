// The index for rays: a tree of boxes whose leaves are uniform grids. Evenly spread circles make
// one grid, which a ray walks cell by cell. Circles that would crowd a grid are split into two
// groups, by place or by size, so each circle is in exactly one grid. Its memory is scratch.
#pragma once

#include "base/box.h"
#include "base/store.h"
#include "physics/ray/search.h"

typedef struct GridNode {
    Box bounds;
    int32_t children; // the first of two nodes, or 0 for a grid
    int32_t first_cell, columns, rows;
    Vec2 cell_size, cells_per_metre;
} GridNode;

typedef struct Grids {
    Circle *circles; // the caller fills this, and grids_build reorders it
    GridNode *nodes;
    int32_t *cell_starts; // cell k holds the entries from cell_starts[k] to cell_starts[k + 1]
    Circle *entries;      // copies, so that a cell is one run of memory
    int node_count, node_capacity, cell_count;

    // Each circle is filed as if it were larger by `margin`, which is far more than rounding can
    // move a hit by, provided that the ray starts inside `trusted`.
    double margin;
    Box trusted;
} Grids;

Grids grids_create(Store *store, int capacity);

// Indexes the first `count` circles, of which there is at least one.
void grids_build(Grids *grids, int count);

// Offers the search every circle that could change it. The ray starts inside `trusted`.
void grids_walk(const Grids *grids, Search *search);

static inline int grid_column(const GridNode *grid, double x) {
    return (int)scalar_clamp((x - grid->bounds.min.x) * grid->cells_per_metre.x, 0,
                             grid->columns - 1);
}

static inline int grid_row(const GridNode *grid, double y) {
    return (int)scalar_clamp((y - grid->bounds.min.y) * grid->cells_per_metre.y, 0, grid->rows - 1);
}
