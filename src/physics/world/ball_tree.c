#include "physics/world/ball_tree.h"

#include "physics/world/fan.h"
#include "physics/world/hilbert.h"

enum {
    CHURN_EACH = 3,     // new bounds for each ball before the order is renewed
    JUMPS_IN_ALL = 128, // or this many jumps
    USUAL_VISITS = 48   // nodes, after which a search looks out for a crowd
};

typedef struct Node {
    Ints min_x[FAN_ROWS], min_y[FAN_ROWS], max_x[FAN_ROWS], max_y[FAN_ROWS];
} Node;

struct BallTree {
    Node *nodes;
    int first_ball; // the entry of the first in the order
    bool built;
    int loosened; // changes since it was built
    int32_t *places, *queue;
    HilbertKey *keys;
};

BallTree *ball_tree_create(Store *store, int capacity) {
    BallTree *tree = store_scratch(store, 1, sizeof *tree);
    tree->nodes = store_scratch(store, fan_nodes(capacity), sizeof(Node));
    tree->places = store_scratch(store, capacity, sizeof(int32_t));
    tree->queue = store_scratch(store, fan_queue_room(capacity), sizeof(int32_t));
    tree->keys = store_scratch(store, 2 * capacity, sizeof(HilbertKey));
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

static int node_of(int entry) {
    return (int)((unsigned)(entry - 1) / FAN);
}

static Bounds get_entry(const BallTree *tree, int entry) {
    const Node *node = &tree->nodes[node_of(entry)];
    unsigned row = (unsigned)(entry - 1) % FAN / 4, k = (unsigned)(entry - 1) % 4;
    return (Bounds){node->min_x[row][k], node->min_y[row][k], node->max_x[row][k],
                    node->max_y[row][k]};
}

static void set_entry(BallTree *tree, int entry, Bounds bounds) {
    Node *node = &tree->nodes[node_of(entry)];
    unsigned row = (unsigned)(entry - 1) % FAN / 4, k = (unsigned)(entry - 1) % 4;
    node->min_x[row][k] = bounds.min_x;
    node->min_y[row][k] = bounds.min_y;
    node->max_x[row][k] = bounds.max_x;
    node->max_y[row][k] = bounds.max_y;
}

void ball_tree_set_bounds(World *world, int ball, Bounds bounds) {
    BallTree *tree = world->tree;
    world->bounds[ball] = bounds;
    add_churn(world->state, 1);
    if (!tree->built) {
        return;
    }
    tree->loosened++;
    int entry = tree->first_ball + tree->places[ball];
    set_entry(tree, entry, bounds);
    for (entry = node_of(entry); entry > 0; entry = node_of(entry)) {
        set_entry(tree, entry, bounds_join(get_entry(tree, entry), bounds));
    }
}

static Bounds node_bounds(const BallTree *tree, int node) {
    Bounds all = bounds_empty();
    for (int k = 0; k < FAN; k++) {
        all = bounds_join(all, get_entry(tree, fan_first_entry(node) + k));
    }
    return all;
}

static void build(World *world) {
    BallTree *tree = world->tree;
    int count = world->state->balls;
    tree->first_ball = fan_first_entry(fan_first_leaf(count));
    for (int place = 0; place < count; place++) {
        tree->places[world->order[place]] = place;
        set_entry(tree, tree->first_ball + place, world->bounds[world->order[place]]);
    }
    for (int first = tree->first_ball; first > 0; first = node_of(first)) {
        int nodes = int_max(1, (count + FAN - 1) / FAN);
        for (int place = count; place < nodes * FAN; place++) {
            set_entry(tree, first + place, bounds_empty());
        }
        for (int node = node_of(first); node > 0 && node < node_of(first) + nodes; node++) {
            set_entry(tree, node, node_bounds(tree, node));
        }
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
        hilbert_sort(world->bodies, state->balls, tree->keys, world->order);
        state->churn = 0;
    }
    if (reorder || !tree->built || tree->loosened > FAN + state->balls / 2) {
        build(world);
    }
    return reorder;
}

// A bit for each entry of the row that overlaps.
static inline unsigned overlaps(const Node *node, int row, Bounds bounds) {
    Ints apart = (node->min_x[row] > bounds.max_x) | (node->max_x[row] < bounds.min_x) |
                 (node->min_y[row] > bounds.max_y) | (node->max_y[row] < bounds.min_y);
    return fan_bits(apart) ^ 15;
}

// Finds all but the ball `skipped`, in their order. Gives -1 rather than visit too many nodes.
static inline int walk(const World *world, Bounds bounds, int skipped, int most_visits,
                       int32_t *found) {
    const BallTree *tree = world->tree;
    const Node *nodes = tree->nodes;
    int first_ball = tree->first_ball, count = 0;
    int32_t *queue = tree->queue, *next = queue, *end = queue + 1;
    for (*next = 0; next < end && *next < first_ball; next++) {
        int node = *next;
        unsigned low = overlaps(&nodes[node], 0, bounds), high = overlaps(&nodes[node], 1, bounds);
        end = fan_descend(end, fan_first_entry(node), low, high);
        if (next - queue >= most_visits) {
            return -1;
        }
    }
    for (; next < end; next++) {
        int ball = world->order[*next - first_ball];
        found[count] = ball;
        count += ball != skipped;
    }
    return count;
}

int ball_tree_find(const World *world, Bounds bounds, int skipped, int32_t *found) {
    return walk(world, bounds, skipped, INT32_MAX, found);
}

int ball_tree_find_flock(const World *world, const int32_t *balls, int members,
                         const int32_t **found) {
    const BallTree *tree = world->tree;
    const Node *nodes = tree->nodes;
    Bounds bounds[FLOCK];
    for (int member = 0; member < members; member++) {
        bounds[member] = world->bounds[balls[member]];
    }
    int first_ball = tree->first_ball;
    int32_t *next = tree->queue, *end = fan_begin(next, members), *last = next + FLOCK_VISITS;
    for (; next < end && fan_entry(*next) < first_ball; next++) {
        const Node *node = &nodes[fan_entry(*next)];
        Bounds sought = bounds[fan_member(*next)];
        int first = *next - fan_entry(*next) + fan_first_entry(fan_entry(*next));
        end = fan_descend(end, first, overlaps(node, 0, sought), overlaps(node, 1, sought));
        if (next == last) {
            return -1;
        }
    }
    for (*found = next; next < end; next++) {
        *next -= first_ball;
    }
    return (int)(end - *found);
}

// A search that starts beside a ball, and can stop early.
typedef struct Census {
    const World *world;
    int ball;
    int32_t *found;
    int count;
    int room; // for more balls as large as this one
} Census;

static void count_under(Census *census, int node, int skipped_entry) {
    const World *world = census->world;
    const BallTree *tree = world->tree;
    Bounds bounds = world->bounds[census->ball];
    unsigned hits =
        overlaps(&tree->nodes[node], 0, bounds) | overlaps(&tree->nodes[node], 1, bounds) << 4;
    for (; hits && census->room >= 0; hits &= hits - 1) {
        int entry = fan_first_entry(node) + __builtin_ctz(hits);
        if (entry != skipped_entry && entry < tree->first_ball) {
            count_under(census, entry, 0);
        } else if (entry != skipped_entry) {
            int other = world->order[entry - tree->first_ball];
            census->found[census->count++] = other;
            census->room -= world->bodies[other].radius >= world->bodies[census->ball].radius;
        }
    }
}

int ball_tree_find_around(const World *world, int ball, int most, int32_t *found, bool *crowded) {
    const BallTree *tree = world->tree;
    int count = walk(world, world->bounds[ball], ball, USUAL_VISITS, found);
    *crowded = false;
    if (count >= 0 && count <= most) {
        return count;
    }
    Census census = {world, ball, found, .room = most};
    for (int entry = tree->first_ball + tree->places[ball]; entry > 0; entry = node_of(entry)) {
        count_under(&census, node_of(entry), entry);
    }
    *crowded = census.room < 0;
    return *crowded ? census.count : ball_tree_find(world, world->bounds[ball], ball, found);
}
