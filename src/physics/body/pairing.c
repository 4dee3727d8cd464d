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
    DISORDER = 16         // pairs for each that is out of order, when they are sorted again
};

typedef enum PairMark {
    MARK_KEPT,
    MARK_OUT_OF_ORDER,
    MARK_PARTED
} PairMark;

// A moved part's new partners, which any thread can find.
typedef struct Finds {
    int32_t count; // NONE if they are too many to hold here
    int32_t parts[USUAL_FINDS];
} Finds;

struct PartPairing {
    uint8_t *marks;
    Finds *finds;
    const PartTree *trees[LAYERS];
    PartPair *copies;
    int32_t *starts; // by body
};

PartPairing *pairing_create(Store *store, const BodyWorld *world) {
    PartPairing *pairing = store_scratch(store, 1, sizeof *pairing);
    pairing->marks = store_scratch(store, world->pair_room, sizeof(uint8_t));
    pairing->finds = store_scratch(store, world->part_room, sizeof(Finds));
    pairing->copies = store_scratch(store, world->pair_room, sizeof(PartPair));
    pairing->starts = store_scratch(store, world->body_room + 1, sizeof(int32_t));
    return pairing;
}

static void mark_pairs(void *context, int first, int end) {
    const BodyWorld *world = context;
    for (int i = first; i < end; i++) {
        const PartPair *pair = &world->pairs[i];
        const BodyPart *a = &world->parts[pair->parts[0]], *b = &world->parts[pair->parts[1]];
        bool is_kept = !a->fresh && !b->fresh && box_overlaps(a->bounds, b->bounds);
        world->pairing->marks[i] = !is_kept                        ? MARK_PARTED
                                   : i > 0 && pair->a < pair[-1].a ? MARK_OUT_OF_ORDER
                                                                   : MARK_KEPT;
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

// In order of body, a loop over pairs reads the bodies in order too, and threads share few.
static void sort_pairs(BodyWorld *world) {
    PartPairing *pairing = world->pairing;
    int count = world->state->pairs;
    memcpy(pairing->copies, world->pairs, (size_t)count * sizeof(PartPair));
    memset(pairing->starts, 0, ((size_t)world->state->bodies + 1) * sizeof(int32_t));
    for (int i = 0; i < count; i++) {
        pairing->starts[pairing->copies[i].a + 1]++;
    }
    for (int id = 1; id < world->state->bodies; id++) {
        pairing->starts[id] += pairing->starts[id - 1];
    }
    for (int i = 0; i < count; i++) {
        world->pairs[pairing->starts[pairing->copies[i].a]++] = pairing->copies[i];
    }
}

static void drop_parted(BodyWorld *world) {
    const uint8_t *marks = world->pairing->marks;
    int count = world->state->pairs, kept = 0, disorder = 0;
    workers_share(count, PAIR_GRAIN, mark_pairs, world);
    for (int first = 0, end = 0; first < count; first = ++end) {
        for (; end < count && marks[end] != MARK_PARTED; end++) {
            disorder += marks[end];
        }
        if (kept < first) {
            memmove(world->pairs + kept, world->pairs + first,
                    (size_t)(end - first) * sizeof(PartPair));
        }
        kept += end - first;
        if (end < count) {
            wake_parted(world, &world->pairs[end]);
        }
    }
    world->state->pairs = kept;
    if (kept >= FEWEST_SORTED && disorder * DISORDER > kept) {
        sort_pairs(world);
    }
}

static void add_pair(BodyWorld *world, int part, int other) {
    bool swap = world->bodies[world->parts[part].body].fixed; // so that `a` is always free
    int first = swap ? other : part, second = swap ? part : other;
    world->pairs[world->state->pairs++] =
        (PartPair){{first, second}, world->parts[first].body, world->parts[second].body};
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
}
