#include "physics/world/capsule_tree.h"

#include "base/box.h"
#include "physics/world/fan.h"

// A share of the lengths involved that covers the rounding of single precision, many times over.
#define MARGIN 4e-6

typedef float Floats __attribute__((vector_size(16)));

// Four capsules, each a middle and a unit axis. An empty entry has a radius of minus infinity.
typedef struct CapsuleRow {
    Floats x, y, axis_x, axis_y, half, radius;
} CapsuleRow;

struct CapsuleNode {
    CapsuleRow rows[FAN_ROWS];
};

CapsuleTree capsule_tree_create(Store *store, int capacity) {
    CapsuleTree tree = {0};
    tree.capsules = store_scratch(store, capacity, sizeof(Capsule));
    tree.nodes = store_scratch(store, fan_nodes(capacity), sizeof(CapsuleNode));
    tree.queue = store_scratch(store, fan_queue_room(capacity), sizeof(int32_t));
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

typedef struct Ends {
    Box froms, tos;
} Ends;

static Ends ends_of(const Capsule *capsules, int count) {
    Ends ends = {box_empty(), box_empty()};
    for (int i = 0; i < count; i++) {
        ends.froms = box_include(ends.froms, capsules[i].from);
        ends.tos = box_include(ends.tos, capsules[i].to);
    }
    return ends;
}

// Puts capsules that lie alike in the same run of `each`.
static void group(Capsule *capsules, int count, int each) {
    if (count <= each) {
        return;
    }
    Ends ends = ends_of(capsules, count);
    Vec2 from = box_size(ends.froms), to = box_size(ends.tos);
    double spreads[] = {from.x, from.y, to.x, to.y};
    int widest = 0, half = (count + each - 1) / each / 2 * each;
    for (int which = 1; which < COUNT_OF(spreads); which++) {
        widest = spreads[which] > spreads[widest] ? which : widest;
    }
    split(capsules, count, half, widest);
    group(capsules, half, each);
    group(capsules + half, count - half, each);
}

static void enclose(CapsuleRow *row, int at, const Capsule *capsules, int count, Vec2 origin) {
    Ends ends = ends_of(capsules, count);
    Vec2 from = box_center(ends.froms), to = box_center(ends.tos);
    double radius = 0, half = vec2_distance(from, to) / 2;
    for (int i = 0; i < count; i++) {
        double stray =
            scalar_max(vec2_distance(capsules[i].from, from), vec2_distance(capsules[i].to, to));
        radius = scalar_max(radius, stray + capsules[i].radius);
    }
    Vec2 middle = vec2_sub(vec2_lerp(from, to, 0.5), origin);
    Vec2 axis = half > 1e-100 ? vec2_scale(vec2_sub(to, from), 0.5 / half) : vec2(1, 0);
    row->x[at] = (float)middle.x;
    row->y[at] = (float)middle.y;
    row->axis_x[at] = (float)axis.x;
    row->axis_y[at] = (float)axis.y;
    row->half[at] = (float)half;
    row->radius[at] = (float)(radius + MARGIN * (vec2_taxicab(middle) + half + radius));
}

// Each of the node's entries holds up to `each` capsules.
static void build_node(CapsuleTree *tree, int node, Capsule *capsules, int count, int each) {
    if (each > 1) {
        group(capsules, count, each);
    }
    for (int k = 0, first = 0; k < FAN; k++, first += each) {
        CapsuleRow *row = &tree->nodes[node].rows[k / 4];
        int held = int_min(count - first, each);
        if (held <= 0) {
            row->radius[k % 4] = -INFINITY;
            continue;
        }
        enclose(row, k % 4, capsules + first, held, tree->origin);
        if (each > 1) {
            build_node(tree, fan_first_entry(node) + k, capsules + first, held, each / FAN);
        }
    }
}

void capsule_tree_build(CapsuleTree *tree) {
    if (tree->count == 0) {
        return;
    }
    int each = 1;
    while (each * FAN < tree->count) {
        each *= FAN;
    }
    tree->origin = box_center(ends_of(tree->capsules, tree->count).froms);
    tree->first_capsule = fan_first_entry(fan_first_leaf(tree->count));
    build_node(tree, 0, tree->capsules, tree->count, each);
}

static Floats magnitude(Floats value) {
    return (Floats)((Ints)value & INT32_MAX);
}

// A bit for each entry that is near.
static inline unsigned near_entries(const CapsuleRow *row, float x, float y, float reach) {
    Floats offset_x = x - row->x, offset_y = y - row->y, most = row->radius + reach;
    Floats beyond = magnitude(offset_x * row->axis_x + offset_y * row->axis_y) - row->half;
    Floats across = offset_y * row->axis_x - offset_x * row->axis_y;
    beyond = (Floats)((Ints)beyond & (beyond > 0));
    return fan_bits(beyond * beyond + across * across <= most * magnitude(most));
}

int capsule_tree_find(const CapsuleTree *tree, Vec2 point, double reach, int32_t *found) {
    if (tree->count == 0) {
        return 0;
    }
    Vec2 local = vec2_sub(point, tree->origin);
    float x = (float)local.x, y = (float)local.y, wide = (float)(reach * (1 + MARGIN));
    const CapsuleNode *nodes = tree->nodes;
    int first_capsule = tree->first_capsule, count = 0;
    int32_t *next = tree->queue, *end = next + 1;
    for (*next = 0; next < end && *next < first_capsule; next++) {
        int node = *next;
        unsigned low = near_entries(&nodes[node].rows[0], x, y, wide);
        unsigned high = near_entries(&nodes[node].rows[1], x, y, wide);
        end = fan_descend(end, fan_first_entry(node), low, high);
    }
    for (; next < end; next++) {
        found[count++] = tree->capsules[*next - first_capsule].id;
    }
    return count;
}
