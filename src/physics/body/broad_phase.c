#include "physics/body/broad_phase.h"

enum {
    MOST_NEIGHBOURS = 256 // of a part's own size or more; only a heap of overlaps has so many
};

#define TOUCH_MARGIN 0.04 // of a body's thickness
#define SPARE_MARGIN 0.15
#define SPARE_TICKS 2.0 // of travel

struct BroadPhase {
    PartTree trees[LAYERS];
    bool built[LAYERS];
    int32_t *movers;
    int mover_count;
    bool grouped;
    uint64_t restores;
};

BroadPhase *broad_phase_create(Store *store, const BodyWorld *world) {
    BroadPhase *broad = store_scratch(store, 1, sizeof *broad);
    for (int layer = 0; layer < LAYERS; layer++) {
        int room = layer == LAYER_GUESTS ? world->capacity.guests : world->capacity.parts;
        broad->trees[layer] = part_tree_create(store, room);
    }
    broad->movers = store_scratch(store, world->body_room, sizeof(int32_t));
    return broad;
}

void broad_phase_regroup(BodyWorld *world) {
    world->broad->grouped = false;
}

static BroadPhase *current(const BodyWorld *world) {
    BroadPhase *broad = world->broad;
    if (broad->restores != store_restore_count(world->store)) {
        broad->restores = store_restore_count(world->store);
        broad->grouped = false;
        for (int layer = 0; layer < LAYERS; layer++) {
            broad->built[layer] = false;
        }
    }
    return broad;
}

const int32_t *broad_phase_movers(const BodyWorld *world, int *count) {
    BroadPhase *broad = current(world);
    if (!broad->grouped) {
        broad->grouped = true;
        broad->mover_count = 0;
        for (int id = 0; id < world->state->bodies; id++) {
            const RigidBody *body = &world->bodies[id];
            if (!body->gone && (body_layer(body) != LAYER_STILL || body->disturbed)) {
                broad->movers[broad->mover_count++] = id;
            }
        }
    }
    *count = broad->mover_count;
    return broad->movers;
}

const PartTree *broad_phase_tree(const BodyWorld *world, Layer layer) {
    BroadPhase *broad = current(world);
    PartTree *tree = &broad->trees[layer];
    if (!broad->built[layer]) {
        broad->built[layer] = true;
        tree->count = 0;
        int count = world->state->bodies;
        const int32_t *movers = layer == LAYER_STILL ? NULL : broad_phase_movers(world, &count);
        for (int i = 0; i < count; i++) {
            const RigidBody *body = &world->bodies[movers ? movers[i] : i];
            for (int k = 0; !body->gone && body_layer(body) == layer && k < body->part_count; k++) {
                tree->parts[tree->count++] = body->first_part + k;
            }
        }
        part_tree_build(tree, world->parts);
    }
    return tree;
}

static void note_moved(BodyWorld *world, int index, const RigidBody *body) {
    BodyPart *part = &world->parts[index];
    if (!part->moved) {
        part->moved = true;
        world->moved[world->state->moved++] = index;
    }
    world->broad->built[body_layer(body)] = false;
}

void broad_phase_renew(BodyWorld *world, int id) {
    const RigidBody *body = &world->bodies[id];
    for (int i = body->first_part; i < body->first_part + body->part_count; i++) {
        world->parts[i].fresh = true;
        note_moved(world, i, body);
    }
}

void broad_phase_change_layer(BodyWorld *world) {
    world->broad->built[LAYER_STILL] = world->broad->built[LAYER_MOVING] = false;
    broad_phase_regroup(world);
}

static Box box_moved(Box box, Vec2 by) {
    return (Box){vec2_add(box.min, by), vec2_add(box.max, by)};
}

void broad_phase_fit(BodyWorld *world, int id) {
    const RigidBody *body = &world->bodies[id];
    for (int i = body->first_part; i < body->first_part + body->part_count; i++) {
        BodyPart *part = &world->parts[i];
        Box box = body->round ? (Box){0} : box_empty();
        for (int k = 0; !body->round && k < part->count; k++) {
            Vec2 corner = world->corners[part->first_corner + k].point;
            box = box_include(box, vec2_rotate(corner, body->turn));
        }
        box = box_grow(box_moved(box, body->center), part->radius + body->slack);
        Box needed = box_join(box, box_moved(box, body->travel));
        double spare = body->fixed ? body->slack : SPARE_MARGIN * body->thickness;
        Vec2 ahead = vec2_scale(body->travel, 1 + SPARE_TICKS);
        Box roomy = box_grow(box_join(box, box_moved(box, ahead)), spare);
        if (!box_contains(part->bounds, needed.min) || !box_contains(part->bounds, needed.max) ||
            vec2_taxicab(box_size(part->bounds)) > 1.5 * vec2_taxicab(box_size(roomy))) {
            part->bounds = roomy;
            note_moved(world, i, body);
        }
    }
}

void broad_phase_cover(BodyWorld *world, int index, Box box) {
    BodyPart *part = &world->parts[index];
    part->bounds = box_join(part->bounds, box);
    note_moved(world, index, &world->bodies[part->body]);
}

void broad_phase_predict(BodyWorld *world, int id) {
    RigidBody *body = &world->bodies[id];
    body->travel = vec2_scale(body->vel, TICK_SECONDS);
    body->slack = body_swing(body, body->spin * (RADIANS_PER_DEGREE * TICK_SECONDS));
    if (!body->fixed) {
        double pull = vec2_taxicab(body_acceleration(world, body)) + vec2_taxicab(body->attraction);
        body->slack += TOUCH_MARGIN * body->thickness + pull * (TICK_SECONDS * TICK_SECONDS / 2);
    }
    broad_phase_fit(world, id);
}

static void drop_parted(BodyWorld *world) {
    int kept = 0;
    for (int i = 0; i < world->state->pairs; i++) {
        const PartPair *pair = &world->pairs[i];
        const BodyPart *a = &world->parts[pair->parts[0]], *b = &world->parts[pair->parts[1]];
        if (!a->fresh && !b->fresh && box_overlaps(a->bounds, b->bounds)) {
            if (kept != i) {
                world->pairs[kept] = *pair;
            }
            kept++;
        } else if (pair->pushed) {
            for (int end = 0; end < 2; end++) {
                RigidBody *body = &world->bodies[end ? pair->b : pair->a];
                if (body->asleep) {
                    body_wake(body);
                }
            }
        }
    }
    world->state->pairs = kept;
}

typedef struct PairSearch {
    BodyWorld *world;
    int part, room, neighbours;
    double size;
} PairSearch;

static bool add_pair(int index, void *context) {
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
        if (world->state->pairs >= search->room) {
            return false;
        }
        bool swap = world->bodies[part->body].fixed; // so that `a` is always free
        int first = swap ? index : search->part, second = swap ? search->part : index;
        world->pairs[world->state->pairs++] =
            (PartPair){{first, second}, world->parts[first].body, world->parts[second].body};
    }
    return search->neighbours < MOST_NEIGHBOURS;
}

// False when the part has more pairs than there is room for.
static bool find_pairs(BodyWorld *world, int index) {
    const BodyPart *part = &world->parts[index];
    const RigidBody *body = &world->bodies[part->body];
    bool whole = true;
    for (Layer layer = body->fixed ? LAYER_MOVING : LAYER_STILL; layer < LAYERS; layer++) {
        if (body->gone ||
            (layer == LAYER_GUESTS && body->guest && !world->state->rules.ball_collisions)) {
            continue;
        }
        // Room is kept for pairs with fixed bodies, so that a heap cannot fall through the floor.
        bool with_fixed = body->fixed || layer == LAYER_STILL;
        PairSearch search = {world, index, with_fixed ? world->pair_room : world->pair_room / 4 * 3,
                             .size =
                                 with_fixed ? HUGE_VAL : vec2_taxicab(box_size(part->bounds)) / 2};
        whole &= part_tree_search(broad_phase_tree(world, layer), world->parts, part->bounds,
                                  add_pair, &search);
    }
    return whole;
}

bool broad_phase_pair(BodyWorld *world) {
    int count = world->state->moved, again = 0;
    if (count == 0) {
        return false;
    }
    drop_parted(world);
    for (int i = 0; i < count; i++) {
        world->moved[i] = find_pairs(world, world->moved[i]) ? world->moved[i] : ~world->moved[i];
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
    return true;
}
