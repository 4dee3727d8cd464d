#include "physics/body/pairing.h"

#include "physics/body/broad_phase.h"
#include "system/workers.h"

#include <string.h>

enum {
    MOST_NEIGHBOURS = 256, // of a part's own size or more; only a heap of overlaps has so many
    USUAL_FINDS = 7,
    PAIR_GRAIN = 1024,
    SEARCH_GRAIN = 32,
    FEWEST_SORTED = 2048, // pairs; fewer stay in the cache in any order
    DISORDER = 2,         // pairs for each that is out of order, when they are sorted again
    MARK_BLOCK = 256
};

// A moved part's new partners, which any thread can find.
typedef struct Finds {
    int32_t count; // NONE if they are too many to hold here
    int32_t parts[USUAL_FINDS];
} Finds;

typedef struct PairParts {
    int32_t a, b;
} PairParts;

struct PartPairing {
    PairParts *parts; // picture: by pair, and far more compact
    bool *parted;     // by pair
    bool *moved;      // by part
    Finds *finds;
    const PartTree *trees[LAYERS];
    int32_t *starts; // by part
    int32_t *order;  // of the pairs, once sorted
    PartPair *copies;
    PairMemory *copied_memories;
};

PartPairing *pairing_create(Store *store, const BodyWorld *world) {
    PartPairing *pairing = store_scratch(store, 1, sizeof *pairing);
    pairing->parted = store_scratch(store, world->pair_room, sizeof(bool));
    pairing->moved = store_scratch(store, world->part_room, sizeof(bool));
    pairing->finds = store_scratch(store, world->part_room, sizeof(Finds));
    pairing->order = store_scratch(store, world->pair_room, sizeof(int32_t));
    pairing->copies = store_scratch(store, world->pair_room, sizeof(PartPair));
    pairing->copied_memories = store_scratch(store, world->pair_room, sizeof(PairMemory));
    pairing->parts =
        store_picture_list(store, world->pair_room, sizeof(PairParts), &world->state->pairs);
    pairing->starts = store_scratch(store, world->part_room + 1, sizeof(int32_t));
    return pairing;
}

// Only a pair with a part that has moved can have come apart.
static void mark_block(const BodyWorld *world, int first, int end) {
    const PairParts *pairs = world->pairing->parts;
    const bool *moved = world->pairing->moved;
    bool *parted = world->pairing->parted;
    int32_t doubtful[MARK_BLOCK] = {0};
    int count = 0;
    for (int i = first; i < end; i++) {
        doubtful[count] = i;
        count += moved[pairs[i].a] | moved[pairs[i].b];
    }
    memset(parted + first, false, (size_t)(end - first));
    for (int k = 0; k < count; k++) {
        PairParts parts = pairs[doubtful[k]];
        const BodyPart *a = &world->parts[parts.a], *b = &world->parts[parts.b];
        parted[doubtful[k]] = a->fresh | b->fresh | !box_overlaps(a->bounds, b->bounds);
    }
}

static void mark_parted(void *context, int first, int end) {
    for (; first < end; first += MARK_BLOCK) {
        mark_block(context, first, int_min(first + MARK_BLOCK, end));
    }
}

static void wake_parted(BodyWorld *world, const PartPair *pair) {
    for (int end = 0; pair->pushed && end < 2; end++) {
        RigidBody *body = &world->bodies[end ? pair->b : pair->a];
        if (body->asleep) {
            body_wake(body);
        }
    }
}

static void put_pair(const BodyWorld *world, int index, const PartPair *pair,
                     const PairMemory *memory) {
    world->pairing->parts[index] = (PairParts){pair->parts[0], pair->parts[1]};
    world->pairs[index] = *pair;
    if (pair->remembers) {
        world->memories[index] = *memory;
    }
}

static void copy_in_order(void *context, int first, int end) {
    const BodyWorld *world = context;
    const PartPairing *pairing = world->pairing;
    for (int i = first; i < end; i++) {
        __builtin_prefetch(&world->pairs[pairing->order[int_min(i + PAIRS_AHEAD, end - 1)]]);
        pairing->copies[i] = world->pairs[pairing->order[i]];
        if (pairing->copies[i].remembers) {
            pairing->copied_memories[i] = world->memories[pairing->order[i]];
        }
    }
}

static void copy_back(void *context, int first, int end) {
    const BodyWorld *world = context;
    for (int i = first; i < end; i++) {
        put_pair(world, i, &world->pairing->copies[i], &world->pairing->copied_memories[i]);
    }
}

// In order of part, a loop over pairs reads the bodies in order too, and threads share few.
static void sort_pairs(BodyWorld *world) {
    const PairParts *parts = world->pairing->parts;
    int32_t *starts = world->pairing->starts;
    int count = world->state->pairs;
    memset(starts, 0, ((size_t)world->state->parts + 1) * sizeof *starts);
    for (int i = 0; i < count; i++) {
        starts[parts[i].a + 1]++;
    }
    for (int part = 1; part < world->state->parts; part++) {
        starts[part] += starts[part - 1];
    }
    for (int i = 0; i < count; i++) {
        world->pairing->order[starts[parts[i].a]++] = i;
    }
    workers_share(count, PAIR_GRAIN, copy_in_order, world);
    workers_share(count, PAIR_GRAIN, copy_back, world);
    world->state->misplaced_pairs = 0;
}

// The last pair takes the place of one that goes.
static void drop_parted(BodyWorld *world) {
    BodyWorldState *state = world->state;
    bool *moved = world->pairing->moved, *parted = world->pairing->parted;
    for (int i = 0; i < state->moved; i++) {
        moved[world->moved[i]] = true;
    }
    workers_share(state->pairs, PAIR_GRAIN, mark_parted, world);
    memset(moved, false, (size_t)state->parts);
    for (bool *at = parted; (at = memchr(at, true, (size_t)(parted + state->pairs - at)));) {
        int index = (int)(at - parted), last = --state->pairs;
        wake_parted(world, &world->pairs[index]);
        put_pair(world, index, &world->pairs[last], &world->memories[last]);
        *at = parted[last];
        state->misplaced_pairs += state->pairs >= FEWEST_SORTED;
    }
}

static void add_pair(BodyWorld *world, int part, int other) {
    bool swap = world->bodies[world->parts[part].body].fixed; // so that `a` is always free
    int first = swap ? other : part, second = swap ? part : other;
    int a = world->parts[first].body, b = world->parts[second].body;
    bool discs = world->bodies[a].round && world->bodies[b].round && !world->bodies[b].fixed;
    world->pairing->parts[world->state->pairs] = (PairParts){first, second};
    PartPair *pair = &world->pairs[world->state->pairs++];
    *pair = (PartPair){{first, second}, a, b, .discs = discs, .grounded = world->bodies[b].fixed};
    pair_mix_materials(world, pair);
    world->state->misplaced_pairs += world->state->pairs >= FEWEST_SORTED;
}

// Room is kept for pairs with fixed bodies, so that a heap cannot fall through the floor.
static int room_for_pairs(const BodyWorld *world, bool with_fixed) {
    return with_fixed ? world->pair_room : world->pair_room / 4 * 3;
}

typedef struct PairSearch {
    BodyWorld *world;
    Finds *finds; // NULL to add the pairs at once
    int part, room, neighbours;
    double size;
} PairSearch;

static bool meet_part(int index, void *context) {
    PairSearch *search = context;
    BodyWorld *world = search->world;
    const BodyPart *part = &world->parts[search->part], *other = &world->parts[index];
    if (other->body == part->body) {
        return true;
    }
    search->neighbours += vec2_taxicab(box_size(other->bounds)) >= search->size;
    bool known = !part->fresh && !other->fresh && box_overlaps(part->paired, other->paired);
    if (!known && !(other->moved && index < search->part) &&
        bodies_may_collide(world, part->body, other->body)) {
        if (search->finds ? search->finds->count == USUAL_FINDS
                          : world->state->pairs >= search->room) {
            return false;
        }
        if (search->finds) {
            search->finds->parts[search->finds->count++] = index;
        } else {
            add_pair(world, search->part, index);
        }
    }
    return search->neighbours < MOST_NEIGHBOURS;
}

// False when the part has more pairs than there is room for.
static bool find_pairs(BodyWorld *world, int index, Finds *finds) {
    const BodyPart *part = &world->parts[index];
    const RigidBody *body = &world->bodies[part->body];
    bool whole = true;
    for (Layer layer = body->fixed ? LAYER_MOVING : LAYER_STILL; layer < LAYERS; layer++) {
        if (body->gone ||
            (layer == LAYER_GUESTS && body->guest && !world->state->rules.ball_collisions)) {
            continue;
        }
        bool with_fixed = body->fixed || layer == LAYER_STILL;
        PairSearch search = {world, finds, index, room_for_pairs(world, with_fixed),
                             .size =
                                 with_fixed ? HUGE_VAL : vec2_taxicab(box_size(part->bounds)) / 2};
        whole &= part_tree_search(world->pairing->trees[layer], world->parts, part->bounds,
                                  meet_part, &search);
    }
    return whole;
}

static void search_moved(void *context, int first, int end) {
    BodyWorld *world = context;
    for (int i = first; i < end; i++) {
        Finds *finds = &world->pairing->finds[i];
        finds->count = 0;
        if (!find_pairs(world, world->moved[i], finds)) {
            finds->count = NONE;
        }
    }
}

static bool add_finds(BodyWorld *world, int index, const Finds *finds) {
    if (finds->count == NONE || world->state->pairs + finds->count > room_for_pairs(world, false)) {
        return find_pairs(world, index, NULL);
    }
    for (int k = 0; k < finds->count; k++) {
        add_pair(world, index, finds->parts[k]);
    }
    return true;
}

void pairing_update(BodyWorld *world) {
    PartPairing *pairing = world->pairing;
    int count = world->state->moved, again = 0;
    if (count == 0) {
        return;
    }
    drop_parted(world);
    broad_phase_sort(world);
    for (Layer layer = 0; layer < LAYERS; layer++) {
        pairing->trees[layer] = broad_phase_tree(world, layer);
    }
    workers_share(count, SEARCH_GRAIN, search_moved, world);
    for (int i = 0; i < count; i++) {
        int index = world->moved[i];
        world->moved[i] = add_finds(world, index, &pairing->finds[i]) ? index : ~index;
    }
    for (int i = 0; i < count; i++) {
        bool crowded = world->moved[i] < 0;
        int index = crowded ? ~world->moved[i] : world->moved[i];
        BodyPart *part = &world->parts[index];
        part->paired = part->bounds;
        part->moved = part->fresh = crowded;
        if (crowded) {
            world->moved[again++] = index;
        }
    }
    world->state->moved = again;
    if (world->state->misplaced_pairs * DISORDER > int_max(world->state->pairs, FEWEST_SORTED)) {
        sort_pairs(world);
    }
}
