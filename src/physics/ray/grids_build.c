#include "physics/ray/grids.h"

#include "base/units.h"

#include <assert.h>
#include <string.h>

#define CIRCLES_PER_CELL 2.5
#define MOST_CELLMATES 8.0   // on average; a grid with more is split, if that can help
#define WIDE_SIZE_RANGE 8.0  // the largest radius over the smallest
#define LEAST_CELL_RADII 4.0 // a cell's side over the root mean square radius

enum {
    // A circle lies in at most (2 + diameter / side)^2 cells, so in 2.5^2 on average.
    ENTRIES_PER_CIRCLE = 7,
    FEWEST_TO_SPLIT = 32,
    DEEPEST = 64
};

typedef struct Group {
    Circle *circles;
    int count;
} Group;

typedef struct GroupExtent {
    Box bounds, centers;
    double least_radius, greatest_radius, typical_radius; // with the margin
} GroupExtent;

typedef enum Property {
    PROPERTY_X,
    PROPERTY_Y,
    PROPERTY_RADIUS
} Property;

Grids grids_create(Store *store, int capacity) {
    int nodes = 1 + capacity / 4;
    return (Grids){
        .circles = store_scratch(store, capacity, sizeof(Circle)),
        .nodes = store_scratch(store, nodes, sizeof(GridNode)),
        .cell_starts = store_scratch(store, capacity + 1, sizeof(int32_t)),
        .entries = store_scratch(store, capacity, ENTRIES_PER_CIRCLE * sizeof(Circle)),
        .node_capacity = nodes,
    };
}

static GroupExtent measure_group(Group group, double margin) {
    GroupExtent extent = {.bounds = box_empty(), .centers = box_empty(), .least_radius = INFINITY};
    double squares = 0;
    for (int i = 0; i < group.count; i++) {
        Vec2 center = group.circles[i].center;
        double radius = group.circles[i].radius + margin;
        extent.bounds = box_join(extent.bounds, box_around(center, radius));
        extent.centers = box_include(extent.centers, center);
        extent.least_radius = scalar_min(extent.least_radius, radius);
        extent.greatest_radius = scalar_max(extent.greatest_radius, radius);
        squares += radius * radius;
    }
    extent.typical_radius = sqrt(squares / group.count);
    return extent;
}

// No more cells than circles, and none narrower than `side`.
static GridNode lay_out(Box bounds, double side, int count, int first_cell) {
    Vec2 size = box_size(bounds);
    int columns = scalar_to_int(size.x / side, 1, count);
    int rows = scalar_to_int(size.y / side, 1, count / columns);
    return (GridNode){
        .bounds = bounds,
        .first_cell = first_cell,
        .columns = columns,
        .rows = rows,
        .cell_size = {size.x / columns, size.y / rows},
        .cells_per_metre = {columns / size.x, rows / size.y},
    };
}

// A zero for each of the grid's cells, kept where that cell's end will be.
static int32_t *clear_tallies(Grids *grids, const GridNode *grid) {
    int32_t *tallies = &grids->cell_starts[grid->first_cell + 1];
    return memset(tallies, 0, (size_t)grid->columns * (size_t)grid->rows * sizeof *tallies);
}

static bool is_crowded(Grids *grids, const GridNode *grid, Group group) {
    int32_t *tallies = clear_tallies(grids, grid);
    int64_t pairs = 0;
    for (int i = 0; i < group.count; i++) {
        Vec2 center = group.circles[i].center;
        pairs += tallies[grid_row(grid, center.y) * grid->columns + grid_column(grid, center.x)]++;
    }
    return 2 * (double)pairs > MOST_CELLMATES * group.count;
}

// Advances the cursor of each cell that a circle reaches, writing the circle there if `entries`
// is given.
static void deal(const GridNode *grid, Group group, double margin, int32_t *cursors,
                 Circle *entries) {
    for (const Circle *circle = group.circles; circle < group.circles + group.count; circle++) {
        Box box = box_around(circle->center, circle->radius + margin);
        int left = grid_column(grid, box.min.x), right = grid_column(grid, box.max.x);
        int top = grid_row(grid, box.max.y);
        for (int row = grid_row(grid, box.min.y); row <= top; row++) {
            for (int column = left; column <= right; column++) {
                int32_t place = cursors[row * grid->columns + column]++;
                if (entries) {
                    entries[place] = *circle;
                }
            }
        }
    }
}

static void fill(Grids *grids, const GridNode *grid, Group group) {
    int cells = grid->columns * grid->rows;
    int32_t *cursors = clear_tallies(grids, grid);
    deal(grid, group, grids->margin, cursors, NULL);
    int32_t first = grids->cell_starts[grid->first_cell], next = first;
    for (int cell = 0; cell < cells; cell++) {
        int32_t tally = cursors[cell];
        cursors[cell] = next;
        next += tally;
    }
    assert(next - first <= ENTRIES_PER_CIRCLE * group.count);
    deal(grid, group, grids->margin, cursors, grids->entries);
    grids->cell_count += cells;
}

// Moves the circles whose property is below `limit` to the front, and counts them.
static int partition(Group group, Property property, double limit) {
    int below = 0;
    for (int i = 0; i < group.count; i++) {
        Circle circle = group.circles[i];
        const double values[] = {circle.center.x, circle.center.y, circle.radius};
        if (values[property] < limit) {
            group.circles[i] = group.circles[below];
            group.circles[below++] = circle;
        }
    }
    return below;
}

// Gives the size of the first part, or 0 when the circles overlap so much that no split can help.
static int split(Group group, const GroupExtent *extent, bool cells_at_their_smallest) {
    if (cells_at_their_smallest) {
        double between = sqrt(extent->least_radius * extent->greatest_radius);
        bool varied = extent->greatest_radius > WIDE_SIZE_RANGE * extent->least_radius;
        return varied ? partition(group, PROPERTY_RADIUS, between) : 0;
    }
    Vec2 size = box_size(extent->centers), middle = box_center(extent->centers);
    return size.x > size.y ? partition(group, PROPERTY_X, middle.x)
                           : partition(group, PROPERTY_Y, middle.y);
}

static void build_node(Grids *grids, GridNode *node, Group group, int depth) {
    GroupExtent extent = measure_group(group, grids->margin);
    Vec2 size = box_size(extent.bounds);
    double even_side = sqrt(CIRCLES_PER_CELL * size.x * size.y / group.count);
    double least_side = LEAST_CELL_RADII * extent.typical_radius;
    *node =
        lay_out(extent.bounds, scalar_max(even_side, least_side), group.count, grids->cell_count);

    bool may_split = group.count >= FEWEST_TO_SPLIT && depth < DEEPEST &&
                     grids->node_count + 2 <= grids->node_capacity;
    int first = 0;
    if (may_split && is_crowded(grids, node, group)) {
        first = split(group, &extent, least_side >= even_side);
    }
    if (first == 0 || first == group.count) {
        fill(grids, node, group);
        return;
    }
    node->children = grids->node_count;
    grids->node_count += 2;
    GridNode *children = &grids->nodes[node->children];
    build_node(grids, &children[0], (Group){group.circles, first}, depth + 1);
    build_node(grids, &children[1], (Group){group.circles + first, group.count - first}, depth + 1);
}

void grids_build(Grids *grids, int count) {
    assert(count > 0);
    double reach = 2 * LIMIT_COORDINATE;
    for (const Circle *circle = grids->circles; circle < grids->circles + count; circle++) {
        reach = scalar_max(vec2_taxicab(circle->center) + circle->radius, reach);
    }
    // Thousands of times the rounding of the largest coordinate, and under a micrometre.
    grids->margin = reach * 0x1p-39;
    grids->trusted = box_around(vec2(0, 0), reach);
    grids->node_count = 1;
    grids->cell_count = 0;
    build_node(grids, grids->nodes, (Group){grids->circles, count}, 0);
}
