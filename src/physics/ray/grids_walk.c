#include "physics/ray/grids.h"

// A ray along an axis is tilted by this much, which keeps every quotient finite.
#define LEAST_SLANT 0x1p-100

enum {
    // Half of a walk's time goes on waiting for memory, so it asks for several cells together.
    CELLS_AT_ONCE = 3
};

typedef struct Walk {
    const Grids *grids;
    Search *search;
    Vec2 origin, heading; // a unit vector
    Vec2 pace;            // metres along the ray for each metre along an axis
} Walk;

static double slanted(double component) {
    return fabs(component) < LEAST_SLANT ? LEAST_SLANT : component;
}

// How far the ray goes before it is inside the box; INFINITY when it never is.
static double distance_to_box(const Walk *walk, Box box) {
    Vec2 low = vec2_sub(box.min, walk->origin), high = vec2_sub(box.max, walk->origin);
    Box crossings = box_between(vec2(low.x * walk->pace.x, low.y * walk->pace.y),
                                vec2(high.x * walk->pace.x, high.y * walk->pace.y));
    double enter = scalar_max(scalar_max(crossings.min.x, crossings.min.y), 0);
    return enter <= scalar_min(crossings.max.x, crossings.max.y) ? enter : INFINITY;
}

// The ray's progress along one axis of a grid.
typedef struct Axis {
    int step;       // +1 or -1
    int line, last; // the next grid line to be crossed, and the grid's far edge
    double offset;  // from the ray's origin to line 0
} Axis;

typedef struct Cursor {
    Axis x, y;
    int cell;
    double distance; // at which the ray enters the cell
    bool outside;
} Cursor;

// One cell, and the stretch of the ray that lies in it.
typedef struct Visit {
    const Circle *first, *end;
    double from, to;
} Visit;

static Axis axis_start(int cell, int cells, double offset, double pace) {
    int forward = pace > 0;
    return (Axis){2 * forward - 1, cell + forward, cells * forward, offset};
}

static Cursor cursor_start(const Walk *walk, const GridNode *grid, double distance) {
    // A ray that starts in the grid need not wait for its heading to be worked out.
    Vec2 start = distance > 0 ? vec2_along(walk->origin, walk->heading, distance) : walk->origin;
    Vec2 corner = vec2_sub(grid->bounds.min, walk->origin);
    int column = grid_column(grid, start.x), row = grid_row(grid, start.y);
    return (Cursor){
        .x = axis_start(column, grid->columns, corner.x, walk->pace.x),
        .y = axis_start(row, grid->rows, corner.y, walk->pace.y),
        .cell = grid->first_cell + row * grid->columns + column,
        .distance = distance,
    };
}

// Gives the cursor's cell and moves on. The turns of a walk cannot be predicted, so they are
// arithmetic and not branches.
static Visit cursor_advance(const Walk *walk, const GridNode *grid, Cursor *cursor) {
    Axis *x = &cursor->x, *y = &cursor->y;
    // Found afresh, because adding up steps would let the error grow past the margin.
    double to_x = (x->offset + x->line * grid->cell_size.x) * walk->pace.x;
    double to_y = (y->offset + y->line * grid->cell_size.y) * walk->pace.y;
    const int32_t *starts = &walk->grids->cell_starts[cursor->cell];
    Visit visit = {&walk->grids->entries[starts[0]], &walk->grids->entries[starts[1]],
                   cursor->distance, scalar_max(scalar_min(to_x, to_y), cursor->distance)};
    int across = to_x < to_y, upward = !across;
    cursor->outside = (across & (x->line == x->last)) | (upward & (y->line == y->last));
    cursor->cell += across * x->step + upward * y->step * grid->columns;
    cursor->distance = visit.to;
    x->line += across * x->step;
    y->line += upward * y->step;
    return visit;
}

static void walk_grid(const Walk *walk, const GridNode *grid, double distance) {
    Search *search = walk->search;
    const Ray ray = *search->ray;
    Cursor cursor = cursor_start(walk, grid, distance);
    while (!cursor.outside) {
        Visit visits[CELLS_AT_ONCE];
        int count = 0;
        do {
            visits[count] = cursor_advance(walk, grid, &cursor);
            __builtin_prefetch(visits[count].first);
            __builtin_prefetch(visits[count].first + 2);
            __builtin_prefetch(visits[count].end);
        } while (++count < CELLS_AT_ONCE && !cursor.outside);
        for (const Visit *visit = visits; visit < visits + count; visit++) {
            for (const Circle *circle = visit->first; circle < visit->end; circle++) {
                if (search_may_hit(&ray, circle)) {
                    search_offer(search, circle, visit->from, visit->to);
                }
            }
            if (search->distance < visit->to) {
                return;
            }
        }
    }
}

static void walk_node(const Walk *walk, const GridNode *node, double distance) {
    if (distance == INFINITY || distance > walk->search->distance) {
        return;
    }
    if (!node->children) {
        walk_grid(walk, node, distance);
        return;
    }
    const GridNode *children = &walk->grids->nodes[node->children];
    const double distances[] = {distance_to_box(walk, children[0].bounds),
                                distance_to_box(walk, children[1].bounds)};
    int nearer = distances[1] < distances[0];
    walk_node(walk, &children[nearer], distances[nearer]);
    walk_node(walk, &children[!nearer], distances[!nearer]);
}

void grids_walk(const Grids *grids, Search *search) {
    const Ray *ray = search->ray;
    Vec2 heading =
        vec2(slanted(ray->direction.x / ray->length), slanted(ray->direction.y / ray->length));
    Walk walk = {grids, search, ray->origin, heading, {1 / heading.x, 1 / heading.y}};
    walk_node(&walk, grids->nodes, distance_to_box(&walk, grids->nodes->bounds));
}
