#include "physics/body/broad_phase.h"

#include <string.h>

#define TOUCH_MARGIN 0.04 // of a body's thickness
#define SPARE_MARGIN 0.15
// Bounds lead a body by some ticks of its travel, and a slow one by as many as make up LEAD.
#define SPARE_TICKS 2.0
#define MOST_SPARE_TICKS 12.0
#define LEAD 0.5 // of its thickness

// Guests are many, and mostly keep their neighbours. So their tree keeps its order, and is
// refitted, until each has had new bounds this many times.
enum {
    GUEST_MOVES = 4,
    REFIT_COST = 24,    // of one part, against its share of building the tree
    ARRIVAL_MOVES = 256 // what one that is put down anywhere counts for
};

struct BroadPhase {
    PartTree trees[LAYERS];
    bool built[LAYERS], listed[LAYERS];
    int32_t *guest_places; // by part, in their tree
    int32_t *movers, *fixed_movers;
    int mover_count, fixed_mover_count;
    bool *refitted; // by part: it has new bounds that are not yet noted
    bool grouped;
    uint64_t restores;
};

BroadPhase *broad_phase_create(Store *store, const BodyWorld *world) {
    BroadPhase *broad = store_scratch(store, 1, sizeof *broad);
    for (int layer = 0; layer < LAYERS; layer++) {
        int room = layer == LAYER_GUESTS ? world->capacity.guests : world->capacity.parts;
        int32_t *parts =
            layer == LAYER_GUESTS ? world->guest_parts : store_scratch(store, room, sizeof *parts);
        broad->trees[layer] = part_tree_create(store, parts, room);
    }
    broad->movers = store_scratch(store, world->body_room, sizeof(int32_t));
    broad->fixed_movers = store_scratch(store, world->body_room, sizeof(int32_t));
    broad->guest_places = store_scratch(store, world->part_room, sizeof(int32_t));
    broad->refitted = store_scratch(store, world->part_room, sizeof(bool));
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
        memset(broad->listed, 0, sizeof broad->listed);
        broad->mover_count = broad->fixed_mover_count = 0;
        for (int id = 0; id < world->state->bodies; id++) {
            const RigidBody *body = &world->bodies[id];
            if (!body->gone && (body_layer(body) != LAYER_STILL || body->disturbed)) {
                broad->movers[broad->mover_count++] = id;
                broad->fixed_movers[broad->fixed_mover_count] = id;
                broad->fixed_mover_count += body->fixed;
            }
        }
    }
    *count = broad->mover_count;
    return broad->movers;
}

const int32_t *broad_phase_fixed_movers(const BodyWorld *world, int *count) {
    broad_phase_movers(world, count);
    *count = world->broad->fixed_mover_count;
    return world->broad->fixed_movers;
}

// Layers change only as the movers are regrouped, so the lists are made then.
static void list_parts(const BodyWorld *world, Layer layer) {
    BroadPhase *broad = world->broad;
    PartTree *tree = &broad->trees[layer];
    int count;
    const int32_t *movers = broad_phase_movers(world, &count);
    if (!broad->listed[layer]) {
        broad->listed[layer] = true;
        tree->count = 0;
        for (int i = 0; i < (layer == LAYER_STILL ? world->state->bodies : count); i++) {
            const RigidBody *body = &world->bodies[layer == LAYER_STILL ? i : movers[i]];
            for (int k = 0; !body->gone && body_layer(body) == layer && k < body->part_count; k++) {
                tree->parts[tree->count++] = body->first_part + k;
            }
        }
    }
}

const PartTree *broad_phase_tree(const BodyWorld *world, Layer layer) {
    BroadPhase *broad = current(world);
    PartTree *tree = &broad->trees[layer];
    if (broad->built[layer]) {
        return tree;
    }
    broad->built[layer] = true;
    if (layer == LAYER_GUESTS) {
        tree->count = world->state->guest_bodies;
        for (int place = 0; place < tree->count; place++) {
            broad->guest_places[tree->parts[place]] = place;
        }
    } else {
        list_parts(world, layer);
        part_tree_sort(tree, world->parts);
    }
    part_tree_build(tree, world->parts);
    return tree;
}

void broad_phase_sort(BodyWorld *world) {
    BodyWorldState *state = world->state;
    if (state->guest_churn > GUEST_MOVES * state->guest_bodies) {
        PartTree *tree = &world->broad->trees[LAYER_GUESTS];
        tree->count = state->guest_bodies;
        part_tree_sort(tree, world->parts);
        world->broad->built[LAYER_GUESTS] = false;
        state->guest_churn = 0;
    }
}

void broad_phase_expect_guest(BodyWorld *world, int part, bool is_new) {
    world->state->guest_churn += ARRIVAL_MOVES;
    if (is_new) {
        world->guest_parts[world->state->guest_bodies++] = part;
        world->broad->built[LAYER_GUESTS] = false;
    }
}

static void note_moved(BodyWorld *world, int index, const RigidBody *body) {
    BroadPhase *broad = current(world);
    BodyPart *part = &world->parts[index];
    if (!part->moved) {
        part->moved = true;
        world->moved[world->state->moved++] = index;
    }
    if (!body->guest) {
        broad->built[body_layer(body)] = false;
        return;
    }
    world->state->guest_churn++;
    if (broad->built[LAYER_GUESTS]) {
        part_tree_refit(&broad->trees[LAYER_GUESTS], broad->guest_places[index], part->bounds);
    }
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

static void refit(const BodyWorld *world, int id) {
    const RigidBody *body = &world->bodies[id];
    double within = body->fixed ? 0 : LEAD * body->thickness / (vec2_taxicab(body->travel) + 1e-30);
    Vec2 ahead = vec2_scale(body->travel, 1 + scalar_clamp(within, SPARE_TICKS, MOST_SPARE_TICKS));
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
        Box roomy = box_grow(box_join(box, box_moved(box, ahead)), spare);
        if (!box_contains(part->bounds, needed.min) || !box_contains(part->bounds, needed.max) ||
            vec2_taxicab(box_size(part->bounds)) > 1.5 * vec2_taxicab(box_size(roomy))) {
            part->bounds = roomy;
            world->broad->refitted[i] = true;
        }
    }
}

static void note_refitted(BodyWorld *world, int first, int count) {
    bool *refitted = world->broad->refitted, *end = refitted + first + count;
    for (bool *at = refitted + first; (at = memchr(at, true, (size_t)(end - at)));) {
        *at = false;
        note_moved(world, (int)(at - refitted), &world->bodies[world->parts[at - refitted].body]);
    }
}

void broad_phase_fit(BodyWorld *world, int id) {
    refit(world, id);
    note_refitted(world, world->bodies[id].first_part, world->bodies[id].part_count);
}

void broad_phase_collect(BodyWorld *world) {
    BroadPhase *broad = world->broad;
    int count = 0;
    for (int i = 0; i < world->state->parts; i++) {
        count += broad->refitted[i];
    }
    broad->built[LAYER_GUESTS] &= count * REFIT_COST < world->state->guest_bodies;
    note_refitted(world, 0, world->state->parts);
}

void broad_phase_cover(BodyWorld *world, int index, Box box) {
    BodyPart *part = &world->parts[index];
    part->bounds = box_join(part->bounds, box);
    note_moved(world, index, &world->bodies[part->body]);
}

void broad_phase_predict_apart(const BodyWorld *world, int id) {
    RigidBody *body = &world->bodies[id];
    body->travel = vec2_scale(body->vel, TICK_SECONDS);
    body->slack = body_swing(body, body->spin * (RADIANS_PER_DEGREE * TICK_SECONDS));
    if (!body->fixed) {
        double pull = vec2_taxicab(body_acceleration(world, body)) + vec2_taxicab(body->attraction);
        body->slack += TOUCH_MARGIN * body->thickness + pull * (TICK_SECONDS * TICK_SECONDS / 2);
    }
    refit(world, id);
}

void broad_phase_predict(BodyWorld *world, int id) {
    broad_phase_predict_apart(world, id);
    note_refitted(world, world->bodies[id].first_part, world->bodies[id].part_count);
}
