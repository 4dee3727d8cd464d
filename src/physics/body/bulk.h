// Takes large islands through a tick. Their contacts are damped springs in single precision, on
// displacements within the tick, with one pass of Gauss-Seidel in each substep. They are laid out
// by colour, so that a colour's batches can be solved in any order or at once.
#pragma once

#include "physics/body/bulk_kernel.h"
#include "physics/body/islands.h"

enum {
    BULK_COLORS = 64 // a contact that finds none of them free has a batch to itself
};

// A pair or a hinge, and its place: its batch times BULK_LANES, plus its lane.
typedef struct BulkMember {
    int32_t id, place;
} BulkMember;

struct BulkSolver {
    BodyWorld *world;
    BulkKernel kernel;
    BulkBodies bodies;
    Quad *expected;             // the motion after the kick alone
    Quad *nudge;                // a displacement that takes overlaps apart
    int32_t *ids, *slot_of;     // slot 0 stands for every fixed body that is still
    int slot_count, free_count; // the free bodies are in slots 1 to `free_count`
    uint64_t *colors_used;
    bool *rammed; // driven so far into another that it is to be swept
    BulkMember *contacts;
    int contact_count;
    BulkBatch *batches;
    int batch_count, batch_room;
    int32_t *bouncers, *rollers, *overlaps; // contacts
    int bouncer_count, roller_count, overlap_count;
    BulkMember *hinges;
    HingeBatch *hinge_batches;
    int hinge_count, hinge_batch_count;
    double seconds; // of a substep
};

static inline int bulk_slot(const BulkSolver *bulk, int id) {
    const RigidBody *body = body_or_ground(bulk->world, id);
    return body->fixed && !body_moves(body) ? 0 : bulk->slot_of[id];
}

static inline bool bulk_is_free(const BulkSolver *bulk, int slot) {
    return slot > 0 && slot <= bulk->free_count;
}

// Takes a colour that neither slot has, or gives BULK_COLORS. `a` is free. With a fixed `b` it is
// the last such colour, so that the ground has the last word.
static inline int bulk_color(BulkSolver *bulk, int a, int b) {
    bool inner = bulk_is_free(bulk, b);
    uint64_t open = ~(bulk->colors_used[a] | (inner ? bulk->colors_used[b] : 0));
    if (!open) {
        return BULK_COLORS;
    }
    int color = inner ? __builtin_ctzll(open) : BULK_COLORS - 1 - __builtin_clzll(open);
    bulk->colors_used[a] |= (uint64_t)1 << color;
    bulk->colors_used[b] |= (uint64_t)1 << color;
    return color;
}

BulkSolver *bulk_create(Store *store, BodyWorld *world);

// Steps every island whose method is METHOD_BULK or METHOD_MESH.
void bulk_step(BodyWorld *world, Island *islands, int count);

// ---- bulk_hinges.c

// Takes a mesh's plain hinges off its list of joints.
void bulk_hinges_take(BulkSolver *bulk, Island *island);
void bulk_hinges_load(BulkSolver *bulk);
void bulk_hinges_store(const BulkSolver *bulk);

// ---- bulk_contacts.c

// Colours the contacts, and fills the batches from their pairs.
void bulk_contacts_load(BulkSolver *bulk);
void bulk_contacts_store(BulkSolver *bulk);

// The few contacts that need more than the kernel gives, one at a time.
void bulk_contacts_bounce(BulkSolver *bulk);
void bulk_contacts_resist_rolling(BulkSolver *bulk, BulkPass pass);
void bulk_contacts_separate(BulkSolver *bulk);
