#include "physics/body/part_tree.h"

#include "physics/world/fan.h"
#include "physics/world/hilbert.h"
#include "system/workers.h"

#include <string.h>

enum {
    WAYS = 4,
    DEEPEST_STACK = 64,
    QUEUED = 192,  // nodes, beyond which a search goes depth first
    GATHERED = 32, // leaf entries, which are then visited
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    KEY_DIGITS = 4,
    SIDE_BITS = KEY_DIGITS * DIGIT_BITS / 2,
    LAST_CELL = (1 << SIDE_BITS) - 1,
    PART_GRAIN = 1024
};

typedef float Sides __attribute__((vector_size(16)));

// Rounding keeps order, so boxes that overlap still do in single precision. The children of node
// n are 4n + 1 to 4n + 4.
struct PartNode {
    Sides min_x, min_y, max_x, max_y;
};

static int first_leaf_for(int count) {
    int first = 0;
    for (int held = WAYS; held < count; held *= WAYS) {
        first = first * WAYS + 1;
    }
    return first;
}

PartTree part_tree_create(Store *store, int32_t *parts, int capacity) {
    PartTree tree = {0};
    tree.parts = parts;
    int nodes = first_leaf_for(capacity) + capacity / WAYS + 1;
    tree.nodes = store_scratch(store, nodes, sizeof(PartNode));
    tree.keys = store_scratch(store, capacity, sizeof(uint64_t));
    tree.spare_keys = store_scratch(store, capacity, sizeof(uint64_t));
    tree.centers = store_scratch(store, capacity, sizeof(Vec2));
    return tree;
}

typedef struct Building {
    PartTree *tree;
    const BodyPart *parts;
    Vec2 corner;
    double scale;
} Building;

static void find_centers(void *context, int first, int end) {
    const Building *building = context;
    for (int i = first; i < end; i++) {
        Box bounds = building->parts[building->tree->parts[i]].bounds;
        building->tree->centers[i] = box_is_empty(bounds) ? bounds.min : box_center(bounds);
    }
}

static void find_keys(void *context, int first, int end) {
    const Building *building = context;
    PartTree *tree = building->tree;
    for (int i = first; i < end; i++) {
        Vec2 at = vec2_scale(vec2_sub(tree->centers[i], building->corner), building->scale);
        uint64_t distance = hilbert_distance((uint32_t)scalar_clamp(at.x, 0, LAST_CELL),
                                             (uint32_t)scalar_clamp(at.y, 0, LAST_CELL), SIDE_BITS);
        tree->keys[i] = distance << 32 | (uint32_t)tree->parts[i];
    }
}

static unsigned digit_of(uint64_t key, int place) {
    return (key >> (32 + place * DIGIT_BITS)) % DIGITS;
}

void part_tree_sort(PartTree *tree, const BodyPart *parts) {
    if (tree->count <= WAYS) {
        return;
    }
    Building building = {tree, parts};
    int count = tree->count, starts[KEY_DIGITS][DIGITS + 1] = {0};
    Box all = box_empty();
    workers_share(count, PART_GRAIN, find_centers, &building);
    for (int i = 0; i < count; i++) {
        all = isinf(tree->centers[i].x) ? all : box_include(all, tree->centers[i]);
    }
    building.corner = all.min;
    building.scale = LAST_CELL / (scalar_max(box_size(all).x, box_size(all).y) + 1e-9);
    workers_share(count, PART_GRAIN, find_keys, &building);
    uint64_t *keys = tree->keys, *spare = tree->spare_keys;
    for (int i = 0; i < count; i++) {
        for (int place = 0; place < KEY_DIGITS; place++) {
            starts[place][digit_of(keys[i], place) + 1]++;
        }
    }
    for (int place = 0; place < KEY_DIGITS; place++) {
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[place][digit] += starts[place][digit - 1];
        }
        for (int i = 0; i < count; i++) {
            spare[starts[place][digit_of(keys[i], place)]++] = keys[i];
        }
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    for (int i = 0; i < count; i++) {
        tree->parts[i] = (int32_t)(keys[i] & INT32_MAX);
    }
}

static void set_entry(PartNode *node, int way, Box box) {
    node->min_x[way] = (float)box.min.x;
    node->min_y[way] = (float)box.min.y;
    node->max_x[way] = (float)box.max.x;
    node->max_y[way] = (float)box.max.y;
}

static Box entry_box(const PartNode *node, int way) {
    return (Box){{node->min_x[way], node->min_y[way]}, {node->max_x[way], node->max_y[way]}};
}

static float least_of(Sides sides) {
    float low = sides[0] < sides[1] ? sides[0] : sides[1];
    float high = sides[2] < sides[3] ? sides[2] : sides[3];
    return low < high ? low : high;
}

// Makes a node's entry in its parent hold all of it. Gives whether that has changed.
static bool enclose(PartNode *nodes, int index) {
    const PartNode *node = &nodes[index];
    PartNode *parent = &nodes[(index - 1) / WAYS];
    int way = (index - 1) % WAYS;
    float min_x = least_of(node->min_x), min_y = least_of(node->min_y);
    float max_x = -least_of(-node->max_x), max_y = -least_of(-node->max_y);
    bool changes = (min_x != parent->min_x[way]) | (min_y != parent->min_y[way]) |
                   (max_x != parent->max_x[way]) | (max_y != parent->max_y[way]);
    parent->min_x[way] = min_x;
    parent->min_y[way] = min_y;
    parent->max_x[way] = max_x;
    parent->max_y[way] = max_y;
    return changes;
}

static void fill_leaves(void *context, int first, int end) {
    const Building *building = context;
    const PartTree *tree = building->tree;
    for (int i = first * WAYS; i < end * WAYS; i++) {
        set_entry(&tree->nodes[tree->first_leaf + i / WAYS], i % WAYS,
                  i < tree->count ? building->parts[tree->parts[i]].bounds : box_empty());
    }
}

void part_tree_build(PartTree *tree, const BodyPart *parts) {
    Building building = {tree, parts};
    tree->first_leaf = first_leaf_for(tree->count);
    int entries = (tree->count + WAYS - 1) / WAYS;
    workers_share(entries, PART_GRAIN / WAYS, fill_leaves, &building);
    for (int first = tree->first_leaf; first > 0;) {
        int nodes = (entries + WAYS - 1) / WAYS;
        first = (first - 1) / WAYS;
        for (int i = 0; i < entries; i++) {
            enclose(tree->nodes, first * WAYS + 1 + i);
        }
        for (int i = entries; i < nodes * WAYS; i++) {
            set_entry(&tree->nodes[first + i / WAYS], i % WAYS, box_empty());
        }
        entries = nodes;
    }
}

void part_tree_refit(PartTree *tree, int place, Box box) {
    int index = tree->first_leaf + place / WAYS;
    set_entry(&tree->nodes[index], place % WAYS, box);
    while (index > 0 && enclose(tree->nodes, index)) {
        index = (index - 1) / WAYS;
    }
}

// Breadth first, and with no branch on what a node holds, so that several load at once.
bool part_tree_search(const PartTree *tree, const BodyPart *parts, Box box, PartVisitor *visit,
                      void *context) {
    const Box finite = box_around(vec2(0, 0), 1e30); // an empty entry overlaps an infinite box
    Vec2 low = box_clamp(finite, box.min), high = box_clamp(finite, box.max);
    float min_x = (float)low.x, min_y = (float)low.y, max_x = (float)high.x, max_y = (float)high.y;
    int32_t queue[QUEUED + DEEPEST_STACK], places[GATHERED + 2 * WAYS];
    int32_t *head = queue, *tail = queue + (tree->count > 0);
    queue[0] = 0;
    while (head < tail) {
        int32_t *end = places;
        while (head < tail && end < places + GATHERED) {
            int index = tail < queue + QUEUED ? *head++ : *--tail;
            const PartNode *node = &tree->nodes[index];
            unsigned hits = fan_bits((node->min_x <= max_x) & (node->min_y <= max_y) &
                                     (node->max_x >= min_x) & (node->max_y >= min_y));
            if (index < tree->first_leaf) {
                tail = fan_enqueue(tail, index * WAYS + 1, hits);
            } else {
                end = fan_enqueue(end, (index - tree->first_leaf) * WAYS, hits);
            }
        }
        for (int32_t *place = places; place < end; place++) {
            *place = tree->parts[*place];
            __builtin_prefetch(&parts[*place]);
            __builtin_prefetch(&parts[*place].body);
        }
        for (const int32_t *part = places; part < end; part++) {
            if (box_overlaps(parts[*part].bounds, box) && !visit(*part, context)) {
                return false;
            }
        }
    }
    return true;
}

static bool ray_meets(const Ray *ray, double reach, Box box) {
    if (box_is_empty(box)) {
        return false;
    }
    box = box_grow(box, 1e-6 * (vec2_taxicab(box.min) + vec2_taxicab(box.max))); // for rounding
    Vec2 along = vec2_scale(ray->direction, 1 / ray->length), half = vec2_scale(box_size(box), 0.5);
    Vec2 offset = vec2_sub(box_center(box), ray->origin);
    double ahead = vec2_dot(offset, along);
    double depth = fabs(along.x) * half.x + fabs(along.y) * half.y;
    double width = fabs(along.y) * half.x + fabs(along.x) * half.y;
    return fabs(vec2_cross(along, offset)) <= width && ahead >= -depth && ahead - depth <= reach;
}

void part_tree_cast(const PartTree *tree, const Ray *ray, const double *reach, PartVisitor *visit,
                    void *context) {
    int stack[DEEPEST_STACK], depth = tree->count > 0;
    stack[0] = 0;
    while (depth > 0) {
        int index = stack[--depth];
        for (int way = 0; way < WAYS; way++) {
            if (!ray_meets(ray, *reach, entry_box(&tree->nodes[index], way))) {
                continue;
            }
            if (index < tree->first_leaf) {
                stack[depth++] = index * WAYS + 1 + way;
            } else {
                visit(tree->parts[(index - tree->first_leaf) * WAYS + way], context);
            }
        }
    }
}
