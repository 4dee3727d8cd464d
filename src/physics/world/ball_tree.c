#include "physics/world/ball_tree.h"

#include "physics/world/curve.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    FAN = 8,
    MOST_LEVELS = 11,
    CHURN_EACH = 3,     // new bounds for each ball before the order is renewed
    JUMPS_IN_ALL = 128, // or this many jumps
};

typedef struct Node {
    int32_t min_x[FAN], min_y[FAN], max_x[FAN], max_y[FAN];
} Node;

struct BallTree {
    Node *nodes;
    Node *levels[MOST_LEVELS]; // level 0 holds the balls' own bounds
    int top;
    bool built;
    int loosened; // changes since it was built
    int32_t *places;
    CurveKey *keys;
};

BallTree *ball_tree_create(Store *store, int capacity) {
    BallTree *tree = store_scratch(store, 1, sizeof *tree);
    tree->nodes = store_scratch(store, capacity / (FAN - 1) + MOST_LEVELS, sizeof(Node));
    tree->places = store_scratch(store, capacity, sizeof(int32_t));
    tree->keys = store_scratch(store, 2 * capacity, sizeof(CurveKey));
    return tree;
}

void ball_tree_forget(BallTree *tree) {
    tree->built = false;
}

const int32_t *ball_tree_places(const BallTree *tree) {
    return tree->places;
}

static void add_churn(WorldState *state, int amount) {
    state->churn = int_min(state->churn + amount, INT32_MAX / 2);
}

void ball_tree_note_jump(World *world) {
    add_churn(world->state, CHURN_EACH + world->state->balls * CHURN_EACH / JUMPS_IN_ALL);
}

static Bounds get_entry(const Node *node, int k) {
    return (Bounds){node->min_x[k], node->min_y[k], node->max_x[k], node->max_y[k]};
}

static void set_entry(Node *level, int place, Bounds bounds) {
    Node *node = &level[place / FAN];
    int k = place % FAN;
    node->min_x[k] = bounds.min_x;
    node->min_y[k] = bounds.min_y;
    node->max_x[k] = bounds.max_x;
    node->max_y[k] = bounds.max_y;
}

void ball_tree_set_bounds(World *world, int ball, Bounds bounds) {
    BallTree *tree = world->tree;
    world->bounds[ball] = bounds;
    add_churn(world->state, 1);
    if (!tree->built) {
        return;
    }
    tree->loosened++;
    int place = tree->places[ball];
    set_entry(tree->levels[0], place, bounds);
    for (int level = 1; level <= tree->top; level++) {
        place /= FAN;
        Bounds old = get_entry(&tree->levels[level][place / FAN], place % FAN);
        set_entry(tree->levels[level], place, bounds_join(old, bounds));
    }
}

static Bounds node_bounds(const Node *node) {
    Bounds all = bounds_empty();
    for (int k = 0; k < FAN; k++) {
        all = bounds_join(all, get_entry(node, k));
    }
    return all;
}

static void build(World *world) {
    BallTree *tree = world->tree;
    int count = world->state->balls;
    for (int place = 0; place < count; place++) {
        tree->places[world->order[place]] = place;
        set_entry(tree->nodes, place, world->bounds[world->order[place]]);
    }
    Node *level = tree->nodes;
    for (tree->top = 0;; tree->top++) {
        int nodes = int_max(1, (count + FAN - 1) / FAN);
        tree->levels[tree->top] = level;
        for (int place = count; place < nodes * FAN; place++) {
            set_entry(level, place, bounds_empty());
        }
        if (nodes == 1) {
            break;
        }
        for (int k = 0; k < nodes; k++) {
            set_entry(level + nodes, k, node_bounds(&level[k]));
        }
        level += nodes;
        count = nodes;
    }
    tree->built = true;
    tree->loosened = 0;
}

bool ball_tree_refresh(World *world) {
    WorldState *state = world->state;
    BallTree *tree = world->tree;
    bool reorder = state->balls > FAN && state->churn > CHURN_EACH * state->balls;
    if (reorder) {
        curve_sort(world->bodies, state->balls, tree->keys, world->order);
        state->churn = 0;
    }
    if (reorder || !tree->built || tree->loosened > FAN + state->balls / 2) {
        build(world);
    }
    return reorder;
}

// A bit for each entry that overlaps.
static unsigned overlaps(const Node *node, Bounds bounds) {
    unsigned apart = 0;
#ifdef __SSE2__
    for (int k = 0; k < FAN; k += 4) {
#define ROW(name) _mm_loadu_si128((const __m128i *)&node->name[k])
        __m128i in_x = _mm_or_si128(_mm_cmpgt_epi32(ROW(min_x), _mm_set1_epi32(bounds.max_x)),
                                    _mm_cmpgt_epi32(_mm_set1_epi32(bounds.min_x), ROW(max_x)));
        __m128i in_y = _mm_or_si128(_mm_cmpgt_epi32(ROW(min_y), _mm_set1_epi32(bounds.max_y)),
                                    _mm_cmpgt_epi32(_mm_set1_epi32(bounds.min_y), ROW(max_y)));
#undef ROW
        apart |= (unsigned)_mm_movemask_ps(_mm_castsi128_ps(_mm_or_si128(in_x, in_y))) << k;
    }
#else
    for (int k = 0; k < FAN; k++) {
        apart |= (unsigned)!bounds_overlap(get_entry(node, k), bounds) << k;
    }
#endif
    return apart ^ ((1U << FAN) - 1);
}

typedef struct Search {
    const World *world;
    Bounds bounds;
    int32_t *found;
    int count;
    double radius; // balls this large count against `room`
    int room;
} Search;

static inline void collect(Search *search, int leaf, unsigned hits) {
    const World *world = search->world;
    int count = search->count, room = search->room;
    for (; hits; hits &= hits - 1) {
        int ball = world->order[leaf * FAN + __builtin_ctz(hits)];
        search->found[count++] = ball;
        room -= world->bodies[ball].radius >= search->radius;
    }
    search->count = count;
    search->room = room;
}

// Visits the entries of a node that `hits` names.
static void descend(Search *search, int level, int node, unsigned hits) {
    if (level == 0) {
        collect(search, node, hits);
        return;
    }
    const Node *children = search->world->tree->levels[level - 1];
    for (; hits && search->room >= 0; hits &= hits - 1) {
        int place = node * FAN + __builtin_ctz(hits);
        unsigned below = overlaps(&children[place], search->bounds);
        if (level == 1) {
            collect(search, place, below);
        } else {
            descend(search, level - 1, place, below);
        }
    }
}

// From a ball's own leaf upward.
static void climb(Search *search, int ball) {
    const BallTree *tree = search->world->tree;
    unsigned place = (unsigned)tree->places[ball];
    for (int level = 0; level <= tree->top; level++, place /= FAN) {
        unsigned hits = overlaps(&tree->levels[level][place / FAN], search->bounds);
        hits &= ~(1U << place % FAN);
        if (hits) {
            descend(search, level, (int)(place / FAN), hits);
        }
    }
}

int ball_tree_find_near(const World *world, int ball, Bounds bounds, int32_t *found) {
    Search search = {.world = world, .bounds = bounds, .radius = INFINITY};
    search.found = found;
    climb(&search, ball);
    return search.count;
}

int ball_tree_find(const World *world, Bounds bounds, int32_t *found) {
    const BallTree *tree = world->tree;
    Search search = {.world = world, .bounds = bounds, .radius = INFINITY};
    search.found = found;
    descend(&search, tree->top, 0, overlaps(tree->levels[tree->top], bounds));
    return search.count;
}

int ball_tree_find_around(const World *world, int ball, int most, int32_t *found, bool *crowded) {
    Search search = {.world = world,
                     .bounds = world->bounds[ball],
                     .radius = world->bodies[ball].radius,
                     .room = most};
    search.found = found;
    climb(&search, ball);
    *crowded = search.room < 0;
    return search.count;
}
